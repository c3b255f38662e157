#pragma once

#include "core/registry/fault_handler.h"

#include <pursuitlab/scenario.h>
#include <pursuitlab/scheme.h>

// Other people's plugins are used only through these proxies. Whatever a plugin throws, and any result that would
// mislead the program, becomes a Failure of the run or a note of the FaultHandler. docs/plugins.md says which.

namespace pursuit {

using HandlerPointer = std::shared_ptr<const FaultHandler>;

/// `plugin` must outlive the result.
std::shared_ptr<const sdk::Scenario> makeProxy(const sdk::Scenario& plugin, HandlerPointer faults);
std::shared_ptr<const sdk::StepperFactory> makeProxy(const sdk::StepperFactory& plugin, HandlerPointer faults);

/// The part of a scenario's proxy that covers the backdrop, the plots and the search. Throws Failure.
void wrapScenery(sdk::Problem& problem, const HandlerPointer& faults);

bool hasNaN(sdk::Values values);
/// Whether arithmetic on them is far from overflow, so that a NaN cannot be put down to a run that diverges.
bool areFarFromOverflow(sdk::Values values);
QString notANumberAt(double t);

} // namespace pursuit
