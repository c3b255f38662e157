// Runge-Kutta schemes, explicit and implicit, from their Butcher tableau.

#include "core/families/runge_kutta.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/scheme/formula_text.h"
#include "core/scheme/wide_loop.h"

#include <QVarLengthArray>

namespace pursuit {
namespace {

/// Makes `stage` form the sum of the slopes with these weights, of which there is at least one. The terms before the
/// last go into `terms`, which must have room for them. Zero weights are left out, but for the last.
template <typename Terms>
void setSum(lanes::Stage& stage, std::span<const Coefficient> weights, const StageRows& rows, Terms& terms)
{
    const auto first = terms.size();
    for (std::size_t j = 0; j + 1 < weights.size(); ++j) {
        if (weights[j].value != 0)
            terms.push_back({rows.slope(j), weights[j].value});
    }
    stage.earlier = {terms.data() + first, terms.data() + terms.size()};
    stage.dydt = rows.slope(weights.size() - 1);
    stage.weight = weights.back().value;
}

/// formNext for one run, to the same bits.
void formAlone(const lanes::Stage& stage, std::size_t variables)
{
    forEachVariable(variables, [&stage, h = *stage.h]<typename Real>(std::type_identity<Real> /*type*/, std::size_t i) {
        const Real change =
            lanes::increment<Real>(h - Real{}, stage.earlier, stage.weight, lanes::load<Real>(stage.dydt + i), i);
        lanes::store<Real>(lanes::load<Real>(stage.start + i) + change, stage.next + i);
    });
}

/// result = start + h (the weighted slopes)
void combine(sdk::Values start, double h, std::span<const Coefficient> weights, const StageRows& rows,
             sdk::Output result)
{
    if (weights.empty()) {
        std::ranges::copy(start, result.begin());
        return;
    }
    QVarLengthArray<lanes::Term, 16> terms;
    lanes::Stage stage{.h = &h, .start = start.data(), .next = result.data()};
    setSum(stage, weights, rows, terms);
    formAlone(stage, start.size());
}

class RungeKuttaIntegrator final : public Integrator {
public:
    RungeKuttaIntegrator(const Tableau& tableau, const IntegratorSetup& setup)
        : Integrator(setup),
          mTableau(tableau),
          mSetup(setup),
          mNumbers(StageRows::countFor(tableau) * setup.size),
          mRows(StageRows::within(mNumbers.data(), tableau, setup.size)),
          mPlan(tableau, {.t = &mT, .h = &mH, .start = mRows.point(0)}, mRows)
    {
        checkUnknowns((tableau.stages() - tableau.explicitStages) * setup.size);
    }
    Q_DISABLE_COPY_MOVE(RungeKuttaIntegrator)
    ~RungeKuttaIntegrator() override = default;

    std::unique_ptr<Integrator> clone() const override
    {
        auto copy = std::make_unique<RungeKuttaIntegrator>(mTableau, mSetup);
        std::ranges::copy(mNumbers, copy->mNumbers.begin());
        copy->mIterates = mIterates;
        copy->useLanes(mLanes);
        return copy;
    }

    std::size_t memory() const override { return mNumbers.size() * (1 + mIterates.size()); }

    void restart(const sdk::Phase& phase) override
    {
        useLanes(sdk::extensionOf<lanes::LaneEquations>(phase));
        mAdoptedStep.reset();
    }

    void adopt(double h, sdk::Values scale, const double* numbers, std::size_t spacing)
    {
        mAdopted = {numbers, spacing};
        // The earlier stages are wanted only for dense output, which fetches them.
        const std::size_t last = mTableau.stages() - 1;
        fetch(mRows.slope(last), 1, mRows.slope(last));
        double* const results = mTableau.lastStageIsResult ? mRows.point(last) : mRows.result;
        fetch(results, 1, results);
        fetch(mRows.estimates, mPlan.estimates.size(), mRows.estimates);
        mAdoptedError = errorNorm(scale);
        mAdoptedStep = std::isfinite(mAdoptedError) ? std::optional(h) : std::nullopt;
    }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        const std::size_t last = mTableau.stages() - 1;
        mT = step.t;
        mH = step.h;
        const bool isAdopted = std::exchange(mAdoptedStep, std::nullopt) == step.h;
        if (isAdopted)
            system.count(static_cast<std::int64_t>(last));
        else if (!takeStages(system, step))
            return {{.solved = false}};
        std::ranges::copy(mTableau.lastStageIsResult ? point(last) : result(), next.begin());
        return {{.error = isAdopted ? mAdoptedError : errorNorm(step.scale),
                 .endSlope = mTableau.firstSameAsLast ? slope(last) : sdk::Values()}};
    }

    DenseOutput interpolate(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const override
    {
        if (mTableau.denseD.empty() || step.scale.empty())
            return Integrator::interpolate(phase, step, next);
        const std::size_t size = mSetup.size;
        const std::size_t atEnd = mTableau.stages() - (mTableau.firstSameAsLast ? 1 : 0);
        const std::size_t slopes = atEnd + 1 + mTableau.denseA.size();
        State numbers((slopes + 1) * size);
        fetch(mRows.slopes, mTableau.stages(), numbers.data());
        const StageRows rows{.slopes = numbers.data(), .length = size};
        const auto slopeOf = [&](std::size_t stage) { return sdk::Output(rows.slope(stage), size); };
        const sdk::Output trial = slopeOf(slopes);

        if (!mTableau.firstSameAsLast)
            phase.rates(step.t + step.h, next, slopeOf(atEnd));
        std::size_t stage = atEnd;
        for (const Weights& weights : mTableau.denseA) {
            combine(step.y, step.h, weights, rows, trial);
            phase.rates(step.t + rowSum(weights) * step.h, trial, slopeOf(++stage));
        }
        // The step's own slopes were good. If the rates have no value at a further point, Hermite's cubic must do.
        if (!isBounded(sdk::Values(numbers).subspan(atEnd * size)))
            return Integrator::interpolate(phase, {step.t, step.h, step.y, step.slope, {}}, next);
        StepPolynomial polynomial(step, next, slopeOf(atEnd), mTableau.denseD.size());
        for (std::size_t i = 0; i < mTableau.denseD.size(); ++i)
            combine(zeros(), step.h, mTableau.denseD[i], rows, polynomial.furtherTerm(i));
        return polynomial;
    }

    Working trace(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        const auto sumOf = [&](const Weights& weights) {
            Sum sum{.points = {{{1, "1"}, toState(step.y)}}};
            for (const Coefficient& weight : weights)
                sum.slopes.emplace_back(weight, static_cast<int>(sum.slopes.size()));
            return sum;
        };
        const auto stages = static_cast<int>(mTableau.stages());
        const auto firstImplicit = static_cast<int>(mTableau.explicitStages);
        Working working{.iterates = mIterates};
        for (int i = 0; i < stages; ++i)
            working.stages.push_back(
                {i, stageSymbol(i), step.t + mTableau.c[i] * step.h, toState(point(i)), toState(slope(i))});
        for (int i = 0; i < firstImplicit; ++i) {
            const QString caption = i == 0
                                        ? Tr::tr("%1 is the slope at the start.")
                                        : Tr::tr("The slopes so far lead to a trial point, and %1 is the slope there.");
            working.operations.push_back({.kind = Operation::Kind::Slope,
                                          .caption = caption.arg(stageSymbol(i)),
                                          .line = i,
                                          .slot = i,
                                          .sum = sumOf(mTableau.a[i])});
        }
        if (firstImplicit < stages)
            working.operations.push_back({.kind = Operation::Kind::Newton,
                                          .line = firstImplicit,
                                          .lines = stages - firstImplicit,
                                          .slot = firstImplicit});
        const auto terms = std::ranges::count_if(mTableau.b, [](const Coefficient& b) { return b.value != 0; });
        working.operations.push_back({.caption = sumCaption(terms), .line = stages, .sum = sumOf(mTableau.b)});
        return working;
    }

private:
    sdk::Output slope(std::size_t stage) const { return {mRows.slope(stage), mSetup.size}; }
    sdk::Output point(std::size_t stage) const { return {mRows.point(stage), mSetup.size}; }
    sdk::Output result() const { return {mRows.result, mSetup.size}; }
    sdk::Values zeros() const { return {mRows.zeros(), mSetup.size}; }

    /// Copies so many rows of the last try, starting at the one that is at `first` in mNumbers.
    void fetch(const double* first, std::size_t rows, double* to) const
    {
        const auto [numbers, spacing] = mAdopted;
        if (numbers == nullptr) {
            std::copy_n(first, rows * mSetup.size, to);
            return;
        }
        const double* from = numbers + (first - mNumbers.data()) * spacing;
        for (const double* const end = to + rows * mSetup.size; to != end; from += spacing)
            *to++ = *from;
    }

    bool takeStages(CountedSystem& system, const sdk::Step& step)
    {
        mAdopted = {nullptr, 1};
        if (mTableau.explicitStages > 0)
            takeExplicitStages(system, step);
        if (mTableau.explicitStages < mTableau.stages() && !solveImplicitStages(system, step))
            return false;
        for (const lanes::Stage& estimate :
             std::span(mPlan.estimates).first(step.scale.empty() ? 0 : mPlan.estimates.size()))
            formAlone(estimate, mSetup.size);
        return true;
    }

    void useLanes(const lanes::LaneEquations* equations)
    {
        mLanes = equations;
        const double* constants = equations != nullptr ? equations->constants().data() : nullptr;
        for (lanes::Stage& stage : mPlan.stages)
            stage.constants = constants;
    }

    void takeExplicitStages(CountedSystem& system, const sdk::Step& step)
    {
        std::ranges::copy(step.y, point(0).begin());
        std::ranges::copy(step.slope, slope(0).begin());
        formAlone(mPlan.stages.front(), mSetup.size);
        const auto later = std::span<const lanes::Stage>(mPlan.stages).subspan(1);
        // Lane equations give the same bits sooner, even for one small run. But only Phase::rates can say why it has no
        // value.
        if (mLanes != nullptr && mSetup.size < manyVariables && !later.empty() && !system.rounds() &&
            mLanes->evaluate(later, {}) && isBounded({later.back().next, mSetup.size})) {
            system.count(std::ssize(later));
            return;
        }
        for (const lanes::Stage& stage : later) {
            system.rates(step.t + stage.c * step.h, {stage.y, mSetup.size}, {stage.dydt, mSetup.size});
            formAlone(stage, mSetup.size);
        }
    }

    bool solveImplicitStages(CountedSystem& system, const sdk::Step& step)
    {
        const std::size_t first = mTableau.explicitStages;
        ImplicitEquations equations;
        for (std::size_t i = first; i < mTableau.stages(); ++i) {
            equations.times.push_back(step.t + mTableau.c[i] * step.h);
            combine(step.y, step.h, std::span(mTableau.a[i]).first(first), mRows,
                    equations.base.emplace_back(mSetup.size));
            std::vector<double>& weights = equations.weights.emplace_back();
            for (const Coefficient& weight : std::span(mTableau.a[i]).subspan(first))
                weights.push_back(step.h * weight.value);
        }
        mIterates = solveImplicit(system, equations, step.y);
        if (mIterates.empty())
            return false;
        for (std::size_t i = first; i < mTableau.stages(); ++i) {
            std::ranges::copy(mIterates.back().points[i - first], point(i).begin());
            std::ranges::copy(mIterates.back().slopes[i - first], slope(i).begin());
        }
        combine(step.y, step.h, mTableau.b, mRows, result());
        return true;
    }

    double errorNorm(sdk::Values scale) const
    {
        if (scale.empty() || mPlan.estimates.empty())
            return 0;
        const auto normOf = [&](const lanes::Stage& estimate) {
            return sdk::scaledNorm({estimate.next, mSetup.size}, scale);
        };
        const double error = normOf(mPlan.estimates.front());
        if (mTableau.coarseError.empty() || error == 0)
            return error;
        // Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section II.10.
        constexpr double coarseWeight = 0.1;
        return error * error / std::hypot(error, coarseWeight * normOf(mPlan.estimates.back()));
    }

    const Tableau& mTableau;
    IntegratorSetup mSetup;
    double mT = 0;
    double mH = 0;
    std::optional<double> mAdoptedStep;
    double mAdoptedError = 0;
    std::pair<const double*, std::ptrdiff_t> mAdopted{nullptr, 1}; ///< The numbers of that try, and their spacing.
    std::vector<double> mNumbers;
    StageRows mRows;
    StagePlan mPlan;
    const lanes::LaneEquations* mLanes = nullptr;
    std::vector<NewtonIterate> mIterates;
};

/// "tₙ + 3h/10"
QString stageTime(double c)
{
    if (std::abs(c) < 1e-14)
        return "tₙ";
    const QString start = c > 0 ? "tₙ + " : "tₙ − ";
    for (int denominator = 1; denominator <= 100; ++denominator) {
        const double numerator = std::round(std::abs(c) * denominator);
        if (std::abs(numerator / denominator - std::abs(c)) < 1e-13)
            return start + (numerator == 1 ? QString() : exactNumber(numerator)) + 'h' +
                   (denominator == 1 ? QString() : '/' + QString::number(denominator));
    }
    return start + readableNumber(std::abs(c), 4) + 'h';
}

class RungeKutta final : public StepRule {
public:
    explicit RungeKutta(const QVariantMap& data) : mTableau(readTableau(data)) {}

    const Tableau& tableau() const { return mTableau; }

    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const override
    {
        return std::make_unique<RungeKuttaIntegrator>(mTableau, setup);
    }

    Traits traits() const override
    {
        return {.implicit = mTableau.explicitStages < mTableau.stages(), .adaptive = !mTableau.error.empty()};
    }

    QString kind() const override
    {
        return traits().implicit ? Tr::tr("implicit Runge–Kutta") : Tr::tr("explicit Runge–Kutta");
    }

    int evaluationsPerStep() const override
    {
        return static_cast<int>(mTableau.stages()) - (mTableau.firstSameAsLast ? 1 : 0);
    }

    /// One line for each stage, and then the result. A slope's slot is its stage.
    std::vector<FormulaLine> formula() const override
    {
        const auto addPoint = [](const Weights& weights, FormulaLine& line) {
            std::vector<WeightedSymbol> slopes(weights.size());
            for (int j = 0; j < std::ssize(weights); ++j)
                slopes[j] = {weights[j], stageSymbol(j), j};
            addCombination({{{1, "1"}, pointSymbol(0)}}, slopes, line);
        };
        std::vector<FormulaLine> lines;
        for (int i = 0; i < std::ssize(mTableau.a); ++i) {
            FormulaLine& line =
                lines.emplace_back(FormulaLine{{stageSymbol(i), i}, {" = f(" + stageTime(mTableau.c[i]) + ", "}});
            addPoint(mTableau.a[i], line);
            line.push_back({")"});
        }
        addPoint(mTableau.b, lines.emplace_back(FormulaLine{{pointSymbol(-1) + " = "}}));
        return lines;
    }

    std::optional<OrderCheck> checkOrder() const override { return checkOrderConditions(mTableau); }
    std::optional<Warning> checkEstimate() const override { return checkErrorWeights(mTableau); }

    /// Without the dense output, which would not fit once a weight is edited.
    QVariantMap tables() const override
    {
        QVariantList rows;
        std::ranges::transform(mTableau.a, std::back_inserter(rows), weightTexts);
        QVariantMap entries{{"a", rows},
                            {"b", weightTexts(mTableau.b)},
                            {"error", weightTexts(mTableau.error)},
                            {"coarse_error", weightTexts(mTableau.coarseError)}};
        if (!mTableau.ownTimes.empty())
            entries["c"] = weightTexts(mTableau.ownTimes);
        return {{"runge_kutta", entries}};
    }

    QMap<QString, double> numbers() const override
    {
        QMap<QString, double> all{{"stages", static_cast<double>(mTableau.stages())}};
        for (std::size_t i = 0; i < mTableau.stages(); ++i) {
            all['b' + QString::number(i + 1)] = mTableau.b[i].value;
            all['c' + QString::number(i + 1)] = mTableau.c[i];
        }
        return all;
    }

private:
    Tableau mTableau;
};

const bool hasRungeKutta =
    addFamily({.tables = {"runge_kutta"}, .pluginTables = {"dense_output"}, .read = makeRule<RungeKutta>});

} // namespace

const Tableau* tableauOf(const Scheme& scheme)
{
    const auto* rule = dynamic_cast<const RungeKutta*>(&scheme.rule->plain());
    return rule != nullptr ? &rule->tableau() : nullptr;
}

StagePlan::StagePlan(const Tableau& tableau, const lanes::Stage& common, const StageRows& rows)
    : stages(tableau.explicitStages, common)
{
    mTerms.reserve(tableau.stages() * (tableau.stages() + 4) / 2);
    for (std::size_t i = 0; i < stages.size(); ++i) {
        const bool isLast = i + 1 == tableau.stages();
        stages[i].c = tableau.c[i];
        stages[i].y = i == 0 ? common.start : rows.point(i);
        stages[i].next = isLast ? rows.result : rows.point(i + 1);
        setSum(stages[i], std::span(isLast ? tableau.b : tableau.a[i + 1]).first(i + 1), rows, mTerms);
    }
    for (const Weights* weights : {&tableau.error, &tableau.coarseError}) {
        if (weights->empty() || rows.estimates == nullptr)
            break;
        estimates.push_back(
            {.h = common.h, .start = rows.zeros(), .next = rows.estimates + estimates.size() * rows.length});
        setSum(estimates.back(), *weights, rows, mTerms);
    }
}

void adoptTry(Integrator& integrator, double h, sdk::Values scale, const double* numbers, std::size_t spacing)
{
    static_cast<RungeKuttaIntegrator&>(integrator).adopt(h, scale, numbers, spacing);
}

} // namespace pursuit
