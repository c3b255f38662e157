#pragma once

#include "core/formula/graph.h"

namespace pursuit::equations {

/// rest + Σ weights[i] × input i, where neither the rest nor a weight depends on those inputs.
struct LinearForm {
    formula::Graph::Id rest = formula::Graph::zero;
    std::map<std::size_t, formula::Graph::Id> weights;
};

/// Of `node`, in the inputs from `firstUnknown` on. Nothing if it is not linear in them.
std::optional<LinearForm> linearForm(formula::Graph& graph, formula::Graph::Id node, std::size_t firstUnknown);

/// The unknowns at which each form is zero, by their inputs, from Gaussian elimination on the formulas. Equation i is
/// solved for `preferred[i]` if it can be. It has too few entries if the equations do not decide all of the unknowns.
std::map<std::size_t, formula::Graph::Id> solveLinear(formula::Graph& graph, std::vector<LinearForm> equations,
                                                      std::span<const std::size_t> preferred);

} // namespace pursuit::equations
