#include "core/plots/accuracy_exhibits.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/error_figure.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;

Axis errorAxis(double at, const sdk::Layout& layout)
{
    const QString unit = commonUnit(layout);
    Text title = quantity(Tr::tr("Error at"), "t", {});
    title.push_back({" = " + withUnit(readableNumber(at, 4), layout.timeUnit)});
    if (!unit.isEmpty())
        title.push_back({" (" + unit + ')'});
    return {title, true};
}

Axis stepAxis(const std::vector<Measurement>& ladder, const sdk::Layout& layout)
{
    Axis axis{
        quantity(Tr::tr("Step"), "h", layout.timeUnit), true, {ladder.back().step / 1.15, ladder.front().step * 1.15}};
    // A ladder that nearly spans two decades gets the whole of them, and so plain powers of ten for labels.
    const Range decades{std::floor(std::log10(axis.range.low)), std::ceil(std::log10(axis.range.high))};
    if (decades.length() == 2 && axis.range.high > 20 * axis.range.low) {
        axis.range = {std::pow(10.0, decades.low), std::pow(10.0, decades.high)};
        axis.tight = true;
    }
    return axis;
}

Curve trialCurve(Measurements points, double Measurement::* x, const StudyRun& run)
{
    Curve curve{.style = runStyle(run.spec.lineStyle), .name = run.spec.shortLabel};
    for (const Measurement& point : points)
        curve.points.push_back(point.error > 0 ? Point{point.*x, point.error, 0} : gap);
    return curve;
}

void finishErrorAxis(Figure& figure, double scale)
{
    Range errors;
    for (const Curve& curve : figure.content.curves) {
        for (const Point& point : curve.points)
            errors.include(std::isnan(point[0]) ? notANumber : point[1]);
    }
    limitDecades(figure.axes[1], errors, std::max(scale, 1e-6));
    if (errors.isEmpty())
        figure.note = Tr::tr("No run has an error above zero that can be measured at this time.");
}

QString orderText(double order)
{
    return std::isnan(order) ? "–"
                             : QString::number(std::abs(order) < 0.005 ? 0 : order, 'f', 2).replace('-', QChar(u'−'));
}

Figure convergenceFigure(const Convergence& study)
{
    Figure figure{Tr::tr("Convergence")};
    figure.axes[0] = stepAxis(study.runs.front().points, study.layout);
    figure.axes[1] = errorAxis(study.at, study.layout);
    for (const ConvergenceRun& result : study.runs) {
        if (result.fittedCount < result.points.size()) {
            Curve& all = figure.content.curves.emplace_back(trialCurve(result.points, &Measurement::step, result.run));
            all.style.opacity = 0.35;
        }
        const Curve& fitted =
            figure.content.curves.emplace_back(trialCurve(result.fitted(), &Measurement::step, result.run));
        figure.legend.push_back({result.run.spec.shortLabel, fitted.style});

        // One guide for each order, under the lowest curve that has it.
        const double order = result.run.spec.method.scheme->order;
        const auto twin = std::ranges::find(figure.guides, order, &SlopeGuide::slope);
        if (fitted.points.size() < 2 || order < 1)
            continue;
        const std::vector<Point> beside(fitted.points.rbegin(), fitted.points.rend() - 1);
        if (twin == figure.guides.end())
            figure.guides.push_back({order, beside});
        else if (beside.front()[1] < twin->beside.front()[1])
            twin->beside = beside;
    }
    finishErrorAxis(figure, study.runs.front().scale);
    return figure;
}

Figure stepSizeFigure(const Comparison& comparison)
{
    const sdk::Layout& layout = comparison.runs.front().layout();
    Figure figure{Tr::tr("Step size")};
    figure.axes[0] = timeAxis(layout);
    figure.axes[1] = {quantity(Tr::tr("Step"), "h", layout.timeUnit), true};
    bool anyRejected = false;
    for (const RunResult* run : comparison.shown()) {
        Curve curve{.style = runStyle(run->spec.lineStyle), .name = run->spec.shortLabel};
        for (const Sample& sample : run->solution.path.samples()) {
            if (sample.kind == StepKind::Own || sample.kind == StepKind::Starter)
                curve.points.push_back({std::max(sample.t - sample.h, 0.0), sample.h, 0});
        }
        if (!run->spec.method.adaptive)
            curve.style.shape = Shape::None;
        figure.legend.push_back({run->spec.shortLabel, curve.style});
        figure.content.curves.push_back(std::move(curve));
        for (const Attempt& attempt : run->solution.rejections)
            figure.content.marks.push_back(
                {{attempt.t, attempt.h, 0}, Shape::Cross, seriesInk(run->spec.lineStyle), 1.1});
        anyRejected = anyRejected || !run->solution.rejections.empty();
    }
    figure.axes[0].range = {0, comparison.endTime() > 0 ? 1.03 * comparison.endTime() : 1};
    // On the way to a capture the steps shrink without end, which would flatten all the rest.
    Range sizes;
    for (const Curve& curve : figure.content.curves) {
        for (const Point& point : curve.points)
            sizes.include(point[1]);
    }
    if (std::ranges::any_of(comparison.shown(),
                            [](const RunResult* run) { return run->solution.outcome == Outcome::Caught; }) &&
        sizes.low < 1e-4 * sizes.high)
        figure.axes[1].range = {1e-4 * sizes.high, 3 * sizes.high};
    if (anyRejected)
        figure.legend.push_back({Tr::tr("Rejected"), {.ink = Ink::Muted, .dash = Dash::None, .shape = Shape::Cross}});
    if (std::ranges::none_of(comparison.shown(), [](const RunResult* run) { return run->spec.method.adaptive; }))
        figure.note = Tr::tr("Every run takes equal steps. Add an adaptive scheme to see one choose its own.");
    return figure;
}

} // namespace

Exhibit exhibit(const Convergence& study)
{
    Exhibit result{{convergenceFigure(study)},
                   {{Tr::tr("Run"), Tr::tr("Textbook order"), Tr::tr("Fitted")}},
                   gatherFindings(study.runs)};
    const std::vector<Measurement>& ladder = study.runs.front().points;
    for (std::size_t i = 1; i < ladder.size(); ++i)
        result.table.header << exactNumber(ladder[i - 1].steps) + "→" + exactNumber(ladder[i].steps);
    for (const ConvergenceRun& run : study.runs) {
        QStringList cells{run.run.spec.label, QString::number(run.run.spec.method.scheme->order), orderText(run.order)};
        for (std::size_t i = 1; i < ladder.size(); ++i) {
            const QString order = orderText(fittedOrder(Measurements(run.points).subspan(i - 1, 2)));
            cells << (i > run.firstFitted && i < run.firstFitted + run.fittedCount ? order : '(' + order + ')');
        }
        result.table.rows.push_back({cells, run.run.spec.lineStyle});
    }
    return result;
}

Exhibit exhibit(const WorkStudy& study)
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
            if (std::isnan(cost))
                cells << Tr::tr("more than %1").arg(exactNumber(run.points.back().evaluations));
            else
                cells << (cost == run.points.front().evaluations ? Tr::tr("at most %1").arg(exactNumber(cost))
                                                                 : Tr::tr("about %1").arg(readableNumber(cost, 2)));
        }
        table.rows.push_back({cells, run.run.spec.lineStyle});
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
    finishErrorAxis(work, study.runs.front().scale);
    return {{work, stepSizeFigure(study.comparison)}, table, findings};
}

} // namespace pursuit
