#include "core/scheme/counted_system.h"

#include <pursuitlab/extensions.h>

namespace pursuit {

void CountedSystem::jacobian(double t, sdk::Values y, sdk::Values slope, sdk::Output matrix) const
{
    if (const auto* exact = sdk::extensionOf<sdk::ExactJacobian>(mPhase)) {
        exact->jacobian(t, y, matrix);
        return;
    }
    // A forward difference is most accurate with a step of √ε times the variable. One that is passing through zero has
    // no size of its own, and borrows this share of the largest.
    constexpr double leastShare = 1e-2;
    constexpr double nearUnderflow = 1e-280;
    const std::size_t size = y.size();
    const double largest = largestMagnitude(y);
    State moved(y.begin(), y.end());
    for (std::size_t k = 0; k < size; ++k) {
        moved[k] += std::sqrt(epsilon) * (largest > nearUnderflow ? std::max(std::abs(y[k]), leastShare * largest) : 1);
        const sdk::Output column = matrix.subspan(k * size, size);
        ++mCount;
        mPhase.rates(t, moved, column);
        for (std::size_t i = 0; i < size; ++i)
            column[i] = (column[i] - slope[i]) / (moved[k] - y[k]);
        moved[k] = y[k];
    }
}

const void* CountedSystem::findService(std::string_view wanted) const
{
    return sdk::offer<sdk::Jacobian>(this, wanted);
}

} // namespace pursuit
