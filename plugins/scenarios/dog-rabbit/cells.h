#pragma once

#include <QStringList>

#include <optional>

// What the cells of a track's table say. A role is 0 for t, and 1 to 3 for x, y and z.

namespace pursuit::dogRabbit {

/// One line of a CSV file, without quotes or padding. A space as the separator stands for any run of spaces and tabs.
QStringList splitCells(QStringView line, QChar separator);

/// Turns the line breaks inside quoted cells into QChar::LineSeparator, which counts as a space.
QString withRowsOnOneLine(const QString& text);

/// Whether a cell calls its row a total, a mean or the like.
bool isSummaryRow(const QStringList& cells);

struct CellNumber {
    double value = 0;
    QChar mark;                ///< Its decimal mark, if it has one.
    bool mayBeGrouped = false; ///< As 1,234 and 1.234 are.
};

/// A finite number as spreadsheets write it, in any locale.
std::optional<CellNumber> readNumber(const QString& cell);

/// The seconds in 1:02:03, 2:03.5 or an ISO 8601 date and time. Nothing for 2:03, which may be hours or minutes.
std::optional<double> readClock(const QString& cell);

/// The seconds or metres in one of `unit`, which is in small letters and may be empty.
std::optional<double> unitFactor(std::size_t role, const QString& unit);

struct Heading {
    std::optional<std::size_t> role;
    QString unit;
};

/// "Time (s)", "x_m", "Position Y / cm"
Heading readHeading(const QString& cell);

} // namespace pursuit::dogRabbit
