#include "core/plots/views.h"

#include "core/base/tr.h"
#include "core/inspect/stage_figure.h"
#include "core/plots/error_figure.h"
#include "core/plots/own_plots.h"
#include "core/plots/path_figure.h"
#include "core/plots/search_figure.h"
#include "core/plots/studies.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

Exhibit stageExhibit(const Comparison& comparison, const ViewState& view)
{
    const Inspection inspection = inspect(comparison, view.run - 1, view.step, view.follow);
    if (view.stage > std::ssize(inspection.frames))
        throw InputError(Tr::tr("There is no stage %1: the stages of this step are 1 to %2.")
                             .arg(view.stage)
                             .arg(inspection.frames.size()));
    const std::size_t last = inspection.frames.size() - 1;
    const std::size_t frame = view.stage == wholeStep ? last : view.stage - 1;
    std::vector<figure::Figure> figures;
    for (std::size_t i = view.stage == wholeStep && last > 0 ? last - 1 : frame; i <= frame; ++i)
        figures.push_back(stageFigure(inspection, i, {.stretch = view.stretch}));
    if (figures.size() > 1) {
        figures.front().title = Tr::tr("The step");
        figures.back().title = Tr::tr("Its errors");
    }
    const Finding caption{{}, inspection.frames[frame].caption};
    return {figures,
            stepTable(inspection),
            {{inspection.run->spec.shortLabel, caption}},
            formulaText(*inspection.trace.takenBy)};
}

void append(const figure::Marks& marks, figure::Marks& to)
{
    std::ranges::copy(marks.images, std::back_inserter(to.images));
    std::ranges::copy(marks.rules, std::back_inserter(to.rules));
    std::ranges::copy(marks.curves, std::back_inserter(to.curves));
    std::ranges::copy(marks.marks, std::back_inserter(to.marks));
}

const PlotInfo* plotNamed(const Comparison& comparison, const QString& name)
{
    const std::vector<PlotInfo>& plots = comparison.runs.front().spec.scenario->plots;
    const auto found = std::ranges::find(plots, name, &PlotInfo::id);
    return found == plots.end() ? nullptr : &*found;
}

/// The views of one chart each that make up `view`.
QStringList chartsOf(const Comparison& comparison, const ViewState& view)
{
    if (view.view != "side-by-side")
        return {view.view};
    if (plotNamed(comparison, view.beside) != nullptr)
        return {"trajectory", view.beside};
    return QStringList{"trajectory"} + (comparison.isSearch()
                                            ? idsOf(comparison.runs.front().spec.scenario->plots).mid(0, 1)
                                            : QStringList{"error"});
}

std::vector<figure::Figure> figuresOf(const Comparison& comparison, const QString& chart, const ViewState& view)
{
    if (const PlotInfo* plot = plotNamed(comparison, chart))
        return ownFigures(comparison, *plot, view.run - 1, 2);
    if (chart == "error" && !comparison.isSearch())
        return {errorFigure(comparison)};
    const PathView paths = pathViewFor(chart, comparison.baselineOwners().front()->layout());
    if (chart != "trajectory" && viewName(paths) != chart)
        throw InputError(Tr::tr("This problem has no %1 view.").arg(chart));
    return {comparison.isSearch() ? journeyFigure(comparison) : pathFigure(comparison, paths)};
}

figure::Marks cursorOf(const Comparison& comparison, const QString& chart, double t)
{
    if (const PlotInfo* plot = plotNamed(comparison, chart))
        return plot->metrics.isEmpty() ? figure::Marks() : figure::Marks{.rules = {{{t, t}}}};
    if (comparison.isSearch())
        return searchCursor(comparison, t);
    return chart == "error"
               ? errorCursor(comparison, t)
               : pathCursor(comparison, pathViewFor(chart, comparison.baselineOwners().front()->layout()), t);
}

} // namespace

bool isComparisonView(const QString& name)
{
    return name != "step" && !studyKinds().contains(name);
}

QString viewName(PathView view)
{
    return QStringList{"trajectory", "time", "phase"}.at(static_cast<qsizetype>(view));
}

PathView pathViewFor(const QString& name, const sdk::Layout& layout)
{
    const std::vector<PathView> views = pathViews(layout);
    const auto found = std::ranges::find(views, name, viewName);
    return found == views.end() ? views.front() : *found;
}

Exhibit comparisonExhibit(const Comparison& comparison, const ViewState& view)
{
    if (view.view == "step")
        return comparison.isSearch() ? searchStepExhibit(comparison, view.run - 1, view.step)
                                     : stageExhibit(comparison, view);
    Exhibit result{.table = resultsTable(comparison)};
    for (const QString& line : warningLines(comparison))
        result.findings.push_back({{}, {{}, line}});
    const QStringList charts = chartsOf(comparison, view);
    for (const QString& chart : charts) {
        std::vector<figure::Figure> figures = figuresOf(comparison, chart, view);
        figures.resize(charts.size() > 1 ? 1 : figures.size());
        if (view.time)
            append(cursorOf(comparison, chart, *view.time), figures.front().content);
        std::ranges::move(figures, std::back_inserter(result.figures));
    }
    if (view.view == "error" && comparison.shown().size() > 8) {
        for (const RunResult* run : comparison.shown())
            result.figures.front().legend.push_back({run->spec.shortLabel, figure::runStyle(run->spec.lineStyle)});
    }
    return result;
}

std::vector<figure::Marks> comparisonCursors(const Comparison& comparison, const ViewState& view, double t)
{
    std::vector<figure::Marks> cursors;
    std::ranges::transform(chartsOf(comparison, view), std::back_inserter(cursors),
                           [&](const QString& chart) { return cursorOf(comparison, chart, t); });
    return cursors;
}

Exhibit exhibitView(const Registry& registry, const Experiment& experiment, const ViewState& view,
                    const Progress& progress)
{
    RegionCache regions;
    Exhibit result = studyKinds().contains(view.view)
                         ? exhibit(runStudy(view.view, registry, experiment, regions, progress))
                         : comparisonExhibit(compare(registry, experiment, Detail::Picture, progress), view);
    if (result.figures.front().space != figure::Space::Solid)
        result.figures.front().zoom = view.zoom;
    return result;
}

} // namespace pursuit
