#pragma once

#include "core/plots/exhibit.h"
#include "core/study/stability.h"

namespace pursuit {

struct RegionEntry {
    std::shared_ptr<const StabilityRegion> region;
    QString label;
    int lineStyle = 0;
};

/// Regions in the plane of hλ, framed to show their boundaries.
figure::Figure regionFigure(const std::vector<RegionEntry>& entries);

/// The regions with the runs' eigenvalues on them, and the growth of errors over time.
Exhibit exhibit(const Stability& study);

/// The eigenvalues at time `t`.
figure::Marks stabilityCursor(const Stability& study, double t);

} // namespace pursuit
