#pragma once

#include "core/inspect/projection.h"
#include "core/inspect/trace.h"
#include "core/scheme/formula_text.h"

namespace pursuit {

/// One weighted slope of a sum, laid at the tip of the one before.
struct Link {
    int slot = 0;
    Coefficient weight;
    State from;
    State to;
};

/// One of the captioned pictures that explain a step.
struct Frame {
    enum class Kind { Closing, Start, Rejected, Slope, Newton, Landing, Error };

    Kind kind = Kind::Start;
    QString caption;
    std::size_t index = 0;       ///< Of the closing segment, the rejected try or the Newton iterate.
    int line = -1;               ///< The line of the formula that is being worked.
    int lines = 1;               ///< How many from there are worked at once.
    int slot = Piece::noSlot;    ///< The slope that is found here.
    std::vector<int> knownSlots; ///< Those found before.
    std::vector<std::pair<Coefficient, State>> origins; ///< The points that the sum starts from, with their weights.
    std::vector<Link> chain;
    State point; ///< Where the sum, or the frame, arrives.
    double t = 0;
    QString pointLabel;
    std::size_t firstIterate = 0; ///< Of the solve that a Newton iterate belongs to.
    std::vector<State> curve;     ///< See Operation.
};

/// The frames of a step, with captions about `body`.
std::vector<Frame> framesOf(const StepTrace& trace, const Solution& solution, const Body& body);

/// The frame's line of the formula with this step's numbers for `body`, a term to a line.
std::vector<FormulaLine> workedLines(const StepTrace& trace, const Frame& frame, const Body& body);

/// The agent that `body` chases in this phase, or null.
const sdk::Agent* targetOf(const Body& body, const sdk::Phase& phase, const sdk::Layout& layout);

} // namespace pursuit
