#pragma once

// Small problems and methods that are built by hand, with no plugin or settings in between.

#include "core/solve/solver.h"
#include "tests/support/suite.h"

namespace pursuit::test {

/// Its variables have no names, and it has no closed form.
inline std::shared_ptr<const sdk::Problem> problemOf(std::shared_ptr<const sdk::Phase> start, const State& initial)
{
    auto problem = std::make_shared<sdk::Problem>();
    problem->layout.variables.resize(initial.size());
    problem->initial = initial;
    problem->start = std::move(start);
    return problem;
}

/// With its own choice of steps if it is adaptive, and otherwise 100 equal ones.
inline Method methodOf(const std::shared_ptr<const Scheme>& scheme, double endTime, double tolerance = 1e-9)
{
    return {.scheme = scheme,
            .starter = registry().scheme("rk4"),
            .accurate = registry().scheme("dopri5"),
            .checker = registry().scheme("dop853"),
            .stiff = registry().scheme("radau5"),
            .endTime = endTime,
            .adaptive = scheme->adaptive,
            .step = endTime / 100,
            .tolerance = tolerance};
}

} // namespace pursuit::test
