#include "core/study/error_probe.h"

#include "core/base/numbers.h"
#include "core/batch/batch.h"

namespace pursuit {
namespace {

constexpr double shareOfFirstEvent = 0.75;
constexpr std::size_t fewPhases = 20;

} // namespace

ErrorProbe::ErrorProbe(const RunSpec& spec, std::optional<double> at, const Progress& progress)
    : mMethod(spec.method), mProgress(progress.part(0))
{
    RunSpec longest = spec;
    longest.method.endTime = std::max(spec.method.endTime, at.value_or(0) * 1.001);
    longest.method.capture = CaptureMode::Located;
    const std::shared_ptr<const sdk::Problem> problem = buildProblem(longest);
    checkSize(*problem, spec.method);
    const Reference whole = makeReference(problem, longest.method, mProgress);
    if (!whole.events.empty() && isGap(whole.events.front().guard))
        mFirstCapture = whole.events.front().t;
    // Where phases end all the time there is no staying clear of them.
    double firstEvent = std::min(whole.phases.size() > fewPhases ? sdk::never : problem->start->endTime(),
                                 whole.laterCapture.value_or(sdk::never));
    if (whole.endedByEvent || !whole.events.empty() || whole.shortfall)
        firstEvent = std::min(firstEvent, whole.events.empty() ? whole.end : whole.events.front().t);
    mSafeTime = firstEvent > 0
                    ? std::min(spec.method.endTime, roundedTo(std::min(shareOfFirstEvent * firstEvent, 1e300), 2))
                    : spec.method.endTime;

    mMethod.endTime = at.value_or(mSafeTime);
    mMethod.capture = CaptureMode::Off;
    mReference = makeReference(problem, mMethod, mProgress);
    ReferenceReader reader(mReference);
    constexpr int samples = 16;
    for (int i = 0; i <= samples; ++i)
        mScale = std::max(mScale, largestMagnitude(reader.stateAt(mReference.end * i / samples)));
    if (mReference.end >= time() * (1 - 1e-9))
        mTruth = reader.stateAt(mReference.end);

    // A solution that ends up small may have decayed, with its errors, or may only be passing through zero.
    mRoundingScale = mScale;
    if (!mTruth.empty() && largestMagnitude(mTruth) < 1e-3 * mScale) {
        Method accurate = mMethod;
        accurate.scheme = mMethod.accurate;
        const double noise = std::fmax(withSteps(3001, accurate).error, withSteps(4096, accurate).error);
        mRoundingScale = std::fmin(mScale, std::max(noise / epsilon, largestMagnitude(mTruth)));
    }
}

ErrorProbe ErrorProbe::forMethod(const Method& method) const
{
    checkSize(*mReference.problem, method);
    ErrorProbe probe = *this;
    probe.mMethod = method;
    probe.mMethod.endTime = time();
    probe.mMethod.capture = CaptureMode::Off;
    return probe;
}

double ErrorProbe::stepAllowance() const
{
    const auto size = static_cast<double>(mReference.problem->initial.size());
    return std::max(isImplicit(*mMethod.scheme) ? 1.2e5 / (size * size) : 7e5 / size, 400.0);
}

Measurement ErrorProbe::measure(const Method& method) const
{
    const Solution solution = solveBatch({.reference = mReference, .method = method}, mProgress);
    const bool arrived = solution.outcome == Outcome::Finished && !mTruth.empty();
    const double error = arrived ? errorBetween(solution.problem->layout, mTruth, solution.final) : notANumber;
    return {.steps = static_cast<double>(solution.counts.steps),
            .error = error,
            .below = boundIfUnclear(error, uncertainty()),
            .evaluations = static_cast<double>(solution.counts.evaluations),
            .diverged = solution.outcome == Outcome::Diverged};
}

Measurement ErrorProbe::withSteps(double steps, const Method& method) const
{
    Method fixed = method;
    fixed.adaptive = false;
    fixed.step = time() / steps;
    Measurement measurement = measure(fixed);
    measurement.steps = steps;
    measurement.step = fixed.step;
    return measurement;
}

Measurement ErrorProbe::withTolerance(double tolerance) const
{
    Method adaptive = mMethod;
    adaptive.absoluteTolerance *= tolerance / adaptive.tolerance;
    adaptive.tolerance = tolerance;
    Measurement measurement = measure(adaptive);
    measurement.tolerance = tolerance;
    return measurement;
}

double ErrorProbe::resolvingSteps() const
{
    Method accurate = mMethod;
    accurate.scheme = mMethod.accurate;
    double steps = 10;
    while (!mTruth.empty() && 64 * steps <= stepAllowance() &&
           !(withSteps(steps, accurate).error <= std::max(1e-5 * mScale, 10 * uncertainty())))
        steps *= 2;
    return steps;
}

std::vector<ErrorProbe> makeProbes(const std::vector<StudyRun>& runs, std::optional<double> at,
                                   const Progress& progress)
{
    std::vector<ErrorProbe> probes;
    for (const StudyRun& run : runs) {
        const auto twin = static_cast<std::size_t>(
            std::ranges::find(runs, problemSettings(run.spec),
                              [](const StudyRun& other) { return problemSettings(other.spec); }) -
            runs.begin());
        probes.push_back(twin < probes.size() ? probes[twin].forMethod(run.spec.method)
                                              : ErrorProbe(run.spec, at, progress));
    }
    const double earliest = std::ranges::min_element(probes, {}, &ErrorProbe::time)->time();
    for (std::size_t i = 0; i < probes.size(); ++i) {
        if (probes[i].time() != earliest)
            probes[i] = ErrorProbe(runs[i].spec, earliest, progress);
    }
    return probes;
}

std::vector<double> doublings(double first, int count)
{
    std::vector<double> values(count);
    for (int i = 0; i < count; ++i)
        values[i] = std::ldexp(first, i);
    return values;
}

} // namespace pursuit
