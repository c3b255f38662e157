#include "core/solve/convoy.h"

#include "core/lanes/functions.h"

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
                           {&mCoarseEstimate, mTableau.coarseError.empty() ? 0 : mVariables}};
    for (Rows* rows : {&mAbsolute, &mRelative, &mT, &mStep, &mError, &mCoarseError})
        parts.emplace_back(rows, 1);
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
    const AdaptiveStepper& stepper = driver.adaptiveRun()->stepper();
    if (member.rejected.empty())
        member.plan = driver.planAdaptiveStep();
    mTable.at(mAbsolute, lane) = stepper.tolerance().absolute;
    mTable.at(mRelative, lane) = stepper.tolerance().relative;
    mTable.at(mT, lane) = course.t();
    mTable.at(mStep, lane) = member.plan.h;
    mTable.put(mY, lane, course.y());
    const sdk::Values known = stepper.knownSlope();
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

// And this is sdk::scaledNorm.
template <typename Real>
void Convoy::takeNorm(const Rows& estimate, const Rows& norm) const
{
    forEachGroup<Real>(mTable.groups(size()), [&](std::size_t group) {
        const Real absolute = lanes::load<Real>(mAbsolute.first + group);
        const Real relative = lanes::load<Real>(mRelative.first + group);
        Real sum{};
        forEachRow<Real>(group, estimate.count, [&](std::size_t row) {
            const Real scale = absolute + relative * lanes::magnitude(lanes::load<Real>(mY.first + row));
            const Real share = lanes::load<Real>(estimate.first + row) / scale;
            sum += share * share;
        });
        lanes::store<Real>(lanes::squareRoot(sum / static_cast<double>(mVariables)), norm.first + group);
    });
}

void Convoy::workOutStages()
{
    lanes::withWidth(mTable.width(), [&]<typename Real>(std::type_identity<Real> /*type*/) {
        combine<Real>(mPointTerms.front(), mY, mPoints.back());
        mEquations.evaluate(mStages, mTable.groups(size()));
        if (!mLastStageIsResult)
            combine<Real>(mResultTerms, mY, mResult);
        takeNorm<Real>(mEstimate, mError);
        if (mCoarseEstimate.count > 0) {
            combine<Real>(mCoarseTerms, mZeros, mCoarseEstimate);
            takeNorm<Real>(mCoarseEstimate, mCoarseError);
        }
    });
}

bool Convoy::advance(std::size_t lane)
{
    Member& member = mMembers[lane];
    const Driver& driver = member.solver->driver();
    mWorked.error = mTable.at(mError, lane);
    if (mCoarseEstimate.count > 0)
        mWorked.error = blendedError(mWorked.error, mTable.at(mCoarseError, lane));
    mTable.get(mResult, lane, mWorked.next);
    if (mWorked.error > 1 && isBounded(mWorked.next)) {
        const Attempt attempt{driver.course().t(), member.plan.h, mWorked.error};
        if (const std::optional<double> shorter = driver.adaptiveRun()->stepper().retry(attempt)) {
            member.rejected.push_back(attempt);
            member.plan.h = *shorter;
            return true;
        }
    }
    mWorked.plan = member.plan;
    mWorked.rejected = member.rejected;
    mTable.get(mEndSlope, lane, mWorked.endSlope);
    const bool goesOn = member.solver->advance(&mWorked);
    member.rejected.clear();
    return goesOn && driver.course().phases().size() == member.phases;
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
        std::swap(mMembers[lane], mMembers.back());
        mMembers.pop_back();
    }
    return left;
}

} // namespace pursuit
