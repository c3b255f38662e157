#pragma once

#include "core/base/errors.h"
#include "core/solve/driver.h"
#include "core/solve/reference.h"

namespace pursuit {

using sdk::Outcome;

/// As in JSON: "caught".
QString outcomeId(Outcome outcome);

/// One finished run. Immutable.
struct Solution {
    std::shared_ptr<const sdk::Problem> problem;
    Method method;
    Outcome outcome = Outcome::Finished;
    double t = 0;
    State final; ///< Every variable of the layout.
    Counts counts;
    std::vector<sdk::Event> events;
    std::vector<PhaseStart> phases;
    std::vector<TimedMilestone> milestones;
    std::optional<sdk::Ending> ending; ///< If the scenario ended it.
    double closingTime = 0;            ///< Spent in closing segments.
    double closestGap = notANumber;
    /// At the last own step before either the run or the reference met its last event. Like maxError, it is not a
    /// number if it was not measured, and `unmeasured` then says why.
    double finalError = notANumber;
    double maxError = notANumber;
    double finalBelow = notANumber; ///< See boundIfUnclear.
    double maxBelow = notANumber;
    QString unmeasured;
    bool hasBlownUp = false; ///< Its numbers are finite, but its final error dwarfs the true solution.
    /// For each of invariantNames, its largest change at the scheme's own steps. Empty if it was not measured.
    std::vector<double> drifts;
    std::vector<Warning> warnings;

    Path path;
    std::vector<Attempt> rejections; ///< The first few thousand.
    std::vector<Driver> checkpoints; ///< From which any step can be replayed. The first is the start.
};

QStringList invariantNames(const sdk::Problem& problem);

inline constexpr QStringView driftPrefix = u"drift.";

/// A metric that the scenario declares, or the drift of an invariant, at the end of the run. Not a number if it has no
/// value.
double ownMetric(const Solution& solution, const QString& id);

/// How much of a run to keep.
enum class Detail {
    Numbers,   ///< No path, as for a sweep.
    Picture,   ///< Enough to draw, and to replay.
    EveryStep, ///< Up to some millions of numbers, as for a table.
};

} // namespace pursuit
