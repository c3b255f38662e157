#include "core/solve/outcome.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/time_text.h"

#include <pursuitlab/extensions.h>

namespace pursuit {
namespace {

bool isCapture(const sdk::Event& event)
{
    return isGap(event.guard);
}

bool endsInCapture(bool endedByEvent, const std::vector<sdk::Event>& events)
{
    return endedByEvent && !events.empty() && isCapture(events.back());
}

/// Whether any gap of `phase` fell from `before` to `after` over the run's last step, by more than rounding.
bool isClosing(const sdk::Phase& phase, const RunState& state, sdk::Values before, sdk::Values after)
{
    constexpr double leastShare = 1e-7; // of the fastest fall
    const std::vector<sdk::Guard> guards = phase.guards();
    std::vector<double> speeds(guards.size());
    if (const auto* fromState = sdk::extensionOf<sdk::StateClosingSpeeds>(phase))
        fromState->closingSpeedsFrom(state.t(), state.y(), state.t() + state.lastStep(), speeds);
    else
        phase.closingSpeeds(state.t() - state.lastStep(), state.t(), speeds);
    for (std::size_t i = 0; i < speeds.size(); ++i) {
        const double fall = before[i] - after[i];
        if (isGap(guards[i]) && fall < sdk::never && fall > leastShare * speeds[i] * state.lastStep())
            return true;
    }
    return false;
}

/// The same of the reference, since an unstable run's gap swings both ways. True if it cannot tell.
bool trueGapIsClosing(const RunState& state, const Reference& reference)
{
    const double start = state.t() - state.lastStep();
    if (reference.phases.empty() || !reference.reaches(state.t()) || reference.phases.back().t > start)
        return true;
    const sdk::Phase& phase = *reference.phases.back().phase;
    const std::vector<sdk::Guard> guards = phase.guards();
    std::vector<double> before(guards.size());
    std::vector<double> after(guards.size());
    ReferenceReader reader(reference);
    phase.gaps(start, reader.stateAt(start), before);
    phase.gaps(state.t(), reader.stateAt(std::min(state.t(), reference.end)), after);
    return isClosing(phase, state, before, after);
}

class OutcomeFinder {
public:
    OutcomeFinder(Solution& solution, const Driver& driver, const Reference& reference)
        : mSolution(solution),
          mDriver(driver),
          mState(driver.state()),
          mReference(reference),
          mSeeksCapture(solution.method.capture != CaptureMode::Off && mState.isChase())
    {
    }

    Outcome outcome(const Halt& halt)
    {
        switch (halt.kind) {
        case Halt::Kind::Diverged:
            warn("diverged",
                 Tr::tr("After %1 the solution grew without bound or stopped being a number.").arg(time(mSolution.t)) +
                     ' ' + divergenceAdvice());
            return Outcome::Diverged;
        case Halt::Kind::Failed:
            warn("failed", halt.message);
            return Outcome::Failed;
        case Halt::Kind::OverBudget:
            return overBudget();
        case Halt::Kind::Over:
            break;
        }
        if (const std::optional<sdk::Ending>& own = mState.ending()) {
            std::ranges::copy(own->warnings, std::back_inserter(mSolution.warnings));
            if (mSeeksCapture && referenceIsCaught())
                warn("missed-capture",
                     Tr::tr("The scheme missed a capture that truly happens at %1.").arg(time(mReference.end)) + ' ' +
                         Tr::tr("Take shorter steps."));
            return own->outcome;
        }
        if (!mSeeksCapture) {
            explainUnmetEnding();
            explainUnmetStop();
            questionStop();
            return Outcome::Finished;
        }
        return endsInCapture(mState.endedByEvent(), mSolution.events) ? caught() : uncaught();
    }

    void addWarnings()
    {
        const Counts& counts = mSolution.counts;
        if (const Method& method = mSolution.method; !method.adaptive && method.step > 2 * method.endTime)
            warn("step-too-long",
                 Tr::tr(
                     "The step is longer than the whole run, so only one is taken. Did you mean the number of steps?"));
        if (counts.rescuedSteps > 0) {
            warn("no-implicit-solution",
                 Tr::tr("The implicit equation had no solution in %1 of the steps, so %2 stood in. Shorter steps may "
                        "avoid this.")
                     .arg(QString::number(counts.rescuedSteps), mSolution.method.accurate->shortTitle));
        }
        if (mSolution.phases.size() > 1 && counts.starterSteps * 4 > counts.steps) {
            warn("many-starter-steps", Tr::tr("Each event restarts the scheme, so its starter took %1 of the %2 steps. "
                                              "Shorter steps leave more to the scheme itself.")
                                           .arg(counts.starterSteps)
                                           .arg(counts.steps));
        }
        if (mSolution.closingTime > mSolution.t / 2) {
            warn("long-closing-segment", Tr::tr("The accurate closing segment covers %1% of this run, so it says "
                                                "little about the scheme. Take shorter steps.")
                                             .arg(qRound(100 * mSolution.closingTime / mSolution.t)));
        }
        if (mSolution.method.adaptive)
            questionTolerance();
        noteBlowingUp();
        questionReference();
        std::ranges::copy(mSolution.problem->warnings, std::back_inserter(mSolution.warnings));
    }

private:
    QString time(double t) const { return timeText(t, mSolution.problem->layout); }
    void warn(const QString& code, const QString& message) { mSolution.warnings.push_back({code, message}); }
    bool referenceIsCaught() const { return endsInCapture(mReference.endedByEvent, mReference.events); }

    QString trueCapture() const
    {
        return referenceIsCaught() ? ' ' + Tr::tr("The true capture is at %1.").arg(time(mReference.end)) : QString();
    }

    /// The true solution has an ending of its own, such as events that pile up, and the run has gone on past it.
    void explainUnmetEnding()
    {
        if (!mReference.ending || mState.isChase() || mState.endedByEvent() || mReference.reaches(mSolution.t))
            return;
        if (mReference.ending->warnings.empty()) {
            warn("missed-stop", Tr::tr("The scheme missed a stop that truly happens at %1. Take shorter steps.")
                                    .arg(time(mReference.end)));
            return;
        }
        mSolution.unmeasured =
            Tr::tr("The true solution ends at %1, so there is no error after that.").arg(time(mReference.end));
        mSolution.finalError = mSolution.finalBelow = notANumber;
        warn("solution-ends", mSolution.unmeasured + ' ' + mReference.ending->sentence.arg(time(mReference.end)) + '.');
    }

    void explainUnmetStop()
    {
        const auto stop = std::ranges::find(mState.guards(), sdk::Guard::Kind::Crossing, &sdk::Guard::kind);
        if (stop == mState.guards().end() || mState.endedByEvent())
            return;
        if (mState.mode() == CaptureMode::Off) {
            warn("stop-ignored", Tr::tr("With capture off, no event is sought, so the stop condition is ignored."));
        } else if (mReference.endedByEvent && !mReference.ending) {
            warn("missed-stop", Tr::tr("The scheme missed a stop that truly happens at %1. Take shorter steps.")
                                    .arg(time(mReference.end)));
        } else if (RunState(*mSolution.problem, CaptureMode::Off, 1).gaps()[stop - mState.guards().begin()] < 0) {
            warn("stop-below-zero", Tr::tr("The stop formula starts below zero, and a run stops only where it falls to "
                                           "zero from above. Try changing its sign."));
        }
    }

    /// Whether the true solution, which stops later, moves away from the stop before it does.
    bool trulyStopsOnAnotherApproach() const
    {
        constexpr int samples = 64;
        if (mSolution.events.empty() || mReference.phases.size() > 1 || mReference.end <= mSolution.t)
            return false;
        const sdk::Phase& phase = *mReference.phases.front().phase;
        const std::vector<sdk::Guard> guards = phase.guards();
        const auto stop = std::ranges::find(guards, sdk::Guard::Kind::Crossing, &sdk::Guard::kind) - guards.begin();
        ReferenceReader reader(mReference);
        std::vector<double> values(guards.size());
        double least = sdk::never;
        for (int i = 0; i < samples; ++i) {
            const double t = std::lerp(mSolution.t, mReference.end, static_cast<double>(i) / samples);
            phase.gaps(t, reader.stateAt(t), values);
            if (least > 0 && values.at(stop) > 2 * least && mReference.end - mSolution.t > mDriver.lastStep())
                return true;
            least = std::min(least, values[stop]);
        }
        return false;
    }

    void questionStop()
    {
        if (!mState.endedByEvent() || mState.isChase() || mReference.phases.empty()) // a sweep leaves it blank
            return;
        if (!mReference.endedByEvent && !mReference.shortfall) {
            warn("spurious-stop", Tr::tr("The true solution does not meet the stop condition by the end time, so this "
                                         "stop comes from the scheme's error. Take shorter steps."));
        } else if (mReference.endedByEvent && trulyStopsOnAnotherApproach()) {
            warn("spurious-stop", Tr::tr("The true solution turns away from the stop condition here, and does not meet "
                                         "it until %1. Take shorter steps.")
                                      .arg(time(mReference.end)));
        }
    }

    /// The largest that any variable of the true solution gets.
    double trueSize() const
    {
        constexpr int samples = 64;
        if (!mReference.exact)
            return mReference.size;
        ReferenceReader reader(mReference);
        double size = 0;
        for (int i = 0; i <= samples; ++i)
            size = std::max(size, largestMagnitude(reader.stateAt(mReference.end * i / samples)));
        return size;
    }

    const sdk::SecondOrder::Form* frictionlessForm() const
    {
        const auto* motion = sdk::extensionOf<sdk::SecondOrder>(*mSolution.problem->start);
        return motion != nullptr && !motion->form().hasFriction ? &motion->form() : nullptr;
    }

    /// An unstable run may reach the end with numbers that are still finite.
    void noteBlowingUp()
    {
        constexpr double hopeless = 10; // times the true solution's size
        const double error = mSolution.finalError;
        const Outcome outcome = mSolution.outcome;
        if (outcome == Outcome::Diverged || outcome == Outcome::Failed ||
            !(error > hopeless * std::max(largestMagnitude(mSolution.problem->initial), mState.sceneSize())))
            return;
        if (const double size = trueSize(); size > 0 && error > hopeless * size) {
            // A pendulum that goes over the top ends far away too, but at an ordinary speed.
            const sdk::SecondOrder::Form* form = frictionlessForm();
            mSolution.hasBlownUp = form == nullptr || std::ranges::any_of(form->pairs, [&](const auto& pair) {
                                       return std::abs(mState.y()[pair.second]) > hopeless * size;
                                   });
            const QString sentence =
                mSolution.hasBlownUp
                    ? Tr::tr("The run has blown up: it ends %1 away from a solution that never exceeds %2.")
                    : Tr::tr("The run has escaped: it ends %1 away from a solution that never exceeds %2.");
            warn("blown-up", sentence.arg(readableNumber(error, 2), readableNumber(size, 2)) + ' ' + stabilityAdvice());
        }
    }

    void questionTolerance()
    {
        if (const std::optional<Warning> fault = mSolution.method.scheme->rule->checkEstimate())
            mSolution.warnings.push_back(*fault);
        const double absolute = mSolution.method.absoluteOrDefault();
        if (absolute < std::max(largestMagnitude(mSolution.problem->initial), mState.sceneSize()))
            return;
        if (const double size = trueSize(); size > 0 && size < absolute) {
            warn(
                "tolerance-exceeds-solution",
                Tr::tr("The absolute tolerance, %1, is above the whole solution, which reaches only %2, so any step is "
                       "accepted. Set absolute_tolerance to %3 or less.")
                    .arg(readableNumber(absolute), readableNumber(size, 2),
                         exactNumber(roundedTo(size * mSolution.method.tolerance, 1))));
        }
    }

    void questionReference()
    {
        // An error that is lost in a reference as good as this is tiny, and it is enough to show it as "below".
        constexpr double excellent = 1e-9; // of the solution's size
        const double bound = std::fmax(mSolution.finalBelow, mSolution.maxBelow);
        if (mReference.shortfall &&
            (!mReference.reaches(mSolution.t) || mSolution.unmeasured == mReference.shortfall->message)) {
            mSolution.warnings.push_back(*mReference.shortfall);
        } else if (bound > excellent * std::max(mReference.size, mState.sceneSize())) {
            warn("reference-unreliable",
                 Tr::tr("The numerical reference is not much more accurate than this run, so only a bound on the error "
                        "is known."));
        }
    }

    QString divergenceAdvice() const
    {
        if (mReference.solutionEnds() && mReference.end <= mSolution.t)
            return Tr::tr("Shorter steps will not help.");
        constexpr double nearly = 1.01;
        if (!mReference.endedByEvent && mReference.end <= (mReference.shortfall ? nearly : 1) * mSolution.t)
            return Tr::tr("So may the true one.");
        if (!mState.isChase() && largestMagnitude(mState.y()) <= std::max(mReference.size, mState.sceneSize()))
            return Tr::tr("A step went where the equations have no value, as below zero under a square root. A stop "
                          "formula can end the run before that.");
        return stabilityAdvice();
    }

    QString stabilityAdvice() const
    {
        const Method& method = mSolution.method;
        // Without friction the run has gained energy, and most implicit schemes would only lose it instead.
        if (!isImplicit(*method.scheme)) {
            return frictionlessForm() != nullptr
                       ? Tr::tr("Take shorter steps, or a symplectic scheme, which adds no energy.")
                       : Tr::tr("Take shorter steps, or an implicit scheme.");
        }
        return mSolution.counts.starterSteps > 0 && !isImplicit(*method.starter)
                   ? Tr::tr("Its starter is explicit: choose an implicit one.")
                   : Tr::tr("Take shorter steps.");
    }

    Outcome overBudget()
    {
        QString advice = Tr::tr("The problem may be stiff: try radau5, a looser tolerance or an earlier end time.");
        if (mState.isChase()) {
            advice = mState.locates()
                         ? Tr::tr("A pair stays very close without meeting: try a larger capture radius.")
                         : Tr::tr("Past a meeting its steps stay tiny: let capture be located, or end earlier.");
        }
        warn("step-budget",
             Tr::tr("At %1 the adaptive scheme needed more steps than a run may take.").arg(time(mSolution.t)) + ' ' +
                 advice + (mSeeksCapture ? trueCapture() : QString()));
        return mSeeksCapture ? Outcome::Unresolved : Outcome::Failed;
    }

    Outcome caught()
    {
        const sdk::Guard& guard = mSolution.events.back().guard;
        const auto samePursuer = [&](const sdk::Event& event) {
            return event.guard.by == guard.by || event.guard.target != guard.target;
        };
        if (referenceIsCaught()) {
            if (std::ranges::none_of(mReference.events, samePursuer) && mSolution.events.size() == 1) {
                warn("wrong-pursuer",
                     Tr::tr("In truth %1 gets there first, at %2. Take shorter steps, or let capture be located.")
                         .arg(mSolution.problem->layout.agents.at(mReference.events.back().guard.by).mention,
                              time(mReference.end)));
            }
        } else if (!mReference.shortfall && !mReference.phases.empty()) { // a sweep leaves it blank
            warn("spurious-capture", Tr::tr("The reference has no such capture by the end time, so this one comes from "
                                            "the scheme's error. Take shorter steps."));
        }
        return Outcome::Caught;
    }

    QString outlook() const
    {
        if (mReference.laterCapture)
            return Tr::tr("The exact capture is at %1: choose a later end time.").arg(time(*mReference.laterCapture));
        return mReference.exact ? Tr::tr("The exact solution shows that it never closes to the capture radius.")
                                : Tr::tr("A later end time may show a capture.");
    }

    Outcome uncaught()
    {
        if (mDriver.lookAheadIsExhausted()) {
            warn("step-budget",
                 Tr::tr(
                     "Looking ahead for a capture took more steps than a run may take. Try a larger capture radius.") +
                     trueCapture());
            return Outcome::Unresolved;
        }
        if (referenceIsCaught() || mReference.events.size() > mSolution.events.size()) {
            const QString advice = mState.locates() ? Tr::tr("Take shorter steps or a later end time.")
                                                    : Tr::tr("The steps jump over the capture radius or stall outside "
                                                             "it: let capture be located, or widen the radius.");
            warn("missed-capture",
                 Tr::tr("The scheme missed a capture that truly happens at %1.").arg(time(mReference.events.back().t)) +
                     ' ' + advice);
            return Outcome::Unresolved;
        }
        if (mReference.shortfall)
            return Outcome::Unresolved;
        if (isClosing(mState.phase(), mState, mState.earlierGaps(), mState.gaps()) &&
            trueGapIsClosing(mState, mReference))
            warn("ended-early", Tr::tr("The gap is still closing at the end time.") + ' ' + outlook());
        return Outcome::Escaped;
    }

    Solution& mSolution;
    const Driver& mDriver;
    const RunState& mState;
    const Reference& mReference;
    bool mSeeksCapture;
};

} // namespace

void setOutcome(Solution& solution, const Driver& driver, const Halt& halt, const Reference& reference)
{
    OutcomeFinder finder(solution, driver, reference);
    solution.outcome = finder.outcome(halt);
    finder.addWarnings();
}

} // namespace pursuit
