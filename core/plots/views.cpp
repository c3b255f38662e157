#include "core/plots/views.h"

#include "core/base/tr.h"
#include "core/figure/navigation.h"
#include "core/figure/strays.h"
#include "core/plots/csv.h"
#include "core/study/problem_kind.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

DataExport studyCsv(const Registry& registry, const Experiment& experiment, const ViewState& view,
                    const Progress& progress)
{
    return {runStudy(findStudy(view.view), {registry, experiment, progress}).csv()};
}

std::vector<View> withStudies(std::vector<View> table)
{
    for (const Study& study : studies())
        table.push_back({.id = study.id,
                         .problems = study.problems,
                         .page = ViewPage::Study,
                         .tab = study.tab,
                         .hint = study.hint,
                         .outlivesScenario = true,
                         .secondChart = study.secondChart,
                         .study = &study,
                         .csv = studyCsv});
    return table;
}

void addCursors(const std::vector<figure::Marks>& cursors, ViewContent& content)
{
    for (std::size_t i = 0; i < std::min(cursors.size(), content.figures.size()); ++i) {
        figure::Marks& to = content.figures[i].content;
        std::ranges::copy(cursors[i].images, std::back_inserter(to.images));
        std::ranges::copy(cursors[i].rules, std::back_inserter(to.rules));
        std::ranges::copy(cursors[i].curves, std::back_inserter(to.curves));
        std::ranges::copy(cursors[i].marks, std::back_inserter(to.marks));
    }
}

} // namespace

const std::vector<View>& views()
{
    static const std::vector<View> table = withStudies({
        sideBySideView(Problems::Equations),
        sideBySideView(Problems::Search),
        pathsView(PathView::Trajectory),
        routesView(),
        pathsView(PathView::Time),
        pathsView(PathView::Phase),
        errorView(),
        driftView(),
        ownPlotView(),
        formulaView(),
        stepView(),
        searchStepView(),
    });
    return table;
}

QStringList viewNames()
{
    QStringList names = idsOf(views());
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

const View& findView(const ScenarioInfo& scenario, const QString& id)
{
    const View* found = nullptr;
    for (const View& view : views()) {
        if (view.id == id && (found == nullptr || appliesTo(view.problems, scenario)))
            found = &view;
    }
    // A scenario's own plot wins over a chart of ours with the same name.
    const bool isOwn = std::ranges::count(scenario.plots, id, &PlotInfo::id) > 0;
    if (found == nullptr || (isOwn && found->tab == nullptr))
        return *std::ranges::find(views(), QString(), &View::id);
    return *found;
}

const View& findView(const Comparison& comparison, const QString& id)
{
    return findView(*comparison.runs.front().spec.scenario, id);
}

const View& findView(const QString& id)
{
    return findView(ScenarioInfo(), id);
}

const View& tabOf(const ScenarioInfo& scenario, const QString& id)
{
    const View& view = findView(scenario, id);
    return view.tab != nullptr ? view : findView(scenario, ViewState().view);
}

std::vector<Choice> offeredViews(const Comparison& comparison)
{
    std::vector<Choice> choices;
    for (const View& view : views()) {
        if (view.offers != nullptr && appliesTo(view.problems, *comparison.runs.front().spec.scenario))
            std::ranges::move(view.offers(comparison), std::back_inserter(choices));
    }
    return choices;
}

ViewContent comparisonContent(const Comparison& comparison, const ViewState& view)
{
    const View& row = findView(comparison, view.view);
    if (!appliesTo(row.problems, *comparison.runs.front().spec.scenario))
        throw InputError(Tr::tr("This problem has no %1 view.").arg(view.view));
    ViewContent content = row.content({comparison, view});
    if (!row.compares())
        return content;
    content.table = comparison.kind().resultsTable(comparison);
    for (const QString& line : warningLines(comparison))
        content.findings.push_back({{}, {{}, line}});
    if (view.time)
        addCursors(comparisonCursors(comparison, view, std::max(comparison.clock().elapsedAt(*view.time), 0.0)),
                   content);
    return content;
}

std::vector<figure::Marks> comparisonCursors(const Comparison& comparison, const ViewState& view, double t)
{
    const View& row = findView(comparison, view.view);
    return row.cursors != nullptr ? row.cursors({comparison, view}, t) : std::vector<figure::Marks>();
}

SolvedView solveView(const Registry& registry, const Experiment& experiment, const ViewState& view, Detail detail,
                     const Progress& progress)
{
    SolvedView solved{view, detail};
    if (const Study* study = findView(registry.scenario(experiment.scenario), view.view).study) {
        const StudyResult result = runStudy(*study, {registry, experiment, progress});
        solved.content = result.content();
        if (view.time && result.cursors) {
            const sdk::Clock clock = resolveRuns(registry, experiment).front().method.clock;
            addCursors(result.cursors(std::max(clock.elapsedAt(*view.time), 0.0)), solved.content);
        }
    } else {
        solved.comparison = std::make_shared<Comparison>(compare(registry, experiment, detail, progress));
        solved.content = comparisonContent(*solved.comparison, view);
        const QStringList charts = view.isSideBySide() ? sideBySideCharts(*solved.comparison, view) : QStringList();
        for (qsizetype i = 0; i < charts.size(); ++i) {
            if (const Study* part = findView(*solved.comparison, ChartName(charts[i]).view).study)
                addStudyChart(runStudy(*part, {registry, experiment, progress}).content(), charts[i], i,
                              solved.content);
        }
    }
    if (view.fitsRuns)
        std::ranges::for_each(solved.content.figures, figure::fitStrays);
    const std::array zooms{std::pair(view.zoom, view.unequalScales),
                           std::pair(view.secondZoom, view.secondUnequalScales)};
    for (std::size_t i = 0; i < std::min(zooms.size(), solved.content.figures.size()); ++i) {
        figure::Figure& chart = solved.content.figures[i];
        const auto& [zoom, isUnequal] = zooms[i];
        if (chart.space != figure::Space::Solid && (zoom || i == 0))
            chart.zoom = zoom;
        if (zoom && isUnequal && figure::mayStretch(chart))
            chart.space = figure::Space::Plain;
    }
    return solved;
}

ViewContent viewContent(const Registry& registry, const Experiment& experiment, const ViewState& view,
                        const Progress& progress)
{
    return solveView(registry, experiment, view, Detail::Picture, progress).content;
}

void dropAdviceToGoOn(const Comparison& comparison, std::vector<RunFinding>& findings)
{
    for (const RunResult& run : comparison.runs) {
        for (const Warning& warning : run.solution.warnings) {
            if (warning.code == "ended-early")
                std::erase_if(findings,
                              [&](const RunFinding& finding) { return finding.line().endsWith(warning.message); });
        }
    }
}

DataExport drawnPointsCsv(const Registry& registry, const Experiment& experiment, const ViewState& view,
                          const Progress& progress)
{
    ViewState plain = view;
    plain.stretch = false;
    plain.time.reset();
    return {figuresCsv(viewContent(registry, experiment, plain, progress).figures)};
}

} // namespace pursuit
