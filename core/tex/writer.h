#pragma once

#include "core/tex/node.h"

#include <QStringList>

#include <functional>

namespace pursuit::tex {

/// TeX for the same formula that is safe to hand to LaTeX, since it has only the commands that `parse` knows, and its
/// braces match. `escaped` is given the content of each \text, which then holds none of TeX's special characters.
QString toTex(const Node& formula, const std::function<QString(const QString&)>& escaped = std::identity());

/// The same, in the pieces between which a line may break: before each relation or sign that is outside all brackets.
QStringList breakablePieces(const Node& formula);

/// On one line of ordinary characters, for a terminal, a table or a screen reader: "|1 + hλ| ≤ 1".
QString toPlain(const Node& formula);

} // namespace pursuit::tex
