#include "core/plots/sweep_figure.h"
#include "core/plots/views.h"
#include "core/study/amplification.h"
#include "core/study/convergence.h"
#include "core/study/stability.h"
#include "core/study/work_study.h"
#include "tests/support/suite.h"

#include <numbers>

namespace pursuit::test {
namespace {

using std::numbers::pi;

QStringList diagnosesOf(const ConvergenceRun& run)
{
    QStringList codes;
    std::ranges::transform(run.findings, std::back_inserter(codes), &Finding::code);
    return codes;
}

/// For a raptor at `bearing`, 20 m away, with no capture radius.
double survival(double heading, double bearing, double speed)
{
    return 20 * (speed - 6 * std::cos(heading - bearing)) / (speed * speed - 36);
}

Stability stabilityOf(const QString& words)
{
    RegionCache regions;
    return studyStability(registry(), experimentOf(words), regions);
}

class StudiesTest : public QObject {
    Q_OBJECT

private slots:
    void convergenceIsSilentWhenAllIsWell_data()
    {
        QTest::addColumn<QString>("words");
        for (const char* words : {"dog-rabbit", "dog-rabbit preset=helix", "raptors", "bugs preset=tetrahedron",
                                  "equations preset=oscillator"})
            QTest::newRow(words) << words;
    }

    void convergenceIsSilentWhenAllIsWell()
    {
        QFETCH(const QString, words);
        for (const ConvergenceRun& run :
             studyConvergence(registry(), experimentOf(words + " scheme=euler,heun,rk4,ab2,ab4,milne,trapezoid"))
                 .runs) {
            QVERIFY2(run.findings.empty(), qPrintable(run.run.spec.label + ": " + diagnosesOf(run).join(' ')));
            VERIFY_NEAR(run.order, run.run.spec.method.scheme->order, 0.35);
        }
    }

    void theStepsSuitASchemeOfHighOrder()
    {
        for (const ConvergenceRun& run :
             studyConvergence(registry(), experimentOf("dog-rabbit scheme=dopri5,dop853,bulirsch-stoer")).runs)
            QVERIFY2(run.findings.empty(), qPrintable(run.run.spec.label));
    }

    void eachDiagnosisHasARepairThatWorks_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("code");
        QTest::newRow("starter") << "dog-rabbit scheme=ab4 starter=euler study.steps=20,40,80,160" << "starter";
        QTest::newRow("at capture") << "dog-rabbit study.steps=20,40,80,160 study.at=2/3" << "singular-endpoint";
        QTest::newRow("past capture") << "dog-rabbit preset=circle study.steps=20,40,80 study.at=1.5"
                                      << "singular-endpoint";
        QTest::newRow("round-off") << "dog-rabbit study.steps=2000,4000,8000,16000 study.at=0.4" << "round-off";
        QTest::newRow("coarse") << "equations preset=oscillator scheme=backward-euler study.steps=5,10,20"
                                << "coarse-steps";
        QTest::newRow("unstable") << "equations preset=stiff scheme=euler study.steps=5,10,20" << "unstable";
        QTest::newRow("weakly unstable") << "equations scheme=milne study.at=30 study.steps=100,200,400,800"
                                         << "unstable";
        QTest::newRow("decayed") << "equations scheme=hamming study.at=30 study.steps=100,200,400,800"
                                 << "coarse-steps";
        QTest::newRow("reference") << "equations preset=lorenz scheme=dop853 study.steps=4000,8000,16000"
                                   << "reference-limited";
    }

    void aSlopeThatOnlyPassesThroughTheOrderIsNotSaidToSettle()
    {
        // From pair to pair the slopes are 9.7, 4.1, 4.6, 4.7 and 4.7.
        const Experiment logistic =
            experimentOf("equations equations=y'=2*y*(1-y/10) initial=0.5 exact=[] steps=20 t_end=5 scheme=milne");
        const Finding finding = studyConvergence(registry(), logistic).runs.front().findings.at(0);
        VERIFY_MENTIONS(finding.sentence, "higher than the textbook's");
        QVERIFY(!finding.repair);
    }

    void theStepsThatAreOfferedLieWhereTheOrderHasSettled()
    {
        // Near the equilibrium the slopes creep up to 1: they are 0.58 from 160 steps, and 0.78 from 320.
        Experiment logistic = experimentOf("equations equations=y'=2*y*(1-y) initial=0.1 exact=[] t_end=12 "
                                           "scheme=euler study.steps=10,20,40,80,160,320");
        const Repair repair =
            studyConvergence(registry(), logistic).runs.front().findings.at(0).repair.value_or(Repair());
        QVERIFY(repair.apply);
        repair.apply(logistic);
        VERIFY_NEAR(studyConvergence(registry(), logistic).runs.front().order, 1, 0.15);
    }

    void eachDiagnosisHasARepairThatWorks()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, code);
        Experiment experiment = experimentOf(words);
        const ConvergenceRun sick = studyConvergence(registry(), experiment).runs.front();
        QCOMPARE(diagnosesOf(sick), QStringList{code});
        const Repair repair = sick.findings.front().repair.value_or(Repair());
        QVERIFY(repair.apply);
        repair.apply(experiment);
        QCOMPARE(diagnosesOf(studyConvergence(registry(), experiment).runs.front()), QStringList());
    }

    void errorsAndTheFitAreThoseOfTheMathematics()
    {
        const ConvergenceRun run =
            studyConvergence(registry(),
                             experimentOf("equations scheme=euler study.steps=1,2,4,8 study.at=1 study.fit=2,4"))
                .runs.front();
        const auto error = [](double steps) { return std::exp(-1) - std::pow(1 - 1 / steps, steps); };
        VERIFY_NEAR(run.points.at(3).error, error(8), 1e-15);
        VERIFY_NEAR(run.order, std::log2(error(2) / error(4)), 1e-12);
    }

    void workComparesFixedAndAdaptiveSchemes()
    {
        const WorkStudy study = studyWork(registry(), experimentOf("equations scheme=euler,dopri5 study.at=1"));
        // Euler's error at t = 1 is about h / 2e.
        VERIFY_NEAR(evaluationsFor(study.runs[0], 1e-3), 1000 / (2 * std::numbers::e), 2);
        QVERIFY(std::isnan(evaluationsFor(study.runs[0], 1e-9)));
        for (const Measurement& point : study.runs[1].points)
            QVERIFY(point.error < point.tolerance);
        const Solution stiff = runOf("equations preset=stiff scheme=dopri5 tolerance=1e-3 constants.k=500").solution;
        QVERIFY(stiff.counts.rejectedSteps > 0 && std::ssize(stiff.rejections) == stiff.counts.rejectedSteps);
    }

    void realIntervals_data()
    {
        QTest::addColumn<double>("low");
        QTest::addColumn<double>("high");
        const QList<std::tuple<const char*, double, double>> rows{{"euler", -2, 0},
                                                                  {"heun", -2, 0},
                                                                  {"rk4", -2.785294, 0},
                                                                  {"ab2", -1, 0},
                                                                  {"ab3", -6.0 / 11, 0},
                                                                  {"ab4", -0.3, 0},
                                                                  {"abm4", -1.28482, 0},
                                                                  {"milne", -0.84427, -0.3},
                                                                  {"hamming", -0.5, 0},
                                                                  {"hamming-modified", -0.86838, 0},
                                                                  {"backward-euler", -sdk::never, 0},
                                                                  {"trapezoid", -sdk::never, 0},
                                                                  {"gauss4", -sdk::never, 0},
                                                                  {"bdf2", -sdk::never, 0}};
        for (const auto& [id, low, high] : rows)
            QTest::newRow(id) << low << high;
    }

    void realIntervals()
    {
        QFETCH(const double, low);
        QFETCH(const double, high);
        const std::vector<figure::Range> intervals =
            realStabilityIntervals(*registry().scheme(QTest::currentDataTag()));
        QCOMPARE(intervals.size(), 1U);
        QVERIFY(intervals[0].low == low || std::abs(intervals[0].low - low) < 1e-5);
        VERIFY_NEAR(intervals[0].high, high, 1e-5);
    }

    void regionsHaveTheirKnownShapes()
    {
        QVERIFY(realStabilityIntervals(*registry().scheme("leapfrog")).empty());
        const StabilityRegion disc = stabilityRegion(*registry().scheme("euler"));
        QCOMPARE(disc.outlines.size(), 1U);
        for (const figure::Point& point : disc.outlines[0])
            VERIFY_NEAR(std::hypot(point[0] + 1, point[1]), 1, 2e-3);
    }

    void theSidewaysEigenvalueIsSpeedOverGap()
    {
        const Stability located = stabilityOf("dog-rabbit scheme=euler step=0.02");
        const std::vector<Complex>& first = located.runs[0].spectra.at(0).z;
        VERIFY_NEAR(std::min(first.at(0).real(), first.at(1).real()), -0.02 * 2 / 1, 1e-7);
        QVERIFY(!located.runs[0].leavesAt);
        VERIFY_MENTIONS(located.runs[0].findings.at(0).sentence, "closing segment");
        VERIFY_NEAR(stabilityOf("dog-rabbit scheme=euler step=0.02 capture=step-end").runs[0].leavesAt.value_or(0),
                    2.0 / 3, 0.03);
        QCOMPARE(stabilityOf("equations scheme=milne step=0.1").runs[0].leavesAt.value_or(-1), 0.0);
    }

    void aDampedErrorHasAGrowthFactorBelowOne()
    {
        const Stability study = stabilityOf("equations equations=y'=-8*y initial=1 scheme=euler step=0.1");
        VERIFY_NEAR(study.runs.front().spectra.front().growth, 1 - 8 * 0.1, 1e-6);
    }

    void aSweepRunsTheLastSettingFastest()
    {
        const Sweep sweep = studySweep(
            registry(),
            experimentOf(
                "raptors scheme=dopri5 tolerance=1e-12 capture_radius=0 study.vary=heading=0:0.2:3;speeds.0=10:12:2"));
        QCOMPARE(sweep.runs[0].values.size(), 6U);
        for (int i = 0; i < 6; ++i)
            VERIFY_NEAR(sweep.runs[0].values[i], survival(0.1 * std::floor(i / 2.0), 0, 10 + 2 * (i % 2)), 1e-9);

        Experiment experiment = experimentOf("raptors");
        adoptPoint(experiment, sweep, nearestSweepPoint(sweep, {5, 11.8, 0}));
        QCOMPARE(experiment.settings["heading"].given, "5.729577951°");
        QCOMPARE(experiment.settings["speeds"].given, QVariant(QVariantList{12.0, 15.0, 15.0}));
        VERIFY_MENTIONS(complaintOf([&] { adoptPoint(experiment, sweep, {0, -1e300}); }), "speeds");
    }

    void aVariablesLastValueIsAMetric()
    {
        // Thrown at 10 m/s, a ball goes furthest at 45 degrees, and then 10 m.
        const QString ball = "equations \"equations=x' = 10 cos a; y' = 10 sin a - 10 t\" initial=[0,0] constants=a=1 "
                             "stop=y study.vary=constants.a=0.2:1.4 study.goal=maximize study.metric=";
        const Optimum best = studyOptimum(registry(), experimentOf(ball + "final.x")).runs[0].best.value_or(Optimum());
        VERIFY_NEAR(best.at, std::atan(1), 1e-6);
        VERIFY_NEAR(best.value, 10, 1e-9);
        VERIFY_MENTIONS(complaintOf([&] { studySweep(registry(), experimentOf(ball + "final.z")); }),
                        "no metric \"final.z\"");
    }

    void aBadValueIsAGapAndAMissIsNamed()
    {
        const SweepRun run = studySweep(registry(), experimentOf("dog-rabbit study.vary=dog_speed=-2:2:3")).runs[0];
        QVERIFY(std::isnan(run.values[0]));
        VERIFY_NEAR(run.values[2], 2.0 / 3, 1e-6);
        QCOMPARE(run.findings.at(0).code, "gaps");
        QCOMPARE(studySweep(registry(), experimentOf("dog-rabbit capture=step-end study.vary=dog_speed=2:3:2"))
                     .runs[0]
                     .findings.at(0)
                     .code,
                 "unresolved");
    }

    void aSweepOfSearchesCountsEachPointOnce()
    {
        WorkState state;
        studySweep(registry(), experimentOf("route study.vary=heuristic_weight=1:2:3"), Progress(state));
        VERIFY_NEAR(state.done.load(), 1, 1e-12);
    }

    void aScenariosOwnMetricIsNoErrorWhateverItsName()
    {
        Sweep sweep = studySweep(registry(), experimentOf("dog-rabbit study.vary=dog_speed=2:3:2"));
        sweep.metric.id = "errors_made";
        QVERIFY(!sweepContent(sweep).figures.front().axes[1].logarithmic);
    }

    void aBareAngleInASweepIsQuestioned()
    {
        QCOMPARE(studySweep(registry(), experimentOf("raptors study.vary=heading=0:180:2")).runs[0].findings.at(0).code,
                 "angle-in-radians");
    }

    void hopelessSweepsAreRefused()
    {
        const auto complaint = [](const QString& vary) {
            return complaintOf([&] { studySweep(registry(), experimentOf("dog-rabbit study.vary=" + vary)); });
        };
        VERIFY_MENTIONS(complaint("dog.x=0:1:4000;dog.y=0:1:4000"), "10 million");
        VERIFY_MENTIONS(complaint("radius=1:2:5"), "no effect");
        VERIFY_MENTIONS(complaint("dog=1:2:5"), "dog.x");
    }

    void theBestHeadingIsTheCornerWhereTwoRaptorsTie()
    {
        const auto best = [](const QString& words) {
            return studyOptimum(registry(),
                                experimentOf("raptors scheme=dopri5 tolerance=1e-12 study.vary=heading=0:pi " + words))
                .runs[0]
                .best.value_or(Optimum());
        };
        const Optimum corner = best("capture_radius=0");
        VERIFY_NEAR(corner.value, survival(corner.at, 0, 10), 1e-8);
        VERIFY_NEAR(corner.value, survival(corner.at, 2 * pi / 3, 15), 1e-8);
        VERIFY_NEAR(best("").at * 180 / pi, 33.99, 0.005);
        VERIFY_NEAR(best("preset=comic").at * 180 / pi, 57.19, 0.005);
        VERIFY_NEAR(best("study.goal=minimize").value, (20 - 0.2) / (15 + 6), 1e-8);
    }

    void aWorkTableSaysWhenALuckyPointIsNotCounted()
    {
        const auto findings = [](const QString& scheme) {
            return viewContent(registry(), experimentOf("dog-rabbit dog_speed=1 t_end=40 scheme=" + scheme),
                               {.view = "work"})
                .findings.size();
        };
        QCOMPARE(findings("milne"), 1U);
        QCOMPARE(findings("ab2"), 0U);
    }

    void aZeroEigenvalueNeitherGrowsNorDecays()
    {
        // A dog's velocity does not change along its line of sight.
        RegionCache regions;
        const Experiment circling =
            experimentOf("dog-rabbit preset=circle dog_speed=0.7 t_end=30 steps=300 scheme=ab2");
        const Stability study = studyStability(registry(), circling, regions);
        QVERIFY(study.runs[0].spectra.size() > 100);
        for (const Spectrum& spectrum : study.runs[0].spectra)
            VERIFY_NEAR(spectrum.growth, 1, 1e-12);
    }
};

PURSUIT_TEST(StudiesTest);

} // namespace
} // namespace pursuit::test

#include "studies_test.moc"
