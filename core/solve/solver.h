#pragma once

#include "core/solve/verdict.h"

namespace pursuit {

/// Which errors a run measures. Each costs a look at the reference.
enum class Errors { None, Final, All };

/// A Solution in the making: it moves a driver, and records what is wanted of its steps. For one thread.
class Solver {
public:
    /// `reference` must outlive it, and its problem must not be a search.
    Solver(const Reference& reference, const Method& method, Detail detail, Errors errors, Progress progress);

    const Method& method() const { return mSolution.method; }
    Driver& driver() { return mDriver; }

    /// One step. False once the run is over. Throws only Cancelled: a fault of the run is its outcome.
    bool advance(const WorkedTry* worked = nullptr);

    /// Up to this time the driver may leap, since nothing is recorded of the steps in between.
    double unwatchedUntil() const;
    void noteLeap();

    /// Once, after advance() has returned false.
    Solution finish();

private:
    void record(StepKind kind);
    void recordClosing();
    void measure();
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
    Sample mLast;
    double mFinalTime = 0; ///< Where Errors::Final is to be measured.
    State mFinalState;
    std::int64_t mWorkSincePoll = 0;
    std::int64_t mCheckpointStride = 1024;
};

} // namespace pursuit
