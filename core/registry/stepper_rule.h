#pragma once

#include "core/scheme/scheme.h"

#include <pursuitlab/scheme.h>

namespace pursuit {

/// The rule of a one-step scheme that a plugin has written in code. `factory` must outlive it.
std::shared_ptr<const StepRule> stepperRule(const sdk::StepperFactory& factory, bool adaptive);

} // namespace pursuit
