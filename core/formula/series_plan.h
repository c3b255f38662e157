#pragma once

#include "core/formula/operation.h"

#include <vector>

namespace pursuit::formula {

/// How the coefficients of f = op(a, b, c) follow from the lower ones.
enum class Rule : std::uint8_t {
    Sum,
    Difference,
    Negative,
    Multiple, ///< b is fixed.
    Fraction, ///< The same.
    Product,
    Square,
    Quotient,
    Power, ///< The same.
    Root,
    Hypot,
    Chain,      ///< f′ = c a′, where c is ∂f/∂a.
    ChainTwice, ///< f′ = c a′ + d b′
    Piecewise,
};

/// Its operands are registers of the tape.
struct Recurrence {
    Rule rule = Rule::Piecewise;
    Op op = Op::Number;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t c = 0;
    std::uint32_t d = 0;
    std::uint32_t firstConvolution = 0;
};

/// One that a recurrence needs, of two registers.
struct Convolution {
    Rule rule = Rule::Product;
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    std::uint32_t exponent = 0;
};

/// The work of one order of a Taylor series.
struct SeriesPlan {
    std::vector<Recurrence> recurrences; ///< One for each of the tape's instructions.
    std::vector<Convolution> convolutions;
};

} // namespace pursuit::formula
