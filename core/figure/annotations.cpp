#include "core/figure/annotations.h"

#include "core/figure/content.h"
#include "core/figure/polyline.h"

namespace pursuit::figure {
namespace {

using AnnotationKind = Annotation::Kind;

/// The part of a reference line that shows. It is empty for text and arrows.
Polyline referenceLine(const Annotation& annotation, const Mapping& mapping)
{
    const QRectF& plot = mapping.plot();
    Polyline line;
    if (annotation.kind == AnnotationKind::Line) {
        line = {mapping.toDevice(annotation.at), mapping.toDevice(annotation.to)};
    } else if (annotation.kind == AnnotationKind::Horizontal) {
        const double y = mapping.toDevice({mapping.toData(plot.center())[0], annotation.at[1], 0}).y();
        line = {{plot.left(), y}, {plot.right(), y}};
    } else if (annotation.kind == AnnotationKind::Vertical) {
        const double x = mapping.toDevice({annotation.at[0], mapping.toData(plot.center())[1], 0}).x();
        line = {{x, plot.top()}, {x, plot.bottom()}};
    }
    const std::vector<Polyline> parts = clipped(line, plot);
    return parts.empty() ? Polyline() : parts.front();
}

/// Where the offset of the text starts.
QPointF anchorOf(const Annotation& annotation, const Polyline& line, const Mapping& mapping)
{
    const QPointF at = mapping.toDevice(annotation.at);
    if (line.isEmpty())
        return at;
    if (annotation.kind == AnnotationKind::Line || !isFinite(at))
        return (line.first() + line.last()) / 2;
    return nearestIn(QRectF(line.first(), line.last()), at);
}

QRectF insideFrame(const QRectF& plot, double em)
{
    return plot.adjusted(0.3 * em, 0.15 * em, -0.3 * em, -0.15 * em);
}

/// As text can that has followed its curve through a revision.
bool coversAxisLabel(const QRectF& text, const Drawing& drawing)
{
    return std::ranges::any_of(drawing.front.labels, [&](const Label& label) {
        return !drawing.mapping.plot().contains(label.box.center()) && label.box.intersects(text);
    });
}

/// It keeps clear of its own upright line, and of the frame unless it was put outside that.
QRectF textBox(const Annotation& annotation, const QPointF& anchor, const QSizeF& size, const QRectF& plot,
               const QRectF& area, double em)
{
    const QPointF half(size.width() / 2, size.height() / 2);
    QPointF offset = em * QPointF(annotation.offset.x(), -annotation.offset.y());
    if (annotation.kind == AnnotationKind::Vertical)
        offset.setX(std::copysign(std::max(std::abs(offset.x()), half.x() + 0.3 * em), offset.x()));
    const QRectF room =
        plot.contains(anchor + offset) && size.width() < plot.width() - em ? insideFrame(plot, em) : area;
    return centredBox(
        size, nearestIn(QRectF(room.topLeft() + half, room.bottomRight() - half).normalized(), anchor + offset));
}

/// From the edge of its text.
Polyline shaftOf(const QRectF& text, const QPointF& tip)
{
    const std::vector<Polyline> inside = clipped({text.center(), tip}, text);
    return {inside.empty() ? text.center() : inside.front().last(), tip};
}

} // namespace

void drawAnnotations(const std::vector<Annotation>& annotations, const QRectF& area, const Metrics& metrics,
                     FreeSpace& space, Drawing& drawing)
{
    const double em = metrics.em;
    Layer layer;
    for (const Annotation& annotation : annotations) {
        DrawnAnnotation& drawn = drawing.annotations.emplace_back();
        const bool isLine = annotation.kind != AnnotationKind::Words && annotation.kind != AnnotationKind::Arrow;
        drawn.line = referenceLine(annotation, drawing.mapping);
        drawn.anchor = anchorOf(annotation, drawn.line, drawing.mapping);
        drawn.isShown = isLine ? !drawn.line.isEmpty() : isVisible(drawn.anchor, drawing.mapping);
        if (!drawn.isShown)
            continue;
        const QSizeF size = annotation.text.empty() ? QSizeF(0, 0) : metrics.sizeOf(annotation.text);
        const QRectF& plot = drawing.mapping.plot();
        drawn.text = textBox(annotation, drawn.anchor, size, plot, area, em);
        const bool crossesFrame =
            plot.intersects(drawn.text) && !plot.contains(drawn.text) && size.width() < plot.width() - em;
        if (crossesFrame || coversAxisLabel(drawn.text, drawing))
            drawn.text = textBox(annotation, drawn.anchor, size, plot, insideFrame(plot, em), em);
        if (isLine) {
            const Dash dash = metrics.grey ? Dash::Dotted : Dash::Dashed; // in grey, the second run is dashed too
            layer.lines.push_back({drawn.line, {.ink = Ink::Muted, .dash = dash, .width = 0.6}});
        } else if (annotation.kind == AnnotationKind::Arrow) {
            const double margin = annotation.text.empty() ? 0 : 0.2 * em;
            drawn.line = shaftOf(drawn.text.adjusted(-margin, 0, margin, 0), drawn.anchor);
            if (const QPointF along = drawn.anchor - drawn.line.first(); length(along) > 0.6 * em) {
                const QPointF way = along / length(along);
                layer.lines.push_back({{drawn.line.first(), drawn.anchor - 0.45 * em * way}, {.width = 0.55}});
                layer.fills.push_back({{arrowhead(drawn.anchor, way, 0.55 * em)}, Ink::Strong});
            }
        }
        space.take(drawn.line);
        if (!annotation.text.empty()) {
            layer.labels.push_back({.box = drawn.text, .text = annotation.text, .halo = true});
            space.reserve(drawn.text);
        }
    }
    if (!annotations.empty())
        drawing.panels.push_back(std::move(layer));
}

} // namespace pursuit::figure
