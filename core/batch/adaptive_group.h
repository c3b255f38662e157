#pragma once

#include "core/batch/lane_table.h"

namespace pursuit {

/// Whether the run is adaptive, by an explicit Runge-Kutta scheme, and its phase has lane equations.
bool triesInLanes(const Driver& driver, const Method& method);

/// Adaptive runs whose first try at each step is worked out side by side. Each driver still plans its own step, judges
/// the try, and takes any further one alone.
class AdaptiveGroup {
public:
    /// For runs like this one, which has yet to be added.
    AdaptiveGroup(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice);

    std::size_t size() const { return mMembers.size(); }
    bool hasRoomFor(const Driver& driver, const Scheme& scheme) const
    {
        return mTable.hasRoomFor(driver, scheme, size());
    }
    /// The solver must stay where it is, untouched, until it has left.
    void add(Solver& solver);

    /// Advances every run by one step, and returns those that have ended or met an event.
    std::vector<Driver*> takeSteps();

private:
    struct Member {
        Solver* solver = nullptr;
        std::size_t phases = 0; ///< That it had when it joined.
    };

    template <typename Real>
    PURSUITLAB_IN_LANES void tryAs(const lanes::Groups& groups) const;

    LaneTable mTable;
    std::vector<Member> mMembers; ///< By lane.
    LaneTable::Rows mConstants;
    LaneTable::Rows mT;
    LaneTable::Rows mStep;
    LaneTable::Rows mWorking; ///< As StageRows::within lays them out.
    LaneTable::Rows mY;       ///< A part of those.
    StagePlan mPlan;
};

} // namespace pursuit
