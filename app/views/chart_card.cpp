#include "app/views/chart_card.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace pursuit {

ChartCard::ChartCard(Editor& editor, CurrentView& currentView, bool leading)
    : mEditor(editor), mTitle(makeLabel({}, "heading", true)), mHeader(makeRow({{mTitle, 1}})), mChart(new ChartView)
{
    setProperty("role", "card");
    mTitle->setMinimumHeight(26); // as tall as a combo box beside it, so that neighbouring plots line up
    setLayout(makeColumn({mHeader, {mChart, 1}}, Gap{2}));
    layout()->setContentsMargins(10, 6, 8, 6);

    connect(mChart, &ChartView::dragBegan, &editor, &Editor::beginGesture);
    connect(mChart, &ChartView::dragEnded, &editor, &Editor::endGesture);
    connect(&editor, &Editor::gestureEnded, this, [this] { mChart->holdLegend(false); });
    if (!leading) {
        connect(&editor, &Editor::subjectChanged, this, [this] { mChart->setViewport({}); });
        connect(&currentView, &CurrentView::changed, this, [this, &currentView, shown = QString()]() mutable {
            if (std::exchange(shown, currentView.state().view) != currentView.state().view)
                mChart->setViewport({});
        });
        return;
    }
    connect(&currentView, &CurrentView::changed, this,
            [this, &currentView] { mChart->setViewport({currentView.state().zoom, currentView.state().camera}); });
    connect(mChart, &ChartView::viewportChanged, this, [this, &currentView] {
        currentView.change([&](ViewState& view) {
            view.zoom = mChart->viewport().box;
            view.camera = mChart->viewport().camera;
        });
    });
}

void ChartCard::setFigure(figure::Figure figure)
{
    mTitle->setText(figure.title);
    mChart->holdLegend(mEditor.inGesture());
    mChart->setFigure(std::move(figure));
}

} // namespace pursuit
