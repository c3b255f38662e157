#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/figure/contour.h"
#include "core/inspect/projection.h"
#include "core/plots/csv.h"
#include "core/plots/json.h"
#include "core/plots/studies.h"
#include "core/plots/sweep_figure.h"
#include "core/study/shooting.h"

namespace pursuit {
namespace {

using namespace figure;

QString aimText(const Aim& aim)
{
    return aim.metric + " = " + exactNumber(aim.value);
}

/// The agents in space, or else over time the variable that is aimed at.
Figure trialPathsFigure(const Shooting& study)
{
    constexpr std::size_t mostAgents = 8;
    const Sweep& scan = study.scans.front();
    const PathView view = scan.layout.agents.empty() ? PathView::Time : PathView::Trajectory;
    const StudyRun& run = study.runs.front().run;
    Figure figure = emptyFigure(scan.layout, view);
    figure.title = study.runs.size() > 1 ? Tr::tr("Trial paths of %1").arg(run.spec.shortLabel) : Tr::tr("Trial paths");
    const std::size_t variable = scan.variable.value_or(0);
    if (view == PathView::Time)
        figure.axes[1].title = quantity({}, scan.layout.variables[variable].name, scan.layout.variables[variable].unit);
    const Style hitStyle{.ink = seriesInk(run.spec.lineStyle), .width = 1.4};
    for (const auto& [point, solution, nearness] : study.paths) {
        std::vector<Body> bodies =
            bodiesOf(*solution.problem, view, view == PathView::Time ? variable + 1 : mostAgents);
        if (view == PathView::Time)
            bodies = {bodies.back()};
        for (const Body& body : bodies) {
            Curve curve{.style = nearness == 1 ? hitStyle : Style{.ink = Ink::Muted, .width = 0.7, .opacity = nearness},
                        .name = pointText(scan, point),
                        .castsShadow = false};
            for (std::size_t i = 0; i < solution.path.size(); ++i) {
                curve.times.push_back(solution.path.samples()[i].t);
                curve.points.push_back(body.at(curve.times.back(), solution.path.values(i)));
            }
            if (view != PathView::Time && nearness == 1 && (bodies.size() == 1 || body.prescribed))
                figure.addMark({curve.points.back(), Shape::Diamond, hitStyle.ink, 1.4}, Tr::tr("Hit"));
            // The hits lie on top.
            figure.content.curves.insert(nearness == 1 ? figure.content.curves.end() : figure.content.curves.begin(),
                                         std::move(curve));
        }
    }
    if (view == PathView::Time && scan.variable && !study.paths.empty()) {
        const double end = std::ranges::max_element(study.paths, {}, &TrialPath::nearness)->solution.t;
        const Point target{scan.layout.clock.timeAt(end), study.aims.front().value, 0};
        figure.content.marks.push_back({target, Shape::Diamond, Ink::Strong, 1.8, false, plain(Tr::tr("Target"))});
        figure.axes[0] = timeAxis(scan.layout, 1.12 * end);
    }
    figure.legend.push_back({Tr::tr("Trials"), {.ink = Ink::Muted, .width = 0.7}});
    if (!study.runs.front().hits.empty())
        figure.legend.push_back({Tr::tr("Hits"), hitStyle});
    return figure;
}

Point placeOfHit(const Shooting& study, const Hit& hit)
{
    Point place{};
    for (std::size_t i = 0; i < hit.point.size(); ++i)
        place.at(i) = shownValue(study.variations()[i], hit.point[i]);
    return place;
}

std::vector<double> shownValues(const Variation& variation)
{
    std::vector<double> values(variation.count);
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = shownValue(variation, variation.valueAt(static_cast<double>(i)));
    return values;
}

void addMissCurves(const Shooting& study, Figure& figure)
{
    const Aim& aim = study.aims.front();
    const std::vector<double> guesses = shownValues(study.variations().front());
    figure.axes[1] = {quantity(Tr::tr("Miss of %1").arg(aimText(aim)), {}, study.scans.front().metric.unit)};
    figure.content.curves.push_back(
        {{{guesses.front(), 0, 0}, {guesses.back(), 0, 0}}, {.ink = Ink::Muted, .width = 0.6}});
    for (std::size_t run = 0; run < study.runs.size(); ++run) {
        const RunSpec& spec = study.runs[run].run.spec;
        Curve curve{.style = runStyle(spec.lineStyle), .name = spec.shortLabel};
        curve.style.shape = Shape::None;
        for (const double miss : study.misses(0, run))
            curve.points.push_back(std::isnan(miss) ? gap : Point{guesses[curve.points.size()], miss, 0});
        figure.legend.push_back({spec.shortLabel, curve.style});
        figure.content.curves.push_back(std::move(curve));
    }
}

/// The hits are where the edges of the two shades cross.
void addMissAreas(const Shooting& study, Figure& figure)
{
    figure.axes[1] = axisOf(study.variations().back(), false);
    for (std::size_t aim = 0; aim < 2; ++aim) {
        std::vector<double> misses = study.misses(aim, 0);
        std::ranges::replace_if(misses, [](double miss) { return std::isnan(miss); }, 1);
        // The scan's last variation runs fastest, as x does in a grid.
        Area area{
            outlinesBelowZero(shownValues(study.variations().back()), shownValues(study.variations().front()), misses),
            aim == 0 ? Ink::Accent : Ink::Alert};
        for (std::vector<Point>& outline : area.outlines)
            std::ranges::for_each(outline, [](Point& point) { std::swap(point[0], point[1]); });
        figure.legend.push_back(
            {aimText(study.aims[aim]).replace('=', '<'), {.ink = area.ink, .width = 5, .opacity = 0.25}});
        figure.content.areas.push_back(std::move(area));
    }
}

Figure missFigure(const Shooting& study)
{
    Figure figure{Tr::tr("Miss against guess")};
    figure.axes[0] = axisOf(study.variations().front(), false);
    (study.aims.size() == 1 ? addMissCurves : addMissAreas)(study, figure);
    for (const ShootingRun& result : study.runs) {
        for (const Hit& hit : result.hits)
            figure.addMark({placeOfHit(study, hit), Shape::Diamond, seriesInk(result.run.spec.lineStyle), 1.6},
                           Tr::tr("Hit"));
    }
    return figure;
}

ViewContent shootingContent(const Shooting& study)
{
    constexpr std::size_t mostListed = 100;
    Table table{{Tr::tr("Run")}};
    for (const Variation& variation : study.variations())
        table.header << variation.variable.title + (variation.variable.isAngle() ? " (°)" : "");
    table.header << Tr::tr("Miss") << Tr::tr("Tries after the scan");
    for (const ShootingRun& result : study.runs) {
        for (const Hit& hit : std::span(result.hits).first(std::min(result.hits.size(), mostListed))) {
            QStringList cells{result.run.spec.label};
            for (std::size_t i = 0; i < hit.point.size(); ++i)
                cells << readableNumber(placeOfHit(study, hit).at(i), 9);
            table.rows.push_back(
                {cells << readableNumber(largestMagnitude(hit.misses), 2) << QString::number(hit.tries),
                 result.run.spec.lineStyle});
        }
    }
    return {
        {trialPathsFigure(study), missFigure(study)}, table.rows.empty() ? Table() : table, gatherFindings(study.runs)};
}

QJsonObject shootingJson(const Shooting& study)
{
    const auto oneOrBoth = [](const std::vector<double>& values) {
        return values.size() == 1 ? jsonNumber(values.front()) : QJsonValue(jsonNumbers(values));
    };
    const auto ofRun = [&](const ShootingRun& result) {
        return runJson(result.run.spec,
                       {{"roots", jsonArray(result.hits, [&](const Hit& hit) { return oneOrBoth(hit.point); })},
                        {"misses", jsonArray(result.hits, [&](const Hit& hit) { return oneOrBoth(hit.misses); })},
                        {"iterations", jsonArray(result.hits, [](const Hit& hit) { return hit.tries; })},
                        {"findings", findingsJson(result.findings)}});
    };
    const auto ofAim = [](const Aim& aim) { return QJsonObject{{"metric", aim.metric}, {"value", aim.value}}; };
    return runsJson(study.runs.front().run.spec, jsonArray(study.runs, ofRun),
                    {{"hit", jsonArray(study.aims, ofAim)}, {"vary", variationsJson(study.variations())}});
}

QByteArray shootingCsv(const Shooting& study)
{
    QStringList columns;
    for (const Variation& variation : study.variations())
        columns << variation.variable.key;
    for (const Aim& aim : study.aims)
        columns << "miss." + aim.metric;
    QByteArray text = csvHeader(columns << "iterations");
    for (const ShootingRun& result : study.runs) {
        for (const Hit& hit : result.hits)
            text += csvRow(result.run.spec, listOf(hit.point) << listOf(hit.misses) << hit.tries);
    }
    return text;
}

StudySetting hitSetting()
{
    const auto read = [](const Parameter& /*parameter*/, const QVariant& given) {
        const QString text = given.toStringList().join("; ").trimmed();
        return parseAims(text).empty() ? QVariant() : QVariant(text);
    };
    return {.parameter = {.key = "hit",
                          .type = Parameter::Type::Formula,
                          .title = Tr::tr("Target"),
                          .help = Tr::tr("Shoot: the value that a metric is to have. Twice with two --vary."),
                          .argument = "METRIC=VALUE",
                          .repeats = true,
                          .parse = read},
            .label = Tr::tr("to hit")};
}

StudyResult runShooting(const StudyRequest& request)
{
    const auto study =
        std::make_shared<const Shooting>(studyShooting(request.registry, request.experiment, request.progress));
    StudyResult result{.content = [study] { return shootingContent(*study); },
                       .json = [study] { return shootingJson(*study); },
                       .csv = [study] { return shootingCsv(*study); },
                       .chosen = {{"hit", {aimText(study->aims.front())}}}};
    for (const Variation& variation : study->variations())
        result.chosen["vary"] << QString::number(variation.count);
    const auto open = [study](Experiment& experiment, const Point& place) {
        const auto away = [&](const Hit& hit) {
            const Point at = placeOfHit(*study, hit);
            return std::hypot(at[0] - place[0], hit.point.size() > 1 ? at[1] - place[1] : 0);
        };
        adoptPoint(experiment, study->scans.front(), std::ranges::min(study->runs.front().hits, {}, away).point);
    };
    if (!study->runs.front().hits.empty())
        result.click = {Tr::tr("Click to open the nearest hit"), Tr::tr("Open a hit"), open, 1};
    return result;
}

} // namespace

Study shootingStudy()
{
    return {
        .id = "shoot",
        .otherSpelling = "shooting",
        .problems = Problems::Equations,
        .tab = [] { return Tr::tr("Shoot"); },
        .heading = [] { return Tr::tr("Shooting"); },
        .hint =
            [] {
                return Tr::tr("Type a target, such as final.y = 0 or t = 1.4. Each diamond is a guess that hits it.");
            },
        .isUsual = [](const Experiment& experiment, const QString&) { return experiment.study.contains("hit"); },
        .settings = [](const ScenarioInfo& scenario) { return std::vector{varySetting(scenario, 2), hitSetting()}; },
        .run = runShooting};
}

} // namespace pursuit
