#include "core/inspect/step_errors.h"

#include "core/base/tr.h"
#include "core/inspect/step_coordinates.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr double visibleShare = 0.2; // of the step's length

Point minus(const Point& a, const Point& b)
{
    return {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
}

double longestRange(const Figure& figure)
{
    return std::max({figure.axes[0].range.length(), figure.axes[1].range.length(), figure.axes[2].range.length()});
}

/// A length as a share of the picture.
double shareOf(const Point& offset, const Figure& figure)
{
    const auto part = [&](std::size_t axis) {
        const double span = figure.space == Space::Plain ? figure.axes[axis].range.length() : longestRange(figure);
        return span > 0 ? offset[axis] / span : 0;
    };
    return std::hypot(part(0), part(1), part(2));
}

Arrow localArrow(const Point& truth, const Point& landed)
{
    return {truth, landed, {.ink = Ink::Accent, .width = 1.2}, plain(Tr::tr("local"))};
}

Arrow globalArrow(const Point& exact, const Point& landed)
{
    return {exact, landed, {.ink = Ink::Muted, .dash = Dash::ShortDash, .width = 1}, plain(Tr::tr("global"))};
}

void addStep(const StepCoordinates& place, const RunResult& run, const StepTrace& trace, Figure& figure)
{
    Style style = runStyle(run.spec.lineStyle);
    figure.legend.push_back({run.spec.shortLabel, style});
    style.width = 1.3;
    figure.content.curves.push_back({{place(trace.t0, trace.before), place(trace.t1, trace.after)}, style});
}

/// Drawn about the true end point, so that errors near rounding keep their digits.
Inset magnifier(const Inspection& inspection, const StepCoordinates& place, const Figure& figure,
                const std::optional<Point>& exact)
{
    const StepTrace& trace = inspection.trace;
    const Point truth = place(trace.t1, trace.truth);
    const Point landed = minus(place.end(), truth);
    const Point back = minus(place.along(trace.truePath, {}).points[trace.truePath.size() - 2], truth);
    auto inner = std::make_shared<Figure>(Figure{.space = figure.space});
    inner->include({});
    inner->include(landed);

    // This close, the true solution is its last short chord, continued.
    const double reach = 200 * shareOf(landed, figure) / shareOf(back, figure);
    const Point tail{reach * back[0], reach * back[1], reach * back[2]};
    const Point origin = minus(place.start(), truth);
    const Style own = runStyle(inspection.run->spec.lineStyle);
    inner->content.curves = {{.points = {tail, {}}, .style = trueSolutionStyle, .castsShadow = false},
                             {.points = {origin, landed}, .style = {own.ink, own.dash}, .castsShadow = false}};
    inner->content.marks = {{landed, Shape::Circle, own.ink, 1.5, false, scripted(pointSymbol(-1))},
                            {{}, Shape::Circle, Ink::Strong, 1.3, true, plain(Tr::tr("true"))}};
    inner->content.arrows = {localArrow({}, landed)};
    if (exact && shareOf(minus(*exact, truth), figure) < std::min(6 * shareOf(landed, figure), visibleShare / 2)) {
        const Point offset = minus(*exact, truth);
        inner->include(offset);
        inner->content.marks.push_back({offset, Shape::Circle, Ink::Muted, 1.3, true, plain(Tr::tr("exact"))});
        inner->content.arrows.push_back(globalArrow(offset, landed));
    }
    // The arrows lie too close together for a name beside each.
    for (Arrow& arrow : inner->content.arrows)
        inner->legend.push_back({flattened(std::exchange(arrow.label, {})), arrow.style});
    const double share = shareOf({inner->axes[0].range.length(), inner->axes[1].range.length(), 0}, figure);
    const double longest = longestRange(*inner);
    for (std::size_t i = 0; i < inner->axes.size(); ++i) { // plain axes have units of their own
        Axis& axis = inner->axes[i];
        axis.range =
            axis.range.grown(0.4 * (figure.space == Space::Plain ? share * figure.axes[i].range.length() : longest));
        axis.tight = true;
    }
    return {truth, inner, Tr::tr("Magnified × %1")};
}

} // namespace

void drawStepErrors(const Inspection& inspection, Figure& figure)
{
    const StepTrace& trace = inspection.trace;
    const StepCoordinates place(inspection);
    const Point landed = place.end();
    const Style own = runStyle(inspection.run->spec.lineStyle);
    Marks& content = figure.content;
    addStep(place, *inspection.run, trace, figure);
    for (const auto& [run, other] : inspection.others) {
        std::vector ends{place(other.t0, other.before), place(other.t1, other.after)};
        std::erase_if(ends, [&](const Point& end) { return !(shareOf(minus(end, landed), figure) < 3); });
        if (other.kind == StepKind::Closing || ends.empty()) // the legend names only what can be seen
            continue;
        addStep(place, *run, other, figure);
        for (const Point& end : ends)
            figure.include(end);
    }
    content.marks.push_back({landed, Shape::Circle, own.ink, 1.6, false, scripted(pointSymbol(-1))});

    std::optional<Point> exact;
    if (!std::isnan(trace.globalError) && trace.number > 1) {
        exact = place(trace.t1, ReferenceReader(inspection.run->reference()).stateAt(trace.t1));
        const bool isInView = shareOf(minus(*exact, landed), figure) < 2;
        if (isInView)
            figure.include(*exact);
        if (shareOf(minus(*exact, landed), figure) > visibleShare / 4) {
            content.marks.push_back({*exact, Shape::Circle, Ink::Muted, 1.3, true});
            Arrow& arrow = content.arrows.emplace_back(globalArrow(*exact, landed));
            if (!isInView) // only its tip shows, where a name would seem to be the local arrow's
                figure.legend.push_back({flattened(std::exchange(arrow.label, {})), arrow.style});
        }
    }
    if (trace.truth.empty())
        return;
    const Point truth = place(trace.t1, trace.truth);
    const Mark trueEnd{truth, Shape::Circle, Ink::Strong, 1.3, true};
    if (shareOf(minus(landed, truth), figure) > visibleShare / 2) {
        content.marks.push_back(trueEnd);
        content.arrows.push_back(localArrow(truth, landed));
    } else if (distance(landed, truth) > 16 * epsilon * largestMagnitude(landed)) {
        figure.inset = magnifier(inspection, place, figure, exact);
        figure.inset->instead = {trueEnd, localArrow(truth, landed)};
    } else {
        figure.note = Tr::tr("The local error is no larger than rounding.");
    }
}

} // namespace pursuit
