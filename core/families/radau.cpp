// Three-stage Radau IIA with adaptive steps, after Hairer and Wanner, Solving Ordinary Differential Equations II,
// section IV.8. The letters are theirs: column i of Z is stage i's point less the step's start, and Z = h F Aᵀ.

#include "core/base/tr.h"
#include "core/families/plain_twin.h"
#include "core/scheme/formula_text.h"
#include "core/scheme/lu.h"

#include <numbers>

namespace pursuit {
namespace {

using StageColumns = Eigen::Matrix<double, Eigen::Dynamic, 3>;

/// The tableau, and what Newton's method and the error estimate derive from it.
struct RadauConstants {
    explicit RadauConstants(const std::vector<Weights>& rows) : weights(rows.back())
    {
        for (int i = 0; i < 3; ++i)
            a.row(i) << rows[i][0].value, rows[i][1].value, rows[i][2].value;
        c << a.row(0).sum(), a.row(1).sum(), 1;
        inverse = a.inverse();
        // The eigenvalues of A⁻¹ are the poles of the stability function.
        const double cube = std::cbrt(3.0);
        realPole = 3 + cube * cube - cube;
        complexPole = {3 + (cube - cube * cube) / 2, std::numbers::sqrt3 * (cube + cube * cube) / 2};
        vectors << eigenvector(realPole), eigenvector(complexPole), eigenvector(std::conj(complexPole));
        inverseVectors = vectors.inverse();
        for (int i = 0; i < 3; ++i)
            startSlope[i] = c[(i + 1) % 3] * c[(i + 2) % 3] / denominator(i);
    }

    /// The weights of Z's columns in the collocation cubic, at `s` steps from the start.
    Eigen::Vector3d lagrange(double s) const
    {
        Eigen::Vector3d result;
        for (int i = 0; i < 3; ++i)
            result[i] = s * (s - c[(i + 1) % 3]) * (s - c[(i + 2) % 3]) / denominator(i);
        return result;
    }

    /// The cubic's error at `s` is proportional to this.
    double nodePolynomial(double s) const { return s * (s - c[0]) * (s - c[1]) * (s - 1); }

    Weights weights;
    Eigen::Matrix3d a;
    Eigen::Matrix3d inverse;
    Eigen::Vector3d c;
    double realPole = 0;
    Complex complexPole;
    Eigen::Matrix3cd vectors; ///< A's eigenvectors, which part Newton's equations into a real and a complex system.
    Eigen::Matrix3cd inverseVectors;
    Eigen::Vector3d startSlope; ///< The weights of Z's columns in h times the cubic's slope at the start.

private:
    double denominator(int i) const { return c[i] * (c[i] - c[(i + 1) % 3]) * (c[i] - c[(i + 2) % 3]); }

    /// The cross product of two rows of A − I / pole, which is singular.
    Eigen::Vector3cd eigenvector(Complex pole) const
    {
        const Complex first = a(0, 0) - 1.0 / pole;
        const Complex second = a(1, 1) - 1.0 / pole;
        return {a(0, 1) * a(1, 2) - a(0, 2) * second, a(0, 2) * a(1, 0) - first * a(1, 2),
                first * second - a(0, 1) * a(1, 0)};
    }
};

Eigen::Map<const Eigen::VectorXd> asVector(sdk::Values values)
{
    return {values.data(), std::ssize(values)};
}

template <typename Vector>
sdk::Output asSpan(Vector&& vector)
{
    const auto size = static_cast<std::size_t>(vector.size());
    return {std::forward<Vector>(vector).data(), size};
}

class RadauIntegrator final : public Integrator {
public:
    RadauIntegrator(const RadauConstants& constants, const IntegratorSetup& setup)
        : Integrator(setup), mConstants(constants), mSize(static_cast<Eigen::Index>(setup.size))
    {
        checkUnknowns(3 * setup.size);
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<RadauIntegrator>(*this); }
    std::size_t memory() const override { return static_cast<std::size_t>(4 * mSize * mSize + 9 * mSize); }
    int errorOrder() const override { return 4; }

    void restart(const sdk::Phase& /*phase*/) override
    {
        mJacobianAge = JacobianAge::TooOld;
        mLast.h = 0;
    }

    Result step(CountedSystem& counted, const sdk::Step& step, sdk::Output next) override
    {
        CountedSystem system = counted.unrounded();
        mTry.h = step.h;
        guessStages();
        if (!solveStages(system, step))
            return {{.solved = false}};
        Eigen::Map<Eigen::VectorXd>(next.data(), mSize) = asVector(step.y) + mTry.z.col(2);
        return {{.error = std::max(errorAtEnd(system, step), errorWithin(step))}};
    }

    double conclude(double error) override
    {
        constexpr double afterNoSolution = 0.5;
        constexpr double leastWorthShrinking = 0.95; // between these, the old length is kept, and with it the factors
        constexpr double leastWorthGrowing = 1.2;
        constexpr double slowContraction = 1e-3;
        const double factor = error == sdk::never ? afterNoSolution : Integrator::conclude(error);
        mWasRejected = error > 1;
        if (mWasRejected)
            return factor;
        mLast = mTry;
        mJacobianAge =
            mNewton.iterations > 2 && mNewton.contraction > slowContraction ? JacobianAge::TooOld : JacobianAge::Kept;
        return factor > leastWorthShrinking && factor < leastWorthGrowing ? 1 : factor;
    }

    /// The collocation cubic, which is Hermite's with the cubic's own slopes.
    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values next) const override
    {
        Eigen::VectorXd start = mLast.z * mConstants.startSlope / step.h;
        Eigen::VectorXd end = mLast.z * mConstants.inverse.row(2).transpose() / step.h;
        return StepPolynomial({step.t, step.h, step.y, asSpan(start), {}}, next, asSpan(end));
    }

    Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        std::int64_t uncounted = 0;
        CountedSystem system(phase, uncounted);
        Working working;
        StageColumns z = mGuess;
        iterate(system, step, z, &working.iterates);
        StageColumns slopes(mSize, 3);
        const StageColumns residual = residualOf(system, step, z, slopes);
        working.iterates.push_back(iterateOf(step, z, slopes, residual));

        slopes = z * mConstants.inverse.transpose() / step.h;
        Sum sum{.points = {{{1, "1"}, toState(step.y)}}};
        for (int i = 0; i < 3; ++i) {
            working.stages.push_back({i, stageSymbol(i), step.t + mConstants.c[i] * step.h,
                                      working.iterates.back().points[i], toState(asSpan(slopes.col(i)))});
            sum.slopes.emplace_back(mConstants.weights[i], i);
        }
        working.operations = {{.kind = Operation::Kind::Newton, .line = 0, .lines = 3, .slot = 0},
                              {.caption = sumCaption(3), .line = 3, .sum = sum}};
        return working;
    }

private:
    enum class JacobianAge { Fresh, Kept, TooOld };

    struct Stages {
        double h = 0; ///< 0 if there is no such step.
        StageColumns z;
    };

    struct Convergence {
        bool reached = false;
        int iterations = 0;
        double contraction = 0; ///< The last correction, beside the one before.
    };

    /// Carries the last step's cubic on.
    void guessStages()
    {
        mGuess.setZero(mSize, 3);
        for (int i = 0; i < 3 && mLast.h > 0; ++i)
            mGuess.col(i) = mLast.z * mConstants.lagrange(1 + mConstants.c[i] * mTry.h / mLast.h) - mLast.z.col(2);
    }

    bool solveStages(CountedSystem& system, const sdk::Step& step)
    {
        while (true) {
            if (mJacobianAge == JacobianAge::TooOld) {
                mJacobian.resize(mSize, mSize);
                system.jacobian(step.t, step.y, step.slope, asSpan(mJacobian));
                mJacobianAge = JacobianAge::Fresh;
                mFactorisedStep = 0;
            }
            if (step.h != mFactorisedStep) {
                const auto identity = Eigen::MatrixXd::Identity(mSize, mSize);
                mReal.compute(identity - step.h / mConstants.realPole * mJacobian);
                mComplex.compute(identity.cast<Complex>() - step.h / mConstants.complexPole * mJacobian);
                mFactorisedStep = step.h;
                system.count({.factorisations = 1});
            }
            mTry.z = mGuess;
            mNewton = iterate(system, step, mTry.z, nullptr);
            if (mNewton.reached || mJacobianAge == JacobianAge::Fresh)
                return mNewton.reached;
            mJacobianAge = JacobianAge::TooOld;
        }
    }

    /// h F Aᵀ − Z. It leaves F in `slopes`.
    StageColumns residualOf(CountedSystem& system, const sdk::Step& step, const StageColumns& z,
                            StageColumns& slopes) const
    {
        Eigen::VectorXd point(mSize);
        for (int i = 0; i < 3; ++i) {
            point = asVector(step.y) + z.col(i);
            system.rates(step.t + mConstants.c[i] * step.h, asSpan(point), asSpan(slopes.col(i)));
        }
        return step.h * slopes.lazyProduct(mConstants.a.transpose()) - z;
    }

    static NewtonIterate iterateOf(const sdk::Step& step, const StageColumns& z, StageColumns slopes,
                                   const StageColumns& residual)
    {
        NewtonIterate result{.residual = residual.norm()};
        for (int i = 0; i < 3; ++i) {
            Eigen::VectorXd point = asVector(step.y) + z.col(i);
            result.points.push_back(toState(asSpan(point)));
            result.slopes.push_back(toState(asSpan(slopes.col(i))));
        }
        return result;
    }

    /// The error that Newton's method may leave, in units of the tolerance. The step's own error is far below its
    /// estimate when the tolerance is tight, so this falls too, down to rounding.
    static double newtonTolerance(const sdk::Step& step)
    {
        constexpr double loosest = 0.03;
        const double relative = 1 / (asVector(step.y).array().abs() / asVector(step.scale).array()).maxCoeff();
        return std::max(10 * epsilon / relative, std::min(loosest, std::sqrt(relative)));
    }

    /// Newton's method with the factors that are kept. It gives up as soon as it is clearly too slow.
    Convergence iterate(CountedSystem& system, const sdk::Step& step, StageColumns& z,
                        std::vector<NewtonIterate>* record) const
    {
        constexpr int mostIterations = 7;
        constexpr double negligible = 0.1; // of the tolerance: a correction that needs no second one to judge it by
        const double tolerance = newtonTolerance(step);
        StageColumns slopes(mSize, 3);
        Convergence result;
        for (double last = sdk::never; result.iterations++ < mostIterations;) {
            const StageColumns residual = residualOf(system, step, z, slopes);
            if (record != nullptr)
                record->push_back(iterateOf(step, z, slopes, residual));
            const Eigen::VectorXd realSide = residual.lazyProduct(mConstants.inverseVectors.row(0).real().transpose());
            const Eigen::VectorXcd complexSide =
                residual.cast<Complex>().lazyProduct(mConstants.inverseVectors.row(1).transpose());
            const Eigen::VectorXd real = mReal.solve(realSide);
            const Eigen::VectorXcd complex = mComplex.solve(complexSide);
            double size = 0;
            for (int i = 0; i < 3; ++i) {
                Eigen::VectorXd move =
                    mConstants.vectors(i, 0).real() * real + 2 * (mConstants.vectors(i, 1) * complex).real();
                z.col(i) += move;
                size += sdk::scaledNorm(asSpan(move), step.scale) / 3;
            }
            result.contraction = size / last;
            const double errorLeft = size * result.contraction / (1 - result.contraction);
            result.reached = size < negligible * tolerance ||
                             (last < sdk::never && (result.contraction < 1 ? errorLeft : size) < tolerance);
            const bool mayStillReach =
                result.contraction < 1 &&
                errorLeft * std::pow(result.contraction, mostIterations - result.iterations) < tolerance;
            if (result.reached || !mayStillReach)
                break;
            last = size;
        }
        return result;
    }

    /// The difference from a formula of third order, damped as the step itself damps stiff modes.
    double errorAtEnd(CountedSystem& system, const sdk::Step& step) const
    {
        const auto estimateFrom = [&](sdk::Values slope) -> Eigen::VectorXd {
            const Eigen::VectorXd side =
                (step.h * asVector(slope) - mTry.z * mConstants.startSlope) / mConstants.realPole;
            return mReal.solve(side);
        };
        Eigen::VectorXd estimate = estimateFrom(step.slope);
        const double error = sdk::scaledNorm(asSpan(estimate), step.scale);
        if (error <= 1 || !mWasRejected)
            return error;
        // A fast transient at the start keeps that estimate up, however well the step deals with it.
        Eigen::VectorXd point = asVector(step.y) + estimate;
        State slope(step.y.size());
        system.rates(step.t, asSpan(point), slope);
        estimate = estimateFrom(slope);
        return sdk::scaledNorm(asSpan(estimate), step.scale);
    }

    /// A stiff step can end accurately and yet be too long for its cubic, from which events and references are read.
    /// How far the last cubic missed this step's end tells the fourth derivative, and so this cubic's error.
    double errorWithin(const sdk::Step& step) const
    {
        constexpr double worstShare = 0.86; // where the node polynomial is largest
        if (mLast.h == 0)
            return 0;
        const double ratio = step.h / mLast.h;
        Eigen::VectorXd miss = mTry.z.col(2) - mGuess.col(2);
        return sdk::scaledNorm(asSpan(miss), step.scale) * std::pow(ratio, 4) *
               std::abs(mConstants.nodePolynomial(worstShare)) /
               mConstants.nodePolynomial(1 + std::max(ratio, epsilon));
    }

    const RadauConstants& mConstants;
    Eigen::Index mSize;
    Eigen::MatrixXd mJacobian;
    JacobianAge mJacobianAge = JacobianAge::TooOld;
    double mFactorisedStep = 0;
    Eigen::PartialPivLU<Eigen::MatrixXd> mReal;
    Eigen::PartialPivLU<Eigen::MatrixXcd> mComplex;
    Stages mLast; ///< The last step that was accepted.
    Stages mTry;
    StageColumns mGuess;
    Convergence mNewton;
    bool mWasRejected = false;
};

QVariantMap radauTableau()
{
    const QVariantList rows{QStringList{"(88-7*sqrt(6))/360", "(296-169*sqrt(6))/1800", "(-2+3*sqrt(6))/225"},
                            QStringList{"(296+169*sqrt(6))/1800", "(88+7*sqrt(6))/360", "(-2-3*sqrt(6))/225"},
                            QStringList{"(16-sqrt(6))/36", "(16+sqrt(6))/36", "1/9"}};
    return {{"runge_kutta", QVariantMap{{"a", rows}, {"b", rows.back()}}}};
}

class Radau final : public RuleWithPlainTwin {
public:
    explicit Radau(const QVariantMap& data)
        : RuleWithPlainTwin(radauTableau()),
          mConstants(CoefficientTable(radauTableau(), "runge_kutta", {"a", "b"}).rows("a"))
    {
        if (const CoefficientTable table(data, "radau", {"stages"}); table.coefficient("stages").value != 3)
            throw table.fault("stages", Tr::tr("it must be 3."));
    }

private:
    std::unique_ptr<Integrator> makeAdaptive(const IntegratorSetup& setup) const override
    {
        return std::make_unique<RadauIntegrator>(mConstants, setup);
    }

    RadauConstants mConstants;
};

const bool hasRadau = addFamily({.tables = {"radau"}, .read = makeRule<Radau>});

} // namespace
} // namespace pursuit
