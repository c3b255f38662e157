#pragma once

#include "core/scheme/dense_output.h"
#include "core/solve/run_state.h"

namespace pursuit {

/// Where a signed guard falls to zero in an equal step that ends at `end` in `next`, or else `end`. It moves `next`
/// there.
double firstCrossing(const RunState& state, double end, const DenseOutput& dense, State& next);

/// After an adaptive step from `before`. Where the rates have no value beyond a signed guard's zero, as for a draining
/// tank, steps can only close in on it. Once the time that is left is next to nothing, this goes there and fires it,
/// and returns true.
bool crossAtEdge(RunState& state, sdk::Values before);
/// The same, where the state is within rounding of that zero, and so can come no nearer. `slope` is its direction.
void crossWithinRounding(RunState& state, sdk::Values slope);

/// Finds the events and the closest approach within adaptive steps. docs/capture.md gives the rule. For each step its
/// functions are called in the order in which they stand here.
class EventLocator {
public:
    /// For a run whose tolerance is so tight that its steps notice any change of pace. A gap that is hardly closing may
    /// then be taken in longer steps.
    void trustPace() { mTrustsPace = true; }

    /// `h`, or less if so long a step could pass a target unseen.
    double cappedStep(const RunState& state, double h);

    /// For an accepted step of `h` that leads to `next`. If a guard fires within it, this returns the length up to
    /// there, and moves `next` back.
    double stepToEvent(const RunState& state, double h, const DenseOutput& dense, State& next);
    /// At the end of that step.
    sdk::Values endGaps() const { return mEndGaps; }

    /// Notes the least gap in `state`, if it lies in this step or the one before. `earlier` is the dense output of that
    /// one, and is empty at the start of a phase.
    void trackClosestGap(RunState& state, double h, const DenseOutput& dense, const DenseOutput& earlier);

    /// Once `state` has moved. If a gap has fallen so low that it is mostly rounding, this closes it and fires it.
    void closeLastGap(RunState& state);

private:
    /// Leaves the state at `t` in mWithin, and its gaps in mGapsWithin.
    void lookAt(const RunState& state, const DenseOutput& dense, double t);

    /// The fastest that a gap is taken to close in the next step.
    double expectedClosing(const RunState& state, std::size_t guard) const;

    bool mTrustsPace = false;
    std::vector<double> mSpeeds;
    std::vector<double> mEndGaps;
    State mWithin;
    std::vector<double> mGapsWithin;
};

} // namespace pursuit
