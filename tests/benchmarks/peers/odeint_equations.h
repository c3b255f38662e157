#pragma once

#include <array>

namespace pursuit::bench {

/// The Lorenz equations from (1, 1, 1), by Boost.odeint's RK4.
std::array<double, 3> lorenzWithOdeint(double rho, double step, int steps);

/// The Kepler orbit of eccentricity 0.5 from its nearest point, as x, x′, y and y′, by Boost.odeint's Fehlberg 7(8).
std::array<double, 4> keplerWithOdeint(double endTime, double tolerance);

} // namespace pursuit::bench
