#include "plugins/scenarios/hunt/motion.h"

#include "plugins/scenarios/hunt/decisions.h"

namespace pursuit::terrain {

namespace {

double reserveRate(const Mover& mover, double effort, double reserve)
{
    const double spare = mover.criticalSpeed - effort;
    return spare < 0 ? spare : spare * (1 - reserve / mover.reserve);
}

/// The differential equations, from one decision to the next.
class Motion final : public sdk::Phase {
public:
    Motion(std::shared_ptr<const HuntRules> rules, Situation situation, std::optional<sdk::Ending> ending = {})
        : mRules(std::move(rules)),
          mNow(std::move(situation)),
          mEnding(std::move(ending)),
          mHunterSpeed(mNow.hunter.speed()),
          mHunterGroundSpeed(mNow.hunter.groundSpeed()),
          mPreyGroundSpeed(mNow.prey.groundSpeed()),
          mPower(mRules->hunter.mover().mass * walkingCost(mNow.hunter.gradient, mNow.hunter.factor) * mHunterSpeed)
    {
    }

    /// Adds a guard for each threshold that could be met before the phase ends. Each costs the solver a search.
    void watch(double t, sdk::Values y)
    {
        const double duration = 1.01 * (mNow.until - t);
        const auto add = [&](Threshold threshold, double fastestFall) {
            if (const double height = threshold.height(y); height > 0 && height <= duration * fastestFall)
                mThresholds.push_back(threshold);
        };
        for (const double range : {mRules->vision, mRules->attackRange}) {
            if (range > mRules->captureRadius)
                add({SlotCount, range}, closingSpeed());
        }
        add({HunterReserve, 0}, mNow.hunter.effort - mRules->hunter.mover().criticalSpeed);
        add({PreyReserve, 0}, mNow.prey.effort - mRules->prey.mover().criticalSpeed);
        add({Energy, mRules->budget / joulesPerEnergy}, mPower / joulesPerEnergy);
    }

    void rates(double /*t*/, sdk::Values y, sdk::Output dydt) const override
    {
        const sdk::Place way = mNow.hunter.homing ? towards(hunterAt(y), preyAt(y)) : mNow.hunter.heading;
        for (std::size_t axis = 0; axis < 2; ++axis) {
            dydt[HunterX + axis] = mHunterGroundSpeed * way[axis];
            dydt[PreyX + axis] = mPreyGroundSpeed * mNow.prey.heading[axis];
        }
        dydt[HunterReserve] = reserveRate(mRules->hunter.mover(), mNow.hunter.effort, y[HunterReserve]);
        dydt[PreyReserve] = reserveRate(mRules->prey.mover(), mNow.prey.effort, y[PreyReserve]);
        dydt[Energy] = mPower / joulesPerEnergy;
        dydt[Walked] = mHunterSpeed;
    }

    std::vector<sdk::Guard> guards() const override
    {
        std::vector<sdk::Guard> all(mThresholds.size() + 1, {.kind = sdk::Guard::Kind::Switch});
        all.front() = {.by = hunterAgent, .target = preyAgent, .radius = mRules->captureRadius};
        return all;
    }

    void gaps(double /*t*/, sdk::Values y, sdk::Output gaps) const override
    {
        gaps[0] = between(hunterAt(y), preyAt(y));
        for (std::size_t i = 0; i < mThresholds.size(); ++i)
            gaps[i + 1] = mThresholds[i].height(y);
    }

    void closingSpeeds(double /*t0*/, double /*t1*/, sdk::Output speeds) const override { speeds[0] = closingSpeed(); }
    double endTime() const override { return mNow.until; }

    sdk::Transition after(double t, sdk::Values y, std::span<const std::size_t> fired) const override
    {
        if (!fired.empty() && fired.front() == 0)
            return {};
        Decision decision = mEnding ? Decision{.ending = mEnding} : decide(*mRules, mNow, t, y);
        if (decision.ending)
            return {.milestones = std::move(decision.milestones), .ending = std::move(decision.ending)};
        auto next = std::make_shared<Motion>(mRules, std::move(decision.situation));
        next->watch(t, y);
        return {.next = std::move(next), .milestones = std::move(decision.milestones)};
    }

    double metric(const QString& id, double t, sdk::Values y) const override
    {
        if (id.endsWith("speed"))
            return id == "hunter_speed" ? mHunterSpeed : mNow.prey.speed();
        if (id.endsWith("reserve_m"))
            return std::max(y[id == "hunter_reserve_m" ? HunterReserve : PreyReserve], 0.0);
        if (id == "energy_j")
            return y[Energy] * joulesPerEnergy;
        if (id == "length_m" || id == "time_s")
            return id == "time_s" ? t : y[Walked];
        return Phase::metric(id, t, y);
    }

private:
    /// A level of a variable, or with SlotCount, of the gap. Energy rises to its level, and the others fall.
    struct Threshold {
        Slot slot = SlotCount;
        double level = 0;

        double height(sdk::Values y) const
        {
            const double above = (slot == SlotCount ? between(hunterAt(y), preyAt(y)) : y[slot]) - level;
            return slot == Energy ? -above : above;
        }
    };

    double closingSpeed() const
    {
        const auto velocity = [](const Leg& leg, double speed) {
            return sdk::Place{speed * leg.heading[0], speed * leg.heading[1]};
        };
        return mNow.hunter.homing
                   ? mHunterGroundSpeed + mPreyGroundSpeed
                   : between(velocity(mNow.hunter, mHunterGroundSpeed), velocity(mNow.prey, mPreyGroundSpeed));
    }

    std::shared_ptr<const HuntRules> mRules;
    Situation mNow;
    std::optional<sdk::Ending> mEnding;
    double mHunterSpeed;
    double mHunterGroundSpeed;
    double mPreyGroundSpeed;
    double mPower;
    std::vector<Threshold> mThresholds;
};

} // namespace

std::shared_ptr<const sdk::Phase> firstPhase(std::shared_ptr<const HuntRules> rules, Situation situation,
                                             std::optional<sdk::Ending> ending)
{
    situation.until = 0;
    return std::make_shared<Motion>(std::move(rules), std::move(situation), std::move(ending));
}

} // namespace pursuit::terrain
