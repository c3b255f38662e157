#include "core/equations/linear_form.h"

namespace pursuit::equations {
namespace {

using formula::Graph;
using formula::Op;

/// `combine` of the two rests, and of the two weights of each unknown.
LinearForm termByTerm(const LinearForm& a, const LinearForm& b,
                      const std::function<Graph::Id(Graph::Id, Graph::Id)>& combine)
{
    std::map<std::size_t, std::pair<Graph::Id, Graph::Id>> pairs;
    for (const auto& [unknown, weight] : a.weights)
        pairs[unknown].first = weight;
    for (const auto& [unknown, weight] : b.weights)
        pairs[unknown].second = weight;
    LinearForm result{combine(a.rest, b.rest)};
    for (const auto& [unknown, pair] : pairs) {
        if (const Graph::Id weight = combine(pair.first, pair.second); weight != Graph::zero)
            result.weights[unknown] = weight;
    }
    return result;
}

std::optional<LinearForm> formOf(Graph& graph, Op op, const LinearForm& a, const LinearForm& b, const LinearForm& c)
{
    using Id = Graph::Id;
    if (op == Op::Add || op == Op::Subtract)
        return termByTerm(a, b, [&](Id x, Id y) { return graph.apply(op, x, y); });
    if (op == Op::Negate)
        return termByTerm({}, a, [&](Id x, Id y) { return graph.apply(Op::Subtract, x, y); });
    if (op == Op::Multiply && a.weights.empty())
        return termByTerm(b, {}, [&](Id x, Id /*unused*/) { return graph.times(a.rest, x); });
    if (op == Op::Multiply && b.weights.empty())
        return termByTerm(a, {}, [&](Id x, Id /*unused*/) { return graph.times(x, b.rest); });
    if (op == Op::Divide && b.weights.empty())
        return termByTerm(a, {},
                          [&](Id x, Id /*unused*/) { return x == Graph::zero ? x : graph.apply(op, x, b.rest); });
    if (op == Op::Select && a.weights.empty())
        return termByTerm(b, c, [&](Id x, Id y) { return graph.apply(op, a.rest, x, y); });
    return std::nullopt;
}

} // namespace

std::optional<LinearForm> linearForm(Graph& graph, Graph::Id node, std::size_t firstUnknown)
{
    std::map<Graph::Id, LinearForm> forms; // of the parts that hold an unknown
    const auto known = [&](Graph::Id id) { return forms.contains(id) ? forms[id] : LinearForm{id}; };
    for (const Graph::Id id : graph.partsOf({&node, 1})) {
        const auto [op, operands, number, input] = graph[id];
        if (op == Op::Name && input >= firstUnknown)
            forms[id].weights[input] = Graph::one;
        if (std::ranges::none_of(operands, [&](Graph::Id operand) { return forms.contains(operand); }))
            continue;
        const std::optional<LinearForm> form =
            formOf(graph, op, known(operands[0]), known(operands[1]), known(operands[2]));
        if (!form)
            return std::nullopt;
        forms[id] = *form;
    }
    return known(node);
}

std::map<std::size_t, Graph::Id> solveLinear(Graph& graph, std::vector<LinearForm> equations,
                                             std::span<const std::size_t> preferred)
{
    std::vector<std::size_t> pivots;
    for (LinearForm& equation : equations) {
        for (std::size_t row = 0; row < pivots.size(); ++row) {
            if (!equation.weights.contains(pivots[row]))
                continue;
            const Graph::Id factor =
                graph.apply(Op::Divide, equation.weights[pivots[row]], equations[row].weights[pivots[row]]);
            equation = termByTerm(equation, equations[row], [&](Graph::Id x, Graph::Id y) {
                const Graph::Id taken = graph.times(factor, y);
                return x == taken ? Graph::zero : graph.apply(Op::Subtract, x, taken);
            });
            equation.weights.erase(pivots[row]);
        }
        if (equation.weights.empty())
            return {};
        // A weight that is a number is never zero, so it is the safest to divide by.
        const auto rank = [&](const auto& entry) {
            return std::pair(graph[entry.second].op == Op::Number, entry.first == preferred[pivots.size()]);
        };
        pivots.push_back(std::ranges::max_element(equation.weights, {}, rank)->first);
    }

    std::map<std::size_t, Graph::Id> solution;
    for (std::size_t row = pivots.size(); row-- > 0;) {
        Graph::Id sum = equations[row].rest;
        for (const auto& [unknown, weight] : equations[row].weights) {
            if (unknown != pivots[row])
                sum = graph.apply(Op::Add, sum, graph.times(weight, solution[unknown]));
        }
        // The sign goes on the weight, which in y' = f makes it 1, and leaves f as it was typed.
        const Graph::Id weight = graph.apply(Op::Negate, equations[row].weights[pivots[row]]);
        solution[pivots[row]] = graph.apply(Op::Divide, sum, weight);
    }
    return solution;
}

} // namespace pursuit::equations
