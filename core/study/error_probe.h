#pragma once

#include "core/solve/solution.h"
#include "core/study/study_run.h"

namespace pursuit {

/// The error at one time for one choice of steps or tolerance.
struct Measurement {
    double steps = 0;
    double step = notANumber;      ///< For equal steps.
    double tolerance = notANumber; ///< For adaptive steps.
    double error = notANumber;     ///< Not a number if the run or the reference did not get there.
    double below = notANumber;     ///< See boundIfUnclear.
    double evaluations = 0;
    bool diverged = false;
};

/// Measures runs of one problem at one time, with capture off. Safe to use from many threads.
class ErrorProbe {
public:
    /// With no time given, it measures well before the first event.
    ErrorProbe(const RunSpec& spec, std::optional<double> at, const Progress& progress);

    /// The same problem and time, for another run's method.
    ErrorProbe forMethod(const Method& method) const;

    const Method& method() const { return mMethod; }
    const Reference& reference() const { return mReference; }
    double time() const { return mMethod.endTime; }
    /// The size of the solution up to that time.
    double scale() const { return mScale; }
    /// The size to which rounding errors at that time are proportional: less than scale() if they decay.
    double roundingScale() const { return mRoundingScale; }
    double uncertainty() const { return mReference.uncertaintyAt(time()); }
    double firstCapture() const { return mFirstCapture; }
    /// The time that it would choose by itself.
    double safeTime() const { return mSafeTime; }
    /// The most steps that a study may take of its own accord.
    double stepAllowance() const;

    Measurement withSteps(double steps, const Method& method) const;
    Measurement withTolerance(double tolerance) const;

    /// Ten times a power of two: few steps, but enough for an accurate scheme to follow the solution.
    double resolvingSteps() const;

private:
    Measurement measure(const Method& method) const;

    Method mMethod;
    Progress mProgress;
    Reference mReference;
    State mTruth; ///< Empty if the reference ends sooner.
    double mScale = 0;
    double mRoundingScale = 0;
    double mFirstCapture = sdk::never;
    double mSafeTime = 0;
};

/// One for each run; runs of one problem share the work. With no time given, all measure at the earliest safe one.
std::vector<ErrorProbe> makeProbes(const std::vector<StudyRun>& runs, std::optional<double> at,
                                   const Progress& progress);

/// first, 2 first, 4 first, ...
std::vector<double> doublings(double first, int count);

} // namespace pursuit
