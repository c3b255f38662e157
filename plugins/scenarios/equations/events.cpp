#include "events.h"

#include "invariants.h"

#include <algorithm>
#include <cmath>

namespace pursuit::equations {
namespace {

using Formula = std::shared_ptr<const sdk::StateFormula>;
using State = std::vector<double>;

/// Events have piled up when the time between two of one kind is this share of the time so far.
constexpr double zenoShare = 1e-7;

struct TypedEvent {
    QString name;
    Formula when;
    std::vector<std::pair<std::size_t, Formula>> set; ///< By variable.
    bool stops = false;
};

/// One way in which an event fires: where `side` × its formula falls to zero.
struct Trigger {
    std::size_t event = 0;
    double side = 1;
};

/// What all of a run's phases share.
struct Rules {
    std::shared_ptr<const sdk::Phase> equations;
    std::vector<TypedEvent> events;
    std::vector<Trigger> triggers; ///< The guards, but for the last one if there is a stop.
    Formula stop;
};

/// What a phase knows of one event's past.
struct History {
    /// Its formula's value and rate at the start of the phase, if it is at zero then.
    std::optional<std::pair<double, double>> atZero;
    double lastTime = 0;
    std::array<double, 3> intervals{}; ///< Between its last firings, the latest first; 0 where there were too few.

    void noteFiring(double t)
    {
        intervals = {t - lastTime, intervals[0], intervals[1]};
        lastTime = t;
    }

    bool hasPiledUp() const
    {
        // A bounce that keeps little of its speed is lost in rounding if it is followed to the limit itself.
        const bool shrinks = intervals[0] < intervals[1] && intervals[1] < intervals[2];
        return intervals[0] * (shrinks ? intervals[0] / intervals[1] : 1) < zenoShare * lastTime;
    }
};

class EventPhase final : public sdk::Phase, public sdk::StateJump, public sdk::AbruptRates {
public:
    /// A formula whose value at `y` is no larger than `rounding` is at zero.
    EventPhase(std::shared_ptr<const Rules> rules, std::vector<History> histories, double t, sdk::Values y,
               double rounding)
        : mRules(std::move(rules)),
          mHistories(std::move(histories)),
          mStart(t),
          mAbrupt(sdk::extensionOf<AbruptRates>(*mRules->equations))
    {
        for (std::size_t i = 0; i < mHistories.size(); ++i) {
            const sdk::StateFormula& when = *mRules->events[i].when;
            const double value = when.value(t, y);
            mHistories[i].atZero =
                std::abs(value) <= rounding ? std::optional(std::pair(value, when.rate(t, y))) : std::nullopt;
        }
    }

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { mRules->equations->rates(t, y, dydt); }

    std::vector<sdk::Guard> guards() const override
    {
        std::vector<sdk::Guard> guards(mRules->triggers.size(), {sdk::Guard::Kind::Switch});
        if (mRules->stop)
            guards.push_back({sdk::Guard::Kind::Crossing});
        return guards;
    }

    void gaps(double t, sdk::Values y, sdk::Output gaps) const override
    {
        for (std::size_t i = 0; i < mRules->triggers.size(); ++i) {
            const auto [event, side] = mRules->triggers[i];
            double value = mRules->events[event].when->value(t, y);
            // Dividing out the zero at the start leaves a guard that is above zero from the first instant of a bounce,
            // so that even one which is over within a step is found.
            if (const auto& atZero = mHistories[event].atZero)
                value = t > mStart ? (value - atZero->first) / (t - mStart) : atZero->second;
            gaps[i] = side * value;
        }
        if (mRules->stop) {
            // A square root has no value just past its zero, which must still count as the fall.
            const double value = mRules->stop->value(t, y);
            gaps.back() = std::isnan(value) ? -1 : value;
        }
    }

    sdk::Transition after(double t, sdk::Values y, std::span<const std::size_t> fired) const override
    {
        sdk::Transition transition;
        State next(y.begin(), y.end());
        jump(t, next, fired);
        std::vector<History> histories = mHistories;
        double rounding = 0;
        for (const std::size_t index : eventsOf(fired)) {
            const TypedEvent& event = mRules->events[index];
            transition.milestones.push_back({event.name, event.name});
            histories[index].noteFiring(t);
            if (const double value = event.when->value(t, y); !jumpsAcrossZero(event, t, y))
                rounding = std::max(rounding, std::abs(value));
            if (event.stops)
                transition.ending = {.sentence = Tr::tr("Stopped at %1")};
            else if (!event.set.empty() && (histories[index].hasPiledUp() || comesToRest(event, t, y, next) ||
                                            isLostInStep(index, fired, t, y, next)))
                transition.ending = pileUp(event);
        }
        const bool meetsStop = !fired.empty() && fired.back() == mRules->triggers.size();
        if (!transition.ending && !meetsStop)
            transition.next = std::make_shared<EventPhase>(mRules, std::move(histories), t, next, rounding);
        return transition;
    }

    void jump(double t, sdk::Output y, std::span<const std::size_t> fired) const override
    {
        const State before(y.begin(), y.end());
        for (const std::size_t index : eventsOf(fired)) {
            for (const auto& [variable, formula] : mRules->events[index].set)
                y[variable] = formula->value(t, before);
        }
    }

    double firstSwitch(double t0, double t1, const Path& path) const override
    {
        return mAbrupt != nullptr ? mAbrupt->firstSwitch(t0, t1, path) : sdk::never;
    }

    double hiddenChange(double t0, double t1, const Path& path) const override
    {
        double first = mAbrupt != nullptr ? mAbrupt->hiddenChange(t0, t1, path) : sdk::never;
        for (const TypedEvent& event : mRules->events)
            first = std::min(first, event.when->hiddenChange(t0, t1, path));
        return mRules->stop ? std::min(first, mRules->stop->hiddenChange(t0, t1, path)) : first;
    }

    const void* extension(std::string_view wanted) const override
    {
        if (wanted == sdk::ExactJacobian::id || wanted == sdk::TaylorSeries::id || wanted == sdk::SecondOrder::id ||
            wanted == sdk::Invariants::id)
            return mRules->equations->extension(wanted);
        return wanted == StateJump::id ? sdk::offer<StateJump>(this, wanted) : sdk::offer<AbruptRates>(this, wanted);
    }

private:
    std::vector<std::size_t> eventsOf(std::span<const std::size_t> fired) const
    {
        std::vector<std::size_t> events;
        for (const std::size_t guard : fired) {
            if (guard < mRules->triggers.size())
                events.push_back(mRules->triggers[guard].event);
        }
        return events;
    }

    /// As mod(t, 1) - 0.5 does. Its value is then no measure of rounding.
    static bool jumpsAcrossZero(const TypedEvent& event, double t, sdk::Values y)
    {
        constexpr double shareOfTime = 1e-6;
        return !(std::abs(event.when->value(t, y)) <= shareOfTime * t * std::abs(event.when->rate(t, y)));
    }

    /// A bounce that keeps none of its speed, and is pushed straight back over its threshold, piles up at once.
    bool comesToRest(const TypedEvent& event, double t, sdk::Values y, State next) const
    {
        const sdk::StateFormula& when = *event.when;
        if (when.rate(t, next) != 0 || std::abs(when.value(t, next)) > std::abs(when.value(t, y)))
            return false;
        const double moment = zenoShare * t;
        State slope(next.size());
        rates(t, next, slope);
        for (std::size_t i = 0; i < next.size(); ++i)
            next[i] += moment * slope[i];
        return when.rate(t + moment, next) * when.rate(t, y) > 0;
    }

    /// A step that is longer than a whole bounce can reach the floor with the velocity still upwards. The event would
    /// then turn it down, through the floor. For that scheme, the bounces have piled up.
    bool isLostInStep(std::size_t index, std::span<const std::size_t> fired, double t, sdk::Values y,
                      sdk::Values next) const
    {
        const sdk::StateFormula& when = *mRules->events[index].when;
        return mHistories[index].atZero && when.value(t, next) == when.value(t, y) &&
               std::ranges::any_of(fired, [&](std::size_t guard) {
                   if (guard >= mRules->triggers.size() || mRules->triggers[guard].event != index)
                       return false;
                   const double side = mRules->triggers[guard].side;
                   return side * when.rate(t, y) > 0 && side * when.rate(t, next) < 0;
               });
    }

    static sdk::Ending pileUp(const TypedEvent& event)
    {
        return {.sentence = Tr::tr("Events pile up at %1"),
                .warnings = {
                    {"zeno", Tr::tr("The event \"%1\" comes ever sooner, and happens without end in a finite time. "
                                    "The equations do not say what follows, so the run ends there.")
                                 .arg(event.name)}}};
    }

    std::shared_ptr<const Rules> mRules;
    std::vector<History> mHistories;
    double mStart;
    const AbruptRates* mAbrupt;
};

Formula compileThreshold(sdk::TypedEquations& equations, const QString& text)
{
    if ((text.contains('<') || text.contains('>')) && !text.contains('?'))
        throw sdk::InputError(Tr::tr("give a value that falls to zero, not a condition: y - 2 in place of y < 2."));
    return equations.compile(text);
}

TypedEvent readEvent(sdk::TypedEquations& equations, const QVariantMap& record)
{
    TypedEvent event{.name = record["name"].toString(),
                     .when = compileThreshold(equations, record["when"].toString()),
                     .stops = record["stop"].toBool()};
    const QVariantMap set = record["set"].toMap();
    for (const auto& [name, value] : set.asKeyValueRange()) {
        const qsizetype variable = equations.variables().indexOf(QString(name).replace(u'′', '\'').replace(u'’', '\''));
        if (variable < 0)
            throw sdk::InputError(
                Tr::tr("%1 is not one of the variables (%2).").arg(name, equations.variables().join(", ")));
        event.set.emplace_back(variable, equations.compile(value.toString()));
    }
    return event;
}

} // namespace

std::shared_ptr<const sdk::Phase> phaseWithEvents(const sdk::Settings& settings, sdk::TypedEquations& equations,
                                                  sdk::Values initial)
{
    constexpr qsizetype mostEvents = 100;
    Rules rules{phaseWithInvariants(settings, equations)};
    if (const QString stop = settings.text("stop"); !stop.isEmpty())
        rules.stop = inSetting("stop", {}, [&] { return compileThreshold(equations, stop); });
    const QVariantList records = settings.value("events").toList();
    if (records.size() > mostEvents)
        throw sdk::InputError(Tr::tr("events: there may be at most %1.").arg(mostEvents), "events");
    for (const QVariant& entry : records) {
        const QVariantMap record = entry.toMap();
        if (record["direction"] != "up")
            rules.triggers.push_back({rules.events.size(), 1});
        if (record["direction"] != "down")
            rules.triggers.push_back({rules.events.size(), -1});
        rules.events.push_back(
            inSetting("events", record["name"].toString(), [&] { return readEvent(equations, record); }));
    }
    if (records.isEmpty() && !rules.stop)
        return rules.equations;
    return std::make_shared<EventPhase>(std::make_shared<const Rules>(std::move(rules)),
                                        std::vector<History>(records.size()), 0, initial, 0);
}

} // namespace pursuit::equations
