#pragma once

// What the mouse does to a composed figure. All places are in the units of its page.

#include "app/compose/figure_editor.h"

namespace pursuit {

enum class FigureTool { Select, Text, Arrow, Horizontal, Vertical, Line, Magnify };

/// What a press takes hold of.
struct Grip {
    FigureEditor::Selection selection;
    Qt::CursorShape cursor = Qt::ArrowCursor;
    /// Changes the figure as if the drag had gone straight to that place.
    std::function<void(ComposedFigure&, const QPointF&)> dragTo;
};

/// The innermost one there, or else the nearest.
std::size_t panelAt(const Page& page, const QPointF& place);

/// `preview` must have a page. With `pans`, a drag in an inset moves its data and not its frame.
Grip gripAt(const std::shared_ptr<const FigurePreview>& preview, const QPointF& place, bool pans);

/// What a drag of one of the annotating tools makes. A click is a drag of no length.
PanelAnnotation annotationFor(FigureTool tool, const FigurePreview& preview, std::size_t panel, const QLineF& drag);
/// An inset of the box that was dragged out, or of what is around a click. Throws InputError.
Panel magnifyingInset(const Page& page, std::size_t panel, const QLineF& drag);

/// Along x or y. Of the panels that share that axis, the one that was set last decides.
void setRange(const Page& page, std::size_t panel, std::size_t axis, const QString& range, ComposedFigure& figure);

void zoomPanel(const Page& page, const QPointF& place, double factor, Qt::KeyboardModifiers keys,
               ComposedFigure& figure);

} // namespace pursuit
