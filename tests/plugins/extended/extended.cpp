// An outside plugin that uses each of the SDK's extensions, on problems whose answers are known.

#include <pursuitlab/lanes.h>
#include <pursuitlab/scenario.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

/// Height and velocity under a gravity of 2. Each bounce halves the speed.
struct Ball : Phase, StateJump {
    void rates(double /*t*/, Values y, Output dydt) const override
    {
        dydt[0] = y[1];
        dydt[1] = -2;
    }
    std::vector<Guard> guards() const override { return {{.kind = Guard::Kind::Crossing}}; }
    void gaps(double /*t*/, Values y, Output gaps) const override { gaps[0] = y[0]; }
    Transition after(double /*t*/, Values /*y*/, std::span<const std::size_t> /*fired*/) const override
    {
        return {std::make_shared<Ball>()};
    }
    void jump(double /*t*/, Output y, std::span<const std::size_t> /*fired*/) const override { y[1] /= -2; }
    const void* extension(std::string_view wanted) const override { return offer<StateJump>(this, wanted); }
};

/// x′ = −x³ + y and y′ = −2y.
struct Cubic : Phase, ExactJacobian {
    void rates(double /*t*/, Values y, Output dydt) const override
    {
        dydt[0] = y[1] - y[0] * y[0] * y[0];
        dydt[1] = -2 * y[1];
    }
    void jacobian(double /*t*/, Values y, Output matrix) const override
    {
        std::ranges::copy(std::array{-3 * y[0] * y[0], 0.0, 1.0, -2.0}, matrix.begin());
    }
    const void* extension(std::string_view wanted) const override { return offer<ExactJacobian>(this, wanted); }
};

/// Position and speed, with x′ = v and v′ = v. It passes through a small target at the origin.
struct Rocket : Phase, StateClosingSpeeds {
    void rates(double /*t*/, Values y, Output dydt) const override { dydt[0] = dydt[1] = y[1]; }
    std::vector<Guard> guards() const override { return {{.by = 0, .target = 1, .radius = 1e-3}}; }
    void gaps(double /*t*/, Values y, Output gaps) const override { gaps[0] = std::abs(y[0]); }
    void closingSpeedsFrom(double t0, Values y, double t1, Output speeds) const override
    {
        speeds[0] = y[1] * std::exp(t1 - t0);
    }
    const void* extension(std::string_view wanted) const override { return offer<StateClosingSpeeds>(this, wanted); }
};

/// Heads for the origin at the speed in constant 0, across a current in constant 1.
struct Swimmer {
    bool operator==(const Swimmer&) const = default;

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        const auto gap = lanes::squareRoot(lane.y(0) * lane.y(0) + lane.y(1) * lane.y(1));
        const auto factor = -lane.constant(0) / lanes::atLeast(1e-150, gap);
        lane.setGap(0, gap);
        lane.setRate(0, factor * lane.y(0));
        lane.setRate(1, factor * lane.y(1) + lane.constant(1));
    }
};

struct Crossing : Phase {
    std::array<double, 2> constants;
    lanes::LaneModel<Swimmer> model{{}, constants};
    Crossing(double speed, double current) : constants{speed, current} {}

    void rates(double t, Values y, Output dydt) const override { model.rates(t, y, dydt); }
    void gaps(double t, Values y, Output gaps) const override { model.gaps(t, y, gaps); }
    const void* extension(std::string_view id) const override { return lanes::offer(&model, id); }
    std::vector<Guard> guards() const override { return {{.by = 0, .target = 1}}; }
    void closingSpeeds(double /*t0*/, double /*t1*/, Output speeds) const override
    {
        speeds[0] = constants[0] + constants[1];
    }
};

class Extended : public QObject, public Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        const QString name = settings.text("problem");
        Problem problem{.initial = {1, 0}};
        problem.layout.variables = {{"x"}, {"y"}};
        if (name == "ball") {
            problem.start = std::make_shared<Ball>();
        } else if (name == "cubic") {
            problem.initial = {1, 1};
            problem.start = std::make_shared<Cubic>();
        } else if (name == "rocket") {
            problem.initial = {-3, 1};
            problem.start = std::make_shared<Rocket>();
        } else {
            problem.start = std::make_shared<Crossing>(settings.number("speed"), 1);
        }
        if (!problem.start->guards().empty() && name != "ball")
            problem.layout.agents = {{"mover", "Mover", "the mover", {0, 1, Agent::noVariable}},
                                     {"goal", "Goal", "the goal"}};
        return problem;
    }
};

} // namespace

#include "extended.moc"
