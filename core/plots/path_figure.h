#pragma once

#include "core/inspect/projection.h"
#include "core/study/comparison.h"

namespace pursuit {

/// The shown runs over their references. `view` must be one of the pathViews of the first.
figure::Figure pathFigure(const Comparison& comparison, PathView view);

/// Where everything is at time `t`, with the first shown run's lines of sight.
figure::Marks pathCursor(const Comparison& comparison, PathView view, double t);

/// Frames the references, which are the figure's first curves, and the runs too unless they stray far: a runaway must
/// not shrink the action to a dot.
void frameTheAction(figure::Figure& figure, std::size_t referenceCurves);

} // namespace pursuit
