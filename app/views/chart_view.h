#pragma once

#include "app/views/live_chart.h"
#include "core/figure/navigation.h"

#include <QImage>
#include <QTimer>
#include <QWidget>

namespace pursuit {

/// Gets the new place, and the length of one pixel there.
using DragMove = std::function<void(const figure::Point&, double)>;
/// Gets the place of a press, and says what that press and the drag from it do.
using ChartTool = std::function<DragMove(const figure::Point&)>;

/// Something in a chart that can be dragged.
struct DragHandle {
    QString hint;
    figure::Point at{};
    std::optional<figure::Point> from; ///< If it is the tip of an arrow.
    bool isRule = false;               ///< It is the whole upright line through `at`.
    DragMove move;
};

/// The factor by which that turn of the wheel magnifies.
double zoomOf(const QWheelEvent& event);

/// Shows a figure, with marks over it that can move without redrawing it. The wheel zooms, a drag pans or turns, a
/// double click resets, and hovering reads values; the keyboard does the same.
class ChartView : public QWidget {
    Q_OBJECT

public:
    static constexpr QSize smallest{200, 140};

    ChartView();

    void setFigure(figure::Figure figure);
    void setOverlay(figure::Marks marks);
    void setHandles(std::vector<DragHandle> handles);
    /// Takes them all away, and ends the drag of one that is held.
    void dropHandles();
    /// While there is one, the left button uses it, and the others pan. From its first use the picture holds still.
    void setTool(ChartTool tool);
    /// Without a signal.
    void setViewport(const figure::Viewport& viewport);
    /// While held, a legend that has gone above the plot stays there, so that the plot does not jump under a drag.
    void holdLegend(bool held);
    /// What a click does, for the tooltip; empty if it does nothing.
    void setClickHint(const QString& hint) { mClickHint = hint; }
    /// Zooms, and ends the pan that the first of the two fingers began.
    void pinch(const QPointF& centre, double factor);

    const figure::Figure& figure() const { return mFigure; }
    const figure::Viewport& viewport() const { return mViewport; }
    const figure::Metrics& metrics() { return look().metrics(); }
    const figure::Drawing& drawing();
    /// Makes their pictures now, each on a core of its own.
    static void drawTogether(const std::vector<ChartView*>& charts);

signals:
    void viewportChanged();
    void clicked(const pursuit::figure::Point& place);
    /// One of these two follows each click, once it is known whether that began a double click, which resets the view.
    void clickConfirmed(const pursuit::figure::Point& place);
    void clickWithdrawn();
    void dragBegan();
    void dragEnded();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    struct Drag {
        QPointF start;
        QPointF last;
        bool moved = false;
        std::optional<DragHandle> handle;
        figure::Viewport pinned;                 ///< Holds the picture still under a handle.
        std::vector<figure::LegendEntry> legend; ///< So does this, since a longer legend would shrink the plot.
        quint64 startMs = 0;
    };

    const Look& look();
    /// It changes nothing that other widgets see, so another thread may call it while the GUI thread waits.
    figure::Drawing makeDrawing(const figure::Metrics& sizes);
    void invalidate();
    void navigate(const figure::Viewport& viewport);
    void hover(const QPointF& position);
    void click(const QPointF& position);
    void readNextPoint(int direction);
    const DragHandle* handleAt(const QPointF& position, bool isFinger = false);
    void moveHandle(const Drag& drag, const DragHandle& handle, const QPointF& position, bool upright);
    figure::Marks handleMarks() const;
    void paintReading(QPainter& painter, const figure::Reading& reading, const Look& look) const;

    figure::Figure mFigure;
    figure::Marks mOverlay;
    std::vector<figure::Rule> mRules; ///< The overlay's, which are painted apart.
    std::vector<DragHandle> mHandles;
    ChartTool mTool;
    std::optional<figure::Viewport> mViewportOfTool;
    figure::Viewport mViewport;
    QString mClickHint;
    std::optional<Look> mLook;
    bool mLegendIsHeld = false; ///< Above the plot.
    std::optional<figure::Drawing> mDrawing;
    QImage mPicture;
    LiveChart mChart;
    std::optional<Drag> mDrag;
    std::optional<figure::Reading> mReading;
    std::optional<QPointF> mProbe; ///< The keyboard's pointer.
    std::ptrdiff_t mProbedPlace = 0;
    figure::Point mClickedAt{};
    QTimer mClickDelay;
};

} // namespace pursuit
