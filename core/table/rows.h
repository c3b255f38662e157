#pragma once

#include <QStringList>

// How the text of any table falls into rows and cells, whatever those hold.

namespace pursuit::table {

/// Turns the line breaks inside quoted cells into QChar::LineSeparator, which counts as a space.
QString withRowsOnOneLine(const QString& text);

/// One line of a CSV file, without quotes or padding. A space as the separator stands for any run of spaces and tabs.
QStringList splitCells(QStringView line, QChar separator);

/// Whether it starts with # or %. A spreadsheet's error value, such as #DIV/0! or #N/A, is a broken cell instead.
bool isComment(QStringView line);

/// Whether a cell calls its row a total, a mean or the like.
bool isSummaryRow(const QStringList& cells);

} // namespace pursuit::table
