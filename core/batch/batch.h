#pragma once

#include "core/solve/solver.h"

#include <pursuitlab/wide.h>

namespace pursuit {

/// How many runs go side by side, and how many of them one instruction takes. Neither changes any result.
struct LaneChoice {
    std::size_t width = sdk::lanes::widestWidth();
    std::size_t lanes = 32;
};

struct BatchRun {
    std::size_t index = 0; ///< The caller's own.
    Reference reference;   ///< With Errors::None, it may have nothing but its problem.
    Method method;
    Errors errors = Errors::None;
};

using NextRun = std::function<std::optional<BatchRun>()>;
using RunDone = std::function<void(std::size_t index, Solution)>;

/// Solves every run that `next` gives, on this thread and keeping no paths, and hands each solution to `done` with its
/// run's index, in any order. They have the bits that solve() would give, but runs that can share the processor's
/// vectors do. Whatever error a run throws becomes its outcome, Failed. Throws Cancelled.
void solveBatch(const NextRun& next, const RunDone& done, const Progress& progress, LaneChoice choice = {});

/// A batch of one, which is quicker than solve() since it need not stop after each step.
Solution solveBatch(BatchRun run, const Progress& progress = {});

} // namespace pursuit
