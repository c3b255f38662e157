#include "pack.h"
#include "plugins/common/straight_chase.h"

#include <algorithm>

namespace pursuit::raptors {
namespace {

/// The raptors do not interact, so the chase ends at the least of their times.
template <typename Time, typename Position>
std::vector<sdk::Event> firstCaptures(const Pack& pack, Time captureTime, Position positionAt)
{
    double first = sdk::never;
    for (std::size_t i = 0; i < pack.starts.size(); ++i)
        first = std::min(first, captureTime(i));
    const double size = pack.starts.front().norm();
    std::vector<sdk::Event> events;
    for (std::size_t i = 0; i < pack.starts.size() && first < sdk::never; ++i) {
        if (captureTime(i) == first ||
            (positionAt(i, first) - first * pack.humanVelocity).norm() <= sdk::tieGap(pack.radius, size))
            events.push_back({first, pack.guard(i)});
    }
    return events;
}

class AtTopSpeed final : public sdk::Exact {
public:
    explicit AtTopSpeed(Pack pack) : mPack(std::move(pack))
    {
        for (std::size_t i = 0; i < mPack.starts.size(); ++i)
            mChases.emplace_back(Vector::Zero(), mPack.humanVelocity, mPack.starts[i], mPack.topSpeeds[i]);
    }

    void stateAt(double t, sdk::Output y) override
    {
        for (std::size_t i = 0; i < mChases.size(); ++i)
            chase::store(mChases[i].pursuerAt(t), y, i, dimension);
    }

    std::vector<sdk::Event> captures() const override
    {
        const double floor = sdk::captureFloor * mPack.starts.front().norm();
        return firstCaptures(
            mPack, [&](std::size_t i) { return mChases[i].captureTime(mPack.radius, floor); },
            [&](std::size_t i, double t) { return chase::StraightChase(mChases[i]).pursuerAt(t); });
    }

private:
    Pack mPack;
    std::vector<chase::StraightChase> mChases;
};

/// Raptors that accelerate along the human's own line.
class InLine final : public sdk::Exact {
public:
    explicit InLine(Pack pack) : mPack(std::move(pack)) {}

    void stateAt(double t, sdk::Output y) override
    {
        for (std::size_t i = 0; i < mPack.starts.size(); ++i)
            chase::store(positionAt(i, t), y, i, dimension);
    }

    double horizon() const override
    {
        double first = sdk::never;
        for (std::size_t i = 0; i < mPack.starts.size(); ++i)
            first = std::min(first, timeToGap(i, 0));
        return first;
    }

    std::vector<sdk::Event> captures() const override
    {
        return firstCaptures(
            mPack, [&](std::size_t i) { return timeToGap(i, mPack.radius); },
            [&](std::size_t i, double t) { return positionAt(i, t); });
    }

private:
    Vector positionAt(std::size_t raptor, double t) const
    {
        const double speed = mPack.speed(raptor, t);
        return mPack.starts[raptor] -
               (speed * t - speed * speed / (2 * mPack.acceleration)) * mPack.starts[raptor].normalized();
    }

    double timeToGap(std::size_t raptor, double gap) const
    {
        const double lead = mPack.starts[raptor].norm() - gap;
        if (lead <= 0)
            return 0;
        const double away = -mPack.humanVelocity.dot(mPack.starts[raptor].normalized());
        const double alpha = mPack.acceleration;
        const double top = mPack.topSpeeds[raptor];
        const double root = std::sqrt(away * away + 2 * alpha * lead);
        const double whileAccelerating = away >= 0 ? (away + root) / alpha : 2 * lead / (root - away);
        if (alpha * whileAccelerating <= top)
            return whileAccelerating;
        return top > away ? (lead + top * top / (2 * alpha)) / (top - away) : sdk::never;
    }

    Pack mPack;
};

} // namespace

std::function<std::unique_ptr<sdk::Exact>()> closedForm(const std::shared_ptr<const Pack>& pack)
{
    if (pack->acceleration == 0)
        return [pack] { return std::make_unique<AtTopSpeed>(*pack); };
    const auto isInLine = [&](const Vector& start) {
        const Vector& run = pack->humanVelocity;
        return std::abs(start.x() * run.y() - start.y() * run.x()) <= 1e-15 * start.norm() * run.norm();
    };
    if (std::ranges::all_of(pack->starts, isInLine))
        return [pack] { return std::make_unique<InLine>(*pack); };
    return {};
}

} // namespace pursuit::raptors
