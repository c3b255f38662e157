#include "core/study/error_probe.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/batch/batch.h"

namespace pursuit {
namespace {

constexpr double shareOfFirstEvent = 0.75;
constexpr std::size_t fewPhases = 20;

/// The study's setting "at" as an elapsed time, if it was given.
std::optional<double> measuringTime(const Experiment& experiment, const sdk::Clock& clock)
{
    if (!experiment.study.contains("at"))
        return std::nullopt;
    const double elapsed = clock.elapsedAt(experiment.study["at"].toDouble());
    if (elapsed < 1e-12)
        throw InputError(Tr::tr("at: the runs start at %1, and errors can only be measured on their way from there.")
                             .arg(exactNumber(clock.start)),
                         "at");
    return elapsed;
}

} // namespace

ErrorProbe::ErrorProbe(const StudyRun& run, std::optional<double> at, const Progress& progress)
    : mRun(run), mMethod(run.spec.method), mProgress(progress.part(0))
{
    const RunSpec& spec = run.spec;
    RunSpec longest = spec;
    longest.method.endTime = std::max(spec.method.endTime, at.value_or(0) * 1.001);
    longest.method.capture = CaptureMode::Located;
    const std::shared_ptr<const sdk::Problem> problem = buildProblem(longest);
    checkSuits(*problem, spec.method);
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
        // At so many steps, an accurate scheme has no error but rounding.
        const double noise = std::fmax(accurateError(3001), accurateError(4096));
        mRoundingScale = std::fmin(mScale, std::max(noise / epsilon, largestMagnitude(mTruth)));
    }
}

ErrorProbe ErrorProbe::forRun(const StudyRun& run) const
{
    checkSuits(*mReference.problem, run.spec.method);
    ErrorProbe probe = *this;
    probe.mRun = run;
    probe.mMethod = run.spec.method;
    probe.mMethod.endTime = time();
    probe.mMethod.capture = CaptureMode::Off;
    return probe;
}

double ErrorProbe::stepAllowance() const
{
    // A step's cost goes with the number of variables, or with its square for an implicit scheme.
    const auto size = static_cast<double>(mReference.problem->initial.size());
    return std::max(isImplicit(*mMethod.scheme) ? 1.2e5 / (size * size) : 7e5 / size, 400.0);
}

double ErrorProbe::roundingLevel(double steps) const
{
    // With few bits there is no room for so wide a margin.
    const double chosen = mMethod.precision < fullPrecision ? mMethod.roundingUnit() * std::sqrt(steps) : 0;
    return mRoundingScale * std::max({2e-13, 8 * epsilon * std::sqrt(steps), chosen});
}

bool ErrorProbe::isMeasurable(const Measurement& point) const
{
    return point.error > std::max(roundingLevel(point.steps), referenceLevel());
}

double ErrorProbe::errorOf(sdk::Values y) const
{
    return mTruth.empty() ? notANumber : errorBetween(mReference.problem->layout, mTruth, y);
}

Measurement ErrorProbe::measure(const Method& method) const
{
    const Solution solution = solveBatch({.reference = mReference, .method = method}, mProgress);
    const bool arrived = solution.outcome == Outcome::Finished;
    const double error = arrived ? errorOf(solution.final) : notANumber;
    return {.steps = static_cast<double>(solution.counts.steps),
            .error = error,
            .below = boundIfUnclear(error, uncertainty()),
            .evaluations = static_cast<double>(solution.counts.evaluations),
            .diverged = solution.outcome == Outcome::Diverged,
            .end = arrived ? toState(std::span(solution.final).first(solution.problem->initial.size())) : State()};
}

Measurement ErrorProbe::withSteps(double steps, Method method) const
{
    method.adaptive = false;
    method.step = time() / steps;
    Measurement measurement = measure(method);
    measurement.steps = steps;
    measurement.step = method.step;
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

double ErrorProbe::accurateError(double steps) const
{
    Method accurate = mMethod;
    accurate.scheme = mMethod.accurate;
    accurate.precision = fullPrecision;
    return withSteps(steps, accurate).error;
}

double ErrorProbe::resolvingSteps() const
{
    constexpr double roomToDouble = 64; // a study doubles these steps up to six times
    const double closeEnough = std::max(1e-5 * mScale, 10 * uncertainty());
    double steps = 10;
    while (!mTruth.empty() && roomToDouble * steps <= stepAllowance() && !(accurateError(steps) <= closeEnough))
        steps *= 2;
    return steps;
}

std::vector<ErrorProbe> makeProbes(const Registry& registry, const Experiment& experiment, const Progress& progress)
{
    const std::vector<StudyRun> runs = studyRuns(registry, experiment);
    const std::optional<double> at = measuringTime(experiment, runs.front().spec.method.clock);
    std::vector<ErrorProbe> probes;
    for (const StudyRun& run : runs) {
        const auto twin = std::ranges::find(probes, problemSettings(run.spec),
                                            [](const ErrorProbe& other) { return problemSettings(other.run().spec); });
        probes.push_back(twin != probes.end() ? twin->forRun(run) : ErrorProbe(run, at, progress));
    }
    const double earliest = std::ranges::min_element(probes, {}, &ErrorProbe::time)->time();
    for (ErrorProbe& probe : probes) {
        if (probe.time() != earliest)
            probe = ErrorProbe(probe.run(), earliest, progress);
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
