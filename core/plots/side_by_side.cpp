// Any two charts, side by side.

#include "core/base/tr.h"
#include "core/plots/views.h"

namespace pursuit {
namespace {

/// A step is shown whole, since nothing here moves through its stages.
ViewState stateOfPart(ViewState view)
{
    view.stage = wholeStep;
    return view;
}

ViewContent bothCharts(const ViewRequest& request)
{
    ViewContent both;
    const ViewState state = stateOfPart(request.state);
    for (const QString& chart : sideBySideCharts(request.comparison, state)) {
        const ChartName name(chart);
        const View& view = findView(request.comparison, name.view);
        both.figures.push_back(view.study != nullptr
                                   ? figure::Figure{view.tab()}
                                   : chartOf(view.content({request.comparison, state, name.view}).figures, name));
    }
    return both;
}

std::vector<figure::Marks> bothCursors(const ViewRequest& request, double t)
{
    std::vector<figure::Marks> both;
    for (const QString& chart : sideBySideCharts(request.comparison, request.state)) {
        const ChartName name(chart);
        const View& view = findView(request.comparison, name.view);
        std::vector<figure::Marks> own = view.cursors != nullptr
                                             ? view.cursors({request.comparison, request.state, name.view}, t)
                                             : std::vector<figure::Marks>();
        own.resize(name.number);
        both.push_back(std::move(own.back()));
    }
    return both;
}

} // namespace

std::vector<Choice> offeredCharts(const Comparison& comparison)
{
    const ScenarioInfo& scenario = *comparison.runs.front().spec.scenario;
    std::vector<Choice> charts = offeredViews(comparison);
    charts.erase(charts.begin()); // side-by-side itself
    for (const View& view : views()) {
        if (view.compares() || !appliesTo(view.problems, scenario))
            continue;
        charts.push_back({view.id, view.study != nullptr ? view.study->heading() : view.tab()});
        if (view.secondChart != nullptr)
            charts.push_back({view.id + ":2", view.secondChart()});
    }
    const auto drift = std::ranges::find(charts, driftView().id, &Choice::id);
    if (const QStringList names = invariantsOf(comparison); drift != charts.end() && names.size() > 1) {
        std::vector<Choice> each;
        for (const QString& name : names)
            each.push_back({drift->id + (each.empty() ? QString() : ':' + QString::number(each.size() + 1)),
                            Tr::tr("Drift of %1").arg(name)});
        charts.insert(charts.erase(drift), each.begin(), each.end());
    }
    return charts;
}

QStringList sideBySideCharts(const Comparison& comparison, const ViewState& view)
{
    const QStringList offered = idsOf(offeredCharts(comparison));
    const auto isOffered = [&](const QString& chart) {
        const ChartName name(chart);
        return offered.contains(findView(comparison, name.view).study != nullptr ? name.view : chart) ||
               (offered.contains(name.view) && findView(comparison, name.view).id.isEmpty());
    };
    const auto usual = std::ranges::find_if(offered, [&](const QString& chart) {
        const View& row = findView(comparison, ChartName(chart).view);
        return row.compares() && !row.showsPaths;
    });
    QStringList charts{isOffered(view.first) ? view.first : offered.first()};
    if (isOffered(view.beside) || usual != offered.end())
        charts << (isOffered(view.beside) ? view.beside : *usual);
    return charts;
}

QString leadingView(const Comparison& comparison, const ViewState& view)
{
    return view.isSideBySide() ? ChartName(sideBySideCharts(comparison, view).first()).view : view.view;
}

figure::Figure chartOf(std::vector<figure::Figure> figures, const ChartName& name)
{
    if (std::cmp_greater(name.number, figures.size()))
        throw InputError(
            Tr::tr("The %1 view has no chart %2 here: it has %3.").arg(name.view).arg(name.number).arg(figures.size()));
    return std::move(figures[name.number - 1]);
}

void addStudyChart(const ViewContent& study, const QString& name, std::size_t place, ViewContent& both)
{
    both.figures.at(place) = chartOf(study.figures, ChartName(name));
    for (const RunFinding& finding : study.findings) {
        if (!finding.finding.code.isEmpty() &&
            std::ranges::count(both.findings, finding.line(), &RunFinding::line) == 0)
            both.findings.push_back(finding);
    }
}

View sideBySideView(Problems problems)
{
    const LazyText ofEquations = [] {
        return Tr::tr(
            "Drag anything with a blue halo or arrow. Space plays; ← and → take one step. F1 lists the keys.");
    };
    const LazyText ofSearch = [] {
        return Tr::tr("Drag anything with a blue halo, or choose a tool over the map. Space plays the search.");
    };
    return comparing(
        {.id = ViewState().view,
         .problems = problems,
         .tab = [] { return Tr::tr("Compare"); },
         .hint = problems == Problems::Search ? ofSearch : ofEquations,
         .showsPaths = true,
         .offers = [](const Comparison&) { return std::vector<Choice>{{ViewState().view, Tr::tr("Side by side")}}; },
         .content = bothCharts,
         .cursors = bothCursors});
}

} // namespace pursuit
