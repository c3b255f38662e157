// Three-stage Radau IIA with adaptive steps, after Hairer and Wanner, Solving Ordinary Differential Equations II,
// section IV.8. The letters are theirs: column i of Z is stage i's point less the step's start, and Z = h F Aᵀ.

#include "core/base/tr.h"
#include "core/families/iteration_matrix.h"
#include "core/families/plain_twin.h"
#include "core/scheme/formula_text.h"

#include <Eigen/LU>

#include <numbers>

namespace pursuit {
namespace {

/// One vector for each stage.
using StageColumns = std::array<State, 3>;

/// Row i of the columns, times the weights.
template <typename Vector>
auto combined(const StageColumns& columns, std::size_t i, const Vector& weights)
{
    return weights[0] * columns[0][i] + weights[1] * columns[1][i] + weights[2] * columns[2][i];
}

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

class RadauIntegrator final : public Integrator {
public:
    RadauIntegrator(const RadauConstants& constants, const IntegratorSetup& setup)
        : Integrator(setup),
          mConstants(constants),
          mSize(setup.size),
          mPoint(mSize),
          mRealPart(mSize),
          mComplexPart(mSize)
    {
        checkUnknowns(3 * setup.size);
        for (StageColumns* columns : {&mTry.z, &mLast.z, &mGuess, &mSlopes, &mResidual})
            columns->fill(mPoint);
    }

    std::unique_ptr<Integrator> clone() const override { return std::make_unique<RadauIntegrator>(*this); }
    std::size_t memory() const override { return mJacobian.size() + mReal.memory() + mComplex.memory() + 19 * mSize; }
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
        std::ranges::transform(step.y, mTry.z[2], next.begin(), std::plus());
        return {{.error = std::max(errorAtEnd(system, step), errorWithin(step))}};
    }

    double conclude(double error) override
    {
        constexpr double afterNoSolution = 0.5;
        constexpr double leastWorthShrinking = 0.95; // between these, the old length is kept, and with it the factors
        constexpr double leastWorthGrowing = 1.2;
        constexpr double leastTelling = 1e-2; // a smaller error may be chance
        constexpr double slowContraction = 1e-3;
        double factor = error == sdk::never ? afterNoSolution : Integrator::conclude(error);
        mWasRejected = error > 1;
        if (error == sdk::never) // its guess may have been wild
            mJacobianAge = JacobianAge::TooOld;
        if (mWasRejected)
            return factor;
        // Gustafsson's prediction: where the steps have been shrinking, they will go on doing so.
        if (mLast.h > 0)
            factor *= std::clamp(mTry.h / mLast.h * std::sqrt(std::sqrt(mLast.error / error)), afterNoSolution, 1.0);
        mTry.error = std::max(error, leastTelling);
        std::swap(mLast, mTry);
        mJacobianAge =
            mNewton.iterations > 2 && mNewton.contraction > slowContraction ? JacobianAge::TooOld : JacobianAge::Kept;
        return factor > leastWorthShrinking && factor < leastWorthGrowing ? 1 : factor;
    }

    /// The collocation cubic, which is Hermite's with the cubic's own slopes.
    DenseOutput interpolate(const sdk::Phase& /*phase*/, const sdk::Step& step, sdk::Values next) const override
    {
        return StepPolynomial({step.t, step.h, step.y, lastSlope(mConstants.startSlope), {}}, next,
                              lastSlope(mConstants.inverse.row(2)));
    }

    Working trace(const sdk::Phase& phase, const sdk::Step& step, sdk::Values /*next*/) const override
    {
        std::int64_t uncounted = 0;
        CountedSystem system(phase, uncounted);
        Working working;
        RadauIntegrator again = *this;
        again.iterate(system, step, &working.iterates);
        again.findResidual(system, step);
        working.iterates.push_back(again.presentIterate(step));

        Sum sum{.points = {{{1, "1"}, toState(step.y)}}};
        for (int i = 0; i < 3; ++i) {
            working.stages.push_back({i, stageSymbol(i), step.t + mConstants.c[i] * step.h,
                                      working.iterates.back().points[i], lastSlope(mConstants.inverse.row(i))});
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
        double error = 0;
        StageColumns z;
    };

    struct Convergence {
        bool reached = false;
        int iterations = 0;
        double contraction = 0; ///< The last correction, beside the one before.
    };

    /// A slope of the last step's cubic.
    State lastSlope(const Eigen::Vector3d& weights) const
    {
        State slope(mSize);
        for (std::size_t i = 0; i < mSize; ++i)
            slope[i] = combined(mLast.z, i, weights) / mLast.h;
        return slope;
    }

    /// Carries the last step's cubic on.
    void guessStages()
    {
        for (int stage = 0; stage < 3; ++stage) {
            if (mLast.h == 0) {
                std::ranges::fill(mGuess[stage], 0);
                continue;
            }
            const Eigen::Vector3d weights = mConstants.lagrange(1 + mConstants.c[stage] * mTry.h / mLast.h);
            for (std::size_t i = 0; i < mSize; ++i)
                mGuess[stage][i] = combined(mLast.z, i, weights) - mLast.z[2][i];
        }
    }

    /// At the guess for the middle stage, from where no stage is far, so that Newton's method converges sooner.
    void takeJacobian(CountedSystem& system, const sdk::Step& step)
    {
        const double t = step.t + mConstants.c[1] * step.h;
        std::ranges::transform(step.y, mGuess[1], mPoint.begin(), std::plus());
        system.rates(t, mPoint, mSlopes[1]);
        mJacobian.resize(mSize * mSize);
        system.jacobian(t, mPoint, mSlopes[1], mJacobian);
    }

    bool solveStages(CountedSystem& system, const sdk::Step& step)
    {
        while (true) {
            if (mJacobianAge == JacobianAge::TooOld) {
                takeJacobian(system, step);
                mJacobianAge = JacobianAge::Fresh;
                mFactorisedStep = 0;
            }
            if (step.h != mFactorisedStep) {
                mReal.factorise(mJacobian, mSize, step.h / mConstants.realPole);
                mComplex.factorise(mJacobian, mSize, step.h / mConstants.complexPole);
                mFactorisedStep = step.h;
                system.count({.factorisations = 1});
            }
            mNewton = iterate(system, step, nullptr);
            if (mNewton.reached || mJacobianAge == JacobianAge::Fresh)
                return mNewton.reached;
            mJacobianAge = JacobianAge::TooOld;
        }
    }

    /// F, and h F Aᵀ − Z.
    void findResidual(CountedSystem& system, const sdk::Step& step)
    {
        for (int stage = 0; stage < 3; ++stage) {
            std::ranges::transform(step.y, mTry.z[stage], mPoint.begin(), std::plus());
            system.rates(step.t + mConstants.c[stage] * step.h, mPoint, mSlopes[stage]);
        }
        for (int stage = 0; stage < 3; ++stage) {
            const Eigen::Vector3d weights = step.h * mConstants.a.row(stage);
            for (std::size_t i = 0; i < mSize; ++i)
                mResidual[stage][i] = combined(mSlopes, i, weights) - mTry.z[stage][i];
        }
    }

    NewtonIterate presentIterate(const sdk::Step& step) const
    {
        NewtonIterate result;
        for (int stage = 0; stage < 3; ++stage) {
            std::ranges::transform(step.y, mTry.z[stage], result.points.emplace_back(mSize).begin(), std::plus());
            result.slopes.push_back(mSlopes[stage]);
            result.residual = std::hypot(result.residual, distance(mResidual[stage], State(mSize)));
        }
        return result;
    }

    /// Moves Z by one of Newton's corrections, and returns its size in units of the tolerance.
    double correct(sdk::Values scale)
    {
        const Eigen::Vector3d realWeights = mConstants.inverseVectors.row(0).real();
        const Eigen::Vector3cd complexWeights = mConstants.inverseVectors.row(1);
        for (std::size_t i = 0; i < mSize; ++i) {
            mRealPart[i] = combined(mResidual, i, realWeights);
            mComplexPart[i] = combined(mResidual, i, complexWeights);
        }
        mReal.solve(mRealPart);
        mComplex.solve(mComplexPart);
        double squares = 0;
        for (std::size_t i = 0; i < mSize; ++i) {
            // The third part is the second's conjugate.
            const Eigen::Vector3d move = mConstants.vectors.col(0).real() * mRealPart[i] +
                                         2 * (mConstants.vectors.col(1).real() * mComplexPart[i].real() -
                                              mConstants.vectors.col(1).imag() * mComplexPart[i].imag());
            for (int stage = 0; stage < 3; ++stage)
                mTry.z[stage][i] += move[stage];
            squares += (move * (1 / scale[i])).squaredNorm();
        }
        return std::sqrt(squares / static_cast<double>(3 * mSize));
    }

    /// The error that Newton's method may leave, in units of the tolerance. The step's own error is far below its
    /// estimate when the tolerance is tight, so this falls too, down to rounding.
    static double newtonTolerance(const sdk::Step& step)
    {
        constexpr double loosest = 0.03;
        double relative = sdk::never;
        for (std::size_t i = 0; i < step.y.size(); ++i)
            relative = std::min(relative, step.scale[i] / std::abs(step.y[i]));
        return std::max(10 * epsilon / relative, std::min(loosest, std::sqrt(relative)));
    }

    /// Newton's method with the factors that are kept. It gives up as soon as it is clearly too slow.
    Convergence iterate(CountedSystem& system, const sdk::Step& step, std::vector<NewtonIterate>* record)
    {
        constexpr int mostIterations = 7;
        constexpr double negligible = 0.1; // of the tolerance: a correction that needs no second one to judge it by
        const double tolerance = newtonTolerance(step);
        mTry.z = mGuess;
        Convergence result;
        for (double last = sdk::never; result.iterations++ < mostIterations;) {
            findResidual(system, step);
            if (record != nullptr)
                record->push_back(presentIterate(step));
            const double size = correct(step.scale);
            result.contraction = size / last;
            const double errorLeft = size * result.contraction / (1 - result.contraction);
            result.reached = size < negligible * tolerance ||
                             (last < sdk::never && (result.contraction < 1 ? errorLeft : size) < tolerance);
            const auto mayStillReach = [&] {
                return result.contraction < 1 &&
                       errorLeft * std::pow(result.contraction, mostIterations - result.iterations) < tolerance;
            };
            if (result.reached || !mayStillReach())
                break;
            last = size;
        }
        return result;
    }

    /// The difference from a formula of third order, damped as the step itself damps stiff modes.
    double errorAtEnd(CountedSystem& system, const sdk::Step& step)
    {
        State& estimate = mRealPart;
        const auto errorFrom = [&](sdk::Values slope) {
            for (std::size_t i = 0; i < mSize; ++i)
                estimate[i] = (step.h * slope[i] - combined(mTry.z, i, mConstants.startSlope)) / mConstants.realPole;
            mReal.solve(estimate);
            return sdk::scaledNorm(estimate, step.scale);
        };
        const double error = errorFrom(step.slope);
        if (error <= 1 || !mWasRejected)
            return error;
        // A fast transient at the start keeps that estimate up, however well the step deals with it.
        std::ranges::transform(step.y, estimate, mPoint.begin(), std::plus());
        system.rates(step.t, mPoint, mSlopes[0]);
        return errorFrom(mSlopes[0]);
    }

    /// A stiff step can end accurately and yet be too long for its cubic, from which events and references are read.
    /// How far the last cubic missed this step's end tells the fourth derivative, and so this cubic's error.
    double errorWithin(const sdk::Step& step)
    {
        constexpr double worstShare = 0.86; // where the node polynomial is largest
        if (mLast.h == 0)
            return 0;
        const double ratio = step.h / mLast.h;
        State& miss = mPoint;
        std::ranges::transform(mTry.z[2], mGuess[2], miss.begin(), std::minus());
        return sdk::scaledNorm(miss, step.scale) * (ratio * ratio) * (ratio * ratio) *
               std::abs(mConstants.nodePolynomial(worstShare)) /
               mConstants.nodePolynomial(1 + std::max(ratio, epsilon));
    }

    const RadauConstants& mConstants;
    std::size_t mSize;
    State mJacobian;
    JacobianAge mJacobianAge = JacobianAge::TooOld;
    double mFactorisedStep = 0;
    IterationMatrix<double> mReal;
    IterationMatrix<Complex> mComplex;
    Stages mLast; ///< The last step that was accepted.
    Stages mTry;
    StageColumns mGuess;
    Convergence mNewton;
    bool mWasRejected = false;
    // Room to work in.
    StageColumns mSlopes;
    StageColumns mResidual;
    State mPoint;
    State mRealPart;
    std::vector<Complex> mComplexPart;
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
