// Adams' predictor and corrector with variable step and order. The predictor has order k and the corrector k + 1, which
// is the order that the user is told.

#include "core/base/tr.h"
#include "core/families/differences.h"
#include "core/families/plain_twin.h"
#include "core/scheme/formula_text.h"

namespace pursuit {
namespace {

class AdamsIntegrator final : public Integrator {
public:
    AdamsIntegrator(int highestOrder, const IntegratorSetup& setup)
        : Integrator(setup),
          mHighest(highestOrder),
          mSlopes(setup.size, highestOrder + 1),
          mPredicted(setup.size),
          mProbeSlope(setup.size)
    {
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<AdamsIntegrator>(*this); }
    std::size_t memory() const override { return 2 * mSlopes.memory(); }
    int errorOrder() const override { return mChoice.order; }

    void restart(const sdk::Phase& /*phase*/) override
    {
        mPast.clear();
        mChoice = {.order = lowest};
        mHasMoved = true;
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        if (std::exchange(mHasMoved, false))
            remember(step);
        mTaken = mChoice;
        const int k = mChoice.order - 1;
        const int known = std::min(mSlopes.points(), k + 1);
        mSlopes.aim(step.h, known);
        Polynomial g{1};
        for (Polynomial basis{1}; g.size() <= known;) {
            mSlopes.raise(basis);
            g.push_back(integralOverStep(basis));
        }

        std::ranges::fill(next, 0);
        for (int j = k - 1; j >= 0; --j)
            std::ranges::transform(next, mSlopes.carried(j), next.begin(),
                                   [&](double sum, double d) { return sum + g[j] * d; });
        for (std::size_t i = 0; i < next.size(); ++i)
            mPredicted[i] = step.y[i] + step.h * next[i];
        system.rates(step.t + step.h, mPredicted, mProbeSlope);
        mSlopes.offer(mProbeSlope);
        for (std::size_t i = 0; i < next.size(); ++i)
            next[i] = step.y[i] + step.h * (next[i] + g[k] * mSlopes.miss(k)[i]);

        // Each estimate is the difference between two correctors.
        mErrors.fill(notANumber);
        for (int j = std::max(k - 1, 1); j <= std::min(known, mHighest - 1); ++j)
            mErrors[j - k + 1] = step.h * (g[j - 1] - g[j]) * sdk::scaledNorm(mSlopes.miss(j), step.scale);
        return {{.error = mErrors[1]}};
    }

    double conclude(double error) override
    {
        constexpr double safety = 0.8;
        constexpr double mostGrowth = 2; // beyond which high orders lose their stability
        constexpr int patience = 3;      // rejections in a row, after which the past is taken to be no guide
        mChoice = {.order = mChoice.order, .from = mChoice.order};
        for (int i = 0; i < 3 && error < sdk::never; ++i)
            mChoice.promised[i] =
                std::isnan(mErrors[i]) ? 0 : safety * std::pow(mErrors[i], -1.0 / (mChoice.from - 1 + i));
        mHasMoved = error <= 1;
        mRejections = mHasMoved ? 0 : mRejections + 1;
        if (mHasMoved)
            return std::clamp(mChoice.takeBest(), minFactor, mChoice.from == lowest ? maxFactor : mostGrowth);
        mChoice.promised[2] = 0;
        const double factor = mChoice.takeBest();
        mChoice.reason = OrderChoice::Reason::Rejected;
        mChoice.order = mRejections >= patience ? lowest : mChoice.order;
        return std::clamp(factor, minFactor, mRejections > 1 ? 0.5 : safety);
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        State terms = toState(step.y);
        for (const double coefficient : mSlopes.through(mTaken.order - 1)) {
            const std::size_t power = terms.size() / step.y.size();
            terms.push_back(step.h * coefficient / static_cast<double>(power));
        }
        return PowerSeries(step, std::move(terms));
    }

    /// The slots and the lines are those of a plain predictor and corrector.
    Working trace(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        Working working{.stages = {{0, "f(P)", step.t + step.h, mPredicted, mProbeSlope}}, .predicted = mPredicted};
        std::vector<double> nodes;
        std::vector<int> olderSlots;
        for (int lag = 0; lag < mTaken.order - 1; ++lag) {
            const auto& [y, slope] = mPast[lag];
            nodes.push_back(mSlopes.times()[lag] / step.h);
            working.history.push_back(y);
            working.historyTimes.push_back(step.t + mSlopes.times()[lag]);
            working.stages.push_back({lag + 1, laggedSymbol("f", lag), working.historyTimes.back(), y, slope});
            if (lag > 0)
                olderSlots.push_back(lag + 1);
        }
        const auto sumFrom = [&](int firstSlot) {
            Sum sum{.points = {{{1, "1"}, toState(step.y)}}};
            for (int i = 0; i < std::ssize(nodes); ++i)
                sum.slopes.emplace_back(computedWeight(integralOverStep(lagrangeBasis(nodes, i))), firstSlot + i);
            return sum;
        };
        const Sum prediction = sumFrom(1);
        nodes.insert(nodes.begin(), 1);
        working.operations = {
            mTaken.remark(),
            {.kind = Operation::Kind::Slope,
             .caption = Tr::tr("%1 is the slope here.").arg(laggedSymbol("f", 0)),
             .slot = 1,
             .knownSlots = olderSlots},
            {.kind = Operation::Kind::Point,
             .caption = Tr::tr("Predict: the known slopes, weighted and laid head to tail, lead to P."),
             .line = 0,
             .sum = prediction,
             .point = mPredicted,
             .pointLabel = "P"},
            {.kind = Operation::Kind::Slope,
             .caption = Tr::tr("Evaluate: %1 is the slope at the predicted point.").arg("f(P)"),
             .line = 1,
             .slot = 0,
             .pointLabel = "P"},
            {.caption = Tr::tr("Correct: a second sum, which takes in the new slope, replaces the prediction."),
             .line = 1,
             .sum = sumFrom(0)}};
        return working;
    }

private:
    static constexpr int lowest = 2;

    /// The slope at an accepted point is known only as the next step begins.
    void remember(const sdk::Step& step)
    {
        if (mPast.empty()) {
            mSlopes.start(step.slope);
        } else {
            mSlopes.offer(step.slope);
            mSlopes.keep();
        }
        if (std::ssize(mPast) < mHighest)
            mPast.emplace_back();
        std::ranges::rotate(mPast, mPast.end() - 1);
        mPast.front().first.assign(step.y.begin(), step.y.end());
        mPast.front().second.assign(step.slope.begin(), step.slope.end());
    }

    int mHighest;
    Differences mSlopes;
    std::vector<std::pair<State, State>> mPast; ///< Points and their slopes, newest first, for the inspector.
    OrderChoice mChoice{.order = lowest};
    OrderChoice mTaken; ///< By the last try.
    bool mHasMoved = true;
    int mRejections = 0;
    std::array<double, 3> mErrors{}; ///< At the order below, at this one and at that above.
    State mPredicted;
    State mProbeSlope;
};

QVariantMap adamsOfOrderFive()
{
    const QStringList same{"1"};
    return {{"predictor", QVariantMap{{"y", same}, {"f", QStringList{"55/24", "-59/24", "37/24", "-9/24"}}}},
            {"multistep", QVariantMap{{"y", same},
                                      {"f", QStringList{"646/720", "-264/720", "106/720", "-19/720"}},
                                      {"f_next", "251/720"}}}};
}

class Adams final : public RuleWithPlainTwin {
public:
    explicit Adams(const QVariantMap& data)
        : RuleWithPlainTwin(adamsOfOrderFive()),
          mHighest(CoefficientTable(data, "adams", {"highest_order"}).count("highest_order", 2, highestVariableOrder))
    {
    }

    QString orders() const override { return chosenOrders(2, mHighest); }
    std::optional<OrderCheck> checkOrder() const override { return OrderCheck{equalStepOrder}; }
    QVariantMap tables() const override { return {}; }

    std::vector<FormulaLine> formula() const override
    {
        return {{{"P = yₙ + h Σ βⱼ fₙ₋ⱼ"}}, {{"yₙ₊₁ = yₙ + h ("}, {"γ f(P)", 0}, {" + Σ γⱼ fₙ₋ⱼ)"}}};
    }

private:
    std::unique_ptr<Integrator> makeAdaptive(const IntegratorSetup& setup) const override
    {
        return std::make_unique<AdamsIntegrator>(mHighest, setup);
    }

    int mHighest;
};

const bool hasAdams = addFamily({.tables = {"adams"}, .read = makeRule<Adams>, .isOnlyForPlugins = true});

} // namespace
} // namespace pursuit
