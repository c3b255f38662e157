#include "core/solve/look_ahead.h"

namespace pursuit {
namespace {

/// Within this many steps at the fastest closing speed, Runge-Kutta stages can fall on both sides of the target,
/// cancel, and hold the pursuer still.
constexpr double stallReach = 4;
constexpr double roundingMargin = 1e-9;

} // namespace

double lookAheadGap(double radius, double reach)
{
    return std::max(radius + reach, stallReach * reach) * (1 + roundingMargin);
}

std::vector<std::size_t> LookAhead::guardsAtRisk(const RunState& state, double h)
{
    if (mPhaseCount != state.phases().size()) {
        mPhaseCount = state.phases().size();
        mFollowedUntil.assign(state.guards().size(), 0);
        mSpeeds.assign(state.guards().size(), 0);
    }
    state.closingSpeeds(state.t() + h, mSpeeds);
    std::vector<std::size_t> guards;
    for (std::size_t i = 0; i < mSpeeds.size(); ++i) {
        const double gap = state.gaps()[i];
        const double reach = h * mSpeeds[i];
        const bool stalled = gap <= stallReach * reach && gap >= state.earlierGaps()[i] * (1 - roundingMargin);
        if (isGap(state.guards()[i]) && state.t() >= mFollowedUntil[i] &&
            (gap - state.guards()[i].radius <= reach || stalled))
            guards.push_back(i);
    }
    return guards;
}

void LookAhead::follow(const RunState& ahead, std::vector<std::size_t>& guards)
{
    std::erase_if(guards, [&](std::size_t i) {
        mFollowedUntil[i] = ahead.t();
        return i >= ahead.gaps().size() || ahead.gaps()[i] >= ahead.earlierGaps()[i];
    });
}

} // namespace pursuit
