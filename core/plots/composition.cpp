#include "core/plots/composition.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/figure/frame.h"
#include "core/figure/navigation.h"
#include "core/figure/polyline.h"
#include "core/figure/strays.h"
#include "core/study/statement.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr QPointF usualOffset(-2, -2); ///< Of an arrow that was given none.

/// There is one legend, so runs look alike in every panel if they are named alike, and only then.
void fixLineStyles(const Registry& registry, Experiment& experiment, QMap<QString, int>& styles)
{
    for (const StudyRun& run : shownRuns(registry, experiment)) {
        const QString& label = run.spec.shortLabel;
        int style = run.spec.lineStyle;
        for (int next = 0; !styles.contains(label) && styles.values().contains(style); ++next)
            style = next;
        experiment.runs[run.index].lineStyle = styles[label] = styles.value(label, style);
    }
}

/// The panel whose view and chart a panel shows.
const Panel& sourceOf(const ComposedFigure& composed, std::size_t index)
{
    const Panel& panel = composed.panels[index];
    return panel.magnifies() ? composed.panels[panel.insetOf - 1] : panel;
}

/// Its one run, and the settings in which it or another panel of the same chart differs from the experiment.
QString usualTitle(const Registry& registry, const ComposedFigure& composed, std::size_t index,
                   const Experiment& solved)
{
    const Panel& panel = composed.panels[index];
    QStringList parts;
    QStringList keys = panel.settings.keys();
    if (panel.insetOf == 0) {
        if (panel.runs.size() == 1 && solved.runs.size() > 1)
            parts << shownRuns(registry, solved).front().spec.shortLabel;
        for (const Panel& other : composed.panels) {
            if (other.insetOf == 0 && other.view.view == panel.view.view && other.chart == panel.chart)
                keys << other.settings.keys();
        }
    }
    keys.removeIf([&](const QString& key) { // it may then differ within the panel
        return std::ranges::any_of(solved.runs, [&](const Run& run) { return !run.hidden && overrides(run, key); });
    });
    keys.sort();
    for (const QString& key : std::as_const(keys))
        parts << settingText(registry, solved, key);
    parts.removeAll(QString());
    parts.removeDuplicates();
    return parts.join(", ");
}

/// What a point of a curve is known by, from one revision to the next.
double alongCurve(const Curve& curve, std::size_t i)
{
    return curve.times.empty() ? curve.points[i][0] : curve.times[i];
}

std::vector<const Curve*> curvesOfRun(const Figure& figure, const Experiment& experiment, int run)
{
    std::vector<const Curve*> curves;
    if (run < 1 || std::cmp_greater(run, experiment.runs.size()) || experiment.runs[run - 1].hidden)
        return curves;
    for (const Curve& curve : figure.content.curves) {
        if (curve.style.ink == seriesInk(lineStylesOf(experiment.runs)[run - 1]))
            curves.push_back(&curve);
    }
    return curves;
}

struct TiedPlace {
    Point at{};
    bool hasSlid = false;
};

/// On its run's curve, or at the nearer end if that no longer gets so far.
TiedPlace placeOf(const PanelAnnotation& annotation, const Figure& figure, const Experiment& experiment)
{
    const std::vector<const Curve*> curves = curvesOfRun(figure, experiment, annotation.run);
    if (std::cmp_greater(annotation.curve, curves.size()))
        return {annotation.run == 0 ? annotation.at : gap};
    const Curve& curve = *curves[annotation.curve - 1];
    const Scaling scaling = curve.times.empty() ? figure.axes[0].scaling() : Scaling();
    const auto missAt = [&](std::size_t i) {
        return scaling.scaled(alongCurve(curve, i)) - scaling.scaled(annotation.along);
    };
    std::pair<double, Point> nearest{sdk::never, annotation.at};
    double farthest = 0;
    for (std::size_t i = 0; i < curve.points.size(); ++i) {
        if (std::isnan(curve.points[i][0]))
            continue;
        if (i > 0 && !std::isnan(curve.points[i - 1][0]) && missAt(i - 1) * missAt(i) < 0) {
            Point point{};
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Scaling side = figure.axes[axis].scaling();
                point[axis] =
                    side.unscaled(std::lerp(side.scaled(curve.points[i - 1][axis]), side.scaled(curve.points[i][axis]),
                                            missAt(i - 1) / (missAt(i - 1) - missAt(i))));
            }
            return {point};
        }
        farthest = std::max(farthest, std::abs(missAt(i)));
        nearest = std::min(nearest, {std::abs(missAt(i)), curve.points[i]});
    }
    constexpr double noticeable = 0.02; // of the curve
    return {nearest.second, nearest.first > noticeable * farthest};
}

void setScale(Figure& figure, std::size_t index, AxisScale scale)
{
    if (scale == AxisScale::Automatic)
        return;
    if (!mayRescale(figure))
        throw InputError(Tr::tr("The scales of this chart cannot be changed."));
    Axis& axis = figure.axes[index];
    const Range usual = axis.range;
    axis = {.title = axis.title, .logarithmic = scale == AxisScale::Logarithmic, .range = usual, .tight = axis.tight};
    figure.zoom.reset();
    figure.guides.clear(); // their slopes hold on logarithmic axes alone
    if (scale == AxisScale::Linear)
        return;
    figure.space = Space::Plain;
    if (scale == AxisScale::Logarithmic && usual.low <= 0)
        axis.range = {};
    if (scale == AxisScale::Symmetric) {
        const Range all = boxOf(figure.content.curves)[index];
        const double largest = std::max(-all.low, all.high);
        makeSymmetric(axis, hasStrays(figure) && !usual.isEmpty() ? std::max(-usual.low, usual.high) : largest / 1000,
                      all);
        axis.range = {};
    }
}

/// An inset that is given only a stretch of x magnifies what the curves do there.
void fitToStretch(Figure& figure)
{
    const Scaling across = figure.axes[0].scaling();
    const Scaling up = figure.axes[1].scaling();
    Box box = naturalBox(figure);
    const QRectF strip(QPointF(figure.zoom.value_or(box)[0].low, box[1].low),
                       QPointF(figure.zoom.value_or(box)[0].high, box[1].high));
    Range found;
    for (const Curve& curve : figure.content.curves) {
        Polyline line;
        for (const Point& point : curve.points)
            line << QPointF(across.scaled(point[0]), up.scaled(point[1]));
        for (const Polyline& part : clipped(line, strip))
            std::ranges::for_each(part, [&](const QPointF& point) { found.include(point.y()); });
    }
    if (found.length() > 1e-9 * box[1].length()) {
        box[0] = {strip.left(), strip.right()};
        box[1] = found.grown(0.08 * found.length());
        figure.zoom = box;
    }
}

Figure panelFigure(const Composition& composition, std::size_t index)
{
    const Panel& panel = composition.composed.panels[index];
    const Panel& source = sourceOf(composition.composed, index);
    const SolvedPanel& solved = *composition.solved[index];
    Figure figure = chartOf(solved.content.figures, ChartName(source.view.view + ':' + QString::number(source.chart)));
    if (panel.view.unequalScales && mayStretch(figure))
        figure.space = Space::Plain;
    for (std::size_t axis = 0; axis < 2; ++axis)
        setScale(figure, axis, panel.scales[axis] == AxisScale::Automatic ? source.scales[axis] : panel.scales[axis]);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (!panel.labels[axis].isEmpty() || panel.magnifies())
            figure.axes[axis].usualTitle = std::exchange(figure.axes[axis].title, markedUp(panel.labels[axis]));
        setAxisRange(figure, axis, panel.ranges[axis]);
    }
    if (panel.magnifies() && panel.ranges[1].isEmpty() &&
        (figure.space == Space::Plain || (figure.space == Space::EqualAspect && !panel.ranges[0].isEmpty())))
        fitToStretch(figure);
    if (panel.insetOf > 0) {
        figure.guides.clear();
        figure.note.clear();
        figure.mapKey.reset();
        figure.exactRange = {};
        for (Curve& curve : figure.content.curves) {
            curve.endLabel.clear();
            curve.strays = curve.strays && !panel.magnifies(); // every curve leaves a magnified part
        }
    }
    // The author's own inset takes the place of the automatic one.
    if (panel.insetOf > 0 || std::ranges::count(composition.composed.panels, index + 1, &Panel::insetOf) > 0)
        figure.inset.reset();
    for (const PanelAnnotation& annotation : panel.annotations) {
        const TiedPlace place = placeOf(annotation, figure, solved.experiment);
        figure.annotations.push_back(
            {annotation.kind, place.at, annotation.to,
             annotation.kind == Annotation::Kind::Arrow && annotation.offset.isNull() ? usualOffset : annotation.offset,
             markedUp(annotation.text), place.hasSlid});
    }
    return figure;
}

} // namespace

Composition compose(const Registry& registry, const Experiment& experiment, const ComposedFigure& composed,
                    Detail detail, const Progress& progress, const Composition& earlier)
{
    Composition made{composed};
    std::vector<std::shared_ptr<const SolvedPanel>> known = earlier.solved;
    QMap<QString, int> styles;
    for (const StudyRun& run : shownRuns(registry, composed.experiment.value_or(experiment)))
        styles[run.spec.shortLabel] = run.spec.lineStyle;
    for (std::size_t i = 0; i < composed.panels.size(); ++i) {
        withContext(panelName(composed, i), [&] {
            SolvedPanel wanted{panelExperiment(experiment, composed, i), sourceOf(composed, i).view, detail};
            wanted.view.camera = {}; // turning it needs no solving
            fixLineStyles(registry, wanted.experiment, styles);
            const auto same = std::ranges::find_if(known, [&](const std::shared_ptr<const SolvedPanel>& other) {
                return other->experiment == wanted.experiment && other->view == wanted.view && other->detail == detail;
            });
            made.usualTitles << usualTitle(registry, composed, i, wanted.experiment);
            if (same != known.end()) {
                made.solved.push_back(*same);
                return;
            }
            const Progress share = progress.part(1 / static_cast<double>(composed.panels.size()));
            wanted.content = solveView(registry, wanted.experiment, wanted.view, detail, share).content;
            known.push_back(made.solved.emplace_back(std::make_shared<SolvedPanel>(std::move(wanted))));
        });
    }
    return made;
}

std::vector<Figure> panelFigures(const Composition& composition)
{
    std::vector<Figure> figures(composition.solved.size());
    for (std::size_t i = 0; i < figures.size(); ++i)
        figures[i] = withContext(panelName(composition.composed, i), [&] { return panelFigure(composition, i); });
    return figures;
}

Arrangement arrangementOf(const Composition& composition, int columns)
{
    const ComposedFigure& composed = composition.composed;
    Arrangement arrangement{{}, composed.hasLetters, {composed.sharesX, composed.sharesY}, true};
    if (composed.legendPanel > 0)
        arrangement.legendPanel = composed.legendPanel - 1;
    std::vector<QSize> spans;
    for (std::size_t i = 0; i < composed.panels.size(); ++i) {
        const Panel& panel = composed.panels[i];
        const QString title = panel.title.isEmpty() ? composition.usualTitles[static_cast<qsizetype>(i)] : panel.title;
        Slot& slot = arrangement.places.emplace_back(Slot{.title = title == noTitle ? Text() : markedUp(title),
                                                          .camera = sourceOf(composed, i).view.camera,
                                                          .place = panel.place,
                                                          .magnifies = panel.magnifies()});
        if (panel.insetOf > 0) {
            slot.insetOf = panel.insetOf - 1;
        } else {
            spans.emplace_back(panel.columnSpan, panel.rowSpan);
            slot.cells = placeInGrid(spans, columns).back();
        }
    }
    return arrangement;
}

void setAxisRange(Figure& figure, std::size_t axis, const QString& text)
{
    if (text.isEmpty())
        return;
    const QString key = "xyz"[axis] + QString("_range");
    const Scaling scaling = figure.axes[axis].scaling();
    Box box = naturalBox(figure);
    const auto read = [&] {
        Range range = parseAxisRange(text);
        if (scaling.logarithmic && (range.low <= 0 || range.high <= 0))
            throw InputError(Tr::tr("the axis is logarithmic, so both ends must be above 0."));
        range = {std::isnan(range.low) ? box[axis].low : scaling.scaled(range.low),
                 std::isnan(range.high) ? box[axis].high : scaling.scaled(range.high)};
        if (!(range.length() > std::max(1e-12 * std::abs(range.middle()), 1e-200)) || range.length() > 1e200)
            throw InputError(
                Tr::tr("%1 leaves nothing to draw. Give both ends, or ones that are further apart.").arg(text));
        return range;
    };
    box[axis] = withContext(key, read, key);
    figure.zoom = box;
    if (axis < figure.exactRange.size())
        figure.exactRange[axis] = true;
}

void tieAnnotation(PanelAnnotation& annotation, const SolvedPanel& solved, const Figure& figure, const Mapping& mapping,
                   const QPointF& position, double reach)
{
    constexpr int digits = 7;
    annotation.at = mapping.toData(position, mapping.box()[2].middle());
    annotation.run = 0;
    annotation.curve = 1;
    annotation.along = 0;
    for (int run = 1; std::cmp_less_equal(run, solved.experiment.runs.size()); ++run) {
        int number = 0;
        for (const Curve* curve : curvesOfRun(figure, solved.experiment, run)) {
            ++number;
            // The outline of a region has neither times nor one point for each x.
            if (curve->times.empty() && figure.space == Space::EqualAspect)
                continue;
            for (std::size_t i = 0; i < curve->points.size(); ++i) {
                const std::size_t next =
                    curve->style.dash == Dash::None ? i : std::min(i + 1, curve->points.size() - 1);
                const QPointF from = mapping.toDevice(curve->points[i]);
                const QPointF to = mapping.toDevice(curve->points[next]);
                const double share = nearestShare(position, from, to);
                const QPointF nearest = from + share * (to - from);
                if (!(length(nearest - position) < reach))
                    continue;
                reach = length(nearest - position);
                annotation.at = mapping.toData(nearest, curve->points[i][2]);
                annotation.run = run;
                annotation.curve = number;
                annotation.along =
                    curve->times.empty() ? annotation.at[0] : std::lerp(curve->times[i], curve->times[next], share);
            }
        }
    }
    for (double& value : annotation.at)
        value = roundedTo(value, digits);
    annotation.along = roundedTo(annotation.along, digits);
}

} // namespace pursuit
