#pragma once

// A run that blows up must not shrink the rest to a line, so a chart's range may leave it out. It is then a stray.

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Notes which of the runs' curves go beyond the ranges of the axes.
void findStrays(Figure& figure);
bool hasStrays(const Figure& figure);

/// Widens the axes to take in the strays. An axis that grows so much that the rest would vanish becomes a symmetric
/// logarithmic one.
void fitStrays(Figure& figure);

/// One on which values up to `ordinary` in size stay linear, and have a good share of the room.
void makeSymmetric(Axis& axis, double ordinary, const Range& all);

/// The curve on the device. A stray loses the segments that only cross the plot, which would look like a fence.
Polyline deviceLine(const Curve& curve, const Mapping& mapping);

/// For each run that strays, an arrowhead where it leaves the plot, and a label that says how far it goes.
Layer strayMarks(const Figure& figure, const Mapping& mapping, const Metrics& metrics, FreeSpace& space);

} // namespace pursuit::figure
