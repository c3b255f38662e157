#include "app/views/touch_input.h"

#include "app/views/chart_view.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QScrollBar>
#include <QTouchEvent>
#include <QWindow>

namespace pursuit {
namespace {

constexpr double tapSlack = 8; ///< A finger that strays more pixels than this is not tapping.

/// That of the nearest area around the widget that has more than it shows.
QScrollBar* scrollBarAround(const QWidget* widget)
{
    if (qobject_cast<const QScrollBar*>(widget) != nullptr)
        return nullptr;
    for (; widget != nullptr && !widget->isWindow(); widget = widget->parentWidget()) {
        const auto* area = qobject_cast<const QAbstractScrollArea*>(widget);
        if (area != nullptr && area->verticalScrollBar()->maximum() > 0)
            return area->verticalScrollBar();
    }
    return nullptr;
}

void sendMouse(QWindow& window, const QTouchEvent& touch, QEvent::Type type, const QPointF& onScreen)
{
    QMouseEvent event(type, window.mapFromGlobal(onScreen), onScreen,
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                      type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {}, touch.pointingDevice());
    QCoreApplication::sendEvent(&window, &event);
}

} // namespace

TouchInput::TouchInput()
{
    qApp->installEventFilter(this);
}

bool TouchInput::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type != QEvent::TouchBegin && type != QEvent::TouchUpdate && type != QEvent::TouchEnd)
        return false;
    auto* window = qobject_cast<QWindow*>(watched);
    const auto* touch = dynamic_cast<QTouchEvent*>(event);
    if (window == nullptr || touch == nullptr || touch->device()->type() != QInputDevice::DeviceType::TouchScreen)
        return false;
    if (type == QEvent::TouchBegin)
        begin(*touch);
    const bool isPinching = pinch(*touch);
    if (mBar != nullptr && (!isPinching || (mGesture == Gesture::Dragging && type == QEvent::TouchEnd)))
        followInPanel(*window, *touch);
    else if (mBar == nullptr && (!isPinching || type == QEvent::TouchEnd)) // Qt must release the button that it pressed
        return false;
    event->accept(); // or Qt would make mouse events of it too
    return true;
}

void TouchInput::begin(const QTouchEvent& touch)
{
    mStart = touch.points().first().globalPosition();
    QWidget* touched = QApplication::widgetAt(mStart.toPoint());
    const QWidget* popup = QApplication::activePopupWidget();
    if (touched != nullptr && popup != nullptr && touched->window() != popup)
        touched = nullptr; // this tap only closes the popup
    mChart = qobject_cast<ChartView*>(touched);
    mBar = scrollBarAround(touched);
    mStartValue = mBar == nullptr ? 0 : mBar->value();
    mGesture = Gesture::Undecided;
    mSpread = 0;
}

void TouchInput::followInPanel(QWindow& window, const QTouchEvent& touch)
{
    const QPointF now = touch.points().first().globalPosition();
    const QPointF shift = now - mStart;
    const bool isLifted = touch.type() == QEvent::TouchEnd;
    if (mGesture == Gesture::Undecided && (isLifted || shift.manhattanLength() > tapSlack)) {
        mGesture = !isLifted && std::abs(shift.y()) > std::abs(shift.x()) ? Gesture::Scrolling : Gesture::Dragging;
        if (mGesture == Gesture::Dragging)
            sendMouse(window, touch, isLifted && isSecondTap() ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress,
                      mStart);
    }
    if (mGesture == Gesture::Dragging) {
        sendMouse(window, touch, isLifted ? QEvent::MouseButtonRelease : QEvent::MouseMove, now);
    } else if (mGesture == Gesture::Scrolling) {
        // A bar's units may be rows, but its page is always the area's height.
        const double unitsInPixel =
            static_cast<double>(mBar->pageStep()) / std::max(mBar->parentWidget()->parentWidget()->height(), 1);
        mBar->setValue(mStartValue - qRound(unitsInPixel * shift.y()));
    }
}

bool TouchInput::isSecondTap()
{
    const bool isSoon = mSinceTap.isValid() && mSinceTap.elapsed() < QApplication::doubleClickInterval();
    mSinceTap.start();
    return (std::exchange(mLastTap, mStart) - mStart).manhattanLength() < 3 * tapSlack && isSoon;
}

bool TouchInput::pinch(const QTouchEvent& touch)
{
    if (mChart != nullptr && touch.points().size() == 2) {
        const QLineF between(touch.points()[0].globalPosition(), touch.points()[1].globalPosition());
        const double before = std::exchange(mSpread, std::max(between.length(), 1.0));
        mChart->pinch(mChart->mapFromGlobal(between.center()), before > 0 ? mSpread / before : 1);
    }
    return mSpread > 0;
}

} // namespace pursuit
