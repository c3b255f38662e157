#pragma once

#include "core/registry/registry.h"

namespace pursuit {

/// The plugins in `places`, less any outside one whose defaults or presets are not valid settings.
Registry loadPlugins(const QStringList& places = Registry::standardFolders());

} // namespace pursuit
