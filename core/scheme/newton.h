#pragma once

#include "core/scheme/counted_system.h"

namespace pursuit {

/// Points Y that must satisfy Y[i] = base[i] + sum over j of weights[i][j] f(times[j], Y[j]).
struct ImplicitEquations {
    std::vector<double> times;
    std::vector<std::vector<double>> weights; ///< With the step's length multiplied in.
    std::vector<State> base;
};

struct NewtonIterate {
    std::vector<State> points;
    std::vector<State> slopes;
    double residual = 0;
};

/// Throws InputError if a step's implicit equations would have too many unknowns.
void checkUnknowns(std::size_t unknowns);

/// Newton's method with a line search. Of several roots it finds the one that continues the solution: the one that
/// moves away from `start`, the state before the step, as the step grows from nothing.
/// Returns every iterate, the solution last, or nothing if there is no solution to be found.
std::vector<NewtonIterate> solveImplicit(CountedSystem& counted, const ImplicitEquations& equations, sdk::Values start);

} // namespace pursuit
