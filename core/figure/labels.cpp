#include "core/figure/labels.h"

#include "core/figure/content.h"
#include "core/figure/polyline.h"

namespace pursuit::figure {
namespace {

constexpr double endGap = 0.55; // ems from a curve to its name

bool isBeside(const QRectF& box, const QPointF& anchor, const Metrics& metrics)
{
    return box.left() > anchor.x() && std::abs(box.center().y() - anchor.y()) < metrics.lineHeight();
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

/// Where they are few, a reader takes a name to be that of the nearest.
QList<QPointF> rivalSymbols(const std::vector<Symbol>& symbols)
{
    constexpr std::size_t few = 24;
    QList<QPointF> places;
    if (symbols.size() <= few)
        std::ranges::transform(symbols, std::back_inserter(places), &Symbol::at);
    return places;
}

double gapBetween(const QPointF& point, const Polyline& line)
{
    double least = HUGE_VAL;
    for (qsizetype i = 1; i < line.size(); ++i)
        least = std::fmin(
            least, length(line[i - 1] + nearestShare(point, line[i - 1], line[i]) * (line[i] - line[i - 1]) - point));
    return least;
}

/// A few hundred points are enough to tell what lies near a curve.
Polyline roughly(const Curve& curve, const Mapping& mapping)
{
    Polyline line;
    for (std::size_t i = 0; i < curve.points.size(); i += 1 + curve.points.size() / 300)
        line << mapping.toDevice(curve.points[i]);
    return line << mapping.toDevice(curve.points.back());
}

/// Whether the middle of a name is clearly nearer to its own line than to the others.
bool namesOwnLine(const QRectF& box, const Polyline& own, const std::vector<Polyline>& lines, double em)
{
    const double reach = gapBetween(box.center(), own) + 0.5 * em;
    return std::ranges::none_of(
        lines, [&](const Polyline& other) { return &other != &own && gapBetween(box.center(), other) < reach; });
}

std::vector<Point> tenthsFromEnd(const Curve& curve)
{
    std::vector<Point> points;
    for (std::size_t tenths = 9; tenths > 0; --tenths)
        points.push_back(curve.points[curve.points.size() * tenths / 10]);
    return points;
}

/// Where to name a curve that no legend can, such as a variable's. That is at its end, unless the name would be hidden
/// or be taken for another curve's. Then it goes further back.
QPointF anchorForName(qsizetype index, const QList<const Curve*>& named, const QList<QPointF>& ends,
                      const Metrics& metrics, const FreeSpace& space, const Mapping& mapping)
{
    const Curve& curve = *named[index];
    const auto placeAt = [&](const QPointF& anchor) {
        const QPointF side = sideForName(ends, index, metrics);
        return isVisible(anchor, mapping)
                   ? FreeSpace(space).placeNear(anchor, metrics.sizeOf(curve.endLabel), endGap * metrics.em, side, ends)
                   : std::nullopt;
    };
    const std::optional<QRectF> atEnd = placeAt(ends[index]);
    const QPointF middle = atEnd.value_or(QRectF()).center();
    const auto isCloser = [&](const QPointF& end) { return length(end - middle) < length(ends[index] - middle); };
    if (atEnd && isBeside(*atEnd, ends[index], metrics) && std::ranges::none_of(ends, isCloser))
        return ends[index];
    std::vector<Polyline> lines;
    std::ranges::transform(named, std::back_inserter(lines), [&](const Curve* one) { return roughly(*one, mapping); });
    if (atEnd && namesOwnLine(*atEnd, lines[index], lines, metrics.em))
        return ends[index];
    std::optional<QPointF> anywhere = atEnd ? std::optional(ends[index]) : std::nullopt;
    for (const QPointF& anchor : toDevice(tenthsFromEnd(curve), mapping)) {
        const std::optional<QRectF> box = placeAt(anchor);
        if (box && namesOwnLine(*box, lines[index], lines, metrics.em))
            return anchor;
        if (box && !anywhere)
            anywhere = anchor;
    }
    return anywhere.value_or(ends[index]);
}

} // namespace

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
        return box && isBeside(*box, anchor, metrics) &&
               space.covered(box->adjusted(0, 0.2 * metrics.em, 0, -0.2 * metrics.em)) == 0;
    };
    for (const Caption& caption : marks.captions) {
        const QRectF box = centredBox(metrics.sizeOf(caption.text), mapping.toDevice(caption.at));
        if (std::isfinite(space.cost(box))) {
            space.reserve(box);
            drawing.front.labels.push_back({.box = box, .text = caption.text, .halo = true});
        }
    }
    const QList<QPointF> symbols = rivalSymbols(drawing.front.symbols);
    for (const Mark& mark : marks.marks) {
        const double clearance =
            mark.shape == Shape::None ? 0 : metrics.symbolSize() * mark.size / 2 + 0.2 * metrics.em;
        place(mark.label, mapping.toDevice(mark.at), clearance, {0, 1}, mark.ink, symbols);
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
        const QPointF anchor = ink < Ink::Series ? anchorForName(i, named, ends, metrics, space, mapping) : ends[i];
        const bool isClear =
            place(named[i]->endLabel, anchor, endGap * metrics.em, sideForName(ends, i, metrics), ink, ends);
        clear = clear && isClear && anchor == ends[i];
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
