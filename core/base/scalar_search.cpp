#include "core/base/scalar_search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace pursuit {

Minimum goldenMinimum(const ScalarFunction& f, double low, double high, double width)
{
    constexpr int mostIterations = 100;
    constexpr double ratio = 1 / std::numbers::phi;
    const auto probe = [&](double x) { return Minimum{x, f(x)}; };
    Minimum left = probe(high - ratio * (high - low));
    Minimum right = probe(low + ratio * (high - low));
    for (int i = 0; i < mostIterations && high - low > width; ++i) {
        if (left.value <= right.value) {
            high = right.at;
            right = left;
            left = probe(high - ratio * (high - low));
        } else {
            low = left.at;
            left = right;
            right = probe(low + ratio * (high - low));
        }
    }
    return left.value <= right.value ? left : right;
}

double fallingRoot(const ScalarFunction& f, double above, double below, double enough)
{
    constexpr int mostIterations = 400;
    constexpr int bisectionPeriod = 8;
    // Anderson and Björck's rule: false position, shrinking the value at an end that stays put twice.
    const auto shrinkage = [](double now, double before) { return now / before < 1 ? 1 - now / before : 0.5; };
    const double width =
        std::max(enough, 4 * std::numeric_limits<double>::epsilon() * (std::abs(above) + std::abs(below)));
    double fAbove = f(above);
    double fBelow = f(below);
    int lastSide = 0;
    for (int i = 0; i < mostIterations && fBelow != 0 && std::abs(below - above) > width; ++i) {
        double x = above + (below - above) * fAbove / (fAbove - fBelow);
        // A guess that keeps clear of the ends closes the bracket once one of them is at the root.
        x = std::min(std::max(x, std::min(above, below) + width / 2), std::max(above, below) - width / 2);
        if (std::isnan(x) || (i + 1) % bisectionPeriod == 0) // false position is slow on a strongly curved function
            x = (above + below) / 2;
        const double value = f(x);
        if (value > 0) {
            fBelow *= lastSide > 0 ? shrinkage(value, fAbove) : 1;
            above = x;
            fAbove = value;
            lastSide = 1;
        } else {
            fAbove *= lastSide < 0 ? shrinkage(value, fBelow) : 1;
            below = x;
            fBelow = value;
            lastSide = -1;
        }
    }
    return below;
}

} // namespace pursuit
