#include "core/figure/wrap.h"

#include "core/tex/parser.h"
#include "core/tex/writer.h"

#include <algorithm>
#include <ranges>

namespace pursuit::figure {
namespace {

/// To breaking, a formula is one character.
QString charactersOf(const Span& span)
{
    return span.isFormula ? QString(QChar::ObjectReplacementCharacter) : span.text;
}

/// Only a formula that is wider than a whole line is broken, and then before its signs.
Text withWideFormulasSplit(const Text& text, double width, const Metrics& metrics)
{
    Text split;
    for (const Span& span : text) {
        if (!span.isFormula || metrics.widthOf({span}) <= width) {
            split.push_back(span);
            continue;
        }
        for (const QString& piece : tex::breakablePieces(tex::parse(span.text).root))
            split.push_back(formulaSpan(piece));
    }
    return split;
}

/// The characters from `from` up to, but not including, `to`.
Text sliced(const Text& text, qsizetype from, qsizetype to)
{
    Text part;
    qsizetype start = 0;
    for (const Span& span : text) {
        const qsizetype first = std::max<qsizetype>(from - start, 0);
        const qsizetype size = charactersOf(span).size();
        if (const qsizetype last = std::min(to - start, size); first < last)
            part.emplace_back(span).text = span.isFormula ? span.text : span.text.sliced(first, last - first);
        start += size;
    }
    return part;
}

/// The last space up to `end`, but for one that would leave a unit in brackets alone on the last line.
qsizetype lastBreak(const QString& text, qsizetype from, qsizetype end)
{
    const qsizetype space = text.lastIndexOf(' ', end);
    const QStringView rest = QStringView(text).sliced(space + 1);
    const qsizetype earlier = space > 0 ? text.lastIndexOf(' ', space - 1) : -1;
    return rest.startsWith('(') && !rest.contains(' ') && earlier > from ? earlier : space;
}

} // namespace

std::vector<Text> wrapped(const Text& whole, double width, const Metrics& metrics)
{
    constexpr qsizetype longestLine = 400;
    const Text text = withWideFormulasSplit(whole, width, metrics);
    QString flat;
    for (const Span& span : text)
        flat += charactersOf(span);
    std::vector<Text> lines;
    for (qsizetype from = 0; from < flat.size();) {
        const auto fits = [&](qsizetype to) { return metrics.widthOf(sliced(text, from, to)) <= width; };
        qsizetype end = std::min(from + longestLine, flat.size());
        if (!fits(end)) // take the most that fits, and at least one character
            end = std::max(from + 1, *std::ranges::partition_point(std::views::iota(from + 1, end + 1), fits) - 1);
        if (const qsizetype space = lastBreak(flat, from, end); end < flat.size() && space > from)
            end = space;
        else if (end < flat.size() && flat[end].isLowSurrogate())
            ++end;
        lines.push_back(sliced(text, from, end));
        from = end < flat.size() && flat[end] == ' ' ? end + 1 : end;
    }
    return lines;
}

} // namespace pursuit::figure
