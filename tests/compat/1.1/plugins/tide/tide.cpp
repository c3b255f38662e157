// A chase in lanes, whose numbers come through each of the program's services.

#include <pursuitlab/equations.h>
#include <pursuitlab/lanes.h>
#include <pursuitlab/plain_form.h>
#include <pursuitlab/table.h>
#include <pursuitlab/text.h>
#include <pursuitlab/track.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

/// Makes for the origin at the speed in constant 0, while the tide in constant 1 carries it north.
struct Rower {
    bool operator==(const Rower&) const = default;

    template <typename Lane>
    PURSUITLAB_IN_LANES void operator()(const Lane& lane) const
    {
        const auto x = lane.y(0);
        const auto y = lane.y(1);
        const auto squared = lanes::eachLane(x, [](double one) { return one * one; }) + y * y;
        const auto gap = lanes::atLeast(1e-150, lanes::squareRoot(squared));
        const auto tide = lanes::lesser(lane.constant(0), lane.constant(1));
        lane.setRate(0, -lane.constant(0) * x / gap);
        lane.setRate(1, lanes::ifAbove(gap, x - x, tide) - lane.constant(0) * y / gap);
        lane.setGap(0, gap);
    }
};

struct Rowing : Phase, Guides, StateClosingSpeeds {
    std::array<double, 2> constants;
    lanes::LaneModel<Rower> model{{}, constants};
    bool boundsByState;
    Rowing(double speed, double tide, bool byState) : constants{speed, tide}, boundsByState(byState) {}

    std::vector<Guard> guards() const override { return {{.by = 0, .target = 1, .radius = 0.01}}; }
    void gaps(double t, Values y, Output gaps) const override { model.gaps(t, y, gaps); }
    void closingSpeeds(double /*t0*/, double /*t1*/, Output speeds) const override { speeds[0] = 2 * constants[0]; }
    void closingSpeedsFrom(double t0, Values /*y*/, double t1, Output speeds) const override
    {
        closingSpeeds(t0, t1, speeds);
    }
    void rates(double t, Values y, Output dydt) const override { model.rates(t, y, dydt); }

    std::vector<Line> guides(double /*t*/, Values y) const override { return {{"Across", {{y[0], y[1]}, {0, y[1]}}}}; }

    const void* extension(std::string_view wanted) const override
    {
        if (wanted == StateClosingSpeeds::id)
            return boundsByState ? offer<StateClosingSpeeds>(this, wanted) : nullptr;
        return wanted == Guides::id ? offer<Guides>(this, wanted) : lanes::offer(&model, wanted);
    }
};

class Tide : public QObject, public Scenario, public PlainForm {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        const auto start = settings.service<TrackReader>()->read(settings, "log").rows.back().point;
        const auto typed = settings.service<EquationReader>()->read({"y' = -k y"}, {{"k", 3}}, settings.clock());
        const double speed = settings.number("effort") * typed->constant("k/2");
        const auto written = settings.service<TextReader>()->readNumber(u"0,25");
        Problem problem{.initial = {start[0], start[1]},
                        .start =
                            std::make_shared<Rowing>(speed, lastTide(settings), settings.text("bound") == "state")};
        problem.layout.variables = {{"x", "m"}, {"y", "m"}};
        problem.layout.agents = {{"boat", "Boat", "the boat", {0, 1, Agent::noVariable}}, {"pier", "Pier", "the pier"}};
        problem.metrics = {{"written", written ? written->value : 0},
                           {"rate", typed->compile("y^2")->rate(0, std::array{1.0})}};
        return problem;
    }

    PlainFile plainFile(const Settings& settings) const override
    {
        return {"csv", "t,tide\n0," + QByteArray::number(lastTide(settings)) + '\n'};
    }

private:
    static double lastTide(const Settings& settings)
    {
        double tide = 0;
        settings.service<TableReader>()->read(settings.fileText("tides"),
                                              {.fileName = settings.text("tides"),
                                               .columns = {{{"t", "time"}, "s"}, {{"tide"}}},
                                               .takeRow = [&](Values row) { tide = row[1]; }});
        return tide;
    }
};

} // namespace

#include "tide.moc"
