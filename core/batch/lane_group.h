#pragma once

#include "core/batch/lane_table.h"

namespace pursuit {

/// Whether the method takes equal steps by an explicit Runge-Kutta scheme that carries nothing from step to step.
bool runsInLanes(const Method& method);

/// As long as a run keeps within these, its steps meet no event, start no look-ahead and do not diverge.
struct RunBounds {
    std::int64_t steps = 0;
    double size = 0;          ///< Of the state.
    std::vector<double> gaps; ///< Each guard's must stay above this.
};

/// Nothing unless the run's phase has lane equations, and there is room for some steps before `until`.
std::optional<RunBounds> boundsOf(const Driver& driver, double until);

/// Runs with one scheme and matching equations, which take their uneventful steps side by side, one in each lane. A run
/// goes back to its driver one step before it leaves its bounds, so all that is eventful is written once, there.
class LaneGroup {
public:
    /// For runs like this one, which has yet to be added.
    LaneGroup(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice);

    std::size_t size() const { return mDrivers.size(); }
    bool hasRoomFor(const Driver& driver, const Scheme& scheme) const
    {
        return mTable.hasRoomFor(driver, scheme, size());
    }
    /// The driver must stay where it is, untouched, until it has left.
    void add(Driver& driver, const RunBounds& bounds);

    /// Steps for some milliseconds at most, and returns the runs that have left. Each must advance() next.
    std::vector<Driver*> takeSteps();

private:
    using Rows = LaneTable::Rows;

    /// One point of every run. Three form a ring: the point before, which a run goes back to, the present, and the
    /// next.
    struct Point {
        Rows t;
        Rows y;
        StagePlan plan;
        std::vector<lanes::Stage> stages; ///< This step's but the first, then the next's first, which tests the bounds.
    };

    void layOut(std::size_t variables, std::size_t guards);
    void planStages();
    std::size_t after(std::size_t point) const { return point + 1 == mPoints.size() ? 0 : point + 1; }

    template <typename Real>
    PURSUITLAB_IN_LANES void takeStepsAs(std::int64_t steps);
    void handBack(std::size_t lane);

    LaneTable mTable;
    std::vector<Driver*> mDrivers; ///< By lane.
    Rows mLasting;                 ///< Those that last from step to step, and so move with a run that changes lane.
    Rows mConstants;
    Rows mOrigin;
    Rows mStep;
    Rows mTakenBefore; ///< With mSteps, the steps that the run has taken since its origin.
    Rows mLastStep;    ///< The value of mSteps at which its bounds end.
    Rows mSquaredSize;
    Rows mLeastGaps;
    Rows mClosestGap;
    Rows mInUse;
    Rows mOutside;
    Rows mSlopes;
    Rows mStagePoints;
    lanes::Bounds mBounds;

    std::array<Point, 3> mPoints;
    std::size_t mNow = 0;
    double mSteps = 0; ///< That the group has taken.
    State mLeaving;
};

} // namespace pursuit
