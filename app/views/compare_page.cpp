#include "app/views/compare_page.h"

#include "app/platform/platform.h"
#include "app/views/chart_card.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/formula_row.h"
#include "app/views/handles.h"
#include "app/views/map_tools.h"
#include "app/views/plane_tools.h"
#include "app/views/results.h"
#include "app/views/results_panel.h"
#include "app/views/steering_game.h"
#include "app/views/timeline.h"
#include "app/views/widgets.h"
#include "core/experiment/tex_faults.h"
#include "core/plots/own_plots.h"
#include "core/plots/views.h"
#include "core/study/problem_kind.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QToolButton>

namespace pursuit {

namespace {

Table briefTable(Table table, const Comparison& comparison, Audience audience)
{
    // A reference that only runs to the end tells a hall nothing that is worth a row's height.
    const auto runsToTheEnd = [](const RunResult* owner) {
        const Reference& reference = owner->reference();
        return !reference.endedByEvent && !reference.ending && !reference.shortfall && !reference.laterCapture;
    };
    if (audience == Audience::Hall && std::ranges::all_of(comparison.baselineOwners(), runsToTheEnd))
        std::erase_if(table.rows, [](const Table::Row& row) { return row.lineStyle == Table::referenceRow; });
    const qsizetype columns = audience == Audience::Hall ? -1 : 3; // all, or what a phone has room for
    table.header = comparison.kind().briefRow(table.header).mid(0, columns);
    for (Table::Row& row : table.rows)
        row.cells = comparison.kind().briefRow(row.cells).mid(0, columns);
    return table;
}

/// In a hall's large type, a long legend goes above its chart and takes a third of the height. So it loses a map's key,
/// and may lose the runs that the chart beside it names.
void shortenLegend(std::vector<figure::LegendEntry>& legend, const figure::Figure& beside)
{
    std::erase_if(legend, [](const figure::LegendEntry& entry) { return entry.patch.has_value(); });
    for (figure::LegendEntry& entry : legend)
        entry.isSpare = std::ranges::any_of(beside.content.curves, [&](const figure::Curve& curve) {
            return curve.style.ink == entry.style.ink &&
                   figure::flattened(curve.endLabel) == figure::flattened(figure::markedUp(entry.text));
        });
}

} // namespace

ComparePage::ComparePage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience)
    : mEditor(editor),
      mView(currentView),
      mResults(results),
      mAudience(audience),
      mFirst(new ChartCard(editor, currentView, 0)),
      mSecond(new ChartCard(editor, currentView, 1)),
      mViews(makeComboBox(tr("Charts to show"))),
      mFirstCharts(makeMenuButton("▾", tr("First chart"), [this](QMenu& menu) { fillFirstCharts(menu); })),
      mBeside(makeComboBox(tr("Second chart"))),
      mFieldRuns(makeComboBox(tr("Run to show"))),
      mTools(makeComboBox(tr("Tool"))),
      mSteer(makeButton(tr("Run!"), tr("Run for your life: steer the prey yourself"), [this] { startSteering(); })),
      mFormulas(new FormulaRow(currentView, results)),
      mTimeline(new Timeline(editor, currentView, results)),
      mResultsPanel(new ResultsPanel(editor, results)),
      mColumn(makeColumn())
{
    QBoxLayout* charts = makeRow({{mFirst, 11}, {mSecond, 9}});
    mFormulas->hide();
    addParts(mColumn, {mFormulas, {charts, 11}, mTimeline, mResultsPanel});
    stackWhenTall(*this, *charts);
    mViews->setMinimumContentsLength(13);
    mBeside->setMinimumContentsLength(11);
    mTools->setMinimumContentsLength(15);
    addParts(&mFirst->header(), {mFirstCharts, mSteer, mTools, mViews});
    addParts(&mSecond->header(), {mBeside, mFieldRuns});
    for (QWidget* chooser : std::array<QWidget*, 2>{mFirstCharts, mFieldRuns}) // they list what the results offer
        chooser->hide();
    setLayout(mColumn);
    mViews->setHidden(audience != Audience::Desk);
    mTimeline->setHidden(audience == Audience::Hall);

    connect(mViews, &QComboBox::activated, this, [this] {
        const QString id = mViews->currentData().toString();
        if (!appliesTo(findView(mEditor.scenario(), id).problems, mEditor.scenario()))
            return; // the list is still that of the scenario before
        mView.change([&](ViewState& view) {
            view.view = id;
            view.resetZoom();
        });
    });
    connect(mBeside, &QComboBox::activated, this, [this] {
        mView.change([&](ViewState& view) {
            view.beside = mBeside->currentData().toString();
            view.secondZoom.reset();
        });
    });
    connect(mFieldRuns, &QComboBox::activated, this,
            [this] { mView.change([&](ViewState& view) { view.run = mFieldRuns->currentData().toInt(); }); });
    connect(mTools, &QComboBox::activated, this, &ComparePage::refreshTools);
    connect(&editor, &Editor::workbookChanged, this, &ComparePage::refreshTools);
    connect(&editor, &Editor::subjectChanged, this, [this] { mTools->setCurrentIndex(0); });
    connect(&editor, &Editor::experimentChanged, this, [this] { endSteering({}); });
    connect(&editor, &Editor::lockChanged, this, &ComparePage::refresh);
    onEvent(*this, {QEvent::Show}, [this] { refresh(); });
    connect(&results, &Results::solved, this, &ComparePage::refresh);
    connect(&results, &Results::studied, this, &ComparePage::refresh);
    connect(&currentView, &CurrentView::timeChanged, this, [this] {
        if (mResults.comparison() && isMidway() == mGrowth.empty())
            refresh();
        else
            moveCursor();
    });
    connect(&currentView, &CurrentView::changed, this, [this] {
        const ViewState& view = mView.state();
        if (!showSameCharts(view, mShown) || view.run != mShown.run || view.step != mShown.step)
            refresh();
    });
}

ChartView& ComparePage::firstChart()
{
    return mFirst->chart();
}

void ComparePage::setGuidance(const Guidance& guidance)
{
    mGuidance = guidance;
    moveCursor();
}

void ComparePage::refreshChoices()
{
    const Comparison& comparison = *mResults.comparison();
    fillComboBox(*mViews, itemsOf(offeredViews(comparison)), mShown.view);
    const QStringList charts = sideBySideCharts(comparison, mShown);
    const QString usual = sideBySideCharts(comparison, {}).value(1);
    ComboItems seconds;
    for (const Choice& chart : offeredCharts(comparison)) // the usual second chart needs no name in a file
        seconds.append({chart.title, chart.id == usual ? QString() : chart.id});
    fillComboBox(*mBeside, seconds, charts.value(1) == usual ? QString() : charts.value(1));
    for (QWidget* chooser : std::array<QWidget*, 2>{mFirstCharts, mBeside})
        chooser->setVisible(mViews->currentIndex() == 0 && mAudience == Audience::Desk);
    refreshFieldRuns();
}

void ComparePage::fillFirstCharts(QMenu& menu)
{
    const std::vector<Choice> charts = offeredCharts(*mResults.comparison());
    const QString shown = sideBySideCharts(*mResults.comparison(), mShown).first();
    for (const Choice& chart : charts) {
        const QString id = chart.id == charts.front().id ? QString() : chart.id;
        QAction* action = menu.addAction(chart.title, this, [this, id] {
            mView.change([&](ViewState& view) {
                view.first = id;
                view.zoom.reset();
            });
        });
        action->setCheckable(true);
        action->setChecked(chart.id == shown);
    }
}

void ComparePage::refreshFieldRuns()
{
    const Comparison& comparison = *mResults.comparison();
    const bool isBeside = mViews->currentIndex() == 0;
    const std::vector<PlotInfo>& plots = comparison.runs.front().spec.scenario->plots;
    const auto plot = std::ranges::find(plots, (isBeside ? mBeside : mViews)->currentData().toString(), &PlotInfo::id);
    ComboItems runs;
    for (const RunResult* run : comparison.shown()) {
        if (plot != plots.end() && isField(*run, *plot))
            runs.append({tr("Run %1").arg(run->index + 1), static_cast<int>(run->index) + 1});
    }
    const bool isChoice = runs.size() > (isBeside ? 1 : 2) && mAudience == Audience::Desk;
    if (isChoice) {
        fillComboBox(*mFieldRuns, runs, mShown.run);
        if (ChartCard* card = isBeside ? mSecond : mFirst; !card->isAncestorOf(mFieldRuns))
            card->header().addWidget(mFieldRuns);
    }
    mFieldRuns->setVisible(isChoice);
}

ViewState ComparePage::chosenView() const
{
    return {.view = mViews->currentData().toString(),
            .first = mShown.first,
            .beside = mShown.beside,
            .plot = mFormulasFail ? QString() : mShown.plot,
            .against = mFormulasFail ? QString() : mShown.against,
            .run = mShown.run,
            .step = mShown.step,
            .follow = mShown.follow};
}

bool ComparePage::leadsWithTrajectories() const
{
    const Comparison& comparison = *mResults.comparison();
    return showsTrajectories(comparison, leadingView(comparison, chosenView()));
}

ViewContent ComparePage::shownContent()
{
    const Comparison& comparison = *mResults.comparison();
    const QStringList charts =
        chosenView().isSideBySide() ? sideBySideCharts(comparison, mShown) : QStringList{chosenView().view};
    const bool hasFormulas = charts.contains(formulaView().id);
    mFormulas->setVisible(hasFormulas && mAudience == Audience::Desk);
    QString fault;
    try {
        if (hasFormulas)
            checkFormulas(comparison, mShown);
    } catch (const InputError& error) {
        fault = error.message();
    }
    mFormulasFail = !fault.isEmpty();
    ViewContent shown;
    try {
        shown = comparisonContent(comparison, chosenView());
        for (qsizetype i = 0; i < charts.size(); ++i) {
            const std::shared_ptr<const ShownStudy> study = mResults.study(ChartName(charts[i]).view);
            if (study && study->scenario == comparison.runs.front().spec.scenario->id)
                addStudyChart(study->content, charts[i], i, shown);
            else if (charts[i] == formulaView().id && mFormulasFail)
                shown.figures[i] = {.title = tr("Formula"), .note = fault};
        }
    } catch (const InputError& error) { // as for a step, or a study's second chart, that these runs do not have
        shown.figures.resize(charts.size(), {.title = tr("No chart")});
        shown.findings.push_back({{}, {{}, error.message()}});
    }
    for (const QString& line : texFaultsOf(mEditor.experiment()))
        shown.findings.push_back({{}, {{}, line}});
    return shown;
}

std::vector<figure::Marks> ComparePage::cursorsAt(double t) const
{
    return mFormulasFail ? std::vector<figure::Marks>() : comparisonCursors(*mResults.comparison(), chosenView(), t);
}

bool ComparePage::hasResultsOnShow() const
{
    return mResults.comparison() && isVisible() && mGame == nullptr && findView(mShown.view).compares();
}

void ComparePage::refreshTools()
{
    if (mResults.comparison() && draggableRun(mEditor, *mResults.comparison()) == nullptr)
        mFirst->chart().dropHandles(); // they are for settings or runs that have gone
    std::vector<NamedTool> tools;
    if (mResults.comparison() && leadsWithTrajectories()) {
        tools = mapTools(mEditor, *mResults.comparison());
        std::ranges::move(planeTools(mEditor, *mResults.comparison()), std::back_inserter(tools));
    }
    // A scene offers it only if it is about a steered run.
    const RunResult* steerable = steerableRun();
    mSteer->setVisible(steerable != nullptr && (mAudience == Audience::Desk || isSteered(steerable->spec)));
    ComboItems choices{{tr("Drag and pan"), QString()}};
    for (const NamedTool& tool : tools)
        choices.append({tool.title, tool.title});
    if (!tools.empty())
        fillComboBox(*mTools, choices, mTools->currentData());
    mTools->setVisible(!tools.empty() && mAudience == Audience::Desk);
    mFirst->chart().setTool(tools.empty() || mTools->currentIndex() == 0 ? ChartTool()
                                                                         : tools[mTools->currentIndex() - 1].use);
}

const RunResult* ComparePage::steerableRun() const
{
    if (!mResults.comparison() || draggableRun(mEditor, *mResults.comparison()) == nullptr ||
        mResults.comparison()->shown().empty())
        return nullptr;
    const RunResult* run = mResults.comparison()->shown().front();
    const Parameter* steering = steeringOf(run->spec);
    const bool hasChase =
        run->solution.problem->start && std::ranges::any_of(run->solution.problem->start->guards(), isGap);
    return steering != nullptr && hasChase && mEditor.mayChange(steering->key) ? run : nullptr;
}

void ComparePage::startSteering()
{
    const RunResult* run = steerableRun();
    if (run == nullptr || !hasResultsOnShow())
        return;
    mView.change([](ViewState& view) { view.zoom.reset(); });
    try {
        mGame = new SteeringGame(*mFirst, *mResults.comparison(), *run);
    } catch (const InputError& error) {
        emit mEditor.remarked(error.message());
        return;
    }
    mGame->setParent(this);
    connect(mGame, &SteeringGame::ended, this, &ComparePage::endSteering, Qt::QueuedConnection);
    for (QWidget* part : std::array<QWidget*, 3>{mSecond, mTimeline, mResultsPanel})
        part->hide();
    for (QWidget* control : std::array<QWidget*, 4>{mFirstCharts, mSteer, mTools, mViews})
        control->setEnabled(false);
}

void ComparePage::endSteering(const QVariantList& turns)
{
    if (mGame == nullptr)
        return;
    delete std::exchange(mGame, nullptr);
    mTimeline->setHidden(mAudience == Audience::Hall);
    mResultsPanel->show();
    for (QWidget* control : std::array<QWidget*, 4>{mFirstCharts, mSteer, mTools, mViews})
        control->setEnabled(true);
    if (const RunResult* run = steerableRun(); run != nullptr && !turns.isEmpty())
        mEditor.set(*steeringOf(run->spec), turns);
    refresh();
}

bool ComparePage::isMidway() const
{
    return mView.state().time && mResults.time() < mResults.endTime() && mResults.comparison()->kind().cursorIsTime();
}

void ComparePage::showFigures(std::vector<figure::Figure> figures)
{
    constexpr double stillToCome = 0.2; // the opacity of a curve beyond the cursor
    mGrowth.clear();
    if (isMidway()) {
        std::vector<figure::Marks> cursors = cursorsAt(0);
        cursors.resize(figures.size());
        for (std::size_t i = 0; i < figures.size(); ++i)
            mGrowth.push_back(takeGrowth(figures[i], *mResults.comparison(), !cursors[i].rules.empty(), stillToCome));
    }
    mSecond->setVisible(figures.size() > 1);
    if (figures.size() > 1)
        mSecond->setFigure(std::move(figures[1]));
    mFirst->setFigure(std::move(figures.front()));
    // Only under a drag are the charts sure to keep their sizes. A page has no second thread to gain from.
    if (figures.size() > 1 && mEditor.inGesture() && !platform::isBrowser)
        ChartView::drawTogether({&mFirst->chart(), &mSecond->chart()});
}

void ComparePage::refresh()
{
    mShown = mView.state();
    if (!hasResultsOnShow())
        return;
    refreshChoices();
    refreshTools();
    ViewContent shown = shownContent();
    if (mAudience == Audience::Hall && shown.figures.size() > 1)
        shortenLegend(shown.figures[0].legend, shown.figures[1]);
    showFigures(std::move(shown.figures));
    mFirst->chart().setHandles(leadsWithTrajectories() ? parameterHandles(mEditor, *mResults.comparison())
                                                       : std::vector<DragHandle>());
    if (mAudience != Audience::Desk) {
        // A chart with equal scales needs height, not width, so when it is alone the outcomes go beside it.
        const bool beside = mAudience == Audience::Hall && findView(*mResults.comparison(), mShown.view).isTall;
        mColumn->setDirection(beside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        mColumn->setStretchFactor(mResultsPanel, beside ? 9 : 0);
        mResultsPanel->setFillsHeight(beside);
        if (!shown.table.header.isEmpty())
            shown.table = beside ? mResults.comparison()->kind().narrowTable(shown.table)
                                 : briefTable(shown.table, *mResults.comparison(), mAudience);
        shown.findings.clear();
    }
    if (!mEditor.mayChange("t_end"))
        dropAdviceToGoOn(*mResults.comparison(), shown.findings);
    mResultsPanel->setResults(shown.table, shown.findings);
    moveCursor();
}

void ComparePage::moveCursor()
{
    if (!hasResultsOnShow())
        return;
    const Comparison& comparison = *mResults.comparison();
    // A search is played only when asked, since its cells would hide the map.
    const bool wanted = mView.state().time || (mAudience == Audience::Desk && comparison.kind().cursorIsTime());
    std::vector<figure::Marks> cursors = wanted ? cursorsAt(mResults.time()) : std::vector<figure::Marks>();
    cursors.resize(2);
    for (std::size_t i = 0; i < std::min(mGrowth.size(), cursors.size()); ++i) {
        ChartView& chart = (i == 0 ? mFirst : mSecond)->chart();
        addGrowth(mGrowth[i], mResults.time(), chart.drawing().mapping, chart.metrics(), cursors[i]);
    }
    if (const std::optional<figure::Point>& point = mGuidance.point)
        cursors[0].marks.push_back(
            {*point, figure::Shape::Diamond, figure::Ink::Accent, 2, false, figure::plain(tr("Your point"))});
    mFirst->chart().setClickHint(mGuidance.takesPoint ? tr("Click to place your point") : QString());
    mFirst->chart().setOverlay(std::move(cursors[0]));
    mSecond->chart().setOverlay(std::move(cursors[1]));
}

} // namespace pursuit
