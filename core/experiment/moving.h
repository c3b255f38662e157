#pragma once

// Taking an experiment to another scenario, preset or data file.

#include "core/experiment/workbook.h"

namespace pursuit {

/// The same runs on another scenario or preset. What belonged to the old problem is dropped, but a run with a step of
/// its own keeps its ratio to the common one, and a map that both scenarios take stays with what was placed on it.
Experiment movedTo(const Registry& registry, const Experiment& experiment, const QString& scenario,
                   const QString& preset);
/// Also drops the figure's labels and ranges.
void moveTo(const Registry& registry, Workbook& workbook, const QString& scenario, const QString& preset);

/// Whether any of the scenario's parameters differs from the experiment's preset.
bool departsFromPreset(const ScenarioInfo& scenario, const Experiment& experiment);
/// Whether it does so in a setting that makes it another problem, as typed equations do.
bool replacesPreset(const ScenarioInfo& scenario, const Experiment& experiment);

/// Uses a track or a map, in the workbook's scenario if that takes files with its ending, or else in the first that
/// does. False, with nothing changed, if none does.
bool useDataFile(const Registry& registry, Workbook& workbook, const QString& path);

} // namespace pursuit
