#pragma once

#include "core/scheme/state.h"
#include "core/solve/method.h"

#include <pursuitlab/extensions.h>

namespace pursuit {

struct PhaseStart {
    double t = 0;
    std::shared_ptr<const sdk::Phase> phase;
    std::vector<int> retired; ///< The agents that left the scene at this time.
    State jumpedFrom;         ///< Empty unless the state jumped at this time.
};

struct TimedMilestone {
    double t = 0;
    sdk::Milestone what;
};

/// The index of the phase that runs at `t`.
std::size_t phaseIndexAt(const std::vector<PhaseStart>& phases, double t);

/// Where a run is, and the events that it has met. A driver moves it, and a look-ahead moves a copy.
class RunState {
public:
    RunState(const sdk::Problem& problem, CaptureMode mode, double endTime);

    double t() const { return mT; }
    const State& y() const { return mY; }
    /// The same, but before any jump at this time.
    const State& arrival() const;
    bool hasJumped() const { return &arrival() != &mY; }
    const sdk::Phase& phase() const { return *mPhases.back().phase; }
    const sdk::Clock& clock() const { return mClock; }
    CaptureMode mode() const { return mMode; }
    bool locates() const { return mMode == CaptureMode::Located || mMode == CaptureMode::Meeting; }
    /// Whether any guard is a gap. The variables are then positions, whose zero means nothing.
    bool isChase() const { return mIsChase; }
    double sceneSize() const { return mSceneSize; }
    double endTime() const { return mEndTime; }
    /// No step may go past this.
    double limit() const { return std::min(mEndTime, phase().endTime()); }

    const std::vector<sdk::Guard>& guards() const { return mGuards; }
    const std::vector<double>& gaps() const { return mGaps; }
    /// The gaps one step ago; infinite at the start of a phase.
    const std::vector<double>& earlierGaps() const { return mEarlierGaps; }
    double lastStep() const { return mLastStep; }
    /// The gap below which a pass cannot be told from a meeting.
    double floor() const { return floorAt(mMagnitude); }
    /// The same, were the largest variable of that magnitude.
    double floorAt(double magnitude) const
    {
        constexpr double rounding = 1024 * epsilon; // what a difference of positions can have gathered
        return std::max(sdk::captureFloor * mSceneSize, rounding * magnitude);
    }
    /// Of `gaps`, which has one for each guard; infinite if no guard is a gap.
    double smallestGap(sdk::Values gaps) const;
    double smallestGap() const { return mSmallestGap; }
    double earlierSmallestGap() const { return mEarlierSmallestGap; }
    double closestGap() const { return mClosestGap; }
    /// Whether this guard is a signed value that is now above zero, and whose fall to zero would end the phase.
    bool mayCross(std::size_t guard) const;
    /// For each guard, the fastest that its gap can close between now and `until`.
    void closingSpeeds(double until, sdk::Output speeds) const;

    const std::vector<sdk::Event>& events() const { return mEvents; }
    const std::vector<PhaseStart>& phases() const { return mPhases; }
    bool endedByEvent() const { return mEnded; }
    const std::vector<TimedMilestone>& milestones() const { return mMilestones; }
    const std::optional<sdk::Ending>& ending() const { return mEnding; }
    bool isOver() const { return mEnded || mT >= mEndTime; }

    /// Takes `next` and leaves the old state in it. Throws Diverged, staying put, if it is unbounded.
    /// `gaps` are those there, or empty if they are yet to be evaluated.
    void moveTo(double t, State& next, sdk::Values gaps = {});
    void noteGap(double gap) { mClosestGap = std::min(mClosestGap, gap); }

    /// A quick test, which firing() passes whenever it is not empty.
    bool mayFire() const { return !mHasOnlyGaps || mSmallestGap <= std::max(mWidestRadius, floor()); }
    /// The guards that fire here, ties included.
    std::vector<std::size_t> firing() const;
    void fire(std::span<const std::size_t> guards);
    /// Fires guards and ends phases until there is nothing more to do at this time.
    void settle();

private:
    void enter(std::shared_ptr<const sdk::Phase> phase, std::vector<int> retired, State jumpedFrom);

    sdk::Clock mClock;
    CaptureMode mMode;
    double mEndTime;
    double mT = 0;
    State mY;
    double mMagnitude; ///< Of the largest variable.
    double mLastStep = 0;
    double mSceneSize = 0;
    double mClosestGap = sdk::never;
    double mSmallestGap = sdk::never;
    double mEarlierSmallestGap = sdk::never;
    double mWidestRadius = 0;
    bool mHasOnlyGaps = true;
    bool mIsChase = false;
    bool mEnded = false;
    const sdk::StateClosingSpeeds* mStateSpeeds = nullptr;
    std::vector<sdk::Guard> mGuards;
    std::vector<double> mGaps;
    std::vector<double> mEarlierGaps;
    std::vector<sdk::Event> mEvents;
    std::vector<PhaseStart> mPhases;
    std::vector<TimedMilestone> mMilestones;
    std::optional<sdk::Ending> mEnding;
};

inline bool isGap(const sdk::Guard& guard)
{
    return guard.kind == sdk::Guard::Kind::Gap;
}

inline bool isSwitch(const sdk::Guard& guard)
{
    return guard.kind == sdk::Guard::Kind::Switch;
}

} // namespace pursuit
