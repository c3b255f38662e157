#include "core/base/tr.h"
#include "core/registry/shield.h"

#include <algorithm>

namespace pursuit {
namespace {

using BlamePointer = std::shared_ptr<const Blame>;

template <typename Result>
void shieldCells(std::function<Result(sdk::Cell)>& ask, const char* function, const Result& fallback,
                 const BlamePointer& blame)
{
    ask = [inner = std::move(ask), function, fallback, blame](sdk::Cell cell) {
        return blame->tolerate(function, fallback, [&] { return inner(cell); });
    };
}

void shieldBackdrop(sdk::Backdrop& backdrop, const BlamePointer& blame)
{
    const sdk::Grid& grid = backdrop.grid;
    if (grid.columns < 1 || grid.rows < 1 || grid.cellWidth <= 0 || grid.cellHeight <= 0 ||
        !areModest(std::array{grid.width(), grid.height()}) || !backdrop.colour)
        blame->fail("Scenario::build", Tr::tr("A backdrop needs cells of some size, and their colours."));
    shieldCells(backdrop.colour, "Backdrop::colour", sdk::Colour(), blame);
    if (!backdrop.describe)
        backdrop.describe = [](sdk::Cell) { return QString(); };
    shieldCells(backdrop.describe, "Backdrop::describe", QString(), blame);
    if (!areModest(std::array{backdrop.lowest, backdrop.highest}))
        backdrop.height = nullptr;
    if (backdrop.height)
        shieldCells(backdrop.height, "Backdrop::height", std::numeric_limits<double>::quiet_NaN(), blame);
}

class ShieldedSearch final : public sdk::Search {
public:
    ShieldedSearch(std::shared_ptr<const sdk::Search> search, BlamePointer blame, std::size_t variables)
        : mSearch(std::move(search)),
          mBlame(std::move(blame)),
          mJourney(mBlame->call("Search::journey", [&] { return mSearch->journey(); })),
          mSteps(mBlame->call("Search::steps", [&] { return mSearch->steps(); }))
    {
        if (mJourney.empty())
            mBlame->fail("Search::journey", Tr::tr("A journey needs at least its start."));
        for (const sdk::Waypoint& waypoint : mJourney) {
            if (waypoint.variables.size() != variables)
                mBlame->fail("Search::journey", Tr::tr("A waypoint needs one value for each variable of the layout."));
            if (std::isnan(waypoint.t) || hasNaN(waypoint.variables))
                mBlame->fail("Search::journey", notANumberAt(waypoint.t));
        }
        if (mSteps < 0)
            mBlame->fail("Search::steps", Tr::tr("The number of steps is negative."));
    }

    std::vector<sdk::Waypoint> journey() const override { return mJourney; }
    std::int64_t steps() const override { return mSteps; }

    Mark markOf(sdk::Cell cell, std::int64_t steps) const override
    {
        const Mark mark =
            mBlame->tolerate("Search::markOf", Mark::Unseen, [&] { return mSearch->markOf(cell, steps); });
        return std::clamp(mark, Mark::Unseen, Mark::Closed);
    }

    sdk::SearchStep step(std::int64_t number) const override
    {
        sdk::SearchStep step =
            mBlame->tolerate("Search::step", sdk::SearchStep(), [&] { return mSearch->step(number); });
        for (QStringList& row : step.table)
            row.resize(step.table.front().size());
        return step;
    }

private:
    std::shared_ptr<const sdk::Search> mSearch;
    BlamePointer mBlame;
    std::vector<sdk::Waypoint> mJourney;
    std::int64_t mSteps;
};

} // namespace

void shieldScenery(sdk::Problem& problem, const std::shared_ptr<const Blame>& blame)
{
    if (problem.scenery.backdrop)
        shieldBackdrop(*problem.scenery.backdrop, blame);
    for (sdk::Plot& plot : problem.plots) {
        if (plot.field)
            shieldCells(plot.field, "Plot::field", std::numeric_limits<double>::quiet_NaN(), blame);
    }
    if (problem.search)
        problem.search =
            std::make_shared<ShieldedSearch>(std::move(problem.search), blame, problem.layout.variables.size());
}

} // namespace pursuit
