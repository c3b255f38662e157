#pragma once

#include "core/figure/drawing.h"

#include <span>

namespace pursuit::figure {

/// "(a)" for 0.
QString panelLetter(qsizetype index);

/// How many columns and rows suit a page of `size`. A height of 0 is free to grow.
QSize panelGrid(std::size_t count, const QSizeF& size, double em);

/// Figures in a grid, lettered if there are several, with their frames aligned. Legends that go above share one.
/// In a single column, `trims` says how much shorter than the rest each panel is.
std::vector<Drawing> layOutPanels(std::vector<Figure> figures, const QRectF& area, const QSize& grid,
                                  const Metrics& metrics, const Camera& camera, std::span<const double> trims);

} // namespace pursuit::figure
