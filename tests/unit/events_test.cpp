// What happens at an instant in typed equations: events, jumps and pulses.

#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numbers>

namespace pursuit::test {
namespace {

RunResult bouncingBall(double restitution, const QString& more)
{
    return runOf(
        QString(
            R"(equations "equations=y'' = -2" initial=[1,0] "events=name = bounce, when = y, set = {y' = -%1 y'}" )")
            .arg(restitution) +
        more);
}

std::vector<double> eventTimes(const RunResult& run)
{
    std::vector<double> times;
    std::ranges::transform(run.solution.milestones, std::back_inserter(times), &TimedMilestone::t);
    return times;
}

class EventsTest : public QObject {
    Q_OBJECT

private slots:
    void aBallBouncesUnderAnyScheme_data()
    {
        QTest::addColumn<QString>("scheme");
        for (const char* scheme : {"rk4", "abm4", "trapezoid", "dopri5", "dop853", "bulirsch-stoer"})
            QTest::newRow(scheme) << scheme;
    }

    void aBallBouncesUnderAnyScheme()
    {
        QFETCH(const QString, scheme);
        // It lands at t = 1 with speed 2, and each flight is half as long as the last.
        const RunResult run = bouncingBall(0.5, "t_end=2.8 steps=37 scheme=" + scheme);
        const std::vector<double> wanted{1, 2, 2.5, 2.75};
        QCOMPARE(eventTimes(run).size(), wanted.size());
        for (std::size_t i = 0; i < wanted.size(); ++i)
            VERIFY_NEAR(eventTimes(run)[i], wanted[i], 1e-11);
        QCOMPARE(run.solution.milestones.front().what.kind, "bounce");
        QVERIFY(run.solution.maxError < 1e-10);
    }

    void bouncesPileUpAndNeverFallThrough()
    {
        for (const double restitution : {0.0, 0.01, 0.3, 0.8, 0.98}) {
            for (const QString& scheme : QStringList{"dopri5", "rk4"}) {
                const RunResult run = bouncingBall(restitution, "t_end=1000 scheme=" + scheme);
                const double limit = (1 + restitution) / (1 - restitution);
                VERIFY_NEAR(run.solution.t, limit, 1e-5 * limit);
                QCOMPARE(run.solution.outcome, Outcome::Finished);
                QVERIFY(warningCodes(run).contains("zeno"));
            }
        }
    }

    void anEventFiresOnlyInItsDirection()
    {
        const auto times = [](const QString& direction) {
            return eventTimes(runOf("equations \"equations=x'' = -x\" initial=[0,1] t_end=10 scheme=dopri5 "
                                    "\"events=when = x, direction = " +
                                    direction + '"'));
        };
        QCOMPARE((std::array{times("down").size(), times("up").size(), times("either").size()}),
                 (std::array<std::size_t, 3>{2, 1, 3}));
        VERIFY_NEAR(times("up").front(), 2 * std::numbers::pi, 1e-7);
    }

    void aWallReflectsFromEitherSideOnce()
    {
        const RunResult run = runOf("equations \"equations=x'' = 0\" initial=[1,-1] t_end=3 scheme=dopri5 "
                                    "\"events=when = x, direction = either, set = {x' = -x'}\"");
        QCOMPARE(eventTimes(run).size(), 1);
        VERIFY_NEAR(run.solution.final[0], 2, 1e-12);
    }

    void noDoseIsMissedOnAQuietSolution()
    {
        for (const QString& when : QStringList{"sin(2 pi t)", "mod(t + 0.5, 1) - 0.5"}) {
            const RunResult run = runOf("equations \"equations=c' = 0\" initial=0 t_end=100.25 scheme=dopri5 "
                                        "\"events=set = {c = c + 1}, when = " +
                                        when + '"');
            QCOMPARE(run.solution.final[0], 100.0);
        }
    }

    void anEventReadsTheStateBeforeItAndMayStop()
    {
        const RunResult run =
            runOf("equations \"equations=a' = 0; b' = a\" initial=[1,0] t_end=9 steps=7 "
                  "\"events=when = 2 - t, set = {a = b, b = a}; when = b - 5, direction = up, stop = true\"");
        VERIFY_NEAR(run.solution.t, 4, 1e-12);
        VERIFY_NEAR(run.solution.final[0], 2, 1e-12);
    }

    /// Each shape has the area 1, at a random place and of a random width, in the time or in a variable s that equals
    /// it.
    void noAdaptiveStepPassesOverAPulse()
    {
        const QStringList shapes{"(a < T < a + w)/w",
                                 "(heaviside(T - a) - heaviside(T - a - w))/w",
                                 "max(0, 1 - |T - a|/w)/w",
                                 "exp(-((T - a)/w)^2)/(w sqrt(pi))",
                                 "1/(2w cosh((T - a)/w)^2)",
                                 "(tanh(50(T - a)/w) - tanh(50(T - a - w)/w))/(2w)",
                                 "8/(3 pi w (1 + ((T - a)/w)^2)^3)",
                                 "(floor((T - a)/w) == 0)/w"};
        QRandomGenerator random(5);
        for (int trial = 0; trial < 4 * shapes.size(); ++trial) {
            const QString shape = QString(shapes[trial / 4]).replace('T', trial % 2 == 0 ? 't' : 's');
            const double width = std::pow(10, shape.contains("floor") ? -1 : -1 - random.bounded(3.0));
            const QString words =
                QString("equations \"equations=y' = %1; s' = 1\" initial=[0,0] t_end=100 constants=a=%2;w=%3 scheme=%4")
                    .arg(shape, QString::number(10 + random.bounded(80.0)), QString::number(width),
                         trial % 4 < 2 ? "dopri5" : "dop853");
            const RunResult run = runOf(words);
            QVERIFY2(std::abs(run.solution.final[0] - 1) < 1e-5, qPrintable(words));
            QVERIFY2(std::abs(ReferenceReader(run.reference()).stateAt(100)[0] - 1) < 1e-8, qPrintable(words));
        }
    }

    void aPulseThatIsHardToSeeHasItsArea_data()
    {
        QTest::addColumn<QString>("rate");
        QTest::addColumn<double>("end");
        QTest::addColumn<double>("area");
        QTest::newRow("from zero") << "1e6 t exp(-1000t)" << 100.0 << 1.0;
        QTest::newRow("from a switch") << "1e6 max(t - 5, 0) exp(-1000 max(t - 5, 0))" << 1000.0 << 1.0;
        QTest::newRow("up to a switch") << "t < 5 ? 1e6 (5 - t) exp(1000(t - 5)) : 0" << 1000.0 << 1.0;
        QTest::newRow("two fronts") << "(t > 5)(exp(-100(t - 5)) - exp(-200(t - 5)))" << 1000.0 << 0.005;
        QTest::newRow("in a long run") << "t^2 exp(-t^2)" << 1e6 << std::sqrt(std::numbers::pi) / 4;
        QTest::newRow("rational") << "4e6 t/(1 + 1e6 t^2)^3" << 1e4 << 1.0;
        QTest::newRow("the time twice") << "t^2 - 40t + 399.99 < 0" << 100.0 << 0.2;
        QTest::newRow("sixteen crests") << "sin t + cos t > 1.41" << 100.0
                                        << 32 * std::acos(1.41 / std::numbers::sqrt2);
    }

    void aPulseThatIsHardToSeeHasItsArea()
    {
        QFETCH(const QString, rate);
        QFETCH(const double, end);
        QFETCH(const double, area);
        for (const QString& scheme : QStringList{"dopri5", "dop853", "radau5"}) {
            const RunResult run = runOf(QString("equations \"equations=y' = %1\" initial=0 t_end=%2 scheme=%3")
                                            .arg(rate, QString::number(end), scheme));
            VERIFY_NEAR(run.solution.final[0], area, 1e-6);
            VERIFY_NEAR(ReferenceReader(run.reference()).stateAt(end)[0], area, 1e-9);
        }
    }

    void aConditionWithAVariableTwiceIsNotMissed()
    {
        const RunResult run =
            runOf(R"(equations "equations=y' = x^2 - 40x + 399.99 < 0; x' = 1" initial=[0,0] t_end=100 scheme=dopri5)");
        VERIFY_NEAR(run.solution.final[0], 0.2, 1e-6);
        VERIFY_NEAR(ReferenceReader(run.reference()).stateAt(100)[0], 0.2, 1e-9);
    }

    void aSolutionThatSticksAtAJumpIsSaidTo()
    {
        // The swings are 2, 1.4 and 0.8, and then friction holds the mass.
        const RunResult run =
            runOf("equations \"equations=x'' = -x - 0.3 sign(x')\" initial=[2,0] t_end=20 scheme=dopri5");
        VERIFY_NEAR(run.solution.t, 3 * std::numbers::pi, 1e-2);
        VERIFY_NEAR(run.solution.final[0], -0.2, 1e-6);
        VERIFY_MENTIONS(run.solution.warnings.at(0).message, "sticks at a jump");
        VERIFY_MENTIONS(run.solution.unmeasured, "sticks at a jump");
    }

    void aCoarseSchemeNeitherFallsThroughNorOutlivesThePileUp()
    {
        // The true bounces pile up at t = 9. Backward Euler damps them, and Euler feeds them.
        const RunResult damped = bouncingBall(0.8, "t_end=20 scheme=backward-euler");
        QVERIFY(warningCodes(damped).contains("zeno") && damped.solution.final[0] > -1e-9);
        const RunResult fed = bouncingBall(0.8, "t_end=20 scheme=euler");
        QVERIFY(warningCodes(fed).contains("solution-ends") && std::isnan(fed.solution.finalError));
    }

    void aJumpInTimeCostsAnAdaptiveSchemeNoAccuracy()
    {
        // The jumps are at the start, inside and at the very end.
        const RunResult run =
            runOf("equations \"equations=y' = (t > 0) + (mod(t, 2) < 1 ? 1 : 0)\" initial=0 t_end=20 scheme=dopri5");
        VERIFY_NEAR(run.solution.final[0], 30, 1e-12);
        QCOMPARE(run.solution.counts.rejectedSteps, 0);
        QVERIFY(run.solution.maxError < 1e-12);
    }

    void taylorsSeriesAfterAJumpIsThatOfTheFarSide()
    {
        const RunResult run =
            runOf("equations \"equations=x'' = heaviside(t - 1)/4 - x\" initial=[1,0] t_end=3 scheme=taylor");
        VERIFY_NEAR(run.solution.final[0], std::cos(3) + (1 - std::cos(2)) / 4, 1e-9);
        QCOMPARE(run.solution.counts.rejectedSteps, 0);
    }
};

PURSUIT_TEST(EventsTest);

} // namespace
} // namespace pursuit::test

#include "events_test.moc"
