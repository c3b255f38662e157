#include "core/formula/tape.h"

#include <QVarLengthArray>

namespace pursuit::formula {
namespace {

constexpr qsizetype registersOnStack = 256;

std::vector<std::uint8_t> findJoins(const Tape::Code& code)
{
    std::vector<int> readers(code.registers());
    for (const Tape::Instruction& instruction : code.instructions) {
        for (const std::uint32_t operand : instruction.operands)
            ++readers[operand];
    }
    for (const std::uint32_t output : code.outputs)
        ++readers[output];
    const auto mayJoin = [&](std::size_t i) {
        return code.instructions[i].op >= Op::Add && code.instructions[i].op <= Op::Multiply;
    };
    std::vector<std::uint8_t> joins(code.instructions.size());
    for (std::size_t i = 0; i + 1 < joins.size(); ++i) {
        const std::size_t result = code.firstResult() + i;
        const bool isReadNext = std::ranges::count(code.instructions[i + 1].operands, result) > 0;
        joins[i] = mayJoin(i) && mayJoin(i + 1) && isReadNext && readers[result] == 1 ? 1 : 0;
    }
    return joins;
}

std::shared_ptr<const Tape::Code> compiled(const Graph& graph, std::span<const Graph::Id> outputs, std::size_t inputs)
{
    Tape::Code code{.inputs = inputs};
    const std::vector<Graph::Id> parts = graph.partsOf(outputs);
    const std::vector<bool> varies = graph.dependsOn(0, inputs);
    std::vector<bool> isRead(graph.size());
    for (const Graph::Id id : parts) {
        for (const Graph::Id operand : graph[id].operands)
            isRead[operand] = isRead[operand] || varies[id];
    }
    for (const Graph::Id output : outputs)
        isRead[output] = true;

    std::vector<Graph::Id> places(graph.size());
    std::vector<std::uint32_t> registers(graph.size());
    for (const Graph::Id id : parts) {
        if (varies[id])
            continue;
        places[id] = static_cast<Graph::Id>(code.preparation.size());
        for (Graph::Id& operand : code.preparation.emplace_back(graph[id]).operands)
            operand = places[operand];
        if (isRead[id]) {
            registers[id] = static_cast<std::uint32_t>(code.firstResult());
            code.fixed.push_back(places[id]);
        }
    }
    for (const Graph::Id id : parts) {
        const auto& [op, operands, number, input] = graph[id];
        if (!varies[id])
            continue;
        registers[id] = static_cast<std::uint32_t>(op == Op::Name ? input : code.registers());
        code.readsTime = code.readsTime || (op == Op::Name && input == 0);
        if (op != Op::Name)
            code.instructions.push_back({op, {registers[operands[0]], registers[operands[1]], registers[operands[2]]}});
    }
    for (const Graph::Id output : outputs)
        code.outputs.push_back(registers[output]);
    code.joinsNext = findJoins(code);
    return std::make_shared<const Tape::Code>(std::move(code));
}

} // namespace

Tape::Tape(const Graph& graph, std::span<const Graph::Id> outputs, std::size_t variables, sdk::Values constants)
    : Tape(compiled(graph, outputs, 1 + variables), constants)
{
}

Tape::Tape(std::shared_ptr<const Code> code, sdk::Values constants) : mCode(std::move(code))
{
    QVarLengthArray<double, registersOnStack> values;
    for (const auto& [op, operands, number, input] : mCode->preparation) {
        if (op == Op::Number || op == Op::Name)
            values.push_back(op == Op::Number ? number : constants[input - mCode->inputs]);
        else
            values.push_back(valueOf(op, values[operands[0]], values[operands[1]], values[operands[2]]));
    }
    for (const std::size_t place : mCode->fixed)
        mFixed.push_back(values[static_cast<qsizetype>(place)]);
}

Tape Tape::with(sdk::Values constants) const
{
    return {mCode, constants};
}

void Tape::run(double t, sdk::Values y, sdk::Output results) const
{
    QVarLengthArray<double, registersOnStack> storage(static_cast<qsizetype>(mCode->registers()));
    double* const r = storage.data();
    r[0] = t;
    std::ranges::copy(y.first(std::min(y.size(), mCode->inputs - 1)), r + 1);
    std::copy_n(mFixed.data(), mFixed.size(), r + mCode->inputs);
    mCode->execute(r);
    for (std::size_t i = 0; i < results.size(); ++i)
        results[i] = r[mCode->outputs[i]];
}

double Tape::valueAt(double t, sdk::Values y) const
{
    double value = 0;
    run(t, y, {&value, 1});
    return value;
}

void Tape::enclose(Interval t, std::span<const Interval> y, std::span<Interval> results, double rounding) const
{
    const auto rounded = [&](Interval exact) { return rounding > 0 ? exact.widened(rounding) : exact; };
    QVarLengthArray<Interval, registersOnStack> r{rounded(t)};
    for (std::size_t i = 0; i + 1 < mCode->inputs; ++i)
        r.push_back(i < y.size() ? y[i] : Interval());
    // A whole number is exact, and as an exponent it must stay so.
    for (const double value : mFixed)
        r.push_back(value == std::trunc(value) ? Interval{value, value} : rounded(Interval::between(value, value)));
    for (const auto& [op, operands] : mCode->instructions) {
        const auto [a, b, c] = operands;
        const Interval range = op == Op::Multiply && a == b ? rangeOfSquare(r[a]) : rangeOf(op, r[a], r[b], r[c]);
        r.push_back(isComparison(op) ? range : rounded(range));
    }
    for (std::size_t i = 0; i < results.size(); ++i)
        results[i] = r[mCode->outputs[i]];
}

} // namespace pursuit::formula
