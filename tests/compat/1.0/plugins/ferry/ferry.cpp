#include <pursuitlab/scenario.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

constexpr double harbour = 1;
constexpr double drift = 0.5;

/// The state is the ferry's x, and the buoy's is prescribed.
class Sailing final : public Phase {
public:
    Sailing(double speed, double buoy, bool inHarbour) : mSpeed(speed), mBuoy(buoy), mInHarbour(inHarbour) {}

    void rates(double /*t*/, Values /*y*/, Output dydt) const override { dydt[0] = mInHarbour ? mSpeed / 2 : mSpeed; }
    void prescribed(double t, Output values) const override { values[0] = mBuoy + drift * t; }
    std::vector<Guard> guards() const override { return {{.by = 0, .target = 1, .radius = 0.25}}; }
    void gaps(double t, Values y, Output gaps) const override { gaps[0] = std::abs(mBuoy + drift * t - y[0]); }
    void closingSpeeds(double /*t0*/, double /*t1*/, Output speeds) const override { speeds[0] = mSpeed + drift; }
    double endTime() const override { return mInHarbour ? 2 * harbour / mSpeed : never; }
    double nextCorner(double t) const override { return std::floor(t) + 1; }
    double metric(const QString& /*id*/, double /*t*/, Values y) const override { return y[0]; }

    Transition after(double /*t*/, Values /*y*/, std::span<const std::size_t> fired) const override
    {
        Transition transition;
        if (fired.empty()) {
            transition.next = std::make_shared<Sailing>(mSpeed, mBuoy, false);
            transition.milestones.push_back({"open-water", "Open water", 0});
        }
        return transition;
    }

private:
    double mSpeed;
    double mBuoy;
    bool mInHarbour;
};

class Logbook final : public Exact {
public:
    Logbook(double speed, double buoy) : mSpeed(speed), mBuoy(buoy) {}

    void stateAt(double t, Output y) override { y[0] = std::max(mSpeed * t / 2, mSpeed * t - harbour); }
    std::vector<Event> captures() const override
    {
        return {{(mBuoy + harbour - 0.25) / (mSpeed - drift), {.by = 0, .target = 1, .radius = 0.25}}};
    }

private:
    double mSpeed;
    double mBuoy;
};

class Ferry : public QObject, public Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        settings.poll();
        const auto formula = settings.compile("speed", settings.text("speed"), {"t"});
        const double speed = formula->evaluate(std::array{0.0});
        const double buoy = settings.numbers("buoy").front();
        if (speed <= drift || buoy < 2 * harbour)
            throw InputError("The ferry could not reach the buoy outside the harbour.", "speed");
        const QString name = settings.text("names").isEmpty() ? "ferry" : settings.fileText("names").trimmed();

        constexpr int none = Agent::noVariable;
        Problem problem{.initial = {0}};
        problem.layout.variables = {{name + ".x", "m"}, {"buoy.x", "m"}};
        problem.layout.agents = {{name, "Ferry", "the ferry", {0, none, none}},
                                 {"buoy", "Buoy", "the buoy", {1, none, none}}};
        problem.start = std::make_shared<Sailing>(speed, buoy, true);
        problem.exact = [speed, buoy] { return std::make_unique<Logbook>(speed, buoy); };
        if (formula->uses("t"))
            problem.warnings.push_back({"steady", "Only the speed at t = 0 is used."});
        problem.metrics["harbour_m"] = harbour;
        problem.scenery.regions.push_back({"Harbour", {{0, -1}, {harbour, -1}, {harbour, 1}, {0, 1}, {0, -1}}});
        problem.scenery.landmarks.push_back({"Light", {harbour, 1}});
        problem.scenery.lines.push_back({"Shore", Series::Role::Common, {{0, -2}, {0, 2}}});
        Plot depth{"depth", {"Distance", "m"}, {"Depth", "m"}};
        depth.series.push_back({"Bed", Series::Role::Own, {{0, 1}, {buoy, 5}}});
        problem.plots.push_back(depth);
        return problem;
    }
};

} // namespace

#include "ferry.moc"
