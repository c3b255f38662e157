#include "core/table/number_rows.h"

#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/table/cells.h"
#include "core/table/rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace pursuit::table {
namespace {

/// What the table shows of the point, or of the comma.
struct MarkUse {
    bool isDecimal = false; ///< Some cell has it where it can only be a decimal mark.
    int doubtfulRow = 0;    ///< The first where it may part thousands instead.
    QString doubtfulCell;
};

/// A column of clock times.
struct Clock {
    double first = 0;
    double latest = 0;
    QString date; ///< Of the latest, if that has a column of its own.
};

class RowReader {
public:
    RowReader(const TableText& text, TableLayout& layout, const sdk::TableRequest& request, const RowTaker& take)
        : mText(text),
          mHeader(layout.header),
          mColumns(layout.columns),
          mRequest(request),
          mTake(take),
          mNeeded(std::ranges::count(request.columns, false, &sdk::WantedColumn::optional)),
          mSeparator(mHeader.separator),
          mFactors(mColumns.size(), 1),
          mDatePlace(mHeader.cells.indexOf(QRegularExpression(R"((\w+[ _])?(date|datum|fecha|дата)( ?\(.*\))?)",
                                                              QRegularExpression::CaseInsensitiveOption)))
    {
        for (std::size_t i = 0; i < mColumns.size(); ++i)
            setUnit(i, mColumns[i].writtenUnit, mHeader.row);
    }

    void readLine(QStringView line)
    {
        mText.checkLength(++mRow, line);
        if (mRow <= mHeader.row || line.trimmed().isEmpty() || isComment(line))
            return;
        if (!hasRows() && mHeader.firstRow.isEmpty())
            followFirstRow(line);
        QStringList cells = splitCells(line, mSeparator);
        if (cells.isEmpty() || cells == mHeader.cells)
            return;
        if (mHasRowNames)
            cells.removeFirst();
        if (isDataRow(cells))
            readRow(cells);
        else if (!hasRows())
            readUnits(cells);
        else if (mNoteRow == 0)
            mNoteRow = mRow; // harmless below the table, and a fault inside it
    }

    bool hasRows() const { return !mValues.empty(); }

    /// 1,234 was read as a decimal. That stands only if the rest of the file agrees.
    void checkMarks() const
    {
        const bool commaInDoubt = !mComma.isDecimal && (mPoint.isDecimal || mSeparator != ';');
        const bool pointInDoubt = !mPoint.isDecimal && mComma.isDecimal;
        for (const auto& [use, inDoubt] : {std::pair(mComma, commaInDoubt), std::pair(mPoint, pointInDoubt)}) {
            if (inDoubt && use.doubtfulRow > 0)
                throw fault(Tr::tr("%1 could be a decimal or a number of thousands. Save the file without thousands "
                                   "separators.")
                                .arg(use.doubtfulCell),
                            use.doubtfulRow);
        }
    }

private:
    InputError fault(const QString& message, int row = 0) const { return mText.fault(row > 0 ? row : mRow, message); }

    /// The rows need not be separated as a typed header is. R gives each a name in quotes, which has no heading.
    void followFirstRow(QStringView line)
    {
        if (const QChar own = separatorOfRow(line, mNeeded);
            !own.isNull() && countNumbers(splitCells(line, mSeparator)) < 2)
            mSeparator = own;
        mHasRowNames = line.startsWith('"') && line.count('"') == 2 && mSeparator != ',' &&
                       splitCells(line, mSeparator).size() == mHeader.width() + 1;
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

    void setUnit(std::size_t index, const QString& unit, int row)
    {
        Column& column = mColumns[index];
        if (unit.isEmpty() || column.unit.isEmpty())
            return;
        const std::optional<double> factor = unitRatio(unit, column.unit);
        if (!factor)
            throw fault(Tr::tr("\"%1\" is not a known unit for %2. Use s, ms, min or h for times, and m, mm, cm, km, "
                               "in or ft for lengths.")
                            .arg(unit, column.name),
                        row);
        column.writtenUnit = unit;
        mFactors[index] = *factor;
    }

    /// Under the header there may be a row of units, a rule of dashes, or the names again in another form.
    void readUnits(const QStringList& cells)
    {
        static const QRegularExpression decoration(R"([-=:()\[\]\s])");
        for (std::size_t i = 0; i < mColumns.size(); ++i) {
            const QString cell = cells.value(mColumns[i].place);
            const QString unit = cell.toLower().remove(decoration);
            const std::optional<Heading> again = readHeading(cell, mRequest);
            if (again && !unitRatio(unit, mColumns[i].unit))
                setUnit(i, again->unit, mRow);
            else if (cell.compare(mHeader.cells.value(mColumns[i].place), Qt::CaseInsensitive) != 0)
                setUnit(i, unit, mRow);
        }
    }

    void readRow(const QStringList& cells)
    {
        if (mNoteRow > 0)
            throw fault(Tr::tr("this row of the table holds no numbers."), mNoteRow);
        const qsizetype width = mHeader.width();
        if (cells.size() > width && countNumbers(cells.mid(width)) > 0)
            throw fault(
                Tr::tr("there are %1 values for %2 columns. With decimal commas, separate the columns by semicolons.")
                    .arg(cells.size())
                    .arg(width));
        mDate = cells.value(mDatePlace);
        mValues.clear();
        for (std::size_t i = 0; i < mColumns.size(); ++i)
            mValues.push_back(mColumns[i].place == absent ? 0 : readCell(cells.value(mColumns[i].place), i));
        try {
            mTake(mValues, cells);
        } catch (const InputError& refusal) {
            throw fault(refusal.message());
        }
    }

    double readCell(const QString& cell, std::size_t index)
    {
        // Beside a date such as 250301, a GPS logger writes 10:02:59 as 100259.
        static const QRegularExpression packed(R"(^([0-9]{2})([0-9]{2})([0-9]{2}(\.[0-9]+)?)$)");
        if (mColumns[index].unit == "s" && mColumns[index].writtenUnit.isEmpty() && mDate.contains(packed) &&
            cell.contains(packed))
            return readOtherCell(QString(cell).replace(packed, R"(\1:\2:\3)"), index);
        std::optional<WrittenNumber> number = numberInCell(cell);
        if (!number)
            return readOtherCell(cell, index);
        noteMark(*number, cell);
        return number->value * mFactors[index];
    }

    /// A blank, a clock time, or a number with a unit or a point of the compass.
    double readOtherCell(const QString& cell, std::size_t index)
    {
        static const QRegularExpression blank("^(|nan|#?n/?a|null|none)$", QRegularExpression::CaseInsensitiveOption);
        const Column& column = mColumns[index];
        if (column.mayBeBlank && cell.contains(blank))
            return std::numeric_limits<double>::quiet_NaN();
        if (const std::optional<double> clock = column.unit == "s" ? readClock(cell) : std::nullopt)
            return sinceFirstClock(*clock, index);

        const auto isOfUnit = [](QChar c) { return c.isLetter() || c == u'°'; };
        const qsizetype letters = std::ranges::find_if_not(std::views::reverse(cell), isOfUnit) - cell.rbegin();
        const QString ending = cell.right(letters);
        std::optional<double> factor = unitRatio(ending, column.unit);
        if (column.unit == "deg" && QStringList{"N", "E", "S", "W"}.contains(QString(ending).remove(u'°')))
            factor = ending.endsWith('S') || ending.endsWith('W') ? -1 : 1;
        const std::optional<WrittenNumber> number = numberInCell(QStringView(cell).chopped(letters).trimmed());
        if (column.unit == "s" && cell.contains(':'))
            throw fault(Tr::tr("the time \"%1\" is in a form that is unknown, or can be read in two ways. Write it as "
                               "10:02:03 or 2025-03-01 10:02:03.")
                            .arg(cell.left(40)));
        if (!number || !factor)
            throw fault(cell.isEmpty()
                            ? Tr::tr("%1 is missing.").arg(column.name)
                            : Tr::tr("%1 is \"%2\", which is not a number.").arg(column.name, cell.left(40)));
        noteMark(*number, cell);
        return number->value * *factor;
    }

    double sinceFirstClock(double clock, std::size_t index)
    {
        constexpr double day = 24 * 3600;
        constexpr double hour = 3600;
        auto& [first, latest, date] = mClocks.try_emplace(index, Clock{clock, clock, mDate}).first->second;
        const bool isNewDate = clock < day && !mDate.isEmpty() && mDate != date;
        const auto midnightOf = [](const QString& text) { return readClock(text + " 00:00:00"); };
        const std::optional<double> now = isNewDate ? midnightOf(mDate) : std::nullopt;
        const std::optional<double> before = isNewDate ? midnightOf(date) : std::nullopt;
        if (now && before)
            first -= *now - *before;
        else if (latest > day - hour && latest < day && clock < hour) // it has passed midnight
            first -= day;
        else if (isNewDate)
            throw fault(Tr::tr("the date changes to \"%1\", which can be read in two ways. Write dates as 2025-03-01.")
                            .arg(mDate.left(40)));
        date = mDate.isEmpty() ? date : mDate;
        latest = clock;
        return toMicroseconds(clock - first);
    }

    void noteMark(const WrittenNumber& number, const QString& cell)
    {
        if (number.decimalMark.isNull())
            return;
        MarkUse& use = number.decimalMark == ',' ? mComma : mPoint;
        use.isDecimal = use.isDecimal || !number.mayBeGrouped;
        if (number.mayBeGrouped && use.doubtfulRow == 0)
            use = {use.isDecimal, mRow, cell};
    }

    const TableText& mText;
    const Header& mHeader;
    std::vector<Column>& mColumns;
    const sdk::TableRequest& mRequest;
    const RowTaker& mTake;
    qsizetype mNeeded;
    QChar mSeparator;
    bool mHasRowNames = false;
    std::vector<double> mFactors;         ///< From each column's written unit to the wanted one.
    std::map<std::size_t, Clock> mClocks; ///< By column.
    qsizetype mDatePlace;                 ///< Of a column of dates, beside times of day.
    QString mDate;

    int mRow = 0;
    int mNoteRow = 0;
    std::vector<double> mValues; ///< Of the latest row.
    MarkUse mComma;
    MarkUse mPoint;
};

} // namespace

bool readRows(const TableText& text, TableLayout& layout, const sdk::TableRequest& request, const RowTaker& take)
{
    RowReader reader(text, layout, request, take);
    for (const QStringView line : text.rows().tokenize(u'\n')) {
        if (request.poll)
            request.poll();
        reader.readLine(line);
    }
    reader.checkMarks();
    return reader.hasRows();
}

} // namespace pursuit::table
