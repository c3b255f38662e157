#include "core/figure/panels.h"

#include "core/figure/frame.h"
#include "core/figure/layout.h"
#include "core/figure/legend.h"

#include <numeric>

namespace pursuit::figure {
namespace {

constexpr double narrowestPanel = 19; // ems
constexpr double bestAspect = 1.2;

bool hasFlatFrame(const Figure& figure)
{
    return figure.space == Space::Plain || figure.space == Space::EqualAspect;
}

/// A run may go by its short name in one panel and its full name in another.
bool saySame(const LegendEntry& a, const LegendEntry& b)
{
    return a.text == b.text || (a.style.ink >= Ink::Series && a.style.ink == b.style.ink &&
                                a.style.dash == b.style.dash && a.style.opacity == b.style.opacity);
}

/// A line whose points are too close together has no symbols, so its legend should show none.
void dropUnusedSymbols(std::vector<LegendEntry>& legend, const std::vector<Drawing>& drawings)
{
    for (LegendEntry& entry : legend) {
        const auto matches = [&](const Symbol& symbol) {
            return symbol.ink == entry.style.ink && symbol.shape == entry.style.shape;
        };
        const auto usesIt = [&](const Drawing& drawing) { return std::ranges::any_of(drawing.front.symbols, matches); };
        if (entry.style.dash != Dash::None && std::ranges::none_of(drawings, usesIt))
            entry.style.shape = Shape::None;
    }
}

std::vector<QRectF> cellsOf(std::size_t count, const QRectF& area, const QSize& grid, std::span<const double> trims,
                            const Metrics& metrics)
{
    const QSizeF gutter(metrics.em, 0.4 * metrics.em);
    const QSizeF pitch((area.width() + gutter.width()) / grid.width(),
                       (std::accumulate(trims.begin(), trims.end(), area.height()) + gutter.height()) / grid.height());
    double lift = 0;
    std::vector<QRectF> cells(count);
    for (int i = 0; i < std::ssize(cells); ++i) {
        const auto [row, column] = std::div(i, grid.width());
        cells[i] = {area.topLeft() + QPointF(column * pitch.width(), row * pitch.height() - lift), pitch - gutter};
        const double trim = i < std::ssize(trims) ? trims[i] : 0;
        cells[i].adjust(0, 0, 0, -trim);
        lift += trim;
        if (count > 1)
            cells[i].adjust(0, 0.8 * metrics.em, 0, 0); // for its letter
    }
    return cells;
}

/// The widest that any frame needs on each side. Side by side, a colour bar need not narrow its neighbour.
QMarginsF commonMargins(const std::vector<Figure>& figures, const std::vector<QRectF>& cells, bool stacked,
                        const Metrics& metrics)
{
    std::vector<Box> boxes(figures.size());
    std::ranges::transform(figures, boxes.begin(), naturalBox);
    QMarginsF common;
    // With equal aspect, a change of margins can change the labels that called for it.
    for (int pass = 0; pass < 3; ++pass) {
        for (std::size_t i = 0; i < figures.size(); ++i) {
            Drawing frame;
            if (hasFlatFrame(figures[i]))
                drawFlatFrame(figures[i], cells[i], metrics, {.box = boxes[i], .margins = common}, frame);
            frame.margins.setRight(stacked ? frame.margins.right() : 0);
            common = common | frame.margins;
        }
    }
    return common;
}

std::vector<Drawing> layOutAligned(const std::vector<Figure>& figures, const QRectF& area, const QSize& grid,
                                   const Metrics& metrics, const Camera& camera, std::span<const double> trims)
{
    const std::vector<QRectF> cells = cellsOf(figures.size(), area, grid, trims, metrics);
    const Viewport viewport{.camera = camera,
                            .margins = figures.size() > 1 ? commonMargins(figures, cells, grid.height() > 1, metrics)
                                                          : QMarginsF()};
    std::vector<Drawing> drawings(figures.size());
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const bool meetsLetter = figures.size() > 1 && figures[i].space == Space::Bare; // it has no margin of its own
        drawings[i] =
            layOut(figures[i], cells[i].adjusted(0, meetsLetter ? 0.5 * metrics.em : 0, 0, 0), metrics, viewport);
    }
    for (std::size_t i = 0; i < figures.size() && figures.size() > 1; ++i) {
        const Text letter = plain(panelLetter(static_cast<qsizetype>(i)));
        const QPointF corner = cells[i].topLeft() - QPointF(0, metrics.lineHeight() - 0.3 * metrics.em);
        drawings[i].panels.push_back({.labels = {{{corner, metrics.sizeOf(letter)}, letter}}});
    }
    return drawings;
}

} // namespace

QString panelLetter(qsizetype index)
{
    return QString("(%1)").arg(QChar(static_cast<char16_t>(u'a' + index % 26)));
}

QSize panelGrid(std::size_t count, const QSizeF& size, double em)
{
    const int panels = std::max(static_cast<int>(count), 1);
    const auto gridOf = [&](int columns) { return QSize(columns, (panels + columns - 1) / columns); };
    if (size.height() <= 0)
        return gridOf(std::clamp(static_cast<int>(size.width() / (narrowestPanel * em)), 1, panels));
    const auto misfit = [&](const QSize& grid) {
        return std::abs(std::log(size.width() / grid.width() / (size.height() / grid.height()) / bestAspect));
    };
    QSize best = gridOf(1);
    for (int columns = 2; columns <= panels; ++columns)
        best = misfit(gridOf(columns)) < misfit(best) ? gridOf(columns) : best;
    return best;
}

std::vector<Drawing> layOutPanels(std::vector<Figure> figures, const QRectF& area, const QSize& grid,
                                  const Metrics& metrics, const Camera& camera, std::span<const double> trims)
{
    std::vector<Drawing> drawings = layOutAligned(figures, area, grid, metrics, camera, trims);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (!drawings[i].endLabelsAreClear) // names that would lie on or among the curves go into the legend
            figures[i] = withRunsInLegend(std::move(figures[i]));
        dropUnusedSymbols(figures[i].legend, drawings);
    }
    drawings = layOutAligned(figures, area, grid, metrics, camera, trims);
    if (figures.size() == 1 || std::ranges::none_of(drawings, &Drawing::legendOutside))
        return drawings;

    std::vector<LegendEntry> entries;
    for (Figure& figure : figures) {
        for (const LegendEntry& entry : std::exchange(figure.legend, {})) {
            if (std::ranges::none_of(entries, [&](const LegendEntry& other) { return saySame(entry, other); }))
                entries.push_back(entry);
        }
    }
    const LegendLayout legend = flowingLegend(entries, area.size(), metrics);
    drawings = layOutAligned(figures, area.adjusted(0, legend.size.height() + 0.3 * metrics.em, 0, 0), grid, metrics,
                             camera, trims);
    drawings.front().panels.push_back(drawLegend(legend, area.topLeft(), metrics));
    drawings.front().legendOutside = true;
    drawings.front().legendHeight = legend.size.height();
    return drawings;
}

} // namespace pursuit::figure
