#include "core/batch/batch.h"
#include "core/study/sweep.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/peers/cvode_stiff.h"
#include "tests/benchmarks/peers/odeint_equations.h"

#include <numbers>

namespace pursuit::bench {
namespace {

using SolveTo = std::function<State(double tolerance)>;

State finalState(const RunSpec& spec)
{
    return solveBatch({.reference = {buildProblem(spec)}, .method = spec.method}).final;
}

/// `absoluteShare` is of the tolerance.
SolveTo typedSolver(const QVariantMap& settings, const QString& scheme, double absoluteShare)
{
    return [spec = resolveRuns(registry(), experimentOf("equations", settings, {scheme})).front(),
            absoluteShare](double tolerance) mutable {
        spec.method.tolerance = tolerance;
        spec.method.absoluteTolerance = absoluteShare * tolerance;
        return finalState(spec);
    };
}

/// The loosest of a ladder of tolerances from `loosest` down at which the result is good enough.
double toleranceFor(const SolveTo& solve, double loosest, const std::function<bool(const State&)>& isGoodEnough)
{
    constexpr int rungs = 16;
    int rung = 0;
    const auto tolerance = [&] { return loosest * std::pow(10.0, -0.5 * rung); };
    while (rung < rungs && !isGoodEnough(solve(tolerance())))
        ++rung;
    require(rung < rungs, "no tolerance gives the wanted error");
    return tolerance();
}

void lorenz()
{
    constexpr double step = 0.001;
    constexpr int steps = 10'000;
    Experiment experiment = experimentOf("equations",
                                         {{"equations", "x' = 10*(y - x); y' = x*(rho - z) - y; z' = x*y - 8/3*z"},
                                          {"initial", listOf({1, 1, 1})},
                                          {"constants", "rho = 20"},
                                          {"t_end", step * steps},
                                          {"steps", double{steps}}},
                                         {"rk4"});
    experiment.study = {{"vary", QStringList{"constants.rho=0:30:4096"}}, {"metric", "final.z"}};
    Sweep sweep;
    std::vector<double> peers(4096);
    const Work peer = [&] {
        for (std::size_t i = 0; i < peers.size(); ++i)
            peers[i] = lorenzWithOdeint(sweep.pointAt(i).front(), step, steps)[2];
    };
    std::vector<double> times =
        medianSeconds(3, {onThreads(1, [&] { sweep = studySweep(registry(), experiment); }), peer});
    requireAgreement(sweep.runs.front().values, peers, 1e-6);
    report("Lorenz, 4,096 values of rho, RK4, against Boost.odeint", times[1] / times[0], "x as fast", atLeast(2),
           against(times[0], times[1]));

    constexpr int manySteps = 1'000'000;
    RunSpec spec = resolveRuns(registry(), experiment).front();
    spec.method.step = spec.method.endTime / manySteps;
    State ours;
    std::array<double, 3> theirs{};
    times = medianSeconds(
        9, {[&] { ours = finalState(spec); }, [&] { theirs = lorenzWithOdeint(20, spec.method.step, manySteps); }});
    requireAgreement(ours, toState(theirs), 1e-6);
    report("  one run of a million steps", times[1] / times[0], "x as fast", {}, against(times[0], times[1]));
}

void stiffProblem(const QString& name, QVariantMap settings, double endTime, decltype(&hiresWithCvode) withCvode)
{
    constexpr double wanted = 1e-6; // of each variable at the end
    constexpr double absoluteShare = 1e-6;
    settings["t_end"] = endTime;
    const SolveTo cvode = [&](double tolerance) { return withCvode(endTime, tolerance, absoluteShare * tolerance); };
    const State truth = cvode(1e-13);
    const auto isGoodEnough = [&](const State& y) {
        return std::ranges::equal(y, truth, [](double a, double b) { return std::abs(a - b) <= wanted * std::abs(b); });
    };
    double scipySeconds = 0;
    const SolveTo scipy = [&](double tolerance) {
        State numbers =
            numbersFromScript("scipy_stiff.py", {name, QString::number(endTime, 'g', 17), QString::number(tolerance),
                                                 QString::number(absoluteShare * tolerance)});
        scipySeconds = numbers.back();
        numbers.pop_back();
        return numbers;
    };
    toleranceFor(scipy, 1e-3, isGoodEnough);
    const double theirTolerance = toleranceFor(cvode, 1e-3, isGoodEnough);
    for (const char* scheme : {"radau5", "bdf"}) {
        const SolveTo ours = typedSolver(settings, scheme, absoluteShare);
        const double tolerance = toleranceFor(ours, 1e-3, isGoodEnough);
        const std::vector<double> times =
            medianSeconds(101, {[&] { ours(tolerance); }, [&] { cvode(theirTolerance); }});
        report(QString("%1 by %2 to six digits, against CVODE").arg(name, scheme), times[1] / times[0], "x as fast",
               atLeast(1), against(times[0], times[1]));
        report("  against SciPy's Radau", scipySeconds / times[0], "x as fast", atLeast(100),
               against(times[0], scipySeconds));
    }
}

void stiff()
{
    stiffProblem("Robertson",
                 {{"equations", "a' = -0.04 a + 1e4 b c; b' = 0.04 a - 1e4 b c - 3e7 b^2; c' = 3e7 b^2"},
                  {"initial", listOf({1, 0, 0})}},
                 1e5, robertsonWithCvode);
    const QStringList hires{"a' = -1.71 a + 0.43 b + 8.32 c + 0.0007",
                            "b' = 1.71 a - 8.75 b",
                            "c' = -10.03 c + 0.43 d + 0.035 p",
                            "d' = 8.32 b + 1.71 c - 1.12 d",
                            "p' = -1.745 p + 0.43 q + 0.43 r",
                            "q' = -280 q s + 0.69 d + 1.71 p - 0.43 q + 0.69 r",
                            "r' = 280 q s - 1.81 r",
                            "s' = -280 q s + 1.81 r"};
    stiffProblem("HIRES", {{"equations", hires}, {"initial", listOf({1, 0, 0, 0, 0, 0, 0, 0.0057})}}, 321.8122,
                 hiresWithCvode);
}

/// The error is that of the energy, which is −1/2. An error of 1e-11 in the position after so many orbits is below
/// what rounding allows.
void kepler()
{
    constexpr double endTime = 200 * std::numbers::pi;
    const auto isGoodEnough = [](const State& y) {
        return std::abs((y[1] * y[1] + y[3] * y[3]) / 2 - 1 / std::hypot(y[0], y[2]) + 0.5) <= 1e-11;
    };
    const SolveTo ours = typedSolver({{"equations", "p = (x^2 + y^2)^(-1.5); x'' = -p x; y'' = -p y"},
                                      {"initial", listOf({0.5, 0, 0, std::numbers::sqrt3})},
                                      {"t_end", endTime}},
                                     "taylor", 1);
    const SolveTo odeint = [](double tolerance) { return toState(keplerWithOdeint(endTime, tolerance)); };
    const double tolerance = toleranceFor(ours, 1e-9, isGoodEnough);
    const double theirTolerance = toleranceFor(odeint, 1e-9, isGoodEnough);
    const std::vector<double> times = medianSeconds(31, {[&] { ours(tolerance); }, [&] { odeint(theirTolerance); }});
    requireAgreement(ours(tolerance), odeint(theirTolerance), 1e-6);
    report("Kepler, 100 orbits by taylor, against Fehlberg 7(8)", times[1] / times[0], "x as fast", atLeast(1),
           against(times[0], times[1]));
}

const bool hasTypedGroups =
    addGroup("typed-lorenz", lorenz) && addGroup("typed-stiff", stiff) && addGroup("typed-kepler", kepler);

} // namespace
} // namespace pursuit::bench
