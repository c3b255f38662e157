#include "cells.h"

#include <QDateTime>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace pursuit::dogRabbit {

QStringList splitCells(QStringView line, QChar separator)
{
    QStringList cells;
    cells.reserve(4);
    const auto add = [&](QStringView cell) {
        cell = cell.trimmed();
        if (separator != ' ' || !cell.isEmpty())
            cells << (cell.contains('"') ? cell.toString().remove('"').trimmed() : cell.toString());
    };
    qsizetype start = 0;
    bool quoted = false;
    for (qsizetype i = 0; i < line.size(); ++i) {
        if (line[i] == '"') {
            quoted = !quoted;
        } else if (!quoted && (line[i] == separator || (separator == ' ' && line[i] == '\t'))) {
            add(line.sliced(start, i - start));
            start = i + 1;
        }
    }
    add(line.sliced(start));
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

QString withRowsOnOneLine(const QString& text)
{
    // A quote opens a cell only at its start, so that inches and a stray one swallow nothing.
    constexpr qsizetype longestCell = 2000;
    const auto isEdge = [&](qsizetype i) {
        return i < 0 || i >= text.size() || QStringView(u",;|\t\n").contains(text[i]);
    };
    QString joined = text;
    for (qsizetype open = text.indexOf('"'); open >= 0;) {
        qsizetype close = text.indexOf('"', open + 1);
        while (close >= 0 && close + 1 < text.size() && text[close + 1] == '"')
            close = text.indexOf('"', close + 2);
        if (close < 0)
            break;
        const bool isCell = isEdge(open - 1) && isEdge(close + 1) && close - open <= longestCell;
        if (isCell && QStringView(text).sliced(open, close - open).contains('\n'))
            std::replace(joined.begin() + open, joined.begin() + close, QChar('\n'), QChar(QChar::LineSeparator));
        open = text.indexOf('"', isCell ? close + 1 : open + 1);
    }
    return joined;
}

bool isSummaryRow(const QStringList& cells)
{
    static const QRegularExpression word(
        "^(totals?|sum|mean|average|median|min|max|count|std|итого|всего|сумма|среднее|suma|media|promedio|summe):?$",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return std::ranges::any_of(
        cells, [](const QString& cell) { return !cell.isEmpty() && cell[0].isLetter() && cell.contains(word); });
}

std::optional<CellNumber> readNumber(const QString& cell)
{
    QString text = cell;
    if (std::ranges::any_of(cell, [](QChar c) { return c.unicode() >= 0x80; }))
        text.replace(QChar(u'−'), '-').replace(QChar(u'–'), '-');
    if (text.startsWith('\'') || text.startsWith('=')) // how spreadsheets mark a number as text
        text.remove(0, 1);

    const auto isGroupMark = [](QChar c) { return c.isSpace() || c == '\'' || c == u'’'; };
    if (text.count('.') + text.count(',') > 1 || std::ranges::any_of(text, isGroupMark)) {
        static const QRegularExpression grouped(R"(^([-+]?\d{1,3}([.,\s'’])\d{3}(?:\2\d{3})*)((?!\2)[.,]\d+)?$)",
                                                QRegularExpression::UseUnicodePropertiesOption);
        const auto match = grouped.match(text);
        if (!match.hasMatch())
            return std::nullopt;
        const QString fraction = match.captured(3);
        const QString plain = match.captured(1).remove(match.captured(2)) + QString(fraction).replace(',', '.');
        return CellNumber{plain.toDouble(), fraction.isEmpty() ? QChar() : fraction[0]};
    }

    CellNumber number;
    const qsizetype mark = std::max(text.indexOf('.'), text.indexOf(','));
    if (mark > 0) {
        const qsizetype first = text[0].isDigit() ? 0 : 1;
        number.mayBeGrouped = text.size() - mark == 4 && mark > first && mark - first <= 3 && text[first] != '0';
    }
    if (mark >= 0)
        number.mark = text[mark];
    bool valid = false;
    number.value = text.replace(',', '.').toDouble(&valid);
    return valid && std::isfinite(number.value) ? std::optional(number) : std::nullopt;
}

std::optional<double> readClock(const QString& cell)
{
    static const QRegularExpression clock(R"(^(?:([0-9]{1,4}):)?([0-9]{1,2}):([0-5][0-9])([.,][0-9]+)?$)");
    if (!cell.contains(':'))
        return std::nullopt;
    if (const auto match = clock.match(cell); match.hasMatch()) {
        if (!match.hasCaptured(1) && !match.hasCaptured(4))
            return std::nullopt;
        return 3600 * match.captured(1).toDouble() + 60 * match.captured(2).toDouble() +
               (match.captured(3) + match.captured(4).replace(',', '.')).toDouble();
    }
    QDateTime moment = QDateTime::fromString(cell, Qt::ISODateWithMs);
    if (!moment.isValid())
        return std::nullopt;
    if (moment.timeSpec() == Qt::LocalTime) // the result must not depend on where the file is read
        moment = QDateTime::fromString(cell + 'Z', Qt::ISODateWithMs);
    return static_cast<double>(moment.toMSecsSinceEpoch()) / 1000;
}

std::optional<double> unitFactor(std::size_t role, const QString& unit)
{
    using Spellings = std::initializer_list<std::pair<double, const char*>>;
    const auto byName = [](Spellings spellings) {
        QHash<QString, double> factors{{"", 1}};
        for (const auto& [factor, names] : spellings) {
            for (const QString& name : QString(names).split(' '))
                factors[name] = factor;
        }
        return factors;
    };
    static const auto times = byName({{1, "s sec secs second seconds seg segundos с сек"},
                                      {1e-3, "ms msec milliseconds мс"},
                                      {60, "min mins minutes minutos мин"},
                                      {3600, "h hr hours horas ч"}});
    static const auto lengths = byName({{1, "m metre metres meter meters metros м"},
                                        {1e-3, "mm мм"},
                                        {1e-2, "cm см"},
                                        {1e3, "km км"},
                                        {0.3048, "ft feet"},
                                        {0.0254, "in inch inches"}});
    const QHash<QString, double>& known = role == 0 ? times : lengths;
    return known.contains(unit) ? std::optional(known[unit]) : std::nullopt;
}

Heading readHeading(const QString& cell)
{
    static const QRegularExpression source(R"(^[^:(\[]*:\s+(?=\S))"); // "Video analysis: X (m)"
    static const QRegularExpression bracketed(R"([(\[/,]\s*+([^)\]]*+)[)\]]?\s*+[*:]?$)");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    static const QHash<QString, std::size_t> roles{{"t", 0},      {"time", 0},    {"timestamp", 0}, {"seconds", 0},
                                                   {"tiempo", 0}, {"zeit", 0},    {"temps", 0},     {"время", 0},
                                                   {"x", 1},      {"х", 1},       {"y", 2},         {"у", 2},
                                                   {"z", 3},      {"height", 3},  {"altitude", 3},  {"elevation", 3},
                                                   {"east", 1},   {"easting", 1}, {"north", 2},     {"northing", 2}};
    static const QStringList fillers{"pos",    "position", "posición",   "posicion",   "coordinate", "coord",
                                     "rabbit", "elapsed",  "coordenada", "координата", "in"};
    constexpr qsizetype longestHeading = 100;
    if (cell.size() > longestHeading)
        return {};
    QString name = cell.toLower().remove(source).remove("(t)");
    Heading heading;
    if (const auto match = bracketed.match(name); match.hasMatch()) {
        heading.unit = match.captured(1).trimmed();
        name.truncate(match.capturedStart());
    }
    for (const QString& word : name.split(gaps, Qt::SkipEmptyParts)) {
        if (!heading.role && roles.contains(word))
            heading.role = roles[word];
        else if (heading.role && unitFactor(*heading.role, word))
            heading.unit = word;
        else if (!fillers.contains(word))
            return {};
    }
    return heading;
}

} // namespace pursuit::dogRabbit
