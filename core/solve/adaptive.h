#pragma once

#include "core/solve/runge_kutta.h"

namespace pursuit {

struct Tolerance {
    double relative = 1e-9;
    double absolute = 1e-9;
};

struct Attempt {
    double t = 0;
    double h = 0;
    double error = 0; ///< In units of the tolerance.
};

struct StepPlan {
    double h = 0;     ///< To be tried next.
    double limit = 0; ///< The time that the step may not pass.
};

/// A try at a step, worked out elsewhere.
struct WorkedTry {
    StepPlan plan;
    std::span<const Attempt> rejected; ///< The tries before it.
    State next;
    State endSlope; ///< Empty unless the next step reuses it.
    double error = 0;
    std::int64_t evaluations = 0; ///< Of each try.
};

/// Step-size control around an adaptive scheme. It knows nothing of events.
class AdaptiveStepper {
public:
    AdaptiveStepper(std::shared_ptr<const Scheme> scheme, std::size_t stateSize, Tolerance tolerance);

    /// Must be called whenever the next step does not start where the last one ended, in the same phase.
    void restart() { mSlopeKnown = false; }

    /// The step that it would like to try, at most `longest`.
    double proposal(const sdk::Phase& phase, double t, sdk::Values y, double longest);

    /// Tries `h`, then shorter steps until one is accepted, and returns its length. Throws Failure or Diverged if
    /// none is.
    double step(const sdk::Phase& phase, double t, sdk::Values y, double h, sdk::Output next,
                const WorkedTry* worked = nullptr);

    /// The next try after one that was rejected. Nothing if it would be too short.
    std::optional<double> retry(const Attempt& rejected) const;

    /// The state part of the way through the last step, by taking a shorter one from its start. This serves every
    /// scheme as dense output of its full order. It is not counted in the evaluations.
    void retake(const sdk::Phase& phase, double t, sdk::Values y, double h, sdk::Output result);

    /// Carries `y` from `from` to `to`. False if that takes too many steps.
    bool flow(const sdk::Phase& phase, double from, double to, State& y);

    const Tolerance& tolerance() const { return mTolerance; }
    std::int64_t evaluations() const { return mEvaluations; }
    /// The rates where the next step starts. Empty if they are yet to be evaluated.
    sdk::Values knownSlope() const { return mSlopeKnown ? mSlope : sdk::Values(); }
    const State& startSlope() const { return mStartSlope; }
    /// The last step's tries; all but the final one were rejected.
    const std::vector<Attempt>& attempts() const { return mAttempts; }

private:
    void knowSlope(const sdk::Phase& phase, double t, sdk::Values y);
    double factorAfter(double error) const;
    sdk::StepResult take(const WorkedTry& worked, sdk::Output next);
    sdk::StepResult attempt(const sdk::Phase& phase, double t, sdk::Values y, double h, sdk::Output next);

    OneStep mStep;
    Tolerance mTolerance;
    double mProposal = 0;
    bool mSlopeKnown = false;
    State mSlope;
    State mStartSlope;
    State mScale;
    State mNext;
    std::int64_t mEvaluations = 0;
    std::vector<Attempt> mAttempts;
};

} // namespace pursuit
