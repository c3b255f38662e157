#include "core/solve/path.h"

#include <QStringList>

namespace pursuit {

QString stepKindId(StepKind kind)
{
    return QStringList{"start", "own", "starter", "rescue", "closing"}.at(static_cast<qsizetype>(kind));
}

std::size_t sampleCapacity(std::size_t width, std::size_t doubles, std::size_t most)
{
    return std::min(std::max<std::size_t>(doubles / width, 100), most);
}

State allVariables(const sdk::Phase& phase, double t, sdk::Values y, std::size_t width)
{
    State values(y.begin(), y.end());
    if (values.size() < width) {
        values.resize(width);
        phase.prescribed(t, std::span(values).subspan(y.size()));
    }
    return values;
}

void Path::add(const Sample& sample, sdk::Values y, const sdk::Phase& phase)
{
    if (!sample.pinned && ++mSkipped < mStride)
        return;
    if (!mSamples.empty() && mSamples.back().t == sample.t) {
        mSamples.back().pinned |= sample.pinned;
        return;
    }
    mSkipped = 0;
    if (mSamples.size() >= mCapacity)
        thin();
    constexpr std::size_t usualSegment = 8; // a sweep makes one for every capture
    mSamples.reserve(usualSegment);
    mValues.reserve(usualSegment * mWidth);
    add(sample, y);
    mValues.resize(mSamples.size() * mWidth);
    if (y.size() < mWidth)
        phase.prescribed(sample.t, std::span(mValues).last(mWidth - y.size()));
}

void Path::add(const Sample& sample, sdk::Values variables)
{
    mSamples.push_back(sample);
    mValues.insert(mValues.end(), variables.begin(), variables.end());
}

void Path::thin()
{
    const bool keepPins = static_cast<std::size_t>(std::ranges::count_if(mSamples, &Sample::pinned)) < mCapacity / 3;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < mSamples.size(); ++i) {
        if (i % 3 != 0 && !(keepPins && mSamples[i].pinned))
            continue;
        mSamples[kept] = mSamples[i];
        if (kept != i)
            std::ranges::copy(values(i), std::span(mValues).subspan(kept * mWidth).begin());
        ++kept;
    }
    mSamples.resize(kept);
    mValues.resize(kept * mWidth);
    mStride = std::min<std::int64_t>(mStride * 3, 1'000'000'001);
}

std::size_t Path::indexAt(double t) const
{
    const auto later = std::ranges::upper_bound(mSamples, t, {}, &Sample::t);
    return later == mSamples.begin() ? 0 : static_cast<std::size_t>(later - mSamples.begin()) - 1;
}

State Path::valuesAt(double t) const
{
    const std::size_t index = indexAt(t);
    State result(values(index).begin(), values(index).end());
    if (index + 1 < size() && t > mSamples[index].t) {
        const double share = (t - mSamples[index].t) / (mSamples[index + 1].t - mSamples[index].t);
        for (std::size_t i = 0; i < mWidth; ++i)
            result[i] += share * (values(index + 1)[i] - result[i]);
    }
    return result;
}

} // namespace pursuit
