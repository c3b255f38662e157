#include "app/lecture/reader.h"

#include "app/lecture/slide.h"
#include "app/lecture/statement_view.h"
#include "app/views/activity.h"
#include "app/views/chart_view.h"
#include "app/views/math_label.h"
#include "app/views/results_panel.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace pursuit {

Reader::Reader(const Registry& registry, const Workbook& workbook, std::size_t firstScene)
    : SceneShow(registry, workbook, workbook.view, Audience::Reader, nullptr)
{
    QToolButton* back = makeButton(tr("‹ Back"), [this] { advance(-1); });
    QToolButton* next = makeButton(tr("Next ›"), [this] { advance(1); }, "primary");
    QWidget* turning = widgetOf(makeRow({back, mPosition, next}));
    auto* activity = new Activity(mResults.jobs());
    activity->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QBoxLayout* footer = makeRow(
        {makeButton(
             tr("Reset"), [this] { showScene(sceneIndex()); }, "link"),
         makeButton(
             tr("Workbench"), tr("Open this in the whole workbench"), [this] { emit wantsWorkbench(); }, "link"),
         {activity, 1},
         spacer,
         turning});
    mSlide->letGrow();
    QWidget* page = widgetOf(makeColumn({mTitle, mCaption, mStatement, {mWorkspace, 1}, {mSlide, 1}}));
    mScrolling = makeScrollArea(page);
    QBoxLayout* column = makeColumn({{mScrolling, 1}, mPins, footer});
    column->setContentsMargins(8, 6, 8, 6);
    setContent(widgetOf(column));
    setStyleSheet("* { font-size: 13px; } QLabel[role=title] { font-size: 16px; font-weight: bold; }");
    onEvent(*mScrolling, {QEvent::Resize}, [this] { makeRoomForCharts(); });
    for (ResultsPanel* results : findChildren<ResultsPanel*>())
        onEvent(*results, {QEvent::Resize}, [this] { makeRoomForCharts(); });
    for (const auto signal : {&Results::solved, &Results::studied})
        connect(&mResults, signal, this, &Reader::makeRoomForCharts);

    connect(this, &SceneShow::sceneShown, turning, [=, this] {
        mScrolling->verticalScrollBar()->setValue(0);
        const bool hasStages = findView(mView.state().view).isStep();
        turning->setVisible(mScenes.size() > 1 || hasStages);
        back->setEnabled(hasStages || sceneIndex() > 0);
        next->setEnabled(hasStages || sceneIndex() + 1 < mScenes.size());
        mPosition->setVisible(mScenes.size() > 1);
    });
    showScene(firstScene);
}

void Reader::makeRoomForCharts()
{
    constexpr int chartHeight = 210; // without its legend and its heading
    constexpr int heading = 50;
    constexpr int timeline = 70;
    constexpr int formulas = 290; // where there is no table
    const bool isUpright = height() > width();
    int needed = 0;
    for (ChartView* chart : findChildren<ChartView*>()) {
        int least = ChartView::smallest.height();
        if (isUpright && chart->isVisible()) {
            // With equal scales, a low chart is a small one.
            least = chart->figure().space == figure::Space::Plain ? chartHeight : chartHeight * 4 / 3;
            least += qCeil(chart->drawing().legendHeight);
            needed += least + heading;
        }
        chart->setMinimumHeight(least);
    }
    int rest = formulas;
    for (ResultsPanel* results : findChildren<ResultsPanel*>()) {
        results->setShowsAll(isUpright);
        if (results->isVisible())
            rest = results->maximumHeight() + timeline;
    }
    mWorkspace->setMinimumHeight(isUpright ? needed + rest : chartHeight + heading + height() / 3);
    // A hidden page would go on asking for the height that it had before the screen was turned.
    int room = mScrolling->height();
    for (const QWidget* words : std::initializer_list<QWidget*>{mTitle, mCaption, mStatement})
        room -= words->isHidden()
                    ? 0
                    : words->heightForWidth(mScrolling->width()) + mScrolling->widget()->layout()->spacing();
    mWorkspace->setMaximumHeight(std::max(mWorkspace->minimumHeight(), room));
}

} // namespace pursuit
