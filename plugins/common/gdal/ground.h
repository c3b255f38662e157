#pragma once

#include "plugins/common/gdal/raster.h"

// From a raster's own units to metres on the ground. Doubts are added to the map's warnings.

namespace pursuit::terrain {

/// Which ways the file runs, if not from the north-west corner.
struct Mirroring {
    bool southFirst = false;
    bool eastFirst = false;
};

/// Sets the size of the map's cells, as it is at the map's centre. Throws InputError.
Mirroring measureCells(const Raster& raster, Map& map);

/// How many metres up one unit of its heights is: negative for depths. Throws InputError.
double metresInHeightUnit(const Raster& raster, Map& map);

} // namespace pursuit::terrain
