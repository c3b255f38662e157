#include "core/solve/reference.h"

#include "core/base/errors.h"
#include "core/base/scalar_search.h"
#include "core/base/tr.h"
#include "core/solve/driver.h"

#include <map>

namespace pursuit {
namespace {

constexpr double referenceTolerance = 1e-13;
constexpr std::size_t denseMemory = 4'000'000; // doubles

CaptureMode referenceMode(const Method& method)
{
    return method.capture == CaptureMode::Off ? CaptureMode::Meeting : CaptureMode::Located;
}

/// Takes the driver to its end, calling `visit` after each step. Returns why it fell short, if it did.
QString runToEnd(Driver& driver, const std::function<void()>& visit)
{
    constexpr double shareBeforeJudging = 0.04; // of the budget
    const RunState& state = driver.state();
    try {
        const std::int64_t budget = stepBudget(state.y().size());
        const bool isChase = std::ranges::any_of(state.guards(), isGap);
        for (std::int64_t steps = 0; !state.isOver(); ++steps) {
            // A chase may end at any moment. Any other problem's pace shows early whether the budget will last.
            const double share = static_cast<double>(steps) / static_cast<double>(budget);
            if (steps == budget || (!isChase && share > shareBeforeJudging && state.t() < share * state.endTime()))
                return isChase ? Tr::tr("It used up its budget of steps.")
                               : Tr::tr("It would need too many steps, as a very stiff problem does.");
            driver.takeAdaptiveStep();
            visit();
        }
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const Diverged&) {
        return Tr::tr("The solution grows without bound there.");
    }
    return {};
}

/// The dense output of the step that the driver took from `start`, up to where it now is.
void addLastStep(const Driver& driver, double start, DenseSolution& dense)
{
    const RunState& state = driver.state();
    const double end = start + driver.lastStep();
    DenseOutput output = driver.denseOutput();
    if (state.t() <= end * (1 + 4 * epsilon)) {
        dense.add(state.t(), std::move(output));
        return;
    }
    // The last trace of a gap is closed along a straight line.
    State from(state.y().size());
    output(end, from);
    dense.add(end, std::move(output));
    dense.add(state.t(), [from, to = state.arrival(), end, length = state.t() - end](double t, sdk::Output y) {
        for (std::size_t i = 0; i < y.size(); ++i)
            y[i] = std::lerp(from[i], to[i], (t - end) / length);
    });
}

void fillNumerically(Reference& reference, const Method& method, Progress& progress)
{
    Driver driver(RunState(*reference.problem, referenceMode(method), method.endTime), *method.accurate,
                  referenceTolerance);
    const RunState& state = driver.state();
    auto steps = std::make_shared<ReferenceSteps>(
        ReferenceSteps{method.accurate, driver.controller().tolerance(), {0}, {{0, state.y()}}});
    const std::size_t doublesPerStep = 6 * state.y().size() + 16; // a polynomial's terms, and its upkeep
    const std::size_t stepsKept = denseMemory / doublesPerStep;
    const std::size_t longestStretch = std::clamp<std::size_t>(stepsKept / 2, 1, 64);
    std::size_t inStretch = 0;
    bool keepsDense = true;
    const auto startStretch = [&] {
        steps->stretches.push_back({state.t(), state.y()});
        inStretch = 0;
        keepsDense = steps->times.size() + longestStretch <= stepsKept;
    };
    reference.shortfall = runToEnd(driver, [&] {
        if (keepsDense)
            addLastStep(driver, steps->times.back(), steps->stretches.back().dense);
        steps->times.push_back(state.t());
        if (++inStretch == longestStretch || state.t() == state.phases().back().t)
            startStretch();
        progress.reach(state.t() / method.endTime);
    });
    startStretch();
    reference.steps = std::move(steps);
    // Right next to a pole even the reference is worthless.
    const bool blewUp =
        !reference.shortfall.isEmpty() && largestMagnitude(state.y()) > 1e6 * std::max(state.sceneSize(), 1.0);
    reference.end = blewUp ? 0.999 * state.t() : state.t();
    reference.endedByEvent = state.endedByEvent();
    reference.events = state.events();
    reference.ending = state.ending();
    reference.phases = state.phases();
}

/// A closed form does not know where a Crossing guard fires, so it is searched.
std::vector<sdk::Event> firstExactCrossing(const sdk::Problem& problem, sdk::Exact& exact, double end)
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
        events = firstExactCrossing(problem, *exact, reference.end);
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
    if (reference.problem->exact)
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
    Driver looser(RunState(*reference.problem, referenceMode(method), reference.end), *method.accurate,
                  10 * referenceTolerance);
    const RunState& state = looser.state();
    std::vector<ErrorAt> estimate{{0, 4 * epsilon * std::max(largestMagnitude(state.y()), state.sceneSize())}};
    double worst = estimate.back().error;
    runToEnd(looser, [&] {
        progress.check();
        worst = std::max(worst, reader.errorOf(state));
        if (worst > 1.2 * estimate.back().error)
            estimate.push_back({state.t(), worst});
    });
    estimate.push_back({reference.end, worst});
    reference.uncertainty = std::move(estimate);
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
        mDense = integrate(*steps.scheme, steps.tolerance, phase, stretch.start, next->start, stretch.y);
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
