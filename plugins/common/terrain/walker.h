#pragma once

#include "plugins/common/terrain/land.h"
#include "plugins/common/terrain/lane_functions.h"

#include <optional>

// docs/terrain.md gives the model and its sources. What takes a `Real` works on several moves at once; see wide.h.

namespace pursuit::terrain {

namespace lanes = sdk::lanes;

/// In kilograms, metres and seconds.
struct Mover {
    bool isTank = false;
    double mass = 0;
    double walkingSpeed = 0;
    double sprintingSpeed = 0;
    double criticalSpeed = 0; ///< The most that it can keep up.
    double reserve = 0;       ///< How far it can run beyond what the critical speed would take it.
    double steepest = 0;
};

/// `id` is as in the settings.
Mover moverNamed(const QString& id);

enum class Criterion { Shortest, Fastest, Energy };

/// The steepest gradient for which the cost of walking is known.
inline constexpr double steepestMeasured = 0.45;
inline constexpr double tankSteepest = 0.6;

/// How many times as long a slope takes as level ground, by Tobler's hiking function.
template <typename Real>
PURSUITLAB_IN_LANES Real slopeDelay(Real gradient)
{
    return lanes::exponential<Real>(3.5 * (lanes::magnitude<Real>(gradient + 0.05) - 0.05));
}

/// The speed along a slope, as a share of that on level road.
inline double speedShare(double gradient, double factor)
{
    return 1 / (slopeDelay(gradient) * factor);
}

/// In joules for each kilogram and metre at the gradient `g`, by the polynomial of Minetti and others.
template <typename Real>
PURSUITLAB_IN_LANES Real walkingCost(Real g, Real factor)
{
    return factor * (((((280.5 * g - 58.7) * g - 76.8) * g + 51.9) * g + 19.6) * g + 2.5);
}

/// Clockwise from north.
inline constexpr std::array<Cell, 8> directions{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

inline Cell neighbour(Cell cell, std::size_t direction)
{
    return {cell.column + directions[direction].column, cell.row + directions[direction].row};
}

/// From the centre of a cell to that of a neighbour.
template <typename Real>
struct MoveOf {
    Real gradient{};
    Real length{};
    Real factor{}; ///< The mean of the two cells'. A tank's is its pace, in seconds a metre.
    Real penalty{};
};

using Move = MoveOf<double>;

template <typename Real>
MoveOf<Real> moveOver(Real run, Real rise, Real factor, Real penalty)
{
    return {rise / run, lanes::squareRoot(run * run + rise * rise), factor, penalty};
}

template <typename Real>
Real tankTime(const MoveOf<Real>& move)
{
    const Real climbingPace = Real{} + 0.5; // at its steepest
    // Beyond its rated slope the line through the two paces could fall below both, and even below zero.
    const Real pace = move.factor + (climbingPace - move.factor) * lanes::greater(move.gradient, Real{}) / tankSteepest;
    return move.length * lanes::greater(pace, lanes::lesser(move.factor, climbingPace));
}

/// A mover on a land: where it can go, and at what cost. Immutable.
class Walker {
public:
    struct Rules {
        Mover mover;
        Criterion criterion = Criterion::Shortest;
        std::vector<Cover> avoided;
    };

    Walker(std::shared_ptr<const Land> land, const Rules& rules);

    const Land& land() const { return *mLand; }
    const Map& map() const { return *mLand->map; }
    const Mover& mover() const { return mMover; }
    Criterion criterion() const { return mCriterion; }

    bool canStandOn(Cover cover) const { return !mBlocked[cover]; }
    bool canStand(Cell cell) const { return map().grid.contains(cell) && canStandOn(mLand->coverAt(cell)); }
    /// However steep it is. Nothing if the cells are not neighbours, or if a blocked cell is in the way.
    std::optional<Move> measure(Cell from, Cell to) const;
    /// Nothing if it is too steep, either.
    std::optional<Move> move(Cell from, Cell to) const
    {
        const std::optional<Move> measured = measure(from, to);
        return measured && std::abs(measured->gradient) <= mMover.steepest ? measured : std::nullopt;
    }

    // The parts of `measure`, for a caller that knows the ground.
    const std::array<double, directions.size()>& runs() const { return mRuns; }
    double factorOf(Cover cover) const { return mFactors[cover]; }
    double penaltyAt(Cell cell) const { return mLand->penalties.empty() ? 0 : mLand->penalties[map().indexOf(cell)]; }

    template <typename Real>
    PURSUITLAB_IN_LANES Real time(const MoveOf<Real>& move) const;
    /// Not a number for a tank, or beyond steepestMeasured.
    double energy(const Move& move) const;
    /// By the criterion, with the threats, of a move that it can climb.
    template <typename Real>
    PURSUITLAB_IN_LANES Real cost(const MoveOf<Real>& move) const;
    /// Never more than the cost of any route of eight moves between the cells, and consistent.
    double leastCost(Cell from, Cell to) const;
    /// The same for routes in any directions.
    double leastCostOfLine(Cell from, Cell to) const;
    double leastCostOfAMove() const
    {
        return mLeastCostOfAMetre * std::min(map().grid.cellWidth, map().grid.cellHeight);
    }

private:
    template <typename Real>
    PURSUITLAB_IN_LANES Real walkingEnergy(const MoveOf<Real>& move) const
    {
        return mMover.mass * walkingCost(move.gradient, move.factor) * move.length;
    }

    std::shared_ptr<const Land> mLand;
    Mover mMover;
    Criterion mCriterion;
    ByCover<bool> mBlocked;
    ByCover<double> mFactors;
    double mDiagonal;
    std::array<double, directions.size()> mRuns{};
    double mLeastCostOfAMetre = 1;
};

inline std::optional<Move> Walker::measure(Cell from, Cell to) const
{
    const int across = std::abs(to.column - from.column);
    const int down = std::abs(to.row - from.row);
    const bool diagonal = across + down == 2;
    if (std::max(across, down) != 1 || !canStand(to) ||
        (diagonal && (!canStand({to.column, from.row}) || !canStand({from.column, to.row}))))
        return std::nullopt;
    const std::size_t straight = across == 1 ? 2 : 0; // east or north, which are as long as their opposites
    return moveOver(mRuns[diagonal ? 1 : straight], map().height(to) - map().height(from),
                    (factorOf(mLand->coverAt(from)) + factorOf(mLand->coverAt(to))) / 2,
                    (penaltyAt(from) + penaltyAt(to)) / 2);
}

template <typename Real>
Real Walker::time(const MoveOf<Real>& move) const
{
    // In this order, the processor can do the division and the exponential at the same time.
    return mMover.isTank ? tankTime(move) : move.length * move.factor / mMover.walkingSpeed * slopeDelay(move.gradient);
}

template <typename Real>
Real Walker::cost(const MoveOf<Real>& move) const
{
    if (mCriterion == Criterion::Shortest)
        return (1 + move.penalty) * move.length;
    return (1 + move.penalty) * (mCriterion == Criterion::Fastest ? time(move) : walkingEnergy(move));
}

/// From the settings `mover`, `criterion`, `max_gradient` and `avoid`. Throws InputError.
Walker::Rules readRules(const sdk::Settings& settings);

/// From the setting `key`. If that is empty, the open cell nearest to `share` of the way across the map's diagonal.
Cell readPlace(const sdk::Settings& settings, const QString& key, const Walker& walker, double share);

} // namespace pursuit::terrain
