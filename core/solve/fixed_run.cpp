#include "core/solve/fixed_run.h"

#include "core/base/scalar_search.h"

namespace pursuit {

FixedRun::FixedRun(const Method& method, const Course& course)
    : mStep(method.step),
      mOneStep(method.scheme->multistep() != nullptr ? method.starter : method.scheme, course.y().size()),
      mSlope(course.y().size()),
      mStartSlope(mSlope),
      mNext(mSlope)
{
    if (const Multistep* rule = method.scheme->multistep())
        mMultistep.emplace(*rule, course.y().size());
    restart(course);
}

void FixedRun::restart(const Course& course)
{
    mOrigin = course.t();
    mTaken = 0;
    mPhaseCount = course.phases().size();
    mSlopeKnown = false;
    if (mMultistep)
        mMultistep->forget();
}

FixedRun::Plan FixedRun::plan(const Course& course)
{
    if (mPhaseCount != course.phases().size())
        restart(course);
    const double limit = course.limit();
    const double end = timeAfter(mTaken + 1);
    const double slack = 1e-9 * std::min(mStep, limit) + 4 * epsilon * limit;
    if (end < limit - slack)
        return {end, mStep};
    return end <= limit + slack ? Plan{limit, mStep} : Plan{limit, limit - course.t(), false};
}

std::optional<StepKind> FixedRun::step(Course& course, const Plan& plan)
{
    CountedSystem system(course.phase(), mEvaluations);
    if (!mSlopeKnown)
        system.rates(course.t(), course.y(), mSlope);
    if (!isBounded(mSlope))
        throw Diverged();
    if (mMultistep)
        mMultistep->remember(course.y(), mSlope);

    const bool byMultistep = mMultistep && mMultistep->isReady() && plan.whole;
    const sdk::StepResult result = byMultistep ? sdk::StepResult{mMultistep->step(system, course.t(), plan.h, mNext)}
                                               : mOneStep(system, {course.t(), plan.h, course.y(), mSlope, {}}, mNext);
    if (!result.solved)
        return std::nullopt;
    course.moveTo(timeOfCrossing(course, plan.end), mNext);
    mStartSlope.swap(mSlope);
    mSlopeKnown = !result.endSlope.empty();
    std::ranges::copy(result.endSlope, mSlope.begin());
    ++mTaken;
    course.settle();
    return mMultistep && !byMultistep ? StepKind::Starter : StepKind::Own;
}

std::int64_t FixedRun::stepsAhead(const Course& course, double until) const
{
    const std::int64_t firstOwn = mMultistep ? std::ssize(mMultistep->history().y) : 1;
    if (mPhaseCount != course.phases().size() || mTaken < firstOwn)
        return 0;
    // Two steps' room is far more than rounding and the slack of plan() need.
    const double fitting = (std::min(until, course.limit()) - course.t()) / mStep - 2;
    return static_cast<std::int64_t>(std::clamp(fitting, 0.0, 1e15));
}

void FixedRun::leap(Course& course, Leap& leap)
{
    mTaken += leap.steps;
    mEvaluations += leap.evaluations;
    mSlope = leap.slope;
    if (mMultistep)
        mMultistep->restore(leap.history);
    course.moveTo(timeAfter(mTaken), leap.y);
    course.noteGap(leap.closestGap);
}

double FixedRun::timeOfCrossing(const Course& course, double end)
{
    if (std::ranges::all_of(course.guards(), isGap) || !isBounded(mNext))
        return end;
    std::vector<double> values(course.guards().size());
    const auto lowest = [&](double t, const State& y) {
        course.phase().gaps(t, y, values);
        double least = sdk::never;
        for (std::size_t i = 0; i < values.size(); ++i)
            least = course.crosses(i, 0) ? std::min(least, values[i]) : least;
        return least;
    };
    if (lowest(end, mNext) >= 0)
        return end;

    const State last = mNext;
    State lastSlope(last.size());
    course.phase().rates(end, last, lastSlope);
    const double h = end - course.t();
    const auto onHermiteCubic = [&](double t) {
        const double s = (t - course.t()) / h;
        for (std::size_t i = 0; i < last.size(); ++i) {
            const double change = last[i] - course.y()[i];
            const double bend = (1 - 2 * s) * change + (s - 1) * h * mSlope[i] + s * h * lastSlope[i];
            mNext[i] = (1 - s) * course.y()[i] + s * last[i] + s * (s - 1) * bend;
        }
        return lowest(t, mNext);
    };
    const double t = fallingRoot(onHermiteCubic, course.t(), end);
    onHermiteCubic(t);
    return t;
}

} // namespace pursuit
