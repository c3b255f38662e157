#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

bool isFinite(const QPointF& point);
double length(const QPointF& vector);
double length(const Polyline& line);
Polyline outlineOf(const QRectF& box);
/// Of a symbol whose radius is 1. That of a cross joins the ends of its arms.
Polyline outlineOf(Shape shape);
/// How far along a segment, from 0 to 1, it comes nearest to `point`.
double nearestShare(const QPointF& point, const QPointF& from, const QPointF& to);
/// With its point at `tip`. `way` is of length 1.
Polyline arrowhead(const QPointF& tip, const QPointF& way, double size);
QPointF nearestIn(const QRectF& box, const QPointF& point);
/// `share` is in fractions of the box.
inline QRectF partOf(const QRectF& box, const QRectF& share)
{
    return {box.left() + share.left() * box.width(), box.top() + share.top() * box.height(),
            share.width() * box.width(), share.height() * box.height()};
}
QRectF centredBox(const QSizeF& size, const QPointF& centre);
/// A box that has `point` on its edge, and lies from there in the direction `way`.
QRectF boxBeside(const QSizeF& size, const QPointF& point, const QPointF& way);

/// The parts of the line inside `box`. A point that is not finite breaks it.
std::vector<Polyline> clipped(const Polyline& line, const QRectF& box);

/// Fewer points that look the same: none of the line moves by much more than `tolerance`.
Polyline decimated(const Polyline& line, double tolerance);

/// Decimates the lines, starting at the `finest` tolerance and going no further than `coarsest`, until they have at
/// most `most` points in all. A line with few points is left alone. Returns how many they have then.
qsizetype thinOut(const std::vector<Polyline*>& lines, qsizetype most, double finest, double coarsest);

} // namespace pursuit::figure
