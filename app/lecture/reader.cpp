#include "app/lecture/reader.h"

#include "app/lecture/slide.h"
#include "app/views/activity.h"
#include "app/views/chart_view.h"
#include "app/views/math_label.h"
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
    QWidget* turning = widgetOf(makeRow({makeButton(tr("‹ Back"), [this] { advance(-1); }), mPosition,
                                         makeButton(tr("Next ›"), [this] { advance(1); }, "primary")}));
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
    QScrollArea* scrolling = makeScrollArea(page);
    QBoxLayout* column = makeColumn({{scrolling, 1}, mPins, footer});
    column->setContentsMargins(8, 6, 8, 6);
    setContent(widgetOf(column));
    setStyleSheet("* { font-size: 13px; } QLabel[role=title] { font-size: 16px; font-weight: bold; }");
    onEvent(*this, {QEvent::Resize}, [this] { makeRoomForCharts(); });
    for (const auto signal : {&Results::solved, &Results::studied})
        connect(&mResults, signal, this, &Reader::makeRoomForCharts);

    connect(this, &SceneShow::sceneShown, turning, [this, turning, scrolling] {
        scrolling->verticalScrollBar()->setValue(0);
        turning->setVisible(mScenes.size() > 1 || findView(mView.state().view).isStep());
        mPosition->setVisible(mScenes.size() > 1);
    });
    showScene(firstScene);
}

void Reader::makeRoomForCharts()
{
    constexpr int chartHeight = 250;
    constexpr int restOfPage = 290; // the time's slider and the table, or the formulas
    const auto charts = static_cast<int>(std::ranges::count_if(findChildren<ChartView*>(), &QWidget::isVisible));
    mWorkspace->setMinimumHeight(height() > width() ? chartHeight * std::max(charts, 1) + restOfPage
                                                    : chartHeight + height() / 3);
}

} // namespace pursuit
