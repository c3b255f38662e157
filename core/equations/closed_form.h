#pragma once

#include "core/equations/system.h"

#include <pursuitlab/equations.h>

namespace pursuit::equations {

/// sdk::TypedEquations::solution, with these values of the constants that are numbers.
sdk::CheckedSolution checkClosedForm(const System& system, sdk::Values constants, const QStringList& lines,
                                     sdk::Values initial, double endTime, const sdk::StateFormula* stop);

} // namespace pursuit::equations
