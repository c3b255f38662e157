#pragma once

#include "core/scheme/scheme.h"

#include <QStringList>

namespace pursuit {

/// A stretch of a formula. One that is a weighted slope has that slope's slot: its stage in a Runge-Kutta scheme; in a
/// multistep scheme, 0 for the slope at the new point and j + 1 for f[n-j].
struct Piece {
    QString text;
    int slot = noSlot;

    static constexpr int noSlot = -1;
};

using FormulaLine = std::vector<Piece>;

QString lineText(const FormulaLine& line);

/// The lines of one step, made from the coefficients. Runge-Kutta: one for each stage, then the result. Multistep:
/// the predictor if there is one, the modified prediction if there is one, the formula, and the modified result.
std::vector<FormulaLine> formulaLines(const Scheme& scheme);

/// The same as plain text; for a scheme with no coefficients, its method in words.
QStringList formulaText(const Scheme& scheme);

/// "k₂"; or for a multistep slot "fₙ₋₁".
QString slopeSymbol(const Scheme& scheme, int slot);

/// "yₙ₋₂" for lag 2.
QString pointSymbol(int lag);

/// A weight as it stands before a symbol: "", "−" or "1/6·".
QString weightPrefix(const Coefficient& weight);

QString subscript(int number);

} // namespace pursuit
