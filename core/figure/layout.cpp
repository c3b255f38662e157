#include "core/figure/layout.h"

#include "core/base/numbers.h"
#include "core/base/work.h"
#include "core/figure/annotations.h"
#include "core/figure/content.h"
#include "core/figure/frame.h"
#include "core/figure/legend.h"
#include "core/figure/polyline.h"
#include "core/figure/relief.h"
#include "core/figure/slope_guide.h"
#include "core/figure/strays.h"
#include "core/figure/wrap.h"

namespace pursuit::figure {
namespace {

/// The frame and all that is in data coordinates.
FreeSpace drawPlot(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport,
                   Drawing& drawing)
{
    (figure.space == Space::Solid ? drawSolidFrame : drawFlatFrame)(figure, area, metrics, viewport, drawing);
    // Only a flat frame has margins, and in print its ticks point inwards.
    const double ticks = metrics.print && !drawing.margins.isNull() ? 0.3 * metrics.em : 0;
    FreeSpace space(drawing.mapping.plot().adjusted(ticks, ticks, -ticks, -ticks), metrics.em, drawing.front.labels);
    if (figure.mapKey && !drawing.panels.empty() && !drawing.panels.back().fills.empty())
        space.reserve(
            QRectF(drawing.panels.back().fills[0].outlines[0][0], drawing.panels.back().fills[0].outlines[0][2]));
    for (const QRectF& share : figure.covered)
        space.reserve(partOf(drawing.mapping.plot(), share));
    drawContent(figure.content, metrics, space, drawing);
    drawAnnotations(figure.annotations, area, metrics, space, drawing);
    if (hasStrays(figure))
        drawing.panels.push_back(strayMarks(figure, drawing.mapping, metrics, space));
    return space;
}

void drawNote(const QString& note, const Metrics& metrics, FreeSpace& space, Drawing& drawing)
{
    const QRectF& plot = drawing.mapping.plot();
    if (note.isEmpty())
        return;
    // A narrower column may fit beside the curves where a wide one would cover them.
    std::vector<Text> lines;
    QRectF box;
    for (const double ems : {24, 16, 11}) {
        const std::vector<Text> column =
            wrapped(scripted(note), std::min(0.8 * plot.width(), ems * metrics.em), metrics);
        QRectF place = centredBox({metrics.widest(column), metrics.heightOf(column)}, plot.center());
        if (space.cost(place) > 0)
            place = space.bestPanel(place.size(), 0.5 * metrics.em);
        if (lines.empty() || space.cost(place) < space.cost(box)) {
            lines = column;
            box = place;
        }
    }
    space.reserve(box);
    QPointF corner = box.topLeft();
    for (const Text& line : lines) {
        drawing.front.labels.push_back(
            {.box = {corner, metrics.sizeOf(line)}, .text = line, .ink = Ink::Muted, .halo = true});
        corner.ry() += metrics.lineHeight();
    }
}

constexpr double leastMagnification = 1.5; // that is worth the room that an inset covers

/// Returns the magnification.
double drawInset(const Inset& inset, const Metrics& metrics, const Camera& camera, FreeSpace& space, Drawing& drawing)
{
    const QRectF& plot = drawing.mapping.plot();
    // In three dimensions the plot takes in the labels too.
    const double share = drawing.mapping.isSolid() ? 0.34 : 0.44;
    const QSizeF least(metrics.widthOf(scripted(inset.caption.arg(8800))) + metrics.em, 7.5 * metrics.em);
    const QSizeF size = (share * plot.size())
                            .expandedTo(least.boundedTo({0.7 * plot.width(), 0.5 * plot.height()}))
                            .boundedTo(QSizeF(19, 13) * metrics.em);
    const QRectF box = space.bestPanel(size, 0.5 * metrics.em);
    space.reserve(box);

    Drawing inner;
    const QRectF room =
        box.adjusted(0.2 * metrics.em, metrics.lineHeight() + 0.3 * metrics.em, -0.2 * metrics.em, -0.2 * metrics.em);
    if (inset.content->space == Space::Solid)
        inner.mapping = Mapping::solid(room, naturalBox(*inset.content), {camera.yaw, camera.pitch, 1.3}, {0, 0});
    else
        inner.mapping = drawing.mapping.zoomedTo(room, naturalBox(*inset.content));
    FreeSpace innerSpace(room, metrics.em, {});
    drawContent(inset.content->content, metrics, innerSpace, inner);
    drawCloseLabels(inset.content->content, metrics, innerSpace, inner);

    const Style edge{.ink = Ink::Muted, .width = 0.5};
    const QPointF source = drawing.mapping.toDevice(inset.at);
    if (isFinite(source) && plot.contains(source) && !box.contains(source)) {
        const QPointF half(0.55 * metrics.em, 0.55 * metrics.em);
        const QPointF nearest = nearestIn(box, source);
        const QPointF way = (nearest - source) / std::max({std::abs(nearest.x() - source.x()),
                                                           std::abs(nearest.y() - source.y()), half.x()});
        const Style dotted{.ink = Ink::Muted, .dash = Dash::Dotted, .width = 0.5};
        drawing.panels.push_back({.lines = {{outlineOf({source - half, source + half}), edge},
                                            {{source + half.x() * way, nearest}, dotted}}});
    }
    const double magnification = inner.mapping.magnification() / drawing.mapping.magnification();
    const Text caption = scripted(inset.caption.arg(readableNumber(magnification, 2)));
    const Label label{{box.topLeft() + QPointF(0.5, 0.2) * metrics.em, metrics.sizeOf(caption)}, caption, Ink::Muted};
    const Layer panel{.fills = {{{outlineOf(box)}}}, .lines = {{outlineOf(box), edge}}, .labels = {label}};
    drawing.panels.insert(drawing.panels.end(), {panel, {.lines = inner.curves}, inner.front});
    std::ranges::move(inner.panels, std::back_inserter(drawing.panels));
    return magnification;
}

QRectF cornerBox(LegendPlace place, const QRectF& room, const QSizeF& size)
{
    const bool left = place == LegendPlace::TopLeft || place == LegendPlace::BottomLeft;
    const bool top = place == LegendPlace::TopLeft || place == LegendPlace::TopRight;
    return {{left ? room.left() : room.right() - size.width(), top ? room.top() : room.bottom() - size.height()}, size};
}

/// Nothing if a legend inside the plot would not fit, or would cover something when it could go outside.
// NOLINTNEXTLINE(misc-no-recursion): once, without the inset
std::optional<Drawing> tryLayOut(const Figure& figure, const QRectF& area, const Metrics& metrics,
                                 const Viewport& viewport, bool withLegend)
{
    Drawing drawing;
    FreeSpace space = drawPlot(figure, area, metrics, viewport, drawing);
    const LegendLayout legend = withLegend ? stackedLegend(figure.legend, metrics) : LegendLayout();
    const double margin = 0.5 * metrics.em;
    const bool pinned = withLegend && figure.legendPlace != LegendPlace::Automatic;
    const QRectF room = drawing.mapping.plot().adjusted(margin, margin, -margin, -margin);
    QRectF box = cornerBox(figure.legendPlace, room, legend.size);
    if (pinned && (box.width() > room.width() || box.height() > room.height()))
        return std::nullopt;
    if (pinned)
        space.reserve(box);
    if (figure.inset && drawInset(*figure.inset, metrics, viewport.camera, space, drawing) < leastMagnification &&
        figure.inset->instead) {
        Figure without = figure;
        without.content.marks.push_back(figure.inset->instead->first);
        without.content.arrows.push_back(figure.inset->instead->second);
        without.inset.reset();
        return tryLayOut(without, area, metrics, viewport, withLegend);
    }
    drawing.endLabelsAreClear = drawLabels(figure.content, metrics, space, drawing);
    if (withLegend && !pinned) {
        box = space.bestPanel(legend.size, metrics.print ? margin / 2 : margin);
        if (space.cost(box) > 0 && viewport.legendOutside.value_or(true))
            return std::nullopt;
        space.reserve(box);
    }
    if (withLegend)
        drawing.panels.push_back(drawLegend(legend, box.topLeft(), metrics));
    for (const SlopeGuide& guide : figure.guides)
        drawSlopeGuide(guide, metrics, space, drawing);
    drawNote(figure.note, metrics, space, drawing);
    labelContours(metrics, space, drawing);
    return drawing;
}

Drawing layOutWithoutLegend(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport)
{
    return tryLayOut(figure, area, metrics, viewport, false).value_or(Drawing());
}

bool wantsLegendAbove(const Figure& figure)
{
    if (figure.legendPlace != LegendPlace::Automatic)
        return figure.legendPlace == LegendPlace::Above;
    return figure.space == Space::Solid || !figure.content.images.empty();
}

Drawing layOutWithLegend(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport)
{
    if (figure.legend.empty() || figure.legendPlace == LegendPlace::None)
        return layOutWithoutLegend(figure, area, metrics, viewport);
    if (!viewport.legendOutside.value_or(wantsLegendAbove(figure))) {
        if (std::optional<Drawing> drawing = tryLayOut(figure, area, metrics, viewport, true))
            return std::move(*drawing);
    }
    const LegendLayout legend = flowingLegend(figure.legend, area.size(), metrics);
    Drawing drawing = layOutWithoutLegend(figure, area.adjusted(0, legend.size.height(), 0, 0), metrics, viewport);
    drawing.panels.push_back(drawLegend(legend, area.topLeft(), metrics));
    drawing.legendOutside = true;
    drawing.legendHeight = legend.size.height();
    return drawing;
}

} // namespace

Drawing layOut(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport)
{
    giveWay();
    Drawing drawing = layOutWithLegend(figure, area, metrics, viewport);
    if (figure.space == Space::Plain && figure.legendPlace != LegendPlace::None &&
        endLabelsMislead(figure.content, metrics, drawing)) {
        drawing = layOutWithLegend(withRunsInLegend(figure), area, metrics, viewport);
        drawing.endLabelsAreClear = false;
    }
    return drawing;
}

Drawing layOver(const Marks& marks, const Drawing& under, const Metrics& metrics)
{
    Drawing drawing{under.mapping};
    FreeSpace space(under.mapping.plot(), metrics.em, under.front.labels);
    drawContent(marks, metrics, space, drawing);
    drawLabels(marks, metrics, space, drawing);
    return drawing;
}

} // namespace pursuit::figure
