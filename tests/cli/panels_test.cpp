#include "tests/cli/program.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

class PanelsTest : public ProgramTest {
    Q_OBJECT

    QString wordsIn(const QString& pdf) const { return execute("pdftotext", "-layout " + pdf + " -").out; }

    /// What `export` says of a figure with this one panel.
    QString remarksOn(const QString& experiment, const QString& panel)
    {
        makeFile(
            folder(), "one.toml",
            ("scenario = 'equations'\n" + experiment + "\n[[figures]]\n[[figures.panels]]\n" + panel + '\n').toUtf8());
        return run("export one.toml --figure figure-1 -o one.pdf").err;
    }

private slots:
    void anyViewsMakeAGrid()
    {
        const QString command = "export dog-rabbit --scheme euler,rk4 --panels trajectory,convergence,stability:2 ";
        VERIFY_RUNS(command + "--columns 3 -o row.pdf");
        QVERIFY(wordsIn("row.pdf").contains(QRegularExpression(R"(\(a\) +\(b\) +\(c\))")));
        QCOMPARE(wordsIn("row.pdf").count("Euler"), 1);
        VERIFY_RUNS(command + "--columns 1 --no-letters -o column.pdf");
        QVERIFY(!wordsIn("column.pdf").contains("(a)"));
    }

    void aFigureComesBackFromEveryFormat()
    {
        const QString command =
            "export dog-rabbit --panels error,trajectory --y-label $e_n$ --share-x --width 120mm -o ";
        VERIFY_RUNS(command + "direct.svg");
        for (const QString& name : QStringList{"f.pdf", "f.svg", "f.png", "f.tex"}) {
            VERIFY_RUNS(command + name);
            VERIFY_RUNS("export " + name + " -o again.svg");
            QVERIFY2(bytesOf("again.svg") == bytesOf("direct.svg"), qPrintable(name));
        }
        VERIFY_RUNS("export f.pdf --grey -o f.pdf");
        QCOMPARE(run("export f.pdf --view error -o f.pdf").status, 2);
    }

    void oneCommandExportsThemAll()
    {
        VERIFY_RUNS("export dog-rabbit --panels trajectory --figure paths -o paper.toml");
        VERIFY_RUNS("export paper.toml --panels error,convergence --figure errors -o paper.toml");
        QCOMPARE(run("export paper.toml --figure all --json -o out").json()["files"].toArray(),
                 QJsonArray({"out/paths.pdf", "out/errors.pdf"}));
        VERIFY_RUNS("export paper.toml --figure errors -o one.pdf");
        QCOMPARE(bytesOf("one.pdf"), bytesOf("out/errors.pdf"));
        VERIFY_RUNS("export paper.toml --figure all --set dog_speed=3 -o out");
        QVERIFY(bytesOf("one.pdf") != bytesOf("out/errors.pdf"));
        // A figure gives away none of the others.
        VERIFY_RUNS("export out/paths.pdf -o paths.toml");
        QVERIFY(!bytesOf("paths.toml").contains("errors"));
        VERIFY_MENTIONS(run("export paper.toml --figure eror -o x.pdf").err, "errors");
    }

    void mistakesAreRefused()
    {
        for (const char* options :
             {"--panels trajectry", "--panels ,", "--panels error:3", "--columns 2", "--figure all",
              "--panels error --columns 0", "--panels error --view error", "--panels error --figure ../up"}) {
            const Result result = run(QString("export dog-rabbit %1 -o no.pdf").arg(options));
            QVERIFY2(result.status == 2 && !result.err.isEmpty() && bytesOf("no.pdf").isEmpty(), options);
        }
    }

    void texIsVectorTextAndItsFaultsAreNamed()
    {
        const Result result =
            run(R"(export equations --view trajectory --y-label $\frac{\alpha}{\sqrt{\beta}}\lamda$ -o tex.pdf)");
        QCOMPARE(result.status, 0);
        VERIFY_MENTIONS(result.err, "\\lamda");
        VERIFY_MENTIONS(wordsIn("tex.pdf"), "α");
        QVERIFY(!wordsIn("tex.pdf").contains('$') && !wordsIn("tex.pdf").contains("frac"));
    }

    void anAddedSchemeLeavesTheOtherRunsAsTheyWere()
    {
        makeFile(folder(), "own.toml",
                 "format = 1\nscenario = 'equations'\n[[runs]]\nscheme = 'heun'\nlabel = 'Ours'\nsteps = 7\n");
        const QJsonArray runs = run("solve own.toml --add-scheme euler --json").json()["runs"].toArray();
        QCOMPARE(runs.size(), 2);
        QCOMPARE(runs[0]["label"], "Ours");
        QCOMPARE(runs[0]["steps"], 7);
        QCOMPARE(runs[1]["scheme"], "euler");
        VERIFY_MENTIONS(run("solve own.toml --scheme heun,euler").err, "--add-scheme");
    }

    void anInsetDoesNotCostACurveItsName()
    {
        makeFile(folder(), "inset.toml",
                 "format = 1\nscenario = 'equations'\n[settings]\nequations = \"u' = -u; w' = u\"\ninitial = [1, 0]\n"
                 "[[figures]]\n[[figures.panels]]\nview = 'time'\n"
                 "[[figures.panels]]\ninset_of = 1\nx_range = '0:1'\nplace = [0.5, 0, 0.5, 0.5]\n");
        VERIFY_RUNS("export inset.toml --figure figure-1 -o inset.pdf");
        QVERIFY(
            wordsIn("inset.pdf").normalized(QString::NormalizationForm_KC).contains(QRegularExpression(R"(\bw\b)")));
    }

    void textThatCoversACurveIsReported()
    {
        const QString panel =
            "view = 'time'\nannotations = [{kind = 'text', text = 'Here', run = 1, along = 1, offset = %1}]";
        VERIFY_MENTIONS(remarksOn({}, panel.arg("[0, 0]")), "Panel (a): the text of annotation 1 covers a curve");
        QVERIFY(!remarksOn({}, panel.arg("[5, 3]")).contains("covers"));
    }

    void negativeValuesOnALogarithmicAxisAreReported()
    {
        // Euler multiplies y by 1 − h in each step.
        const QString runs = "runs = [{scheme = 'euler', step = %1}]";
        const QString panel = "view = 'time'\ny_scale = 'log'";
        VERIFY_MENTIONS(remarksOn(runs.arg(1.25), panel), "Panel (a): a run has negative values");
        QVERIFY(!remarksOn(runs.arg(0.5), panel).contains("negative"));
    }

    void aRunThatARangeLeavesOutIsReported()
    {
        // RK4's error is below h⁴.
        const QString runs = "settings.step = 0.01\nruns = [{scheme = 'euler'}, {scheme = 'rk4'}]";
        const QString panel = "view = 'error'\ny_range = '%1'";
        VERIFY_MENTIONS(remarksOn(runs, panel.arg("1e-6:1")), "Panel (a): its ranges leave out all of RK4.");
        QVERIFY(!remarksOn(runs, panel.arg("1e-14:1")).contains("leave out"));
    }
};

PURSUIT_TEST(PanelsTest);

} // namespace
} // namespace pursuit::test

#include "panels_test.moc"
