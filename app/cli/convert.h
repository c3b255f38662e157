#pragma once

#include "app/cli/arguments.h"
#include "app/cli/target.h"

namespace pursuit {

/// Writes the data file of the target's first run in the scenario's plain form. Throws InputError or Failure.
void convertCommand(const Registry& registry, const Target& target, const Arguments& arguments);

} // namespace pursuit
