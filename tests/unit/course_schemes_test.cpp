// Taylor's method, the symplectic schemes, those of variable order, and rounding to fewer bits.

#include "core/equations/reader.h"
#include "core/families/iteration_matrix.h"
#include "core/inspect/inspection.h"
#include "core/study/amplification.h"
#include "core/study/convergence.h"
#include "core/study/stability.h"
#include "core/study/sweep.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

QString captionsOf(const QString& words, std::int64_t step)
{
    const Comparison comparison = compare(registry(), experimentOf(words));
    QStringList captions;
    for (const Frame& frame : inspect(comparison, 0, step).frames) {
        // A sum that is drawn must end where the step really went.
        if (frame.kind == Frame::Kind::Landing && !frame.chain.empty() &&
            distance(frame.chain.back().to, frame.point) > 1e-9 * largestMagnitude(frame.point))
            return "a sum misses its point";
        captions << frame.caption;
    }
    return captions.join('\n');
}

/// How far the solution of a random system misses its equations. Half the entries are zero, and for a real γ of 1
/// so is the whole diagonal, which forces rows to change places.
template <typename Number>
double residualOfRandomSystem(QRandomGenerator& random, std::size_t size, Number gamma)
{
    State jacobian(size * size);
    std::vector<Number> side(size);
    for (std::size_t i = 0; i < size; ++i) {
        for (std::size_t j = 0; j < size; ++j)
            jacobian[j * size + i] = random.bounded(2) * (random.generateDouble() - 0.5);
        jacobian[i * size + i] = 1;
        jacobian[(i + 1) % size * size + i] = 10;
        side[i] = random.generateDouble();
    }
    IterationMatrix<Number> matrix;
    matrix.factorise(jacobian, size, gamma);
    std::vector<Number> solution = side;
    matrix.solve(solution);
    double total = 0;
    for (std::size_t i = 0; i < size; ++i) {
        Number miss = solution[i] - side[i];
        for (std::size_t j = 0; j < size; ++j)
            miss -= gamma * jacobian[j * size + i] * solution[j];
        total += std::abs(miss);
    }
    return total;
}

class CourseSchemesTest : public QObject {
    Q_OBJECT

private slots:
    void everyFunctionHasItsSeries_data()
    {
        QTest::addColumn<QString>("formula");
        for (const char* function : {"sin",   "cos", "tan", "asin", "acos",  "atan", "sinh", "cosh", "tanh", "asinh",
                                     "atanh", "exp", "ln",  "log2", "log10", "sqrt", "cbrt", "erf",  "sec",  "floor"})
            QTest::newRow(function) << QString(function) + "(0.4 + t - t^2)";
        for (const char* formula : {"acosh(2 + t)", "t^5", "(t^2 + t^3)^n", "(1 + t)^(-1.5)", "(2 + t)^sin(t)", "3^t",
                                    "1/(2 - t)", "atan2(t, 1 + t^2)", "hypot(1 + t, t)", "abs(-t^2)", "min(t, -t)",
                                    "max(0, t^3)", "t < 1 ? exp(t) : 0", "mod(t + 0.5, 2)"})
            QTest::newRow(formula) << formula;
    }

    /// The series of y′ = g(t) must have the slope g(h), which is worked out with no series.
    void everyFunctionHasItsSeries()
    {
        QFETCH(const QString, formula);
        constexpr double h = 0.08;
        const auto phase = equations::ReaderService().read({"y' = " + formula}, {{"n", 2.0}}, {})->phase();
        State terms(26);
        sdk::extensionOf<sdk::TaylorSeries>(*phase)->series(0, State{0}, h, terms);
        double slope = 0;
        for (std::size_t k = 1; k < terms.size(); ++k)
            slope += static_cast<double>(k) * terms[k] / h;
        double wanted = 0;
        phase->rates(h, State{0}, {&wanted, 1});
        VERIFY_NEAR(slope, wanted, 1e-14);
    }

    void taylorKnowsItsStepBeforeItTries()
    {
        const Solution orbit = runOf("equations preset=kepler scheme=taylor tolerance=1e-12").solution;
        QCOMPARE(orbit.counts.rejectedSteps, 0);
        QVERIFY(orbit.counts.steps > 8);
    }

    void theIterationMatrixSolvesItsEquations()
    {
        QRandomGenerator random(19);
        for (std::size_t size = 1; size <= 20; ++size) {
            VERIFY_NEAR(residualOfRandomSystem(random, size, 1.0), 0, 1e-13);
            VERIFY_NEAR(residualOfRandomSystem(random, size, Complex(1, 0.3)), 0, 1e-13);
        }
    }

    void adaptiveSchemesMeetClosedForms_data()
    {
        QTest::addColumn<QString>("scheme");
        for (const char* scheme : {"taylor", "adams", "bdf", "tr-bdf2", "bs3", "rkf45"})
            QTest::newRow(scheme) << scheme;
    }

    void adaptiveSchemesMeetClosedForms()
    {
        QFETCH(const QString, scheme);
        const QList<std::pair<QString, double>> cases{
            {"\"equations=y' = 31 t^30\" initial=[0] t_end=1", 1},
            {"\"equations=y' = heaviside(t - 1) - y\" initial=[0] t_end=2", 1 - std::exp(-1)},
            {"\"equations=y' = y < 1 ? 1 : 3\" initial=[0] t_end=2", 4},
            {"\"equations=y' = y^2\" initial=[1] t_end=-3", 0.25},
            {"\"equations=y' = -300 (y - cos t) - sin t\" initial=[1] t_end=2", std::cos(2)},
            {"equations=y''=-2 initial=[1,0] events=when=y,set={y'=-y'} t_end=4", 1}};
        for (const auto& [words, end] : cases) {
            const RunResult run = runOf("equations tolerance=1e-10 scheme=" + scheme + ' ' + words);
            QVERIFY2(std::abs(run.solution.final[0] - end) < 2e-6 * std::max(end, 1.0), qPrintable(words));
        }
    }

    void theOrderRisesWithTheDigits()
    {
        // At a fixed order p, a million times the accuracy takes 10^(6/p) times the steps.
        for (const auto& [scheme, most] : {std::pair("taylor", 1.6), {"adams", 4.5}}) {
            const auto steps = [id = QString(scheme)](const QString& tolerance) {
                return double(runOf("equations preset=kepler t_end=20 scheme=" + id + " tolerance=" + tolerance)
                                  .solution.counts.steps);
            };
            QVERIFY2(steps("1e-12") < most * steps("1e-6"), scheme);
        }
        const Counts stiff = runOf("equations preset=robertson scheme=bdf").solution.counts;
        QVERIFY(stiff.steps < 500 && stiff.matrices.jacobians < stiff.steps / 10);
    }

    /// On x″ = −x, symplectic Euler keeps x² + v² − h x v exactly, and Verlet (1 − h²/4) x² + v².
    void symplecticSchemesKeepANearbyEnergy()
    {
        const auto drift = [](const QString& scheme, const QString& kept) {
            return runOf("equations \"equations=x'' = -x\" initial=[1,0] step=0.5 t_end=500 scheme=" + scheme +
                         " \"invariants=kept = " + kept + '"')
                .solution.drifts.at(0);
        };
        QVERIFY(drift("symplectic-euler", "x^2 + x'^2 - 0.5 x x'") < 1e-13);
        QVERIFY(drift("verlet", "15/16 x^2 + x'^2") < 1e-13);
        VERIFY_NEAR(drift("verlet", "x^2 + x'^2"), 1.0 / 16, 1e-5);
        VERIFY_NEAR(oscillationLimit(*registry().scheme("verlet")), 2, 1e-6);
        VERIFY_NEAR(oscillationLimit(*registry().scheme("symplectic-euler")), 2, 1e-6);
    }

    void verletRetracesItsStepsBackwards()
    {
        const QString forced = "equations \"equations=x'' = cos t - sin x\" steps=30 scheme=verlet ";
        const State end = runOf(forced + "initial=[1,0] t_end=6").solution.final;
        const State back =
            runOf(forced + QString("initial=[%1,%2] t_start=6 t_end=0").arg(end[0], 0, 'g', 17).arg(end[1], 0, 'g', 17))
                .solution.final;
        QVERIFY(distance(back, State{1, 0}) < 1e-13);
    }

    void aSchemeThatDoesNotSuitSaysWhy()
    {
        const auto refusal = [](const QString& words) { return complaintOf([&] { runOf(words); }); };
        VERIFY_MENTIONS(refusal("raptors scheme=taylor4"), "taylor4: Taylor's method differentiates");
        VERIFY_MENTIONS(refusal("equations preset=lorenz scheme=verlet"), "verlet: it moves positions");
        VERIFY_MENTIONS(refusal("equations preset=van-der-pol scheme=yoshida4"), "do not depend on the velocities");
        QCOMPARE(refusal("equations preset=van-der-pol scheme=symplectic-euler"), "");
        const RunResult root = runOf("equations \"equations=y' = sqrt(t)\" scheme=taylor2");
        VERIFY_MENTIONS(root.solution.warnings.at(0).message, "no Taylor series");
    }

    void theInspectorTellsEachKindOfStep()
    {
        VERIFY_MENTIONS(captionsOf("equations preset=pendulum scheme=taylor4", 3), "The term h³/3!");
        QVERIFY(captionsOf("equations preset=pendulum scheme=verlet", 3)
                    .contains(QRegularExpression("Kick.*\nDrift.*\nKick")));
        VERIFY_MENTIONS(captionsOf("equations preset=pendulum scheme=adams", 1), "With no past points");
        VERIFY_MENTIONS(captionsOf("equations preset=pendulum scheme=adams", 30), "times as long at order");
        VERIFY_MENTIONS(captionsOf("equations preset=robertson scheme=bdf", 60), "Newton's iteration 1");
        VERIFY_MENTIONS(captionsOf("equations preset=robertson scheme=tr-bdf2", 60), "BDF2 goes the rest");
    }

    void aRunIsNotJudgedByAnotherOrdersRegion()
    {
        RegionCache regions;
        const StabilityRun run =
            studyStability(registry(), experimentOf("equations preset=stiff t_end=20 scheme=taylor"), regions).runs[0];
        QVERIFY(std::ranges::max(run.spectra, {}, &Spectrum::growth).growth > 2 && !run.leavesAt);
    }

    void twentyFourBitsAreSinglePrecision()
    {
        QRandomGenerator random(19);
        for (int i = 0; i < 10000; ++i) {
            // Every other one is a tie.
            double value = i % 2 == 0 ? std::ldexp(random.generateDouble() - 0.5, random.bounded(-60, 60))
                                      : 0x1p24 + 2 * random.bounded(1000) + 1;
            const double single = static_cast<float>(value);
            roundToBits({&value, 1}, 24);
            QVERIFY(value == single);
        }
        float y = 0.1F;
        for (int step = 0; step < 1024; ++step)
            y += y / 1024;
        const QString words =
            "equations \"equations=y' = y\" initial=[0.1] t_end=1 steps=1024 precision=24 scheme=euler";
        QVERIFY(runOf(words).solution.final[0] == y);
        QVERIFY(studySweep(registry(), experimentOf(words + " study.vary=t_end=1:1:3 study.metric=final.y"))
                    .runs[0]
                    .values[2] == y);
    }

    void fewerBitsMoveTheBottomOfTheV()
    {
        const auto best = [](int bits) {
            const ConvergenceRun run =
                studyConvergence(
                    registry(),
                    experimentOf(QString("equations preset=oscillator t_end=2 scheme=heun precision=%1").arg(bits)))
                    .runs[0];
            return std::pair(std::ranges::min(run.points, {}, &Measurement::error), run.points.back());
        };
        const auto [coarse, coarseLast] = best(16);
        const auto [fine, fineLast] = best(24);
        QVERIFY(coarse.steps < fine.steps && fine.error < coarse.error / 10);
        QVERIFY(coarseLast.error > 10 * coarse.error && fineLast.error > fine.error);
        for (const char* scheme : {"backward-euler", "bdf", "radau5", "dopri5"}) {
            const RunResult run = runOf(QString("equations preset=stiff precision=24 scheme=") + scheme);
            QVERIFY2(run.solution.finalError < 1e-3 && run.solution.counts.rescuedSteps == 0, scheme);
            QVERIFY(run.solution.final[0] == static_cast<float>(run.solution.final[0]));
        }
    }

    /// Its fastest mode decays at 4 (n + 1)² cos²(π / (2n + 2)), which passes 2 / h between n = 14 and 15.
    void aFinerGridLowersEulersLimitForHeat()
    {
        const auto error = [](const QString& words) {
            return runOf("heat step=0.002 t_end=2 " + words).solution.finalError;
        };
        QVERIFY(error("points=14 scheme=euler") < 1e-6 && error("points=15 scheme=euler") > 1e6);
        QVERIFY(error("points=40 scheme=backward-euler") < 1e-6);
        QVERIFY(runOf("heat points=12 scheme=radau5 tolerance=1e-12").solution.maxError < 1e-12);
    }
};

PURSUIT_TEST(CourseSchemesTest);

} // namespace
} // namespace pursuit::test

#include "course_schemes_test.moc"
