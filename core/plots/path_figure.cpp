#include "core/plots/path_figure.h"

#include "core/base/tr.h"
#include "core/figure/strays.h"
#include "core/plots/scenery_figure.h"
#include "core/study/summary.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr std::size_t mostNamedBodies = 12;
constexpr std::size_t mostPointsOfARun = 60000;
constexpr Style prescribedStyle{.width = 0.8};
constexpr Style quarryStyle{.dash = Dash::ShortDash, .width = 0.8}; // its pursuer's line often lies under it

bool suits(const RunResult& run, PathView view)
{
    return std::ranges::count(pathViews(run.layout()), view) > 0;
}

double retirementTime(const std::vector<PhaseStart>& phases, const Body& body)
{
    const auto found = std::ranges::find_if(
        phases, [&](const PhaseStart& start) { return std::ranges::count(start.retired, body.agent) > 0; });
    return found == phases.end() ? sdk::never : found->t;
}

/// The body's way over the steps that `wanted` accepts, each joined to the point before it.
Curve trace(const Path& path, const Body& body, double until, std::size_t stride,
            const std::function<bool(const Sample&)>& wanted)
{
    Curve curve{.castsShadow = false};
    const auto add = [&](std::size_t i, const Point& point) {
        curve.points.push_back(point);
        curve.times.push_back(path.samples()[i].t);
    };
    const auto pointAt = [&](std::size_t i) { return body.at(path.samples()[i].t, path.values(i)); };
    std::size_t last = 0;
    bool joined = false;
    for (std::size_t i = 1; i < path.size() && path.samples()[i].t <= until; ++i) {
        if (i % stride != 0 && i + 1 < path.size() && !path.samples()[i].pinned)
            continue;
        const bool isWanted = wanted(path.samples()[i]);
        if (isWanted && !joined) {
            add(last, gap);
            add(last, pointAt(last));
        }
        if (isWanted)
            add(i, pointAt(i));
        joined = isWanted;
        last = i;
    }
    return curve;
}

bool isByTheScheme(const Sample& sample)
{
    return sample.kind != StepKind::Closing && sample.kind != StepKind::Rescue;
}

/// It is odd, which keeps an oscillation from step to step visible.
std::size_t strideFor(const Path& path, std::size_t bodies)
{
    return (path.size() * bodies / mostPointsOfARun) | 1U;
}

QString curveName(const QString& run, const Body& body)
{
    return body.title.isEmpty() ? run : run + " · " + body.title;
}

void addReference(const Comparison& comparison, const RunResult& owner, PathView view, Figure& figure)
{
    const std::vector<Body> bodies = bodiesOf(*owner.solution.problem, view);
    const Path& path = owner.baseline->path;
    const QString label = referenceLabel(comparison, owner);
    for (const Body& body : bodies) {
        Curve curve = trace(path, body, retirementTime(owner.reference().phases, body), strideFor(path, bodies.size()),
                            [](const Sample&) { return true; });
        curve.style = body.prescribed ? prescribedStyle : referenceStyle;
        curve.style.width /= bodies.size() > mostNamedBodies ? 2 : 1;
        curve.name = body.prescribed ? body.title : curveName(label, body);
        curve.castsShadow = true;
        if (view == PathView::Time && bodies.size() > 1)
            curve.endLabel = quantity({}, body.title, {});
        figure.content.curves.push_back(std::move(curve));
    }
}

/// Whether it is chased, and chases nobody.
bool isQuarry(const Body& body, const std::vector<sdk::Guard>& guards)
{
    return body.agent >= 0 && std::ranges::count(guards, body.agent, &sdk::Guard::by) == 0 &&
           std::ranges::count(guards, body.agent, &sdk::Guard::target) > 0;
}

void addRun(const RunResult& run, bool isAlone, PathView view, Figure& figure)
{
    const std::vector<Body> bodies = bodiesOf(*run.solution.problem, view);
    const Solution& solution = run.solution;
    const std::size_t stride = strideFor(solution.path, bodies.size());
    Style style = runStyle(run.spec.lineStyle);
    if (bodies.size() > mostNamedBodies)
        style = {.ink = style.ink, .dash = style.dash, .width = 0.6};
    const std::vector<sdk::Guard> guards = solution.problem->start->guards();
    for (const Body& body : bodies) {
        const auto add = [&](const Style& look, const std::function<bool(const Sample&)>& wanted) {
            Curve curve = trace(solution.path, body, retirementTime(solution.phases, body), stride, wanted);
            curve.style = look;
            curve.name = body.prescribed ? body.title : curveName(run.spec.shortLabel, body);
            if (!curve.points.empty())
                figure.content.curves.push_back(std::move(curve));
        };
        if (body.prescribed) {
            add(prescribedStyle, [&](const Sample& sample) { return sample.t > run.reference().end; });
        } else if (isQuarry(body, guards)) {
            Style own = quarryStyle;
            own.ink = isAlone ? own.ink : style.ink;
            add(own, [](const Sample&) { return true; });
        } else {
            add(style, isByTheScheme);
            add({.ink = style.ink, .dash = Dash::Dotted, .width = style.width}, std::not_fn(isByTheScheme));
        }
    }

    for (const sdk::Event& event :
         std::span(solution.events).first(std::min(solution.events.size(), mostNamedBodies))) {
        const State values = solution.path.valuesAt(event.t);
        for (const Body& body : bodies) {
            if (body.agent == event.guard.target || !isGap(event.guard))
                figure.addMark({body.at(event.t, values), Shape::Cross, style.ink, 1.6},
                               isGap(event.guard) ? Tr::tr("Capture") : Tr::tr("Event"));
        }
    }
}

void addStarts(const RunResult& run, Figure& figure)
{
    const std::vector<Body> bodies = bodiesOf(*run.solution.problem, PathView::Trajectory);
    const bool few = bodies.size() <= mostNamedBodies;
    for (const Body& body : bodies) {
        const Point at = body.at(0, run.solution.path.values(0));
        const bool named =
            (few || body.agent == 0) &&
            std::ranges::none_of(figure.content.marks, [&](const Mark& mark) { return mark.hollow && mark.at == at; });
        const Mark start{at, Shape::Circle, Ink::Strong, few ? 1.7 : 0.8, true, named ? plain(body.title) : Text()};
        if (few)
            figure.content.marks.push_back(start);
        else
            figure.addMark(start, Tr::tr("Start"));
    }
}

void addMilestones(const RunResult& run, Figure& figure)
{
    const std::vector<Body> bodies = bodiesOf(*run.solution.problem, PathView::Trajectory);
    QStringList named;
    for (const auto& [t, milestone] : run.solution.milestones) {
        const auto body = std::ranges::find(bodies, milestone.by, &Body::agent);
        if (milestone.title.isEmpty() || body == bodies.end())
            continue;
        figure.content.marks.push_back({body->at(t, run.solution.path.valuesAt(t)), Shape::Diamond, Ink::Strong, 1,
                                        false, named.contains(milestone.title) ? Text() : plain(milestone.title)});
        named << milestone.title;
    }
    if (named.removeDuplicates() > 0)
        figure.legend.push_back({Tr::tr("Change of course"), {.dash = Dash::None, .shape = Shape::Diamond}});
}

/// Nothing unless the run's phase at that time has guides.
std::optional<std::vector<sdk::Guides::Line>> guidesAt(const Solution& solution, double t)
{
    const auto* guides = sdk::extensionOf<sdk::Guides>(*solution.phases[phaseIndexAt(solution.phases, t)].phase);
    if (guides == nullptr)
        return std::nullopt;
    try {
        return guides->guides(t, sdk::Values(solution.path.valuesAt(t)).first(solution.problem->initial.size()));
    } catch (const Failure&) { // which the run itself reports
        return std::vector<sdk::Guides::Line>();
    }
}

void addGuides(const Solution& solution, Figure& figure)
{
    constexpr int moments = 12;
    for (int i = 0; i < moments; ++i) {
        for (const sdk::Guides::Line& line :
             guidesAt(solution, solution.t * i / moments).value_or(std::vector<sdk::Guides::Line>())) {
            if ((i > 0 && !line.repeats) || line.points.empty())
                continue;
            const Style style{.ink = Ink::Muted,
                              .dash = line.repeats ? Dash::Solid : Dash::Dotted,
                              .width = line.repeats ? 0.35 : 0.7,
                              .opacity = line.repeats ? 0.6 : 1};
            figure.content.curves.insert(figure.content.curves.begin(),
                                         {toPoints(line.points), style, line.repeats ? QString() : line.title});
            if (std::ranges::count(figure.legend, line.title, &LegendEntry::text) == 0)
                figure.legend.push_back({line.title, style});
        }
    }
}

/// Names the dotted stretches of the runs, unless they are too short to see.
void explainDots(const std::vector<const RunResult*>& runs, Figure& figure)
{
    const Box all = boxOf(figure.content.curves);
    const auto shows = [&](const Curve& curve) {
        if (curve.style.ink < Ink::Series || curve.style.dash != Dash::Dotted)
            return false;
        const Box own = boxOf({&curve, 1});
        return std::max(own[0].length() / all[0].length(), own[1].length() / all[1].length()) > 0.02;
    };
    const auto wasRescued = [](const RunResult* run) {
        return std::ranges::count(run->solution.path.samples(), StepKind::Rescue, &Sample::kind) > 0;
    };
    if (std::ranges::any_of(figure.content.curves, shows))
        figure.legend.push_back(
            {std::ranges::any_of(runs, wasRescued) ? Tr::tr("Not by the scheme") : Tr::tr("Closing segment"),
             {.dash = Dash::Dotted}});
}

/// The runs that can be drawn on the same axes as the first: typed equations may differ from run to run.
std::vector<const RunResult*> drawableRuns(const Comparison& comparison, PathView view)
{
    std::vector<const RunResult*> runs = comparison.shown();
    std::erase_if(runs, [&](const RunResult* run) { return !suits(*run, view); });
    return runs;
}

} // namespace

void frameTheAction(Figure& figure, std::size_t referenceCurves)
{
    const Box action = boxOf(std::span(figure.content.curves).first(referenceCurves));
    const Box all = boxOf(figure.content.curves);
    const double longest = std::max({action[0].length(), action[1].length(), action[2].length()});
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double size = figure.space == Space::Plain ? action[axis].length() : longest;
        if (figure.axes[axis].tight || !(size > 0))
            continue;
        const Range near = action[axis].grown(0.5 * size);
        const Range far = action[axis].grown(size);
        figure.axes[axis].range = {all[axis].low < far.low ? near.low : all[axis].low,
                                   all[axis].high > far.high ? near.high : all[axis].high};
    }
    findStrays(figure);
}

Figure pathFigure(const Comparison& comparison, PathView view)
{
    std::vector<const RunResult*> owners = comparison.baselineOwners();
    std::erase_if(owners, [&](const RunResult* owner) { return !suits(*owner, view); });
    // Its axes have room for all the others.
    const RunResult& widest =
        **std::ranges::max_element(owners, {}, [](const RunResult* owner) { return owner->layout().dimension; });
    Figure figure = emptyFigure(widest.layout(), view);

    for (const RunResult* owner : owners) {
        addReference(comparison, *owner, view, figure);
        const QString kind = referenceName(owner->reference());
        if (std::ranges::count(figure.legend, kind, &LegendEntry::text) == 0)
            figure.legend.push_back({kind, referenceStyle});
    }
    const std::size_t referenceCurves = figure.content.curves.size();
    const std::vector<const RunResult*> runs = drawableRuns(comparison, view);
    for (const RunResult* run : runs) {
        addRun(*run, runs.size() == 1, view, figure);
        figure.legend.push_back({run->spec.shortLabel, runStyle(run->spec.lineStyle)});
    }
    explainDots(runs, figure);
    // The entries of marks come after those of the runs.
    std::ranges::stable_partition(figure.legend, [](const LegendEntry& entry) { return !entry.hollow.has_value(); });
    frameTheAction(figure, referenceCurves);
    const std::vector<Body> bodies = bodiesOf(*widest.solution.problem, view);
    if (view == PathView::Trajectory) {
        const std::vector<sdk::Guard> guards = widest.solution.problem->start->guards();
        for (const Body& body : bodies) {
            if (body.prescribed || isQuarry(body, guards))
                figure.legend.push_back({body.title, body.prescribed ? prescribedStyle : quarryStyle});
        }
        for (const RunResult* owner : owners)
            addStarts(*owner, figure);
        addMilestones(*owners.front(), figure);
        if (!runs.empty())
            addGuides(runs.front()->solution, figure);
        addScenery(comparison, figure);
    }
    if (view == PathView::Time && widest.layout().variables.size() > 1)
        figure.axes[0] = timeAxis(widest.layout(), 1.06 * comparison.endTime()); // room for the variables' names

    const std::size_t present =
        view == PathView::Time ? widest.layout().variables.size() : widest.layout().agents.size();
    if (bodies.empty())
        figure.note = Tr::tr("Nobody is here yet. Add an agent with the tools above.");
    if (view != PathView::Phase && bodies.size() < present)
        figure.note = Tr::tr("%1 of %2 are drawn.").arg(bodies.size()).arg(present);
    return figure;
}

Marks pathCursor(const Comparison& comparison, PathView view, double t)
{
    Marks marks = view == PathView::Time ? timeRule(comparison, t) : Marks();
    const std::vector<const RunResult*> runs = drawableRuns(comparison, view);
    for (const RunResult* run : runs) {
        const Solution& solution = run->solution;
        const double now = std::min(t, solution.t);
        const State values = solution.path.valuesAt(now);
        const std::vector<Body> bodies = bodiesOf(*solution.problem, view);
        for (const Body& body : bodies) {
            if (now < retirementTime(solution.phases, body) && (!body.prescribed || t <= solution.t))
                marks.marks.push_back({body.at(now, values), Shape::Circle,
                                       body.prescribed ? Ink::Strong : seriesInk(run->spec.lineStyle),
                                       bodies.size() > mostNamedBodies ? 0.9 : 1.6});
        }
        if (run != runs.front() || view != PathView::Trajectory || bodies.size() < run->layout().agents.size())
            continue;
        if (const auto guides = guidesAt(solution, now)) {
            for (const sdk::Guides::Line& line : *guides)
                marks.curves.push_back({toPoints(line.points), {.ink = Ink::Accent, .width = 0.6}});
            continue;
        }
        for (const sdk::Guard& guard : solution.phases[phaseIndexAt(solution.phases, now)].phase->guards()) {
            if (isGap(guard))
                marks.curves.push_back(
                    {.points = {bodies.at(guard.by).at(now, values), bodies.at(guard.target).at(now, values)},
                     .style = {.ink = Ink::Muted, .width = 0.45},
                     .castsShadow = false});
        }
    }
    return marks;
}

} // namespace pursuit
