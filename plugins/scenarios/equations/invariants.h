#pragma once

#include <pursuitlab/equations.h>
#include <pursuitlab/scenario.h>

namespace pursuit::equations {

/// The equations' own phase, which also offers sdk::Invariants if any are typed. Throws InputError.
std::shared_ptr<const sdk::Phase> phaseWithInvariants(const sdk::Settings& settings, sdk::TypedEquations& equations);

} // namespace pursuit::equations
