#include "core/solve/solution.h"

#include <QStringList>

namespace pursuit {

double ownMetric(const Solution& solution, const QString& id)
{
    const sdk::Problem& problem = *solution.problem;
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
