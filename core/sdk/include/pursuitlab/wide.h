#pragma once

// Numbers that hold several runs' values at once. Code written for a type `Real` works on a double and on each of
// these, lane by lane, to the same bits: every operation here is exactly rounded, or calls the same scalar function.

#include <cmath>
#include <cstddef>
#include <type_traits>

// Functions with and without AVX pass a wide value differently, so those that are compiled for AVX take theirs by
// reference. All other code gets those instructions only by being inlined into withWidth.
#if defined(__GNUC__) && defined(__x86_64__)
#define PURSUITLAB_HAS_AVX_PATHS
#include <immintrin.h>
#endif

// GCC's flatten inlines every level of calls. Clang's inlines one, so each large function on the way needs this mark.
#ifdef __clang__
#define PURSUITLAB_IN_LANES [[gnu::always_inline, gnu::flatten]]
#else
#define PURSUITLAB_IN_LANES
#endif

namespace pursuit::sdk::lanes {

template <typename Real>
inline constexpr std::size_t widthOf = sizeof(Real) / sizeof(double); // NOLINT(bugprone-sizeof-expression)

inline double squareRoot(double x)
{
    return std::sqrt(x);
}

/// For a function that has no wide form, such as the sine.
template <typename Real, typename Function>
Real eachLane(Real x, Function function)
{
    if constexpr (widthOf<Real> == 1) {
        return function(x);
    } else {
        for (std::size_t lane = 0; lane < widthOf<Real>; ++lane)
            x[lane] = function(x[lane]);
        return x;
    }
}

/// `value` where `a` is above `b`. All that compares lanes goes through this.
template <typename Real>
Real ifAbove(Real a, Real b, Real value, Real otherwise = Real{})
{
    return a > b ? value : otherwise;
}

template <typename Real>
double sumOfLanes(Real x)
{
    if constexpr (widthOf<Real> == 1)
        return x;
    else if constexpr (widthOf<Real> == 2)
        return x[0] + x[1];
    else if constexpr (widthOf<Real> == 4)
        return (x[0] + x[1]) + (x[2] + x[3]);
    else
        return ((x[0] + x[4]) + (x[1] + x[5])) + ((x[2] + x[6]) + (x[3] + x[7]));
}

/// The type through which neighbouring doubles are read as one Real, wherever they lie.
template <typename Real>
struct InMemory {
    using Type = Real;
};

template <typename Real>
Real load(const double* from)
{
    using Stored = InMemory<Real>::Type;
    return *reinterpret_cast<const Stored*>(from);
}

template <typename Real>
void store(Real value, double* to)
{
    using Stored = InMemory<Real>::Type;
    *reinterpret_cast<Stored*>(to) = value;
}

#ifdef __GNUC__
using Double2 [[gnu::vector_size(16)]] = double;

template <>
struct InMemory<Double2> {
    using Type [[gnu::aligned(8)]] = Double2;
};

inline Double2 squareRoot(Double2 x)
{
    return Double2{std::sqrt(x[0]), std::sqrt(x[1])};
}

template <typename Real, typename Work, typename... Arguments>
[[gnu::flatten, gnu::noinline]] auto inlinedFor(Work work, Arguments... arguments)
{
    return work(std::type_identity<Real>(), arguments...);
}
#else
template <typename Real, typename Work, typename... Arguments>
auto inlinedFor(Work work, Arguments... arguments)
{
    return work(std::type_identity<Real>(), arguments...);
}
#endif

#ifdef PURSUITLAB_HAS_AVX_PATHS
using Double4 [[gnu::vector_size(32)]] = double;

template <>
struct InMemory<Double4> {
    using Type [[gnu::aligned(8)]] = Double4;
};

// By reference, since an unoptimised build inlines nothing.
[[gnu::target("avx2")]] inline void takeRoot(Double4& x)
{
    x = _mm256_sqrt_pd(x);
}

inline Double4 squareRoot(Double4 x)
{
    takeRoot(x);
    return x;
}

[[gnu::target("avx2")]] inline void raiseTo(double floor, Double4& x)
{
    x = _mm256_max_pd(x, _mm256_set1_pd(floor));
}

template <typename Work, typename... Arguments>
[[gnu::target("avx2"), gnu::flatten]] auto inlinedForAvx2(Work work, Arguments... arguments)
{
    return work(std::type_identity<Double4>(), arguments...);
}

using Double8 [[gnu::vector_size(64)]] = double;

template <>
struct InMemory<Double8> {
    using Type [[gnu::aligned(8)]] = Double8;
};

[[gnu::target("avx512f")]] inline void takeRoot(Double8& x)
{
    x = _mm512_maskz_sqrt_pd(0xff, x);
}

inline Double8 squareRoot(Double8 x)
{
    takeRoot(x);
    return x;
}

[[gnu::target("avx512f")]] inline void raiseTo(double floor, Double8& x)
{
    x = _mm512_maskz_max_pd(0xff, x, _mm512_set1_pd(floor));
}

// Outside a function for AVX-512, GCC would compare eight lanes one at a time.
[[gnu::target("avx512f")]] inline void replaceIfAbove(const Double8& a, const Double8& b, const Double8& value,
                                                      Double8& x)
{
    x = a > b ? value : x;
}

inline Double8 ifAbove(Double8 a, Double8 b, Double8 value, Double8 otherwise = Double8{})
{
    replaceIfAbove(a, b, value, otherwise);
    return otherwise;
}

template <typename Work, typename... Arguments>
[[gnu::target("avx512f"), gnu::flatten]] auto inlinedForAvx512(Work work, Arguments... arguments)
{
    return work(std::type_identity<Double8>(), arguments...);
}
#endif

template <typename Real>
Real lesser(Real a, Real b)
{
    return ifAbove(a, b, b, a);
}

template <typename Real>
Real atLeast(double floor, Real x)
{
    if constexpr (widthOf<Real> >= 4)
        raiseTo(floor, x); // GCC makes two slower instructions of the general form
    else
        x = ifAbove(x, Real{} + floor, x, Real{} + floor);
    return x;
}

/// The most lanes that this processor takes in one instruction: 1, 2, 4 or 8.
inline std::size_t widestWidth()
{
#ifdef PURSUITLAB_HAS_AVX_PATHS
    if (__builtin_cpu_supports("avx512f"))
        return 8;
    return __builtin_cpu_supports("avx2") ? 4 : 2;
#elif defined(__GNUC__)
    return 2;
#else
    return 1;
#endif
}

/// Calls `work(std::type_identity<Real>(), arguments...)`, compiled for the instructions that `width` needs. It is a
/// power of two, and at most widestWidth().
template <typename Work, typename... Arguments>
auto withWidth([[maybe_unused]] std::size_t width, Work work, Arguments... arguments)
{
#ifdef PURSUITLAB_HAS_AVX_PATHS
    if (width == 8)
        return inlinedForAvx512(work, arguments...);
    if (width == 4)
        return inlinedForAvx2(work, arguments...);
#endif
#ifdef __GNUC__
    if (width == 2)
        return inlinedFor<Double2>(work, arguments...);
#endif
    return inlinedFor<double>(work, arguments...);
}

} // namespace pursuit::sdk::lanes
