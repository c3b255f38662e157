// What a chart shows, and its painting. The mouse and the keys are in chart_view_input.cpp.

#include "app/views/chart_view.h"

#include "app/platform/platform.h"
#include "app/render/paint.h"
#include "app/views/widgets.h"
#include "core/base/work.h"
#include "core/figure/layout.h"
#include "core/figure/polyline.h"

#include <QEvent>
#include <QPainter>
#include <QPicture>
#include <QScopedValueRollback>

namespace pursuit {

using namespace figure;

namespace {

/// What lies under the curves.
QImage backdropOf(const Drawing& drawing, const Look& look, const QSize& size, double pixelRatio)
{
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(look.colour(Ink::Paper));
    QPainter painter(&image);
    paintLayer(painter, drawing.back, look);
    return image;
}

/// Where a rule would strike through words.
QRegion wordsOf(const Drawing& drawing)
{
    QRegion region;
    const auto add = [&](const Layer& layer) {
        for (const Label& label : layer.labels) {
            if (label.box.intersects(drawing.mapping.plot()))
                region += label.box.toAlignedRect();
        }
    };
    add(drawing.front);
    std::ranges::for_each(drawing.panels, add);
    return region;
}

} // namespace

ChartView::ChartView()
{
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(smallest);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleDescription(tr("Plus and minus zoom, 0 resets, Shift with an arrow pans or turns, Ctrl with an arrow "
                                "moves a pointer, Enter clicks, and PageDown reads the next point."));
    mClickDelay.setSingleShot(true);
    connect(&mClickDelay, &QTimer::timeout, this, [this] { emit clickConfirmed(mClickedAt); });
}

void ChartView::setFigure(Figure figure)
{
    if (figure.space != mFigure.space && !mDrag && !mFigure.title.isEmpty() &&
        (figure.space == Space::Solid || mFigure.space == Space::Solid))
        mViewport.box.reset();
    mFigure = std::move(figure);
    setAccessibleName(mFigure.title);
    invalidate();
}

void ChartView::setOverlay(Marks marks)
{
    mRules = std::exchange(marks.rules, {});
    mOverlay = std::move(marks);
    update();
}

void ChartView::setHandles(std::vector<DragHandle> handles)
{
    mHandles = std::move(handles);
    update();
}

void ChartView::setViewport(const Viewport& viewport)
{
    if (viewport.box == mViewport.box && viewport.camera == mViewport.camera &&
        viewport.isStretched == mViewport.isStretched)
        return;
    mViewport = viewport;
    invalidate();
}

void ChartView::setTool(ChartTool tool)
{
    mTool = std::move(tool);
    if (!mTool && std::exchange(mViewportOfTool, std::nullopt))
        invalidate();
}

void ChartView::holdLegend(bool held)
{
    if (held && mDrawing && mDrawing->legendOutside)
        mLegendIsHeld = true;
    else if (!held && std::exchange(mLegendIsHeld, false))
        invalidate();
}

const Look& ChartView::look()
{
    // It is kept for the widths of text that it has measured.
    if (Look now = lookOf(*this); !mLook || mLook->font() != now.font() || mLook->medium() != now.medium())
        mLook = std::move(now);
    return *mLook;
}

void ChartView::invalidate()
{
    mDrawing.reset();
    mPicture = {};
    mReading.reset();
    update();
}

Drawing ChartView::makeDrawing(const Metrics& sizes)
{
    const QRectF area = QRectF(rect()).adjusted(3, 3, -3, -3);
    if (mDrag && mDrag->handle) {
        const QScopedValueRollback pinnedLegend(mFigure.legend, mDrag->legend);
        return layOut(mFigure, area, sizes, mDrag->pinned);
    }
    Viewport viewport = mViewportOfTool.value_or(mViewport);
    if (mLegendIsHeld)
        viewport.legendOutside = true;
    if (mFigure.space == Space::Solid)
        viewport.box.reset();
    return layOut(mFigure, area, sizes, viewport);
}

const Drawing& ChartView::drawing()
{
    if (!mDrawing)
        mDrawing = makeDrawing(metrics());
    return *mDrawing;
}

void ChartView::drawTogether(const std::vector<ChartView*>& charts)
{
    std::vector<std::pair<Look, double>> looks;
    looks.reserve(charts.size());
    for (ChartView* chart : charts)
        looks.emplace_back(chart->look(), chart->devicePixelRatioF());
    parallelFor(charts.size(),
                [&](std::size_t i) { charts[i]->mDrawing = charts[i]->makeDrawing(looks[i].first.metrics()); });
    // Qt Charts works only on this thread. So its strokes are recorded here, and turned into pixels on the others.
    std::vector<QPicture> curves(charts.size());
    for (std::size_t i = 0; i < charts.size(); ++i) {
        QPainter recorder(&curves[i]);
        recorder.setRenderHint(QPainter::Antialiasing);
        charts[i]->mChart.paint(recorder, charts[i]->drawing(), looks[i].first, charts[i]->size());
    }
    parallelFor(charts.size(), [&](std::size_t i) {
        const auto& [look, ratio] = looks[i];
        ChartView& chart = *charts[i];
        chart.mPicture = backdropOf(*chart.mDrawing, look, chart.size(), ratio);
        QPainter painter(&chart.mPicture);
        painter.drawPicture(0, 0, curves[i]);
        paintLayer(painter, chart.mDrawing->front, look);
    });
}

Marks ChartView::handleMarks() const
{
    Marks marks;
    for (const DragHandle& handle : mHandles) {
        if (handle.from)
            marks.arrows.push_back({*handle.from, handle.at, {.ink = Ink::Accent, .width = 1.1}});
        else if (!handle.isRule)
            marks.marks.push_back({handle.at, Shape::Circle, Ink::Accent, 3, false, {}, 0.18});
    }
    return marks;
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    const Look look = this->look();
    if (mFigure.title.isEmpty()) {
        QPainter(this).fillRect(rect(), look.colour(Ink::Paper));
        return;
    }
    const Drawing& laidOut = drawing();
    if (mPicture.isNull() || mPicture.devicePixelRatio() != devicePixelRatioF()) {
        mPicture = backdropOf(laidOut, look, size(), devicePixelRatioF());
        QPainter painter(&mPicture);
        painter.setRenderHint(QPainter::Antialiasing);
        mChart.paint(painter, laidOut, look, size());
        paintLayer(painter, laidOut.front, look);
    }
    if (platform::isBrowser) // with the bytes in a canvas's order, each frame is a plain copy
        mPicture.convertTo(QImage::Format_RGBX8888);
    QPainter painter(this);
    painter.drawImage(0, 0, mPicture);
    paintDrawing(painter, layOver(handleMarks(), laidOut, look.metrics()), look);
    if (!mRules.empty()) {
        painter.setClipRegion(QRegion(rect()) - wordsOf(laidOut));
        paintDrawing(painter, layOver({.rules = mRules}, laidOut, look.metrics()), look);
        painter.setClipping(false);
    }
    paintDrawing(painter, layOver(mOverlay, laidOut, look.metrics()), look);
    for (const Layer& panel : laidOut.panels)
        paintLayer(painter, panel, look);
    if (mProbe)
        paintLayer(painter, {.symbols = {{*mProbe, Shape::Cross, Ink::Accent, 2}}}, look);
    if (mReading)
        paintReading(painter, *mReading, look);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintLines(painter,
                   {{outlineOf(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5)), {.ink = Ink::Accent, .width = 0.6}}},
                   look);
}

void ChartView::paintReading(QPainter& painter, const Reading& reading, const Look& look) const
{
    const double em = look.metrics().em;
    QRectF box = QRectF(fontMetrics().boundingRect(QRect(), 0, reading.text)).adjusted(0, 0, em, 0.6 * em);
    box.moveBottomLeft(reading.position + QPointF(em, -em));
    if (box.right() > width())
        box.moveLeft(std::max(reading.position.x() - em - box.width(), 0.0));
    if (box.top() < 0)
        box.moveTop(reading.position.y() + em);
    painter.setPen(look.pen({.ink = Ink::Strong, .width = 0.6}));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(reading.position, 0.4 * em, 0.4 * em);
    painter.setPen(look.colour(Ink::Frame));
    painter.setBrush(look.colour(Ink::Paper, 0.95));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(look.colour(Ink::Strong));
    painter.setFont(font());
    painter.drawText(box.adjusted(em / 2, 0, 0, 0), Qt::AlignVCenter, reading.text);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    invalidate();
}

void ChartView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::StyleChange)
        invalidate();
}

} // namespace pursuit
