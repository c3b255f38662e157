#include "core/study/comparison.h"
#include "core/study/trials.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/peers/divider.h"
#include "tests/benchmarks/peers/odeint_raptors.h"
#include "tests/benchmarks/second_process.h"
#include <numeric>

namespace pursuit::bench {
namespace {

/// The whole sweep, from the experiment as typed to its curve.
Sweep sweepHeadings(int count, const QVariantMap& settings)
{
    Experiment experiment = experimentOf("raptors", settings);
    experiment.study["vary"] = QStringList{QString("heading=-pi:pi:%1").arg(count)};
    return studySweep(registry(), experiment);
}

void sweeps()
{
    constexpr int headings = 3600;
    static constexpr double step = 0.001;
    const auto sweepInto = [&](Sweep& sweep, const QString& capture) -> Work {
        return [&sweep, capture] {
            sweep = sweepHeadings(headings, {{"scheme", "rk4"}, {"step", step}, {"capture", capture}});
        };
    };
    Sweep alone;
    Sweep located;
    Sweep shared;
    std::vector<double> peers(headings);
    const Work peer = [&] {
        for (std::size_t i = 0; i < peers.size(); ++i)
            peers[i] = chaseWithOdeint(alone.pointAt(i).front(), step, 10).t;
    };
    std::vector<double> narrow(headings);
    const Work inFours = [&] {
        const auto take = [&](std::size_t i, const Trial& trial) { narrow[i] = trial.value; };
        tryPoints(alone, alone.runs.front().run.spec, narrow.size(), take, {},
                  {.width = std::min<std::size_t>(sdk::lanes::widestWidth(), 4)});
    };
    const Work dividerAlone = [&] {
        constexpr double inEachStep = 4 * 3; // stages, and raptors
        takeRootsAndQuotients(static_cast<std::size_t>(std::reduce(peers.begin(), peers.end()) / step * inEachStep));
    };
    const SecondProcess second(onThreads(
        1, [&] { sweepHeadings(headings / 2, {{"scheme", "rk4"}, {"step", step}, {"capture", "step-end"}}); }));
    // Each is over in a moment, so a steady median takes many rounds.
    const std::vector<double> times =
        medianSeconds(45, {onThreads(1, sweepInto(alone, "step-end")), onThreads(2, sweepInto(shared, "step-end")),
                           onThreads(1, sweepInto(located, "located")), [&] { second.workInBoth(); }, peer,
                           onThreads(1, inFours), dividerAlone});
    requireAgreement(narrow, alone.runs.front().values, 0);
    requireAgreement(alone.runs.front().values, peers, 1e-12);
    requireAgreement(located.runs.front().values, peers, step);
    requireAgreement(shared.runs.front().values, alone.runs.front().values, 0);
    const double single = times[0];
    const double odeint = times[4];
    report("3,600 headings, RK4, one thread, against Boost.odeint", odeint / single, "x as fast", {},
           against(single, odeint));
    report("  with vectors no wider than the peer's AVX2", odeint / times[5], "x as fast", atLeast(6),
           against(times[5], odeint));
    report("  its square roots and divisions alone, in AVX2", odeint / times[6], "x as fast", {},
           against(times[6], odeint));
    report("  with located capture, against step ends", times[2] / single, "x the time", atMost(1.5),
           against(times[2], single));
    report("  on two threads, against one", single / times[1], "x as fast", atLeast(1.8), against(times[1], single));
    report("  in two processes that share nothing, against one", single / times[3], "x as fast", {},
           against(times[3], single));
}

/// The same chases, typed into the general scenario.
void arenaSweep()
{
    constexpr int headings = 3600;
    QVariantList agents{QVariantMap{{"name", "human"}, {"at", listOf({0, 0})}, {"speed", 6.0}, {"heading", 0.0}}};
    for (const int i : {0, 1, 2}) {
        const double angle = 2 * std::numbers::pi / 3 * i;
        agents << QVariantMap{{"name", "raptor" + QString::number(i)},
                              {"at", listOf({20 * std::cos(angle), 20 * std::sin(angle)})},
                              {"speed", i == 0 ? 10.0 : 15.0},
                              {"law", "pure"},
                              {"target", "human"}};
    }
    const QVariantMap stepping{{"scheme", "rk4"}, {"step", 0.001}};
    QVariantMap settings{{"agents", agents}, {"capture_radius", 0.2}};
    settings.insert(stepping);
    Experiment arena = experimentOf("arena", settings);
    arena.study["vary"] = QStringList{QString("agents.human.heading=-pi:pi:%1").arg(headings)};
    Sweep ours;
    Sweep raptors;
    const std::vector<double> times =
        medianSeconds(25, {onThreads(1, [&] { ours = studySweep(registry(), arena); }),
                           onThreads(1, [&] { raptors = sweepHeadings(headings, stepping); })});
    requireAgreement(ours.runs.front().values, raptors.runs.front().values, 1e-9);
    report("3,600 headings in the arena, against the same in raptors", times[0] / times[1], "x the time", atMost(2),
           against(times[0], times[1]));
}

/// What the browser's sweep is held against, since WebAssembly's vectors have two lanes.
void twoLanes()
{
    Sweep sweep = sweepHeadings(3600, {{"scheme", "rk4"}, {"step", 0.001}, {"capture", "step-end"}});
    std::vector<double> narrow(sweep.runs.front().values.size());
    const auto take = [&](std::size_t i, const Trial& trial) { narrow[i] = trial.value; };
    const Work inTwos = [&] { tryPoints(sweep, sweep.runs.front().run.spec, narrow.size(), take, {}, {.width = 2}); };
    const double seconds = medianSeconds(15, {onThreads(1, inTwos)}).front();
    requireAgreement(narrow, sweep.runs.front().values, 0);
    report("3,600 headings, RK4, one thread, two lanes", 1000 * seconds, "ms", {});
}

void longRun()
{
    constexpr double heading = 0.45;
    constexpr double endTime = 1.25; // just short of the capture
    constexpr double steps = 1e6;
    const Experiment experiment = experimentOf(
        "raptors", {{"heading", heading}, {"t_end", endTime}, {"steps", steps}, {"capture", "step-end"}}, {"rk4"});
    Solution ours;
    Comparison measured;
    ChaseEnd peers;
    const Work bare = [&] {
        const RunSpec spec = resolveRuns(registry(), experiment).front();
        ours = solveBatch({.reference = makeReference(buildProblem(spec), spec.method), .method = spec.method});
    };
    const Work peer = [&] { peers = chaseWithOdeint(heading, endTime / steps, endTime); };
    const std::vector<double> times = medianSeconds(15, {bare, peer});
    const double inFull = medianSeconds(3, {[&] { measured = compare(registry(), experiment); }}).front();
    require(static_cast<double>(ours.counts.steps) == steps, "the run ended early");
    requireAgreement({ours.final.begin(), ours.final.begin() + 6}, {peers.raptors.begin(), peers.raptors.end()}, 1e-9);
    requireAgreement(measured.runs.front().solution.final, ours.final, 0);
    report("One run of a million steps, against Boost.odeint", times[1] / times[0], "x as fast", atLeast(1),
           against(times[0], times[1]));
    report("  also keeping its path, and every step's exact error", times[1] / inFull, "x as fast", {},
           against(inFull, times[1]));
}

void adaptiveSweep()
{
    constexpr int headings = 360;
    Sweep sweep;
    const Work ours =
        onThreads(1, [&] { sweep = sweepHeadings(headings, {{"scheme", "dopri5"}, {"tolerance", 1e-9}}); });
    // From just outside the capture radius, a run is little but its setting up, its capture and its result.
    const Work ends = onThreads(
        1, [&] { sweepHeadings(headings, {{"scheme", "dopri5"}, {"tolerance", 1e-9}, {"distance", 0.201}}); });
    std::vector<double> ourTimes(5);
    std::vector<double> endTimes(5);
    std::vector<double> peerTimes(5);
    for (std::size_t round = 0; round < ourTimes.size(); ++round) {
        // The script times itself, which leaves out starting Python.
        std::vector<double> peers = numbersFromScript("scipy_raptors.py", {QString::number(headings)});
        peerTimes[round] = peers.back();
        peers.pop_back();
        ourTimes[round] = medianSeconds(5, {ours}).front();
        endTimes[round] = medianSeconds(5, {ends}).front();
        requireAgreement(sweep.runs.front().values, peers, 1e-7);
    }
    report("360 headings, DOPRI5 at 1e-9, one thread, against SciPy", median(peerTimes) / median(ourTimes), "x as fast",
           atLeast(500), against(median(ourTimes), median(peerTimes)));
    report("  the same runs, started a millimetre from capture", median(peerTimes) / median(endTimes), "x as fast", {},
           against(median(endTimes), median(peerTimes)));
}

const bool hasChasesGroups = addGroup("chase-sweep", sweeps) && addGroup("chase-arena", arenaSweep) &&
                             addGroup("chase-two-lanes", twoLanes) && addGroup("chase-run", longRun) &&
                             addGroup("chase-adaptive", adaptiveSweep);

} // namespace
} // namespace pursuit::bench
