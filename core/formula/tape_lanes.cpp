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

    /// Reads a group, and moves on.
    template <typename Real>
    Real next()
    {
        return load<Real>(std::exchange(first, first + stride));
    }
};

/// A tape's registers for every lane. An instruction is then looked up once for all of them. The variables and the
/// constants are read where the stage has them.
struct Block {
    const Tape::Code* code = nullptr;
    Place* places = nullptr;   ///< Of the registers.
    double* results = nullptr; ///< A row for the time, and then one for each instruction.
};

/// Equations that only hand over the rates in a block, one group of lanes at each call.
struct FinishedRates {
    const Tape::Code* code = nullptr;
    const Place* places = nullptr;
    mutable std::size_t group = 0;

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        const std::size_t now = group++;
        std::size_t variable = 0;
        for (const std::uint32_t output : code->outputs)
            lane.setRate(variable++, load<typename Lane::Real>(places[output].first + now * places[output].stride));
    }
};

/// The stages of a step, for lanes of type `Real`.
template <typename Real>
class LaneStages {
public:
    LaneStages(const Block& block, const sdk::lanes::Groups& groups)
        : mCode(*block.code),
          mPlaces(block.places),
          mResults(block.results),
          mCount(groups.count),
          mStride(groups.stride)
    {
    }

    PURSUITLAB_IN_LANES bool take(const sdk::lanes::Stage& stage) const
    {
        findRates(stage);
        if (stage.bounds != nullptr)
            return sdk::lanes::StageLanes<Real, 0, true>::run(FinishedRates{&mCode, mPlaces}, stage,
                                                              {width, mStride, mCount});
        if (stage.earlier.empty())
            formNext(stage, std::array<sdk::lanes::Term, 0>());
        else if (stage.earlier.size() == 3) // as in RK4, whose sum is then unrolled
            formNext(stage, std::array{stage.earlier[0], stage.earlier[1], stage.earlier[2]});
        else
            formNext(stage, stage.earlier);
        return true;
    }

private:
    static constexpr std::size_t width = widthOf<Real>;

    PURSUITLAB_IN_LANES void findRates(const sdk::lanes::Stage& stage) const
    {
        for (std::size_t i = 1; i < mCode.inputs; ++i)
            mPlaces[i] = {stage.y + (i - 1) * width, mStride};
        for (std::size_t group = 0, at = 0; mCode.readsTime && group < mCount; ++group, at += mStride)
            store<Real>(load<Real>(stage.t + at) + stage.c * load<Real>(stage.h + at), mResults + group * width);
        for (std::size_t i = 0; i < mCode.instructions.size(); ++i) {
            if (mCode.joinsNext[i] != 0)
                carryOutPair(i++);
            else
                carryOut(mCode.instructions[i], resultsOf(i));
        }
    }

    double* resultsOf(std::size_t instruction) const { return mResults + (1 + instruction) * mCount * width; }

    /// Calls `use` with the function of a sum, a difference or a product.
    template <typename Use>
    PURSUITLAB_IN_LANES static void withArithmetic(Op op, Use use)
    {
        if (op == Op::Multiply)
            use([](Real x, Real y) { return x * y; });
        else if (op == Op::Subtract)
            use([](Real x, Real y) { return x - y; });
        else
            use([](Real x, Real y) { return x + y; });
    }

    /// Two instructions in one pass, so that the first one's results are never stored.
    PURSUITLAB_IN_LANES void carryOutPair(std::size_t index) const
    {
        const Tape::Instruction& first = mCode.instructions[index];
        const Tape::Instruction& second = mCode.instructions[index + 1];
        const bool isOnTheLeft = second.operands[0] == mCode.firstResult() + index;
        Place a = mPlaces[first.operands[0]];
        Place b = mPlaces[first.operands[1]];
        Place c = mPlaces[second.operands[isOnTheLeft ? 1 : 0]];
        double* result = resultsOf(index + 1);
        withArithmetic(first.op, [&](auto inner) {
            const auto inVectors = [&](auto outer) {
                for (const double* const end = result + mCount * width; result != end; result += width)
                    store<Real>(outer(inner(a.next<Real>(), b.next<Real>()), c.next<Real>()), result);
            };
            if (second.op == Op::Subtract && !isOnTheLeft)
                inVectors([](Real x, Real y) { return y - x; });
            else
                withArithmetic(second.op, inVectors);
        });
    }

    PURSUITLAB_IN_LANES void carryOut(const Tape::Instruction& instruction, double* result) const
    {
        const auto [op, operands] = instruction;
        Place a = mPlaces[operands[0]];
        Place b = mPlaces[operands[1]];
        const auto inVectors = [&](auto work) {
            for (const double* const end = result + mCount * width; result != end; result += width)
                store<Real>(work(a.next<Real>(), b.next<Real>()), result);
        };
        // clang-format off
        switch (op) {
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply: withArithmetic(op, inVectors); break;
        case Op::Divide: inVectors([](Real x, Real y) { return x / y; }); break;
        case Op::Negate: inVectors([](Real x, Real /*unused*/) { return -x; }); break;
        case Op::Sqrt: inVectors([](Real x, Real /*unused*/) { return sdk::lanes::squareRoot(x); }); break;
        default:
            for (std::size_t lane = 0; lane < mCount * width; ++lane) {
                const auto at = [lane](Place place) { return place.first[lane / width * place.stride + lane % width]; };
                result[lane] = valueOf(op, at(a), at(b), at(mPlaces[operands[2]]));
            }
        }
        // clang-format on
    }

    /// The stage is a copy, so that the compiler knows that no store changes it.
    template <typename Terms>
    PURSUITLAB_IN_LANES void formNext(const sdk::lanes::Stage stage, const Terms earlier) const
    {
        std::size_t row = 0;
        for (const std::uint32_t output : mCode.outputs) {
            Place rates = mPlaces[output];
            for (std::size_t first = 0; first < mCount * mStride; first += mStride) {
                const Real rate = rates.next<Real>();
                const std::size_t at = first + row;
                const Real change = sdk::lanes::increment(load<Real>(stage.h + first), earlier, stage.weight, rate, at);
                store(rate, stage.dydt + at);
                store<Real>(load<Real>(stage.start + at) + change, stage.next + at);
            }
            row += width;
        }
    }

    const Tape::Code& mCode;
    Place* mPlaces;
    double* mResults;
    std::size_t mCount;
    std::size_t mStride;
};

struct StagePass {
    template <typename Real>
    bool operator()(std::type_identity<Real> /*type*/, const Block* block, std::span<const sdk::lanes::Stage> stages,
                    const sdk::lanes::Groups* groups) const
    {
        if constexpr (widthOf<Real> > 1) {
            const LaneStages<Real> lanes(*block, *groups);
            bool isWithinBounds = true;
            for (const sdk::lanes::Stage& stage : stages)
                isWithinBounds = lanes.take(stage) && isWithinBounds;
            return isWithinBounds;
        } else {
            return true;
        }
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
    places.resize(mCode->registers());
    const Block block{mCode.get(), places.data(), static_cast<double*>(std::align(cacheLine, 1, start, room))};
    places[0] = {block.results, groups.width};
    for (std::size_t i = 0; i < mCode->instructions.size(); ++i)
        places[mCode->firstResult() + i] = {block.results + (1 + i) * lanes, groups.width};
    for (std::size_t i = 0; i < mCode->fixed.size(); ++i)
        places[mCode->inputs + i] = {stages.front().constants + i * groups.width, groups.stride};
    return sdk::lanes::withWidth(groups.width, StagePass(), &block, stages, &groups);
}

} // namespace pursuit::formula
