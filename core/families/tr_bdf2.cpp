// TR-BDF2 with adaptive steps, after Hosea and Shampine, Applied Numerical Mathematics 20 (1996), 21–37. The letters
// are theirs.

#include "core/base/tr.h"
#include "core/families/modified_newton.h"
#include "core/families/plain_twin.h"
#include "core/scheme/formula_text.h"

#include <numbers>

namespace pursuit {
namespace {

QVariantMap trBdf2Tableau()
{
    const QString d = "1-sqrt(2)/2";
    const QStringList last{"sqrt(2)/4", "sqrt(2)/4", d};
    return {{"runge_kutta", QVariantMap{{"a", QVariantList{QStringList(), QStringList{d, d}, last}}, {"b", last}}}};
}

class TrBdf2Integrator final : public Integrator {
public:
    TrBdf2Integrator(const Weights& weights, const IntegratorSetup& setup)
        : Integrator(setup),
          mWeights(weights),
          mNewton(setup.size),
          mTrapezoid(setup.size),
          mBackward(setup.size),
          mInnerSlope(setup.size),
          mEndSlope(setup.size),
          mEstimate(setup.size)
    {
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<TrBdf2Integrator>(*this); }
    std::size_t memory() const override { return mNewton.memory() + 12 * mEstimate.size(); }
    int errorOrder() const override { return 3; }
    void restart(const sdk::Phase& /*phase*/) override { mNewton.forget(); }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        const double h = step.h;
        const double w = mWeights.front().value;
        const double d = mWeights.back().value;
        mTrapezoid.t = step.t + 2 * d * h;
        mBackward.t = step.t + h;
        mTrapezoid.gamma = mBackward.gamma = d * h;
        for (std::size_t i = 0; i < next.size(); ++i) {
            mTrapezoid.base[i] = step.y[i] + d * h * step.slope[i];
            mTrapezoid.guess[i] = step.y[i] + 2 * d * h * step.slope[i];
        }
        if (!mNewton.solve(system, mTrapezoid, step.scale))
            return {{.solved = false}};
        mTrapezoid.slopeAtSolution(mInnerSlope);

        for (std::size_t i = 0; i < next.size(); ++i) {
            mBackward.base[i] = step.y[i] + w * h * (step.slope[i] + mInnerSlope[i]);
            // The slope is carried on in a straight line.
            mBackward.guess[i] = mBackward.base[i] + h * (d * step.slope[i] + (mInnerSlope[i] - step.slope[i]) / 2);
        }
        if (!mNewton.solve(system, mBackward, step.scale))
            return {{.solved = false}};
        mBackward.slopeAtSolution(mEndSlope);
        std::ranges::copy(mBackward.solution, next.begin());

        // The difference from a formula of third order.
        for (std::size_t i = 0; i < next.size(); ++i)
            mEstimate[i] = h / 3 * ((4 * w - 1) * step.slope[i] - mInnerSlope[i] + 2 * d * mEndSlope[i]);
        mNewton.damp(mEstimate);
        return {{.error = sdk::scaledNorm(mEstimate, step.scale), .endSlope = mEndSlope}};
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values next) const override
    {
        return StepPolynomial(step, next, mEndSlope);
    }

    Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const override
    {
        Working working{.stages = {{0, stageSymbol(0), step.t, toState(step.y), toState(step.slope)},
                                   {1, stageSymbol(1), mTrapezoid.t, mTrapezoid.solution, mInnerSlope},
                                   {2, stageSymbol(2), mBackward.t, toState(next), mEndSlope}},
                        .iterates = mNewton.retrace(phase, mTrapezoid)};
        const std::size_t second = working.iterates.size();
        std::ranges::move(mNewton.retrace(phase, mBackward), std::back_inserter(working.iterates));
        working.operations = {
            {.kind = Operation::Kind::Slope,
             .caption = Tr::tr("%1 is the slope at the start.").arg(stageSymbol(0)),
             .line = 0,
             .slot = 0},
            {.kind = Operation::Kind::Newton,
             .caption = Tr::tr("The trapezoid rule goes part of the way."),
             .line = 1,
             .slot = 1,
             .iterates = {0, second}},
            {.kind = Operation::Kind::Newton,
             .caption = Tr::tr("BDF2 goes the rest of the way."),
             .line = 2,
             .slot = 2,
             .iterates = {second, working.iterates.size()}},
            {.caption = sumCaption(3),
             .line = 3,
             .sum = {{{{1, "1"}, toState(step.y)}}, {{mWeights[0], 0}, {mWeights[1], 1}, {mWeights[2], 2}}}}};
        return working;
    }

private:
    const Weights& mWeights;
    ModifiedNewton mNewton;
    ImplicitStage mTrapezoid;
    ImplicitStage mBackward;
    State mInnerSlope;
    State mEndSlope;
    State mEstimate;
};

class TrBdf2 final : public RuleWithPlainTwin {
public:
    explicit TrBdf2(const QVariantMap& /*data*/)
        : RuleWithPlainTwin(trBdf2Tableau()),
          mWeights(CoefficientTable(trBdf2Tableau(), "runge_kutta", {"a", "b"}).weights("b"))
    {
    }

private:
    std::unique_ptr<Integrator> makeAdaptive(const IntegratorSetup& setup) const override
    {
        return std::make_unique<TrBdf2Integrator>(mWeights, setup);
    }

    Weights mWeights;
};

const bool hasTrBdf2 = addFamily({.tables = {"tr_bdf2"}, .read = makeRule<TrBdf2>, .isOnlyForPlugins = true});

} // namespace
} // namespace pursuit
