#pragma once

#include "core/figure/panels.h"

namespace pursuit::figure {

/// A line whose points are too close together has no symbols, so its legend should show none.
void dropUnusedSymbols(std::vector<LegendEntry>& legend, const std::vector<Drawing>& drawings);

/// Empties the figures' legends into one, with no entry twice. An entry that could be taken for another panel's gets
/// the letters of its own.
std::vector<LegendEntry> takeLegends(std::vector<Figure>& figures, const Arrangement& arrangement);

} // namespace pursuit::figure
