#include "plugins/common/terrain/land.h"

#include "plugins/common/terrain/tr.h"

namespace pursuit::terrain {

namespace {

sdk::InputError offTheMap(const QVariant& value, const sdk::Grid& grid, const QString& key)
{
    return sdk::InputError(Tr::tr("%1: [%2] is off the map, whose columns are 0 to %3 and rows 0 to %4.")
                               .arg(key, value.toStringList().join(", "))
                               .arg(grid.columns - 1)
                               .arg(grid.rows - 1),
                           key);
}

/// Whatever part of it is on the map.
void paint(const QVariantMap& patch, Land& land)
{
    const sdk::Grid& grid = land.map->grid;
    const QVariantList corners = patch["rect"].toList();
    const auto [left, right] = std::minmax({corners[0].toInt(), corners[2].toInt()});
    const auto [top, bottom] = std::minmax({corners[1].toInt(), corners[3].toInt()});
    if (left >= grid.columns || top >= grid.rows || right < 0 || bottom < 0)
        throw offTheMap(corners, grid, "patches");
    const Cover painted = coverNamed(patch["terrain"].toString());
    for (int row = std::max(top, 0); row <= std::min(bottom, grid.rows - 1); ++row) {
        for (int column = std::max(left, 0); column <= std::min(right, grid.columns - 1); ++column) {
            Cover& cover = land.cover[land.map->indexOf({column, row})];
            cover = cover == Cover::NoData ? cover : painted;
        }
    }
}

void addPenalties(const Threat& threat, Land& land)
{
    const sdk::Grid& grid = land.map->grid;
    const int reachAcross = static_cast<int>(std::min(threat.radius / grid.cellWidth + 1, 1.0 * longestMapSide));
    const int reachDown = static_cast<int>(std::min(threat.radius / grid.cellHeight + 1, 1.0 * longestMapSide));
    const auto [column, row] = threat.cell;
    land.penalties.resize(land.map->size());
    for (int r = std::max(row - reachDown, 0); r <= std::min(row + reachDown, grid.rows - 1); ++r) {
        for (int c = std::max(column - reachAcross, 0); c <= std::min(column + reachAcross, grid.columns - 1); ++c) {
            const double across = (c - column) * grid.cellWidth;
            const double down = (r - row) * grid.cellHeight;
            if (std::sqrt(across * across + down * down) <= threat.radius)
                land.penalties[land.map->indexOf({c, r})] += static_cast<float>(threat.penalty);
        }
    }
}

} // namespace

Cell checkedCell(const QVariant& value, const sdk::Grid& grid, const QString& key)
{
    const Cell cell{value.toList().value(0).toInt(), value.toList().value(1).toInt()};
    if (!grid.contains(cell))
        throw offTheMap(value, grid, key);
    return cell;
}

Land readLand(std::shared_ptr<const Map> map, const sdk::Settings& settings)
{
    Land land{.map = std::move(map)};
    land.cover = land.map->cover;
    land.factors.values.fill(1);
    const QVariantMap costs = settings.value("terrain_costs").toMap();
    for (auto it = costs.cbegin(); it != costs.cend(); ++it)
        land.factors[coverNamed(it.key())] = it.value().toDouble();
    for (const QVariant& patch : settings.value("patches").toList()) {
        settings.poll();
        paint(patch.toMap(), land);
    }
    for (const QVariant& entry : settings.value("threats").toList()) {
        settings.poll();
        const QVariantMap threat = entry.toMap();
        land.threats.push_back({checkedCell(threat["cell"], land.map->grid, "threats"), threat["radius_m"].toDouble(),
                                threat["penalty"].toDouble()});
        addPenalties(land.threats.back(), land);
    }
    return land;
}

bool hasLineOfSight(const Land& land, const sdk::Place& from, const sdk::Place& to, double headHeight)
{
    const Map& map = *land.map;
    const double start = heightAt(map, from) + headHeight;
    const double end = heightAt(map, to) + headHeight;
    // The ground has its ridges on the lines through the centres of cells, so it is tested where sight crosses those.
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const double side = axis == 0 ? map.grid.cellWidth : map.grid.cellHeight;
        const auto linesBefore = [&](double at) {
            return static_cast<int>(std::clamp(at / side + 0.5, 0.0, 1.0 * longestMapSide));
        };
        const auto [first, last] = std::minmax({linesBefore(from[axis]), linesBefore(to[axis])});
        for (int line = first; line < last; ++line) {
            const double share = ((line + 0.5) * side - from[axis]) / (to[axis] - from[axis]);
            const sdk::Place at{std::lerp(from[0], to[0], share), std::lerp(from[1], to[1], share)};
            if (heightAt(map, at) > std::lerp(start, end, share) || land.coverAt(map.grid.nearest(at)) == Cover::Wall)
                return false;
        }
    }
    return true;
}

} // namespace pursuit::terrain
