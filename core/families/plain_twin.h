#pragma once

#include "core/scheme/integrator.h"

namespace pursuit {

/// A scheme that needs an integrator of its own only when it chooses its steps. With equal steps it is a plain
/// Runge–Kutta or multistep scheme, and that family does the work.
class RuleWithPlainTwin : public StepRule {
public:
    std::unique_ptr<Integrator> makeIntegrator(const IntegratorSetup& setup) const final
    {
        return setup.step > 0 ? mPlain->makeIntegrator(setup) : makeAdaptive(setup);
    }

    Traits traits() const final
    {
        Traits plain = mPlain->traits();
        plain.adaptive = true;
        return plain;
    }

    QString kind() const override { return mPlain->kind(); }
    int evaluationsPerStep() const final { return mPlain->evaluationsPerStep(); }
    std::vector<FormulaLine> formula() const override { return mPlain->formula(); }
    std::optional<OrderCheck> checkOrder() const override { return mPlain->checkOrder(); }
    QVariantMap tables() const override { return mPlain->tables(); }
    QMap<QString, double> numbers() const final { return mPlain->numbers(); }

protected:
    /// `plain` has the tables of a scheme file.
    explicit RuleWithPlainTwin(const QVariantMap& plain) : mPlain(readRule(plain)) {}

    virtual std::unique_ptr<Integrator> makeAdaptive(const IntegratorSetup& setup) const = 0;

private:
    std::shared_ptr<const StepRule> mPlain;
};

} // namespace pursuit
