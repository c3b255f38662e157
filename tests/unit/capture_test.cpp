#include "core/study/summary.h"
#include "tests/support/suite.h"

#include <numbers>
#include <random>

namespace pursuit::test {
namespace {

class CaptureTest : public QObject {
    Q_OBJECT

private slots:
    void classroomTimes_data()
    {
        // The times that the classroom's own program prints.
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("time");
        QTest::addColumn<int>("raptor");
        QTest::newRow("right angle") << "heading=pi/2" << 1.03 << 1;
        QTest::newRow("45 degrees") << "heading=45deg" << 1.41 << 1;
        QTest::newRow("default") << "" << 1.40 << 0;
        QTest::newRow("finer") << "steps=10000" << 1.391 << 0;
        QTest::newRow("a million") << "steps=1000000 capture_radius=1e-5" << 1.43569 << 0;
    }

    void classroomTimes()
    {
        QFETCH(const QString, settings);
        QFETCH(const double, time);
        QFETCH(const int, raptor);
        const Solution solution = runOf("raptors scheme=euler capture=step-end " + settings, Detail::Numbers).solution;
        VERIFY_NEAR(solution.t, time, 1e-12);
        QCOMPARE(solution.events.at(0).guard.by, raptor + 1);
    }

    void theFamousMissIsUnresolved()
    {
        const RunResult run = runOf("raptors scheme=euler capture=step-end steps=10000 capture_radius=1e-5");
        QCOMPARE(run.solution.outcome, Outcome::Unresolved);
        VERIFY_MENTIONS(run.solution.warnings.at(0).message, "1.43568");
    }

    void aLuckyHitNamesTheTruePursuer()
    {
        const RunResult run =
            runOf("raptors scheme=euler capture=step-end steps=1000001 capture_radius=1e-5", Detail::Numbers);
        QCOMPARE(warningCodes(run), QStringList{"wrong-pursuer"});
    }

    void rungeKuttaStallsUnlessCaptureIsLocated()
    {
        const QString chase = "dog-rabbit step=0.1 t_end=10 rabbit_velocity=[1,0] dog=[-1.03,0] dog_speed=1.5";
        const RunResult stalled = runOf(chase + " capture=step-end");
        QCOMPARE(stalled.solution.outcome, Outcome::Unresolved);
        VERIFY_NEAR(finalOf(stalled, "dog")[0], 10 - 0.03, 1e-9);
        VERIFY_NEAR(runOf(chase).solution.t, 1.03 / 0.5, 1e-9);
    }

    void aStepThatJumpsTheDiscIsCaught()
    {
        const RunResult run = runOf("dog-rabbit scheme=euler step=0.1 t_end=3 rabbit_velocity=[6,0] dog=[20,0] "
                                    "dog_speed=10 capture_radius=0.2");
        VERIFY_NEAR(run.solution.t, (20 - 0.2) / 16, 1e-9);
    }

    void aSchemeKeepsItsOwnSteps()
    {
        const Solution solution = runOf("dog-rabbit scheme=milne step=0.1").solution;
        QCOMPARE(solution.counts.starterSteps, 3);
        QCOMPARE(solution.counts.steps, 5);
        for (const Sample& sample : solution.path.samples())
            QVERIFY(sample.kind == StepKind::Closing
                        ? sample.t > 0.5
                        : std::abs(sample.t - 0.1 * static_cast<double>(sample.step)) < 1e-15);
    }

    void theLastStepLandsOnTheEnd()
    {
        const RunResult run = runOf("dog-rabbit scheme=ab2 step=0.3 t_end=0.7 dog=[10,0] rabbit_velocity=[0,0]");
        QCOMPARE(run.solution.t, 0.7);
        QCOMPARE(run.solution.counts.starterSteps, 2);
        VERIFY_NEAR(finalOf(run, "dog")[0], 10 - 2 * 0.7, 1e-14);
    }

    void outcomes_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<QString>("warning");
        QTest::newRow("at the start") << "dog-rabbit dog=[0,0]" << "caught" << "";
        QTest::newRow("on the rabbit")
            << "dog-rabbit scheme=euler step=0.25 t_end=2 rabbit_velocity=[0,0] dog_speed=1 capture=off" << "finished"
            << "";
        QTest::newRow("too soon") << "dog-rabbit dog_speed=1.5" << "escaped" << "ended-early";
        QTest::newRow("too slow") << "dog-rabbit dog_speed=0.5 t_end=9" << "escaped" << "";
        QTest::newRow("nobody moves") << "bugs speed=0" << "escaped" << "";
        QTest::newRow("spurious")
            << "dog-rabbit scheme=backward-euler dog_speed=1 capture_radius=0.49 step=0.3 t_end=20" << "caught"
            << "spurious-capture";
        QTest::newRow("crawling") << "dog-rabbit scheme=dopri5 capture=off" << "failed" << "step-budget";
        QTest::newRow("crawling unseen") << "dog-rabbit scheme=dopri5 capture=step-end" << "unresolved"
                                         << "step-budget";
        QTest::newRow("no solution") << "dog-rabbit scheme=backward-euler step=0.1 capture=off" << "failed" << "failed";
        QTest::newRow("path ends") << "dog-rabbit path=formula rabbit_x=sqrt(0.2-t) rabbit_y=t dog=[9,9]" << "failed"
                                   << "failed";
        QTest::newRow("blow-up") << "equations scheme=euler equations=y'=y^2" << "diverged" << "diverged";
        QTest::newRow("adaptive blow-up") << "equations scheme=dopri5 equations=y'=y^2" << "diverged" << "diverged";
    }

    void outcomes()
    {
        QFETCH(const QString, words);
        const RunResult run = runOf(words);
        QTEST(outcomeId(run.solution.outcome), "outcome");
        QTEST(warningCodes(run).value(0), "warning");
        QVERIFY(isBounded(run.solution.final));
    }

    void aStepWithNoSolutionIsRescued()
    {
        // y = 1 + 0.4 y² has no real root, and the true solution is 1 / (1 - t).
        const RunResult run = runOf("equations scheme=backward-euler equations=y'=y^2 step=0.4 t_end=0.4");
        QCOMPARE(warningCodes(run), QStringList{"no-implicit-solution"});
        VERIFY_NEAR(run.solution.final[0], 1 / 0.6, 1e-10);
    }

    void locatedCaptureIsNeverMissed()
    {
        std::mt19937 random(7);
        std::uniform_real_distribution<double> unit;
        for (int trial = 0; trial < 60; ++trial) {
            const double bearing = 2 * std::numbers::pi * unit(random);
            const double speed = 1.1 + 2.9 * unit(random);
            const QString chase = QString("dog-rabbit scheme=euler,heun,rk4,ab2,ab4,milne,trapezoid t_end=30 "
                                          "dog=[%1,%2] dog_speed=%3 step=%4")
                                      .arg(std::cos(bearing), 0, 'g', 17)
                                      .arg(std::sin(bearing), 0, 'g', 17)
                                      .arg(speed, 0, 'g', 17)
                                      .arg(trial % 2 == 0 ? 0.1 : 0.01);
            for (const RunResult& run : compare(registry(), experimentOf(chase), Detail::Numbers).runs)
                QVERIFY2(run.solution.outcome == Outcome::Caught, qPrintable(chase + ' ' + run.spec.label));
        }
    }

    void thinningKeepsTheEndsAndTheLargestError()
    {
        const QString words = "equations scheme=euler steps=100000";
        const Solution thinned = runOf(words).solution;
        const Solution whole = runOf(words, Detail::EveryStep).solution;
        QVERIFY(thinned.path.isThinned() && !whole.path.isThinned());
        QCOMPARE(thinned.path.samples().back().t, 5.0);
        QVERIFY(thinned.maxError == std::ranges::max(whole.path.samples(), {}, &Sample::error).error);
        VERIFY_NEAR(thinned.maxError, 5e-5 / 2 / std::numbers::e, 1e-9); // Euler's error is h t exp(-t) / 2
    }

    void workCanBeCancelled()
    {
        WorkState state;
        state.stop = true;
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, compare(registry(), experimentOf("equations steps=1e9"), Detail::Numbers, Progress(state)));
    }

    void outcomesAreSentences()
    {
        QCOMPARE(outcomeSentence(runOf("raptors scheme=dopri5").solution), "Caught by the wounded raptor at 1.38953 s");
        QCOMPARE(outcomeSentence(runOf("raptors scheme=dopri5 heading=pi").solution).left(34),
                 "Caught by raptor 1 and raptor 2 at");
        QCOMPARE(outcomeSentence(runOf("bugs scheme=dopri5 capture_radius=0.25").reference()), "All 4 meet at 0.75 s");
    }

    void anUnstableRunIsNotToldToGoOn()
    {
        // A slower dog settles at a constant gap, while Milne's swings about it from step to step.
        for (const char* steps : {"1000", "1001"})
            QCOMPARE(warningCodes(runOf(
                         QString("dog-rabbit preset=circle dog_speed=0.7 t_end=110 scheme=milne steps=") + steps)),
                     QStringList());
    }

    void aStepLongerThanTheRunIsQuestioned()
    {
        QVERIFY(warningCodes(runOf("equations step=4000")).contains("step-too-long"));
        QCOMPARE(warningCodes(runOf("equations steps=1 t_end=1")), QStringList());
    }
};

PURSUIT_TEST(CaptureTest);

} // namespace
} // namespace pursuit::test

#include "capture_test.moc"
