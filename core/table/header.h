#pragma once

#include <pursuitlab/table.h>

#include <optional>

// Where a table of numbers starts among a file's titles, and what separates its cells.

namespace pursuit::table {

inline constexpr qsizetype longestLine = 100'000;
inline constexpr int mostTitleLines = 1000;

struct Header {
    int row = 0; ///< Counted from 1.
    QStringList cells;
    QChar separator;
};

/// How many of the wanted columns are not optional.
qsizetype neededColumns(const sdk::TableRequest& request);

/// Clock times count too.
qsizetype countNumbers(const QStringList& cells);

/// The separator that makes the line a row of `needed` cells or more, all of them numbers but for `words` at most.
/// Null if there is none.
QChar separatorOfRow(QStringView line, qsizetype needed, qsizetype words = 0);

/// The first line that names two wanted columns or more. Failing that it is the last such comment, which is how NumPy
/// and MATLAB write a header. Titles above it may hold numbers, but a whole row of them ends the search.
std::optional<Header> findHeader(QStringView text, const sdk::TableRequest& request);

} // namespace pursuit::table
