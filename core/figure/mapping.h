#pragma once

#include "core/figure/figure.h"

#include <QMarginsF>
#include <QRectF>

namespace pursuit::figure {

/// An orthographic view, in radians.
struct Camera {
    double yaw = 0.5;
    double pitch = 0.42;
    double zoom = 1;
    QPointF pan; ///< As a share of the plot's size.

    bool operator==(const Camera&) const = default;
};

/// What the user has chosen to look at.
struct Viewport {
    std::optional<Box> box; ///< In scaled coordinates: the logarithm, on a logarithmic axis.
    Camera camera;
    std::optional<bool> legendOutside; ///< Pinned during a drag, so that the plot does not move under the pointer.
    QMarginsF margins;                 ///< The least room around a flat frame, which aligns it with others.
    bool isStretched = false;          ///< One axis was zoomed alone, so the two no longer have equal scales.
};

/// Widens the box along x or y until it has the proportions of `size`.
Box withEqualAspect(Box box, const QSizeF& size);

/// From data to the device, and back.
class Mapping {
public:
    /// `box` fills `plot`.
    static Mapping flat(const QRectF& plot, const Box& box, const std::array<Scaling, 2>& scalings = {});
    /// `box` fits inside `plot` less `margin`, however it is turned.
    static Mapping solid(const QRectF& plot, const Box& box, const Camera& camera, const QSizeF& margin);

    /// A flat mapping of the same proportions that shows all of `box` in `plot`.
    Mapping zoomedTo(const QRectF& plot, const Box& box) const;

    const QRectF& plot() const { return mPlot; }
    const Box& box() const { return mBox; }
    bool isSolid() const { return mSolid; }
    Scaling scaling(std::size_t axis) const { return axis < mScalings.size() ? mScalings[axis] : Scaling(); }

    /// Not finite for a gap, or for a value that a logarithmic axis cannot show.
    QPointF toDevice(const Point& point) const;
    QRectF toDevice(const Range& x, const Range& y) const
    {
        return {toDevice({x.low, y.high, 0}), toDevice({x.high, y.low, 0})};
    }
    QPointF scaledToDevice(const Point& scaled) const;
    /// In three dimensions, the point at height `z`.
    Point toData(const QPointF& position, double z = 0) const;
    Point toScaled(const QPointF& position, double z = 0) const;
    /// Device units for one scaled unit along x, or across the view.
    double magnification() const { return std::hypot(mColumns[0].x(), mColumns[1].x()); }

private:
    QRectF mPlot;
    Box mBox;
    bool mSolid = false;
    std::array<Scaling, 2> mScalings;
    QPointF mCentre;
    std::array<QPointF, 3> mColumns; ///< The move on the device for one scaled unit along each axis.
};

} // namespace pursuit::figure
