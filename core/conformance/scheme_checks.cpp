#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/conformance/check.h"
#include "core/experiment/resolve.h"
#include "core/solve/solver.h"
#include "core/study/order_fit.h"
#include "core/study/scheme_card.h"

namespace pursuit {
namespace {

constexpr auto starterForAnyOrder = "dop853";

using Rate = double (*)(double t, double y);
using ClosedForm = double (*)(double t);

class Equation final : public sdk::Phase, public sdk::Exact {
public:
    Equation(Rate rate, ClosedForm solution) : mRate(rate), mSolution(solution) {}

    void rates(double t, sdk::Values y, sdk::Output dydt) const override { dydt[0] = mRate(t, y[0]); }
    void stateAt(double t, sdk::Output y) override { y[0] = mSolution(t); }

private:
    Rate mRate;
    ClosedForm mSolution;
};

/// From (1, 0) at speed 2, after a target that goes up the y axis at speed 1. They meet at t = 2/3.
class Pursuit final : public sdk::Phase {
public:
    void rates(double t, sdk::Values y, sdk::Output dydt) const override
    {
        const double pace = 2 / std::max(std::hypot(y[0], t - y[1]), 1e-300);
        dydt[0] = -pace * y[0];
        dydt[1] = pace * (t - y[1]);
    }

    void prescribed(double t, sdk::Output values) const override { values[0] = t; }
    std::vector<sdk::Guard> guards() const override { return {{.by = 0, .target = 1}}; }
    void gaps(double t, sdk::Values y, sdk::Output gaps) const override { gaps[0] = std::hypot(y[0], t - y[1]); }
    void closingSpeeds(double /*t0*/, double /*t1*/, sdk::Output speeds) const override { speeds[0] = 3; }
};

Solution solved(sdk::Problem problem, const Method& method)
{
    Solution solution =
        solve(makeReference(std::make_shared<const sdk::Problem>(std::move(problem)), method), method, Detail::Numbers);
    if (solution.outcome == Outcome::Failed || solution.outcome == Outcome::Diverged)
        throw Failure(solution.warnings.front().message);
    return solution;
}

Solution solvedEquation(Method method, Rate rate, ClosedForm solution, double endTime)
{
    method.endTime = endTime;
    return solved({.layout = {.variables = {{"y"}}},
                   .initial = {solution(0)},
                   .start = std::make_shared<Equation>(rate, solution),
                   .exact = [=] { return std::make_unique<Equation>(rate, solution); }},
                  method);
}

/// With equal steps, even for an adaptive scheme.
Solution solvedInSteps(Method method, Rate rate, ClosedForm solution, double endTime, double steps)
{
    method.adaptive = false;
    method.step = endTime / steps;
    return solvedEquation(method, rate, solution, endTime);
}

/// Nonlinear and not autonomous, so that no order condition drops out.
double bellRate(double t, double y)
{
    return -2 * t * (y * y);
}

double bell(double t)
{
    return 1 / (1 + t * t);
}

void checkCard(const Method& method)
{
    const SchemeCard card = schemeCard(*method.scheme);
    if (card.order != method.scheme->order)
        throw Failure(Tr::tr("Its coefficients have order %1, and its metadata says %2.")
                          .arg(card.order)
                          .arg(method.scheme->order));
    if (!card.zeroStable)
        throw Failure(Tr::tr("It is not zero-stable."));
    if (QStringList{card.formula.value(0), card.cost, card.stability, card.advice, card.citation}.contains(QString()))
        throw Failure(Tr::tr("Its metadata needs advice, a citation, and either coefficients or a method in words."));
}

void checkMeasuredOrder(const Method& method)
{
    // The largest error is fitted, since a final one can cancel.
    const int order = method.scheme->order;
    const auto with = [&](double steps) {
        return Measurement{.step = 3 / steps, .error = solvedInSteps(method, bellRate, bell, 3, steps).maxError};
    };
    constexpr double nearRounding = 1e-14;
    const bool isHigh = order > 5; // its errors reach rounding level before they settle to their slope
    const double allowedMiss = isHigh ? 1.0 : 0.3;
    std::array points{with(isHigh ? 12 : 320), with(isHigh ? 24 : 640)};
    if (!isHigh && points.back().error < nearRounding)
        points = {with(80), with(160)};
    const double measured = fittedOrder(points);
    if (std::isnan(measured) || std::abs(measured - order) > allowedMiss)
        throw Failure(
            Tr::tr("Its measured order is %1, and its metadata says %2.").arg(readableNumber(measured, 3)).arg(order));
}

void checkQuadrature(const Method& method)
{
    const Rate rate = [](double t, double) { return t; };
    const ClosedForm solution = [](double t) { return t * t / 2; };
    if (const double error = std::abs(solvedInSteps(method, rate, solution, 1, 10).final[0] - 0.5); error >= 1e-14)
        throw Failure(Tr::tr("Its error at t = %1 is %2.").arg("1", readableNumber(error, 2)));
}

void checkCapture(Method method)
{
    constexpr int none = sdk::Agent::noVariable;
    method.tolerance = 1e-12;
    const sdk::Layout layout{{{"x"}, {"y"}, {"target"}}, {{.variables = {0, 1, none}}, {.variables = {none, 2, none}}}};
    const Solution solution = solved({layout, {1, 0}, std::make_shared<Pursuit>()}, method);
    if (solution.outcome != Outcome::Caught || std::abs(solution.t - 2.0 / 3) > (method.adaptive ? 1e-9 : 1e-3))
        throw Failure(Tr::tr("It ends \"%1\" at t = %2, and the capture is at 2/3.")
                          .arg(outcomeId(solution.outcome), readableNumber(solution.t, 12)));
}

void checkRetaking(const Method& method)
{
    const Pursuit pursuit;
    std::int64_t evaluations = 0;
    CountedSystem system(pursuit, evaluations);
    const auto integrator = makeIntegrator(*method.scheme, 2, method.step, method.starter.get());
    const auto stepFrom = [&](const State& y, double h) {
        State slope(2);
        State next(2);
        system.rates(0, y, slope);
        integrator->restart(pursuit);
        integrator->step(system, {0, h, y, slope, {}}, next);
        return next;
    };
    const State first = stepFrom({1, 0}, 0.1);
    stepFrom({2, 1}, 0.2);
    if (stepFrom({1, 0}, 0.1) != first)
        throw Failure(Tr::tr("The result depends on earlier steps."));
}

void checkDenseOutput(const Method& method)
{
    constexpr double tolerance = 1e-8;
    constexpr double allowance = 100; // times the tolerance, or the error that the steps themselves have gathered
    constexpr int samples = 1000;
    constexpr double endTime = 3;
    const Equation equation(bellRate, bell);
    const DenseSolution dense = integrate(*method.scheme, {tolerance, tolerance}, equation, 0, endTime, {bell(0)});
    const auto errorAt = [&](double t) {
        double y = 0;
        dense.stateAt(t, {&y, 1});
        return std::abs(y - bell(t));
    };
    Method byTolerance = method;
    byTolerance.tolerance = tolerance;
    const double allowed =
        allowance * std::max(tolerance, solvedEquation(byTolerance, bellRate, bell, endTime).maxError);
    for (int i = 1; i <= samples; ++i) {
        const double t = endTime * i / samples;
        if (const double error = errorAt(t); !(error <= allowed))
            throw Failure(Tr::tr("Its error at t = %1 is %2.").arg(readableNumber(t), readableNumber(error, 2)));
    }
}

} // namespace

std::vector<Check> schemeChecks(const Registry& registry, const std::shared_ptr<const Scheme>& scheme)
{
    Method method{.scheme = scheme, .starter = registry.scheme(starterForAnyOrder), .adaptive = scheme->adaptive};
    chooseReferenceSchemes(registry, method);
    std::vector<Check> checks;
    const auto add = [&](const QString& id, const QString& title, const auto& check) {
        checks.push_back({id, title, [method, check] { check(method); }});
    };
    add("card", Tr::tr("Its card is complete and true to its coefficients."), &checkCard);
    add("order", Tr::tr("It shows its order on a nonlinear equation."), &checkMeasuredOrder);
    if (scheme->order >= 2)
        add("quadrature", Tr::tr("It integrates y′ = t exactly."), &checkQuadrature);
    add("capture", Tr::tr("It locates the capture of a standard chase."), &checkCapture);
    add("retaking", Tr::tr("A step that is taken again gives the same numbers."), &checkRetaking);
    if (scheme->adaptive)
        add("dense-output", Tr::tr("It is about as accurate within its steps as at their ends."), &checkDenseOutput);
    return checks;
}

} // namespace pursuit
