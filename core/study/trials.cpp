#include "core/study/trials.h"
#include "core/study/problem_kind.h"

#include "core/base/tr.h"

namespace pursuit {
namespace {

double metricValue(const Solution& solution, const QString& metric)
{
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
    return metric == u"error.max" ? Errors::All : Errors::None;
}

/// One thread's share of a sweep.
class Worker {
public:
    using Take = std::function<void(std::size_t, const Trial&)>;

    Worker(const Sweep& sweep, const RunSpec& base, const Take& take, const Progress& progress)
        : mSweep(sweep),
          mBase(base),
          mErrors(errorsFor(sweep.metric.id)),
          mSpec(base),
          mTake(take),
          mProgress(progress.part(0))
    {
    }

    /// Nothing if the point has no problem to solve, and so is already taken.
    std::optional<BatchRun> begin(std::size_t index, const std::vector<double>& point)
    {
        try {
            moveTo(point);
            // A reference is costly. Unless errors are wanted, it is needed only to tell an escape from a miss.
            auto problem = buildProblem(mSpec, mProgress, Names::Unread);
            return BatchRun{index,
                            mErrors == Errors::None ? Reference{std::move(problem)}
                                                    : makeReference(std::move(problem), mSpec.method, mProgress),
                            mSpec.method, mErrors};
        } catch (const sdk::Error& error) {
            mTake(index, {.fault = error.message()});
            return std::nullopt;
        }
    }

    void finish(std::size_t index, const Solution& solution)
    {
        try {
            mTake(index, trialOf(solution));
        } catch (const sdk::Error& error) {
            mTake(index, {.fault = error.message()});
        }
    }

private:
    void moveTo(const std::vector<double>& point)
    {
        // The settings are changed in place, unless what one point leaves behind could be checked against the next.
        const Parameter& first = mSweep.variations.front().variable.parameter;
        const Parameter& last = mSweep.variations.back().variable.parameter;
        if (point.size() > 1 && (first.key == last.key || first.key.startsWith(u"t_") || last.key.startsWith(u"t_")))
            mSpec = mBase;
        for (std::size_t i = 0; i < point.size(); ++i) {
            const Variable& variable = mSweep.variations[i].variable;
            const QVariant whole =
                variable.component < 0 ? QVariant() : settingValue(mSpec.settings, variable.parameter.key);
            changeSetting(mSpec, variable.parameter, variable.valueWith(whole, point[i]));
        }
    }

    Trial trialOf(const Solution& solution) const
    {
        if (solution.outcome == Outcome::Diverged || solution.outcome == Outcome::Failed)
            return {.fault = solution.warnings.front().message};
        bool missed = solution.outcome == Outcome::Unresolved;
        if (solution.outcome == Outcome::Escaped && mErrors == Errors::None && solution.problem->start) {
            const Reference reference = uncheckedReference(solution.problem, solution.method, mProgress);
            missed = reference.endedByEvent && !reference.ending;
        }
        const double value = metricValue(solution, mSweep.metric.id);
        if (!std::isnan(value))
            return {value, missed, {}, mErrors == Errors::Final ? solution.finalBelow : solution.maxBelow};
        return {value, missed,
                solution.unmeasured.isEmpty() ? Tr::tr("The run has no %1.").arg(mSweep.metric.id)
                                              : solution.unmeasured};
    }

    const Sweep& mSweep;
    const RunSpec& mBase;
    Errors mErrors;
    RunSpec mSpec;
    const Take& mTake;
    Progress mProgress;
};

} // namespace

Trial tryPoint(const Sweep& sweep, const RunSpec& base, const std::vector<double>& point, const Progress& progress)
{
    Trial result;
    const Worker::Take take = [&](std::size_t /*index*/, const Trial& trial) { result = trial; };
    Worker worker(sweep, base, take, progress);
    std::optional<BatchRun> run = worker.begin(0, point);
    kindOf(*base.scenario)
        .solveMany([&] { return std::exchange(run, std::nullopt); }, std::bind_front(&Worker::finish, &worker),
                   progress, {.lanes = 1});
    return result;
}

void tryPoints(const Sweep& sweep, const RunSpec& base, std::size_t count,
               const std::function<void(std::size_t, const Trial&)>& take, const Progress& progress, LaneChoice choice)
{
    const std::size_t threads = std::min(threadCount(), count);
    choice.lanes = std::min(choice.lanes, (count + threads - 1) / threads); // or one thread might take every point
    const Worker::Take takeAndCount = [&](std::size_t index, const Trial& trial) {
        take(index, trial);
        progress.part(1 / static_cast<double>(count)).reach(1);
    };
    std::atomic<std::size_t> untried = 0;
    parallelFor(threads, [&](std::size_t /*thread*/) {
        Worker worker(sweep, base, takeAndCount, progress);
        const auto next = [&]() -> std::optional<BatchRun> {
            for (std::size_t index = untried++; index < count; index = untried++) {
                if (std::optional<BatchRun> run = worker.begin(index, sweep.pointAt(index)))
                    return run;
            }
            return std::nullopt;
        };
        kindOf(*base.scenario).solveMany(next, std::bind_front(&Worker::finish, &worker), progress, choice);
    });
}

} // namespace pursuit
