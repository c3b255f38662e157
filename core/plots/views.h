#pragma once

#include "core/experiment/workbook.h"
#include "core/inspect/projection.h"
#include "core/plots/studies.h"

namespace pursuit {

/// The window's page that shows a view.
enum class ViewPage { Compare, Step, SearchStep, Study };

struct ViewRequest {
    const Comparison& comparison;
    const ViewState& state;
    QString id = state.view; ///< Of the view that is asked. It differs from the state's for a part of a composed view.
};

/// A film of one picture for each caption.
struct Slides {
    QStringList captions;
    std::function<std::vector<figure::Figure>(qsizetype)> figures;
    figure::Camera camera;
};

struct DataExport {
    QByteArray text;
    QStringList remarks; ///< What the user should know about it.
};

/// A row of the table of views. An id has a row for each kind of problem that shows it differently. The functions throw
/// InputError, and those marked optional may be null.
struct View {
    QString id; ///< Empty for the row that shows each of a scenario's own plots.
    Problems problems = Problems::Any;
    ViewPage page = ViewPage::Compare;
    LazyText tab = nullptr;         ///< Optional. Without one, it is chosen from the list on the Compare page.
    LazyText hint = nullptr;        ///< Of its tab, for the status bar.
    bool showsPaths = false;        ///< In its first chart, where a lab's point can then be placed.
    bool isTall = false;            ///< Alone it needs height and not width, so a presenter puts the table beside it.
    bool outlivesScenario = false;  ///< The window stays with it when the scenario changes.
    LazyText secondChart = nullptr; ///< Optional: the title of that chart, if it always has one.
    const Study* study = nullptr;   ///< If it shows one. Of the functions below, it then has only `csv`.

    /// Optional: what it adds to the Compare page's list for these runs.
    std::vector<Choice> (*offers)(const Comparison&) = nullptr;
    /// Optional: the settings that files keep only with this view.
    SettingTable<ViewState> (*settings)() = nullptr;
    /// Optional: sets them as its tab is chosen, from the run in focus and the time cursor.
    void (*enter)(const RunResult&, double t, ViewState&) = nullptr;

    /// On the Compare page only the figures, to which comparisonContent adds the rest.
    ViewContent (*content)(const ViewRequest&) = nullptr;
    /// Optional: what the time cursor adds to each figure. A search's time is its number of steps.
    std::vector<figure::Marks> (*cursors)(const ViewRequest&, double t) = nullptr;
    /// Optional: a film of about that length, in place of the moving cursor. It points into the comparison.
    Slides (*slides)(const ViewRequest&, double seconds) = nullptr;
    QJsonObject (*json)(const ViewRequest&) = nullptr;
    Listing (*listing)(const ViewRequest&) = nullptr;
    /// It solves the runs itself, in the detail that it needs.
    DataExport (*csv)(const Registry&, const Experiment&, const ViewState&, const Progress&) = nullptr;

    bool compares() const { return page == ViewPage::Compare; }
    bool isStep() const { return page == ViewPage::Step || page == ViewPage::SearchStep; }
};

/// Adds the outputs that the views of the Compare page share.
View comparing(View view);

View sideBySideView(Problems problems);
View pathsView(PathView kind);
View routesView();
View errorView();
View driftView();
View formulaView();
View ownPlotView();
View stepView();
View searchStepView();

const std::vector<View>& views();
/// Those that any scenario may have.
QStringList viewNames();

/// The row that shows `id` for this scenario. If none applies to it, one that does not.
const View& findView(const ScenarioInfo& scenario, const QString& id);
const View& findView(const Comparison& comparison, const QString& id);
/// For what all rows of an id agree in, such as their study or whether they are on the Compare page.
const View& findView(const QString& id);
/// The row whose tab is selected while `id` is on show.
const View& tabOf(const ScenarioInfo& scenario, const QString& id);

/// The views on the Compare page for these runs.
std::vector<Choice> offeredViews(const Comparison& comparison);
/// The charts that can stand side by side, or be panels, by their ChartName. The usual first one comes first.
std::vector<Choice> offeredCharts(const Comparison& comparison);

/// Of the runs that are shown. Each has a chart in the drift view.
QStringList invariantsOf(const Comparison& comparison);

/// The charts of side-by-side: those that are asked for, if the runs have them, or else the usual ones.
QStringList sideBySideCharts(const Comparison& comparison, const ViewState& view);
/// The id of the view whose chart comes first.
QString leadingView(const Comparison& comparison, const ViewState& view);
/// A ChartName whose view is one of `views`, properly spelt. Throws an InputError that suggests the nearest.
QString checkedChartName(const QString& name, const QStringList& views);
/// Throws an InputError if it has no such chart.
figure::Figure chartOf(std::vector<figure::Figure> figures, const ChartName& name);
/// Side-by-side leaves a study's chart blank, since that is more work than the comparison holds. This fills it in.
void addStudyChart(const ViewContent& study, const QString& name, std::size_t place, ViewContent& both);

/// Whether the view's first chart has the agents in space, where the scenario's handles and tools belong.
bool showsTrajectories(const Comparison& comparison, const QString& id);

/// As ViewState::stage, it asks for the new point and its errors side by side.
inline constexpr int wholeStep = 0;
/// As ViewState::stage, the last of however many the step has.
inline constexpr int lastStage = 100000;

/// The charts and the table of a comparison, for any view that is not a study's. Throws InputError.
ViewContent comparisonContent(const Comparison& comparison, const ViewState& view);
/// View::cursors, or none.
std::vector<figure::Marks> comparisonCursors(const Comparison& comparison, const ViewState& view, double t);

/// A view with all that its files are made from. Immutable.
struct SolvedView {
    ViewState view;
    Detail detail = Detail::Picture;
    std::shared_ptr<const Comparison> comparison; ///< Null for a study.
    ViewContent content;
};

/// These solve or study as the view requires. They throw InputError or Cancelled.
SolvedView solveView(const Registry& registry, const Experiment& experiment, const ViewState& view, Detail detail,
                     const Progress& progress = {});
ViewContent viewContent(const Registry& registry, const Experiment& experiment, const ViewState& view,
                        const Progress& progress = {});

/// For readers who cannot change the end time, where a lab or a lecture ends a chase early on purpose.
void dropAdviceToGoOn(const Comparison& comparison, std::vector<RunFinding>& findings);

/// Throws an InputError, whose key is "plot" or "against", unless the formula view can be drawn.
void checkFormulas(const Comparison& comparison, const ViewState& view);

/// A View::csv that lists whatever the view draws.
DataExport drawnPointsCsv(const Registry& registry, const Experiment& experiment, const ViewState& view,
                          const Progress& progress);

} // namespace pursuit
