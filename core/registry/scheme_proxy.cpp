#include "core/base/tr.h"
#include "core/registry/proxy.h"

#include <algorithm>

namespace pursuit {
namespace {

/// Tells a NaN that a scheme made from one that it was given.
class SystemProxy final : public sdk::System {
public:
    explicit SystemProxy(sdk::System& system) : mSystem(system) {}

    bool ratesWereFarFromOverflow() const { return mFarFromOverflow; }

    const void* findService(std::string_view id) const override { return mSystem.findService(id); }

    void rates(double t, sdk::Values y, sdk::Output dydt) override
    {
        mSystem.rates(t, y, dydt);
        mFarFromOverflow = mFarFromOverflow && (areFarFromOverflow(dydt) || hasNaN(y));
    }

private:
    sdk::System& mSystem;
    bool mFarFromOverflow = true;
};

class StepperProxy final : public sdk::Stepper {
public:
    StepperProxy(std::unique_ptr<sdk::Stepper> stepper, HandlerPointer faults)
        : mStepper(std::move(stepper)), mFaults(std::move(faults))
    {
    }

    sdk::StepResult step(sdk::System& system, const sdk::Step& step, sdk::Output next) override
    {
        constexpr auto function = "Stepper::step";
        SystemProxy proxy(system);
        const sdk::StepResult result = mFaults->call(function, [&] { return mStepper->step(proxy, step, next); });
        if (!result.endSlope.empty() && result.endSlope.size() != next.size())
            mFaults->fail(function, Tr::tr("Its end slope is not of the size of the state."));
        const auto isInfinite = [](double value) { return std::isinf(value); };
        if (result.solved && (hasNaN(next) || std::isnan(result.error)) && std::ranges::none_of(next, isInfinite) &&
            areFarFromOverflow(step.y) && areFarFromOverflow(step.slope) && proxy.ratesWereFarFromOverflow())
            mFaults->fail(function, notANumberAt(step.t));
        return result;
    }

private:
    std::unique_ptr<sdk::Stepper> mStepper;
    HandlerPointer mFaults;
};

class FactoryProxy final : public sdk::StepperFactory {
public:
    FactoryProxy(const sdk::StepperFactory& plugin, HandlerPointer faults) : mPlugin(plugin), mFaults(std::move(faults))
    {
    }

    std::unique_ptr<sdk::Stepper> makeStepper(std::size_t stateSize) const override
    {
        constexpr auto function = "StepperFactory::makeStepper";
        std::unique_ptr<sdk::Stepper> stepper = mFaults->call(function, [&] { return mPlugin.makeStepper(stateSize); });
        if (!stepper)
            mFaults->fail(function, Tr::tr("It returned a null pointer."));
        return std::make_unique<StepperProxy>(std::move(stepper), mFaults);
    }

private:
    const sdk::StepperFactory& mPlugin;
    HandlerPointer mFaults;
};

} // namespace

std::shared_ptr<const sdk::StepperFactory> makeProxy(const sdk::StepperFactory& plugin, HandlerPointer faults)
{
    return std::make_shared<FactoryProxy>(plugin, std::move(faults));
}

} // namespace pursuit
