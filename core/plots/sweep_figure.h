#pragma once

#include "core/plots/view_content.h"
#include "core/study/sweep.h"

namespace pursuit {

/// A curve for one setting, polar if that is an angle; for two, a heat map for each run.
ViewContent sweepContent(const Sweep& sweep);

/// The computed point that is nearest to a place in the sweep's figure, as the varied settings' values.
std::vector<double> nearestSweepPoint(const Sweep& sweep, const figure::Point& place);

} // namespace pursuit
