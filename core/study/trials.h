#pragma once

#include "core/batch/batch.h"
#include "core/study/sweep.h"

namespace pursuit {

/// A sweep's metric at one point.
struct Trial {
    double value = notANumber;
    bool missed = false;       ///< The run was unresolved.
    QString fault;             ///< Why there is no value.
    double below = notANumber; ///< Of an error. See boundIfUnclear.
};

using TakeTrial = std::function<void(std::size_t index, const Trial&)>;

/// `point` has a value for each of the sweep's variations. It adds nothing to the progress. Throws Cancelled.
Trial tryPoint(const Sweep& sweep, const RunSpec& base, const std::vector<double>& point, const Progress& progress);

/// The same run with its path, but no errors. Nothing if it cannot be made or breaks down.
std::optional<Solution> solvePoint(const Sweep& sweep, const RunSpec& base, const std::vector<double>& point,
                                   const Progress& progress);

/// The sweep's first `count` points, on all cores and in lanes. `take` gets each index with its trial, in any order and
/// on any thread. Throws Cancelled.
void tryPoints(const Sweep& sweep, const RunSpec& base, std::size_t count, const TakeTrial& take,
               const Progress& progress, LaneChoice choice = {});

} // namespace pursuit
