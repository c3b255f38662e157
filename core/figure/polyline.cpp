#include "core/figure/polyline.h"

#include <functional>
#include <numbers>
#include <numeric>

namespace pursuit::figure {
namespace {

/// Liang and Barsky: the shares of the segment between which it is inside the box.
std::optional<Range> insideShare(const QPointF& from, const QPointF& to, const QRectF& box)
{
    const QPointF along = to - from;
    Range share{0, 1};
    for (const auto& [rate, room] :
         {std::pair(-along.x(), from.x() - box.left()), std::pair(along.x(), box.right() - from.x()),
          std::pair(-along.y(), from.y() - box.top()), std::pair(along.y(), box.bottom() - from.y())}) {
        if (rate == 0 && room < 0)
            return std::nullopt;
        if (rate < 0)
            share.low = std::max(share.low, room / rate);
        else if (rate > 0)
            share.high = std::min(share.high, room / rate);
    }
    return share.low <= share.high ? std::optional(share) : std::nullopt;
}

double distanceToSegment(const QPointF& point, const QPointF& from, const QPointF& to)
{
    return length(point - from - nearestShare(point, from, to) * (to - from));
}

/// Of each stretch that stays within one narrow column, only its ends and extremes.
Polyline columnExtremes(const Polyline& line, double width)
{
    Polyline result;
    for (qsizetype first = 0; first < line.size();) {
        std::array kept{first, first, first, first};
        auto& [start, top, bottom, last] = kept;
        while (last + 1 < line.size() && std::abs(line[last + 1].x() - line[start].x()) < width) {
            ++last;
            top = line[last].y() < line[top].y() ? last : top;
            bottom = line[last].y() > line[bottom].y() ? last : bottom;
        }
        first = last + 1;
        std::ranges::sort(kept);
        std::for_each(kept.begin(), std::ranges::unique(kept).begin(), [&](qsizetype i) { result << line[i]; });
    }
    return result;
}

/// Douglas and Peucker, on stretches short enough that noise cannot make it quadratic.
Polyline simplified(const Polyline& points, double tolerance)
{
    constexpr qsizetype stretch = 256;
    if (points.size() < 3)
        return points;
    Polyline result{points.first()};
    std::vector<qsizetype> ends;
    for (qsizetype from = 0; from + 1 < points.size();) {
        if (ends.empty())
            ends.push_back(std::min(from + stretch, points.size() - 1));
        qsizetype farthest = 0;
        double most = tolerance;
        for (qsizetype i = from + 1; i < ends.back(); ++i) {
            if (const double distance = distanceToSegment(points[i], points[from], points[ends.back()]);
                distance > most) {
                most = distance;
                farthest = i;
            }
        }
        if (farthest > 0) {
            ends.push_back(farthest);
        } else {
            from = ends.back();
            ends.pop_back();
            result << points[from];
        }
    }
    return result;
}

} // namespace

bool isFinite(const QPointF& point)
{
    return std::isfinite(point.x()) && std::isfinite(point.y());
}

double length(const QPointF& vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

double length(const Polyline& line)
{
    double sum = 0;
    for (qsizetype i = 1; i < line.size(); ++i)
        sum += length(line[i] - line[i - 1]);
    return sum;
}

Polyline outlineOf(const QRectF& box)
{
    return {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()};
}

Polyline outlineOf(Shape shape)
{
    switch (shape) {
    case Shape::Square:
    case Shape::Cross:
        return {{-0.85, -0.85}, {0.85, -0.85}, {0.85, 0.85}, {-0.85, 0.85}};
    case Shape::Triangle:
        return {{0, -1.25}, {1.1, 0.75}, {-1.1, 0.75}};
    case Shape::DownTriangle:
        return {{0, 1.25}, {1.1, -0.75}, {-1.1, -0.75}};
    case Shape::Diamond:
        return {{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}};
    default:
        break;
    }
    constexpr int sides = 20;
    Polyline circle;
    for (int i = 0; i < sides; ++i)
        circle << QPointF(std::cos(2 * std::numbers::pi * i / sides), std::sin(2 * std::numbers::pi * i / sides));
    return circle;
}

double nearestShare(const QPointF& point, const QPointF& from, const QPointF& to)
{
    const QPointF along = to - from;
    const double square = QPointF::dotProduct(along, along);
    return square > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / square, 0.0, 1.0) : 0;
}

Polyline arrowhead(const QPointF& tip, const QPointF& way, double size)
{
    const QPointF side = 0.38 * size * QPointF(way.y(), -way.x());
    return {tip, tip - size * way + side, tip - size * way - side};
}

QPointF nearestIn(const QRectF& box, const QPointF& point)
{
    return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

QRectF centredBox(const QSizeF& size, const QPointF& centre)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF boxBeside(const QSizeF& size, const QPointF& point, const QPointF& way)
{
    const double reach = std::max(std::abs(way.x()), std::abs(way.y()));
    return centredBox(size, point + QPointF(way.x() * size.width(), way.y() * size.height()) / (2 * reach));
}

std::vector<Polyline> clipped(const Polyline& line, const QRectF& box)
{
    std::vector<Polyline> parts;
    bool joined = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF& from = line[i - 1];
        const QPointF& to = line[i];
        if (joined && to.x() > box.left() && to.x() < box.right() && to.y() > box.top() && to.y() < box.bottom()) {
            parts.back() << to;
            continue;
        }
        const std::optional<Range> share = isFinite(from) && isFinite(to) ? insideShare(from, to, box) : std::nullopt;
        if (share) {
            if (!joined || share->low > 0)
                parts.push_back({nearestIn(box, from + share->low * (to - from))});
            parts.back() << (box.contains(to) ? to : nearestIn(box, from + share->high * (to - from)));
        }
        joined = share && share->high == 1;
    }
    return parts;
}

Polyline decimated(const Polyline& line, double tolerance)
{
    return simplified(columnExtremes(line, 2 * tolerance), tolerance);
}

qsizetype thinOut(const std::vector<Polyline*>& lines, qsizetype most, double finest, double coarsest)
{
    const auto count = [&] {
        return std::transform_reduce(lines.begin(), lines.end(), qsizetype{0}, std::plus(),
                                     std::mem_fn(&Polyline::size));
    };
    std::vector<std::pair<Polyline*, Polyline>> wholes;
    for (Polyline* line : lines) {
        if (4 * line->size() * std::ssize(lines) > most)
            wholes.emplace_back(line, columnExtremes(*line, finest));
    }
    double tolerance = finest;
    while (count() > most && tolerance <= coarsest) {
        for (const auto& [line, whole] : wholes)
            *line = simplified(whole, tolerance);
        tolerance *= 1.4;
    }
    return count();
}

} // namespace pursuit::figure
