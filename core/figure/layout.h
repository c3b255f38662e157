#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

/// Turns a figure into geometry that fills `area`.
Drawing layOut(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport = {});

/// Marks to paint over a figure that is already laid out, clear of its labels.
Drawing layOver(const Marks& marks, const Drawing& under, const Metrics& metrics);

} // namespace pursuit::figure
