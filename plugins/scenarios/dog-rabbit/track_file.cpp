#include "track_file.h"

#include "cells.h"
#include "tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pursuit::dogRabbit {
namespace {

constexpr std::size_t mostRows = 5'000'000;
constexpr double largestValue = 1e12;
constexpr qsizetype longestLine = 100'000;
constexpr int mostTitleLines = 1000;
constexpr std::array<QChar, 5> separators{u'\t', u';', u'|', u',', u' '};
constexpr qsizetype absent = -1;
constexpr std::array roleNames{"t", "x", "y", "z"};

/// A column's place and the factor to seconds or metres, for each of t, x, y and z.
struct Column {
    qsizetype index = absent;
    double factor = 1;
};
using Columns = std::array<Column, 4>;

struct Header {
    QStringList cells;
    QChar separator;
};

qsizetype countNumbers(const QStringList& cells)
{
    return std::ranges::count_if(cells, [](const QString& cell) { return readNumber(cell) || readClock(cell); });
}

bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text, [](QChar c) { return c >= '0' && c <= '9'; });
}

/// A spreadsheet's error value, such as #DIV/0! or #N/A, starts like a comment but is a broken cell.
bool isComment(QStringView line)
{
    static const QRegularExpression errorValue(R"(^#([^\s,;]+[!?]|N/A|#+)\s*[,;|\t])");
    line = line.trimmed();
    return line.startsWith('%') || (line.startsWith('#') && !errorValue.match(line.toString()).hasMatch());
}

/// The split that names the most columns, if that is two or more. NumPy and MATLAB write a header as a comment.
std::optional<Header> headerIn(QStringView line)
{
    static const QRegularExpression commentMark(R"(^(#+|%+) +)");
    static const QRegularExpression spaceBeforeUnit(R"([ \t]++(?=[(\[]))");
    const QString text = line.toString().remove(commentMark);
    std::optional<Header> best;
    std::ptrdiff_t most = 1;
    for (const QChar separator : separators) {
        const QStringList cells =
            splitCells(separator == ' ' ? QString(text).remove(spaceBeforeUnit) : text, separator);
        const auto named =
            std::ranges::count_if(cells, [](const QString& cell) { return readHeading(cell).role.has_value(); });
        // Spaces also part the words of one heading, and those of a title.
        const bool isWords =
            separator == ' ' && (most > 2 || named < 3 || (isComment(line) && cells.size() > 2 * named));
        if (named > most && !isWords && countNumbers(cells) == 0) {
            best = {cells, separator};
            most = named;
        }
    }
    return best;
}

/// The separator that makes the line a row of numbers, but for `words` cells at most. Null if there is none.
QChar separatorOfRow(QStringView line, qsizetype words)
{
    for (const QChar separator : separators) {
        const QStringList cells = splitCells(line, separator);
        const qsizetype numbers = countNumbers(cells);
        if (numbers >= (separator == ' ' ? std::max<qsizetype>(cells.size(), 3) : 3 - words) &&
            numbers + words >= cells.size())
            return separator;
    }
    return {};
}

/// The number of the header's row, or 0. Titles above it may hold numbers, but a whole row of them starts the table.
int findHeader(QStringView text)
{
    int number = 0;
    int commented = 0;
    qsizetype room = longestLine;
    for (const QStringView line : text.tokenize(u'\n')) {
        room -= line.size();
        if (++number > mostTitleLines || room < 0 || (!isComment(line) && !separatorOfRow(line, 0).isNull()))
            break;
        if (headerIn(line) && !isComment(line))
            return number;
        commented = headerIn(line) ? number : commented;
    }
    return commented;
}

class Reader {
public:
    Reader(QStringView text, QString path) : mText(text), mPath(std::move(path)), mHeaderRow(findHeader(text)) {}

    void readLine(QStringView line)
    {
        ++mRow;
        mLine += 1 + std::exchange(mBreaksInRow, static_cast<int>(line.count(QChar::LineSeparator)));
        if (line.size() > longestLine)
            throw fault(Tr::tr("a line may have at most %1 characters.").arg(longestLine));
        if (const std::optional<Header> header = mRow == mHeaderRow ? headerIn(line) : std::nullopt)
            readHeader(*header);
        if (mRow <= mHeaderRow || line.trimmed().isEmpty() || isComment(line) ||
            (mSeparator.isNull() && !findTable(line)))
            return;
        if (mTrack.rows.empty() && !mHeader.isEmpty())
            followFirstRow(line);
        const QStringList cells = splitCells(line, mSeparator);
        if (cells.isEmpty() || cells == mHeader)
            return;
        const bool timed = cells.size() >= 3 && hasDigit(cells.value(mColumns[0].index).left(1));
        // A total has its label in place of the time, or to the left of the table.
        const bool isSummary = !mTrack.rows.empty() && isSummaryRow(cells.mid(0, mColumns[0].index + 1));
        if (!isSummary && (timed || countNumbers(cells) > 0)) {
            if (mTrack.rows.empty())
                checkRowCount(line);
            readRow(cells);
        } else if (mTrack.rows.empty()) {
            readUnits(cells);
        } else if (mNoteLine == 0) {
            mNoteLine = mLine; // harmless below the table, and a fault inside it
        }
    }

    Track finish()
    {
        if (mTrack.rows.empty())
            throw sdk::InputError(Tr::tr("%1 has no rows of numbers for t, x and y.").arg(mPath), "track");
        checkMarks();
        mTrack.hasHeight = mColumns[3].index != absent;
        return std::move(mTrack);
    }

private:
    struct MarkUse {
        bool decimal = false; ///< Some cell has it where it can only be a decimal mark.
        int doubtfulLine = 0;
        QString doubtfulCell;
    };

    sdk::InputError fault(const QString& message, int line = 0) const
    {
        return sdk::InputError(Tr::tr("%1, line %2: %3").arg(mPath, QString::number(line > 0 ? line : mLine), message),
                               "track");
    }

    /// Whether this line is the first row of a table with no header. Lines before that are titles.
    bool findTable(QStringView line)
    {
        if (mLine > mostTitleLines)
            return false;
        mSeparator = separatorOfRow(line, 1);
        if (mSeparator.isNull()) {
            mLastTitle = line.toString();
            return false;
        }
        const QStringList cells = splitCells(line, mSeparator);
        if (readHeading(cells.first()).role)
            throw fault(Tr::tr("the table runs across the page. Give t, x and y a column each."));
        assumeOrder(cells, mSeparator);
        return true;
    }

    /// The rows need not be separated as a typed header is. R gives each a name in quotes, which has no heading.
    void followFirstRow(QStringView line)
    {
        if (const QChar own = separatorOfRow(line, 0); !own.isNull() && countNumbers(splitCells(line, mSeparator)) < 2)
            mSeparator = own;
        if (line.startsWith('"') && line.count('"') == 2 && mSeparator != ',' && mWidth == mHeader.size() &&
            splitCells(line, mSeparator).size() == mWidth + 1) {
            ++mWidth;
            for (Column& column : mColumns)
                column.index += column.index == absent ? 0 : 1;
        }
    }

    /// Counting takes a small part of the time that reading does.
    void checkRowCount(QStringView firstRow) const
    {
        std::size_t rows = 0;
        int number = mLine;
        for (const QStringView line : QStringView(firstRow.begin(), mText.end()).tokenize(u'\n')) {
            const bool isRow = !line.isEmpty() && (hasDigit(line.first(1)) || (hasDigit(line) && !isComment(line)));
            if (isRow && ++rows > mostRows)
                throw fault(Tr::tr("a track may have at most %1 rows.").arg(mostRows), number);
            ++number;
        }
    }

    void assumeOrder(const QStringList& cells, QChar separator)
    {
        const qsizetype first =
            std::ranges::find_if(cells, [](const QString& cell) { return !cell.isEmpty(); }) - cells.begin();
        mWidth = cells.size();
        if (mWidth - first != 3 && mWidth - first != 4)
            throw fault(Tr::tr("there are %1 columns. A track has t, x, y and perhaps z; name them in a header row if "
                               "there are others.")
                            .arg(mWidth - first));
        for (qsizetype i = first; i < mWidth; ++i)
            mColumns[i - first].index = i;
        if (splitCells(mLastTitle, separator).size() == mWidth) {
            mTrack.warnings.push_back(
                {"track-columns",
                 Tr::tr("The columns of %1 are not named t, x and y, so they are taken in that order.").arg(mPath)});
        }
    }

    void readHeader(const Header& header)
    {
        const QStringList& cells = mHeader = header.cells;
        mSeparator = header.separator;
        mWidth = cells.size();
        for (qsizetype i = 0; i < cells.size(); ++i) {
            const auto [role, unit] = readHeading(cells[i]);
            if (!role)
                continue;
            if (mColumns[*role].index != absent)
                throw fault(Tr::tr("two columns are named %3: %1 and %2.")
                                .arg(cells[mColumns[*role].index], cells[i], roleNames[*role]));
            mColumns[*role].index = i;
            setUnit(*role, unit);
        }
        for (std::size_t role = 0; role < 3; ++role) {
            if (mColumns[role].index == absent)
                throw fault(Tr::tr("no column is named %1.").arg(roleNames[role]));
        }
    }

    void setUnit(std::size_t role, const QString& unit)
    {
        const std::optional<double> factor = unitFactor(role, unit);
        if (!factor)
            throw fault(Tr::tr("\"%1\" is not a known unit for %2. Use s, ms, min or h for times, and m, mm, cm, km, "
                               "in or ft for lengths.")
                            .arg(unit, roleNames[role]));
        mColumns[role].factor = *factor;
    }

    /// A row of units, or a rule of dashes, under the header.
    void readUnits(const QStringList& cells)
    {
        static const QRegularExpression decoration(R"([-=:()\[\]\s])");
        for (std::size_t role = 0; role < mColumns.size(); ++role) {
            if (const QString unit = cells.value(mColumns[role].index).toLower().remove(decoration); !unit.isEmpty())
                setUnit(role, unit);
        }
    }

    double readCell(const QStringList& cells, std::size_t role)
    {
        const QString cell = cells.value(mColumns[role].index);
        std::optional<CellNumber> number = readNumber(cell);
        double factor = mColumns[role].factor;
        if (const std::optional<double> clock = role == 0 && !number ? readClock(cell) : std::nullopt) {
            mClockStart = mClockStart.value_or(*clock);
            return std::round((*clock - *mClockStart) * 1e6) / 1e6; // a date leaves no more digits than these
        }
        if (!number) {
            qsizetype unit = 0;
            while (unit < cell.size() && cell[cell.size() - 1 - unit].isLetter())
                ++unit;
            if (const std::optional<double> own = unitFactor(role, cell.right(unit).toLower())) {
                number = readNumber(cell.chopped(unit).trimmed());
                factor = *own;
            }
        }
        if (!number || std::abs(number->value) > largestValue) {
            throw fault(
                cell.isEmpty()
                    ? Tr::tr("%1 is missing.").arg(roleNames[role])
                    : Tr::tr("%1 is \"%2\", which is not a number within ±1e12.").arg(roleNames[role], cell.left(40)));
        }
        if (!number->mark.isNull()) {
            MarkUse& use = number->mark == ',' ? mComma : mPoint;
            use.decimal = use.decimal || !number->mayBeGrouped;
            if (number->mayBeGrouped && use.doubtfulLine == 0)
                use = {use.decimal, mLine, cell};
        }
        return number->value * factor;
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
        TrackRow row{readCell(cells, 0)};
        for (std::size_t axis = 0; axis < 3 && mColumns[axis + 1].index != absent; ++axis)
            row.point[axis] = readCell(cells, axis + 1);
        if (!mTrack.rows.empty() && row == mTrack.rows.back())
            return;
        if (!mTrack.rows.empty() && row.t <= mTrack.rows.back().t)
            throw fault(Tr::tr("the time %1 does not come after the row before, at %2. Times must increase.")
                            .arg(row.t)
                            .arg(mTrack.rows.back().t));
        mTrack.rows.push_back(row);
    }

    /// 1,234 was read as a decimal. That stands only if the rest of the file agrees.
    void checkMarks() const
    {
        const bool commaInDoubt = !mComma.decimal && (mPoint.decimal || mSeparator != ';');
        const bool pointInDoubt = !mPoint.decimal && mComma.decimal;
        for (const auto& [use, inDoubt] : {std::pair(mComma, commaInDoubt), std::pair(mPoint, pointInDoubt)}) {
            if (inDoubt && use.doubtfulLine > 0)
                throw fault(
                    Tr::tr(
                        "%1 could be a decimal or a number of thousands. Save the file without thousands separators.")
                        .arg(use.doubtfulCell),
                    use.doubtfulLine);
        }
    }

    QStringView mText;
    QString mPath;
    int mHeaderRow;
    int mRow = 0;
    int mLine = 0; ///< Where the row starts, since a quoted cell may hold line breaks.
    int mBreaksInRow = 0;
    int mNoteLine = 0;
    QString mLastTitle;
    QChar mSeparator;
    QStringList mHeader;
    qsizetype mWidth = 0;
    Columns mColumns;
    std::optional<double> mClockStart;
    MarkUse mComma;
    MarkUse mPoint;
    Track mTrack;
};

} // namespace

Track readTrack(const QString& text, const QString& path, const std::function<void()>& poll)
{
    const QString rows = withRowsOnOneLine(text);
    Reader reader(rows, path);
    for (const QStringView line : QStringView(rows).tokenize(u'\n')) {
        poll();
        reader.readLine(line);
    }
    return reader.finish();
}

} // namespace pursuit::dogRabbit
