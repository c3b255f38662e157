#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

namespace pursuit {

using Pair = std::array<double, 2>;

struct PlaneRoot {
    Pair at{};
    int evaluations = 0;
};

/// Where two functions are both zero, in rising order of the first coordinate. The coordinates count the rows and the
/// columns of a grid, on which `first` and `second` give the functions row after row. Newton's method starts from each
/// cell in which both change sign.
std::vector<PlaneRoot> planeRoots(std::span<const double> first, std::span<const double> second, std::size_t columns,
                                  const std::function<Pair(const Pair&)>& f);

} // namespace pursuit
