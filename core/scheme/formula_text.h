#pragma once

#include "core/scheme/scheme.h"

namespace pursuit {

QString lineText(const FormulaLine& line);

/// The lines of one step as plain text; for a scheme with no formula, its method in words.
QStringList formulaText(const Scheme& scheme);

struct WeightedSymbol {
    Coefficient weight;
    QString symbol;
    int slot = Piece::noSlot;
};

/// Appends "a − 1/2·b".
void addSum(const std::vector<WeightedSymbol>& terms, FormulaLine& line);
/// Appends "points + h (slopes)", leaving out the terms whose weight is zero.
void addCombination(std::vector<WeightedSymbol> points, std::vector<WeightedSymbol> slopes, FormulaLine& line);

/// "fₙ₋₂" for the letter f and lag 2.
QString laggedSymbol(const QString& letter, int lag);
/// The same for y.
QString pointSymbol(int lag);
/// "k₁" for stage 0.
QString stageSymbol(int stage);

/// A weight as it stands before a symbol: "", "−" or "1/6·".
QString weightPrefix(const Coefficient& weight);

QString subscript(int number);

} // namespace pursuit
