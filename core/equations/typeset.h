#pragma once

#include "core/equations/statements.h"

namespace pursuit::equations {

/// A statement as it was read, in TeX. Every function's argument gets brackets and every quotient a rule, so that
/// nothing is left to interpret.
QString texOf(const Statement& statement);
QString texOf(const formula::Expression& expression);

/// With Greek letters, subscripts and primes: theta_1' as \theta_{1}'.
QString texOfName(const QString& name);

} // namespace pursuit::equations
