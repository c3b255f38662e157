#include "plugins/common/terrain/map_formats.h"

// Saved experiments name this map, so its cells must never change. It uses only arithmetic that every platform rounds
// alike. Lengths are in cells, and heights in metres.

namespace pursuit::terrain {

namespace {

constexpr sdk::Grid islandGrid{200, 160, 5, 5};
constexpr double springRow = 27;
constexpr double fordRow = 112;

/// 0 up to `from`, 1 beyond `to`, and smooth between.
double ramp(double value, double from, double to)
{
    const double share = std::clamp((value - from) / (to - from), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

double mix(double a, double b, double share)
{
    return a + (b - a) * share;
}

/// From -1 to 1, with features about 1 apart.
double noise(double x, double y, std::uint32_t seed)
{
    const auto corner = [&](double column, double row) {
        std::uint32_t bits = static_cast<std::uint32_t>(column) * 73'856'093U ^
                             static_cast<std::uint32_t>(row) * 19'349'663U ^ seed * 83'492'791U;
        bits = (bits ^ (bits >> 15U)) * 2'246'822'519U;
        bits = (bits ^ (bits >> 13U)) * 3'266'489'917U;
        return (bits >> 16U) / 32767.5 - 1;
    };
    const double column = std::floor(x);
    const double row = std::floor(y);
    const auto along = [&](double at) {
        return mix(corner(column, at), corner(column + 1, at), ramp(x - column, 0, 1));
    };
    return mix(along(row), along(row + 1), ramp(y - row, 0, 1));
}

/// 0 at the centre of an ellipse, and 1 on its edge.
double reach(double x, double y, const std::array<double, 4>& ellipse)
{
    const double across = (x - ellipse[0]) / ellipse[2];
    const double down = (y - ellipse[1]) / ellipse[3];
    return std::sqrt(across * across + down * down);
}

double hill(double x, double y, const std::array<double, 4>& foot, double height)
{
    return height * (1 - ramp(reach(x, y, foot), 0, 1));
}

/// Positive on land, and about 1 in the middle of it.
double inland(double x, double y)
{
    const double across = (x - 100) / 94;
    const double down = (y - 80) / 74;
    const double roundness = std::sqrt(mix(
        across * across + down * down, std::sqrt(across * across * across * across + down * down * down * down), 0.6));
    return 1 - roundness + 0.05 * noise(x / 17, y / 17, 1) + 0.015 * noise(x / 6, y / 6, 2);
}

double fromRiver(double x, double y)
{
    const double row = std::max(y, springRow);
    const double across = x - 100 - 9 * noise(row / 26, 0, 3) - 2 * noise(row / 9, 0, 4);
    return std::sqrt(across * across + (y - row) * (y - row));
}

double heightOf(double x, double y)
{
    const double plain = 13 + 2.2 * noise(x / 22, y / 22, 5) + 0.5 * noise(x / 7, y / 7, 6);
    const double rock = reach(x, y, {140, 48, 3, 9}) < 1 ? 7 : 0;
    const double hills = hill(x, y, {52, 60, 25, 25}, 34) + hill(x, y, {100, 20, 48, 20}, 24) + rock;
    const double land = ramp(inland(x, y), -0.03, 0.26) * (plain + hills - hill(x, y, {62, 98, 30, 16}, 5));
    // The banks are cliffs, except at the ford.
    const double bankWidth = mix(13, 2.2, ramp(std::abs(y - fordRow), 3, 11));
    return mix(std::max(land - 8, 0.0), land, ramp(fromRiver(x, y), 1.5, 1.5 + bankWidth));
}

Cover islandCoverOf(double x, double y)
{
    const double roadRow = fordRow + 14 * ramp(std::abs(x - 100), 8, 45) - 62 * ramp(std::abs(x - 100), 50, 84);
    const double roadSlope = 1 + 2.6 * ramp(std::abs(x - 100), 48, 62);
    const double brush = noise(x / 13, y / 13, 7) + 0.4 * noise(x / 5, y / 5, 8);
    if (inland(x, y) < 0)
        return Cover::Water;
    if (fromRiver(x, y) < 1.8)
        return std::abs(y - fordRow) < 3 ? Cover::Sand : Cover::Water;
    if (std::abs(y - roadRow) < roadSlope && std::abs(x - 100) < 79)
        return Cover::Road;
    if (inland(x, y) < 0.045)
        return Cover::Sand;
    if (reach(x, y, {68, 99, 22, 11}) + 0.25 * noise(x / 6, y / 6, 9) < 1)
        return Cover::Bog;
    if (fromRiver(x, y) < 4.5)
        return Cover::Dirt;
    // The eastern plain is kept clear, for chases.
    const double thickness = brush - 1.2 * (1 - ramp(reach(x, y, {146, 72, 40, 42}), 0.6, 1));
    if (thickness > 0.62)
        return Cover::HeavyBrush;
    return thickness > 0.28 ? Cover::LightBrush : Cover::Open;
}

} // namespace

Map makeIsland()
{
    Map map{islandGrid};
    for (int row = 0; row < islandGrid.rows; ++row) {
        for (int column = 0; column < islandGrid.columns; ++column) {
            map.heights.push_back(inland(column, row) < 0 ? 0 : static_cast<float>(heightOf(column, row)));
            map.cover.push_back(islandCoverOf(column, row));
        }
    }
    return finished(std::move(map));
}

} // namespace pursuit::terrain
