#pragma once

#include "core/tex/node.h"

#include <QStringList>

#include <optional>

namespace pursuit::tex {

/// What a command with no arguments stands for: \lambda, \le, \sin or \quad.
std::optional<Node> symbolNamed(const QString& command);

/// The letter that a variable with a name such as "theta" is printed as. Empty for other names.
QString greekLetter(const QString& name);

/// One character, as it was typed in a formula. Letters are italic, but for Greek capitals.
Node symbolOf(const QString& character);

/// All that symbolNamed knows.
QStringList symbolNames();

} // namespace pursuit::tex
