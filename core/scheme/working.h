#pragma once

#include "core/scheme/newton.h"
#include "core/scheme/scheme.h"

namespace pursuit {

/// A slope that a step used, and where it was taken.
struct Stage {
    int slot = 0; ///< See Piece.
    QString label;
    double t = 0;
    State point;
    State slope;
    QString timesStep = "h " + label; ///< What h times this slope is called.
    bool isKick = false;              ///< It moves the velocities alone.
};

/// Weighted points, plus h times weighted slopes.
struct Sum {
    std::vector<std::pair<Coefficient, State>> points;
    std::vector<std::pair<Coefficient, int>> slopes; ///< By slot.
};

/// One thing that a step did, as the inspector shows it.
struct Operation {
    enum class Kind {
        Remark, ///< It decided something, such as its order, which only the caption tells.
        Slope,  ///< It took the slope of `slot`.
        Newton, ///< It solved for the slopes from `slot` on, by Working::iterates. This needs no caption.
        Point,  ///< It formed `point`, on the way to the result.
        Result,
    };

    Kind kind = Kind::Result;
    QString caption;
    int line = -1; ///< Of StepRule::formula, if one is being worked.
    int lines = 1; ///< How many are worked at once.
    int slot = Piece::noSlot;
    Sum sum; ///< That leads to its point, if any does.
    State point;
    QString pointLabel;
    /// The slots of the slopes to keep in sight. If absent, those of the operation before and whatever it found.
    std::optional<std::vector<int>> knownSlots;
    /// The first of Working::iterates that are its own, and the one after the last. If they are equal, all are.
    std::pair<std::size_t, std::size_t> iterates;
    std::vector<State> curve; ///< That leads to its point, at even times from the start of the step to its end.
};

/// All the working of one step, as a student would write it out.
struct Working {
    std::vector<Stage> stages;
    std::vector<State> history;       ///< The past points that it used, newest first.
    std::vector<double> historyTimes; ///< Empty if they are whole steps apart.
    State predicted;                  ///< Empty without a predictor.
    std::vector<NewtonIterate> iterates;
    std::vector<Operation> operations; ///< The last is the Result.

    const Stage* stageAt(int slot) const
    {
        const auto found = std::ranges::find(stages, slot, &Stage::slot);
        return found == stages.end() ? nullptr : &*found;
    }
};

/// The caption of a result that is a sum of so many slopes.
QString sumCaption(std::size_t slopes);

} // namespace pursuit
