#pragma once

#include "core/solve/reference.h"

namespace pursuit {

/// The first time along the reference at which the rates have a jump, a kink or a corner that equal steps do not end
/// on. `never` if none is known of.
double firstRoughTime(const Reference& reference);

} // namespace pursuit
