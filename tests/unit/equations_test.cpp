// Equations as a textbook prints them, each against its closed form.

#include "core/experiment/workbook_file.h"
#include "core/study/sweep.h"
#include "tests/support/suite.h"

#include <pursuitlab/lanes.h>

#include <numbers>

namespace pursuit::test {
namespace {

/// Each of `settings` is one word, whatever spaces it has.
QString typedWords(const QString& equations, const QStringList& settings = {})
{
    return "equations \"equations=" + equations + "\" \"" + (settings + QStringList{"tolerance=1e-12"}).join("\" \"") +
           '"';
}

class EquationsTest : public QObject {
    Q_OBJECT

private slots:
    void textbookForms_data()
    {
        using std::cos, std::exp, std::sin, std::numbers::e;
        QTest::addColumn<QString>("words");
        QTest::addColumn<std::vector<double>>("final");
        const auto row = [](const QString& equations, const QStringList& settings, const std::vector<double>& final) {
            QTest::newRow(qUtf8Printable(equations + ' ' + settings.join(' ')))
                << typedWords(equations, QStringList{"scheme=dop853", "t_end=1"} + settings) << final;
        };
        row("y'(t) = 3 - y(t)", {}, {3 - 2 / e});
        row("y'(x) = x - y(x)", {}, {2 / e});
        row("dy/dx = x y", {}, {exp(0.5)});
        row("d/dt(A) = -A", {}, {1 / e});
        row("dt/dθ = t", {}, {e});
        row("y' = y(1 - y)", {"initial=0.5"}, {1 / (1 + 1 / e)});
        for (const QString& oscillator :
             QStringList{"x'' = -x", "x″ + x = 0", "ẍ = -x", "d²x/dt² + x = 0", "d^2x/dt^2 = -x",
                         "0 = 2(x''(t) + x(t))", "-x = x''", "a = -x; x'' = a", "ẋ = v; v̇ = -x", "v = x'; v' = -x"})
            row(oscillator, {"initial=[1, 0]"}, {cos(1), -sin(1)});
        row("mẍ + c ẋ + k x = 0", {"constants=m = 2; c = 2m; k = c/2", "initial=[0, 1]"}, {1 / e, 0});
        row("y''' = y", {"initial=[1, 1, 1]"}, {e, e, e});
        row("y⁽⁴⁾ = y", {"initial=[1, 1, 1, 1]"}, {e, e, e, e});
        row("y' = 1e20", {"t_end=3e-20"}, {4});
        row("(1 + t²) y' + 2t y = 0", {}, {0.5});
        row("x' + y' = 2x; x' - y' = 0", {"initial=[1, 0]"}, {e, e - 1});
        row("t x' + y' = 1 + t; x' = y'", {"initial=[0, 0]"}, {1, 1});
        row("y' = x' + 1; x' = 2t", {"initial=[0, 0]"}, {2, 1});
        row("r = hypot(x, y); x'' = -x/r^3; y'' = -y/r^3", {"initial=[1, 0, 0, 1]"}, {cos(1), -sin(1), sin(1), cos(1)});
        row("f(t, y) = t y; y' = f(t, y)", {}, {exp(0.5)});
        row("a' = -a; b' = 1", {"initial={b = 3, a = 2}"}, {2 / e, 4});
        row("x'' = 0", {"initial=x' = 2, x = 1"}, {3, 2});
        row("x'' = 0", {"initial=[1, 2]", "initial.x'=5"}, {6, 5});
        row("x'' = 0, x(0) = x'(0) = 2.", {}, {4, 2});
        row("y' = y, y(2) = a", {"constants=a = 3"}, {3 / e});
        row("y' = 0", {"constants={e = 0.25}", "initial=[1 - e]"}, {0.75});
        row("y' = 0", {"initial=[1 - e]"}, {1 - e});
        row("y' = y(t + 1)", {}, {exp(1.5)});
        row("y' = sec²t, y(0) = 0, t > 0", {}, {std::tan(1)});
        row("y' = sech t + erf t, y(0) = 0", {},
            {std::atan(std::sinh(1)) + std::erf(1) + (1 / e - 1) * std::numbers::inv_sqrtpi});
        row("y' = ∛y, y(0) = -1", {}, {-std::pow(5.0 / 3, 1.5)});
        row("y' = 2 (t > 0.5)(t - 0.5) exp(-1e4 (t - 0.5)), y(0) = 1", {}, {1 + 2e-8});
        row("w = 2; y' = cos w t, y(0) = 0", {}, {sin(2) / 2});
        row("vx' = v, vx(0) = 0", {"constants=v = 2"}, {2});
        QTest::newRow("a range of x") << typedWords("x y' = 2y, y(1) = 1, 1 ≤ x ≤ 2", {"scheme=dop853"})
                                      << std::vector{4.0};
        QTest::newRow("a range from its end")
            << typedWords("y' = -y, 0 <= t <= 1, y(1) = 1", {"scheme=dop853"}) << std::vector{e};
        QTest::newRow("a range") << typedWords("y' = y - t² + 1, 0 ≤ t ≤ 2, y(0) = 0.5", {"scheme=dop853"})
                                 << std::vector{9 - e * e / 2};
    }

    void textbookForms()
    {
        QFETCH(const QString, words);
        QFETCH(const std::vector<double>, final);
        const RunResult run = runOf(words);
        QCOMPARE(run.solution.final.size(), final.size());
        for (std::size_t i = 0; i < final.size(); ++i)
            VERIFY_NEAR(run.solution.final[i], final[i], 1e-10);
        QCOMPARE(warningCodes(run), QStringList());
    }

    void refusals_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("mention");
        const auto row = [](const QString& equations, const QStringList& settings, const QString& mention) {
            QTest::newRow(qUtf8Printable(equations + ' ' + settings.join(' ')))
                << typedWords(equations, settings) << mention;
        };
        row("y' = -y(t - 1)", {}, "y*(t - 1)");
        row("tau = 1; y' = -y(t - tau/2)", {}, "y*(t - tau/2)");
        row("y'(t) = y(2t)", {}, "y*(2t)");
        row("y' + cos t y = 0", {}, "cos(t y) or cos(t)*y");
        row("ty' + 2y = 4t^2, y(1) = 2", {}, "product t y'");
        row("xy' + y = 1, y(1) = 2", {}, "product x y'");
        row("mv' = -m g", {"constants=m = 2; g = 10"}, "product m v'");
        row("S' = -bSI; I' = bSI", {"constants=b = 2"}, "b*S*I");
        row("y^(4) - y = 0, y(0) = 1", {}, "fourth derivative");
        row("y' = -y, y0 = 5", {}, "write y(0) =");
        row("y' = y(0) - y", {}, "y*(0)");
        row("f(t) = t; y' = f(2t)", {}, "only as f(t)");
        row("y' = x - y", {}, "dy/dx");
        row("y' = 1 + q y", {}, "y' = 1 + ▸q y");
        row("y'^2 = y", {}, "not linear in y'");
        row("y^(4) + y'' = 0", {}, "y^4 or y''''");
        row("y' = z'", {}, "one equation for each of y', z'");
        row("y' = 1; y' = 2", {}, "one equation for each of y'");
        row("x' + y' = 1; 2x' + 2y' = 2", {}, "repeats");
        row("y' = -y; y = 2", {}, "y(0) = 1");
        row("dy/dx = 1; dz/dt = 1", {}, "both x and t");
        row("y' = 1,5 y", {}, "decimals with a point");
        row("a = b; b = 2a; y' = a", {}, "a → b → a");
        row("y' = k", {"constants=k = m; m = k"}, "constants: k is defined by way of itself");
        row("y' = k", {"constants=k = y"}, "constants: k: \"y\" has no meaning");
        row("y'' = 0, y(0) = 0, y(1) = 1", {}, "one time");
        row("y'' = 0, y(0) = 0, y'(1) = 1", {}, "one time");
        row("y'' = 0, y(0) = 0", {}, "no value for y'");
        row("y' = 0, y'(0) = 1", {}, "one of the variables");
        row("y' = 0, y(0) = 2", {"initial=3"}, "the equations give y as 2");
        row("y' = 0, y(1) = 2", {"t_start=0"}, "the equations give t_start as 1");
        row("y' = 0", {"initial={y = 1, z = 3}"}, "z is not one of the variables");
        row("y' = 0", {"initial=[t]"}, "neither the time nor the variables");
        row("y' = 0", {"events=when = y < 0"}, "not a condition");
        row("y' = 0", {"events=when = y, set = {v = 1}"}, "v is not one of the variables");
    }

    void refusals()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, mention);
        VERIFY_MENTIONS(complaintOf([&] { runOf(words); }), mention);
    }

    void newEquationsBringTheirOwnStart()
    {
        const RunResult run = runOf("equations initial=7 t_start=-1 \"equations=y' = 0, y(1) = 2\"");
        QCOMPARE(run.solution.final[0], 2.0);
        QCOMPARE(run.spec.settings["t_start"], 1.0);
    }

    void whatIsTypedSurvivesSaving()
    {
        const QTemporaryDir folder;
        const Experiment typed = experimentOf(typedWords(
            "y'' = -g, y(1) = h, y'(1) = 0", {"constants=h = g/2; g = 2", "events=when = y, set = {y' = -y'/2}"}));
        saveWorkbook(registry(), {typed}, folder.filePath("ball.toml"));
        const Experiment opened = readWorkbook(registry(), folder.filePath("ball.toml")).experiment;
        QCOMPARE(resolveRuns(registry(), opened).front().settings, resolveRuns(registry(), typed).front().settings);
        VERIFY_NEAR(compare(registry(), opened).runs.front().solution.milestones.at(1).t, 2, 1e-9);
    }

    void aFileWithAnAmbiguousFormulaStillOpens()
    {
        const Experiment experiment = experimentOf("dog-rabbit path=formula \"rabbit_x=sin 2(t+1)\"");
        VERIFY_MENTIONS(complaintOf([&] { compare(registry(), experiment); }), "sin(2(t+1))");
    }

    void theJacobianIsExact()
    {
        // At rest the rules give 0/0 for the drag, whose derivative is 0.
        const RunResult run =
            runOf(typedWords("u' = -u hypot(u, v); v' = 1e9 sin u - 1", {"initial=[0, 0]", "t_end=1e-9"}));
        const auto* exact = sdk::extensionOf<sdk::ExactJacobian>(*run.solution.problem->start);
        std::array<double, 4> matrix{};
        exact->jacobian(0, std::array{3.0, 4.0}, matrix);
        QCOMPARE(matrix, (std::array{-5 - 3 * (3.0 / 5), 1e9 * std::cos(3), -3 * (4.0 / 5), 0.0}));
        exact->jacobian(0, std::array{0.0, 0.0}, matrix);
        VERIFY_NEAR(matrix[0], 0, 1e-7);
    }

    void aSweepFollowsWhatDependsOnItsVariable()
    {
        // y = a − t/a, which falls to 0 at t = a².
        const QStringList settings{"constants=a = 1; k = 1/a", "stop=y", "t_end=10", "study.metric=t"};
        const auto sweep = [&](const QString& equations, const QString& vary) {
            return studySweep(registry(),
                              experimentOf(typedWords(equations, settings + QStringList{"study.vary=" + vary})))
                .runs.front()
                .values;
        };
        VERIFY_NEAR(sweep("y' = -k, y(0) = a", "constants.a=1:3:3").at(2), 9, 1e-9);
        VERIFY_NEAR(sweep("x' = 0; y' = -k; x(0) = y(0) = 1", "initial.y=1:3:3").at(2), 3, 1e-9);
        VERIFY_MENTIONS(complaintOf([&] { sweep("y' = -k", "initial.z=1:3:3"); }), "no initial.z");
    }

    void lanesGiveTheBitsOfASingleRun()
    {
        const QString equations = "x'' = -w sin x - x'/sqrt(1 + t) + (x > 0.5 ? 1 : w^2)";
        const QStringList settings{"initial=[1, 0]", "steps=50", "study.metric=error.final"};
        const Sweep sweep = studySweep(
            registry(), experimentOf(typedWords(
                            equations, settings + QStringList{"constants=w = 1", "study.vary=constants.w=1:20:20"})));
        for (const int w : {1, 7, 20}) {
            const RunResult alone =
                runOf(typedWords(equations, settings + QStringList{"constants=w = " + QString::number(w)}));
            QVERIFY(sdk::extensionOf<sdk::lanes::LaneEquations>(*alone.solution.problem->start) != nullptr);
            QVERIFY(sweep.runs.front().values.at(w - 1) == alone.solution.finalError);
        }
    }

    void aClosedFormIsChecked_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("fault");
        const auto row = [](const QString& equations, const QString& exact, const QStringList& settings,
                            const QString& fault = {}) {
            QTest::newRow(qUtf8Printable(equations + ": " + exact))
                << typedWords(equations, settings + QStringList{"exact=" + exact}) << fault;
        };
        row("x'' = -x", "x(t) = x0 cos t + dx0 sin t", {"initial=[1, 2]", "t_end=1e5"});
        row("x' = v; v' = -x", "v = cos(t - 1); x = cos(t - 1 - pi/2)", {"initial=[0, 1]", "t_start=1", "t_end=-3"});
        row("y' = -1e9 (y - 1)", "1 - exp(-1e9 t)", {"initial=0"});
        row("y' = heaviside(t - 1) - y", "t < 1 ? 0 : 1 - exp(1 - t)", {"initial=0"});
        row("y' = -y", "1e-15 exp(-t)", {"initial=1e-15", "t_end=1000"});
        row("h' = -0.3 sqrt(h)", "(sqrt(5) - 0.15t)^2", {"initial=5", "stop=h", "t_end=20"});
        row("h' = -0.3 sqrt(h)", "(sqrt(5) - 0.15t)^2 + 0", {"initial=5", "stop=h + 1", "t_end=20"},
            "does not satisfy");
        row("y' = -y", "2e-15 exp(-t)", {"initial=1e-15"}, "starts at 2e-15");
        row("y' = -y", "exp(-1.0000001 t)", {}, "does not satisfy");
        row("x' = 0; y' = -y", "1e15; 1e-15 exp(-2t)", {"initial=[1e15, 1e-15]"}, "y does not satisfy");
        row("y' = heaviside(t - 1) - y", "t < 1 ? 0 : 1 - exp(-t)", {"initial=0"}, "jumps at t = 1");
        row("y' = 2 < t < 2.0001 ? 1 : 0", "0", {"initial=0"}, "at t = 2");
        row("y' = exp(-1e8 (t - 2.2)^2)", "0", {"initial=0"}, "at t = 2.2");
    }

    void aClosedFormIsChecked()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, fault);
        const auto problem = buildProblem(resolveRuns(registry(), experimentOf(words)).front());
        const QString warning = problem->warnings.empty() ? QString() : problem->warnings.front().message;
        VERIFY_MENTIONS(warning, fault);
        QVERIFY2(static_cast<bool>(problem->exact) == fault.isEmpty(), qPrintable(warning));
    }

    void aClosedFormEndsAtItsPole_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<double>("pole");
        QTest::newRow("odd") << typedWords("y' = y^2", {"exact=1/(1 - t)"}) << 1.0;
        QTest::newRow("even") << typedWords("y' = 2 y^1.5", {"exact=1/(1 - t)^2"}) << 1.0;
        QTest::newRow("tiny") << typedWords("y' = 1e15 y^2", {"initial=1e-15", "exact=1e-15/(1 - t)"}) << 1.0;
        QTest::newRow("tangent") << typedWords("y' = 1 + y^2", {"initial=0", "exact=tan t"}) << std::numbers::pi / 2;
        QTest::newRow("logarithm") << typedWords("y' = exp(y)", {"initial=0", "exact=-ln(1 - t)"}) << 1.0;
        QTest::newRow("root") << typedWords("y' = -1/y", {"initial=2", "exact=sqrt(4 - 2t)"}) << 2.0;
    }

    void aClosedFormEndsAtItsPole()
    {
        QFETCH(const QString, words);
        QFETCH(const double, pole);
        const auto problem = buildProblem(resolveRuns(registry(), experimentOf(words)).front());
        QVERIFY(problem->exact);
        const double horizon = problem->exact()->horizon();
        QVERIFY2(0.999 * pole < horizon && horizon < pole, qPrintable(QString::number(horizon)));
    }
};

PURSUIT_TEST(EquationsTest);

} // namespace
} // namespace pursuit::test

#include "equations_test.moc"
