#include "core/study/convergence.h"

#include "core/study/diagnosis.h"

namespace pursuit {
namespace {

constexpr int defaultPoints = 6;
constexpr int mostCoarserPoints = 3;

/// With fewer bits the lesson is the V, whose far side needs many more steps.
std::vector<double> defaultLadder(const std::vector<ErrorProbe>& probes)
{
    constexpr int pointsForRounding = 14;
    const double first = probes.front().resolvingSteps();
    int points = defaultPoints;
    const auto rounds = [](const ErrorProbe& probe) { return probe.method().precision < fullPrecision; };
    const auto allows = [&](const ErrorProbe& probe) { return std::ldexp(first, points) <= probe.stepAllowance(); };
    while (points < pointsForRounding && std::ranges::any_of(probes, rounds) && std::ranges::all_of(probes, allows))
        ++points;
    return doublings(first, points);
}

/// The longest stretch of measurable points that shows the order, or else all of them.
void fitAutomatically(ConvergenceRun& result, const ErrorProbe& probe)
{
    const std::vector<Measurement>& points = result.points;
    std::size_t end = points.size();
    while (end > 0 && probe.isNoise(points[end - 1]))
        --end;
    const std::size_t fewest = end < points.size() ? 2 : 3;
    for (std::size_t first = 0; first + fewest <= end; ++first) {
        const Measurements stretch = Measurements(points).subspan(first, end - first);
        if (stretch.front().error < probe.scale() && showsOrder(stretch, probe.method().scheme->order)) {
            result.firstFitted = first;
            result.fittedCount = stretch.size();
            return;
        }
    }
}

/// A scheme of high order is down at the noise within a few doublings, so the ladder grows the other way.
void addCoarserPoints(Convergence& study, const std::vector<ErrorProbe>& probes)
{
    const auto hasTooFew = [&](const ConvergenceRun& result) {
        return result.points.size() > 2 && probes[&result - study.runs.data()].isNoise(result.points[2]);
    };
    for (int added = 0; added < mostCoarserPoints && std::ranges::any_of(study.runs, hasTooFew); ++added) {
        const double steps = std::ceil(study.runs.front().points.front().steps / 2);
        for (std::size_t i = 0; i < probes.size(); ++i)
            study.runs[i].points.insert(study.runs[i].points.begin(), probes[i].withSteps(steps));
    }
}

void chooseWindow(ConvergenceRun& result, const QVariantMap& settings, const ErrorProbe& probe)
{
    result.fittedCount = result.points.size();
    if (const std::vector<double> fit = numbersIn(settings["fit"]); !fit.empty()) {
        const auto first = std::ranges::lower_bound(result.points, fit.front(), {}, &Measurement::steps);
        result.firstFitted = first - result.points.begin();
        result.fittedCount = std::ranges::upper_bound(result.points, fit.back(), {}, &Measurement::steps) - first;
    } else if (!settings.contains("steps")) {
        fitAutomatically(result, probe);
    }
}

} // namespace

Convergence studyConvergence(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    const std::vector<ErrorProbe> probes = makeProbes(registry, experiment, progress);
    const std::vector<double> asked = numbersIn(experiment.study["steps"]);
    const std::vector<double> steps = asked.empty() ? defaultLadder(probes) : asked;

    Convergence study{probes.front().time(), probes.front().reference().problem->layout};
    for (const ErrorProbe& probe : probes)
        study.runs.push_back(
            {.run = probe.run(), .points = std::vector<Measurement>(steps.size()), .scale = probe.scale()});
    const std::size_t jobs = probes.size() * steps.size();
    parallelFor(jobs, [&](std::size_t job) {
        const std::size_t run = job / steps.size();
        study.runs[run].points[job % steps.size()] = probes[run].withSteps(steps[job % steps.size()]);
        progress.part(0.8 / static_cast<double>(jobs)).reach(1);
    });
    if (asked.empty())
        addCoarserPoints(study, probes);
    parallelFor(probes.size(), [&](std::size_t i) {
        ConvergenceRun& result = study.runs[i];
        chooseWindow(result, experiment.study, probes[i]);
        // Noise has no order. Those who choose the points may want the slope of real rounding errors, though.
        const bool areChosen = !asked.empty() || experiment.study.contains("fit");
        std::ranges::remove_copy_if(result.fitted(), std::back_inserter(result.measured),
                                    [&](const Measurement& point) {
                                        return probes[i].isNoise(point) && !(areChosen && std::isnan(point.below));
                                    });
        result.order = fittedOrder(result.measured);
        result.uncertainty = probes[i].uncertainty();
        result.richardson = richardsonTable(result.points, probes[i]);
        result.findings = diagnose(registry, probes[i], result.fitted());
        for (const Warning& warning : probes[i].reference().problem->warnings)
            result.findings.push_back({{}, warning.message});
    });
    return study;
}

} // namespace pursuit
