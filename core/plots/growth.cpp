#include "core/plots/growth.h"

#include "core/figure/content.h"
#include "core/figure/symbols.h"
#include "core/study/problem_kind.h"

namespace pursuit {
namespace {

using namespace figure;

/// When the curves come nearest to a point.
double timeAt(const Point& place, const std::vector<Curve>& curves)
{
    std::pair<double, double> nearest{sdk::never, 0};
    for (const Curve& curve : curves) {
        for (std::size_t i = 0; i < curve.points.size(); ++i) {
            if (const double away = distance(curve.points[i], place); away < nearest.first)
                nearest = {away, curve.times[i]};
        }
    }
    return nearest.second;
}

Curve until(const Curve& curve, double t)
{
    const auto count = std::ranges::find_if(curve.times, [&](double time) { return time > t; }) - curve.times.begin();
    Curve part{.points = {curve.points.begin(), curve.points.begin() + count},
               .style = curve.style,
               .castsShadow = false,
               .strays = curve.strays};
    if (count > 0 && count < std::ssize(curve.points)) {
        const double share = (t - curve.times[count - 1]) / (curve.times[count] - curve.times[count - 1]);
        Point& end = part.points.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis)
            end[axis] = std::lerp(curve.points[count - 1][axis], curve.points[count][axis], share);
    }
    return part;
}

/// A route is known only once its search is over.
double timeOfRoute(const Curve& route, const Comparison& comparison)
{
    const auto run = std::ranges::find(comparison.runs, route.style.ink,
                                       [](const RunResult& other) { return seriesInk(other.spec.lineStyle); });
    return run == comparison.runs.end() ? 0 : static_cast<double>(run->solution.counts.steps);
}

} // namespace

Growth takeGrowth(Figure& figure, const Comparison& comparison, bool timeIsAcross, double opacity)
{
    Growth growth;
    for (Curve& curve : figure.content.curves) {
        const bool isTimed = !curve.times.empty() || (timeIsAcross && curve.style.ink >= Ink::Series);
        if (!isTimed || curve.style.ink == Ink::Reference)
            continue;
        Curve& own =
            growth.curves.emplace_back(Curve{curve.points, curve.style, {}, curve.times, {}, false, curve.strays});
        curve.style.opacity = opacity;
        if (own.times.empty())
            std::ranges::transform(own.points, std::back_inserter(own.times),
                                   [&](const Point& point) { return comparison.clock().elapsedAt(point[0]); });
        if (!comparison.kind().cursorIsTime())
            std::ranges::fill(own.times, timeOfRoute(own, comparison));
    }
    for (Mark& mark : figure.content.marks) {
        if (mark.shape == Shape::Cross) {
            growth.marks.emplace_back(timeAt(mark.at, growth.curves), mark);
            mark.opacity = opacity;
        }
    }
    return growth;
}

void addGrowth(const Growth& growth, double t, const Mapping& mapping, const Metrics& metrics, Marks& marks)
{
    for (const Curve& curve : growth.curves) {
        Style& style = marks.curves.emplace_back(until(curve, t)).style;
        if (pointSymbols(toDevice(curve.points, mapping), style, mapping, metrics).empty())
            style.shape = Shape::None; // or a short trail would have them, and then lose them
    }
    for (const auto& [time, mark] : growth.marks) {
        if (time <= t)
            marks.marks.push_back(mark);
    }
}

} // namespace pursuit
