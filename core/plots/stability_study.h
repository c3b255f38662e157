#pragma once

#include "core/study/stability.h"

namespace pursuit {

struct RegionEntry {
    std::shared_ptr<const StabilityRegion> region;
    QString label;
    int lineStyle = 0;
};

/// Regions in the plane of hλ, framed to show their boundaries.
figure::Figure regionFigure(const std::vector<RegionEntry>& entries);

} // namespace pursuit
