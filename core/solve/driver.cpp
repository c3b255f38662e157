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

RunState startOf(const sdk::Problem& problem, const Method& method)
{
    if (method.precision == fullPrecision)
        return {problem, method.capture, method.endTime};
    sdk::Problem rounded = problem;
    roundToBits(rounded.initial, method.precision);
    return {rounded, method.capture, method.endTime};
}

} // namespace

std::int64_t stepBudget(std::size_t stateSize)
{
    return std::clamp<std::int64_t>(40'000'000 / static_cast<std::int64_t>(stateSize), 2000, 2'000'000);
}

Tolerance scaledTolerance(double tolerance, const RunState& state)
{
    constexpr double followingShare = 1e-2; // of the run
    return {tolerance, tolerance * (state.sceneSize() > 0 ? std::min(state.sceneSize(), 1.0) : 1),
            state.isChase() ? 0 : followingShare * state.endTime()};
}

void checkSuits(const sdk::Problem& problem, const Method& method)
{
    if (!method.scheme)
        return;
    const auto integrator = withContext(method.scheme->shortTitle, [&] {
        return makeIntegrator(*method.scheme, problem.initial.size(), method.adaptive ? 0 : method.step,
                              method.starter.get());
    });
    withContext(method.scheme->id, [&] { integrator->restart(*problem.start); });
}

Driver::Driver(const sdk::Problem& problem, const Method& method)
    : Driver(startOf(problem, method), *method.scheme, {method.usedTolerance(), method.absoluteOrDefault()},
             method.adaptive ? 0 : method.step, method.starter.get())
{
    mAccurate = method.accurate.get();
    mPrecision = method.precision;
    mSegment = Path(problem.layout.variables.size(), 0);
}

Driver::Driver(RunState state, const Scheme& scheme, Tolerance tolerance)
    : Driver(std::move(state), scheme, tolerance, 0, nullptr)
{
    mLocator.trustPace();
}

Driver::Driver(RunState state, const Scheme& scheme, Tolerance tolerance, double step, const Scheme* starter)
    : mState(std::move(state)),
      mScheme(&scheme),
      mIntegrator(makeIntegrator(scheme, mState.y().size(), step, starter, tolerance.relative)),
      mStepBudget(stepBudget(mState.y().size())),
      mGrid{.step = step},
      mLookAheadBudget(mStepBudget),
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
        if (mPlannedStep == 0)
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
        countedSystem().rates(mState.t(), mState.y(), mSlope);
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
    if (mCounts.steps >= mStepBudget)
        throw OverBudget();
    // Past an unseen meeting the steps stay tiny for ever, and it is no use waiting for the budget to run out.
    constexpr std::int64_t stepsBetweenReviews = 20000;
    constexpr double meetingShare = 1e-3; // of the scene's size
    if (!mState.locates() && mCounts.steps > 0 && mCounts.steps % stepsBetweenReviews == 0) {
        const double pace = (mState.t() - mTimeAtLastReview) / stepsBetweenReviews;
        if (mState.closestGap() < meetingShare * mState.sceneSize() &&
            pace * static_cast<double>(mStepBudget) < mState.endTime() - mState.t())
            throw OverBudget();
        mTimeAtLastReview = mState.t();
    }
}

void Driver::checkSticking()
{
    constexpr int stepsBetweenReviews = 500;
    if (mState.isChase() || ++mStepsSinceReview < stepsBetweenReviews)
        return;
    const double pace = (mState.t() - mTimeAtStickingReview) / stepsBetweenReviews;
    if (pace * static_cast<double>(mStepBudget) < mState.endTime() - mState.t() &&
        sticksAtJump(mState.phase(), mState.t(), mState.y(), pace))
        throw Failure(
            Tr::tr("At t = %1 the solution sticks at a jump in its equations, as under dry friction, and no adaptive "
                   "step can follow it. Smooth the jump, as with tanh(1000 v) for sign(v).")
                .arg(readableNumber(mState.clock().timeAt(mState.t()), 4)));
    mTimeAtStickingReview = mState.t();
    mStepsSinceReview = 0;
}

void Driver::plan(double until)
{
    constexpr double fewestSteps = 8; // so that a quiet start cannot hide the rest of the run from the error control
    constexpr double stretch = 1.001; // that a step may take to reach its limit, rather than leave a sliver
    checkSticking();
    restartIfNeeded();
    const sdk::Step step = openStep();
    mPlannedLimit = std::min({until, mState.limit(), mState.phase().nextCorner(step.t)});
    const double room = mPlannedLimit - step.t;
    const double wanted =
        mController.proposal(*mIntegrator, step.t, step.y, step.slope, mState.endTime() / fewestSteps);
    mPlannedStep = mLocator.cappedStep(mState, wanted * stretch >= room ? room : wanted);
}

sdk::Step Driver::planAdaptiveStep()
{
    const std::int64_t evaluations = mCounts.evaluations;
    try {
        checkBudget();
        plan(sdk::never);
    } catch (const std::exception&) { // advance() will meet it again
        mCounts.evaluations = evaluations;
    }
    sdk::Step step{mState.t(), mPlannedStep, mState.y(), mSlope};
    if (mPlannedStep > 0)
        mController.setScale(mState.phase(), step);
    return step;
}

void Driver::takeAdaptiveStep(double until)
{
    const bool isPlanned = mPlannedStep > 0;
    if (!isPlanned)
        plan(until);
    const sdk::Phase& phase = mState.phase();
    const double t = mState.t();
    sdk::Step step{t, std::exchange(mPlannedStep, 0), mState.y(), mSlope,
                   isPlanned ? mController.scale() : sdk::Values()};

    CountedSystem system = countedSystem();
    const sdk::Values endSlope = takeHeedfulStep(mController, *mIntegrator, phase, system, step, mSlope, mResult);
    system.round(mResult);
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
    const double end = stepEnd(t, h, mPlannedLimit);
    closeStep(step, endSlope, end, end == t + h ? mLocator.endGaps() : sdk::Values());
    if (h != step.h)
        mPhaseCount = 0;
    if (mState.locates() && mState.mayFire())
        mLocator.closeLastGap(mState);
    if (!mState.isChase() && h == step.h && !mState.guards().empty() && mState.firing().empty()) {
        const auto hadNoResult = [](const RejectedTry& tried) { return tried.attempt.error == sdk::never; };
        if (!crossAtEdge(mState, mLastY) && std::ranges::any_of(mController.rejected(), hadNoResult))
            crossWithinRounding(mState, mLastSlope);
    }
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
    if (mState.locates() && (mState.isChase() ? lookAhead(progress) : isCreepingUpOnEdge() && closeAtEdge(progress)))
        return StepKind::Closing;

    sdk::Step step = openStep();
    step.h = mLastStep;
    CountedSystem system = countedSystem();
    const Integrator::Result result = mIntegrator->step(system, step, mResult);
    system.round(mResult);
    if (!mState.isChase() && !(result.solved && isBounded(mResult)) && closeAtEdge(progress))
        return StepKind::Closing;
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

/// If the coming step could miss a capture, this looks for one, and returns true if it has closed on it.
bool Driver::lookAhead(const Progress& progress)
{
    std::vector<std::size_t> shrinking;
    if (!lookAheadIsExhausted())
        shrinking = mLookAhead.guardsAtRisk(mState, mLastStep);
    if (shrinking.empty())
        return false;
    const auto captured = [&](const RunState& ahead) { return ahead.events().size() > mState.events().size(); };
    // A gap that is opening now may yet close within the step, so the whole step is always covered.
    const auto isAtRisk = [&](const RunState& ahead) {
        mLookAhead.follow(ahead, shrinking);
        return !shrinking.empty() || ahead.t() < mState.t() + mLastStep;
    };
    return close(captured, isAtRisk, progress);
}

/// An implicit step cannot go where the rates have no value. It only comes nearer, ever faster, and never arrives.
bool Driver::isCreepingUpOnEdge() const
{
    constexpr double steepFall = 1e-3; // share of a guard that is left after a step
    constexpr double landed = 1e-11;   // on its zero, but for rounding
    for (std::size_t i = 0; i < mState.guards().size(); ++i) {
        const double left = mState.gaps()[i] / mState.earlierGaps()[i];
        if (mState.mayCross(i) && left > landed && left < steepFall)
            return isImplicit(*mScheme);
    }
    return false;
}

/// The rates may have no value beyond an event, as when a tank runs dry, so that no step can cross it. This looks for
/// one just ahead, and returns true if it has closed on it.
bool Driver::closeAtEdge(const Progress& progress)
{
    constexpr double stageReach = 4; // steps: how soon the event must come to be the cause
    if (mState.guards().empty() || !mState.locates())
        return false;
    const auto fired = [&](const RunState& ahead) {
        return ahead.endedByEvent() || ahead.phases().size() > mState.phases().size();
    };
    return close(
        fired, [&](const RunState& ahead) { return ahead.t() < mState.t() + stageReach * mLastStep; }, progress);
}

/// The accurate scheme runs on from a copy of the state. If it finds what is sought, it becomes the closing segment.
bool Driver::close(const std::function<bool(const RunState&)>& hasFound,
                   const std::function<bool(const RunState&)>& goesOn, const Progress& progress)
{
    Driver accurate(mState, *mAccurate, scaledTolerance(lookAheadTolerance, mState));
    const RunState& ahead = accurate.state();
    Path segment(mSegment.width(), sampleCapacity(mSegment.width(), 500'000, 600));
    segment.add({.t = ahead.t(), .pinned = true}, ahead.y(), ahead.phase());
    try {
        for (bool more = true; more && !ahead.isOver() && !hasFound(ahead) && mLookAheadBudget-- > 0;) {
            progress.check();
            accurate.takeAdaptiveStep();
            segment.add({.t = ahead.t(), .kind = StepKind::Closing, .h = ahead.lastStep(), .pinned = hasFound(ahead)},
                        ahead.y(), ahead.phase());
            more = goesOn(ahead);
        }
    } catch (const Failure&) {
        return false; // the scheme's own steps will meet the same fault, and report it
    } catch (const Diverged&) {
        return false;
    }
    mCounts.closingEvaluations += accurate.counts().evaluations;
    if (!hasFound(ahead))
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
            mState.isChase()
                ? Tr::tr("A target is nearer than one step's move. Take shorter steps, or let capture be located.")
                : Tr::tr("Take shorter steps.");
        throw Failure(Tr::tr("The implicit equation of the step from t = %1 has no solution.")
                          .arg(readableNumber(mState.clock().timeAt(mState.t()))) +
                      ' ' + advice);
    }
    ++mCounts.rescuedSteps;
    mPhaseCount = 0;
    const std::size_t events = mState.events().size();
    const Tolerance tolerance = scaledTolerance(lookAheadTolerance, mState);
    Driver accurate(std::move(mState), *mAccurate, tolerance);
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
