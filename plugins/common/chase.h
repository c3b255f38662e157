#pragma once

#include <pursuitlab/lanes.h>

#include <Eigen/Core>

#include <cmath>

namespace pursuit {
namespace lanes = sdk::lanes;
} // namespace pursuit

namespace pursuit::chase {

/// Flat scenes are computed with z = 0.
using Vector = Eigen::Vector3d;

inline Vector toVector(sdk::Values components)
{
    return {components[0], components[1], components.size() > 2 ? components[2] : 0};
}

/// Agents' positions lie one after another, `dimension` numbers each.
inline void store(const Vector& value, sdk::Output y, std::size_t agent, std::size_t dimension)
{
    y[agent * dimension] = value.x();
    y[agent * dimension + 1] = value.y();
    if (dimension > 2)
        y[agent * dimension + 2] = value.z();
}

/// A line of sight's length, and what it is multiplied by to run along it.
template <typename Real>
struct Pursuit {
    Real gap;
    Real factor;
};

/// The factor is speed / gap, and zero on the target. It is computed as (speed / gap²) gap, so that the processor can
/// do the division and the square root at the same time.
template <typename Real>
Pursuit<Real> pursue(Real speed, Real squaredGap)
{
    const Real quotient = speed / lanes::atLeast(1e-290, squaredGap);
    const Real gap = lanes::squareRoot(squaredGap);
    return {gap, quotient * gap};
}

struct AgentName {
    QString id;
    QString title;
    QString mention;
};

/// The first `prescribed` agents follow given paths; the positions of the rest are the state. Names may be empty.
sdk::Layout makeLayout(const std::vector<AgentName>& names, std::size_t prescribed, std::size_t dimension,
                       const QString& unit);

struct ValueAndSlope {
    double value = 0;
    double slope = 0;
};

/// The s >= 0 at which an increasing function with f(0) = 0 reaches `target`, which it must. Newton's method from
/// `guess`, kept inside a bracket.
double invertIncreasing(const std::function<ValueAndSlope(double)>& f, double target, double guess);

} // namespace pursuit::chase
