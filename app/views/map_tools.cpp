#include "app/views/map_tools.h"

#include "app/views/handles.h"
#include "core/base/tr.h"
#include "core/plots/scenery_figure.h"

#include <QRect>

#include <algorithm>

namespace pursuit {

namespace {

using figure::Point;

constexpr double brushPixels = 7;      ///< The radius of the brush.
constexpr double newRadiusPixels = 45; ///< That of a record which has just been placed.

Point centreOf(const QVariant& cell, const sdk::Grid& grid)
{
    return toPoint(grid.centre({cell.toList().value(0).toInt(), cell.toList().value(1).toInt()}));
}

QVariant cellAt(const Point& place, const sdk::Grid& grid)
{
    const sdk::Cell cell = grid.nearest({place[0], place[1]});
    return QVariantList{static_cast<double>(cell.column), static_cast<double>(cell.row)};
}

std::vector<RecordList> mapListsOf(Editor& editor, const Comparison& comparison)
{
    std::vector<RecordList> lists = recordListsOf(editor, comparison);
    std::erase_if(lists, [](const RecordList& list) { return list.grid.columns == 0; });
    return lists;
}

/// Adds one touch of the brush to the stroke, as part of its last rectangle if the two make one.
void extend(std::vector<QRect>& stroke, const QRect& dab)
{
    const auto area = [](const QRect& rect) { return static_cast<qint64>(rect.width()) * rect.height(); };
    if (!stroke.empty() && area(stroke.back() | dab) == area(stroke.back()) + area(dab) - area(stroke.back() & dab))
        stroke.back() |= dab;
    else
        stroke.push_back(dab);
}

ChartTool brush(const RecordList& list, const QString& rectangleKey, const QString& choice)
{
    return [=](const Point& pressed) -> DragMove {
        return [=, before = list.records(), stroke = std::vector<QRect>(), last = pressed](const Point& place,
                                                                                           double pixel) mutable {
            const sdk::Grid& grid = list.grid;
            const int reach = static_cast<int>(brushPixels * pixel / grid.cellWidth);
            const double spacing =
                std::max(reach, 1) * std::min(grid.cellWidth, grid.cellHeight) * (reach > 0 ? 1 : 0.5);
            const int dabs = static_cast<int>(std::min(distance(place, last) / spacing, 1e3)) + 1;
            for (int i = 1; i <= dabs; ++i) {
                const double share = static_cast<double>(i) / dabs;
                const sdk::Cell cell =
                    grid.nearest({std::lerp(last[0], place[0], share), std::lerp(last[1], place[1], share)});
                extend(stroke, QRect(cell.column - reach, cell.row - reach, 2 * reach + 1, 2 * reach + 1) &
                                   QRect(0, 0, grid.columns, grid.rows));
            }
            last = place;
            QVariantList records = before;
            for (const QRect& rect : stroke)
                records << QVariantMap{
                    {list.parameter->fields.front().key, choice},
                    {rectangleKey, QVariantList{rect.left(), rect.top(), rect.right(), rect.bottom()}}};
            list.set(records);
        };
    };
}

ChartTool placer(const RecordList& list, const Parameter& cell)
{
    return [list, key = cell.key](const Point& /*pressed*/) -> DragMove {
        return [=, before = list.records()](const Point& place, double pixel) {
            QVariantMap record;
            for (const Parameter& field : list.parameter->fields)
                record[field.key] = field.handle.kind == Handle::Kind::Radius
                                        ? roundedByHand(newRadiusPixels * pixel, 10 * pixel)
                                        : field.defaultValue;
            record[key] = cellAt(place, list.grid);
            list.set(before + QVariantList{record});
        };
    };
}

ChartTool remover(const RecordList& list, const Parameter& cell)
{
    return [list, key = cell.key](const Point& pressed) -> DragMove {
        QVariantList records = list.records();
        const auto nearest = std::ranges::min_element(records, {}, [&](const QVariant& record) {
            return distance(centreOf(record.toMap()[key], list.grid), pressed);
        });
        if (nearest != records.end())
            records.erase(nearest);
        return [list, records](const Point& /*place*/, double /*pixel*/) { list.set(records); };
    };
}

void addRecordHandles(const RecordList& list, const Parameter& cell, std::vector<DragHandle>& handles)
{
    const QVariantList records = list.records();
    for (qsizetype i = 0; i < records.size(); ++i) {
        const QVariantMap record = records[i].toMap();
        const Point centre = centreOf(record[cell.key], list.grid);
        handles.push_back(handleFor(cell, centre, [list, i, key = cell.key](const Point& place, double) {
            list.setField(i, key, cellAt(place, list.grid));
        }));
        if (const Parameter* radius = list.fieldWith(Handle::Kind::Radius)) {
            const auto resize = [list, i, centre, key = radius->key](const Point& place, double pixel) {
                list.setField(i, key, roundedByHand(distance(place, centre), pixel));
            };
            const Point rim{centre[0] + record[radius->key].toDouble(), centre[1], 0};
            handles.push_back(handleFor(*radius, rim, resize, centre));
        }
    }
}

} // namespace

std::vector<NamedTool> mapTools(Editor& editor, const Comparison& comparison)
{
    std::vector<NamedTool> tools;
    for (const RecordList& list : mapListsOf(editor, comparison)) {
        if (const Parameter* rectangle = list.fieldWith(Handle::Kind::Paint)) {
            for (const Choice& choice : list.parameter->fields.front().choices)
                tools.push_back({Tr::tr("Paint: %1").arg(choice.title), brush(list, rectangle->key, choice.id)});
        } else if (const Parameter* cell = list.fieldWith(Handle::Kind::Cell)) {
            tools.push_back({Tr::tr("Add: %1").arg(cell->title), placer(list, *cell)});
            tools.push_back({Tr::tr("Remove: %1").arg(cell->title), remover(list, *cell)});
        }
    }
    return tools;
}

std::vector<DragHandle> cellHandles(Editor& editor, const Comparison& comparison)
{
    std::vector<DragHandle> handles;
    for (const RecordList& list : mapListsOf(editor, comparison)) {
        if (const Parameter* cell = list.fieldWith(Handle::Kind::Cell))
            addRecordHandles(list, *cell, handles);
        // A cell that is left to the scenario has no value, so the handle goes where the scenario put it.
        const std::vector<sdk::Landmark>& landmarks = comparison.runs[list.run].solution.problem->scenery.landmarks;
        const auto landmark = std::ranges::find(landmarks, list.parameter->key, &sdk::Landmark::key);
        if (list.parameter->handle.kind == Handle::Kind::Cell && landmark != landmarks.end())
            handles.push_back(handleFor(*list.parameter, toPoint(landmark->at),
                                        [list](const Point& place, double) { list.set(cellAt(place, list.grid)); }));
    }
    return handles;
}

} // namespace pursuit
