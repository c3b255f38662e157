#include "invariants.h"

#include "events.h"

namespace pursuit::equations {
namespace {

class InvariantPhase final : public sdk::Phase, public sdk::Invariants {
public:
    InvariantPhase(sdk::TypedEquations& equations, const QVariantMap& typed)
        : mEquations(equations.phase()), mNames(typed.keys())
    {
        for (const QString& name : std::as_const(mNames))
            mFormulas.push_back(
                inSetting("invariants", name, [&] { return equations.compile(typed[name].toString()); }));
    }

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { mEquations->rates(t, y, dydt); }
    const QStringList& names() const override { return mNames; }
    double invariant(std::size_t index, double t, sdk::Values y) const override
    {
        return mFormulas[index]->value(t, y);
    }

    const void* extension(std::string_view wanted) const override
    {
        return wanted == Invariants::id ? sdk::offer<Invariants>(this, wanted) : mEquations->extension(wanted);
    }

private:
    std::shared_ptr<const sdk::Phase> mEquations;
    QStringList mNames;
    std::vector<std::shared_ptr<const sdk::StateFormula>> mFormulas;
};

} // namespace

std::shared_ptr<const sdk::Phase> phaseWithInvariants(const sdk::Settings& settings, sdk::TypedEquations& equations)
{
    const QVariantMap typed = settings.value("invariants").toMap();
    return typed.isEmpty() ? equations.phase() : std::make_shared<InvariantPhase>(equations, typed);
}

} // namespace pursuit::equations
