#pragma once

#include "core/figure/figure.h"
#include "core/study/comparison.h"

namespace pursuit {

/// One of the plots that the scenario declares. A field gets a figure for each of the first `mostFields` shown runs.
std::vector<figure::Figure> ownFigures(const Comparison& comparison, const PlotInfo& plot, std::size_t mostFields = 2);

} // namespace pursuit
