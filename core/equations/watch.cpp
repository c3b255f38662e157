#include "core/equations/watch.h"

#include <set>

namespace pursuit::equations {
namespace {

using formula::Graph;
using formula::Interval;
using formula::Op;

/// A value is a pulse where it is this many times what it is at either end of the step.
constexpr double pulseHeight = 8;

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

void addPulses(Graph& graph, Graph::Id id, const std::vector<bool>& varies, std::vector<Graph::Id>& pulses)
{
    const auto [op, operands, number, input] = graph[id];
    if (op == Op::Exp || op == Op::Power || (op == Op::Divide && varies[operands[1]]))
        pulses.push_back(id);
    // Two steep fronts, as in tanh(u) or 1/(1 + exp(u)), make a pulse too. 1/(1 + u²) has its peak at a front.
    if (op == Op::Exp || op == Op::Tanh || op == Op::Atan) {
        const Graph::Id square = graph.apply(Op::Multiply, operands[0], operands[0]);
        pulses.push_back(graph.apply(Op::Divide, Graph::one, graph.apply(Op::Add, Graph::one, square)));
    }
}

/// One search along a path.
class Bisection {
public:
    Bisection(const formula::Tape& tape, std::size_t switches, std::size_t variables,
              const sdk::AbruptRates::Path& path)
        : mTape(tape), mSwitches(switches), mVariables(variables), mPath(path)
    {
    }

    double firstSwitch(double t0, double t1)
    {
        constexpr double epsilon = std::numeric_limits<double>::epsilon();
        mBudget = 400;
        mShortest = epsilon * epsilon * t1;
        return firstSwitch(at(t0), at(t1));
    }

    double hiddenChange(double t0, double t1)
    {
        mBudget = 128;
        const Point first = at(t0);
        const Point last = at(t1);
        for (std::size_t i = mSwitches; i < first.values.size(); ++i)
            mHeights.push_back(pulseHeight * std::max(std::abs(first.values[i]), std::abs(last.values[i])));
        return hiddenChange(first, last, 0);
    }

private:
    struct Point {
        double t = 0;
        std::vector<double> y;
        std::vector<double> values;
    };

    Point at(double t) const
    {
        Point point{t, std::vector<double>(mVariables), std::vector<double>(mTape.outputs())};
        if (mVariables > 0)
            mPath(t, point.y);
        mTape.run(t, point.y, point.values);
        return point;
    }

    std::size_t differences(const Point& a, const Point& b) const
    {
        std::size_t count = 0;
        for (std::size_t i = 0; i < mSwitches; ++i)
            count += std::islessgreater(a.values[i], b.values[i]) ? 1 : 0;
        return count;
    }

    /// Whether, from `a` to `b`, no pulse passes its height and no switch that is the same at both ends changes.
    bool isQuiet(const Point& a, const Point& middle, const Point& b) const
    {
        // A step resolves its own path, so the path strays from its chord by little more than it does halfway.
        std::vector<Interval> box;
        for (std::size_t i = 0; i < mVariables; ++i) {
            const double bulge = 2 * (middle.y[i] - (a.y[i] + b.y[i]) / 2);
            const bool isMonotone = std::abs(b.y[i] - a.y[i]) >= 4 * std::abs(bulge);
            const Interval chord = Interval::between(a.y[i], b.y[i]);
            box.push_back(isMonotone ? chord
                                     : Interval{chord.low + std::min(bulge, 0.0), chord.high + std::max(bulge, 0.0)});
        }
        std::vector<Interval> ranges(mTape.outputs());
        mTape.enclose({a.t, b.t}, box, ranges);
        for (std::size_t i = 0; i < mSwitches; ++i) {
            if (a.values[i] == b.values[i] && !ranges[i].isPoint())
                return false;
        }
        for (std::size_t i = 0; i < mHeights.size(); ++i) {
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
        if (!differs && (mBudget-- <= 0 || isQuiet(a, middle, b)))
            return sdk::never;
        const double found = firstSwitch(a, middle);
        return found < sdk::never ? found : firstSwitch(middle, b);
    }

    // NOLINTNEXTLINE(misc-no-recursion): each call halves the time
    double hiddenChange(const Point& a, const Point& b, int depth)
    {
        constexpr int depthForOneSwitch = 3; // in case it changes three times
        const double halfway = (a.t + b.t) / 2;
        if (halfway <= a.t || halfway >= b.t || mBudget-- <= 0)
            return sdk::never;
        const Point middle = at(halfway);
        bool isHidden = differences(a, middle) > 0 && differences(middle, b) > 0;
        for (std::size_t i = 0; i < mHeights.size(); ++i)
            isHidden = isHidden || std::abs(middle.values[mSwitches + i]) > mHeights[i];
        if (isHidden)
            return halfway;
        // The ends show one change by themselves, but not what lies between two.
        if (differences(a, b) <= (depth < depthForOneSwitch ? 0 : 1) && isQuiet(a, middle, b))
            return sdk::never;
        const double found = hiddenChange(a, middle, depth + 1);
        return found < sdk::never ? found : hiddenChange(middle, b, depth + 1);
    }

    const formula::Tape& mTape;
    std::size_t mSwitches;
    std::size_t mVariables;
    const sdk::AbruptRates::Path& mPath;
    std::vector<double> mHeights;
    int mBudget = 0;      ///< Of stretches to look at. Bounds on x − x never close, however short the stretch.
    double mShortest = 0; ///< Next to t = 0, halving could go on for a thousand times.
};

} // namespace

Watch Watch::over(Graph graph, std::span<const Graph::Id> outputs, std::size_t variables, sdk::Values constants)
{
    const std::vector<bool> varies = graph.dependsOn(0, 1 + variables);
    std::vector<Graph::Id> all;
    std::vector<Graph::Id> pulses;
    std::set<std::pair<Graph::Id, Graph::Id>> compared; // x < 0 and 0 < x change together
    for (const Graph::Id id : graph.partsOf(outputs)) {
        if (!varies[id])
            continue;
        addPulses(graph, id, varies, pulses);
        const Graph::Id found = switchOf(graph, id);
        const auto [op, operands, number, input] = graph[found];
        if (found != Graph::zero && (op == Op::Floor || compared.insert(std::minmax(operands[0], operands[1])).second))
            all.push_back(found);
    }
    const std::vector<bool> needsState = graph.dependsOn(1, 1 + variables);
    const auto usesState = [&](Graph::Id id) { return needsState[id]; };
    std::vector<Graph::Id> inTime;
    std::ranges::remove_copy_if(all, std::back_inserter(inTime), usesState);
    const std::size_t switches = all.size();
    all.insert(all.end(), pulses.begin(), pulses.end());
    return {{graph, inTime, variables, constants},
            {graph, all, variables, constants},
            switches,
            std::ranges::any_of(all, usesState) ? variables : 0};
}

Watch Watch::with(sdk::Values constants) const
{
    return {mInTime.with(constants), mAll.with(constants), mSwitches, mVariables};
}

double Watch::firstSwitch(double t0, double t1, const Path& path) const
{
    const std::size_t switches = path ? mSwitches : mInTime.outputs();
    if (switches == 0 || t1 <= t0)
        return sdk::never;
    return Bisection(path ? mAll : mInTime, switches, path ? mVariables : 0, path).firstSwitch(t0, t1);
}

double Watch::hiddenChange(double t0, double t1, const Path& path) const
{
    // A solution that sticks to a switch, as under dry friction, crosses it in each of millions of tiny steps.
    constexpr double shortestShare = 1e-6;
    const bool isSticking = mVariables > 0 && mSwitches > mInTime.outputs() && t1 - t0 < shortestShare * t1;
    return isEmpty() || isSticking ? sdk::never : Bisection(mAll, mSwitches, mVariables, path).hiddenChange(t0, t1);
}

} // namespace pursuit::equations
