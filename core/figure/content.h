#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Adds `marks` to the drawing, through its mapping, and records in `space` what they cover.
void drawContent(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing);

/// Places the labels of the marks, arrows and curves where they cover least. One that fits nowhere is left out.
/// False if the label at the end of some curve found no clear place just after it.
bool drawLabels(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing);
/// Whether a name was pushed back along a curve that ends near another, where it could be read as the other's.
bool endLabelsMislead(const Marks& marks, const Metrics& metrics, const Drawing& drawing);
/// For a magnifier, where points crowd. A label is left out rather than put where it would seem to name another point.
void drawCloseLabels(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing);

Polyline toDevice(const std::vector<Point>& points, const Mapping& mapping);
bool isVisible(const QPointF& position, const Mapping& mapping);

/// The length beyond which lines fill the plot, and are drawn as hairlines.
double longestClearLine(const QRectF& plot);
/// At the line's visible points, unless they are too close together.
std::vector<Symbol> pointSymbols(const Polyline& line, const Style& style, const Mapping& mapping,
                                 const Metrics& metrics);
/// On the floor of a three-dimensional box.
Curve shadowOf(const Curve& curve, const Mapping& mapping);
Fill fillOf(const Area& area, const Mapping& mapping);

} // namespace pursuit::figure
