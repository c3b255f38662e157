#pragma once

#include "core/experiment/workbook.h"

namespace pursuit {

/// What is being solved, and how. Formulas stand between dollar signs.
struct ProblemStatement {
    QStringList equations; ///< For figure::mathematical.
    QStringList values;    ///< The initial values, the constants, the step and the schemes, for figure::markedUp.
};

/// It solves nothing, so it can follow a slider. What cannot be read is left out, and so is the step for a
/// view that tries many.
ProblemStatement statementOf(const Registry& registry, const Experiment& experiment, const QString& view = {});

/// Typed equations or formulas, each typeset if it can be read.
QStringList typesetLines(const QStringList& lines, const Parameter& parameter, const QVariantMap& settings);
/// One formula in TeX; empty if it cannot be read.
QString formulaTex(const QString& typed);

/// "$h = 0.1$ s", or "Dog speed: 2 m/s".
QString settingText(const Registry& registry, const Experiment& experiment, const QString& key);

bool showsEquations(const Registry& registry, const Scene& scene);

} // namespace pursuit
