// The direction field of one equation, and the phase portrait of two.

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/plots/csv.h"
#include "core/plots/json.h"
#include "core/plots/path_figure.h"
#include "core/plots/studies.h"
#include "core/study/summary.h"
#include "core/study/vector_field.h"

namespace pursuit {
namespace {

using namespace figure;

/// All are about as long on the page, since only their direction is meant.
void addDirections(const VectorField& field, Figure& figure)
{
    constexpr int columns = 24;
    constexpr int rows = 16;
    constexpr double halfLength = 0.3; // of the space between two
    const auto& [across, up] = field.window;
    const Pair cell{across.length() / columns, up.length() / rows};
    const Style style{.ink = Ink::Muted, .width = 0.55, .opacity = 0.6};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const Pair at{across.low + (column + 0.5) * cell[0], up.low + (row + 0.5) * cell[1]};
            const auto [x, y] = field.directionAt(at);
            if (const double scale = halfLength / std::hypot(x / cell[0], y / cell[1]); std::isnormal(scale))
                figure.content.arrows.push_back(
                    {{at[0] - scale * x, at[1] - scale * y, 0}, {at[0] + scale * x, at[1] + scale * y, 0}, style});
        }
    }
}

Figure vectorFieldFigure(const VectorField& field)
{
    const sdk::Layout& layout = field.owner().layout();
    Figure figure = pathFigure(field.comparison, field.isPlane() ? PathView::Phase : PathView::Time);
    figure.title = field.isPlane() ? Tr::tr("Phase portrait") : Tr::tr("Direction field");
    figure.inset.reset();
    for (std::size_t axis = 0; axis < 2; ++axis)
        figure.axes.at(axis) = {.title = figure.axes.at(axis).title, .range = field.window.at(axis), .tight = true};
    addDirections(field, figure);
    for (std::size_t i = 0; i < field.nullclines.size(); ++i) {
        const Curve line{field.nullclines[i],
                         {.ink = Ink::Strong, .dash = i == 0 ? Dash::LongDash : Dash::Dotted, .width = 0.7},
                         layout.variables[i].name + "' = 0"};
        if (line.points.empty())
            continue;
        figure.legend.push_back({line.name, line.style});
        figure.content.curves.insert(figure.content.curves.begin(), line);
    }
    for (const Equilibrium& point : field.equilibria) {
        const double x = field.isPlane() ? point.y.front() : field.window[0].middle();
        figure.content.marks.push_back({{x, point.y.back(), 0},
                                        Shape::Circle,
                                        Ink::Strong,
                                        1.7,
                                        !point.attracts,
                                        plain(point.title.section(':', 0, 0))});
    }
    return figure;
}

QString eigenvaluesText(const std::vector<Complex>& values)
{
    constexpr double rounding = 1e-9;
    if (!values.empty() && std::abs(values[0].imag()) > rounding * std::abs(values[0])) {
        const double real = std::abs(values[0].real()) < rounding * std::abs(values[0]) ? 0 : values[0].real();
        return readableNumber(real, 4) + " ± " + readableNumber(std::abs(values[0].imag()), 4) + 'i';
    }
    QStringList parts;
    for (const Complex value : values)
        parts << readableNumber(value.real(), 4);
    return parts.join("; ");
}

ViewContent fieldContent(const VectorField& field)
{
    ViewContent content{{vectorFieldFigure(field)}};
    for (const Equilibrium& point : field.equilibria) {
        QStringList place;
        for (const double value : point.y)
            place << field.owner().layout().variables[place.size()].name + " = " + readableNumber(value);
        content.table.header = {Tr::tr("Equilibrium"), Tr::tr("Kind"), Tr::tr("Eigenvalues")};
        content.table.rows.push_back({{place.join("; "), point.title, eigenvaluesText(point.eigenvalues)}});
    }
    const auto say = [&](const QString& sentence) { content.findings.push_back({{}, {{}, sentence}}); };
    if (!field.isAutonomous)
        say(field.isPlane() ? Tr::tr("The equations depend on t, so the arrows hold only at the start.")
                            : Tr::tr("The equation depends on t, so no equilibria are sought."));
    else if (field.equilibria.empty())
        say(Tr::tr("No equilibrium that stands alone was found in this window."));
    return content;
}

QJsonObject fieldJson(const VectorField& field)
{
    const auto ofPoint = [&](const Equilibrium& point) {
        const auto parts = [](Complex value) { return jsonNumbers({value.real(), value.imag()}); };
        return QJsonObject{{"at", stateJson(field.owner().layout(), point.y)},
                           {"kind", point.kind},
                           {"eigenvalues", jsonArray(point.eigenvalues, parts)}};
    };
    const auto& [across, up] = field.window;
    return runsJson(field.owner().spec,
                    jsonArray(field.comparison.shown(), [](const RunResult* run) { return runJson(run->spec, {}); }),
                    {{"window", jsonNumbers({across.low, across.high, up.low, up.high})},
                     {"autonomous", field.isAutonomous},
                     {"equilibria", jsonArray(field.equilibria, ofPoint)}});
}

std::vector<StudySetting> fieldSettings(const ScenarioInfo& /*scenario*/)
{
    const auto read = [](const Parameter& parameter, const QVariant& given) {
        const QString text = given.toString().trimmed();
        const QVariant checked = checkedValue(
            {.key = parameter.key, .type = Parameter::Type::List, .min = -1e100, .max = 1e100, .optional = true},
            isText(given) && !text.startsWith('[') ? QVariant('[' + text + ']') : given);
        if (const std::vector<double> edges = numbersIn(checked);
            !edges.empty() && (edges.size() != 4 || edges[0] >= edges[1] || edges[2] >= edges[3]))
            throw InputError(Tr::tr("window: give its left, right, bottom and top, as in -4, 4, -3, 3."),
                             parameter.key);
        return checked;
    };
    return {{.parameter = {.key = "window",
                           .type = Parameter::Type::List,
                           .title = Tr::tr("Window"),
                           .help = Tr::tr("Field: the part to show; by default that around the solutions."),
                           .argument = "LEFT,RIGHT,BOTTOM,TOP",
                           .parse = read},
             .label = Tr::tr("Left, right, bottom, top")}};
}

StudyResult runField(const StudyRequest& request)
{
    const auto field =
        std::make_shared<const VectorField>(studyField(request.registry, request.experiment, request.progress));
    std::vector<double> edges;
    QStringList edgeTexts;
    for (const Range& range : field->window) {
        edges.insert(edges.end(), {roundedTo(range.low, 6), roundedTo(range.high, 6)});
        edgeTexts << readableNumber(range.low, 3) << readableNumber(range.high, 3);
    }
    const auto addSolution = [field, edges](Experiment& experiment, const Point& place) {
        if (experiment.runs.size() >= mostRuns)
            return;
        Run run{field->comparison.experiment.runs[field->comparison.shown().back()->index].settings};
        assign(run.settings, "initial", QVariant(listOf(field->startThrough({place[0], place[1]}))));
        experiment.runs.push_back(std::move(run));
        if (!field->isPlane()) // the solution may come from far outside it
            experiment.study["window"] = listOf(edges);
    };
    return {.content = [field] { return fieldContent(*field); },
            .json = [field] { return fieldJson(*field); },
            .csv = [field] { return figuresCsv({vectorFieldFigure(*field)}); },
            .listing = [field] { return Listing{{errorsAndCostsTable(field->comparison), QString()}}; },
            .chosen = {{"window", edgeTexts}},
            .click = ChartAction{Tr::tr("Click to start a solution here"), Tr::tr("Start another solution"),
                                 addSolution, 0, true}};
}

} // namespace

Study fieldStudy()
{
    return {.id = "field",
            .problems = Problems::Typed,
            .tab = [] { return Tr::tr("Field"); },
            .heading = [] { return Tr::tr("The field of slopes"); },
            .hint =
                [] {
                    return Tr::tr("Click anywhere to start another solution there. A filled dot attracts, and a hollow "
                                  "one does not.");
                },
            .settings = fieldSettings,
            .run = runField};
}

} // namespace pursuit
