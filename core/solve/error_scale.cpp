#include "core/solve/error_scale.h"

#include "core/base/errors.h"

#include <numbers>

namespace pursuit {
namespace {

/// Not a number where the rates have no value.
State ratesOrNothing(const sdk::Phase& phase, double t, sdk::Values y)
{
    State rates(y.size());
    try {
        phase.rates(t, y, rates);
    } catch (const Failure&) {
        std::ranges::fill(rates, notANumber);
    }
    return rates;
}

/// The size of the terms that make up each rate. They may cancel, as in 1 − x near x = 1, but their rounding does not.
State termSizes(const sdk::Phase& phase, const sdk::Step& step)
{
    constexpr double nudge = 1e-7;
    constexpr double goldenRatio = std::numbers::phi; // so that no two variables are nudged alike
    State nudged = toState(step.y);
    for (std::size_t i = 0; i < nudged.size(); ++i)
        nudged[i] *= 1 + nudge * (1 + std::fmod(goldenRatio * static_cast<double>(i), 1.0));
    State sizes = ratesOrNothing(phase, step.t, nudged);
    for (std::size_t i = 0; i < sizes.size(); ++i)
        sizes[i] = std::abs(step.slope[i]) + std::abs(sizes[i] - step.slope[i]) / nudge;
    return sizes;
}

} // namespace

void ErrorScale::update(const sdk::Phase& phase, const sdk::Step& step)
{
    constexpr double leastShareOfLargest = 1e-3;
    constexpr double tinyShare = 1e-2; // of the size at which the tolerance turns from relative to absolute
    const auto [relative, given, time] = mTolerance;
    const double absolute =
        time > 0 ? std::max(given, relative * leastShareOfLargest * largestMagnitude(step.y)) : given;
    mValues.resize(step.y.size());
    for (std::size_t i = 0; i < mValues.size(); ++i)
        mValues[i] = absolute + relative * std::abs(step.y[i]);
    const double tiny = tinyShare * absolute / relative;
    for (std::size_t i = 0; i < mValues.size() && time > 0; ++i) {
        if (std::abs(step.y[i]) + time * std::abs(step.slope[i]) < tiny) {
            followTinyVariables(phase, step, tiny);
            return;
        }
    }
}

void ErrorScale::followTinyVariables(const sdk::Phase& phase, const sdk::Step& step, double tiny)
{
    constexpr double leastSize = 1e-200; // well clear of underflow
    const State terms = termSizes(phase, step);
    State later;
    bool hasFollowed = false;
    for (std::size_t i = 0; i < mValues.size(); ++i) {
        double size = std::abs(step.y[i]) + mTolerance.followingTime * terms[i];
        if (size == 0) { // it is at rest, so only what is about to move it can give it a size
            if (later.empty())
                later = ratesOrNothing(phase, step.t + step.h, step.y);
            size = mTolerance.followingTime * std::abs(later[i]);
        }
        if (size > 0 && size < tiny) {
            mValues[i] = mTolerance.relative * std::max(size, leastSize);
            hasFollowed = hasFollowed || size > leastSize;
        }
    }
    // A rate that is nothing but rounding, such as exp(y) − 1 near zero, would keep the steps short for ever.
    constexpr std::size_t mostSteps = 60'000;
    constexpr std::size_t mostVariableSteps = 1'200'000;
    if (hasFollowed && ++mStepsFollowed > std::min(mostSteps, mostVariableSteps / mValues.size()))
        stopFollowing();
}

} // namespace pursuit
