#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

/// Of symbols that no line joins, where so many overlap that they would make a blot.
inline constexpr double dotSize = 0.35;

/// At the line's visible points, unless they are too close together. In grey, which needs them, a few then stay.
std::vector<Symbol> pointSymbols(const Polyline& line, const Style& style, const Mapping& mapping,
                                 const Metrics& metrics);

/// Where one run's mark lies on another's and would hide it, the outline of the hidden one, drawn around both.
std::vector<Line> outlinesOfHidden(const std::vector<Symbol>& marks, const Metrics& metrics);

} // namespace pursuit::figure
