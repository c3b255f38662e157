#pragma once

#include <pursuitlab/host.h>
#include <pursuitlab/problem.h>

#include <QtPlugin>

#include <cmath>
#include <memory>

namespace pursuit::sdk {

/// The right-hand side, as a scheme sees it. Every call counts as an evaluation. It offers the service Jacobian.
class System : public Host {
public:
    virtual void rates(double t, Values y, Output dydt) = 0;
    const void* findService(std::string_view /*id*/) const override { return nullptr; }
};

/// The derivatives of the rates by the state: the scenario's own if it has them, and otherwise from differences.
class Jacobian {
public:
    static constexpr std::string_view id = "org.pursuitlab.Jacobian/1";
    virtual ~Jacobian() = default;

    /// `slope` is the rates at (t, y). With n variables, `matrix[j * n + i]` is the derivative of rate i by variable j.
    virtual void jacobian(double t, Values y, Values slope, Output matrix) const = 0;
};

struct Step {
    double t = 0;
    double h = 0;
    Values y;
    Values slope; ///< The rates at (t, y).
    Values scale; ///< The error allowed in each variable; empty when no estimate is wanted.
};

struct StepResult {
    bool solved = true; ///< False if an implicit equation has no solution.
    double error = 0;   ///< See scaledNorm; an adaptive step is accepted up to 1.
    Values endSlope;    ///< The rates at the new point if they came for free; valid until the next step.
};

/// The root mean square of `error` in units of `scale`.
inline double scaledNorm(Values error, Values scale)
{
    double sum = 0;
    for (std::size_t i = 0; i < scale.size(); ++i)
        sum += (error[i] / scale[i]) * (error[i] / scale[i]);
    return scale.empty() ? 0 : std::sqrt(sum / static_cast<double>(scale.size()));
}

/// A one-step scheme for one thread. The result must depend on the arguments alone, since steps are retaken.
class Stepper {
public:
    virtual ~Stepper() = default;
    virtual StepResult step(System& system, const Step& step, Output next) = 0;
};

/// Implemented only by a scheme whose metadata gives no coefficients.
class StepperFactory {
public:
    virtual ~StepperFactory() = default;
    virtual std::unique_ptr<Stepper> makeStepper(std::size_t stateSize) const = 0;
};

} // namespace pursuit::sdk

#define PURSUITLAB_SCHEME_IID "org.pursuitlab.Scheme/2"
Q_DECLARE_INTERFACE(pursuit::sdk::StepperFactory, "org.pursuitlab.StepperFactory/2")
