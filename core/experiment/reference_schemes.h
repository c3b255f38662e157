#pragma once

#include "core/registry/registry.h"
#include "core/solve/method.h"

namespace pursuit {

/// Fills in the schemes that locate captures and make references. Throws Failure if a plugin is missing.
void chooseReferenceSchemes(const Registry& registry, Method& method);

} // namespace pursuit
