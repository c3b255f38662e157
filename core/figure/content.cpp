#include "core/figure/content.h"

#include "core/figure/image.h"
#include "core/figure/polyline.h"
#include "core/figure/relief.h"
#include "core/figure/strays.h"
#include "core/figure/symbols.h"

#include <span>

namespace pursuit::figure {
namespace {

constexpr std::size_t mostShadowedMarks = 40;

/// Shortens each end that the frame has cut, whose round cap would otherwise stick out.
void drawBackFromFrame(Polyline& line, const QRectF& frame, double cap)
{
    const QRectF inside = frame.adjusted(0.01 * cap, 0.01 * cap, -0.01 * cap, -0.01 * cap);
    for (int turn = 0; turn < 2; ++turn) {
        const QPointF end = line.last();
        const auto isClear = [&](const QPointF& point) { return length(point - end) > 2 * cap; };
        if (!inside.contains(end) && std::ranges::any_of(line, isClear)) {
            while (length(line.last() - end) < cap)
                line.removeLast();
            line << end + (line.last() - end) * cap / length(line.last() - end);
        }
        std::ranges::reverse(line);
    }
}

void addLine(const Polyline& line, const Style& style, const QRectF& plot, const Metrics& metrics,
             std::vector<Line>& lines)
{
    constexpr double wide = 2;
    for (Polyline& part : clipped(line, plot)) {
        if (style.width > wide)
            drawBackFromFrame(part, plot, style.width * metrics.lineWidth() / 2);
        lines.push_back({decimated(part, metrics.tolerance()), style});
    }
}

/// Where lines fill the plot, dashes cannot be seen and wide strokes take seconds to paint. So the lines share a budget
/// of length, the runs' own first and the shortest first, and those that exceed it become hairlines under the rest.
void thinDenseLines(std::vector<Line>& lines, const QRectF& plot)
{
    std::vector<std::tuple<bool, double, Line*>> byPriority(lines.size());
    std::ranges::transform(lines, byPriority.begin(), [](Line& line) {
        return std::tuple(line.style.ink < Ink::Series, length(line.points), &line);
    });
    std::ranges::sort(byPriority);
    double room = longestClearLine(plot);
    for (const auto& [isBackground, size, line] : byPriority) {
        if (size <= room) {
            room -= size;
        } else {
            line->style.dash = Dash::Solid;
            line->style.width = 0;
        }
    }
    std::ranges::stable_partition(lines, [](const Line& line) { return line.style.width == 0; });
    std::ranges::stable_partition(lines, [](const Line& line) { return line.style.ink == Ink::Reference; });
}

void addCurve(const Curve& curve, const Metrics& metrics, Drawing& drawing)
{
    const Mapping& mapping = drawing.mapping;
    const Polyline line = deviceLine(curve, mapping);
    if (curve.style.dash != Dash::None)
        addLine(line, curve.style, mapping.plot(), metrics, drawing.curves);
    std::ranges::copy(pointSymbols(line, curve.style, mapping, metrics), std::back_inserter(drawing.front.symbols));
    if (mapping.isSolid() && curve.castsShadow) {
        const Curve shadow = shadowOf(curve, mapping);
        addLine(toDevice(shadow.points, mapping), shadow.style, mapping.plot(), metrics, drawing.back.lines);
    }
}

void addArrow(const Arrow& arrow, const Metrics& metrics, Drawing& drawing)
{
    const QPointF from = drawing.mapping.toDevice(arrow.from);
    const QPointF to = drawing.mapping.toDevice(arrow.to);
    const double size = length(to - from);
    if (!(size > 0.01) || !std::isfinite(size))
        return;
    const QPointF way = (to - from) / size;
    const double head = std::min((0.35 + 0.3 * arrow.style.width) * metrics.em, 0.7 * size);
    addLine({from, to - 0.8 * head * way}, arrow.style, drawing.mapping.plot(), metrics, drawing.front.lines);
    if (!isVisible(to, drawing.mapping))
        return;
    drawing.front.fills.push_back({{arrowhead(to, way, head)}, arrow.style.ink, arrow.style.opacity});
}

void addMark(const Mark& mark, bool shadowed, const Metrics& metrics, Drawing& drawing)
{
    const Mapping& mapping = drawing.mapping;
    const QPointF at = mapping.toDevice(mark.at);
    if (mark.shape == Shape::None || !isVisible(at, mapping))
        return;
    drawing.front.symbols.push_back({at, mark.shape, mark.ink, mark.size, mark.hollow, mark.opacity});
    if (mapping.isSolid() && shadowed) {
        const QPointF foot = mapping.toDevice({mark.at[0], mark.at[1], mapping.box()[2].low});
        addLine({at, foot}, {.ink = Ink::Muted, .dash = Dash::Dotted, .width = 0.5, .opacity = 0.6}, mapping.plot(),
                metrics, drawing.back.lines);
    }
}

void addRule(const Rule& rule, Drawing& drawing)
{
    const QRectF& plot = drawing.mapping.plot();
    const double left = drawing.mapping.toDevice({rule.x.low, 1, 0}).x();
    const double right = drawing.mapping.toDevice({rule.x.high, 1, 0}).x();
    if (right > left)
        drawing.back.fills.push_back(
            {{outlineOf(QRectF(QPointF(left, plot.top()), QPointF(right, plot.bottom())) & plot)}, rule.ink, 0.07});
    for (const double x : {left, right}) {
        if (x >= plot.left() - 0.5 && x <= plot.right() + 0.5)
            drawing.front.lines.push_back({{{x, plot.top()}, {x, plot.bottom()}}, rule.style()});
    }
}

} // namespace

Polyline toDevice(const std::vector<Point>& points, const Mapping& mapping)
{
    Polyline line(std::ssize(points));
    std::ranges::transform(points, line.begin(), [&](const Point& point) { return mapping.toDevice(point); });
    return line;
}

bool isVisible(const QPointF& position, const Mapping& mapping)
{
    return isFinite(position) && mapping.plot().adjusted(-0.5, -0.5, 0.5, 0.5).contains(position);
}

double longestClearLine(const QRectF& plot)
{
    return 28 * (plot.width() + plot.height());
}

Curve shadowOf(const Curve& curve, const Mapping& mapping)
{
    Curve shadow{curve.points, {.ink = Ink::Muted, .width = 0.7, .opacity = 0.4}};
    for (Point& point : shadow.points)
        point[2] = mapping.box()[2].low;
    return shadow;
}

Fill fillOf(const Area& area, const Mapping& mapping)
{
    // Clamping an outline to the frame clips it, near enough, when its sides are short.
    Fill fill{{}, area.ink, area.opacity};
    for (const std::vector<Point>& outline : area.outlines) {
        Polyline& clamped = fill.outlines.emplace_back();
        for (const QPointF& at : toDevice(outline, mapping)) {
            if (isFinite(at))
                clamped << nearestIn(mapping.plot(), at);
        }
    }
    return fill;
}

void drawContent(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing)
{
    const std::size_t frameLines = drawing.front.lines.size();
    const auto rasters = std::ssize(drawing.back.pictures); // which lie over a map
    for (const Image& image : marks.images) {
        if (std::optional<Picture> picture = sampled(image, drawing.mapping, metrics))
            drawing.back.pictures.insert(drawing.back.pictures.end() - rasters, std::move(*picture));
    }
    for (const Area& area : marks.areas)
        drawing.back.fills.push_back(fillOf(area, drawing.mapping));
    std::vector<Symbol> lone; // those that no line joins, so that nothing else shows where they are
    const auto noteLone = [&](std::size_t from) {
        std::ranges::copy_if(std::span(drawing.front.symbols).subspan(from), std::back_inserter(lone),
                             [](const Symbol& symbol) { return symbol.size > dotSize; });
    };
    for (const Curve& curve : marks.curves) {
        const std::size_t before = drawing.front.symbols.size();
        addCurve(curve, metrics, drawing);
        if (curve.style.dash == Dash::None)
            noteLone(before);
    }
    for (const Arrow& arrow : marks.arrows)
        addArrow(arrow, metrics, drawing);
    const std::size_t ofCurves = drawing.front.symbols.size();
    for (const Mark& mark : marks.marks)
        addMark(mark, marks.marks.size() <= mostShadowedMarks, metrics, drawing);
    noteLone(ofCurves);
    if (std::vector<Line> outlines = outlinesOfHidden(lone, metrics); !outlines.empty())
        drawing.panels.insert(drawing.panels.begin(), {.lines = std::move(outlines)});

    thinDenseLines(drawing.curves, drawing.mapping.plot());
    thinDenseLines(drawing.back.lines, drawing.mapping.plot());
    for (const Image& image : marks.images) {
        for (const Contour& contour : contoursOf(image, drawing.mapping, metrics))
            drawing.back.lines.push_back({drawing.contours.emplace_back(contour).points, contourStyle});
    }

    for (const Line& line : drawing.curves) {
        const bool isBackdrop = line.style.width > 0 && line.style.width < 0.5; // a grid or a direction field
        if (!isBackdrop)
            space.take(line.points);
    }
    for (const Line& line : std::span(drawing.front.lines).subspan(frameLines))
        space.take(line.points);
    for (const Symbol& symbol : drawing.front.symbols)
        space.take(symbol, metrics.symbolSize());
    for (const Rule& rule : marks.rules)
        addRule(rule, drawing);
}

} // namespace pursuit::figure
