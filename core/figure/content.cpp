#include "core/figure/content.h"

#include "core/figure/coincidence.h"
#include "core/figure/image.h"
#include "core/figure/polyline.h"
#include "core/figure/relief.h"
#include "core/figure/strays.h"

#include <span>

namespace pursuit::figure {
namespace {

constexpr std::size_t mostShadowedMarks = 40;
constexpr std::size_t mostSymbolsOnALine = 400;
constexpr double dotSize = 0.35; // of symbols that no line joins, where so many overlap that they would make a blot

void addLine(const Polyline& line, const Style& style, const QRectF& plot, const Metrics& metrics,
             std::vector<Line>& lines)
{
    for (const Polyline& part : clipped(line, plot))
        lines.push_back({decimated(part, metrics.tolerance()), style});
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

std::optional<QPointF> lastInSight(const Curve& curve, const Mapping& mapping)
{
    for (std::size_t end = curve.points.size(); end > 1; --end) {
        const Polyline segment{mapping.toDevice(curve.points[end - 2]), mapping.toDevice(curve.points[end - 1])};
        if (const std::vector<Polyline> parts = clipped(segment, mapping.plot()); !parts.empty())
            return parts.back().last();
    }
    return std::nullopt;
}

/// The curves that are named at their ends, and where each is last in sight.
std::pair<QList<const Curve*>, QList<QPointF>> namedEnds(const std::vector<Curve>& curves, const Mapping& mapping)
{
    QList<const Curve*> named;
    QList<QPointF> ends;
    for (const Curve& curve : curves) {
        if (curve.endLabel.empty() || curve.strays) // a stray is named where it leaves
            continue;
        if (const std::optional<QPointF> end = lastInSight(curve, mapping)) {
            named << &curve;
            ends << *end;
        }
    }
    return {named, ends};
}

bool endTogether(const QPointF& a, const QPointF& b, const Metrics& metrics)
{
    return length(a - b) < 2 * metrics.lineHeight();
}

/// To the right. A name that must give way to an earlier one does so on its own curve's side of it.
QPointF sideForName(const QList<QPointF>& ends, qsizetype index, const Metrics& metrics)
{
    for (qsizetype earlier = 0; earlier < index; ++earlier) {
        if (endTogether(ends[earlier], ends[index], metrics))
            return {1, std::copysign(0.4, ends[index].y() - ends[earlier].y())};
    }
    return {1, 0};
}

/// Whether a label is read as its anchor's. It is read along its middle, so a near corner is not enough.
bool namesOnly(const QRectF& box, const QPointF& anchor, double clearance, const QList<QPointF>& points, double em)
{
    const QRectF middle(box.left(), box.center().y(), box.width(), 0);
    const auto gap = [](const QRectF& from, const QPointF& to) { return length(nearestIn(from, to) - to); };
    return gap(box, anchor) <= clearance + em && std::ranges::none_of(points, [&](const QPointF& point) {
               const double margin = length(point - anchor) > 1.2 * em ? 0.5 * em : -1; // where there is room for one
               return gap(box, point) < 0.3 * em || gap(box, point) + 1 < gap(box, anchor) ||
                      gap(middle, point) < gap(middle, anchor) + margin;
           });
}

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

std::vector<Point> tenthsFromEnd(const Curve& curve)
{
    std::vector<Point> points;
    for (std::size_t tenths = 9; tenths > 0; --tenths)
        points.push_back(curve.points[curve.points.size() * tenths / 10]);
    return points;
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

std::vector<Symbol> pointSymbols(const Polyline& line, const Style& style, const Mapping& mapping,
                                 const Metrics& metrics)
{
    if (style.shape == Shape::None)
        return {};
    std::vector<QPointF> visible;
    std::ranges::copy_if(line, std::back_inserter(visible), [&](const QPointF& at) { return isVisible(at, mapping); });
    const double spacing = 1.3 * metrics.symbolSize();
    std::size_t crowded = 0;
    // The distance is taken over two steps, or a zigzag would keep its symbols where a smooth line loses them.
    for (std::size_t i = 2; i < visible.size(); ++i)
        crowded += length(visible[i] - visible[i - 2]) < 2 * spacing ? 1 : 0;
    if (style.dash != Dash::None && (crowded * 3 > visible.size() || visible.size() > mostSymbolsOnALine ||
                                     overlapping(visible, 0.8 * metrics.symbolSize()) * 3 > visible.size()))
        return {};
    constexpr std::size_t few = 12;
    const double lone = style.dash == Dash::None && visible.size() <= few ? 1.6 : 1; // no line leads the eye to them
    const bool areDots = style.dash == Dash::None && crowded > few;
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

void drawCloseLabels(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing)
{
    const Mapping& mapping = drawing.mapping;
    QList<QPointF> points;
    for (const Mark& mark : marks.marks)
        points << mapping.toDevice(mark.at);
    const auto place = [&](const Text& text, const QPointF& anchor, double clearance, Ink ink,
                           const QList<QPointF>& rivals) {
        constexpr int mostTries = 8;
        FreeSpace untried = space;
        for (int i = 0; i < mostTries && !text.empty() && isVisible(anchor, mapping); ++i) {
            const std::optional<QRectF> box =
                FreeSpace(untried).placeNear(anchor, metrics.sizeOf(text), clearance, {1, 0}, rivals);
            if (!box)
                break;
            // An arrow's label, which has no rivals, would seem to name a line that it lay on.
            const bool isOnLine = rivals.isEmpty() && space.covered(centredBox(box->size() / 2, box->center())) > 0;
            if (!isOnLine && namesOnly(*box, anchor, clearance, points, metrics.em)) {
                space.reserve(box->adjusted(-0.4 * metrics.em, 0, 0.4 * metrics.em, 0));
                drawing.front.labels.push_back({.box = *box, .text = text, .ink = ink, .halo = true});
                return true;
            }
            untried.reserve(centredBox({1, 1}, nearestIn(*box, 2 * box->center() - anchor)));
        }
        return false;
    };
    for (const Mark& mark : marks.marks)
        place(mark.label, mapping.toDevice(mark.at), metrics.symbolSize() * mark.size / 2 + 0.2 * metrics.em, mark.ink,
              points);
    for (const Arrow& arrow : marks.arrows) {
        const std::vector<Polyline> parts =
            clipped({mapping.toDevice(arrow.from), mapping.toDevice(arrow.to)}, mapping.plot());
        if (parts.empty() || length(parts[0]) < 1.5 * metrics.em)
            continue;
        for (const double share : {0.5, 0.25, 0.75}) {
            if (place(arrow.label, parts[0].first() + share * (parts[0].last() - parts[0].first()), 0.35 * metrics.em,
                      arrow.style.ink, {}))
                break;
        }
    }
}

bool drawLabels(const Marks& marks, const Metrics& metrics, FreeSpace& space, Drawing& drawing)
{
    const Mapping& mapping = drawing.mapping;
    // False if there is a label to show, and it has no clear place just to the right of its anchor.
    const auto place = [&](const Text& text, const QPointF& anchor, double clearance, const QPointF& towards, Ink ink,
                           const QList<QPointF>& rivals = {}) {
        if (text.empty() || !isVisible(anchor, mapping))
            return true;
        const std::optional<QRectF> box = space.placeNear(anchor, metrics.sizeOf(text), clearance, towards, rivals);
        if (box)
            drawing.front.labels.push_back({.box = *box, .text = text, .ink = ink, .halo = true});
        const bool beside =
            box && box->left() > anchor.x() && std::abs(box->center().y() - anchor.y()) < metrics.lineHeight();
        return beside && space.covered(box->adjusted(0, 0.2 * metrics.em, 0, -0.2 * metrics.em)) == 0;
    };
    for (const Caption& caption : marks.captions) {
        const QRectF box = centredBox(metrics.sizeOf(caption.text), mapping.toDevice(caption.at));
        if (std::isfinite(space.cost(box))) {
            space.reserve(box);
            drawing.front.labels.push_back({.box = box, .text = caption.text, .halo = true});
        }
    }
    for (const Mark& mark : marks.marks) {
        const double clearance =
            mark.shape == Shape::None ? 0 : metrics.symbolSize() * mark.size / 2 + 0.2 * metrics.em;
        place(mark.label, mapping.toDevice(mark.at), clearance, {0, 1}, mark.ink);
    }
    for (const Arrow& arrow : marks.arrows) {
        const std::vector<Polyline> parts =
            clipped({mapping.toDevice(arrow.from), mapping.toDevice(arrow.to)}, mapping.plot());
        if (parts.empty())
            continue;
        const QPointF along = parts[0].last() - parts[0].first();
        place(arrow.label, parts[0].first() + 0.6 * along, 0.35 * metrics.em,
              (along.x() < 0 ? -1 : 1) * QPointF(along.y(), -along.x()), arrow.style.ink);
    }
    const auto [named, ends] = namedEnds(marks.curves, mapping);
    bool clear = true;
    for (qsizetype i = 0; i < named.size(); ++i) {
        const Ink ink = named[i]->style.ink == Ink::Reference ? Ink::Muted : named[i]->style.ink;
        const std::size_t before = drawing.front.labels.size();
        clear =
            place(named[i]->endLabel, ends[i], 0.55 * metrics.em, sideForName(ends, i, metrics), ink, ends) && clear;
        // Where an inset covers the end, the name goes further back, unless the legend can take it.
        for (const Point& point : ink < Ink::Series ? tenthsFromEnd(*named[i]) : std::vector<Point>()) {
            if (drawing.front.labels.size() == before)
                place(named[i]->endLabel, mapping.toDevice(point), 0.55 * metrics.em, {1, 0}, ink);
        }
    }
    return clear;
}

bool endLabelsMislead(const Marks& marks, const Metrics& metrics, const Drawing& drawing)
{
    const auto [named, ends] = namedEnds(marks.curves, drawing.mapping);
    for (qsizetype i = 0; i < named.size(); ++i) {
        const QPointF end = ends[i];
        const Curve& curve = *named[i];
        const auto isNear = [&](const QPointF& other) { return endTogether(other, end, metrics); };
        const auto isPushedBack = [&](const Label& label) {
            return label.ink == curve.style.ink && flattened(label.text) == flattened(curve.endLabel) &&
                   label.box.left() < end.x();
        };
        if (std::ranges::count_if(ends, isNear) > 1 && std::ranges::any_of(drawing.front.labels, isPushedBack))
            return true;
    }
    return false;
}

} // namespace pursuit::figure
