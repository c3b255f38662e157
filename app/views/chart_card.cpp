#include "app/views/chart_card.h"

#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace pursuit {

ChartCard::ChartCard(Session& session, bool leading)
    : mSession(session),
      mLeading(leading),
      mTitle(makeLabel({}, "heading", true)),
      mHeader(makeRow()),
      mChart(new ChartView)
{
    setProperty("role", "card");
    mTitle->setMinimumHeight(26); // as tall as a combo box beside it, so that neighbouring plots line up
    mHeader->addWidget(mTitle, 1);
    QBoxLayout* column = makeColumn();
    column->setContentsMargins(10, 6, 8, 6);
    column->setSpacing(2);
    column->addLayout(mHeader);
    column->addWidget(mChart, 1);
    setLayout(column);

    connect(mChart, &ChartView::dragBegan, &session, &Session::beginGesture);
    connect(mChart, &ChartView::dragEnded, &session, &Session::endGesture);
    connect(&session, &Session::gestureEnded, this, [this] { mChart->holdLegend(false); });
    if (!leading) {
        connect(&session, &Session::subjectChanged, this, [this] { mChart->setViewport({}); });
        connect(&session, &Session::viewChanged, this, [this, &session, shown = QString()]() mutable {
            if (std::exchange(shown, session.view().view) != session.view().view)
                mChart->setViewport({});
        });
        return;
    }
    connect(&session, &Session::viewChanged, this,
            [this, &session] { mChart->setViewport({session.view().zoom, session.view().camera}); });
    connect(mChart, &ChartView::viewportChanged, this, [this, &session] {
        session.changeView([&](ViewState& view) {
            view.zoom = mChart->viewport().box;
            view.camera = mChart->viewport().camera;
        });
    });
}

void ChartCard::setFigure(figure::Figure figure)
{
    mTitle->setText(figure.title);
    mChart->holdLegend(mSession.inGesture());
    mChart->setFigure(std::move(figure));
}

void ChartCard::addToHeader(QWidget* widget)
{
    mHeader->addWidget(widget);
}

} // namespace pursuit
