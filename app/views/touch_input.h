#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QPointF>
#include <QPointer>

class QScrollBar;
class QTouchEvent;
class QWindow;

namespace pursuit {

class ChartView;

/// Qt takes one finger for a mouse. For as long as this lives, a finger also scrolls a panel, and two zoom a chart.
class TouchInput : public QObject {
public:
    TouchInput();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// In a panel that scrolls, the press waits until it is clear what the finger means.
    enum class Gesture { Undecided, Scrolling, Dragging };

    void begin(const QTouchEvent& touch);
    void followInPanel(QWindow& window, const QTouchEvent& touch);
    bool isSecondTap();
    /// True from when a second finger comes down on a chart until all are lifted.
    bool pinch(const QTouchEvent& touch);

    QPointer<QScrollBar> mBar;
    QPointer<ChartView> mChart;
    Gesture mGesture = Gesture::Undecided;
    QPointF mStart; ///< On the screen.
    QPointF mLastTap;
    QElapsedTimer mSinceTap;
    int mStartValue = 0;
    double mSpread = 0; ///< Between two fingers, or 0 before the second comes down.
};

} // namespace pursuit
