#include "core/plots/error_figure.h"

#include "core/base/tr.h"
#include "core/figure/strays.h"
#include "core/inspect/projection.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;

Curve errorCurve(const RunResult& run)
{
    Curve curve{.style = runStyle(run.spec.lineStyle), .name = run.spec.shortLabel};
    for (const Sample& sample : run.solution.path.samples()) {
        if (sample.error > 0 && sample.t > 0)
            curve.points.push_back({run.layout().clock.timeAt(sample.t), sample.error, 0});
    }
    return curve;
}

void addUncertainty(const Reference& reference, double lowest, Figure& figure)
{
    if (reference.uncertainty.empty() || reference.largestUncertainty() < lowest)
        return;
    Curve edge{.style = {.ink = Ink::Muted, .dash = Dash::Dotted, .width = 0.6},
               .name = Tr::tr("Uncertainty of the reference")};
    const sdk::Clock& clock = reference.problem->layout.clock;
    for (const auto& [t, error] : reference.uncertainty)
        edge.points.push_back({clock.timeAt(t), error, 0});
    shadeUnclear(edge.points, clock.start, clock.timeAt(reference.end), figure);
    figure.content.curves.insert(figure.content.curves.begin(), std::move(edge));
}

} // namespace

void shadeUnclear(std::vector<Point> edge, double from, double to, Figure& figure)
{
    constexpr double bottom = 1e-300; // a logarithmic axis has no 0
    if (figure.content.areas.empty())
        figure.legend.push_back({Tr::tr("Too small to measure"), {.ink = Ink::Muted, .dash = Dash::None}, 0x26808080U});
    edge.insert(edge.end(), {{to, bottom, 0}, {from, bottom, 0}});
    figure.content.areas.push_back({{edge}});
}

void limitDecades(Axis& axis, const Range& values, double scale)
{
    if (values.isEmpty())
        return;
    axis.range = {std::max(values.low, std::min(1e-18 * scale, 1e-3 * values.high)),
                  std::min(values.high, std::max(1e12 * scale, 1e3 * values.low))};
    if (axis.range.high < 10 * axis.range.low)
        axis.range = {axis.range.low / 3, axis.range.high * 3};
}

Figure errorFigure(const Comparison& comparison)
{
    const std::vector<const RunResult*> owners = comparison.baselineOwners();
    const bool exact = std::ranges::all_of(owners, [](const RunResult* owner) { return owner->reference().exact; });
    const sdk::Layout& layout = owners.front()->layout();
    Figure figure{exact ? Tr::tr("Error against the exact solution") : Tr::tr("Error against a numerical reference")};
    figure.axes[1] = {quantity(Tr::tr("Error"), {}, commonUnit(layout)), true};

    const std::vector<const RunResult*> runs = comparison.shown();
    for (const RunResult* run : runs) {
        Curve& curve = figure.content.curves.emplace_back(errorCurve(*run));
        if (runs.size() <= mostEndLabels)
            curve.endLabel = markedUp(run->spec.shortLabel);
    }
    const Range errors = boxOf(figure.content.curves)[1];
    double end = 0;
    for (const RunResult* owner : owners)
        end = std::max(end, owner->reference().end);
    // The stretch with no errors stays in view, to hold the reason.
    QString unmeasured;
    for (const RunResult* run : runs) {
        if (run->solution.unmeasured.isEmpty() || !run->reference().shortfall)
            continue;
        unmeasured = run->solution.unmeasured;
        end = std::max(end, run->solution.t);
    }
    figure.axes[0] = timeAxis(layout, 1.12 * end);
    const double size = largestMagnitude(owners.front()->solution.path.values(0));
    limitDecades(figure.axes[1], errors, size > 0 ? size : std::max(owners.front()->reference().size, 1e-6));
    findStrays(figure);
    for (const RunResult* owner : owners)
        addUncertainty(owner->reference(), errors.low, figure);

    if (runs.empty())
        figure.note = Tr::tr("Every run is hidden.");
    else if (!unmeasured.isEmpty())
        figure.note = unmeasured;
    else if (errors.isEmpty() &&
             std::ranges::all_of(runs, [](const RunResult* run) { return run->solution.counts.steps == 0; }))
        figure.note = Tr::tr("The chase ends before any scheme takes a step of its own, so there is no error to show.");
    else if (errors.isEmpty())
        figure.note = runs.front()->solution.unmeasured.isEmpty()
                          ? Tr::tr("The error is exactly zero wherever it can be measured.")
                          : runs.front()->solution.unmeasured;
    return figure;
}

Marks errorCursor(const Comparison& comparison, double t)
{
    Marks marks = timeRule(comparison, t);
    for (const RunResult* run : comparison.shown()) {
        const Path& path = run->solution.path;
        const Sample& sample = path.samples()[path.indexAt(t * (1 + 1e-12))];
        if (sample.error > 0 && t <= run->solution.t)
            marks.marks.push_back({{comparison.clock().timeAt(sample.t), sample.error, 0},
                                   Shape::Circle,
                                   seriesInk(run->spec.lineStyle),
                                   1.3});
    }
    return marks;
}

} // namespace pursuit
