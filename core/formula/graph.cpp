#include "core/formula/graph.h"

#include "core/base/tr.h"

#include <bit>
#include <numbers>

namespace pursuit::formula {

Graph::Graph()
{
    number(0);
    number(1);
}

Graph::Id Graph::intern(const Node& node)
{
    constexpr std::size_t mostNodes = 2'000'000;
    const auto pair = [](auto high, auto low) {
        return static_cast<std::uint64_t>(high) << 32U | static_cast<std::uint64_t>(low);
    };
    const auto [entry, isNew] =
        mIds.try_emplace({pair(node.op, node.operands[0]), pair(node.operands[1], node.operands[2]),
                          std::bit_cast<std::uint64_t>(node.number) + node.input},
                         static_cast<Id>(mNodes.size()));
    if (isNew)
        mNodes.push_back(node);
    if (mNodes.size() > mostNodes)
        throw InputError(Tr::tr("the formulas may have at most %1 operations in all.").arg(mostNodes));
    return entry->second;
}

Graph::Id Graph::number(double value)
{
    return intern({.number = value});
}

Graph::Id Graph::input(std::size_t index)
{
    return intern({.op = Op::Name, .input = index});
}

Graph::Id Graph::primitive(Op op, Id a, Id b, Id c)
{
    const auto isNumber = [&](Id id) { return mNodes[id].op == Op::Number; };
    if (isNumber(a) && isNumber(b) && isNumber(c))
        return number(valueOf(op, mNodes[a].number, mNodes[b].number, mNodes[c].number));
    if (op == Op::Select && (isNumber(a) || b == c))
        return mNodes[a].number != 0 ? b : c;
    if ((op == Op::Add && a == zero) || (op == Op::Multiply && a == one))
        return b;
    if (((op == Op::Add || op == Op::Subtract) && b == zero) || ((op == Op::Multiply || op == Op::Divide) && b == one))
        return a;
    // What is switched off need have no value: heaviside(t - 1) sqrt(t - 1) is 0 at the start.
    for (const auto& [factor, other] : {std::pair(a, b), {b, a}}) {
        const Node node = mNodes[factor];
        if (op == Op::Multiply && isComparison(node.op))
            return intern({Op::Select, {factor, other, zero}});
        if (op == Op::Multiply && a != b && node.op == Op::Select && node.operands[2] == zero)
            return intern({Op::Select, {node.operands[0], intern({op, {node.operands[1], other, zero}}), zero}});
    }
    return intern({op, {a, b, c}});
}

Graph::Id Graph::power(Id base, Id exponent)
{
    const auto is = [&](Id id, double value) { return mNodes[id].op == Op::Number && mNodes[id].number == value; };
    if (is(base, std::numbers::e))
        return primitive(Op::Exp, exponent);
    if (exponent == one)
        return base;
    if (mNodes[base].op == Op::Number || !(is(exponent, 2) || is(exponent, 3) || is(exponent, 4)))
        return primitive(Op::Power, base, exponent);
    const Id square = primitive(Op::Multiply, base, base);
    return is(exponent, 2) ? square : primitive(Op::Multiply, square, is(exponent, 3) ? base : square);
}

Graph::Id Graph::apply(Op op, Id a, Id b, Id c)
{
    const auto truth = [&](Id id) { return isComparison(mNodes[id].op) ? id : primitive(Op::Select, id, one, zero); };
    const auto reciprocalOf = [&](Op function) { return primitive(Op::Divide, one, primitive(function, a)); };
    switch (op) {
    case Op::Power:
        return power(a, b);
    case Op::Degrees:
        return primitive(Op::Multiply, a, number(std::numbers::pi / 180));
    case Op::Cot:
        return reciprocalOf(Op::Tan);
    case Op::Sec:
        return reciprocalOf(Op::Cos);
    case Op::Csc:
        return reciprocalOf(Op::Sin);
    case Op::Coth:
        return reciprocalOf(Op::Tanh);
    case Op::Sech:
        return reciprocalOf(Op::Cosh);
    case Op::Csch:
        return reciprocalOf(Op::Sinh);
    case Op::Ceil:
        return primitive(Op::Subtract, zero, primitive(Op::Floor, primitive(Op::Negate, a)));
    case Op::Sign: {
        const Id isPositive = primitive(Op::Less, zero, a);
        return primitive(Op::Subtract, isPositive, primitive(Op::Less, a, zero));
    }
    case Op::Heaviside:
        return primitive(Op::LessOrEqual, zero, a);
    case Op::Mod:
        return primitive(Op::Subtract, a,
                         primitive(Op::Multiply, b, primitive(Op::Floor, primitive(Op::Divide, a, b))));
    case Op::Greater:
        return primitive(Op::Less, b, a);
    case Op::GreaterOrEqual:
        return primitive(Op::LessOrEqual, b, a);
    case Op::NotEqual:
        return primitive(Op::Equal, primitive(Op::Equal, a, b), zero);
    case Op::Not:
        return primitive(Op::Equal, a, zero);
    case Op::And:
        return primitive(Op::Select, a, truth(b), zero);
    case Op::Or:
        return primitive(Op::Select, a, one, truth(b));
    default:
        return primitive(op, a, b, c);
    }
}

Graph::Id Graph::add(const Expression& expression, const std::function<Id(const QString&)>& nodeOfName)
{
    std::vector<Id> ids;
    for (const Expression::Node& node : expression.nodes) {
        const auto operand = [&](std::size_t i) {
            return node.operands[i] == Expression::none ? zero : ids[node.operands[i]];
        };
        if (node.op == Op::Number)
            ids.push_back(number(node.number));
        else
            ids.push_back(node.op == Op::Name ? nodeOfName(node.text)
                                              : apply(node.op, operand(0), operand(1), operand(2)));
    }
    return ids.back();
}

std::vector<Graph::Id> Graph::partsOf(std::span<const Id> outputs) const
{
    std::vector<bool> isNeeded(mNodes.size());
    isNeeded[zero] = true;
    Id highest = zero;
    for (const Id output : outputs) {
        isNeeded[output] = true;
        highest = std::max(highest, output);
    }
    std::vector<Id> parts;
    for (Id id = highest; id >= 0; --id) {
        if (!isNeeded[id])
            continue;
        parts.push_back(id);
        for (const Id operand : mNodes[id].operands)
            isNeeded[operand] = true;
    }
    std::ranges::reverse(parts);
    return parts;
}

std::vector<bool> Graph::dependsOn(std::size_t first, std::size_t end) const
{
    std::vector<bool> depends(mNodes.size());
    for (std::size_t id = 0; id < mNodes.size(); ++id) {
        const auto& [op, operands, number, input] = mNodes[id];
        depends[id] = op == Op::Name ? first <= input && input < end
                                     : depends[operands[0]] || depends[operands[1]] || depends[operands[2]];
    }
    return depends;
}

} // namespace pursuit::formula
