#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

/// Every scheme that is found, on the bundled scenarios. A plugin's own checks use none of those.
class SchemesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("id");
        for (const QString& id : registry().schemeIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void integratesTimeExactlyFromOrderTwo()
    {
        QFETCH_GLOBAL(const QString, id);
        const Scheme& scheme = *registry().scheme(id);
        // One that chooses its order starts below its own.
        const RunResult run =
            runOf((needsSecondOrder(scheme) ? "equations equations=x''=1 initial=[0,0]"
                                            : "equations equations=x'=t initial=0") +
                  QString(needsStarter(scheme) ? " adaptive=false" : "") + " t_end=1 steps=10 scheme=" + id);
        const double error = std::abs(run.solution.final[0] - 0.5);
        QVERIFY(scheme.order >= 2 ? error < 1e-14 : error > 1e-3);
    }

    void locatesTheStandardCapture()
    {
        QFETCH_GLOBAL(const QString, id);
        const Scheme& scheme = *registry().scheme(id);
        const QString words = QString("dog-rabbit tolerance=%1 scheme=").arg(scheme.order > 2 ? 1e-12 : 1e-14) + id;
        if (scheme.rule->traits().needs != StepRule::Needs::Rates) {
            VERIFY_MENTIONS(complaintOf([&] { runOf(words); }), id);
            return;
        }
        const RunResult run = runOf(words);
        QCOMPARE(run.solution.outcome, Outcome::Caught);
        VERIFY_NEAR(run.solution.t, 2.0 / 3, run.spec.method.adaptive ? 1e-9 : 1e-3);
    }
};

PURSUIT_TEST(SchemesTest);

} // namespace
} // namespace pursuit::test

#include "schemes_test.moc"
