#include "core/experiment/moving.h"
#include "core/experiment/values.h"
#include "core/formula/formula.h"
#include "tests/support/suite.h"

#include <QThreadPool>

#include <numbers>

namespace pursuit::test {
namespace {

using std::numbers::pi;

QVariant resolved(const QString& words, const QString& key)
{
    return resolveRuns(registry(), experimentOf(words)).front().settings[key];
}

class InputTest : public QObject {
    Q_OBJECT

private slots:
    void formulasAsTyped_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("atThree");
        const QList<std::pair<QString, double>> rows{{"2cos(t)", 2 * std::cos(3)},
                                                     {"3 sin 2t + 1", 3 * std::sin(6) + 1},
                                                     {"sin t cos t", std::sin(3) * std::cos(3)},
                                                     {"t**2", 9},
                                                     {"-t^2", -9},
                                                     {"t²−1", 8},
                                                     {"2·π", 2 * pi},
                                                     {"90°", pi / 2},
                                                     {"30deg", pi / 6},
                                                     {"(t+1)(t-1)", 8},
                                                     {"2e-1t", 0.6},
                                                     {"2^3^2", 512},
                                                     {"max(1,t)", 3},
                                                     {"√t", std::numbers::sqrt3},
                                                     {"t⁻¹", 1.0 / 3},
                                                     {"log(e)", 1},
                                                     {"sin²t", std::pow(std::sin(3), 2)},
                                                     {"2cos^2(t) + 1", 2 * std::pow(std::cos(3), 2) + 1},
                                                     {"sin t²", std::sin(9)},
                                                     {"sin -t", -std::sin(3)},
                                                     {"e⁻²ᵗ", std::exp(-6)},
                                                     {"e^{-t}", std::exp(-3)},
                                                     {"𝜋𝑡/2", 1.5 * pi},
                                                     {"1½t", 4.5},
                                                     {"1⁄2", 0.5},
                                                     {"||t - 5| - 7|", 5},
                                                     {"2[t + 1]", 8},
                                                     {"tsin(t)", 3 * std::sin(3)},
                                                     {"2cost", 2 * std::cos(3)},
                                                     {"arctg t", std::atan(3)},
                                                     {"t ≤ 3 ? 1 : 5", 1},
                                                     {"2\u200bt\u00ad", 6},
                                                     {"t < 2 ? 1 : 5", 5}};
        for (const auto& [text, value] : rows)
            QTest::newRow(qUtf8Printable(text)) << text << value;
    }

    void formulasAsTyped()
    {
        QFETCH(const QString, text);
        QFETCH(const double, atThree);
        VERIFY_NEAR(compileFormula(text, {"t"})->evaluate(std::array{3.0}), atThree, 2e-15);
    }

    void aFormulaServesManyThreads()
    {
        const auto formula = compileFormula("2t", {"t"});
        std::vector<double> results(20000);
        parallelFor(results.size(),
                    [&](std::size_t i) { results[i] = formula->evaluate(std::array{static_cast<double>(i)}); });
        for (std::size_t i = 0; i < results.size(); ++i)
            QCOMPARE(results[i], 2.0 * static_cast<double>(i));
    }

    void workLeavesQtsOwnPoolFreeToPaint()
    {
        std::vector<int> busy(20000);
        parallelFor(busy.size(), [&](std::size_t i) { busy[i] = QThreadPool::globalInstance()->activeThreadCount(); });
        QCOMPARE(std::ranges::max(busy), 0);
    }

    void valuesAsTyped()
    {
        QCOMPARE(resolved("dog-rabbit T_End=0,5", "t_end"), 0.5);
        QCOMPARE(resolved("dog-rabbit \"dog=(1/2, −3)\"", "dog"), QVariant(QVariantList{0.5, -3.0}));
        QCOMPARE(resolved("dog-rabbit \"dog=0,5; 2\"", "dog"), QVariant(QVariantList{0.5, 2.0}));
        QCOMPARE(resolved("bugs speed=0,5", "speed"), QVariant(QVariantList{0.5}));
        QCOMPARE(resolved("Bugs capture=Step_End", "capture"), "step-end");
        QCOMPARE(resolved("equations preset=lorenz constants.rho=1/2", "constants").toMap()["rho"], 0.5);
    }

    void aValueKeepsItsTextInEveryLayer()
    {
        const auto valueOf = [](const QString& words, const QString& key) {
            const Experiment experiment = experimentOf(words);
            return layeredValues(registry().scenario(experiment.scenario), experiment)[key];
        };
        for (const auto& [words, text, number] :
             {std::tuple("raptors", "pi/7", pi / 7), {"raptors heading=30deg", "30deg", pi / 6}}) {
            const SettingValue heading = valueOf(words, "heading");
            QCOMPARE(heading.given, text);
            VERIFY_NEAR(heading.parsed.toDouble(), number, 1e-15);
            QVERIFY(heading.isChecked);
        }
        const SettingValue constants = valueOf("equations preset=lorenz constants.rho=1/2", "constants");
        QCOMPARE(constants.given.toMap()["rho"], "1/2");
        QCOMPARE(constants.parsed.toMap()["rho"], 0.5);
    }

    void aValueThatTheProgramSetsIsStillChecked()
    {
        Experiment experiment = experimentOf("raptors");
        assignToAll(experiment, "distance", -1.0);
        VERIFY_MENTIONS(complaintOf([&] { resolveRuns(registry(), experiment); }), "distance: -1 is out of range");
    }

    void aScenarioCannotTakeAReservedKey()
    {
        const QVariantMap parameter{{"key", "t_end"}, {"type", "number"}, {"default", 1}};
        VERIFY_MENTIONS(
            complaintOf([&] { readScenarioInfo({{"id", "own"}, {"parameters", QVariantList{parameter}}}); }),
            "already a setting t_end");
    }

    void aSearchHasNoScheme()
    {
        const Method method = resolveRuns(registry(), experimentOf("route")).front().method;
        QVERIFY(!method.scheme && !method.starter && !method.accurate);
    }

    void laterSettingsWin()
    {
        QCOMPARE(resolveRuns(registry(), experimentOf("dog-rabbit step=0.5 steps=4")).front().method.step, 0.25);
        QCOMPARE(resolveRuns(registry(), experimentOf("dog-rabbit steps=4 step=0.5")).front().method.step, 0.5);
        QCOMPARE(resolved("equations preset=oscillator equations=y'=1", "constants"), QVariant(QVariantMap()));
        Experiment experiment = experimentOf("dog-rabbit step=0.5");
        experiment.runs.front().settings["steps"] = 10.0;
        QCOMPARE(resolveRuns(registry(), experiment).front().method.step, 0.1);
    }

    void runsMoveToAnotherScenario()
    {
        Experiment experiment = experimentOf("dog-rabbit step=0.04 dog_speed=3 scheme=euler,euler");
        experiment.runs[1].settings["step"] = 0.02;
        const std::vector<RunSpec> moved = resolveRuns(registry(), movedTo(registry(), experiment, "raptors", {}));
        QCOMPARE(moved.at(0).method.step, 0.01);
        QCOMPARE(moved.at(1).method.step, 0.005);
    }

    void anotherPresetKeepsOnesOwnMap()
    {
        Experiment experiment = experimentOf("route start=[3,4]");
        const auto settingIn = [&](const QString& preset, const QString& key) {
            return layeredSettings(registry().scenario("route"), movedTo(registry(), experiment, "route", preset))[key];
        };
        experiment.settings["map"] = "island";
        QCOMPARE(settingIn("planners", "start").toList().front().toInt(), 30);
        experiment.settings["map"] = "hill.asc";
        QCOMPARE(settingIn("planners", "map"), "hill.asc");
        QCOMPARE(settingIn("planners", "start").toList().front().toInt(), 3);
        QVERIFY(settingIn("tank", "threats").toList().isEmpty());
        QCOMPARE(settingIn("riverbank", "map"), "island"); // the same preset again
    }

    void doubtsAreWarnings()
    {
        QCOMPARE(warningCodes(runOf("raptors heading=45")), QStringList{"angle-in-radians"});
        QCOMPARE(warningCodes(runOf("raptors heading=450deg")), QStringList());
        QCOMPARE(warningCodes(runOf("raptors t_end=2,500")), QStringList{"decimal-comma"});
    }

    void badInput_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QStringList>("mentions");
        const QList<std::pair<QString, QStringList>> rows{
            {"raptor", {"raptor", "\"raptors\""}},
            {"raptors scheme=milen", {"milen", "\"milne\""}},
            {"raptors headng=1", {"headng", "\"heading\""}},
            {"raptors preset=comix", {"\"comic\""}},
            {"raptors step=-0.1", {"step", "above 0"}},
            {"raptors step=1e-12", {"step", "1e9"}},
            {"raptors steps=1e12", {"steps", "from 1 to 1e9"}},
            {"raptors steps=2.5", {"steps", "whole"}},
            {"raptors steps=1,000", {"steps", "ambiguous"}},
            {"raptors human_speed=nan", {"human_speed", "finite"}},
            {"raptors distance=1/0", {"distance", "finite"}},
            {"raptors speeds=10,15", {"speeds", "one number or two"}},
            {"raptors starter=ab2", {"starter", "one-step"}},
            {"bugs count=10001", {"count", "10000"}},
            {"bugs speed=[1,2]", {"speed", "4 bugs"}},
            {"dog-rabbit dog=[1]", {"dog", "2 or 3"}},
            {"dog-rabbit rabbit_x=cos(t", {"rabbit_x", "bracket"}},
            {"dog-rabbit rabbit_x=1,5*t", {"rabbit_x", "comma"}},
            {"dog-rabbit rabbit_x=sin(1,5)", {"rabbit_x", "comma"}},
            {"dog-rabbit rabbit_x=t=5", {"rabbit_x", "\"=\""}},
            {"dog-rabbit rabbit_x=coss(t)", {"rabbit_x", "\"cos"}},
            {"dog-rabbit rabbit_x=t*", {"rabbit_x"}},
            {"dog-rabbit rabbit_x=max(0,5,t)", {"rabbit_x", "comma"}},
            {"dog-rabbit path=formula rabbit_x=sin⁻¹(t)", {"rabbit_x", "asin"}},
            {"dog-rabbit path=formula rabbit_x=√2t", {"rabbit_x", "√(2t)"}},
            {"dog-rabbit rabbit_x=te^t", {"rabbit_x", "\"t*e\""}},
            {"dog-rabbit rabbit_x=" + QString("t+").repeated(5000) + 't', {"rabbit_x", "10000"}},
            {"dog-rabbit path=formula rabbit_x=1/t", {"rabbit_x", "t = 0"}},
            {"dog-rabbit path=track track=gone.csv", {"gone.csv"}},
            {"equations equations=y'=-k*y", {"equations", "\"k\""}},
            {"equations equations=x'=v;v'=-x", {"initial", "x, v"}},
            {"equations equations=" + QStringList(201, "y'=1").join(';'), {"equations", "200"}},
        };
        for (const auto& [words, mentions] : rows)
            QTest::newRow(qUtf8Printable(words.left(60))) << words << mentions;
    }

    void badInput()
    {
        QFETCH(const QString, words);
        QFETCH(const QStringList, mentions);
        const QString complaint = complaintOf([&] { runOf(words); });
        for (const QString& part : mentions)
            VERIFY_MENTIONS(complaint, part);
    }

    void tracksAsSaved_data()
    {
        // Each is the standard chase's line, caught at 2/3.
        QTest::addColumn<QByteArray>("bytes");
        const QList<std::pair<const char*, QByteArray>> rows{
            {"clean", "t,x,y\n0,0,0\n0.5,0,0.5\n2,0,2\n"},
            {"no header", "0,0,0\n0.5,0,0.5\n2,0,2"},
            {"spreadsheet", "\xef\xbb\xbfRabbit, field trial\r\n\r\nT;X;Y\r\n0;0;0\r\n0,5;0;0,5\r\n2;0;2\r\n;;\r\n"},
            {"tabs and order", "Y (m)\tid\tTime (s)\tx [m]\n0\ta\t0\t0\n2\tb\t2\t0\n"},
            {"other units", "time_ms,x (cm),y (cm)\n0,0,0\n2000,0,200\n"},
            {"row of units", "t,x,y\nms,m,m\n0,0,0\n2000,0,2\n"},
            {"quoted decimals", "\"t\",\"x\",\"y\"\n\"0\",\"0\",\"0\"\n\"1,5\",\"0\",\"1,5\"\n"},
            {"spaces", "# by stopwatch\nt  x  y\n0  0  0\n2  0  2\nEnd of data\n"},
            {"NumPy", "# t [s], x [cm], y [cm]\n0.0e+00 0.0e+00 0.0e+00\n2.0e+00 0.0e+00 2.0e+02\n"},
            {"MATLAB", "% t y x\n0 0 0\n2\t2 0\n"},
            {"R", "\"t\" \"x\" \"y\"\n\"1\" 0 0 0\n\"2\" 2 0 2\n"},
            {"Markdown", "| t | x(t) | y(t) |\n|---|:-:|--:|\n| 0 | 0 | 0 |\n| 2 | 0 | 2 |\n"},
            {"spaces and units", "t (s)  x (m)  y (cm)\n0 0 0\n2 0 200\n"},
            {"units in cells", "t,x,y\n0 s,0 m,0 m\n2000ms,0 m,200 cm\n"},
            {"numbers in titles", "Trial,3,2024\nframes,2,3\n\nt,x,y\n0,0,0\n2,0,2\n"},
            {"logger", "Video: Y (cm),Video: Time (s),Video: X (m)\n0,0,0\n200,2,0\n"},
            {"Spanish", "Tiempo (seg);Posición x (m);Posición y (km)\n0;0;0\n2;0;0,002\n"},
            {"clock", "time,x,y\n09:59:59.5,0,0\n10:00:01.5,0,2\n"},
            {"dates", "timestamp,x,y\n2024-12-31T23:59:59,0,0\n2025-01-01 00:00:01,0,2\n"},
            {"wrapped cells",
             "\"Time\n(ms)\",x,\"y\n(cm)\",note\n0,0,0,\"a \"\"hop\"\",\n1,2,3\"\n2000,0,200,6\" tall\n"},
            {"totals", "t,x,y\n0,0,0\n2,0,2\nTotal,0,2\nMean:,0,1\n"},
            {"totals beside", ",t,x,y\n,0,0,0\n,0.2,0,0.2\n,0.3,0,0.3\n,0.7,0,0.7\nSum,1.2,0,1.2\n"},
            {"Windows-1252", "M\xfcller's rabbit\rt,x,y\r0,0,0\r2,0,2\r"},
        };
        for (const auto& [name, bytes] : rows)
            QTest::newRow(name) << bytes;
    }

    void tracksAsSaved()
    {
        QFETCH(const QByteArray, bytes);
        const QTemporaryDir folder;
        const RunResult run =
            runOf("dog-rabbit scheme=dopri5 tolerance=1e-12 path=track track=" + makeFile(folder, "r.csv", bytes));
        VERIFY_NEAR(run.solution.t, 2.0 / 3, 1e-9);
    }

    void aRowOfTotalsIsNoPartOfATrack()
    {
        const QTemporaryDir folder;
        const RunResult run = runOf("dog-rabbit t_end=9 dog=[-30,0] path=track track=" +
                                    makeFile(folder, "r.csv", ",t,x,y\n,0,0,0\n,1,1,0\n,2,3,0\nSum,3,4,0\n"));
        QCOMPARE(finalOf(run, "rabbit"), (std::vector{3.0, 0.0}));
    }

    void theRabbitRestsAfterItsTrack()
    {
        const QTemporaryDir folder;
        const RunResult run = runOf("dog-rabbit t_end=9 dog=[-3,0] path=track track=" +
                                    makeFile(folder, "r.csv", "t,x,y,z\n0,0,0,0\n1,1,0,0\n"));
        VERIFY_NEAR(run.solution.t, 4 / 2.0, 1e-9);
        QCOMPARE(run.layout().dimension, 3);
    }

    void brokenTracks_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("mention");
        QTest::newRow("backwards") << QByteArray("t,x,y\n0,0,0\n2,0,2\n1,0,1\n") << "r.csv, line 4";
        QTest::newRow("after a wrapped cell") << QByteArray("t,x,y,note\n0,0,0,\"a\nb\"\n1,?,1\n") << "line 4: x is";
        QTest::newRow("total inside") << QByteArray("t,x,y\n0,0,0\nTotal,0,0\n1,0,1\n") << "line 3";
        QTest::newRow("first row") << QByteArray("0,abc,0\n1,0,1\n") << "r.csv, line 1";
        QTest::newRow("missing cell") << QByteArray("t,x,y\n0,0,0\n1,,1\n") << "line 3: x is missing";
        QTest::newRow("error value") << QByteArray("t,x,y\n#DIV/0!,0,0\n1,0,1\n") << "line 2: t is";
        QTest::newRow("missing column") << QByteArray("t,x,speed\n0,0,0\n") << "named y";
        QTest::newRow("both commas") << QByteArray("t,x,y\n0,0,0\n0,5,0,0,5\n") << "semicolons";
        QTest::newRow("thousands") << QByteArray("t\tx\ty\n0\t0\t0\n1,000\t0\t2.5\n") << "thousands";
        QTest::newRow("unit") << QByteArray("t,x (furlong),y\n0,0,0\n") << "furlong";
        QTest::newRow("across") << QByteArray("t,0,1,2\nx,0,0,0\ny,0,1,2\n") << "a column each";
        QTest::newRow("hours or minutes") << QByteArray("t,x,y\n10:00,0,0\n") << "line 2: the time";
        QTest::newRow("endless line") << QByteArray(100001, ',') << "line 1: a line may have";
        QTest::newRow("endless table") << "t,x,y\n" + QByteArray("0,0,0\n").repeated(5'000'001)
                                       << "line 5000002: a track may have at most";
        QTest::newRow("empty") << QByteArray() << "no rows";
    }

    void brokenTracks()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, mention);
        const QTemporaryDir folder;
        VERIFY_MENTIONS(complaintOf([&] { runOf("dog-rabbit path=track track=" + makeFile(folder, "r.csv", bytes)); }),
                        mention);
    }
};

PURSUIT_TEST(InputTest);

} // namespace
} // namespace pursuit::test

#include "input_test.moc"
