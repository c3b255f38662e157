#pragma once

#include "app/cli/arguments.h"
#include "core/experiment/experiment.h"

namespace pursuit {

/// Writes the data file of the experiment's first run in the scenario's plain form. Throws InputError or Failure.
void convertCommand(const Registry& registry, const Experiment& experiment, const Arguments& arguments);

} // namespace pursuit
