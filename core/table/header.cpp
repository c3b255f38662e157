#include "core/table/header.h"

#include "core/table/cells.h"
#include "core/table/rows.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace pursuit::table {
namespace {

/// Those that are least likely to mean anything else come first.
constexpr std::array<QChar, 5> separators{u'\t', u';', u'|', u',', u' '};

/// The split that names the most columns, if that is two or more.
std::optional<Header> headerIn(QStringView line, int row, const sdk::TableRequest& request)
{
    static const QRegularExpression commentMark(R"(^(#+|%+) +)");
    static const QRegularExpression spaceBeforeUnit(R"([ \t]++(?=[(\[]))");
    const QString text = line.toString().remove(commentMark);
    const qsizetype needed = neededColumns(request);
    std::optional<Header> best;
    qsizetype most = 1;
    for (const QChar separator : separators) {
        const QStringList cells =
            splitCells(separator == ' ' ? QString(text).remove(spaceBeforeUnit) : text, separator);
        const qsizetype named =
            std::ranges::count_if(cells, [&](const QString& cell) { return readHeading(cell, request).has_value(); });
        // Spaces also part the words of one heading, and those of a title.
        const bool isWords =
            separator == ' ' && (most >= needed || named < needed || (isComment(line) && cells.size() > 2 * named));
        if (named > most && !isWords && countNumbers(cells) == 0) {
            best = {row, cells, separator};
            most = named;
        }
    }
    return best;
}

} // namespace

qsizetype neededColumns(const sdk::TableRequest& request)
{
    return std::ranges::count(request.columns, false, &sdk::WantedColumn::optional);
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

std::optional<Header> findHeader(QStringView text, const sdk::TableRequest& request)
{
    std::optional<Header> commented;
    int row = 0;
    qsizetype room = longestLine;
    for (const QStringView line : text.tokenize(u'\n')) {
        room -= line.size();
        if (++row > mostTitleLines || room < 0 ||
            (!isComment(line) && !separatorOfRow(line, neededColumns(request)).isNull()))
            break;
        if (std::optional<Header> header = headerIn(line, row, request)) {
            if (!isComment(line))
                return header;
            commented = std::move(header);
        }
    }
    return commented;
}

} // namespace pursuit::table
