#include "core/figure/legend.h"

#include "core/base/tr.h"
#include "core/figure/polyline.h"
#include "core/figure/wrap.h"

#include <numeric>

namespace pursuit::figure {
namespace {

constexpr double swatchWidth = 2.6; // ems
constexpr double patchWidth = 1.1;
constexpr double padding = 0.3;
constexpr double entryGap = 1.1;
constexpr double rowsOnScreen = 5;

double textStart(const LegendEntry& entry, const Metrics& metrics)
{
    return ((entry.patch ? patchWidth : swatchWidth) + 0.5) * metrics.em;
}

QSizeF sizeOf(const LegendLayout::Item& item, const Metrics& metrics)
{
    return {textStart(item.entry, metrics) + metrics.widest(item.lines), metrics.heightOf(item.lines)};
}

/// Puts the items into columns, if that takes no more rows than they have.
void alignColumns(LegendLayout& layout, double room, const Metrics& metrics)
{
    std::vector<LegendLayout::Item>& items = layout.items;
    const auto rows = static_cast<std::size_t>(std::lround(layout.size.height() / metrics.lineHeight()));
    const auto isTall = [&](const LegendLayout::Item& item) {
        return metrics.heightOf(item.lines) > metrics.lineHeight();
    };
    if (rows < 2 || std::ranges::any_of(items, isTall))
        return;
    const std::size_t columns = (items.size() + rows - 1) / rows;
    std::vector<double> starts(columns + 1);
    for (std::size_t i = 0; i < items.size(); ++i)
        starts[i % columns + 1] =
            std::max(starts[i % columns + 1], sizeOf(items[i], metrics).width() + entryGap * metrics.em);
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    if (starts.back() - entryGap * metrics.em > room)
        return;
    for (std::size_t i = 0; i < items.size(); ++i) {
        const std::size_t row = i / columns;
        items[i].origin = {starts[i % columns], static_cast<double>(row) * metrics.lineHeight()};
    }
    layout.size.setWidth(starts.back() - entryGap * metrics.em);
}

bool isNamedAtEnd(const Curve& curve)
{
    return curve.style.ink >= Ink::Series && !curve.endLabel.empty();
}

} // namespace

LegendLayout stackedLegend(const std::vector<LegendEntry>& entries, const Metrics& metrics)
{
    const double edge = padding * metrics.em;
    LegendLayout layout{QSizeF(0, 2 * edge)};
    for (const LegendEntry& entry : entries) {
        layout.items.push_back({{edge, layout.size.height() - edge}, entry, {markedUp(entry.text)}});
        layout.size = {std::max(layout.size.width(), sizeOf(layout.items.back(), metrics).width() + 2 * edge),
                       layout.size.height() + sizeOf(layout.items.back(), metrics).height()};
    }
    return layout;
}

LegendLayout flowingLegend(const std::vector<LegendEntry>& entries, const QSizeF& room, const Metrics& metrics)
{
    const double tallest = std::max(rowsOnScreen * metrics.lineHeight(), metrics.print ? 0.45 * room.height() : 0);
    LegendLayout layout{QSizeF(0, 0)};
    QPointF pen;
    double lastRow = 0;
    for (const LegendEntry& entry : entries) {
        LegendLayout::Item item{pen, entry,
                                wrapped(markedUp(entry.text), room.width() - textStart(entry, metrics), metrics)};
        if (pen.x() > 0 && pen.x() + sizeOf(item, metrics).width() > room.width())
            item.origin = {0, layout.size.height()};
        const QRectF box(item.origin, sizeOf(item, metrics));
        // One more row holds either all the rest, or how many they are.
        const bool fits = box.bottom() < tallest + metrics.lineHeight() + 0.1 * metrics.em;
        if (!fits) {
            const double top = layout.size.height() > tallest + 0.1 * metrics.em ? lastRow : layout.size.height();
            std::erase_if(layout.items, [&](const LegendLayout::Item& other) { return other.origin.y() >= top; });
            layout.items.push_back({{0, top},
                                    {.style = {.dash = Dash::None}},
                                    {plain(Tr::tr("and %1 more").arg(entries.size() - layout.items.size()))}});
            layout.size.setHeight(top + metrics.lineHeight());
            break;
        }
        layout.size = layout.size.expandedTo({box.right(), box.bottom()});
        lastRow = box.top();
        layout.items.push_back(std::move(item));
        pen = box.topRight() + QPointF(entryGap * metrics.em, 0);
    }
    alignColumns(layout, room.width(), metrics);
    for (LegendLayout::Item& item : layout.items)
        item.origin.rx() += metrics.print ? (room.width() - layout.size.width()) / 2 : 0;
    layout.size.setWidth(room.width());
    return layout;
}

Layer drawSwatch(const Style& style, const QRectF& box, const Metrics& metrics)
{
    Layer layer;
    const QPointF half(box.width() / 2 - style.width * metrics.lineWidth() / 2, 0);
    if (style.dash == Dash::LongDash && style.shape != Shape::None) {
        // A key is too short for its pattern, so it shows one whole dash on each side of the symbol.
        const QPointF clear(0.85 * metrics.symbolSize(), 0);
        layer.lines = {{{box.center() + clear, box.center() + half}, style},
                       {{box.center() - clear, box.center() - half}, style}};
    } else if (style.dash != Dash::None) {
        layer.lines.push_back({{box.center() - half, box.center() + half}, style});
    }
    if (style.shape != Shape::None)
        layer.symbols.push_back({box.center(), style.shape, style.ink, 0.85, metrics.print});
    return layer;
}

Layer drawLegend(const LegendLayout& layout, const QPointF& corner, const Metrics& metrics)
{
    Layer layer;
    // The translucent backing is painted after pictures, so it would make a patch paler.
    if (std::ranges::none_of(layout.items, [](const LegendLayout::Item& item) { return item.entry.patch.has_value(); }))
        layer.fills.push_back({{outlineOf({corner, layout.size})}, Ink::Paper, 0.85});
    for (const auto& [offset, entry, lines] : layout.items) {
        const QPointF origin = corner + offset;
        QPointF pen = origin + QPointF(textStart(entry, metrics), 0);
        for (const Text& line : lines) {
            layer.labels.push_back({{pen, metrics.sizeOf(line)}, line});
            pen.ry() += metrics.heightOf(line);
        }
        if (const std::optional<std::uint32_t>& patch = entry.patch) {
            const QRectF box(origin + QPointF(0, 0.22 * metrics.em), QSizeF(patchWidth, 0.85) * metrics.em);
            layer.pictures.push_back({.box = box, .clip = box, .columns = 1, .rows = 1, .pixels = {*patch}});
            layer.lines.push_back({outlineOf(box), {.ink = Ink::Muted, .width = 0.4}});
            continue;
        }
        const QSizeF size(swatchWidth * metrics.em, metrics.heightOf(lines.empty() ? Text() : lines.front()));
        Layer swatch = drawSwatch(entry.style, {origin, size}, metrics);
        for (Symbol& symbol : swatch.symbols) {
            symbol.hollow = entry.hollow.value_or(symbol.hollow);
            symbol.size = entry.hollow ? 1.2 : symbol.size;
        }
        std::ranges::copy(swatch.lines, std::back_inserter(layer.lines));
        std::ranges::copy(swatch.symbols, std::back_inserter(layer.symbols));
    }
    return layer;
}

bool namesRunsAtEnds(const Figure& figure)
{
    return std::ranges::any_of(figure.content.curves, isNamedAtEnd);
}

Figure withRunsInLegend(Figure figure)
{
    std::vector<LegendEntry> runs;
    for (Curve& curve : figure.content.curves) {
        if (isNamedAtEnd(curve)) {
            runs.push_back({curve.name, curve.style});
            curve.endLabel.clear();
        }
    }
    figure.legend.insert(figure.legend.begin(), runs.begin(), runs.end());
    return figure;
}

} // namespace pursuit::figure
