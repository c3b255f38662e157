#pragma once

#include "core/plots/view_content.h"
#include "core/study/comparison.h"

namespace pursuit {

/// The shown runs' journeys over their scenery.
figure::Figure journeyFigure(const Comparison& comparison);

/// Each shown run's closed cells and frontier after that many steps, and the way to its cell in hand.
figure::Marks searchCursor(const Comparison& comparison, double steps);

/// The first step is 1. Throws InputError if the search has no such step.
sdk::SearchStep searchStep(const RunResult& run, std::int64_t number);

/// One step: the cells around the one in hand, and then the whole search so far. Throws InputError.
ViewContent searchStepContent(const Comparison& comparison, std::size_t run, std::int64_t number);

} // namespace pursuit
