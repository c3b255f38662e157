#pragma once

#include "core/study/comparison.h"
#include "core/study/error_probe.h"

namespace pursuit {

struct WorkRun {
    StudyRun run;
    std::vector<Measurement> points; ///< By steps, or for an adaptive scheme by tolerance; the cheapest first.
    double scale = 1;
    double uncertainty = 0; ///< The reference's.
    QString unmeasured;     ///< Why there are no errors, if the reference ends too soon.
};

struct WorkStudy {
    double at = 0;
    std::vector<WorkRun> runs;
    Comparison comparison; ///< The runs as they are set, for their step sizes.
};

/// The error at one time against the evaluations spent. Throws InputError or Cancelled.
WorkStudy studyWork(const Registry& registry, const Experiment& experiment, const Progress& progress = {});

/// What reaching `error` for good costs, interpolated between the points. Not a number if they do not reach it.
double evaluationsFor(const WorkRun& run, double error);

} // namespace pursuit
