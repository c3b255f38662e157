#include "core/figure/mapping.h"

namespace pursuit::figure {

Box withEqualAspect(Box box, const QSizeF& size)
{
    const double perUnit = std::max(box[0].length() / size.width(), box[1].length() / size.height());
    box[0] = box[0].grown((perUnit * size.width() - box[0].length()) / 2);
    box[1] = box[1].grown((perUnit * size.height() - box[1].length()) / 2);
    return box;
}

Mapping Mapping::flat(const QRectF& plot, const Box& box, const std::array<Scaling, 2>& scalings)
{
    Mapping mapping;
    mapping.mPlot = plot;
    mapping.mBox = {box[0], box[1], Range{0, 0}};
    mapping.mScalings = scalings;
    mapping.mCentre = plot.center();
    mapping.mColumns = {QPointF(plot.width() / box[0].length(), 0), QPointF(0, -plot.height() / box[1].length()),
                        QPointF()};
    return mapping;
}

Mapping Mapping::solid(const QRectF& plot, const Box& box, const Camera& camera, const QSizeF& margin)
{
    const double across = std::hypot(box[0].length(), box[1].length());
    const double tall = across * std::sin(camera.pitch) + box[2].length() * std::cos(camera.pitch);
    const double fit = std::min((plot.width() - margin.width()) / across, (plot.height() - margin.height()) / tall);
    const double scale = camera.zoom * std::max(fit, 1 / across);

    Mapping mapping;
    mapping.mPlot = plot;
    mapping.mBox = box;
    mapping.mSolid = true;
    mapping.mCentre = plot.center() + QPointF(margin.width() / 5 + camera.pan.x() * plot.width(),
                                              camera.pan.y() * plot.height() - margin.height() / 3);
    // The floor is turned by the yaw, and its depth is foreshortened by the pitch. On the device, y goes down.
    mapping.mColumns = {scale * QPointF(std::cos(camera.yaw), std::sin(camera.yaw) * std::sin(camera.pitch)),
                        scale * QPointF(std::sin(camera.yaw), -std::cos(camera.yaw) * std::sin(camera.pitch)),
                        scale * QPointF(0, -std::cos(camera.pitch))};
    return mapping;
}

Mapping Mapping::zoomedTo(const QRectF& plot, const Box& box) const
{
    return flat(plot, withEqualAspect(box, {plot.width() / mColumns[0].x(), -plot.height() / mColumns[1].y()}));
}

QPointF Mapping::scaledToDevice(const Point& scaled) const
{
    QPointF position = mCentre;
    for (std::size_t axis = 0; axis < 3; ++axis)
        position += (scaled[axis] - mBox[axis].middle()) * mColumns[axis];
    return position;
}

QPointF Mapping::toDevice(const Point& point) const
{
    return scaledToDevice({mScalings[0].scaled(point[0]), mScalings[1].scaled(point[1]), point[2]});
}

Point Mapping::toScaled(const QPointF& position, double z) const
{
    const QPointF offset = position - mCentre - (z - mBox[2].middle()) * mColumns[2];
    const auto cross = [](const QPointF& a, const QPointF& b) { return a.x() * b.y() - a.y() * b.x(); };
    const double determinant = cross(mColumns[0], mColumns[1]);
    return {mBox[0].middle() + cross(offset, mColumns[1]) / determinant,
            mBox[1].middle() + cross(mColumns[0], offset) / determinant, z};
}

Point Mapping::toData(const QPointF& position, double z) const
{
    Point point = toScaled(position, z);
    for (std::size_t axis = 0; axis < 2; ++axis)
        point[axis] = mScalings[axis].unscaled(point[axis]);
    return point;
}

} // namespace pursuit::figure
