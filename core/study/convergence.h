#pragma once

#include "core/study/order_fit.h"
#include "core/study/richardson.h"

namespace pursuit {

struct ConvergenceRun {
    StudyRun run;
    std::vector<Measurement> points; ///< From the fewest steps to the most.
    std::size_t firstFitted = 0;
    std::size_t fittedCount = 0;
    std::vector<Measurement> measured; ///< Those of the fitted window that are not noise, which alone give the order.
    double order = notANumber;
    double scale = 1;
    double uncertainty = 0; ///< Of the reference.
    std::vector<RichardsonRow> richardson;
    std::vector<Finding> findings;

    Measurements fitted() const { return Measurements(points).subspan(firstFitted, fittedCount); }
};

struct Convergence {
    double at = 0;
    sdk::Layout layout;
    std::vector<ConvergenceRun> runs;
};

/// The error at one time against the length of equal steps. Throws InputError or Cancelled.
Convergence studyConvergence(const Registry& registry, const Experiment& experiment, const Progress& progress = {});

} // namespace pursuit
