#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Reserves and returns the corner of the plot where the inset covers least.
QRectF placeInset(const Inset& inset, const Metrics& metrics, FreeSpace& space, const Mapping& mapping);

/// The legend of its content becomes a key of arrows. Returns the magnification.
double drawInset(const Inset& inset, const QRectF& box, const Metrics& metrics, const Camera& camera,
                 FreeSpace& outerSpace, Drawing& drawing);

} // namespace pursuit::figure
