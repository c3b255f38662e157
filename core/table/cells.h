#pragma once

#include "core/base/numbers.h"

#include <pursuitlab/table.h>

#include <optional>

// What one cell of a table says.

namespace pursuit::table {

/// A finite number as spreadsheets write it, perhaps with its thousands parted.
std::optional<WrittenNumber> numberInCell(QStringView cell);

/// The seconds in 1:02:03, 2:03.5 or a date and time, with the year first or as in 31.12.2025. Nothing for 2:03, which
/// may be hours or minutes.
std::optional<double> readClock(const QString& cell);

/// For the difference of two dates, whose seconds leave a double no finer digits.
double toMicroseconds(double seconds);

struct Heading {
    std::size_t column = 0; ///< Among those that are wanted.
    qsizetype name = 0;     ///< Which of that column's names it has.
    QString unit;
    QString source; ///< "run 1" in "Run 1: X".
    /// Empty if it says no more than that. Otherwise its words, with a star for the name: "ball *" for "Ball x".
    QString qualifier;
};

/// As in "Time (s)", "x_m" or "Position Y / cm". Nothing unless it names a wanted column.
std::optional<Heading> readHeading(const QString& cell, const sdk::TableRequest& request);

/// What a heading that names no known column says of its unit: whatever is in brackets, or a last word that is a unit
/// like `wanted`. Empty if there is neither.
QString unitInHeading(const QString& cell, const QString& wanted);

} // namespace pursuit::table
