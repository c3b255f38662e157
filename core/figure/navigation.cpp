#include "core/figure/navigation.h"

#include "core/base/numbers.h"
#include "core/figure/polyline.h"
#include "core/tex/passages.h"

#include <QStringList>

#include <numbers>

namespace pursuit::figure {
namespace {

/// Refuses a box that doubles could not resolve or hold, so that no zoom or pan reaches one.
Viewport withBox(Viewport viewport, const Box& box, const Mapping& mapping)
{
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const double reach = std::max(std::abs(box[axis].low), std::abs(box[axis].high));
        const Scaling scaling = mapping.scaling(axis);
        const bool logarithmic = scaling != Scaling();
        if (box[axis].length() < std::max(1e-12 * reach, logarithmic ? 1e-9 : 1e-200) ||
            reach * scaling.decades > (logarithmic ? 300 : 1e200))
            return viewport;
    }
    viewport.box = box;
    return viewport;
}

QString valueLine(const Text& title, double value)
{
    return flattened(title) + ": " + readableNumber(value);
}

QStringList coordinateLines(const Figure& figure, const Point& point)
{
    if (figure.space == Space::Bare && figure.content.images.empty()) // a polar plot
        return {readableNumber(std::atan2(point[1], point[0]) * 180 / std::numbers::pi, 4) + "°",
                valueLine(figure.axes[1].title, std::hypot(point[0], point[1]))};
    QStringList lines;
    for (std::size_t axis = 0; axis < (figure.space == Space::Solid ? 3U : 2U); ++axis)
        lines << valueLine(figure.axes[axis].title, point[axis]);
    return lines;
}

/// Which of `count` equal cells lies at `share` of the way along them.
int cellAtShare(double share, int count)
{
    return std::min(static_cast<int>(share * count), count - 1);
}

std::optional<Reading> readRaster(const Figure& figure, const Raster& raster, const Mapping& mapping,
                                  const QPointF& position)
{
    const QRectF box = mapping.toDevice(raster.x, raster.y);
    if (!box.contains(position) || !mapping.plot().contains(position))
        return std::nullopt;
    const int column = cellAtShare((position.x() - box.left()) / box.width(), raster.columns);
    const int row = cellAtShare((box.bottom() - position.y()) / box.height(), raster.rows);
    const QPointF centre(box.left() + (column + 0.5) * box.width() / raster.columns,
                         box.bottom() - (row + 0.5) * box.height() / raster.rows);
    return Reading{centre, (coordinateLines(figure, mapping.toData(centre))
                            << valueLine(raster.title, raster.values[row * raster.columns + column]))
                               .join('\n')};
}

std::optional<Reading> readImages(const Figure& figure, const Mapping& mapping, const QPointF& position)
{
    const Point at = mapping.toData(position);
    for (const Image& image : figure.content.images) {
        if (image.describe && image.x.contains(at[0]) && image.y.contains(at[1]) && mapping.plot().contains(position)) {
            const int column = cellAtShare((at[0] - image.x.low) / image.x.length(), image.columns);
            const int row = cellAtShare((image.y.high - at[1]) / image.y.length(), image.rows);
            return Reading{position, image.describe(column, row)};
        }
    }
    return std::nullopt;
}

} // namespace

Viewport zoomed(Viewport viewport, const Mapping& mapping, const QPointF& about, double factor, Qt::Orientations along)
{
    if (mapping.isSolid()) {
        Camera& camera = viewport.camera;
        const double zoom = std::clamp(camera.zoom * factor, 0.2, 1e6);
        const QPointF centre =
            mapping.scaledToDevice({mapping.box()[0].middle(), mapping.box()[1].middle(), mapping.box()[2].middle()});
        const QPointF shift = (zoom / camera.zoom - 1) * (centre - about);
        camera.zoom = zoom;
        return panned(viewport, mapping, shift);
    }
    const Point fixed = mapping.toScaled(about);
    Box box = mapping.box();
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (along.testFlag(axis == 0 ? Qt::Horizontal : Qt::Vertical))
            box[axis] = {fixed[axis] + (box[axis].low - fixed[axis]) / factor,
                         fixed[axis] + (box[axis].high - fixed[axis]) / factor};
        else
            viewport.isStretched = true;
    }
    return withBox(viewport, box, mapping);
}

Qt::Orientations axesToZoom(const Figure& figure, const Mapping& mapping, const QPointF& position,
                            Qt::KeyboardModifiers keys)
{
    if (!mayStretch(figure))
        return bothAxes;
    if (keys.testFlag(Qt::ShiftModifier) || position.y() > mapping.plot().bottom())
        return Qt::Horizontal;
    return keys.testFlag(Qt::ControlModifier) || position.x() < mapping.plot().left() ? Qt::Vertical : bothAxes;
}

bool mayStretch(const Figure& figure)
{
    return figure.space == Space::Plain || (figure.space == Space::EqualAspect && !figure.mapKey);
}

Viewport panned(Viewport viewport, const Mapping& mapping, const QPointF& shift)
{
    const QPointF share(shift.x() / mapping.plot().width(), shift.y() / mapping.plot().height());
    if (mapping.isSolid()) {
        viewport.camera.pan += share;
        return viewport;
    }
    Box box = mapping.box();
    const std::array moves{-share.x() * box[0].length(), share.y() * box[1].length()};
    for (std::size_t axis = 0; axis < 2; ++axis)
        box[axis] = {box[axis].low + moves[axis], box[axis].high + moves[axis]};
    return withBox(viewport, box, mapping);
}

Viewport turned(Viewport viewport, const QPointF& shift)
{
    constexpr double radiansPerPixel = 0.008;
    viewport.camera.yaw = std::remainder(viewport.camera.yaw - radiansPerPixel * shift.x(), 2 * std::numbers::pi);
    viewport.camera.pitch = std::clamp(viewport.camera.pitch + radiansPerPixel * shift.y(), 0.06, std::numbers::pi / 2);
    return viewport;
}

std::optional<Reading> readAt(const Figure& figure, const Mapping& mapping, const QPointF& position, double reach)
{
    const Curve* nearest = nullptr;
    std::size_t index = 0;
    for (const Curve& curve : figure.content.curves) {
        // A run's own points matter more than the reference that lies under them.
        const double handicap = curve.style.ink == Ink::Reference ? 0.3 * reach : 0;
        for (std::size_t i = 0; i < curve.points.size() && !curve.name.isEmpty(); ++i) {
            const QPointF at = mapping.toDevice(curve.points[i]);
            if (const double away = length(at - position) + handicap; away < reach && mapping.plot().contains(at)) {
                reach = away;
                nearest = &curve;
                index = i;
            }
        }
    }
    if (nearest == nullptr)
        return figure.raster ? readRaster(figure, *figure.raster, mapping, position)
                             : readImages(figure, mapping, position);
    QStringList lines{tex::readable(nearest->name)};
    const bool timeIsAcross = flattened(figure.axes[0].title).section(' ', 0, 0) == "t";
    if (!nearest->times.empty() && !timeIsAcross)
        lines << valueLine(quantity({}, "t", figure.timeUnit), figure.clock.timeAt(nearest->times[index]));
    return Reading{mapping.toDevice(nearest->points[index]),
                   (lines + coordinateLines(figure, nearest->points[index])).join('\n')};
}

std::vector<QPointF> readablePlaces(const Figure& figure, const Mapping& mapping, double spacing)
{
    std::vector<QPointF> places;
    for (const Curve& curve : figure.content.curves) {
        if (curve.name.isEmpty() || curve.style.ink < Ink::Series)
            continue;
        for (const Point& point : curve.points) {
            const QPointF at = mapping.toDevice(point);
            if (isFinite(at) && mapping.plot().contains(at) &&
                (places.empty() || length(at - places.back()) >= spacing))
                places.push_back(at);
        }
    }
    return places;
}

} // namespace pursuit::figure
