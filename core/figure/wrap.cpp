#include "core/figure/wrap.h"

#include <algorithm>
#include <ranges>

namespace pursuit::figure {
namespace {

/// The characters from `from` up to, but not including, `to`.
Text sliced(const Text& text, qsizetype from, qsizetype to)
{
    Text part;
    qsizetype start = 0;
    for (const Span& span : text) {
        const qsizetype first = std::max<qsizetype>(from - start, 0);
        if (const qsizetype last = std::min(to - start, span.text.size()); first < last)
            part.push_back({span.text.sliced(first, last - first), span.italic, span.level});
        start += span.text.size();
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

std::vector<Text> wrapped(const Text& text, double width, const Metrics& metrics)
{
    constexpr qsizetype longestLine = 400;
    const QString flat = flattened(text);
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
