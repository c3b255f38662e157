#include "core/solve/abrupt_step.h"

#include <pursuitlab/extensions.h>

namespace pursuit {
namespace {

constexpr double jumpMargin = 4 * epsilon; // of the time, so that no stage is rounded to the far side of a jump

/// The error of a step across a jump falls only as fast as its length. So where the state brings a large one on, even
/// the shortest step that the clock can show may miss the tolerance. It is then taken as it is, since none is better.
sdk::Values takeStepOrCross(StepController& controller, Integrator& integrator, const sdk::AbruptRates& abrupt,
                            CountedSystem& system, sdk::Step& step, sdk::Output next)
{
    const double shortest = std::min(step.h, 8 * jumpMargin * step.t);
    try {
        return controller.takeStep(integrator, system, step, next);
    } catch (const std::exception&) { // Failure or Diverged
        const auto tangent = [&](double t, sdk::Output y) {
            for (std::size_t i = 0; i < y.size(); ++i)
                y[i] = step.y[i] + (t - step.t) * step.slope[i];
        };
        if (abrupt.firstSwitch(step.t, step.t + shortest, tangent) == sdk::never)
            throw;
        step.h = shortest;
        const Integrator::Result result = integrator.step(system, step, next);
        if (!result.solved)
            throw;
        integrator.conclude(1);
        return result.endSlope;
    }
}

/// The time that is found may lie far down a pulse's tail, so the search is repeated up to there until it has the peak.
double earliestHidden(const sdk::AbruptRates& abrupt, double from, double to, const sdk::AbruptRates::Path& path)
{
    constexpr int mostSearches = 100; // each at least halves the time
    double hidden = abrupt.hiddenChange(from, to, path);
    for (int search = 1; search < mostSearches && hidden < sdk::never; ++search) {
        const double earlier = abrupt.hiddenChange(from, hidden, path);
        if (earlier == sdk::never)
            break;
        hidden = earlier;
    }
    return hidden;
}

} // namespace

bool sticksAtJump(const sdk::Phase& phase, double t, State y, double pace)
{
    constexpr double reach = 100; // steps
    const auto* abrupt = sdk::extensionOf<sdk::AbruptRates>(phase);
    if (abrupt == nullptr || abrupt->firstSwitch(t, t + 2 * reach * pace, {}) < sdk::never)
        return false;
    // The slope leads across a jump, and the slope beyond it leads straight back.
    State slope(y.size());
    for (const double steps : {reach, 1.0}) {
        phase.rates(t, y, slope);
        const auto tangent = [t, y, &slope](double later, sdk::Output point) {
            for (std::size_t i = 0; i < point.size(); ++i)
                point[i] = y[i] + (later - t) * slope[i];
        };
        t = abrupt->firstSwitch(t, t + steps * pace, tangent);
        if (t == sdk::never)
            return false;
        tangent(t, y);
    }
    return true;
}

sdk::Values takeHeedfulStep(StepController& controller, Integrator& integrator, const sdk::Phase& phase,
                            CountedSystem& system, sdk::Step& step, sdk::Output slope, sdk::Output next)
{
    constexpr int mostRepeats = 8;
    const auto* abrupt = sdk::extensionOf<sdk::AbruptRates>(phase);
    if (abrupt == nullptr)
        return controller.takeStep(integrator, system, step, next);

    const double end = step.t + step.h;
    double from = step.t;
    double jump = abrupt->firstSwitch(from, end, {});
    while (jump <= step.t + std::max(4 * jumpMargin * step.t, epsilon * step.h)) {
        from = jump;
        jump = abrupt->firstSwitch(from, end, {});
    }
    if (from > step.t) {
        step.t = from; // the same but for rounding, and a Taylor series must be that of the far side
        system.rates(from, step.y, slope);
        integrator.restart(phase);
    }
    step.h = std::min(step.h, jump * (1 - jumpMargin) - step.t);

    for (int repeats = 0;; ++repeats) {
        step.scale = {}; // it may depend on the length
        const sdk::Values endSlope = takeStepOrCross(controller, integrator, *abrupt, system, step, next);
        DenseOutput dense; // made only if it is asked for
        const double hidden = earliestHidden(*abrupt, from, step.t + step.h, [&](double t, sdk::Output y) {
            if (t == step.t || t == step.t + step.h) {
                std::ranges::copy(t == step.t ? step.y : next, y.begin());
                return;
            }
            if (!dense)
                dense = integrator.interpolate(phase, step, next);
            dense(t, y);
        });
        if (hidden == sdk::never || repeats == mostRepeats)
            return endSlope;
        // A step that ends inside the pulse has a stage there, so its error estimate sees it.
        integrator.restart(phase);
        step.h = hidden - step.t;
    }
}

} // namespace pursuit
