#include "plugins/common/terrain/map.h"

#include "plugins/common/terrain/tr.h"

#include <QStringList>

#include <limits>

namespace pursuit::terrain {

Cover coverNamed(const QString& id)
{
    static const QStringList ids{"open", "road", "dirt", "light_brush", "heavy_brush", "bog", "sand", "water"};
    return static_cast<Cover>(std::max<qsizetype>(ids.indexOf(id), 0));
}

QString coverTitle(Cover cover)
{
    return QStringList{Tr::tr("Open ground"), Tr::tr("Road"),   Tr::tr("Dirt"), Tr::tr("Light brush"),
                       Tr::tr("Heavy brush"), Tr::tr("Bog"),    Tr::tr("Sand"), Tr::tr("Water"),
                       Tr::tr("Obstacle"),    Tr::tr("No data")}
        .at(static_cast<qsizetype>(cover));
}

sdk::Grid checkedGrid(double columns, double rows)
{
    const auto text = [](double number) { return QString::number(number, 'g', 12); };
    if (std::max(columns, rows) > longestMapSide)
        throw sdk::InputError(
            Tr::tr("it has %1 × %2 cells, and the limit is %3 × %3. Crop it, or make its cells larger.")
                .arg(text(columns), text(rows), text(longestMapSide)));
    const auto isCount = [](double number) { return number >= 1 && number == std::trunc(number); };
    if (!isCount(columns) || !isCount(rows))
        throw sdk::InputError(Tr::tr("it claims to have %1 columns and %2 rows.").arg(text(columns), text(rows)));
    return {static_cast<int>(columns), static_cast<int>(rows)};
}

void setCellSize(sdk::Grid& grid, double width, double height)
{
    const auto isSensible = [](double length) { return length >= 1e-6 && length <= 1e7; };
    if (!isSensible(width) || !isSensible(height))
        throw sdk::InputError(Tr::tr("its cells would be %1 m by %2 m.").arg(width).arg(height));
    grid.cellWidth = width;
    grid.cellHeight = height;
}

Map finished(Map map)
{
    map.cover.resize(map.size(), Cover::Open);
    map.lowest = map.highest = std::numeric_limits<double>::quiet_NaN();
    for (std::size_t i = 0; i < map.size(); ++i) {
        float& height = map.heights[i];
        if (std::abs(height) < beyondAnyHeight && map.cover[i] != Cover::NoData) {
            map.lowest = height >= map.lowest ? map.lowest : height;
            map.highest = height <= map.highest ? map.highest : height;
        } else {
            height = std::numeric_limits<float>::quiet_NaN();
            map.cover[i] = Cover::NoData;
            ++map.noDataCells;
        }
    }
    return map;
}

double heightAt(const Map& map, const sdk::Place& place)
{
    const sdk::Grid& grid = map.grid;
    const double column = std::clamp(place[0] / grid.cellWidth - 0.5, 0.0, grid.columns - 1.0);
    const double row = std::clamp(grid.rows - place[1] / grid.cellHeight - 0.5, 0.0, grid.rows - 1.0);
    const Cell first{static_cast<int>(column), static_cast<int>(row)};
    const Cell last{std::min(first.column + 1, grid.columns - 1), std::min(first.row + 1, grid.rows - 1)};
    const auto along = [&](int at) {
        return std::lerp(map.height({first.column, at}), map.height({last.column, at}), column - first.column);
    };
    const double height = std::lerp(along(first.row), along(last.row), row - first.row);
    return std::isnan(height) ? map.height(grid.nearest(place)) : height;
}

std::vector<Cell> cellsAlong(Cell from, Cell to)
{
    const int steps = std::max(std::abs(to.column - from.column), std::abs(to.row - from.row));
    std::vector<Cell> cells(steps + 1, from);
    for (int i = 1; i <= steps; ++i) {
        const auto between = [&](int a, int b) { return a + static_cast<int>(std::lround(1.0 * (b - a) * i / steps)); };
        cells[i] = {between(from.column, to.column), between(from.row, to.row)};
    }
    return cells;
}

QMap<QString, double> mapMetrics(const Map& map)
{
    return {{"columns", map.grid.columns},
            {"rows", map.grid.rows},
            {"cell_x_m", map.grid.cellWidth},
            {"cell_y_m", map.grid.cellHeight},
            {"height_min", map.lowest},
            {"height_max", map.highest},
            {"nodata_cells", static_cast<double>(map.noDataCells)}};
}

} // namespace pursuit::terrain
