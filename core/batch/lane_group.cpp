#include "core/batch/lane_group.h"

namespace pursuit {

bool runsInLanes(const Method& method)
{
    const Tableau* tableau = tableauOf(*method.scheme);
    return method.precision == fullPrecision && !method.adaptive && tableau != nullptr && !isImplicit(*method.scheme) &&
           !tableau->lastStageIsResult;
}

std::optional<RunBounds> boundsOf(const Driver& driver, double until)
{
    constexpr double fewestSteps = 4;         // or taking a lane costs more than it saves
    constexpr double mostVariableSteps = 4e6; // so that a long run leaves now and then, to report its progress
    constexpr double spareSteps = 2;          // before the limit: far more than rounding needs
    constexpr double growth = 1024;           // of the state, before its bounds must be renewed
    constexpr double largestSize = 1e50;      // so that the rates, which no bound tests, are far from diverging too
    const RunState& state = driver.state();
    const StepGrid* grid = driver.grid();
    if (grid == nullptr || state.isOver() || laneEquationsOf(driver) == nullptr ||
        sdk::extensionOf<sdk::StateClosingSpeeds>(state.phase()) != nullptr)
        return std::nullopt;
    const double steps = std::min((std::min(until, state.limit()) - state.t()) / grid->step - spareSteps,
                                  mostVariableSteps / static_cast<double>(state.y().size()));
    const double size = growth * std::max(largestMagnitude(state.y()), state.sceneSize());
    if (steps < fewestSteps || size < 1 / divergence || size > largestSize)
        return std::nullopt;

    RunBounds bounds{static_cast<std::int64_t>(steps), size, std::vector<double>(state.guards().size())};
    std::vector<double>& speeds = bounds.gaps; // each is replaced by its gap below
    if (state.locates())
        state.closingSpeeds(state.limit(), speeds);
    for (std::size_t i = 0; i < bounds.gaps.size(); ++i) {
        const sdk::Guard& guard = state.guards()[i];
        if (state.locates())
            bounds.gaps[i] = std::max(lookAheadGap(guard.radius, grid->step * speeds[i]), state.floorAt(2 * size));
        else
            bounds.gaps[i] = state.mode() == CaptureMode::Off ? -sdk::never : guard.radius;
        if (!isGap(guard) || !(state.gaps()[i] > bounds.gaps[i]))
            return std::nullopt;
    }
    return bounds;
}

LaneGroup::LaneGroup(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice)
    : mTable(first, std::move(scheme), choice), mLeaving(first.state().y().size())
{
    layOut(first.state().y().size(), first.state().guards().size());
    planStages();
}

void LaneGroup::layOut(std::size_t variables, std::size_t guards)
{
    LaneTable::Parts parts{{&mConstants, mTable.equations().constants().size()}, {&mLeastGaps, guards}};
    for (Rows* row : {&mOrigin, &mStep, &mTakenBefore, &mLastStep, &mSquaredSize, &mClosestGap, &mInUse})
        parts.emplace_back(row, 1);
    for (Point& point : mPoints)
        parts.insert(parts.end(), {{&point.t, 1}, {&point.y, variables}});
    for (const auto& part : parts)
        mLasting.count += part.second;
    const std::size_t stageRows = mTable.tableau().stages() * variables;
    parts.insert(parts.end(), {{&mOutside, 1}, {&mSlopes, stageRows}, {&mStagePoints, stageRows}});
    mTable.layOut(parts);
    mLasting.first = mConstants.first;
    mBounds = {mInUse.first, mLeastGaps.first, mSquaredSize.first, mClosestGap.first, mOutside.first};
}

void LaneGroup::planStages()
{
    std::vector<std::span<const lanes::Stage>> steps;
    for (std::size_t i = 0; i < mPoints.size(); ++i) {
        Point& point = mPoints[i];
        const lanes::Stage common{
            .constants = mConstants.first, .t = point.t.first, .h = mStep.first, .start = point.y.first};
        const StageRows rows{mSlopes.first, mStagePoints.first, mPoints[after(i)].y.first,
                             point.y.count * mTable.width()};
        StagePlan& plan = point.plan = StagePlan(mTable.tableau(), common, rows);
        plan.stages.front().bounds = &mBounds;
        steps.emplace_back(plan.stages);
    }
    for (std::size_t i = 0; i < mPoints.size(); ++i) {
        mPoints[i].stages.assign(steps[i].begin() + 1, steps[i].end());
        mPoints[i].stages.push_back(steps[after(i)].front());
    }
}

void LaneGroup::add(Driver& driver, const RunBounds& bounds)
{
    const std::size_t lane = size();
    const StepGrid& grid = *driver.grid();
    mDrivers.push_back(&driver);
    mTable.put(mConstants, lane, laneEquationsOf(driver)->constants());
    mTable.put(mLeastGaps, lane, bounds.gaps);
    mTable.put(mPoints[mNow].y, lane, driver.state().y());
    mTable.at(mPoints[mNow].t, lane) = grid.timeAfter(grid.taken);
    mTable.at(mOrigin, lane) = grid.origin;
    mTable.at(mStep, lane) = grid.step;
    mTable.at(mTakenBefore, lane) = static_cast<double>(grid.taken) - mSteps;
    mTable.at(mLastStep, lane) = mSteps + static_cast<double>(bounds.steps);
    mTable.at(mSquaredSize, lane) = bounds.size * bounds.size;
    mTable.at(mClosestGap, lane) = sdk::never;
    mTable.at(mInUse, lane) = 1;
}

void LaneGroup::handBack(std::size_t lane)
{
    // The driver takes the last step again, and so sees for itself whatever that step met.
    Driver& driver = *mDrivers[lane];
    const std::int64_t steps =
        static_cast<std::int64_t>(mTable.at(mTakenBefore, lane) + mSteps) - 1 - driver.grid()->taken;
    if (steps > 0) {
        const Point& before = mPoints[after(after(mNow))];
        for (std::size_t row = 0; row < mLeaving.size(); ++row)
            mLeaving[row] = mTable.at(before.y, lane, row);
        driver.skip(steps, steps * std::ssize(mTable.tableau().b), mLeaving, mTable.at(mClosestGap, lane));
    }
    const std::size_t last = size() - 1;
    mTable.copy(mLasting, last, lane);
    mTable.at(mInUse, last) = 0;
    mDrivers[lane] = mDrivers[last];
    mDrivers.pop_back();
}

template <typename Real>
void LaneGroup::takeStepsAs(std::int64_t steps)
{
    using lanes::load;
    const lanes::Groups groups = mTable.groupsFor(size());
    const std::size_t end = lanes::widthOf<Real> == 1 ? 1 : groups.count * groups.stride;
    const std::span firstStage = std::span(mPoints[after(after(mNow))].stages).last(1);
    for (bool within = mTable.equations().evaluate(firstStage, groups); within && steps > 0; --steps) {
        const double taken = ++mSteps;
        double* t = mPoints[after(mNow)].t.first;
        for (std::size_t i = 0; i < end; i += groups.stride) {
            const Real sinceOrigin = load<Real>(mTakenBefore.first + i) + taken;
            lanes::store<Real>(load<Real>(mOrigin.first + i) + sinceOrigin * load<Real>(mStep.first + i), t + i);
        }
        within = mTable.equations().evaluate(mPoints[mNow].stages, groups);
        mNow = after(mNow);
    }
}

std::vector<Driver*> LaneGroup::takeSteps()
{
    constexpr std::size_t variableStepsAtATime = 4096;
    auto steps = static_cast<double>(std::max<std::size_t>(variableStepsAtATime / mLeaving.size(), 8));
    for (std::size_t lane = 0; lane < size(); ++lane)
        steps = std::min(steps, mTable.at(mLastStep, lane) - mSteps);
    lanes::withWidth(mTable.width(), [&]<typename Real>(std::type_identity<Real> /*type*/) {
        takeStepsAs<Real>(static_cast<std::int64_t>(steps));
    });
    std::vector<Driver*> left;
    for (std::size_t lane = size(); lane-- > 0;) {
        if (mTable.at(mOutside, lane) > 0 || mTable.at(mLastStep, lane) == mSteps) {
            left.push_back(mDrivers[lane]);
            handBack(lane);
        }
    }
    return left;
}

} // namespace pursuit
