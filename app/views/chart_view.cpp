#include "app/views/chart_view.h"

#include "app/platform/platform.h"
#include "app/render/paint.h"
#include "app/views/widgets.h"
#include "core/base/work.h"
#include "core/figure/layout.h"
#include "core/figure/polyline.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

namespace pursuit {

using namespace figure;

namespace {

constexpr double zoomStep = 1.25; ///< For a key, or for one notch of the wheel.
constexpr double clickSlack = 3;  ///< A press that strays more pixels than this is a drag.
constexpr quint64 longPressMs = 400;

// What an arrow key is worth, in pixels of a drag.
constexpr double turningStep = 20;
constexpr double panningStep = 30;
constexpr double probeStep = 8;

bool isFinger(const QMouseEvent& event)
{
    return event.device()->type() == QInputDevice::DeviceType::TouchScreen;
}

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

double zoomOf(const QWheelEvent& event)
{
    constexpr double notch = 120; // in Qt's eighths of a degree
    // With Shift, some systems turn the wheel sideways.
    const bool isTurned = event.modifiers().testFlag(Qt::ShiftModifier) && event.angleDelta().y() == 0;
    return std::pow(zoomStep, (isTurned ? event.angleDelta().x() : event.angleDelta().y()) / notch);
}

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
    mBackdrop = mPicture = {};
    mReading.reset();
    update();
}

void ChartView::navigate(const Viewport& viewport)
{
    if (std::exchange(mViewportOfTool, std::nullopt))
        invalidate();
    setViewport(viewport);
    emit viewportChanged();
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

void ChartView::layOutTogether(const std::vector<ChartView*>& charts)
{
    std::vector<std::pair<Look, double>> looks;
    looks.reserve(charts.size());
    for (ChartView* chart : charts)
        looks.emplace_back(chart->look(), chart->devicePixelRatioF());
    parallelFor(charts.size(), [&](std::size_t i) {
        const auto& [look, ratio] = looks[i];
        ChartView& chart = *charts[i];
        chart.mBackdrop =
            backdropOf(chart.mDrawing.emplace(chart.makeDrawing(look.metrics())), look, chart.size(), ratio);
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
        mPicture = std::exchange(mBackdrop, {});
        if (mPicture.isNull() || mPicture.devicePixelRatio() != devicePixelRatioF())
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

void ChartView::leaveEvent(QEvent* /*event*/)
{
    mReading.reset();
    update();
}

const DragHandle* ChartView::handleAt(const QPointF& position, bool isFinger)
{
    const DragHandle* nearest = nullptr;
    double reach = (isFinger ? 1.8 : 0.95) * fontInfo().pixelSize();
    for (const DragHandle& handle : mHandles) {
        const QPointF offset = drawing().mapping.toDevice(handle.at) - position;
        if (const double away = handle.isRule ? std::abs(offset.x()) : length(offset); away < reach) {
            reach = away;
            nearest = &handle;
        }
    }
    return nearest;
}

void ChartView::hover(const QPointF& position)
{
    const Mapping& mapping = drawing().mapping;
    const DragHandle* handle = mTool ? nullptr : handleAt(position);
    if (handle != nullptr) {
        setCursor(handle->isRule ? Qt::SplitHCursor : Qt::OpenHandCursor);
        mReading = {handle->isRule ? position : mapping.toDevice(handle->at), handle->hint};
    } else {
        setCursor(mClickHint.isEmpty() && !mTool ? Qt::ArrowCursor : Qt::CrossCursor);
        mReading = readAt(mFigure, mapping, position, 1.6 * fontInfo().pixelSize());
        if (mReading && !mClickHint.isEmpty())
            mReading->text += '\n' + mClickHint;
    }
    update();
}

void ChartView::click(const QPointF& position)
{
    const Mapping& mapping = drawing().mapping;
    if (!mapping.plot().contains(position))
        return;
    const Point place = mapping.toData(position, mapping.box()[2].middle());
    if (mTool) {
        mTool(place)(place, 1 / mapping.magnification());
        return;
    }
    mClickedAt = place;
    mClickDelay.start(QApplication::doubleClickInterval());
    emit clicked(place);
}

void ChartView::mousePressEvent(QMouseEvent* event)
{
    if (mDrag || mFigure.title.isEmpty())
        return;
    const bool left = event->button() == Qt::LeftButton;
    const bool usesTool = left && mTool && drawing().mapping.plot().contains(event->position());
    std::optional<DragHandle> handle;
    if (const Point at = drawing().mapping.toData(event->position()); usesTool)
        handle = {.at = at, .move = mTool(at)};
    else if (const DragHandle* found = left ? handleAt(event->position(), isFinger(*event)) : nullptr)
        handle = *found;
    const Viewport pinned{
        drawing().mapping.box(), mViewport.camera, drawing().legendOutside, {}, mViewport.isStretched};
    mDrag = Drag{event->position(), event->position(), false, handle, pinned, mFigure.legend, event->timestamp()};
    if (usesTool)
        mViewportOfTool = pinned;
    mProbe.reset();
    mReading.reset();
    if (handle)
        emit dragBegan();
    if (handle && usesTool) // a tool acts on the press itself
        handle->move(handle->at, 1 / drawing().mapping.magnification());
}

void ChartView::moveHandle(const Drag& drag, const DragHandle& handle, const QPointF& position, bool upright)
{
    const Mapping& mapping = drawing().mapping;
    const QPointF start = mapping.toDevice(handle.at);
    const QPointF shift = position - drag.start;
    Point place = mapping.toData(start + shift, handle.at[2]);
    if (upright && mapping.isSolid()) {
        const double rise = mapping.toDevice({handle.at[0], handle.at[1], handle.at[2] + 1}).y() - start.y();
        place = {handle.at[0], handle.at[1], handle.at[2] + shift.y() / std::min(rise, -0.2 * mapping.magnification())};
    }
    handle.move(place, 1 / mapping.magnification());
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    if (!mDrag) {
        if (!mFigure.title.isEmpty())
            hover(event->position());
        return;
    }
    mDrag->moved = mDrag->moved || length(event->position() - mDrag->start) > (isFinger(*event) ? 3 : 1) * clickSlack;
    if (!mDrag->moved)
        return;
    const QPointF shift = event->position() - std::exchange(mDrag->last, event->position());
    const bool modified = event->modifiers().testFlag(Qt::ShiftModifier) || !event->buttons().testFlag(Qt::LeftButton);
    if (const Drag drag = *mDrag; drag.handle)
        moveHandle(drag, *drag.handle, event->position(), modified);
    else
        navigate(drawing().mapping.isSolid() && !modified ? turned(mViewport, shift)
                                                          : panned(mViewport, drawing().mapping, shift));
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<Drag> drag = std::exchange(mDrag, std::nullopt);
    if (drag && drag->handle) {
        invalidate();
        emit dragEnded();
    } else if (drag && !drag->moved && event->button() == Qt::LeftButton) {
        // A finger cannot hover. So a tap reads too, and a long press only reads.
        if (!isFinger(*event) || event->timestamp() - drag->startMs < longPressMs)
            click(event->position());
        if (isFinger(*event))
            hover(event->position());
    }
}

void ChartView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (mClickDelay.isActive())
        emit clickWithdrawn();
    mClickDelay.stop();
    navigate({});
}

void ChartView::wheelEvent(QWheelEvent* event)
{
    if (!mDrag && !mFigure.title.isEmpty())
        navigate(zoomed(mViewport, drawing().mapping, event->position(), zoomOf(*event),
                        axesToZoom(mFigure, drawing().mapping, event->position(), event->modifiers())));
}

void ChartView::pinch(const QPointF& centre, double factor)
{
    if (mFigure.title.isEmpty() || (mDrag && mDrag->handle))
        return;
    mDrag.reset();
    navigate(zoomed(mViewport, drawing().mapping, centre, factor));
}

void ChartView::readNextPoint(int direction)
{
    const std::vector<QPointF> places = readablePlaces(mFigure, drawing().mapping, 2 * fontInfo().pixelSize());
    if (places.empty())
        return;
    const auto count = std::ssize(places);
    mProbedPlace = (mProbe ? mProbedPlace + direction + count : std::min(direction, 0) + count) % count;
    mProbe = places[mProbedPlace];
    hover(places[mProbedPlace]);
}

void ChartView::focusOutEvent(QFocusEvent* /*event*/)
{
    mProbe.reset();
    update();
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPointF way(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                      static_cast<int>(key == Qt::Key_Down) - static_cast<int>(key == Qt::Key_Up));
    const Mapping mapping = drawing().mapping;
    const QPointF centre = mProbe.value_or(mapping.plot().center());
    if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        navigate(zoomed(mViewport, mapping, centre, key == Qt::Key_Minus ? 1 / zoomStep : zoomStep));
    } else if ((key == Qt::Key_X || key == Qt::Key_Y) && mayStretch(mFigure)) {
        navigate(zoomed(mViewport, mapping, centre,
                        event->modifiers().testFlag(Qt::ShiftModifier) ? 1 / zoomStep : zoomStep,
                        key == Qt::Key_X ? Qt::Horizontal : Qt::Vertical));
    } else if (key == Qt::Key_0) {
        mProbe.reset();
        navigate({});
    } else if (!way.isNull() && event->modifiers().testFlag(Qt::ShiftModifier)) {
        navigate(mapping.isSolid() ? turned(mViewport, turningStep * way)
                                   : panned(mViewport, mapping, -panningStep * way));
    } else if (!way.isNull() && event->modifiers().testFlag(Qt::ControlModifier)) {
        mProbe = mapping.plot().contains(centre + probeStep * way) ? centre + probeStep * way : centre;
        hover(*mProbe);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        readNextPoint(key == Qt::Key_PageDown ? 1 : -1);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && mProbe) {
        click(centre);
    } else {
        event->ignore();
    }
}

} // namespace pursuit
