#include "core/figure/layout.h"

#include "core/base/work.h"
#include "core/figure/annotations.h"
#include "core/figure/content.h"
#include "core/figure/frame.h"
#include "core/figure/inset.h"
#include "core/figure/labels.h"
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

/// The same with more room on the inset's side, if the inset would hide part of a run and no zoom is set.
std::optional<Figure> withRoomFor(const QRectF& inset, const Figure& figure, const Viewport& viewport,
                                  const Drawing& drawing)
{
    const auto isHidden = [&](const Line& line) {
        return line.style.ink >= Ink::Series && !clipped(line.points, inset).empty();
    };
    if (figure.zoom || viewport.box || figure.space == Space::Solid || std::ranges::none_of(drawing.curves, isHidden))
        return std::nullopt;
    Box box = naturalBox(figure);
    const double more = 0.45 * drawing.mapping.box()[1].length();
    box[1].include(inset.center().y() < drawing.mapping.plot().center().y() ? box[1].high + more : box[1].low - more);
    Figure roomier = figure;
    roomier.zoom = box;
    return roomier;
}

QRectF cornerBox(LegendPlace place, const QRectF& room, const QSizeF& size)
{
    const bool left = place == LegendPlace::TopLeft || place == LegendPlace::BottomLeft;
    const bool top = place == LegendPlace::TopLeft || place == LegendPlace::TopRight;
    return {{left ? room.left() : room.right() - size.width(), top ? room.top() : room.bottom() - size.height()}, size};
}

/// Nothing if a legend inside the plot would not fit, or would cover something when it could go outside.
// NOLINTNEXTLINE(misc-no-recursion): once with more room for the inset, and once without it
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
    if (figure.inset) {
        const QRectF place = placeInset(*figure.inset, metrics, space, drawing.mapping);
        if (drawInset(*figure.inset, place, metrics, viewport.camera, space, drawing) < leastMagnification &&
            figure.inset->instead) {
            Figure without = figure;
            without.content.marks.push_back(figure.inset->instead->first);
            without.content.arrows.push_back(figure.inset->instead->second);
            without.inset.reset();
            return tryLayOut(without, area, metrics, viewport, withLegend);
        }
        if (const std::optional<Figure> roomier = withRoomFor(place, figure, viewport, drawing))
            return tryLayOut(*roomier, area, metrics, viewport, withLegend);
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
        if (std::ranges::any_of(figure.legend, &LegendEntry::isSpare)) {
            Figure brief = figure;
            std::erase_if(brief.legend, std::mem_fn(&LegendEntry::isSpare));
            if (std::optional<Drawing> inside = tryLayOut(brief, area, metrics, viewport, !brief.legend.empty())) {
                inside->legendIsBrief = true;
                return std::move(*inside);
            }
        }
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
