#include "crown.h"

#include <pursuitlab/scenario.h>

#include <QObject>

#include <algorithm>
#include <numeric>

namespace pursuit::bugs {
namespace {

struct Rules {
    std::vector<double> speeds;
    std::size_t dimension = 2;
    double radius = 0;
    bool merges = true;
};

/// The bugs still running, each after the next. One that has merged stays where it did. The constants are the speeds.
struct Equations {
    std::size_t count = 0;
    std::size_t dimension = 2;
    std::vector<int> running; ///< In increasing order.

    bool operator==(const Equations&) const = default;

    int targetOf(std::size_t i) const { return running[i + 1 == running.size() ? 0 : i + 1]; }

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        using Real = Lane::Real;
        const bool is3d = dimension > 2;
        std::size_t unset = 0;
        for (std::size_t i = 0; i < running.size(); ++i) {
            const std::size_t own = running[i] * dimension;
            const std::size_t target = targetOf(i) * dimension;
            for (; unset < own; ++unset)
                lane.setRate(unset, Real{});
            unset += dimension;

            const Real x = lane.y(target) - lane.y(own);
            const Real y = lane.y(target + 1) - lane.y(own + 1);
            const Real z = is3d ? lane.y(target + 2) - lane.y(own + 2) : Real{};
            const auto [gap, factor] = chase::pursue(lane.constant(running[i]), x * x + y * y + z * z);
            lane.setGap(i, gap);
            lane.setRate(own, x * factor);
            lane.setRate(own + 1, y * factor);
            if (is3d)
                lane.setRate(own + 2, z * factor);
        }
        for (; unset < count * dimension; ++unset)
            lane.setRate(unset, Real{});
    }
};

class Ring final : public sdk::Phase {
public:
    Ring(std::shared_ptr<const Rules> rules, std::vector<int> bugs)
        : mRules(std::move(rules)), mModel({mRules->speeds.size(), mRules->dimension, std::move(bugs)}, mRules->speeds)
    {
    }

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { mModel.rates(t, y, dydt); }
    void gaps(double t, sdk::Values y, sdk::Output gaps) const override { mModel.gaps(t, y, gaps); }
    const void* extension(std::string_view id) const override { return lanes::offer(&mModel, id); }

    std::vector<sdk::Guard> guards() const override
    {
        std::vector<sdk::Guard> all(running().size());
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = {.by = running()[i], .target = targetOf(i), .radius = mRules->radius};
        return all;
    }

    void closingSpeeds(double /*t0*/, double /*t1*/, sdk::Output speeds) const override
    {
        for (std::size_t i = 0; i < speeds.size(); ++i)
            speeds[i] = mRules->speeds[running()[i]] + mRules->speeds[targetOf(i)];
    }

    sdk::Transition after(double /*t*/, sdk::Values /*y*/, std::span<const std::size_t> fired) const override
    {
        if (!mRules->merges || fired.size() + 1 >= running().size())
            return {};
        std::vector<int> catchers;
        for (const std::size_t pair : fired)
            catchers.push_back(running()[pair]);
        std::vector<int> left;
        std::ranges::set_difference(running(), catchers, std::back_inserter(left));
        return {std::make_shared<Ring>(mRules, std::move(left)), std::move(catchers)};
    }

private:
    const std::vector<int>& running() const { return mModel.equations().running; }
    int targetOf(std::size_t i) const { return mModel.equations().targetOf(i); }

    std::shared_ptr<const Rules> mRules;
    lanes::LaneModel<Equations> mModel;
};

class Bugs : public QObject, public sdk::Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    sdk::Problem build(const sdk::Settings& settings) const override
    {
        auto rules = std::make_shared<Rules>(
            Rules{.radius = settings.number("capture_radius"), .merges = settings.text("on_capture") == "merge"});
        const std::vector<Vector> starts = readStarts(settings, rules->dimension);
        rules->speeds = readSpeeds(settings, starts.size());

        std::vector<chase::AgentName> names(starts.size());
        std::vector<double> initial(starts.size() * rules->dimension);
        for (std::size_t i = 0; i < starts.size(); ++i) {
            if (settings.wantsNames())
                names[i] = {"bug" + QString::number(i), tr("Bug %1").arg(i), tr("bug %1").arg(i)};
            chase::store(starts[i], initial, i, rules->dimension);
        }
        std::vector<int> all(starts.size());
        std::iota(all.begin(), all.end(), 0);
        const auto ring = std::make_shared<Ring>(rules, std::move(all));
        return {chase::makeLayout(names, 0, rules->dimension, tr("m")), initial, ring,
                closedForm(starts, rules->speeds, ring->guards())};
    }

private:
    static std::vector<Vector> readStarts(const sdk::Settings& settings, std::size_t& dimension)
    {
        std::vector<Vector> starts;
        for (const std::vector<double>& point : settings.points("positions")) {
            starts.push_back(chase::toVector(point));
            dimension = std::max(dimension, point.size());
        }
        if (starts.size() == 1)
            throw sdk::InputError(tr("positions: a chase needs at least two bugs."), "positions");
        if (starts.empty()) {
            const Crown crown{static_cast<std::size_t>(settings.number("count")), settings.number("radius"),
                              settings.number("height")};
            for (std::size_t i = 0; i < crown.count; ++i)
                starts.push_back(crown.position(i));
            dimension = crown.height == 0 ? 2 : 3;
        }
        return starts;
    }

    static std::vector<double> readSpeeds(const sdk::Settings& settings, std::size_t count)
    {
        std::vector<double> speeds = settings.numbers("speed");
        if (speeds.size() == 1)
            speeds.resize(count, double{speeds.front()});
        if (speeds.size() != count)
            throw sdk::InputError(tr("speed: there are %1 speeds for %2 bugs. Give one for all, or one for each.")
                                      .arg(speeds.size())
                                      .arg(count),
                                  "speed");
        return speeds;
    }
};

} // namespace
} // namespace pursuit::bugs

#include "bugs.moc"
