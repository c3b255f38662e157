#pragma once

#include "core/study/comparison.h"
#include "core/study/region.h"
#include "core/study/spectrum.h"
#include "core/study/study_run.h"

namespace pursuit {

struct StabilityRun {
    StudyRun run;
    std::shared_ptr<const StabilityRegion> region;
    std::vector<Spectrum> spectra;  ///< In order of time.
    std::optional<double> leavesAt; ///< When an eigenvalue is first outside the region.
    std::vector<Finding> findings;
};

/// Such a run is not judged, since each order has its own region.
bool choosesItsOrder(const Method& method);

struct Stability {
    std::vector<StabilityRun> runs;
    Comparison comparison;
};

/// Throws InputError or Cancelled.
Stability studyStability(const Registry& registry, const Experiment& experiment, RegionCache& regions,
                         const Progress& progress = {});

} // namespace pursuit
