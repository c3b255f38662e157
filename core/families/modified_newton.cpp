// The rules for keeping and renewing the matrix follow Hindmarsh and others, ACM Transactions on Mathematical Software
// 31 (2005), 363–396, section 2.1.

#include "core/families/modified_newton.h"

namespace pursuit {

void ImplicitStage::slopeAtSolution(sdk::Output slope) const
{
    const double reciprocal = 1 / gamma;
    for (std::size_t i = 0; i < slope.size(); ++i)
        slope[i] = (solution[i] - base[i]) * reciprocal;
}

ModifiedNewton::ModifiedNewton(std::size_t size) : mGuessSlope(size), mSlope(size), mChange(size)
{
    checkUnknowns(size);
}

bool ModifiedNewton::solve(CountedSystem& counted, ImplicitStage& stage, sdk::Values scale)
{
    constexpr int solvesForAJacobian = 50;
    constexpr double mostGammaChange = 0.3;
    CountedSystem system = counted.unrounded();
    system.rates(stage.t, stage.guess, mGuessSlope);
    if (!isBounded(mGuessSlope))
        return false;
    if (mSolvesLeft > 0) {
        --mSolvesLeft;
        if (std::abs(stage.gamma / mGamma - 1) > mostGammaChange)
            factorise(system, stage.gamma);
        if (iterate(system, stage, scale))
            return true;
    }
    mJacobian.resize(scale.size() * scale.size());
    system.jacobian(stage.t, stage.guess, mGuessSlope, mJacobian);
    factorise(system, stage.gamma);
    const bool isSolved = iterate(system, stage, scale);
    mSolvesLeft = isSolved ? solvesForAJacobian : 0; // one from a wild guess must not be kept
    return isSolved;
}

void ModifiedNewton::factorise(CountedSystem& system, double gamma)
{
    mFactors.factorise(mJacobian, mSlope.size(), gamma);
    mGamma = gamma;
    mContraction = 1;
    system.count({.factorisations = 1});
}

void ModifiedNewton::correct(const ImplicitStage& stage, sdk::Values slope, State& y)
{
    // With factors of another γ, stiff modes want the change scaled by the ratio and the others not at all.
    const double compromise = 2 / (1 + stage.gamma / mGamma);
    for (std::size_t i = 0; i < y.size(); ++i)
        mChange[i] = compromise * (stage.base[i] - y[i] + stage.gamma * slope[i]);
    damp(mChange);
    std::ranges::transform(y, mChange, y.begin(), std::plus());
}

bool ModifiedNewton::iterate(CountedSystem& system, ImplicitStage& stage, sdk::Values scale)
{
    constexpr int mostIterations = 4;
    constexpr double allowed = 0.1;           // of the tolerance
    constexpr double fastestForgetting = 0.3; // of a slow contraction, from one iteration to the next
    stage.solution = stage.guess;
    double last = 0;
    for (stage.iterations = 1;; ++stage.iterations) {
        correct(stage, stage.iterations == 1 ? mGuessSlope : mSlope, stage.solution);
        const double size = sdk::scaledNorm(mChange, scale);
        if (stage.iterations > 1)
            mContraction = std::max(fastestForgetting * mContraction, size / last);
        if (size * std::min(mContraction, 1.0) <= allowed)
            return true;
        if (stage.iterations == mostIterations || !std::isfinite(size) || (stage.iterations > 1 && size > 2 * last))
            return false;
        last = size;
        system.rates(stage.t, stage.solution, mSlope);
    }
}

std::vector<NewtonIterate> ModifiedNewton::retrace(const sdk::Phase& phase, const ImplicitStage& stage) const
{
    ModifiedNewton copy = *this;
    std::vector<NewtonIterate> iterates;
    State y = stage.guess;
    for (int iteration = 0; iteration <= stage.iterations; ++iteration) {
        if (iteration == stage.iterations)
            y = stage.solution;
        phase.rates(stage.t, y, copy.mSlope);
        State image(y.size());
        for (std::size_t i = 0; i < y.size(); ++i)
            image[i] = stage.base[i] + stage.gamma * copy.mSlope[i];
        iterates.push_back({{y}, {copy.mSlope}, distance(y, image)});
        copy.correct(stage, copy.mSlope, y);
    }
    return iterates;
}

} // namespace pursuit
