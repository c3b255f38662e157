#pragma once

#include "core/solve/solution.h"

namespace pursuit {

/// Why a driver stopped.
struct Halt {
    enum class Kind { Over, Diverged, Failed, OverBudget };
    Kind kind = Kind::Over;
    QString message;
};

/// Sets the outcome and the warnings of a solution that is otherwise complete.
void setOutcome(Solution& solution, const Driver& driver, const Halt& halt, const Reference& reference);

} // namespace pursuit
