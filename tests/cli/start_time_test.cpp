// A run that starts at another time, or goes backwards, gives the user's t in all that it prints.

#include "tests/cli/program.h"

#include <numbers>

namespace pursuit::test {
namespace {

/// y = t², from t = 3 back to t = 1.
const QString backwardsParabola =
    " equations --set \"equations=y' = 2t\" --set initial=9 --set t_start=3 --set t_end=1 ";

class StartTimeTest : public ProgramTest {
    Q_OBJECT

private slots:
    void startsAtAnotherTime()
    {
        // y = t (2 + ln t)
        const QJsonObject run =
            this->run("solve equations --set \"equations=y' = 1 + y/t\" --set initial=2 --set t_start=1 "
                      "--set t_end=3 --set \"exact=t*(2 + ln(t))\" --json")
                .firstRun();
        QCOMPARE(run["t"].toDouble(), 3.0);
        VERIFY_NEAR(run["final"]["y"].toDouble(), 3 * (2 + std::log(3)), 1e-12);
        QCOMPARE(run["reference"].toString(), "exact");
        QVERIFY(run["warnings"].toArray().isEmpty());
    }

    void goesBackwards()
    {
        // Each of Euler's steps multiplies y by 1 − 0.1.
        const QJsonObject run = this->run("solve equations --set \"equations=y' = y\" --set initial=2 --set t_start=1 "
                                          "--set t_end=0 --scheme euler --set steps=10 --json")
                                    .firstRun();
        QCOMPARE(run["t"].toDouble(), 0.0);
        VERIFY_NEAR(run["final"]["y"].toDouble(), 2 * std::pow(0.9, 10), 1e-14);
        VERIFY_NEAR(run["error"]["final"].toDouble(), 2 / std::numbers::e - 2 * std::pow(0.9, 10), 1e-12);
    }

    void anEventHasItsTime()
    {
        const QString stopped = "solve" + backwardsParabola + "--set stop=y-2 --scheme dopri5";
        VERIFY_NEAR(run(stopped + " --json").firstRun().value("events")[0]["t"].toDouble(), std::numbers::sqrt2, 1e-12);
        VERIFY_MENTIONS(run(stopped).out, "Stopped at t = 1.41421");
    }

    void aStepIsExplainedWithItsTimesAndSlopes()
    {
        const QString command = "explain" + backwardsParabola + "--scheme midpoint --set steps=4 --step 2";
        const QJsonObject step = run(command + " --json").firstRun();
        QCOMPARE((std::array{step["t0"].toDouble(), step["stages"][1]["t"].toDouble(), step["t1"].toDouble()}),
                 (std::array{2.5, 2.25, 2.0}));
        QCOMPARE(step["stages"][1]["slope"]["y"].toDouble(), 4.5);
        VERIFY_MENTIONS(run(command).out, "+ (−0.5)·4.5");
    }

    void aStudyMeasuresAtTheTimeGiven()
    {
        // Euler's error in y = t² is the step times the time gone by.
        const QString command =
            "study convergence" + backwardsParabola + "--scheme euler --steps 10,20,40 --json --at ";
        const Result result = run(command + "1.5");
        QCOMPARE(result.json().value("at").toDouble(), 1.5);
        VERIFY_NEAR(result.firstRun().value("points")[0]["error"].toDouble(), 0.15 * 1.5, 1e-12);
        VERIFY_MENTIONS(run(command + "4").err, "the runs start at 3");
    }

    void everyTableAndChartHasTheUsersTimes_data()
    {
        QTest::addColumn<QString>("view");
        QTest::addColumn<QString>("row"); // at t = 2.5, where the true y is 6.25 and Euler's is 6
        QTest::newRow("paths") << "time" << ",own,1,2.5,";
        QTest::newRow("eigenvalues") << "stability" << ",eigenvalue,2.5,";
        QTest::newRow("a step's picture") << "step --step 1" << ",yn,3,9,";
    }
    void everyTableAndChartHasTheUsersTimes()
    {
        QFETCH(const QString, view);
        QFETCH(const QString, row);
        VERIFY_RUNS("export" + backwardsParabola + "--scheme euler --set steps=4 -o out.csv --view " + view);
        VERIFY_MENTIONS(bytesOf("out.csv"), row);
    }

    void aRunNeedsSomeTimeAndRunsShareTheirStart()
    {
        const Result none = run("solve equations --set t_start=5");
        QCOMPARE(none.status, 2);
        VERIFY_MENTIONS(none.err, "t_end: it must differ from the start time, 5.");
        makeFile(folder(), "two.toml", "format = 1\nscenario = \"equations\"\n[[runs]]\n[[runs]]\nt_start = 1\n");
        VERIFY_MENTIONS(run("solve two.toml").err, "all runs must start at the same time");
        VERIFY_MENTIONS(run("solve bugs --set t_start=1").err, "There is no setting \"t_start\"");
    }
};

PURSUIT_TEST(StartTimeTest);

} // namespace
} // namespace pursuit::test

#include "start_time_test.moc"
