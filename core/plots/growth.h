#pragma once

#include "core/figure/drawing.h"
#include "core/study/comparison.h"

namespace pursuit {

/// What appears in one chart as time passes.
struct Growth {
    std::vector<figure::Curve> curves; ///< Each with its times.
    std::vector<std::pair<double, figure::Mark>> marks;
};

/// What grows stays in the figure with the given opacity, so that labels and the legend keep clear of where it will be.
Growth takeGrowth(figure::Figure& figure, const Comparison& comparison, bool timeIsAcross, double opacity);

/// Adds what has appeared by time `t` to marks that go over the figure.
void addGrowth(const Growth& growth, double t, const figure::Mapping& mapping, const figure::Metrics& metrics,
               figure::Marks& marks);

} // namespace pursuit
