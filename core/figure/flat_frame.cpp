#include "core/figure/frame.h"
#include "core/figure/map_key.h"
#include "core/figure/polyline.h"
#include "core/figure/wrap.h"

namespace pursuit::figure {
namespace {

/// Widens a range that is empty, or too short for doubles to tell its ends apart, so that it can have ticks.
Range usable(Range range, bool logarithmic)
{
    if (range.isEmpty())
        return logarithmic ? Range{-16, 0} : Range{0, 1};
    const double size = std::abs(range.middle());
    if (range.length() > 1e-13 * size && range.length() > 1e-290)
        return range;
    return range.grown(logarithmic || size < 1e-280 ? 0.5 : 0.1 * size);
}

/// Blanks each label that has no room beside the one before it. False if there was none.
bool blankCrowded(std::vector<Tick>& ticks, double scale, const Metrics& metrics)
{
    double lastEnd = -std::numeric_limits<double>::infinity();
    bool crowded = false;
    for (Tick& tick : ticks) {
        if (tick.label.empty())
            continue;
        const double half = (metrics.widthOf(tick.label) + 0.8 * metrics.em) / 2;
        if (tick.at * scale - half < lastEnd) {
            tick.label.clear();
            crowded = true;
        } else {
            lastEnd = tick.at * scale + half;
        }
    }
    return crowded;
}

std::vector<Tick> ticksOf(const Axis& axis, const Range& range, double most)
{
    if (axis.linearWithin > 0)
        return symmetricTicks(range, axis.scaling(), most);
    const auto told = [&](double value) { return axis.origin + axis.scale * value; };
    std::vector<Tick> ticks = makeTicks({told(range.low), told(range.high)}, axis.logarithmic, most);
    for (Tick& tick : ticks)
        tick.at = (tick.at - axis.origin) / axis.scale;
    return ticks;
}

/// As many as fit side by side.
std::vector<Tick> horizontalTicks(const Range& range, const Axis& axis, double width, const Metrics& metrics)
{
    for (double most = width / (3.6 * metrics.em);; most *= 0.8) {
        std::vector<Tick> ticks = ticksOf(axis, range, most);
        if (!blankCrowded(ticks, width / range.length(), metrics) || most < 2)
            return ticks;
    }
}

std::vector<Tick> verticalTicks(const Range& range, const Axis& axis, double height, const Metrics& metrics)
{
    return ticksOf(axis, range, height / ((axis.logarithmic ? 2.1 : 2.8) * metrics.em));
}

Label centredLabel(const Text& text, const QPointF& centre, const Metrics& metrics, bool upright = false)
{
    const QSizeF size = metrics.sizeOf(text);
    return {centredBox(upright ? size.transposed() : size, centre), text, Ink::Strong, upright};
}

/// The lines of a title, centred on `start` along its side, and stacked from there downwards or to the right.
std::vector<Label> titleLabels(const std::vector<Text>& lines, QPointF start, bool upright, const Metrics& metrics)
{
    std::vector<Label> labels;
    for (const Text& line : lines) {
        const QPointF next = metrics.heightOf(line) * (upright ? QPointF(1, 0) : QPointF(0, 1));
        labels.push_back(centredLabel(line, start + next / 2, metrics, upright));
        start += next;
    }
    return labels;
}

/// A title that is too long for its side of the plot is broken into lines.
std::vector<Text> titleLines(const Text& title, bool upright, const QRectF& plot, const QRectF& area,
                             const Metrics& metrics)
{
    const QPointF before = plot.center() - area.topLeft();
    const QPointF after = area.bottomRight() - plot.center();
    const double half = upright ? std::min(before.y(), after.y()) : std::min(before.x(), after.x());
    return wrapped(title, std::max(2 * half, 6 * metrics.em), metrics);
}

void addTick(const Tick& tick, bool onX, bool isNumbered, const QRectF& area, const Metrics& metrics, Drawing& drawing)
{
    const Mapping& mapping = drawing.mapping;
    const QPointF at =
        mapping.scaledToDevice(onX ? Point{tick.at, mapping.box()[1].low, 0} : Point{mapping.box()[0].low, tick.at, 0});
    const QPointF opposite = onX ? QPointF(at.x(), mapping.plot().top()) : QPointF(mapping.plot().right(), at.y());
    if (metrics.print) {
        const QPointF inward = metrics.tickLength(!tick.label.empty()) * (onX ? QPointF(0, -1) : QPointF(1, 0));
        drawing.front.lines.insert(drawing.front.lines.end(),
                                   {{{at, at + inward}, frameStyle}, {{opposite, opposite - inward}, frameStyle}});
    } else if (!tick.label.empty()) {
        drawing.back.lines.push_back({{at, opposite}, {.ink = Ink::Grid, .width = 0.55}});
    }
    if (tick.label.empty() || !isNumbered)
        return;
    const QPointF offset = onX ? QPointF(0, 1.1 * metrics.em)
                               : QPointF(-0.45 * metrics.em - metrics.widthOf(tick.label) / 2, -0.05 * metrics.em);
    Label label = centredLabel(tick.label, at + offset, metrics);
    label.ink = metrics.print ? Ink::Strong : Ink::Muted;
    const auto meets = [&](const Label& other) {
        return other.box.adjusted(0, 0.14 * metrics.em, 0, 0).intersects(label.box);
    };
    if (label.box.right() <= area.right() && label.box.left() >= area.left() &&
        std::ranges::none_of(drawing.front.labels, meets))
        drawing.front.labels.push_back(label);
}

struct ColourScale {
    Range range;
    std::vector<Tick> ticks;
    std::vector<Text> title;
    double width = 0; ///< Of the bar with its labels.
};

ColourScale colourScale(const Raster& raster, const QRectF& plot, const QRectF& area, const Metrics& metrics)
{
    ColourScale scale;
    for (const double value : raster.values)
        scale.range.include(Scaling{raster.logarithmic}.scaled(value));
    scale.range = usable(scale.range, raster.logarithmic);
    scale.ticks = verticalTicks(scale.range, {.logarithmic = raster.logarithmic}, plot.height(), metrics);
    scale.title = titleLines(raster.title, true, plot, area, metrics);
    scale.width = 2.6 * metrics.em + metrics.widest(scale.ticks, &Tick::label) + metrics.heightOf(scale.title);
    return scale;
}

void addRaster(const Raster& raster, const ColourScale& scale, const Metrics& metrics, Drawing& drawing)
{
    const QRectF& plot = drawing.mapping.plot();
    Picture cells{drawing.mapping.toDevice(raster.x, raster.y), plot, raster.columns, raster.rows};
    for (const double value : raster.values)
        cells.shades.push_back((Scaling{raster.logarithmic}.scaled(value) - scale.range.low) / scale.range.length());
    drawing.back.pictures.push_back(std::move(cells));

    constexpr int shades = 128;
    const QRectF bar(plot.right() + metrics.em, plot.top(), 0.9 * metrics.em, plot.height());
    const QPointF titleStart(plot.right() + scale.width - metrics.heightOf(scale.title), plot.center().y());
    Layer key{.pictures = {{bar, bar, 1, shades}},
              .lines = {{outlineOf(bar), frameStyle}},
              .labels = titleLabels(scale.title, titleStart, true, metrics)};
    for (int i = 0; i < shades; ++i)
        key.pictures.front().shades.push_back((i + 0.5) / shades);
    for (const Tick& tick : scale.ticks) {
        const double y = bar.bottom() - (tick.at - scale.range.low) / scale.range.length() * bar.height();
        if (!tick.label.empty())
            key.labels.push_back(centredLabel(
                tick.label, {bar.right() + 0.35 * metrics.em + metrics.widthOf(tick.label) / 2, y}, metrics));
    }
    drawing.panels.push_back(std::move(key));
}

/// The largest part of `room` that has the shape of the box, as far as each side `shrinks`. It is never a sliver.
QRectF shapedLike(const Box& box, const QRectF& room, const std::array<bool, 2>& shrinks, const Metrics& metrics)
{
    const QSizeF shape = QSizeF(box[0].length(), box[1].length()) / std::max(box[0].length(), box[1].length());
    QRectF plot({}, (shape * std::min(room.width() / shape.width(), room.height() / shape.height()))
                        .expandedTo(QSizeF(6, 6) * metrics.em)
                        .boundedTo(room.size()));
    plot.setSize({shrinks[0] ? plot.width() : room.width(), shrinks[1] ? plot.height() : room.height()});
    plot.moveCenter(room.center());
    return plot;
}

Box dataBox(const Figure& figure)
{
    Box box;
    const auto include = [&](Point point) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            point[axis] = figure.axes[axis].scaling().scaled(point[axis]);
        for (std::size_t axis = 0; axis < 3 && std::isfinite(point[0] + point[1] + point[2]); ++axis)
            box[axis].include(point[axis]);
    };
    for (const Curve& curve : figure.content.curves)
        std::ranges::for_each(curve.points, include);
    for (const Mark& mark : figure.content.marks)
        include(mark.at);
    for (const Arrow& arrow : figure.content.arrows) {
        include(arrow.from);
        include(arrow.to);
    }
    return box;
}

} // namespace

Box naturalBox(const Figure& figure)
{
    if (figure.zoom)
        return *figure.zoom;
    Box box = dataBox(figure);
    double longest = 0;
    for (std::size_t i = 0; i < 3; ++i) {
        const Axis& axis = figure.axes[i];
        if (!axis.range.isEmpty())
            box[i] = {axis.scaling().scaled(axis.range.low), axis.scaling().scaled(axis.range.high)};
        longest = std::max(longest, box[i].length());
    }
    for (std::size_t i = 0; i < 3; ++i) {
        const Axis& axis = figure.axes[i];
        if (figure.space == Space::Plain)
            box[i] = box[i].grown(axis.tight || box[i].isEmpty() ? 0 : 0.06 * box[i].length());
        else if (figure.space == Space::Solid)
            box[i] = box[i].grown(std::max(0.04 * longest, (0.3 * longest - box[i].length()) / 2));
        else
            box[i] = box[i].grown(axis.tight ? 0 : 0.11 * longest);
        box[i] = usable(box[i], axis.logarithmic);
    }
    return box;
}

void drawFlatFrame(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport,
                   Drawing& drawing)
{
    const Box wanted = viewport.box ? *viewport.box : naturalBox(figure);
    if (figure.space == Space::Bare) {
        drawing.mapping = Mapping::flat(area, withEqualAspect(wanted, area.size()));
        return;
    }
    const auto& [xAxis, yAxis, zAxis] = figure.axes;
    const bool equal = figure.space == Space::EqualAspect && !viewport.isStretched;
    // A printed map with no other panel to align with gets a frame of its own shape.
    const bool loneMap = metrics.print && xAxis.tight && yAxis.tight && viewport.margins.isNull();
    const std::array shrinks = loneMap ? std::array{true, true} : figure.exactRange;
    const double belowTicks = (xAxis.unlabelled ? 0.3 : 1.75) * metrics.em;

    // The labels set the size of the plot, which sets the labels in turn; the margins only ever grow.
    QMarginsF margins = viewport.margins | QMarginsF(metrics.print ? 0.6 : 4, 0.7, 1.1, 0) * metrics.em;
    margins = margins | QMarginsF(0, 0, 0, belowTicks + (xAxis.title.empty() ? 0 : metrics.lineHeight()));
    QRectF plot;
    Box box = wanted;
    ColourScale scale;
    std::array<std::vector<Tick>, 2> ticks;
    std::array<std::vector<Text>, 2> titles;
    for (int pass = 0; pass < 6; ++pass) {
        QRectF room = area - margins;
        room.setSize(room.size().expandedTo({metrics.em, metrics.em}));
        plot = equal ? shapedLike(wanted, room, shrinks, metrics) : room;
        drawing.spareHeight = room.height() - plot.height();
        box = equal ? withEqualAspect(wanted, plot.size()) : wanted;
        ticks[1] = verticalTicks(box[1], yAxis, plot.height(), metrics);
        titles = {titleLines(xAxis.title, false, plot, area, metrics),
                  titleLines(yAxis.title, true, plot, area, metrics)};
        scale = figure.raster ? colourScale(*figure.raster, plot, area, metrics) : ColourScale();
        drawing.margins = margins;
        const auto roomFor = [&](const std::vector<Text>& title) {
            return title.empty() ? 0 : metrics.heightOf(title);
        };
        const double numbers = yAxis.unlabelled ? 0 : 0.8 * metrics.em + metrics.widest(ticks[1], &Tick::label);
        margins = margins | QMarginsF(roomFor(titles[1]) + numbers, 0, scale.width, belowTicks + roomFor(titles[0]));
        if (margins == drawing.margins)
            break;
    }
    ticks[0] = horizontalTicks(box[0], xAxis, plot.width(), metrics);
    drawing.mapping = Mapping::flat(plot, box, {xAxis.scaling(), yAxis.scaling()});

    drawing.front.lines.push_back({outlineOf(plot), frameStyle});
    const std::array titleStarts{QPointF(plot.center().x(), plot.bottom() + belowTicks),
                                 QPointF(plot.left() - drawing.margins.left(), plot.center().y())};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (const Tick& tick : ticks[axis])
            addTick(tick, axis == 0, !figure.axes[axis].unlabelled, area, metrics, drawing);
        drawing.scales[axis] = {ticks[axis], titleLabels(titles[axis], titleStarts[axis], axis == 1, metrics)};
        std::ranges::copy(drawing.scales[axis].title, std::back_inserter(drawing.front.labels));
    }
    if (figure.raster || !figure.content.images.empty())
        drawing.back.lines.clear(); // no grid over coloured cells
    if (figure.raster)
        addRaster(*figure.raster, scale, metrics, drawing);
    if (figure.mapKey)
        drawing.panels.push_back(mapKey(*figure.mapKey, drawing.mapping, metrics));
}

} // namespace pursuit::figure
