#include "core/scheme/newton.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <Eigen/LU>

namespace pursuit {
namespace {

using Points = std::vector<State>;

constexpr std::size_t mostUnknowns = 800;
constexpr int mostIterations = 40;
constexpr int mostHalvings = 12;

class Newton {
public:
    Newton(CountedSystem& system, const ImplicitEquations& equations)
        : mSystem(system),
          mEquations(equations),
          mSize(static_cast<Eigen::Index>(equations.base.front().size())),
          mCount(equations.base.size())
    {
    }

    std::vector<NewtonIterate> solveFrom(const std::vector<State>& guess)
    {
        Point current = evaluate(guess, mSystem);
        std::vector<NewtonIterate> iterates{current.iterate};
        bool stale = true;
        for (int i = 0; i < mostIterations && std::isfinite(current.iterate.residual); ++i) {
            if (current.iterate.residual <= epsilon * scale(current))
                return iterates;
            const bool fresh = stale;
            if (stale)
                factorise(current.iterate);
            const Eigen::VectorXd move = mFactors.solve(-current.defect);
            const double length = move.allFinite() ? move.lpNorm<Eigen::Infinity>() / scale(current) : sdk::never;
            // Next to the root the residual is rounding noise, which a line search cannot lower.
            const bool atNoise = length < (fresh ? 1e-11 : 1e-14);
            Point next = searchAlong(current, move, atNoise ? 1 : mostHalvings);
            if (next.iterate.residual < current.iterate.residual) {
                stale = next.iterate.residual > 1e-3 * current.iterate.residual && !atNoise;
                current = std::move(next);
                iterates.push_back(current.iterate);
                if (length <= 4 * epsilon)
                    return iterates;
            } else if (atNoise) {
                return iterates;
            } else if (fresh) {
                break;
            } else {
                stale = true;
            }
        }
        return {};
    }

    /// Whether the root that solveFrom has just found is surely the one that belongs to `start`.
    bool continues(const Points& start, const std::vector<NewtonIterate>& iterates) const
    {
        constexpr double mild = 0.5;       // below 1, the equations are a contraction, which has one root
        constexpr double prompt = 1e-3;    // of the residual, after one iteration
        constexpr double partWay = 0.382;  // no simple fraction, so that periodic rates cannot pass by chance
        constexpr double farBeyond = 1e30; // where rates that only look linear near zero show that they are not
        if (iterates.size() == 1 && mMatrix.size() == 0)
            return true;
        const double coupling =
            (mMatrix - Eigen::MatrixXd::Identity(mMatrix.rows(), mMatrix.cols())).cwiseAbs().rowwise().sum().maxCoeff();
        if (coupling < mild && (iterates.size() == 1 || iterates[1].residual < prompt * iterates[0].residual))
            return true;
        const Points& root = iterates.back().points;
        return isLinearTowards(start, root, 1) && isLinearTowards(start, root, partWay) &&
               (!isPastFold() || isLinearTowards(start, root, farBeyond));
    }

private:
    struct Point {
        NewtonIterate iterate;
        Eigen::VectorXd defect;
    };

    Eigen::Index offset(std::size_t stage) const { return static_cast<Eigen::Index>(stage) * mSize; }
    Eigen::Map<const Eigen::VectorXd> view(const State& state) const { return {state.data(), mSize}; }

    double scale(const Point& point) const
    {
        double largest = std::numeric_limits<double>::min();
        for (std::size_t i = 0; i < mCount; ++i)
            largest =
                std::max({largest, largestMagnitude(point.iterate.points[i]), largestMagnitude(mEquations.base[i])});
        return largest;
    }

    /// Newton's matrix starts as the identity and stays regular along a branch of roots, so it cannot come to have a
    /// negative eigenvalue there. An odd number of those shows in the determinant. A pair shows on the diagonal, unless
    /// the variable is turned into another, as in an oscillation.
    bool isPastFold() const
    {
        const auto negativePivots = (mFactors.matrixLU().diagonal().array() < 0).count();
        if ((negativePivots % 2 == 1) != (mFactors.permutationP().determinant() < 0))
            return true;
        for (Eigen::Index i = 0; i < mMatrix.rows(); ++i) {
            if (mMatrix(i, i) < 0 && mMatrix.row(i).transpose().cwiseProduct(mMatrix.col(i)).minCoeff() >= 0)
                return true;
        }
        return false;
    }

    /// Whether one iteration would lead nearly to the root, in every variable, from `share` of the way to `start`.
    bool isLinearTowards(const Points& start, const Points& root, double share) const
    {
        constexpr double mostMiss = 0.3;   // of the variable's way
        constexpr double leastWay = 1e-6;  // of the longest way of any variable
        constexpr double leastSize = 1e-3; // of the variable
        Eigen::VectorXd target(offset(mCount));
        Eigen::VectorXd way(offset(mCount));
        Points points = root;
        for (std::size_t i = 0; i < mCount; ++i) {
            target.segment(offset(i), mSize) = view(root[i]);
            way.segment(offset(i), mSize) = share * (view(start[i]) - view(root[i]));
            Eigen::Map<Eigen::VectorXd>(points[i].data(), mSize) += way.segment(offset(i), mSize);
        }
        try {
            std::int64_t uncounted = 0;
            CountedSystem system(mSystem.phase(), uncounted);
            const Eigen::VectorXd defect = evaluate(points, system).defect;
            const Eigen::VectorXd move = mFactors.solve(defect);
            return ((move - way).array().abs() <= mostMiss * way.array().abs() + leastSize * target.array().abs() +
                                                      leastWay * way.lpNorm<Eigen::Infinity>())
                .all();
        } catch (const Failure&) {
            return false;
        }
    }

    Point evaluate(const Points& points, CountedSystem& system) const
    {
        Point point{{points, points}, Eigen::VectorXd(offset(mCount))};
        for (std::size_t j = 0; j < mCount; ++j)
            system.rates(mEquations.times[j], points[j], point.iterate.slopes[j]);
        for (std::size_t i = 0; i < mCount; ++i) {
            auto defect = point.defect.segment(offset(i), mSize);
            defect = view(points[i]) - view(mEquations.base[i]);
            for (std::size_t j = 0; j < mCount; ++j)
                defect -= mEquations.weights[i][j] * view(point.iterate.slopes[j]);
        }
        point.iterate.residual = point.defect.stableNorm();
        return point;
    }

    void factorise(const NewtonIterate& at)
    {
        mMatrix.setIdentity(offset(mCount), offset(mCount));
        for (std::size_t j = 0; j < mCount; ++j) {
            Eigen::MatrixXd derivatives(mSize, mSize);
            mSystem.jacobian(mEquations.times[j], at.points[j], at.slopes[j],
                             {derivatives.data(), static_cast<std::size_t>(derivatives.size())});
            for (std::size_t i = 0; i < mCount; ++i)
                mMatrix.block(offset(i), offset(j), mSize, mSize) -= mEquations.weights[i][j] * derivatives;
        }
        mFactors.compute(mMatrix);
        mSystem.count({.factorisations = 1});
    }

    Point searchAlong(const Point& from, const Eigen::VectorXd& move, int tries)
    {
        for (int halvings = 0; halvings < tries && move.allFinite(); ++halvings) {
            std::vector<State> points = from.iterate.points;
            for (std::size_t i = 0; i < mCount; ++i)
                Eigen::Map<Eigen::VectorXd>(points[i].data(), mSize) +=
                    std::ldexp(1.0, -halvings) * move.segment(offset(i), mSize);
            if (Point trial = evaluate(points, mSystem); trial.iterate.residual < from.iterate.residual)
                return trial;
        }
        return from;
    }

    CountedSystem& mSystem;
    const ImplicitEquations& mEquations;
    Eigen::Index mSize;
    std::size_t mCount;
    Eigen::MatrixXd mMatrix;
    Eigen::PartialPivLU<Eigen::MatrixXd> mFactors;
};

/// Equations whose root is `anchor` for a share of 0, and which are the given ones for a share of 1.
ImplicitEquations partOf(ImplicitEquations equations, const Points& anchor, double share)
{
    for (std::size_t i = 0; i < anchor.size(); ++i) {
        for (double& weight : equations.weights[i])
            weight *= share;
        for (std::size_t k = 0; k < anchor[i].size(); ++k)
            equations.base[i][k] = std::lerp(anchor[i][k], equations.base[i][k], share);
    }
    return equations;
}

/// Continuation: the step grows from nothing, and each root is the guess for the next. Where the branch folds back, it
/// starts afresh from there, and so moves on to the next branch in the direction that it was going.
std::vector<NewtonIterate> followRoot(CountedSystem& system, const ImplicitEquations& equations, Points anchor)
{
    constexpr double foldWidth = 1e-2; // a stride this small, beside the share that is reached, means a fold
    constexpr double mostWork = 1e10;  // tries, times the cube of the unknowns
    const auto unknowns = static_cast<double>(anchor.size() * anchor.front().size());
    const auto mostTries = static_cast<int>(std::clamp(mostWork / std::pow(unknowns, 3), 10.0, 1000.0));
    Points points = anchor;
    double reached = 0;
    double stride = 1;
    for (int tries = 0; tries < mostTries; ++tries) {
        const double share = std::min(reached + stride, 1.0);
        const ImplicitEquations part = partOf(equations, anchor, share);
        Newton newton(system, part);
        std::vector<NewtonIterate> iterates = newton.solveFrom(points);
        if (!iterates.empty() && newton.continues(points, iterates)) {
            if (share == 1)
                return iterates;
            points = iterates.back().points;
            stride = 2 * (share - reached);
            reached = share;
            continue;
        }
        stride = (share - reached) / 4;
        if (stride < foldWidth * reached) {
            anchor = points;
            stride = std::exchange(reached, 0);
        }
    }
    return {};
}

bool isSameRoot(const Points& a, const Points& b, sdk::Values start)
{
    constexpr double shareOfWay = 1e-3;
    constexpr double noise = 1e-10; // of the largest variable
    for (std::size_t i = 0; i < a.size(); ++i) {
        const double least = noise * largestMagnitude(a[i]);
        for (std::size_t k = 0; k < start.size(); ++k) {
            if (std::abs(a[i][k] - b[i][k]) > shareOfWay * std::abs(a[i][k] - start[k]) + least)
                return false;
        }
    }
    return true;
}

} // namespace

void checkUnknowns(std::size_t unknowns)
{
    if (unknowns > mostUnknowns)
        throw InputError(
            Tr::tr("An implicit step may have at most %1 unknowns, and this one has %2. Choose an explicit scheme.")
                .arg(mostUnknowns)
                .arg(unknowns),
            "scheme");
}

std::vector<NewtonIterate> solveImplicit(CountedSystem& counted, const ImplicitEquations& equations, sdk::Values start)
{
    CountedSystem system = counted.unrounded();
    const Points before(equations.base.size(), toState(start));
    Newton newton(system, equations);
    std::vector<NewtonIterate> iterates = newton.solveFrom(equations.base);
    if (iterates.empty() && before != equations.base)
        iterates = newton.solveFrom(before);
    if (!iterates.empty() && newton.continues(before, iterates))
        return iterates;

    // Continuation is part of the step's cost only if the step needed it, and not if it merely confirms the root.
    std::int64_t evaluations = 0;
    MatrixCounts matrices;
    CountedSystem aside(system.phase(), evaluations, &matrices);
    std::vector<NewtonIterate> followed = followRoot(aside, equations, before);
    if (followed.empty() || (!iterates.empty() && isSameRoot(followed.back().points, iterates.back().points, start)))
        return iterates;
    system.count(evaluations);
    system.count(matrices);
    return followed;
}

} // namespace pursuit
