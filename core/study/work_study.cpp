#include "core/study/work_study.h"

namespace pursuit {

WorkStudy studyWork(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    const std::vector<ErrorProbe> probes = makeProbes(registry, experiment, progress);
    const std::vector<double> asked = numbersIn(experiment.study["steps"]);
    const std::vector<double> steps = asked.empty() ? doublings(probes.front().resolvingSteps() / 2, 8) : asked;
    const std::vector<double> tolerances{1e-3, 1e-4, 1e-5, 1e-6, 1e-7, 1e-8, 1e-9, 1e-10, 1e-11, 1e-12};

    WorkStudy study{probes.front().time(), std::vector<WorkRun>(probes.size()),
                    compare(registry, experiment, Detail::Picture, progress.part(0.2))};
    parallelFor(probes.size(), [&](std::size_t i) {
        const ErrorProbe& probe = probes[i];
        WorkRun& result =
            study.runs[i] = {.run = probe.run(), .scale = probe.scale(), .uncertainty = probe.uncertainty()};
        if (const std::optional<Warning>& shortfall = probe.reference().shortfall)
            result.unmeasured = shortfall->message;
        const std::vector<double>& ladder = probe.method().adaptive ? tolerances : steps;
        Progress share = progress.part(0.8 / static_cast<double>(probes.size()));
        for (const double rung : ladder) {
            result.points.push_back(probe.method().adaptive ? probe.withTolerance(rung) : probe.withSteps(rung));
            share.reach(static_cast<double>(result.points.size()) / static_cast<double>(ladder.size()));
        }
    });
    return study;
}

double evaluationsFor(const WorkRun& run, double error)
{
    const std::vector<Measurement>& points = run.points;
    std::size_t first = points.size();
    while (first > 0 && std::fmax(points[first - 1].error, points[first - 1].below) <= error)
        --first;
    if (first == points.size())
        return notANumber;
    if (first == 0 || std::isnan(points[first - 1].error) || points[first].error == 0)
        return points[first].evaluations;
    const Measurement& before = points[first - 1];
    const double share = std::log(error / before.error) / std::log(points[first].error / before.error);
    return before.evaluations * std::pow(points[first].evaluations / before.evaluations, share);
}

} // namespace pursuit
