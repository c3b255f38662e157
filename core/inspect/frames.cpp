#include "core/inspect/frames.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/solve/time_text.h"
#include "core/study/summary.h"

#include <pursuitlab/extensions.h>

namespace pursuit {
namespace {

using Kind = Frame::Kind;

class FrameBuilder {
public:
    FrameBuilder(const StepTrace& trace, const Solution& solution, const Body& body)
        : mTrace(trace),
          mSolution(solution),
          mLayout(solution.problem->layout),
          mScheme(*trace.takenBy),
          mBody(body),
          mTarget(targetOf(body, *trace.phase, mLayout))
    {
    }

    std::vector<Frame> build()
    {
        for (std::size_t i = 0; i < mTrace.closings.size(); ++i)
            addClosing(i);
        if (mTrace.kind == StepKind::Closing)
            return mFrames;
        addStart();
        for (std::size_t i = 0; i < mTrace.rejected.size(); ++i)
            addRejected(i);
        if (mTrace.kind == StepKind::Rescue)
            addResult(
                Tr::tr("The implicit equation has no solution here, so %1 crosses the step, and the scheme restarts.")
                    .arg(mScheme.shortTitle));
        for (const Operation& operation : mTrace.operations)
            addOperation(operation);
        addError();
        return mFrames;
    }

private:
    QString time(double t) const { return timeText(t, mLayout); }
    QString length(double value) const { return withUnit(scientificNumber(value), commonUnit(mLayout)); }

    QString stepLength(double h, int digits) const
    {
        return withUnit(readableNumber(mTrace.clock.directed(h), digits), mLayout.timeUnit);
    }

    Frame& add(Kind kind, const QString& caption, const State& point, double t)
    {
        return mFrames.emplace_back(
            Frame{.kind = kind, .caption = caption, .knownSlots = mKnown, .point = point, .t = t});
    }

    /// Lays the sum's weighted slopes head to tail, starting from its weighted points.
    void layChain(Frame& frame, const Sum& sum) const
    {
        State tip(mTrace.before.size());
        const auto move = [&](double factor, const State& by) {
            std::ranges::transform(tip, by, tip.begin(), [&](double y, double term) { return y + factor * term; });
        };
        for (const auto& [weight, point] : sum.points) {
            if (weight.value == 0)
                continue;
            frame.origins.emplace_back(weight, point);
            move(weight.value, point);
        }
        for (const auto& [weight, slot] : sum.slopes) {
            if (weight.value == 0)
                continue;
            Link& link = frame.chain.emplace_back(Link{slot, weight, tip});
            move(mTrace.h * weight.value, mTrace.stageAt(slot)->slope);
            link.to = tip;
        }
    }

    void addClosing(std::size_t index)
    {
        const ClosingSegment& closing = mTrace.closings[index];
        const double end = closing.path.samples().back().t;
        const QString caption =
            closing.endsInCapture()
                ? Tr::tr("Closing segment: a step from %1 could miss the capture, so %2 finds it accurately, at %3.")
                : Tr::tr("Closing segment: a step from %1 would go where the equations have no value, so %2 goes on to "
                         "the event at %3.");
        add(Kind::Closing,
            caption.arg(time(closing.path.samples().front().t), mSolution.method.accurate->shortTitle, time(end)), {},
            end)
            .index = index;
    }

    void addStart()
    {
        const QString scheme = mSolution.method.scheme->shortTitle;
        const double firstTried = mTrace.rejected.empty() ? mTrace.h : mTrace.rejected.front().attempt.h;
        QString caption = Tr::tr("Step %1 starts at %2, with h = %3.")
                              .arg(QString::number(mTrace.number), time(mTrace.t0), stepLength(firstTried, 4));
        if (mTrace.kind == StepKind::Starter) {
            caption =
                (mTrace.h == mSolution.method.step
                     ? Tr::tr("Starter step %1: %2 has too few past points yet, so %3 takes this one.")
                     : Tr::tr("Starter step %1: it is shorter than the past steps that %2 relies on, so %3 takes it."))
                    .arg(QString::number(mTrace.number), scheme, mScheme.shortTitle);
        }
        add(Kind::Start, caption, mTrace.before, mTrace.t0);
    }

    void addRejected(std::size_t index)
    {
        const auto& [attempt, result] = mTrace.rejected[index];
        const QString h = stepLength(attempt.h, 3);
        const QString caption =
            attempt.error < sdk::never
                ? Tr::tr("Rejected: with h = %1 the estimated error is %2 times the tolerance, so a shorter step is "
                         "tried.")
                      .arg(h, readableNumber(attempt.error, 3))
                : Tr::tr("Rejected: with h = %1 the step has no finite result, so a shorter one is tried.").arg(h);
        Frame& frame = add(Kind::Rejected, caption, result, attempt.t + attempt.h);
        frame.index = index;
        frame.pointLabel = Tr::tr("rejected");
    }

    void addOperation(const Operation& operation)
    {
        mKnown = operation.knownSlots.value_or(mKnown);
        const std::size_t first = mFrames.size();
        switch (operation.kind) {
        case Operation::Kind::Remark:
            add(Kind::Start, operation.caption, mTrace.before, mTrace.t0);
            break;
        case Operation::Kind::Slope: {
            const Stage& stage = *mTrace.stageAt(operation.slot);
            QString caption = operation.caption;
            if (mTarget != nullptr) // with a current or a lead, the slope does not point at it
                caption += ' ' + Tr::tr("It depends on where %1 is at %2.").arg(mTarget->mention, time(stage.t));
            add(Kind::Slope, caption.trimmed(), stage.point, stage.t);
            mKnown.push_back(stage.slot);
            break;
        }
        case Operation::Kind::Newton:
            addNewton(operation);
            break;
        case Operation::Kind::Point:
            add(Kind::Landing, operation.caption, operation.point, mTrace.t0 + mTrace.h);
            break;
        case Operation::Kind::Result:
            addResult(operation.caption);
            break;
        }
        for (Frame& frame : std::span(mFrames).subspan(first)) {
            frame.slot = operation.slot;
            frame.line = operation.line;
            frame.lines = operation.lines;
            frame.curve = operation.curve;
            if (!operation.pointLabel.isEmpty())
                frame.pointLabel = operation.pointLabel;
            layChain(frame, operation.sum);
        }
    }

    void addResult(QString caption)
    {
        if (mTrace.cutShort)
            caption += ' ' + Tr::tr("An event cuts the step short, at %1.").arg(time(mTrace.t1));
        else if (!std::isnan(mTrace.estimate))
            caption += ' ' + Tr::tr("Its estimated error is %1 times the tolerance: accepted.")
                                 .arg(readableNumber(mTrace.estimate, 2));
        add(Kind::Landing, caption, mTrace.after, mTrace.t1).pointLabel = pointSymbol(-1);
    }

    void addNewton(const Operation& operation)
    {
        const std::size_t first = operation.iterates.first;
        const std::size_t end = first < operation.iterates.second ? operation.iterates.second : mTrace.iterates.size();
        const auto slopes = static_cast<int>(mTrace.iterates[first].points.size());
        for (std::size_t i = first; i < end; ++i) {
            const NewtonIterate& iterate = mTrace.iterates[i];
            QString caption = Tr::tr("Newton's iteration %1 leaves a residual of %2.")
                                  .arg(QString::number(i - first), length(iterate.residual));
            if (i == first)
                caption = operation.caption + ' ' +
                          Tr::tr("The new slope depends on the point that it leads to, so Newton's method starts from "
                                 "a guess. The residual is %1.")
                              .arg(length(iterate.residual));
            else if (i + 1 == end)
                caption += ' ' + Tr::tr("Point and slope now agree.");
            Frame& frame = add(Kind::Newton, caption.trimmed(), iterate.points.back(),
                               mTrace.stageAt(operation.slot + slopes - 1)->t);
            frame.index = i;
            frame.firstIterate = first;
        }
        for (int i = 0; i < slopes; ++i)
            mKnown.push_back(operation.slot + i);
    }

    void addError()
    {
        QString caption = std::isnan(mTrace.localError)
                              ? Tr::tr("The true solution through the start meets a singularity within the step, so "
                                       "there is no local error.")
                              : Tr::tr("Local error, of this step alone: %1.").arg(length(mTrace.localError));
        if (!std::isnan(mTrace.globalError)) {
            caption += ' ' + (mTrace.number == 1
                                  ? Tr::tr("In a first step that is the global error too.")
                                  : Tr::tr("Global error, of the whole run so far: %1.")
                                        .arg(errorText(mTrace.globalError, mTrace.globalBelow, commonUnit(mLayout))));
        }
        // The picture follows one agent or variable, but an error is a distance over the whole state.
        if (std::ranges::count_if(mBody.sources, [](int source) { return source >= 0; }) < std::ssize(mTrace.after))
            caption += ' ' + (mBody.agent >= 0 && mLayout.agents.size() > 1
                                  ? Tr::tr("These take in all agents, not just this one.")
                                  : Tr::tr("These take in all variables."));
        add(Kind::Error, caption, mTrace.after, mTrace.t1).pointLabel = pointSymbol(-1);
    }

    const StepTrace& mTrace;
    const Solution& mSolution;
    const sdk::Layout& mLayout;
    const Scheme& mScheme;
    const Body& mBody;
    const sdk::Agent* mTarget;
    std::vector<int> mKnown;
    std::vector<Frame> mFrames;
};

/// Enough for three of the step's change in a variable, or a sum that adds little to much would look wrong.
int digitsToShowChange(const StepTrace& trace, int variable)
{
    constexpr double most = 12;
    const double change = std::abs(trace.after[variable] - trace.before[variable]);
    const double size = std::max(std::abs(trace.before[variable]), std::abs(trace.after[variable]));
    const double digits = 3 + std::floor(std::log10(size)) - std::floor(std::log10(change));
    return std::isfinite(digits) ? static_cast<int>(std::min(digits, most)) : 0;
}

/// The body's part of a state or a slope: "(0.8, 0)". With a `step`, it has the digits that show that step's change.
QString components(const State& values, const Body& body, int digits = 5, const StepTrace* step = nullptr)
{
    QStringList parts;
    for (const int source : body.sources) {
        if (source >= 0)
            parts << readableNumber(values[source],
                                    step == nullptr ? digits : std::max(digits, digitsToShowChange(*step, source)));
    }
    return parts.size() > 1 ? '(' + parts.join(", ") + ')' : parts.first();
}

/// For a place after a sign or a factor.
QString bracketedIfNegative(const QString& number)
{
    return number.startsWith(u'−') ? '(' + number + ')' : number;
}

/// The numbers of a kick would all be zeros for a body that has only positions. So a kick is worked for its velocity,
/// and is left out of the drifts.
std::pair<Frame, Body> partThatMoves(const StepTrace& trace, Frame frame, const Body& body)
{
    const auto isKick = [&](const Link& link) { return trace.stageAt(link.slot)->isKick; };
    if (std::ranges::none_of(frame.chain, isKick))
        return {frame, body};
    const auto& pairs = sdk::extensionOf<sdk::SecondOrder>(*trace.phase)->form().pairs;
    Body velocity = body;
    for (int& source : velocity.sources) {
        const auto pair =
            std::ranges::find_if(pairs, [&](const auto& one) { return std::cmp_equal(one.first, source); });
        if (source >= 0 && pair == pairs.end())
            return {frame, body};
        source = source < 0 ? source : static_cast<int>(pair->second);
    }
    if (!isKick(frame.chain.back())) {
        std::erase_if(frame.chain, isKick);
        return {frame, body};
    }
    frame.chain = {frame.chain.back()};
    frame.origins = {{frame.origins.front().first, trace.stageAt(frame.chain.back().slot)->point}};
    frame.pointLabel = "v";
    return {frame, velocity};
}

std::vector<FormulaLine> linesOf(const StepTrace& trace, const Frame& frame, const Body& body)
{
    std::vector<FormulaLine> lines;
    const auto state = [&](const QString& name, const State& values, int digits = 5) {
        lines.push_back({{name + " = " + components(values, body, digits, &trace)}});
    };
    const auto point = [&](const State& values) { return components(values, body, 5, &trace); };
    const auto slope = [&](const State& values, int digits = 5) {
        return components(directed(trace.clock, values), body, digits);
    };
    const QString h = bracketedIfNegative(readableNumber(trace.clock.directed(trace.h), 4));
    const auto signedTerm = [](const Coefficient& weight) {
        const QString prefix = weightPrefix(weight);
        return prefix.startsWith(u'−') ? "− " + prefix.mid(1) : "+ " + prefix;
    };
    if (frame.kind == Kind::Start) {
        state(pointSymbol(0), trace.before);
    } else if (frame.kind == Kind::Error && !trace.truth.empty()) {
        // Enough digits to show where the two differ.
        const int digits = static_cast<int>(
            std::clamp(3 - std::log10(trace.localError / largestMagnitude(trace.after) + 1e-20), 5.0, 12.0));
        state(pointSymbol(-1), trace.after, digits);
        state(Tr::tr("true from yₙ"), trace.truth, digits);
    } else if (frame.kind == Kind::Newton) {
        const NewtonIterate& iterate = trace.iterates[frame.index];
        for (int i = 0; i < std::ssize(iterate.points); ++i) {
            state(Tr::tr("point"), iterate.points[i], 8);
            lines.push_back(
                {{trace.stageAt(frame.slot + i)->label + " = " + slope(iterate.slopes[i], 8), frame.slot + i}});
        }
    } else if (frame.kind == Kind::Landing || !frame.chain.empty()) {
        const QString name = frame.kind == Kind::Slope ? Tr::tr("point") : frame.pointLabel;
        for (const auto& [weight, origin] : frame.origins)
            lines.push_back({{(lines.empty() ? name + " = " + weightPrefix(weight) : signedTerm(weight)) +
                              bracketedIfNegative(point(origin))}});
        for (const Link& link : frame.chain)
            lines.push_back(
                {{signedTerm(link.weight) + h + "·" + bracketedIfNegative(slope(trace.stageAt(link.slot)->slope)),
                  link.slot}});
        lines.push_back({{(lines.empty() ? name + " = " : "= ") +
                          point(frame.chain.empty() ? frame.point : frame.chain.back().to)}});
    }
    if (frame.kind == Kind::Slope) {
        const Stage& stage = *trace.stageAt(frame.slot);
        lines.push_back({{stage.label, stage.slot},
                         {" = f(" + readableNumber(trace.clock.timeAt(stage.t), 5) + ", " + point(stage.point) + ')'}});
        lines.push_back({{"= " + slope(stage.slope), stage.slot}});
    }
    return lines;
}

} // namespace

const sdk::Agent* targetOf(const Body& body, const sdk::Phase& phase, const sdk::Layout& layout)
{
    for (const sdk::Guard& guard : phase.guards()) {
        if (isGap(guard) && guard.by == body.agent)
            return &layout.agents.at(guard.target);
    }
    return nullptr;
}

std::vector<Frame> framesOf(const StepTrace& trace, const Solution& solution, const Body& body)
{
    return FrameBuilder(trace, solution, body).build();
}

std::vector<FormulaLine> workedLines(const StepTrace& trace, const Frame& frame, const Body& body)
{
    const auto [part, moved] = partThatMoves(trace, frame, body);
    return linesOf(trace, part, moved);
}

} // namespace pursuit
