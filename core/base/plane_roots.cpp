#include "core/base/plane_roots.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace pursuit {
namespace {

/// Over the cell that starts at `corner`. Nothing unless the values there take in zero.
std::optional<double> spreadAcrossZero(std::span<const double> values, std::size_t corner, std::size_t columns)
{
    const std::array corners{values[corner], values[corner + 1], values[corner + columns],
                             values[corner + columns + 1]};
    const auto [least, most] = std::ranges::minmax(corners);
    const bool areFinite = std::ranges::all_of(corners, [](double value) { return std::isfinite(value); });
    return areFinite && least <= 0 && most >= 0 && least < most ? std::optional(most - least) : std::nullopt;
}

/// `spreads` are by how much each function changes over a cell.
std::optional<PlaneRoot> newtonInPlane(const std::function<Pair(const Pair&)>& f, const Pair& start,
                                       const Pair& spreads)
{
    constexpr int mostIterations = 50;
    constexpr int mostHalvings = 4;
    // These three are in cells. The functions may be noisy, as the end of an adaptive run is.
    constexpr double difference = 1e-3;
    constexpr double settled = 1e-12;
    constexpr double nearEnough = 1e-2;
    PlaneRoot root{start};
    const auto valueAt = [&](const Pair& at) {
        ++root.evaluations;
        const Pair value = f(at);
        return Pair{value[0] / spreads[0], value[1] / spreads[1]};
    };
    const auto norm = [](const Pair& pair) { return std::hypot(pair[0], pair[1]); };
    Pair value = valueAt(root.at);
    bool hasImproved = true;
    for (int iteration = 0; iteration < mostIterations && hasImproved && norm(value) > settled; ++iteration) {
        const auto slopeAlong = [&](const Pair& way) {
            const Pair moved = valueAt({root.at[0] + way[0] * difference, root.at[1] + way[1] * difference});
            return Pair{(moved[0] - value[0]) / difference, (moved[1] - value[1]) / difference};
        };
        const auto [a, c] = slopeAlong({1, 0});
        const auto [b, d] = slopeAlong({0, 1});
        const Pair move{(b * value[1] - d * value[0]) / (a * d - b * c),
                        (c * value[0] - a * value[1]) / (a * d - b * c)};
        hasImproved = false;
        for (int halvings = 0; halvings <= mostHalvings && !hasImproved && std::isfinite(norm(move)); ++halvings) {
            const Pair next{root.at[0] + std::ldexp(move[0], -halvings), root.at[1] + std::ldexp(move[1], -halvings)};
            const Pair there = valueAt(next);
            hasImproved = norm(there) < norm(value);
            if (hasImproved)
                std::tie(root.at, value) = std::pair(next, there);
        }
        if (!hasImproved && !(norm(move) < nearEnough) && norm(value) > std::sqrt(settled))
            return std::nullopt; // the functions only come near to each other
    }
    return norm(value) < nearEnough ? std::optional(root) : std::nullopt;
}

} // namespace

std::vector<PlaneRoot> planeRoots(std::span<const double> first, std::span<const double> second, std::size_t columns,
                                  const std::function<Pair(const Pair&)>& f)
{
    constexpr double same = 0.05; // of a cell
    constexpr double rounding = 1e-9;
    const std::size_t rows = first.size() / columns;
    std::vector<PlaneRoot> roots;
    for (std::size_t corner = 0; corner + columns + 1 < first.size(); ++corner) {
        const std::size_t row = corner / columns;
        const std::size_t column = corner % columns;
        const std::optional<double> firstSpread = spreadAcrossZero(first, corner, columns);
        const std::optional<double> secondSpread = spreadAcrossZero(second, corner, columns);
        if (column + 1 == columns || !firstSpread || !secondSpread)
            continue;
        const std::optional<PlaneRoot> root = newtonInPlane(
            f, {static_cast<double>(row) + 0.5, static_cast<double>(column) + 0.5}, {*firstSpread, *secondSpread});
        if (!root)
            continue;
        const auto isWithin = [](double at, std::size_t count) {
            return at > -rounding && at < static_cast<double>(count - 1) + rounding;
        };
        const auto isSame = [at = root->at](const PlaneRoot& other) {
            return std::hypot(other.at[0] - at[0], other.at[1] - at[1]) < same;
        };
        if (isWithin(root->at[0], rows) && isWithin(root->at[1], columns) && std::ranges::none_of(roots, isSame))
            roots.push_back(*root);
    }
    std::ranges::sort(roots, {}, &PlaneRoot::at);
    return roots;
}

} // namespace pursuit
