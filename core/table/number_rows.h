#pragma once

#include "core/table/header.h"

#include <pursuitlab/table.h>

// The numbers of a table, once it is known which of its columns are wanted.

namespace pursuit::table {

inline constexpr qsizetype absent = sdk::TableColumns::absent;

struct Column {
    QString name; ///< For messages.
    QString unit; ///< To convert to; see sdk::WantedColumn.
    qsizetype place = absent;
    QString writtenUnit;     ///< Empty if the table names none.
    bool mayBeBlank = false; ///< A blank cell gives NaN, and is no fault.
};

struct TableLayout {
    Header header;
    std::vector<Column> columns; ///< The first is the one that the rows go by.
};

/// Gets a number for each column, 0 for one that is absent, and all the row's cells. It may throw an InputError.
using RowTaker = std::function<void(std::span<const double>, const QStringList&)>;

/// A row of units under the header is noted in `layout`. `request` gives the columns' names, in case a header has
/// several rows, and the poll. Returns whether there was a row. Throws an InputError that names the file and the line.
bool readRows(const TableText& text, TableLayout& layout, const sdk::TableRequest& request, const RowTaker& take);

} // namespace pursuit::table
