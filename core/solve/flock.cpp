#include "core/solve/flock.h"

namespace pursuit {
namespace {

constexpr std::int64_t shortestBatch = 4;           // or boarding costs more than it saves
constexpr std::int64_t mostVariableSteps = 4000000; // so that a long run lands now and then, to report its progress
constexpr double growth = 1024;                     // of the state, before its clearance must be renewed

} // namespace

std::optional<Clearance> clearanceOf(const Driver& driver, const Method& method, double until)
{
    const Course& course = driver.course();
    const FixedRun* run = driver.fixedRun();
    if (run == nullptr || course.isOver() || lanes::equationsOf(course.phase()) == nullptr)
        return std::nullopt;
    const std::int64_t steps = std::min(run->stepsAhead(course, until), mostVariableSteps / std::ssize(course.y()));
    const bool hasCoefficients = method.scheme->tableau() != nullptr || method.scheme->multistep() != nullptr;
    if (steps < shortestBatch || !hasCoefficients || isImplicit(*method.scheme))
        return std::nullopt;

    const double size = growth * std::max(largestMagnitude(course.y()), course.sceneSize());
    if (size < 1 / divergence || size > divergence / 2)
        return std::nullopt;
    Clearance clearance{steps, size, std::vector<double>(course.guards().size())};
    if (course.locates())
        course.phase().closingSpeeds(course.t(), course.limit(), clearance.gaps);
    for (std::size_t i = 0; i < clearance.gaps.size(); ++i) {
        const sdk::Guard& guard = course.guards()[i];
        double& least = clearance.gaps[i];
        if (course.locates())
            least = std::max(lookAheadGap(guard.radius, method.step * least), course.floorAt(2 * size));
        else
            least = course.mode() == CaptureMode::Off ? -sdk::never : guard.radius;
        if (!isGap(guard) || !(course.gaps()[i] > least))
            return std::nullopt;
    }
    return clearance;
}

Flock::Flock(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice)
    : mPhase(first.course().phases().back().phase),
      mEquations(*lanes::equationsOf(*mPhase)),
      mScheme(std::move(scheme)),
      mVariables(first.course().y().size()),
      mGuards(first.course().guards().size()),
      mTable(choice)
{
    const Tableau* tableau = mScheme->tableau();
    if (tableau != nullptr) {
        mReusesSlope = reusesLastSlope(*tableau);
        mEvaluationsPerStep = std::ssize(tableau->b) - (mReusesSlope ? 1 : 0);
        mLaterSlopes.resize(tableau->b.size());
        mFrames.resize(3);
    } else {
        mEvaluationsPerStep = mScheme->multistep()->predictor ? 2 : 1;
        mLaterSlopes.resize(2);
        mLeap.history = first.multistep()->history();
        mFrames.resize(mLeap.history.y.size() + 2);
    }
    layOut();
    for (std::size_t index = 0; index < mFrames.size(); ++index) {
        if (tableau != nullptr)
            planStages(index, *tableau);
        else
            planMultistep(index);
    }
    for (std::size_t index = 0; tableau != nullptr && index < mFrames.size(); ++index)
        std::ranges::copy(frameAfter(index).opening, std::back_inserter(mFrames[index].onward));
}

void Flock::layOut()
{
    LaneTable::Parts parts{{&mConstants, mEquations.constants().size()},
                           {&mOrigin, 1},
                           {&mStep, 1},
                           {&mTakenBefore, 1},
                           {&mLastStep, 1},
                           {&mSquaredSize, 1},
                           {&mLeastGaps, mGuards},
                           {&mClosestGap, 1},
                           {&mAboard, 1}};
    const std::size_t missed = mScheme->multistep() != nullptr ? mVariables : 0;
    for (Frame& frame : mFrames)
        parts.insert(parts.end(),
                     {{&frame.t, 1}, {&frame.y, mVariables}, {&frame.slope, mVariables}, {&frame.miss, missed}});
    mKept.count = LaneTable::rowCount(parts);
    parts.insert(parts.end(), {{&mFailed, 1}, {&mPoints.front(), mVariables}, {&mPoints.back(), mVariables}});
    std::ranges::transform(mLaterSlopes, std::back_inserter(parts),
                           [&](Rows& rows) { return std::pair(&rows, mVariables); });
    mTable.layOut(parts);
    mKept.first = mConstants.first;
    mWatch = {mAboard.first, mLeastGaps.first, mSquaredSize.first, mClosestGap.first, mFailed.first};
}

lanes::LaneStage Flock::blankStage(const Frame& frame) const
{
    return {.constants = mConstants.first,
            .t = frame.t.first,
            .h = mStep.first,
            .y = frame.y.first,
            .dydt = frame.slope.first,
            .start = frame.y.first,
            .next = mPoints.front().first};
}

void Flock::planStages(std::size_t index, const Tableau& tableau)
{
    Frame& frame = mFrames[index];
    const auto slopeOf = [&](std::size_t stage) { return stage == 0 ? frame.slope.first : mLaterSlopes[stage].first; };
    // A last stage at the result adds nothing to it.
    const std::size_t count = std::max<std::size_t>(tableau.b.size() - (lastStageIsResult(tableau) ? 1 : 0), 1);
    frame.terms.resize(count);
    for (std::size_t i = 0; i < count; ++i) {
        StageTerms terms;
        addTerms(i + 1 < count ? tableau.a[i + 1] : tableau.b, i + 1, terms);
        for (const StageTerm& term : terms)
            frame.terms[i].push_back({slopeOf(term.stage), term.weight});
        lanes::LaneStage stage = blankStage(frame);
        if (i > 0) {
            stage.c = tableau.c[i];
            stage.y = mPoints[(i - 1) % 2].first;
            stage.dydt = slopeOf(i);
        }
        stage.earlier = std::span(frame.terms[i]).first(frame.terms[i].size() - 1);
        stage.weight = frame.terms[i].back().weight;
        stage.next = i + 1 < count ? mPoints[i % 2].first : frameAfter(index).y.first;
        (i == 0 ? frame.opening : frame.onward).push_back(stage);
    }

    if (mReusesSlope) {
        // The slope that a driver reuses was taken at t + c h of the step before, which may differ from this step's t
        // in its last bit. So the gaps need an evaluation of their own.
        frame.opening.front().t = mFrames[(index + mFrames.size() - 1) % mFrames.size()].t.first;
        frame.opening.front().c = tableau.c.back();
        frame.opening.insert(frame.opening.begin(), blankStage(frame));
    }
    frame.opening.front().watch = &mWatch;
}

void Flock::planMultistep(std::size_t index)
{
    // A multistep scheme forms its own points, so what the stages put in `next` goes unread.
    Frame& frame = mFrames[index];
    lanes::LaneStage probe = blankStage(frame);
    probe.c = 1;
    probe.y = mPoints.back().first;
    probe.dydt = mLaterSlopes.front().first;
    frame.onward = {probe};
    frame.opening = {blankStage(frame)};
    frame.opening.front().watch = &mWatch;
    for (std::size_t lag = 0; lag < mLeap.history.y.size(); ++lag)
        frame.past.push_back(&mFrames[(index + mFrames.size() - lag) % mFrames.size()]);
}

bool Flock::admits(const Driver& driver, const Scheme& scheme) const
{
    return size() < mTable.lanes() && &scheme == mScheme.get() &&
           lanes::equationsOf(driver.course().phase())->matches(mEquations);
}

void Flock::board(Driver& driver, const Clearance& clearance)
{
    const std::size_t lane = size();
    const FixedRun& run = *driver.fixedRun();
    mDrivers.push_back(&driver);
    mTable.put(mConstants, lane, lanes::equationsOf(driver.course().phase())->constants());
    mTable.put(mLeastGaps, lane, clearance.gaps);
    mTable.at(mOrigin, lane) = run.timeAfter(0);
    mTable.at(mStep, lane) = run.stepLength();
    mTable.at(mTakenBefore, lane) = static_cast<double>(run.taken()) - mSteps;
    mTable.at(mLastStep, lane) = mSteps + static_cast<double>(clearance.steps);
    mTable.at(mSquaredSize, lane) = clearance.size * clearance.size;
    mTable.at(mClosestGap, lane) = sdk::never;
    mTable.at(mAboard, lane) = 1;
    mTable.at(frameBefore(0).t, lane) = run.timeAfter(run.taken());
    mTable.at(frameBefore(1).t, lane) = run.timeAfter(run.taken() - 1);
    mTable.put(frameBefore(0).y, lane, driver.course().y());
    if (const MultistepStepper* multistep = run.multistep()) {
        const History& history = multistep->history();
        mTable.put(frameBefore(0).miss, lane, history.miss);
        for (std::size_t lag = 0; lag + 1 < history.y.size(); ++lag) {
            mTable.put(frameBefore(lag + 1).y, lane, history.y[lag]);
            mTable.put(frameBefore(lag + 1).slope, lane, history.f[lag]);
        }
    }
}

void Flock::land(std::size_t lane)
{
    // The driver takes the last step again, and so sees for itself whatever that step met.
    Driver& driver = *mDrivers[lane];
    mLeap.steps = static_cast<std::int64_t>(mTable.at(mTakenBefore, lane) + mSteps) - 1 - driver.fixedRun()->taken();
    if (mLeap.steps > 0) {
        mLeap.evaluations = mLeap.steps * mEvaluationsPerStep;
        mLeap.closestGap = mTable.at(mClosestGap, lane);
        mTable.get(frameBefore(1).y, lane, mLeap.y);
        mTable.get(frameBefore(1).slope, lane, mLeap.slope);
        mTable.get(frameBefore(1).miss, lane, mLeap.history.miss);
        // The oldest point of the history drops out before it is read.
        for (std::size_t lag = 0; lag + 1 < mLeap.history.y.size(); ++lag) {
            mTable.get(frameBefore(lag + 2).y, lane, mLeap.history.y[lag]);
            mTable.get(frameBefore(lag + 2).slope, lane, mLeap.history.f[lag]);
        }
        driver.leap(mLeap);
    }
    const std::size_t last = size() - 1;
    mTable.copy(mKept, last, lane);
    mTable.at(mAboard, last) = 0;
    mDrivers[lane] = mDrivers[last];
    mDrivers.pop_back();
}

std::vector<Driver*> Flock::fly()
{
    mGroups = mTable.groups(size());
    auto steps = static_cast<double>(std::max<std::size_t>(4096 / mVariables, 8));
    for (std::size_t lane = 0; lane < size(); ++lane)
        steps = std::min(steps, mTable.at(mLastStep, lane) - mSteps);
    takeSteps(static_cast<std::int64_t>(steps));
    std::vector<Driver*> landed;
    for (std::size_t lane = size(); lane-- > 0;) {
        if (mTable.at(mFailed, lane) > 0 || mTable.at(mLastStep, lane) == mSteps) {
            landed.push_back(mDrivers[lane]);
            land(lane);
        }
    }
    return landed;
}

} // namespace pursuit
