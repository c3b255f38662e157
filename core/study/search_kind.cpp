#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/study/problem_kind.h"
#include "core/study/summary.h"
#include "core/study/variation.h"

namespace pursuit {
namespace {

/// A search is over once its problem is built. It has no scheme, and nothing to be measured against.
class SearchKind final : public ProblemKind {
public:
    Baseline baseline(std::shared_ptr<const sdk::Problem> problem, const Method& /*method*/, Detail /*detail*/,
                      const Progress& /*progress*/) const override
    {
        return {{.problem = std::move(problem), .exact = true}};
    }

    Solution solve(const Reference& reference, const Method& method, Detail /*detail*/,
                   Progress progress) const override
    {
        progress.reach(1);
        const sdk::Problem& problem = *reference.problem;
        const std::vector<sdk::Waypoint> journey = problem.search->journey();
        Solution solution{reference.problem, method, problem.searchEnding.outcome, journey.back().t,
                          journey.back().variables};
        solution.counts.steps = problem.search->steps();
        solution.ending = problem.searchEnding;
        solution.warnings = problem.searchEnding.warnings;
        std::ranges::copy(problem.warnings, std::back_inserter(solution.warnings));
        solution.path = Path(problem.layout.variables.size(), journey.size());
        for (const sdk::Waypoint& waypoint : journey) {
            const auto step = static_cast<std::int64_t>(solution.path.size());
            solution.path.add({waypoint.t, step == 0 ? StepKind::Start : StepKind::Own, step}, waypoint.variables);
        }
        return solution;
    }

    void solveMany(const NextRun& next, const RunDone& done, const Progress& progress,
                   LaneChoice /*choice*/) const override
    {
        while (const std::optional<BatchRun> run = next())
            done(run->index, solve(run->reference, run->method, Detail::Numbers, progress));
    }

    Table resultsTable(const Comparison& comparison) const override { return routesTable(comparison); }
    QStringList briefRow(const QStringList& cells) const override { return cells.first(1) + cells.mid(2); }

    Table narrowTable(Table table) const override
    {
        for (Table::Row& row : table.rows) {
            for (qsizetype i = 2; i < row.cells.size(); ++i)
                row.cells[1] += '\n' + table.header[i] + ": " + row.cells[i];
            row.cells.resize(2);
        }
        table.header.resize(2);
        return table;
    }

    QString defaultMetric(const ScenarioInfo& scenario, const sdk::Problem& /*problem*/) const override
    {
        return metricsOf(scenario).front().id;
    }

    bool cursorIsTime() const override { return false; }
    double lastCursor(const Solution& solution) const override { return static_cast<double>(solution.counts.steps); }
    double secondsToPlay(double /*end*/) const override { return 4; }
    double restingCursor(const RunResult& /*run*/, double end) const override { return end; }

    double cursorAfterStep(const RunResult& /*run*/, double now, int direction, double /*end*/) const override
    {
        return std::floor(now) + direction;
    }

    QString cursorReading(const RunResult& /*run*/, double now, double end) const override
    {
        return Tr::tr("step %1 of %2").arg(exactNumber(std::floor(now)), exactNumber(end));
    }

    QString filmReading(const RunResult& /*run*/, double now, double end) const override
    {
        return Tr::tr("Step %1 of %2").arg(exactNumber(std::floor(now)), exactNumber(end));
    }
};

} // namespace

const ProblemKind& searchKind()
{
    static const SearchKind kind;
    return kind;
}

} // namespace pursuit
