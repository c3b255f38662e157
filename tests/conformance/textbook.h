#pragma once

#include <functional>
#include <valarray>
#include <vector>

// The schemes and searches as textbooks print them. They share no code with the program, so they can check it.

namespace pursuit::test::textbook {

using State = std::valarray<double>;
using Slope = std::function<State(double t, const State& y)>;
using OneStep = State (*)(const Slope& f, double t, const State& y, double h);

struct Point {
    double t = 0;
    State y;
};
using Path = std::vector<Point>;

struct InitialValueProblem {
    Slope f;
    State start; ///< At t = 0.
    double end = 0;
};

double length(const State& vector);

State euler(const Slope& f, double t, const State& y, double h);
State heun(const Slope& f, double t, const State& y, double h);
State rungeKutta4(const Slope& f, double t, const State& y, double h);
/// The true solution after a time h, to nearly all of a double's digits if it is smooth.
State trueStep(const Slope& f, double t, const State& y, double h);

/// The new point is the sum of y[i] times the point i steps back and h f[i] times the slope there, plus h fNew times
/// the slope at the prediction.
struct LinearFormula {
    std::vector<double> y;
    std::vector<double> f;
    double fNew = 0;
};

/// Predict, evaluate, correct, evaluate. An explicit scheme has no corrector.
struct MultistepScheme {
    LinearFormula predictor;
    LinearFormula corrector;
};

inline const MultistepScheme adamsBashforth2{{{1}, {3.0 / 2, -1.0 / 2}}};
inline const MultistepScheme adamsBashforth3{{{1}, {23.0 / 12, -16.0 / 12, 5.0 / 12}}};
inline const MultistepScheme adamsBashforth4{{{1}, {55.0 / 24, -59.0 / 24, 37.0 / 24, -9.0 / 24}}};
inline const MultistepScheme milne{{{0, 0, 0, 1}, {8.0 / 3, -4.0 / 3, 8.0 / 3}}, {{0, 1}, {4.0 / 3, 1.0 / 3}, 1.0 / 3}};
inline const MultistepScheme hamming{milne.predictor, {{9.0 / 8, 0, -1.0 / 8}, {6.0 / 8, -3.0 / 8}, 3.0 / 8}};

/// Steps of length h, the last of them shortened if it would pass the end.
Path integrate(const InitialValueProblem& problem, double h, OneStep scheme);
/// The starter takes the first steps, and a shortened last one.
Path integrate(const InitialValueProblem& problem, double h, const MultistepScheme& scheme,
               OneStep starter = rungeKutta4);

/// The distance of each of the path's points from the true solution.
std::vector<double> errorsAlong(const InitialValueProblem& problem, const Path& path);

struct Edge {
    std::size_t to = 0;
    double cost = 0;
};
using Graph = std::vector<std::vector<Edge>>;

struct SearchResult {
    double cost = 0;
    int expanded = 0; ///< The start and the goal among them.
};

/// A*, which expands no node twice. With no estimate of the cost to come, it is Dijkstra's algorithm.
SearchResult bestFirstSearch(const Graph& graph, std::size_t start, std::size_t goal,
                             const std::function<double(std::size_t)>& estimate = {});

} // namespace pursuit::test::textbook
