#pragma once

#include "core/figure/mapping.h"

namespace pursuit::figure {

inline constexpr Qt::Orientations bothAxes = Qt::Horizontal | Qt::Vertical;

/// The viewport after zooming in by `factor` about a device position.
Viewport zoomed(Viewport viewport, const Mapping& mapping, const QPointF& about, double factor,
                Qt::Orientations along = bothAxes);

/// Whether an axis can be zoomed alone. Those of a map cannot, since its scale bar would lie.
bool mayStretch(const Figure& figure);
/// Whether its axes can be made linear or logarithmic. Cells cannot follow.
inline bool mayRescale(const Figure& figure)
{
    return mayStretch(figure) && !figure.raster && figure.content.images.empty();
}
/// The one whose numbers are under the pointer, or x with Shift and y with Ctrl. Otherwise both.
Qt::Orientations axesToZoom(const Figure& figure, const Mapping& mapping, const QPointF& position,
                            Qt::KeyboardModifiers keys);

/// After dragging the picture by `shift`.
Viewport panned(Viewport viewport, const Mapping& mapping, const QPointF& shift);

/// After dragging a three-dimensional scene round by `shift`.
Viewport turned(Viewport viewport, const QPointF& shift);

/// What is under the pointer.
struct Reading {
    QPointF position;
    QString text;
};

/// The nearest point of a named curve within `reach`, or else the raster's cell.
std::optional<Reading> readAt(const Figure& figure, const Mapping& mapping, const QPointF& position, double reach);

/// The points of the named curves that are in view, curve after curve, and no closer together than `spacing`.
std::vector<QPointF> readablePlaces(const Figure& figure, const Mapping& mapping, double spacing);

} // namespace pursuit::figure
