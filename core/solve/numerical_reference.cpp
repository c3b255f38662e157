// A reference where there is no closed form. docs/errors.md describes it.

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/solve/driver.h"
#include "core/solve/reference_making.h"
#include "core/solve/time_text.h"

namespace pursuit {
namespace {

constexpr std::size_t denseMemory = 4'000'000; // doubles

/// The relative tolerance, and the absolute one as a share of it.
struct Accuracy {
    double tolerance;
    double absoluteShare = 1;
};

constexpr Accuracy ordinary{1e-13};
constexpr Accuracy ordinaryCheck{2e-14};
// Radau's estimate is of lower order than its step, so it does better than it is asked to. But in a stiff problem the
// small variables drive the large ones.
constexpr Accuracy stiff{1e-12, 1e-2};
constexpr Accuracy stiffCheck{5e-12, 1e-2};

Driver accurateDriver(RunState state, const Scheme& scheme, Accuracy accuracy)
{
    Tolerance tolerance = scaledTolerance(accuracy.tolerance, state);
    tolerance.absolute *= accuracy.absoluteShare;
    return {std::move(state), scheme, tolerance};
}

RunState startOf(const Reference& reference, const Method& method, double end)
{
    return {*reference.problem, method.capture == CaptureMode::Off ? CaptureMode::Meeting : CaptureMode::Located, end};
}

/// Why a driver fell short of its end.
struct Obstacle {
    QString reason;
    bool isSingularity = false;
};

/// Mere exponential growth leaves the range of numbers too, but only at a pole does doubling take next to no time.
bool isAtPole(const RunState& state)
{
    constexpr double instant = 1e-6; // of the time
    State slope(state.y().size());
    state.phase().rates(state.t(), state.y(), slope);
    return !(largestMagnitude(state.y()) > instant * state.t() * largestMagnitude(slope)) ||
           std::ranges::any_of(slope, [](double rate) { return std::isnan(rate); });
}

/// Takes the driver on, calling `visit` after each step, to its end or until `visit` returns false. No step goes past
/// `landing`, which `visit` may move on.
std::optional<Obstacle> runToEnd(Driver& driver, const std::function<bool()>& visit, const double& landing = sdk::never)
{
    constexpr double shareBeforeJudging = 0.04; // of the budget
    const RunState& state = driver.state();
    try {
        const std::int64_t budget = stepBudget(state.y().size());
        for (std::int64_t steps = 0; !state.isOver(); ++steps) {
            // A chase may end at any moment. Any other problem's pace shows early whether the budget will last.
            const double share = static_cast<double>(steps) / static_cast<double>(budget);
            if (steps == budget ||
                (!state.isChase() && share > shareBeforeJudging && state.t() < share * state.endTime()))
                return Obstacle{Tr::tr("It would need more steps than it may take.")};
            driver.takeAdaptiveStep(landing);
            if (!visit())
                break;
        }
    } catch (const Singular& singular) {
        if (state.isChase())
            return Obstacle{singular.message()};
        return Obstacle{Tr::tr("Its slope has no finite value beyond that time."), true};
    } catch (const Failure& failure) {
        return Obstacle{failure.message()};
    } catch (const Diverged&) {
        if (!isAtPole(state))
            return Obstacle{Tr::tr("The solution is too large to compute with.")};
        return Obstacle{Tr::tr("It grows without bound there."), true};
    }
    return std::nullopt;
}

Warning incomplete(const Reference& reference, const QString& reason)
{
    return {"reference-incomplete", Tr::tr("The numerical reference stops at %1, so no error is measured after that.")
                                            .arg(timeText(reference.end, reference.problem->layout)) +
                                        ' ' + reason};
}

/// Tells whether an explicit run is held back by stiffness, by letting the stiff scheme try a few steps now and then.
class StiffnessTest {
public:
    explicit StiffnessTest(const Scheme& scheme) : mStiff(scheme) {}

    /// After each step.
    bool isMet(const RunState& state)
    {
        constexpr double fewestStepsWorthSaving = 5000;
        if (state.isChase() || state.isOver() || ++mSteps < mStepsToNextTrial)
            return false;
        const double pace = std::max((state.t() - mLastTrial) / static_cast<double>(mSteps), state.lastStep());
        mLastTrial = state.t();
        mSteps = 0;
        mStepsToNextTrial += mStepsToNextTrial / 2;
        return state.endTime() - state.t() > fewestStepsWorthSaving * pace && outpaces(state, pace);
    }

private:
    bool outpaces(const RunState& state, double pace) const
    {
        constexpr int trialSteps = 40;
        const double costOfStep = 3 + static_cast<double>(state.y().size()) / 10; // in explicit steps, roughly
        try {
            Driver trial = accurateDriver(state, mStiff, stiff);
            for (int i = 0; i < trialSteps && !trial.state().isOver(); ++i)
                trial.takeAdaptiveStep();
            return trial.lastStep() > costOfStep * pace;
        } catch (const sdk::Error&) {
            return false; // the problem is too large for it, or has a fault that the explicit run will meet too
        } catch (const Diverged&) {
            return false;
        }
    }

    const Scheme& mStiff;
    std::int64_t mSteps = 0;
    std::int64_t mStepsToNextTrial = 1000;
    double mLastTrial = 0;
};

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

/// Returns false, and leaves the reference as it was, if `givesUp` holds after any step.
bool fillBy(const std::shared_ptr<const Scheme>& scheme, Accuracy accuracy, Reference& reference, const Method& method,
            const std::function<bool(const RunState&)>& givesUp)
{
    Driver driver = accurateDriver(startOf(reference, method, method.endTime), *scheme, accuracy);
    const RunState& state = driver.state();
    auto steps = std::make_shared<ReferenceSteps>(ReferenceSteps{scheme, {0}});
    const std::size_t doublesPerStep = 6 * state.y().size() + 16; // a polynomial's terms, and its upkeep
    const std::size_t stepsKept = denseMemory / doublesPerStep;
    const std::size_t longestStretch = std::clamp<std::size_t>(stepsKept / 2, 1, 64);
    std::size_t inStretch = 0;
    bool keepsDense = true;
    const auto startStretch = [&] {
        steps->stretches.push_back({state.t(), state.y(), driver.controller().tolerance()});
        inStretch = 0;
        keepsDense = steps->times.size() + longestStretch <= stepsKept;
    };
    startStretch();
    bool hasGivenUp = false;
    const std::optional<Obstacle> obstacle = runToEnd(driver, [&] {
        if (keepsDense)
            addLastStep(driver, steps->times.back(), steps->stretches.back().dense);
        steps->times.push_back(state.t());
        if (++inStretch == longestStretch || state.t() == state.phases().back().t)
            startStretch();
        hasGivenUp = givesUp(state);
        return !hasGivenUp;
    });
    if (hasGivenUp)
        return false;
    startStretch();
    reference.steps = std::move(steps);
    reference.end = state.t();
    reference.endedByEvent = state.endedByEvent();
    reference.events = state.events();
    reference.ending = state.ending();
    reference.phases = state.phases();
    if (obstacle && obstacle->isSingularity)
        endSolutionAt(reference, state.t(), obstacle->reason);
    else if (obstacle)
        reference.shortfall = incomplete(reference, obstacle->reason);
    return true;
}

/// Whatever it found after `t` is forgotten.
void cutShort(Reference& reference, double t)
{
    reference.end = t;
    reference.endedByEvent = false;
    reference.ending.reset();
    std::erase_if(reference.events, [&](const sdk::Event& event) { return event.t > t; });
    std::erase_if(reference.phases, [&](const PhaseStart& start) { return start.t > t; });
}

/// Where a reference has no dense output, reading it costs as much as solving it. So the check goes to the end of the
/// stretch that `t` is in, whose state is kept. That will not do at an event, which the two meet at different moments.
double nextKeptState(const Reference& reference, double t)
{
    const std::vector<ReferenceSteps::Stretch>& stretches = reference.steps->stretches;
    const auto next = std::ranges::upper_bound(stretches, t, {}, &ReferenceSteps::Stretch::start);
    if (next == stretches.end() || std::prev(next)->dense.steps() > 0 || next->start == reference.end ||
        next->start == reference.phases[phaseIndexAt(reference.phases, next->start)].t)
        return sdk::never;
    return next->start;
}

/// The distance between two solutions can pass through zero, so each step gets the largest of those around it.
std::vector<ErrorAt> uncertaintyFrom(std::span<const ErrorAt> distances)
{
    constexpr std::size_t group = 3; // steps
    constexpr double safety = 2;     // for the second solution's own error
    std::vector<ErrorAt> uncertainty;
    for (std::size_t first = 0; first < distances.size(); first += group) {
        const auto around =
            distances.first(std::min(first + 2 * group, distances.size())).subspan(first - std::min(first, group));
        uncertainty.push_back({distances[std::min(first + group, distances.size()) - 1].t,
                               safety * std::ranges::max(around, {}, &ErrorAt::error).error});
    }
    return uncertainty;
}

} // namespace

void fillNumerically(Reference& reference, const Method& method, Progress& progress)
{
    const auto report = [&](const RunState& state) {
        progress.reach(state.t() / method.endTime);
        return false;
    };
    StiffnessTest stiffness(*method.stiff);
    const auto isStiff = [&](const RunState& state) { return report(state) || stiffness.isMet(state); };
    if (!fillBy(method.accurate, ordinary, reference, method, isStiff))
        fillBy(method.stiff, stiff, reference, method, report);
}

void checkNumerically(Reference& reference, const Method& method, const Progress& progress)
{
    constexpr double rounding = 8 * epsilon; // of the state, which the two solutions may well share
    constexpr double parted = 1e-2;          // of the solution's size
    constexpr double nearlyAll = 0.999;      // of the time: the two never meet an event at quite the same moment
    const bool isStiff = reference.steps->scheme == method.stiff;
    Driver second = accurateDriver(startOf(reference, method, reference.end), isStiff ? *method.stiff : *method.checker,
                                   isStiff ? stiffCheck : ordinaryCheck);
    const RunState& state = second.state();
    ReferenceReader reader(reference);
    std::vector<ErrorAt> distances;
    State slope(state.y().size());
    double steps = -1;
    double landing = sdk::never;
    const auto compareHere = [&] {
        progress.check();
        ++steps;
        const std::size_t measured = std::min(state.y().size(), reference.problem->layout.measured);
        const double size = largestMagnitude(std::span(state.y()).first(measured));
        reference.size = std::max(reference.size, size);
        if (landing < sdk::never && state.t() < landing && !state.isOver())
            return true;
        landing = nextKeptState(reference, state.t());
        const double apart = state.t() == 0 ? 0 : reader.errorOf(state);
        // The time is rounded at each step too, and so wanders. By chance, the two may have wandered alike.
        const double drift = epsilon / 4 * state.t() * std::sqrt(steps);
        state.phase().rates(state.t(), state.y(), slope);
        const double speed =
            state.isChase() || !isBounded(slope) ? 0 : largestMagnitude(std::span(slope).first(measured));
        distances.push_back({state.t(), std::isnan(apart) ? sdk::never : apart + rounding * size + drift * speed});
        return true;
    };
    compareHere();
    const std::optional<Obstacle> obstacle = runToEnd(second, compareHere, landing);

    const auto parting = std::find_if(distances.begin() + 1, distances.end(), [&](const ErrorAt& apart) {
        return apart.error > parted * std::max(reference.size, state.sceneSize());
    });
    const bool haveParted = parting != distances.end();
    distances.erase(parting, distances.end());
    reference.uncertainty = uncertaintyFrom(distances);
    if (!haveParted && state.t() >= (obstacle ? 1 - rounding : nearlyAll) * reference.end)
        return;
    cutShort(reference, distances.back().t);
    if (obstacle && !haveParted) {
        reference.shortfall = incomplete(reference, obstacle->reason);
        return;
    }
    const QString message =
        haveParted ? Tr::tr("After %1 two accurate solutions no longer agree, so no error is measured. The problem "
                            "magnifies the least difference, as chaos does.")
                   : Tr::tr("Two accurate solutions disagree on whether the run ends at %1, so no error is measured "
                            "after that.");
    reference.shortfall =
        Warning{"reference-unreliable", message.arg(timeText(reference.end, reference.problem->layout))};
}

} // namespace pursuit
