#include "core/equations/closed_form.h"

#include "core/base/tr.h"
#include "core/equations/splitting.h"
#include "core/formula/tokens.h"

namespace pursuit::equations {
namespace {

using formula::Graph;
using formula::Interval;
using formula::Tape;
using Numbers = std::vector<double>;

/// Every number in a check is in doubt by this share, which is well above rounding, and well below any mistake.
constexpr double doubt = 1e-12;

class ClosedForm final : public sdk::Exact {
public:
    ClosedForm(Tape tape, double horizon) : mTape(std::move(tape)), mHorizon(horizon) {}

    void stateAt(double t, sdk::Output y) override { mTape.run(t, {}, y); }
    double horizon() const override { return mHorizon; }

private:
    Tape mTape;
    double mHorizon;
};

/// x0 for x, y1_0 for y1, and dx0 for x'.
QString initialName(const QString& variable)
{
    const QString stem = formula::stemOf(variable);
    return QString(variable.count('\''), 'd') + stem + (stem.back().isDigit() ? "_0" : "0");
}

/// Binds the initial values' names, and gives the words of a formula in the time alone.
formula::Vocabulary wordsOfTime(const System& system, sdk::Values initial, Scope& scope)
{
    const Statements& statements = system.statements();
    formula::Vocabulary words{.names = QStringList{statements.vocabulary.time} + system.constantNames(),
                              .time = statements.vocabulary.time};
    const auto offer = [&](const QString& name, Graph::Id node) {
        if (!statements.vocabulary.names.contains(name)) {
            words.names << name;
            scope.bind(name, node);
        }
    };
    offer("t", scope.nodeOf(words.time));
    for (std::size_t i = 0; i < initial.size(); ++i)
        offer(initialName(statements.variables[static_cast<qsizetype>(i)]), scope.graph().number(initial[i]));
    // A helper that is free of the variables is as good as a constant.
    for (const Statement& statement : statements.all) {
        const QString name = statement.trees.front().root().text;
        if (statement.kind != Statement::Kind::Helper)
            continue;
        const Graph::Id node = scope.nodeOf(name);
        if (!scope.graph().dependsOn(1, 1 + system.size())[node])
            words.names << name;
    }
    return words;
}

std::vector<Graph::Id> ratesInTime(Graph& graph, std::span<const Graph::Id> nodes, double pace = 1)
{
    return differentiate(graph, nodes,
                         [&](std::size_t input) { return input == 0 ? graph.number(pace) : Graph::zero; });
}

/// A node for each variable. A derivative that has no formula of its own is worked out.
std::vector<Graph::Id> readClosedForm(const System& system, const QStringList& lines, sdk::Values initial, Scope& scope)
{
    const Statements& statements = system.statements();
    const formula::Vocabulary words = wordsOfTime(system, initial, scope);
    QStringList targets = statements.variables;
    if (lines.size() != targets.size())
        targets.removeIf([](const QString& name) { return name.endsWith('\''); });
    const auto refuse = [&] {
        throw InputError(Tr::tr("it needs one formula for each variable (%1), or none.").arg(targets.join(", ")));
    };
    if (lines.size() != targets.size())
        refuse();
    QMap<QString, Graph::Id> typed;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const std::vector<formula::Source> sides = sidesOf(lines[i]);
        const formula::Expression left =
            sides.size() == 2 ? parse(sides.front(), statements.vocabulary) : formula::Expression();
        const QString target = left.nodes.size() == 1 ? left.root().text : targets[i];
        typed[target] = scope.add(parseSide(left.nodes.size() == 1 ? sides.back() : lines[i], words));
    }
    if (!std::ranges::all_of(targets, [&](const QString& name) { return typed.contains(name); }))
        refuse();
    std::vector<Graph::Id> nodes;
    for (const QString& name : statements.variables) {
        const double pace = system.text().clock.direction;
        nodes.push_back(typed.contains(name) ? typed[name]
                                             : ratesInTime(scope.graph(), {&nodes.back(), 1}, pace).front());
    }
    return nodes;
}

/// Holds a closed form against the equations. Slopes are exact, and rounding is bounded by interval arithmetic, so the
/// verdict does not depend on the problem's scale.
class Examination {
public:
    Examination(const System& system, sdk::Values constants, Graph graph, std::span<const Graph::Id> nodes)
        : mSystem(system),
          mValues(graph, nodes, system.size(), constants),
          mWatch(formula::Watch::over(graph, nodes, system.size(), constants)),
          mSlopes(slopesOf(graph, nodes, constants)),
          mRates(system.rates(constants)),
          mRateWatch(system.watch(constants))
    {
    }

    sdk::CheckedSolution verdict(sdk::Values initial, double endTime, const sdk::StateFormula* stop)
    {
        constexpr double clearOfPole = 1 - 1e-7;
        mBudget = 2000;
        const double gap = firstGap(0, endTime);
        double horizon = gap < sdk::never && isPole(gap) ? clearOfPole * gap : sdk::never;
        QString fault = faultAtStart(initial, endTime);
        if (!fault.isEmpty())
            return {.fault = fault};
        if (gap < sdk::never && horizon == sdk::never)
            fault = faultAt(std::min(gap * (1 + 1e-9), endTime));
        if (fault.isEmpty())
            fault = faultUpTo(std::min(endTime, horizon));
        if (!fault.isEmpty()) {
            // The formula of a tank's level need hold only until it is empty.
            horizon = stop != nullptr ? lastGoodTime(std::min(endTime, horizon)) : 0;
            if (horizon == 0 || !(stop->value(horizon, valuesOf(mValues, horizon)) <= doubt * stop->value(0, initial)))
                return {.fault = fault};
        }
        return {.exact = [values = mValues, horizon] { return std::make_unique<ClosedForm>(values, horizon); }};
    }

private:
    Tape slopesOf(Graph& graph, std::span<const Graph::Id> nodes, sdk::Values constants) const
    {
        const std::vector<Graph::Id> slopes = ratesInTime(graph, nodes);
        return {graph, slopes, mSystem.size(), constants};
    }

    static Numbers valuesOf(const Tape& tape, double t)
    {
        Numbers values(tape.outputs());
        tape.run(t, {}, values);
        return values;
    }

    static std::vector<Interval> rangesOf(const Tape& tape, Interval t, std::span<const Interval> y = {},
                                          double rounding = doubt)
    {
        std::vector<Interval> ranges(tape.outputs());
        tape.enclose(t, y, ranges, rounding);
        return ranges;
    }

    static double largestAt(const Tape& tape, double t)
    {
        double largest = 0;
        for (const double value : valuesOf(tape, t))
            largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : sdk::never;
        return largest;
    }

    /// The first time at which the formulas have a pole, or from which they have no value.
    // NOLINTNEXTLINE(misc-no-recursion): each call halves the time
    double firstGap(double from, double to)
    {
        const auto isFinite = [](const Interval& range) { return std::isfinite(range.magnitude()); };
        if (mBudget-- <= 0 || std::ranges::all_of(rangesOf(mValues, {from, to}, {}, 0), isFinite))
            return sdk::never;
        if (to - from <= doubt * to)
            return isPole(from) || largestAt(mValues, to * (1 + 1e-9)) == sdk::never ? to : sdk::never;
        const double found = firstGap(from, (from + to) / 2);
        return found < sdk::never ? found : firstGap((from + to) / 2, to);
    }

    /// Whether the slope grows without bound on the way to `t`, or the solution is about to overflow.
    bool isPole(double t) const
    {
        constexpr double huge = 1e290;
        const double near = largestAt(mSlopes, t * (1 - 1e-5));
        const double far = largestAt(mSlopes, t * (1 - 1e-3));
        return (near < sdk::never && near > 3 * far) || largestAt(mValues, t * (1 - 1e-3)) > huge;
    }

    QString nameOf(std::size_t variable) const
    {
        return mSystem.statements().variables[static_cast<qsizetype>(variable)];
    }
    QString about(const QString& complaint, std::size_t variable, double t) const
    {
        return complaint.arg(nameOf(variable), QString::number(mSystem.text().clock.timeAt(t), 'g', 3));
    }

    QString faultAtStart(sdk::Values initial, double endTime) const
    {
        const Numbers values = valuesOf(mValues, 0);
        const Numbers soon = valuesOf(mValues, 1e-3 * endTime);
        const std::vector<Interval> ranges = rangesOf(mValues, {});
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!std::isfinite(values[i]))
                return faultAt(0);
            // cos(pi/2) is 0 only next to the values that follow.
            const double slack =
                doubt * (std::abs(initial[i]) + (initial[i] == 0 && std::isfinite(soon[i]) ? std::abs(soon[i]) : 0));
            const Interval range = std::isfinite(ranges[i].magnitude()) ? ranges[i] : Interval{values[i], values[i]};
            if (!range.meets({initial[i] - slack, initial[i] + slack}))
                return Tr::tr("The \"exact\" %1 starts at %2, but its initial value is %3.")
                    .arg(nameOf(i), QString::number(values[i], 'g', 13), QString::number(initial[i], 'g', 13));
        }
        return {};
    }

    QString faultAt(double t) const
    {
        const Numbers values = valuesOf(mValues, t);
        const std::vector<Interval> slopes = rangesOf(mSlopes, {t, t});
        const std::vector<Interval> wanted = rangesOf(mRates, {t, t}, rangesOf(mValues, {t, t}));
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (!std::isfinite(values[i]))
                return about(Tr::tr("The \"exact\" %1 has no value at t = %2."), i, t);
            constexpr double underflow = 1e-290;
            if (!slopes[i].meets({wanted[i].low - underflow, wanted[i].high + underflow}))
                return about(Tr::tr("The \"exact\" %1 does not satisfy its equation at t = %2."), i, t);
        }
        return {};
    }

    /// Each piece of a formula may solve the equations, and the pieces still not meet.
    QString faultOfJoin(double t) const
    {
        constexpr double aside = 1e-10; // of the time
        const Numbers before = valuesOf(mValues, t * (1 - aside));
        const Numbers after = valuesOf(mValues, t * (1 + aside));
        const double reach =
            4 * aside * t * std::max(largestAt(mSlopes, t * (1 - aside)), largestAt(mSlopes, t * (1 + aside)));
        const std::vector<Interval> doubtful = rangesOf(mValues, {t * (1 + aside), t * (1 + aside)});
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (std::abs(after[i] - before[i]) > reach + 4 * (doubtful[i].high - doubtful[i].low))
                return about(Tr::tr("The \"exact\" %1 jumps at t = %2."), i, t);
        }
        return {};
    }

    QString faultUpTo(double end) const
    {
        constexpr int samples = 40;
        constexpr std::size_t mostSwitches = 200;
        constexpr std::size_t mostTimes = 1000;
        const sdk::AbruptRates::Path path = [&](double t, sdk::Output y) { mValues.run(t, {}, y); };
        // Uneven times, crowded at the start, so that neither a period nor a fast transient hides a fault.
        Numbers times{0, 1e-9 * end, 1e-6 * end};
        for (int k = 1; k <= samples; ++k)
            times.push_back(0.9997 * end * std::pow(static_cast<double>(k) / samples, 2.5));
        for (const formula::Watch* watch : {&mWatch, &mRateWatch}) {
            double t = 1e-9 * end;
            for (std::size_t count = 0;
                 count < mostSwitches && (t = watch->firstSwitch(t, end, path)) < end * (1 - 1e-9); ++count) {
                if (QString fault = faultOfJoin(t); !fault.isEmpty())
                    return fault;
                times.push_back(t *= 1 + 1e-9);
            }
        }
        std::ranges::sort(times);
        for (std::size_t i = 1; i < times.size(); ++i) {
            // Each time that is found in a pulse is checked in its turn, and so they climb to its top.
            const double pulse = mRateWatch.hiddenChange(times[i - 1], times[i], path);
            if (pulse < sdk::never && times.size() < mostTimes)
                times.insert(times.begin() + static_cast<std::ptrdiff_t>(i), pulse);
            if (QString fault = faultAt(times[i]); !fault.isEmpty())
                return fault;
        }
        return {};
    }

    /// The formulas have a fault by `bad`.
    double lastGoodTime(double bad) const
    {
        double good = 0;
        for (int halvings = 0; halvings < std::numeric_limits<double>::digits; ++halvings) {
            const double middle = (good + bad) / 2;
            (faultAt(middle).isEmpty() && faultUpTo(middle).isEmpty() ? good : bad) = middle;
        }
        return good;
    }

    const System& mSystem;
    Tape mValues;
    formula::Watch mWatch;
    Tape mSlopes;
    Tape mRates;
    formula::Watch mRateWatch;
    int mBudget = 0; ///< Of stretches that firstGap may look at.
};

} // namespace

sdk::CheckedSolution checkClosedForm(const System& system, sdk::Values constants, const QStringList& lines,
                                     sdk::Values initial, double endTime, const sdk::StateFormula* stop)
{
    Scope scope = system.scope();
    const std::vector<Graph::Id> nodes = readClosedForm(system, lines, initial, scope);
    return Examination(system, constants, scope.graph(), nodes).verdict(initial, endTime, stop);
}

} // namespace pursuit::equations
