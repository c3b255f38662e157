#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

/// Lines no wider than `width`, broken at spaces. A word is cut only if it fills a line by itself.
std::vector<Text> wrapped(const Text& whole, double width, const Metrics& metrics);

} // namespace pursuit::figure
