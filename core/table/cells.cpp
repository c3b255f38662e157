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

QStringList wordsOf(const QString& text)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    return text.split(gaps, Qt::SkipEmptyParts);
}

/// Cuts off what follows a bracket, a slash or a comma, and returns it unless it only names a convention.
QString takeUnit(QString& heading)
{
    static const QRegularExpression bracketed(R"([(\[/,]\s*+([^)\]]*+)[)\]]?\s*+[*:]?$)");
    static const QRegularExpression convention(R"(:ss|^(utc|gmt|local|wgs ?84|iso ?8601)$)");
    const auto match = bracketed.match(heading.remove("(t)", Qt::CaseInsensitive));
    if (!match.hasMatch())
        return {};
    const QString written = match.captured(1).trimmed();
    const QString unit = written == u"Mm" ? QString("megametres") : written.toLower(); // which is not mm
    heading.truncate(match.capturedStart());
    return unit.contains(convention) ? QString() : unit;
}

std::optional<Heading> headingIn(QString text, const sdk::TableRequest& request)
{
    static const QRegularExpression seam(R"((?<=\p{Ll})(?=\p{Lu})|(?<=\p{L})(?=\d))"); // "ballX", "x2"
    const std::vector<sdk::WantedColumn>& wanted = request.columns;
    const auto columnNamed = [&](const QString& word) {
        return std::ranges::find_if(wanted, [&](const auto& each) { return each.names.contains(word); });
    };
    Heading heading{.unit = takeUnit(text)};
    QStringList words;
    for (const QString& word : wordsOf(text)) {
        const bool isKnown =
            columnNamed(word.toLower()) != wanted.end() || request.fillerWords.contains(word.toLower());
        words += isKnown ? QStringList{word} : word.split(seam, Qt::SkipEmptyParts);
    }
    auto named = wanted.end();
    QStringList others;
    for (const QString& written : std::as_const(words)) {
        const QString word = written.toLower();
        if (named == wanted.end() && columnNamed(word) != wanted.end()) {
            named = columnNamed(word);
            heading.name = named->names.indexOf(word);
            others << "*";
        } else if (named != wanted.end() && unitRatio(word, named->unit)) {
            heading.unit = word;
        } else if (word != "in" && !request.fillerWords.contains(word)) { // "Time in ms"
            others << word;
        }
    }
    if (named == wanted.end())
        return std::nullopt;
    heading.column = static_cast<std::size_t>(named - wanted.begin());
    heading.qualifier = others.size() > 1 ? others.join(' ') : QString();
    return heading;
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
    static const QRegularExpression dayFirst(R"(^([0-9]{2})\.([0-9]{2})\.([0-9]{4}))");
    const QString stamp = QString(cell).replace('/', '-').replace(dayFirst, R"(\3-\2-\1)");
    QDateTime moment = QDateTime::fromString(stamp, Qt::ISODateWithMs);
    if (!moment.isValid())
        return std::nullopt;
    if (moment.timeSpec() == Qt::LocalTime) // the result must not depend on where the file is read
        moment = QDateTime::fromString(stamp + 'Z', Qt::ISODateWithMs);
    return static_cast<double>(moment.toMSecsSinceEpoch()) / 1000;
}

double toMicroseconds(double seconds)
{
    return std::round(seconds * 1e6) / 1e6;
}

std::optional<Heading> readHeading(const QString& cell, const sdk::TableRequest& request)
{
    static const QRegularExpression source(R"(^([^:(\[]*):\s*(?=\S))"); // "Video analysis: X (m)"
    static const QRegularExpression otherSeparator(R"([;|\t])");
    constexpr qsizetype longestHeading = 100;
    if (cell.size() > longestHeading)
        return std::nullopt;
    std::optional<Heading> heading;
    if (const auto match = source.match(cell); match.hasMatch()) {
        heading = headingIn(cell.sliced(match.capturedEnd()), request);
        if (heading)
            heading->source = match.captured(1).toLower();
    }
    if (!heading)
        heading = headingIn(cell, request);
    return heading && !heading->qualifier.isEmpty() && cell.contains(otherSeparator) ? std::nullopt : heading;
}

QString unitInHeading(const QString& cell, const QString& wanted)
{
    QString name = cell;
    if (QString unit = takeUnit(name); unitRatio(unit, wanted) || cell.endsWith(')') || cell.endsWith(']'))
        return unit;
    const QStringList words = wordsOf(name);
    constexpr qsizetype longestSymbol = 3; // alone, "h" or "min" need not be a unit, but "hours" is
    return (words.size() > 1 || words.value(0).size() > longestSymbol) && unitRatio(words.last(), wanted)
               ? words.last().toLower()
               : QString();
}

} // namespace pursuit::table
