#include "core/table/cells.h"

#include "core/base/units.h"

#include <QDateTime>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pursuit::table {
namespace {

/// 1,234.5, 1.234.567 or 1 234,5: the mark that parts the thousands is not the decimal one.
std::optional<WrittenNumber> groupedNumber(const QString& text)
{
    static const QRegularExpression grouped(R"(^[-+−–]?\d{1,3}([.,\s'’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    const auto match = grouped.match(text);
    return match.hasMatch() ? readNumber(QString(text).remove(match.captured(1))) : std::nullopt;
}

} // namespace

std::optional<WrittenNumber> numberInCell(QStringView cell)
{
    if (cell.startsWith('\'') || cell.startsWith('=')) // how spreadsheets mark a number as text
        cell = cell.sliced(1);
    std::optional<WrittenNumber> number = readNumber(cell);
    if (!number && !cell.isEmpty() && cell.back().isDigit())
        number = groupedNumber(cell.toString());
    return number && std::isfinite(number->value) ? number : std::nullopt;
}

std::optional<double> readClock(const QString& cell)
{
    static const QRegularExpression clock(R"(^(?:([0-9]{1,4}):)?([0-9]{1,2}):([0-5][0-9]([.,][0-9]+)?)$)");
    if (!cell.contains(':'))
        return std::nullopt;
    if (const auto match = clock.match(cell); match.hasMatch()) {
        const std::optional<WrittenNumber> seconds = readNumber(match.capturedView(3));
        if (!seconds || (!match.hasCaptured(1) && !match.hasCaptured(4)))
            return std::nullopt;
        return 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() + seconds->value;
    }
    QDateTime moment = QDateTime::fromString(cell, Qt::ISODateWithMs);
    if (!moment.isValid())
        return std::nullopt;
    if (moment.timeSpec() == Qt::LocalTime) // the result must not depend on where the file is read
        moment = QDateTime::fromString(cell + 'Z', Qt::ISODateWithMs);
    return static_cast<double>(moment.toMSecsSinceEpoch()) / 1000;
}

std::optional<Heading> readHeading(const QString& cell, const sdk::TableRequest& request)
{
    static const QRegularExpression source(R"(^[^:(\[]*:\s+(?=\S))"); // "Video analysis: X (m)"
    static const QRegularExpression bracketed(R"([(\[/,]\s*+([^)\]]*+)[)\]]?\s*+[*:]?$)");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    constexpr qsizetype longestHeading = 100;
    if (cell.size() > longestHeading)
        return std::nullopt;
    QString name = cell.toLower().remove(source).remove("(t)");
    QString unit;
    if (const auto match = bracketed.match(name); match.hasMatch()) {
        unit = match.captured(1).trimmed();
        name.truncate(match.capturedStart());
    }
    const std::vector<sdk::WantedColumn>& wanted = request.columns;
    auto named = wanted.end();
    for (const QString& word : name.split(gaps, Qt::SkipEmptyParts)) {
        const auto column = std::ranges::find_if(wanted, [&](const auto& each) { return each.names.contains(word); });
        if (named == wanted.end() && column != wanted.end())
            named = column;
        else if (named != wanted.end() && unitRatio(word, named->unit))
            unit = word;
        else if (word != "in" && !request.fillerWords.contains(word)) // "Time in ms"
            return std::nullopt;
    }
    if (named == wanted.end())
        return std::nullopt;
    return Heading{static_cast<std::size_t>(named - wanted.begin()), unit};
}

} // namespace pursuit::table
