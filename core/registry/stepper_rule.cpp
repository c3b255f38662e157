#include "core/registry/stepper_rule.h"

#include "core/base/tr.h"
#include "core/scheme/integrator.h"

namespace pursuit {
namespace {

/// A plugin's stepper depends on its arguments alone, so a clone needs only a stepper of its own.
class StepperIntegrator final : public Integrator {
public:
    StepperIntegrator(const sdk::StepperFactory& factory, const IntegratorSetup& setup)
        : Integrator(setup), mFactory(factory), mSetup(setup)
    {
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<StepperIntegrator>(mFactory, mSetup); }
    std::size_t memory() const override { return 0; }

    Result step(CountedSystem& system, const sdk::Step& step, sdk::Output next) override
    {
        // Made here, where a fault ends the run, and not while a checkpoint is being copied.
        if (!mStepper)
            mStepper = mFactory.makeStepper(mSetup.size);
        return {mStepper->step(system, step, next)};
    }

private:
    const sdk::StepperFactory& mFactory;
    IntegratorSetup mSetup;
    std::unique_ptr<sdk::Stepper> mStepper;
};

class StepperRule final : public StepRule {
public:
    StepperRule(const sdk::StepperFactory& factory, bool adaptive) : mFactory(factory), mAdaptive(adaptive) {}

    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const override
    {
        return std::make_unique<StepperIntegrator>(mFactory, setup);
    }

    Traits traits() const override { return {.adaptive = mAdaptive}; }
    QString kind() const override { return Tr::tr("one-step, with its own stepper"); }

    /// Counted in one step of y′ = 0.
    int evaluationsPerStep() const override
    {
        const TestEquation still(0);
        std::int64_t evaluations = 0;
        CountedSystem system(still, evaluations);
        const State zero(2);
        State next(2);
        const bool givesNextSlope = !mFactory.makeStepper(2)->step(system, {0, 1, zero, zero}, next).endSlope.empty();
        return static_cast<int>(evaluations) + (givesNextSlope ? 0 : 1);
    }

private:
    const sdk::StepperFactory& mFactory;
    bool mAdaptive;
};

} // namespace

std::shared_ptr<const StepRule> stepperRule(const sdk::StepperFactory& factory, bool adaptive)
{
    return std::make_shared<StepperRule>(factory, adaptive);
}

} // namespace pursuit
