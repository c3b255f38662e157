#include <pursuitlab/scheme.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

class HeunStepper final : public Stepper {
public:
    explicit HeunStepper(std::size_t size) : mChange(size) {}

    StepResult step(System& system, const Step& step, Output next) override
    {
        for (std::size_t i = 0; i < next.size(); ++i)
            next[i] = step.y[i] + step.h * step.slope[i];
        system.rates(step.t + step.h, next, mChange);
        for (std::size_t i = 0; i < next.size(); ++i) {
            mChange[i] = step.h * (mChange[i] - step.slope[i]) / 2;
            next[i] += mChange[i];
        }
        return {.error = scaledNorm(mChange, step.scale)};
    }

private:
    std::vector<double> mChange;
};

class HeunEuler : public QObject, public StepperFactory {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCHEME_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::StepperFactory)

public:
    std::unique_ptr<Stepper> makeStepper(std::size_t stateSize) const override
    {
        return std::make_unique<HeunStepper>(stateSize);
    }
};

} // namespace

#include "heun_euler.moc"
