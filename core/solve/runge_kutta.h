#pragma once

#include "core/scheme/scheme.h"
#include "core/solve/newton.h"

namespace pursuit {

struct StageTerm {
    std::size_t stage;
    double weight;
};
using StageTerms = std::vector<StageTerm>;

/// Appends the first `count` weights, without the zeros. The last is kept even so, as a lanes::LaneStage always has
/// it.
void addTerms(const Weights& weights, std::size_t count, StageTerms& terms);

/// Whether the last stage is taken at the step's result.
bool lastStageIsResult(const Tableau& tableau);
/// Whether that stage is at the step's end too, so that its slope is the next step's first.
bool reusesLastSlope(const Tableau& tableau);

/// A step's error, from the norms of a tableau's estimate and of its coarse estimate.
double blendedError(double error, double coarseError);

/// Executes a Butcher tableau, which must outlive it. The last step's stages stay readable.
class RungeKuttaStepper final : public sdk::Stepper {
public:
    RungeKuttaStepper(const Tableau& tableau, std::size_t stateSize);

    sdk::StepResult step(sdk::System& system, const sdk::Step& step, sdk::Output next) override;

    sdk::Values point(std::size_t stage) const { return std::span(mRows).subspan((mStages + stage) * mSize, mSize); }
    sdk::Values slope(std::size_t stage) const { return std::span(mRows).subspan(stage * mSize, mSize); }
    const std::vector<NewtonIterate>& iterates() const { return mIterates; }

private:
    sdk::Output row(std::size_t index) { return std::span(mRows).subspan(index * mSize, mSize); }
    /// Sum 0 to mStages - 1 are the stages', on the explicit stages. Then come the result's, and the two errors'.
    void combine(std::size_t sum, sdk::Values start, double h, sdk::Output result) const;
    bool solveImplicitStages(sdk::System& system, const sdk::Step& step);
    double errorNorm(const sdk::Step& step);

    const Tableau& mTableau;
    std::size_t mSize;
    std::size_t mStages;
    std::size_t mExplicit;
    bool mLastStageIsResult;
    bool mReusesLastSlope;
    // A sweep makes a stepper for every run, so these are few and flat.
    StageTerms mTerms;
    std::vector<std::size_t> mSumStarts;
    std::vector<double> mRows; ///< The slopes, the points, zeros, and two estimates of the error.
    std::vector<NewtonIterate> mIterates;
};

/// The stepper of a one-step scheme. A copy gets its own working memory, so whole runs can be copied.
class OneStep {
public:
    OneStep(std::shared_ptr<const Scheme> scheme, std::size_t stateSize);
    OneStep(const OneStep& other) : OneStep(other.mScheme, other.mStateSize) {}
    OneStep(OneStep&&) noexcept = default;
    OneStep& operator=(const OneStep& other) { return *this = OneStep(other); }
    OneStep& operator=(OneStep&&) noexcept = default;
    ~OneStep() = default;

    const Scheme& scheme() const { return *mScheme; }
    sdk::StepResult operator()(sdk::System& system, const sdk::Step& step, sdk::Output next)
    {
        return mStepper->step(system, step, next);
    }

private:
    std::shared_ptr<const Scheme> mScheme;
    std::size_t mStateSize;
    std::unique_ptr<sdk::Stepper> mStepper;
};

} // namespace pursuit
