#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

/// Where one run's mark lies on another's and would hide it, the outline of the hidden one, drawn around both.
std::vector<Line> outlinesOfHidden(const std::vector<Symbol>& marks, const Metrics& metrics);

} // namespace pursuit::figure
