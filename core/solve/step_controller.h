#pragma once

#include "core/scheme/integrator.h"
#include "core/solve/error_scale.h"

namespace pursuit {

/// No step is short enough, since the slope is infinite or has no value just ahead.
class Singular : public Failure {
public:
    using Failure::Failure;
};

/// One try at an adaptive step.
struct Attempt {
    double t = 0;
    double h = 0;
    double error = 0; ///< In units of the tolerance.
};

struct RejectedTry {
    Attempt attempt;
    State result; ///< The step's start, if the try had no finite result.
};

/// Chooses the length of adaptive steps, and tries each again until its error is within the tolerance.
class StepController {
public:
    /// `clock` is for its messages.
    explicit StepController(Tolerance tolerance, sdk::Clock clock = {}) : mScale(tolerance), mClock(clock) {}

    Tolerance tolerance() const { return mScale.tolerance(); }
    /// The step that it would like to try next from (t, y), at most `longest`.
    double proposal(const Integrator& integrator, double t, sdk::Values y, sdk::Values slope, double longest);
    /// The next proposal comes from the size of the state, and not from earlier steps.
    void forget() { mProposal = 0; }

    /// Gives `step` the scale of its error. takeStep does so if it has none.
    void setScale(const sdk::Phase& phase, sdk::Step& step);
    /// Tries step.h, and then shorter steps. It leaves the accepted length in `step`, and returns the slope at its end
    /// if the scheme has that. Throws Failure or Diverged if no step is accepted.
    sdk::Values takeStep(Integrator& integrator, CountedSystem& system, sdk::Step& step, sdk::Output next);

    // Of the last step.
    sdk::Values scale() const { return mScale.values(); }
    double error() const { return mError; }
    const std::vector<RejectedTry>& rejected() const { return mRejected; }

private:
    bool mayForce(const sdk::Step& step, sdk::Values next);

    ErrorScale mScale;
    sdk::Clock mClock;
    double mProposal = 0;
    double mError = notANumber;
    double mFirstSize = notANumber; ///< Of the largest variable, at the first step.
    double mLastForcedAt = 0;
    int mForcedInARow = 0;
    std::vector<RejectedTry> mRejected;
};

/// Carries `y` from `from` to `to` by an adaptive scheme, in one phase and with no regard for its events. Where it
/// meets a singularity or needs too many steps, the result ends early. The scheme and the phase must outlive the
/// result.
DenseSolution integrate(const Scheme& scheme, Tolerance tolerance, const sdk::Phase& phase, double from, double to,
                        State y);

} // namespace pursuit
