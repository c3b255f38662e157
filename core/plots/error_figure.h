#pragma once

#include "core/figure/figure.h"
#include "core/study/comparison.h"

namespace pursuit {

/// The error chart names at most this many runs at the ends of their curves.
inline constexpr std::size_t mostEndLabels = 8;

/// Each shown run's distance from its reference at its own steps, over the reference's own uncertainty.
figure::Figure errorFigure(const Comparison& comparison);

figure::Marks errorCursor(const Comparison& comparison, double t);

/// Shades the errors that are too small to measure: all that lies under `edge`, from x = `from` to x = `to`.
void shadeUnclear(std::vector<figure::Point> edge, double from, double to, figure::Figure& figure);

/// Keeps a logarithmic axis to the decades that say something: an error that overflows would flatten the rest.
void limitDecades(figure::Axis& axis, const figure::Range& values, double scale);

} // namespace pursuit
