#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Places the labels of the marks, arrows and curves where they cover least. One that fits nowhere is left out.
/// False if the label at the end of some curve found no clear place just after it.
bool drawLabels(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing);
/// Whether a name was pushed back along a curve that ends near another, where it could be read as the other's.
bool endLabelsMislead(const Marks& marks, const Metrics& metrics, const Drawing& drawing);
/// For a magnifier, where points crowd. A label is left out rather than put where it would seem to name another point.
void drawCloseLabels(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing);

} // namespace pursuit::figure
