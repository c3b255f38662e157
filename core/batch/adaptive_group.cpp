#include "core/batch/adaptive_group.h"

namespace pursuit {

bool triesInLanes(const Driver& driver, const Method& method)
{
    return method.precision == fullPrecision && method.adaptive && tableauOf(*method.scheme) != nullptr &&
           !isImplicit(*method.scheme) && laneEquationsOf(driver) != nullptr;
}

AdaptiveGroup::AdaptiveGroup(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice)
    : mTable(first, std::move(scheme), choice)
{
    const Tableau& tableau = mTable.tableau();
    const std::size_t variables = first.state().y().size();
    mTable.layOut({{&mConstants, mTable.equations().constants().size()},
                   {&mT, 1},
                   {&mStep, 1},
                   {&mWorking, StageRows::countFor(tableau) * variables}});
    const StageRows rows = StageRows::within(mWorking.first, tableau, variables * mTable.width());
    mY = {rows.point(0), variables};
    mPlan =
        StagePlan(tableau, {.constants = mConstants.first, .t = mT.first, .h = mStep.first, .start = mY.first}, rows);
}

void AdaptiveGroup::add(Solver& solver)
{
    mTable.put(mConstants, size(), laneEquationsOf(solver.driver())->constants());
    mMembers.push_back({&solver, solver.driver().state().phases().size()});
}

template <typename Real>
void AdaptiveGroup::tryAs(const lanes::Groups& groups) const
{
    const auto form = [&](const lanes::Stage& stage) {
        for (std::size_t group = 0; group < groups.count; ++group)
            formNext<Real>(stage, mY.count, group * groups.stride);
    };
    form(mPlan.stages.front());
    mTable.equations().evaluate(std::span(mPlan.stages).subspan(1), groups);
    std::ranges::for_each(mPlan.estimates, form);
}

std::vector<Driver*> AdaptiveGroup::takeSteps()
{
    for (std::size_t lane = 0; lane < size(); ++lane) {
        const sdk::Step step = mMembers[lane].solver->driver().planAdaptiveStep();
        mTable.at(mT, lane) = step.t;
        mTable.at(mStep, lane) = step.h;
        mTable.put(mY, lane, step.y);
        mTable.put(mWorking, lane, step.slope);
    }
    const lanes::Groups groups = mTable.groupsFor(size());
    lanes::withWidth(groups.width, [&]<typename Real>(std::type_identity<Real> /*type*/) { tryAs<Real>(groups); });

    // In a loop of their own, the runs' slow divisions overlap.
    for (std::size_t lane = 0; lane < size(); ++lane) {
        Driver& driver = mMembers[lane].solver->driver();
        adoptTry(driver.integrator(), mTable.at(mStep, lane), driver.controller().scale(), &mTable.at(mWorking, lane),
                 groups.width);
    }
    std::vector<Driver*> left;
    for (std::size_t lane = size(); lane-- > 0;) {
        const auto [solver, phases] = mMembers[lane];
        if (solver->advance() && solver->driver().state().phases().size() == phases)
            continue;
        left.push_back(&solver->driver());
        mTable.copy(mConstants, size() - 1, lane);
        mMembers[lane] = mMembers.back();
        mMembers.pop_back();
    }
    return left;
}

} // namespace pursuit
