#include "core/solve/reference.h"

#include "core/base/tr.h"
#include "core/solve/reference_making.h"
#include "core/solve/time_text.h"

#include <map>

namespace pursuit {

double Reference::uncertaintyAt(double t) const
{
    if (uncertainty.empty())
        return 0;
    const auto found = std::ranges::lower_bound(uncertainty, t, {}, &ErrorAt::t);
    return found == uncertainty.end() ? uncertainty.back().error : found->error;
}

double Reference::largestUncertainty() const
{
    return uncertainty.empty() ? 0 : std::ranges::max(uncertainty, {}, &ErrorAt::error).error;
}

void endSolutionAt(Reference& reference, double t, const QString& how)
{
    constexpr double trustedShare = 0.999;
    reference.end = trustedShare * t;
    reference.shortfall =
        Warning{"solution-ends", Tr::tr("The true solution ends at %1, so there is no error after that.")
                                         .arg(timeText(t, reference.problem->layout)) +
                                     ' ' + how};
}

Reference uncheckedReference(std::shared_ptr<const sdk::Problem> problem, const Method& method, Progress progress)
{
    Reference reference{std::move(problem)};
    if (reference.problem->exact)
        fillExactly(reference, method);
    else
        fillNumerically(reference, method, progress);
    progress.reach(1);
    return reference;
}

Reference makeReference(std::shared_ptr<const sdk::Problem> problem, const Method& method, Progress progress)
{
    Reference reference = uncheckedReference(std::move(problem), method, progress);
    if (!reference.exact)
        checkNumerically(reference, method, progress);
    return reference;
}

ReferenceReader::ReferenceReader(const Reference& reference)
    : mReference(reference), mY(reference.problem->initial.size())
{
    if (reference.exact)
        mExact = reference.problem->exact();
}

const State& ReferenceReader::stateAt(double t)
{
    if (mExact) {
        mExact->stateAt(t, mY);
        return mY;
    }
    const ReferenceSteps& steps = *mReference.steps;
    const auto next = std::ranges::upper_bound(steps.stretches, std::max(t, 0.0), {}, &ReferenceSteps::Stretch::start);
    const ReferenceSteps::Stretch& stretch = *std::prev(next);
    if (t <= stretch.start || next == steps.stretches.end())
        return mY = stretch.y;
    if (stretch.dense.steps() == 0 && std::exchange(mSolvedAgain, &stretch) != &stretch) {
        const sdk::Phase& phase = *mReference.phases[phaseIndexAt(mReference.phases, stretch.start)].phase;
        mDense = integrate(*steps.scheme, stretch.tolerance, phase, stretch.start, next->start, stretch.y);
    }
    (stretch.dense.steps() == 0 ? mDense : stretch.dense).stateAt(t, mY);
    return mY;
}

double ReferenceReader::errorOf(double t, sdk::Values y)
{
    return mReference.reaches(t) ? errorBetween(mReference.problem->layout, y, stateAt(std::min(t, mReference.end)))
                                 : notANumber;
}

double ReferenceReader::errorOf(const RunState& state)
{
    const double error = errorOf(state.t(), state.y());
    return state.hasJumped() ? std::min(error, errorOf(state.t(), state.arrival())) : error;
}

Path smoothPath(const Reference& reference, const Progress& progress)
{
    constexpr std::size_t evenParts = 100;
    constexpr int mostHalvings = 10;
    constexpr double sag = 2e-4; // of the curve's extent
    const std::size_t width = reference.problem->layout.variables.size();
    const std::size_t capacity = sampleCapacity(width, 2'000'000, 12000);

    std::vector<double> times;
    for (std::size_t i = 0; i <= evenParts; ++i)
        times.push_back(std::min(reference.end * static_cast<double>(i) / evenParts, reference.end));
    const sdk::Values stepEnds = reference.steps ? sdk::Values(reference.steps->times) : sdk::Values();
    for (std::size_t i = 0; i < stepEnds.size(); i += std::max<std::size_t>(4, 4 * stepEnds.size() / capacity))
        times.push_back(stepEnds[i]);
    for (const PhaseStart& start : reference.phases)
        times.push_back(start.t);
    std::erase_if(times, [&](double t) { return t > reference.end; });
    times.resize(std::min(times.size(), std::max(capacity / 2, evenParts + 1)));

    ReferenceReader reader(reference);
    std::map<double, State> points;
    const auto valuesAt = [&](double t) {
        progress.check();
        return allVariables(*reference.phases[phaseIndexAt(reference.phases, t)].phase, t, reader.stateAt(t), width);
    };
    double extent = 0;
    for (const double t : times) {
        const State& values = points[t] = valuesAt(t);
        extent = std::max(extent, distance(values, points.begin()->second));
    }

    std::vector<std::pair<double, double>> spans;
    for (auto it = points.begin(); std::next(it) != points.end(); ++it)
        spans.emplace_back(it->first, std::next(it)->first);
    for (int level = 0; level < mostHalvings && points.size() + spans.size() <= capacity; ++level) {
        for (const auto& [from, to] : std::exchange(spans, {})) {
            const double middle = (from + to) / 2;
            State chord = points[from];
            std::ranges::transform(chord, points[to], chord.begin(), [](double a, double b) { return (a + b) / 2; });
            if (State values = valuesAt(middle); distance(values, chord) > sag * extent) {
                points[middle] = std::move(values);
                spans.insert(spans.end(), {{from, middle}, {middle, to}});
            }
        }
    }

    Path path(width, points.size());
    for (const auto& [t, values] : points) {
        if (isBounded(values))
            path.add({.t = t}, values, *reference.problem->start);
    }
    return path;
}

} // namespace pursuit
