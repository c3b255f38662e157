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

/// The vector or the number itself, out of any box.
template <typename Real>
auto& unboxed(Real& x)
{
    if constexpr (std::is_class_v<Real>)
        return x.all;
    else
        return x;
}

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
            unboxed(x)[lane] = function(x[lane]);
        return x;
    }
}

/// `value` where `a` is above `b`. All that compares lanes goes through this.
template <typename Real>
Real ifAbove(Real a, Real b, Real value, Real otherwise = Real{})
{
    unboxed(otherwise) = unboxed(a) > unboxed(b) ? unboxed(value) : unboxed(otherwise);
    return otherwise;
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
    Real value{};
    using Stored = InMemory<std::remove_reference_t<decltype(unboxed(value))>>::Type;
    unboxed(value) = *reinterpret_cast<const Stored*>(from);
    return value;
}

template <typename Real>
void store(Real value, double* to)
{
    using Stored = InMemory<std::remove_reference_t<decltype(unboxed(value))>>::Type;
    *reinterpret_cast<Stored*>(to) = unboxed(value);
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
using Vector4 [[gnu::vector_size(32)]] = double;
using Vector8 [[gnu::vector_size(64)]] = double;

#ifdef __clang__
/// Clang returns a wide vector in other registers with AVX than without, so any call that it did not inline would give
/// wrong numbers. In this box the vector goes through memory on both sides.
template <typename Vector>
struct Boxed {
    Vector all{};

    Boxed() = default;
    explicit Boxed(const Vector& vector) : all(vector) {}
    Boxed(double each) : all(each - Vector{}) {} // not explicit, so that it mixes with numbers
    template <typename... Rest>
    Boxed(double first, double second, Rest... rest) : all{first, second, rest...}
    {
    }

    double operator[](std::size_t lane) const { return all[lane]; }
    Boxed& operator+=(const Boxed& other) { return *this = *this + other; }
    Boxed& operator-=(const Boxed& other) { return *this = *this - other; }
    Boxed& operator*=(const Boxed& other) { return *this = *this * other; }
    Boxed& operator/=(const Boxed& other) { return *this = *this / other; }
    friend Boxed operator+(const Boxed& a, const Boxed& b) { return Boxed(a.all + b.all); }
    friend Boxed operator-(const Boxed& a, const Boxed& b) { return Boxed(a.all - b.all); }
    friend Boxed operator*(const Boxed& a, const Boxed& b) { return Boxed(a.all * b.all); }
    friend Boxed operator/(const Boxed& a, const Boxed& b) { return Boxed(a.all / b.all); }
    friend Boxed operator-(const Boxed& a) { return Boxed(-a.all); }
};

using Double4 = Boxed<Vector4>;
using Double8 = Boxed<Vector8>;
#else
using Double4 = Vector4;
using Double8 = Vector8;
#endif

template <>
struct InMemory<Vector4> {
    using Type [[gnu::aligned(8)]] = Vector4;
};

// By reference, since an unoptimised build inlines nothing.
[[gnu::target("avx2")]] inline void takeRoot(Vector4& x)
{
    x = _mm256_sqrt_pd(x);
}

inline Double4 squareRoot(Double4 x)
{
    takeRoot(unboxed(x));
    return x;
}

[[gnu::target("avx2")]] inline void raiseTo(double floor, Vector4& x)
{
    x = _mm256_max_pd(x, _mm256_set1_pd(floor));
}

template <typename Work, typename... Arguments>
[[gnu::target("avx2"), gnu::flatten]] auto inlinedForAvx2(Work work, Arguments... arguments)
{
    return work(std::type_identity<Double4>(), arguments...);
}

template <>
struct InMemory<Vector8> {
    using Type [[gnu::aligned(8)]] = Vector8;
};

[[gnu::target("avx512f")]] inline void takeRoot(Vector8& x)
{
    x = _mm512_maskz_sqrt_pd(0xff, x);
}

inline Double8 squareRoot(Double8 x)
{
    takeRoot(unboxed(x));
    return x;
}

[[gnu::target("avx512f")]] inline void raiseTo(double floor, Vector8& x)
{
    x = _mm512_maskz_max_pd(0xff, x, _mm512_set1_pd(floor));
}

// Outside a function for AVX-512, GCC would compare eight lanes one at a time.
[[gnu::target("avx512f")]] inline void replaceIfAbove(const Vector8& a, const Vector8& b, const Vector8& value,
                                                      Vector8& x)
{
    x = a > b ? value : x;
}

inline Double8 ifAbove(Double8 a, Double8 b, Double8 value, Double8 otherwise = Double8{})
{
    replaceIfAbove(unboxed(a), unboxed(b), unboxed(value), unboxed(otherwise));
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
        raiseTo(floor, unboxed(x)); // GCC makes two slower instructions of the general form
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
