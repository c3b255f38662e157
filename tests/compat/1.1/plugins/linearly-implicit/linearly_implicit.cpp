// The linearly implicit Euler scheme, with only the diagonal of the Jacobian that the program gives.

#include <pursuitlab/scheme.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

struct Linearised : Stepper {
    StepResult step(System& system, const Step& step, Output next) override
    {
        std::vector<double> matrix(next.size() * next.size());
        system.service<Jacobian>()->jacobian(step.t, step.y, step.slope, matrix);
        for (std::size_t i = 0; i < next.size(); ++i)
            next[i] = step.y[i] + step.h * step.slope[i] / (1 - step.h * matrix[i * next.size() + i]);
        return {};
    }
};

struct LinearlyImplicit : QObject, StepperFactory {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCHEME_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::StepperFactory)

public:
    std::unique_ptr<Stepper> makeStepper(std::size_t /*size*/) const override { return std::make_unique<Linearised>(); }
};

} // namespace

#include "linearly_implicit.moc"
