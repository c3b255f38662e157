#pragma once

// The steps by which makeReference fills in a Reference that has only its problem.

#include "core/solve/reference.h"

namespace pursuit {

void fillExactly(Reference& reference, const Method& method);
void fillNumerically(Reference& reference, const Method& method, Progress& progress);
/// Solves the problem again, in other steps. It fills in the uncertainty, and ends the reference where that is too
/// large.
void checkNumerically(Reference& reference, const Method& method, const Progress& progress);

/// The true solution ends at `t`. The reference ends a little sooner, since next to a pole even it is worthless.
void endSolutionAt(Reference& reference, double t, const QString& how);

} // namespace pursuit
