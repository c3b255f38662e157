#include "core/scheme/integrator.h"

#include "core/base/tr.h"
#include "core/scheme/formula_text.h"

namespace pursuit {
namespace {

/// Notes each evaluation of a phase's rates as a stage.
class RecordedPhase final : public sdk::Phase {
public:
    RecordedPhase(const sdk::Phase& phase, std::vector<Stage>& stages) : mPhase(phase), mStages(stages) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) const override
    {
        mPhase.rates(t, y, dydt);
        const auto slot = static_cast<int>(mStages.size());
        mStages.push_back({slot, stageSymbol(slot), t, toState(y), toState(dydt)});
    }
    const void* extension(std::string_view id) const override { return mPhase.extension(id); }

private:
    const sdk::Phase& mPhase;
    std::vector<Stage>& mStages;
};

Integrator::Result uncountedStep(Integrator& integrator, const sdk::Phase& phase, const sdk::Step& step,
                                 sdk::Output next)
{
    std::int64_t uncounted = 0;
    CountedSystem system(phase, uncounted);
    integrator.restart(phase);
    return integrator.step(system, {step.t, step.h, step.y, step.slope, {}}, next);
}

} // namespace

double Integrator::conclude(double error)
{
    // Hairer, Nørsett and Wanner, Solving Ordinary Differential Equations I, section II.4: the step that would just
    // meet the tolerance, less a margin so that it is seldom rejected.
    constexpr double safety = 0.9;
    return std::clamp(safety * std::pow(error, -1.0 / errorOrder()), minFactor, maxFactor);
}

DenseOutput Integrator::interpolate(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const
{
    if (step.scale.empty()) {
        State endSlope(next.size());
        phase.rates(step.t + step.h, next, endSlope);
        // The rates may have no value there, as below an empty tank. This slope makes the cubic a parabola.
        if (!isBounded(endSlope)) {
            for (std::size_t i = 0; i < next.size(); ++i)
                endSlope[i] = 2 * (next[i] - step.y[i]) / step.h - step.slope[i];
        }
        return StepPolynomial(step, next, endSlope);
    }
    return [&phase, original = std::shared_ptr<const Integrator>(clone()), start = step.t, y = toState(step.y),
            slope = toState(step.slope)](double t, sdk::Output result) {
        uncountedStep(*original->clone(), phase, {start, t - start, y, slope}, result);
    };
}

Working Integrator::trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values next) const
{
    constexpr int slopesInSight = 2; // there may be dozens
    Working working{.stages = {{0, stageSymbol(0), step.t, toState(step.y), toState(step.slope)}}};
    State result(next.size());
    uncountedStep(*clone(), RecordedPhase(phase, working.stages), step, result);
    const auto count = static_cast<int>(working.stages.size());
    for (int slot = 0; slot < count; ++slot) {
        std::vector<int> known;
        for (int earlier = std::max(slot - slopesInSight, 0); earlier < slot; ++earlier)
            known.push_back(earlier);
        working.operations.push_back({.kind = Operation::Kind::Slope,
                                      .caption = Tr::tr("Evaluation %1 of %2.").arg(slot + 1).arg(count),
                                      .slot = slot,
                                      .knownSlots = known});
    }
    working.operations.push_back({.caption = Tr::tr("The scheme combines its %1 slopes into the new point.").arg(count),
                                  .knownSlots = std::vector<int>()});
    return working;
}

std::vector<Complex> Integrator::amplification(Complex z)
{
    const std::array one{1.0, 0.0};
    const std::array slope{z.real(), z.imag()};
    std::array<double, 2> next{};
    if (!uncountedStep(*this, TestEquation(z), {0, 1, one, slope}, next).solved || !isBounded(next))
        return {};
    return {Complex(next[0], next[1])};
}

std::unique_ptr<Integrator> makeIntegrator(const Scheme& scheme, std::size_t size, double step, const Scheme* starter,
                                           double tolerance)
{
    return scheme.rule->makeIntegrator({size, scheme.order, step, starter, tolerance});
}

void TestEquation::rates(double /*t*/, sdk::Values y, sdk::Output dydt) const
{
    const Complex slope = mZ * Complex(y[0], y[1]);
    dydt[0] = slope.real();
    dydt[1] = slope.imag();
}

QString sumCaption(std::size_t slopes)
{
    return slopes > 1 ? Tr::tr("Laid head to tail, the weighted slopes lead to the new point.")
                      : Tr::tr("Following that one slope leads to the new point.");
}

} // namespace pursuit
