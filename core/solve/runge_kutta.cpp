#include "core/solve/runge_kutta.h"

namespace pursuit {

void addTerms(const Weights& weights, std::size_t count, StageTerms& terms)
{
    for (std::size_t stage = 0; stage < count; ++stage) {
        if (weights[stage].value != 0 || stage + 1 == count)
            terms.push_back({stage, weights[stage].value});
    }
}

bool lastStageIsResult(const Tableau& tableau)
{
    return std::ranges::equal(tableau.a.back(), tableau.b, {}, &Coefficient::value, &Coefficient::value);
}

bool reusesLastSlope(const Tableau& tableau)
{
    return lastStageIsResult(tableau) && std::abs(tableau.c.back() - 1) < 1e-14;
}

double blendedError(double error, double coarseError)
{
    // Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section II.10.
    return error == 0 ? 0 : error * error / std::hypot(error, 0.1 * coarseError);
}

RungeKuttaStepper::RungeKuttaStepper(const Tableau& tableau, std::size_t stateSize)
    : mTableau(tableau),
      mSize(stateSize),
      mStages(tableau.b.size()),
      mExplicit(explicitStages(tableau)),
      mLastStageIsResult(lastStageIsResult(tableau)),
      mReusesLastSlope(reusesLastSlope(tableau)),
      mSumStarts(mStages + 4),
      mRows((2 * mStages + 3) * stateSize)
{
    mTerms.reserve(mStages * (mStages + 5) / 2);
    std::size_t sums = 0;
    const auto addSum = [&](const Weights& weights, std::size_t count) {
        addTerms(weights, count, mTerms);
        mSumStarts[++sums] = mTerms.size();
    };
    for (std::size_t stage = 0; stage < mStages; ++stage)
        addSum(tableau.a[stage], std::min(stage, mExplicit));
    for (const Weights* weights : {&tableau.b, &tableau.error, &tableau.coarseError})
        addSum(*weights, weights->size());
}

// Operation for operation, this is what a lanes::LaneStage does.
void RungeKuttaStepper::combine(std::size_t sum, sdk::Values start, double h, sdk::Output result) const
{
    const auto terms = std::span(mTerms).subspan(mSumStarts[sum], mSumStarts[sum + 1] - mSumStarts[sum]);
    if (terms.empty()) {
        std::ranges::copy(start, result.begin());
        return;
    }
    const sdk::Values first = slope(terms.front().stage);
    const double weight = terms.front().weight;
    if (terms.size() == 1) {
        for (std::size_t i = 0; i < mSize; ++i)
            result[i] = start[i] + (h * weight) * first[i];
        return;
    }
    // Two variables at a time halve the cost of walking the terms. An odd one out is done twice.
    for (std::size_t i = 0; i < mSize; i += 2) {
        const std::size_t j = std::min(i + 1, mSize - 1);
        double sumI = weight * first[i];
        double sumJ = weight * first[j];
        for (const StageTerm& term : terms.subspan(1)) {
            sumI += term.weight * slope(term.stage)[i];
            sumJ += term.weight * slope(term.stage)[j];
        }
        const double resultJ = start[j] + h * sumJ;
        result[i] = start[i] + h * sumI;
        result[j] = resultJ;
    }
}

sdk::StepResult RungeKuttaStepper::step(sdk::System& system, const sdk::Step& step, sdk::Output next)
{
    if (mExplicit > 0) {
        std::ranges::copy(step.y, row(mStages).begin());
        std::ranges::copy(step.slope, row(0).begin());
    }
    for (std::size_t stage = 1; stage < mExplicit; ++stage) {
        combine(stage, step.y, step.h, row(mStages + stage));
        system.rates(step.t + mTableau.c[stage] * step.h, point(stage), row(stage));
    }
    if (mExplicit < mStages && !solveImplicitStages(system, step))
        return {.solved = false};

    sdk::StepResult result{.error = errorNorm(step)};
    if (mLastStageIsResult)
        std::ranges::copy(point(mStages - 1), next.begin());
    else
        combine(mStages, step.y, step.h, next);
    if (mReusesLastSlope)
        result.endSlope = slope(mStages - 1);
    return result;
}

bool RungeKuttaStepper::solveImplicitStages(sdk::System& system, const sdk::Step& step)
{
    ImplicitEquations equations;
    for (std::size_t i = mExplicit; i < mStages; ++i) {
        equations.times.push_back(step.t + mTableau.c[i] * step.h);
        combine(i, step.y, step.h, equations.base.emplace_back(step.y.size()));
        std::vector<double>& weights = equations.weights.emplace_back();
        for (std::size_t j = mExplicit; j < mStages; ++j)
            weights.push_back(step.h * mTableau.a[i][j].value);
    }
    mIterates = solveImplicit(system, equations, step.y);
    if (mIterates.empty())
        return false;
    for (std::size_t i = mExplicit; i < mStages; ++i) {
        std::ranges::copy(mIterates.back().points[i - mExplicit], row(mStages + i).begin());
        std::ranges::copy(mIterates.back().slopes[i - mExplicit], row(i).begin());
    }
    return true;
}

double RungeKuttaStepper::errorNorm(const sdk::Step& step)
{
    if (step.scale.empty())
        return 0;
    const auto estimate = [&](std::size_t which) {
        combine(mStages + which, row(2 * mStages), step.h, row(2 * mStages + which));
        return sdk::scaledNorm(row(2 * mStages + which), step.scale);
    };
    return mTableau.coarseError.empty() ? estimate(1) : blendedError(estimate(1), estimate(2));
}

OneStep::OneStep(std::shared_ptr<const Scheme> scheme, std::size_t stateSize)
    : mScheme(std::move(scheme)), mStateSize(stateSize)
{
    if (const Tableau* tableau = mScheme->tableau())
        mStepper = std::make_unique<RungeKuttaStepper>(*tableau, stateSize);
    else
        mStepper = std::get<const sdk::StepperFactory*>(mScheme->rule)->makeStepper(stateSize);
}

} // namespace pursuit
