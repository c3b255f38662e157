#include "core/figure/relief.h"

#include "core/base/numbers.h"
#include "core/figure/content.h"
#include "core/figure/contour.h"
#include "core/figure/polyline.h"

#include <map>

namespace pursuit::figure {
namespace {

constexpr double nodeSpacing = 0.3;     // ems
constexpr double shortestContour = 1.5; // ems; a shorter one is a speck
constexpr double labelSpacing = 7;      // ems
constexpr std::size_t mostLabels = 10;
constexpr int mostLevels = 60;

/// The cells along one side that are sampled: those in view and one more, evenly thinned.
std::vector<int> nodesAlong(double firstShare, double lastShare, int cells, double most)
{
    const auto cellAt = [&](double share) { return static_cast<int>(std::clamp(share * cells, 0.0, cells - 1.0)); };
    const int stride = 1 + static_cast<int>((cellAt(lastShare) - cellAt(firstShare)) / std::max(most, 1.0));
    std::vector<int> nodes;
    for (int cell = std::max(cellAt(firstShare) / stride - 1, 0) * stride;
         cell < cells && cell <= cellAt(lastShare) + stride; cell += stride)
        nodes.push_back(cell);
    return nodes;
}

/// An outline is closed along the edge of its grid, where there is no contour.
std::vector<Point> withoutEdges(const std::vector<Point>& outline, const std::vector<double>& xs,
                                const std::vector<double>& ys)
{
    const auto isOnEdge = [&](const Point& point) {
        return point[0] == xs.front() || point[0] == xs.back() || point[1] == ys.front() || point[1] == ys.back();
    };
    std::vector<Point> open;
    for (const Point& point : outline) {
        if (!open.empty() && isOnEdge(point) && isOnEdge(open.back()))
            open.push_back(gap);
        open.push_back(point);
    }
    return open;
}

} // namespace

std::vector<Contour> contoursOf(const Image& image, const Mapping& mapping, const Metrics& metrics)
{
    if (!image.heightAt || !(image.contourInterval > 0) || mapping.isSolid())
        return {};
    const Box& view = mapping.box();
    const QSizeF most = mapping.plot().size() / (nodeSpacing * metrics.em);
    const std::vector<int> columns =
        nodesAlong((view[0].low - image.x.low) / image.x.length(), (view[0].high - image.x.low) / image.x.length(),
                   image.columns, most.width());
    const std::vector<int> rows =
        nodesAlong((image.y.high - view[1].high) / image.y.length(), (image.y.high - view[1].low) / image.y.length(),
                   image.rows, most.height());
    std::vector<double> xs(columns.size());
    std::vector<double> ys(rows.size());
    std::ranges::transform(columns, xs.begin(),
                           [&](int column) { return image.x.low + image.x.length() * (column + 0.5) / image.columns; });
    std::ranges::transform(rows, ys.begin(),
                           [&](int row) { return image.y.high - image.y.length() * (row + 0.5) / image.rows; });
    std::vector<double> heights;
    Range range;
    for (const int row : rows) {
        for (const int column : columns)
            range.include(heights.emplace_back(image.heightAt(column, row)));
    }

    std::vector<Contour> contours;
    std::vector<double> depths(heights.size());
    const double first = std::floor(range.low / image.contourInterval) + 1;
    for (int i = 0; i < mostLevels && (first + i) * image.contourInterval < range.high; ++i) {
        const double level = (first + i) * image.contourInterval;
        std::ranges::transform(heights, depths.begin(), [&](double height) { return level - height; });
        for (const std::vector<Point>& outline : outlinesBelowZero(xs, ys, depths)) {
            for (const Polyline& part : clipped(toDevice(withoutEdges(outline, xs, ys), mapping), mapping.plot())) {
                if (length(part) >= shortestContour * metrics.em)
                    contours.push_back({decimated(part, 0.02 * metrics.em), level});
            }
        }
    }
    return contours;
}

void labelContours(const Metrics& metrics, FreeSpace& space, Drawing& drawing)
{
    std::multimap<double, const Contour*, std::greater<>> longestFirst;
    for (const Contour& contour : drawing.contours)
        longestFirst.emplace(length(contour.points), &contour);

    std::vector<QPointF> labelled;
    for (const auto& [size, contour] : longestFirst) {
        const Text text = plain(readableNumber(contour->level));
        QRectF box(QPointF(), metrics.sizeOf(text));
        const auto suits = [&](const QPointF& at) {
            box.moveCenter(at);
            return space.cost(box) == 0 && std::ranges::none_of(labelled, [&](const QPointF& other) {
                       return length(other - at) < labelSpacing * metrics.em;
                   });
        };
        if (labelled.size() < mostLabels && size > 4 * box.width() && std::ranges::any_of(contour->points, suits)) {
            labelled.push_back(box.center());
            space.reserve(box);
            drawing.front.labels.push_back({.box = box, .text = text, .ink = Ink::Muted, .halo = true});
        }
    }
}

} // namespace pursuit::figure
