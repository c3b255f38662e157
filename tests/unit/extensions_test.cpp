// The SDK's optional interfaces and services, from an outside plugin and so through its proxies.

#include "core/batch/lane_group.h"
#include "core/experiment/plugins.h"
#include "core/inspect/trace.h"
#include "tests/support/problems.h"

namespace pursuit::test {
namespace {

const Registry& extendedRegistry()
{
    static const Registry all = loadPlugins(Registry::standardFolders() + QStringList{BROKEN_PLUGIN_DIR "/extensions"});
    return all;
}

RunResult extendedRun(const SettingValues& settings)
{
    return compare(extendedRegistry(), {.scenario = "extended", .settings = settings}).runs.front();
}

class ExtensionsTest : public QObject {
    Q_OBJECT

private slots:
    void aTransitionChangesTheState_data()
    {
        QTest::addColumn<QString>("scheme");
        for (const char* id : {"heun", "rk4", "dopri5", "dop853", "bulirsch-stoer", "gauss4", "milne"})
            QTest::newRow(id) << id;
    }
    void aTransitionChangesTheState()
    {
        // It lands at t = 1 with speed 2, and again at 2 with speed 1. Each of these schemes is exact for a parabola.
        QFETCH(const QString, scheme);
        const RunResult run = extendedRun({{"scheme", scheme}, {"t_end", 2.25}, {"steps", 70}});
        const Solution& solution = run.solution;
        QCOMPARE(solution.events.size(), 2U);
        VERIFY_NEAR(solution.events[0].t, 1, 1e-12);
        VERIFY_NEAR(solution.events[1].t, 2, 1e-12);
        VERIFY_NEAR(distance(solution.final, std::array{1.0 / 16, 0.0}), 0, 1e-11);
        VERIFY_NEAR(solution.maxError, 0, 1e-11);

        const std::size_t after = solution.path.indexAt(solution.events[0].t);
        VERIFY_NEAR(solution.path.values(after - 1)[1], -2, 1e-11);
        VERIFY_NEAR(solution.path.values(after)[1], 1, 1e-11);
        const StepTrace landing = traceStep(solution, run.reference(), solution.path.samples()[after].step);
        VERIFY_NEAR(landing.after[1], -2, 1e-11);
        VERIFY_NEAR(landing.localError + landing.globalError, 0, 1e-11);
    }

    void aSchemeGetsTheScenariosJacobianOrElseDifferences()
    {
        const auto jacobianOf = [](const QString& problem, std::int64_t& evaluations) {
            const RunResult run = extendedRun({{"problem", problem}, {"scheme", "euler"}});
            const CountedSystem system(*run.solution.problem->start, evaluations);
            const State y{2, 3};
            State slope(2);
            run.solution.problem->start->rates(0, y, slope);
            State matrix(4);
            system.service<sdk::Jacobian>()->jacobian(0, y, slope, matrix);
            return matrix;
        };
        std::int64_t evaluations = 0;
        QCOMPARE(jacobianOf("cubic", evaluations), (State{-12, 0, 1, -2}));
        QCOMPARE(evaluations, 0);
        const State byDifferences = jacobianOf("ball", evaluations);
        VERIFY_NEAR(distance(byDifferences, State{0, 0, 1, 0}), 0, 1e-7);
        QCOMPARE(evaluations, 2);
    }

    void newtonsMethodUsesTheScenariosJacobian()
    {
        // Backward Euler with h = 1 from (1, 1) has y = 1/3 and x + x³ = 4/3.
        const RunResult run =
            extendedRun({{"problem", "cubic"}, {"scheme", "backward-euler"}, {"t_end", 1}, {"steps", 1}});
        const double x = run.solution.final[0];
        VERIFY_NEAR(x + x * x * x, 4.0 / 3, 1e-14);
        const auto iterates = std::ssize(traceStep(run.solution, run.reference(), 1).iterates);
        QVERIFY(run.solution.counts.evaluations <= iterates + 2); // the opening slope, and perhaps a last try
    }

    void closingSpeedsMayDependOnTheState()
    {
        // x = exp(t) − 4, which is within the radius for a few hundredths of one of these steps.
        for (const char* scheme : {"rk4", "dopri5"}) {
            const Solution solution = extendedRun({{"problem", "rocket"}, {"scheme", scheme}, {"steps", 100}}).solution;
            QCOMPARE(solution.outcome, Outcome::Caught);
            VERIFY_NEAR(solution.t, std::log(4 - 1e-3), 1e-8);
        }
    }

    void anOutsidePluginRunsInLanes()
    {
        const RunResult run = extendedRun({{"problem", "swimmer"}, {"scheme", "rk4"}});
        Driver driver(*run.solution.problem, run.spec.method);
        driver.advance({});
        QVERIFY(boundsOf(driver, sdk::never));
        const Solution batched = solveBatch({.reference = run.reference(), .method = run.spec.method});
        QVERIFY(batched.t == run.solution.t && batched.final == run.solution.final);
        VERIFY_NEAR(batched.t, 2.0 / 3, 1e-5); // width × speed / (speed² − current²)
    }
};

PURSUIT_TEST(ExtensionsTest);

} // namespace
} // namespace pursuit::test

#include "extensions_test.moc"
