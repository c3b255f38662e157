// The recurrences are those of Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section I.8.

#include "core/formula/series.h"

#include <QVarLengthArray>

#include <set>

namespace pursuit::formula {
namespace {

using Row = const double*; ///< The coefficients of one part of a formula, from the constant one up.

/// Whether its series comes from f′ = ∂f/∂a a′ + ∂f/∂b b′, and not from a rule of its own.
bool followsChainRule(Op op, bool secondVaries)
{
    return (op >= Op::Sin && op <= Op::Erf && op != Op::Sqrt) || op == Op::Atan2 || (op == Op::Power && secondVaries);
}

/// The sum of a[j] b[k − j], for j from `first` to `last`.
double convolution(Row a, Row b, std::size_t k, std::size_t first, std::size_t last)
{
    double sum = 0;
    for (std::size_t j = first; j <= last; ++j)
        sum += a[j] * b[k - j];
    return sum;
}

/// The same of a with itself, for j from `first` to k − `first`, with half the work.
double selfConvolution(Row a, std::size_t k, std::size_t first)
{
    return 2 * convolution(a, a, k, first, (k - 1) / 2) + (k % 2 == 0 ? a[k / 2] * a[k / 2] : 0);
}

/// Coefficient k of the integral of a′ times `partial`.
double chained(Row a, Row partial, std::size_t k)
{
    double sum = 0;
    for (std::size_t j = 1; j <= k; ++j)
        sum += static_cast<double>(j) * a[j] * partial[k - j];
    return sum / static_cast<double>(k);
}

/// Coefficient k of f = a to a constant power.
double powered(Row f, Row a, double exponent, std::size_t k)
{
    // A whole power is smooth where its base is zero, as t⁵ is at the start. The zero is taken out as a factor.
    std::size_t zeros = 0;
    while (exponent >= 0 && exponent == std::trunc(exponent) && zeros <= k && a[zeros] == 0)
        ++zeros;
    const double shift = static_cast<double>(zeros) * exponent;
    if (exponent == 0 || zeros > k || shift > static_cast<double>(k))
        return 0;
    const std::size_t index = k - (zeros > 0 ? static_cast<std::size_t>(shift) : 0);
    if (index == 0)
        return std::pow(a[zeros], exponent);
    double sum = 0;
    for (std::size_t j = 1; j <= index; ++j)
        sum += (exponent * static_cast<double>(j) - static_cast<double>(index - j)) * a[zeros + j] * f[k - j];
    return sum / (static_cast<double>(index) * a[zeros]);
}

/// Whether a is below b just after the start, as far as the coefficients up to k tell.
bool startsBelow(Row a, Row b, std::size_t k)
{
    return std::lexicographical_compare(a, a + k + 1, b, b + k + 1);
}

/// Whether a is below zero just after the start.
bool startsNegative(Row a, std::size_t k)
{
    return *std::find_if(a, a + k, [](double value) { return value != 0; }) < 0;
}

struct Operands {
    Row a;
    Row b;
    Row c;
    // A fixed one has only its first coefficient.
    bool aIsFixed;
    bool bIsFixed;
};

/// Coefficient k of f = op(a, b, c), for k above 0.
double byOwnRule(Op op, Row f, const Operands& operands, std::size_t k)
{
    const auto [a, b, c, aIsFixed, bIsFixed] = operands;
    // clang-format off
    switch (op) {
    case Op::Negate: return -a[k];
    case Op::Add: return a[k] + b[k];
    case Op::Subtract: return a[k] - b[k];
    case Op::Multiply:
        if (aIsFixed || bIsFixed)
            return a[0] * b[k] + a[k] * b[0];
        return a == b ? selfConvolution(a, k, 0) : convolution(a, b, k, 0, k);
    case Op::Divide: return (a[k] - (bIsFixed ? 0 : convolution(f, b, k, 0, k - 1))) / b[0];
    case Op::Power: return powered(f, a, b[0], k);
    case Op::Sqrt: return (a[k] - selfConvolution(f, k, 1)) / (2 * f[0]);
    case Op::Hypot:
        return (selfConvolution(a, k, 0) + selfConvolution(b, k, 0) - selfConvolution(f, k, 1)) / (2 * f[0]);
    case Op::Abs: return startsNegative(a, k) ? -a[k] : a[k];
    case Op::Min: return startsBelow(b, a, k) ? b[k] : a[k];
    case Op::Max: return startsBelow(a, b, k) ? b[k] : a[k];
    case Op::Select: return a[0] != 0 ? b[k] : c[k];
    default: return 0; // Floor and the comparisons, which are constant between their jumps
    }
    // clang-format on
}

} // namespace

SolutionSeries::SolutionSeries(Graph graph, std::span<const Graph::Id> rates, sdk::Values constants)
    : SolutionSeries(compiled(std::move(graph), rates, constants))
{
}

SolutionSeries::SolutionSeries(Tape tape, std::shared_ptr<const Partials> partials)
    : mTape(std::move(tape)), mPartials(std::move(partials))
{
}

SolutionSeries SolutionSeries::with(sdk::Values constants) const
{
    return {mTape.with(constants), mPartials};
}

SolutionSeries SolutionSeries::compiled(Graph graph, std::span<const Graph::Id> rates, sdk::Values constants)
{
    // After the rates come triples of a function and its two derivatives. Those may bring further functions, as the
    // sine brings the cosine, until nothing is new.
    std::vector<Graph::Id> outputs(rates.begin(), rates.end());
    std::set<Graph::Id> done;
    for (std::size_t before = 0; std::exchange(before, outputs.size()) != outputs.size();) {
        const std::vector<bool> varies = graph.dependsOn(0, 1 + rates.size());
        for (const Graph::Id id : graph.partsOf(outputs)) {
            const Graph::Node node = graph[id];
            if (!varies[id] || !followsChainRule(node.op, varies[node.operands[1]]) || !done.insert(id).second)
                continue;
            const auto [a, b, c] = node.operands;
            // The usual b aᵇ⁻¹ would bring one power after another.
            const Graph::Id byFirst =
                node.op == Op::Power ? graph.apply(Op::Divide, graph.times(b, id), a) : partialDerivative(graph, id, 0);
            const Graph::Id bySecond = varies[b] ? partialDerivative(graph, id, 1) : Graph::zero;
            outputs.insert(outputs.end(), {id, varies[a] ? byFirst : Graph::zero, bySecond});
        }
    }
    Tape tape(graph, outputs, rates.size(), constants);
    const Tape::Code& code = tape.code();
    Partials partials(code.instructions.size());
    for (std::size_t i = rates.size(); i < outputs.size(); i += 3)
        partials[code.outputs[i] - code.firstResult()] = {code.outputs[i + 1], code.outputs[i + 2]};
    return {std::move(tape), std::make_shared<const Partials>(std::move(partials))};
}

void SolutionSeries::expand(double t, sdk::Values y, double h, sdk::Output terms) const
{
    const Tape::Code& code = mTape.code();
    const std::size_t size = y.size();
    const std::size_t length = terms.size() / size;
    const std::size_t firstResult = code.firstResult();
    QVarLengthArray<double, 2048> storage(static_cast<qsizetype>(code.registers() * length));
    std::ranges::fill(storage, 0);
    const auto row = [numbers = storage.data(), length](std::size_t index) { return numbers + index * length; };
    const auto coefficient = [&](std::size_t i, std::size_t k) {
        const auto& [op, operands] = code.instructions[i];
        const auto isFixed = [&](std::size_t index) { return index >= code.inputs && index < firstResult; };
        const Operands series{row(operands[0]), row(operands[1]), row(operands[2]), isFixed(operands[0]),
                              isFixed(operands[1])};
        if (!followsChainRule(op, !series.bIsFixed))
            return byOwnRule(op, row(firstResult + i), series, k);
        const auto [byA, byB] = (*mPartials)[i];
        return chained(series.a, row(byA), k) + (series.bIsFixed ? 0 : chained(series.b, row(byB), k));
    };

    row(0)[0] = t;
    row(0)[1] = h;
    for (std::size_t i = 0; i < size; ++i)
        terms[i] = row(1 + i)[0] = y[i];
    for (std::size_t i = 0; i < code.fixed.size(); ++i)
        row(code.inputs + i)[0] = mTape.fixed()[i];
    for (std::size_t k = 0; k + 1 < length; ++k) {
        for (std::size_t i = 0; i < code.instructions.size(); ++i) {
            const auto& [op, operands] = code.instructions[i];
            row(firstResult + i)[k] =
                k > 0 ? coefficient(i, k) : valueOf(op, *row(operands[0]), *row(operands[1]), *row(operands[2]));
        }
        const double factor = h / static_cast<double>(k + 1);
        for (std::size_t i = 0; i < size; ++i)
            terms[(k + 1) * size + i] = row(1 + i)[k + 1] = factor * row(code.outputs[i])[k];
    }
}

} // namespace pursuit::formula
