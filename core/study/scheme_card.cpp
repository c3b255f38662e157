#include "core/study/scheme_card.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/scheme/formula_text.h"
#include "core/solve/runge_kutta.h"
#include "core/study/amplification.h"

namespace pursuit {
namespace {

/// Counts calls, and nothing else.
class IdleSystem final : public sdk::System {
public:
    void rates(double /*t*/, sdk::Values /*y*/, sdk::Output dydt) override
    {
        ++mCalls;
        dydt[0] = 0;
    }
    int calls() const { return mCalls; }

private:
    int mCalls = 0;
};

QString kindOf(const Scheme& scheme)
{
    QString kind = Tr::tr("one-step, with its own stepper");
    if (scheme.tableau() != nullptr)
        kind = isImplicit(scheme) ? Tr::tr("implicit Runge–Kutta") : Tr::tr("explicit Runge–Kutta");
    else if (scheme.multistep() != nullptr && scheme.multistep()->predictor)
        kind = Tr::tr("predictor and corrector (PECE)");
    else if (scheme.multistep() != nullptr)
        kind = isImplicit(scheme) ? Tr::tr("implicit multistep") : Tr::tr("explicit multistep");
    return scheme.adaptive ? Tr::tr("%1, adaptive").arg(kind) : kind;
}

} // namespace

QList<std::pair<QString, QString>> SchemeCard::facts() const
{
    QList<std::pair<QString, QString>> all{
        {Tr::tr("Kind"), kind},
        {Tr::tr("Order"), order > 0 ? QString::number(order) : Tr::tr("0: it does not converge")},
        {Tr::tr("Why not higher"), limit},
        {Tr::tr("Cost"), cost},
        {Tr::tr("Zero-stable"),
         zeroStable ? Tr::tr("yes") : Tr::tr("no: errors multiply at every step, so it diverges as h shrinks")},
        {Tr::tr("Stability"), stability},
        {Tr::tr("When to use it"), advice},
        {Tr::tr("Source"), citation}};
    all.removeIf([](const auto& fact) { return fact.second.isEmpty(); });
    return all;
}

QString costText(const Scheme& scheme)
{
    if (isImplicit(scheme))
        return Tr::tr("Newton's method in every step");
    int count = scheme.multistep() != nullptr && scheme.multistep()->predictor ? 2 : 1;
    if (scheme.multistep() == nullptr) {
        IdleSystem system;
        const State zero(1);
        State next(1);
        OneStep stepper(std::make_shared<Scheme>(scheme), 1);
        const bool reusesLast = !stepper(system, {0, 1, zero, zero, {}}, next).endSlope.empty();
        count = system.calls() + (reusesLast ? 0 : 1);
    }
    return count == 1 ? Tr::tr("1 evaluation a step") : Tr::tr("%1 evaluations a step").arg(count);
}

SchemeCard schemeCard(const Scheme& scheme)
{
    OrderCheck check{scheme.order};
    if (const Tableau* tableau = scheme.tableau())
        check = checkOrder(*tableau);
    else if (const Multistep* multistep = scheme.multistep())
        check = checkOrder(*multistep);
    SchemeCard card{.title = scheme.title,
                    .kind = kindOf(scheme),
                    .formula = formulaText(scheme),
                    .order = check.order,
                    .cost = costText(scheme),
                    .zeroStable = isZeroStable(scheme),
                    .realIntervals = realStabilityIntervals(scheme),
                    .advice = scheme.advice,
                    .citation = scheme.citation};
    card.stability = stabilityText(card.realIntervals);
    if (!check.condition.isEmpty()) {
        const QString found = readableNumber(std::abs(check.found) < 1e-13 ? 0 : check.found);
        card.limit = Tr::tr("%1 gives %2, where order %3 needs %4")
                         .arg(check.condition, found, QString::number(check.order + 1), check.wanted);
    }
    return card;
}

} // namespace pursuit
