#include "core/solve/look_ahead.h"

#include "core/base/errors.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/adaptive_run.h"

namespace pursuit {
namespace {

constexpr double lookAheadTolerance = 1e-12;
constexpr double stallReach = 4; // in steps at the greatest closing speed

} // namespace

double lookAheadGap(double radius, double reach)
{
    return std::max(radius + reach, stallReach * reach) * (1 + 1e-9);
}

LookAhead::LookAhead(std::shared_ptr<const Scheme> accurate, const sdk::Problem& problem)
    : mAccurate(std::move(accurate)),
      mWidth(problem.layout.variables.size()),
      mBudget(stepBudget(problem.initial.size()))
{
}

std::vector<std::size_t> LookAhead::pairsAtRisk(const Course& course, double h)
{
    if (mPhaseCount != course.phases().size()) {
        mPhaseCount = course.phases().size();
        mQuietUntil.assign(course.guards().size(), 0);
        mSpeeds.assign(course.guards().size(), 0);
    }
    course.phase().closingSpeeds(course.t(), course.t() + h, mSpeeds);
    std::vector<std::size_t> pairs;
    for (std::size_t i = 0; i < mSpeeds.size(); ++i) {
        const double gap = course.gaps()[i];
        const double reach = h * mSpeeds[i];
        const bool stalled = gap <= stallReach * reach && gap >= course.earlierGaps()[i] * (1 - 1e-9);
        if (isGap(course.guards()[i]) && course.t() >= mQuietUntil[i] &&
            (gap - course.guards()[i].radius <= reach || stalled))
            pairs.push_back(i);
    }
    return pairs;
}

std::optional<Path> LookAhead::close(Course& course, double h, const Progress& progress)
{
    std::vector<std::size_t> shrinking = isExhausted() ? std::vector<std::size_t>() : pairsAtRisk(course, h);
    if (shrinking.empty())
        return std::nullopt;

    Course ahead = course;
    AdaptiveRun run(mAccurate, ahead, scaledTolerance(lookAheadTolerance, ahead));
    Path segment(mWidth, sampleCapacity(mWidth, 500'000, 600));
    segment.add({.t = ahead.t(), .pinned = true}, ahead.y(), ahead.phase());
    const auto captured = [&] { return ahead.events().size() > course.events().size(); };
    try {
        // A gap that is opening now may yet close within the step, so the whole step is always covered.
        while (!ahead.isOver() && !captured() && (!shrinking.empty() || ahead.t() < course.t() + h) && mBudget-- > 0) {
            progress.check();
            run.step(ahead);
            segment.add({.t = ahead.t(), .kind = StepKind::Closing, .h = ahead.lastStep(), .pinned = captured()},
                        ahead.y(), ahead.phase());
            std::erase_if(shrinking, [&](std::size_t i) {
                mQuietUntil[i] = ahead.t();
                return i >= ahead.gaps().size() || ahead.gaps()[i] >= ahead.earlierGaps()[i];
            });
        }
    } catch (const Failure&) {
        return std::nullopt; // the scheme's own steps will meet the same fault, and report it
    }
    mEvaluations += run.stepper().evaluations();
    if (!captured())
        return std::nullopt;
    course = std::move(ahead);
    return segment;
}

void LookAhead::rescue(Course& course, double end, const Progress& progress)
{
    AdaptiveRun run(mAccurate, course, scaledTolerance(lookAheadTolerance, course));
    const std::size_t events = course.events().size();
    while (course.t() < end && !course.isOver() && course.events().size() == events) {
        if (mBudget-- <= 0)
            throw Failure(Tr::tr("At t = %1 the implicit equation has no solution, and the accurate scheme could not "
                                 "cross the step either.")
                              .arg(readableNumber(course.t())));
        progress.check();
        run.step(course, end);
    }
    mEvaluations += run.stepper().evaluations();
}

} // namespace pursuit
