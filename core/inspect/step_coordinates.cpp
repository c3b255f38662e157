#include "core/inspect/step_coordinates.h"

#include "core/figure/ticks.h"

namespace pursuit {

using figure::Point;

StepCoordinates::StepCoordinates(const Inspection& inspection) : mInspection(inspection)
{
    mStart = start();
    const Point last = end();
    const double length = distance(mStart, last);
    for (std::size_t axis = 0; axis < 3 && length > 0; ++axis)
        mWay[axis] = (last[axis] - mStart[axis]) / length;
}

std::pair<double, Point> StepCoordinates::split(const Point& point) const
{
    double along = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
        along += (point[axis] - mStart[axis]) * mWay[axis];
    Point across{};
    for (std::size_t axis = 0; axis < 3; ++axis)
        across[axis] = point[axis] - mStart[axis] - along * mWay[axis];
    return {along, across};
}

void StepCoordinates::stretchToSeparate(const std::vector<Point>& points)
{
    figure::Range length;
    double width = 0;
    for (const Point& point : points) {
        const auto [along, across] = split(point);
        length.include(along);
        width = std::max(width, distance(across, Point{}));
    }
    constexpr double halfWidthShare = 0.16; // of the length
    const double wanted = halfWidthShare * length.length() / width;
    // A width that is only rounding belongs to a straight step.
    if (wanted > 2 && width > 1e4 * epsilon * largestMagnitude(mStart) && wanted < 1e8)
        mStretch = figure::niceStep(wanted);
}

Point StepCoordinates::operator()(double t, sdk::Values state, const std::optional<Body>& body) const
{
    const State variables =
        allVariables(*mInspection.trace.phase, t, state, mInspection.run->layout().variables.size());
    Point point = (body ? *body : mInspection.subject.body).at(t, variables);
    const Point across = split(point).second;
    for (std::size_t axis = 0; axis < 3 && mStretch != 1; ++axis)
        point[axis] += (mStretch - 1) * across[axis];
    return point;
}

figure::Curve StepCoordinates::along(const Path& path, const figure::Style& style,
                                     const std::optional<Body>& body) const
{
    figure::Curve curve{.style = style};
    for (std::size_t i = 0; i < path.size(); ++i)
        curve.points.push_back((*this)(path.samples()[i].t, path.values(i), body));
    return curve;
}

} // namespace pursuit
