#include "core/base/numbers.h"
#include "core/inspect/stage_figure.h"
#include "core/study/amplification.h"
#include "core/study/convergence.h"
#include "core/study/sweep.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numbers>

namespace pursuit::test {
namespace {

/// Where `f` changes sign between the two, by bisection.
double rootBetween(const std::function<double(double)>& f, double low, double high)
{
    const bool rises = f(low) < 0;
    for (int i = 0; i < 200; ++i)
        ((f((low + high) / 2) < 0) == rises ? low : high) = (low + high) / 2;
    return low;
}

RunResult oneStep(const QString& scheme, const QString& equations, const QString& initial, double h)
{
    return runOf(QString("equations steps=1 scheme=%1 equations=%2 initial=%3 t_end=%4")
                     .arg(scheme, equations, initial, exactNumber(h)),
                 Detail::Numbers);
}

class ImplicitTest : public QObject {
    Q_OBJECT

private slots:
    void theRootContinuesTheSolution_data()
    {
        // Backward Euler's root lies between the start and the equilibrium that it moves towards.
        QTest::addColumn<QString>("equation");
        QTest::addColumn<double>("equilibrium");
        QTest::newRow("logistic") << "y'=y*(1-y)" << 1.0;
        QTest::newRow("bistable") << "y'=y-y^3" << 1.0;
        QTest::newRow("periodic") << "y'=sin(y)" << std::numbers::pi;
    }

    void theRootContinuesTheSolution()
    {
        QFETCH(const QString, equation);
        QFETCH(const double, equilibrium);
        QRandomGenerator random(5);
        for (int i = 0; i < 25; ++i) {
            const double start = equilibrium * std::pow(10.0, -random.bounded(i % 2 == 0 ? 1.0 : 12.0));
            const double h = std::pow(10.0, random.bounded(3.0) - 0.5);
            const RunResult run = oneStep("backward-euler", equation, exactNumber(start), h);
            const auto defect = [&](double y) {
                double slope = 0;
                run.solution.problem->start->rates(0, {&y, 1}, {&slope, 1});
                return y - start - h * slope;
            };
            QStringList codes = warningCodes(run);
            codes.removeAll("blown-up"); // one such step may well end far above the true solution
            QCOMPARE(codes, QStringList());
            VERIFY_NEAR(run.solution.final[0] / rootBetween(defect, start, equilibrium), 1, 1e-9);
        }
    }

    void twoLikeVariablesDoNotHideAWrongRoot()
    {
        // y = 0.001 + 5 y (1 − y)
        const double root = (4 + std::sqrt(16.02)) / 10;
        const State both = oneStep("backward-euler", "x'=x*(1-x);y'=y*(1-y)", "[0.001,0.001]", 5).solution.final;
        VERIFY_NEAR(distance(both, State{root, root}), 0, 1e-12);
    }

    void theTrapezoidRuleKeepsToThePositiveRoot()
    {
        const auto stepFrom = [](double y) { return (std::sqrt(1 + 120 * (y + 0.6 - 30 * y * y)) - 1) / 60; };
        VERIFY_NEAR(
            runOf("equations equations=y'=3-300*y^2 initial=0 scheme=trapezoid t_end=0.4 steps=2").solution.final[0],
            stepFrom(stepFrom(0)), 1e-13);
    }

    void aLinearEquationHasItsOneRootBeyondThePole()
    {
        VERIFY_NEAR(oneStep("backward-euler", "y'=y", "1", 3).solution.final[0], 1 / (1.0 - 3), 1e-14);
    }

    void aRootBeyondAFoldIsFound()
    {
        // The branch from 0 turns back near h = 1/4, and the cubic's one real root is far away.
        const RunResult run = oneStep("backward-euler", "y'=1+4*y^2-y^3", "0", 2);
        QCOMPARE(warningCodes(run), QStringList());
        VERIFY_NEAR(run.solution.final[0],
                    rootBetween([](double y) { return y - 2 * (1 + 4 * y * y - y * y * y); }, 0, 9), 1e-12);
    }

    void kineticsStayPositiveHoweverLongTheStep()
    {
        for (const double h : {1e-2, 1e2, 1e6, 1e10}) {
            const RunResult run =
                oneStep("backward-euler", "a'=-0.04*a+1e4*b*c;b'=0.04*a-1e4*b*c-3e7*b^2;c'=3e7*b^2", "[1,0,0]", h);
            // With c = 3e7 h b² and a = 1 − b − c, one equation in b is left.
            const auto defect = [h](double b) {
                const double c = 3e7 * h * b * b;
                return b + c - h * (0.04 * (1 - b - c) - 1e4 * b * c);
            };
            QCOMPARE(warningCodes(run), QStringList());
            VERIFY_NEAR(run.solution.final[1] / rootBetween(defect, 0, 1), 1, 1e-8);
        }
    }

    void aTankFinishesWhereItRunsDry_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<double>("dry");
        const double dry = 2 * std::sqrt(5) / 0.3;
        QTest::newRow("to the floor") << "equations=h'=-0.3*sqrt(h) initial=5 stop=h" << dry;
        QTest::newRow("to a hole") << "equations=h'=-0.3*sqrt(h-2) initial=7 stop=h-2" << dry;
        QTest::newRow("with a closed form")
            << "equations=h'=-0.3*sqrt(h) initial=5 stop=h exact=(sqrt(5)-0.15*t)^2" << dry;
        QTest::newRow("a funnel") << "equations=h'=-1/sqrt(h) initial=9 stop=h" << 18.0;
    }

    void aTankFinishesWhereItRunsDry()
    {
        QFETCH(const QString, words);
        QFETCH(const double, dry);
        const Comparison comparison =
            compare(registry(),
                    experimentOf("equations t_end=20 " + words + " scheme=" + schemesUpTo(StepRule::Needs::Series)));
        VERIFY_NEAR(comparison.runs.front().reference().end, dry, 1e-5);
        for (const RunResult& run : comparison.runs) {
            const Solution& solution = run.solution;
            const QByteArray what =
                (run.spec.label + ' ' + exactNumber(solution.t) + ' ' + warningCodes(run).join(' ')).toUtf8();
            // Taylor's equal steps follow a parabola exactly, and so only touch the floor. They must say that they
            // missed it.
            if (run.spec.method.scheme->id.startsWith("taylor") && !run.spec.method.adaptive &&
                warningCodes(run).contains("missed-stop"))
                continue;
            QVERIFY2(solution.outcome == Outcome::Finished && solution.events.size() == 1, what);
            QVERIFY2(!warningCodes(run).contains("no-implicit-solution") &&
                         !warningCodes(run).contains("spurious-stop"),
                     what);
            // Leapfrog and Milne are unstable on any decay, and so cross zero early.
            const bool isUnstable = QStringList{"leapfrog", "milne"}.contains(solution.method.scheme->id);
            QVERIFY2(isUnstable || std::abs(solution.t - dry) < (solution.method.scheme->order > 1 ? 0.05 : 0.3), what);
            const Inspection last = inspect(comparison, run.index, traceableSteps(solution));
            QVERIFY2(!stageFigure(last, 0).content.curves.empty(), what);
        }
    }

    void tooManyUnknownsAreRefused()
    {
        for (const QString words :
             {"count=401 scheme=backward-euler", "count=401 scheme=rk4,bdf2", "count=201 scheme=gauss4",
              "count=134 scheme=radau5", "count=401 scheme=ab2 starter=trapezoid"}) {
            const Experiment experiment = experimentOf("bugs study.vary=speed=1:2:2 " + words);
            VERIFY_MENTIONS(complaintOf([&] { compare(registry(), experiment); }), "at most 800 unknowns");
            VERIFY_MENTIONS(complaintOf([&] { studyConvergence(registry(), experiment); }), "at most 800 unknowns");
            VERIFY_MENTIONS(complaintOf([&] { studySweep(registry(), experiment); }), "at most 800 unknowns");
        }
    }

    void radauHasItsStabilityFunction()
    {
        Amplifier amplifier(*registry().scheme("radau5"));
        for (const Complex z : {Complex(-1, 0), Complex(-1e5, 0), Complex(0, 3), Complex(2, 1), Complex(20, 0)}) {
            const Complex pade = (60.0 + z * (24.0 + 3.0 * z)) / (60.0 + z * (-36.0 + z * (9.0 - z)));
            VERIFY_NEAR(std::abs(amplifier.roots(z).at(0) - pade), 0, 1e-12);
        }
    }

    void radauKeepsItsJacobianAndFactors()
    {
        const Counts linear = runOf("equations preset=stiff constants.k=1e6 t_end=10 scheme=radau5").solution.counts;
        QCOMPARE(linear.matrices.jacobians, 1);
        QVERIFY(linear.matrices.factorisations > 1 && linear.matrices.factorisations < linear.steps &&
                linear.steps < 1000);
        const Counts euler = runOf("equations scheme=backward-euler steps=10").solution.counts;
        QVERIFY(euler.matrices.jacobians == 10 && euler.matrices.factorisations == 10);
        QCOMPARE(runOf("equations scheme=dopri5").solution.counts.matrices.jacobians, 0);
    }

    void radauLocatesAStopWithinALongStiffStep()
    {
        const RunResult run =
            runOf("equations equations=y'=-1e9*(y-cos(t))-sin(t) stop=y-0.5 t_end=1000 scheme=radau5");
        VERIFY_NEAR(run.solution.t, std::numbers::pi / 3, 1e-8);
    }

    void aStiffStepHasALocalError()
    {
        const RunResult run =
            runOf("equations equations=y'=-1e9*(y-cos(t))-sin(t) scheme=backward-euler t_end=1 steps=2");
        const StepTrace trace = traceStep(run.solution, run.reference(), 1);
        VERIFY_NEAR(trace.localError, std::abs(trace.after[0] - std::cos(0.5)), 2e-11);
    }
};

PURSUIT_TEST(ImplicitTest);

} // namespace
} // namespace pursuit::test

#include "implicit_test.moc"
