#pragma once

#include "core/base/table.h"
#include "core/study/comparison.h"

namespace pursuit {

/// "Caught by the wounded raptor at 1.38953 s"
QString outcomeSentence(const Solution& solution);
QString outcomeSentence(const Reference& reference);

/// "1.4×10⁻⁸ m", or "below 3×10⁻¹² m" if there is a bound (see boundIfUnclear), or a dash if it was not measured.
QString errorText(double error, double below, const QString& unit = {}, int digits = 2);

/// "Exact" or "Numerical reference".
QString referenceName(const Reference& reference);
/// The same, with the run's name if the comparison has several references.
QString referenceLabel(const Comparison& comparison, const RunResult& owner);

/// The unit of every variable, or an empty string if they differ.
QString commonUnit(const sdk::Layout& layout);

/// ProblemKind::resultsTable for equations, and for a search.
Table errorsAndCostsTable(const Comparison& comparison);
Table routesTable(const Comparison& comparison);

/// The settings that have an effect, with those that runs override.
Table settingsTable(const Registry& registry, const Experiment& experiment);
/// The scenario and the same settings, as a paragraph.
QString settingsLine(const Registry& registry, const Experiment& experiment);

/// The warnings of the shown runs. One that several runs share is given once.
QStringList warningLines(const Comparison& comparison);

/// The experiment's title, or else its scenario's.
QString displayTitle(const Comparison& comparison);

} // namespace pursuit
