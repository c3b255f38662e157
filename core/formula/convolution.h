#pragma once

// Coefficient k of a product of two series is the sum of a[j] b[k − j]. Taylor's method spends its time on such sums,
// so orders are taken in blocks. Most terms of a block's sums have only coefficients from earlier blocks, and those
// *early terms* are added up for the whole block at once, in vectors. The few others follow one order at a time.

#include <pursuitlab/wide.h>

#include <array>

namespace pursuit::formula {

/// The coefficients of a series, from the constant one up. Those that are not known yet are zero.
using Row = const double*;

inline constexpr std::size_t ordersInBlock = 4;

/// Gives the term a[j] b[k − j] the weight `left` j + `right` (k − j).
struct IndexWeights {
    double left = 0;
    double right = 0;

    template <typename Real>
    Real operator()(double j, Real rest, Real term) const
    {
        return (left * j + right * rest) * term;
    }
};

struct NoWeights {
    template <typename Real>
    Real operator()(double /*j*/, Real /*rest*/, Real term) const
    {
        return term;
    }
};

/// Writes the early terms' sums for the block that starts at order `first`. Every `Real` gives the same bits.
template <typename Real, typename Weights>
void sumEarlyTerms(Row a, Row b, Weights weigh, std::size_t first, double* sums)
{
    using namespace sdk::lanes;
    static constexpr std::array<double, ordersInBlock> places{0, 1, 2, 3};
    for (std::size_t place = 0; place < ordersInBlock; place += widthOf<Real>) {
        Real rest = static_cast<double>(first) + load<Real>(&places[place]);
        double index = 0;
        Real sum{};
        // A block of terms at a time, so that few additions wait for one another.
        for (std::size_t j = 0; j < first; j += ordersInBlock, index += ordersInBlock, rest -= double{ordersInBlock}) {
            const auto term = [&](std::size_t i) -> Real {
                return weigh(index + places[i], rest - places[i], a[j + i] * load<Real>(b + first + place - j - i));
            };
            sum += (term(0) + term(1)) + (term(2) + term(3));
        }
        store(sum, sums + place);
    }
}

/// Finishes the sums of the order at `Place` in a block.
template <std::size_t Place, bool IsFirstBlock>
struct Convolver {
    std::size_t first = 0; ///< The block's lowest order.

    std::size_t order() const { return first + Place; }

    template <typename Weights = NoWeights>
    double operator()(Row a, Row b, const double* early, Weights weigh = {}) const
    {
        double sum = early[Place];
        for (std::size_t i = 0; i <= Place; ++i) {
            const auto high = static_cast<double>(static_cast<int>(first + i));
            const auto low = static_cast<double>(Place - i);
            const double term = weigh(high, low, a[first + i] * b[Place - i]);
            sum += IsFirstBlock ? term : term + weigh(low, high, a[Place - i] * b[first + i]);
        }
        return sum;
    }
};

} // namespace pursuit::formula
