#include "core/study/stability.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/time_text.h"
#include "core/study/amplification.h"

#include <numeric>

namespace pursuit {
namespace {

bool isOutside(const Spectrum& spectrum)
{
    constexpr double rounding = 1e-13;
    return spectrum.growth > 1 + rounding;
}

QString growthText(double factor)
{
    return factor < 2 ? readableNumber(100 * (factor - 1), 2) + '%'
                      : Tr::tr("a factor of %1").arg(readableNumber(factor, 2));
}

/// A problem may be mild at its initial values and stiff a moment later, as when a fast reaction starts from nothing.
/// The first step is then unstable, and leads to a point whose eigenvalues say nothing, so it is judged by those of the
/// true solution at its end.
void reviewFirstStep(const RunResult& run, Amplifier& amplifier, std::vector<Spectrum>& spectra)
{
    const Reference& reference = run.reference();
    const double h = spectra.empty() ? run.spec.method.step : spectra.front().h;
    if (run.spec.method.adaptive || !std::isnan(run.solution.closestGap) || !reference.reaches(h) ||
        (!spectra.empty() && isOutside(spectra.front())))
        return;
    Spectrum atEnd = spectrumAt(reference, h, h, amplifier);
    if (!isOutside(atEnd))
        return;
    atEnd.t = 0;
    spectra.resize(std::max<std::size_t>(spectra.size(), 1));
    spectra.front() = std::move(atEnd);
}

/// Around a closed orbit an oscillation is damped on one side and grows on the other, so the damping protects nothing.
/// The sum of the eigenvalues is the rate at which areas grow, which tells whether what they lose is later regained.
void discountPassingDamping(Amplifier& amplifier, std::vector<Spectrum>& spectra)
{
    constexpr double leastRegained = 0.8; // of the loss, since the samples are coarse
    std::vector<double> logArea(spectra.size());
    for (std::size_t i = 1; i < spectra.size(); ++i) {
        const Spectrum& last = spectra[i - 1];
        const double perStep = std::accumulate(last.z.begin(), last.z.end(), Complex()).real();
        logArea[i] = logArea[i - 1] + perStep * (spectra[i].t - last.t) / last.h;
    }
    for (std::size_t i = 0; i < spectra.size(); ++i) {
        double lowest = logArea[i];
        for (std::size_t later = i + 1; later < spectra.size(); ++later) {
            lowest = std::min(lowest, logArea[later]);
            if (logArea[later] - lowest > leastRegained * (logArea[i] - lowest)) {
                spectra[i].growth = growthOf(spectra[i].z, true, amplifier);
                break;
            }
        }
    }
}

/// At the starts of the scheme's own steps: an even choice of them, and all of the last, where a capture is.
std::vector<Spectrum> spectraOf(const RunResult& run, const Progress& progress)
{
    const Solution& solution = run.solution;
    const std::vector<Sample>& samples = solution.path.samples();
    std::vector<std::size_t> starts;
    for (std::size_t i = 0; i + 1 < samples.size(); ++i) {
        if (samples[i + 1].kind == StepKind::Own || samples[i + 1].kind == StepKind::Starter)
            starts.push_back(i);
    }
    const std::size_t size = solution.problem->initial.size();
    // Each spectrum costs the cube of the size.
    const std::size_t most = std::clamp<std::size_t>(2'000'000 / (size * size * size), 3, 300);
    Amplifier amplifier(*solution.method.scheme);
    std::vector<Spectrum> spectra;
    for (std::size_t k = 0; k < starts.size(); ++k) {
        progress.check();
        if (k % (starts.size() / most + 1) != 0 && k + most / 3 < starts.size())
            continue;
        const std::size_t start = starts[k];
        spectra.push_back(spectrumAt(solution.phases, samples[start].t, solution.path.values(start).first(size),
                                     samples[start + 1].h, amplifier));
    }
    if (std::isnan(solution.closestGap))
        discountPassingDamping(amplifier, spectra);
    reviewFirstStep(run, amplifier, spectra);
    return spectra;
}

/// The largest variable of the true solution, at the times of the spectra.
double trueSizeAt(const std::vector<Spectrum>& spectra, const Reference& reference)
{
    ReferenceReader reader(reference);
    double size = 0;
    for (const Spectrum& spectrum : spectra) {
        if (reference.reaches(spectrum.t))
            size = std::max(size, largestMagnitude(reader.stateAt(std::min(spectrum.t, reference.end))));
    }
    return size;
}

/// What all the steps outside the region do together.
QString totalGrowthSentence(const std::vector<Spectrum>& spectra, const RunResult& run)
{
    const Solution& solution = run.solution;
    constexpr double mostDecades = 12; // beyond this the figure tells nothing more
    double decades = 0;
    for (std::size_t i = 0; i < spectra.size(); ++i) {
        const double until = i + 1 < spectra.size() ? spectra[i + 1].t : solution.t;
        decades += std::log10(std::max(spectra[i].growth, 1.0)) * std::max((until - spectra[i].t) / spectra[i].h, 1.0);
    }
    if (!(decades < mostDecades))
        return {};
    const double factor = std::pow(10.0, decades);
    QString sentence = ' ' + Tr::tr("Over the whole run that comes to about %1.").arg(growthText(factor));
    // A mode that has grown by this factor, and is opposite in phase to the true one, is (factor + 1) sizes away.
    if (const double size = trueSizeAt(spectra, run.reference());
        factor < 2 && size > 0 && solution.maxError > (factor + 1) * size)
        sentence += ' ' + Tr::tr("That is too little to explain the run's error, which reaches %1.")
                              .arg(readableNumber(solution.maxError, 2));
    return sentence;
}

Finding describe(const StabilityRun& result, const RunResult& run)
{
    const Solution& solution = run.solution;
    const sdk::Layout& layout = solution.problem->layout;
    if (solution.problem->initial.size() > mostSpectrumVariables)
        return {{}, Tr::tr("Eigenvalues are drawn for systems of up to %1 variables.").arg(mostSpectrumVariables)};
    if (choosesItsOrder(solution.method))
        return {
            {},
            Tr::tr(
                "This run chooses its order. The region and the growth are those of order %1, so they do not judge it.")
                .arg(solution.method.scheme->order)};
    if (result.leavesAt) {
        const QString growth = growthText(std::ranges::max(result.spectra, {}, &Spectrum::growth).growth);
        const QString sentence =
            *result.leavesAt == 0
                ? Tr::tr("An eigenvalue is outside the region from the start, so an error that should not grow does, "
                         "by up to %1 a step.")
                      .arg(growth)
                : Tr::tr("An eigenvalue leaves the region at %1. After that an error that should not grow does, by up "
                         "to %2 a step.")
                      .arg(timeText(*result.leavesAt, layout), growth);
        return {{}, sentence + totalGrowthSentence(result.spectra, run)};
    }
    if (solution.outcome == Outcome::Diverged || solution.outcome == Outcome::Failed)
        return {{},
                Tr::tr("The run breaks down, and the eigenvalues do not show why.") + ' ' +
                    (solution.unmeasured.isEmpty() ? solution.warnings.front().message : solution.unmeasured)};
    if (solution.closingTime == 0 || std::isnan(solution.closestGap))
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

bool choosesItsOrder(const Method& method)
{
    return method.adaptive && !method.scheme->rule->orders().isEmpty();
}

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
            result.spectra = spectraOf(study.comparison.runs[result.run.index], progress);
        if (const auto outside = std::ranges::find_if(result.spectra, isOutside);
            outside != result.spectra.end() && !choosesItsOrder(solution.method))
            result.leavesAt = outside->t;
        result.findings = {describe(result, study.comparison.runs[result.run.index])};
        progress.part(0.6 / static_cast<double>(study.runs.size())).reach(1);
    });
    return study;
}

} // namespace pursuit
