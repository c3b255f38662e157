#pragma once

#include "core/solve/lane_table.h"
#include "core/solve/solver.h"

namespace pursuit {

/// Whether the run is adaptive, by an explicit tableau, in a phase that has lanes.
bool suitsConvoy(const Driver& driver, const Method& method);

/// Adaptive runs with one scheme and matching equations. Each one's next try and its error are worked out side by side,
/// to the bits that its own stepper would give. Choosing the step and finding events stay with its driver.
class Convoy {
public:
    /// For runs like this one, which has not yet joined. Solvers must stay where they are until they leave.
    Convoy(const Driver& first, std::shared_ptr<const Scheme> scheme, LaneChoice choice);
    Q_DISABLE_COPY_MOVE(Convoy)
    ~Convoy() = default;

    std::size_t size() const { return mMembers.size(); }
    bool admits(const Driver& driver, const Scheme& scheme) const;
    /// The run must have taken a step.
    void join(Solver& solver);

    /// One try of each run. Returns those that have left, since they are over or in a new phase.
    std::vector<Solver*> step();

private:
    struct Member {
        Solver* solver = nullptr;
        std::size_t phases = 0; ///< That its course had when it joined.
        StepPlan plan;
        std::vector<Attempt> rejected; ///< In the step under way.
    };
    using Terms = std::vector<lanes::LaneStage::Term>;

    void layOut();
    Terms termsOf(const Weights& weights, std::size_t count) const;
    void planStages();

    void load(std::size_t lane);
    void workOutStages();
    template <typename Real>
    void combine(const Terms& terms, const Rows& start, const Rows& result) const;
    template <typename Real>
    void takeNorm(const Rows& estimate, const Rows& norm) const;
    /// False if the run leaves.
    bool advance(std::size_t lane);

    std::shared_ptr<const sdk::Phase> mPhase; ///< Owns the equations.
    const lanes::LaneEquations& mEquations;
    std::shared_ptr<const Scheme> mScheme;
    const Tableau& mTableau;
    std::size_t mVariables;
    bool mLastStageIsResult;

    std::vector<Member> mMembers; ///< By lane.
    LaneTable mTable;
    Rows mConstants;
    Rows mAbsolute; ///< The tolerance.
    Rows mRelative;
    Rows mT;
    Rows mStep;
    Rows mY;
    Rows mZeros;
    Rows mResult;
    Rows mEstimate;
    Rows mCoarseEstimate;
    Rows mError;
    Rows mCoarseError;
    Rows mEndSlope; ///< The last stage's, if the next step reuses it.
    std::array<Rows, 2> mPoints;
    std::vector<Rows> mSlopes;

    std::vector<Terms> mPointTerms; ///< For each stage but the first; then the estimate's.
    Terms mResultTerms;
    Terms mCoarseTerms;
    std::vector<lanes::LaneStage> mStages;
    WorkedTry mWorked;
    State mSlope;
};

} // namespace pursuit
