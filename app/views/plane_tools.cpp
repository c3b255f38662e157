#include "app/views/plane_tools.h"

#include "app/views/handles.h"
#include "core/base/tr.h"
#include "core/settings/records.h"

#include <QPolygonF>

namespace pursuit {
namespace {

using figure::Point;
using HandleKind = Handle::Kind;

constexpr double newShapePixels = 30; ///< The size of what a click makes, with no drag.
constexpr double pickingPixels = 14;

QVariant placedAt(const Point& place, double pixel)
{
    return listOf({roundedByHand(place[0], pixel), roundedByHand(place[1], pixel)});
}

std::vector<Point> pointsOfValue(const QVariant& list)
{
    std::vector<Point> points;
    for (const QVariant& point : list.toList())
        points.push_back(pointOfValue(point));
    return points;
}

bool hasWhatItNeeds(const Parameter& field, const QVariantMap& record)
{
    return isActive({.when = field.handle.needs}, record);
}

/// From a record's polygon, disc or place; 0 within it.
double distanceTo(const RecordList& list, const QVariantMap& record, const Point& place)
{
    const auto valueWith = [&](HandleKind kind) {
        return list.fieldWith(kind) == nullptr ? QVariant() : record[list.fieldWith(kind)->key];
    };
    const std::vector<Point> corners = pointsOfValue(valueWith(HandleKind::Outline));
    if (corners.empty())
        return std::max(distance(pointOfValue(valueWith(HandleKind::Point)), place) -
                            valueWith(HandleKind::Radius).toDouble(),
                        0.0);
    QPolygonF polygon;
    double least = sdk::never;
    for (const Point& corner : corners) {
        polygon << QPointF(corner[0], corner[1]);
        least = std::min(least, distance(corner, place));
    }
    return polygon.containsPoint({place[0], place[1]}, Qt::OddEvenFill) ? 0 : least;
}

/// The size of `records` if there are none.
qsizetype nearestRecord(const RecordList& list, const QVariantList& records, const Point& place)
{
    return std::ranges::min_element(records, {},
                                    [&](const QVariant& record) { return distanceTo(list, record.toMap(), place); }) -
           records.begin();
}

/// A press adds a record. The drag moves it, or gives it its radius or its far corner.
ChartTool adder(const RecordList& list, const Parameter& field)
{
    return [list, &field](const Point& pressed) -> DragMove {
        return [list, &field, pressed, before = list.records()](const Point& place, double pixel) {
            QVariantMap record = newRecord(*list.parameter, before);
            const auto far = [&](std::size_t axis) {
                return std::abs(place[axis] - pressed[axis]) > 2 * pixel
                           ? place[axis]
                           : pressed[axis] + (place == pressed ? newShapePixels : 2) * pixel;
            };
            const Parameter* radius = list.fieldWith(HandleKind::Radius);
            if (field.handle.kind == HandleKind::Outline)
                record[field.key] =
                    QVariantList{placedAt(pressed, pixel), placedAt({far(0), pressed[1]}, pixel),
                                 placedAt({far(0), far(1)}, pixel), placedAt({pressed[0], far(1)}, pixel)};
            else
                record[field.key] = placedAt(radius == nullptr ? place : pressed, pixel);
            if (field.handle.kind == HandleKind::Point && radius != nullptr)
                record[radius->key] = roundedByHand(
                    place == pressed ? newShapePixels * pixel : std::max(distance(place, pressed), 3 * pixel), pixel);
            list.set(before + QVariantList{record});
        };
    };
}

ChartTool linker(const RecordList& list, const Parameter& field)
{
    return [list, &field](const Point& pressed) -> DragMove {
        return [list, &field, pressed, before = list.records()](const Point& place, double /*pixel*/) {
            const qsizetype from = nearestRecord(list, before, pressed);
            const qsizetype to = nearestRecord(list, before, place);
            list.set(from == to ? before : withField(*list.parameter, before, from, field, recordNames(before)[to]));
        };
    };
}

/// The record whose path a press most likely means.
struct PathChoice {
    qsizetype index = -1;
    bool isTouched = false; ///< The press is on the record, or on the end of its path.
    QVariantList path;
};

PathChoice pathMeant(const RecordList& list, const QVariantList& records, const Parameter& field, const Point& pressed,
                     double pixel)
{
    const Parameter* link = list.fieldWith(HandleKind::Link);
    PathChoice choice;
    std::array<bool, 3> best{};
    for (qsizetype i = 0; i < records.size(); ++i) {
        const QVariantMap record = records[i].toMap();
        const QVariantList own = hasWhatItNeeds(field, record) ? record[field.key].toList() : QVariantList();
        const bool isAtEnd = !own.isEmpty() && distance(pointOfValue(own.last()), pressed) < pickingPixels * pixel;
        const bool isOnIt = distanceTo(list, record, pressed) < pickingPixels * pixel;
        const bool isFree = link == nullptr || record[link->key].toString().isEmpty();
        if (const std::array claim{isAtEnd || isOnIt, !own.isEmpty(), isFree}; claim >= best) {
            best = claim;
            choice = {i, claim[0], isOnIt && !isAtEnd ? QVariantList() : own};
        }
    }
    return choice;
}

/// A press on a record, or on the end of its path, goes on from there. One elsewhere adds to the last path.
ChartTool pathDrawer(const RecordList& list, const Parameter& field)
{
    return [list, &field](const Point& pressed) -> DragMove {
        return [list, &field, pressed, before = list.records()](const Point& place, double pixel) {
            PathChoice meant = pathMeant(list, before, field, pressed, pixel);
            if (meant.index >= 0 && (!meant.isTouched || place != pressed))
                list.set(withField(*list.parameter, before, meant.index, field, meant.path << placedAt(place, pixel)));
        };
    };
}

ChartTool sceneRemover(const RecordList& list)
{
    return [list](const Point& pressed) -> DragMove {
        return [list, pressed, before = list.records()](const Point& /*place*/, double /*pixel*/) {
            if (!before.isEmpty())
                list.set(withRecordRenamed(*list.parameter, before, nearestRecord(list, before, pressed), {}));
        };
    };
}

void addLineHandles(const RecordList& list, qsizetype index, const Parameter& field, const QVariantList& line,
                    std::vector<DragHandle>& handles)
{
    Point middle{};
    for (qsizetype k = 0; k < line.size(); ++k) {
        handles.push_back(
            handleFor(field, pointOfValue(line[k]), [=, key = field.key](const Point& place, double pixel) {
                QVariantList moved = line;
                moved[k] = placedAt(place, pixel);
                list.setField(index, key, moved);
            }));
        for (std::size_t axis = 0; axis < 2; ++axis)
            middle[axis] += handles.back().at[axis] / static_cast<double>(line.size());
    }
    if (field.handle.kind != HandleKind::Outline || line.isEmpty())
        return;
    handles.push_back(handleFor(field, middle, [=, key = field.key](const Point& place, double pixel) {
        QVariantList moved;
        for (const Point& corner : pointsOfValue(line))
            moved << placedAt({corner[0] + place[0] - middle[0], corner[1] + place[1] - middle[1]}, pixel);
        list.setField(index, key, moved);
    }));
}

void addSceneHandles(const RecordList& list, qsizetype index, const QVariantMap& record, double arrow,
                     std::vector<DragHandle>& handles)
{
    const Point centre = pointOfValue(record[list.fieldWith(HandleKind::Point)->key]);
    const Parameter* radius = list.fieldWith(HandleKind::Radius);
    const bool hasPlace = radius == nullptr || record[radius->key].toDouble() > 0;
    for (const Parameter& field : list.parameter->fields) {
        const QVariant value = record[field.key];
        const HandleKind kind = hasWhatItNeeds(field, record) ? field.handle.kind : HandleKind::None;
        const auto add = [&](const Point& at, std::optional<Point> from,
                             const std::function<QVariant(const Point&, double)>& valueAt) {
            handles.push_back(handleFor(
                field, at,
                [=, key = field.key](const Point& place, double pixel) {
                    list.setField(index, key, valueAt(place, pixel));
                },
                from));
        };
        if (kind == HandleKind::Points || kind == HandleKind::Outline)
            addLineHandles(list, index, field, value.toList(), handles);
        else if (kind == HandleKind::Point && hasPlace)
            add(centre, {}, placedAt);
        else if (kind == HandleKind::Radius && hasPlace)
            add({centre[0] + value.toDouble(), centre[1]}, centre, [=](const Point& place, double pixel) {
                return roundedByHand(std::max(distance(place, centre), 3 * pixel), pixel);
            });
        else if (kind == HandleKind::Angle && (isNumber(value) || isBlankText(value)))
            add({centre[0] + arrow * std::cos(value.toDouble()), centre[1] + arrow * std::sin(value.toDouble())},
                centre, [=](const Point& place, double /*pixel*/) { return angleByHand(centre, place); });
    }
}

std::vector<RecordList> sceneListsOf(Editor& editor, const Comparison& comparison)
{
    std::vector<RecordList> lists = recordListsOf(editor, comparison);
    std::erase_if(lists, [](const RecordList& list) { return list.fieldWith(HandleKind::Point) == nullptr; });
    return lists;
}

} // namespace

std::vector<NamedTool> planeTools(Editor& editor, const Comparison& comparison)
{
    std::vector<NamedTool> tools;
    for (const RecordList& list : sceneListsOf(editor, comparison)) {
        for (const Parameter& field : list.parameter->fields) {
            const HandleKind kind = field.handle.title.isEmpty() ? HandleKind::None : field.handle.kind;
            if (kind == HandleKind::Point || kind == HandleKind::Outline)
                tools.push_back({field.handle.title, adder(list, field)});
            else if (kind == HandleKind::Link)
                tools.push_back({field.handle.title, linker(list, field)});
            else if (kind == HandleKind::Points)
                tools.push_back({field.handle.title, pathDrawer(list, field)});
        }
        tools.push_back({Tr::tr("Remove: %1").arg(list.parameter->title), sceneRemover(list)});
    }
    return tools;
}

std::vector<DragHandle> planeHandles(Editor& editor, const Comparison& comparison, double size)
{
    constexpr double arrowShare = 0.15;
    std::vector<DragHandle> handles;
    for (const RecordList& list : sceneListsOf(editor, comparison)) {
        const QVariantList records = list.records();
        for (qsizetype i = 0; i < records.size(); ++i)
            addSceneHandles(list, i, records[i].toMap(), size > 0 ? arrowShare * size : 1, handles);
    }
    return handles;
}

} // namespace pursuit
