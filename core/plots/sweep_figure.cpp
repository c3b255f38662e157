#include "core/plots/sweep_figure.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/figure/ticks.h"
#include "core/plots/error_figure.h"
#include "core/study/summary.h"

#include <numbers>

namespace pursuit {
namespace {

using namespace figure;
using std::numbers::pi;

constexpr std::size_t mostCurvePoints = 20000;
constexpr std::size_t mostCells = 600;
constexpr std::size_t mostMaps = 3;

bool isPolar(const Sweep& sweep)
{
    const Variation& variation = sweep.variations.front();
    return sweep.variations.size() == 1 && variation.variable.isAngle() && !sweep.recordsError() &&
           std::abs(variation.to - variation.from) < 2.001 * pi;
}

QString metricUnit(const Sweep& sweep)
{
    return sweep.recordsError() || sweep.metric.id == "closest_gap" ? commonUnit(sweep.layout) : sweep.metric.unit;
}

QString valueText(const Sweep& sweep, double value, double below)
{
    return sweep.recordsError() || std::isnan(value) ? errorText(value, below, metricUnit(sweep))
                                                     : withUnit(readableNumber(value), metricUnit(sweep));
}

Range valueRange(const Sweep& sweep)
{
    Range range;
    for (const SweepRun& run : sweep.runs) {
        for (const double value : run.values)
            range.include(sweep.recordsError() && value <= 0 ? notANumber : value);
    }
    return range;
}

Point polar(double angle, double radius)
{
    return {radius * std::cos(angle), radius * std::sin(angle), 0};
}

void addPolarGrid(const Sweep& sweep, Figure& figure)
{
    const Variation& variation = sweep.variations.front();
    const double largest = valueRange(sweep).high > 0 ? valueRange(sweep).high : 1;
    const double step = niceStep(largest / 4.5);
    const int rings = static_cast<int>(std::ceil(largest / step - 1e-9));
    const double outer = rings * step;
    const auto [from, to] = std::minmax(variation.from, variation.to);
    // Spokes are 30° apart, and twelve of them make the full circle.
    const int first = static_cast<int>(std::floor(from / (pi / 6) + 1e-9));
    const int last = std::min(std::max(static_cast<int>(std::ceil(to / (pi / 6) - 1e-9)), first + 1), first + 12);
    const Style grid{.ink = Ink::Reference, .width = 0.45};

    figure.space = Space::Bare;
    for (int ring = 1; ring <= rings; ++ring) {
        Curve& arc = figure.content.curves.emplace_back(Curve{.style = grid});
        for (int degree = 30 * first; degree <= 30 * last; degree += 2)
            arc.points.push_back(polar(degree * pi / 180, ring * step));
        const double angle = last - first == 12 ? pi / 2 + pi / 12 : first * pi / 6;
        figure.content.marks.push_back({.at = polar(angle, ring * step),
                                        .shape = Shape::None,
                                        .ink = Ink::Muted,
                                        .label = scripted(withUnit(readableNumber(ring * step), metricUnit(sweep)))});
    }
    for (int spoke = last; spoke >= first + (last - first == 12 ? 1 : 0); --spoke) {
        figure.content.curves.push_back({{polar(0, 0), polar(spoke * pi / 6, outer)}, grid});
        figure.content.marks.push_back({.at = polar(spoke * pi / 6, 1.1 * outer),
                                        .shape = Shape::None,
                                        .label = plain(readableNumber(30 * spoke) + "°")});
    }
}

Figure curveFigure(const Sweep& sweep)
{
    const Variation& variation = sweep.variations.front();
    Figure figure{Tr::tr("%1 against %2").arg(sweep.metric.title, variation.variable.title)};
    figure.axes[1] = {quantity(sweep.metric.title, {}, metricUnit(sweep)), sweep.recordsError()};
    if (isPolar(sweep))
        addPolarGrid(sweep, figure);
    else
        figure.axes[0] = axisOf(variation, false);
    if (sweep.recordsError())
        limitDecades(figure.axes[1], valueRange(sweep), 1);
    const auto place = [&](double at, double value) {
        return isPolar(sweep) ? polar(at, value) : Point{shownValue(variation, at), value, 0};
    };

    for (const SweepRun& run : sweep.runs) {
        Curve curve{.style = runStyle(run.run.spec.lineStyle), .name = run.run.spec.shortLabel};
        for (std::size_t i = 0; i < run.values.size(); i += run.values.size() / mostCurvePoints + 1) {
            const double at = variation.valueAt(static_cast<double>(i));
            const bool isBound = run.bounds.contains(i);
            curve.points.push_back(std::isnan(run.values[i]) || isBound ? gap : place(at, run.values[i]));
            if (isBound)
                figure.addMark({place(at, run.below(i)), Shape::Circle, curve.style.ink, 0.8, true},
                               Tr::tr("Upper bound"));
            if (run.missed[i])
                figure.addMark({curve.points.back(), Shape::Cross, curve.style.ink, 1.1}, Tr::tr("Unresolved"));
        }
        figure.legend.push_back({curve.name, curve.style});
        figure.content.curves.push_back(std::move(curve));
        if (const Optimum best = run.best.value_or(Optimum()); !std::isnan(best.at)) {
            const QString label = &run == &sweep.runs.front()
                                      ? pointText(sweep, {best.at}) + ", " + valueText(sweep, best.value, best.below)
                                      : QString();
            figure.content.marks.insert(figure.content.marks.begin(),
                                        {place(best.at, best.value), Shape::Circle, seriesInk(run.run.spec.lineStyle),
                                         1.9, false, scripted(label)});
        }
    }
    if (valueRange(sweep).isEmpty())
        figure.note = Tr::tr("No value could be computed.");
    else if (std::ranges::any_of(sweep.runs, [](const SweepRun& run) { return !run.bounds.empty(); }))
        figure.note = Tr::tr("Unjoined points are bounds: the error is below them.");
    return figure;
}

Figure heatMapFigure(const Sweep& sweep, const SweepRun& run)
{
    Figure figure{run.run.spec.label};
    const Variation& across = sweep.variations.front();
    const Variation& up = sweep.variations.back();
    figure.axes = {axisOf(across, true), axisOf(up, true)};
    const std::size_t columns = std::min(across.count, mostCells);
    const std::size_t rows = std::min(up.count, mostCells);
    Raster raster{figure.axes[0].range,
                  figure.axes[1].range,
                  static_cast<int>(columns),
                  static_cast<int>(rows),
                  {},
                  quantity(sweep.metric.title + ", " + run.run.spec.shortLabel, {}, metricUnit(sweep)),
                  sweep.recordsError()};
    const auto indexOf = [](const Variation& variation, std::size_t cell, std::size_t cells) {
        const std::size_t index = cell * variation.count / cells;
        return variation.from <= variation.to ? index : variation.count - 1 - index;
    };
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column)
            raster.values.push_back(run.values[indexOf(across, column, columns) * up.count + indexOf(up, row, rows)]);
    }
    figure.raster = std::move(raster);
    return figure;
}

Table extremesTable(const Sweep& sweep)
{
    QStringList keys;
    for (const Variation& variation : sweep.variations)
        keys << variation.variable.title;
    const QString where = keys.join("; ");
    const bool searched = sweep.runs.front().best.has_value();
    Table table{searched ? QStringList{Tr::tr("Run"), Tr::tr("%1, best").arg(sweep.metric.title), where}
                         : QStringList{Tr::tr("Run"), Tr::tr("%1, least").arg(sweep.metric.title), where,
                                       Tr::tr("Greatest"), where}};
    for (const SweepRun& run : sweep.runs) {
        QStringList cells{run.run.spec.label};
        if (run.best)
            cells << valueText(sweep, run.best->value, run.best->below)
                  << (std::isnan(run.best->at) ? "–" : pointText(sweep, {run.best->at}));
        for (const double sign : searched ? std::vector<double>() : std::vector{1.0, -1.0}) {
            const auto extreme = std::ranges::min_element(
                run.values, {}, [&](double value) { return std::isnan(value) ? sdk::never : sign * value; });
            cells << valueText(sweep, *extreme, run.below(extreme - run.values.begin()))
                  << (std::isnan(*extreme) ? "–" : pointText(sweep, sweep.pointAt(extreme - run.values.begin())));
        }
        table.rows.push_back({cells, run.run.spec.lineStyle});
    }
    return table;
}

} // namespace

double shownValue(const Variation& variation, double value)
{
    return variation.variable.isAngle() ? value * 180 / pi : value;
}

QString pointText(const Sweep& sweep, const std::vector<double>& point)
{
    QStringList parts;
    for (std::size_t i = 0; i < point.size(); ++i) {
        const Variation& variation = sweep.variations[i];
        const QString number = readableNumber(shownValue(variation, point[i]), variation.variable.isAngle() ? 4 : 6);
        parts << (variation.variable.isAngle() ? number + "°" : withUnit(number, variation.variable.parameter.unit));
    }
    return parts.join("; ");
}

Axis axisOf(const Variation& variation, bool pad)
{
    const Variable& variable = variation.variable;
    Axis axis{quantity(variable.title, {}, variable.isAngle() ? "°" : variable.parameter.unit),
              variation.logarithmic,
              {},
              true};
    const auto [low, high] = std::minmax({shownValue(variation, variation.from), shownValue(variation, variation.to)});
    const double share = pad && variation.count > 1 ? 0.5 / static_cast<double>(variation.count - 1) : 0;
    const double ratio = variation.logarithmic ? std::pow(high / low, share) : 1;
    axis.range = variation.logarithmic ? Range{low / ratio, high * ratio}
                                       : Range{low, high}.grown(low < high ? share * (high - low) : 0.5);
    return axis;
}

ViewContent sweepContent(const Sweep& sweep)
{
    ViewContent result{{}, extremesTable(sweep), gatherFindings(sweep.runs)};
    if (sweep.variations.size() == 1) {
        result.figures.push_back(curveFigure(sweep));
        return result;
    }
    for (std::size_t i = 0; i < std::min(sweep.runs.size(), mostMaps); ++i)
        result.figures.push_back(heatMapFigure(sweep, sweep.runs[i]));
    if (sweep.runs.size() > mostMaps)
        result.findings.push_back(
            {{}, {{}, Tr::tr("Only the first %1 runs have maps. Hide some to see the others.").arg(mostMaps)}});
    return result;
}

std::vector<double> nearestSweepPoint(const Sweep& sweep, const Point& place)
{
    std::vector<double> point;
    for (const Variation& variation : sweep.variations) {
        double value = place[point.size()] / shownValue(variation, 1);
        if (isPolar(sweep)) {
            const double middle = (variation.from + variation.to) / 2;
            value = middle + std::remainder(std::atan2(place[1], place[0]) - middle, 2 * pi);
        }
        const double share = variation.logarithmic
                                 ? std::log(value / variation.from) / std::log(variation.to / variation.from)
                                 : (value - variation.from) / (variation.to - variation.from);
        const double index = std::round(std::clamp(std::isfinite(share) ? share : 0, 0.0, 1.0) *
                                        static_cast<double>(variation.count - 1));
        point.push_back(variation.valueAt(index));
        // A search's answer lies between the scan's points, and is what a click beside it means.
        const std::optional<Optimum>& best = sweep.runs.front().best;
        if (best && std::abs(best->at - value) < std::abs(variation.valueAt(index + 2) - variation.valueAt(index)))
            point.back() = best->at;
    }
    return point;
}

} // namespace pursuit
