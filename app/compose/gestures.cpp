#include "app/compose/gestures.h"

#include "core/base/numbers.h"
#include "core/figure/frame.h"
#include "core/figure/inset_place.h"
#include "core/figure/navigation.h"
#include "core/figure/polyline.h"

namespace pursuit {
namespace {

using namespace figure;
using AnnotationKind = Annotation::Kind;
using SharedPreview = std::shared_ptr<const FigurePreview>;

constexpr double grabbingReach = 0.6; // ems
constexpr double smallestInset = 0.12;

/// With just enough digits to tell a thousandth of the range.
QString rangeText(const Mapping& mapping, const Box& box, std::size_t axis)
{
    const Scaling scaling = mapping.scaling(axis);
    const auto text = [&](double end) {
        const double value = scaling.unscaled(end);
        const double grain = std::abs(scaling.unscaled(end + box[axis].length() / 1000) - value);
        const double digits = value == 0 ? 1 : std::ceil(std::log10(std::abs(value) / grain));
        return exactNumber(digits < 1 ? 0 : roundedTo(value, static_cast<int>(std::min(digits, 16.0))));
    };
    return text(box[axis].low) + ':' + text(box[axis].high);
}

void setViewport(const Page& page, std::size_t index, const Viewport& viewport, ComposedFigure& figure)
{
    const Mapping& mapping = page.drawings[index].mapping;
    Panel& panel = figure.panels[index];
    if (mapping.isSolid())
        panel.view.camera = viewport.camera;
    if (!viewport.box)
        return;
    const bool keepsShape = page.figures[index].space != Space::Plain && !viewport.isStretched;
    panel.view.unequalScales =
        panel.view.unequalScales || (viewport.isStretched && page.figures[index].space != Space::Plain);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if ((*viewport.box)[axis] == mapping.box()[axis] && !keepsShape && !panel.view.unequalScales)
            continue;
        setRange(page, index, axis, rangeText(mapping, *viewport.box, axis), figure);
    }
}

QPointF inEms(const Page& page, const QPointF& shift)
{
    const QPointF ems = 10 * QPointF(shift.x(), -shift.y()) / page.look.metrics().em;
    return QPointF(ems.toPoint()) / 10;
}

/// Only within `reach` ems of a run's curve is it tied to that.
void tie(const FigurePreview& preview, const Page& page, std::size_t panel, const QPointF& place, double reach,
         PanelAnnotation& annotation)
{
    const Mapping& mapping = page.drawings[panel].mapping;
    tieAnnotation(annotation, *preview.composition.solved[panel], page.figures[panel], mapping,
                  nearestIn(mapping.plot().adjusted(1, 1, -1, -1), place), reach * page.look.metrics().em);
}

void placeWords(const FigurePreview& preview, const Page& page, std::size_t panel, const QPointF& place,
                PanelAnnotation& words)
{
    tie(preview, page, panel, place, 2, words);
    words.offset = inEms(page, place - page.drawings[panel].mapping.toDevice(words.at));
}

void placeArrow(const FigurePreview& preview, const Page& page, std::size_t panel, const QLineF& shaft,
                PanelAnnotation& arrow)
{
    tie(preview, page, panel, shaft.p2(), 0.8, arrow);
    arrow.offset = inEms(page, shaft.p1() - page.drawings[panel].mapping.toDevice(arrow.at));
}

/// A reference line lies at the roundest value that is all but under the pointer.
Point roundPointAt(const Page& page, std::size_t panel, const QPointF& place)
{
    const Mapping& mapping = page.drawings[panel].mapping;
    const Point exact = mapping.toData(nearestIn(mapping.plot(), place), mapping.box()[2].middle());
    Point point = exact;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        for (int digits = 0; digits < 16; ++digits) {
            Point tried = exact;
            point[axis] = tried[axis] = digits == 0 ? 0 : roundedTo(exact[axis], digits);
            if (length(mapping.toDevice(tried) - mapping.toDevice(exact)) < 0.25 * page.look.metrics().em)
                break;
        }
    }
    return point;
}

bool isNear(const Polyline& line, const QPointF& place, double reach)
{
    if (line.size() < 2)
        return false;
    const double share = nearestShare(place, line.first(), line.last());
    return length(line.first() + share * (line.last() - line.first()) - place) < reach;
}

using AnnotationDrag = std::function<void(PanelAnnotation&, const QPointF& shift)>;

AnnotationDrag lineDrag(const SharedPreview& preview, const Page& page, std::size_t panel, const PanelAnnotation& was,
                        const QPointF& start)
{
    const Mapping& mapping = page.drawings[panel].mapping;
    const QPointF at = mapping.toDevice(was.at);
    const QPointF to = mapping.toDevice(was.to);
    const double reach = 1.5 * grabbingReach * page.look.metrics().em;
    const bool isSegment = was.kind == AnnotationKind::Line;
    const bool holdsAt = isSegment && length(at - start) < reach;
    const bool holdsTo = isSegment && !holdsAt && length(to - start) < reach;
    return [=, &page, kept = preview](PanelAnnotation& line, const QPointF& shift) {
        line.run = 0;
        if (!holdsTo)
            line.at = roundPointAt(page, panel, (isFinite(at) ? at : start) + shift);
        if (isSegment && !holdsAt)
            line.to = roundPointAt(page, panel, to + shift);
    };
}

/// Null if the annotation is not there.
AnnotationDrag annotationDrag(const SharedPreview& preview, const Page& page, std::size_t panel, std::size_t index,
                              const QPointF& start)
{
    const DrawnAnnotation& drawn = page.drawings[panel].annotations[index];
    const PanelAnnotation& was = preview->composition.composed.panels[panel].annotations[index];
    const double reach = grabbingReach * page.look.metrics().em;
    const bool isOnText = drawn.text.adjusted(-reach / 2, -reach / 2, reach / 2, reach / 2).contains(start);
    const bool isArrow = was.kind == AnnotationKind::Arrow;
    if (!drawn.isShown || !(isOnText || isNear(drawn.line, start, reach)))
        return {};
    if (was.kind == AnnotationKind::Words) {
        return [=, &page](PanelAnnotation& words, const QPointF& shift) {
            placeWords(*preview, page, panel, drawn.text.center() + shift, words);
        };
    }
    if (isArrow && length(drawn.anchor - start) < 2 * reach) {
        return [=, &page](PanelAnnotation& arrow, const QPointF& shift) {
            placeArrow(*preview, page, panel, {drawn.text.center(), drawn.anchor + shift}, arrow);
        };
    }
    if (isArrow || (isOnText && !was.text.isEmpty())) {
        return [=, &page, kept = preview](PanelAnnotation& annotation, const QPointF& shift) {
            annotation.offset = inEms(page, drawn.text.center() + shift - drawn.anchor);
        };
    }
    return lineDrag(preview, page, panel, was, start);
}

/// An edge of its frame resizes it, and the inside moves it.
Grip insetGrip(const Page& page, std::size_t index, std::size_t outer, const QPointF& start)
{
    const QRectF frame = page.drawings[index].mapping.plot();
    const QSizeF whole = page.drawings[outer].mapping.plot().size();
    const double reach = grabbingReach * page.look.metrics().em;
    const std::array holds{start.x() < frame.left() + reach, start.y() < frame.top() + reach,
                           start.x() > frame.right() - reach, start.y() > frame.bottom() - reach};
    const bool across = holds[0] || holds[2];
    const bool upright = holds[1] || holds[3];
    Grip grip{{index}, Qt::SizeAllCursor};
    if (across && upright)
        grip.cursor = holds[0] == holds[1] ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    else if (across || upright)
        grip.cursor = across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    grip.dragTo = [=, was = page.arrangement.places[index].place](ComposedFigure& figure, const QPointF& place) {
        const auto moved = [&](double low, double high, double shift, bool holdsLow, bool holdsHigh) {
            if (!across && !upright) {
                shift = std::max(std::min(shift, 1 - high), -low);
                return Range{low + shift, high + shift};
            }
            return Range{holdsLow ? std::max(std::min(low + shift, high - smallestInset), 0.0) : low,
                         holdsHigh ? std::min(std::max(high + shift, low + smallestInset), 1.0) : high};
        };
        const Range x = moved(was.left(), was.right(), (place - start).x() / whole.width(), holds[0], holds[2]);
        const Range y = moved(was.top(), was.bottom(), (place - start).y() / whole.height(), holds[1], holds[3]);
        const auto share = [](double value) { return std::round(value * 1000) / 1000; };
        figure.panels[index].place = {share(x.low), share(y.low), share(x.high - x.low), share(y.high - y.low)};
    };
    return grip;
}

/// The box in a panel that one of its insets magnifies.
std::optional<Grip> magnifiedGrip(const SharedPreview& preview, const Page& page, std::size_t outer,
                                  const QPointF& start)
{
    const Mapping& panel = page.drawings[outer].mapping;
    for (std::size_t i = 0; i < page.drawings.size(); ++i) {
        const Mapping& inset = page.drawings[i].mapping;
        const QRectF part = magnifiedBox(panel, inset);
        const double slack = 0.3 * page.look.metrics().em;
        if (page.arrangement.places[i].insetOf != outer || !page.arrangement.places[i].magnifies ||
            !part.adjusted(-slack, -slack, slack, slack).contains(start))
            continue;
        return Grip{{i}, Qt::SizeAllCursor, [=, &page, kept = preview](ComposedFigure& figure, const QPointF& place) {
                        const QPointF shift = start - place;
                        const QPointF magnified(shift.x() * inset.plot().width() / part.width(),
                                                shift.y() * inset.plot().height() / part.height());
                        setViewport(page, i, panned({}, inset, magnified), figure);
                    }};
    }
    return std::nullopt;
}

} // namespace

std::size_t panelAt(const Page& page, const QPointF& place)
{
    std::pair<double, std::size_t> nearest{sdk::never, 0};
    for (std::size_t i = 0; i < page.drawings.size(); ++i) {
        const double away = length(nearestIn(page.drawings[i].mapping.plot(), place) - place);
        if (!page.arrangement.places[i].insetOf)
            nearest = std::min(nearest, {away, i});
        else if (away < grabbingReach * page.look.metrics().em)
            nearest = {-1, i};
    }
    return nearest.second;
}

Grip gripAt(const SharedPreview& preview, const QPointF& place, bool pans)
{
    const Page& page = preview->page.value(); // NOLINT(bugprone-unchecked-optional-access)
    for (std::size_t panel = page.drawings.size(); panel-- > 0;) {
        for (std::size_t i = page.drawings[panel].annotations.size(); i-- > 0;) {
            if (const AnnotationDrag drag = annotationDrag(preview, page, panel, i, place))
                return {{panel, i}, Qt::OpenHandCursor, [=](ComposedFigure& figure, const QPointF& to) {
                            drag(figure.panels[panel].annotations[i], to - place);
                        }};
        }
    }
    const std::size_t panel = panelAt(page, place);
    const Slot& slot = page.arrangement.places[panel];
    if (slot.insetOf && !pans)
        return insetGrip(page, panel, *slot.insetOf, place);
    if (const std::optional<Grip> grip = magnifiedGrip(preview, page, panel, place))
        return *grip;
    return {{panel}, Qt::ArrowCursor, [=, &page, kept = preview](ComposedFigure& figure, const QPointF& to) {
                const Mapping& mapping = page.drawings[panel].mapping;
                const Viewport was{.camera = slot.camera};
                setViewport(page, panel,
                            mapping.isSolid() && !pans ? turned(was, 14 * (to - place) / page.look.metrics().em)
                                                       : panned(was, mapping, to - place),
                            figure);
            }};
}

PanelAnnotation annotationFor(FigureTool tool, const FigurePreview& preview, std::size_t panel, const QLineF& drag)
{
    const Page& page = preview.page.value(); // NOLINT(bugprone-unchecked-optional-access)
    const double em = page.look.metrics().em;
    const bool isClick = drag.length() < em;
    PanelAnnotation annotation{.at = roundPointAt(page, panel, drag.p2())};
    // With a click, it reaches towards the middle, where there is room.
    const QPointF middle = page.drawings[panel].mapping.plot().center() - drag.p2();
    const QPointF inward(std::copysign(1, middle.x()), std::copysign(1, middle.y()));
    const QPointF tail = isClick ? drag.p2() + 2.5 * em * inward : drag.p1();
    if (tool == FigureTool::Text) {
        annotation.text = FigureEditor::tr("Text");
        placeWords(preview, page, panel, drag.p2(), annotation);
    } else if (tool == FigureTool::Arrow) {
        annotation.kind = AnnotationKind::Arrow;
        placeArrow(preview, page, panel, {tail, drag.p2()}, annotation);
    } else if (tool == FigureTool::Line) {
        annotation = {.kind = AnnotationKind::Line,
                      .at = roundPointAt(page, panel, tail),
                      .to = annotation.at,
                      .offset = {0, 0.9}};
    } else if (tool == FigureTool::Horizontal) {
        annotation.kind = AnnotationKind::Horizontal;
        annotation.offset = {0, -0.8 * inward.y()};
    } else {
        annotation.kind = AnnotationKind::Vertical;
        annotation.offset = {2 * inward.x(), 0};
    }
    return annotation;
}

Panel magnifyingInset(const Page& page, std::size_t panel, const QLineF& drag)
{
    const Mapping& mapping = page.drawings[panel].mapping;
    if (!hasFlatFrame(page.figures[panel]) || page.arrangement.places[panel].insetOf)
        throw InputError(FigureEditor::tr("Only a flat chart that is no inset itself can be magnified."));
    const QRectF& plot = mapping.plot();
    QRectF part = QRectF(drag.p1(), drag.p2()).normalized();
    if (std::min(part.width(), part.height()) < 0.1 * page.look.metrics().em)
        part = centredBox(plot.size() / 10, drag.p2());
    const Point low = mapping.toScaled(part.bottomLeft());
    const Point high = mapping.toScaled(part.topRight());
    const Box box{Range{low[0], high[0]}, Range{low[1], high[1]}};
    Panel inset{.view = {.view = {}},
                .ranges = {rangeText(mapping, box, 0), rangeText(mapping, box, 1)},
                .insetOf = static_cast<int>(panel) + 1};
    inset.place = emptiestPlace(page.drawings[panel], panel, page.arrangement.places, part);
    return inset;
}

void setRange(const Page& page, std::size_t panel, std::size_t axis, const QString& range, ComposedFigure& figure)
{
    const auto rangeOf = [&](std::size_t i) { return page.drawings[i].mapping.box()[axis]; };
    const bool shares = page.arrangement.sharesAxis.at(axis) && figure.panels[panel].insetOf == 0;
    for (std::size_t i = 0; i < figure.panels.size() && shares; ++i) {
        if (figure.panels[i].insetOf == 0 && rangeOf(i) == rangeOf(panel))
            figure.panels[i].ranges.at(axis).clear();
    }
    figure.panels[panel].ranges.at(axis) = range;
}

void zoomPanel(const Page& page, const QPointF& place, double factor, Qt::KeyboardModifiers keys,
               ComposedFigure& figure)
{
    const std::size_t panel = panelAt(page, place);
    const Mapping& mapping = page.drawings[panel].mapping;
    setViewport(page, panel,
                zoomed({.camera = page.arrangement.places[panel].camera}, mapping, place, factor,
                       axesToZoom(page.figures[panel], mapping, place, keys)),
                figure);
}

} // namespace pursuit
