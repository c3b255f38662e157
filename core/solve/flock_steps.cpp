// The part of Flock that is compiled once for each width.

#include "core/solve/flock.h"

namespace pursuit {

using lanes::load;
using lanes::store;

// Operation for operation, these two are MultistepStepper's apply and predictAndCorrect.
template <typename Real>
void Flock::applyFormula(const LinearFormula& formula, const double* nextSlope, double* result)
{
    const std::vector<const Frame*>& past = mFrames[mNow].past;
    forEachGroup<Real>(mGroups, [&](std::size_t group) {
        const Real h = load<Real>(mStep.first + group);
        forEachRow<Real>(group, mVariables, [&](std::size_t row) {
            Real start{};
            for (std::size_t j = 0; j < formula.y.size(); ++j)
                start += formula.y[j].value * load<Real>(past[j]->y.first + row);
            Real slope = nextSlope == nullptr ? Real{} : formula.fNext.value * load<Real>(nextSlope + row);
            for (std::size_t j = 0; j < formula.f.size(); ++j)
                slope += formula.f[j].value * load<Real>(past[j]->slope.first + row);
            store<Real>(start + h * slope, result + row);
        });
    });
}

template <typename Real>
void Flock::finishMultistep(const Multistep& rule)
{
    const Frame& now = mFrames[mNow];
    const Frame& next = frameAfter(mNow);
    if (!rule.predictor) {
        applyFormula<Real>(rule.formula, nullptr, next.y.first);
        return;
    }
    const auto forAll = [&](auto action) {
        forEachGroup<Real>(mGroups, [&](std::size_t group) { forEachRow<Real>(group, mVariables, action); });
    };
    double* predicted = mLaterSlopes.back().first;
    applyFormula<Real>(*rule.predictor, nullptr, predicted);
    forAll([&](std::size_t row) {
        store<Real>(load<Real>(predicted + row) - rule.predictorModifier.value * load<Real>(now.miss.first + row),
                    mPoints.back().first + row);
    });
    mEquations.evaluate(now.onward, mGroups);
    applyFormula<Real>(rule.formula, now.onward.front().dydt, next.y.first);
    forAll([&](std::size_t row) {
        const Real corrected = load<Real>(next.y.first + row);
        const Real miss = load<Real>(predicted + row) - corrected;
        store(miss, next.miss.first + row);
        store<Real>(corrected + rule.correctorModifier.value * miss, next.y.first + row);
    });
}

template <typename Real>
void Flock::countStep()
{
    double* t = frameAfter(mNow).t.first;
    const double steps = ++mSteps;
    forEachGroup<Real>(mGroups, [&](std::size_t group) {
        const Real taken = load<Real>(mTakenBefore.first + group) + steps;
        store<Real>(load<Real>(mOrigin.first + group) + taken * load<Real>(mStep.first + group), t + group);
    });
}

template <typename Real>
void Flock::takeStepsAs(std::int64_t steps)
{
    const Multistep* rule = mScheme->multistep();
    for (bool clear = mEquations.evaluate(mFrames[mNow].opening, mGroups); clear && steps > 0; --steps) {
        countStep<Real>();
        if (rule != nullptr)
            finishMultistep<Real>(*rule);
        clear = mEquations.evaluate(rule != nullptr ? frameAfter(mNow).opening : mFrames[mNow].onward, mGroups);
        mNow = mNow + 1 == mFrames.size() ? 0 : mNow + 1;
    }
}

void Flock::takeSteps(std::int64_t steps)
{
    lanes::withWidth(mTable.width(),
                     [&]<typename Real>(std::type_identity<Real> /*type*/) { takeStepsAs<Real>(steps); });
}

} // namespace pursuit
