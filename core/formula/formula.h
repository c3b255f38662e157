#pragma once

#include <pursuitlab/scenario.h>

#include <optional>

namespace pursuit {

/// Throws an InputError that says what is wrong with `text`.
std::shared_ptr<const sdk::Formula> compileFormula(const QString& text, const QStringList& variables);

/// The value of a text that is a lone number, as readNumber takes one. "5," is none: it is the start of a list.
std::optional<double> plainNumber(const QString& text);

/// A lone number or a formula with no variables. Throws InputError unless the value is finite.
double evaluateConstant(const QString& text);

} // namespace pursuit
