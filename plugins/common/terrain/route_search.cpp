#include "plugins/common/terrain/route_search.h"

#include "plugins/common/terrain/frontier.h"
#include "plugins/common/terrain/tr.h"

#include <bit>

namespace pursuit::terrain {

namespace {

constexpr std::uint32_t stepsBetweenPolls = 8192;

} // namespace

RouteSearch::RouteSearch(Walker walker, Cell start, Cell goal, double weight, const std::function<void()>& poll)
    : mWalker(std::move(walker)), mStart(start), mGoal(goal), mWeight(weight), mLedger(mWalker.map().grid)
{
    if (!mWalker.canStand(start) || !mWalker.canStand(goal))
        return;
    Frontier frontier(mWalker.leastCostOfAMove());
    open(start, mLedger.at(start, mWalker), 0, frontier);
    while (!frontier.isEmpty()) {
        const std::uint32_t index = frontier.pop().index;
        for (const Candidate& upcoming : frontier.takeUpcoming())
            mLedger.prefetch(unpacked(upcoming.index));
        const Cell cell = unpacked(index);
        Visit& visit = mLedger.at(cell, mWalker);
        if (visit.closedIn != Visit::notYet)
            continue; // it was queued again when a cheaper way was found
        mOrder.push_back(index);
        mLedger.close(cell, visit);
        if (cell == goal)
            return;
        if (poll && mOrder.size() % stepsBetweenPolls == 0)
            poll();
        expand(cell, visit, frontier);
    }
}

void RouteSearch::open(Cell cell, Visit& visit, double cost, Frontier& frontier) const
{
    visit.cost = cost;
    visit.openedIn = std::min(visit.openedIn, static_cast<std::uint32_t>(mOrder.size()));
    const double left = estimate(cell);
    frontier.push({cost + left, static_cast<float>(left), packed(cell)});
}

void RouteSearch::expand(Cell cell, Visit& visit, Frontier& frontier)
{
    // Which neighbours matter is too irregular for the processor to guess, so they are gathered as bits, one for each
    // direction. Their costs can then be worked out all at once.
    const std::array<Visit*, directions.size()> around = mLedger.around(cell, visit, mWalker);
    std::uint8_t free = 0;
    unsigned unclosed = 0;
#pragma GCC unroll 8
    for (std::size_t direction = 0; direction < around.size(); ++direction) {
        free |= static_cast<unsigned>(around[direction]->isFree) << direction;
        unclosed |= static_cast<unsigned>(around[direction]->closedIn == Visit::notYet) << direction;
    }
    constexpr unsigned straight = 0b01010101;
    const unsigned uncut =
        straight | static_cast<unsigned>(std::rotl(free, 1) & std::rotr(free, 1)); // no corner is cut

    std::array<double, directions.size()> costs{};
    unsigned cheaper = 0;
    for (unsigned left = free & uncut & unclosed; left != 0; left &= left - 1) {
        const int direction = std::countr_zero(left);
        const Visit& next = *around[direction];
        Move move = mWalker.moveOver(direction, double{next.height} - visit.height, visit.cover, next.cover);
        move.penalty = mWalker.penalty(cell, neighbour(cell, direction));
        costs[direction] = visit.cost + mWalker.cost(move);
        cheaper |= (static_cast<unsigned>(costs[direction] < next.cost) & static_cast<unsigned>(mWalker.canClimb(move)))
                   << direction;
    }
    for (; cheaper != 0; cheaper &= cheaper - 1) {
        const int direction = std::countr_zero(cheaper);
        around[direction]->arrival = static_cast<std::uint8_t>(direction);
        open(neighbour(cell, direction), *around[direction], costs[direction], frontier);
    }
}

sdk::Search::Mark RouteSearch::markOf(Cell cell, std::int64_t steps) const
{
    const auto taken = static_cast<std::uint32_t>(std::clamp<std::int64_t>(steps, 0, this->steps()));
    return mWalker.map().grid.contains(cell) ? mLedger.markOf(cell, taken) : sdk::Search::Mark::Unseen;
}

double RouteSearch::costAfter(Cell cell, std::int64_t steps) const
{
    const auto isClosed = [&](Cell which) { return markOf(which, steps) == sdk::Search::Mark::Closed; };
    const auto finalCost = [&](Cell which) { return mLedger.find(which)->cost; };
    if (isClosed(cell))
        return finalCost(cell);
    double least = cell == mStart ? 0 : sdk::never;
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        // The search ends at the goal, and does not look beyond it.
        const Cell from = neighbour(cell, direction);
        if (const std::optional<Move> move = isClosed(from) && from != mGoal ? mWalker.move(from, cell) : std::nullopt)
            least = std::min(least, finalCost(from) + mWalker.cost(*move));
    }
    return least;
}

std::vector<Cell> RouteSearch::routeTo(Cell cell) const
{
    if (markOf(cell, steps()) != sdk::Search::Mark::Closed)
        return {};
    std::vector<Cell> route{cell};
    while (route.back() != mStart) {
        const std::size_t arrival = mLedger.find(route.back())->arrival;
        route.push_back(neighbour(route.back(), (arrival + 4) % directions.size()));
    }
    std::ranges::reverse(route);
    return route;
}

double readWeight(const sdk::Settings& settings)
{
    return settings.text("planner") == "dijkstra" ? 0 : settings.number("heuristic_weight");
}

std::optional<sdk::Warning> blockedEnd(const Walker& walker, Cell start, Cell goal)
{
    const bool startIsFree = walker.canStand(start);
    if (startIsFree && walker.canStand(goal))
        return std::nullopt;
    const Cell cell = startIsFree ? goal : start;
    const QString sentence = startIsFree ? Tr::tr("The goal, [%1, %2], is on a blocked cell (%3). Move it.")
                                         : Tr::tr("The start, [%1, %2], is on a blocked cell (%3). Move it.");
    return sdk::Warning{startIsFree ? "goal-blocked" : "start-blocked",
                        sentence.arg(cell.column).arg(cell.row).arg(coverTitle(walker.land().coverAt(cell)).toLower())};
}

} // namespace pursuit::terrain
