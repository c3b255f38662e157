#include "app/views/live_chart.h"

#include "app/render/paint.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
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

struct LiveChart::Parts {
    QGraphicsScene scene;
    QChart* chart = new QChart; // the scene owns it, and it owns the rest
    QValueAxis* across = new QValueAxis;
    QValueAxis* up = new QValueAxis;
    std::vector<QLineSeries*> series;
};

LiveChart::LiveChart() : mParts(std::make_unique<Parts>())
{
    QChart& chart = *mParts->chart;
    mParts->scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    mParts->scene.addItem(&chart);
    chart.legend()->hide();
    chart.setBackgroundVisible(false);
    chart.setMargins({});
    chart.layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {mParts->across, mParts->up}) {
        axis->hide();
        chart.addAxis(axis, axis == mParts->up ? Qt::AlignLeft : Qt::AlignBottom);
    }
}

LiveChart::~LiveChart() = default;

void LiveChart::paint(QPainter& painter, const figure::Drawing& drawing, const Look& look, const QSizeF& size)
{
    auto& [scene, chart, across, up, series] = *mParts;
    const QRectF& plot = drawing.mapping.plot();
    const std::size_t charted = std::min(drawing.curves.size(), mostSeries);
    while (series.size() < charted) {
        QLineSeries* added = series.emplace_back(new QLineSeries);
        chart->addSeries(added);
        added->attachAxis(across);
        added->attachAxis(up);
    }

    // The device's y runs down and a chart's runs up.
    // Each change lays out every series again, so they are emptied first.
    for (QLineSeries* one : series)
        one->clear();
    across->setRange(plot.left(), plot.right());
    up->setRange(-plot.bottom(), -plot.top());
    chart->setGeometry({QPointF(), size});
    chart->setPlotArea(plot);
    chart->layout()->activate();
    for (std::size_t i = 0; i < series.size(); ++i) {
        figure::Polyline points = i < charted ? drawing.curves[i].points : figure::Polyline();
        for (QPointF& point : points)
            point.ry() = -point.y();
        if (i < charted)
            series[i]->setPen(quickPen(look.pen(drawing.curves[i].style)));
        series[i]->replace(points);
        if (series[i]->isVisible() != (i < charted))
            series[i]->setVisible(i < charted);
    }
    scene.render(&painter, {QPointF(), size}, {QPointF(), size});
    paintLines(painter, {drawing.curves.begin() + static_cast<std::ptrdiff_t>(charted), drawing.curves.end()}, look);
}

} // namespace pursuit
