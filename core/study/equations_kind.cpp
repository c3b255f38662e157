#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/study/problem_kind.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

class EquationsKind final : public ProblemKind {
public:
    Baseline baseline(std::shared_ptr<const sdk::Problem> problem, const Method& method, Detail detail,
                      const Progress& progress) const override
    {
        Baseline made{makeReference(std::move(problem), method, progress)};
        if (detail != Detail::Numbers)
            made.path = smoothPath(made.reference, progress);
        return made;
    }

    Solution solve(const Reference& reference, const Method& method, Detail detail, Progress progress) const override
    {
        return pursuit::solve(reference, method, detail, progress);
    }

    void solveMany(const NextRun& next, const RunDone& done, const Progress& progress, LaneChoice choice) const override
    {
        solveBatch(next, done, progress, choice);
    }

    Table resultsTable(const Comparison& comparison) const override { return errorsAndCostsTable(comparison); }
    QStringList briefRow(const QStringList& cells) const override
    {
        return {cells[0], cells[1], cells[3], cells.value(5)};
    }

    Table narrowTable(Table table) const override
    {
        table.header.resize(2);
        for (Table::Row& row : table.rows)
            row.cells.resize(2);
        return table;
    }

    QString defaultMetric(const ScenarioInfo& /*scenario*/, const sdk::Problem& problem) const override
    {
        return problem.start->guards().empty() ? "error.max" : "t";
    }

    bool cursorIsTime() const override { return true; }
    double lastCursor(const Solution& solution) const override { return solution.t; }
    /// In real time, within reason.
    double secondsToPlay(double end) const override { return std::clamp(end, 4.0, 20.0); }

    double restingCursor(const RunResult& run, double /*end*/) const override
    {
        constexpr double restingShare = 0.61; // of the chase
        const Path& path = run.solution.path;
        return path.samples()[path.indexAt(restingShare * run.reference().end)].t;
    }

    double cursorAfterStep(const RunResult& run, double now, int direction, double end) const override
    {
        const Solution& solution = run.solution;
        if (solution.path.isThinned() && !solution.method.adaptive && now < solution.t)
            return (std::round(now / solution.method.step) + direction) * solution.method.step;
        const std::vector<Sample>& samples = solution.path.samples();
        const auto isStop = [&](std::size_t i) { // of a closing segment, only the end is one
            return samples[i].kind != StepKind::Closing || i + 1 == samples.size() ||
                   samples[i + 1].kind != StepKind::Closing;
        };
        std::size_t i = solution.path.indexAt(now);
        while (direction < 0 && i > 0 && (samples[i].t >= now || !isStop(i)))
            --i;
        while (direction > 0 && i < samples.size() && (samples[i].t <= now || !isStop(i)))
            ++i;
        return i < samples.size() ? samples[i].t : end;
    }

    QString cursorReading(const RunResult& run, double now, double /*end*/) const override
    {
        const Sample& sample = run.solution.path.samples()[run.solution.path.indexAt(now)];
        std::int64_t steps = sample.step;
        if (run.solution.path.isThinned() && !run.spec.method.adaptive)
            steps = std::min(steps + static_cast<std::int64_t>((now - sample.t) / run.spec.method.step + 1e-6),
                             run.solution.counts.steps);
        const QString time = withUnit(readableNumber(run.layout().clock.timeAt(now), 4), run.layout().timeUnit);
        return sample.kind == StepKind::Closing ? Tr::tr("t = %1   closing").arg(time)
                                                : Tr::tr("t = %1   step %2").arg(time, QString::number(steps));
    }

    QString filmReading(const RunResult& run, double now, double end) const override
    {
        const int decimals = end > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(end))), 0, 15) : 0;
        return "t = " + withUnit(QString::number(run.layout().clock.timeAt(now), 'f', decimals), run.layout().timeUnit);
    }
};

} // namespace

const ProblemKind& equationsKind()
{
    static const EquationsKind kind;
    return kind;
}

} // namespace pursuit
