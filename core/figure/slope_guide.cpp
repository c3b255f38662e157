#include "core/figure/slope_guide.h"

#include "core/base/numbers.h"
#include "core/figure/polyline.h"

#include <QLineF>

namespace pursuit::figure {
namespace {

/// Its slanting side starts at `tip` and runs along `side`: rightwards if it is under its curve, and leftwards if over.
struct Triangle {
    QPointF tip;
    QPointF side;

    Polyline outline() const { return {tip, tip + QPointF(side.x(), 0), tip + side, tip}; }

    QRectF labelBox(const QSizeF& size, double em) const
    {
        const double aside = std::copysign(0.3 * em + size.width() / 2, side.x());
        return centredBox(size, tip + QPointF(side.x() + aside, side.y() / 2));
    }

    /// FreeSpace knows only boxes, so the triangle is taken as a few upright strips.
    double cost(const FreeSpace& space, double em) const
    {
        constexpr int strips = 4;
        double sum = 0;
        for (int i = 0; i < strips; ++i) {
            const QPointF onBase(side.x() * i / strips, std::copysign(0.2 * em, side.x()));
            sum += space.cost(QRectF(tip + onBase, tip + side * (i + 1) / strips).normalized());
        }
        return sum;
    }
};

bool meetsACurve(const QLineF& line, const Drawing& drawing)
{
    return std::ranges::any_of(drawing.curves, [&](const Line& curve) {
        return std::ranges::adjacent_find(curve.points, [&](const QPointF& from, const QPointF& to) {
                   return line.intersects({from, to}) == QLineF::BoundedIntersection;
               }) != curve.points.end();
    });
}

/// The best place for one with that side, if there is any.
std::optional<Triangle> placeTriangle(const SlopeGuide& guide, const QPointF& side, const QSizeF& label, double em,
                                      const FreeSpace& space, const Drawing& drawing)
{
    const QPointF away(0, std::copysign(em, side.x()));
    std::optional<Triangle> best;
    double least = 2.5; // a place that costs more is worse than a smaller triangle
    for (std::size_t i = 0; i < guide.beside.size(); ++i) {
        const QPointF onCurve = drawing.mapping.toDevice(guide.beside[i]);
        const double offCentre =
            std::abs((static_cast<double>(i) + 1) / static_cast<double>(guide.beside.size()) - 0.4);
        for (const double drop : {0.9, 1.4, 2.0, 0.6}) {
            const Triangle triangle{onCurve + drop * away, side};
            // Beyond another curve, it would be read as that one's slope.
            if (!isFinite(onCurve) || meetsACurve({onCurve + 0.2 * away, triangle.tip}, drawing))
                continue;
            const double price = triangle.cost(space, em) + space.cost(triangle.labelBox(label, em)) +
                                 std::abs(drop - 0.9) / 2 + offCentre;
            if (price < least) {
                least = price;
                best = triangle;
            }
        }
    }
    return best;
}

} // namespace

void drawSlopeGuide(const SlopeGuide& guide, const Metrics& metrics, FreeSpace& space, Drawing& drawing)
{
    const Mapping& mapping = drawing.mapping;
    const double steepness =
        guide.slope * (mapping.plot().height() / mapping.box()[1].length()) / mapping.magnification();
    if (!(steepness > 0))
        return;
    const double width =
        std::min(std::max(3.6 * metrics.em, 0.11 * mapping.plot().width()), 3.2 * metrics.em / steepness);
    const Text text = plain(readableNumber(std::abs(guide.slope)));
    const QSizeF label = metrics.sizeOf(text);
    for (const double scale : {1.0, 0.7, -1.0, -0.7, 0.5, -0.5, 0.35, -0.35}) {
        const QPointF side = scale * width * QPointF(1, -steepness);
        if (const auto triangle = placeTriangle(guide, side, label, metrics.em, space, drawing)) {
            const QRectF box = triangle->labelBox(label, metrics.em);
            drawing.panels.push_back(
                {.lines = {{triangle->outline(), {.ink = Ink::Muted, .width = 0.5}}}, .labels = {{box, text}}});
            space.take(triangle->outline());
            space.reserve(box);
            return;
        }
    }
}

} // namespace pursuit::figure
