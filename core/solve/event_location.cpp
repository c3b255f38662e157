#include "core/solve/event_location.h"

#include "core/base/scalar_search.h"

namespace pursuit {
namespace {

/// The least of `f` on [0, 1], or the first sample at or below zero. None is taken before `from`.
Minimum leastWithin(const ScalarFunction& f, double from = 0)
{
    constexpr int parts = 4;
    constexpr double nudge = 1e-4; // inwards from an end, to see whether f still falls there
    constexpr double width = 1e-8;
    Minimum best{0, f(0)};
    for (int i = 1; i <= parts && best.value > 0; ++i) {
        const double at = static_cast<double>(i) / parts;
        if (const double value = at < from ? sdk::never : f(at); value < best.value)
            best = {at, value};
    }
    const bool atEnd = best.at == 0 || best.at == 1;
    if (best.value <= 0 || (atEnd && f(std::abs(best.at - nudge)) >= best.value))
        return best;
    const Minimum refined =
        goldenMinimum(f, std::max(best.at - 1.0 / parts, 0.0), std::min(best.at + 1.0 / parts, 1.0), width);
    return refined.value < best.value ? refined : best;
}

/// A time before `end` at which a switch with a bounded fall is not above zero, or else `end`. A step may carry an
/// agent right through a thin wall, which its two ends would not show.
double firstDip(const RunState& state, double end, const DenseOutput& dense)
{
    constexpr double mostLooks = 16; // while the switches stay near zero without falling
    constexpr double overshoot = 1.01;
    if (std::ranges::none_of(state.guards(), isSwitch))
        return end;
    std::vector<double> speeds(state.guards().size());
    state.closingSpeeds(end, speeds);
    std::vector<double> values = state.gaps();
    std::vector<double> falls(speeds.size()); // as last seen
    std::vector<double> later(speeds.size());
    State y(state.y().size());
    const double length = end - state.t();
    for (double t = state.t(), longest = length / (mostLooks * mostLooks);; longest = length / mostLooks) {
        double wait = sdk::never;
        for (std::size_t i = 0; i < speeds.size(); ++i) {
            if (!isSwitch(state.guards()[i]) || !state.mayCross(i) || !(speeds[i] > 0))
                continue;
            if (values[i] <= 0)
                return t;
            const double expected = falls[i] > 0 ? overshoot * values[i] / falls[i] : sdk::never;
            wait = std::min(wait, std::max(values[i] / speeds[i], std::min(longest, expected)));
        }
        wait = std::max(wait, 1e-6 * length + 4 * epsilon * t);
        if (t += wait; t >= end)
            return end;
        dense(t, y);
        state.phase().gaps(t, y, later);
        std::ranges::transform(values, later, falls.begin(), [&](double a, double b) { return (a - b) / wait; });
        values.swap(later);
    }
}

} // namespace

double firstCrossing(const RunState& state, double end, const DenseOutput& dense, State& next)
{
    if (std::ranges::all_of(state.guards(), isGap) || !isBounded(next))
        return end;
    std::vector<double> values(state.guards().size());
    const auto lowest = [&](double t) {
        state.phase().gaps(t, next, values);
        double least = sdk::never;
        for (std::size_t i = 0; i < values.size(); ++i)
            least = state.mayCross(i) ? std::min(least, values[i]) : least;
        return least;
    };
    if (const double dip = firstDip(state, end, dense); dip < end)
        dense(end = dip, next);
    if (lowest(end) >= 0)
        return end;
    const auto lowestWithin = [&](double t) {
        dense(t, next);
        return lowest(t);
    };
    const double t = fallingRoot(lowestWithin, state.t(), end);
    lowestWithin(t);
    return t;
}

bool crossAtEdge(RunState& state, sdk::Values before)
{
    constexpr double closingIn = 1e-9; // of the time: a step this short
    constexpr double nextToNothing = 1e-11;
    if (state.lastStep() > closingIn * state.t())
        return false;
    for (std::size_t i = 0; i < state.guards().size(); ++i) {
        const double stepsLeft = state.gaps()[i] / (state.earlierGaps()[i] - state.gaps()[i]);
        const double timeLeft = stepsLeft * state.lastStep();
        const bool isAtEdge = stepsLeft > 0 && timeLeft < nextToNothing * state.t();
        if (!state.mayCross(i) || !isAtEdge)
            continue;
        State edge = state.y();
        for (std::size_t k = 0; k < edge.size(); ++k)
            edge[k] += stepsLeft * (edge[k] - before[k]);
        state.moveTo(std::min(state.t() + timeLeft, state.limit()), edge);
        state.fire(std::array{i});
        return true;
    }
    return false;
}

void crossWithinRounding(RunState& state, sdk::Values slope)
{
    constexpr double rounding = 8 * epsilon;
    State beyond = state.y();
    for (std::size_t k = 0; k < beyond.size(); ++k)
        beyond[k] += slope[k] == 0 ? 0 : std::copysign(rounding * beyond[k], slope[k]);
    std::vector<double> gaps(state.guards().size());
    state.phase().gaps(state.t(), beyond, gaps);
    for (std::size_t i = 0; i < gaps.size(); ++i) {
        if (state.mayCross(i) && gaps[i] <= 0) {
            state.fire(std::array{i});
            return;
        }
    }
}

void EventLocator::lookAt(const RunState& state, const DenseOutput& dense, double t)
{
    mWithin.resize(state.y().size());
    mGapsWithin.resize(state.guards().size());
    dense(t, mWithin);
    state.phase().gaps(t, mWithin, mGapsWithin);
}

/// Bugs that run in file keep tiny gaps for a long time, which would hold every step to a small share of those.
/// Contact with a disc is still sought within each step, so only a point could be passed unseen.
double EventLocator::expectedClosing(const RunState& state, std::size_t guard) const
{
    constexpr double margin = 4;
    constexpr double leastShare = 1.0 / 16; // where stability limits the step in any case
    const double fastest = mSpeeds[guard];
    if (!mTrustsPace || !(state.guards()[guard].radius > state.floor()) || !(state.lastStep() > 0))
        return fastest;
    const double pace = std::abs(state.earlierGaps()[guard] - state.gaps()[guard]) / state.lastStep();
    return std::clamp(margin * pace, leastShare * fastest, fastest);
}

double EventLocator::cappedStep(const RunState& state, double h)
{
    // Nothing bounds how fast a signed guard changes, and the error estimate does not see it.
    constexpr double fewestStepsToACrossing = 200;
    mSpeeds.assign(state.guards().size(), 0);
    if (!state.locates())
        return h;
    state.closingSpeeds(state.t() + h, mSpeeds);
    double cap = h;
    for (std::size_t i = 0; i < mSpeeds.size(); ++i) {
        if (state.guards()[i].kind == sdk::Guard::Kind::Crossing)
            cap = std::min(cap, state.mode() == CaptureMode::Located ? state.endTime() / fewestStepsToACrossing : h);
        else if (isGap(state.guards()[i]) && mSpeeds[i] > 0 && state.gaps()[i] < 2 * mSpeeds[i] * cap)
            cap = std::min(cap, state.gaps()[i] / (2 * expectedClosing(state, i))); // so at most half of it closes
    }
    return std::min(h, std::max(cap, 4 * epsilon * state.t()));
}

double EventLocator::stepToEvent(const RunState& state, double h, const DenseOutput& dense, State& next)
{
    if (const double dip = firstDip(state, state.t() + h, dense); dip < state.t() + h) {
        h = dip - state.t();
        dense(dip, next);
    }
    mEndGaps.resize(state.guards().size());
    state.phase().gaps(state.t() + h, next, mEndGaps);
    const double floor = state.floor();
    std::vector<std::size_t> suspects;
    double soonest = 1; // the least share of the step in which a guard could fire
    for (std::size_t i = 0; i < mEndGaps.size(); ++i) {
        const sdk::Guard& guard = state.guards()[i];
        const double leastPossible = (state.gaps()[i] + mEndGaps[i] - mSpeeds[i] * h) / 2;
        const bool withinReach =
            state.locates() && isGap(guard) && guard.radius > floor && leastPossible <= guard.radius;
        if (withinReach || state.mayCross(i)) {
            suspects.push_back(i);
            soonest = withinReach ? std::min(soonest, (state.gaps()[i] - guard.radius) / (mSpeeds[i] * h)) : 0;
        }
    }
    if (suspects.empty())
        return h;

    // Each share is rounded to a time that exists, so that the gaps found here are those that the run will see.
    const auto stepOf = [&](double share) { return share == 1 ? h : (state.t() + share * h) - state.t(); };
    const auto leastOf = [&](const std::vector<double>& gaps) {
        double least = sdk::never;
        for (const std::size_t i : suspects)
            least = std::min(least, gaps[i] - state.guards()[i].radius);
        return least;
    };
    // The two ends of the search's bracket. `next` follows the later one, which is in contact once any point is.
    Minimum earlier{0, leastOf(state.gaps())};
    Minimum later{1, leastOf(mEndGaps)};
    const auto distanceToContact = [&](double share) {
        if (share == earlier.at || share == later.at)
            return share == earlier.at ? earlier.value : later.value;
        lookAt(state, dense, state.t() + stepOf(share));
        const double least = leastOf(mGapsWithin);
        if (least <= 0) {
            later = {share, least};
            next.swap(mWithin);
            mEndGaps.swap(mGapsWithin);
        } else if (later.value <= 0) {
            earlier = {share, least};
        }
        return least;
    };
    const Minimum nearest = leastWithin(distanceToContact, later.value <= 0 ? soonest : 0);
    if (nearest.value > 0)
        return h;
    const double resolution = epsilon * state.t() / h; // shares that round to one time cannot be told apart
    fallingRoot(distanceToContact, earlier.at < nearest.at ? earlier.at : 0, nearest.at, resolution);
    return stepOf(later.at);
}

void EventLocator::trackClosestGap(RunState& state, double h, const DenseOutput& dense, const DenseOutput& earlier)
{
    // Where the gap turns, its least value lies in this step or the one before; in a last step it may turn unseen.
    constexpr double roundingShare = 1e-12; // of the scene's size
    constexpr double deepestDip = 8;        // below the gap here, in units of its rise on either side
    const double here = state.smallestGap();
    const double after = state.smallestGap(mEndGaps);
    const double before = earlier ? state.earlierSmallestGap() : std::max(here, after);
    const double rise = std::max(before, after) - here;
    const bool turns = here <= before && here <= after && rise > roundingShare * state.sceneSize();
    const bool maySetRecord = turns && here - deepestDip * rise < state.closestGap();
    const bool mayTurnUnseen = state.t() + h >= state.endTime() && after < here;

    const auto search = [&](const DenseOutput& output, double start, double length) {
        const auto gapAt = [&](double share) {
            lookAt(state, output, std::min(start + share * length, start < state.t() ? state.t() : sdk::never));
            return state.smallestGap(mGapsWithin);
        };
        state.noteGap(leastWithin(gapAt).value);
    };
    if (maySetRecord || mayTurnUnseen)
        search(dense, state.t(), h);
    if (maySetRecord && earlier)
        search(earlier, state.t() - state.lastStep(), state.lastStep());
}

void EventLocator::closeLastGap(RunState& state)
{
    constexpr double slowestClosing = 1e-5; // of the fastest; any slower, and the estimate is noise
    const std::vector<std::size_t> fired = state.firing();
    if (fired.empty())
        return;
    // The time that is left comes from the closing speed of the last step.
    double timeLeft = sdk::never;
    for (const std::size_t i : fired) {
        const double gapLeft = state.gaps()[i] - state.guards()[i].radius;
        const double closing = (state.earlierGaps()[i] - state.gaps()[i]) / state.lastStep();
        if (gapLeft <= 0 || !isGap(state.guards()[i]))
            timeLeft = 0;
        else if (closing > slowestClosing * mSpeeds[i])
            timeLeft = std::min(timeLeft, gapLeft / closing);
    }
    if (timeLeft > 0 && timeLeft < sdk::never) {
        timeLeft = std::min(timeLeft, state.endTime() - state.t());
        mWithin.resize(state.y().size());
        state.phase().rates(state.t(), state.y(), mWithin);
        for (std::size_t i = 0; i < mWithin.size(); ++i)
            mWithin[i] = state.y()[i] + timeLeft * mWithin[i];
        state.moveTo(state.t() + timeLeft, mWithin);
    }
    state.fire(fired);
}

} // namespace pursuit
