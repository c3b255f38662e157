#include "core/formula/graph.h"

#include <numbers>

namespace pursuit::formula {
namespace {

/// A node that ordinary operators combine, so that the rules below read as they do in a table.
struct Term {
    Graph* graph;
    Graph::Id id;

    Term of(Op op, Graph::Id b = Graph::zero, Graph::Id c = Graph::zero) const
    {
        return {graph, graph->apply(op, id, b, c)};
    }
    Term operator-() const { return id == Graph::zero ? *this : of(Op::Negate); }
    Term operator+(Term other) const { return of(Op::Add, other.id); }
    Term operator-(Term other) const { return id == Graph::zero ? -other : of(Op::Subtract, other.id); }
    Term operator*(Term other) const { return {graph, graph->times(id, other.id)}; }
    Term operator/(Term other) const { return id == Graph::zero ? *this : of(Op::Divide, other.id); }
};

/// The rate of f = op(a, b, c), from those of its operands.
Term rateOf(Term f, const std::array<Graph::Id, 3>& rates)
{
    Graph* graph = f.graph;
    const Graph::Node node = (*graph)[f.id];
    const auto operand = [&](std::size_t i) { return Term{graph, node.operands[i]}; };
    const auto rate = [&](std::size_t i) { return Term{graph, rates[i]}; };
    const auto number = [&](double value) { return Term{graph, graph->number(value)}; };
    const Term a = operand(0);
    const Term b = operand(1);
    const Term da = rate(0);
    const Term db = rate(1);
    const Term one = number(1);
    // clang-format off
    switch (node.op) {
    case Op::Negate: return -da;
    case Op::Add: return da + db;
    case Op::Subtract: return da - db;
    case Op::Multiply: return da * b + a * db;
    case Op::Divide: return (da - f * db) / b;
    case Op::Power: return da * (b * a.of(Op::Power, (b - one).id)) + db * (f * a.of(Op::Log));
    case Op::Sin: return da * a.of(Op::Cos);
    case Op::Cos: return -(da * a.of(Op::Sin));
    case Op::Tan: return da * (one + f * f);
    case Op::Asin: return da / (one - a * a).of(Op::Sqrt);
    case Op::Acos: return -da / (one - a * a).of(Op::Sqrt);
    case Op::Atan: return da / (one + a * a);
    case Op::Sinh: return da * a.of(Op::Cosh);
    case Op::Cosh: return da * a.of(Op::Sinh);
    case Op::Tanh: return da / (a.of(Op::Cosh) * a.of(Op::Cosh));
    case Op::Asinh: return da / a.of(Op::Hypot, one.id);
    case Op::Acosh: return da / (a * a - one).of(Op::Sqrt);
    case Op::Atanh: return da / (one - a * a);
    case Op::Exp: return da * f;
    case Op::Log: return da / a;
    case Op::Log2: return da / (a * number(std::numbers::ln2));
    case Op::Log10: return da / (a * number(std::numbers::ln10));
    case Op::Sqrt: return da / (f + f);
    case Op::Cbrt: return da / (number(3) * f * f);
    case Op::Erf: return da * (number(2 * std::numbers::inv_sqrtpi) * (-(a * a)).of(Op::Exp));
    case Op::Abs: return a.of(Op::Less, Graph::zero).of(Op::Select, (-da).id, da.id);
    case Op::Atan2: return (b * da - a * db) / (a * a + b * b);
    case Op::Hypot: return (a * da + b * db) / f;
    case Op::Min: return b.of(Op::Less, a.id).of(Op::Select, db.id, da.id);
    case Op::Max: return a.of(Op::Less, b.id).of(Op::Select, db.id, da.id);
    case Op::Select: return a.of(Op::Select, db.id, rate(2).id);
    default: return number(0); // Floor and the comparisons, which are constant between their jumps
    }
    // clang-format on
}

} // namespace

Graph::Id partialDerivative(Graph& graph, Graph::Id node, std::size_t operand)
{
    std::array<Graph::Id, 3> rates{};
    rates.at(operand) = Graph::one;
    return rateOf({&graph, node}, rates).id;
}

std::vector<Graph::Id> differentiate(Graph& graph, std::span<const Graph::Id> outputs,
                                     const std::function<Graph::Id(std::size_t)>& rateOfInput)
{
    std::vector<Graph::Id> rates(graph.size(), Graph::zero);
    for (const Graph::Id id : graph.partsOf(outputs)) {
        const Graph::Node node = graph[id];
        if (node.op == Op::Name)
            rates[id] = rateOfInput(node.input);
        else if (std::ranges::any_of(node.operands, [&](Graph::Id operand) { return rates[operand] != Graph::zero; }))
            rates[id] =
                rateOf({&graph, id}, {rates[node.operands[0]], rates[node.operands[1]], rates[node.operands[2]]}).id;
    }
    std::vector<Graph::Id> result;
    for (const Graph::Id output : outputs)
        result.push_back(rates[output]);
    return result;
}

} // namespace pursuit::formula
