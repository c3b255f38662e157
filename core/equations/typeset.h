#pragma once

#include "core/equations/statements.h"
#include "core/figure/math_box.h"

namespace pursuit::equations {

/// A statement as it was read, in the pieces between which a line may break. Every function's argument gets brackets
/// and every quotient a rule, so that nothing is left to interpret.
std::vector<figure::MathBox> typeset(const Statement& statement, const figure::Metrics& metrics);

/// With Greek letters, subscripts and primes: theta_1' as θ₁′.
figure::MathBox typesetName(const QString& name, const figure::Metrics& metrics);

} // namespace pursuit::equations
