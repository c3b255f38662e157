#pragma once

#include "core/study/sweep.h"

namespace pursuit {

/// A value that a metric is to have.
struct Aim {
    QString metric;
    double value = 0;
};

/// Reads METRIC=VALUE, or two of them with a semicolon between. Throws InputError.
std::vector<Aim> parseAims(const QString& text);

struct Hit {
    std::vector<double> point;  ///< A value for each variation.
    std::vector<double> misses; ///< What is left, for each aim.
    int tries = 0;              ///< That refined it, after the scan.
};

struct ShootingRun {
    StudyRun run;
    std::vector<Hit> hits; ///< In rising order.
    std::vector<Finding> findings;
};

struct TrialPath {
    std::vector<double> point;
    Solution solution;
    /// From 0 to 1, which is a hit's own.
    double nearness = 0;
};

struct Shooting {
    std::vector<Aim> aims;
    std::vector<Sweep> scans; ///< One for each aim, over the same points.
    std::vector<ShootingRun> runs;
    std::vector<TrialPath> paths; ///< Of the first run: its hits, and points of the scan that close in on them.

    const std::vector<Variation>& variations() const { return scans.front().variations; }
    /// At each point of the scan. Not a number where the run has no value, or was unresolved.
    std::vector<double> misses(std::size_t aim, std::size_t run) const;
};

/// Every value of one or two settings in a range at which as many metrics have the wanted values. Throws InputError or
/// Cancelled.
Shooting studyShooting(const Registry& registry, const Experiment& experiment, const Progress& progress = {});

} // namespace pursuit
