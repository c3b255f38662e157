// The views of the Compare page, which show the runs whole.

#include "core/base/tr.h"
#include "core/plots/csv.h"
#include "core/plots/error_figure.h"
#include "core/plots/json.h"
#include "core/plots/own_plots.h"
#include "core/plots/path_figure.h"
#include "core/plots/search_figure.h"
#include "core/plots/views.h"
#include "core/study/problem_kind.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using Cursors = std::vector<figure::Marks>;

constexpr std::size_t mostFieldsShown = 2;

DataExport everyStepCsv(const Registry& registry, const Experiment& experiment, const ViewState& /*view*/,
                        const Progress& progress)
{
    const Comparison comparison = compare(registry, experiment, Detail::EveryStep, progress);
    DataExport file{pathsCsv(comparison), warningLines(comparison)};
    for (const RunResult* run : comparison.shown()) {
        if (run->solution.path.isThinned())
            file.remarks << Tr::tr("%1 has too many steps to list, so the file has an even choice of them.")
                                .arg(run->spec.label);
    }
    return file;
}

/// A list in braces would copy the figure with all its points.
ViewContent contentOf(figure::Figure figure)
{
    ViewContent content;
    content.figures.push_back(std::move(figure));
    return content;
}

QString pathViewId(PathView view)
{
    return QStringList{"trajectory", "time", "phase"}.at(static_cast<qsizetype>(view));
}

const sdk::Layout& shownLayout(const Comparison& comparison)
{
    return comparison.baselineOwners().front()->layout();
}

/// The one that `id` names if the problem has it, or else the problem's first.
PathView pathViewFor(const Comparison& comparison, const QString& id)
{
    const std::vector<PathView> suitable = pathViews(shownLayout(comparison));
    const auto found = std::ranges::find(suitable, id, pathViewId);
    return found == suitable.end() ? suitable.front() : *found;
}

const PlotInfo& ownPlot(const ViewRequest& request)
{
    const std::vector<PlotInfo>& plots = request.comparison.runs.front().spec.scenario->plots;
    const auto found = std::ranges::find(plots, request.id, &PlotInfo::id);
    if (found == plots.end())
        throw InputError(Tr::tr("This problem has no %1 view.").arg(request.id));
    return *found;
}

} // namespace

View comparing(View view)
{
    view.json = [](const ViewRequest& request) { return solveJson(request.comparison); };
    view.listing = [](const ViewRequest& request) {
        return Listing{{request.comparison.kind().resultsTable(request.comparison)}};
    };
    view.csv = view.csv != nullptr ? view.csv : everyStepCsv;
    return view;
}

bool showsTrajectories(const Comparison& comparison, const QString& id)
{
    return findView(comparison, id).showsPaths && pathViewFor(comparison, id) == PathView::Trajectory;
}

View pathsView(PathView kind)
{
    const auto content = [](const ViewRequest& request) {
        const PathView shown = pathViewFor(request.comparison, request.id);
        if (request.id != pathViewId(shown) && request.id != pathViewId(PathView::Trajectory))
            throw InputError(Tr::tr("This problem has no %1 view.").arg(request.id));
        return contentOf(pathFigure(request.comparison, shown));
    };
    const auto cursors = [](const ViewRequest& request, double t) {
        return Cursors{pathCursor(request.comparison, pathViewFor(request.comparison, request.id), t)};
    };
    // The first offers all three, since the problem decides their order.
    const auto offers = [](const Comparison& comparison) {
        std::vector<Choice> choices;
        for (const PathView suitable : pathViews(shownLayout(comparison)))
            choices.push_back({pathViewId(suitable), emptyFigure(shownLayout(comparison), suitable).title});
        return choices;
    };
    const bool inSpace = kind == PathView::Trajectory;
    return comparing({.id = pathViewId(kind),
                      .problems = Problems::Equations,
                      .showsPaths = true,
                      .isTall = inSpace,
                      .outlivesScenario = inSpace,
                      .offers = inSpace ? +offers : nullptr,
                      .content = content,
                      .cursors = cursors});
}

View routesView()
{
    View view = pathsView(PathView::Trajectory);
    view.problems = Problems::Search;
    view.offers = [](const Comparison&) {
        return std::vector<Choice>{{pathViewId(PathView::Trajectory), Tr::tr("Routes")}};
    };
    view.content = [](const ViewRequest& request) { return contentOf(journeyFigure(request.comparison)); };
    view.cursors = [](const ViewRequest& request, double t) { return Cursors{searchCursor(request.comparison, t)}; };
    return view;
}

View errorView()
{
    static constexpr auto id = "error";
    const auto content = [](const ViewRequest& request) {
        figure::Figure figure = errorFigure(request.comparison);
        // Beside the paths, their legend serves both.
        const bool isBesidePaths =
            request.state.isSideBySide() &&
            findView(request.comparison, leadingView(request.comparison, request.state)).showsPaths;
        if (!isBesidePaths && request.comparison.shown().size() > mostEndLabels) {
            for (const RunResult* run : request.comparison.shown())
                figure.legend.push_back({run->spec.shortLabel, figure::runStyle(run->spec.lineStyle)});
        }
        return contentOf(std::move(figure));
    };
    return comparing(
        {.id = id,
         .problems = Problems::Equations,
         .offers = [](const Comparison&) { return std::vector<Choice>{{id, Tr::tr("Error")}}; },
         .content = content,
         .cursors = [](const ViewRequest& request, double t) { return Cursors{errorCursor(request.comparison, t)}; }});
}

View ownPlotView()
{
    const auto offers = [](const Comparison& comparison) {
        std::vector<Choice> choices;
        for (const PlotInfo& plot : comparison.runs.front().spec.scenario->plots)
            choices.push_back({plot.id, plot.title});
        return choices;
    };
    const auto content = [](const ViewRequest& request) {
        return ViewContent{ownFigures(request.comparison, ownPlot(request), request.state.run - 1, mostFieldsShown)};
    };
    const auto cursors = [](const ViewRequest& request, double t) {
        return Cursors{ownPlot(request).metrics.isEmpty() ? figure::Marks() : timeRule(request.comparison, t)};
    };
    return comparing({.offers = offers, .content = content, .cursors = cursors, .csv = drawnPointsCsv});
}

} // namespace pursuit
