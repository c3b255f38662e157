#include "tests/benchmarks/peers/odeint_equations.h"

#include <boost/numeric/odeint/integrate/integrate_adaptive.hpp>
#include <boost/numeric/odeint/stepper/generation.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta4.hpp>
#include <boost/numeric/odeint/stepper/runge_kutta_fehlberg78.hpp>

#include <cmath>
#include <numbers>

namespace pursuit::bench {

namespace odeint = boost::numeric::odeint;

[[gnu::flatten]] std::array<double, 3> lorenzWithOdeint(double rho, double step, int steps)
{
    using State = std::array<double, 3>;
    const auto rates = [rho](const State& y, State& dydt, double /*t*/) {
        dydt = {10 * (y[1] - y[0]), y[0] * (rho - y[2]) - y[1], y[0] * y[1] - 8.0 / 3 * y[2]};
    };
    odeint::runge_kutta4<State> stepper;
    State y{1, 1, 1};
    for (int i = 0; i < steps; ++i)
        stepper.do_step(rates, y, i * step, step);
    return y;
}

[[gnu::flatten]] std::array<double, 4> keplerWithOdeint(double endTime, double tolerance)
{
    using State = std::array<double, 4>;
    const auto rates = [](const State& y, State& dydt, double /*t*/) {
        const double squared = y[0] * y[0] + y[2] * y[2];
        const double pull = -1 / (squared * std::sqrt(squared));
        dydt = {y[1], pull * y[0], y[3], pull * y[2]};
    };
    State y{0.5, 0, 0, std::numbers::sqrt3};
    odeint::integrate_adaptive(odeint::make_controlled<odeint::runge_kutta_fehlberg78<State>>(tolerance, tolerance),
                               rates, y, 0.0, endTime, 0.01);
    return y;
}

} // namespace pursuit::bench
