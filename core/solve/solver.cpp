#include "core/solve/solver.h"

#include "core/base/tr.h"

namespace pursuit {
namespace {

constexpr std::size_t mostRejections = 5000;
constexpr std::size_t mostCheckpoints = 256;
constexpr std::size_t checkpointMemory = 4'000'000; // doubles, for all of a run's
constexpr std::int64_t variableStepsBetweenPolls = 512;

std::size_t capacityFor(Detail detail, std::size_t width)
{
    return detail == Detail::EveryStep ? sampleCapacity(width, 16'000'000, 2'000'000)
                                       : sampleCapacity(width, 2'000'000, 12'000);
}

} // namespace

Solution solve(const Reference& reference, const Method& method, Detail detail, Progress progress)
{
    Solver solver(reference, method, detail, Errors::All, progress);
    while (solver.advance()) {
    }
    return solver.finish();
}

Solver::Solver(const Reference& reference, const Method& method, Detail detail, Errors errors, Progress progress)
    : mReference(reference),
      mErrors(errors),
      mKeepsPath(detail != Detail::Numbers),
      mProgress(progress),
      mSolution{reference.problem, method},
      mDriver(*reference.problem, method)
{
    const std::size_t width = reference.problem->layout.variables.size();
    mSolution.path = Path(width, capacityFor(detail, width));
    if (needsReference(errors))
        mReader.emplace(reference);
    if (errors == Errors::Drift || errors == Errors::All)
        mInvariants = sdk::extensionOf<sdk::Invariants>(*reference.problem->start);
}

bool Solver::advance()
{
    try {
        if (!std::exchange(mHasBegun, true))
            record(StepKind::Start);
        if (mDriver.state().isOver() || mHalt.kind != Halt::Kind::Over)
            return false;
        record(mDriver.advance(mProgress));
        mWorkSincePoll += std::ssize(mDriver.state().y());
        if (mWorkSincePoll >= variableStepsBetweenPolls)
            reportProgress();
        return !mDriver.state().isOver();
    } catch (const Failure& failure) {
        mHalt = {Halt::Kind::Failed, failure.message()};
    } catch (const Diverged&) {
        mHalt.kind = Halt::Kind::Diverged;
    } catch (const OverBudget&) {
        mHalt.kind = Halt::Kind::OverBudget;
    }
    return false;
}

void Solver::reportProgress()
{
    const double expectedEnd = mReference.end > 0 && mReference.endedByEvent ? mReference.end : method().endTime;
    mWorkSincePoll = 0;
    mProgress.reach(std::min(mDriver.state().t() / expectedEnd, 0.99));
}

double Solver::unrecordedUntil() const
{
    if (mKeepsPath || mErrors == Errors::All || mErrors == Errors::Drift)
        return 0;
    return mErrors == Errors::Final && mDriver.state().t() <= mReference.end ? mReference.end : sdk::never;
}

void Solver::noteSkip()
{
    record(StepKind::Own);
    reportProgress();
}

void Solver::record(StepKind kind)
{
    const RunState& state = mDriver.state();
    if (kind == StepKind::Closing) {
        recordClosing();
        return;
    }
    mLast = {.t = state.t(),
             .kind = kind,
             .step = mDriver.steps(),
             .h = mDriver.lastStep(),
             .pinned = state.t() == state.phases().back().t};
    measure();
    if (mInvariants != nullptr)
        measureDrift();
    if (!mKeepsPath)
        return;
    mSolution.path.add(mLast, state.arrival(), state.phase());
    if (state.hasJumped())
        mSolution.path.add(mLast, allVariables(state.phase(), state.t(), state.y(), mSolution.path.width()));
    for (const RejectedTry& rejected : mDriver.controller().rejected()) {
        if (mSolution.rejections.size() < mostRejections)
            mSolution.rejections.push_back(rejected.attempt);
    }
    keepCheckpoint();
}

void Solver::measure()
{
    const RunState& state = mDriver.state();
    if (!mReader || !mReference.reaches(state.t()))
        return;
    mFinalTime = state.t();
    if (mErrors == Errors::Final) {
        mFinalState = state.y();
        return;
    }
    mLast.error = mReader->errorOf(state);
    if (mLast.kind == StepKind::Start) // where there is no error yet, and none has been measured
        return;
    mSolution.finalError = mLast.error;
    const double uncertainty = mReference.uncertaintyAt(state.t());
    mMostErrorPossible = std::max(mMostErrorPossible, mLast.error + uncertainty);
    if (std::isnan(mSolution.maxError) || mLast.error > mSolution.maxError) {
        mSolution.maxError = mLast.error;
        mUncertaintyAtMax = uncertainty;
    }
}

void Solver::measureDrift()
{
    const RunState& state = mDriver.state();
    mSolution.drifts.resize(mInvariants->names().size());
    for (std::size_t i = 0; i < mSolution.drifts.size(); ++i) {
        const double value = mInvariants->invariant(i, state.t(), state.y());
        if (mFirstInvariants.size() == i)
            mFirstInvariants.push_back(value);
        // Once it has had no value, its drift is not known.
        if (const double change = std::abs(value - mFirstInvariants[i]);
            std::isnan(change) || change > mSolution.drifts[i])
            mSolution.drifts[i] = change;
    }
}

void Solver::concludeErrors()
{
    if (mReader && mErrors == Errors::Final && mFinalTime > 0)
        mSolution.finalError = mReader->errorOf(mFinalTime, mFinalState);
    // A run that breaks down on its way to a pole has no final error either.
    const bool brokeDown = mHalt.kind != Halt::Kind::Over && mReference.solutionEnds();
    if (mReference.shortfall && (brokeDown || !mReference.reaches(mDriver.state().t()))) {
        mSolution.unmeasured = mReference.shortfall->message;
        mSolution.finalError = notANumber;
        // Where the true solution goes on, so do the errors, and the largest is not known.
        if (!mReference.solutionEnds())
            mSolution.maxError = notANumber;
    } else if (mFinalTime == 0) {
        mSolution.unmeasured =
            Tr::tr("The run or the true solution ends before the scheme completes a step, so there is no error.");
    }
    mSolution.finalBelow = boundIfUnclear(mSolution.finalError, mReference.uncertaintyAt(mFinalTime));
    mSolution.maxBelow =
        boundIfUnclear(mSolution.maxError, std::max(mUncertaintyAtMax, mMostErrorPossible - mSolution.maxError));
}

void Solver::recordClosing()
{
    const Path& segment = mDriver.closingSegment();
    mSolution.closingTime += mDriver.state().t() - mLast.t;
    for (std::size_t i = 0; i < segment.size(); ++i) {
        if (i > 0)
            mLast = segment.samples()[i];
        mLast.step = mDriver.steps();
        mLast.pinned = i == 0 || i + 1 == segment.size();
        if (mKeepsPath)
            mSolution.path.add(mLast, segment.values(i), mDriver.state().phase());
    }
}

void Solver::keepCheckpoint()
{
    // The stride is a power of two.
    const auto isDue = [&](const Driver& driver) { return (driver.steps() & (mCheckpointStride - 1)) == 0; };
    if (!isDue(mDriver))
        return;
    std::vector<Driver>& checkpoints = mSolution.checkpoints;
    if (checkpoints.size() >= std::clamp<std::size_t>(checkpointMemory / mDriver.memory(), 2, mostCheckpoints)) {
        mCheckpointStride *= 2;
        std::erase_if(checkpoints, std::not_fn(isDue));
    }
    if (isDue(mDriver))
        checkpoints.push_back(mDriver);
}

Solution Solver::finish()
{
    const RunState& state = mDriver.state();
    mLast.pinned = true;
    if (mKeepsPath && mLast.t == state.t())
        mSolution.path.add(mLast, state.y(), state.phase());
    if (mReader)
        concludeErrors();
    mProgress.reach(1);

    mSolution.t = state.t();
    mSolution.final = allVariables(state.phase(), state.t(), state.y(), mSolution.path.width());
    mSolution.counts = mDriver.counts();
    mSolution.events = state.events();
    mSolution.phases = state.phases();
    mSolution.milestones = state.milestones();
    mSolution.ending = state.ending();
    if (state.closestGap() < sdk::never)
        mSolution.closestGap = state.closestGap();
    setOutcome(mSolution, mDriver, mHalt, mReference);
    return std::move(mSolution);
}

} // namespace pursuit
