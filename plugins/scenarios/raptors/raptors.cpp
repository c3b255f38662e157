#include "pack.h"

#include <pursuitlab/scenario.h>

#include <QObject>

#include <algorithm>
#include <numbers>

namespace pursuit::raptors {
namespace {

struct Equations {
    /// The constants; the raptors' top speeds come last.
    enum : std::size_t { HumanX, HumanY, Acceleration, FirstSpeed, TopSpeeds };

    std::size_t raptors = 0;

    bool operator==(const Equations&) const = default;

    template <typename Lane>
    void operator()(const Lane& lane) const
    {
        runAt(lane.t() * lane.constant(HumanX), lane.t() * lane.constant(HumanY), lane);
    }

    template <typename Real, typename Lane>
    PURSUITLAB_IN_LANES void runAt(Real humanX, Real humanY, const Lane& lane) const
    {
        const auto gained = lane.constant(FirstSpeed) + lane.t() * lane.constant(Acceleration);
        for (std::size_t i = 0; i < raptors; ++i) {
            const auto x = humanX - lane.y(2 * i);
            const auto y = humanY - lane.y(2 * i + 1);
            const auto [gap, factor] =
                chase::pursue(lanes::lesser(gained, lane.constant(TopSpeeds + i)), x * x + y * y);
            lane.setGap(i, gap);
            lane.setRate(2 * i, x * factor);
            lane.setRate(2 * i + 1, y * factor);
        }
    }
};

std::vector<double> constantsOf(const Pack& pack)
{
    std::vector<double> constants(Equations::TopSpeeds + pack.topSpeeds.size());
    constants[Equations::HumanX] = pack.humanVelocity.x();
    constants[Equations::HumanY] = pack.humanVelocity.y();
    constants[Equations::Acceleration] = pack.acceleration;
    constants[Equations::FirstSpeed] = pack.acceleration > 0 ? 0 : sdk::never; // the top speed caps it
    std::ranges::copy(pack.topSpeeds, constants.begin() + Equations::TopSpeeds);
    return constants;
}

/// A phase ends where the next raptor reaches top speed, since its velocity has a kink there.
class Hunt final : public sdk::Phase {
public:
    Hunt(std::shared_ptr<const Pack> pack, double start)
        : mPack(std::move(pack)), mConstants(constantsOf(*mPack)), mModel({mPack->starts.size()}, mConstants)
    {
        for (const double top : mPack->topSpeeds) {
            if (mPack->acceleration > 0 && top / mPack->acceleration > start)
                mEnd = std::min(mEnd, top / mPack->acceleration);
        }
    }

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { evaluate<true>(t, y, dydt); }
    void gaps(double t, sdk::Values y, sdk::Output gaps) const override { evaluate<false>(t, y, gaps); }
    const void* extension(std::string_view id) const override
    {
        return lanes::offer(mPack->steered ? nullptr : &mModel, id);
    }
    void prescribed(double t, sdk::Output values) const override { chase::store(humanAt(t), values, 0, dimension); }
    double nextCorner(double t) const override { return mPack->steered ? mPack->steered->nextCorner(t) : sdk::never; }

    std::vector<sdk::Guard> guards() const override
    {
        std::vector<sdk::Guard> all(mPack->starts.size());
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i] = mPack->guard(i);
        return all;
    }

    void closingSpeeds(double /*t0*/, double t1, sdk::Output speeds) const override
    {
        for (std::size_t i = 0; i < speeds.size(); ++i)
            speeds[i] = mHumanSpeed + mPack->speed(i, t1);
    }

    double endTime() const override { return mEnd; }

    sdk::Transition after(double /*t*/, sdk::Values /*y*/, std::span<const std::size_t> fired) const override
    {
        return {fired.empty() ? std::make_shared<Hunt>(mPack, mEnd) : nullptr};
    }

private:
    Vector humanAt(double t) const
    {
        return mPack->steered ? mPack->steered->position(t) : Vector(t * mPack->humanVelocity);
    }

    template <bool WantsRates>
    void evaluate(double t, sdk::Values y, sdk::Output result) const
    {
        const Vector human = humanAt(t);
        mModel.equations().runAt(human.x(), human.y(), lanes::SingleLane<WantsRates>(mConstants, t, y, result));
    }

    std::shared_ptr<const Pack> mPack;
    std::vector<double> mConstants;
    lanes::LaneModel<Equations> mModel;
    double mHumanSpeed = mPack->humanVelocity.norm();
    double mEnd = sdk::never;
};

Pack readPack(const sdk::Settings& settings)
{
    using namespace Qt::StringLiterals; // a sweep comes here for every point
    const auto towards = [](double angle) { return Vector(std::cos(angle), std::sin(angle), 0); };
    Pack pack{.humanVelocity = settings.number(u"human_speed"_s) * towards(settings.number(u"heading"_s)),
              .topSpeeds = settings.numbers(u"speeds"_s),
              .acceleration = settings.number(u"acceleration"_s),
              .radius = settings.number(u"capture_radius"_s)};
    const double turn = 2 * std::numbers::pi / static_cast<double>(pack.topSpeeds.size());
    const double distance = settings.number(u"distance"_s);
    pack.starts.reserve(pack.topSpeeds.size());
    for (std::size_t i = 0; i < pack.topSpeeds.size(); ++i)
        pack.starts.emplace_back(distance * towards(turn * static_cast<double>(i)));
    if (chase::isSteered(settings))
        pack.steered = chase::steeredMotion(settings, {0, 0, 0}, settings.number(u"human_speed"_s));
    return pack;
}

class Raptors : public QObject, public sdk::Scenario {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID PURSUITLAB_SCENARIO_IID FILE "plugin.json")
    Q_INTERFACES(pursuit::sdk::Scenario)

public:
    sdk::Problem build(const sdk::Settings& settings) const override
    {
        const auto pack = std::make_shared<const Pack>(readPack(settings));
        const bool named = settings.wantsNames();
        const auto agents = named ? names(pack->topSpeeds) : std::vector<chase::AgentName>(pack->starts.size() + 1);
        sdk::Problem problem{.layout = chase::makeLayout(agents, 1, dimension, named ? tr("m") : QString()),
                             .initial = std::vector<double>(dimension * pack->starts.size()),
                             .start = std::make_shared<Hunt>(pack, 0),
                             .exact = pack->steered ? nullptr : closedForm(pack)};
        for (std::size_t i = 0; i < pack->starts.size(); ++i)
            chase::store(pack->starts[i], problem.initial, i, dimension);
        return problem;
    }

private:
    static std::vector<chase::AgentName> names(const std::vector<double>& speeds)
    {
        const double fastest = std::ranges::max(speeds);
        const bool oneIsSlower = std::ranges::count(speeds, fastest) + 1 == std::ssize(speeds);
        std::vector<chase::AgentName> all{{"human", tr("Human"), tr("the human")}};
        for (std::size_t i = 0; i < speeds.size(); ++i) {
            const QString id = "raptor" + QString::number(i);
            if (speeds.size() == 1)
                all.push_back({id, tr("Raptor"), tr("the raptor")});
            else if (oneIsSlower && speeds[i] < fastest)
                all.push_back({id, tr("Wounded raptor"), tr("the wounded raptor")});
            else
                all.push_back({id, tr("Raptor %1").arg(i), tr("raptor %1").arg(i)});
        }
        return all;
    }
};

} // namespace
} // namespace pursuit::raptors

#include "raptors.moc"
