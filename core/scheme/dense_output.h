#pragma once

#include "core/scheme/state.h"

#include <pursuitlab/scheme.h>

#include <functional>

namespace pursuit {

/// The state at any time within one step. It owns its numbers, and may be called from many threads at once, for as long
/// as the step's scheme and phase live.
using DenseOutput = std::function<void(double t, sdk::Output y)>;

/// A polynomial over one step, as in Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section
/// II.6. With s the share of the step, it is Hermite's cubic, which has the step's value and slope at both ends, plus
///
///     s² (1 − s)² (d₁ + s (d₂ + (1 − s) (d₃ + s (d₄ + …)))).
///
/// These further terms raise the order, and change nothing at the ends.
class StepPolynomial {
public:
    StepPolynomial(const sdk::Step& step, sdk::Values end, sdk::Values endSlope, std::size_t furtherTerms = 0);

    /// To be filled in: d₁ for 0, d₂ for 1, and so on.
    sdk::Output furtherTerm(std::size_t index) { return std::span(mTerms).subspan((4 + index) * mSize, mSize); }

    void operator()(double t, sdk::Output y) const;

private:
    double mStart;
    double mLength;
    std::size_t mSize;
    std::vector<double> mTerms; ///< The two values, the two slopes, d₁, d₂, …
};

/// A polynomial in the share of a step.
class PowerSeries {
public:
    /// `terms` has a row for each power, from the constant one up, and a row has a number for each variable.
    PowerSeries(const sdk::Step& step, State terms) : mStart(step.t), mLength(step.h), mTerms(std::move(terms)) {}

    void operator()(double t, sdk::Output y) const;

private:
    double mStart;
    double mLength;
    State mTerms;
};

/// The dense output of steps that follow one another.
class DenseSolution {
public:
    /// `output` holds from the end of the last step up to `end`.
    void add(double end, DenseOutput output) { mSteps.push_back({end, std::move(output)}); }

    std::size_t steps() const { return mSteps.size(); }
    /// Not a number beyond the last step's end.
    void stateAt(double t, sdk::Output y) const;

private:
    struct Step {
        double end = 0;
        DenseOutput output;
    };
    std::vector<Step> mSteps;
};

} // namespace pursuit
