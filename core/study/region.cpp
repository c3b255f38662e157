#include "core/study/region.h"

#include "core/figure/contour.h"
#include "core/scheme/formula_text.h"
#include "core/study/amplification.h"

namespace pursuit {
namespace {

constexpr std::size_t block = 4; ///< The side of a block, in cells of the grid.

/// From 0 outwards: fine near the origin, where small regions are, and ever coarser out to a million.
std::vector<double> halfAxis()
{
    std::vector<double> values;
    for (int i = 0; i <= 120; ++i)
        values.push_back(0.35 * std::sinh(0.04 * i));
    for (int i = 0; i < 16; ++i)
        values.push_back(values.back() * (i < 8 ? 1.3 : 3));
    return values;
}

} // namespace

StabilityRegion stabilityRegion(const Scheme& scheme, const Progress& progress)
{
    if (scheme.rule->traits().needs == StepRule::Needs::NoFriction) { // its region is a stretch of the imaginary axis
        const double top = oscillationLimit(scheme);
        return {{{{0, -top, 0}, {0, top, 0}, {0, -top, 0}}}};
    }
    // Real coefficients make the region symmetric about the real axis.
    const std::vector<double> ys = halfAxis();
    std::vector<double> xs;
    std::transform(ys.rbegin(), ys.rend() - 1, std::back_inserter(xs), std::negate());
    xs.insert(xs.end(), ys.begin(), ys.end());
    std::vector<std::vector<double>> rows(ys.size(), std::vector<double>(xs.size()));
    const auto excess = [&](Amplifier& amplifier, std::size_t column, std::size_t row) {
        return std::min(amplifier.growth({xs[column], ys[row]}), 4.0) - 1 - Amplifier::slack;
    };

    // Every fourth node first; the rest only in blocks that the boundary may cross.
    parallelFor(ys.size() / block + 1, [&](std::size_t i) {
        Amplifier amplifier(scheme);
        for (std::size_t column = 0; column < xs.size(); column += block)
            rows[i * block][column] = excess(amplifier, column, i * block);
    });
    parallelFor(ys.size(), [&](std::size_t row) {
        progress.check();
        Amplifier amplifier(scheme);
        const std::size_t below = std::min(row / block * block, ys.size() - 1 - block);
        for (std::size_t column = 0; column < xs.size(); ++column) {
            if (row % block == 0 && column % block == 0)
                continue;
            const std::size_t left = std::min(column / block * block, xs.size() - 1 - block);
            const auto [least, most] = std::minmax({rows[below][left], rows[below][left + block],
                                                    rows[below + block][left], rows[below + block][left + block]});
            const double margin = 0.02 + (most - least) / 2;
            rows[row][column] = least > margin || most < -margin ? (least + most) / 2 : excess(amplifier, column, row);
        }
    });

    std::vector<double> values;
    for (auto row = 1 - std::ssize(rows); row < std::ssize(rows); ++row)
        std::ranges::copy(rows[std::abs(row)], std::back_inserter(values));
    return {figure::outlinesBelowZero(xs, xs, values), realStabilityIntervals(scheme)};
}

std::shared_ptr<const StabilityRegion> RegionCache::regionOf(const Scheme& scheme, const Progress& progress)
{
    const QString key = scheme.id + formulaText(scheme).join('\n');
    {
        const std::scoped_lock lock(mMutex);
        if (auto known = mRegions.value(key))
            return known;
    }
    auto region = std::make_shared<const StabilityRegion>(stabilityRegion(scheme, progress));
    const std::scoped_lock lock(mMutex);
    return mRegions[key] = region;
}

} // namespace pursuit
