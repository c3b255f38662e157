#pragma once

#include "core/solve/run_state.h"

namespace pursuit {

/// A gap above which no look-ahead starts, if a step can close it by `reach` at most.
double lookAheadGap(double radius, double reach);

/// Decides when an equal step could miss a capture, so that the driver should look ahead with the accurate scheme.
/// docs/capture.md gives the rule.
class LookAhead {
public:
    /// The guards that are at risk in a step of `h`, and that no look-ahead has already followed past this time.
    std::vector<std::size_t> guardsAtRisk(const RunState& state, double h);
    /// After each step of a look-ahead, which has reached `ahead`. Drops the guards whose gaps have stopped shrinking.
    void follow(const RunState& ahead, std::vector<std::size_t>& guards);

private:
    std::size_t mPhaseCount = 0;
    std::vector<double> mFollowedUntil; ///< For each guard.
    std::vector<double> mSpeeds;
};

} // namespace pursuit
