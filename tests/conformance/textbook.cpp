#include "tests/conformance/textbook.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <queue>

namespace pursuit::test::textbook {
namespace {

/// The share of a step that is put down to rounding.
constexpr double roundingShare = 1e-9;

State pastTerms(const LinearFormula& formula, const Slope& f, const Path& path, double h)
{
    State sum(path.back().y.size());
    for (std::size_t back = 0; back < formula.y.size(); ++back)
        sum += formula.y[back] * path[path.size() - 1 - back].y;
    for (std::size_t back = 0; back < formula.f.size(); ++back) {
        const auto& [t, y] = path[path.size() - 1 - back];
        sum += h * formula.f[back] * f(t, y);
    }
    return sum;
}

} // namespace

double length(const State& vector)
{
    return std::sqrt((vector * vector).sum());
}

State euler(const Slope& f, double t, const State& y, double h)
{
    return y + h * f(t, y);
}

State heun(const Slope& f, double t, const State& y, double h)
{
    return y + h / 2 * (f(t, y) + f(t + h, euler(f, t, y, h)));
}

State rungeKutta4(const Slope& f, double t, const State& y, double h)
{
    const State k1 = f(t, y);
    const State k2 = f(t + h / 2, y + h / 2 * k1);
    const State k3 = f(t + h / 2, y + h / 2 * k2);
    const State k4 = f(t + h, y + h * k3);
    return y + h / 6 * (k1 + 2.0 * k2 + 2.0 * k3 + k4);
}

State trueStep(const Slope& f, double t, const State& y, double h)
{
    constexpr int parts = 50;
    State point = y;
    for (int part = 0; part < parts; ++part)
        point = rungeKutta4(f, t + part * h / parts, point, h / parts);
    return point;
}

Path integrate(const InitialValueProblem& problem, double h, OneStep scheme)
{
    return integrate(problem, h, {}, scheme);
}

Path integrate(const InitialValueProblem& problem, double h, const MultistepScheme& scheme, OneStep starter)
{
    const auto& [predictor, corrector] = scheme;
    const std::size_t pointsNeeded = std::max(predictor.y.size(), predictor.f.size());
    Path path{{0, problem.start}};
    while (problem.end - path.back().t > roundingShare * h) {
        const auto [t, y] = path.back();
        const double next = std::min(static_cast<double>(path.size()) * h, problem.end);
        if (pointsNeeded == 0 || path.size() < pointsNeeded || next - t < (1 - roundingShare) * h) {
            path.push_back({next, starter(problem.f, t, y, next - t)});
            continue;
        }
        State point = pastTerms(predictor, problem.f, path, h);
        if (!corrector.y.empty())
            point = pastTerms(corrector, problem.f, path, h) + h * corrector.fNew * problem.f(next, point);
        path.push_back({next, point});
    }
    return path;
}

std::vector<double> errorsAlong(const InitialValueProblem& problem, const Path& path)
{
    std::vector<double> errors;
    Point truth{0, problem.start};
    for (const auto& [t, y] : path) {
        truth = {t, trueStep(problem.f, truth.t, truth.y, t - truth.t)};
        errors.push_back(length(y - truth.y));
    }
    return errors;
}

SearchResult bestFirstSearch(const Graph& graph, std::size_t start, std::size_t goal,
                             const std::function<double(std::size_t)>& estimate)
{
    using Entry = std::pair<double, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    std::vector<double> cost(graph.size(), std::numeric_limits<double>::infinity());
    std::vector<bool> closed(graph.size());
    cost[start] = 0;
    open.emplace(0, start);
    while (!open.empty() && !closed[goal]) {
        const std::size_t node = open.top().second;
        open.pop();
        if (closed[node])
            continue;
        closed[node] = true;
        for (const Edge& edge : graph[node]) {
            if (!closed[edge.to] && cost[node] + edge.cost < cost[edge.to]) {
                cost[edge.to] = cost[node] + edge.cost;
                open.emplace(cost[edge.to] + (estimate ? estimate(edge.to) : 0), edge.to);
            }
        }
    }
    return {cost[goal], static_cast<int>(std::count(closed.begin(), closed.end(), true))};
}

} // namespace pursuit::test::textbook
