#pragma once

#include "core/experiment/workbook.h"

namespace pursuit {

/// What cannot be typeset in its title, caption, notes and runs' labels.
QStringList texFaultsOf(const Scene& scene);
/// The same for all that a report or a handout prints. Each sentence says where the fault is.
QStringList texFaultsOf(const Workbook& workbook);
QStringList texFaultsOf(const Experiment& experiment);
QStringList texFaultsOf(const FigureStyle& style);
QStringList texFaultsOf(const ComposedFigure& figure);

} // namespace pursuit
