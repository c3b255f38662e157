#include "core/study/trials.h"

#include "core/base/tr.h"
#include "core/study/problem_kind.h"

namespace pursuit {
namespace {

double metricValue(const Solution& solution, const Sweep& sweep)
{
    // A sweep over the number of bugs has other variables at each point.
    if (sweep.variable)
        return solution.final.size() == sweep.layout.variables.size() ? solution.final[*sweep.variable] : notANumber;
    const QString& metric = sweep.metric.id;
    const std::array<std::pair<QStringView, double>, 6> common{{{u"t", solution.method.clock.timeAt(solution.t)},
                                                                {u"error.final", solution.finalError},
                                                                {u"error.max", solution.maxError},
                                                                {u"closest_gap", solution.closestGap},
                                                                {u"steps", solution.counts.steps},
                                                                {u"evaluations", solution.counts.evaluations}}};
    for (const auto& [id, value] : common) {
        if (id == metric)
            return value;
    }
    return ownMetric(solution, metric);
}

Errors errorsFor(const QString& metric)
{
    if (metric == u"error.final")
        return Errors::Final;
    if (metric.startsWith(driftPrefix))
        return Errors::Drift;
    return metric == u"error.max" ? Errors::All : Errors::None;
}

/// Turns `spec`, which is `base` or an earlier point, into the run at `point`.
void moveTo(const std::vector<double>& point, const Sweep& sweep, const RunSpec& base, RunSpec& spec)
{
    // The settings are changed in place, unless what one point leaves behind could be checked against the next.
    const Parameter& first = sweep.variations.front().variable.parameter;
    const Parameter& last = sweep.variations.back().variable.parameter;
    if (point.size() > 1 && (first.key == last.key || first.key.startsWith(u"t_") || last.key.startsWith(u"t_")))
        spec = base;
    for (std::size_t i = 0; i < point.size(); ++i) {
        const Variable& variable = sweep.variations[i].variable;
        const QVariant whole =
            variable.component < 0 ? QVariant() : settingValue(spec.settings, variable.parameter.key);
        changeSetting(spec, variable.parameter, variable.valueWith(whole, point[i]));
    }
}

/// A reference is costly. Unless errors are wanted, it is needed only to tell an escape from a miss, in trialOf.
Reference referenceFor(const RunSpec& spec, Errors errors, const Progress& progress)
{
    auto problem = buildProblem(spec, progress, Names::Unread);
    return !needsReference(errors) ? Reference{std::move(problem)}
                                   : makeReference(std::move(problem), spec.method, progress);
}

Trial trialOf(const Solution& solution, const Sweep& sweep, Errors errors, const Progress& progress)
{
    if (solution.outcome == Outcome::Diverged || solution.outcome == Outcome::Failed)
        return {.fault = solution.warnings.front().message};
    bool missed = solution.outcome == Outcome::Unresolved;
    if (solution.outcome == Outcome::Escaped && !needsReference(errors) && solution.problem->start) {
        const Reference reference = uncheckedReference(solution.problem, solution.method, progress);
        missed = reference.endedByEvent && !reference.ending;
    }
    const double value = metricValue(solution, sweep);
    if (!std::isnan(value))
        return {value, missed, {}, errors == Errors::Final ? solution.finalBelow : solution.maxBelow};
    return {value, missed,
            solution.unmeasured.isEmpty() ? Tr::tr("The run has no %1.").arg(sweep.metric.id) : solution.unmeasured};
}

/// A point's index, and its value for each variation.
using IndexedPoint = std::pair<std::size_t, std::vector<double>>;

/// Tries on this thread every point that `nextPoint` gives. It adds nothing to the progress.
void tryEach(const Sweep& sweep, const RunSpec& base, const std::function<std::optional<IndexedPoint>()>& nextPoint,
             const TakeTrial& take, const Progress& progress, LaneChoice choice)
{
    const Errors errors = errorsFor(sweep.metric.id);
    const Progress uncounted = progress.part(0);
    RunSpec spec = base;
    const auto next = [&]() -> std::optional<BatchRun> {
        while (const std::optional<IndexedPoint> indexed = nextPoint()) {
            const auto& [index, point] = *indexed;
            try {
                moveTo(point, sweep, base, spec);
                return BatchRun{index, referenceFor(spec, errors, uncounted), spec.method, errors};
            } catch (const sdk::Error& error) {
                take(index, {.fault = error.message()});
            }
        }
        return std::nullopt;
    };
    const auto done = [&](std::size_t index, const Solution& solution) {
        try {
            take(index, trialOf(solution, sweep, errors, uncounted));
        } catch (const sdk::Error& error) {
            take(index, {.fault = error.message()});
        }
    };
    kindOf(*base.scenario).solveMany(next, done, uncounted, choice);
}

} // namespace

Trial tryPoint(const Sweep& sweep, const RunSpec& base, const std::vector<double>& point, const Progress& progress)
{
    Trial result;
    std::optional<IndexedPoint> untried = IndexedPoint(0, point);
    const auto next = [&] { return std::exchange(untried, std::nullopt); };
    const auto take = [&](std::size_t /*index*/, const Trial& trial) { result = trial; };
    tryEach(sweep, base, next, take, progress, {.lanes = 1});
    return result;
}

std::optional<Solution> solvePoint(const Sweep& sweep, const RunSpec& base, const std::vector<double>& point,
                                   const Progress& progress)
{
    try {
        RunSpec spec = base;
        moveTo(point, sweep, base, spec);
        const Reference bare{buildProblem(spec, progress.part(0))};
        Solver solver(bare, spec.method, Detail::Picture, Errors::None, progress.part(0));
        while (solver.advance()) {
        }
        Solution solution = solver.finish();
        if (solution.outcome == Outcome::Diverged || solution.outcome == Outcome::Failed)
            return std::nullopt;
        return solution;
    } catch (const sdk::Error&) {
        return std::nullopt;
    }
}

void tryPoints(const Sweep& sweep, const RunSpec& base, std::size_t count, const TakeTrial& take,
               const Progress& progress, LaneChoice choice)
{
    const std::size_t threads = std::min(threadCount(), count);
    choice.lanes = std::min(choice.lanes, (count + threads - 1) / threads); // or one thread might take every point
    std::atomic<std::size_t> untried = 0;
    const auto next = [&] {
        const std::size_t index = untried++;
        return index < count ? std::optional(IndexedPoint(index, sweep.pointAt(index))) : std::nullopt;
    };
    const auto takeAndCount = [&](std::size_t index, const Trial& trial) {
        take(index, trial);
        progress.part(1 / static_cast<double>(count)).reach(1);
    };
    parallelFor(threads, [&](std::size_t /*thread*/) { tryEach(sweep, base, next, takeAndCount, progress, choice); });
}

} // namespace pursuit
