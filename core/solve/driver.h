#pragma once

#include "core/base/work.h"
#include "core/solve/event_location.h"
#include "core/solve/look_ahead.h"
#include "core/solve/path.h"
#include "core/solve/step_controller.h"

namespace pursuit {

struct Counts {
    std::int64_t steps = 0; ///< With the starter's, without the closing segment's.
    std::int64_t starterSteps = 0;
    std::int64_t rescuedSteps = 0;
    std::int64_t rejectedSteps = 0;
    std::int64_t evaluations = 0; ///< By the scheme's and its starter's steps. Those for dense output do not count.
    std::int64_t closingEvaluations = 0;
    MatrixCounts matrices;
};

/// An adaptive run needs more steps than it may take.
class OverBudget : public std::exception {};

/// The most steps that one adaptive run, or all of a run's look-aheads, may take.
std::int64_t stepBudget(std::size_t stateSize);

/// An absolute tolerance means little unless it is scaled to a small scene, and follows variables that are not
/// positions.
Tolerance scaledTolerance(double tolerance, const RunState& state);

/// Throws InputError if the method's scheme does not suit the problem. It is quick, so it can come before any work.
void checkSuits(const sdk::Problem& problem, const Method& method);

/// Equal steps, counted from where they last started afresh so that rounding does not gather in the time.
struct StepGrid {
    double origin = 0;
    double step = 0;
    std::int64_t taken = 0;

    double timeAfter(std::int64_t steps) const { return origin + static_cast<double>(steps) * step; }
};

/// A run in progress: it chooses each step, has the integrator take it, and finds and fires its events. It is a value,
/// and a copy carries on to the same bits, which is how steps are replayed. The method's schemes must outlive it.
class Driver {
public:
    /// Throws InputError if the scheme does not suit the problem.
    Driver(const sdk::Problem& problem, const Method& method);
    /// An adaptive run by `scheme` from `state`. See scaledTolerance.
    Driver(RunState state, const Scheme& scheme, Tolerance tolerance);

    /// One step, or one whole closing segment. Throws Failure, Diverged or OverBudget, leaving the last good point.
    StepKind advance(const Progress& progress);
    /// One adaptive step, with no budget, that ends at `until` at the latest.
    void takeAdaptiveStep(double until = sdk::never);

    const RunState& state() const { return mState; }
    const Counts& counts() const { return mCounts; }
    std::int64_t steps() const { return mCounts.steps; }
    bool lookAheadIsExhausted() const { return mLookAheadBudget <= 0; }
    /// About how many doubles a copy holds.
    std::size_t memory() const;

    /// After a StepKind::Closing.
    const Path& closingSegment() const { return mSegment; }
    /// The length of the last step as the scheme took it, before any event cut it short.
    double lastStep() const { return mLastStep; }
    /// It has the tries of the last step, if that was adaptive.
    const StepController& controller() const { return mController; }
    // These two are of the last step, which must have been the scheme's own or its starter's.
    DenseOutput denseOutput() const;
    Working working() const;

    /// The first try of the adaptive step that advance() will take next, so that a batch can work it out beforehand.
    /// Its length is 0 if that call will throw.
    sdk::Step planAdaptiveStep();
    Integrator& integrator() { return *mIntegrator; }

    /// Null unless the steps are equal, and the scheme has taken one since it was last restarted.
    const StepGrid* grid() const;
    /// Moves to `y` after so many more whole steps, which were taken elsewhere and met no event. The scheme must keep
    /// no history. Nothing is known of the last step until advance() has been called again.
    void skip(std::int64_t steps, std::int64_t evaluations, State& y, double closestGap);

private:
    Driver(RunState state, const Scheme& scheme, Tolerance tolerance, double step, const Scheme* starter);

    CountedSystem countedSystem() { return {mState.phase(), mCounts.evaluations, &mCounts.matrices, mPrecision}; }
    void restartIfNeeded();
    /// The next step, with its slope but not yet its length.
    sdk::Step openStep();
    /// Moves the state to mNext at `end`.
    void closeStep(const sdk::Step& step, sdk::Values endSlope, double end, sdk::Values endGaps = {});
    sdk::Step closedStep() const;

    void checkBudget();
    void checkSticking();
    void plan(double until);
    StepKind takeEqualStep(const Progress& progress);
    bool lookAhead(const Progress& progress);
    bool isCreepingUpOnEdge() const;
    bool closeAtEdge(const Progress& progress);
    bool close(const std::function<bool(const RunState&)>& hasFound, const std::function<bool(const RunState&)>& goesOn,
               const Progress& progress);
    void rescue(double end, const Progress& progress);

    RunState mState;
    const Scheme* mScheme;
    const Scheme* mAccurate = nullptr;
    int mPrecision = fullPrecision;
    OwnedIntegrator mIntegrator;
    std::size_t mPhaseCount = 0; ///< When the integrator was last restarted; 0 if it must be.
    Counts mCounts;
    std::int64_t mStepBudget;

    StepGrid mGrid; ///< Its step is 0 in an adaptive run.
    LookAhead mLookAhead;
    std::int64_t mLookAheadBudget;
    Path mSegment;

    StepController mController;
    EventLocator mLocator;
    double mTimeAtLastReview = 0;
    double mTimeAtStickingReview = 0;
    int mStepsSinceReview = 0;
    double mPlannedStep = 0; ///< 0 until the next adaptive step has been planned.
    double mPlannedLimit = 0;

    bool mSlopeIsKnown = false;
    State mSlope;
    State mNext;
    // The last step.
    bool mHasLastStep = false; ///< Since the restart.
    const sdk::Phase* mLastPhase = nullptr;
    double mLastStart = 0;
    double mLastStep = 0;
    State mLastY;
    State mLastSlope;
    State mResult; ///< Before any event cut it short.
};

} // namespace pursuit
