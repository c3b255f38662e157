#pragma once

#include "plugins/common/chase.h"

#include <pursuitlab/scenario.h>

namespace pursuit::dogRabbit {

using chase::Vector;

/// A path in closed form, which the rabbit runs at a constant speed.
struct Orbit {
    enum class Shape { Line, Helix };

    Shape shape = Shape::Line;
    /// A line's start and then its velocity; a helix's radius, angular speed and rate of climb.
    std::array<double, 6> numbers{};
};

/// `number(i)` gives those of the orbit.
template <typename Real, typename Numbers>
std::array<Real, 3> placeOn(Orbit::Shape shape, Real t, Numbers number)
{
    if (shape == Orbit::Shape::Line)
        return {number(0) + t * number(3), number(1) + t * number(4), number(2) + t * number(5)};
    const Real angle = number(1) * t;
    return {number(0) * lanes::eachLane(angle, [](double x) { return std::cos(x); }),
            number(0) * lanes::eachLane(angle, [](double x) { return std::sin(x); }), number(2) * t};
}

/// The rabbit's prescribed motion. Immutable.
class Rabbit {
public:
    virtual ~Rabbit() = default;

    virtual Vector position(double t) const = 0;
    virtual double speed(double t) const = 0;
    virtual double topSpeed(double t0, double /*t1*/) const { return speed(t0); }
    virtual double nextCorner(double /*t*/) const { return sdk::never; }
    virtual bool leavesThePlane() const = 0;
    virtual const Orbit* orbit() const { return nullptr; }
};

std::shared_ptr<const Rabbit> makeRabbit(const sdk::Settings& settings, std::vector<sdk::Warning>& warnings);

/// A setting that is a formula in t and perhaps more.
class TimeFormula {
public:
    /// `variables` starts with t. Throws InputError if the formula has no value for `atStart`.
    TimeFormula(const sdk::Settings& settings, const QString& key, const QStringList& variables, sdk::Values atStart);

    /// Throws a Failure that names the setting and the time if there is no finite value.
    double operator()(sdk::Values arguments) const;
    const sdk::Formula& unchecked() const { return *mFormula; }

private:
    QString complaint(double t) const;

    QString mKey;
    std::shared_ptr<const sdk::Formula> mFormula;
};

} // namespace pursuit::dogRabbit
