#include "app/views/study_page.h"

#include "app/views/chart_card.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/results_panel.h"
#include "app/views/study_controls.h"
#include "app/views/timeline.h"
#include "app/views/widgets.h"

#include <QBoxLayout>

namespace pursuit {
namespace {

/// How far beyond its outermost points the band of the fit reaches, as a ratio of steps.
constexpr double bandMargin = 1.08;

} // namespace

StudyPage::StudyPage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience)
    : mEditor(editor),
      mView(currentView),
      mResults(results),
      mAudience(audience),
      mCards{new ChartCard(editor, currentView, true), new ChartCard(editor, currentView, false),
             new ChartCard(editor, currentView, false)},
      mTimeline(new Timeline(editor, currentView, results)),
      mResultsPanel(new ResultsPanel(editor, results.jobs()))
{
    QBoxLayout* column = makeColumn();
    if (audience == Audience::Desk)
        column->addWidget(new StudyControls(editor, currentView, results));
    QBoxLayout* charts = makeRow();
    for (ChartCard* card : mCards) {
        charts->addWidget(card, 1);
        // Opening a point leaves the page, so a zoomed chart waits to see whether it is being reset.
        ChartView& chart = card->chart();
        connect(&chart, &ChartView::clicked, this, [this, &chart](const figure::Point& place) {
            if (!chart.viewport().box)
                openPoint(place);
        });
        connect(&chart, &ChartView::clickConfirmed, this, [this, &chart](const figure::Point& place) {
            if (chart.viewport().box && isVisible())
                openPoint(place);
        });
    }
    column->addLayout(charts, 1);
    column->addWidget(mTimeline);
    column->addWidget(mResultsPanel);
    setLayout(column);

    connect(&results, &Results::studied, this, &StudyPage::refresh);
    connect(&currentView, &CurrentView::timeChanged, this, &StudyPage::moveCursor);
    connect(&results, &Results::solved, this, &StudyPage::moveCursor);
    connect(&currentView, &CurrentView::changed, this, [this] {
        if (mView.state().view != mKind)
            refresh();
    });
}

Timeline* StudyPage::timeline()
{
    return mKind == "stability" ? mTimeline : nullptr;
}

const StudyResult* StudyPage::current() const
{
    return mResults.study() && mResults.study()->kind == mView.state().view ? mResults.study().get() : nullptr;
}

void StudyPage::refresh()
{
    mKind = mView.state().view;
    const StudyResult* result = current();
    const Exhibit shown = result != nullptr ? result->exhibit : Exhibit{{{}}};
    const bool opensRuns = result != nullptr && std::holds_alternative<Sweep>(result->study);
    for (std::size_t i = 0; i < mCards.size(); ++i) {
        mCards[i]->setVisible(i < shown.figures.size());
        mCards[i]->setFigure(i < shown.figures.size() ? shown.figures[i] : figure::Figure());
        mCards[i]->chart().setOverlay({});
        mCards[i]->chart().setHandles({});
        mCards[i]->chart().setClickHint(opensRuns ? tr("Click to open this run") : QString());
    }
    mTimeline->setVisible(timeline() != nullptr && mAudience == Audience::Desk);
    mResultsPanel->setVisible(result != nullptr);
    if (result == nullptr)
        return;
    // A hall has room for the diagnoses or for the table, and the diagnoses are the lesson.
    const bool diagnosed =
        std::ranges::any_of(shown.findings, [](const RunFinding& finding) { return !finding.finding.code.isEmpty(); });
    if (mAudience == Audience::Desk)
        mResultsPanel->setResults(shown.table, shown.findings);
    else
        mResultsPanel->setResults(diagnosed ? Table() : shown.table,
                                  diagnosed ? shown.findings : std::vector<RunFinding>());
    if (const auto* convergence = std::get_if<Convergence>(&result->study);
        convergence != nullptr && mAudience == Audience::Desk)
        showFitWindow(*convergence);
    moveCursor();
}

void StudyPage::showFitWindow(const Convergence& study)
{
    std::vector<double> ladder;
    std::ranges::transform(study.runs.front().points, std::back_inserter(ladder), &Measurement::steps);
    std::vector<double> window = mEditor.experiment().study.fit;
    if (window.empty())
        window = {ladder.front(), ladder.back()};
    const figure::Range band{study.at / window[1] / bandMargin, study.at / window[0] * bandMargin};

    std::vector<DragHandle> handles;
    for (const std::size_t end : {0, 1}) {
        const auto move = [this, ladder, window, end, at = study.at](const figure::Point& place, double) {
            std::vector<double> moved = window;
            moved[end] =
                std::ranges::min(ladder, {}, [&](double steps) { return std::abs(std::log(steps * place[0] / at)); });
            if (moved[0] < moved[1])
                mEditor.edit(tr("Move the fit's window"),
                             [&](Experiment& experiment) { experiment.study.fit = moved; });
        };
        handles.push_back(
            {tr("Drag to choose the points of the fit"), {end == 0 ? band.high : band.low, 1, 0}, {}, true, move});
    }
    mCards[0]->chart().setOverlay({.rules = {{band}}});
    if (mEditor.mayChange("study.fit"))
        mCards[0]->chart().setHandles(std::move(handles));
}

void StudyPage::moveCursor()
{
    if (const auto* stability = current() != nullptr ? std::get_if<Stability>(&current()->study) : nullptr) {
        const double t = mResults.time();
        mCards[0]->chart().setOverlay(stabilityCursor(*stability, t));
        mCards[1]->chart().setOverlay({.rules = {{{t, t}}}});
    }
}

void StudyPage::openPoint(const figure::Point& place)
{
    const std::shared_ptr<const StudyResult> result = mResults.study();
    const Sweep* sweep = current() != nullptr ? std::get_if<Sweep>(&result->study) : nullptr;
    if (sweep == nullptr || sweep->runs.front().run.spec.scenario != &mEditor.scenario())
        return;
    mView.change([](ViewState& view) { view = {.camera = view.camera}; });
    mEditor.edit(tr("Open a point of the sweep"),
                 [&](Experiment& experiment) { adoptPoint(experiment, *sweep, nearestSweepPoint(*sweep, place)); });
}

} // namespace pursuit
