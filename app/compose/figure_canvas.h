#pragma once

#include "app/compose/gestures.h"

#include <QWidget>

namespace pursuit {

/// Shows a composed figure as it will be printed, and takes the mouse.
class FigureCanvas : public QWidget {
    Q_OBJECT

public:
    explicit FigureCanvas(FigureEditor& figure);

    FigureEditor& figure() const { return mFigure; }
    void setTool(FigureTool tool);
    /// From the units of the page to pixels.
    QTransform pageToWidget() const;
    void cancelDrag() { mDrag.reset(); }

signals:
    /// A tool serves once, and then the mouse selects again.
    void toolUsed();
    void wantsText();
    void refused(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        QLineF path;
        QTransform toPage; ///< As at the press, since the page may change its size.
        Grip grip;
        bool moved = false;
    };

    /// Turns of the wheel that come faster than the pictures add up, from the picture at the first.
    struct Zoom {
        std::shared_ptr<const FigurePreview> from;
        QPointF place;
        double factor = 1;
    };

    QPointF onPage(const QPointF& position) const { return pageToWidget().inverted().map(position); }
    void useTool(const QLineF& path);
    void paintSelection(QPainter& painter, const Page& page) const;

    FigureEditor& mFigure;
    FigureTool mTool = FigureTool::Select;
    std::shared_ptr<const FigurePreview> mShown;
    std::shared_ptr<const FigurePreview> mSettled; ///< Stands in after a fault. It is of no half-typed value.
    std::optional<Drag> mDrag;
    Zoom mZoom;
};

} // namespace pursuit
