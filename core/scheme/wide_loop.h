#pragma once

#include <pursuitlab/wide.h>

namespace pursuit {

/// From this many on, one run's variables are worth putting through the processor's vectors.
inline constexpr std::size_t manyVariables = 32;

/// Calls `work(std::type_identity<Real>(), first)` for one stretch of the variables after another, each as long as a
/// Real is wide.
template <typename Work>
void forEachVariable(std::size_t count, Work work)
{
    const auto from = [count, work]<typename Real>(std::type_identity<Real> type, std::size_t first) {
        for (; first + sdk::lanes::widthOf<Real> <= count; first += sdk::lanes::widthOf<Real>)
            work(type, first);
        return first;
    };
    from(std::type_identity<double>(),
         count < manyVariables ? 0 : sdk::lanes::withWidth(sdk::lanes::widestWidth(), from, std::size_t{0}));
}

} // namespace pursuit
