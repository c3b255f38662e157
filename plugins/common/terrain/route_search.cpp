#include "plugins/common/terrain/route_search.h"

#include "plugins/common/terrain/move_batch.h"
#include "plugins/common/terrain/tr.h"

namespace pursuit::terrain {
namespace {

/// A cell is queued again when a cheaper way to it is found.
bool isStale(const Candidate& candidate)
{
    return candidate.node->closedIn != Node::notYet;
}

/// The frontier's next bucket, with the least last.
PURSUITLAB_IN_LANES inline std::span<const Candidate> nextBucket(Frontier& frontier)
{
    const std::span<const Candidate> bucket = frontier.openBucket([](const Candidate& one) { return isStale(one); });
    for (const Candidate& candidate : bucket)
        NodeGrid::prefetchAround(*candidate.node);
    frontier.sortBucket();
    for (const Candidate& upcoming : frontier.upcoming())
        prefetchLine(upcoming.node);
    return bucket;
}

} // namespace

RouteSearch::RouteSearch(Walker mover, Cell start, Cell goal, double weight, const std::function<void()>& poll)
    : CellSearch(std::move(mover), start, goal, weight), mNodes(walker().map().grid)
{
    if (walker().canStand(start) && walker().canStand(goal))
        lanes::withWidth(lanes::widestWidth(),
                         [&]<typename Real>(std::type_identity<Real> /*type*/) { run<Real>(poll); });
}

bool RouteSearch::close(const Candidate& candidate, const std::function<void()>& poll)
{
    constexpr std::uint32_t stepsBetweenPolls = 8192;
    mOrder.push_back(candidate.index);
    mNodes.close(unpacked(candidate.index), *candidate.node);
    if (mOrder.size() % stepsBetweenPolls == 0 && poll)
        poll();
    return candidate.index == packed(goal());
}

bool RouteSearch::closeAll(std::span<const Candidate> bucket, const std::function<void()>& poll)
{
    for (std::size_t i = bucket.size(); i-- > 0;) {
        if (!isStale(bucket[i]) && close(bucket[i], poll))
            return true;
    }
    return false;
}

template <typename Real>
void RouteSearch::run(const std::function<void()>& poll)
{
    mOrder.reserve(walker().map().size()); // it takes memory only as it is filled
    const double leastMove = walker().leastCostOfAMove();
    Frontier frontier(leastMove);
    const auto open = [&](Cell cell, Node& node) {
        const double left = estimate(cell);
        frontier.push({node.cost + left, static_cast<float>(left), packed(cell), &node});
    };
    Node& first = mNodes.at(start(), walker());
    first.cost = 0;
    open(start(), first);
    MoveBatch ofBucket;
    MoveBatch ofOne;
    while (!frontier.isEmpty()) {
        if (frontier.isBucketEmpty()) {
            const std::span<const Candidate> bucket = nextBucket(frontier);
            ofBucket.cost<Real>(bucket, mNodes, walker());
            // With no heuristic, no move leads into the same bucket, so all of its cells can close before any is
            // expanded.
            if (weight() == 0 && !bucket.empty() && frontier.isBeyondBucket(bucket.back().total + leastMove / 2)) {
                if (closeAll(bucket, poll))
                    return;
                frontier.dropBucket();
                ofBucket.relax(0, bucket.size(), open);
            }
            continue;
        }
        const auto [candidate, place] = frontier.pop();
        if (isStale(candidate))
            continue;
        if (close(candidate, poll))
            return;
        if (place && ofBucket.holdsFor(*place, *candidate.node)) {
            ofBucket.relax(*place, *place + 1, open);
        } else {
            ofOne.cost<Real>({&candidate, 1}, mNodes, walker());
            ofOne.relax(0, 1, open);
        }
    }
}

RouteSearch::Arrival RouteSearch::bestArrival(Cell cell, std::uint32_t steps) const
{
    Arrival best{cell == start() ? 0 : sdk::never};
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        // The search ends at the goal, and does not look beyond it.
        const Cell from = neighbour(cell, direction);
        if (!mNodes.isClosed(from, steps) || from == goal())
            continue;
        if (const std::optional<Move> move = walker().move(from, cell))
            best = std::min(best, {mNodes.visited(from).cost + walker().cost(*move), mNodes.visited(from).closedIn});
    }
    return best;
}

std::uint32_t RouteSearch::clamped(std::int64_t steps) const
{
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(steps, 0, this->steps()));
}

sdk::Search::Mark RouteSearch::markOf(Cell cell, std::int64_t steps) const
{
    using enum sdk::Search::Mark;
    if (!walker().map().grid.contains(cell) || !mNodes.hasTile(cell, clamped(steps)))
        return Unseen;
    if (mNodes.isClosed(cell, clamped(steps)))
        return Closed;
    return walker().canStand(cell) && bestArrival(cell, clamped(steps)).cost < sdk::never ? Frontier : Unseen;
}

double RouteSearch::costAfter(Cell cell, std::int64_t steps) const
{
    if (!walker().map().grid.contains(cell))
        return sdk::never;
    return mNodes.isClosed(cell, clamped(steps)) ? mNodes.visited(cell).cost : bestArrival(cell, clamped(steps)).cost;
}

std::vector<Cell> RouteSearch::routeTo(Cell cell) const
{
    if (markOf(cell, steps()) != sdk::Search::Mark::Closed)
        return {};
    std::vector<Cell> route{cell};
    while (route.back() != start())
        route.push_back(closedIn(bestArrival(route.back(), mNodes.visited(route.back()).closedIn - 1).step));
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
