#include "core/study/work_study.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/json.h"
#include "core/plots/ladder.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;

Figure stepSizeFigure(const Comparison& comparison)
{
    const sdk::Layout& layout = comparison.runs.front().layout();
    Figure figure{Tr::tr("Step size")};
    figure.axes[0] = timeAxis(layout, 1.03 * comparison.endTime());
    figure.axes[1] = {quantity(Tr::tr("Step"), "h", layout.timeUnit), true};
    for (const RunResult* run : comparison.shown()) {
        Curve curve{.style = runStyle(run->spec.lineStyle), .name = run->spec.shortLabel};
        for (const Sample& sample : run->solution.path.samples()) {
            if (sample.kind == StepKind::Own || sample.kind == StepKind::Starter)
                curve.points.push_back({layout.clock.timeAt(std::max(sample.t - sample.h, 0.0)), sample.h, 0});
        }
        if (!run->spec.method.adaptive)
            curve.style.shape = Shape::None;
        figure.legend.push_back({run->spec.shortLabel, curve.style});
        figure.content.curves.push_back(std::move(curve));
        for (const Attempt& attempt : run->solution.rejections)
            figure.content.marks.push_back(
                {{layout.clock.timeAt(attempt.t), attempt.h, 0}, Shape::Cross, seriesInk(run->spec.lineStyle), 1.1});
    }
    // On the way to a capture the steps shrink without end, which would flatten all the rest.
    constexpr double leastShare = 1e-4; // of the longest step
    const Range sizes = boxOf(figure.content.curves)[1];
    const auto isCaught = [](const RunResult* run) { return run->solution.outcome == Outcome::Caught; };
    if (std::ranges::any_of(comparison.shown(), isCaught) && sizes.low < leastShare * sizes.high)
        figure.axes[1].range = {leastShare * sizes.high, 3 * sizes.high};
    if (!figure.content.marks.empty())
        figure.legend.push_back({Tr::tr("Rejected"), {.ink = Ink::Muted, .dash = Dash::None, .shape = Shape::Cross}});
    const auto isCutAtEvents = [](const Curve& curve) {
        const auto grows = [](const Point& before, const Point& after) { return after[1] > 1.5 * before[1]; };
        return std::ranges::adjacent_find(curve.points, grows) != curve.points.end();
    };
    if (std::ranges::none_of(comparison.shown(), [](const RunResult* run) { return run->spec.method.adaptive; }) &&
        std::ranges::none_of(figure.content.curves, isCutAtEvents))
        figure.note = Tr::tr("Every run takes equal steps. Add an adaptive scheme to see one choose its own.");
    return figure;
}

/// Error against evaluations, and step size against time.
ViewContent workContent(const WorkStudy& study)
{
    const sdk::Layout& layout = study.comparison.runs.front().layout();
    Figure work{Tr::tr("Error against work")};
    work.axes[0] = {plain(Tr::tr("Evaluations")), true};
    work.axes[1] = errorAxis(study.at, layout);
    const std::array targets{1e-3, 1e-6, 1e-9};
    Table table{{Tr::tr("Run")}};
    for (const double target : targets)
        table.header
            << Tr::tr("Evaluations for %1").arg(withUnit(scientificNumber(target, 1).mid(2), commonUnit(layout)));
    std::vector<RunFinding> findings;
    for (const WorkRun& run : study.runs) {
        work.content.curves.push_back(trialCurve(run.points, &Measurement::evaluations, run.run));
        work.legend.push_back({run.run.spec.shortLabel, runStyle(run.run.spec.lineStyle)});
        QStringList cells{run.run.spec.label};
        for (const double target : targets) {
            const double cost = evaluationsFor(run, target);
            if (!run.unmeasured.isEmpty() || (std::isnan(cost) && target < 2 * run.uncertainty))
                cells << Tr::tr("cannot be measured");
            else if (std::isnan(cost))
                cells << Tr::tr("more than %1").arg(exactNumber(run.points.back().evaluations));
            else
                cells << (cost == run.points.front().evaluations ? Tr::tr("at most %1").arg(exactNumber(cost))
                                                                 : Tr::tr("about %1").arg(readableNumber(cost, 2)));
        }
        table.rows.push_back({cells, run.run.spec.lineStyle});
        if (!run.unmeasured.isEmpty())
            findings.push_back({run.run.spec.shortLabel, {{}, run.unmeasured}});
        const auto relapses = [&](double target) {
            return std::ranges::adjacent_find(run.points, [&](const Measurement& coarse, const Measurement& fine) {
                       return coarse.error <= target && fine.error > target;
                   }) != run.points.end();
        };
        if (std::ranges::any_of(targets, relapses))
            findings.push_back({run.run.spec.shortLabel,
                                {{},
                                 Tr::tr("Its error rises again with more work. The table counts a target as met only "
                                        "from where the error stays below it.")}});
    }
    shadeUnclearPoints(study.runs, &Measurement::evaluations, work);
    finishErrorAxis(work, study.runs.front().scale);
    return {{work, stepSizeFigure(study.comparison)}, table, findings};
}

QJsonObject workJson(const WorkStudy& study)
{
    const auto ofRun = [&](const WorkRun& result) {
        const Solution& solution = study.comparison.runs[result.run.index].solution;
        QJsonArray accepted;
        for (const Sample& sample : solution.path.samples()) {
            if (sample.kind == StepKind::Own && solution.method.adaptive)
                accepted << QJsonObject{{"t", clockOf(study).timeAt(std::max(sample.t - sample.h, 0.0))},
                                        {"step", sample.h}};
        }
        const QJsonArray rejected = jsonArray(solution.rejections, [&](const Attempt& attempt) {
            return QJsonObject{{"t", clockOf(study).timeAt(attempt.t)}, {"step", attempt.h}};
        });
        return runJson(result.run.spec,
                       {{"points", pointsJson(result.points)}, {"accepted", accepted}, {"rejected", rejected}});
    };
    return runsJson(study.runs.front().run.spec, jsonArray(study.runs, ofRun),
                    {{"at", clockOf(study).timeAt(study.at)}});
}

StudyResult runWork(const StudyRequest& request)
{
    const auto study =
        std::make_shared<const WorkStudy>(studyWork(request.registry, request.experiment, request.progress));
    return {.content = [study] { return workContent(*study); },
            .json = [study] { return workJson(*study); },
            .csv = [study] { return measurementsCsv(study->runs); },
            .listing = [study] { return Listing{{errorsHeading(study->at, study->comparison.runs.front().layout())}}; },
            .chosen = {{"at", {readableNumber(clockOf(*study).timeAt(study->at))}}}};
}

} // namespace

Study workStudy()
{
    return {.id = "work",
            .problems = Problems::Equations,
            .tab = [] { return Tr::tr("Work"); },
            .heading = [] { return Tr::tr("Error against work"); },
            .hint = [] { return Tr::tr("Lower and further left is better: less error for fewer evaluations."); },
            .secondChart = [] { return Tr::tr("Step size"); },
            .settings = ladderSettings,
            .run = runWork};
}

} // namespace pursuit
