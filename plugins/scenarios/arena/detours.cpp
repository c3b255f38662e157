#include "detours.h"

#include "tr.h"

namespace pursuit::arena {
namespace {

/// Of a line along `way` that ends `offset` to the right of where the way does. Beyond reach, it is square to the way.
Vec tangentDirection(const Vec& way, double offset)
{
    const double sine = std::clamp(offset / way.norm(), -1.0, 1.0);
    return (std::sqrt(1 - sine * sine) * way - sine * leftOf(way)).normalized();
}

/// The angles on the disc's rim at which the other's outline crosses it.
std::vector<double> crossings(const Obstacle& disc, const Obstacle& other)
{
    std::vector<double> angles;
    for (int edge = 0; edge < other.edges(); ++edge) {
        // The crossings lie on a line: the edge, or the common chord of two circles.
        const Vec way = other.isDisc() ? Vec(other.centre - disc.centre) : other.normal(edge, Vec::Zero());
        const double away =
            other.isDisc()
                ? (way.squaredNorm() + disc.radius * disc.radius - other.radius * other.radius) / (2 * way.norm())
                : way.dot(other.corner(edge) - disc.centre);
        for (const int side : {-1, 1}) {
            const double angle = angleOf(way) + side * std::acos(away / disc.radius);
            const Vec point = disc.centre + disc.radius * along(angle);
            if ((other.nearestOn(edge, point) - point).norm() < 1e-7 * disc.radius)
                angles.push_back(angle);
        }
    }
    return angles;
}

} // namespace

Vec Pivot::directionFrom(const Vec& point) const
{
    return point == centre ? Vec(1, 0) : tangentDirection(centre - point, radius);
}

Detours::Detours(Obstacles obstacles, const sdk::Settings& settings) : mObstacles(std::move(obstacles))
{
    constexpr std::size_t mostPorts = 1200;
    addPivots();
    std::vector<std::array<std::size_t, 2>> tangents;
    for (std::size_t from = 0; from < mPivots.size(); ++from) {
        settings.poll();
        for (std::size_t to = 0; to < mPivots.size(); ++to)
            addTangent(from, to, tangents);
        if (mPorts.size() > mostPorts)
            throw sdk::InputError(
                Tr::tr("obstacles: too many discs are in sight of other obstacles. Use fewer, or use polygons."),
                "obstacles");
    }
    const auto count = std::ssize(mPorts);
    mLengths = Eigen::MatrixXd::NullaryExpr(count, count,
                                            [&](Eigen::Index a, Eigen::Index b) { return arc(mPorts[a], mPorts[b]); });
    for (const auto& [from, to] : tangents)
        mLengths(static_cast<Eigen::Index>(from), static_cast<Eigen::Index>(to)) =
            (mPorts[to].at - mPorts[from].at).norm();
    for (Eigen::Index via = 0; via < count; ++via) { // Floyd and Warshall's method
        settings.poll();
        for (Eigen::Index to = 0; to < count; ++to)
            mLengths.col(to).array() = mLengths.col(to).array().min(mLengths.col(via).array() + mLengths(via, to));
    }
}

void Detours::addPivots()
{
    for (int i = 0; i < std::ssize(mObstacles.all); ++i) {
        const Obstacle& obstacle = mObstacles.all[i];
        // A corner that touches another obstacle is left out, or a way could lead through the seam between the two.
        for (int corner = 0; corner < std::ssize(obstacle.corners); ++corner) {
            if (obstacle.isConvexAt(corner) && mObstacles.distance(obstacle.corner(corner), i) > mObstacles.slack) {
                mPorts.push_back({mPivots.size(), obstacle.corner(corner)});
                mPivots.push_back({obstacle.corner(corner)});
            }
        }
        if (!obstacle.isDisc())
            continue;
        std::vector<double> barriers;
        for (const Obstacle& other : mObstacles.all)
            std::ranges::copy(&other == &obstacle ? std::vector<double>() : crossings(obstacle, other),
                              std::back_inserter(barriers));
        for (const int side : {1, -1})
            mPivots.push_back({obstacle.centre, side * obstacle.radius, barriers});
    }
}

void Detours::addTangent(std::size_t from, std::size_t to, std::vector<std::array<std::size_t, 2>>& tangents)
{
    const Vec way = mPivots[to].centre - mPivots[from].centre;
    const double offset = mPivots[to].radius - mPivots[from].radius;
    if (way.norm() <= std::abs(offset))
        return;
    const Vec direction = tangentDirection(way, offset);
    if (!mObstacles.areClear(mPivots[from].touchedBy(direction), mPivots[to].touchedBy(direction)))
        return;
    const auto portOn = [&](std::size_t pivot) -> std::size_t {
        if (mPivots[pivot].radius == 0)
            return std::ranges::find(mPorts, pivot, &Port::pivot) - mPorts.begin();
        mPorts.push_back({pivot, mPivots[pivot].touchedBy(direction)});
        return mPorts.size() - 1;
    };
    tangents.push_back({portOn(from), portOn(to)});
}

double Detours::arc(const Port& from, const Port& to) const
{
    const Pivot& pivot = mPivots[from.pivot];
    if (from.pivot != to.pivot || pivot.radius == 0)
        return from.pivot == to.pivot ? 0 : sdk::never;
    const double start = angleOf(from.at - pivot.centre);
    const auto sweepTo = [&](double angle) {
        const double sweep = std::remainder(pivot.radius > 0 ? angle - start : start - angle, fullTurn);
        return sweep < -1e-14 ? sweep + fullTurn : std::max(sweep, 0.0);
    };
    constexpr double leeway = 1e-4; // radians, for an agent that is wedged between the disc and another obstacle
    const double sweep = sweepTo(angleOf(to.at - pivot.centre));
    const bool isBarred = std::ranges::any_of(
        pivot.barriers, [&](double angle) { return sweepTo(angle) > leeway && sweepTo(angle) < sweep - leeway; });
    return isBarred ? sdk::never : sweep * std::abs(pivot.radius);
}

std::vector<double> Detours::lengths(const Vec& from, const Vec& to) const
{
    // The way's last tangent is the first of the way back, which has each disc on its other side.
    std::vector<Port> exits;
    std::vector<double> lastLegs;
    for (std::size_t i = 0; i < mPivots.size(); ++i) {
        const Pivot mirrored{mPivots[i].centre, -mPivots[i].radius};
        exits.push_back({i, mirrored.touchedBy(mirrored.directionFrom(to))});
        lastLegs.push_back(mObstacles.areClear(exits[i].at, to) ? (to - exits[i].at).norm() : sdk::never);
    }
    const auto leaving = [&](const Port& port) { return arc(port, exits[port.pivot]) + lastLegs[port.pivot]; };
    Eigen::ArrayXd onwards = Eigen::ArrayXd::Constant(std::ssize(mPorts), sdk::never);
    for (Eigen::Index last = 0; last < onwards.size(); ++last) {
        if (const double rest = leaving(mPorts[last]); rest < sdk::never)
            onwards = onwards.min(mLengths.col(last).array() + rest);
    }
    std::vector<double> all(mPivots.size(), sdk::never);
    for (std::size_t i = 0; i < mPivots.size(); ++i) {
        const Port entry{i, mPivots[i].touchedBy(mPivots[i].directionFrom(from))};
        if (!mObstacles.areClear(from, entry.at))
            continue;
        double rest = leaving(entry);
        for (Eigen::Index port = 0; port < onwards.size(); ++port)
            rest = std::min(rest, arc(entry, mPorts[port]) + onwards[port]);
        all[i] = (entry.at - from).norm() + rest;
    }
    return all;
}

} // namespace pursuit::arena
