#include <pursuitlab/scenario.h>

#include <QObject>

using namespace pursuit::sdk;

namespace {

/// One cell east in each step and each second.
class Walk final : public Search {
public:
    explicit Walk(const Grid& grid) : mGrid(grid) {}

    std::vector<Waypoint> journey() const override
    {
        return {{0, {0.5, 0.5}}, {mGrid.columns - 1.0, {mGrid.width() - 0.5, 0.5}}};
    }
    std::int64_t steps() const override { return mGrid.columns; }
    Mark markOf(Cell cell, std::int64_t steps) const override
    {
        return cell.column < steps ? Mark::Closed : Mark::Unseen;
    }

    SearchStep step(std::int64_t number) const override
    {
        SearchStep step{.cell = {static_cast<int>(number) - 1, 0}, .caption = "One cell east."};
        step.trail = {mGrid.centre({0, 0}), mGrid.centre(step.cell)};
        step.numbers["walked"] = step.cell.column;
        step.formula << "g = column";
        step.labels.push_back({step.cell, "here"});
        step.table = {{"From"}, {"west"}};
        return step;
    }

private:
    Grid mGrid;
};

class Corridor : public QObject, public Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    Problem build(const Settings& settings) const override
    {
        const Grid grid{static_cast<int>(settings.number("cells")), 1};
        Problem problem;
        problem.layout.variables = {{"ant.x"}, {"ant.y"}};
        problem.layout.agents = {{"ant", "Ant", "the ant", {0, 1, Agent::noVariable}}};
        problem.scenery.backdrop = Backdrop{.grid = grid,
                                            .colour = [](Cell) { return 0xff88aa66; },
                                            .describe = [](Cell) { return QString("Floor"); },
                                            .height = [](Cell cell) { return 1.0 * cell.column; },
                                            .highest = grid.columns - 1.0,
                                            .heightUnit = "m"};
        problem.plots.push_back({.id = "column", .field = [](Cell cell) { return 1.0 * cell.column; }});
        problem.search = std::make_shared<Walk>(grid);
        problem.searchEnding = {Outcome::Arrived, "Arrived at %1"};
        return problem;
    }
};

} // namespace

#include "corridor.moc"
