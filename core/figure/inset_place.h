#pragma once

#include "core/figure/panels.h"

namespace pursuit::figure {

/// An inset's size until its author gives one, in shares of its panel's plot.
inline constexpr QSizeF usualInsetSize(0.46, 0.48);

/// The box in `panel` that a magnifying inset shows. It may reach beyond the plot.
QRectF magnifiedBox(const Mapping& panel, const Mapping& inset);

/// A Slot::place where an inset hides least of the curves of panel `index`, and neither another inset, any words, nor
/// the `part` that it magnifies.
QRectF emptiestPlace(const Drawing& panel, std::size_t index, const std::vector<Slot>& places, const QRectF& part);

} // namespace pursuit::figure
