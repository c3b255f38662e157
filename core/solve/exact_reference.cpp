#include "core/base/scalar_search.h"
#include "core/base/tr.h"
#include "core/solve/reference_making.h"

namespace pursuit {
namespace {

/// When `value` first falls to zero from above, by `end`. It may only touch zero, as a draining tank's level does.
std::optional<double> firstFall(const ScalarFunction& value, double end, bool endsThere)
{
    constexpr int samples = 4000;
    constexpr double touching = 1e-12; // of the values on either side
    constexpr double resolution = 1e-9;
    const double spacing = end / samples;
    double earlier = 0;
    double last = value(0);
    for (int k = 1; k <= samples; ++k) {
        const double t = end * k / samples;
        const double here = value(t);
        if (last > 0 && !(here > 0))
            return fallingRoot(value, t - spacing, t);
        if (last > 0 && last < earlier && last <= here) {
            const Minimum least = goldenMinimum(value, t - 2 * spacing, t, resolution * spacing);
            if (least.value <= touching * here)
                return least.value < 0 ? fallingRoot(value, t - 2 * spacing, least.at) : least.at;
        }
        earlier = std::exchange(last, here);
    }
    constexpr double nearlyThere = 1e-3; // of the value one sample before
    return endsThere && last > 0 && last < nearlyThere * earlier ? std::optional(end) : std::nullopt;
}

/// A closed form does not know where a Crossing guard fires, so it is searched.
std::vector<sdk::Event> firstExactCrossing(const sdk::Problem& problem, sdk::Exact& exact, double end)
{
    const std::vector<sdk::Guard> guards = problem.start->guards();
    State y(problem.initial.size());
    std::vector<double> values(guards.size());
    std::vector<sdk::Event> first;
    for (std::size_t i = 0; i < guards.size(); ++i) {
        const auto valueAt = [&](double t) {
            exact.stateAt(std::max(t, 0.0), y);
            problem.start->gaps(std::max(t, 0.0), y, values);
            return values[i];
        };
        const std::optional<double> t =
            isGap(guards[i]) ? std::nullopt : firstFall(valueAt, end, end == exact.horizon());
        if (t && (first.empty() || *t < first.front().t))
            first = {{*t, guards[i]}};
    }
    return first;
}

} // namespace

void fillExactly(Reference& reference, const Method& method)
{
    const sdk::Problem& problem = *reference.problem;
    const std::unique_ptr<sdk::Exact> exact = problem.exact();
    reference.exact = true;
    reference.phases = {{0, problem.start}};
    reference.end = std::min(method.endTime, exact->horizon());
    std::vector<sdk::Event> events;
    if (method.capture != CaptureMode::Off) {
        events = exact->captures();
        if (events.empty())
            events = firstExactCrossing(problem, *exact, reference.end);
    }
    if (events.empty()) {
        // The horizon of a chase is a meeting, and no fault of the solution.
        if (exact->horizon() <= method.endTime && std::ranges::none_of(problem.start->guards(), isGap))
            endSolutionAt(reference, exact->horizon(), Tr::tr("Beyond that time its formula is no solution."));
    } else if (events.front().t > method.endTime * (1 + 4 * epsilon)) {
        reference.laterCapture = events.front().t;
    } else {
        reference.end = std::min(events.front().t, method.endTime);
        reference.endedByEvent = true;
        reference.events = std::move(events);
    }
}

} // namespace pursuit
