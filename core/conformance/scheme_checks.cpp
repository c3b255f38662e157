#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/conformance/check.h"
#include "core/equations/reader.h"
#include "core/experiment/resolve.h"
#include "core/solve/solver.h"
#include "core/study/order_fit.h"
#include "core/study/scheme_card.h"

namespace pursuit {
namespace {

constexpr auto starterForAnyOrder = "dop853";

using Needs = StepRule::Needs;

/// An equation in both forms, since a symplectic scheme can take only the second.
struct KnownEquation {
    const char* firstOrder;
    const char* secondOrder;
    std::array<double, 2> (*solution)(double t); ///< y and y′.
};

/// Nonlinear and not autonomous, so that no order condition drops out.
constexpr KnownEquation bell{"y' = -2 t y^2", "y'' = 8 t^2 y^3 - 2 y^2", [](double t) {
                                 return std::array{1 / (1 + t * t), -2 * t / ((1 + t * t) * (1 + t * t))};
                             }};
constexpr KnownEquation parabola{"y' = t", "y'' = 1", [](double t) { return std::array{t * t / 2, t}; }};

class KnownSolution final : public sdk::Exact {
public:
    explicit KnownSolution(const KnownEquation& sample) : mSample(sample) {}

    void stateAt(double t, sdk::Output y) override { std::copy_n(mSample.solution(t).begin(), y.size(), y.begin()); }

private:
    KnownEquation mSample;
};

sdk::Problem problemFor(const Scheme& scheme, const KnownEquation& sample)
{
    const auto typed =
        equations::ReaderService().read({needsSecondOrder(scheme) ? sample.secondOrder : sample.firstOrder}, {}, {});
    sdk::Problem problem{.initial = State(typed->variables().size()), .start = typed->phase(), .exact = [sample] {
                             return std::make_unique<KnownSolution>(sample);
                         }};
    problem.layout.variables.resize(problem.initial.size());
    problem.exact()->stateAt(0, problem.initial);
    return problem;
}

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

Solution solvedEquation(Method method, const KnownEquation& sample, double endTime)
{
    method.endTime = endTime;
    return solved(problemFor(*method.scheme, sample), method);
}

/// With equal steps, even for an adaptive scheme.
Solution solvedInSteps(Method method, const KnownEquation& sample, double endTime, double steps)
{
    method.adaptive = false;
    method.step = endTime / steps;
    return solvedEquation(method, sample, endTime);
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
        return Measurement{.step = 3 / steps, .error = solvedInSteps(method, bell, 3, steps).maxError};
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
    if (const double error = std::abs(solvedInSteps(method, parabola, 1, 10).final[0] - 0.5); error >= 1e-14)
        throw Failure(Tr::tr("Its error at t = %1 is %2.").arg("1", readableNumber(error, 2)));
}

void checkCapture(Method method)
{
    constexpr int none = sdk::Agent::noVariable;
    method.tolerance = method.scheme->order > 2 ? 1e-12 : 1e-14; // a low order takes many steps, whose errors add up
    const sdk::Layout layout{{{"x"}, {"y"}, {"target"}}, {{.variables = {0, 1, none}}, {.variables = {none, 2, none}}}};
    const Solution solution = solved({layout, {1, 0}, std::make_shared<Pursuit>()}, method);
    if (solution.outcome != Outcome::Caught || std::abs(solution.t - 2.0 / 3) > (method.adaptive ? 1e-9 : 1e-3))
        throw Failure(Tr::tr("It ends \"%1\" at t = %2, and the capture is at 2/3.")
                          .arg(outcomeId(solution.outcome), readableNumber(solution.t, 12)));
}

void checkRetaking(const Method& method)
{
    const sdk::Problem problem = problemFor(*method.scheme, bell);
    const std::size_t size = problem.initial.size();
    std::int64_t evaluations = 0;
    CountedSystem system(*problem.start, evaluations);
    const auto integrator = makeIntegrator(*method.scheme, size, method.step, method.starter.get());
    const auto stepFrom = [&](double start, double h) {
        const State y(size, start);
        State slope(size);
        State next(size);
        system.rates(1, y, slope);
        integrator->restart(*problem.start);
        integrator->step(system, {1, h, y, slope, {}}, next);
        return next;
    };
    const State first = stepFrom(0.5, 0.1);
    stepFrom(0.25, 0.2);
    if (stepFrom(0.5, 0.1) != first)
        throw Failure(Tr::tr("The result depends on earlier steps."));
}

void checkDenseOutput(const Method& method)
{
    constexpr double tolerance = 1e-8;
    constexpr double allowance = 100; // times the tolerance, or the error that the steps themselves have gathered
    constexpr int samples = 1000;
    constexpr double endTime = 3;
    const sdk::Problem problem = problemFor(*method.scheme, bell);
    const DenseSolution dense =
        integrate(*method.scheme, {tolerance, tolerance}, *problem.start, 0, endTime, problem.initial);
    const auto errorAt = [&](double t) {
        State y = problem.initial;
        dense.stateAt(t, y);
        return std::abs(y[0] - bell.solution(t)[0]);
    };
    Method byTolerance = method;
    byTolerance.tolerance = tolerance;
    const double allowed = allowance * std::max(tolerance, solvedEquation(byTolerance, bell, endTime).maxError);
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
    if (scheme->rule->traits().needs == Needs::Rates)
        add("capture", Tr::tr("It locates the capture of a standard chase."), &checkCapture);
    add("retaking", Tr::tr("A step that is taken again gives the same numbers."), &checkRetaking);
    if (scheme->adaptive)
        add("dense-output", Tr::tr("It is about as accurate within its steps as at their ends."), &checkDenseOutput);
    return checks;
}

} // namespace pursuit
