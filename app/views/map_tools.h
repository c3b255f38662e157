#pragma once

#include "app/views/record_list.h"

namespace pursuit {

/// The tools that the scenario's lists of records declare.
std::vector<NamedTool> mapTools(Editor& editor, const Comparison& comparison);

/// Drag handles for the parameters that are cells of the backdrop, or records that have one.
std::vector<DragHandle> cellHandles(Editor& editor, const Comparison& comparison);

} // namespace pursuit
