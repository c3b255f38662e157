#pragma once

#include "core/formula/operation.h"

namespace pursuit::formula {

/// The numbers from `low` to `high`. Where a formula may have no value, it is the whole line.
struct Interval {
    double low = 0;
    double high = 0;

    static Interval between(double a, double b);

    bool isPoint() const { return low == high; }
    bool holdsZero() const { return low <= 0 && 0 <= high; }
    double magnitude() const { return std::max(-low, high); }
    bool meets(const Interval& other) const { return low <= other.high && other.low <= high; }
    /// By that share of each end.
    Interval widened(double share) const;
};

/// All that a primitive can give for operands in these intervals, but for rounding.
Interval rangeOf(Op op, Interval a, Interval b, Interval c);
/// The same for a × a, which is never negative.
Interval rangeOfSquare(Interval a);

} // namespace pursuit::formula
