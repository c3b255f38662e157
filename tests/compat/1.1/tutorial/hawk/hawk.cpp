#include <pursuitlab/scenario.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

/// The state is the hawk's x and y, then the pigeon's y.
struct Chase : Phase {
    double speed, lead;
    explicit Chase(const Settings& settings) : speed(settings.number("speed")), lead(settings.number("lead")) {}
    static double gap(Values y) { return std::hypot(y[0], y[2] - y[1]); }

    void rates(double /*t*/, Values y, Output dydt) const override
    {
        const double heading = std::atan2(y[2] + lead * gap(y) / speed - y[1], -y[0]);
        dydt[0] = speed * std::cos(heading);
        dydt[1] = speed * std::sin(heading);
        dydt[2] = 1;
    }
    std::vector<Guard> guards() const override { return {{.by = 0, .target = 1}}; }
    void gaps(double /*t*/, Values y, Output gaps) const override { gaps[0] = gap(y); }
    void closingSpeeds(double /*t0*/, double /*t1*/, Output speeds) const override { speeds[0] = speed + 1; }
};

class Hawk : public QObject, public Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        constexpr int none = Agent::noVariable;
        Problem problem{.initial = {1, 0, 0}};
        problem.layout.variables = {{"hawk.x", "m"}, {"hawk.y", "m"}, {"pigeon.y", "m"}};
        problem.layout.agents = {{"hawk", tr("Hawk"), tr("the hawk"), {0, 1, none}},
                                 {"pigeon", tr("Pigeon"), tr("the pigeon"), {none, 2, none}}};
        problem.start = std::make_shared<Chase>(settings);
        return problem;
    }
};

} // namespace

#include "hawk.moc"
