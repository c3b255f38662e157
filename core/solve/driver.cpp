#include "core/solve/driver.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/abrupt_step.h"

#include <QScopeGuard>

namespace pursuit {
namespace {

constexpr double lookAheadTolerance = 1e-12;

/// Dense output that `make` gives when it is first wanted, which for most steps is never. Pass it by std::ref.
template <typename Make>
auto onDemand(Make make)
{
    return [make, output = DenseOutput()](double t, sdk::Output y) mutable {
        if (!output)
            output = make();
        output(t, y);
    };
}

} // namespace

std::int64_t stepBudget(std::size_t stateSize)
{
    return std::clamp<std::int64_t>(40'000'000 / static_cast<std::int64_t>(stateSize), 2000, 2'000'000);
}

Tolerance scaledTolerance(double tolerance, const RunState& state)
{
    return {tolerance, tolerance * (state.sceneSize() > 0 ? std::min(state.sceneSize(), 1.0) : 1)};
}

Driver::Driver(const sdk::Problem& problem, const Method& method)
    : Driver(RunState(problem, method.capture, method.endTime), *method.scheme, {method.tolerance, method.tolerance},
             method.adaptive ? 0 : method.step, method.starter.get())
{
    mAccurate = method.accurate.get();
    mSegment = Path(problem.layout.variables.size(), 0);
}

Driver::Driver(RunState state, const Scheme& scheme, double tolerance)
    : Driver(std::move(state), scheme, Tolerance(), 0, nullptr)
{
    mController = StepController(scaledTolerance(tolerance, mState), mState.clock());
}

Driver::Driver(RunState state, const Scheme& scheme, Tolerance tolerance, double step, const Scheme* starter)
    : mState(std::move(state)),
      mScheme(&scheme),
      mIntegrator(makeIntegrator(scheme, mState.y().size(), step, starter)),
      mGrid{.step = step},
      mLookAheadBudget(stepBudget(mState.y().size())),
      mController(tolerance, mState.clock()),
      mSlope(mState.y().size()),
      mNext(mSlope),
      mLastY(mSlope),
      mLastSlope(mSlope),
      mResult(mSlope)
{
    restartIfNeeded();
}

std::size_t Driver::memory() const
{
    constexpr std::size_t statesHeld = 10;
    return statesHeld * mState.y().size() + mIntegrator->memory();
}

StepKind Driver::advance(const Progress& progress)
{
    StepKind kind = StepKind::Own;
    if (mGrid.step > 0) {
        kind = takeEqualStep(progress);
    } else {
        checkBudget();
        takeAdaptiveStep();
    }
    mCounts.steps += kind == StepKind::Closing ? 0 : 1;
    mCounts.starterSteps += kind == StepKind::Starter ? 1 : 0;
    return kind;
}

// This is put off until the next step, so that the last one can still be traced after its event.
void Driver::restartIfNeeded()
{
    if (mPhaseCount == mState.phases().size())
        return;
    mPhaseCount = mState.phases().size();
    mGrid = {mState.t(), mGrid.step};
    mSlopeIsKnown = false;
    mHasLastStep = false;
    const int order = mIntegrator->errorOrder();
    mIntegrator->restart(mState.phase());
    if (mIntegrator->errorOrder() != order)
        mController.forget();
}

sdk::Step Driver::openStep()
{
    if (!mSlopeIsKnown)
        CountedSystem(mState.phase(), mCounts.evaluations).rates(mState.t(), mState.y(), mSlope);
    if (!isBounded(mSlope))
        throw Diverged();
    return {.t = mState.t(), .y = mState.y(), .slope = mSlope};
}

void Driver::closeStep(const sdk::Step& step, sdk::Values endSlope, double end, sdk::Values endGaps)
{
    mLastPhase = &mState.phase();
    mLastStart = step.t;
    mState.moveTo(end, mNext, endGaps);
    mLastY.swap(mNext);
    mLastSlope.swap(mSlope);
    mHasLastStep = true;
    mSlopeIsKnown = !endSlope.empty();
    std::ranges::copy(endSlope, mSlope.begin());
}

sdk::Step Driver::closedStep() const
{
    return {mLastStart, mLastStep, mLastY, mLastSlope, mController.scale()};
}

DenseOutput Driver::denseOutput() const
{
    return mIntegrator->interpolate(*mLastPhase, closedStep(), mResult);
}

Working Driver::working() const
{
    return mIntegrator->trace(*mLastPhase, closedStep(), mResult);
}

void Driver::checkBudget()
{
    const std::int64_t budget = stepBudget(mState.y().size());
    if (mCounts.steps >= budget)
        throw OverBudget();
    // Past an unseen meeting the steps stay tiny for ever, and it is no use waiting for the budget to run out.
    constexpr std::int64_t stepsBetweenReviews = 20000;
    constexpr double meetingShare = 1e-3; // of the scene's size
    if (!mState.locates() && mCounts.steps > 0 && mCounts.steps % stepsBetweenReviews == 0) {
        const double pace = (mState.t() - mTimeAtLastReview) / stepsBetweenReviews;
        if (mState.closestGap() < meetingShare * mState.sceneSize() &&
            pace * static_cast<double>(budget) < mState.endTime() - mState.t())
            throw OverBudget();
        mTimeAtLastReview = mState.t();
    }
}

void Driver::takeAdaptiveStep(double until)
{
    constexpr double fewestSteps = 8; // so that a quiet start cannot hide the rest of the run from the error control
    constexpr double stretch = 1.001; // that a step may take to reach its limit, rather than leave a sliver
    restartIfNeeded();
    const sdk::Phase& phase = mState.phase();
    sdk::Step step = openStep();
    const double t = step.t;
    const double limit = std::min({until, mState.limit(), phase.nextCorner(t)});
    const double wanted = mController.proposal(*mIntegrator, t, step.y, step.slope, mState.endTime() / fewestSteps);
    step.h = mLocator.cappedStep(mState, wanted * stretch >= limit - t ? limit - t : wanted);

    CountedSystem system(phase, mCounts.evaluations);
    const Integrator::Result result = takeHeedfulStep(mController, *mIntegrator, phase, system, step, mSlope, mResult);
    mLastStep = step.h;
    mCounts.rejectedSteps += std::ssize(mController.rejected());

    auto dense = onDemand([&] { return mIntegrator->interpolate(phase, step, mResult); });
    auto denseBefore = onDemand([&]() -> DenseOutput {
        // The integrator has moved on, so the step before is solved again.
        return std::bind_front(&DenseSolution::stateAt,
                               integrate(*mScheme, mController.tolerance(), phase, mLastStart, t, mLastY));
    });
    mNext = mResult;
    const double h = mLocator.stepToEvent(mState, step.h, std::ref(dense), mNext);
    mLocator.trackClosestGap(mState, h, std::ref(dense), mHasLastStep ? std::ref(denseBefore) : DenseOutput());
    const double end = stepEnd(t, h, limit);
    closeStep(step, result.endSlope, end, end == t + h ? mLocator.endGaps() : sdk::Values());
    if (h != step.h)
        mPhaseCount = 0;
    if (mState.locates() && mState.mayFire())
        mLocator.closeLastGap(mState);
    mState.settle();
}

StepKind Driver::takeEqualStep(const Progress& progress)
{
    restartIfNeeded();
    // A step that would end within rounding of the limit is a whole one that ends on it.
    const double limit = mState.limit();
    const double slack = 1e-9 * std::min(mGrid.step, limit) + 4 * epsilon * limit;
    const double wholeEnd = mGrid.timeAfter(mGrid.taken + 1);
    const double end = wholeEnd < limit - slack ? wholeEnd : limit;
    mLastStep = wholeEnd <= limit + slack ? mGrid.step : limit - mState.t();
    if (mState.locates() && lookAhead(progress))
        return StepKind::Closing;

    sdk::Step step = openStep();
    step.h = mLastStep;
    CountedSystem system(mState.phase(), mCounts.evaluations);
    const Integrator::Result result = mIntegrator->step(system, step, mResult);
    if (!result.solved) {
        rescue(end, progress);
        return StepKind::Rescue;
    }
    step.h = end - step.t; // the same but for rounding, so that the dense output ends exactly at `end`
    auto dense = onDemand([&] { return mIntegrator->interpolate(mState.phase(), step, mResult); });
    mNext = mResult;
    closeStep(step, result.endSlope, firstCrossing(mState, end, std::ref(dense), mNext));
    ++mGrid.taken;
    mState.settle();
    return result.byStarter ? StepKind::Starter : StepKind::Own;
}

/// If the coming step could miss a capture, the accurate scheme runs on from a copy of the state. If that finds one, it
/// becomes the closing segment, and this returns true.
bool Driver::lookAhead(const Progress& progress)
{
    std::vector<std::size_t> shrinking;
    if (!lookAheadIsExhausted())
        shrinking = mLookAhead.guardsAtRisk(mState, mLastStep);
    if (shrinking.empty())
        return false;

    Driver accurate(mState, *mAccurate, lookAheadTolerance);
    const RunState& ahead = accurate.state();
    Path segment(mSegment.width(), sampleCapacity(mSegment.width(), 500'000, 600));
    segment.add({.t = ahead.t(), .pinned = true}, ahead.y(), ahead.phase());
    const auto captured = [&] { return ahead.events().size() > mState.events().size(); };
    // A gap that is opening now may yet close within the step, so the whole step is always covered.
    const auto isAtRisk = [&] { return !shrinking.empty() || ahead.t() < mState.t() + mLastStep; };
    try {
        while (!ahead.isOver() && !captured() && isAtRisk() && mLookAheadBudget-- > 0) {
            progress.check();
            accurate.takeAdaptiveStep();
            segment.add({.t = ahead.t(), .kind = StepKind::Closing, .h = ahead.lastStep(), .pinned = captured()},
                        ahead.y(), ahead.phase());
            mLookAhead.follow(ahead, shrinking);
        }
    } catch (const Failure&) {
        return false; // the scheme's own steps will meet the same fault, and report it
    }
    mCounts.closingEvaluations += accurate.counts().evaluations;
    if (!captured())
        return false;
    mState = std::move(accurate.mState);
    mSegment = std::move(segment);
    return true;
}

/// The step's implicit equation has no solution, so the accurate scheme goes to its end, or to an earlier event.
void Driver::rescue(double end, const Progress& progress)
{
    if (!mState.locates()) {
        const QString advice =
            std::ranges::any_of(mState.guards(), isGap)
                ? Tr::tr("A target is nearer than one step's move. Take shorter steps, or let capture be located.")
                : Tr::tr("Take shorter steps.");
        throw Failure(Tr::tr("The implicit equation of the step from t = %1 has no solution.")
                          .arg(readableNumber(mState.clock().timeAt(mState.t()))) +
                      ' ' + advice);
    }
    ++mCounts.rescuedSteps;
    mPhaseCount = 0;
    const std::size_t events = mState.events().size();
    Driver accurate(std::move(mState), *mAccurate, lookAheadTolerance);
    const auto takeBack = qScopeGuard([&] { mState = std::move(accurate.mState); }); // even if it fails on the way
    for (const RunState& now = accurate.state(); now.t() < end && !now.isOver() && now.events().size() == events;) {
        if (mLookAheadBudget-- <= 0)
            throw Failure(Tr::tr("At t = %1 the implicit equation has no solution, and the accurate scheme could not "
                                 "cross the step either.")
                              .arg(readableNumber(now.clock().timeAt(now.t()))));
        progress.check();
        accurate.takeAdaptiveStep(end);
    }
    mCounts.closingEvaluations += accurate.counts().evaluations;
}

const StepGrid* Driver::grid() const
{
    return mGrid.taken > 0 && mPhaseCount == mState.phases().size() ? &mGrid : nullptr;
}

void Driver::skip(std::int64_t steps, std::int64_t evaluations, State& y, double closestGap)
{
    mGrid.taken += steps;
    mCounts.steps += steps;
    mCounts.evaluations += evaluations;
    mSlopeIsKnown = false;
    mState.moveTo(mGrid.timeAfter(mGrid.taken), y);
    mState.noteGap(closestGap);
}

} // namespace pursuit
