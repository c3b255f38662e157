#pragma once

#include "core/study/order_fit.h"

namespace pursuit {

/// Why `points` do not show the scheme's order, from further runs where those can tell. Empty if they do show it.
/// docs/studies.md gives the evidence for each diagnosis.
std::vector<Finding> diagnose(const Registry& registry, const ErrorProbe& probe, Measurements points);

} // namespace pursuit
