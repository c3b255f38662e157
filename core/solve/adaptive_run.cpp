#include "core/solve/adaptive_run.h"

#include "core/base/scalar_search.h"

namespace pursuit {
namespace {

constexpr double fewestSteps = 8; // so that a quiet start cannot hide the rest of the run from the error control

constexpr double fewestStepsToACrossing = 200; // nothing bounds its rate, and the error control does not see it

/// The least of `f` on [0, 1], or the first sample at or below zero. None is taken before `from`.
Minimum leastWithin(const ScalarFunction& f, double from = 0)
{
    constexpr int parts = 4;
    constexpr double nudge = 1e-4;
    Minimum best{0, f(0)};
    for (int i = 1; i <= parts && best.value > 0; ++i) {
        const double at = static_cast<double>(i) / parts;
        if (const double value = at < from ? sdk::never : f(at); value < best.value)
            best = {at, value};
    }
    const bool atEnd = best.at == 0 || best.at == 1;
    if (best.value <= 0 || (atEnd && f(std::abs(best.at - nudge)) >= best.value))
        return best;
    const Minimum refined =
        goldenMinimum(f, std::max(best.at - 1.0 / parts, 0.0), std::min(best.at + 1.0 / parts, 1.0), 1e-8);
    return refined.value < best.value ? refined : best;
}

} // namespace

std::int64_t stepBudget(std::size_t stateSize)
{
    return std::clamp<std::int64_t>(40'000'000 / static_cast<std::int64_t>(stateSize), 2000, 2'000'000);
}

Tolerance scaledTolerance(double tolerance, const Course& course)
{
    return {tolerance, tolerance * (course.sceneSize() > 0 ? std::min(course.sceneSize(), 1.0) : 1)};
}

AdaptiveRun::AdaptiveRun(std::shared_ptr<const Scheme> scheme, const Course& course, Tolerance tolerance)
    : mStepper(std::move(scheme), course.y().size(), tolerance),
      mPhaseCount(course.phases().size()),
      mNext(course.y().size()),
      mWithin(mNext)
{
}

StepPlan AdaptiveRun::plan(const Course& course, double until)
{
    if (mPhaseCount != course.phases().size()) {
        mPhaseCount = course.phases().size();
        mStepper.restart();
        mEarlier.clear();
    }
    const double t = course.t();
    const double limit = std::min({until, course.limit(), course.phase().nextCorner(t)});
    const double h = mStepper.proposal(course.phase(), t, course.y(), course.endTime() / fewestSteps);
    return {cappedStep(course, h * 1.001 >= limit - t ? limit - t : h), limit};
}

void AdaptiveRun::take(Course& course, const StepPlan& plan, const WorkedTry* worked)
{
    const double t = course.t();
    double h = mStepper.step(course.phase(), t, course.y(), plan.h, mNext, worked);
    mEndGaps.resize(course.guards().size());
    mGapsWithin.resize(course.guards().size());
    course.phase().gaps(t + h, mNext, mEndGaps);
    h = stepToContact(course, h);
    trackClosestGap(course, h);
    const double end = h == plan.limit - t ? plan.limit : t + h;
    course.moveTo(end, mNext, end == t + h ? mEndGaps : sdk::Values());
    mEarlier = mNext;
    if (course.locates() && course.mayFire())
        closeLastGap(course);
    course.settle();
}

double AdaptiveRun::cappedStep(const Course& course, double h)
{
    mSpeeds.assign(course.guards().size(), 0);
    if (!course.locates())
        return h;
    course.phase().closingSpeeds(course.t(), course.t() + h, mSpeeds);
    double cap = h;
    for (std::size_t i = 0; i < mSpeeds.size(); ++i) {
        if (course.guards()[i].kind == sdk::Guard::Kind::Crossing)
            cap = std::min(cap, course.mode() == CaptureMode::Located ? course.endTime() / fewestStepsToACrossing : h);
        else if (isGap(course.guards()[i]) && mSpeeds[i] > 0)
            cap = std::min(cap, course.gaps()[i] / (2 * mSpeeds[i]));
    }
    return std::min(h, std::max(cap, 4 * epsilon * course.t()));
}

double AdaptiveRun::stepToContact(const Course& course, double h)
{
    const double floor = course.floor();
    std::vector<std::size_t> suspects;
    double soonest = 1; // the least share of the step in which a guard could fire
    for (std::size_t i = 0; i < mEndGaps.size(); ++i) {
        const sdk::Guard& guard = course.guards()[i];
        const bool withinReach = course.locates() && isGap(guard) && guard.radius > floor &&
                                 course.gaps()[i] + mEndGaps[i] - mSpeeds[i] * h <= 2 * guard.radius;
        if (withinReach || course.crosses(i, 0)) {
            suspects.push_back(i);
            soonest = withinReach ? std::min(soonest, (course.gaps()[i] - guard.radius) / (mSpeeds[i] * h)) : 0;
        }
    }
    if (suspects.empty())
        return h;

    // Each share is rounded to a time that exists, so that the gaps found here are those that the course will see.
    const auto stepOf = [&](double share) { return share == 1 ? h : (course.t() + share * h) - course.t(); };
    const auto leastOf = [&](const std::vector<double>& gaps) {
        double least = sdk::never;
        for (const std::size_t i : suspects)
            least = std::min(least, gaps[i] - course.guards()[i].radius);
        return least;
    };
    // Retaking is costly, so mNext follows the search: it is the step's end, and then the latest point found in
    // contact.
    Minimum known{1, leastOf(mEndGaps)};
    Minimum clear{0, leastOf(course.gaps())};
    const auto clearance = [&](double share) {
        if (share == clear.at || share == known.at)
            return share == clear.at ? clear.value : known.value;
        mStepper.retake(course.phase(), course.t(), course.y(), stepOf(share), mWithin);
        course.phase().gaps(course.t() + stepOf(share), mWithin, mGapsWithin);
        const double least = leastOf(mGapsWithin);
        if (least <= 0) {
            known = {share, least};
            mNext.swap(mWithin);
            mEndGaps.swap(mGapsWithin);
        } else if (known.value <= 0) {
            clear = {share, least};
        }
        return least;
    };
    const Minimum nearest = leastWithin(clearance, known.value <= 0 ? soonest : 0);
    if (nearest.value > 0)
        return h;
    // Shares that round to one time cannot be told apart.
    fallingRoot(clearance, clear.at < nearest.at ? clear.at : 0, nearest.at, epsilon * course.t() / h);
    mStepper.restart();
    return stepOf(known.at);
}

void AdaptiveRun::trackClosestGap(Course& course, double h)
{
    // Where the gap turns, its least value lies in this step or the one before; in a last step it may turn unseen.
    const double here = course.smallestGap();
    const double after = course.smallestGap(mEndGaps);
    const double before = mEarlier.empty() ? std::max(here, after) : course.earlierSmallestGap();
    const double rise = std::max(before, after) - here;
    const bool turns =
        here <= before && here <= after && rise > 1e-12 * course.sceneSize() && here - 8 * rise < course.closestGap();
    const bool mayTurnUnseen = course.t() + h >= course.endTime() && after < here;
    if (!turns && !mayTurnUnseen)
        return;

    const auto gapAt = [&](double t, const State& y) {
        course.phase().gaps(t, y, mGapsWithin);
        return course.smallestGap(mGapsWithin);
    };
    const auto gapInThisStep = [&](double share) {
        mStepper.retake(course.phase(), course.t(), course.y(), share * h, mWithin);
        return gapAt(course.t() + share * h, mWithin);
    };
    course.noteGap(leastWithin(gapInThisStep).value);
    if (!turns || mEarlier.empty())
        return;
    AdaptiveStepper replay = mStepper;
    const double start = course.t() - course.lastStep();
    const auto gapInStepBefore = [&](double share) {
        mWithin = mEarlier;
        replay.flow(course.phase(), start, start + share * course.lastStep(), mWithin);
        return gapAt(start + share * course.lastStep(), mWithin);
    };
    course.noteGap(leastWithin(gapInStepBefore).value);
}

void AdaptiveRun::closeLastGap(Course& course)
{
    // Below the floor a gap is mostly rounding, so the time left comes from the closing speed of the last step.
    const std::vector<std::size_t> fired = course.firing();
    if (fired.empty())
        return;
    double timeLeft = sdk::never;
    for (const std::size_t i : fired) {
        const double gapLeft = course.gaps()[i] - course.guards()[i].radius;
        const double closing = (course.earlierGaps()[i] - course.gaps()[i]) / course.lastStep();
        if (gapLeft <= 0 || !isGap(course.guards()[i]))
            timeLeft = 0;
        else if (closing > 1e-5 * mSpeeds[i])
            timeLeft = std::min(timeLeft, gapLeft / closing);
    }
    if (timeLeft > 0 && timeLeft < sdk::never) {
        timeLeft = std::min(timeLeft, course.endTime() - course.t());
        course.phase().rates(course.t(), course.y(), mWithin);
        for (std::size_t i = 0; i < mNext.size(); ++i)
            mNext[i] = course.y()[i] + timeLeft * mWithin[i];
        course.moveTo(course.t() + timeLeft, mNext);
    }
    course.fire(fired);
}

} // namespace pursuit
