// Shooting, Richardson's table and the field of slopes.

#include "core/study/convergence.h"
#include "core/study/shooting.h"
#include "core/study/vector_field.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numbers>

namespace pursuit::test {
namespace {

ShootingRun shot(const QString& words, const QStringList& vary, const QString& hit)
{
    Experiment experiment = experimentOf(words);
    experiment.study = {{"vary", vary}, {"hit", hit}};
    return studyShooting(registry(), experiment).runs.front();
}

/// The end of y′ = g(k) from 0 is g(k), so its roots are known.
ShootingRun rootsOf(const QString& function)
{
    return shot("equations \"equations=y' = " + function + "\" constants=k=1 initial=[0] t_end=1 steps=1 scheme=euler",
                {"constants.k=0:10"}, "final.y=0");
}

bool hitsAre(const ShootingRun& run, const State& wanted, double tolerance)
{
    return std::ranges::equal(run.hits, wanted,
                              [&](const Hit& hit, double root) { return std::abs(hit.point[0] - root) <= tolerance; });
}

QStringList kindsOf(const QString& equations, const QString& initial)
{
    const VectorField field =
        studyField(registry(), experimentOf("equations \"equations=" + equations + "\" initial=" + initial +
                                            " t_end=0.1 study.window=-4,4,-4,4"));
    QStringList kinds;
    std::ranges::transform(field.equilibria, std::back_inserter(kinds), &Equilibrium::kind);
    return kinds;
}

class CourseStudiesTest : public QObject {
    Q_OBJECT

private slots:
    void shootingFindsRootsThatTheScanStepsOver()
    {
        QVERIFY(hitsAre(rootsOf("(k - 3.01)*(k - 3.02)"), {3.01, 3.02}, 1e-10));
        QVERIFY(hitsAre(rootsOf("(k - 3.01)^2"), {3.01}, 1e-6));
        QVERIFY(hitsAre(rootsOf("k*(k - 5)*(k - 10)"), {0, 5, 10}, 1e-12));
        QVERIFY(hitsAre(rootsOf("ln(3.04 - k) + 5"), {3.04 - std::exp(-5)}, 1e-10));
    }

    void aPoleOrAJumpIsNoHit()
    {
        for (const char* function : {"1/(k - 3.01)", "sign(k - 3.01)"}) {
            const ShootingRun run = rootsOf(function);
            QVERIFY(run.hits.empty());
            QCOMPARE(run.findings.front().code, "no-root");
            QCOMPARE(run.findings.back().code, "jump");
        }
    }

    /// With no drag, a throw at speed 20 lands 400 sin 2a / g away, for two angles a.
    void aThrowHasTwoAngles()
    {
        const ShootingRun run =
            shot("equations equations=x''=0;y''=-10 constants=a=1 initial=[0,20*cos(a),1e-9,20*sin(a)] stop=y",
                 {"constants.a=0.1:1.5"}, "final.x=20");
        QVERIFY(hitsAre(run, {std::numbers::pi / 12, 5 * std::numbers::pi / 12}, 1e-8));
        QVERIFY(run.hits[0].tries > 0 && run.hits[0].tries < 20);
    }

    /// A dog of speed v catches its rabbit at v / (v² − 1).
    void shootingWorksOnAChase()
    {
        QVERIFY(hitsAre(shot("dog-rabbit scheme=dopri5 tolerance=1e-11", {"dog_speed=1.1:5"}, "t=0.375"), {3}, 1e-7));
    }

    void twoUnknownsHaveEveryRoot()
    {
        const QString words = "equations equations=x'=a^2+b^2;y'=a*b constants=a=1;b=1 initial=[0,0] t_end=1 steps=1";
        const ShootingRun run =
            shot(words, {"constants.a=0:6.1", "constants.b=0.1:7:21:log"}, "final.x=25; final.y=12");
        QVERIFY(hitsAre(run, {3, 4}, 1e-9));
        VERIFY_NEAR(run.hits[0].point[1], 4, 1e-9);
        VERIFY_MENTIONS(complaintOf([&] { shot(words, {"constants.a=0:6"}, "final.x=25; final.y=12"); }),
                        "as many targets");
    }

    /// Euler's steps on y′ = 3t² end at 1 − 3h/2 + h²/2, so two extrapolations leave no error.
    void richardsonRemovesOnePowerInEachColumn()
    {
        const std::vector<RichardsonRow> rows =
            studyConvergence(
                registry(),
                experimentOf("equations \"equations=y' = 3 t^2\" initial=[0] t_end=1 scheme=euler study.steps=2,4,10"))
                .runs[0]
                .richardson;
        VERIFY_NEAR(rows[1].values[0], 21.0 / 32, 1e-15);
        VERIFY_NEAR(rows[1].estimate, 21.0 / 32 - 3.0 / 8, 1e-15);
        VERIFY_NEAR(rows[1].errors[1], 1.0 / 16, 1e-12);
        VERIFY_NEAR(rows[2].values[2], 1, 1e-14);
    }

    void equilibriaAreClassifiedByTraceAndDeterminant()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 30; ++round) {
            std::array<int, 4> m{};
            std::ranges::generate(m, [&] { return random.bounded(-4, 5); });
            const int trace = m[0] + m[3];
            const int determinant = m[0] * m[3] - m[1] * m[2];
            if (determinant == 0)
                continue;
            QString kind =
                QString(trace < 0 ? "stable-" : "unstable-") + (trace * trace < 4 * determinant ? "spiral" : "node");
            if (determinant < 0 || trace == 0)
                kind = determinant < 0 ? "saddle" : "centre";
            QCOMPARE(kindsOf(QString("x' = %1*(x - 1) + (%2)*y; y' = %3*(x - 1) + (%4)*y")
                                 .arg(m[0])
                                 .arg(m[1])
                                 .arg(m[2])
                                 .arg(m[3]),
                             "[2,1]"),
                     QStringList{kind});
        }
        QCOMPARE(kindsOf("q'' = -sin q - q'/2", "[1,0]"), QStringList({"saddle", "stable-spiral", "saddle"}));
        QCOMPARE(kindsOf("y' = y*(1 - y)", "[2]"), QStringList({"unstable", "stable"}));
        QCOMPARE(kindsOf("y' = -y^3", "[2]"), QStringList{"degenerate"});
        QCOMPARE(kindsOf("y' = t - y", "[2]"), QStringList());
    }

    void aClickGivesTheSolutionThroughIt()
    {
        const VectorField field = studyField(registry(), experimentOf("equations \"equations=y' = -y\" initial=[1]"));
        VERIFY_NEAR(field.startThrough({2, 0.5})[0], 0.5 * std::exp(2), 1e-5);
    }
};

PURSUIT_TEST(CourseStudiesTest);

} // namespace
} // namespace pursuit::test

#include "course_studies_test.moc"
