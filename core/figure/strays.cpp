#include "core/figure/strays.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/figure/content.h"
#include "core/figure/polyline.h"

#include <QLineF>
#include <map>

namespace pursuit::figure {
namespace {

constexpr double widestLinearFit = 20; // times the range that the chart had
constexpr double largestFitted = 1e290;

/// The point of a curve that is farthest outside the box.
struct Excursion {
    const Curve* curve = nullptr;
    std::size_t index = 0;
    std::size_t axis = 0;
    double distance = 0; ///< In lengths of the box.
};

Excursion farthestOf(const Curve& curve, const Mapping& mapping)
{
    Excursion farthest{&curve};
    for (std::size_t i = 0; i < curve.points.size(); ++i) {
        for (std::size_t axis = 0; axis < (mapping.isSolid() ? 3U : 2U); ++axis) {
            const Range& range = mapping.box()[axis];
            const double value = mapping.scaling(axis).scaled(curve.points[i][axis]);
            const double distance = std::abs(value - range.middle()) / range.length() - 0.5;
            if (distance > farthest.distance && std::isfinite(value + curve.points[i][0]))
                farthest = {&curve, i, axis, distance};
        }
    }
    return farthest;
}

/// The last piece of the curve that shows before it gets there. If it never shows, a line towards there.
QLineF exitOf(const Excursion& excursion, const Mapping& mapping)
{
    const std::vector<Point>& points = excursion.curve->points;
    for (std::size_t i = excursion.index; i-- > 0;) {
        const QPointF inside = mapping.toDevice(points[i]);
        const QPointF next = mapping.toDevice(points[i + 1]);
        if (const std::vector<Polyline> parts =
                isVisible(inside, mapping) ? clipped({inside, next}, mapping.plot()) : std::vector<Polyline>();
            !parts.empty() && parts[0].last() != inside)
            return {inside, parts[0].last()};
    }
    const QPointF far = mapping.toDevice(points[excursion.index]);
    const QPointF edge = nearestIn(mapping.plot(), far);
    return {edge - (far - edge) / length(far - edge), edge};
}

/// If the run is farthest out on the side opposite to its exit, it swings from side to side. If that is along the other
/// axis, it turns. The second wording is for a cramped chart.
std::array<Text, 2> reachTexts(const Excursion& excursion, const Figure& figure, bool swings, bool turns)
{
    constexpr double longestInFull = 1e4;
    const double reached = excursion.curve->points[excursion.index][excursion.axis];
    const double shown = swings ? std::abs(reached) : reached;
    QString value = std::abs(shown) < longestInFull ? readableNumber(shown, 2) : scientificNumber(shown, 2);
    if (swings)
        value.prepend(u'±');
    const Text& title = figure.axes[excursion.axis].title;
    const bool isAgainstTime = figure.axes[0].tight && !figure.axes[1].tight;
    if (!isAgainstTime && !title.empty() && title.front().italic) // either axis could be meant
        value.prepend(title.front().text + " = ");
    else if (!isAgainstTime && title.size() == 1 && title.front().isFormula)
        value.prepend('$' + title.front().text + "$ = ");
    const QString& name = excursion.curve->name;
    const QString reaches = turns ? Tr::tr("%1 later reaches %2") : Tr::tr("%1 reaches %2");
    return {markedUp((swings ? Tr::tr("%1 swings to %2") : reaches).arg(name, value)), markedUp(name + ": " + value)};
}

bool changesSign(const Excursion& excursion)
{
    const std::vector<Point>& points = excursion.curve->points;
    return excursion.index > 0 &&
           points[excursion.index][excursion.axis] * points[excursion.index - 1][excursion.axis] < 0;
}

/// Beside the arrowhead at `tip`, or else slid along the edge until it fits.
std::optional<QRectF> placeAtExit(const QSizeF& size, const QPointF& tip, const QPointF& way, const QRectF& plot,
                                  double em, FreeSpace& space)
{
    const QPointF anchor = tip - em * way;
    const QPointF half(size.width() / 2 + em / 2, size.height());
    const QPointF slid = nearestIn(QRectF(plot.topLeft() + half, plot.bottomRight() - half).normalized(), anchor);
    std::optional<QRectF> box = space.placeNear({anchor.x(), slid.y()}, size, 0.5 * em, {1, 0});
    // Where several runs leave together, their labels stack inwards.
    for (int row = 0; row < 8 && !box; ++row)
        box = space.placeNear(slid - row * size.height() * way, size, 0, -way);
    return box;
}

} // namespace

void findStrays(Figure& figure)
{
    const auto isBeyond = [&](const Point& point) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const Axis& side = figure.axes[axis];
            // An error that falls through the floor of its chart has not blown up.
            if (!side.range.isEmpty() && !side.tight && !std::isnan(point[0]) &&
                (point[axis] > side.range.high || (point[axis] < side.range.low && !side.logarithmic)))
                return true;
        }
        return false;
    };
    for (Curve& curve : figure.content.curves)
        curve.strays = curve.style.ink >= Ink::Series && std::ranges::any_of(curve.points, isBeyond);
}

bool hasStrays(const Figure& figure)
{
    return std::ranges::any_of(figure.content.curves, &Curve::strays);
}

void makeSymmetric(Axis& axis, double ordinary, const Range& all)
{
    axis.logarithmic = false;
    axis.linearWithin = std::pow(10.0, std::round(std::log10(ordinary > 0 ? ordinary : 1)));
    axis.decades = std::max(std::log10(std::max(-all.low, all.high) / axis.linearWithin) / 2.5, 1.0);
}

void fitStrays(Figure& figure)
{
    for (std::size_t i = 0; i < 3 && hasStrays(figure); ++i) {
        Axis& axis = figure.axes[i];
        const Range before = axis.range;
        if (before.isEmpty() || axis.tight)
            continue;
        for (const Curve& curve : figure.content.curves) {
            for (const Point& point : curve.points) {
                if (curve.strays && !std::isnan(point[0]) && (point[i] > before.low || !axis.logarithmic))
                    axis.range.include(std::clamp(point[i], -largestFitted, largestFitted));
            }
        }
        if (!axis.logarithmic && figure.space != Space::Solid && !figure.mapKey &&
            axis.range.length() > widestLinearFit * before.length()) {
            makeSymmetric(axis, std::max(-before.low, before.high), axis.range);
            figure.space = Space::Plain;
        }
    }
    for (Curve& curve : figure.content.curves)
        curve.strays = false;
}

Polyline deviceLine(const Curve& curve, const Mapping& mapping)
{
    Polyline whole = toDevice(curve.points, mapping);
    if (!curve.strays)
        return whole;
    Polyline kept;
    const auto shows = [&](qsizetype i) { return i >= 0 && i < whole.size() && isVisible(whole[i], mapping); };
    for (qsizetype i = 0; i < whole.size(); ++i) {
        if (i > 0 && !shows(i - 1) && !shows(i))
            kept << mapping.toDevice(gap);
        kept << whole[i];
    }
    return kept;
}

Layer strayMarks(const Figure& figure, const Mapping& mapping, const Metrics& metrics, FreeSpace& space)
{
    std::map<Ink, Excursion> ofRuns;
    for (const Curve& curve : figure.content.curves) {
        const Excursion own = curve.strays && curve.style.opacity > 0 ? farthestOf(curve, mapping) : Excursion();
        if (own.distance > 0 && own.distance > ofRuns[curve.style.ink].distance)
            ofRuns[curve.style.ink] = own;
    }
    Layer layer;
    for (const auto& [ink, excursion] : ofRuns) {
        const QLineF exit = exitOf(excursion, mapping);
        if (!isFinite(exit.p1()) || isVisible(mapping.toDevice(excursion.curve->points[excursion.index]), mapping))
            continue;
        const QPointF way = (exit.p2() - exit.p1()) / exit.length();
        layer.fills.push_back({{arrowhead(exit.p2(), way, 0.95 * metrics.em)}, ink});
        space.reserve(centredBox(QSizeF(0.7, 0.9) * metrics.em, exit.p2() - 0.45 * metrics.em * way));
        const QPointF onwards = mapping.toDevice(excursion.curve->points[excursion.index]) - exit.p2();
        const QRectF& plot = mapping.plot();
        const bool leavesSideways = std::min(exit.x2() - plot.left(), plot.right() - exit.x2()) < 1;
        const bool turns = !mapping.isSolid() && leavesSideways != (excursion.axis == 0);
        const auto [full, brief] =
            reachTexts(excursion, figure, QPointF::dotProduct(onwards, way) < 0 && changesSign(excursion), turns);
        const auto place = [&](const Text& text, FreeSpace& within) {
            return placeAtExit(metrics.sizeOf(text), exit.p2(), way, plot, metrics.em, within);
        };
        const auto coveredBy = [&](const Text& text) {
            FreeSpace trial = space;
            const std::optional<QRectF> box = place(text, trial);
            return box ? space.covered(box->adjusted(0, 0.2 * metrics.em, 0, -0.2 * metrics.em)) : HUGE_VAL;
        };
        const Text& text = 3 * coveredBy(brief) < coveredBy(full) ? brief : full;
        if (const std::optional<QRectF> box = place(text, space))
            layer.labels.push_back({.box = *box, .text = text, .ink = ink, .halo = true});
    }
    return layer;
}

} // namespace pursuit::figure
