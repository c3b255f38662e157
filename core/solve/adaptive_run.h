#pragma once

#include "core/solve/adaptive.h"
#include "core/solve/course.h"

namespace pursuit {

/// The most steps that one adaptive run, or all of a run's look-aheads, may take.
std::int64_t stepBudget(std::size_t stateSize);

/// An absolute tolerance means little unless it is scaled to a small scene.
Tolerance scaledTolerance(double tolerance, const Course& course);

/// Moves a Course by adaptive steps, and locates captures within them. docs/capture.md gives the rule.
class AdaptiveRun {
public:
    AdaptiveRun(std::shared_ptr<const Scheme> scheme, const Course& course, Tolerance tolerance);

    /// One accepted step, ending at `until` at the latest or at an event, which it fires.
    void step(Course& course, double until = sdk::never) { take(course, plan(course, until), nullptr); }

    /// The same in two halves, between which its tries are worked out elsewhere.
    StepPlan plan(const Course& course, double until = sdk::never);
    void step(Course& course, const WorkedTry& worked) { take(course, worked.plan, &worked); }

    const AdaptiveStepper& stepper() const { return mStepper; }

private:
    void take(Course& course, const StepPlan& plan, const WorkedTry* worked);
    double cappedStep(const Course& course, double h);
    /// Shortens the step just taken, and moves mNext back, if a guard fires within it.
    double stepToContact(const Course& course, double h);
    void trackClosestGap(Course& course, double h);
    void closeLastGap(Course& course);

    AdaptiveStepper mStepper;
    std::size_t mPhaseCount;
    State mNext;
    State mWithin;
    std::vector<double> mSpeeds;
    std::vector<double> mEndGaps;
    std::vector<double> mGapsWithin;
    State mEarlier; ///< The state at the start of the step before.
};

} // namespace pursuit
