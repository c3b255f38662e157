#include "core/figure/symbols.h"

#include "core/figure/content.h"
#include "core/figure/polyline.h"

#include <map>
#include <ranges>
#include <span>

namespace pursuit::figure {
namespace {

constexpr std::size_t mostOutlined = 1500;
constexpr std::size_t mostSymbolsOnALine = 400;

/// How many lie within `width` of an earlier one, as they do on the later laps of an orbit.
std::size_t overlapping(std::span<const QPointF> points, double width)
{
    std::size_t count = 0;
    for (std::size_t i = 0; i < points.size(); ++i)
        count += std::ranges::any_of(points.first(i),
                                     [&](const QPointF& earlier) {
                                         return QPointF::dotProduct(points[i] - earlier, points[i] - earlier) <
                                                width * width;
                                     })
                     ? 1
                     : 0;
    return count;
}

/// A few of the points, well apart. Each run starts elsewhere, so that runs which lie together show all their symbols.
std::vector<QPointF> spacedOut(std::span<const QPointF> points, Ink ink, const Metrics& metrics)
{
    constexpr std::size_t most = 24;
    constexpr std::array starts{0.3, 0.63, 0.97, 0.47, 0.8};
    double whole = 0;
    for (std::size_t i = 1; i < points.size(); ++i)
        whole += length(points[i] - points[i - 1]);
    const double spacing = std::max(9 * metrics.symbolSize(), whole / most);
    double ahead = spacing * starts.at(std::max(static_cast<int>(ink), 0) % starts.size());
    std::vector<QPointF> kept;
    for (std::size_t i = 1; i < points.size(); ++i) {
        ahead -= length(points[i] - points[i - 1]);
        const auto isNear = [&](const QPointF& other) { return length(other - points[i]) < 3 * metrics.symbolSize(); };
        if (ahead <= 0 && std::ranges::none_of(kept, isNear)) {
            kept.push_back(points[i]);
            ahead = std::fmod(ahead, spacing) + spacing;
        }
    }
    return kept;
}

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

std::vector<Symbol> pointSymbols(const Polyline& line, const Style& style, const Mapping& mapping,
                                 const Metrics& metrics)
{
    if (style.shape == Shape::None)
        return {};
    std::vector<QPointF> visible;
    std::ranges::copy_if(line, std::back_inserter(visible), [&](const QPointF& at) { return isVisible(at, mapping); });
    const bool hasLine = style.dash != Dash::None;
    const double spacing = (metrics.grey && hasLine ? 4 : 1.3) * metrics.symbolSize(); // in grey, the dashes must show
    std::size_t crowded = 0;
    // The distance is taken over two steps, or a zigzag would keep its symbols where a smooth line loses them.
    for (std::size_t i = 2; i < visible.size(); ++i)
        crowded += length(visible[i] - visible[i - 2]) < 2 * spacing ? 1 : 0;
    if (hasLine && (crowded * 3 > visible.size() || visible.size() > mostSymbolsOnALine ||
                    overlapping(visible, 0.8 * metrics.symbolSize()) * 3 > visible.size())) {
        if (!metrics.grey)
            return {};
        visible = spacedOut(visible, style.ink, metrics);
    }
    constexpr std::size_t few = 12;
    const double lone = !hasLine && visible.size() <= few ? 1.6 : 1; // no line leads the eye to them
    const bool areDots = !hasLine && crowded > few;
    std::vector<Symbol> symbols(visible.size());
    std::ranges::transform(visible, symbols.begin(), [&](const QPointF& at) {
        return Symbol{at,
                      style.shape,
                      style.ink,
                      areDots ? dotSize : lone * (metrics.print ? 0.85 : 0.8),
                      metrics.print && !areDots,
                      style.opacity};
    });
    return symbols;
}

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
        const bool tellsRun = mark.ink >= Ink::Series && (!metrics.grey || mark.shape != Shape::Cross);
        if (!tellsRun || mark.opacity == 0 || lines.size() >= mostOutlined)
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
