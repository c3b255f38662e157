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
    State end; ///< Empty if the run did not get there.
};

/// Measures a run's error at one time, for any choice of steps and with capture off. Safe to use from many threads.
class ErrorProbe {
public:
    /// With no time given, it measures well before the first event.
    ErrorProbe(const StudyRun& run, std::optional<double> at, const Progress& progress);

    /// The same problem and time, for another run.
    ErrorProbe forRun(const StudyRun& run) const;

    const StudyRun& run() const { return mRun; }
    const Method& method() const { return mMethod; }
    const Reference& reference() const { return mReference; }
    double time() const { return mMethod.endTime; }
    /// The size of the solution up to that time.
    double scale() const { return mScale; }
    double uncertainty() const { return mReference.uncertaintyAt(time()); }
    double firstCapture() const { return mFirstCapture; }
    /// The time that it would choose by itself.
    double safeTime() const { return mSafeTime; }
    /// The most steps that a study may take of its own accord.
    double stepAllowance() const;

    /// Errors below this are mostly rounding.
    double roundingLevel(double steps) const;
    /// Errors below this are mostly the reference's own.
    double referenceLevel() const { return 3 * uncertainty(); }
    /// Whether the error is above both, and so is the scheme's.
    bool isMeasurable(const Measurement& point) const;
    /// Whether there is an error, but one too small for that.
    bool isNoise(const Measurement& point) const { return !std::isnan(point.error) && !isMeasurable(point); }

    /// Of a state at that time. Not a number if the reference does not get there.
    double errorOf(sdk::Values y) const;
    Measurement withSteps(double steps) const { return withSteps(steps, mMethod); }
    Measurement withSteps(double steps, Method method) const;
    Measurement withTolerance(double tolerance) const;

    /// Ten times a power of two: few steps, but enough for an accurate scheme to follow the solution.
    double resolvingSteps() const;

private:
    Measurement measure(const Method& method) const;
    double accurateError(double steps) const;

    StudyRun mRun;
    Method mMethod;
    Progress mProgress;
    Reference mReference;
    State mTruth; ///< Empty if the reference ends sooner.
    double mScale = 0;
    double mRoundingScale = 0; ///< To which rounding errors are proportional: less than mScale if they decay.
    double mFirstCapture = sdk::never;
    double mSafeTime = 0;
};

/// One for each shown run; runs of one problem share the work. All measure at the study's setting "at", or else at the
/// earliest safe time. Throws InputError or Cancelled.
std::vector<ErrorProbe> makeProbes(const Registry& registry, const Experiment& experiment, const Progress& progress);

/// first, 2 first, 4 first, ...
std::vector<double> doublings(double first, int count);

} // namespace pursuit
