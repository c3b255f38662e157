// The studies of convergence and of work, which both measure the error at one time for a ladder of steps.

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/csv.h"
#include "core/plots/error_figure.h"
#include "core/plots/extrapolation_table.h"
#include "core/plots/json.h"
#include "core/plots/studies.h"
#include "core/solve/time_text.h"
#include "core/study/convergence.h"
#include "core/study/summary.h"
#include "core/study/work_study.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr qsizetype mostLadderSteps = 60;
constexpr double bandMargin = 1.08;     ///< How far beyond its outermost points the fit's band reaches, as a ratio.
constexpr double roundingShare = 1e-13; ///< Errors below this share of the solution's size are only rounding.

Axis errorAxis(double at, const sdk::Layout& layout)
{
    const QString unit = commonUnit(layout);
    Text title = quantity(Tr::tr("Error at"), "t", {});
    title.push_back({" = " + withUnit(readableNumber(layout.clock.timeAt(at), 4), layout.timeUnit)});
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

/// Shades the errors that are too small for the reference to measure, if any point is among them.
template <typename Runs>
void shadeUnclearPoints(const Runs& runs, double Measurement::* x, Figure& figure)
{
    Range across;
    double top = 0;
    for (const auto& run : runs) {
        for (const Measurement& point : run.points) {
            across.include(point.*x);
            top = std::fmax(top, point.below);
        }
    }
    if (top > 0)
        shadeUnclear({{across.low, top, 0}, {across.high, top, 0}}, across.low, across.high, figure);
}

void finishErrorAxis(Figure& figure, double scale)
{
    const Range errors = boxOf(figure.content.curves)[1];
    limitDecades(figure.axes[1], errors, scale > 0 ? scale : 1);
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
    shadeUnclearPoints(study.runs, &Measurement::step, figure);
    finishErrorAxis(figure, study.runs.front().scale);
    return figure;
}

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

/// Log-log error against step with slope guides, and the order from each pair of neighbouring points.
ViewContent convergenceContent(const Convergence& study)
{
    ViewContent result{{convergenceFigure(study)},
                       {{Tr::tr("Run"), Tr::tr("Textbook order"), Tr::tr("Fitted")}},
                       gatherFindings(study.runs)};
    const std::vector<Measurement>& ladder = study.runs.front().points;
    for (std::size_t i = 1; i < ladder.size(); ++i)
        result.table.header << exactNumber(ladder[i - 1].steps) + "→" + exactNumber(ladder[i].steps);
    for (const ConvergenceRun& run : study.runs) {
        QStringList cells{run.run.spec.label, QString::number(run.run.spec.method.scheme->order), orderText(run.order)};
        for (std::size_t i = 1; i < ladder.size(); ++i) {
            const QString order = orderText(measuredOrders(run.points)[i - 1]);
            cells << (i > run.firstFitted && i < run.firstFitted + run.fittedCount ? order : '(' + order + ')');
        }
        result.table.rows.push_back({cells, run.run.spec.lineStyle});
    }
    return result;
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

QJsonArray pointsJson(const std::vector<Measurement>& points)
{
    return jsonArray(points, [](const Measurement& point) {
        return QJsonObject{{"steps", point.steps},
                           {"step", jsonNumber(point.step)},
                           {"tolerance", jsonNumber(point.tolerance)},
                           {"error", jsonNumber(point.error)},
                           {"below", jsonNumber(point.below)},
                           {"evaluations", point.evaluations}};
    });
}

QJsonObject convergenceJson(const Convergence& study)
{
    const auto ofRun = [](const ConvergenceRun& result) {
        QJsonArray diagnoses;
        for (const Finding& finding : result.findings) {
            if (!finding.code.isEmpty())
                diagnoses << finding.code;
        }
        return runJson(result.run.spec, {{"points", pointsJson(result.points)},
                                         {"order", jsonNumber(result.order)},
                                         {"expected_order", result.run.spec.method.scheme->order},
                                         {"pairwise_orders", jsonNumbers(measuredOrders(result.points))},
                                         {"fitted_steps", jsonNumbers(stepsOf(result.fitted()))},
                                         {"richardson", richardsonJson(result)},
                                         {"diagnoses", diagnoses},
                                         {"findings", findingsJson(result.findings)}});
    };
    return runsJson(study.runs.front().run.spec, jsonArray(study.runs, ofRun),
                    {{"at", clockOf(study).timeAt(study.at)}});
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

template <typename Runs>
QByteArray measurementsCsv(const Runs& runs)
{
    QByteArray text = csvHeader({"steps", "step", "tolerance", "evaluations", "error"});
    for (const auto& result : runs) {
        for (const Measurement& point : result.points)
            text += csvRow(result.run.spec, {point.steps, point.step, point.tolerance, point.evaluations,
                                             csvError(point.error, point.below)});
    }
    return text;
}

Table errorsTable(const Convergence& study)
{
    Table table{{Tr::tr("Steps"), "h"}};
    for (const ConvergenceRun& run : study.runs)
        table.header << run.run.spec.shortLabel;
    for (const Measurement& rung : study.runs.front().points) {
        QStringList cells{exactNumber(rung.steps), readableNumber(rung.step, 4)};
        for (const ConvergenceRun& run : study.runs)
            cells << errorText(run.points[table.rows.size()].error, run.points[table.rows.size()].below, {}, 3);
        table.rows.push_back({cells});
    }
    return table;
}

QString errorsHeading(double at, const sdk::Layout& layout)
{
    return Tr::tr("Error at %1:").arg(timeText(at, layout));
}

/// Different whole numbers in rising order: none, or from 2 to `most`.
QVariant readStepCounts(const QString& key, const QVariant& value, qsizetype most, const QString& complaint)
{
    const Parameter list{.key = key, .type = Parameter::Type::List, .min = 1, .optional = true};
    const Parameter count{.key = key, .type = Parameter::Type::Integer, .min = 1};
    const QString text = value.toString().trimmed();
    std::vector<double> counts;
    for (const QVariant& item :
         checkedValue(list, isText(value) && !text.startsWith('[') ? QVariant('[' + text + ']') : value).toList())
        counts.push_back(checkedValue(count, item).toDouble());
    std::ranges::sort(counts);
    counts.erase(std::ranges::unique(counts).begin(), counts.end());
    if (counts.size() == 1 || std::ssize(counts) > most)
        throw InputError(complaint, key);
    return listOf(counts);
}

std::vector<StudySetting> ladderSettings(const ScenarioInfo& /*scenario*/)
{
    const auto readLadder = [](const Parameter& parameter, const QVariant& given) {
        return readStepCounts(
            parameter.key, given, mostLadderSteps,
            Tr::tr("steps: give from 2 to %1 different numbers of steps, as in 10,20,40.").arg(mostLadderSteps));
    };
    return {{.parameter = {.key = "steps",
                           .type = Parameter::Type::List,
                           .title = Tr::tr("Numbers of steps"),
                           .help = Tr::tr("Convergence and work: the numbers of equal steps to try."),
                           .placeholder = Tr::tr("automatic"),
                           .resets = {"fit"},
                           .argument = "N,N,...",
                           .parse = readLadder},
             .label = Tr::tr("Steps")},
            {.parameter = {.key = "at",
                           .title = Tr::tr("Time of measuring"),
                           .help = Tr::tr("Convergence and work: when to measure; by default before the first event."),
                           .min = -1e12,
                           .max = 1e12,
                           .optional = true,
                           .argument = "T"},
             .label = Tr::tr("measured at t =")}};
}

std::vector<StudySetting> convergenceSettings(const ScenarioInfo& scenario)
{
    const auto readWindow = [](const Parameter& parameter, const QVariant& given) {
        return readStepCounts(parameter.key, given, 2, Tr::tr("fit: give the least and the most steps, as in 20,160."));
    };
    std::vector<StudySetting> settings = ladderSettings(scenario);
    settings.push_back({.parameter = {.key = "table",
                                      .type = Parameter::Type::Choice,
                                      .title = Tr::tr("Table to show"),
                                      .help = Tr::tr("Convergence: the table to show, orders or richardson."),
                                      .defaultValue = "orders",
                                      .choices = {{"orders", Tr::tr("Orders")}, {"richardson", Tr::tr("Richardson")}},
                                      .argument = "NAME"},
                        .control = StudySetting::Control::Choice});
    settings.push_back({.parameter = {.key = "fit",
                                      .type = Parameter::Type::List,
                                      .title = Tr::tr("Reset the fit"),
                                      .help = Tr::tr("Convergence: the least and the most steps to fit the order to."),
                                      .argument = "N,N",
                                      .parse = readWindow},
                        .control = StudySetting::Control::Dragged,
                        .label = Tr::tr("Drag the band's edges to fit other points.")});
    return settings;
}

/// A band over the steps in `window`, whose edges snap to the ladder's.
void addFitHandles(const std::vector<double>& ladder, std::vector<double> window, double at, StudyResult& result)
{
    if (window.empty())
        window = {ladder.front(), ladder.back()};
    const Range band{at / window[1] / bandMargin, at / window[0] * bandMargin};
    result.band = {.rules = {{band}}};
    for (const std::size_t end : {0, 1}) {
        const auto move = [=](Experiment& experiment, const Point& place) {
            std::vector<double> moved = window;
            moved[end] =
                std::ranges::min(ladder, {}, [&](double steps) { return std::abs(std::log(steps * place[0] / at)); });
            if (moved[0] < moved[1])
                experiment.study["fit"] = listOf(moved);
        };
        result.handles.push_back(
            {end == 0 ? band.high : band.low,
             "fit",
             {Tr::tr("Drag to choose the points of the fit"), Tr::tr("Move the fit's window"), move}});
    }
}

StudyResult runConvergence(const StudyRequest& request)
{
    const auto study =
        std::make_shared<const Convergence>(studyConvergence(request.registry, request.experiment, request.progress));
    StudyResult result{
        .content =
            [study, isRichardson = request.experiment.study["table"] == "richardson"] {
                ViewContent content = convergenceContent(*study);
                if (isRichardson)
                    content.table = extrapolationTable(*study);
                return content;
            },
        .json = [study] { return convergenceJson(*study); },
        .csv = [study] { return measurementsCsv(study->runs); },
        .listing =
            [study] { return Listing{{errorsHeading(study->at, study->layout), errorsTable(*study), QString()}}; },
        .chosen = {{"at", {readableNumber(clockOf(*study).timeAt(study->at))}}}};
    const std::vector<double> ladder = stepsOf(study->runs.front().points);
    for (const double steps : ladder)
        result.chosen["steps"] << exactNumber(steps);
    addFitHandles(ladder, numbersIn(request.experiment.study["fit"]), study->at, result);
    const auto isAllRounding = [](const ConvergenceRun& run) {
        return std::ranges::all_of(run.points,
                                   [&](const Measurement& point) { return point.error < roundingShare * run.scale; });
    };
    if (std::ranges::all_of(study->runs, isAllRounding))
        result.nothingToShow = Tr::tr(
            "Even with the fewest steps, every error is at the level of rounding. There is no order to measure.");
    return result;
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

Study convergenceStudy()
{
    return {.id = "convergence",
            .problems = Problems::Equations,
            .tab = [] { return Tr::tr("Convergence"); },
            .heading = [] { return Tr::tr("Convergence"); },
            .hint =
                [] {
                    return Tr::tr("A line's slope is its order, and a triangle's is the textbook's. Orders in brackets "
                                  "are outside the fit.");
                },
            .isUsual = [](const Experiment&, const QString&) { return true; },
            .settings = convergenceSettings,
            .run = runConvergence};
}

Study workStudy()
{
    return {.id = "work",
            .problems = Problems::Equations,
            .tab = [] { return Tr::tr("Work"); },
            .heading = [] { return Tr::tr("Error against work"); },
            .hint = [] { return Tr::tr("Lower and further left is better: less error for fewer evaluations."); },
            .settings = ladderSettings,
            .run = runWork};
}

} // namespace pursuit
