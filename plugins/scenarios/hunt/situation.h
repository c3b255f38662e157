#pragma once

#include "plugins/common/terrain/walker.h"

namespace pursuit::terrain {

/// The places of the state's variables. Energy is in megajoules, to keep it the size of the others.
enum Slot : std::size_t { HunterX, HunterY, PreyX, PreyY, HunterReserve, PreyReserve, Energy, Walked, SlotCount };

inline constexpr double joulesPerEnergy = 1e6;
inline constexpr int hunterAgent = 0;
inline constexpr int preyAgent = 1;

struct HuntRules {
    Walker hunter;
    Walker prey;
    bool plans = true;
    double weight = 1;
    double vision = 0;
    double attackRange = 0;
    double captureRadius = 0;
    double budget = sdk::never; ///< In joules.
    double replanInterval = 0;
};

/// One animal's motion between two events. The ground under it is taken as even until the next.
struct Leg {
    Cell cell;              ///< The last that it reached.
    std::optional<Cell> to; ///< The one whose centre it is making for.
    bool homing = false;    ///< It heads straight for the other animal, in place of a cell.
    sdk::Place heading{};
    double gradient = 0;
    double factor = 1;
    double effort = 0; ///< The speed that it would have on a level road.
    double until = sdk::never;

    bool moves() const { return homing || to; }
    double speed() const { return effort * speedShare(gradient, factor); }
    double groundSpeed() const { return speed() / std::sqrt(1 + gradient * gradient); }
};

struct Plan {
    std::shared_ptr<const std::vector<Cell>> route; ///< Only its first cell, if there is no way to the target.
    std::size_t along = 0;
    Cell target;
    double madeAt = 0;
};

/// All that changes only at events.
struct Situation {
    Leg hunter;
    Leg prey;
    Plan plan;
    std::vector<Cell> breakOut; ///< What is left of the prey's way out of a corner, with the next cell last.
    bool attacking = false;
    bool fleeing = false;
    double corneredGap = sdk::never;
    double until = sdk::never;
};

inline sdk::Place hunterAt(sdk::Values y)
{
    return {y[HunterX], y[HunterY]};
}

inline sdk::Place preyAt(sdk::Values y)
{
    return {y[PreyX], y[PreyY]};
}

inline double between(const sdk::Place& a, const sdk::Place& b)
{
    return std::sqrt((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]));
}

/// A unit vector, or zero if the two are one place.
inline sdk::Place towards(const sdk::Place& from, const sdk::Place& to)
{
    const double gap = between(from, to);
    return gap > 0 ? sdk::Place{(to[0] - from[0]) / gap, (to[1] - from[1]) / gap} : sdk::Place{};
}

} // namespace pursuit::terrain
