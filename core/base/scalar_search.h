#pragma once

#include <functional>

namespace pursuit {

using ScalarFunction = std::function<double(double)>;

struct Minimum {
    double at = 0;
    double value = 0;
};

/// Golden-section search in [low, high], down to `width`. It needs no smoothness, so it finds a corner too.
Minimum goldenMinimum(const ScalarFunction& f, double low, double high, double width);

/// Where `f` reaches zero between `above` (f > 0) and `below` (f <= 0). The result has f <= 0.
/// It stops at rounding level, or when the bracket is no wider than `enough`.
double fallingRoot(const ScalarFunction& f, double above, double below, double enough = 0);

} // namespace pursuit
