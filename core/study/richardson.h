#pragma once

#include "core/study/error_probe.h"

namespace pursuit {

/// A row of Richardson's table. Each column of it removes one more power of h, starting at the scheme's order.
struct RichardsonRow {
    double steps = 0;
    /// Of the error, from this row and the one before, and with no knowledge of the true solution.
    double estimate = notANumber;
    // For the scheme's own result, and then for each extrapolation that the rows so far allow.
    std::vector<double> values; ///< Of the first variable.
    std::vector<double> errors; ///< Of the whole state.
};

inline constexpr std::size_t mostExtrapolations = 2;

/// A row for each point. The steps need not halve.
std::vector<RichardsonRow> richardsonTable(const std::vector<Measurement>& points, const ErrorProbe& probe);

} // namespace pursuit
