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
        mMayShorten = false;
        mSeries = sdk::extensionOf<sdk::TaylorSeries>(phase);
        if (mSeries == nullptr)
            throw InputError(Tr::tr("Taylor's method differentiates the equations, so they must be typed. Choose the "
                                    "scenario for your own equations, or another scheme."));
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        if (std::exchange(mMayShorten, false)) {
            shortenBy(step.h / mLength);
        } else {
            mSeries->series(step.t, step.y, step.h, mTerms);
            system.count(mDegree - 1); // each derivative counts as an evaluation, and the first was the slope
        }
        mLength = step.h;
        system.round(mTerms);
        if (!std::ranges::all_of(term(2), [](double value) { return std::isfinite(value); }))
            throw Failure(Tr::tr("The equations have no derivative here, as a square root has none at zero, so there "
                                 "is no Taylor series. Start a little away from this point, or use another scheme."));
        sumUpTo(mDegree, next);
        if (step.scale.empty() || !isBounded(next))
            return {};

        // The last two terms are judged, since every other one may be zero. They know nothing of a jump ahead, or of a
        // series that starts with many zeros, but the polynomial's slope at the end then differs from the true one.
        system.rates(step.t + step.h, next, mEndSlope);
        for (std::size_t i = 0; i < mSize; ++i) {
            double rise = 0;
            for (int k = mDegree; k > 0; --k)
                rise += k * term(k)[i];
            mDefect[i] = (step.h * mEndSlope[i] - rise) / (mDegree + 1);
        }
        return {{.error = std::max({sdk::scaledNorm(mDefect, step.scale), sdk::scaledNorm(term(mDegree), step.scale),
                                    sdk::scaledNorm(term(mDegree - 1), step.scale)}),
                 .endSlope = mEndSlope}};
    }

    double conclude(double error) override
    {
        mMayShorten = error > 1 && error < sdk::never;
        return Integrator::conclude(error);
    }

    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        return PowerSeries(step, mTerms);
    }

    Working trace(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        constexpr int parts = 24;
        Working working;
        if (!step.scale.empty())
            working.operations.push_back(
                {.kind = Operation::Kind::Remark,
                 .caption = Tr::tr("The tolerance calls for order %1: about one term for each digit.").arg(mDegree)});
        for (int k = 1; k <= mDegree; ++k) {
            const QString caption = k == 1 ? Tr::tr("The first term, %1, follows the tangent, as Euler's step does.")
                                           : Tr::tr("The term %1 bends the polynomial, and moves its end by %2.");
            Operation& sum = working.operations.emplace_back(Operation{
                .kind = k < mDegree ? Operation::Kind::Point : Operation::Kind::Result,
                .caption = k == 1 ? caption.arg(taylorTerm(k))
                                  : caption.arg(taylorTerm(k), scientificNumber(distance(term(k), State(mSize)))),
                .line = 0,
                .point = State(mSize),
                .pointLabel = k < mDegree ? 'T' + subscript(k) : QString()});
            sumUpTo(k, sum.point);
            const PowerSeries polynomial(step, toState(std::span(mTerms).first((k + 1) * mSize)));
            for (int part = 0; part <= parts; ++part)
                polynomial(step.t + step.h * part / parts, sum.curve.emplace_back(mSize));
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

    /// A rejected try costs little, since a shorter one has the same derivatives.
    void shortenBy(double ratio)
    {
        double power = 1;
        for (std::size_t row = 0; row < mTerms.size(); row += mSize, power *= ratio) {
            for (double& value : std::span(mTerms).subspan(row, mSize))
                value *= power;
        }
    }

    /// From the smallest term, so that none is lost in rounding.
    void sumUpTo(int last, sdk::Output sum) const
    {
        std::ranges::copy(term(last), sum.begin());
        for (int k = last - 1; k >= 0; --k)
            std::ranges::transform(sum, term(k), sum.begin(), std::plus());
    }

    int mDegree;
    std::size_t mSize;
    const sdk::TaylorSeries* mSeries = nullptr;
    double mLength = 0; ///< Of the step that the terms are for.
    bool mMayShorten = false;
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
        // Jorba and Zou's order, with which the work for a stretch of time is least, and a little more, since a step
        // costs something beyond its terms.
        const auto suited = static_cast<int>(std::ceil(3 - std::log(setup.tolerance) / 2));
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
