#pragma once

#include "core/scheme/dense_output.h"
#include "core/scheme/working.h"

#include <complex>

namespace pursuit {

using Complex = std::complex<double>;

struct IntegratorSetup {
    std::size_t size = 0; ///< Of the state.
    int order = 1;        ///< As the scheme declares it.
    /// The length of a whole step in a run of equal steps. The last one of a phase may be shorter. 0 if adaptive.
    double step = 0;
    const Scheme* starter = nullptr; ///< For a scheme that needs one. It must outlive the integrator.
    double tolerance = epsilon;      ///< The relative one, of an adaptive run.
};

/// One scheme at work on one run. It does the arithmetic of a step, and keeps whatever it needs from one step to the
/// next: past points, a Jacobian and its factors, a present order. It knows nothing of events, which are the driver's.
/// An object belongs to one thread.
///
/// The driver calls it in this order:
///
///     restart
///     for each step:
///         in an adaptive run, firstTry
///         step, and in an adaptive run conclude; both again with a shorter h until the try is accepted
///         interpolate and trace, if they are wanted
///
/// Each step starts where the last accepted one ended, in the same phase. Whenever that would not be so, restart comes
/// first. The same calls must always give the same bits, since the inspector finds a step by replaying a clone.
class Integrator {
public:
    struct Result : sdk::StepResult {
        bool byStarter = false;
    };

    /// The bounds of the elementary step controller. See conclude().
    static constexpr double minFactor = 0.2;
    static constexpr double maxFactor = 5;

    virtual ~Integrator() = default;

    /// A copy with all of its memory, which carries on exactly as this one would.
    virtual std::unique_ptr<Integrator> clone() const = 0;
    /// About how many doubles a clone holds, which limits how many checkpoints a run keeps.
    virtual std::size_t memory() const = 0;

    /// Forgets the past. The steps that follow are in `phase`, which outlives them. A scheme that needs more than the
    /// rates asks the phase for that extension here, and throws an InputError that says why if it has none.
    virtual void restart(const sdk::Phase& /*phase*/) {}

    /// The length of a step's first try, at most step.h. It is for a scheme that knows its error before it steps.
    virtual double firstTry(CountedSystem& /*system*/, const sdk::Step& step) { return step.h; }

    /// Tries one step, of exactly step.h, and writes its result to `next`. If step.scale is empty, the steps are equal:
    /// no estimate is wanted, and the step is accepted if it is solved. A Failure from the rates must be let through.
    virtual Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) = 0;

    /// Ends an adaptive try, which is accepted if `error` is at most 1. The error is infinite for a try that threw or
    /// had no finite result. This is where an accepted point joins the history and where the order may change. Returns
    /// how many times as long the next try should be, which after a rejection is below 1.
    virtual double conclude(double error);
    /// The error estimate of the next try falls as h to this power.
    virtual int errorOrder() const { return mOrder; }

    /// For the step just accepted, which led to `next`. Its evaluations are not counted. By default, equal steps get
    /// Hermite's cubic, and an adaptive one is taken again with a shorter h, which is right only if there is no
    /// history.
    virtual DenseOutput interpolate(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const;

    /// What the step just accepted did. By default it is taken again, and each evaluation is listed.
    virtual Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const;

    /// The square matrix, column after column, by which a step with h = 1 multiplies the scheme's history on y′ = zy.
    /// Its eigenvalues decide stability. Empty if the step has no solution. It is asked of an integrator of size 2, for
    /// y's real and imaginary parts, that has no starter. By default it is the result of one step from y = 1.
    virtual std::vector<Complex> amplification(Complex z);

protected:
    explicit Integrator(const IntegratorSetup& setup) : mOrder(std::max(setup.order, 1)) {}

private:
    int mOrder;
};

/// The last three are as in IntegratorSetup.
std::unique_ptr<Integrator> makeIntegrator(const Scheme& scheme, std::size_t size, double step = 0,
                                           const Scheme* starter = nullptr, double tolerance = epsilon);

/// An integrator as a value: a copy is a clone.
class OwnedIntegrator {
public:
    explicit OwnedIntegrator(std::unique_ptr<Integrator> integrator) : mIntegrator(std::move(integrator)) {}
    OwnedIntegrator(const OwnedIntegrator& other) : mIntegrator(other.mIntegrator ? other->clone() : nullptr) {}
    OwnedIntegrator(OwnedIntegrator&&) noexcept = default;
    OwnedIntegrator& operator=(const OwnedIntegrator& other) { return *this = OwnedIntegrator(other); }
    OwnedIntegrator& operator=(OwnedIntegrator&&) noexcept = default;
    ~OwnedIntegrator() = default;

    Integrator& operator*() { return *mIntegrator; }
    Integrator* operator->() { return mIntegrator.get(); }
    const Integrator* operator->() const { return mIntegrator.get(); }

private:
    std::unique_ptr<Integrator> mIntegrator;
};

/// Dahlquist's y′ = zy, with y's real and imaginary parts as the state.
class TestEquation final : public sdk::Phase {
public:
    explicit TestEquation(Complex z) : mZ(z) {}
    void rates(double t, sdk::Values y, sdk::Output dydt) const override;

private:
    Complex mZ;
};

} // namespace pursuit
