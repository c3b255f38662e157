#pragma once

#include "core/scheme/state.h"

#include <pursuitlab/scheme.h>

namespace pursuit {

struct Tolerance {
    double relative = 1e-9;
    double absolute = 1e-9;
    /// If this is above 0, the absolute tolerance follows the solution: up as the whole of it grows, and down for a
    /// variable that is tiny. A variable is not tiny while it is only passing through zero, so its size includes how
    /// far it would move in this time.
    double followingTime = 0;
};

/// The error that each variable may have in one adaptive step.
class ErrorScale {
public:
    explicit ErrorScale(Tolerance tolerance) : mTolerance(tolerance) {}

    Tolerance tolerance() const { return mTolerance; }
    sdk::Values values() const { return mValues; }

    /// For a step that is about to be tried.
    void update(const sdk::Phase& phase, const sdk::Step& step);
    /// From now on, the absolute tolerance stays as it was given.
    void stopFollowing() { mTolerance.followingTime = 0; }

private:
    void followTinyVariables(const sdk::Phase& phase, const sdk::Step& step, double tiny);

    Tolerance mTolerance;
    State mValues;
    std::size_t mStepsFollowed = 0;
};

} // namespace pursuit
