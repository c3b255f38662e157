#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Adds `marks` to the drawing, through its mapping, and records in `space` what they cover.
void drawContent(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing);

Polyline toDevice(const std::vector<Point>& points, const Mapping& mapping);
bool isVisible(const QPointF& position, const Mapping& mapping);

/// The length beyond which lines fill the plot, and are drawn as hairlines.
double longestClearLine(const QRectF& plot);
/// On the floor of a three-dimensional box.
Curve shadowOf(const Curve& curve, const Mapping& mapping);
Fill fillOf(const Area& area, const Mapping& mapping);

} // namespace pursuit::figure
