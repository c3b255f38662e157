#pragma once

#include "core/solve/step_controller.h"

namespace pursuit {

/// StepController::takeStep, which also heeds the phase's sdk::AbruptRates. The step ends just before a jump in time,
/// and is taken again, shorter, if it passed over a pulse. `slope` is what step.slope shows: a step that starts at a
/// jump gets the slope from beyond it.
sdk::Values takeHeedfulStep(StepController& controller, Integrator& integrator, const sdk::Phase& phase,
                            CountedSystem& system, sdk::Step& step, sdk::Output slope, sdk::Output next);

/// Whether the rates push the solution back to a jump in them from both sides, so that steps stay as short as `pace`.
bool sticksAtJump(const sdk::Phase& phase, double t, State y, double pace);

/// Where a step of `h` from `t` ends. One that stops short of `limit` only by rounding, or by the margin before a jump
/// there, ends on it.
inline double stepEnd(double t, double h, double limit)
{
    return t + h >= limit * (1 - 8 * epsilon) ? limit : t + h;
}

} // namespace pursuit
