#include "core/study/comparison.h"
#include "core/study/sweep.h"
#include "tests/benchmarks/hills.h"
#include "tests/benchmarks/watched_window.h"

#include <QRandomGenerator>

namespace pursuit::bench {
namespace {

/// Drawing has fixed costs that flatter the ratio, and solving alone would miss any that grow, so both are measured.
void reportGrowth(const QString& work, const Experiment& small, const Experiment& large)
{
    const bool sweeps = small.study.contains("vary");
    const auto solving = [&](const Experiment& experiment) -> Work {
        if (sweeps)
            return [&] { studySweep(registry(), experiment); };
        return [&] { compare(registry(), experiment); };
    };
    WatchedWindow watched;
    const auto showing = [&](const Experiment& experiment) -> Work {
        return [&] { watched.show(experiment, sweeps ? "sweep" : ""); };
    };
    const std::vector<double> times =
        medianSeconds(5, {solving(large), solving(small), showing(large), showing(small)});
    report("Ten times the " + work + ", solved", times[0] / times[1], "x the time", atMost(13),
           against(times[0], times[1]));
    report("  solved and drawn in the window", times[2] / times[3], "x the time", atMost(13),
           against(times[2], times[3]));
}

/// Scattered bugs soon run in file, close behind one another, and then take many short steps until they all meet.
void reportCrowds()
{
    std::vector<double> seconds;
    std::vector<double> bugSeconds;
    std::vector<double> bugSteps;
    for (const int count : {30, 300}) {
        QRandomGenerator random(1);
        QVariantList positions;
        for (int i = 0; i < count; ++i)
            positions << QVariant(listOf({random.bounded(2.0), random.bounded(2.0)}));
        const Experiment crowd = experimentOf("bugs", {{"positions", positions}, {"t_end", 100}, {"step", 0.01}});
        Comparison solved;
        seconds.push_back(medianSeconds(3, {[&] { solved = compare(registry(), crowd); }}).front());
        require(solved.runs.front().solution.outcome == Outcome::Caught, "the bugs did not all meet");
        bugSeconds.push_back(count * solved.runs.front().solution.t);
        bugSteps.push_back(count * static_cast<double>(solved.runs.front().reference().steps->times.size()));
    }
    const double work = bugSeconds[1] / bugSeconds[0];
    report("300 scattered bugs against 30, for each bug and second of the chase", seconds[1] / seconds[0] / work,
           "x the time", atMost(1.3), against(seconds[1], seconds[0]));
    report("  for each bug and step of the reference", seconds[1] / seconds[0] / (bugSteps[1] / bugSteps[0]),
           "x the time", {});
}

void scaling()
{
    const auto steps = [](double count) { return experimentOf("dog-rabbit", {{"t_end", 0.5}, {"steps", count}}); };
    const auto bugs = [](int count) {
        return experimentOf("bugs", {{"count", count}, {"steps", 200}, {"t_end", 0.01}, {"capture", "off"}});
    };
    const auto points = [](int count) {
        Experiment experiment = experimentOf("raptors", {});
        experiment.study["vary"] = QStringList{QString("heading=-pi:pi:%1").arg(count)};
        return experiment;
    };
    reportGrowth("steps, to 2 million", steps(2e5), steps(2e6));
    reportGrowth("bugs, to 10,000", bugs(1000), bugs(10000));
    reportGrowth("sweep points, to 50,000", points(5000), points(50000));
    reportGrowth("map cells, to 2048 x 2048", routeOverHills(648), routeOverHills(2048));
}

const bool hasScalingGroups = addGroup("scaling", scaling) && addGroup("scaling-crowds", reportCrowds);

} // namespace
} // namespace pursuit::bench
