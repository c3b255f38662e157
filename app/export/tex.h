#pragma once

#include "core/figure/text.h"

namespace pursuit {

/// LaTeX that prints what figure::markedUp makes of a text, whatever that holds. No command of the user's gets through.
QString texText(const QString& text);
QString texText(const figure::Text& text);

/// A whole document that both pdflatex and lualatex compile. `preamble` follows the choice of fonts.
QByteArray texDocument(const QString& preamble, const QString& body);

} // namespace pursuit
