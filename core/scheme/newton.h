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

/// Newton's method with a line search, from `base` and failing that from `fallback`.
/// Returns every iterate, the solution last, or nothing if there is no solution to be found.
std::vector<NewtonIterate> solveImplicit(CountedSystem& system, const ImplicitEquations& equations,
                                         sdk::Values fallback);

} // namespace pursuit
