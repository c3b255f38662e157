#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// The image's contour lines in the part that is in view, as fine as the device can show them.
std::vector<Contour> contoursOf(const Image& image, const Mapping& mapping, const Metrics& metrics);

/// Writes the height on a few of the drawing's contours, where nothing else is.
void labelContours(const Metrics& metrics, FreeSpace& space, Drawing& drawing);

} // namespace pursuit::figure
