#pragma once

#include "core/base/work.h"
#include "core/solve/path.h"
#include "core/solve/run_state.h"
#include "core/solve/step_controller.h"

namespace pursuit {

struct ErrorAt {
    double t = 0;
    double error = 0;
};

/// If a measured error does not stand well clear of the reference's uncertainty, all that is known of it is that it is
/// below this. Otherwise this is not a number, and the error is right to a tenth.
inline double boundIfUnclear(double error, double uncertainty)
{
    constexpr double clearance = 10;
    return error < clearance * uncertainty ? error + uncertainty : notANumber;
}

/// A numerical reference between its steps. Immutable once it is complete.
struct ReferenceSteps {
    /// Some steps in one phase.
    struct Stretch {
        double start = 0;
        State y; ///< At its start.
        Tolerance tolerance;
        DenseSolution dense; ///< Empty in a reference too long to keep whole. A reader then solves the stretch again.
    };

    std::shared_ptr<const Scheme> scheme;
    std::vector<double> times;      ///< The start, and the end of each step.
    std::vector<Stretch> stretches; ///< The last has no steps, and holds the final state.
};

/// What runs are measured against: the closed form, or else a tightly converged run. Immutable.
struct Reference {
    std::shared_ptr<const sdk::Problem> problem;
    bool exact = false;
    double end = 0;
    bool endedByEvent = false;
    std::optional<Warning> shortfall; ///< Why it ends before the end time, if no event is the cause.
    std::vector<sdk::Event> events;
    std::vector<PhaseStart> phases;
    std::optional<sdk::Ending> ending;
    std::optional<double> laterCapture; ///< When the closed form has one after the end time.

    std::shared_ptr<const ReferenceSteps> steps; ///< Of a numerical reference.
    std::vector<ErrorAt> uncertainty;            ///< A numerical reference's own error, up to each time.
    double size = 0;                             ///< Of a numerical reference's largest variable.

    /// Whether the true solution itself goes no further, and not just what is known of it.
    bool solutionEnds() const { return shortfall && shortfall->code == u"solution-ends"; }
    double uncertaintyAt(double t) const;
    double largestUncertainty() const;
    bool reaches(double t) const { return t <= end * (1 + 4 * epsilon); }
};

/// A numerical one is checked against a second solution, and ends where the two part. The scheme and the steps that the
/// method has for its own run do not matter.
Reference makeReference(std::shared_ptr<const sdk::Problem> problem, const Method& method, Progress progress = {});

/// The same at half the cost, for its events alone: it is not checked, and has no uncertainty.
Reference uncheckedReference(std::shared_ptr<const sdk::Problem> problem, const Method& method, Progress progress = {});

/// Reads a reference at any time up to its end. For one thread.
class ReferenceReader {
public:
    explicit ReferenceReader(const Reference& reference);

    /// Valid until the next call.
    const State& stateAt(double t);
    /// Not a number after the reference's end.
    double errorOf(double t, sdk::Values y);
    /// The reference jumps a little sooner or later than a run, so at a jump this takes the nearer side.
    double errorOf(const RunState& state);

private:
    const Reference& mReference;
    std::unique_ptr<sdk::Exact> mExact;
    const ReferenceSteps::Stretch* mSolvedAgain = nullptr;
    DenseSolution mDense; ///< Of that stretch.
    State mY;
};

/// Enough samples for straight lines between them to look like the curve.
Path smoothPath(const Reference& reference, const Progress& progress = {});

} // namespace pursuit
