#pragma once

#include "core/figure/drawing.h"

namespace pursuit::figure {

inline bool hasFlatFrame(const Figure& figure)
{
    return figure.space == Space::Plain || figure.space == Space::EqualAspect;
}

/// The part of the data that a figure shows unless the user zooms, in scaled coordinates. Never empty or flat.
Box naturalBox(const Figure& figure);

/// Sets the mapping, and adds the frame, grid, ticks and titles, and a raster with its colour bar.
void drawFlatFrame(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport,
                   Drawing& drawing);

/// The same for three dimensions: a floor and two back walls.
void drawSolidFrame(const Figure& figure, const QRectF& area, const Metrics& metrics, const Viewport& viewport,
                    Drawing& drawing);

} // namespace pursuit::figure
