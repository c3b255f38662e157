#pragma once

#include "core/base/errors.h"

#include <QStringList>

#include <functional>
#include <optional>

// Where a table of numbers starts among a file's titles, and what separates its cells.

namespace pursuit::table {

/// A file's text, with each row of its table on one line.
class TableText {
public:
    TableText(const QString& text, QString fileName);

    QStringView rows() const { return mRows; }
    const QString& fileName() const { return mFileName; }
    /// Names the file, and the line on which the row starts. Rows are counted from 1.
    InputError fault(int row, const QString& message) const;
    /// Throws if the row is too long to be part of a table.
    void checkLength(int row, QStringView line) const;

private:
    QString mRows;
    QString mFileName;
};

struct Header {
    int row = 0;       ///< The numbers start after this row.
    QStringList cells; ///< Empty if the table has no headings.
    QChar separator;
    QStringList firstRow; ///< Only if the table was found by its numbers, and not by its headings.

    qsizetype width() const { return firstRow.isEmpty() ? cells.size() : firstRow.size(); }
};

/// Clock times count too.
qsizetype countNumbers(const QStringList& cells);

/// The separator that makes the line a row of `needed` cells or more, all of them numbers but for `words` at most.
/// Null if there is none.
QChar separatorOfRow(QStringView line, qsizetype needed, qsizetype words = 0);

/// How many of a line's cells name wanted columns.
using NameCounter = std::function<qsizetype(const QStringList&)>;

/// The first line that names two wanted columns or more. Failing that it is the last such comment, which is how NumPy
/// and MATLAB write a header. Titles above it may hold numbers, but a whole row of them ends the search.
std::optional<Header> findHeader(const TableText& text, qsizetype needed, const NameCounter& countNames);

/// For a table with no header that is understood: its first row of numbers, and the line above if that fits it.
std::optional<Header> findFirstRow(const TableText& text, qsizetype needed, qsizetype words = 1);

} // namespace pursuit::table
