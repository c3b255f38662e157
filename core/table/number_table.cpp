#include "core/table/number_table.h"

#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/table/cells.h"

#include <algorithm>
#include <utility>

namespace pursuit::table {
namespace {

QStringList neededNames(const sdk::TableRequest& request)
{
    QStringList names;
    for (const sdk::WantedColumn& column : request.columns) {
        if (!column.optional)
            names << column.names.first();
    }
    return names;
}

TableLayout emptyLayout(const Header& header, const sdk::TableRequest& request)
{
    TableLayout layout{header};
    for (const sdk::WantedColumn& wanted : request.columns)
        layout.columns.push_back({wanted.names.first(), wanted.unit});
    return layout;
}

TableLayout layoutByNames(const TableText& text, const Header& header, const sdk::TableRequest& request)
{
    TableLayout layout = emptyLayout(header, request);
    for (qsizetype place = 0; place < header.cells.size(); ++place) {
        const std::optional<Heading> heading = readHeading(header.cells[place], request);
        if (!heading || !heading->qualifier.isEmpty())
            continue;
        Column& column = layout.columns[heading->column];
        if (column.place != absent)
            throw text.fault(header.row, Tr::tr("two columns are named %3: %1 and %2.")
                                             .arg(header.cells[column.place], header.cells[place], column.name));
        column.place = place;
        column.writtenUnit = heading->unit;
    }
    for (std::size_t i = 0; i < layout.columns.size(); ++i) {
        if (layout.columns[i].place == absent && !request.columns[i].optional)
            throw text.fault(header.row, Tr::tr("no column is named %1.").arg(layout.columns[i].name));
    }
    return layout;
}

} // namespace

qsizetype countPlainNames(const QStringList& cells, const sdk::TableRequest& request)
{
    return std::ranges::count_if(cells, [&](const QString& cell) {
        const std::optional<Heading> heading = readHeading(cell, request);
        return heading && heading->qualifier.isEmpty();
    });
}

TableLayout layoutInOrder(const TableText& text, const Header& header, const sdk::TableRequest& request)
{
    const QStringList needed = neededNames(request);
    const QStringList& cells = header.firstRow;
    if (countPlainNames(cells.first(1), request) > 0)
        throw text.fault(header.row + 1,
                         Tr::tr("the table runs across the page. Give %1 a column each.").arg(needed.join(", ")));
    const qsizetype first = std::ranges::find_if_not(cells, &QString::isEmpty) - cells.begin();
    const qsizetype count = cells.size() - first;
    if (count < needed.size() || count > std::ssize(request.columns))
        throw text.fault(
            header.row + 1,
            Tr::tr("there are %1 columns. The table needs %2; name them in a header row if there are others.")
                .arg(count)
                .arg(needed.join(", ")));
    TableLayout layout = emptyLayout(header, request);
    bool areUnits = true; // the line above the numbers may be a row of units, under the headings
    for (qsizetype i = 0; i < count; ++i) {
        Column& column = layout.columns[i];
        const QString cell = header.cells.value(first + i);
        if (const std::optional<Heading> heading = readHeading(cell, request);
            heading && heading->qualifier.isEmpty() && std::cmp_not_equal(heading->column, i))
            throw text.fault(header.row, Tr::tr("no column is named %1.").arg(column.name));
        column.place = first + i;
        column.writtenUnit = unitInHeading(cell, column.unit);
        areUnits = areUnits && unitRatio(cell, column.unit);
    }
    for (qsizetype i = 0; areUnits && i < count; ++i)
        layout.columns[i].writtenUnit = header.cells.value(first + i);
    return layout;
}

InputError noRowsIn(const sdk::TableRequest& request)
{
    return InputError(
        Tr::tr("%1 has no rows of numbers for %2.").arg(request.fileName, neededNames(request).join(", ")));
}

sdk::TableColumns readNumberTable(const QString& text, const sdk::TableRequest& request)
{
    const TableText table(text, request.fileName);
    const qsizetype needed = neededNames(request).size();
    const std::optional<Header> named =
        findHeader(table, needed, [&](const QStringList& cells) { return countPlainNames(cells, request); });
    const std::optional<Header> header = named ? named : findFirstRow(table, needed);
    if (!header)
        throw noRowsIn(request);
    TableLayout layout = named ? layoutByNames(table, *header, request) : layoutInOrder(table, *header, request);
    if (!readRows(table, layout, request,
                  [&](std::span<const double> values, const QStringList& /*cells*/) { request.takeRow(values); }))
        throw noRowsIn(request);
    sdk::TableColumns found{.hasUnknownHeader = !named && !header->cells.isEmpty()};
    for (const Column& column : layout.columns)
        found.places.push_back(column.place);
    return found;
}

} // namespace pursuit::table
