// Studies and cards give the true cause, or none.

#include "core/experiment/scheme_file.h"
#include "core/study/convergence.h"
#include "core/study/order_fit.h"
#include "core/study/scheme_card.h"
#include "core/study/stability.h"
#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

QStringList codesOf(const Experiment& experiment)
{
    const Convergence study = studyConvergence(registry(), experiment);
    QStringList codes;
    for (const Finding& finding : study.runs.front().findings) {
        if (!finding.code.isEmpty())
            codes << finding.code;
    }
    return codes;
}

StabilityRun stabilityRunOf(const QString& words)
{
    RegionCache regions;
    return studyStability(registry(), experimentOf("equations " + words), regions).runs.front();
}

class DiagnosesTest : public QObject {
    Q_OBJECT

private slots:
    void noOrderIsFittedToNoise()
    {
        // RK4 is exact for a polynomial of second degree.
        const Convergence study =
            studyConvergence(registry(), experimentOf("equations equations=y'=2t initial=0 t_end=2"));
        QVERIFY(std::isnan(study.runs[0].order));
        QVERIFY(
            std::ranges::all_of(measuredOrders(study.runs[0].points), [](double order) { return std::isnan(order); }));
    }

    void slightGrowthIsNotBlamedForALargeError()
    {
        const StabilityRun run = stabilityRunOf("equations=x''=-sin(x) initial=[3,0] t_end=30 step=0.01 scheme=euler");
        VERIFY_MENTIONS(run.findings.at(0).sentence, "too little to explain");
        // Here the growth is the whole cause. The velocity is far larger than the start suggests.
        const StabilityRun spring =
            stabilityRunOf("equations=x''=-25x-x' initial=[1,0] t_end=5 step=0.05 scheme=euler");
        VERIFY_MENTIONS(spring.findings.at(0).sentence, "comes to about 86%");
        QVERIFY(!spring.findings.at(0).sentence.contains("too little"));
    }

    void convergenceNamesTheCause_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QStringList>("codes");
        const QStringList rough{"not-smooth"};
        QTest::newRow("jump") << "equations=y'=-y+(t<1?0:1) initial=0 t_end=3.7" << rough;
        QTest::newRow("jump, multistep") << "equations=y'=-y+(t<1?0:1) initial=0 t_end=3.7 scheme=ab4" << rough;
        QTest::newRow("kink") << "equations=y'=abs(t-1)*y t_end=2.3" << rough;
        QTest::newRow("kink in the state") << "equations=x'=v;v'=-x-abs(x)/2 initial=[1,0] t_end=5" << rough;
        QTest::newRow("root at the start") << "equations=y'=sqrt(t)" << rough;
        QTest::newRow("a kink that is never met") << "equations=y'=-abs(y)" << QStringList();
        QTest::newRow("before the jump") << "equations=y'=-y+(t<1?0:1) study.at=0.9" << QStringList();
        QTest::newRow("stiff, and smooth")
            << "equations=y'=-1e10*(y-cos(t))-sin(t) scheme=gauss4 study.steps=10,20,40" << QStringList();
        QTest::newRow("past a pole") << "equations=y'=y^2 study.at=2" << QStringList{"singular-endpoint"};
        QTest::newRow("chaos") << "preset=lorenz study.at=60 study.steps=4000,8000" << QStringList{"reference-limited"};
    }

    void convergenceNamesTheCause()
    {
        QFETCH(const QString, words);
        QTEST(codesOf(experimentOf("equations " + words)), "codes");
    }

    void instabilityIsSeenFromItsStart_data()
    {
        QTest::addColumn<QString>("words");
        const QString kinetics =
            "equations=a'=-0.04*a+1e4*b*c;b'=0.04*a-1e4*b*c-3e7*b^2;c'=3e7*b^2 initial=[1,0,0] t_end=40 ";
        QTest::newRow("stiff at once") << kinetics + "scheme=rk4";
        QTest::newRow("stiff at once, Euler") << kinetics + "scheme=euler";
        QTest::newRow("slow growth") << "preset=oscillator t_end=20 step=0.0001 scheme=euler";
        QTest::newRow("slower still") << "preset=oscillator scheme=heun";
        QTest::newRow("prey rising") << "equations=x'=x-x*y;y'=x*y-y initial=[2,1] t_end=30 scheme=euler";
        QTest::newRow("prey falling")
            << "equations=x'=1.1*x-0.4*x*y;y'=0.1*x*y-0.4*y initial=[10,10] t_end=50 steps=5000 scheme=euler";
    }

    void instabilityIsSeenFromItsStart()
    {
        QFETCH(const QString, words);
        QCOMPARE(stabilityRunOf(words).leavesAt.value_or(-1), 0.0);
    }

    void slowGrowthIsAddedUp()
    {
        // (1 + h²)^(steps / 2) = exp(h t / 2)
        VERIFY_MENTIONS(stabilityRunOf("preset=oscillator t_end=200 step=0.01 scheme=euler").findings.at(0).sentence,
                        "a factor of 2.7");
    }

    void aStableRunIsLeftAlone()
    {
        for (const QString words : {"preset=oscillator scheme=rk4", "preset=oscillator scheme=trapezoid",
                                    "preset=oscillator scheme=gauss4", "preset=oscillator scheme=leapfrog",
                                    "equations=y'=y scheme=euler", "equations=x'=v;v'=-x-v initial=[1,0] scheme=euler",
                                    "equations=x'=x-x*y;y'=x*y-y initial=[2,1] t_end=30 scheme=rk4"})
            QVERIFY2(!stabilityRunOf(words).leavesAt, qPrintable(words));
    }

    void decimalsHaveTheOrderThatTheirDigitsAllow_data()
    {
        QTest::addColumn<QByteArray>("tables");
        QTest::addColumn<int>("order");
        const QByteArray rk4 = "[runge_kutta]\na = [[], [0.5], [0, 0.5], [0, 0, 1]]\nb = ";
        QTest::newRow("rounded") << rk4 + "[0.16666667, 0.33333333, 0.33333333, 0.16666667]" << 4;
        QTest::newRow("cut off") << rk4 + R"(["0.166666", "0,333333", 0.333333, 0.166666])" << 4;
        QTest::newRow("too short") << rk4 + "[0.17, 0.33, 0.33, 0.17]" << 2;
        QTest::newRow("a wrong digit") << rk4 + "[0.16676667, 0.33323333, 0.33323333, 0.16676667]" << 2;
        QTest::newRow("Gauss") << QByteArray(
                                      "[runge_kutta]\na = [[0.25, -0.03867513], [0.53867513, 0.25]]\nb = [0.5, 0.5]")
                               << 4;
        QTest::newRow("AB3") << QByteArray("[multistep]\ny = [1]\nf = [1.9166667, -1.3333333, 0.41666667]") << 3;
        QTest::newRow("BDF3") << QByteArray("[multistep]\ny = [1.636364, -0.8181818, 0.1818182]\nf_next = 0.5454545")
                              << 3;
    }

    void decimalsHaveTheOrderThatTheirDigitsAllow()
    {
        QFETCH(const QByteArray, tables);
        const SchemeCard card = schemeCard(schemeFromData("mine", readSchemeFile(schemeFile(tables))));
        QTEST(card.order, "order");
        QVERIFY(card.zeroStable);
        QCOMPARE(card.caveat.isEmpty(), card.order == 2);
    }

    void theFloorThatDecimalsLeaveIsNamed()
    {
        const QString file = schemeFile(
            "[runge_kutta]\na = [[], [0.5], [0, 0.5], [0, 0, 1]]\nb = [0.166666, 0.333333, 0.333333, 0.166666]");
        QCOMPARE(codesOf(experimentOf("equations preset=oscillator study.steps=1000,2000,4000 scheme=" + file)),
                 QStringList{"round-off"});
    }

    void errorWeightsMustCancel()
    {
        const auto warningsWith = [&](const QByteArray& weights) {
            const QString file = schemeFile("[runge_kutta]\na = [[], [1]]\nb = [0.5, 0.5]\nerror = " + weights);
            return warningCodes(runOf("equations tolerance=1e-3 scheme=" + file));
        };
        QCOMPARE(warningsWith("[1, 0]"), QStringList{"inconsistent-estimate"});
        QCOMPARE(warningsWith("[0, 0]"), QStringList{"inconsistent-estimate"});
        QCOMPARE(warningsWith("[-0.5, 0.5]"), QStringList());
        QCOMPARE(warningsWith("[-0.3333333, 0.33333333]"), QStringList());
    }

private: // NOLINT(readability-redundant-access-specifiers): it ends the slots
    QString schemeFile(const QByteArray& tables) const
    {
        return makeFile(mFolder, "mine.toml", "format = 1\n" + tables + '\n');
    }

    QTemporaryDir mFolder;
};

PURSUIT_TEST(DiagnosesTest);

} // namespace
} // namespace pursuit::test

#include "diagnoses_test.moc"
