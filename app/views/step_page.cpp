#include "app/views/step_page.h"

#include "app/views/chart_card.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/formula_panel.h"
#include "app/views/results.h"
#include "app/views/table_view.h"
#include "app/views/widgets.h"
#include "core/inspect/stage_figure.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace pursuit {

StepPage::StepPage(Editor& editor, CurrentView& currentView, Results& results, Audience audience)
    : mEditor(editor),
      mView(currentView),
      mResults(results),
      mAudience(audience),
      mCard(new ChartCard(editor, currentView, 0)),
      mFormula(new FormulaPanel),
      mTable(new TableView(tr("Errors of this step"))),
      mCaption(withName(makeLabel({}, nullptr, true), tr("Caption"))),
      mRuns(makeComboBox(tr("Run to inspect"))),
      mSubjects(makeComboBox(tr("Whom to follow"))),
      mStep(withName(new QSpinBox, tr("Step number"))),
      mGuessFirst(new QCheckBox(tr("Guess first"))),
      mStretch(new QCheckBox(tr("Stretch sideways")))
{
    QWidget* controls = makeControls();
    QBoxLayout* body = makeRow({{mCard, 59}, {makeCard(makeColumn({{mFormula, 1}, mTable})), 41}});
    stackWhenTall(*this, *body);
    mFormula->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    mTable->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    mCaption->setTextFormat(Qt::RichText);
    QWidget* caption = makeCard(makeRow({mCaption}));
    // A reader's page may scroll, and the words must not be out of sight.
    setLayout(audience == Audience::Reader ? makeColumn({controls, caption, {body, 1}})
                                           : makeColumn({controls, {body, 1}, caption}));
    controls->setVisible(audience == Audience::Desk);
    if (audience == Audience::Desk) {
        setRole(*mCaption, "large");
        setRole(mCard->chart(), "large");
    }

    connect(&mCard->chart(), &ChartView::clicked, this, &StepPage::takeGuess);
    connect(&results, &Results::solved, this, &StepPage::trace);
    connect(&currentView, &CurrentView::changed, this, &StepPage::trace);
    connect(&editor, &Editor::subjectChanged, this, [this] {
        mGuess.reset();
        mExpectedGuess.reset();
        mWaitingMoves.clear();
    });
    results.jobs().add(mTracing);
    connect(&mTracing, &Job::failed, this, [this](const QString& message) {
        mTraced.reset();
        mCard->setFigure({.title = tr("Step"), .space = figure::Space::Bare, .note = message});
        mFormula->hide();
        mTable->hide();
        mCaption->clear();
        if (const auto moves = std::exchange(mWaitingMoves, {}); !moves.empty() && !moves.front().second)
            emit ranOut(moves.front().first);
    });
}

QWidget* StepPage::makeControls()
{
    mRuns->setMinimumContentsLength(15);
    mSubjects->setMinimumContentsLength(12);
    mStep->setKeyboardTracking(false);
    mStep->setRange(1, 9999999);
    mGuessFirst->setToolTip(tr("Hide each step until you have clicked where it will land."));
    mStretch->setToolTip(tr("Widen distances across the step, so that nearly parallel arrows come apart."));
    for (QCheckBox* box : {mGuessFirst, mStretch})
        box->setFocusPolicy(Qt::TabFocus);

    connect(mRuns, &QComboBox::activated, this, [this] {
        mView.change([&](ViewState& view) {
            view.run = mRuns->currentData().toInt();
            view.stage = 1;
        });
    });
    connect(mSubjects, &QComboBox::activated, this,
            [this] { mView.change([&](ViewState& view) { view.follow = mSubjects->currentData().toString(); }); });
    connect(mStep, &QSpinBox::valueChanged, this, [this](int step) { goTo(step, 1); });
    connect(mGuessFirst, &QCheckBox::clicked, this, [this](bool on) {
        mGuess.reset();
        mView.change([&](ViewState& view) {
            view.guess = on;
            view.stage = 1;
        });
    });
    connect(mStretch, &QCheckBox::clicked, this,
            [this](bool on) { mView.change([&](ViewState& view) { view.stretch = on; }); });

    QBoxLayout* row = makeRow({mRuns, mSubjects, makeLabel(tr("Step")), mStep,
                               makeButton(tr("‹ Back"), tr("Previous stage"), [this] { moveStage(-1); }),
                               makeButton(tr("Next ›"), tr("Next stage"), [this] { moveStage(1); })});
    return widgetOf(addParts(row, {spacer, mGuessFirst, mStretch}));
}

bool StepPage::isCurrent() const
{
    const ViewState& view = mView.state();
    return mTraced && mTraced->comparison == mResults.comparison() && mTraced->inspection.run == &mResults.focusRun() &&
           mTraced->wantedStep == view.step && mTraced->wantedSubject == view.follow;
}

void StepPage::trace()
{
    const ViewState& view = mView.state();
    if (!mResults.comparison() || findView(*mResults.comparison(), view.view).page != ViewPage::Step ||
        (mResults.comparison()->experiment != mEditor.experiment() && !mEditor.inGesture()))
        return;
    if (isCurrent()) {
        refresh();
        return;
    }
    mGuess.reset();
    mTracing.start(
        [comparison = mResults.comparison(), index = mResults.focusRun().index, step = view.step,
         follow = view.follow](const Progress& progress) {
            // The settings may have changed since the view was chosen, so its subject or its step may be gone.
            const Solution& solution = comparison->runs[index].solution;
            const QString subject = idsOf(subjectsOf(*solution.problem)).contains(follow) ? follow : QString();
            const std::int64_t number = std::min(step, std::max<std::int64_t>(traceableSteps(solution), 1));
            return std::make_shared<const Traced>(
                Traced{comparison, inspect(*comparison, index, number, subject, progress), step, follow});
        },
        [this](const std::shared_ptr<const Traced>& traced) { arrive(traced); });
}

void StepPage::arrive(const std::shared_ptr<const Traced>& traced)
{
    mTraced = traced;
    if (mExpectedGuess && isCurrent())
        mGuess = std::exchange(mExpectedGuess, std::nullopt);
    refresh();
    if (!isCurrent() || !findView(mView.state().view).isStep())
        return;
    if (const int shown = static_cast<int>(shownFrame()) + 1; shown != mView.state().stage) // this step has fewer
        mView.change([&](ViewState& view) { view.stage = shown; });
    if (const double start = traced->inspection.trace.t0; start != mResults.time())
        mView.setTime(mResults.nearestTime(start));
    for (const auto& [direction, acrossSteps] : std::exchange(mWaitingMoves, {}))
        moveStage(direction, acrossSteps);
}

bool StepPage::isGuessing() const
{
    return mView.state().guess && !mGuess && mTraced &&
           mTraced->inspection.frames[shownFrame()].kind == Frame::Kind::Start;
}

std::size_t StepPage::shownFrame() const
{
    return std::min<std::size_t>(mView.state().stage, mTraced->inspection.frames.size()) - 1;
}

void StepPage::refresh()
{
    const Inspection& inspection = mTraced->inspection;
    const std::size_t index = shownFrame();
    const Frame& frame = inspection.frames[index];
    const bool showsGuess = mGuess && index + 2 == inspection.frames.size();
    figure::Figure figure = stageFigure(
        inspection, index,
        {.stretch = mView.state().stretch, .guessing = isGuessing(), .guess = showsGuess ? mGuess : std::nullopt});
    const QString step =
        inspection.trace.kind == StepKind::Closing ? tr("closing segment") : tr("step %1").arg(inspection.trace.number);
    figure.title = tr("%1, %2: stage %3 of %4")
                       .arg(inspection.run->spec.shortLabel, step, QString::number(index + 1),
                            QString::number(inspection.frames.size()));
    mCard->setFigure(std::move(figure));
    mCard->chart().setClickHint(isGuessing() ? tr("Click to guess") : QString());

    QString caption = isGuessing() ? tr("Where will the next point land? Click there.") : frame.caption;
    if (showsGuess)
        caption = guessCaption(inspection, mGuess.value_or(figure::Point())) + ' ' + tr("Go back to see each stage.");
    mCaption->setText(scriptedHtml(caption));
    mCaption->setMinimumHeight(2 * mCaption->fontMetrics().lineSpacing() + 4);
    Table table = stepTable(inspection);
    if (mAudience != Audience::Desk) {
        table.header = {table.header[0], tr("Local"), tr("Global")};
        for (Table::Row& row : table.rows)
            row.cells.removeAt(1);
    }
    mTable->setVisible(frame.kind == Frame::Kind::Error);
    mTable->setTable(table);
    mFormula->show();
    mFormula->showFrame(inspection, frame);
    refreshControls();
}

void StepPage::refreshControls()
{
    const Inspection& inspection = mTraced->inspection;
    ComboItems runs;
    for (const RunResult* run : mTraced->comparison->shown())
        runs.append({run->spec.label, run->index + 1});
    fillComboBox(*mRuns, runs, inspection.run->index + 1);
    const ComboItems subjects = itemsOf(subjectsOf(*inspection.run->solution.problem));
    fillComboBox(*mSubjects, subjects, inspection.subject.id);
    mSubjects->setVisible(subjects.size() > 1);
    const QSignalBlocker blocker(mStep);
    mStep->setMaximum(static_cast<int>(traceableSteps(inspection.run->solution)));
    mStep->setValue(static_cast<int>(inspection.trace.number));
    mGuessFirst->setChecked(mView.state().guess);
    mStretch->setChecked(mView.state().stretch);
    mStretch->setVisible(inspection.subject.view == PathView::Trajectory);
}

void StepPage::goTo(std::int64_t step, int stage)
{
    mView.change([&](ViewState& view) {
        view.step = step;
        view.stage = stage;
        view.resetZoom();
    });
}

void StepPage::moveStage(int direction, bool acrossSteps)
{
    const bool settled =
        mResults.comparison() && mResults.comparison()->experiment == mEditor.experiment() && isCurrent();
    if (!settled) {
        if (mResults.jobs().isBusy())
            mWaitingMoves.emplace_back(direction, acrossSteps);
        else if (!acrossSteps)
            emit ranOut(direction);
        return;
    }
    const Inspection& inspection = mTraced->inspection;
    const int stage = static_cast<int>(shownFrame()) + 1 + direction;
    const std::int64_t step = inspection.trace.number + direction;
    if (stage >= 1 && stage <= std::ssize(inspection.frames))
        goTo(inspection.trace.number, stage);
    else if (!acrossSteps)
        emit ranOut(direction);
    else if (step >= 1 && step <= traceableSteps(inspection.run->solution))
        goTo(step, direction > 0 ? 1 : lastStage);
}

void StepPage::moveStep(int direction)
{
    if (mResults.comparison()) {
        const std::int64_t last = std::max<std::int64_t>(traceableSteps(mResults.focusRun().solution), 1);
        goTo(std::clamp<std::int64_t>(std::min(mView.state().step, last) + direction, 1, last), 1);
    }
}

void StepPage::takeGuess(const figure::Point& place)
{
    if (!isGuessing())
        return;
    const Inspection& inspection = mTraced->inspection;
    mGuess = placeGuess(inspection, mCard->chart().drawing().mapping, place);
    mView.change([&](ViewState& view) { view.stage = static_cast<int>(inspection.frames.size()) - 1; });
}

} // namespace pursuit
