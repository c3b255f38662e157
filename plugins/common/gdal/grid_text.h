#pragma once

#include "plugins/common/terrain/map_formats.h"

// GDAL reads any word in an ESRI ASCII grid as the height 0, drops a first row that starts with "nan", and does not
// count the heights. Nor does it know a grid that a spreadsheet or Notepad has saved. So the numbers are checked here,
// and GDAL is given them as ESRI's binary grid, to which it applies the units, the projection and the mask.

namespace pursuit::terrain {

bool isGridText(const MapSource& source);

/// Writes the heights to `path`, and the header to a .hdr file beside it. Returns any doubts. Throws an InputError that
/// names the line, or a Failure.
std::vector<sdk::Warning> writeBinaryGrid(const MapSource& source, const QString& path);

} // namespace pursuit::terrain
