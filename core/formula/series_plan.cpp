#include "core/formula/series.h"

#include <set>

namespace pursuit::formula {
namespace {

Rule ruleOf(Op op, bool secondVaries, bool areSame)
{
    const Rule product = secondVaries ? Rule::Product : Rule::Multiple;
    // clang-format off
    switch (op) {
    case Op::Add: return Rule::Sum;
    case Op::Subtract: return Rule::Difference;
    case Op::Negate: return Rule::Negative;
    case Op::Multiply: return areSame ? Rule::Square : product;
    case Op::Divide: return secondVaries ? Rule::Quotient : Rule::Fraction;
    case Op::Power: return secondVaries ? Rule::ChainTwice : Rule::Power;
    case Op::Sqrt: return Rule::Root;
    case Op::Hypot: return Rule::Hypot;
    case Op::Atan2: return Rule::ChainTwice;
    default: return op >= Op::Sin && op <= Op::Erf ? Rule::Chain : Rule::Piecewise;
    }
    // clang-format on
}

/// In the order in which Expansion::coefficient uses them.
std::vector<Convolution> convolutionsOf(const Recurrence& recurrence, std::uint32_t f)
{
    const auto [rule, op, a, b, c, d, first] = recurrence;
    // clang-format off
    switch (rule) {
    case Rule::Product:
    case Rule::Square: return {{Rule::Product, a, b}};
    case Rule::Quotient: return {{Rule::Product, f, b}};
    case Rule::Power: return {{Rule::Power, a, f, b}};
    case Rule::Root: return {{Rule::Product, f, f}};
    case Rule::Hypot: return {{Rule::Product, a, a}, {Rule::Product, b, b}, {Rule::Product, f, f}};
    case Rule::Chain: return {{Rule::Chain, a, c}};
    case Rule::ChainTwice: return {{Rule::Chain, a, c}, {Rule::Chain, b, d}};
    default: return {};
    }
    // clang-format on
}

/// The rates, and after them triples of a function and its two derivatives, for the chain rule.
std::vector<Graph::Id> withPartials(Graph& graph, std::span<const Graph::Id> rates)
{
    // The derivatives may bring further functions, as the sine brings the cosine, until nothing is new.
    std::vector<Graph::Id> outputs(rates.begin(), rates.end());
    std::set<Graph::Id> done;
    for (std::size_t before = 0; std::exchange(before, outputs.size()) != outputs.size();) {
        const std::vector<bool> varies = graph.dependsOn(0, 1 + rates.size());
        for (const Graph::Id id : graph.partsOf(outputs)) {
            const Graph::Node node = graph[id];
            const auto [a, b, c] = node.operands;
            const Rule rule = ruleOf(node.op, varies[b], a == b);
            if (!varies[id] || (rule != Rule::Chain && rule != Rule::ChainTwice) || !done.insert(id).second)
                continue;
            // The usual b aᵇ⁻¹ would bring one power after another.
            const Graph::Id byFirst =
                node.op == Op::Power ? graph.apply(Op::Divide, graph.times(b, id), a) : partialDerivative(graph, id, 0);
            const Graph::Id bySecond = varies[b] ? partialDerivative(graph, id, 1) : Graph::zero;
            outputs.insert(outputs.end(), {id, varies[a] ? byFirst : Graph::zero, bySecond});
        }
    }
    return outputs;
}

} // namespace

SolutionSeries::SolutionSeries(Graph graph, std::span<const Graph::Id> rates, sdk::Values constants)
    : SolutionSeries(compiled(std::move(graph), rates, constants))
{
}

SolutionSeries::SolutionSeries(Tape tape, std::shared_ptr<const SeriesPlan> plan)
    : mTape(std::move(tape)), mPlan(std::move(plan))
{
}

SolutionSeries SolutionSeries::with(sdk::Values constants) const
{
    return {mTape.with(constants), mPlan};
}

SolutionSeries SolutionSeries::compiled(Graph graph, std::span<const Graph::Id> rates, sdk::Values constants)
{
    const std::vector<Graph::Id> outputs = withPartials(graph, rates);
    Tape tape(graph, outputs, rates.size(), constants);
    const Tape::Code& code = tape.code();
    const auto isFixed = [&](std::size_t index) { return index >= code.inputs && index < code.firstResult(); };
    SeriesPlan plan;
    for (const auto& [op, operands] : code.instructions) {
        auto [a, b, c] = operands;
        if (op == Op::Multiply && isFixed(a))
            std::swap(a, b);
        plan.recurrences.push_back({ruleOf(op, !isFixed(b), a == b), op, a, b, c});
    }
    for (std::size_t i = rates.size(); i < outputs.size(); i += 3) {
        Recurrence& chained = plan.recurrences[code.outputs[i] - code.firstResult()];
        chained.c = code.outputs[i + 1];
        chained.d = code.outputs[i + 2];
    }
    auto result = static_cast<std::uint32_t>(code.firstResult());
    for (Recurrence& recurrence : plan.recurrences) {
        recurrence.firstConvolution = static_cast<std::uint32_t>(plan.convolutions.size());
        std::ranges::copy(convolutionsOf(recurrence, result++), std::back_inserter(plan.convolutions));
    }
    return {std::move(tape), std::make_shared<const SeriesPlan>(std::move(plan))};
}

} // namespace pursuit::formula
