// Taylor's method, from a problem that can expand its own solution.

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/scheme/formula_text.h"
#include "core/scheme/integrator.h"

#include <pursuitlab/extensions.h>

namespace pursuit {
namespace {

/// "h³/3! y‴ₙ"
QString taylorTerm(int k)
{
    const QString primes = k <= 3 ? QString(QChar(u"′″‴"[k - 1])) : "⁽" + superscript(k) + "⁾";
    return (k == 1 ? "h" : 'h' + superscript(k) + '/' + QString::number(k) + (k > 2 ? "!" : "")) + "\u00a0y" + primes +
           "ₙ";
}

class TaylorIntegrator final : public Integrator {
public:
    TaylorIntegrator(int order, const IntegratorSetup& setup)
        : Integrator(setup),
          mDegree(order),
          mSize(setup.size),
          mTerms((order + 1) * mSize),
          mEndSlope(mSize),
          mDefect(mSize)
    {
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<TaylorIntegrator>(*this); }
    std::size_t memory() const override { return mTerms.size() + 2 * mSize; }
    int errorOrder() const override { return mDegree; }

    void restart(const sdk::Phase& phase) override
    {
        mIsExpanded = false;
        mSeries = sdk::extensionOf<sdk::TaylorSeries>(phase);
        if (mSeries == nullptr)
            throw InputError(Tr::tr("Taylor's method differentiates the equations, so they must be typed. Choose the "
                                    "scenario for your own equations, or another scheme."));
    }

    /// Jorba and Zou's step, at which the last two terms just meet the tolerance. Every other one may be zero.
    double firstTry(CountedSystem& system, const sdk::Step& step) override
    {
        constexpr double safety = 0.9;
        expand(system, step);
        double share = 1;
        for (const int k : {mDegree - 1, mDegree})
            share = std::min(share, safety * std::pow(sdk::scaledNorm(term(k), step.scale), -1.0 / k));
        mIsExpanded = share > 0; // or the terms have overflowed, and a shorter step must expand again
        return mIsExpanded ? share * step.h : step.h;
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        if (!std::exchange(mIsExpanded, false))
            expand(system, step);
        if (!std::ranges::all_of(term(2), [](double value) { return std::isfinite(value); }))
            throw Failure(Tr::tr("The equations have no derivative here, as a square root has none at zero, so there "
                                 "is no Taylor series. Start a little away from this point, or use another scheme."));
        // Horner's rule starts from the smallest term, so none is lost in rounding.
        const double share = step.h / mLength;
        State& slope = mDefect;
        for (std::size_t i = 0; i < mSize; ++i) {
            double sum = term(mDegree)[i];
            double rise = 0;
            for (int k = mDegree - 1; k >= 0; --k) {
                rise = rise * share + sum;
                sum = sum * share + term(k)[i];
            }
            next[i] = sum;
            slope[i] = rise / mLength;
        }
        if (step.scale.empty() || !isBounded(next))
            return {};

        // The last terms know nothing of a jump ahead, or of a series that starts with many zeros, but the polynomial's
        // slope at the end then differs from the true one.
        system.rates(step.t + step.h, next, mEndSlope);
        for (std::size_t i = 0; i < mSize; ++i)
            mDefect[i] = step.h * (mEndSlope[i] - slope[i]) / (mDegree + 1);
        const double lastTerms =
            std::pow(share, mDegree - 1) * std::max(share * sdk::scaledNorm(term(mDegree), step.scale),
                                                    sdk::scaledNorm(term(mDegree - 1), step.scale));
        return {{.error = std::max(sdk::scaledNorm(mDefect, step.scale), lastTerms), .endSlope = mEndSlope}};
    }

    double conclude(double error) override
    {
        mIsExpanded = error > 1 && error < sdk::never; // a shorter try has the same derivatives
        return error <= 1 ? maxFactor : Integrator::conclude(error);
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        return PowerSeries({step.t, mLength}, mTerms);
    }

    Working trace(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values next) const override
    {
        constexpr int parts = 24;
        Working working;
        if (!step.scale.empty())
            working.operations.push_back(
                {.kind = Operation::Kind::Remark,
                 .caption = Tr::tr("The tolerance calls for order %1: about two terms for each digit.").arg(mDegree)});
        for (int k = 1; k <= mDegree; ++k) {
            const double size = distance(term(k), State(mSize)) * std::pow(step.h / mLength, k);
            const QString caption = k == 1 ? Tr::tr("The first term, %1, follows the tangent, as Euler's step does.")
                                           : Tr::tr("The term %1 bends the polynomial, and moves its end by %2.");
            Operation& sum = working.operations.emplace_back(Operation{
                .kind = k < mDegree ? Operation::Kind::Point : Operation::Kind::Result,
                .caption = k == 1 ? caption.arg(taylorTerm(k)) : caption.arg(taylorTerm(k), scientificNumber(size)),
                .line = 0,
                .pointLabel = k < mDegree ? 'T' + subscript(k) : QString()});
            const PowerSeries polynomial({step.t, mLength}, toState(std::span(mTerms).first((k + 1) * mSize)));
            for (int part = 0; part <= parts; ++part)
                polynomial(step.t + step.h * part / parts, sum.curve.emplace_back(mSize));
            sum.point = k < mDegree ? sum.curve.back() : toState(next);
        }
        return working;
    }

    std::vector<Complex> amplification(Complex z) override
    {
        Complex sum = 1;
        for (int k = mDegree; k > 0; --k)
            sum = 1.0 + z * sum / static_cast<double>(k);
        return {sum};
    }

private:
    sdk::Values term(int k) const { return std::span(mTerms).subspan(k * mSize, mSize); }

    void expand(CountedSystem& system, const sdk::Step& step)
    {
        mSeries->series(step.t, step.y, step.h, mTerms);
        system.count(mDegree - 1); // each derivative counts as an evaluation, and the first was the slope
        system.round(mTerms);
        mLength = step.h;
    }

    int mDegree;
    std::size_t mSize;
    const sdk::TaylorSeries* mSeries = nullptr;
    double mLength = 0;       ///< Of the step that the terms are for.
    bool mIsExpanded = false; ///< The terms serve for the next try.
    State mTerms;
    State mEndSlope;
    State mDefect;
};

class Taylor final : public StepRule {
public:
    explicit Taylor(const QVariantMap& data)
    {
        constexpr int mostTerms = 40;
        const CoefficientTable table(data, "taylor", {"order", "highest_order"});
        mOrder = table.count("order", 2, mostTerms);
        mHighest = table.has("highest_order") ? table.count("highest_order", mOrder, mostTerms) : 0;
    }

    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const override
    {
        // Jorba and Zou take about one term for each digit. Here terms are cheap beside the rest of a step's work.
        const auto suited = static_cast<int>(std::ceil(2 - 2 * std::log10(setup.tolerance)));
        const bool chooses = setup.step == 0 && mHighest > 0;
        return std::make_unique<TaylorIntegrator>(chooses ? std::clamp(suited, mOrder, mHighest) : mOrder, setup);
    }

    Traits traits() const override { return {.adaptive = mHighest > 0, .needs = Needs::Series}; }
    int evaluationsPerStep() const override { return mOrder; }
    QString kind() const override { return Tr::tr("Taylor series"); }

    QString cost() const override
    {
        return mHighest > 0 ? Tr::tr("one derivative a step for each order")
                            : Tr::tr("%1 derivatives a step").arg(mOrder);
    }

    QString orders() const override
    {
        return mHighest > 0 ? Tr::tr("%1 to %2, to suit the tolerance; %1 with equal steps").arg(mOrder).arg(mHighest)
                            : QString();
    }

    std::vector<FormulaLine> formula() const override
    {
        FormulaLine line{{pointSymbol(-1) + " = " + pointSymbol(0)}};
        for (int k = 1; k <= (mHighest > 0 ? 2 : mOrder); ++k)
            line.push_back({" + " + taylorTerm(k)});
        if (mHighest > 0)
            line.push_back({" + …"});
        return {line};
    }

    std::optional<OrderCheck> checkOrder() const override
    {
        return OrderCheck{mOrder, mHighest > 0 ? QString() : Tr::tr("the weight of the next derivative"),
                          "1/" + QString::number(mOrder + 1) + '!'};
    }

private:
    int mOrder = 0;
    int mHighest = 0; ///< 0 if it is not adaptive.
};

const bool hasTaylor = addFamily({.tables = {"taylor"}, .read = makeRule<Taylor>, .isOnlyForPlugins = true});

} // namespace
} // namespace pursuit
