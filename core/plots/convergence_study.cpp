#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/plots/extrapolation_table.h"
#include "core/plots/json.h"
#include "core/plots/ladder.h"
#include "core/study/convergence.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr double bandMargin = 1.08;     ///< How far beyond its outermost points the fit's band reaches, as a ratio.
constexpr double roundingShare = 1e-13; ///< Errors below this share of the solution's size are only rounding.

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
        if (result.measured.size() < result.points.size()) {
            Curve& all = figure.content.curves.emplace_back(trialCurve(result.points, &Measurement::step, result.run));
            all.style.opacity = 0.35;
        }
        const Curve& fitted =
            figure.content.curves.emplace_back(trialCurve(result.measured, &Measurement::step, result.run));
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
    if (std::ranges::any_of(figure.content.curves, [](const Curve& curve) { return curve.style.opacity < 1; }))
        figure.legend.push_back({Tr::tr("Paler: not in the fit"), {.ink = Ink::Muted, .opacity = 0.35}});
    shadeUnclearPoints(study.runs, &Measurement::step, figure);
    finishErrorAxis(figure, study.runs.front().scale);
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
        const std::vector<double> orders = measuredOrders(run.points);
        const auto isFitted = [&](std::size_t i) {
            return std::ranges::count(run.measured, ladder[i].steps, &Measurement::steps) > 0;
        };
        for (std::size_t i = 1; i < ladder.size(); ++i) {
            const QString order = orderText(orders[i - 1]);
            if (run.points[i - 1].diverged || run.points[i].diverged)
                cells << Tr::tr("Blown up");
            else
                cells << (std::isnan(orders[i - 1]) || (isFitted(i - 1) && isFitted(i)) ? order : '(' + order + ')');
        }
        result.table.rows.push_back({cells, run.run.spec.lineStyle});
    }
    return result;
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
                                         {"fitted_steps", jsonNumbers(stepsOf(result.measured))},
                                         {"richardson", richardsonJson(result)},
                                         {"diagnoses", diagnoses},
                                         {"findings", findingsJson(result.findings)}});
    };
    return runsJson(study.runs.front().run.spec, jsonArray(study.runs, ofRun),
                    {{"at", clockOf(study).timeAt(study.at)}});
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

} // namespace pursuit
