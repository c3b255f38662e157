#include "core/figure/free_space.h"

#include "core/figure/polyline.h"

#include <numbers>

namespace pursuit::figure {
namespace {

constexpr double blocked = std::numeric_limits<double>::infinity();
/// What it costs to cover one cell of each.
constexpr float lineCost = 1;
constexpr float symbolCost = 10;

} // namespace

FreeSpace::FreeSpace(const QRectF& area, double em, const std::vector<Label>& labels)
    : mArea(area),
      mCell(em / 3),
      mColumns(std::max(1, static_cast<int>(area.width() / mCell) + 1)),
      mRows(std::max(1, static_cast<int>(area.height() / mCell) + 1)),
      mTaken(static_cast<std::size_t>(mColumns) * mRows)
{
    for (const Label& label : labels)
        reserve(label.box);
}

int FreeSpace::column(double x) const
{
    return static_cast<int>(std::clamp((x - mArea.left()) / mCell, 0.0, mColumns - 1.0));
}

int FreeSpace::row(double y) const
{
    return static_cast<int>(std::clamp((y - mArea.top()) / mCell, 0.0, mRows - 1.0));
}

void FreeSpace::takeBox(const QRectF& box, float weight)
{
    for (int r = row(box.top()); r <= row(box.bottom()); ++r) {
        for (int c = column(box.left()); c <= column(box.right()); ++c)
            mTaken[r * mColumns + c] = std::max(mTaken[r * mColumns + c], weight);
    }
}

void FreeSpace::take(const Polyline& line)
{
    for (qsizetype i = 1; i < line.size(); ++i) {
        const int parts = static_cast<int>(length(line[i] - line[i - 1]) / mCell) + 1;
        for (int k = 0; k <= parts; ++k)
            takeBox({line[i - 1] + (line[i] - line[i - 1]) * k / parts, QSizeF(0, 0)}, lineCost);
    }
}

void FreeSpace::take(const Symbol& symbol, double size)
{
    const double side = size * symbol.size;
    takeBox(centredBox({side, side}, symbol.at), symbolCost);
}

double FreeSpace::cost(const QRectF& box) const
{
    if (!mArea.contains(box) ||
        std::ranges::any_of(mReserved, [&](const QRectF& other) { return other.intersects(box); }))
        return blocked;
    return covered(box);
}

double FreeSpace::covered(const QRectF& box) const
{
    double sum = 0;
    for (int r = row(box.top()); r <= row(box.bottom()); ++r) {
        for (int c = column(box.left()); c <= column(box.right()); ++c)
            sum += mTaken[r * mColumns + c];
    }
    return sum;
}

std::optional<QRectF> FreeSpace::placeNear(const QPointF& anchor, const QSizeF& size, double clearance,
                                           const QPointF& towards, const QList<QPointF>& rivals)
{
    const auto misleads = [&](const QRectF& box) {
        const auto distance = [&](const QPointF& point) { return length(nearestIn(box, point) - point); };
        return std::ranges::any_of(rivals,
                                   [&](const QPointF& rival) { return distance(rival) + 1 < distance(anchor); });
    };
    // Places are tried in widening rings, turning each way from the preferred side. Both add a little to the cost.
    constexpr int directions = 16;
    const double preferred = std::atan2(towards.y(), towards.x());
    std::optional<QRectF> best;
    double least = blocked;
    for (int ring = 0; ring < 4; ++ring) {
        for (int k = 0; k < directions; ++k) {
            const int turns = (k + 1) / 2 * (k % 2 == 0 ? -1 : 1);
            const double angle = preferred + 2 * std::numbers::pi * turns / directions;
            const QPointF way(std::cos(angle), std::sin(angle));
            const QRectF box = boxBeside(size, anchor + (clearance + 2 * mCell * ring) * way, way);
            if (const double price = cost(box) + 2.5 * ring + 0.1 * k + (misleads(box) ? 10 : 0); price < least) {
                least = price;
                best = box;
            }
        }
    }
    if (best)
        reserve(best->adjusted(-mCell, 0, mCell, 0)); // or two words would read as one
    return best;
}

QRectF FreeSpace::bestPanel(const QSizeF& size, double margin) const
{
    const QSizeF room = mArea.size() - size - QSizeF(2 * margin, 2 * margin);
    QRectF best;
    double least = blocked;
    for (const QPointF& share : {QPointF(1, 0), QPointF(0, 0), QPointF(1, 1), QPointF(0, 1), QPointF(1, 0.5),
                                 QPointF(0, 0.5), QPointF(0.5, 0), QPointF(0.5, 1)}) {
        const QRectF box(
            mArea.topLeft() + QPointF(margin + share.x() * room.width(), margin + share.y() * room.height()), size);
        // Next to a curve's end, a legend's key would pass for one more point.
        const double crowding = covered(box.adjusted(-2 * margin, -2 * margin, 2 * margin, 2 * margin)) > 0 ? 0.01 : 0;
        if (const double price = cost(box) + crowding; price < least || best.isNull()) {
            least = price;
            best = box;
        }
    }
    return best;
}

} // namespace pursuit::figure
