#include "app/views/table_view.h"

#include "app/platform/platform.h"
#include "app/views/widgets.h"
#include "core/tex/passages.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <numeric>

namespace pursuit {

namespace {

/// Broken at the space nearest to its middle.
QString onTwoLines(QString text)
{
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(' ', middle);
    const qsizetype after = text.indexOf(' ', middle);
    const qsizetype space = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return space < 0 ? text : text.replace(space, 1, '\n');
}

/// Whether `table` can take the place of `fitted` with the columns as they are: under a drag only digits change.
bool fitsLike(const Table& table, const Table& fitted)
{
    const auto alike = [](const QString& cell, const QString& old) { return std::abs(cell.size() - old.size()) <= 1; };
    return table.header == fitted.header &&
           std::ranges::equal(table.rows, fitted.rows, [&](const Table::Row& row, const Table::Row& old) {
               return row.lineStyle == old.lineStyle && std::ranges::equal(row.cells, old.cells, alike);
           });
}

} // namespace

TableView::TableView(const QString& name)
{
    setAccessibleName(name);
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setFrameShape(NoFrame);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setStretchLastSection(true);
    setFixedHeight(0);
}

void TableView::setTable(const Table& table)
{
    mTable = table;
    for (Table::Row& row : mTable.rows) // a run's label may hold a formula
        std::ranges::transform(row.cells, row.cells.begin(), tex::readable);
    const bool isFitted = !table.header.isEmpty() && fitsLike(mTable, mFitted);
    setColumnCount(static_cast<int>(table.header.size()));
    setRowCount(static_cast<int>(table.rows.size()));

    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            if (item(row, column) == nullptr)
                setItem(row, column, new QTableWidgetItem);
            item(row, column)->setText(mTable.rows[row].cells.value(column));
        }
        if (const std::optional<int> style = table.rows[row].lineStyle; !isFitted)
            item(row, 0)->setData(Qt::DecorationRole,
                                  style ? QVariant(swatchPixmap(figure::rowStyle(*style), *this)) : QVariant());
    }
    if (table.header.isEmpty())
        setFixedHeight(0);
    if (!isFitted)
        fit();
}

void TableView::fit()
{
    mFitted = mTable;
    if (columnCount() == 0 || columnCount() != mTable.header.size())
        return;
    const int em = fontInfo().pixelSize();
    const int swatch = std::ranges::any_of(mTable.rows, [](const Table::Row& row) { return row.lineStyle.has_value(); })
                           ? 3 * em + 4
                           : 0;
    QStringList headings = mTable.header;
    std::vector<int> widths(headings.size());
    const auto measure = [&] {
        for (int column = 0; column < columnCount(); ++column) {
            int widest = horizontalHeader()->fontMetrics().size(0, headings[column]).width();
            for (const Table::Row& row : mTable.rows)
                widest = std::max(widest, fontMetrics().size(0, row.cells.value(column)).width() +
                                              (column == 0 && row.lineStyle ? swatch : 0));
            widths[column] = widest + em;
        }
        return width() - std::accumulate(widths.begin(), widths.end(), 0);
    };
    // Before the table would have to scroll, its headings wrap, and then its widest columns, which hold sentences.
    int spare = measure();
    if (spare < 0) {
        std::ranges::transform(headings, headings.begin(), onTwoLines);
        spare = measure();
    }
    setHorizontalHeaderLabels(headings);
    constexpr int narrowestWrapped = 7; // ems of text
    const bool wraps = spare < 0;
    widths.front() -= swatch;
    for (; spare < 0 && std::ranges::max(widths) > narrowestWrapped * em; ++spare)
        --*std::ranges::max_element(widths);
    widths.front() += swatch;
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column, widths[column] + std::max(spare, 0) / columnCount());

    int total = horizontalHeader()->sizeHint().height() + (spare < 0 ? horizontalScrollBar()->sizeHint().height() : 0);
    for (int row = 0; row < rowCount(); ++row) {
        const bool isTall = wraps || mTable.rows[row].cells.join(' ').contains('\n');
        setRowHeight(row, std::max(isTall ? sizeHintForRow(row) + em / 3 : 0, em + std::min(7 * em / 10, 9)));
        total += rowHeight(row);
    }
    setFixedHeight(total);
}

void TableView::resizeEvent(QResizeEvent* event)
{
    QTableWidget::resizeEvent(event);
    fit();
}

void TableView::changeEvent(QEvent* event)
{
    QTableWidget::changeEvent(event);
    if (!mTable.header.isEmpty() && (event->type() == QEvent::FontChange || event->type() == QEvent::StyleChange)) {
        mFitted = {};
        setTable(Table(mTable));
    }
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    if (!event->matches(QKeySequence::Copy)) {
        QTableWidget::keyPressEvent(event);
        return;
    }
    QStringList lines{mTable.header.join('\t')};
    for (const Table::Row& row : mTable.rows)
        lines << row.cells.join('\t');
    platform::copy(this, {{"text/plain", lines.join('\n').toUtf8()}}, [](bool /*isDone*/) {});
}

} // namespace pursuit
