#pragma once

#include "core/plots/view_content.h"
#include "core/study/sweep.h"

namespace pursuit {

/// A curve for one setting, polar if that is an angle; for two, a heat map for each run.
ViewContent sweepContent(const Sweep& sweep);

/// The computed point that is nearest to a place in the sweep's figure, as the varied settings' values.
std::vector<double> nearestSweepPoint(const Sweep& sweep, const figure::Point& place);

/// Angles are shown in degrees.
double shownValue(const Variation& variation, double value);
QString pointText(const Sweep& sweep, const std::vector<double>& point);
/// With `pad`, it takes in the half cell beyond each end.
figure::Axis axisOf(const Variation& variation, bool pad);

} // namespace pursuit
