#include "core/solve/solution.h"

#include <QStringList>

namespace pursuit {

QStringList invariantNames(const sdk::Problem& problem)
{
    const auto* invariants = problem.start ? sdk::extensionOf<sdk::Invariants>(*problem.start) : nullptr;
    return invariants != nullptr ? invariants->names() : QStringList();
}

double ownMetric(const Solution& solution, const QString& id)
{
    const sdk::Problem& problem = *solution.problem;
    if (!solution.drifts.empty() && id.startsWith(driftPrefix)) {
        const qsizetype index = invariantNames(problem).indexOf(id.mid(driftPrefix.size()));
        return index < 0 ? notANumber : solution.drifts[index];
    }
    if (problem.metrics.contains(id) || solution.phases.empty())
        return problem.metrics.value(id, notANumber);
    return solution.phases.back().phase->metric(id, solution.t,
                                                std::span(solution.final).first(problem.initial.size()));
}

QString outcomeId(Outcome outcome)
{
    return QStringList{"caught", "escaped", "unresolved",  "finished", "diverged",
                       "failed", "arrived", "unreachable", "exhausted"}
        .at(static_cast<qsizetype>(outcome));
}

} // namespace pursuit
