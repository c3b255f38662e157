#pragma once

#include "core/experiment/workbook.h"
#include "core/inspect/projection.h"
#include "core/plots/exhibit.h"
#include "core/study/comparison.h"

namespace pursuit {

/// Whether the view shows the runs whole: neither one step nor a study.
bool isComparisonView(const QString& name);

/// As in viewNames(): "trajectory", "time" or "phase".
QString viewName(PathView view);

/// The path view that `name` asks for if the layout has it, or else the layout's first.
PathView pathViewFor(const QString& name, const sdk::Layout& layout);

/// As ViewState::stage, it asks for the new point and its errors side by side.
inline constexpr int wholeStep = 0;

/// The charts and the table of a comparison, for any view that is not a study's. Throws InputError.
Exhibit comparisonExhibit(const Comparison& comparison, const ViewState& view);

/// What the time cursor adds to each of comparisonExhibit's figures. A search's time is its number of steps.
std::vector<figure::Marks> comparisonCursors(const Comparison& comparison, const ViewState& view, double t);

/// Solves or studies as the view requires. Throws InputError or Cancelled.
Exhibit exhibitView(const Registry& registry, const Experiment& experiment, const ViewState& view,
                    const Progress& progress = {});

} // namespace pursuit
