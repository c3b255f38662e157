#pragma once

#include "plugins/common/terrain/frontier.h"
#include "plugins/common/terrain/node_grid.h"

namespace pursuit::terrain {

/// The moves from some cells that could be a cheaper way to a neighbour, and what they cost.
///
/// Whether a move matters is as good as random, and a branch on it would often be mispredicted. So each loop here
/// writes every move, and counts only those that it keeps.
class MoveBatch {
public:
    template <typename Real>
    PURSUITLAB_IN_LANES void cost(std::span<const Candidate> cells, NodeGrid& nodes, const Walker& walker);

    /// Whether the cell at this place among them still has the cost that its moves were added to.
    bool holdsFor(std::size_t place, const Node& node) const { return mOrigins[place].cost == node.cost; }

    /// Takes the moves of the cells from `first` up to `last`. For each that lowers the cost of a cell which is not
    /// closed, it then calls `open(cell, node)`.
    template <typename Open>
    PURSUITLAB_IN_LANES void relax(std::size_t first, std::size_t last, Open open);

private:
    static constexpr std::uint32_t ways = directions.size();

    struct Origin {
        Cell cell;
        double cost = 0;
        double height = 0;
        double factor = 0;
    };

    void makeRoom(std::size_t cells);
    PURSUITLAB_IN_LANES void list(std::uint32_t place, const Candidate& candidate, NodeGrid& nodes,
                                  const Walker& walker);
    PURSUITLAB_IN_LANES void measure(std::size_t count, const Walker& walker);

    std::vector<Origin> mOrigins;
    std::vector<std::size_t> mStarts; ///< Of each cell's moves in mMoves, and the end of the last one's.
    /// A move is known by its cell's place times `ways`, plus its direction. This has where each leads.
    std::vector<Node*> mEnds;
    std::vector<std::uint32_t> mMoves;
    std::vector<std::uint32_t> mCheaper;
    // A number for each of mMoves, to be read in lanes.
    std::vector<double> mRuns;
    std::vector<double> mRises;
    std::vector<double> mFactors;
    std::vector<double> mPenalties;
    std::vector<double> mTotals; ///< From the start: infinite if the move is too steep, and not a number if blocked.
};

template <typename Real>
void MoveBatch::cost(std::span<const Candidate> cells, NodeGrid& nodes, const Walker& walker)
{
    if (mStarts.size() <= cells.size())
        makeRoom(cells.size());
    for (std::uint32_t place = 0; place < cells.size(); ++place)
        list(place, cells[place], nodes, walker);
    const std::size_t count = mStarts[cells.size()];
    measure(count, walker);
    for (std::size_t i = 0; i < count; i += lanes::widthOf<Real>) {
        const auto at = [i](const std::vector<double>& column) { return lanes::load<Real>(&column[i]); };
        const MoveOf<Real> moves = moveOver<Real>(at(mRuns), at(mRises), at(mFactors), at(mPenalties));
        const Real climbable = lanes::ifAbove(lanes::magnitude(moves.gradient), Real{} + walker.mover().steepest,
                                              Real{} + sdk::never, walker.cost(moves));
        lanes::store<Real>(at(mTotals) + climbable, &mTotals[i]);
    }
}

template <typename Open>
void MoveBatch::relax(std::size_t first, std::size_t last, Open open)
{
    std::size_t kept = 0;
    for (std::size_t i = mStarts[first], end = mStarts[last]; i < end; ++i) {
        Node& to = *mEnds[mMoves[i]];
        const std::array costs{to.cost, mTotals[i]};
        const std::size_t isCheaper =
            static_cast<std::size_t>(costs[1] < costs[0]) & static_cast<std::size_t>(to.closedIn == Node::notYet);
        to.cost = costs[isCheaper];
        mCheaper[kept] = mMoves[i];
        kept += isCheaper;
    }
    for (const std::uint32_t move : std::span(mCheaper).first(kept))
        open(neighbour(mOrigins[move / ways].cell, move % ways), *mEnds[move]);
}

inline void MoveBatch::makeRoom(std::size_t cells)
{
    mOrigins.resize(cells);
    mStarts.resize(cells + 1);
    mEnds.resize(cells * ways);
    mMoves.resize(mEnds.size());
    mCheaper.resize(mEnds.size());
    for (std::vector<double>* column : {&mRuns, &mRises, &mFactors, &mPenalties, &mTotals})
        column->resize(mEnds.size());
}

inline void MoveBatch::list(std::uint32_t place, const Candidate& candidate, NodeGrid& nodes, const Walker& walker)
{
    constexpr double lessRounding = 1 - 1e-9;
    Node& own = *candidate.node;
    const Cell cell = unpacked(candidate.index);
    mOrigins[place] = {cell, own.cost, own.height, walker.factorOf(own.cover())};
    const std::span<Node*, ways> around(&mEnds[std::size_t{place} * ways], ways);
    nodes.findAround(cell, own, walker, around);
    const double least = own.cost + lessRounding * walker.leastCostOfAMove();
    // All the loads come before the stores, whose addresses they would otherwise wait for.
    std::array<std::uint32_t, ways> matters{};
#pragma GCC unroll 8
    for (std::uint32_t way = 0; way < ways; ++way)
        matters[way] = static_cast<std::uint32_t>(least < around[way]->cost);
#pragma GCC unroll 4
    for (std::uint32_t way = 0; way < ways; way += 2) {
        if (!around[way]->isFree()) // a diagonal move may not cut a corner
            matters[(way + ways - 1) % ways] = matters[way + 1] = 0;
    }
    std::uint32_t* const moves = mMoves.data();
    std::size_t count = mStarts[place];
#pragma GCC unroll 8
    for (std::uint32_t way = 0; way < ways; ++way) {
        moves[count] = place * ways + way;
        count += matters[way];
    }
    mStarts[place + 1] = count;
}

inline void MoveBatch::measure(std::size_t count, const Walker& walker)
{
    for (std::size_t i = 0; i < count; ++i) {
        const Origin& from = mOrigins[mMoves[i] / ways];
        const Node& to = *mEnds[mMoves[i]];
        mRuns[i] = walker.runs()[mMoves[i] % ways];
        mRises[i] = to.height - from.height;
        mFactors[i] = (from.factor + walker.factorOf(to.cover())) / 2;
        mTotals[i] = from.cost;
    }
    if (walker.land().penalties.empty())
        return;
    for (std::size_t i = 0; i < count; ++i) {
        const Cell from = mOrigins[mMoves[i] / ways].cell;
        const double there = mEnds[mMoves[i]]->isFree() ? walker.penaltyAt(neighbour(from, mMoves[i] % ways)) : 0;
        mPenalties[i] = (walker.penaltyAt(from) + there) / 2;
    }
}

} // namespace pursuit::terrain
