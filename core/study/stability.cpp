#include "core/study/stability.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/time_text.h"
#include "core/study/amplification.h"

namespace pursuit {
namespace {

constexpr double noticeableGrowth = 1 + 1e-6;

/// At the starts of the scheme's own steps: an even choice of them, and all of the last, where a capture is.
std::vector<Spectrum> spectraOf(const Solution& solution, const Progress& progress)
{
    const std::vector<Sample>& samples = solution.path.samples();
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        if (samples[i + 1].kind == StepKind::Own || samples[i + 1].kind == StepKind::Starter)
            starts.push_back(i);
    }
    const std::size_t size = solution.problem->initial.size();
    const std::size_t most = std::clamp<std::size_t>(2'000'000 / (size * size * size), 3, 300);
    Amplifier amplifier(*solution.method.scheme);
    std::vector<Spectrum> spectra;
    for (std::size_t k = 0; k < starts.size(); ++k) {
        progress.check();
        if (k % (starts.size() / most + 1) != 0 && k + most / 3 < starts.size())
            continue;
        const double t = samples[starts[k]].t;
        const sdk::Phase& phase = *solution.phases[phaseIndexAt(solution.phases, t)].phase;
        spectra.push_back(
            spectrumAt(phase, t, solution.path.values(starts[k]).first(size), samples[starts[k] + 1].h, amplifier));
    }
    return spectra;
}

Finding describe(const StabilityRun& result, const Solution& solution)
{
    const sdk::Layout& layout = solution.problem->layout;
    if (solution.problem->initial.size() > mostSpectrumVariables)
        return {{}, Tr::tr("Eigenvalues are drawn for systems of up to %1 variables.").arg(mostSpectrumVariables)};
    if (result.leavesAt) {
        const double worst = std::ranges::max(result.spectra, {}, &Spectrum::growth).growth;
        const QString growth = worst < 2 ? readableNumber(100 * (worst - 1), 2) + '%'
                                         : Tr::tr("a factor of %1").arg(readableNumber(worst, 2));
        if (*result.leavesAt == 0)
            return {{},
                    Tr::tr("An eigenvalue is outside the region from the start, so an error that should not grow does, "
                           "by up to %1 a step.")
                        .arg(growth)};
        return {{},
                Tr::tr("An eigenvalue leaves the region at %1. After that an error that should not grow does, by up to "
                       "%2 a step.")
                    .arg(timeText(*result.leavesAt, layout), growth)};
    }
    if (solution.closingTime == 0)
        return {{}, Tr::tr("Every mode that should not grow stays inside the region.")};
    const auto closing = std::ranges::find(solution.path.samples(), StepKind::Closing, &Sample::kind);
    const double start =
        closing == solution.path.samples().end() ? solution.t - solution.closingTime : std::prev(closing)->t;
    const Repair repair{Tr::tr("Test capture at step ends"), "--set capture=step-end",
                        [](Experiment& experiment) { assignToAll(experiment, "capture", "step-end"); }};
    return {{},
            Tr::tr("The closing segment takes over at %1, before the sideways eigenvalue −v/gap can leave the region.")
                .arg(timeText(start, layout)),
            result.run.spec.scenario->declares("capture") ? std::nullopt : std::optional(repair)};
}

} // namespace

Stability studyStability(const Registry& registry, const Experiment& experiment, RegionCache& regions,
                         const Progress& progress)
{
    Stability study{.comparison = compare(registry, experiment, Detail::Picture, progress.part(0.4))};
    for (const StudyRun& run : studyRuns(registry, experiment))
        study.runs.push_back({run});
    parallelFor(study.runs.size(), [&](std::size_t i) {
        StabilityRun& result = study.runs[i];
        const Solution& solution = study.comparison.runs[result.run.index].solution;
        result.region = regions.regionOf(*solution.method.scheme, progress);
        if (solution.problem->initial.size() <= mostSpectrumVariables)
            result.spectra = spectraOf(solution, progress);
        if (const auto outside =
                std::ranges::find_if(result.spectra, [](const Spectrum& at) { return at.growth > noticeableGrowth; });
            outside != result.spectra.end())
            result.leavesAt = outside->t;
        result.findings = {describe(result, solution)};
        progress.part(0.6 / static_cast<double>(study.runs.size())).reach(1);
    });
    return study;
}

} // namespace pursuit
