#pragma once

#include "core/solve/adaptive_run.h"
#include "core/solve/fixed_run.h"
#include "core/solve/look_ahead.h"

namespace pursuit {

struct Counts {
    std::int64_t steps = 0; ///< With the starter's, without the closing segment's.
    std::int64_t starterSteps = 0;
    std::int64_t rescuedSteps = 0;
    std::int64_t rejectedSteps = 0;
    std::int64_t evaluations = 0; ///< By the scheme and its starter.
    std::int64_t closingEvaluations = 0;
};

/// An adaptive run needs more steps than it may take.
class OverBudget : public std::exception {};

/// A run in progress. It is a value: a copy carries on to the same bits, which is how steps are replayed.
class Driver {
public:
    Driver(const sdk::Problem& problem, const Method& method);

    /// One step, or one whole closing segment. Throws Failure, Diverged or OverBudget, leaving the last good point.
    StepKind advance(const Progress& progress, const WorkedTry* worked = nullptr);

    /// Null for a fixed-step run.
    const AdaptiveRun* adaptiveRun() const { return std::get_if<AdaptiveRun>(&mRun); }
    /// Of an adaptive run that has taken a step. The next call must be advance(), with that try worked out.
    StepPlan planAdaptiveStep() { return std::get<AdaptiveRun>(mRun).plan(mCourse); }

    /// Null for an adaptive run.
    const FixedRun* fixedRun() const { return std::get_if<FixedRun>(&mRun); }
    /// Of a fixed-step run. The next call must be advance().
    void leap(Leap& leap);

    const Course& course() const { return mCourse; }
    Counts counts() const;
    std::int64_t steps() const { return mCounts.steps; }
    bool lookAheadIsExhausted() const { return mLookAhead.isExhausted(); }

    /// After a StepKind::Closing.
    const Path& closingSegment() const { return mSegment; }
    /// The length of the last step as the scheme took it, before any event cut it short.
    double lastStep() const { return mLastStep; }
    /// The rates at the start of the last step.
    const State& startSlope() const;
    /// The last step's tries; empty for a fixed-step run.
    std::span<const Attempt> attempts() const;
    /// Null unless the scheme is a multistep one.
    const MultistepStepper* multistep() const;

private:
    StepKind advanceFixed(FixedRun& run, const Progress& progress);
    void advanceAdaptive(AdaptiveRun& run, const WorkedTry* worked);

    std::shared_ptr<const Scheme> mScheme; ///< Keeps the coefficients alive.
    Course mCourse;
    std::variant<FixedRun, AdaptiveRun> mRun;
    LookAhead mLookAhead;
    Path mSegment;
    Counts mCounts;
    double mLastStep = 0;
    double mTimeAtLastReview = 0;
};

} // namespace pursuit
