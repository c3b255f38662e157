#include "core/solve/run_state.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

namespace pursuit {
namespace {

constexpr std::size_t mostPhases = 100000;

} // namespace

std::size_t phaseIndexAt(const std::vector<PhaseStart>& phases, double t)
{
    const auto later = std::ranges::upper_bound(phases, t, {}, &PhaseStart::t);
    return later == phases.begin() ? 0 : static_cast<std::size_t>(later - phases.begin()) - 1;
}

RunState::RunState(const sdk::Problem& problem, CaptureMode mode, double endTime)
    : mClock(problem.layout.clock),
      mMode(mode),
      mEndTime(endTime),
      mY(problem.initial),
      mMagnitude(largestMagnitude(mY))
{
    enter(problem.start, {}, {});
    for (std::size_t i = 0; i < mGuards.size(); ++i)
        mSceneSize = std::max(mSceneSize, isGap(mGuards[i]) ? mGaps[i] : 0);
    if (!mIsChase)
        mSceneSize = mMagnitude;
    settle();
}

void RunState::enter(std::shared_ptr<const sdk::Phase> phase, std::vector<int> retired, State jumpedFrom)
{
    if (mPhases.size() == mostPhases)
        throw Failure(Tr::tr("The run met more than %1 events.").arg(mostPhases));
    mGuards = phase->guards();
    mWidestRadius = 0;
    for (sdk::Guard& guard : mGuards) {
        guard.radius = mMode == CaptureMode::Meeting ? 0 : guard.radius;
        mWidestRadius = std::max(mWidestRadius, guard.radius);
    }
    mHasOnlyGaps = std::ranges::all_of(mGuards, isGap);
    mIsChase = std::ranges::any_of(mGuards, isGap);
    mGaps.resize(mGuards.size());
    mEarlierGaps.assign(mGuards.size(), sdk::never);
    phase->gaps(mT, mY, mGaps);
    mEarlierSmallestGap = sdk::never;
    mSmallestGap = smallestGap(mGaps);
    noteGap(mSmallestGap);
    mStateSpeeds = sdk::extensionOf<sdk::StateClosingSpeeds>(*phase);
    mPhases.push_back({mT, std::move(phase), std::move(retired), std::move(jumpedFrom)});
}

const State& RunState::arrival() const
{
    const State* earliest = &mY;
    for (auto start = mPhases.rbegin(); start != mPhases.rend() && start->t == mT; ++start)
        earliest = start->jumpedFrom.empty() ? earliest : &start->jumpedFrom;
    return *earliest;
}

void RunState::closingSpeeds(double until, sdk::Output speeds) const
{
    if (mStateSpeeds != nullptr)
        mStateSpeeds->closingSpeedsFrom(mT, mY, until, speeds);
    else
        phase().closingSpeeds(mT, until, speeds);
}

double RunState::smallestGap(sdk::Values gaps) const
{
    double smallest = sdk::never;
    for (std::size_t i = 0; i < mGuards.size(); ++i)
        smallest = isGap(mGuards[i]) ? std::min(smallest, gaps[i]) : smallest;
    return smallest;
}

bool RunState::mayCross(std::size_t guard) const
{
    const bool sought = isSwitch(mGuards[guard]) || (mMode == CaptureMode::Located && !isGap(mGuards[guard]));
    return sought && mGaps[guard] > 0;
}

void RunState::moveTo(double t, State& next, sdk::Values gaps)
{
    if (!isBounded(next))
        throw Diverged();
    if (gaps.empty())
        phase().gaps(t, next, mEarlierGaps);
    else
        std::ranges::copy(gaps, mEarlierGaps.begin());
    mGaps.swap(mEarlierGaps);
    mY.swap(next);
    mLastStep = t - mT;
    mT = t;
    mMagnitude = largestMagnitude(mY);
    mEarlierSmallestGap = std::exchange(mSmallestGap, smallestGap(mGaps));
    noteGap(mSmallestGap);
}

std::vector<std::size_t> RunState::firing() const
{
    std::vector<std::size_t> fired;
    if (!mayFire())
        return fired;
    const double least = locates() ? floor() : 0;
    bool captured = false;
    for (std::size_t i = 0; i < mGuards.size() && mMode != CaptureMode::Off; ++i)
        captured = captured || (isGap(mGuards[i]) && mGaps[i] <= std::max(mGuards[i].radius, least));
    for (std::size_t i = 0; i < mGuards.size(); ++i) {
        const bool sought = isSwitch(mGuards[i]) || mMode == CaptureMode::Located || mMode == CaptureMode::StepEnd;
        const bool fell = sought && mEarlierGaps[i] > 0 && mEarlierGaps[i] < sdk::never && mGaps[i] <= 0;
        if (isGap(mGuards[i]) ? captured && mGaps[i] <= sdk::tieGap(std::max(mGuards[i].radius, least), mSceneSize)
                              : fell)
            fired.push_back(i);
    }
    return fired;
}

void RunState::fire(std::span<const std::size_t> guards)
{
    bool met = false;
    for (const std::size_t guard : guards) {
        if (!isSwitch(mGuards[guard]))
            mEvents.push_back({mT, mGuards[guard]});
        met = met || (mMode == CaptureMode::Meeting && isGap(mGuards[guard]));
    }
    sdk::Transition transition = met ? sdk::Transition() : phase().after(mT, mY, guards);
    for (sdk::Milestone& milestone : transition.milestones)
        mMilestones.push_back({mT, std::move(milestone)});
    mEnding = std::move(transition.ending);
    mEnded = !transition.next;
    if (mEnded)
        return;
    State jumpedFrom;
    if (const auto* jump = sdk::extensionOf<sdk::StateJump>(phase())) {
        State next = mY;
        jump->jump(mT, next, guards);
        if (!isBounded(next))
            throw Diverged();
        mMagnitude = largestMagnitude(next);
        if (next != mY)
            jumpedFrom = std::exchange(mY, std::move(next));
    }
    enter(std::move(transition.next), std::move(transition.retired), std::move(jumpedFrom));
}

void RunState::settle()
{
    while (!mEnded && (mayFire() || mT >= phase().endTime())) {
        const std::vector<std::size_t> fired = firing();
        if (fired.empty() && mT < phase().endTime())
            return;
        fire(fired);
    }
}

} // namespace pursuit
