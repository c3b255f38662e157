#include "core/scheme/newton.h"

#include "core/base/errors.h"
#include "core/base/tr.h"

#include <Eigen/LU>

namespace pursuit {
namespace {

constexpr Eigen::Index mostUnknowns = 800;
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
        if (offset(mCount) > mostUnknowns)
            throw Failure(
                Tr::tr("An implicit step may have at most %1 unknowns, and this one has %2. Choose an explicit scheme.")
                    .arg(mostUnknowns)
                    .arg(offset(mCount)));
    }

    std::vector<NewtonIterate> solveFrom(const std::vector<State>& guess)
    {
        Point current = evaluate(guess);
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

    Point evaluate(const std::vector<State>& points)
    {
        Point point{{points, points}, Eigen::VectorXd(offset(mCount))};
        for (std::size_t j = 0; j < mCount; ++j)
            mSystem.rates(mEquations.times[j], points[j], point.iterate.slopes[j]);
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
        Eigen::MatrixXd matrix = Eigen::MatrixXd::Identity(offset(mCount), offset(mCount));
        for (std::size_t j = 0; j < mCount; ++j) {
            Eigen::MatrixXd derivatives(mSize, mSize);
            mSystem.jacobian(mEquations.times[j], at.points[j], at.slopes[j],
                             {derivatives.data(), static_cast<std::size_t>(derivatives.size())});
            for (std::size_t i = 0; i < mCount; ++i)
                matrix.block(offset(i), offset(j), mSize, mSize) -= mEquations.weights[i][j] * derivatives;
        }
        mFactors.compute(matrix);
    }

    Point searchAlong(const Point& from, const Eigen::VectorXd& move, int tries)
    {
        for (int halvings = 0; halvings < tries && move.allFinite(); ++halvings) {
            std::vector<State> points = from.iterate.points;
            for (std::size_t i = 0; i < mCount; ++i)
                Eigen::Map<Eigen::VectorXd>(points[i].data(), mSize) +=
                    std::ldexp(1.0, -halvings) * move.segment(offset(i), mSize);
            if (Point trial = evaluate(points); trial.iterate.residual < from.iterate.residual)
                return trial;
        }
        return from;
    }

    CountedSystem& mSystem;
    const ImplicitEquations& mEquations;
    Eigen::Index mSize;
    std::size_t mCount;
    Eigen::PartialPivLU<Eigen::MatrixXd> mFactors;
};

} // namespace

std::vector<NewtonIterate> solveImplicit(CountedSystem& system, const ImplicitEquations& equations,
                                         sdk::Values fallback)
{
    Newton newton(system, equations);
    std::vector<NewtonIterate> iterates = newton.solveFrom(equations.base);
    const std::vector<State> second(equations.base.size(), State(fallback.begin(), fallback.end()));
    if (iterates.empty() && second != equations.base)
        iterates = newton.solveFrom(second);
    return iterates;
}

} // namespace pursuit
