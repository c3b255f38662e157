#pragma once

#include "core/formula/expression.h"

namespace pursuit::equations {

/// A comma starts a statement if a relation follows it. Any other is left for the parser to judge.
std::vector<formula::Source> statementsIn(const QString& line);
/// At each equals sign that is not part of a comparison.
std::vector<formula::Source> sidesOf(const formula::Source& statement);

} // namespace pursuit::equations
