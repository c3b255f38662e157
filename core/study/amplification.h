#pragma once

#include "core/figure/figure.h"
#include "core/scheme/eigenvalues.h"
#include "core/scheme/integrator.h"

namespace pursuit {

/// What a scheme does to y' = λy, found by executing its step with z = hλ. For one thread.
class Amplifier {
public:
    explicit Amplifier(const Scheme& scheme);

    /// The factors by which the modes of the numerical solution grow in a step.
    std::vector<Complex> roots(Complex z);
    /// The largest of their sizes; infinite if the step has no solution.
    double growth(Complex z);
    bool isStableAt(Complex z) { return growth(z) <= 1 + slack; }

    static constexpr double slack = 1e-9;

private:
    std::shared_ptr<const StepRule> mRule; ///< The integrator refers to it.
    std::unique_ptr<Integrator> mIntegrator;
};

/// Whether errors stay bounded as h goes to 0: no root at z = 0 is outside the unit circle, or repeated on it.
bool isZeroStable(const Scheme& scheme);

/// The stable stretches of the negative real axis, from left to right. One may start at minus infinity.
std::vector<figure::Range> realStabilityIntervals(const Scheme& scheme);

/// Of a symplectic scheme: the largest hω at which it is stable on x″ = −ω²x.
double oscillationLimit(const Scheme& scheme);

/// "stable for −2 < hλ < 0"
QString stabilityText(const Scheme& scheme, const std::vector<figure::Range>& intervals);

} // namespace pursuit
