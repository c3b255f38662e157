#include "app/lecture/reader.h"

#include "app/views/activity.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"
#include "core/plots/views.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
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
    QWidget* page = widgetOf(makeColumn({mTitle, mCaption, {mWorkspace, 1}, mPins}));
    QBoxLayout* column = makeColumn({{makeScrollArea(page), 1}, footer});
    column->setContentsMargins(8, 6, 8, 6);
    setContent(widgetOf(column));
    setStyleSheet("* { font-size: 13px; } QLabel[role=title] { font-size: 16px; font-weight: bold; }");
    // A small screen scrolls, rather than squeeze the charts flat.
    onEvent(*this, {QEvent::Resize}, [this] { mWorkspace->setMinimumHeight(height() > width() ? 540 : 290); });

    connect(this, &SceneShow::sceneShown, turning, [this, turning] {
        turning->setVisible(mScenes.size() > 1 || findView(mView.state().view).isStep());
        mPosition->setVisible(mScenes.size() > 1);
    });
    showScene(firstScene);
}

} // namespace pursuit
