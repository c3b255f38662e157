#include "core/solve/step_controller.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/abrupt_step.h"

namespace pursuit {
namespace {

/// Whether a step of `h` from `t` is too short for the clock to show it.
bool isTooShort(double t, double h)
{
    constexpr double nearUnderflow = 1e-200;
    return h <= 4 * epsilon * t || h <= nearUnderflow;
}

} // namespace

double StepController::proposal(const Integrator& integrator, double t, sdk::Values y, sdk::Values slope,
                                double longest)
{
    if (mProposal == 0) {
        // The time in which the state changes by its own size, shortened to suit the tolerance.
        const double size = std::max(largestMagnitude(y), tolerance().absolute / tolerance().relative);
        const double timeScale = std::min(size / largestMagnitude(slope), longest);
        const double shortest = 64 * epsilon * t;
        mProposal = std::max(timeScale * std::pow(tolerance().relative, 1.0 / integrator.errorOrder()), shortest);
    }
    return std::min(mProposal, longest);
}

/// No step meets a tight tolerance across a jump in the slope, once the clock cannot tell shorter ones apart. The
/// shortest is then as good as can be had, if it hardly moves the state. At a singularity that happens again and again.
bool StepController::mayForce(const sdk::Step& step, sdk::Values next)
{
    constexpr double slight = 1e-9; // of the state, and of the time
    constexpr int mostInARow = 8;
    const double size = std::max(largestMagnitude(step.y), tolerance().absolute / tolerance().relative);
    if (!isTooShort(step.t, step.h * Integrator::minFactor) || distance(next, step.y) > slight * size)
        return false;
    mForcedInARow = step.t - mLastForcedAt <= slight * step.t ? mForcedInARow + 1 : 1;
    mLastForcedAt = step.t;
    if (mForcedInARow > mostInARow / 2)
        mScale.stopFollowing();
    return mForcedInARow <= mostInARow;
}

void StepController::setScale(const sdk::Phase& phase, sdk::Step& step)
{
    mScale.update(phase, step);
    step.scale = mScale.values();
}

sdk::Values StepController::takeStep(Integrator& integrator, CountedSystem& system, sdk::Step& step, sdk::Output next)
{
    if (std::isnan(mFirstSize))
        mFirstSize = largestMagnitude(step.y);
    if (step.scale.empty())
        setScale(system.phase(), step);
    mRejected.clear();
    step.h = integrator.firstTry(system, step);
    QString refusal;
    do {
        sdk::Values endSlope;
        mError = sdk::never;
        try {
            const Integrator::Result result = integrator.step(system, step, next);
            endSlope = {result.endSlope.data(), result.endSlope.size()};
            if (result.solved && isBounded(next) && !std::isnan(result.error))
                mError = result.error;
        } catch (const Failure& failure) {
            refusal = failure.message(); // a shorter step may stay where the rates are defined
        }
        if (mError > 1 && mError < sdk::never && mayForce(step, next))
            mError = 1;
        const double factor = integrator.conclude(mError);
        if (mError <= 1) {
            // A step that the caller shortened, to land on some time, says little about how long the next may be.
            const bool wasHeldBack = mRejected.empty() && step.h < mProposal && factor >= Integrator::maxFactor;
            const double growth = mRejected.empty() ? factor : std::min(factor, 1.0);
            mProposal = std::max(step.h * growth, wasHeldBack ? mProposal : 0);
            return endSlope;
        }
        mRejected.push_back({{step.t, step.h, mError}, toState(mError < sdk::never ? next : step.y)});
        step.h *= factor;
    } while (!isTooShort(step.t, step.h));

    if (!refusal.isEmpty())
        throw Failure(refusal);
    constexpr double blownUp = 1e6; // times its first size, or that at which the tolerance turns relative
    if (largestMagnitude(step.y) > blownUp * std::max(mFirstSize, tolerance().absolute / tolerance().relative))
        throw Diverged();
    throw Singular(Tr::tr("At t = %1 no step is short enough to meet the tolerance. The solution may be singular "
                          "there; try an earlier end time.")
                       .arg(readableNumber(mClock.timeAt(step.t))));
}

DenseSolution integrate(const Scheme& scheme, Tolerance tolerance, const sdk::Phase& phase, double from, double to,
                        State y)
{
    constexpr std::size_t mostSteps = 20000;
    const std::unique_ptr<Integrator> integrator = makeIntegrator(scheme, y.size(), 0, nullptr, tolerance.relative);
    integrator->restart(phase);
    StepController controller(tolerance);
    std::int64_t uncounted = 0;
    CountedSystem system(phase, uncounted);
    State slope(y.size());
    State next(y.size());
    DenseSolution solution;
    try {
        for (double t = from; t < to && solution.steps() < mostSteps; y.swap(next)) {
            system.rates(t, y, slope);
            const double limit = std::min(to, phase.nextCorner(t));
            sdk::Step step{t, std::min(controller.proposal(*integrator, t, y, slope, to - from), limit - t), y, slope};
            takeHeedfulStep(controller, *integrator, phase, system, step, slope, next);
            t = stepEnd(t, step.h, limit);
            solution.add(t, integrator->interpolate(phase, step, next));
        }
    } catch (const Failure&) {
        return solution;
    } catch (const Diverged&) {
        return solution;
    }
    return solution;
}

} // namespace pursuit
