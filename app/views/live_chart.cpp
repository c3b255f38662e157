#include "app/views/live_chart.h"

#include "app/render/paint.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>

namespace pursuit {
namespace {

/// Each series costs Qt Charts a layout pass, so the lines of a crowd beyond this are painted directly.
constexpr std::size_t mostSeries = 48;

/// Rounding is most of the cost of a stroke, and cannot be seen on a thin one.
QPen quickPen(QPen pen)
{
    constexpr double thin = 2.5;
    const bool isSolid = pen.style() == Qt::SolidLine;
    if (pen.widthF() < thin) {
        pen.setJoinStyle(Qt::BevelJoin);
        pen.setCapStyle(Qt::SquareCap);
    }
    // Qt Charts strokes a solid line segment by segment, but a dashed one whole.
    if (isSolid && pen.widthF() > 0)
        pen.setDashPattern({1e6, 1});
    return pen;
}

} // namespace

LiveChart::LiveChart() : mChart(new QChart), mAcross(new QValueAxis), mUp(new QValueAxis)
{
    mScene.setItemIndexMethod(QGraphicsScene::NoIndex);
    mScene.addItem(mChart);
    mChart->legend()->hide();
    mChart->setBackgroundVisible(false);
    mChart->setMargins({});
    mChart->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {mAcross, mUp}) {
        axis->hide();
        mChart->addAxis(axis, axis == mUp ? Qt::AlignLeft : Qt::AlignBottom);
    }
}

void LiveChart::paint(QPainter& painter, const figure::Drawing& drawing, const Look& look, const QSizeF& size)
{
    const QRectF& plot = drawing.mapping.plot();
    const std::size_t charted = std::min(drawing.curves.size(), mostSeries);
    while (mSeries.size() < charted) {
        QLineSeries* added = mSeries.emplace_back(new QLineSeries);
        mChart->addSeries(added);
        added->attachAxis(mAcross);
        added->attachAxis(mUp);
    }

    // Each change lays out every series again, so they are emptied first. Any that are spare stay empty.
    for (QLineSeries* series : mSeries)
        series->clear();
    mAcross->setRange(plot.left(), plot.right());
    mUp->setRange(-plot.bottom(), -plot.top()); // the device's y runs down, and a chart's runs up
    mChart->setGeometry({QPointF(), size});
    mChart->setPlotArea(plot);
    mChart->layout()->activate();
    for (std::size_t i = 0; i < charted; ++i) {
        figure::Polyline points = drawing.curves[i].points;
        for (QPointF& point : points)
            point.ry() = -point.y();
        mSeries[i]->setPen(quickPen(look.pen(drawing.curves[i].style)));
        mSeries[i]->replace(points);
    }
    mScene.render(&painter, {QPointF(), size}, {QPointF(), size});
    paintLines(painter, {drawing.curves.begin() + static_cast<std::ptrdiff_t>(charted), drawing.curves.end()}, look);
}

} // namespace pursuit
