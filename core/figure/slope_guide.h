#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Under its curve. With little room it is smaller, or over the curve, and with none it is left out.
void drawSlopeGuide(const SlopeGuide& guide, const Metrics& metrics, FreeSpace& space, Drawing& drawing);

} // namespace pursuit::figure
