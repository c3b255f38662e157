#include "core/table/header.h"

#include "core/base/tr.h"
#include "core/table/cells.h"
#include "core/table/rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace pursuit::table {
namespace {

constexpr qsizetype longestLine = 100'000;
constexpr int mostTitleLines = 1000;

/// Those that are least likely to mean anything else come first.
constexpr std::array<QChar, 5> separators{u'\t', u';', u'|', u',', u' '};

QStringList splitHeadings(QStringView line, QChar separator)
{
    static const QRegularExpression commentMark(R"(^(#+|%+) +)");
    static const QRegularExpression spaceBeforeUnit(R"([ \t]++(?=[(\[]))");
    QString text = line.toString().remove(commentMark);
    return splitCells(separator == ' ' ? text.remove(spaceBeforeUnit) : text, separator);
}

/// The split that names the most columns, if that is two or more.
std::optional<Header> headerIn(QStringView line, int row, qsizetype needed, const NameCounter& countNames)
{
    std::optional<Header> best;
    qsizetype most = 1;
    for (const QChar separator : separators) {
        const QStringList cells = splitHeadings(line, separator);
        const qsizetype named = cells.size() > 1 && countNumbers(cells) == 0 ? countNames(cells) : 0;
        // Spaces also part the words of one heading, and those of a title.
        const bool isWords =
            separator == ' ' && (most >= needed || named < needed || (isComment(line) && cells.size() > 2 * named));
        if (named > most && !isWords) {
            best = {row, cells, separator};
            most = named;
        }
    }
    return best;
}

/// Empty if the line is likelier to be a title. Commas and spaces are also found in prose.
QStringList headingsOver(QStringView line, const Header& table)
{
    const QStringList cells = splitHeadings(line, table.separator);
    const bool mayBeProse = table.separator == ' ' || table.separator == ',';
    const bool isRemark = isComment(line) && table.separator == ' ' && !line.contains('(') && !line.contains('[');
    const bool fits = mayBeProse ? cells.size() == table.width() : cells.size() >= table.width();
    return fits && !isRemark ? cells : QStringList();
}

} // namespace

TableText::TableText(const QString& text, QString fileName)
    : mRows(withRowsOnOneLine(text)), mFileName(std::move(fileName))
{
}

InputError TableText::fault(int row, const QString& message) const
{
    qsizetype start = 0;
    for (int above = 1; above < row; ++above)
        start = mRows.indexOf('\n', start) + 1;
    const qsizetype line = row + rows().first(start).count(QChar::LineSeparator);
    return InputError(Tr::tr("%1, line %2: %3").arg(mFileName, QString::number(line), message));
}

void TableText::checkLength(int row, QStringView line) const
{
    if (line.size() > longestLine)
        throw fault(row, Tr::tr("a line may have at most %1 characters.").arg(longestLine));
}

qsizetype countNumbers(const QStringList& cells)
{
    return std::ranges::count_if(cells, [](const QString& cell) { return numberInCell(cell) || readClock(cell); });
}

QChar separatorOfRow(QStringView line, qsizetype needed, qsizetype words)
{
    constexpr qsizetype fewestNumbers = 2; // a title may well have one
    for (const QChar separator : separators) {
        const QStringList cells = splitCells(line, separator);
        const qsizetype numbers = countNumbers(cells);
        const qsizetype allowedWords = separator == ' ' ? 0 : words;
        if (numbers >= fewestNumbers && numbers + allowedWords >= std::max(cells.size(), needed))
            return separator;
    }
    return {};
}

std::optional<Header> findHeader(const TableText& text, qsizetype needed, const NameCounter& countNames)
{
    std::optional<Header> commented;
    int row = 0;
    qsizetype room = longestLine;
    for (const QStringView line : text.rows().tokenize(u'\n')) {
        room -= line.size();
        if (++row > mostTitleLines || room < 0 || (!isComment(line) && !separatorOfRow(line, needed).isNull()))
            break;
        if (std::optional<Header> header = headerIn(line, row, needed, countNames)) {
            if (!isComment(line))
                return header;
            commented = std::move(header);
        }
    }
    return commented;
}

std::optional<Header> findFirstRow(const TableText& text, qsizetype needed, qsizetype words)
{
    QStringView above;
    int row = 0;
    for (const QStringView line : text.rows().tokenize(u'\n')) {
        text.checkLength(++row, line);
        if (row > mostTitleLines)
            break;
        if (const QChar separator = isComment(line) ? QChar() : separatorOfRow(line, needed, words);
            !separator.isNull()) {
            Header header{.row = row - 1, .separator = separator, .firstRow = splitCells(line, separator)};
            header.cells = headingsOver(above, header);
            return header;
        }
        if (!line.trimmed().isEmpty())
            above = line;
    }
    return std::nullopt;
}

} // namespace pursuit::table
