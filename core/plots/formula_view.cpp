// Any formulas of the variables, against time or against another formula.

#include "core/base/tr.h"
#include "core/equations/reader.h"
#include "core/formula/formula.h"
#include "core/plots/path_figure.h"
#include "core/plots/views.h"
#include "core/study/statement.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr auto formulaViewId = "formula";
constexpr qsizetype mostPlotted = 8;
constexpr qsizetype longestPlotted = 1000; // characters
constexpr std::size_t mostPlottedPoints = 60000;

/// Of the elapsed time and all the variables.
using Quantity = std::function<double(double, sdk::Values)>;

/// It may use the time, the variables and the scenario's numbers, and with typed equations all that they may use.
Quantity compiled(const RunResult& run, const QString& text)
{
    const sdk::Layout& layout = run.layout();
    const QVariantMap& settings = run.spec.settings;
    const std::vector<Parameter>& parameters = run.spec.scenario->parameters;
    if (const auto typed = std::ranges::find_if(parameters, &Parameter::holdsEquations); typed != parameters.end()) {
        const auto equations = equations::ReaderService().read(settings[typed->key].toStringList(),
                                                               settings["constants"].toMap(), layout.clock);
        if (std::cmp_equal(equations->variables().size(), layout.variables.size()))
            return [formula = equations->compile(text)](double t, sdk::Values y) { return formula->value(t, y); };
    }
    QStringList names{"t"};
    std::ranges::transform(layout.variables, std::back_inserter(names), &sdk::Variable::name);
    std::vector<double> arguments(names.size());
    for (const Parameter& parameter : parameters) {
        if (isNumber(settings[parameter.key]) && !names.contains(parameter.key)) {
            names << parameter.key;
            arguments.push_back(settings[parameter.key].toDouble());
        }
    }
    return [formula = compileFormula(text, names), arguments, clock = layout.clock](double t, sdk::Values y) mutable {
        arguments[0] = clock.timeAt(t);
        std::ranges::copy(y, arguments.begin() + 1);
        return formula->evaluate(arguments);
    };
}

/// The formulas that a view asks for, ready for one run.
struct Plotted {
    Plotted(const RunResult& run, const ViewState& view) : texts(splitOutsideBrackets(view.plot, ";"))
    {
        if (texts.isEmpty())
            texts << run.layout().variables.front().name;
        if (texts.size() > mostPlotted)
            throw InputError(Tr::tr("plot: at most %1 formulas fit in one chart.").arg(mostPlotted), "plot");
        for (const QString& text : std::as_const(texts))
            up.push_back(withContext("plot", [&] { return compiled(run, text); }, "plot"));
        across = withContext(
            "against", [&] { return compiled(run, view.against.isEmpty() ? "t" : view.against); }, "against");
    }

    Point at(std::size_t formula, double t, sdk::Values y) const
    {
        const Point point{across(t, y), up[formula](t, y), 0};
        return std::isfinite(point[0]) && std::isfinite(point[1]) ? point : gap;
    }

    QStringList texts;
    std::vector<Quantity> up;
    Quantity across;
};

bool isOverTime(const ViewState& view)
{
    return view.against.isEmpty() || view.against == "t";
}

QString plainTitleOf(const QString& typed)
{
    const QString tex = formulaTex(typed);
    return tex.isEmpty() ? typed : flattened({formulaSpan(tex)});
}

Text titleOf(const QString& typed)
{
    const QString tex = formulaTex(typed);
    return tex.isEmpty() ? plain(typed) : Text{formulaSpan(tex.contains("\\frac") ? "\\displaystyle " + tex : tex)};
}

void addCurves(const Plotted& plotted, const Path& path, const Style& style, const QString& name, Figure& figure)
{
    // An odd stride keeps an oscillation from step to step visible.
    const std::size_t stride = (path.size() * plotted.up.size() / mostPlottedPoints) | 1U;
    const bool isOneOfSeveral = plotted.up.size() > 1;
    for (std::size_t formula = 0; formula < plotted.up.size(); ++formula) {
        const QString& text = plotted.texts[static_cast<qsizetype>(formula)];
        Curve curve{.style = style, .name = isOneOfSeveral ? name + " · " + text : name};
        if (isOneOfSeveral && style.ink == Ink::Reference)
            curve.endLabel = titleOf(text);
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (i % stride == 0 || i + 1 == path.size() || path.samples()[i].pinned) {
                curve.times.push_back(path.samples()[i].t);
                curve.points.push_back(plotted.at(formula, curve.times.back(), path.values(i)));
            }
        }
        figure.content.curves.push_back(std::move(curve));
    }
}

ViewContent formulaContent(const ViewRequest& request)
{
    const Comparison& comparison = request.comparison;
    const ViewState& view = request.state;
    const RunResult& first = *comparison.baselineOwners().front();
    const QStringList texts = Plotted(first, view).texts;
    ViewContent content{{{.title = Tr::tr("%1 against %2")
                                       .arg(texts.size() > 1 ? Tr::tr("Formulas") : plainTitleOf(texts.first()),
                                            isOverTime(view) ? "t" : plainTitleOf(view.against)),
                          .timeUnit = first.layout().timeUnit,
                          .clock = comparison.clock()}}};
    Figure& figure = content.figures.front();
    figure.axes[0] = isOverTime(view) ? timeAxis(first.layout(), (texts.size() > 1 ? 1.12 : 1) * comparison.endTime())
                                      : Axis{titleOf(view.against)};
    figure.axes[1].title = texts.size() > 1 ? plain(Tr::tr("Value")) : titleOf(texts.first());
    for (const RunResult* owner : comparison.baselineOwners()) {
        addCurves(Plotted(*owner, view), owner->baseline->path, referenceStyle, referenceLabel(comparison, *owner),
                  figure);
        if (const QString kind = referenceName(owner->reference());
            std::ranges::count(figure.legend, kind, &LegendEntry::text) == 0)
            figure.legend.push_back({kind, referenceStyle});
    }
    const std::size_t referenceCurves = figure.content.curves.size();
    for (const RunResult* run : comparison.shown()) {
        addCurves(Plotted(*run, view), run->solution.path, runStyle(run->spec.lineStyle), run->spec.shortLabel, figure);
        figure.legend.push_back({run->spec.shortLabel, runStyle(run->spec.lineStyle)});
    }
    // A formula that should stay constant has a reference that is a level line, and the runs' departures are the point.
    const Range truth = boxOf(std::span(figure.content.curves).first(referenceCurves))[1];
    if (truth.length() > 1e-6 * std::abs(truth.middle()) && truth.length() > 1e-6 * first.reference().size)
        frameTheAction(figure, referenceCurves);
    if (boxOf(figure.content.curves)[1].isEmpty())
        figure.note = Tr::tr("No value could be computed.");
    return content;
}

std::vector<Marks> formulaCursors(const ViewRequest& request, double t)
{
    Marks marks = isOverTime(request.state) ? timeRule(request.comparison, t) : Marks();
    for (const RunResult* run : request.comparison.shown()) {
        const Plotted plotted(*run, request.state);
        const double now = std::min(t, run->solution.t);
        for (std::size_t i = 0; i < plotted.up.size(); ++i)
            marks.marks.push_back({plotted.at(i, now, run->solution.path.valuesAt(now)), Shape::Circle,
                                   seriesInk(run->spec.lineStyle), 1.6});
    }
    return {marks};
}

SettingTable<ViewState> formulaSettings()
{
    const auto text = [](const Parameter& parameter, const QVariant& given) {
        const QString joined = (isList(given) ? given.toStringList().join("; ") : given.toString()).simplified();
        if (joined.size() > longestPlotted)
            throw InputError(parameter.key + ": " +
                             Tr::tr("it must be a text of at most %1 characters.").arg(longestPlotted));
        return QVariant(joined);
    };
    return {
        keptIn(&ViewState::plot, {.key = "plot",
                                  .type = Parameter::Type::Formula,
                                  .title = Tr::tr("Plot"),
                                  .help = Tr::tr("A formula of the variables to draw, or several with ; between them."),
                                  .optional = true,
                                  .argument = "FORMULA",
                                  .parse = text}),
        keptIn(&ViewState::against, {.key = "against",
                                     .type = Parameter::Type::Formula,
                                     .title = Tr::tr("Against"),
                                     .help = Tr::tr("The formula to draw it against; t by default."),
                                     .optional = true,
                                     .placeholder = "t",
                                     .argument = "FORMULA",
                                     .parse = text})};
}

} // namespace

void checkFormulas(const Comparison& comparison, const ViewState& view)
{
    for (const RunResult* run : comparison.baselineOwners())
        static_cast<void>(Plotted(*run, view));
}

View formulaView()
{
    return comparing(
        {.id = formulaViewId,
         .problems = Problems::Equations,
         .offers = [](const Comparison&) { return std::vector<Choice>{{formulaViewId, Tr::tr("Any formula")}}; },
         .settings = formulaSettings,
         .content = formulaContent,
         .cursors = formulaCursors,
         .csv = drawnPointsCsv});
}

} // namespace pursuit
