#include "core/solve/abrupt_step.h"

#include <pursuitlab/extensions.h>

namespace pursuit {

Integrator::Result takeHeedfulStep(StepController& controller, Integrator& integrator, const sdk::Phase& phase,
                                   CountedSystem& system, sdk::Step& step, sdk::Output slope, sdk::Output next)
{
    constexpr double margin = 4 * epsilon; // of the time, so that no stage is rounded to the far side of a jump
    constexpr int mostRepeats = 8;
    const auto* abrupt = sdk::extensionOf<sdk::AbruptRates>(phase);
    if (abrupt == nullptr)
        return controller.takeStep(integrator, system, step, next);

    const double end = step.t + step.h;
    double from = step.t;
    double jump = abrupt->firstSwitch(from, end, {});
    for (; jump <= step.t + std::max(4 * margin * step.t, epsilon * step.h); jump = abrupt->firstSwitch(from, end, {}))
        from = jump;
    if (from > step.t) {
        system.rates(from, step.y, slope);
        integrator.restart(phase);
    }
    step.h = std::min(step.h, jump * (1 - margin) - step.t);

    for (int repeats = 0;; ++repeats) {
        const Integrator::Result result = controller.takeStep(integrator, system, step, next);
        DenseOutput dense; // made only if it is asked for
        const double hidden = abrupt->hiddenChange(from, step.t + step.h, [&](double t, sdk::Output y) {
            if (!dense)
                dense = integrator.interpolate(phase, step, next);
            dense(t, y);
        });
        if (hidden == sdk::never || repeats == mostRepeats)
            return result;
        // A step that ends inside the pulse has a stage there, so its error estimate sees it.
        integrator.restart(phase);
        step.h = hidden - step.t;
    }
}

} // namespace pursuit
