#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

bool isFinite(const QPointF& point);
double length(const QPointF& vector);
double length(const Polyline& line);
Polyline outlineOf(const QRectF& box);
QPointF nearestIn(const QRectF& box, const QPointF& point);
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
