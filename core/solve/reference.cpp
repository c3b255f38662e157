#include "core/solve/reference.h"

#include "core/base/errors.h"
#include "core/base/scalar_search.h"
#include "core/base/tr.h"
#include "core/solve/adaptive_run.h"

#include <map>

namespace pursuit {
namespace {

constexpr double referenceTolerance = 1e-13;

CaptureMode referenceMode(const Method& method)
{
    return method.capture == CaptureMode::Off ? CaptureMode::Meeting : CaptureMode::Located;
}

/// Runs `course` to its end, calling `visit` after each step. Returns why it fell short, if it did.
QString integrate(Course& course, const Method& method, double tolerance, const std::function<void()>& visit)
{
    AdaptiveRun run(method.accurate, course, scaledTolerance(tolerance, course));
    try {
        const std::int64_t budget = stepBudget(course.y().size());
        const bool isChase = std::ranges::any_of(course.guards(), isGap);
        for (std::int64_t steps = 0; !course.isOver(); ++steps) {
            // A chase may end at any moment. Any other problem's pace shows early whether the budget will last.
            const double share = static_cast<double>(steps) / static_cast<double>(budget);
            if (steps == budget || (!isChase && share > 0.04 && course.t() < share * course.endTime()))
                return isChase ? Tr::tr("It used up its budget of steps.")
                               : Tr::tr("It would need too many steps, as a very stiff problem does.");
            run.step(course);
            visit();
        }
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const Diverged&) {
        return Tr::tr("The solution grows without bound there.");
    }
    return {};
}

void fillNumerically(Reference& reference, const Method& method, Progress& progress)
{
    const std::size_t width = reference.problem->layout.variables.size();
    Course course(*reference.problem, referenceMode(method), method.endTime);
    reference.scheme = method.accurate;
    reference.tolerance = scaledTolerance(referenceTolerance, course);
    reference.nodes = Path(width, sampleCapacity(width, 4'000'000, 200'000));
    const auto record = [&](bool pinned) {
        reference.nodes.add({.t = course.t(), .pinned = pinned}, course.y(), course.phase());
    };
    record(true);
    reference.shortfall = integrate(course, method, referenceTolerance, [&] {
        record(course.t() == course.phases().back().t);
        progress.reach(course.t() / method.endTime);
    });
    record(true);
    // Right next to a pole even the reference is worthless.
    const bool blewUp =
        !reference.shortfall.isEmpty() && largestMagnitude(course.y()) > 1e6 * std::max(course.sceneSize(), 1.0);
    reference.end = blewUp ? 0.999 * course.t() : course.t();
    reference.endedByEvent = course.endedByEvent();
    reference.events = course.events();
    reference.ending = course.ending();
    reference.phases = course.phases();
}

/// A closed form does not know where a Crossing guard fires, so it is searched.
std::vector<sdk::Event> firstCrossing(const sdk::Problem& problem, sdk::Exact& exact, double end)
{
    constexpr int samples = 4000;
    const std::vector<sdk::Guard> guards = problem.start->guards();
    State y(problem.initial.size());
    std::vector<double> values(guards.size());
    std::vector<sdk::Event> first;
    for (std::size_t i = 0; i < guards.size(); ++i) {
        const auto valueAt = [&](double t) {
            exact.stateAt(t, y);
            problem.start->gaps(t, y, values);
            return values[i];
        };
        bool above = false;
        for (int k = 0; k <= samples && !isGap(guards[i]); ++k) {
            const double t = end * k / samples;
            if (!std::exchange(above, valueAt(t) > 0) || above)
                continue;
            const double root = fallingRoot(valueAt, end * (k - 1) / samples, t);
            if (first.empty() || root < first.front().t)
                first = {{root, guards[i]}};
            break;
        }
    }
    return first;
}

void fillExactly(Reference& reference, const Method& method)
{
    const sdk::Problem& problem = *reference.problem;
    const std::unique_ptr<sdk::Exact> exact = problem.exact();
    reference.exact = true;
    reference.phases = {{0, problem.start}};
    reference.end = std::min(method.endTime, exact->horizon());
    if (method.capture == CaptureMode::Off)
        return;
    std::vector<sdk::Event> events = exact->captures();
    if (events.empty())
        events = firstCrossing(problem, *exact, reference.end);
    if (events.empty())
        return;
    if (events.front().t > method.endTime * (1 + 4 * epsilon)) {
        reference.laterCapture = events.front().t;
        return;
    }
    reference.end = std::min(events.front().t, method.endTime);
    reference.endedByEvent = true;
    reference.events = std::move(events);
}

} // namespace

double Reference::uncertaintyAt(double t) const
{
    if (uncertainty.empty())
        return 0;
    const auto found = std::ranges::lower_bound(uncertainty, t, {}, &ErrorAt::t);
    return found == uncertainty.end() ? uncertainty.back().error : found->error;
}

Reference makeReference(std::shared_ptr<const sdk::Problem> problem, const Method& method, Progress progress)
{
    Reference reference{std::move(problem)};
    if (reference.problem->search)
        reference.exact = true;
    else if (reference.problem->exact)
        fillExactly(reference, method);
    else
        fillNumerically(reference, method, progress);
    progress.reach(1);
    return reference;
}

void estimateUncertainty(Reference& reference, const Method& method, const Progress& progress)
{
    if (reference.exact)
        return;
    ReferenceReader reader(reference);
    Course course(*reference.problem, referenceMode(method), reference.end);
    std::vector<ErrorAt> estimate{{0, 4 * epsilon * std::max(largestMagnitude(course.y()), course.sceneSize())}};
    double worst = estimate.back().error;
    integrate(course, method, 10 * referenceTolerance, [&] {
        progress.check();
        worst = std::max(worst, reader.errorOf(course.t(), course.y()));
        if (worst > 1.2 * estimate.back().error)
            estimate.push_back({course.t(), worst});
    });
    estimate.push_back({reference.end, worst});
    reference.uncertainty = std::move(estimate);
}

ReferenceReader::ReferenceReader(const Reference& reference)
    : mReference(reference), mY(reference.problem->initial.size())
{
    if (reference.exact)
        mExact = reference.problem->exact();
    else
        mStepper.emplace(reference.scheme, mY.size(), reference.tolerance);
}

const State& ReferenceReader::stateAt(double t)
{
    if (!mStepper) {
        mExact->stateAt(t, mY);
        return mY;
    }
    const std::size_t node = mReference.nodes.indexAt(t);
    std::ranges::copy(mReference.nodes.values(node).first(mY.size()), mY.begin());
    const std::vector<PhaseStart>& phases = mReference.phases;
    for (double now = mReference.nodes.samples()[node].t; now < t;) {
        const std::size_t phase = phaseIndexAt(phases, now);
        const double until = phase + 1 < phases.size() ? std::min(t, phases[phase + 1].t) : t;
        try {
            mStepper->flow(*phases[phase].phase, now, until, mY);
        } catch (const std::exception&) {
            break; // next to a singularity that the reference itself only just reached, the last good state is closest
        }
        now = until;
    }
    return mY;
}

double ReferenceReader::errorOf(double t, sdk::Values y)
{
    return mReference.reaches(t) ? errorBetween(mReference.problem->layout, y, stateAt(std::min(t, mReference.end)))
                                 : notANumber;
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
    for (std::size_t i = 0; i < reference.nodes.size();
         i += std::max<std::size_t>(4, 4 * reference.nodes.size() / capacity))
        times.push_back(reference.nodes.samples()[i].t);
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
