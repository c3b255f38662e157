#pragma once

#include "core/figure/figure.h"
#include "core/study/comparison.h"

namespace pursuit {

bool isField(const RunResult& run, const PlotInfo& plot);

/// One of the plots that the scenario declares. A field gets a figure for each of `mostFields` shown runs, from the one
/// with the index `firstRun`.
std::vector<figure::Figure> ownFigures(const Comparison& comparison, const PlotInfo& plot, std::size_t firstRun,
                                       std::size_t mostFields);

} // namespace pursuit
