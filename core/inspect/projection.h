#pragma once

#include "core/figure/figure.h"
#include "core/scheme/state.h"

namespace pursuit {

struct Comparison;

/// The ways to draw a state.
enum class PathView {
    Trajectory, ///< Each agent in space.
    Time,       ///< Each variable against time.
    Phase,      ///< The first two or three variables against each other.
};

/// Those that suit a layout, the most natural first.
std::vector<PathView> pathViews(const sdk::Layout& layout);

/// One moving point of a picture: an agent, a variable over time, or the whole state.
struct Body {
    static constexpr int time = -2;

    QString title;
    std::array<int, 3> sources{}; ///< For each axis a variable, `time`, or sdk::Agent::noVariable for zero.
    int agent = -1;
    bool prescribed = false;
    sdk::Clock clock;

    figure::Point at(double t, sdk::Values variables) const;
};

/// Every body of the view. Of a crowd it gives `most`, by default as many as a chart can show: the first variables, or
/// an even choice of the agents.
std::vector<Body> bodiesOf(const sdk::Problem& problem, PathView view, std::optional<std::size_t> most = {});

/// An empty figure with the view's space, axes and title.
figure::Figure emptyFigure(const sdk::Layout& layout, PathView view);

/// The extent of their points.
figure::Box boxOf(std::span<const figure::Curve> curves);

/// From the start to so much later.
figure::Axis timeAxis(const sdk::Layout& layout, double elapsed);
/// The upright line of the time cursor, on a chart that has such an axis.
figure::Marks timeRule(const Comparison& comparison, double elapsed);

} // namespace pursuit
