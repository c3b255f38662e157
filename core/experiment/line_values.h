#pragma once

// Typed equations name the variables, and may give values that are otherwise settings: y(1) = 2 is `initial` and
// `t_start`. A scenario with such lines calls them `equations`, and has `initial` and `constants` beside them.

#include "core/experiment/experiment.h"

namespace pursuit {

/// Completes a run's layered `values` from its equations, and makes `initial` a list in the variables' order. It leaves
/// equations that cannot be read for the scenario to refuse.
void takeLineValues(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run, SettingValues& values);

/// Those of `initial`, `t_start` and `t_end` that the equations in `settings` give, so that no other value is accepted.
QStringList keysInLines(const QVariantMap& settings);

/// The place of a variable's value in `initial`, or −1.
qsizetype placeOfVariable(const QVariantMap& settings, const QString& name);

} // namespace pursuit
