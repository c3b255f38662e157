#pragma once

#include "core/figure/figure.h"

namespace pursuit::figure {

struct Tick {
    double at = 0; ///< In scaled coordinates.
    Text label;    ///< Empty for a minor tick.
};

/// The least of 1, 2 and 5 times a power of ten that is at least `rough`.
double niceStep(double rough);

/// Round values within `range`, with no more than about `most` labels, and all of them different.
std::vector<Tick> makeTicks(const Range& range, bool logarithmic, double most);

/// The same for a symmetric logarithmic axis: 0, and powers of ten on both sides.
std::vector<Tick> symmetricTicks(const Range& range, const Scaling& scaling, double most);

} // namespace pursuit::figure
