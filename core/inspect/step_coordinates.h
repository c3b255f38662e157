#pragma once

#include "core/inspect/inspection.h"

namespace pursuit {

/// Places states in the picture of a step. It can stretch distances across the step, which keeps straight lines
/// straight and sums head to tail.
class StepCoordinates {
public:
    explicit StepCoordinates(const Inspection& inspection);

    /// Chooses the stretch at which `points`, placed with none, are about a third as wide as they are long.
    void stretchToSeparate(const std::vector<figure::Point>& points);
    double stretch() const { return mStretch; }

    /// Where the subject is before the step, and after it.
    figure::Point start() const { return (*this)(mInspection.trace.t0, mInspection.trace.before); }
    figure::Point end() const { return (*this)(mInspection.trace.t1, mInspection.trace.after); }

    /// Of the subject, unless another body is given.
    figure::Point operator()(double t, sdk::Values state, const std::optional<Body>& body = {}) const;
    figure::Curve along(const Path& path, const figure::Style& style, const std::optional<Body>& body = {}) const;

private:
    /// A point's distance along the step, and its offset across it.
    std::pair<double, figure::Point> split(const figure::Point& point) const;

    const Inspection& mInspection;
    figure::Point mStart{};
    figure::Point mWay{}; ///< The step's direction, as a unit vector.
    double mStretch = 1;
};

} // namespace pursuit
