#pragma once

#include "core/solve/driver.h"
#include "core/solve/lane_table.h"

namespace pursuit {

/// What lets a run leave its driver for a while: as long as it keeps within these limits, a step meets no event, starts
/// no look-ahead and does not diverge.
struct Clearance {
    std::int64_t steps = 0;
    double size = 0;          ///< Of the state.
    std::vector<double> gaps; ///< Each guard's must stay above this.
};

/// Nothing unless the scheme is explicit and fixed-step, the phase has lanes, and there is room for some steps before
/// `until`.
std::optional<Clearance> clearanceOf(const Driver& driver, const Method& method, double until);

/// Runs with one scheme and matching equations, which take their uneventful steps side by side, one in each lane. A run
/// goes back to its driver one step before anything can happen, with the bits that the driver would have reached.
class Flock {
public:
    /// For runs like this one, which is not yet aboard. Drivers must stay where they are while they are aboard.
    Flock(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice);
    Q_DISABLE_COPY_MOVE(Flock)
    ~Flock() = default;

    std::size_t size() const { return mDrivers.size(); }
    bool admits(const Driver& driver, const Scheme& scheme) const;
    void board(Driver& driver, const Clearance& clearance);

    /// Steps for some milliseconds at most, and returns the runs that have landed. Each must advance() next.
    std::vector<Driver*> fly();

private:
    /// One point of every run. They form a ring, which keeps a multistep scheme's history and the way back.
    struct Frame {
        Rows t;
        Rows y;
        Rows slope;
        Rows miss;                             ///< See History.
        std::vector<lanes::LaneStage> opening; ///< They give the slope here, and test the limits.
        std::vector<lanes::LaneStage>
            onward; ///< The step's other stages, and for a tableau then the next frame's opening.
        std::vector<std::vector<lanes::LaneStage::Term>> terms;
        std::vector<const Frame*> past; ///< A multistep scheme's, starting with this one.
    };

    void layOut();
    lanes::LaneStage blankStage(const Frame& frame) const;
    void planStages(std::size_t index, const Tableau& tableau);
    void planMultistep(std::size_t index);
    Frame& frameBefore(std::size_t steps) { return mFrames[(mNow + mFrames.size() - steps) % mFrames.size()]; }
    Frame& frameAfter(std::size_t index) { return mFrames[index + 1 == mFrames.size() ? 0 : index + 1]; }

    void land(std::size_t lane);

    void takeSteps(std::int64_t steps);
    template <typename Real>
    void takeStepsAs(std::int64_t steps);

    template <typename Real>
    void countStep();
    template <typename Real>
    void applyFormula(const LinearFormula& formula, const double* nextSlope, double* result);
    template <typename Real>
    void finishMultistep(const Multistep& rule);

    std::shared_ptr<const sdk::Phase> mPhase; ///< Owns the equations.
    const lanes::LaneEquations& mEquations;
    std::shared_ptr<const Scheme> mScheme;
    std::size_t mVariables;
    std::size_t mGuards;
    lanes::LaneGroups mGroups; ///< Those in use.
    bool mReusesSlope = false;
    std::int64_t mEvaluationsPerStep = 1;

    std::vector<Driver*> mDrivers; ///< By lane.
    LaneTable mTable;
    Rows mKept; ///< Those that last from step to step, and so move with a run that changes lane.
    Rows mConstants;
    Rows mOrigin;
    Rows mStep;
    Rows mTakenBefore; ///< With mSteps, the steps that the run has taken.
    Rows mLastStep;    ///< The value of mSteps at which its clearance ends.
    Rows mSquaredSize;
    Rows mLeastGaps;
    Rows mClosestGap;
    Rows mAboard; ///< 1, or 0 for a spare lane.
    Rows mFailed;
    lanes::LaneWatch mWatch;

    std::array<Rows, 2> mPoints;
    std::vector<Rows> mLaterSlopes;
    std::vector<Frame> mFrames;
    std::size_t mNow = 0;
    double mSteps = 0; ///< That the flock has taken.
    Leap mLeap;
};

} // namespace pursuit
