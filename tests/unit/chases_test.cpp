#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <numbers>
#include <random>

namespace pursuit::test {
namespace {

using std::numbers::pi;

RunResult accurately(const QString& words)
{
    return runOf(words + " scheme=dopri5 tolerance=1e-12");
}

QString text(double value)
{
    return QString::number(value, 'g', 17);
}

class ChasesTest : public QObject {
    Q_OBJECT

private slots:
    void captureTimes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<double>("time");
        QTest::addColumn<bool>("exact");
        QTest::newRow("line") << "dog-rabbit" << 2.0 / 3 << true;
        QTest::newRow("as a ratio") << "dog-rabbit dog_speed=3rabbit_speed" << 3.0 / 8 << true;
        QTest::newRow("head-on and slower") << "dog-rabbit dog=[0,1] dog_speed=0.25" << 1 / 1.25 << true;
        QTest::newRow("river") << "dog-rabbit preset=river" << 100 * 2 / 3.0 << true;
        QTest::newRow("with the current")
            << "dog-rabbit dog=[0,-5] dog_speed=1 rabbit_velocity=[0,0] current=[0,4] capture_radius=0.01" << 4.99 / 5
            << true;
        QTest::newRow("a formula") << "dog-rabbit path=formula rabbit_x=0 rabbit_y=t dog_speed=2rabbit_speed" << 2.0 / 3
                                   << false;
        QTest::newRow("speeding up") << "dog-rabbit rabbit_velocity=[0,0] dog_speed=8t" << 0.5 << false;
        QTest::newRow("a large scene") << "dog-rabbit dog=[1e6,0] t_end=1e6" << 2e6 / 3 << true;
        QTest::newRow("raptors") << "raptors capture_radius=0" << 20 * (10 - 6 * std::cos(pi / 7)) / (100 - 36) << true;
        QTest::newRow("head start") << "raptors preset=head-start" << (6 + std::sqrt(36 + 2 * 4 * 40.0)) / 4 << true;
        QTest::newRow("past top speed") << "raptors preset=head-start speeds=[12] t_end=20" << (40 + 144 / 8.0) / 6
                                        << true;
        QTest::newRow("square") << "bugs capture_radius=0" << 1.0 << true;
        QTest::newRow("typed square") << "bugs positions=[[5,5],[5,6],[6,6],[6,5]] capture_radius=0.01" << 0.99 << true;
        QTest::newRow("two bugs") << "bugs count=2 radius=1 capture_radius=0.5" << 0.75 << true;
        QTest::newRow("heptagon") << "bugs count=7 radius=1 speed=2 capture_radius=0" << 1 / (2 * std::sin(pi / 7))
                                  << true;
        QTest::newRow("tetrahedron") << "bugs preset=tetrahedron capture_radius=0" << 0.5 + std::asinh(1) / std::sqrt(8)
                                     << true;
        QTest::newRow("rectangle") << "bugs preset=rectangle capture_radius=0" << (2 + 1) / 2.0 << false;
        // These have no closed form. The times come from independent high-precision integrations.
        QTest::newRow("circle") << "dog-rabbit preset=circle" << 0.917491203621 << false;
        QTest::newRow("helix") << "dog-rabbit preset=helix" << 1.133319181179 << false;
        QTest::newRow("lissajous") << "dog-rabbit preset=lissajous" << 0.943461927129 << false;
        QTest::newRow("comic") << "raptors preset=comic heading=0.998204909103" << 3.104669294539 << false;
        QTest::newRow("triangle") << "bugs preset=triangle capture_radius=0.01 on_capture=stop" << 2.737753743932
                                  << false;
    }

    void captureTimes()
    {
        QFETCH(const QString, words);
        QFETCH(const double, time);
        QFETCH(const bool, exact);
        const RunResult run = accurately(words);
        QCOMPARE(run.solution.outcome, Outcome::Caught);
        QCOMPARE(run.reference().exact, exact);
        VERIFY_NEAR(run.solution.t, time, 1e-8 * time);
        VERIFY_NEAR(run.reference().end, time, (exact ? 1e-14 : 1e-8) * time);
    }

    void theStandardCurve()
    {
        const RunResult run = runOf("dog-rabbit");
        ReferenceReader reader(run.reference());
        for (const double w : {0.9, 0.001, 0.5, 1.0, 0.1}) {
            const double t = (1 - w) / 2 + (1 - w * w * w) / 6;
            VERIFY_NEAR(distance(reader.stateAt(t), State{w * w, 2.0 / 3 - w + w * w * w / 3}), 0, 5e-15);
        }
    }

    void anyStraightChaseInSpace()
    {
        std::mt19937 random(11);
        std::uniform_real_distribution<double> between(-2, 2);
        for (int trial = 0; trial < 60; ++trial) {
            const State dog{between(random), between(random), between(random)};
            const State velocity{between(random), between(random), between(random)};
            const double u = distance(velocity, State(3));
            const double v = u * (1.75 + 0.7 * between(random));
            const RunResult run =
                accurately(QString("dog-rabbit t_end=50 dog=[%1,%2,%3] rabbit_velocity=[%4,%5,%6] dog_speed=%7")
                               .arg(text(dog[0]), text(dog[1]), text(dog[2]), text(velocity[0]), text(velocity[1]),
                                    text(velocity[2]), text(v)));
            const double ahead = -(dog[0] * velocity[0] + dog[1] * velocity[1] + dog[2] * velocity[2]);
            const double time = (v * distance(dog, State(3)) + ahead) / (v * v - u * u);
            QCOMPARE(run.solution.outcome, v > u && time < 50 ? Outcome::Caught : Outcome::Escaped);
            VERIFY_NEAR(run.solution.t, run.solution.outcome == Outcome::Caught ? time : 50, 1e-8);
            VERIFY_NEAR(run.solution.maxError, 0, 1e-8);
        }
    }

    void closestGaps()
    {
        VERIFY_NEAR(accurately("dog-rabbit dog_speed=1 t_end=60").solution.closestGap, 0.5, 1e-9);
        VERIFY_NEAR(accurately("dog-rabbit dog_speed=0 dog=[0.3,0.77] t_end=5").solution.closestGap, 0.3, 1e-9);
        const double a = (std::numbers::sqrt2 - 1) / 2;
        const double b = (std::numbers::sqrt2 + 1) / 2;
        const double s = std::log(1.5 * b / (0.5 * a)) / 2;
        VERIFY_NEAR(accurately("dog-rabbit dog=[1,1] dog_speed=0.5 t_end=60").solution.closestGap,
                    a * std::exp(0.5 * s) + b * std::exp(-1.5 * s), 1e-9);
    }

    void aGrazingPassIsACapture()
    {
        const RunResult run = accurately("dog-rabbit dog_speed=0 dog=[0.3,0.77] t_end=5 capture_radius=0.30001");
        VERIFY_NEAR(run.solution.t, 0.77 - std::sqrt(0.30001 * 0.30001 - 0.09), 1e-10);
        VERIFY_NEAR(run.reference().end, run.solution.t, 1e-10);
    }

    void aSlowDogSettlesOnAnInnerCircle()
    {
        const RunResult run = accurately("dog-rabbit preset=circle dog_speed=0.5 t_end=100");
        const double angle = 100 - std::acos(0.5);
        VERIFY_NEAR(distance(finalOf(run, "dog"), State{0.5 * std::cos(angle), 0.5 * std::sin(angle)}), 0, 1e-8);
        QVERIFY(run.reference().uncertaintyAt(100) < 1e-9);
    }

    void aCrownAgreesWithItsIntegration()
    {
        const RunResult run = accurately("bugs count=8 radius=1 height=0.7 capture_radius=0.01");
        QVERIFY(run.reference().exact);
        VERIFY_NEAR(run.solution.maxError, 0, 1e-9);
        VERIFY_NEAR(run.solution.t, run.reference().end, 1e-9);
        QCOMPARE(run.solution.events.size(), 8U);
        QVERIFY(!runOf("bugs count=5 height=0.2").reference().exact);
    }

    void aCatcherMergesAndItsPursuerTakesOver()
    {
        // On a line: bug 1 meets bug 2 head-on at t = 1/3 and x = 8/3, and then bug 2 meets bug 0.
        const RunResult run = accurately("bugs positions=[[0,0],[2,0],[3,0]] speed=[1,2,1] capture_radius=0");
        const std::vector<sdk::Event>& events = run.solution.events;
        VERIFY_NEAR(events.at(0).t, 1.0 / 3, 1e-9);
        QCOMPARE(events.at(0).guard.by, 1);
        VERIFY_NEAR(finalOf(run, "bug1")[0], 8.0 / 3, 1e-8);
        VERIFY_NEAR(run.solution.t, 1.5, 1e-9);
        QCOMPARE(
            runOf("bugs scheme=ab4 step=0.01 positions=[[0,0],[2,0],[3,0]] speed=[1,2,1]").solution.counts.starterSteps,
            6);
    }

    void aCrowdOfBugsInFileNeedsNoTinySteps()
    {
        QRandomGenerator random(3);
        QStringList points;
        for (int i = 0; i < 40; ++i)
            points << QString("[%1,%2]").arg(random.bounded(2.0)).arg(random.bounded(2.0));
        const QString crowd = "bugs positions=[" + points.join(',') + "] ";
        const RunResult run = runOf(crowd + "scheme=rk4", Detail::Numbers);
        // A user's adaptive run keeps each step under half a gap's closing, whatever the pace.
        const RunResult wary = runOf(crowd + "scheme=dopri5 tolerance=1e-12", Detail::Numbers);
        QCOMPARE(run.solution.outcome, Outcome::Caught);
        VERIFY_NEAR(run.reference().end, wary.solution.t, 1e-6);
        QCOMPARE(run.reference().events.size(), wary.solution.events.size());
        QVERIFY(2 * run.solution.counts.closingEvaluations < wary.solution.counts.evaluations);
    }

    void aStepEndsAtTheKinkOfAnAcceleration()
    {
        // Either side of the kink the raptor's position is a quadratic, which Heun's scheme follows exactly.
        VERIFY_NEAR(runOf("raptors preset=head-start speeds=[11] t_end=20 scheme=heun step=0.4").solution.maxError, 0,
                    1e-12);
    }

    void textbookSteps()
    {
        // Written out again here, on y' = -y.
        const double h = 0.1;
        const double rk4 = 1 - h + h * h / 2 - h * h * h / 6 + h * h * h * h / 24;
        const auto after = [](const QString& scheme, int steps) {
            return runOf(QString("equations step=0.1 t_end=%1 scheme=%2").arg(0.1 * steps).arg(scheme))
                .solution.final[0];
        };
        const std::array y{1.0, rk4, rk4 * rk4, rk4 * rk4 * rk4};
        const double predicted = y[0] - 4 * h / 3 * (2 * y[3] - y[2] + 2 * y[1]);
        const double hamming = (9 * y[3] - y[1] - 3 * h * (predicted + 2 * y[3] - y[2])) / 8;
        VERIFY_NEAR(after("euler", 3), std::pow(1 - h, 3), 1e-15);
        VERIFY_NEAR(after("backward-euler", 3), std::pow(1 + h, -3), 1e-15);
        VERIFY_NEAR(after("trapezoid", 1), (2 - h) / (2 + h), 1e-15);
        VERIFY_NEAR(after("gauss4", 1), (12 - 6 * h + h * h) / (12 + 6 * h + h * h), 1e-15);
        VERIFY_NEAR(after("rk4", 1), rk4, 1e-15);
        VERIFY_NEAR(after("ab2", 2), y[1] - h * (3 * y[1] - y[0]) / 2, 1e-15);
        VERIFY_NEAR(after("bdf2", 2), (4 * y[1] - y[0]) / (3 + 2 * h), 1e-15);
        VERIFY_NEAR(after("milne", 4), y[2] - h / 3 * (predicted + 4 * y[3] + y[2]), 1e-15);
        VERIFY_NEAR(after("hamming", 4), hamming, 1e-15);
        VERIFY_NEAR(after("hamming-modified", 4), hamming + 9.0 / 121 * (predicted - hamming), 1e-15);
    }

    void evaluationsAreCounted()
    {
        const auto cost = [](const QString& scheme) {
            return runOf("equations steps=20 scheme=" + scheme).solution.counts.evaluations;
        };
        QCOMPARE(cost("rk4"), 4 * 20);
        QCOMPARE(cost("ab4"), 4 * 3 + 17);
        QCOMPARE(cost("milne"), 4 * 3 + 2 * 17);
    }

    void aTypedStopEndsTheRun()
    {
        for (const QString& scheme : QStringList{"dopri5", "rk4"}) {
            const RunResult run = runOf(
                "equations \"equations=h' = v; dv/dt = -g\" initial=[0,10] constants=g=10 stop=h steps=7 scheme=" +
                scheme);
            QCOMPARE(run.solution.outcome, Outcome::Finished);
            VERIFY_NEAR(run.solution.t, 2, 1e-12);
        }
        VERIFY_NEAR(runOf("equations stop=y-0.5").reference().end, std::numbers::ln2, 1e-14);
    }

    void aBriefDipIsAStopToo()
    {
        const QString dips = "equations equations=y'=1 stop=cos(20t)+0.9";
        for (const RunResult& run : compare(registry(), experimentOf(dips + " scheme=dopri5,dop853")).runs) {
            VERIFY_NEAR(run.solution.t, std::acos(-0.9) / 20, 1e-12);
            VERIFY_NEAR(run.reference().end, run.solution.t, 1e-12);
        }
        VERIFY_NEAR(runOf("equations equations=y'=1 stop=sqrt(3.0012-y)").solution.t, 2.0012, 1e-9);
    }

    void whatIsIgnoredIsSaid()
    {
        QCOMPARE(warningCodes(runOf("equations equations=y'=1 stop=cos(20t)+0.9 steps=1")), QStringList{"missed-stop"});
        QCOMPARE(warningCodes(runOf("equations stop=t-0.2")), QStringList{"stop-below-zero"});
        QCOMPARE(warningCodes(runOf("equations stop=y-0.5 capture=off")), QStringList{"stop-ignored"});
        QCOMPARE(warningCodes(runOf("equations preset=oscillator constants.K=4")), QStringList{"unused-constant"});
        VERIFY_MENTIONS(complaintOf([] { runOf("equations stop=y<0"); }), "not a condition");
    }

    void aReferenceEndsBeforeAPole()
    {
        for (const char* exact : {"", " exact=1/(1-t)"}) {
            const RunResult run = runOf(QString("equations equations=y'=y^2") + exact);
            QVERIFY(run.reference().end < 1 && run.reference().end > 0.99 && run.solution.maxError < 1 / (1 - 0.995));
        }
        QCOMPARE(warningCodes(runOf("equations equations=y'=cos(1e7*t) scheme=backward-euler")),
                 QStringList{"reference-incomplete"});
    }

    void aSmallSceneIsAsAccurateAsALargeOne()
    {
        VERIFY_NEAR(runOf("dog-rabbit dog=[1e-6,0] t_end=1e-6 path=formula rabbit_x=0 rabbit_y=t").reference().end,
                    2e-6 / 3, 1e-16);
    }

    void aWrongExactSolutionIsFlagged()
    {
        for (const QString& wrong :
             QStringList{"exp(t)", "2exp(-t)", "exp(-1.001t)", "1/(1+t)", "abs(exp(-t)-0.008)+0.008"}) {
            const RunResult run = runOf("equations exact=" + wrong);
            QCOMPARE(warningCodes(run), QStringList{"wrong-exact"});
            QVERIFY(!run.reference().exact && run.solution.maxError < 1e-10);
        }
        QVERIFY(runOf("equations preset=stiff constants.k=1e6 scheme=bdf2").reference().exact);
        QVERIFY(runOf("equations preset=oscillator constants.k=1e4 initial=[2,3]").reference().exact);
    }
};

PURSUIT_TEST(ChasesTest);

} // namespace
} // namespace pursuit::test

#include "chases_test.moc"
