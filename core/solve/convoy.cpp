#include "core/solve/convoy.h"

namespace pursuit {

bool suitsConvoy(const Driver& driver, const Method& method)
{
    const Tableau* tableau = method.scheme->tableau();
    return method.adaptive && tableau != nullptr && tableau->b.size() > 1 && !tableau->error.empty() &&
           !isImplicit(*method.scheme) && lanes::equationsOf(driver.course().phase()) != nullptr;
}

Convoy::Convoy(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice)
    : mPhase(first.course().phases().back().phase),
      mEquations(*lanes::equationsOf(*mPhase)),
      mScheme(std::move(scheme)),
      mTableau(*mScheme->tableau()),
      mVariables(first.course().y().size()),
      mLastStageIsResult(lastStageIsResult(mTableau)),
      mTable(choice),
      mSlopes(mTableau.b.size()),
      mWorked{.evaluations = std::ssize(mTableau.b) - 1},
      mSlope(mVariables)
{
    layOut();
    planStages();
}

void Convoy::layOut()
{
    LaneTable::Parts parts{{&mConstants, mEquations.constants().size()},
                           {&mT, 1},
                           {&mStep, 1},
                           {&mCoarseEstimate, mTableau.coarseError.empty() ? 0 : mVariables}};
    for (Rows* rows : {&mY, &mZeros, &mResult, &mEstimate, &mPoints.front(), &mPoints.back()})
        parts.emplace_back(rows, mVariables);
    for (Rows& rows : mSlopes)
        parts.emplace_back(&rows, mVariables);
    mTable.layOut(parts);
    mEndSlope = {mSlopes.back().first, reusesLastSlope(mTableau) ? mVariables : 0};
    if (mLastStageIsResult)
        mResult = mPoints[(mSlopes.size() - 1) % 2];
}

Convoy::Terms Convoy::termsOf(const Weights& weights, std::size_t count) const
{
    StageTerms byStage;
    addTerms(weights, count, byStage);
    Terms terms;
    for (const StageTerm& term : byStage)
        terms.push_back({mSlopes[term.stage].first, term.weight});
    return terms;
}

void Convoy::planStages()
{
    const std::size_t stages = mSlopes.size();
    for (std::size_t stage = 1; stage < stages; ++stage)
        mPointTerms.push_back(termsOf(mTableau.a[stage], stage));
    mPointTerms.push_back(termsOf(mTableau.error, stages));
    mResultTerms = termsOf(mTableau.b, stages);
    mCoarseTerms = termsOf(mTableau.coarseError, mTableau.coarseError.size());

    // Each stage forms the next one's point, and the last forms the estimate of the error.
    for (std::size_t stage = 1; stage < stages; ++stage) {
        const Terms& terms = mPointTerms[stage];
        const bool isLast = stage + 1 == stages;
        mStages.push_back({.constants = mConstants.first,
                           .t = mT.first,
                           .h = mStep.first,
                           .c = mTableau.c[stage],
                           .y = mPoints[stage % 2].first,
                           .dydt = mSlopes[stage].first,
                           .start = isLast ? mZeros.first : mY.first,
                           .earlier = std::span(terms).first(terms.size() - 1),
                           .weight = terms.back().weight,
                           .next = isLast ? mEstimate.first : mPoints[(stage + 1) % 2].first});
    }
}

bool Convoy::admits(const Driver& driver, const Scheme& scheme) const
{
    return size() < mTable.lanes() && &scheme == mScheme.get() &&
           lanes::equationsOf(driver.course().phase())->matches(mEquations);
}

void Convoy::join(Solver& solver)
{
    const Course& course = solver.driver().course();
    mTable.put(mConstants, size(), lanes::equationsOf(course.phase())->constants());
    mMembers.push_back({&solver, course.phases().size()});
}

void Convoy::load(std::size_t lane)
{
    Member& member = mMembers[lane];
    Driver& driver = member.solver->driver();
    const Course& course = driver.course();
    member.plan = driver.planAdaptiveStep();
    mTable.at(mT, lane) = course.t();
    mTable.at(mStep, lane) = member.plan.h;
    mTable.put(mY, lane, course.y());
    const sdk::Values known = driver.adaptiveRun()->stepper().knownSlope();
    if (known.empty())
        course.phase().rates(course.t(), course.y(), mSlope);
    mTable.put(mSlopes.front(), lane, known.empty() ? mSlope : known);
}

// Operation for operation, this is RungeKuttaStepper's combine.
template <typename Real>
void Convoy::combine(const Terms& terms, const Rows& start, const Rows& result) const
{
    forEachGroup<Real>(mTable.groups(size()), [&](std::size_t group) {
        const Real h = lanes::load<Real>(mStep.first + group);
        forEachRow<Real>(group, result.count, [&](std::size_t row) {
            const Real first = lanes::load<Real>(terms.front().slope + row);
            Real sum = terms.front().weight * first;
            for (const lanes::LaneStage::Term& term : std::span(terms).subspan(1))
                sum += term.weight * lanes::load<Real>(term.slope + row);
            const Real change = terms.size() == 1 ? (h * terms.front().weight) * first : h * sum;
            lanes::store<Real>(lanes::load<Real>(start.first + row) + change, result.first + row);
        });
    });
}

void Convoy::workOutStages()
{
    lanes::withWidth(mTable.width(), [&]<typename Real>(std::type_identity<Real> /*type*/) {
        combine<Real>(mPointTerms.front(), mY, mPoints.back());
        mEquations.evaluate(mStages, mTable.groups(size()));
        if (!mLastStageIsResult)
            combine<Real>(mResultTerms, mY, mResult);
        combine<Real>(mCoarseTerms, mZeros, mCoarseEstimate);
    });
}

bool Convoy::advance(std::size_t lane)
{
    const Member& member = mMembers[lane];
    mWorked.plan = member.plan;
    mTable.get(mResult, lane, mWorked.next);
    mTable.get(mEndSlope, lane, mWorked.endSlope);
    mTable.get(mEstimate, lane, mWorked.estimate);
    mTable.get(mCoarseEstimate, lane, mWorked.coarseEstimate);
    return member.solver->advance(&mWorked) && member.solver->driver().course().phases().size() == member.phases;
}

std::vector<Solver*> Convoy::step()
{
    for (std::size_t lane = 0; lane < size(); ++lane)
        load(lane);
    workOutStages();
    std::vector<Solver*> left;
    for (std::size_t lane = size(); lane-- > 0;) {
        if (advance(lane))
            continue;
        left.push_back(mMembers[lane].solver);
        mTable.copy(mConstants, size() - 1, lane);
        mMembers[lane] = mMembers.back();
        mMembers.pop_back();
    }
    return left;
}

} // namespace pursuit
