#include "core/figure/coincidence.h"

#include "core/figure/polyline.h"

#include <map>
#include <ranges>

namespace pursuit::figure {
namespace {

constexpr std::size_t mostOutlined = 1500;

/// Around a mark of radius `inner`.
void addOutline(const Symbol& symbol, double inner, double outer, std::vector<Line>& lines)
{
    const Style style{.ink = symbol.ink, .width = symbol.shape == Shape::Cross ? 1.2 : 0.8, .opacity = symbol.opacity};
    Polyline outline = outlineOf(symbol.shape);
    if (symbol.shape == Shape::Cross) { // its arms go on beyond those of the one on top
        for (const QPointF& corner : outline.first(4))
            lines.push_back({{symbol.at + (inner + (outer - inner) / 2) * corner, symbol.at + outer * corner}, style});
        return;
    }
    for (QPointF& point : outline)
        point = symbol.at + outer * point;
    lines.push_back({outline << QPointF(outline.first()), style});
}

} // namespace

std::vector<Line> outlinesOfHidden(const std::vector<Symbol>& marks, const Metrics& metrics)
{
    struct Stack {
        QPointF at;
        QList<Ink> inks;
        double radius = 0;
    };
    const double reach = 0.3 * metrics.symbolSize();
    std::multimap<double, Stack> stacks; // by x
    std::vector<Line> lines;
    for (const Symbol& mark : marks | std::views::reverse) {
        if (mark.ink < Ink::Series || mark.opacity == 0 || lines.size() >= mostOutlined)
            continue;
        const auto end = stacks.upper_bound(mark.at.x() + reach);
        const auto found = std::find_if(stacks.lower_bound(mark.at.x() - reach), end,
                                        [&](const auto& entry) { return length(entry.second.at - mark.at) < reach; });
        if (found == end) {
            stacks.emplace(mark.at.x(), Stack{mark.at, {mark.ink}, mark.size * metrics.symbolSize() / 2});
        } else if (Stack& stack = found->second; !stack.inks.contains(mark.ink)) {
            stack.inks << mark.ink;
            const double inner = std::exchange(stack.radius, stack.radius + 0.42 * metrics.symbolSize());
            addOutline(mark, inner, stack.radius, lines);
        }
    }
    return lines;
}

} // namespace pursuit::figure
