#pragma once

#include "core/families/iteration_matrix.h"
#include "core/scheme/newton.h"

namespace pursuit {

/// y = base + γ f(t, y)
struct ImplicitStage {
    double t = 0;
    double gamma = 0;
    State base;
    State guess;
    State solution;
    int iterations = 0;

    explicit ImplicitStage(std::size_t size) : base(size), guess(size), solution(size) {}

    /// From the equation itself. An evaluation would magnify what is left of Newton's error by the stiffness.
    void slopeAtSolution(sdk::Output slope) const;
};

/// Newton's method as adaptive stiff solvers use it. It keeps its Jacobian and the factors of I − γJ over many steps,
/// stops at a share of the tolerance, and gives up early, since a shorter step is the better cure.
class ModifiedNewton {
public:
    /// Throws InputError if the size is too large.
    explicit ModifiedNewton(std::size_t size);

    std::size_t memory() const { return mJacobian.size() + mFactors.memory(); }
    void forget() { mSolvesLeft = 0; }

    /// False if it does not converge. `scale` is that of sdk::Step.
    bool solve(CountedSystem& counted, ImplicitStage& stage, sdk::Values scale);
    /// Multiplies by the inverse of I − γJ, which damps the stiff parts of an error estimate as the step does.
    void damp(State& values) { mFactors.solve(values); }

    /// Repeats the iterations that solved the stage, for the inspector. The last is its solution.
    std::vector<NewtonIterate> retrace(const sdk::Phase& phase, const ImplicitStage& stage) const;

private:
    void factorise(CountedSystem& system, double gamma);
    /// One iteration from `y`, whose slope is given. It leaves the change in mChange.
    void correct(const ImplicitStage& stage, sdk::Values slope, State& y);
    bool iterate(CountedSystem& system, ImplicitStage& stage, sdk::Values scale);

    State mJacobian;
    IterationMatrix<double> mFactors;
    double mGamma = 0;   ///< Of the factors.
    int mSolvesLeft = 0; ///< Before the Jacobian is renewed, however well it does.
    double mContraction = 1;
    State mGuessSlope;
    State mSlope;
    State mChange;
};

} // namespace pursuit
