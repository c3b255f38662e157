// Which cells the panels take, and which axes they share.

#include "core/base/tr.h"
#include "core/figure/frame.h"
#include "core/figure/panels.h"

#include <QMap>

namespace pursuit::figure {
namespace {

constexpr double narrowestPanel = 19; // ems
constexpr double bestAspect = 1.2;

/// Whether `outer` is next to `inner`, on the side where that axis has its numbers, and is just as long there.
bool carriesNumbersFor(const QRect& outer, const QRect& inner, std::size_t axis)
{
    return axis == 0
               ? outer.top() == inner.bottom() + 1 && outer.left() == inner.left() && outer.width() == inner.width()
               : outer.right() + 1 == inner.left() && outer.top() == inner.top() && outer.height() == inner.height();
}

void shareRange(std::vector<Figure>& figures, const std::vector<std::size_t>& group, std::size_t axis)
{
    const auto chosen = std::ranges::find_if(group, [&](std::size_t i) { return figures[i].exactRange[axis]; });
    const bool isChosen = chosen != group.end();
    Range range;
    for (const std::size_t i : isChosen ? std::vector{*chosen} : group) {
        const Range own = naturalBox(figures[i])[axis];
        range = {std::min(range.low, own.low), std::max(range.high, own.high)};
    }
    for (const std::size_t i : group) {
        Box box = naturalBox(figures[i]);
        box[axis] = range;
        figures[i].zoom = box;
        figures[i].exactRange[axis] = isChosen;
    }
}

/// What a panel has along an axis. Panels that had the same title still have the same quantity once one is retitled.
QString quantityOf(const std::vector<Figure>& figures, const std::vector<std::size_t>& sharing, std::size_t index,
                   std::size_t axis)
{
    const auto usualTitle = [&](std::size_t i) {
        const Axis& side = figures[i].axes[axis];
        return flattened(side.usualTitle.empty() ? side.title : side.usualTitle);
    };
    return flattened(figures[*std::ranges::find(sharing, usualTitle(index), usualTitle)].axes[axis].title);
}

/// A title that was typed for one serves for all, unless they have their own.
void shareTitle(std::vector<Figure>& figures, const std::vector<std::size_t>& group, std::size_t axis)
{
    const auto isTyped = [&](std::size_t i) { return !figures[i].axes[axis].usualTitle.empty(); };
    const auto typed = std::ranges::find_if(group, isTyped);
    for (const std::size_t i : group) {
        if (typed != group.end() && !isTyped(i))
            figures[i].axes[axis].title = figures[*typed].axes[axis].title;
    }
}

/// Leaves the numbers, and a title that they have in common, to the outermost.
void dropInnerLabels(std::vector<Figure>& figures, const std::vector<Slot>& places,
                     const std::vector<std::size_t>& group, std::size_t axis)
{
    QMap<std::size_t, QString> titles;
    for (const std::size_t i : group)
        titles[i] = flattened(figures[i].axes[axis].title);
    for (const std::size_t i : group) {
        const auto outer = std::ranges::find_if(
            group, [&](std::size_t other) { return carriesNumbersFor(places[other].cells, places[i].cells, axis); });
        if (outer == group.end())
            continue;
        figures[i].axes[axis].unlabelled = true;
        if (titles[i] == titles[*outer])
            figures[i].axes[axis].title.clear();
    }
}

} // namespace

QSize Arrangement::grid() const
{
    QRect all;
    for (const Slot& slot : places)
        all |= slot.cells;
    return all.size().expandedTo({1, 1});
}

QString panelLetter(qsizetype index)
{
    return QString("(%1)").arg(QChar(static_cast<char16_t>(u'a' + index % 26)));
}

QString panelName(const std::vector<Slot>& places, std::size_t index)
{
    const auto placeAmong = [&](std::size_t i) {
        return std::ranges::count(std::span(places).first(i), places[i].insetOf, &Slot::insetOf);
    };
    const std::optional<std::size_t> outer = places[index].insetOf;
    const QString letter = panelLetter(placeAmong(outer.value_or(index)));
    return outer ? Tr::tr("Inset %1 in %2").arg(placeAmong(index) + 1).arg(letter) : Tr::tr("Panel %1").arg(letter);
}

int suitableColumns(std::size_t count, const QSizeF& size, double em)
{
    const int panels = std::max(static_cast<int>(count), 1);
    const auto rowsFor = [&](int columns) { return (panels + columns - 1) / columns; };
    if (size.height() <= 0) // four make a square, and not a row of three with one left over
        return rowsFor(rowsFor(std::clamp(static_cast<int>(size.width() / (narrowestPanel * em)), 1, panels)));
    const auto misfit = [&](int columns) {
        return std::abs(std::log(size.width() / columns / (size.height() / rowsFor(columns)) / bestAspect));
    };
    int best = 1;
    for (int columns = 2; columns <= panels; ++columns)
        best = misfit(columns) < misfit(best) ? columns : best;
    return best;
}

std::vector<QRect> placeInGrid(const std::vector<QSize>& spans, int columns)
{
    std::vector<QRect> placed;
    for (const QSize& span : spans) {
        QRect cells({}, span.boundedTo({columns, span.height()}));
        const auto isTaken = [&](const QRect& other) { return other.intersects(cells); };
        for (int next = 1; cells.right() >= columns || std::ranges::any_of(placed, isTaken); ++next)
            cells.moveTo(next % columns, next / columns);
        placed.push_back(cells);
    }
    return placed;
}

void shareAxes(std::vector<Figure>& figures, const Arrangement& arrangement)
{
    std::vector<std::size_t> sharing;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (hasFlatFrame(figures[i]) && !arrangement.places[i].insetOf)
            sharing.push_back(i);
    }
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (!arrangement.sharesAxis[axis])
            continue;
        QMap<std::tuple<QString, bool, double, double>, std::vector<std::size_t>> groups;
        for (const std::size_t i : sharing) {
            const Axis& side = figures[i].axes[axis];
            groups[{quantityOf(figures, sharing, i, axis), side.logarithmic, side.linearWithin, side.decades}]
                .push_back(i);
        }
        for (const std::vector<std::size_t>& group : std::as_const(groups)) {
            shareRange(figures, group, axis);
            shareTitle(figures, group, axis);
            dropInnerLabels(figures, arrangement.places, group, axis);
        }
    }
}

} // namespace pursuit::figure
