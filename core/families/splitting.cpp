// Symplectic schemes for x″ = a(t, x), which take turns to change only the velocities and only the positions.

#include "core/base/tr.h"
#include "core/scheme/formula_text.h"
#include "core/scheme/integrator.h"

#include <pursuitlab/extensions.h>

namespace pursuit {
namespace {

/// A kick, then a drift, then a kick, and so on, each for its share of the step.
struct Moves {
    Weights shares;

    static bool isKick(std::size_t move) { return move % 2 == 0; }
    /// The last force is then that at the new point, and serves the next step too.
    bool endsWithKick() const { return isKick(shares.size() - 1); }
    /// A later kick would see a velocity that is out of date, which costs all orders but the first.
    bool allowsFriction() const { return shares.size() == 2; }
};

class SplittingIntegrator final : public Integrator {
public:
    SplittingIntegrator(const Moves& moves, const IntegratorSetup& setup)
        : Integrator(setup), mMoves(moves), mSlope(setup.size)
    {
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<SplittingIntegrator>(*this); }
    std::size_t memory() const override { return mSlope.size(); }

    void restart(const sdk::Phase& phase) override
    {
        const auto* system = sdk::extensionOf<sdk::SecondOrder>(phase);
        if (system == nullptr)
            throw InputError(Tr::tr("it moves positions and velocities in turn, so it needs equations of second order, "
                                    "typed as x'' = … or as x' = v and v' = …."));
        mForm = &system->form();
        if (mForm->hasFriction && !mMoves.allowsFriction())
            throw InputError(Tr::tr("it needs forces that do not depend on the velocities, and would have only order 1 "
                                    "here. Use symplectic-euler or rk4."));
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        takeMoves(system, step, next, mSlope, [](std::size_t /*move*/, double /*t*/) {});
        if (!mMoves.endsWithKick())
            return {};
        for (const auto& [position, velocity] : mForm->pairs)
            mSlope[position] = mForm->direction * next[velocity];
        return {{.endSlope = mSlope}};
    }

    Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const override
    {
        std::int64_t uncounted = 0;
        CountedSystem system(phase, uncounted);
        Working working;
        State before = toState(step.y);
        Sum sum{.points = {{{1, "1"}, before}}};
        State y(next.size());
        State slope(next.size());
        takeMoves(system, step, y, slope, [&](std::size_t move, double t) {
            const auto slot = static_cast<int>(move);
            const bool isKick = Moves::isKick(move);
            const bool isLast = move + 1 == mMoves.shares.size();
            Stage& stage = working.stages.emplace_back(Stage{slot, isKick ? "a" : "v", t, before, State(y.size())});
            stage.isKick = isKick;
            for (const auto& [position, velocity] : mForm->pairs)
                stage.slope[isKick ? velocity : position] = isKick ? slope[velocity] : mForm->direction * y[velocity];
            sum.slopes.emplace_back(mMoves.shares[move], slot);
            working.operations.push_back(
                {.kind = isLast ? Operation::Kind::Result : Operation::Kind::Point,
                 .caption =
                     isKick ? Tr::tr("Kick: the positions (x) stay, and the force there changes the velocities (v).")
                            : Tr::tr("Drift: the new velocities (v) stay, and carry the positions (x) on."),
                 .line = slot,
                 .sum = sum,
                 .point = y,
                 .pointLabel = isLast ? QString() : 'Y' + subscript(slot + 1)});
            before = y;
        });
        return working;
    }

    /// On the oscillator whose eigenvalues are z and its conjugate, less any friction that the scheme does not take.
    std::vector<Complex> amplification(Complex z) override
    {
        const double damping = mMoves.allowsFriction() ? z.real() : 0;
        const double stiffness = damping * damping + z.imag() * z.imag();
        std::array<std::array<double, 2>, 2> columns{{{1, 0}, {0, 1}}};
        double determinant = 1;
        for (std::size_t move = 0; move < mMoves.shares.size(); ++move) {
            const double share = mMoves.shares[move].value;
            determinant *= Moves::isKick(move) ? 1 + 2 * share * damping : 1;
            for (auto& [x, v] : columns)
                (Moves::isKick(move) ? v : x) += share * (Moves::isKick(move) ? 2 * damping * v - stiffness * x : v);
        }
        const double mean = (columns[0][0] + columns[1][1]) / 2;
        const Complex spread = std::sqrt(Complex(mean * mean - determinant));
        return {mean < 0 ? mean - spread : mean + spread};
    }

private:
    template <typename AfterMove>
    void takeMoves(CountedSystem& system, const sdk::Step& step, sdk::Output y, State& slope, AfterMove after) const
    {
        std::ranges::copy(step.y, y.begin());
        std::ranges::copy(step.slope, slope.begin());
        double drifted = 0;
        for (std::size_t move = 0; move < mMoves.shares.size(); ++move) {
            const double t = step.t + drifted * step.h;
            const double h = mMoves.shares[move].value * step.h;
            if (move > 0 && Moves::isKick(move))
                system.rates(t, y, slope);
            for (const auto& [position, velocity] : mForm->pairs) {
                if (Moves::isKick(move))
                    y[velocity] += h * slope[velocity];
                else
                    y[position] += h * (mForm->direction * y[velocity]);
            }
            drifted += Moves::isKick(move) ? 0 : mMoves.shares[move].value;
            system.round(y);
            after(move, t);
        }
    }

    const Moves& mMoves;
    const sdk::SecondOrder::Form* mForm = nullptr;
    State mSlope;
};

class Splitting final : public StepRule {
public:
    explicit Splitting(const QVariantMap& data)
    {
        const CoefficientTable table(data, "splitting", {"kicks", "drifts"});
        const Weights kicks = table.weights("kicks");
        const Weights drifts = table.weights("drifts");
        if (drifts.empty() || (kicks.size() != drifts.size() && kicks.size() != drifts.size() + 1))
            throw table.fault("kicks", Tr::tr("it needs one before each drift, and may have one more at the end."));
        for (std::size_t move = 0; move < kicks.size() + drifts.size(); ++move)
            mMoves.shares.push_back((Moves::isKick(move) ? kicks : drifts)[move / 2]);
    }

    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const override
    {
        return std::make_unique<SplittingIntegrator>(mMoves, setup);
    }

    Traits traits() const override
    {
        return {.needs = mMoves.allowsFriction() ? Needs::SecondOrder : Needs::NoFriction};
    }
    QString kind() const override { return Tr::tr("symplectic splitting"); }
    int evaluationsPerStep() const override { return static_cast<int>(mMoves.shares.size() / 2); }

    /// One line for each move, whose number is its slot.
    std::vector<FormulaLine> formula() const override
    {
        std::vector<FormulaLine> lines;
        for (std::size_t move = 0; move < mMoves.shares.size(); ++move) {
            const QString changed = Moves::isKick(move) ? "v" : "x";
            addCombination({{{1, "1"}, changed}},
                           {{mMoves.shares[move], Moves::isKick(move) ? "a" : "v", static_cast<int>(move)}},
                           lines.emplace_back(FormulaLine{{changed + " ← "}}));
        }
        return lines;
    }

private:
    Moves mMoves;
};

const bool hasSplitting = addFamily({.tables = {"splitting"}, .read = makeRule<Splitting>, .isOnlyForPlugins = true});

} // namespace
} // namespace pursuit
