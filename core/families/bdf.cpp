// Backward differentiation with variable step and order. The polynomial through the new point and k past ones must have
// the right slope at the new point. The one through k + 1 past points predicts it, and their difference is the error.

#include "core/base/tr.h"
#include "core/families/differences.h"
#include "core/families/modified_newton.h"
#include "core/families/plain_twin.h"
#include "core/scheme/formula_text.h"

namespace pursuit {
namespace {

class BdfIntegrator final : public Integrator {
public:
    BdfIntegrator(int highestOrder, const IntegratorSetup& setup)
        : Integrator(setup),
          mHighest(highestOrder),
          mPoints(setup.size, highestOrder + 1),
          mNewton(setup.size),
          mStage(setup.size),
          mEndSlope(setup.size)
    {
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<BdfIntegrator>(*this); }
    std::size_t memory() const override { return mPoints.memory() + mNewton.memory(); }
    int errorOrder() const override { return mChoice.order + 1; }

    void restart(const sdk::Phase& /*phase*/) override
    {
        mNewton.forget();
        mChoice = {};
        mHasPast = false;
        mHasMoved = false;
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        if (std::exchange(mHasMoved, false))
            mPoints.keep();
        if (!mHasPast)
            inventPast(step);
        mTaken = mChoice;
        const int k = mChoice.order;
        mPoints.aim(step.h, k + 2);

        // The predictor's value and slope at the end. Basis j has the slope alphas[j] there.
        std::array<double, equalStepOrder + 1> alphas{};
        for (int j = 1; j <= k; ++j)
            alphas[j] = alphas[j - 1] + 1 / mPoints.reach(j - 1);
        mStage.t = step.t + step.h;
        mStage.gamma = 1 / alphas[k];
        for (std::size_t i = 0; i < next.size(); ++i) {
            double change = 0;
            double slope = 0;
            for (int j = 1; j <= k; ++j) {
                change += mPoints.carried(j)[i];
                slope += alphas[j] * mPoints.carried(j)[i];
            }
            mStage.base[i] = step.y[i] + (change - mStage.gamma * slope);
            mStage.guess[i] = step.y[i] + change;
        }
        if (!mNewton.solve(system, mStage, step.scale))
            return {{.solved = false}};
        mStage.slopeAtSolution(mEndSlope);
        std::ranges::copy(mStage.solution, next.begin());
        system.round(next);

        mPoints.offer(next);
        mErrors.fill(notANumber);
        const int others = mWait > 1 ? 0 : 1;
        for (int j = std::max(k - others, 1); j <= std::min({k + others, mPoints.points() - 1, mHighest}); ++j)
            mErrors[j - k + 1] = step.h / mPoints.reach(j) * sdk::scaledNorm(mPoints.miss(j + 1), step.scale);
        return {{.error = mErrors[1], .endSlope = mEndSlope}};
    }

    double conclude(double error) override
    {
        // Errors of low order add up over many steps, so each aims well below the tolerance.
        constexpr double aim = 0.2;
        constexpr double leastWorthGrowing = 1.2;
        constexpr double mostGrowth = 2; // beyond which high orders lose their stability
        constexpr double shrinkAbove = 0.5;
        const int k = mChoice.order;
        mChoice = {.reason = OrderChoice::Reason::Waiting, .order = k, .from = k};
        mHasMoved = error <= 1;
        mHasPast = mHasPast || mHasMoved;
        mRejections = mHasMoved ? 0 : mRejections + 1;
        mWait = std::max(mWait - 1, 0);
        if (mHasMoved && mWait > 0 && error < shrinkAbove)
            return 1;
        for (int i = 0; i < 3 && error < sdk::never; ++i)
            mChoice.promised[i] = std::isnan(mErrors[i]) ? 0 : std::pow(aim / mErrors[i], 1.0 / (k + i));
        if (!mHasMoved)
            return afterRejection();
        const double factor = mWait > 0 ? mChoice.promised[1] : mChoice.takeBest();
        if (mChoice.order == k && factor < leastWorthGrowing && error < shrinkAbove)
            return 1;
        mWait = mChoice.order + 1;
        return std::clamp(factor, minFactor, k == 1 ? maxFactor : mostGrowth);
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        return PowerSeries(step, mPoints.through(mTaken.order));
    }

    Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const override
    {
        Working working{.stages = {{0, laggedSymbol("f", -1), mStage.t, toState(next), mEndSlope}},
                        .iterates = mNewton.retrace(phase, mStage)};
        const DenseOutput polynomial = interpolate(phase, step, next);
        std::vector<double> nodes{1};
        for (const double t : std::span(mPoints.times()).first(mTaken.order)) {
            nodes.push_back(t / step.h);
            working.historyTimes.push_back(step.t + t);
            polynomial(step.t + t, working.history.emplace_back(next.size()));
        }
        working.history.front() = toState(step.y);
        const double beta = mStage.gamma / step.h;
        Sum sum{.slopes = {{computedWeight(beta), 0}}};
        for (std::size_t i = 1; i < nodes.size(); ++i) {
            const Polynomial basis = lagrangeBasis(nodes, i);
            double slopeAtEnd = 0;
            for (qsizetype m = 1; m < basis.size(); ++m)
                slopeAtEnd += static_cast<double>(m) * basis[m];
            sum.points.emplace_back(computedWeight(-beta * slopeAtEnd), working.history[i - 1]);
        }
        working.operations = {mTaken.remark(),
                              {.kind = Operation::Kind::Newton, .line = 0, .slot = 0},
                              {.caption = sumCaption(1), .line = 0, .sum = sum}};
        return working;
    }

private:
    /// A point one step back along the tangent lets the first step be predicted like any other.
    void inventPast(const sdk::Step& step)
    {
        for (std::size_t i = 0; i < step.y.size(); ++i)
            mStage.guess[i] = step.y[i] - step.h * step.slope[i];
        mPoints.start(mStage.guess);
        mPoints.aim(step.h, 1);
        mPoints.offer(step.y);
        mPoints.keep();
        mWait = 2;
    }

    double afterRejection()
    {
        constexpr int patience = 3; // rejections in a row, after which the past is taken to be no guide
        constexpr double afterNoSolution = 0.25;
        mChoice.promised[2] = 0;
        const double factor = mChoice.takeBest();
        mChoice.reason = OrderChoice::Reason::Rejected;
        if (mRejections >= patience) {
            mChoice.order = 1;
            mHasPast = false;
        }
        mWait = mChoice.order + 1;
        return factor == 0 ? afterNoSolution : std::clamp(factor, minFactor, mRejections > 1 ? 0.5 : 0.9);
    }

    int mHighest;
    Differences mPoints;
    ModifiedNewton mNewton;
    ImplicitStage mStage;
    State mEndSlope;
    OrderChoice mChoice;
    OrderChoice mTaken;              ///< By the last try.
    std::array<double, 3> mErrors{}; ///< At the order below, at this one and at that above.
    bool mHasPast = false;
    bool mHasMoved = false; ///< The last try was accepted, and has yet to join the points.
    int mWait = 0;          ///< Steps, before the order may change or the step grow.
    int mRejections = 0;
};

QVariantMap bdfOfOrderFive()
{
    return {{"multistep", QVariantMap{{"y", QStringList{"300/137", "-300/137", "200/137", "-75/137", "12/137"}},
                                      {"f_next", "60/137"}}}};
}

class Bdf final : public RuleWithPlainTwin {
public:
    explicit Bdf(const QVariantMap& data)
        : RuleWithPlainTwin(bdfOfOrderFive()),
          mHighest(CoefficientTable(data, "bdf", {"highest_order"}).count("highest_order", 1, equalStepOrder))
    {
    }

    QString orders() const override { return chosenOrders(1, mHighest); }
    std::optional<OrderCheck> checkOrder() const override { return OrderCheck{equalStepOrder}; }
    QVariantMap tables() const override { return {}; }
    std::vector<FormulaLine> formula() const override { return {{{"yₙ₊₁ = Σ αⱼ yₙ₋ⱼ + h "}, {"β fₙ₊₁", 0}}}; }

private:
    std::unique_ptr<Integrator> makeAdaptive(const IntegratorSetup& setup) const override
    {
        return std::make_unique<BdfIntegrator>(mHighest, setup);
    }

    int mHighest;
};

const bool hasBdf = addFamily({.tables = {"bdf"}, .read = makeRule<Bdf>, .isOnlyForPlugins = true});

} // namespace
} // namespace pursuit
