#pragma once

// Functions made only of exactly rounded operations, so a double and every lane get the same bits on any platform.

#include <pursuitlab/wide.h>

#include <bit>
#include <cstdint>
#include <numbers>
#include <utility>

namespace pursuit::sdk::lanes {

/// What `valueOf` gives for each lane's number.
template <typename Real, typename Function>
PURSUITLAB_IN_LANES Real gathered(Function valueOf)
{
    return [&]<std::size_t... Lane>(std::index_sequence<Lane...>) {
        return Real{valueOf(Lane)...};
    }(std::make_index_sequence<widthOf<Real>>());
}

template <typename Real>
Real greater(Real a, Real b)
{
    return ifAbove(b, a, b, a);
}

template <typename Real>
Real magnitude(Real x)
{
    return greater(x, -x);
}

/// Unsigned integers in the same lanes.
template <typename Real>
struct BitsOf {
    using Type = std::uint64_t;
};

#ifdef __GNUC__
template <typename Real>
    requires(widthOf<Real> > 1)
struct BitsOf<Real> {
    using Type [[gnu::vector_size(sizeof(Real))]] = std::uint64_t;
};
#endif

/// Within two units in the last place. `x` must be above -700, and counts as 700 beyond that. The C library has no
/// form for lanes that is sure to agree with its scalar one.
template <typename Real>
Real exponential(Real x)
{
    constexpr double shifter = 0x1.8p52;     // adding it leaves a whole number, in the lowest bits
    constexpr double lnTwoHead = 355. / 512; // short, so that its multiples are exact
    constexpr double lnTwoTail = -2.1219444005469058277e-4;
    x = lesser(x, Real{} + 700);
    const Real shifted = x * std::numbers::log2e + shifter;
    const Real twos = shifted - shifter;
    const Real r = x - twos * lnTwoHead - twos * lnTwoTail;

    // Taylor's series, by Estrin's scheme, whose pairs of terms the processor can work on at the same time.
    const Real r2 = r * r;
    const Real r4 = r2 * r2;
    const Real from2 = (1. / 2 + r * (1. / 6)) + r2 * (1. / 24 + r * (1. / 120));
    const Real from6 = (1. / 720 + r * (1. / 5040)) + r2 * (1. / 40320 + r * (1. / 362880));
    const Real from10 = (1. / 3628800 + r * (1. / 39916800)) + r2 * (1. / 479001600 + r * (1. / 6227020800));
    const Real series = 1 + (r + r2 * (from2 + r4 * (from6 + r4 * from10)));

    using Bits = BitsOf<Real>::Type;
    return series * std::bit_cast<Real>((std::bit_cast<Bits>(shifted) + 1023) << 52U);
}

} // namespace pursuit::sdk::lanes
