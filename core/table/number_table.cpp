#include "core/table/number_table.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/table/cells.h"
#include "core/table/header.h"
#include "core/table/rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace pursuit::table {
namespace {

constexpr qsizetype absent = sdk::TableColumns::absent;

/// A wanted column, as this table has it.
struct Column {
    const sdk::WantedColumn* wanted = nullptr;
    qsizetype place = absent;
    double factor = 1; ///< From the table's unit to the wanted one.
    std::optional<double> firstClock;

    const QString& name() const { return wanted->names.first(); }
};

/// What the table shows of the point, or of the comma.
struct MarkUse {
    bool isDecimal = false; ///< Some cell has it where it can only be a decimal mark.
    int doubtfulLine = 0;   ///< The first where it may part thousands instead.
    QString doubtfulCell;
};

class Reader {
public:
    Reader(const sdk::TableRequest& request, Header header)
        : mRequest(request), mNeeded(neededColumns(request)), mHeader(std::move(header))
    {
        for (const sdk::WantedColumn& wanted : request.columns)
            mColumns.push_back({&wanted});
    }

    void readLine(QStringView line)
    {
        ++mRow;
        mLine += 1 + std::exchange(mBreaksInRow, static_cast<int>(line.count(QChar::LineSeparator)));
        if (line.size() > longestLine)
            throw fault(Tr::tr("a line may have at most %1 characters.").arg(longestLine));
        if (mRow == mHeader.row)
            readHeader();
        if (mRow <= mHeader.row || line.trimmed().isEmpty() || isComment(line) ||
            (mSeparator.isNull() && !startsBareTable(line)))
            return;
        if (!hasRows() && !mHeader.cells.isEmpty())
            followFirstRow(line);
        const QStringList cells = splitCells(line, mSeparator);
        if (cells.isEmpty() || cells == mHeader.cells)
            return;
        if (isDataRow(cells))
            readRow(cells);
        else if (!hasRows())
            readUnits(cells);
        else if (mNoteLine == 0)
            mNoteLine = mLine; // harmless below the table, and a fault inside it
    }

    sdk::TableColumns finish() const
    {
        if (!hasRows())
            throw InputError(Tr::tr("%1 has no rows of numbers for %2.").arg(mRequest.fileName, neededNames()));
        checkMarks();
        sdk::TableColumns found{.hasUnknownHeader = mHasUnknownHeader};
        for (const Column& column : mColumns)
            found.places.push_back(column.place);
        return found;
    }

private:
    bool hasRows() const { return !mValues.empty(); }

    InputError fault(const QString& message, int line = 0) const
    {
        return InputError(
            Tr::tr("%1, line %2: %3").arg(mRequest.fileName, QString::number(line > 0 ? line : mLine), message));
    }

    QString neededNames() const
    {
        QStringList names;
        for (const Column& column : std::span(mColumns).first(mNeeded))
            names << column.name();
        return names.join(", ");
    }

    void readHeader()
    {
        const QStringList& cells = mHeader.cells;
        mSeparator = mHeader.separator;
        mWidth = cells.size();
        for (qsizetype place = 0; place < cells.size(); ++place) {
            const std::optional<Heading> heading = readHeading(cells[place], mRequest);
            if (!heading)
                continue;
            Column& column = mColumns[heading->column];
            if (column.place != absent)
                throw fault(Tr::tr("two columns are named %3: %1 and %2.")
                                .arg(cells[column.place], cells[place], column.name()));
            column.place = place;
            setUnit(column, heading->unit);
        }
        for (const Column& column : mColumns) {
            if (column.place == absent && !column.wanted->optional)
                throw fault(Tr::tr("no column is named %1.").arg(column.name()));
        }
    }

    /// Whether this line is the first row of a table with no header. Lines before that are titles.
    bool startsBareTable(QStringView line)
    {
        if (mLine > mostTitleLines)
            return false;
        mSeparator = separatorOfRow(line, mNeeded, 1);
        if (mSeparator.isNull()) {
            mLastTitle = line.toString();
            return false;
        }
        const QStringList cells = splitCells(line, mSeparator);
        if (readHeading(cells.first(), mRequest))
            throw fault(Tr::tr("the table runs across the page. Give %1 a column each.").arg(neededNames()));
        const qsizetype first =
            std::ranges::find_if(cells, [](const QString& cell) { return !cell.isEmpty(); }) - cells.begin();
        mWidth = cells.size();
        if (mWidth - first < mNeeded || mWidth - first > std::ssize(mColumns))
            throw fault(
                Tr::tr("there are %1 columns. The table needs %2; name them in a header row if there are others.")
                    .arg(mWidth - first)
                    .arg(neededNames()));
        for (qsizetype place = first; place < mWidth; ++place)
            mColumns[place - first].place = place;
        mHasUnknownHeader = splitCells(mLastTitle, mSeparator).size() == mWidth;
        return true;
    }

    /// The rows need not be separated as a typed header is. R gives each a name in quotes, which has no heading.
    void followFirstRow(QStringView line)
    {
        if (const QChar own = separatorOfRow(line, mNeeded);
            !own.isNull() && countNumbers(splitCells(line, mSeparator)) < 2)
            mSeparator = own;
        if (line.startsWith('"') && line.count('"') == 2 && mSeparator != ',' && mWidth == mHeader.cells.size() &&
            splitCells(line, mSeparator).size() == mWidth + 1) {
            ++mWidth;
            for (Column& column : mColumns)
                column.place += column.place == absent ? 0 : 1;
        }
    }

    bool isDataRow(const QStringList& cells) const
    {
        // A total has its label in place of the first wanted column, or to the left of it.
        const qsizetype first = mColumns.front().place;
        if (hasRows() && isSummaryRow(cells.mid(0, first + 1)))
            return false;
        const QString cell = cells.value(first);
        return (cells.size() >= mNeeded && !cell.isEmpty() && cell[0].isDigit()) || countNumbers(cells) > 0;
    }

    void setUnit(Column& column, const QString& unit) const
    {
        const QString& wanted = column.wanted->unit;
        const std::optional<double> factor = unit.isEmpty() || wanted.isEmpty() ? 1 : unitRatio(unit, wanted);
        if (!factor)
            throw fault(Tr::tr("\"%1\" is not a known unit for %2. Use s, ms, min or h for times, and m, mm, cm, km, "
                               "in or ft for lengths.")
                            .arg(unit, column.name()));
        column.factor = *factor;
    }

    /// A row of units, or a rule of dashes, under the header.
    void readUnits(const QStringList& cells)
    {
        static const QRegularExpression decoration(R"([-=:()\[\]\s])");
        for (Column& column : mColumns) {
            if (const QString unit = cells.value(column.place).toLower().remove(decoration); !unit.isEmpty())
                setUnit(column, unit);
        }
    }

    void readRow(const QStringList& cells)
    {
        if (mNoteLine > 0)
            throw fault(Tr::tr("this row of the table holds no numbers."), mNoteLine);
        if (cells.size() > mWidth && countNumbers(cells.mid(mWidth)) > 0)
            throw fault(
                Tr::tr("there are %1 values for %2 columns. With decimal commas, separate the columns by semicolons.")
                    .arg(cells.size())
                    .arg(mWidth));
        mValues.clear();
        for (Column& column : mColumns)
            mValues.push_back(column.place == absent ? 0 : readCell(cells.value(column.place), column));
        try {
            mRequest.takeRow(mValues);
        } catch (const InputError& refusal) {
            throw fault(refusal.message());
        }
    }

    double readCell(const QString& cell, Column& column)
    {
        std::optional<WrittenNumber> number = numberInCell(cell);
        double factor = column.factor;
        if (const std::optional<double> clock =
                !number && column.wanted->unit == "s" ? readClock(cell) : std::nullopt) {
            constexpr double microseconds = 1e6; // the seconds of a date leave a double no finer digits
            column.firstClock = column.firstClock.value_or(*clock);
            return std::round((*clock - *column.firstClock) * microseconds) / microseconds;
        }
        if (!number) { // it may have a unit of its own
            const auto last = std::ranges::find_if_not(std::views::reverse(cell), [](QChar c) { return c.isLetter(); });
            const qsizetype letters = last - cell.rbegin();
            if (const std::optional<double> own = unitRatio(cell.right(letters), column.wanted->unit)) {
                number = numberInCell(QStringView(cell).chopped(letters).trimmed());
                factor = *own;
            }
        }
        if (!number)
            throw fault(cell.isEmpty()
                            ? Tr::tr("%1 is missing.").arg(column.name())
                            : Tr::tr("%1 is \"%2\", which is not a number.").arg(column.name(), cell.left(40)));
        if (!number->decimalMark.isNull()) {
            MarkUse& use = number->decimalMark == ',' ? mComma : mPoint;
            use.isDecimal = use.isDecimal || !number->mayBeGrouped;
            if (number->mayBeGrouped && use.doubtfulLine == 0)
                use = {use.isDecimal, mLine, cell};
        }
        return number->value * factor;
    }

    /// 1,234 was read as a decimal. That stands only if the rest of the file agrees.
    void checkMarks() const
    {
        const bool commaInDoubt = !mComma.isDecimal && (mPoint.isDecimal || mSeparator != ';');
        const bool pointInDoubt = !mPoint.isDecimal && mComma.isDecimal;
        for (const auto& [use, inDoubt] : {std::pair(mComma, commaInDoubt), std::pair(mPoint, pointInDoubt)}) {
            if (inDoubt && use.doubtfulLine > 0)
                throw fault(Tr::tr("%1 could be a decimal or a number of thousands. Save the file without thousands "
                                   "separators.")
                                .arg(use.doubtfulCell),
                            use.doubtfulLine);
        }
    }

    const sdk::TableRequest& mRequest;
    qsizetype mNeeded;
    Header mHeader; ///< Its row is 0 if there is none.
    std::vector<Column> mColumns;
    QChar mSeparator;
    qsizetype mWidth = 0;
    QString mLastTitle;
    bool mHasUnknownHeader = false;

    int mRow = 0;
    int mLine = 0; ///< Where the row starts, since a quoted cell may hold line breaks.
    int mBreaksInRow = 0;
    int mNoteLine = 0;
    std::vector<double> mValues; ///< Of the latest row.
    MarkUse mComma;
    MarkUse mPoint;
};

} // namespace

sdk::TableColumns readNumberTable(const QString& text, const sdk::TableRequest& request)
{
    const QString rows = withRowsOnOneLine(text);
    Reader reader(request, findHeader(rows, request).value_or(Header()));
    for (const QStringView line : QStringView(rows).tokenize(u'\n')) {
        if (request.poll)
            request.poll();
        reader.readLine(line);
    }
    return reader.finish();
}

} // namespace pursuit::table
