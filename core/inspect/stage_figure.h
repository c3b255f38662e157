#pragma once

#include "core/figure/mapping.h"
#include "core/inspect/inspection.h"

namespace pursuit {

struct StageOptions {
    bool stretch = true;       ///< Widen sideways distances, so that nearly parallel arrows come apart.
    bool besideErrors = false; ///< It may share a legend with the picture of the errors.

    bool guessing = false; ///< Show nothing that gives the new point away.
    std::optional<figure::Point> guess;
};

/// One frame, zoomed to the step.
figure::Figure stageFigure(const Inspection& inspection, std::size_t frame, const StageOptions& options = {});

/// The colour of a slope, in the figure and in the formula.
inline figure::Ink slotInk(int slot)
{
    return figure::seriesInk(slot);
}

/// The point that a click means. In three dimensions that is the one at the new point's height.
figure::Point placeGuess(const Inspection& inspection, const figure::Mapping& mapping, const figure::Point& clicked);

/// How far a guess at the new point was off.
QString guessCaption(const Inspection& inspection, const figure::Point& guess);

} // namespace pursuit
