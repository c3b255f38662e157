#pragma once

#include "core/base/table.h"
#include "core/study/convergence.h"

#include <QJsonArray>

namespace pursuit {

/// Richardson's table for each run, with the estimated error beside the true one.
Table extrapolationTable(const Convergence& study);

QJsonArray richardsonJson(const ConvergenceRun& run);

} // namespace pursuit
