#include "core/formula/tape.h"

#include <pursuitlab/lanes.h>

namespace pursuit::formula {
namespace {

using sdk::lanes::load;
using sdk::lanes::store;
using sdk::lanes::widthOf;

/// Where a register's values are: those of the first group of lanes, and how far on those of each further group lie.
struct Place {
    const double* first = nullptr;
    std::size_t stride = 0;
};

/// A tape's registers for every lane. An instruction is then looked up once for all of them. The variables and the
/// constants are read where the stage has them.
struct Block {
    const Tape::Code* code = nullptr;
    Place* places = nullptr;   ///< Of the registers, and then of the rates.
    double* results = nullptr; ///< A row for the time, and then one for each instruction.
};

struct StagePass {
    template <typename Real>
    void operator()(std::type_identity<Real> /*type*/, const Block* block, const sdk::lanes::Stage* stage,
                    const sdk::lanes::Groups* groups) const
    {
        // Copies, so that the compiler knows that no store changes them.
        const auto [code, places, results] = *block;
        const std::size_t lanes = groups->count * widthOf<Real>;
        const std::size_t stride = groups->stride;
        for (std::size_t i = 1; i < code->inputs; ++i)
            places[i] = {stage->y + (i - 1) * widthOf<Real>, stride};
        for (std::size_t i = 0; i < code->fixed.size(); ++i)
            places[code->inputs + i] = {stage->constants + i * widthOf<Real>, stride};
        for (std::size_t lane = 0, from = 0; code->readsTime && lane < lanes; lane += widthOf<Real>, from += stride)
            store<Real>(load<Real>(stage->t + from) + stage->c * load<Real>(stage->h + from), results + lane);

        double* result = results + lanes;
        for (const auto& [op, operands] : code->instructions) {
            Place a = places[operands[0]];
            Place b = places[operands[1]];
            const auto inVectors = [&](auto work) {
#pragma GCC unroll 4
                for (const double* const end = result + lanes; result != end; result += widthOf<Real>) {
                    store<Real>(work(load<Real>(a.first), load<Real>(b.first)), result);
                    a.first += a.stride;
                    b.first += b.stride;
                }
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
                for (std::size_t lane = 0; lane < lanes; ++lane) {
                    const auto at = [lane](Place place) { return place.first[lane / widthOf<Real> * place.stride + lane % widthOf<Real>]; };
                    *result++ = valueOf(op, at(a), at(b), at(places[operands[2]]));
                }
            }
            // clang-format on
        }
        std::size_t rate = code->registers();
        for (const std::uint32_t output : code->outputs)
            places[rate++] = places[output];
    }
};

/// Equations that only hand over the rates in the block, one group of lanes at each call.
struct FinishedRates {
    std::span<const Place> rates;
    mutable std::size_t group = 0;

    bool operator==(const FinishedRates& /*other*/) const { return false; }

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        const std::size_t now = group++;
        std::size_t variable = 0;
        for (const auto [first, stride] : rates)
            lane.setRate(variable++, load<typename Lane::Real>(first + now * stride));
    }
};

/// A lone run has nothing to share the looking up with, so it takes the tape in one go, as Tape::run does.
struct LoneRates {
    const Tape::Code* code = nullptr;
    double* registers = nullptr; ///< The constants are there already.

    bool operator==(const LoneRates& /*other*/) const { return false; }

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        if constexpr (widthOf<typename Lane::Real> == 1) {
            double* const r = registers;
            const std::size_t variables = code->outputs.size();
            r[0] = lane.t();
            for (std::size_t i = 0; i < variables; ++i)
                r[1 + i] = lane.y(i);
            code->execute(r);
            for (std::size_t i = 0; i < variables; ++i)
                lane.setRate(i, r[code->outputs[i]]);
        }
    }
};

} // namespace

bool Tape::runStages(std::span<const sdk::lanes::Stage> stages, const sdk::lanes::Groups& groups) const
{
    constexpr std::size_t cacheLine = 64; // bytes; a vector that lies across two is slow
    thread_local std::vector<double> values;
    thread_local std::vector<Place> places;
    const std::size_t lanes = groups.width == 1 ? 1 : groups.width * groups.count;
    values.resize(std::max(values.size(), mCode->registers() * lanes + cacheLine));
    if (groups.width == 1) {
        std::copy_n(stages.front().constants, mCode->fixed.size(), values.data() + mCode->inputs);
        return sdk::lanes::LaneModel(LoneRates{mCode.get(), values.data()}, {}).evaluate(stages, groups);
    }
    void* start = values.data();
    std::size_t room = values.size() * sizeof(double);
    places.resize(mCode->registers() + mCode->outputs.size());
    const Block block{mCode.get(), places.data(), static_cast<double*>(std::align(cacheLine, 1, start, room))};
    places[0] = {block.results, groups.width};
    for (std::size_t i = 0; i < mCode->instructions.size(); ++i)
        places[mCode->firstResult() + i] = {block.results + (1 + i) * lanes, groups.width};
    const FinishedRates rates{std::span(places).last(mCode->outputs.size())};
    bool isWithinBounds = true;
    for (const sdk::lanes::Stage& stage : stages) {
        sdk::lanes::withWidth(groups.width, StagePass(), &block, &stage, &groups);
        isWithinBounds = sdk::lanes::LaneModel(rates, {}).evaluate({&stage, 1}, groups) && isWithinBounds;
    }
    return isWithinBounds;
}

} // namespace pursuit::formula
