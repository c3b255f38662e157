#pragma once

#include "core/base/numbers.h"

#include <pursuitlab/table.h>

#include <optional>

// What one cell of a table says.

namespace pursuit::table {

/// A finite number as spreadsheets write it, perhaps with its thousands parted.
std::optional<WrittenNumber> numberInCell(QStringView cell);

/// The seconds in 1:02:03, 2:03.5 or an ISO 8601 date and time. Nothing for 2:03, which may be hours or minutes.
std::optional<double> readClock(const QString& cell);

struct Heading {
    std::size_t column = 0; ///< Among those that are wanted.
    QString unit;
};

/// As in "Time (s)", "x_m" or "Position Y / cm". Nothing unless it names a wanted column.
std::optional<Heading> readHeading(const QString& cell, const sdk::TableRequest& request);

} // namespace pursuit::table
