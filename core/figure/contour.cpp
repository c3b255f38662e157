#include "core/figure/contour.h"

#include <map>

namespace pursuit::figure {

std::vector<std::vector<Point>> outlinesBelowZero(const std::vector<double>& xs, const std::vector<double>& ys,
                                                  const std::vector<double>& values)
{
    using Node = std::pair<int, int>;   // column, row
    using Edge = std::pair<Node, Node>; // from the node inside to the node outside
    const auto columns = static_cast<int>(xs.size());
    const auto rows = static_cast<int>(ys.size());
    // A border of outside nodes closes every outline.
    const auto onGrid = [&](Node node) {
        return node.first >= 0 && node.first < columns && node.second >= 0 && node.second < rows;
    };
    const auto value = [&](Node node) { return onGrid(node) ? values[node.second * columns + node.first] : 1.0; };
    const auto crossing = [&](const Edge& edge) {
        const auto& [in, out] = edge;
        const Node far = onGrid(out) ? out : in;
        const double share = value(in) / (value(in) - value(out));
        return Point{std::lerp(xs[in.first], xs[far.first], share), std::lerp(ys[in.second], ys[far.second], share), 0};
    };

    // Going round a cell, each way out of the region is joined to the next way in.
    std::map<Edge, Edge> next;
    for (int row = -1; row < rows; ++row) {
        for (int column = -1; column < columns; ++column) {
            const std::array corners{Node{column, row}, Node{column + 1, row}, Node{column + 1, row + 1},
                                     Node{column, row + 1}};
            const auto inside = [&](std::size_t i) { return value(corners[i % 4]) < 0; };
            for (std::size_t i = 0; i < 4; ++i) {
                if (!inside(i) || inside(i + 1))
                    continue;
                std::size_t j = i + 1;
                while (!inside(j + 1))
                    ++j;
                next[{corners[i], corners[(i + 1) % 4]}] = {corners[(j + 1) % 4], corners[j % 4]};
            }
        }
    }

    std::vector<std::vector<Point>> outlines;
    while (!next.empty()) {
        std::vector<Point>& outline = outlines.emplace_back();
        for (auto link = next.extract(next.begin()); link; link = next.extract(Edge(link.mapped())))
            outline.push_back(crossing(link.key()));
        outline.push_back(outline.front());
    }
    return outlines;
}

} // namespace pursuit::figure
