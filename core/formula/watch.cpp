#include "core/formula/watch.h"

#include <QVarLengthArray>

#include <set>

namespace pursuit::formula {
namespace {

template <typename Value>
using Few = QVarLengthArray<Value, 8>;

/// A value is a pulse where it is this many times what it is at either end of the step.
constexpr double pulseHeight = 8;
/// A search that has proved this share of its time quiet may pause there, once it has used up its budget.
constexpr double leastProgress = 1e-3;

/// A quantity that changes where `node` has a jump or a kink, or `zero` if it is smooth.
Graph::Id switchOf(Graph& graph, Graph::Id id)
{
    const Graph::Node node = graph[id];
    switch (node.op) {
    case Op::Less:
    case Op::LessOrEqual:
    case Op::Floor:
        return id;
    case Op::Abs:
    case Op::Atan2:
        return graph.apply(Op::Less, node.operands[0], Graph::zero);
    case Op::Min:
    case Op::Max:
        return graph.apply(Op::Less, node.operands[0], node.operands[1]);
    default:
        return Graph::zero;
    }
}

/// The parts of the formulas that can be large for a moment.
std::vector<Graph::Id> pulsesOf(Graph& graph, std::span<const Graph::Id> parts, std::size_t variables)
{
    const std::vector<bool> varies = graph.dependsOn(0, 1 + variables);
    const std::vector<bool> needsState = graph.dependsOn(1, 1 + variables);
    std::vector<bool> hasPulse(graph.size());
    std::vector<Graph::Id> pulses;
    for (const Graph::Id id : parts) {
        const auto [op, operands, number, input] = graph[id];
        if (!varies[id])
            continue;
        const bool isPulse = op == Op::Exp || op == Op::Power || (op == Op::Divide && varies[operands[1]]);
        hasPulse[id] = isPulse || hasPulse[operands[0]] || hasPulse[operands[1]];
        // A factor that is zero at the peak hides it from the end of a step, as in t exp(-1000 t).
        const bool isMasked =
            op == Op::Multiply && hasPulse[id] && !needsState[id] && varies[operands[0]] && varies[operands[1]];
        if (isPulse || isMasked)
            pulses.push_back(id);
        // Two steep fronts, as in tanh(u) or 1/(1 + exp(u)), make a pulse too. 1/(1 + u²) has its peak at a front, and
        // u²/(1 + u²)² has one on either side, which shows a front that is at the very end of a step.
        if (op == Op::Exp || op == Op::Tanh || op == Op::Atan || op == Op::Erf) {
            const Graph::Id square = graph.apply(Op::Multiply, operands[0], operands[0]);
            const Graph::Id front = graph.apply(Op::Divide, Graph::one, graph.apply(Op::Add, Graph::one, square));
            pulses.push_back(front);
            if (!needsState[id])
                pulses.push_back(graph.apply(Op::Multiply, square, graph.apply(Op::Multiply, front, front)));
        }
    }
    return pulses;
}

/// For each of these switches in time, the difference of its two sides and the rate of that. Both are 0 for a floor.
std::vector<Graph::Id> marginsOf(Graph& graph, std::span<const Graph::Id> switches)
{
    std::vector<Graph::Id> margins;
    for (const Graph::Id id : switches) {
        const auto [op, operands, number, input] = graph[id];
        margins.push_back(op == Op::Floor ? Graph::zero : graph.apply(Op::Subtract, operands[0], operands[1]));
    }
    const auto inTime = [](std::size_t input) { return input == 0 ? Graph::one : Graph::zero; };
    std::ranges::copy(differentiate(graph, margins, inTime), std::back_inserter(margins));
    return margins;
}

/// One search along a path.
class Bisection {
public:
    Bisection(const Tape& tape, const Tape& margins, std::size_t switches, std::size_t variables,
              const sdk::AbruptRates::Path& path)
        : mTape(tape),
          mMargins(margins),
          mSwitches(static_cast<qsizetype>(switches)),
          mVariables(static_cast<qsizetype>(variables)),
          mPath(path)
    {
    }

    double firstSwitch(double t0, double t1)
    {
        constexpr double epsilon = std::numeric_limits<double>::epsilon();
        mBudget = 400;
        mShortest = epsilon * epsilon * t1;
        mSoonestPause = std::lerp(t0, t1, leastProgress);
        return firstSwitch(at(t0), at(t1));
    }

    double hiddenChange(double t0, double t1)
    {
        mBudget = 128;
        const bool hasSwitchInState = std::cmp_greater(mSwitches, mMargins.outputs() / 2);
        mSoonestPause = hasSwitchInState ? std::lerp(t0, t1, leastProgress) : sdk::never;
        const Point first = at(t0);
        const Point last = at(t1);
        for (qsizetype i = mSwitches; i < first.values.size(); ++i)
            mHeights.push_back(pulseHeight * std::max(std::abs(first.values[i]), std::abs(last.values[i])));
        return hiddenChange(first, last, 0);
    }

private:
    struct Point {
        double t = 0;
        Few<double> y;
        Few<double> values;
    };

    Point at(double t) const
    {
        Point point{t, Few<double>(mVariables), Few<double>(static_cast<qsizetype>(mTape.outputs()))};
        if (mVariables > 0)
            mPath(t, point.y);
        mTape.run(t, point.y, point.values);
        return point;
    }

    std::size_t differences(const Point& a, const Point& b) const
    {
        std::size_t count = 0;
        for (qsizetype i = 0; i < mSwitches; ++i)
            count += std::islessgreater(a.values[i], b.values[i]) ? 1 : 0;
        return count;
    }

    /// The step may as well end where the budget first ran out, and the next one take the search up.
    double pauseAt(double t) const { return mBudget == -1 && t > mSoonestPause ? t : sdk::never; }

    /// Plain bounds are far too wide where the time occurs twice, as in t² − 40t. The mean value theorem does better.
    bool keepsItsMargin(std::size_t which, const Point& a, const Point& middle, const Point& b) const
    {
        const std::size_t count = mMargins.outputs() / 2;
        if (which >= count || differences(a, b) > 0)
            return false;
        std::vector<double> values(mMargins.outputs());
        std::vector<Interval> ranges(mMargins.outputs());
        mMargins.run(middle.t, {}, values);
        mMargins.enclose({a.t, b.t}, {}, ranges);
        return std::abs(values[which]) > ranges[count + which].magnitude() * (b.t - a.t) / 2;
    }

    /// Whether, from `a` to `b`, no pulse passes its height and no switch that is the same at both ends changes.
    bool isQuiet(const Point& a, const Point& middle, const Point& b) const
    {
        // A step resolves its own path, so the path strays from its chord by little more than it does halfway.
        Few<Interval> box;
        for (qsizetype i = 0; i < mVariables; ++i) {
            const double bulge = 2 * (middle.y[i] - (a.y[i] + b.y[i]) / 2);
            const bool isMonotone = std::abs(b.y[i] - a.y[i]) >= 4 * std::abs(bulge);
            const Interval chord = Interval::between(a.y[i], b.y[i]);
            box.push_back(isMonotone ? chord
                                     : Interval{chord.low + std::min(bulge, 0.0), chord.high + std::max(bulge, 0.0)});
        }
        Few<Interval> ranges(a.values.size());
        mTape.enclose({a.t, b.t}, box, ranges);
        for (qsizetype i = 0; i < mSwitches; ++i) {
            if (a.values[i] == b.values[i] && !ranges[i].isPoint() &&
                !keepsItsMargin(static_cast<std::size_t>(i), a, middle, b))
                return false;
        }
        for (qsizetype i = 0; i < mHeights.size(); ++i) {
            if (ranges[mSwitches + i].magnitude() > mHeights[i] && !std::isnan(middle.values[mSwitches + i]))
                return false;
        }
        return true;
    }

    // NOLINTNEXTLINE(misc-no-recursion): each call halves the time
    double firstSwitch(const Point& a, const Point& b)
    {
        const bool differs = differences(a, b) > 0;
        const double halfway = (a.t + b.t) / 2;
        if (halfway <= a.t || halfway >= b.t || b.t <= mShortest)
            return differs ? b.t : sdk::never;
        const Point middle = at(halfway);
        if (!differs && mBudget-- <= 0)
            return pauseAt(a.t);
        if (!differs && isQuiet(a, middle, b))
            return sdk::never;
        const double found = firstSwitch(a, middle);
        return found < sdk::never ? found : firstSwitch(middle, b);
    }

    // NOLINTNEXTLINE(misc-no-recursion): each call halves the time
    double hiddenChange(const Point& a, const Point& b, int depth)
    {
        constexpr int depthForOneSwitch = 3; // in case it changes three times
        const double halfway = (a.t + b.t) / 2;
        if (halfway <= a.t || halfway >= b.t)
            return sdk::never;
        if (mBudget-- <= 0)
            return pauseAt(a.t);
        const Point middle = at(halfway);
        bool isHidden = differences(a, middle) > 0 && differences(middle, b) > 0;
        for (qsizetype i = 0; i < mHeights.size(); ++i)
            isHidden = isHidden || std::abs(middle.values[mSwitches + i]) > mHeights[i];
        if (isHidden)
            return halfway;
        // The ends show one change by themselves, but not what lies between two.
        if (differences(a, b) <= (depth < depthForOneSwitch ? 0 : 1) && isQuiet(a, middle, b))
            return sdk::never;
        const double found = hiddenChange(a, middle, depth + 1);
        return found < sdk::never ? found : hiddenChange(middle, b, depth + 1);
    }

    const Tape& mTape;
    const Tape& mMargins;
    qsizetype mSwitches;
    qsizetype mVariables;
    const sdk::AbruptRates::Path& mPath;
    Few<double> mHeights;
    int mBudget = 0; ///< Of stretches to look at. Bounds on x − x never close, however short the stretch.
    double mSoonestPause = 0;
    double mShortest = 0; ///< Next to t = 0, halving could go on for a thousand times.
};

} // namespace

Watch Watch::over(Graph graph, std::span<const Graph::Id> outputs, std::size_t variables, sdk::Values constants)
{
    const std::vector<bool> varies = graph.dependsOn(0, 1 + variables);
    const std::vector<Graph::Id> parts = graph.partsOf(outputs);
    std::vector<Graph::Id> all;
    std::set<std::pair<Graph::Id, Graph::Id>> compared; // x < 0 and 0 < x change together
    for (const Graph::Id id : parts) {
        const Graph::Id found = varies[id] ? switchOf(graph, id) : Graph::zero;
        const auto [op, operands, number, input] = graph[found];
        if (found != Graph::zero && (op == Op::Floor || compared.insert(std::minmax(operands[0], operands[1])).second))
            all.push_back(found);
    }
    const std::vector<Graph::Id> pulses = pulsesOf(graph, parts, variables);
    const std::vector<bool> needsState = graph.dependsOn(1, 1 + variables);
    const auto usesState = [&](Graph::Id id) { return needsState[id]; };
    const std::vector inTime(all.begin(), std::ranges::stable_partition(all, std::not_fn(usesState)).begin());
    const std::vector<Graph::Id> margins = marginsOf(graph, inTime);
    const std::size_t switches = all.size();
    all.insert(all.end(), pulses.begin(), pulses.end());
    return {{graph, inTime, variables, constants},
            {graph, all, variables, constants},
            {graph, margins, variables, constants},
            switches,
            std::ranges::any_of(all, usesState) ? variables : 0};
}

Watch Watch::with(sdk::Values constants) const
{
    return {mInTime.with(constants), mAll.with(constants), mMargins.with(constants), mSwitches, mVariables};
}

double Watch::firstSwitch(double t0, double t1, const Path& path) const
{
    const std::size_t switches = path ? mSwitches : mInTime.outputs();
    if (switches == 0 || t1 <= t0)
        return sdk::never;
    return Bisection(path ? mAll : mInTime, mMargins, switches, path ? mVariables : 0, path).firstSwitch(t0, t1);
}

double Watch::hiddenChange(double t0, double t1, const Path& path) const
{
    // A solution that sticks to a switch, as under dry friction, crosses it in each of millions of tiny steps.
    constexpr double shortestShare = 1e-6;
    const bool isSticking = mVariables > 0 && mSwitches > mInTime.outputs() && t1 - t0 < shortestShare * t1;
    return isEmpty() || isSticking ? sdk::never
                                   : Bisection(mAll, mMargins, mSwitches, mVariables, path).hiddenChange(t0, t1);
}

} // namespace pursuit::formula
