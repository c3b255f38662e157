// How a chart answers the mouse, fingers and keys.

#include "app/views/chart_view.h"
#include "core/figure/polyline.h"

#include <QApplication>
#include <QMouseEvent>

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

} // namespace

double zoomOf(const QWheelEvent& event)
{
    constexpr double notch = 120; // in Qt's eighths of a degree
    // With Shift, some systems turn the wheel sideways.
    const bool isTurned = event.modifiers().testFlag(Qt::ShiftModifier) && event.angleDelta().y() == 0;
    return std::pow(zoomStep, (isTurned ? event.angleDelta().x() : event.angleDelta().y()) / notch);
}

void ChartView::navigate(const Viewport& viewport)
{
    if (std::exchange(mViewportOfTool, std::nullopt))
        invalidate();
    setViewport(viewport);
    emit viewportChanged();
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
    std::vector<LegendEntry> legend = mFigure.legend;
    if (drawing().legendIsBrief)
        std::erase_if(legend, std::mem_fn(&LegendEntry::isSpare));
    mDrag = Drag{event->position(), event->position(), false, handle, pinned, legend, event->timestamp()};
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

void ChartView::dropHandles()
{
    setHandles({});
    if (mDrag && mDrag->handle) {
        mDrag.reset();
        invalidate();
        emit dragEnded();
    }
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
