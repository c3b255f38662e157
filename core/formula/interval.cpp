#include "core/formula/interval.h"

#include <limits>
#include <numbers>

namespace pursuit::formula {
namespace {

using std::numbers::pi;

constexpr Interval wholeLine{-std::numeric_limits<double>::infinity(), std::numeric_limits<double>::infinity()};

Interval hull(Interval a, Interval b)
{
    return {std::min(a.low, b.low), std::max(a.high, b.high)};
}

Interval absolute(Interval a)
{
    return a.holdsZero() ? Interval{0, a.magnitude()} : Interval::between(std::abs(a.low), std::abs(a.high));
}

/// For a function of one operand that only rises or only falls there.
Interval atEnds(Op op, Interval a)
{
    return Interval::between(valueOf(op, a.low), valueOf(op, a.high));
}

/// For a function of two operands that has its extremes at the corners of their box.
Interval atCorners(Op op, Interval a, Interval b)
{
    return hull(Interval::between(valueOf(op, a.low, b.low), valueOf(op, a.low, b.high)),
                Interval::between(valueOf(op, a.high, b.low), valueOf(op, a.high, b.high)));
}

/// Whether `a` holds a point that is `offset` past a multiple of `period`.
bool holdsPhase(Interval a, double offset, double period)
{
    return std::ceil((a.low - offset) / period) <= std::floor((a.high - offset) / period);
}

Interval wave(Op op, Interval a, double crest)
{
    const Interval ends = atEnds(op, a);
    return {holdsPhase(a, crest + pi, 2 * pi) ? -1 : ends.low, holdsPhase(a, crest, 2 * pi) ? 1 : ends.high};
}

Interval rangeOfPower(Interval base, Interval exponent)
{
    if (exponent.isPoint() && base.low >= 0)
        return Interval::between(std::pow(base.low, exponent.low), std::pow(base.high, exponent.low));
    const bool isWhole = exponent.isPoint() && exponent.low == std::trunc(exponent.low);
    if (isWhole && std::fmod(exponent.low, 2) == 0)
        return atCorners(Op::Power, absolute(base), exponent);
    const bool isMonotone = base.low >= 0 || (isWhole && (exponent.low > 0 || base.high < 0));
    return isMonotone ? atCorners(Op::Power, base, exponent) : wholeLine;
}

} // namespace

Interval Interval::between(double a, double b)
{
    return std::isnan(a) || std::isnan(b) ? wholeLine : Interval{std::min(a, b), std::max(a, b)};
}

Interval Interval::widened(double share) const
{
    // Next to underflow, a number has few digits or none.
    const auto slack = [&](double end) {
        return end == 0 ? 0 : share * std::abs(end) + std::numeric_limits<double>::min();
    };
    return between(low - slack(low), high + slack(high));
}

Interval rangeOfSquare(Interval a)
{
    const Interval size = absolute(a);
    return {size.low * size.low, size.high * size.high};
}

Interval rangeOf(Op op, Interval a, Interval b, Interval c)
{
    switch (op) {
    case Op::Sin:
        return wave(op, a, pi / 2);
    case Op::Cos:
        return wave(op, a, 0);
    case Op::Tan:
        return holdsPhase(a, pi / 2, pi) ? wholeLine : atEnds(op, a);
    case Op::Abs:
    case Op::Cosh:
        return atEnds(op, absolute(a));
    case Op::Divide:
        return b.holdsZero() ? wholeLine : atCorners(op, a, b);
    case Op::Power:
        return rangeOfPower(a, b);
    case Op::Atan2:
        return a.holdsZero() && b.low <= 0 ? Interval{-pi, pi} : atCorners(op, a, b);
    case Op::Hypot:
        return atCorners(op, absolute(a), absolute(b));
    case Op::Equal:
        return a.meets(b) ? Interval{a.isPoint() && b.isPoint() ? 1.0 : 0.0, 1} : Interval();
    case Op::Select:
        if (!a.holdsZero())
            return b;
        return a.isPoint() ? c : hull(b, c);
    default:
        return op < Op::Add ? atEnds(op, a) : atCorners(op, a, b);
    }
}

} // namespace pursuit::formula
