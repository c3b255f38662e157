#include "typed_system.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace pursuit::equations {
namespace {

using State = std::vector<double>;

double largest(const State& values)
{
    double most = 0;
    for (const double value : values)
        most = std::isfinite(value) ? std::max(most, std::abs(value)) : sdk::never;
    return most;
}

/// Its formulas take t, then the constants, then the initial values.
class TypedExact final : public sdk::Exact {
public:
    TypedExact(Formulas formulas, State arguments, sdk::Clock clock)
        : mFormulas(std::move(formulas)), mArguments(std::move(arguments)), mClock(clock)
    {
    }

    void stateAt(double t, sdk::Output y) override
    {
        mArguments[0] = mClock.timeAt(t);
        for (std::size_t i = 0; i < y.size(); ++i)
            y[i] = mFormulas[i]->evaluate(mArguments);
    }

    double horizon() const override { return mHorizon; }

    /// Ends the solution before it passes through a pole, beyond which a formula goes on but a solution does not.
    void findHorizon(double endTime)
    {
        constexpr int samples = 1000;
        State last = at(0);
        const double huge = 50 * std::max(largest(last), 1.0);
        for (int k = 1; k <= samples; ++k) {
            const State next = at(endTime * k / samples);
            for (std::size_t i = 0; i < next.size(); ++i) {
                const bool flips = last[i] * next[i] < 0 && std::min(std::abs(last[i]), std::abs(next[i])) > huge;
                if (std::abs(last[i]) > huge && (flips || std::isinf(next[i]))) {
                    mHorizon = endTime * (k - 1) / samples;
                    return;
                }
            }
            last = next;
        }
    }

    State at(double t)
    {
        State y(mFormulas.size());
        stateAt(t, y);
        return y;
    }

private:
    Formulas mFormulas;
    State mArguments;
    sdk::Clock mClock;
    double mHorizon = sdk::never;
};

TypedExact compileExact(const sdk::Settings& settings, const TypedSystem& system, const State& initial)
{
    const QStringList lines = settings.value("exact").toStringList();
    if (lines.size() != system.variables().size())
        throw sdk::InputError(
            Tr::tr("exact: it needs one formula for each variable (%1), or none.").arg(system.variables().join(", ")),
            "exact");
    QStringList names = QStringList{"t"} + system.constantNames();
    for (const QString& variable : system.variables())
        names << variable + (variable.back().isDigit() ? "_0" : "0");
    State arguments{0};
    arguments.insert(arguments.end(), system.constants().begin(), system.constants().end());
    arguments.insert(arguments.end(), initial.begin(), initial.end());

    Formulas formulas;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QRegularExpression leftSide('^' + QRegularExpression::escape(system.variables()[i]) +
                                          R"(\s*(\(t\))?\s*=)");
        formulas.push_back(settings.compile("exact", QString(lines[i]).remove(leftSide), names));
    }
    return {formulas, arguments, system.clock()};
}

/// The first variable whose formula does not have the slope that its equation asks for at `t`.
std::optional<std::size_t> wrongSlope(TypedExact& exact, const TypedSystem& system, double t, double span)
{
    const State y = exact.at(t);
    State wanted(y.size());
    system.rates(t, y, wanted);
    if (largest(y) == sdk::never)
        return std::ranges::find_if(y, [](double value) { return !std::isfinite(value); }) - y.begin();

    // No one difference step suits every time scale, so a slope is right if any of several agrees.
    std::vector<bool> agrees(y.size(), false);
    for (const double share : {1e-2, 1e-3, 1e-4, 1e-5, 1e-6}) {
        const double d = share * t;
        const std::array near{exact.at(t - 2 * d), exact.at(t - d), exact.at(t + d), exact.at(t + 2 * d)};
        for (std::size_t i = 0; i < y.size(); ++i) {
            const double slope = (8 * (near[2][i] - near[1][i]) - (near[3][i] - near[0][i])) / (12 * d);
            const double slack = 1e-6 * (std::abs(wanted[i]) + largest(y) / span) + 1e-14 * largest(y) / d + 1e-290;
            agrees[i] = agrees[i] || std::abs(slope - wanted[i]) <= slack;
        }
    }
    const auto wrong = std::ranges::find(agrees, false);
    return wrong == agrees.end() ? std::nullopt : std::optional<std::size_t>(wrong - agrees.begin());
}

QString faultOf(TypedExact& exact, const TypedSystem& system, const State& initial, double endTime)
{
    constexpr int samples = 40;
    const State start = exact.at(0);
    for (std::size_t i = 0; i < start.size(); ++i) {
        if (!std::isfinite(start[i]))
            return Tr::tr("The \"exact\" %1 has no value at t = %2.")
                .arg(system.variables()[static_cast<qsizetype>(i)], QString::number(system.clock().start));
        if (!(std::abs(start[i] - initial[i]) <= 1e-12 * std::max(largest(initial), 1.0))) {
            return Tr::tr("The \"exact\" %1 starts at %2, but its initial value is %3.")
                .arg(system.variables()[static_cast<qsizetype>(i)], QString::number(start[i], 'g', 13),
                     QString::number(initial[i], 'g', 13));
        }
    }
    // Uneven times, crowded at the start, so that neither a period nor a fast transient hides a fault.
    for (int k = 1; k <= samples; ++k) {
        const double t = 0.9997 * std::min(endTime, exact.horizon()) * std::pow(static_cast<double>(k) / samples, 2.5);
        if (const auto wrong = wrongSlope(exact, system, t, endTime))
            return Tr::tr("The \"exact\" %1 does not satisfy its equation at t = %2.")
                .arg(system.variables()[static_cast<qsizetype>(*wrong)],
                     QString::number(system.clock().timeAt(t), 'g', 3));
    }
    return {};
}

} // namespace

void addTypedExact(const sdk::Settings& settings, const TypedSystem& system, sdk::Problem& problem)
{
    if (settings.value("exact").toList().isEmpty())
        return;
    TypedExact exact = compileExact(settings, system, problem.initial);
    exact.findHorizon(settings.number("t_end"));
    if (const QString fault = faultOf(exact, system, problem.initial, settings.number("t_end")); !fault.isEmpty())
        problem.warnings.push_back(
            {"wrong-exact", fault + ' ' + Tr::tr("Errors are measured against a numerical reference in its place.")});
    else
        problem.exact = [exact] { return std::make_unique<TypedExact>(exact); };
}

} // namespace pursuit::equations
