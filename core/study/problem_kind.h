#pragma once

#include "core/base/table.h"
#include "core/batch/batch.h"
#include "core/study/comparison.h"

namespace pursuit {

/// All that differs between the two kinds of problem: differential equations, and the search for a route. kindOf tells
/// them apart, so that the rest of the program need not. Views and studies say for themselves which they apply to.
class ProblemKind {
public:
    virtual ~ProblemKind() = default;

    // These throw InputError or Cancelled.
    virtual Baseline baseline(std::shared_ptr<const sdk::Problem> problem, const Method& method, Detail detail,
                              const Progress& progress) const = 0;
    virtual Solution solve(const Reference& reference, const Method& method, Detail detail,
                           Progress progress) const = 0;
    /// As solveBatch.
    virtual void solveMany(const NextRun& next, const RunDone& done, const Progress& progress,
                           LaneChoice choice) const = 0;

    /// A row for each shown run, then one for each reference.
    virtual Table resultsTable(const Comparison& comparison) const = 0;
    /// The cells of one of its rows that a hall has room for.
    virtual QStringList briefRow(const QStringList& cells) const = 0;
    /// The results in two columns, for a place that is narrow and tall.
    virtual Table narrowTable(Table table) const = 0;
    /// What a sweep records unless it is told.
    virtual QString defaultMetric(const ScenarioInfo& scenario, const sdk::Problem& problem) const = 0;

    /// Whether the timeline's cursor measures elapsed time. Otherwise it counts steps.
    virtual bool cursorIsTime() const = 0;
    virtual double lastCursor(const Solution& solution) const = 0;
    /// Where the cursor stands until it is moved. `end` is the comparison's.
    virtual double restingCursor(const RunResult& run, double end) const = 0;
    /// One step of the run away from `now`, in `direction`, which is 1 or −1.
    virtual double cursorAfterStep(const RunResult& run, double now, int direction, double end) const = 0;
    virtual double secondsToPlay(double end) const = 0;
    /// The cursor's place in words, for the timeline and for a film.
    virtual QString cursorReading(const RunResult& run, double now, double end) const = 0;
    virtual QString filmReading(const RunResult& run, double now, double end) const = 0;
};

const ProblemKind& equationsKind();
const ProblemKind& searchKind();

inline const ProblemKind& kindOf(const ScenarioInfo& scenario)
{
    return scenario.searches() ? searchKind() : equationsKind();
}

} // namespace pursuit
