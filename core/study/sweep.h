#pragma once

#include "core/solve/solution.h"
#include "core/study/study_run.h"
#include "core/study/variation.h"

#include <map>

namespace pursuit {

struct Optimum {
    double at = notANumber;
    double value = notANumber;
    double below = notANumber;
};

struct SweepRun {
    StudyRun run;
    std::vector<double> values;           ///< The last variation runs fastest. Not a number for a gap.
    std::vector<bool> missed;             ///< The run was unresolved there.
    std::map<std::size_t, double> bounds; ///< By index, for errors that are unclear. See boundIfUnclear.
    std::optional<Optimum> best;
    std::vector<Finding> findings;

    double below(std::size_t index) const { return bounds.contains(index) ? bounds.at(index) : notANumber; }
};

struct Sweep {
    std::vector<Variation> variations; ///< One or two, each with its count.
    MetricInfo metric;
    sdk::Layout layout;
    std::optional<std::size_t> variable; ///< That of a metric final.NAME.
    std::vector<SweepRun> runs;

    bool recordsError() const { return metric.id.startsWith("error."); }
    /// The variations' values at an index of SweepRun::values.
    std::vector<double> pointAt(std::size_t index) const;
};

/// KEY=FROM:TO over the variable's slider, or around its present value.
QString defaultVariation(const RunSpec& spec, const Variable& variable);

/// What a sweep varies unless it is told: the first variable.
QString defaultVariation(const RunSpec& spec);

/// One metric over a grid of settings, on all cores. Throws InputError or Cancelled.
Sweep studySweep(const Registry& registry, const Experiment& experiment, const Progress& progress = {});

/// A scan of one setting, then a search around its best peaks.
Sweep studyOptimum(const Registry& registry, const Experiment& experiment, const Progress& progress = {});

/// Sets the varied settings to `point` for every run.
void adoptPoint(Experiment& experiment, const Sweep& sweep, const std::vector<double>& point);

} // namespace pursuit
