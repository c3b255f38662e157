#pragma once

#include <pursuitlab/scenario.h>

#include <QCoreApplication>

namespace pursuit::equations {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pursuit::equations::Tr)
};

using Formulas = std::vector<std::shared_ptr<const sdk::Formula>>;

/// The typed equations. Their formulas take t, then the variables, then the constants.
class TypedSystem final : public sdk::Phase {
public:
    /// Throws InputError.
    explicit TypedSystem(const sdk::Settings& settings);

    const QStringList& variables() const { return mVariables; }
    const QStringList& constantNames() const { return mConstantNames; }
    const std::vector<double>& constants() const { return mConstants; }

    const sdk::Clock& clock() const { return mClock; }
    bool uses(const QString& name) const;

    void rates(double t, sdk::Values y, sdk::Output dydt) const override;
    std::vector<sdk::Guard> guards() const override;
    void gaps(double t, sdk::Values y, sdk::Output gaps) const override;

private:
    QStringList readLeftSides(const QStringList& equations);
    void readConstants(const QVariantMap& table);
    /// Valid on this thread until the next call.
    sdk::Values arguments(double t, sdk::Values y) const;

    sdk::Clock mClock;
    QStringList mVariables;
    QStringList mConstantNames;
    std::vector<double> mConstants;
    Formulas mRates;
    std::shared_ptr<const sdk::Formula> mStop;
};

/// Gives `problem` the typed exact solution if it does solve the equations, and a warning if it does not.
void addTypedExact(const sdk::Settings& settings, const TypedSystem& system, sdk::Problem& problem);

} // namespace pursuit::equations
