#include "core/study/convergence.h"

#include "core/study/diagnosis.h"

namespace pursuit {
namespace {

constexpr int defaultPoints = 6;

/// The longest stretch of measurable points that shows the order, or else all of them.
void fitAutomatically(ConvergenceRun& result, const ErrorProbe& probe)
{
    const std::vector<Measurement>& points = result.points;
    std::size_t end = points.size();
    while (end > 0 && !std::isnan(points[end - 1].error) && !isMeasurable(points[end - 1], probe))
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
        const ErrorProbe& probe = probes[&result - study.runs.data()];
        return result.points.size() > 2 && !std::isnan(result.points[2].error) &&
               !isMeasurable(result.points[2], probe);
    };
    for (int added = 0; added < 3 && std::ranges::any_of(study.runs, hasTooFew); ++added) {
        const double steps = std::ceil(study.runs.front().points.front().steps / 2);
        for (std::size_t i = 0; i < probes.size(); ++i)
            study.runs[i].points.insert(study.runs[i].points.begin(), probes[i].withSteps(steps, probes[i].method()));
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
    const std::vector<StudyRun> runs = studyRuns(registry, experiment);
    const std::vector<ErrorProbe> probes =
        makeProbes(runs, measuringTime(experiment, runs.front().spec.method.clock), progress);
    const std::vector<double> asked = numbersIn(experiment.study["steps"]);
    const std::vector<double> steps = asked.empty() ? doublings(probes.front().resolvingSteps(), defaultPoints) : asked;

    Convergence study{probes.front().time(), probes.front().reference().problem->layout};
    for (std::size_t i = 0; i < runs.size(); ++i)
        study.runs.push_back(
            {.run = runs[i], .points = std::vector<Measurement>(steps.size()), .scale = probes[i].scale()});
    const std::size_t jobs = runs.size() * steps.size();
    parallelFor(jobs, [&](std::size_t job) {
        const ErrorProbe& probe = probes[job / steps.size()];
        study.runs[job / steps.size()].points[job % steps.size()] =
            probe.withSteps(steps[job % steps.size()], probe.method());
        progress.part(0.8 / static_cast<double>(jobs)).reach(1);
    });
    if (asked.empty())
        addCoarserPoints(study, probes);
    parallelFor(runs.size(), [&](std::size_t i) {
        ConvergenceRun& result = study.runs[i];
        chooseWindow(result, experiment.study, probes[i]);
        result.order = fittedOrder(result.fitted());
        result.findings = diagnose(registry, runs[i], probes[i], result.fitted());
        for (const Warning& warning : probes[i].reference().problem->warnings)
            result.findings.push_back({{}, warning.message});
    });
    return study;
}

} // namespace pursuit
