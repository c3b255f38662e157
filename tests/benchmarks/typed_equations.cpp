#include "core/batch/batch.h"
#include "core/study/sweep.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/peers/cvode_stiff.h"
#include "tests/benchmarks/peers/odeint_equations.h"

#include <QJsonDocument>

#include <numbers>

namespace pursuit::bench {
namespace {

using ErrorOf = std::function<double(const State&)>;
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

/// The loosest of a ladder of tolerances from `loosest` down at which the error is at most `wanted`. If there is none,
/// that with the least error.
double toleranceFor(const SolveTo& solve, double loosest, const ErrorOf& errorOf, double wanted)
{
    constexpr int rungs = 15;
    double best = loosest;
    double least = sdk::never;
    for (int rung = 0; rung < rungs && least > wanted; ++rung) {
        const double tolerance = loosest * std::pow(10.0, -0.5 * rung);
        if (const double error = errorOf(solve(tolerance)); error < least)
            std::tie(best, least) = std::pair(tolerance, error);
    }
    return best;
}

constexpr auto lorenzEquations = "x' = 10*(y - x); y' = x*(rho - z) - y; z' = x*y - 8/3*z";

void lorenz()
{
    constexpr double step = 0.001;
    constexpr int steps = 10'000;
    Experiment experiment = experimentOf("equations",
                                         {{"equations", lorenzEquations},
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

/// Whole commands, which also find the reference and the error at every step.
void againstFirstRelease()
{
    const QString release = QString::fromUtf8(outputOf(PEER_DIR "/first_release.sh", {})).trimmed();
    const auto solveWith = [](const QString& program, State& end) -> Work {
        return [program, &end] {
            const QByteArray json =
                outputOf(program, {"solve", "equations", "--scheme=rk4", "--threads=1", "--json",
                                   QString("--set=equations=") + lorenzEquations, "--set=initial=1,1,1",
                                   "--set=constants=rho = 20", "--set=t_end=10", "--set=steps=1000000"});
            const QJsonValue final = QJsonDocument::fromJson(json)["runs"][0]["final"];
            end = {final["x"].toDouble(notANumber), final["y"].toDouble(notANumber), final["z"].toDouble(notANumber)};
        };
    };
    State ours;
    State theirs;
    const std::vector<double> times = medianSeconds(5, {solveWith(PROGRAM, ours), solveWith(release, theirs)});
    requireAgreement(ours, theirs, 1e-6);
    report("Lorenz, solve with a million steps, against version 1.0", times[1] / times[0], "x as fast", atLeast(4),
           against(times[0], times[1]));
}

/// The absolute tolerance is `absoluteShare` of the relative one.
void stiffProblem(const QString& name, QVariantMap settings, double endTime, double absoluteShare,
                  decltype(&hiresWithCvode) withCvode)
{
    constexpr double wanted = 1e-6; // of each variable at the end
    settings["t_end"] = endTime;
    const SolveTo cvode = [&](double tolerance) { return withCvode(endTime, tolerance, absoluteShare * tolerance); };
    const State truth = cvode(1e-13);
    const ErrorOf errorOf = [&](const State& y) {
        double worst = 0;
        for (std::size_t i = 0; i < y.size(); ++i)
            worst = std::max(std::abs(y[i] / truth[i] - 1), worst);
        return worst;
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
    toleranceFor(scipy, 1e-3, errorOf, wanted);
    const double theirTolerance = toleranceFor(cvode, 1e-3, errorOf, wanted);
    for (const char* scheme : {"radau5", "bdf"}) {
        const SolveTo ours = typedSolver(settings, scheme, absoluteShare);
        const double tolerance = toleranceFor(ours, 1e-3, errorOf, wanted);
        require(errorOf(ours(tolerance)) <= wanted, "no tolerance gives the wanted error");
        const std::vector<double> times =
            medianSeconds(101, {[&] { ours(tolerance); }, [&] { cvode(theirTolerance); }});
        report(QString("%1 by %2 to six digits, against CVODE").arg(name, scheme), times[1] / times[0], "x as fast",
               atLeast(1), against(times[0], times[1]));
        report("  against SciPy's Radau", scipySeconds / times[0], "x as fast", atLeast(100),
               against(times[0], scipySeconds));
    }
}

/// The shares are those of Hairer and Wanner, Solving Ordinary Differential Equations II, section IV.10.
void stiff()
{
    stiffProblem("Robertson",
                 {{"equations", "a' = -0.04 a + 1e4 b c; b' = 0.04 a - 1e4 b c - 3e7 b^2; c' = 3e7 b^2"},
                  {"initial", listOf({1, 0, 0})}},
                 1e5, 1e-6, robertsonWithCvode);
    const QStringList hires{"a' = -1.71 a + 0.43 b + 8.32 c + 0.0007",
                            "b' = 1.71 a - 8.75 b",
                            "c' = -10.03 c + 0.43 d + 0.035 p",
                            "d' = 8.32 b + 1.71 c - 1.12 d",
                            "p' = -1.745 p + 0.43 q + 0.43 r",
                            "q' = -280 q s + 0.69 d + 1.71 p - 0.43 q + 0.69 r",
                            "r' = 280 q s - 1.81 r",
                            "s' = -280 q s + 1.81 r"};
    stiffProblem("HIRES", {{"equations", hires}, {"initial", listOf({1, 0, 0, 0, 0, 0, 0, 0.0057})}}, 321.8122, 1e-4,
                 hiresWithCvode);
}

void kepler()
{
    constexpr double endTime = 200 * std::numbers::pi; // when the planet is back at its start
    constexpr double wanted = 1e-11;
    const SolveTo ours = typedSolver({{"equations", "p = (x^2 + y^2)^(-1.5); x'' = -p x; y'' = -p y"},
                                      {"initial", listOf({0.5, 0, 0, std::numbers::sqrt3})},
                                      {"t_end", endTime}},
                                     "taylor", 1);
    const SolveTo odeint = [](double tolerance) { return toState(keplerWithOdeint(endTime, tolerance)); };
    const auto compare = [&](const QString& work, const ErrorOf& errorOf, Target target) {
        const double tolerance = toleranceFor(ours, 1e-10, errorOf, wanted);
        const double theirTolerance = toleranceFor(odeint, 1e-10, errorOf, wanted);
        require(errorOf(ours(tolerance)) <= wanted, "no tolerance gives the wanted error");
        const std::vector<double> times =
            medianSeconds(31, {[&] { ours(tolerance); }, [&] { odeint(theirTolerance); }});
        requireAgreement(ours(tolerance), odeint(theirTolerance), 1e-6);
        report(work, times[1] / times[0], "x as fast", target, against(times[0], times[1]));
    };
    compare(
        "Kepler, 100 orbits by taylor, against Fehlberg 7(8)",
        [](const State& y) { return std::hypot(y[0] - 0.5, y[2]); }, atLeast(1));
    compare("  to that error in the energy alone",
            [](const State& y) { return std::abs((y[1] * y[1] + y[3] * y[3]) / 2 - 1 / std::hypot(y[0], y[2]) + 0.5); },
            {});
}

const bool hasTypedGroups = addGroup("typed-lorenz", lorenz) && addGroup("typed-release", againstFirstRelease) &&
                            addGroup("typed-stiff", stiff) && addGroup("typed-kepler", kepler);

} // namespace
} // namespace pursuit::bench
