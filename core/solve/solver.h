#pragma once

#include "core/solve/outcome.h"

namespace pursuit {

/// Which errors a run measures.
enum class Errors {
    None,
    Drift, ///< Of the invariants. Only this one needs no reference.
    Final,
    All,
};

inline bool needsReference(Errors errors)
{
    return errors >= Errors::Final;
}

/// Never throws for a fault of the run itself: that is its outcome. Throws Cancelled, or InputError if the scheme does
/// not suit the problem.
Solution solve(const Reference& reference, const Method& method, Detail detail = Detail::Picture,
               Progress progress = {});

/// A Solution in the making: it moves a driver, and records what is wanted of its steps. For one thread.
class Solver {
public:
    /// `reference` must outlive it.
    Solver(const Reference& reference, const Method& method, Detail detail, Errors errors, Progress progress);

    const Method& method() const { return mSolution.method; }
    Driver& driver() { return mDriver; }

    /// One step. False once the run is over. Throws as solve() does.
    bool advance();

    /// Up to this time nothing is recorded of each step, so the driver may skip some.
    double unrecordedUntil() const;
    /// After it has.
    void noteSkip();

    /// Once, after advance() has returned false.
    Solution finish();

private:
    void record(StepKind kind);
    void recordClosing();
    void measure();
    void measureDrift();
    void concludeErrors();
    void keepCheckpoint();
    void reportProgress();

    const Reference& mReference;
    Errors mErrors;
    bool mKeepsPath;
    Progress mProgress;
    Solution mSolution;
    Driver mDriver;
    bool mHasBegun = false;
    Halt mHalt;
    std::optional<ReferenceReader> mReader;
    const sdk::Invariants* mInvariants = nullptr;
    std::vector<double> mFirstInvariants;
    Sample mLast;
    double mFinalTime = 0;         ///< Of the last step that the reference reaches.
    State mFinalState;             ///< There, if only that error is to be measured.
    double mMostErrorPossible = 0; ///< With the reference's uncertainty added, at any step.
    double mUncertaintyAtMax = 0;
    std::int64_t mWorkSincePoll = 0;
    std::int64_t mCheckpointStride = 1024;
};

} // namespace pursuit
