#include "core/table/rows.h"

#include <QRegularExpression>

#include <algorithm>

namespace pursuit::table {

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

bool isComment(QStringView line)
{
    static const QRegularExpression errorValue(R"(^#([^\s,;]+[!?]|N/A|#+)\s*[,;|\t])");
    line = line.trimmed();
    return line.startsWith('%') || (line.startsWith('#') && !errorValue.match(line.toString()).hasMatch());
}

bool isSummaryRow(const QStringList& cells)
{
    static const QRegularExpression word(
        "^(totals?|sum|mean|average|median|min|max|count|std|итого|всего|сумма|среднее|suma|media|promedio|summe):?$",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return std::ranges::any_of(
        cells, [](const QString& cell) { return !cell.isEmpty() && cell[0].isLetter() && cell.contains(word); });
}

} // namespace pursuit::table
