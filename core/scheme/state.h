#pragma once

#include <pursuitlab/problem.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace pursuit {

using State = std::vector<double>;

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();
/// The bits of a double's mantissa.
inline constexpr int fullPrecision = std::numeric_limits<double>::digits;
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

/// Beyond this a run has diverged; squares of such values are still finite.
inline constexpr double divergence = 1e150;

inline State toState(sdk::Values values)
{
    return {values.begin(), values.end()};
}

inline bool isBounded(sdk::Values y)
{
    return std::ranges::all_of(y, [](double value) { return std::abs(value) < divergence; });
}

inline double largestMagnitude(sdk::Values y)
{
    double largest = 0;
    for (const double value : y)
        largest = std::max(largest, std::abs(value));
    return largest;
}

/// Euclidean, over the length of `a`.
inline double distance(sdk::Values a, sdk::Values b)
{
    const auto magnifiedBy = [&](double factor) {
        double sum = 0;
        for (std::size_t i = 0; i < a.size(); ++i)
            sum += (factor * (a[i] - b[i])) * (factor * (a[i] - b[i]));
        return std::sqrt(sum);
    };
    constexpr double tiny = 0x1p-500; // below this, squares underflow
    const double plain = magnifiedBy(1);
    return plain < tiny ? magnifiedBy(1 / tiny) * tiny : plain;
}

/// The distance between two states, over the variables that count towards an error.
inline double errorBetween(const sdk::Layout& layout, sdk::Values a, sdk::Values b)
{
    return distance(a.first(std::min(a.size(), layout.measured)), b);
}

/// The solution left every bound, or stopped being a number.
class Diverged : public std::exception {};

} // namespace pursuit
