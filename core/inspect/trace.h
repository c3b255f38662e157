#pragma once

#include "core/solve/solution.h"

namespace pursuit {

struct ClosingSegment {
    Path path;
    std::vector<sdk::Event> events;

    bool endsInCapture() const { return !events.empty() && isGap(events.front().guard); }
};

/// All that happened in one step, from a replay that gives the plain run's bits.
struct StepTrace : Working {
    std::int64_t number = 1;
    std::vector<ClosingSegment> closings; ///< Those that came between the step before and this one.
    StepKind kind = StepKind::Own;        ///< Closing if the run ended in one, so that there is no step of this number.
    std::shared_ptr<const Scheme> takenBy;
    std::shared_ptr<const sdk::Phase> phase;
    sdk::Clock clock;
    double t0 = 0;
    double t1 = 0;
    double h = 0;
    State before;
    State after;
    bool cutShort = false; ///< An event came before t0 + h.

    std::vector<RejectedTry> rejected;
    double estimate = notANumber; ///< An adaptive step's error, in units of the tolerance.

    Path truePath; ///< The true solution through `before`. It ends early if it meets a singularity.
    State truth;   ///< Its state at t1; empty if it does not get there.
    double localError = notANumber;
    double globalError = notANumber;
    double globalBelow = notANumber; ///< See boundIfUnclear.

    double timeOfHistory(int lag) const { return historyTimes.empty() ? t0 - lag * h : historyTimes[lag]; }
};

/// A slope by the user's t, and not by the time elapsed.
State directed(const sdk::Clock& clock, State slope);

/// How many steps can be traced: the scheme's, and one more for a final closing segment.
std::int64_t traceableSteps(const Solution& solution);

/// The step that is under way at time `t`.
std::int64_t stepAt(const Solution& solution, double t);

/// The first step is 1. Throws InputError if the run has no such step.
StepTrace traceStep(const Solution& solution, const Reference& reference, std::int64_t number,
                    const Progress& progress = {});

} // namespace pursuit
