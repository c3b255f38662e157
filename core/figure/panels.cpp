#include "core/figure/panels.h"

#include "core/figure/frame.h"
#include "core/figure/inset_place.h"
#include "core/figure/layout.h"
#include "core/figure/legend.h"
#include "core/figure/polyline.h"
#include "core/figure/shared_legend.h"
#include "core/figure/wrap.h"

namespace pursuit::figure {
namespace {

/// The columns, or the rows, of a grid. All have plots of the same length, and each has the margins that its panels
/// need.
struct Tracks {
    explicit Tracks(int count) : before(count), after(count), trims(count) {}

    /// With the margins, from track `first` to track `last`.
    Range extent(int first, int last, const Range& whole, double gutter) const
    {
        const auto count = static_cast<double>(before.size());
        double plot = whole.length() - gutter * (count - 1);
        for (std::size_t i = 0; i < before.size(); ++i)
            plot += trims[i] - before[i] - after[i];
        Range taken{whole.low, whole.low - gutter};
        for (int i = 0; i <= last; ++i) {
            taken.low = i == first ? taken.high + gutter : taken.low;
            taken.high += gutter + before[i] + plot / count - trims[i] + after[i];
        }
        return taken;
    }

    std::vector<double> before;
    std::vector<double> after;
    std::vector<double> trims;
};

class PanelGrid {
public:
    PanelGrid(const std::vector<Figure>& figures, const QRectF& area, const Arrangement& arrangement,
              const Metrics& metrics, std::span<const double> trims)
        : mFigures(figures),
          mArea(area),
          mPlaces(arrangement.places),
          mMetrics(metrics),
          mColumns(arrangement.grid().width()),
          mRows(arrangement.grid().height()),
          mHeadings(mPlaces.size()),
          mHeadingHeights(mRows.before.size())
    {
        std::ranges::copy(trims.first(std::min(trims.size(), mRows.trims.size())), mRows.trims.begin());
        const auto inGrid = std::ranges::count_if(mPlaces, [](const Slot& slot) { return !slot.insetOf; });
        mIsAlone = inGrid == 1;
        mHasLetters = arrangement.hasLetters && !mIsAlone;
        // With equal aspect, a change of margins can change the labels that called for it.
        for (int pass = 0; pass < 3; ++pass)
            measure();
    }

    /// Of a panel that is no inset.
    Drawing draw(std::size_t i, std::optional<bool> legendOutside = {}) const
    {
        Viewport viewport{.camera = mPlaces[i].camera, .legendOutside = legendOutside};
        if (!mIsAlone)
            viewport.margins = marginsOf(i);
        const QRectF cell = cellOf(i);
        Drawing drawing = layOut(mFigures[i], cell, mMetrics, viewport);
        const bool isFramed = hasFlatFrame(mFigures[i]);
        const QRectF& plot = drawing.mapping.plot();
        const double bottom =
            isFramed && !drawing.legendOutside ? plot.top() - 0.25 * mMetrics.em : cell.top() + 0.3 * mMetrics.em;
        QPointF pen(isFramed ? plot.left() : cell.left(), bottom - mMetrics.heightOf(mHeadings[i]));
        for (const Text& line : mHeadings[i]) {
            drawing.panels.push_back({.labels = {{{pen, mMetrics.sizeOf(line)}, line}}});
            pen.ry() += mMetrics.heightOf(line);
        }
        return drawing;
    }

private:
    /// Without its heading.
    QRectF cellOf(std::size_t i) const
    {
        const QRect& cells = mPlaces[i].cells;
        const Range x = mColumns.extent(cells.left(), cells.right(), {mArea.left(), mArea.right()}, 0.3 * mMetrics.em);
        const Range y = mRows.extent(cells.top(), cells.bottom(), {mArea.top(), mArea.bottom()}, 0.1 * mMetrics.em);
        return {QPointF(x.low, y.low + mHeadingHeights[cells.top()]), QPointF(x.high, y.high)};
    }

    QMarginsF marginsOf(std::size_t i) const
    {
        const QRect& cells = mPlaces[i].cells;
        return {mColumns.before[cells.left()], mRows.before[cells.top()] - mHeadingHeights[cells.top()],
                mColumns.after[cells.right()], mRows.after[cells.bottom()]};
    }

    void measure()
    {
        const auto widen = [](double& margin, double needed) { margin = std::max(margin, needed); };
        qsizetype lettered = 0;
        for (std::size_t i = 0; i < mPlaces.size(); ++i) {
            if (mPlaces[i].insetOf)
                continue;
            const QRect& cells = mPlaces[i].cells;
            Drawing frame;
            if (hasFlatFrame(mFigures[i]) && !mIsAlone)
                drawFlatFrame(mFigures[i], cellOf(i), mMetrics, {.margins = marginsOf(i)}, frame);
            Text heading = mPlaces[i].title;
            if (mHasLetters)
                heading.insert(heading.begin(), {panelLetter(lettered++) + (heading.empty() ? "" : " ")});
            const double room = cellOf(i).width() - (mIsAlone ? 4 * mMetrics.em : frame.margins.left());
            mHeadings[i] = wrapped(heading, std::max(room, 4 * mMetrics.em), mMetrics);
            const double before = mHeadingHeights[cells.top()];
            if (!heading.empty()) // it also uses the margin above the frame
                widen(mHeadingHeights[cells.top()], mMetrics.heightOf(mHeadings[i]) - 0.3 * mMetrics.em);
            mRows.before[cells.top()] += mHeadingHeights[cells.top()] - before;
            widen(mRows.before[cells.top()], mHeadingHeights[cells.top()] + frame.margins.top());
            widen(mRows.after[cells.bottom()], frame.margins.bottom());
            widen(mColumns.before[cells.left()], frame.margins.left());
            widen(mColumns.after[cells.right()], frame.margins.right());
        }
    }

    const std::vector<Figure>& mFigures;
    QRectF mArea;
    const std::vector<Slot>& mPlaces;
    const Metrics& mMetrics;
    Tracks mColumns;
    Tracks mRows; ///< Their margins above include the headings.
    std::vector<std::vector<Text>> mHeadings;
    std::vector<double> mHeadingHeights; ///< For each row.
    bool mIsAlone = false;
    bool mHasLetters = false;
};

/// The part that the inset shows, as a box in its panel, with lines to the inset's frame that cross neither.
/// One that would run into the inset's numbers or the panel's legend is left out. If both would, the shortest line is
/// tried.
std::vector<Line> magnifiedPart(const Drawing& drawing, const Drawing& outer, double em)
{
    const Mapping& panel = outer.mapping;
    const Mapping& inset = drawing.mapping;
    const QRectF& frame = inset.plot();
    const QRectF part = magnifiedBox(panel, inset) & panel.plot();
    if (part.isEmpty())
        return {};
    const Style connector{.ink = Ink::Muted, .width = 0.3};
    std::vector<Line> lines{{outlineOf(part), {.ink = Ink::Muted, .width = 0.45}}};
    if (part.intersects(frame))
        return lines;
    for (const auto& [x, y] : {std::pair(0, 0), std::pair(1, 0), std::pair(0, 1), std::pair(1, 1)}) {
        const QPointF from = partOf(part, QRectF(x, y, 0, 0)).topLeft();
        const QPointF to = partOf(frame, QRectF(x, y, 0, 0)).topLeft();
        if ((to.x() - from.x()) * (2 * x - 1) * (to.y() - from.y()) * (2 * y - 1) < 0)
            lines.push_back({{from, to}, connector});
    }
    std::vector<Label> labels = drawing.front.labels;
    for (const Layer& layer : outer.panels)
        labels.insert(labels.end(), layer.labels.begin(), layer.labels.end());
    const auto hitsLabel = [&](const Line& line) {
        return std::ranges::any_of(labels, [&](const Label& label) {
            return !clipped(line.points, label.box.adjusted(-0.1 * em, 0, 0.1 * em, 0)).empty();
        });
    };
    if (std::all_of(lines.begin() + 1, lines.end(), hitsLabel)) {
        const QPointF to = nearestIn(frame, part.center());
        lines.push_back({{nearestIn(part, to), to}, connector});
        if (hitsLabel(lines.back()))
            lines.pop_back();
    }
    if (!std::all_of(lines.begin() + 1, lines.end(), hitsLabel))
        lines.erase(std::remove_if(lines.begin() + 1, lines.end(), hitsLabel), lines.end());
    return lines;
}

Drawing drawInsetPanel(Figure figure, const Slot& slot, const Metrics& metrics, Drawing& panel)
{
    const QRectF area = partOf(panel.mapping.plot(), slot.place.isNull() ? QRectF({}, usualInsetSize) : slot.place);
    figure.legendPlace = LegendPlace::None;
    Drawing drawing = layOut(figure, area, metrics, {.camera = slot.camera});
    Layer under{.fills = {{{outlineOf(hasFlatFrame(figure) ? drawing.mapping.plot() : area)}}}};
    for (const Label& label : drawing.front.labels)
        under.fills.push_back({{outlineOf(label.box)}, Ink::Paper, 0.8});
    if (slot.magnifies && hasFlatFrame(figure))
        panel.panels.insert(panel.panels.begin(),
                            {.lines = magnifiedPart(drawing, panel, metrics.em)}); // under any text
    panel.panels.push_back(std::move(under));
    return drawing;
}

std::vector<Drawing> layOutAligned(const std::vector<Figure>& figures, const QRectF& area,
                                   const Arrangement& arrangement, const Metrics& metrics,
                                   std::span<const double> trims)
{
    const PanelGrid grid(figures, area, arrangement, metrics, trims);
    std::vector<Drawing> drawings(figures.size());
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const Slot& slot = arrangement.places[i];
        drawings[i] = slot.insetOf ? drawInsetPanel(figures[i], slot, metrics, drawings[*slot.insetOf])
                                   : grid.draw(i, arrangement.legendPanel == i ? std::optional(false) : std::nullopt);
    }
    return drawings;
}

/// The panel that can hold the legend without covering anything, or the one that is asked to.
std::optional<std::size_t> panelWithRoom(std::vector<Figure> figures, const std::vector<LegendEntry>& legend,
                                         const QRectF& area, const Arrangement& arrangement, const Metrics& metrics)
{
    const PanelGrid grid(figures, area, arrangement, metrics, {});
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (arrangement.places[i].insetOf || arrangement.legendPanel.value_or(i) != i)
            continue;
        figures[i].legend = legend;
        if (!grid.draw(i, arrangement.legendPanel ? std::optional(false) : std::nullopt).legendOutside)
            return i;
    }
    return std::nullopt;
}

} // namespace

std::vector<Drawing> layOutPanels(std::vector<Figure> figures, const QRectF& area, const Arrangement& arrangement,
                                  const Metrics& metrics, std::span<const double> trims)
{
    for (const Slot& slot : arrangement.places) {
        if (slot.insetOf && !slot.place.isNull())
            figures[*slot.insetOf].covered.push_back(slot.place);
    }
    std::vector<Drawing> drawings = layOutAligned(figures, area, arrangement, metrics, trims);
    for (std::size_t i = 0; i < figures.size(); ++i) {
        // Names that would lie on or among the curves go into the legend.
        if (!drawings[i].endLabelsAreClear || arrangement.hasOneLegend)
            figures[i] = withRunsInLegend(std::move(figures[i]));
        dropUnusedSymbols(figures[i].legend, drawings);
    }
    if (!arrangement.hasOneLegend) {
        drawings = layOutAligned(figures, area, arrangement, metrics, trims);
        if (figures.size() == 1 || std::ranges::none_of(drawings, &Drawing::legendOutside))
            return drawings;
    }
    const std::vector<LegendEntry> entries = takeLegends(figures, arrangement);
    if (const std::optional<std::size_t> holder =
            arrangement.hasOneLegend ? panelWithRoom(figures, entries, area, arrangement, metrics) : std::nullopt) {
        figures[*holder].legend = entries;
        return layOutAligned(figures, area, arrangement, metrics, trims);
    }
    const LegendLayout legend = flowingLegend(entries, area.size(), metrics);
    drawings = layOutAligned(figures, area.adjusted(0, legend.size.height() + 0.3 * metrics.em, 0, 0), arrangement,
                             metrics, trims);
    drawings.front().panels.push_back(drawLegend(legend, area.topLeft(), metrics));
    drawings.front().legendOutside = true;
    drawings.front().legendHeight = legend.size.height();
    return drawings;
}

} // namespace pursuit::figure
