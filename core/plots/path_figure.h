#pragma once

#include "core/inspect/projection.h"
#include "core/study/comparison.h"

namespace pursuit {

/// The shown runs over their references. `view` must be one of the pathViews of the first.
figure::Figure pathFigure(const Comparison& comparison, PathView view);

/// Where everything is at time `t`, with the first shown run's lines of sight.
figure::Marks pathCursor(const Comparison& comparison, PathView view, double t);

} // namespace pursuit
