// y' = -tolerance y from y = starter: a scenario whose keys the solver has too. `asks_for` can make it read the first
// value from a key that it does not declare.

#include <pursuitlab/scenario.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

struct Decay : Phase {
    double rate;
    explicit Decay(double decayRate) : rate(decayRate) {}
    void rates(double /*t*/, Values y, Output dydt) const override { dydt[0] = -rate * y[0]; }
};

class OwnKeys : public QObject, public Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        Problem problem{.initial = {settings.number(settings.text("asks_for"))}};
        problem.layout.variables = {{"y"}};
        problem.start = std::make_shared<Decay>(settings.number("tolerance"));
        return problem;
    }
};

} // namespace

#include "own_keys.moc"
