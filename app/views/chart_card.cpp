#include "app/views/chart_card.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/figure/strays.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace pursuit {

ChartCard::ChartCard(Editor& editor, CurrentView& currentView, int place)
    : mEditor(editor),
      mView(currentView),
      mTitle(makeLabel({}, "heading", true)),
      mFit(makeButton(
          {}, tr("Fit all runs, or only those that stay near the solution"),
          [&currentView] {
              currentView.change([](ViewState& view) {
                  view.fitsRuns = !view.fitsRuns;
                  view.resetZoom();
              });
          },
          "link")),
      mHeader(makeRow({{mTitle, 1}, mFit})),
      mChart(new ChartView)
{
    mFit->hide();
    mFit->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored); // or the plot would jump when it appears
    setProperty("role", "card");
    mTitle->setMinimumHeight(26); // as tall as a combo box beside it, so that neighbouring plots line up
    setLayout(makeColumn({mHeader, {mChart, 1}}, Gap{2}));
    layout()->setContentsMargins(10, 6, 8, 6);

    connect(mChart, &ChartView::dragBegan, &editor, &Editor::beginGesture);
    connect(mChart, &ChartView::dragEnded, &editor, &Editor::endGesture);
    connect(&editor, &Editor::gestureEnded, this, [this] { mChart->holdLegend(false); });
    if (place > 1) {
        connect(&editor, &Editor::subjectChanged, this, [this] { mChart->setViewport({}); });
        connect(&currentView, &CurrentView::changed, this, [this, &currentView, shown = ViewState()]() mutable {
            if (!showSameCharts(std::exchange(shown, currentView.state()), currentView.state()))
                mChart->setViewport({});
        });
        return;
    }
    const auto zoom = place == 0 ? &ViewState::zoom : &ViewState::secondZoom;
    const auto unequal = place == 0 ? &ViewState::unequalScales : &ViewState::secondUnequalScales;
    connect(&currentView, &CurrentView::changed, this, [=, this] {
        const ViewState& view = mView.state();
        mChart->setViewport({.box = view.*zoom,
                             .camera = place == 0 ? view.camera : mChart->viewport().camera,
                             .isStretched = view.*zoom && view.*unequal});
    });
    connect(mChart, &ChartView::viewportChanged, this, [=, this] {
        mView.change([&](ViewState& view) {
            view.*zoom = mChart->viewport().box;
            view.*unequal = mChart->viewport().isStretched;
            view.camera = place == 0 ? mChart->viewport().camera : view.camera;
        });
    });
}

void ChartCard::setFigure(figure::Figure figure)
{
    mTitle->setText(figure.title);
    mFit->setText(mView.state().fitsRuns ? tr("Fit the solution") : tr("Fit all runs"));
    mFit->setVisible(hasStrays(figure));
    if (mView.state().fitsRuns)
        fitStrays(figure);
    mChart->holdLegend(mEditor.inGesture());
    mChart->setFigure(std::move(figure));
}

} // namespace pursuit
