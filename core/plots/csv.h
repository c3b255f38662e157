#pragma once

#include "core/figure/figure.h"
#include "core/study/comparison.h"

#include <QByteArray>
#include <QVariantList>

namespace pursuit {

/// One line. Numbers read back exactly, and are empty if not finite. Text stays text in a spreadsheet.
QByteArray csvRow(const QVariantList& cells);

/// An error as a cell, which is empty if only a bound is known.
double csvError(double error, double below);

/// The lines of a file about runs, which begin with a run's label and its scheme.
QByteArray csvHeader(const QStringList& columns);
QByteArray csvRow(const RunSpec& spec, const QVariantList& cells);

/// Every stored point of the shown runs, then of their references.
QByteArray pathsCsv(const Comparison& comparison);

/// Every point, arrow, mark and cell of the figures, in their own coordinates.
QByteArray figuresCsv(const std::vector<figure::Figure>& figures);

} // namespace pursuit
