#pragma once

#include "app/views/record_list.h"

// Building a scene on the chart, for lists of records whose fields are points, lines and polygons in the plane.

namespace pursuit {

std::vector<NamedTool> planeTools(Editor& editor, const Comparison& comparison);

/// `size` is about that of the scene.
std::vector<DragHandle> planeHandles(Editor& editor, const Comparison& comparison, double size);

} // namespace pursuit
