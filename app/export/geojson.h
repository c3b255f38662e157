#pragma once

#include "core/plots/views.h"

namespace pursuit {

/// A line for each agent of each shown run, in the map's own coordinates. Throws InputError if there is no map.
DataExport routesGeoJson(const Comparison& comparison);

} // namespace pursuit
