#pragma once

// The service that reads differential equations as a textbook prints them. docs/equations.md gives the notation.
// Every `t` here is the time elapsed.

#include <pursuitlab/extensions.h>

#include <QVariantMap>

namespace pursuit::sdk {

/// A formula in the time and the state. Safe to call from many threads at once.
class StateFormula {
public:
    virtual ~StateFormula() = default;

    virtual double value(double t, Values y) const = 0;
    /// How fast the value changes along the solution through that point.
    virtual double rate(double t, Values y) const = 0;
    /// As AbruptRates::hiddenChange, where a change of sign counts too.
    virtual double hiddenChange(double t0, double t1, const AbruptRates::Path& path) const = 0;
};

/// A typed closed form, after it has been held against the equations. It has one of the two.
struct CheckedSolution {
    std::function<std::unique_ptr<Exact>()> exact;
    QString fault;
};

/// For one thread. Each function that takes a text throws InputError if it cannot read it.
class TypedEquations {
public:
    virtual ~TypedEquations() = default;

    /// The state. A second-order x brings x and x'.
    virtual const QStringList& variables() const = 0;
    /// It offers ExactJacobian, TaylorSeries, AbruptRates, lanes and perhaps SecondOrder, and has no guards.
    virtual std::shared_ptr<const Phase> phase() const = 0;

    /// Of a formula in the constants.
    virtual double constant(const QString& text) = 0;
    /// It may use the time, the variables, their derivatives, the helpers and the constants.
    virtual std::shared_ptr<const StateFormula> compile(const QString& text) = 0;
    /// From one formula for each variable, or for each unknown function. It is checked up to `endTime`, or until
    /// `stop`, which may be null, has fallen to zero.
    virtual CheckedSolution solution(const QStringList& lines, Values initial, double endTime,
                                     const StateFormula* stop) const = 0;

    /// The constants and helpers that neither the equations nor the texts so far have used.
    virtual QStringList unusedNames() const = 0;
};

class EquationReader {
public:
    static constexpr std::string_view id = "org.pursuitlab.EquationReader/1";
    virtual ~EquationReader() = default;

    /// A constant is a number, or a formula in the others. Throws an InputError with the key "equations" or
    /// "constants".
    virtual std::unique_ptr<TypedEquations> read(const QStringList& lines, const QVariantMap& constants,
                                                 const Clock& clock) const = 0;
};

} // namespace pursuit::sdk
