#pragma once

#include "app/views/chart_view.h"
#include "core/study/comparison.h"

namespace pursuit {

class Editor;

/// Something that a press on a scenario's backdrop can do, in place of panning.
struct MapTool {
    QString title;
    ChartTool use;
};

/// The tools that the scenario's lists of records declare.
std::vector<MapTool> mapTools(Editor& editor, const Comparison& comparison);

/// Drag handles for the parameters that are cells of the backdrop, or records that have one.
std::vector<DragHandle> cellHandles(Editor& editor, const Comparison& comparison);

} // namespace pursuit
