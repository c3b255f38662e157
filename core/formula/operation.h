#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace pursuit::formula {

enum class Op : std::uint8_t {
    Number,
    Name, ///< In a Graph, one of its inputs.

    // The primitives, which are all that a Graph holds. A comparison gives 1 or 0.
    Negate,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Sinh,
    Cosh,
    Tanh,
    Asinh,
    Acosh,
    Atanh,
    Exp,
    Log,
    Log2,
    Log10,
    Sqrt,
    Cbrt,
    Erf,
    Abs,
    Floor,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Atan2,
    Hypot,
    Min,
    Max,
    Less,
    LessOrEqual,
    Equal,
    Select, ///< b if a is not zero, and otherwise c.

    // What may be typed as well. A Graph spells these out in primitives.
    Degrees,
    Cot,
    Sec,
    Csc,
    Coth,
    Sech,
    Csch,
    Ceil,
    Sign,
    Heaviside,
    Not,
    Mod,
    Greater,
    GreaterOrEqual,
    NotEqual,
    And,
    Or,
    ValueAt, ///< y(0), on the left of an initial value. It has no value of its own.
};

constexpr bool isComparison(Op op)
{
    return (op >= Op::Less && op <= Op::Equal) || (op >= Op::Greater && op <= Op::NotEqual);
}

/// Of a primitive. Operands that it does not take are ignored.
inline double valueOf(Op op, double a, double b = 0, double c = 0)
{
    // clang-format off
    switch (op) {
    case Op::Add: return a + b;
    case Op::Subtract: return a - b;
    case Op::Multiply: return a * b;
    case Op::Divide: return a / b;
    case Op::Negate: return -a;
    case Op::Power: return std::pow(a, b);
    case Op::Sin: return std::sin(a);
    case Op::Cos: return std::cos(a);
    case Op::Tan: return std::tan(a);
    case Op::Asin: return std::asin(a);
    case Op::Acos: return std::acos(a);
    case Op::Atan: return std::atan(a);
    case Op::Sinh: return std::sinh(a);
    case Op::Cosh: return std::cosh(a);
    case Op::Tanh: return std::tanh(a);
    case Op::Asinh: return std::asinh(a);
    case Op::Acosh: return std::acosh(a);
    case Op::Atanh: return std::atanh(a);
    case Op::Exp: return std::exp(a);
    case Op::Log: return std::log(a);
    case Op::Log2: return std::log2(a);
    case Op::Log10: return std::log10(a);
    case Op::Sqrt: return std::sqrt(a);
    case Op::Cbrt: return std::cbrt(a);
    case Op::Erf: return std::erf(a);
    case Op::Abs: return std::abs(a);
    case Op::Floor: return std::floor(a);
    case Op::Atan2: return std::atan2(a, b);
    case Op::Hypot: return std::hypot(a, b);
    case Op::Min: return std::min(a, b);
    case Op::Max: return std::max(a, b);
    case Op::Less: return a < b ? 1 : 0;
    case Op::LessOrEqual: return a <= b ? 1 : 0;
    case Op::Equal: return a == b ? 1 : 0;
    default: return a != 0 ? b : c;
    }
    // clang-format on
}

} // namespace pursuit::formula
