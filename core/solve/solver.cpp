#include "core/solve/solver.h"

namespace pursuit {
namespace {

constexpr std::size_t mostRejections = 5000;
constexpr std::size_t mostCheckpoints = 256;
constexpr std::int64_t variableStepsBetweenPolls = 512;

std::size_t capacityFor(Detail detail, std::size_t width)
{
    return detail == Detail::EveryStep ? sampleCapacity(width, 16'000'000, 2'000'000)
                                       : sampleCapacity(width, 2'000'000, 12'000);
}

} // namespace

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
    if (errors != Errors::None)
        mReader.emplace(reference);
}

bool Solver::advance(const WorkedTry* worked)
{
    try {
        if (!std::exchange(mHasBegun, true))
            record(StepKind::Start);
        if (mDriver.course().isOver() || mHalt.kind != Halt::Kind::Over)
            return false;
        record(mDriver.advance(mProgress, worked));
        mWorkSincePoll += std::ssize(mDriver.course().y());
        if (mWorkSincePoll >= variableStepsBetweenPolls)
            reportProgress();
        return !mDriver.course().isOver();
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
    mProgress.reach(std::min(mDriver.course().t() / expectedEnd, 0.99));
}

double Solver::unwatchedUntil() const
{
    if (mKeepsPath || mErrors == Errors::All)
        return 0;
    return mErrors == Errors::Final && mDriver.course().t() <= mReference.end ? mReference.end : sdk::never;
}

void Solver::noteLeap()
{
    record(StepKind::Own);
    reportProgress();
}

void Solver::record(StepKind kind)
{
    const Course& course = mDriver.course();
    if (kind == StepKind::Closing) {
        recordClosing();
        return;
    }
    mLast = {.t = course.t(),
             .kind = kind,
             .step = mDriver.steps(),
             .h = mDriver.lastStep(),
             .pinned = course.t() == course.phases().back().t};
    measure();
    if (!mKeepsPath)
        return;
    mSolution.path.add(mLast, course.y(), course.phase());
    for (const Attempt& attempt : mDriver.attempts()) {
        if (attempt.error > 1 && mSolution.rejections.size() < mostRejections)
            mSolution.rejections.push_back(attempt);
    }
    keepCheckpoint();
}

void Solver::measure()
{
    const Course& course = mDriver.course();
    if (!mReader || !mReference.reaches(course.t()))
        return;
    if (mErrors == Errors::Final) {
        mFinalTime = course.t();
        mFinalState = course.y();
        return;
    }
    mLast.error = mReader->errorOf(course.t(), course.y());
    if (!std::isnan(mLast.error)) {
        mSolution.finalError = mLast.error;
        mSolution.maxError = std::fmax(mSolution.maxError, mLast.error);
    }
}

void Solver::recordClosing()
{
    const Path& segment = mDriver.closingSegment();
    mSolution.closingTime += mDriver.course().t() - mLast.t;
    for (std::size_t i = 0; i < segment.size(); ++i) {
        if (i > 0)
            mLast = segment.samples()[i];
        mLast.step = mDriver.steps();
        mLast.pinned = i == 0 || i + 1 == segment.size();
        if (mKeepsPath)
            mSolution.path.add(mLast, segment.values(i), mDriver.course().phase());
    }
}

void Solver::keepCheckpoint()
{
    // The stride is a power of two.
    const auto isDue = [&](const Driver& driver) { return (driver.steps() & (mCheckpointStride - 1)) == 0; };
    if (!isDue(mDriver))
        return;
    std::vector<Driver>& checkpoints = mSolution.checkpoints;
    if (checkpoints.size() >= std::clamp<std::size_t>(200'000 / mSolution.path.width(), 2, mostCheckpoints)) {
        mCheckpointStride *= 2;
        std::erase_if(checkpoints, std::not_fn(isDue));
    }
    if (isDue(mDriver))
        checkpoints.push_back(mDriver);
}

Solution Solver::finish()
{
    const Course& course = mDriver.course();
    mLast.pinned = true;
    if (mKeepsPath && mLast.t == course.t())
        mSolution.path.add(mLast, course.y(), course.phase());
    if (mReader && !mFinalState.empty())
        mSolution.finalError = mReader->errorOf(mFinalTime, mFinalState);
    mProgress.reach(1);

    mSolution.t = course.t();
    mSolution.final = allVariables(course.phase(), course.t(), course.y(), mSolution.path.width());
    mSolution.counts = mDriver.counts();
    mSolution.events = course.events();
    mSolution.phases = course.phases();
    mSolution.milestones = course.milestones();
    mSolution.ending = course.ending();
    if (course.closestGap() < sdk::never)
        mSolution.closestGap = course.closestGap();
    judge(mSolution, mDriver, mHalt, mReference);
    return std::move(mSolution);
}

} // namespace pursuit
