#include "core/solve/driver.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"

namespace pursuit {
namespace {

constexpr std::int64_t stepsBetweenReviews = 20000;

std::variant<FixedRun, AdaptiveRun> makeRun(const Method& method, const Course& course)
{
    if (method.adaptive)
        return AdaptiveRun(method.scheme, course, {method.tolerance, method.tolerance});
    return FixedRun(method, course);
}

} // namespace

Driver::Driver(const sdk::Problem& problem, const Method& method)
    : mScheme(method.scheme),
      mCourse(problem, method.capture, method.endTime),
      mRun(makeRun(method, mCourse)),
      mLookAhead(method.accurate, problem)
{
}

StepKind Driver::advance(const Progress& progress, const WorkedTry* worked)
{
    StepKind kind = StepKind::Own;
    if (auto* fixed = std::get_if<FixedRun>(&mRun))
        kind = advanceFixed(*fixed, progress);
    else
        advanceAdaptive(std::get<AdaptiveRun>(mRun), worked);
    mCounts.steps += kind == StepKind::Closing ? 0 : 1;
    mCounts.starterSteps += kind == StepKind::Starter ? 1 : 0;
    return kind;
}

StepKind Driver::advanceFixed(FixedRun& run, const Progress& progress)
{
    const FixedRun::Plan plan = run.plan(mCourse);
    mLastStep = plan.h;
    if (mCourse.locates()) {
        if (std::optional<Path> segment = mLookAhead.close(mCourse, plan.h, progress)) {
            mSegment = std::move(*segment);
            return StepKind::Closing;
        }
    }
    if (const std::optional<StepKind> kind = run.step(mCourse, plan))
        return *kind;
    if (!mCourse.locates()) {
        const QString advice =
            std::ranges::any_of(mCourse.guards(), isGap)
                ? Tr::tr("A target is nearer than one step's move. Take shorter steps, or let capture be located.")
                : Tr::tr("Take shorter steps.");
        throw Failure(
            Tr::tr("The implicit equation of the step from t = %1 has no solution.").arg(readableNumber(mCourse.t())) +
            ' ' + advice);
    }
    ++mCounts.rescuedSteps;
    mLookAhead.rescue(mCourse, plan.end, progress);
    run.restart(mCourse);
    return StepKind::Rescue;
}

void Driver::advanceAdaptive(AdaptiveRun& run, const WorkedTry* worked)
{
    const std::int64_t budget = stepBudget(mCourse.y().size());
    if (mCounts.steps >= budget)
        throw OverBudget();
    // Past an unseen meeting the steps stay tiny for ever, and it is no use waiting for the budget to run out.
    if (!mCourse.locates() && mCounts.steps > 0 && mCounts.steps % stepsBetweenReviews == 0) {
        const double pace = (mCourse.t() - mTimeAtLastReview) / stepsBetweenReviews;
        if (mCourse.closestGap() < 1e-3 * mCourse.sceneSize() &&
            pace * static_cast<double>(budget) < mCourse.endTime() - mCourse.t())
            throw OverBudget();
        mTimeAtLastReview = mCourse.t();
    }
    if (worked != nullptr)
        run.step(mCourse, *worked);
    else
        run.step(mCourse);
    mLastStep = run.stepper().attempts().back().h;
    mCounts.rejectedSteps += std::ssize(run.stepper().attempts()) - 1;
}

void Driver::leap(Leap& leap)
{
    std::get<FixedRun>(mRun).leap(mCourse, leap);
    mCounts.steps += leap.steps;
}

Counts Driver::counts() const
{
    Counts counts = mCounts;
    const auto* fixed = std::get_if<FixedRun>(&mRun);
    counts.evaluations = fixed != nullptr ? fixed->evaluations() : std::get<AdaptiveRun>(mRun).stepper().evaluations();
    counts.closingEvaluations = mLookAhead.evaluations();
    return counts;
}

const State& Driver::startSlope() const
{
    const auto* fixed = std::get_if<FixedRun>(&mRun);
    return fixed != nullptr ? fixed->startSlope() : std::get<AdaptiveRun>(mRun).stepper().startSlope();
}

std::span<const Attempt> Driver::attempts() const
{
    const AdaptiveRun* adaptive = adaptiveRun();
    return adaptive != nullptr ? std::span(adaptive->stepper().attempts()) : std::span<const Attempt>();
}

const MultistepStepper* Driver::multistep() const
{
    const auto* fixed = std::get_if<FixedRun>(&mRun);
    return fixed != nullptr ? fixed->multistep() : nullptr;
}

} // namespace pursuit
