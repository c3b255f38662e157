#include "core/solve/adaptive.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"

namespace pursuit {
namespace {

constexpr double safety = 0.9;
constexpr double leastFactor = 0.2;
constexpr double mostFactor = 5;
constexpr int mostFlowSteps = 20000;

} // namespace

AdaptiveStepper::AdaptiveStepper(std::shared_ptr<const Scheme> scheme, std::size_t stateSize, Tolerance tolerance)
    : mStep(std::move(scheme), stateSize),
      mTolerance(tolerance),
      mSlope(stateSize),
      mStartSlope(stateSize),
      mScale(stateSize),
      mNext(stateSize)
{
}

void AdaptiveStepper::knowSlope(const sdk::Phase& phase, double t, sdk::Values y)
{
    if (mSlopeKnown)
        return;
    CountedSystem(phase, mEvaluations).rates(t, y, mSlope);
    if (!isBounded(mSlope))
        throw Diverged();
    mSlopeKnown = true;
}

double AdaptiveStepper::proposal(const sdk::Phase& phase, double t, sdk::Values y, double longest)
{
    if (mProposal == 0) {
        // The time in which the state changes by its own size, shortened to suit the tolerance.
        knowSlope(phase, t, y);
        const double size = std::max(largestMagnitude(y), mTolerance.absolute / mTolerance.relative);
        const double timeScale = std::min(size / largestMagnitude(mSlope), longest);
        mProposal = std::max(timeScale * std::pow(mTolerance.relative, 1.0 / std::max(mStep.scheme().order, 1)),
                             64 * epsilon * t);
    }
    return std::min(mProposal, longest);
}

double AdaptiveStepper::factorAfter(double error) const
{
    return std::clamp(safety * std::pow(error, -1.0 / std::max(mStep.scheme().order, 1)), leastFactor, mostFactor);
}

std::optional<double> AdaptiveStepper::retry(const Attempt& rejected) const
{
    const double h = rejected.h * factorAfter(rejected.error);
    return h > 4 * epsilon * rejected.t && h > 1e-200 ? std::optional(h) : std::nullopt;
}

sdk::StepResult AdaptiveStepper::take(const WorkedTry& worked, sdk::Output next)
{
    mAttempts.assign(worked.rejected.begin(), worked.rejected.end());
    mEvaluations += worked.evaluations * (std::ssize(worked.rejected) + 1);
    std::ranges::copy(worked.next, next.begin());
    return {.error = worked.error, .endSlope = worked.endSlope};
}

sdk::StepResult AdaptiveStepper::attempt(const sdk::Phase& phase, double t, sdk::Values y, double h, sdk::Output next)
{
    for (std::size_t i = 0; i < y.size(); ++i)
        mScale[i] = mTolerance.absolute + mTolerance.relative * std::abs(y[i]);
    CountedSystem system(phase, mEvaluations);
    return mStep(system, {t, h, y, mStartSlope, mScale}, next);
}

double AdaptiveStepper::step(const sdk::Phase& phase, double t, sdk::Values y, double h, sdk::Output next,
                             const WorkedTry* worked)
{
    knowSlope(phase, t, y);
    mStartSlope = mSlope;
    mAttempts.clear();
    QString refusal;
    for (std::optional<double> length = h; length; length = retry(mAttempts.back())) {
        h = *length;
        sdk::StepResult result{.solved = false};
        try {
            result = worked != nullptr && mAttempts.empty() ? take(*worked, next) : attempt(phase, t, y, h, next);
        } catch (const Failure& failure) {
            refusal = failure.message(); // a shorter step may stay where the rates are defined
        }
        const double error = result.solved && isBounded(next) && !std::isnan(result.error) ? result.error : sdk::never;
        mAttempts.push_back({t, h, error});
        if (error <= 1) {
            const double factor = factorAfter(error);
            const bool cutShortByCaller = mAttempts.size() == 1 && h < mProposal && factor == mostFactor;
            mProposal =
                std::max(h * (mAttempts.size() > 1 ? std::min(factor, 1.0) : factor), cutShortByCaller ? mProposal : 0);
            mSlopeKnown = !result.endSlope.empty();
            std::ranges::copy(result.endSlope, mSlope.begin());
            return h;
        }
    }

    if (refusal.isEmpty() && largestMagnitude(y) > 1e6 * mTolerance.absolute / mTolerance.relative)
        throw Diverged();
    throw Failure(!refusal.isEmpty() ? refusal
                                     : Tr::tr("At t = %1 no step is short enough to meet the tolerance. The solution "
                                              "may be singular there; try an earlier end time.")
                                           .arg(readableNumber(t)));
}

void AdaptiveStepper::retake(const sdk::Phase& phase, double t, sdk::Values y, double h, sdk::Output result)
{
    std::int64_t uncounted = 0;
    CountedSystem system(phase, uncounted);
    mStep(system, {t, h, y, mStartSlope, {}}, result);
}

bool AdaptiveStepper::flow(const sdk::Phase& phase, double from, double to, State& y)
{
    restart();
    mProposal = to - from;
    double t = from;
    for (int steps = 0; t < to && steps < mostFlowSteps; ++steps) {
        const double limit = std::min(to, phase.nextCorner(t));
        const double h = step(phase, t, y, std::min(mProposal, limit - t), mNext);
        t = h == limit - t ? limit : t + h;
        y.swap(mNext);
    }
    return t >= to;
}

} // namespace pursuit
