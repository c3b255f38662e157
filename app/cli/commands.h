#pragma once

#include "app/cli/arguments.h"
#include "core/base/table.h"
#include "core/registry/registry.h"

namespace pursuit {

/// Runs any command but the one that opens the window. Throws InputError, Failure or Cancelled.
void runCommand(const Registry& registry, const Arguments& arguments);

/// The `list` command.
void listPlugins(const Registry& registry, bool json);

/// The `describe` command, for a scenario, a scheme or a scheme file. Throws InputError.
void describe(const Registry& registry, const QString& name, bool json);

/// The `check-plugin` command. Throws an InputError if there is no such file, and a Failure if any check fails.
void checkPlugin(const QString& path, bool json);

/// `lab list`, `lab show`, `lab check`, `lab variant` and `lab mark`. Throws InputError, Failure or Cancelled.
void runLabCommand(const Registry& registry, const Arguments& arguments);

/// The bundled labs, with their ids in the first column.
Table labsTable();

} // namespace pursuit
