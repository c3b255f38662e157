#pragma once

#include "app/cli/arguments.h"
#include "core/experiment/workbook.h"

namespace pursuit {

bool asksForAllFigures(const Arguments& arguments);

/// The composed figures that the command is about: those of --figure, a new one for --panels, or the one that an
/// exported file shows. If there is one, it becomes the workbook's exported figure. Throws InputError.
std::vector<ComposedFigure*> chooseFigures(const Arguments& arguments, Workbook& workbook);

/// These throw InputError.
void applyStyleOptions(const Arguments& arguments, FigureStyle& style);
/// The panels of --panels start from `view`.
void applyFigureOptions(const ScenarioInfo& scenario, const Arguments& arguments, const ViewState& view,
                        ComposedFigure& figure);

} // namespace pursuit
