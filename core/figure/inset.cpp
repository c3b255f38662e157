#include "core/figure/inset.h"

#include "core/base/numbers.h"
#include "core/figure/content.h"
#include "core/figure/frame.h"
#include "core/figure/labels.h"
#include "core/figure/polyline.h"

namespace pursuit::figure {
namespace {

constexpr double sourceReach = 0.55; // ems, from the magnified point to the square around it
constexpr double keyArrow = 1.3;
constexpr double keyGap = 0.3;

QSizeF sizeOfKey(const std::vector<LegendEntry>& entries, const Metrics& metrics)
{
    const double words = metrics.widest(entries, [](const LegendEntry& entry) { return plain(entry.text); });
    return {(keyArrow + keyGap) * metrics.em + words, static_cast<double>(entries.size()) * metrics.lineHeight()};
}

Layer drawKey(const std::vector<LegendEntry>& entries, QPointF corner, const Metrics& metrics)
{
    Layer key;
    for (const LegendEntry& entry : entries) {
        const QPointF from = corner + QPointF(0, metrics.lineHeight() / 2);
        const QPointF tip = from + QPointF(keyArrow * metrics.em, 0);
        key.lines.push_back({{from, tip - QPointF(0.4 * metrics.em, 0)}, entry.style});
        key.fills.push_back({{arrowhead(tip, {1, 0}, 0.5 * metrics.em)}, entry.style.ink});
        const QPointF start = corner + QPointF((keyArrow + keyGap) * metrics.em, 0);
        key.labels.push_back({{start, metrics.sizeOf(plain(entry.text))}, plain(entry.text), entry.style.ink});
        corner.ry() += metrics.lineHeight();
    }
    return key;
}

/// Draws what is magnified into `room`, and returns the space that is left of `whole`.
FreeSpace drawMagnified(const Figure& content, const QRectF& room, const QRectF& whole, const Mapping& outer,
                        const Metrics& metrics, const Camera& camera, Drawing& inner)
{
    inner = {content.space == Space::Solid
                 ? Mapping::solid(room, naturalBox(content), {camera.yaw, camera.pitch, 1.3}, {0, 0})
                 : outer.zoomedTo(room, naturalBox(content))};
    FreeSpace space(whole, metrics.em, {});
    drawContent(content.content, metrics, space, inner);
    return space;
}

/// What the inset shows, as a box in the chart. One too small to be seen becomes a square around its point.
QRectF sourceOf(const Inset& inset, const Mapping& inner, const Mapping& outer, const Metrics& metrics)
{
    const QPointF source = outer.toDevice(inset.at);
    const QRectF least = centredBox(QSizeF(2, 2) * sourceReach * metrics.em, source);
    if (outer.isSolid())
        return least;
    const QRectF shown = inner.plot().translated(-inner.toDevice(inset.innerAt));
    const double scale = outer.magnification() / inner.magnification();
    return (least | QRectF(source + scale * shown.topLeft(), scale * shown.size())) & outer.plot();
}

} // namespace

QRectF placeInset(const Inset& inset, const Metrics& metrics, FreeSpace& space, const Mapping& mapping)
{
    const QRectF& plot = mapping.plot();
    // In three dimensions the plot takes in the labels too.
    const double share = mapping.isSolid() ? 0.34 : 0.44;
    const double width = std::max(metrics.widthOf(scripted(inset.caption.arg(8800))) + metrics.em,
                                  sizeOfKey(inset.content->legend, metrics).width() + 7 * metrics.em);
    const QSizeF size =
        (share * plot.size())
            .expandedTo(QSizeF(width, 7.5 * metrics.em).boundedTo({0.7 * plot.width(), 0.5 * plot.height()}))
            .boundedTo(QSizeF(19, 13) * metrics.em);
    if (const QPointF source = mapping.toDevice(inset.at); isFinite(source))
        space.reserve(centredBox(QSizeF(2, 2) * sourceReach * metrics.em, source));
    const QRectF box = space.bestPanel(size, 0.5 * metrics.em);
    space.reserve(box);
    return box;
}

double drawInset(const Inset& inset, const QRectF& box, const Metrics& metrics, const Camera& camera,
                 FreeSpace& outerSpace, Drawing& drawing)
{
    const Figure& content = *inset.content;
    const QRectF& plot = drawing.mapping.plot();
    const QRectF room =
        box.adjusted(0.2 * metrics.em, metrics.lineHeight() + 0.3 * metrics.em, -0.2 * metrics.em, -0.2 * metrics.em);
    Drawing inner;
    FreeSpace space = drawMagnified(content, room, room, drawing.mapping, metrics, camera, inner);
    Layer key;
    if (!content.legend.empty()) { // the key takes the side that no line leaves by
        const QSizeF size = sizeOfKey(content.legend, metrics);
        const double taken = std::min(size.width() + 0.4 * metrics.em, room.width() / 2);
        const bool isLeft = std::ranges::any_of(inner.curves, [&](const Line& line) {
            return !line.points.empty() && line.points.first().x() > room.center().x();
        });
        space = drawMagnified(content, room.adjusted(isLeft ? taken : 0, 0, isLeft ? 0 : -taken, 0), room,
                              drawing.mapping, metrics, camera, inner);
        const QRectF place = space.bestPanel(size, 0.3 * metrics.em);
        space.reserve(place.adjusted(-0.3 * metrics.em, 0, 0.3 * metrics.em, 0));
        key = drawKey(content.legend, place.topLeft(), metrics);
    }
    drawCloseLabels(content.content, metrics, space, inner);

    const Style edge{.ink = Ink::Muted, .width = 0.5};
    const QPointF source = drawing.mapping.toDevice(inset.at);
    if (isFinite(source) && plot.contains(source) && !box.contains(source)) {
        const QRectF part = sourceOf(inset, inner.mapping, drawing.mapping, metrics);
        outerSpace.take(drawing.back.lines.emplace_back(Line{outlineOf(part), edge}).points);
        if (const QPointF nearest = nearestIn(box, source); !part.intersects(box)) {
            outerSpace.take({source, nearest});
            drawing.panels.push_back({.lines = {{{nearestIn(part, nearest), nearest},
                                                 {.ink = Ink::Muted, .dash = Dash::Dotted, .width = 0.5}}}});
        }
    }
    const double magnification = inner.mapping.magnification() / drawing.mapping.magnification();
    const Text caption = scripted(inset.caption.arg(readableNumber(magnification, 2)));
    const Label label{{box.topLeft() + QPointF(0.5, 0.2) * metrics.em, metrics.sizeOf(caption)}, caption, Ink::Muted};
    const Layer panel{.fills = {{{outlineOf(box)}}}, .lines = {{outlineOf(box), edge}}, .labels = {label}};
    drawing.panels.insert(drawing.panels.end(), {panel, {.lines = inner.curves}, inner.front, key});
    std::ranges::move(inner.panels, std::back_inserter(drawing.panels));
    return magnification;
}

} // namespace pursuit::figure
