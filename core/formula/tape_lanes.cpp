#include "core/formula/tape.h"

#include <pursuitlab/lanes.h>

namespace pursuit::formula {
namespace {

using sdk::lanes::load;
using sdk::lanes::store;
using sdk::lanes::widthOf;

/// A tape's registers, each with a value for every lane. An instruction is then looked up once for all of them.
struct Block {
    const Tape::Code* code = nullptr;
    double* values = nullptr;
    std::size_t lanes = 0;

    double* operator[](std::size_t index) const { return values + index * lanes; }
};

template <typename Real>
void execute(const Block& block)
{
    double* result = block[block.code->firstResult()];
    for (const auto& [op, operands] : block.code->instructions) {
        const double* a = block[operands[0]];
        const double* b = block[operands[1]];
        const double* c = block[operands[2]];
        const auto inVectors = [&](auto work) {
            for (std::size_t i = 0; i < block.lanes; i += widthOf<Real>)
                store<Real>(work(load<Real>(a + i), load<Real>(b + i)), result + i);
        };
        // clang-format off
        switch (op) {
        case Op::Add: inVectors([](Real x, Real y) { return x + y; }); break;
        case Op::Subtract: inVectors([](Real x, Real y) { return x - y; }); break;
        case Op::Multiply: inVectors([](Real x, Real y) { return x * y; }); break;
        case Op::Divide: inVectors([](Real x, Real y) { return x / y; }); break;
        case Op::Negate: inVectors([](Real x, Real /*unused*/) { return -x; }); break;
        case Op::Sqrt: inVectors([](Real x, Real /*unused*/) { return sdk::lanes::squareRoot(x); }); break;
        default:
            for (std::size_t i = 0; i < block.lanes; ++i)
                result[i] = valueOf(op, a[i], b[i], c[i]);
        }
        // clang-format on
        result += block.lanes;
    }
}

/// Puts a stage's times, variables and constants in the block, and runs the tape.
struct StagePass {
    template <typename Real>
    void operator()(std::type_identity<Real> /*type*/, Block block, const sdk::lanes::Stage* stage,
                    std::size_t stride) const
    {
        const std::size_t inputs = block.code->inputs;
        for (std::size_t lane = 0, from = 0; lane < block.lanes; lane += widthOf<Real>, from += stride) {
            store<Real>(load<Real>(stage->t + from) + stage->c * load<Real>(stage->h + from), block[0] + lane);
            for (std::size_t i = 0; i + 1 < inputs; ++i)
                store<Real>(load<Real>(stage->y + from + i * widthOf<Real>), block[1 + i] + lane);
            for (std::size_t i = 0; i < block.code->fixed.size(); ++i)
                store<Real>(load<Real>(stage->constants + from + i * widthOf<Real>), block[inputs + i] + lane);
        }
        execute<Real>(block);
    }
};

/// Equations that only hand over the rates in the block, one group of lanes at each call.
struct FinishedRates {
    Block block;
    mutable std::size_t firstLane = 0;

    bool operator==(const FinishedRates& /*other*/) const { return false; }

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        using Real = Lane::Real;
        for (std::size_t i = 0; i < block.code->outputs.size(); ++i)
            lane.setRate(i, load<Real>(block[block.code->outputs[i]] + firstLane));
        firstLane += widthOf<Real>;
    }
};

} // namespace

bool Tape::runStages(std::span<const sdk::lanes::Stage> stages, const sdk::lanes::Groups& groups) const
{
    thread_local std::vector<double> values;
    const std::size_t lanes = groups.width == 1 ? 1 : groups.width * groups.count;
    values.resize(std::max(values.size(), mCode->registers() * lanes));
    const Block block{mCode.get(), values.data(), lanes};
    bool isWithinBounds = true;
    for (const sdk::lanes::Stage& stage : stages) {
        sdk::lanes::withWidth(groups.width, StagePass(), block, &stage, groups.stride);
        isWithinBounds =
            sdk::lanes::LaneModel(FinishedRates{block}, {}).evaluate({&stage, 1}, groups) && isWithinBounds;
    }
    return isWithinBounds;
}

} // namespace pursuit::formula
