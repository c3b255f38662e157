#pragma once

// Numbers that hold several runs' values at once. Code written for a type `Real` works on a double and on each of
// these, lane by lane, to the same bits: every operation here is exactly rounded, or calls the same scalar function.

#include <cmath>
#include <cstddef>
#include <type_traits>

#if defined(__GNUC__) && defined(__x86_64__)
#define PURSUITLAB_HAS_AVX2_PATH
#include <immintrin.h>
#endif

namespace pursuit::lanes {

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

/// `value` where `a` is above `b`, and zero elsewhere.
template <typename Real>
Real ifAbove(Real a, Real b, Real value)
{
    return a > b ? value : Real{};
}

template <typename Real>
double sumOfLanes(Real x)
{
    if constexpr (widthOf<Real> == 1)
        return x;
    else if constexpr (widthOf<Real> == 2)
        return x[0] + x[1];
    else
        return (x[0] + x[1]) + (x[2] + x[3]);
}

template <typename Real>
Real lesser(Real a, Real b)
{
    return b < a ? b : a;
}

template <typename Real>
Real atLeast(double floor, Real x)
{
    return x > floor ? x : Real{} + floor;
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

#ifdef PURSUITLAB_HAS_AVX2_PATH
using Double4 [[gnu::vector_size(32)]] = double;

template <>
struct InMemory<Double4> {
    using Type [[gnu::aligned(8)]] = Double4;
};

// Functions with and without AVX pass such a value differently, so it crosses between them only by reference.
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

/// GCC makes two slower instructions of the general form.
inline Double4 atLeast(double floor, Double4 x)
{
    raiseTo(floor, x);
    return x;
}

template <typename Work, typename... Arguments>
[[gnu::target("avx2"), gnu::flatten]] auto inlinedForAvx2(Work work, Arguments... arguments)
{
    return work(std::type_identity<Double4>(), arguments...);
}
#endif

/// The most lanes that this processor takes in one instruction: 1, 2 or 4.
inline std::size_t widestWidth()
{
#ifdef PURSUITLAB_HAS_AVX2_PATH
    return __builtin_cpu_supports("avx2") ? 4 : 2;
#elif defined(__GNUC__)
    return 2;
#else
    return 1;
#endif
}

/// Calls `work(std::type_identity<Real>(), arguments...)`, compiled for the instructions that `width` needs. It is 1, 2
/// or 4, and at most widestWidth().
template <typename Work, typename... Arguments>
auto withWidth([[maybe_unused]] std::size_t width, Work work, Arguments... arguments)
{
#ifdef PURSUITLAB_HAS_AVX2_PATH
    if (width == 4)
        return inlinedForAvx2(work, arguments...);
#endif
#ifdef __GNUC__
    if (width == 2)
        return inlinedFor<Double2>(work, arguments...);
#endif
    return inlinedFor<double>(work, arguments...);
}

} // namespace pursuit::lanes
