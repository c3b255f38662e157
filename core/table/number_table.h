#pragma once

#include "core/table/number_rows.h"

namespace pursuit::table {

/// The one reader of tables of numbers. Plugins reach it as sdk::TableReader, which has its contract.
sdk::TableColumns readNumberTable(const QString& text, const sdk::TableRequest& request);

// Its parts, for a reader that chooses among the headings in its own way.

/// How many cells name a wanted column and say no more.
qsizetype countPlainNames(const QStringList& cells, const sdk::TableRequest& request);

/// The request's columns in order, for a header from findFirstRow, with any units that its headings give. Throws an
/// InputError unless there are as many as are wanted.
TableLayout layoutInOrder(const TableText& text, const Header& header, const sdk::TableRequest& request);

InputError noRowsIn(const sdk::TableRequest& request);

} // namespace pursuit::table
