#pragma once

#include "core/figure/drawing.h"

#include <QRect>

#include <span>

namespace pursuit::figure {

/// Where a figure goes on a page, and how it is headed.
struct Slot {
    QRect cells; ///< The columns and rows of the grid that it takes. An inset takes none.
    Text title;
    Camera camera;
    std::optional<std::size_t> insetOf; ///< An earlier panel, which is no inset itself.
    QRectF place;                       ///< Of an inset, in shares of that plot from its top left; null if undecided.
    bool magnifies = false;             ///< An inset has the axes of its panel, in which its own part is then marked.
};

struct Arrangement {
    std::vector<Slot> places; ///< One for each figure.
    bool hasLetters = true;
    std::array<bool, 2> sharesAxis{};
    /// All that the panels' legends say goes into one. Otherwise that happens only if some legend has no room.
    bool hasOneLegend = false;
    std::optional<std::size_t> legendPanel; ///< For that one. By default the first that has room.

    QSize grid() const;
};

/// "(a)" for 0.
QString panelLetter(qsizetype index);
/// "Panel (b)", or "Inset 1 in (a)".
QString panelName(const std::vector<Slot>& places, std::size_t index);

/// How many columns suit a page of `size`. A height of 0 is free to grow.
int suitableColumns(std::size_t count, const QSizeF& size, double em);

/// The cells of panels that span so many columns and rows, each in the first place where it fits.
std::vector<QRect> placeInGrid(const std::vector<QSize>& spans, int columns);

/// Gives the same range to all that have the same quantity along a shared axis, and leaves the numbers and the title to
/// the outermost. A range that was chosen wins over those that fit the data.
void shareAxes(std::vector<Figure>& figures, const Arrangement& arrangement);

/// Figures in a grid, with their frames aligned. `trims` says how much shorter than the rest each row is.
std::vector<Drawing> layOutPanels(std::vector<Figure> figures, const QRectF& area, const Arrangement& arrangement,
                                  const Metrics& metrics, std::span<const double> trims = {});

} // namespace pursuit::figure
