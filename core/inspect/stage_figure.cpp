#include "core/inspect/stage_figure.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/figure/ticks.h"
#include "core/inspect/step_coordinates.h"
#include "core/inspect/step_errors.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;
using Kind = Frame::Kind;

constexpr double slopeLength = 0.45; // of a step
constexpr double faded = 0.4;

class StagePainter {
public:
    StagePainter(const Inspection& inspection, const Frame& frame, const StageOptions& options)
        : mInspection(inspection),
          mTrace(inspection.trace),
          mFrame(frame),
          mOptions(options),
          mTarget(targetOf(inspection.subject.body, *mTrace.phase, inspection.run->layout())),
          mPlace(inspection),
          mFigure(emptyFigure(inspection.run->layout(), inspection.subject.view))
    {
        if (inspection.subject.view == PathView::Time)
            mFigure.axes[1].title = quantity({}, inspection.subject.title, {});
        mFigure.axes[0].tight = false;
    }

    Figure paint()
    {
        if (mFrame.kind == Kind::Closing) {
            drawClosing();
            return mFigure;
        }
        const bool trueShape = mFrame.kind == Kind::Error || mOptions.guessing || mOptions.guess || !mOptions.stretch;
        if (!trueShape && mInspection.subject.view == PathView::Trajectory)
            mPlace.stretchToSeparate(stepOutline());
        for (const Point& point : mOptions.guessing ? guessingOutline() : stepOutline())
            mFigure.include(point);
        drawBackground();
        if (mFrame.kind == Kind::Error) {
            drawStepErrors(mInspection, mFigure);
        } else {
            drawSlopesAndChain();
            drawArrival();
        }
        if (mOptions.guessing &&
            mInspection.subject.view == PathView::Time) // the time is known, and only the value is asked
            mFigure.content.rules.push_back({{mPlace.end()[0], mPlace.end()[0]}});
        if (mOptions.guess) {
            mFigure.content.marks.push_back(
                {*mOptions.guess, Shape::Diamond, Ink::Accent, 2, false, plain(Tr::tr("the guess"))});
            mFigure.include(*mOptions.guess);
        }
        drawDirectionField();
        announceStretch();
        return mFigure;
    }

private:
    /// Beside the chart of errors, the first colours are taken by its runs.
    Ink inkOf(int slot) const
    {
        return slotInk(mOptions.besideErrors ? slot + 1 + static_cast<int>(mInspection.others.size()) : slot);
    }

    Point tipOf(double t, const State& point, const State& slope) const
    {
        State tip = point;
        std::ranges::transform(point, slope, tip.begin(),
                               [&](double y, double rate) { return y + slopeLength * mTrace.h * rate; });
        return mPlace(t + slopeLength * mTrace.h, tip);
    }

    /// What every frame of the step keeps in view, so that the picture holds still from one to the next.
    std::vector<Point> stepOutline() const
    {
        std::vector<Point> points{mPlace.start(), mPlace.end()};
        if (!mTrace.truth.empty())
            points.push_back(mPlace(mTrace.t1, mTrace.truth));
        if (mFrame.kind == Kind::Error)
            return points;
        if (const std::vector<Point> truth = mPlace.along(mTrace.truePath, {}).points; !truth.empty())
            points.push_back(truth[truth.size() / 2]); // it may bulge far from a straight step
        for (const Stage& stage : mTrace.stages)
            points.insert(points.end(), {mPlace(stage.t, stage.point), tipOf(stage.t, stage.point, stage.slope)});
        for (int lag = 0; lag < std::ssize(mTrace.history); ++lag)
            points.push_back(mPlace(mTrace.timeOfHistory(lag), mTrace.history[lag]));
        return points;
    }

    /// For axes with units of their own. It is rounded up, or the new point would always lie in a corner.
    double reachAlong(std::size_t axis, double move) const
    {
        if (axis == 0 && mInspection.subject.view == PathView::Time)
            return 1.3 * move;
        const double start = std::abs(mPlace.start()[axis]);
        const bool moves = move > 1e4 * epsilon * start;
        return niceStep(moves ? 1.2 * move : 0.1 * std::max(start, 1.0));
    }

    /// A box centred on the start, so that the framing does not give the new point away. The true one fits in too.
    std::vector<Point> guessingOutline() const
    {
        const Point start = mPlace.start();
        const Point end = mPlace.end();
        const double length = std::hypot(end[0] - start[0], end[1] - start[1], end[2] - start[2]);
        const Point truth = mTrace.truth.empty() ? end : mPlace(mTrace.t1, mTrace.truth);
        std::vector<Point> points{start, start};
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double move = std::fmax(std::abs(end[axis] - start[axis]), std::abs(truth[axis] - start[axis]));
            const double reach = mFigure.space == Space::Plain ? reachAlong(axis, move) : 1.3 * std::max(move, length);
            points[0][axis] -= reach;
            points[1][axis] += reach;
        }
        return points;
    }

    /// The reference, the true solution through the start, and the run's own past points.
    void drawBackground()
    {
        const bool errors = mFrame.kind == Kind::Error;
        const Reference& reference = mInspection.run->reference();
        if (errors) {
            constexpr int parts = 40; // of a step; the curve also spans the step before and the step after
            Curve exact{.style = referenceStyle, .castsShadow = false};
            ReferenceReader reader(reference);
            for (int i = -parts; i <= 2 * parts; ++i) {
                if (const double t = mTrace.t0 + mTrace.h * i / parts; t >= 0 && t <= reference.end)
                    exact.points.push_back(mPlace(t, reader.stateAt(t)));
            }
            mFigure.content.curves.push_back(exact);
            mFigure.legend.push_back({referenceName(reference), referenceStyle});
        }
        if (!mOptions.guessing) {
            const Style style =
                errors || mOptions.besideErrors ? trueSolutionStyle : Style{.ink = Ink::Reference, .width = 2.2};
            mFigure.content.curves.push_back(mPlace.along(mTrace.truePath, style));
            mFigure.legend.push_back({Tr::tr("True solution from yₙ"), style});
        }
        Curve past{.style = {.ink = Ink::Muted, .width = 0.5}, .castsShadow = false};
        mFigure.content.marks.push_back(
            {mPlace.start(), Shape::Circle, Ink::Strong, 1.5, false, scripted(pointSymbol(0))});
        for (int lag = 0; lag < std::ssize(mTrace.history) && !errors; ++lag) {
            past.points.push_back(mPlace(mTrace.timeOfHistory(lag), mTrace.history[lag]));
            if (lag > 0)
                mFigure.content.marks.push_back(
                    {past.points.back(), Shape::Circle, Ink::Muted, 1.3, false, scripted(pointSymbol(lag))});
        }
        mFigure.content.curves.push_back(past);
    }

    /// The line of sight from the subject to its target.
    void drawSight(double t, const State& point, bool named)
    {
        if (mTarget == nullptr)
            return;
        const Point there = mPlace(t, point, Body{.sources = mTarget->variables});
        mFigure.content.curves.push_back({.points = {mPlace(t, point), there},
                                          .style = {.ink = Ink::Muted, .dash = Dash::Dotted, .width = 0.8},
                                          .endLabel = named ? plain(Tr::tr("to %1").arg(mTarget->mention)) : Text(),
                                          .castsShadow = false});
        mFigure.content.marks.push_back({there, Shape::Circle, Ink::Strong, 1.6, true});
    }

    /// Where the target was and where it is by now. They are in view only when a capture is near.
    void drawTarget()
    {
        if (mTarget == nullptr)
            return;
        const Body body{.sources = mTarget->variables};
        mFigure.content.marks.push_back({mPlace(mTrace.t0, mTrace.before, body), Shape::Diamond, Ink::Muted, 1.3, true,
                                         plain(Tr::tr("%1, before").arg(mTarget->title))});
        mFigure.content.marks.push_back({mPlace(mTrace.t1, mTrace.after, body), Shape::Diamond, Ink::Strong, 1.5, true,
                                         plain(Tr::tr("%1, after").arg(mTarget->title))});
    }

    void drawSlope(int slot, double t, const State& point, const State& slope, bool highlighted)
    {
        const Style style{.ink = inkOf(slot), .width = highlighted ? 1.7 : 1, .opacity = highlighted ? 1 : faded};
        const bool inChain = std::ranges::count(mFrame.chain, slot, &Link::slot) > 0;
        const bool labelled = highlighted || (!inChain && mFrame.knownSlots.size() < 6);
        mFigure.content.arrows.push_back({mPlace(t, point), tipOf(t, point, slope), style,
                                          labelled ? scripted(mTrace.stageAt(slot)->label) : Text()});
        const double size = highlighted ? 1.5 : 0.9;
        if (point != mTrace.before && std::ranges::count(mTrace.history, point) == 0)
            mFigure.content.marks.push_back(
                {mPlace(t, point), Shape::Circle, style.ink, size, true, {}, style.opacity});
    }

    void drawSlopes()
    {
        if (mFrame.kind == Kind::Start || mFrame.kind == Kind::Slope)
            drawSight(mFrame.t, mFrame.point, true);
        if (mFrame.kind == Kind::Slope)
            drawSlope(mFrame.slot, mFrame.t, mFrame.point, mTrace.stageAt(mFrame.slot)->slope, true);
        if (mFrame.kind == Kind::Newton)
            drawNewton();
        if (mFrame.kind == Kind::Landing)
            drawTarget();
        for (const int slot : mFrame.knownSlots) {
            const Stage& stage = *mTrace.stageAt(slot);
            if (mFrame.kind != Kind::Landing || mFrame.chain.empty() || !mTrace.history.empty())
                drawSlope(slot, stage.t, stage.point, stage.slope, false);
        }
    }

    /// Large weights carry a chain far from the step, whose slopes then move into a magnifier.
    void drawSlopesAndChain()
    {
        const auto extent = [](const Figure& of) {
            return std::hypot(of.axes[0].range.length(), of.axes[1].range.length(), of.axes[2].range.length());
        };
        const Figure background = mFigure;
        drawChain();
        const bool reachesFar = mFrame.kind == Kind::Slope && extent(mFigure) > 2.2 * extent(background);
        if (!reachesFar) {
            drawSlopes();
            return;
        }
        Figure overview = std::exchange(mFigure, background);
        drawSlopes();
        const Point at = mPlace(mFrame.t, mFrame.point);
        overview.content.marks.push_back({at, Shape::Circle, inkOf(mFrame.slot), 1.2, true});
        overview.inset = {at, std::make_shared<Figure>(mFigure), Tr::tr("Magnified × %1"), {}, at};
        mFigure = std::move(overview);
    }

    void drawNewton()
    {
        const NewtonIterate& iterate = mTrace.iterates[mFrame.index];
        for (int i = 0; i < std::ssize(iterate.points); ++i) {
            const double t = mTrace.stageAt(mFrame.slot + i)->t;
            Curve trail{.style = {.ink = inkOf(mFrame.slot + i), .dash = Dash::ShortDash, .width = 0.6},
                        .castsShadow = false};
            for (const NewtonIterate& earlier :
                 std::span(mTrace.iterates).first(mFrame.index + 1).subspan(mFrame.firstIterate)) {
                trail.points.push_back(mPlace(t, earlier.points[i]));
                mFigure.include(trail.points.back());
            }
            if (mFrame.index > mFrame.firstIterate && i == 0)
                mFigure.content.marks.push_back(
                    {trail.points.front(), Shape::Circle, Ink::Muted, 1, true, plain(Tr::tr("first guess"))});
            mFigure.content.curves.push_back(trail);
            drawSight(t, iterate.points[i], i == 0);
            drawSlope(mFrame.slot + i, t, iterate.points[i], iterate.slopes[i], true);
        }
    }

    void drawCurve()
    {
        Curve curve{.style = {.ink = Ink::Accent, .width = 1.4}, .castsShadow = false};
        for (const State& point : mFrame.curve) {
            const double share =
                static_cast<double>(curve.points.size()) / static_cast<double>(mFrame.curve.size() - 1);
            mFigure.include(curve.points.emplace_back(mPlace(mTrace.t0 + share * mTrace.h, point)));
        }
        if (!curve.points.empty())
            mFigure.content.curves.push_back(std::move(curve));
    }

    void drawChain()
    {
        drawCurve();
        // Against time, each weighted slope advances t by its weight, just as if t were one more variable.
        double t = mFrame.kind == Kind::Landing ? mTrace.t0 + mTrace.h : mFrame.t;
        for (const Link& link : mFrame.chain)
            t -= link.weight.value * mTrace.h;
        if (mFrame.origins.size() > 1 && !mFrame.chain.empty())
            mFigure.content.marks.push_back({mPlace(t, mFrame.chain.front().from), Shape::Square, Ink::Muted, 1.2, true,
                                             plain(Tr::tr("blend of past points"))});
        for (const Link& link : mFrame.chain) {
            const Point from = mPlace(t, link.from);
            t += link.weight.value * mTrace.h;
            const QString label = weightPrefix(link.weight) + mTrace.stageAt(link.slot)->timesStep;
            mFigure.content.arrows.push_back(
                {from,
                 mPlace(t, link.to),
                 {.ink = inkOf(link.slot), .width = mFrame.kind == Kind::Landing ? 1.7 : 1.15},
                 scripted(label)});
            mFigure.include(from);
            mFigure.include(mPlace(t, link.to));
        }
    }

    void drawArrival()
    {
        const Point at = mPlace(mFrame.t, mFrame.point);
        if (mFrame.kind == Kind::Rejected ||
            (mFrame.kind == Kind::Landing && mFrame.chain.empty() && mTrace.history.empty()))
            mFigure.content.arrows.push_back({mPlace.start(), at, {.ink = Ink::Muted, .dash = Dash::Dashed}});
        if (mFrame.pointLabel.isEmpty())
            return;
        const bool isResult = mFrame.pointLabel == pointSymbol(-1);
        mFigure.content.marks.push_back({at, mFrame.kind == Kind::Rejected ? Shape::Cross : Shape::Circle, Ink::Strong,
                                         1.5, !isResult, scripted(mFrame.pointLabel)});
        if (!mTrace.predicted.empty() && mFrame.pointLabel != "P")
            mFigure.content.marks.insert(
                mFigure.content.marks.end() - 1,
                {mPlace(mTrace.t0 + mTrace.h, mTrace.predicted), Shape::Circle, Ink::Muted, 1.3, true, plain("P")});
        mFigure.include(at);
    }

    void drawClosing()
    {
        const Path& path = mTrace.closings[mFrame.index].path;
        const Ink ink = seriesInk(mInspection.run->spec.lineStyle);
        if (!mTrace.closings[mFrame.index].endsInCapture()) {
            const Curve& curve = mFigure.content.curves.emplace_back(
                mPlace.along(path, {.ink = ink, .dash = Dash::Dotted, .width = 1.5}));
            mFigure.content.marks.push_back({curve.points.back(), Shape::Cross, ink, 2});
            return;
        }
        const sdk::Event& event = mTrace.closings[mFrame.index].events.front();
        const std::vector<sdk::Agent>& agents = mInspection.run->layout().agents;
        for (const int index : {event.guard.target, event.guard.by}) {
            const bool chases = index == event.guard.by;
            const Curve& curve = mFigure.content.curves.emplace_back(
                mPlace.along(path, chases ? Style{.ink = ink, .dash = Dash::Dotted, .width = 1.5} : Style{.width = 0.8},
                             Body{.sources = agents.at(index).variables}));
            mFigure.content.marks.push_back(
                {curve.points.front(), Shape::Circle, Ink::Strong, 1.6, !chases, plain(agents.at(index).title)});
            if (chases)
                mFigure.content.marks.push_back(
                    {curve.points.back(), Shape::Cross, ink, 2, false, plain(Tr::tr("capture"))});
        }
    }

    void drawDirectionField()
    {
        constexpr int columns = 17;
        constexpr int rows = 11;
        if (mInspection.subject.view != PathView::Time || mTrace.before.size() != 1)
            return;
        const Range times = mFigure.axes[0].range.grown(0.06 * mFigure.axes[0].range.length());
        const Range values = mFigure.axes[1].range.grown(0.06 * mFigure.axes[1].range.length());
        Curve field{.style = {.ink = Ink::Muted, .width = 0.45, .opacity = 0.6}};
        const int beyond = mFigure.inset ? 7 : 0; // rows, for the room that the magnifier may be given
        for (int cell = 0; cell < columns * (rows + 2 * beyond); ++cell) {
            const double t = times.low + times.length() * (cell % columns + 0.5) / columns;
            const double y =
                values.low + values.length() * (std::floor(cell / static_cast<double>(columns)) - beyond + 0.5) / rows;
            std::array<double, 1> slope{};
            try {
                mTrace.phase->rates(mTrace.clock.elapsedAt(t), std::array{y}, slope);
            } catch (const sdk::Error&) {
                continue; // the field reaches beyond the run, to where the rates may not be defined
            }
            const double rise = mTrace.clock.directed(slope[0]);
            const double half = 0.3 / std::hypot(columns / times.length(), rise * rows / values.length());
            field.points.insert(field.points.end(),
                                {{t - half, y - half * rise, 0}, {t + half, y + half * rise, 0}, gap});
        }
        mFigure.content.curves.insert(mFigure.content.curves.begin(), field);
    }

    /// The axes' numbers are wrong for a stretched picture, so the legend gives the stretch in their place.
    void announceStretch()
    {
        if (mPlace.stretch() == 1)
            return;
        if (mFigure.space == Space::EqualAspect)
            mFigure.space = Space::Bare;
        for (Axis& axis : mFigure.axes)
            axis.unlabelled = true;
        const QString remark = Tr::tr("Sideways distances × %1").arg(readableNumber(mPlace.stretch()));
        if (mOptions.besideErrors) // a shared legend would seem to say it of both
            mFigure.note = remark;
        else
            mFigure.legend.push_back({remark, {.dash = Dash::None}});
    }

    const Inspection& mInspection;
    const StepTrace& mTrace;
    const Frame& mFrame;
    const StageOptions& mOptions;
    const sdk::Agent* mTarget;
    StepCoordinates mPlace;
    Figure mFigure;
};

} // namespace

Figure stageFigure(const Inspection& inspection, std::size_t frame, const StageOptions& options)
{
    return StagePainter(inspection, inspection.frames.at(frame), options).paint();
}

Point placeGuess(const Inspection& inspection, const Mapping& mapping, const Point& clicked)
{
    const Point end = StepCoordinates(inspection).end();
    Point guess = mapping.toData(mapping.toDevice(clicked), end[2]);
    if (inspection.subject.view == PathView::Time)
        guess[0] = end[0];
    return guess;
}

QString guessCaption(const Inspection& inspection, const Point& guess)
{
    const StepCoordinates place(inspection);
    if (const PathView view = inspection.subject.view;
        emptyFigure(inspection.run->layout(), view).space == Space::Plain) {
        // Axes with different units give no distance. Two digits of the step's change are all that a click can tell.
        const auto text = [&](const Point& point) {
            const auto along = [&](std::size_t axis) {
                const double change = std::abs(place.end()[axis] - place.start()[axis]);
                const double more = change > 0 ? std::log10(std::abs(point[axis]) / change) : 0;
                return readableNumber(point[axis], 3 + static_cast<int>(std::clamp(more, 0.0, 10.0)));
            };
            return view == PathView::Time ? along(1) : '(' + along(0) + ", " + along(1) + ')';
        };
        return Tr::tr("The guess was %1, and the step gives %2.").arg(text(guess), text(place.end()));
    }
    const double share = distance(guess, place.end()) / distance(place.start(), place.end());
    return Tr::tr("The guess was off by %1% of the step's length.").arg(readableNumber(100 * share, 2));
}

} // namespace pursuit
