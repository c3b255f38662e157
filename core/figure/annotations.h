#pragma once

#include "core/figure/free_space.h"

namespace pursuit::figure {

/// Adds the author's annotations to the drawing, with their text inside `area`, and records in `space` what they cover.
/// One that is tied to a point outside the plot is left out.
void drawAnnotations(const std::vector<Annotation>& annotations, const QRectF& area, const Metrics& metrics,
                     FreeSpace& space, Drawing& drawing);

} // namespace pursuit::figure
