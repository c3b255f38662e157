// Linear multistep schemes with equal steps: explicit, implicit, and predictor with corrector.

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/scheme/formula_text.h"
#include "core/scheme/integrator.h"

namespace pursuit {
namespace {

/// y[n+1] = sum of y[j] y[n-j] + h (sum of f[j] f[n-j] + fNext f[n+1]). The slot of f[n+1] is 0, and of f[n-j] j + 1.
struct LinearFormula {
    Weights y;
    Weights f;
    Coefficient fNext;
    /// With P the prediction and C the correction, the slope is taken at P − the predictor's modifier × (P − C of the
    /// step before), and the result is C + the corrector's modifier × (P − C).
    Coefficient modifier;

    std::size_t points() const { return std::max(y.size(), f.size()); }
};

struct Formulas {
    LinearFormula main;
    std::optional<LinearFormula> predictor; ///< With one, `main` is the corrector of a PECE pair.

    /// How many, the present one included, a step needs.
    std::size_t points() const { return std::max(main.points(), predictor ? predictor->points() : 0); }
    bool modifiesPrediction() const { return predictor && predictor->modifier.value != 0; }

    QString slopeSymbol(int slot) const
    {
        if (slot == 0 && predictor)
            return modifiesPrediction() ? "f(M)" : "f(P)";
        return laggedSymbol("f", slot - 1);
    }
};

Formulas readFormulas(const QVariantMap& data)
{
    const auto tableOf = [&](const QString& name) {
        return CoefficientTable(data, name, {"y", "f", "f_next", "modifier"});
    };
    const auto formulaOf = [](const CoefficientTable& table) {
        LinearFormula formula{table.weights("y"), table.weights("f"), table.coefficient("f_next"),
                              table.coefficient("modifier")};
        if (formula.y.empty())
            throw table.fault("y", Tr::tr("it needs at least the weight of y[n]."));
        return formula;
    };
    const CoefficientTable main = tableOf("multistep");
    Formulas formulas{formulaOf(main)};
    if (!data.contains("predictor")) {
        if (formulas.main.modifier.value != 0)
            throw main.fault("modifier", Tr::tr("only a scheme with a predictor can have one."));
        return formulas;
    }
    const CoefficientTable predictor = tableOf("predictor");
    formulas.predictor = formulaOf(predictor);
    if (formulas.predictor->fNext.value != 0)
        throw predictor.fault("f_next", Tr::tr("a predictor is explicit, so this must be 0."));
    if (formulas.main.fNext.value == 0)
        throw main.fault("f_next", Tr::tr("while this is 0, the corrector never uses the prediction."));
    return formulas;
}

class MultistepIntegrator final : public Integrator {
public:
    MultistepIntegrator(const Formulas& formulas, const IntegratorSetup& setup)
        : Integrator(setup),
          mFormulas(formulas),
          mWholeStep(setup.step),
          mStarter(setup.starter != nullptr ? makeIntegrator(*setup.starter, setup.size, setup.step) : nullptr),
          mY(formulas.points(), State(setup.size)),
          mF(mY),
          mMiss(setup.size),
          mPredicted(setup.size),
          mProbe(setup.size),
          mProbeSlope(setup.size)
    {
        if (!formulas.predictor && formulas.main.fNext.value != 0)
            checkUnknowns(setup.size);
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<MultistepIntegrator>(*this); }
    std::size_t memory() const override
    {
        return 2 * (mY.size() + mIterates.size() + 2) * mMiss.size() + mStarter->memory();
    }

    void restart(const sdk::Phase& phase) override
    {
        mKnownPoints = 0;
        std::ranges::fill(mMiss, 0);
        mStarter->restart(phase);
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        const auto push = [](std::vector<State>& past, sdk::Values newest) {
            std::ranges::rotate(past, past.end() - 1);
            std::ranges::copy(newest, past.front().begin());
        };
        push(mY, step.y);
        push(mF, step.slope);
        mByStarter = ++mKnownPoints < mY.size() || step.h != mWholeStep;
        if (!mByStarter)
            return {{.solved = stepFromHistory(system, step.t, step.h, next)}};
        Result result = mStarter->step(system, step, next);
        result.byStarter = true;
        return result;
    }

    Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const override
    {
        if (mByStarter)
            return mStarter->trace(phase, step, next);
        const auto& [main, predictor] = mFormulas;
        Working working{.history = mY, .iterates = mIterates};
        std::vector<Operation>& operations = working.operations;
        std::vector<int> olderSlots;
        for (auto lag = static_cast<int>(std::max(main.f.size(), predictor ? predictor->f.size() : 0)); lag-- > 0;) {
            working.stages.push_back(
                {lag + 1, mFormulas.slopeSymbol(lag + 1), step.t - lag * step.h, mY[lag], mF[lag]});
            if (lag > 0)
                olderSlots.push_back(lag + 1);
        }
        if (!working.stages.empty()) {
            const QString caption = olderSlots.empty() ? Tr::tr("%1 is the slope here.")
                                                       : Tr::tr("The older slopes are remembered, and only %1 is new.");
            operations.push_back({.kind = Operation::Kind::Slope,
                                  .caption = caption.arg(mFormulas.slopeSymbol(1)),
                                  .slot = 1,
                                  .knownSlots = olderSlots});
        }
        if (main.fNext.value != 0)
            working.stages.push_back({0, mFormulas.slopeSymbol(0), step.t + step.h, mProbe, mProbeSlope});
        if (predictor) {
            tracePair(*predictor, working);
            return working;
        }
        if (!mIterates.empty())
            operations.push_back({.kind = Operation::Kind::Newton, .line = 0, .slot = 0});
        operations.push_back({.caption = sumCaption(working.stages.size()), .line = 0, .sum = sumOf(main)});
        return working;
    }

    /// The history is the past points and, if the prediction is modified, the last miss.
    std::vector<Complex> amplification(Complex z) override
    {
        const TestEquation equation(z);
        std::int64_t uncounted = 0;
        CountedSystem system(equation, uncounted);
        const std::size_t points = mY.size();
        const std::size_t size = points + (mFormulas.modifiesPrediction() ? 1 : 0);
        std::vector<Complex> matrix(size * size);
        std::array<double, 2> next{};
        for (std::size_t column = 0; column < size; ++column) {
            for (std::size_t j = 0; j < points; ++j) {
                mY[j] = {j == column ? 1.0 : 0.0, 0};
                equation.rates(0, mY[j], mF[j]);
            }
            mMiss = {column == points ? 1.0 : 0.0, 0};
            if (!stepFromHistory(system, 0, 1, next) || !isBounded(next))
                return {};
            matrix[column * size] = {next[0], next[1]};
            if (column + 1 < points)
                matrix[column * size + column + 1] = 1; // each point becomes one step older
            if (size > points)
                matrix[column * size + points] = {mMiss[0], mMiss[1]};
        }
        return matrix;
    }

private:
    void apply(const LinearFormula& formula, double h, sdk::Values nextSlope, sdk::Output result) const
    {
        for (std::size_t i = 0; i < result.size(); ++i) {
            double start = 0;
            for (std::size_t j = 0; j < formula.y.size(); ++j)
                start += formula.y[j].value * mY[j][i];
            double slope = nextSlope.empty() ? 0 : formula.fNext.value * nextSlope[i];
            for (std::size_t j = 0; j < formula.f.size(); ++j)
                slope += formula.f[j].value * mF[j][i];
            result[i] = start + h * slope;
        }
    }

    /// False if an implicit equation has no solution.
    bool stepFromHistory(CountedSystem& system, double t, double h, sdk::Output next)
    {
        const auto& [main, predictor] = mFormulas;
        if (predictor) {
            apply(*predictor, h, {}, mPredicted);
            for (std::size_t i = 0; i < next.size(); ++i)
                mProbe[i] = mPredicted[i] - predictor->modifier.value * mMiss[i];
            system.rates(t + h, mProbe, mProbeSlope);
            apply(main, h, mProbeSlope, next);
            for (std::size_t i = 0; i < next.size(); ++i) {
                mMiss[i] = mPredicted[i] - next[i];
                next[i] += main.modifier.value * mMiss[i];
            }
            return true;
        }
        apply(main, h, {}, next);
        if (main.fNext.value == 0)
            return true;
        mIterates = solveImplicit(system, {{t + h}, {{h * main.fNext.value}}, {toState(next)}}, mY.front());
        if (mIterates.empty())
            return false;
        mProbe = mIterates.back().points.front();
        mProbeSlope = mIterates.back().slopes.front();
        std::ranges::copy(mProbe, next.begin());
        return true;
    }

    Sum sumOf(const LinearFormula& formula) const
    {
        Sum sum{.slopes = {{formula.fNext, 0}}};
        for (std::size_t lag = 0; lag < formula.y.size(); ++lag)
            sum.points.emplace_back(formula.y[lag], mY[lag]);
        for (const Coefficient& weight : formula.f)
            sum.slopes.emplace_back(weight, static_cast<int>(sum.slopes.size()));
        return sum;
    }

    void tracePair(const LinearFormula& predictor, Working& working) const
    {
        int line = 0;
        const auto addPoint = [&](const QString& label, const State& point, const QString& caption, const Sum& sum) {
            working.operations.push_back({.kind = Operation::Kind::Point,
                                          .caption = caption,
                                          .line = line++,
                                          .sum = sum,
                                          .point = point,
                                          .pointLabel = label});
        };
        working.predicted = mPredicted;
        addPoint("P", mPredicted, Tr::tr("Predict: the known slopes, weighted and laid head to tail, lead to P."),
                 sumOf(predictor));
        if (mFormulas.modifiesPrediction())
            addPoint("M", mProbe,
                     Tr::tr("Modify: P is moved to M by the error that the step before leads us to expect."), {});
        working.operations.push_back(
            {.kind = Operation::Kind::Slope,
             .caption = Tr::tr("Evaluate: %1 is the slope at the predicted point.").arg(mFormulas.slopeSymbol(0)),
             .line = line,
             .slot = 0,
             .pointLabel = mFormulas.modifiesPrediction() ? "M" : "P"});

        const QString correct = Tr::tr("Correct: a second sum, which takes in the new slope, replaces the prediction.");
        if (mFormulas.main.modifier.value == 0) {
            working.operations.push_back({.caption = correct, .line = line, .sum = sumOf(mFormulas.main)});
            return;
        }
        State corrected(mMiss.size());
        std::ranges::transform(mPredicted, mMiss, corrected.begin(), std::minus());
        addPoint("C", corrected, correct, sumOf(mFormulas.main));
        working.operations.push_back(
            {.caption = Tr::tr("Modify: P and C err on opposite sides, so a blend of them is better than either."),
             .line = line});
    }

    const Formulas& mFormulas;
    double mWholeStep;
    OwnedIntegrator mStarter;
    std::vector<State> mY; ///< Newest first.
    std::vector<State> mF;
    std::size_t mKnownPoints = 0;
    State mMiss; ///< Prediction minus correction in the step before; zero at first.

    // The last step's working.
    bool mByStarter = false;
    State mPredicted;
    State mProbe; ///< Where the slope at the new time was taken.
    State mProbeSlope;
    std::vector<NewtonIterate> mIterates;
};

constexpr int highestMultistepOrder = 14;
constexpr double momentSlack = 1e-12;

struct Moment {
    double value = 0;
    double scale = 0;
    double rounding = 0; ///< The most that the rounding of typed decimals can have moved it.
};

/// What the formula gives at t = 1 for y = t^q from exact history at t = 0, -1, ...; it should be 1.
Moment moment(const LinearFormula& formula, int q)
{
    Moment sum;
    const auto add = [&](const Coefficient& weight, double factor) {
        sum.value += weight.value * factor;
        sum.scale += std::abs(weight.value * factor);
        sum.rounding += weight.rounding * std::abs(factor);
    };
    for (std::size_t j = 0; j < formula.y.size(); ++j)
        add(formula.y[j], std::pow(-static_cast<double>(j), q));
    for (std::size_t j = 0; j < formula.f.size() && q > 0; ++j)
        add(formula.f[j], q * std::pow(-static_cast<double>(j), q - 1));
    add(formula.fNext, q);
    return sum;
}

/// The check of `main` with `share` of `other` blended in.
OrderCheck checkBlend(const LinearFormula& main, const LinearFormula& other, const Coefficient& share)
{
    double rounding = 0;
    for (int q = 0; q <= highestMultistepOrder; ++q) {
        const Moment a = moment(main, q);
        const Moment b = moment(other, q);
        const double found = (1 - share.value) * a.value + share.value * b.value;
        const double miss = std::abs(found - 1);
        const double slack = momentSlack * (1 + a.scale + b.scale);
        if (miss >
            slack + a.rounding + std::abs(share.value) * b.rounding + share.rounding * std::abs(a.value - b.value)) {
            const QString power = q == 0 ? "1" : 't' + (q > 1 ? superscript(q) : QString());
            return {std::max(q - 1, 0), Tr::tr("a step from t = 0 to 1 on y = %1").arg(power), "1", found, rounding};
        }
        rounding = miss > slack ? std::max(rounding, miss) : rounding;
    }
    return {.order = highestMultistepOrder, .rounding = rounding};
}

class Multistep final : public StepRule {
public:
    explicit Multistep(const QVariantMap& data) : mFormulas(readFormulas(data)) {}

    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const override
    {
        return std::make_unique<MultistepIntegrator>(mFormulas, setup);
    }

    Traits traits() const override
    {
        return {.implicit = !mFormulas.predictor && mFormulas.main.fNext.value != 0, .needsStarter = true};
    }

    QString kind() const override
    {
        if (mFormulas.predictor)
            return Tr::tr("predictor and corrector (PECE)");
        return traits().implicit ? Tr::tr("implicit multistep") : Tr::tr("explicit multistep");
    }

    int evaluationsPerStep() const override { return mFormulas.predictor ? 2 : 1; }

    /// The prediction and its modification, if there are any, then the main formula, and then its modification.
    std::vector<FormulaLine> formula() const override
    {
        std::vector<FormulaLine> lines;
        const auto addFormula = [&](const QString& left, const LinearFormula& linear) {
            std::vector<WeightedSymbol> points(linear.y.size());
            for (int j = 0; j < std::ssize(linear.y); ++j)
                points[j] = {linear.y[j], pointSymbol(j)};
            std::vector<WeightedSymbol> slopes{{linear.fNext, mFormulas.slopeSymbol(0), 0}};
            for (int j = 0; j < std::ssize(linear.f); ++j)
                slopes.push_back({linear.f[j], mFormulas.slopeSymbol(j + 1), j + 1});
            addCombination(points, slopes, lines.emplace_back(FormulaLine{{left + " = "}}));
        };
        const auto addModified = [&](const QString& left, const QString& start, const WeightedSymbol& change) {
            addSum({{{1, "1"}, start}, change}, lines.emplace_back(FormulaLine{{left + " = "}}));
        };
        const auto& [main, predictor] = mFormulas;
        if (predictor)
            addFormula("P", *predictor);
        if (predictor && predictor->modifier.value != 0)
            addModified("M", "P", {{-predictor->modifier.value, predictor->modifier.text}, "(Pₙ − Cₙ)"});
        addFormula(main.modifier.value != 0 ? "C" : pointSymbol(-1), main);
        if (main.modifier.value != 0)
            addModified(pointSymbol(-1), "C", {main.modifier, "(P − C)"});
        return lines;
    }

    std::optional<OrderCheck> checkOrder() const override
    {
        const auto& [main, predictor] = mFormulas;
        if (!predictor)
            return checkBlend(main, main, {});
        OrderCheck pair = checkBlend(main, *predictor, main.modifier);
        OrderCheck prediction = checkBlend(*predictor, *predictor, {});
        // The prediction enters only through h f, which gains one order, unless it does not even keep a constant.
        if (const Moment constant = moment(*predictor, 0);
            std::abs(constant.value - 1) <= momentSlack * 100 + constant.rounding)
            ++prediction.order;
        if (pair.order <= prediction.order)
            return pair;
        prediction.condition = Tr::tr("the predictor, in %1,").arg(prediction.condition);
        return prediction;
    }

    QVariantMap tables() const override
    {
        const auto tableOf = [](const LinearFormula& linear) {
            return QVariantMap{{"y", weightTexts(linear.y)},
                               {"f", weightTexts(linear.f)},
                               {"f_next", linear.fNext.text},
                               {"modifier", linear.modifier.text}};
        };
        QVariantMap all{{"multistep", tableOf(mFormulas.main)}};
        if (mFormulas.predictor)
            all["predictor"] = tableOf(*mFormulas.predictor);
        return all;
    }

    QMap<QString, double> numbers() const override
    {
        QMap<QString, double> all{{"points", static_cast<double>(mFormulas.points())}};
        for (std::size_t i = 0; i < mFormulas.main.y.size(); ++i)
            all['y' + QString::number(i + 1)] = mFormulas.main.y[i].value;
        return all;
    }

private:
    Formulas mFormulas;
};

const bool hasMultistep = addFamily({.tables = {"multistep", "predictor"}, .read = makeRule<Multistep>});

} // namespace
} // namespace pursuit
