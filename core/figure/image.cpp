#include "core/figure/image.h"

#include "core/base/work.h"

#include <algorithm>
#include <cmath>

namespace pursuit::figure {
namespace {

constexpr double mostPrintedCells = 1200;

/// Along one axis, the cells in view and the stride that thins them.
struct CellSpan {
    int first = 0;
    int count = 0;
    int stride = 1;
    double from = 0; ///< On the device.
    double to = 0;
};

CellSpan cellsInView(double start, double end, int cells, double viewStart, double viewEnd, double most)
{
    const double size = (end - start) / cells;
    const auto cellAt = [&](double position) { return std::clamp((position - start) / size, 0.0, 1.0 * cells); };
    const int last = static_cast<int>(std::ceil(cellAt(viewEnd)));
    CellSpan span{static_cast<int>(cellAt(viewStart))};
    span.stride = std::max(1, static_cast<int>(std::ceil((last - span.first) / most)));
    span.first -= span.first % span.stride; // or the picture would shimmer as it is panned
    span.count = (last - span.first + span.stride - 1) / span.stride;
    span.from = start + size * span.first;
    span.to = span.from + size * span.count * span.stride;
    return span;
}

} // namespace

std::optional<Picture> sampled(const Image& image, const Mapping& mapping, const Metrics& metrics)
{
    const QRectF whole = mapping.toDevice(image.x, image.y);
    const QRectF view = whole & mapping.plot();
    if (view.isEmpty() || mapping.isSolid())
        return std::nullopt;
    const CellSpan across = cellsInView(whole.left(), whole.right(), image.columns, view.left(), view.right(),
                                        metrics.print ? mostPrintedCells : std::max(view.width(), 1.0));
    const CellSpan down = cellsInView(whole.top(), whole.bottom(), image.rows, view.top(), view.bottom(),
                                      metrics.print ? mostPrintedCells : std::max(view.height(), 1.0));
    Picture picture{.box = {QPointF(across.from, down.from), QPointF(across.to, down.to)},
                    .clip = view,
                    .columns = across.count,
                    .rows = down.count,
                    .ink = image.ink};
    picture.pixels.resize(static_cast<std::size_t>(across.count) * down.count);
    parallelFor(down.count, [&](std::size_t row) {
        for (int column = 0; column < across.count; ++column)
            picture.pixels[row * across.count + column] =
                image.colourAt(across.first + column * across.stride, down.first + static_cast<int>(row) * down.stride);
    });
    return picture.pixels.empty() ? std::nullopt : std::optional(std::move(picture));
}

} // namespace pursuit::figure
