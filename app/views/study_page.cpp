#include "app/views/study_page.h"

#include "app/views/chart_card.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"
#include "app/views/results_panel.h"
#include "app/views/study_controls.h"
#include "app/views/timeline.h"
#include "app/views/widgets.h"
#include "core/plots/views.h"

#include <QBoxLayout>

namespace pursuit {

StudyPage::StudyPage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience)
    : mEditor(editor),
      mView(currentView),
      mResults(results),
      mAudience(audience),
      mCards{new ChartCard(editor, currentView, 0), new ChartCard(editor, currentView, 1),
             new ChartCard(editor, currentView, 2)},
      mTimeline(new Timeline(editor, currentView, results)),
      mResultsPanel(new ResultsPanel(editor, results))
{
    QBoxLayout* column = makeColumn();
    if (audience == Audience::Desk)
        column->addWidget(new StudyControls(editor, currentView, results));
    QBoxLayout* charts = makeRow();
    stackWhenTall(*this, *charts);
    for (ChartCard* card : mCards) {
        charts->addWidget(card, 1);
        // Opening a point leaves the page, so a zoomed chart waits to see whether it is being reset.
        ChartView& chart = card->chart();
        const auto index = static_cast<std::size_t>(charts->count() - 1);
        connect(&chart, &ChartView::clicked, this, [this, &chart, index](const figure::Point& place) {
            if (!chart.viewport().box)
                openPoint(index, place);
        });
        connect(&chart, &ChartView::clickConfirmed, this, [this, &chart, index](const figure::Point& place) {
            if (chart.viewport().box && isVisible())
                openPoint(index, place);
        });
    }
    setLayout(addParts(column, {{charts, 1}, mTimeline, mResultsPanel}));

    connect(&results, &Results::studied, this, &StudyPage::refresh);
    connect(&currentView, &CurrentView::timeChanged, this, &StudyPage::moveCursor);
    connect(&results, &Results::solved, this, &StudyPage::moveCursor);
    connect(&currentView, &CurrentView::changed, this, [this] {
        if (!showSameCharts(mView.state(), mShown))
            refresh();
    });
}

Timeline* StudyPage::timeline()
{
    const Study* study = findView(mShown.view).study;
    return study != nullptr && study->followsTime ? mTimeline : nullptr;
}

void StudyPage::refresh()
{
    mShown = mView.state();
    const std::shared_ptr<const ShownStudy> study = mResults.study();
    const ViewContent shown = study ? study->content : ViewContent{{{}}};
    for (std::size_t i = 0; i < mCards.size(); ++i) {
        mCards[i]->setVisible(i < shown.figures.size());
        mCards[i]->setFigure(i < shown.figures.size() ? shown.figures[i] : figure::Figure());
        mCards[i]->chart().setOverlay({});
        mCards[i]->chart().setHandles({});
        mCards[i]->chart().setClickHint(clickOn(i).value_or(ChartAction()).hint);
    }
    mTimeline->setVisible(timeline() != nullptr && mAudience != Audience::Hall);
    mResultsPanel->setVisible(study != nullptr);
    if (!study)
        return;
    if (mAudience == Audience::Desk) {
        mResultsPanel->setResults(shown.table, shown.findings);
        showHandles(study->result);
    } else if (std::ranges::any_of(shown.findings, [](const RunFinding& one) { return !one.finding.code.isEmpty(); })) {
        // A hall has room for the diagnoses or for the table, and the diagnoses are the lesson.
        mResultsPanel->setResults({}, shown.findings);
    } else {
        mResultsPanel->setResults(shown.table, {});
    }
    moveCursor();
}

void StudyPage::showHandles(const StudyResult& result)
{
    std::vector<DragHandle> handles;
    for (const StudyHandle& handle : result.handles) {
        const auto move = [this, drag = handle.drag](const figure::Point& place, double) { perform(drag, place); };
        if (mEditor.mayChange("study." + handle.key))
            handles.push_back({handle.drag.hint, {handle.x, 1, 0}, {}, true, move});
    }
    mCards[0]->chart().setOverlay(result.band);
    mCards[0]->chart().setHandles(std::move(handles));
}

void StudyPage::perform(const ChartAction& action, const figure::Point& place)
{
    try {
        mEditor.edit(action.description, [&](Experiment& experiment) { action.apply(experiment, place); });
    } catch (const InputError& error) {
        emit mEditor.remarked(error.message());
    }
}

void StudyPage::moveCursor()
{
    const std::shared_ptr<const ShownStudy> study = mResults.study();
    if (!study || !study->result.cursors)
        return;
    std::vector<figure::Marks> cursors = study->result.cursors(mResults.time());
    for (std::size_t i = 0; i < std::min(cursors.size(), mCards.size()); ++i)
        mCards[i]->chart().setOverlay(std::move(cursors[i]));
}

std::optional<ChartAction> StudyPage::clickOn(std::size_t chart) const
{
    const std::shared_ptr<const ShownStudy> study = mResults.study();
    std::optional<ChartAction> click = study ? study->result.click : std::nullopt;
    if (!click || click->chart.value_or(chart) != chart || mAudience == Audience::Reader ||
        study->scenario != mEditor.experiment().scenario)
        return std::nullopt;
    return click;
}

void StudyPage::openPoint(std::size_t chart, const figure::Point& place)
{
    const std::optional<ChartAction> click = clickOn(chart);
    if (!click)
        return;
    if (!click->staysOnPage)
        mView.change([](ViewState& view) { view = {.camera = view.camera}; });
    perform(*click, place);
}

} // namespace pursuit
