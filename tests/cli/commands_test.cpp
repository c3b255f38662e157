#include "core/base/files.h"
#include "tests/cli/program.h"

#include <QImage>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

class CommandsTest : public ProgramTest {
    Q_OBJECT

private slots:
    void listsPluginsAndRefusals()
    {
        const QJsonObject json = run("list --json").json();
        QVERIFY(json["scenarios"].toArray().contains("raptors") &&
                json["schemes"].toArray().contains("bulirsch-stoer"));
        QStringList plugins = QDir(BROKEN_PLUGIN_DIR).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        plugins.removeIf([](const QString& name) { // a folder is a plugin only with its JSON
            const QDir entry(BROKEN_PLUGIN_DIR "/" + name);
            return entry.exists() && !entry.exists("plugin.json");
        });
        QCOMPARE(json["refused"].toArray().size(), plugins.size());
        VERIFY_MENTIONS(run("list").out, "SDK version 99");
    }

    void solvesToJson()
    {
        const Result result = run("solve dog-rabbit --scheme euler,RK4 --set step=0.3 --set t_end=0.5 --set dog=[10,0] "
                                  "--set rabbit_velocity=[0,0] --json");
        QCOMPARE(result.status, 0);
        const QJsonObject first = result.firstRun();
        QCOMPARE(first["outcome"], "escaped");
        QCOMPARE(first["steps"], 2);
        QCOMPARE(first["reference"], "exact");
        QCOMPARE(first["final"]["dog"][0].toDouble(), 9.0);
        QCOMPARE(first["metrics"]["closest_gap"].toDouble(), 9.0);
        QCOMPARE(first["warnings"][0]["code"], "ended-early");
        QCOMPARE(result.json().value("runs")[1]["scheme"], "rk4");
        VERIFY_MENTIONS(result.err, "exact capture is at 5 s");
    }

    void aTrackOrAMapIsATarget()
    {
        makeFile(folder(), "hop.csv", "t,x,y\n0,0,0\n2,0,2\n");
        VERIFY_NEAR(run("solve hop.csv --scheme dopri5 --json").firstRun().value("t").toDouble(), 2.0 / 3, 1e-7);
        const QString map = makeGrid(folder(), 11, 3, 10, [](int, int) { return 0; });
        VERIFY_MENTIONS(run("solve " + map + " --set start=[0,1] --set goal=[10,1]").out, "Arrives");
        makeFile(folder(), "slip.txt", "scenario = dog-rabbit\n");
        VERIFY_MENTIONS(run("solve slip.txt").err, "go in quotes");
    }

    void theLabCommandsHaveTheirOwnHelp()
    {
        for (const char* words : {"lab", "lab --help", "help lab"}) {
            const Result result = run(words);
            QCOMPARE(result.status, 0);
            VERIFY_MENTIONS(result.out, "lab mark DOWNLOAD");
            QVERIFY(!result.out.contains("solve"));
        }
    }

    void aStudentsIdIsNotTakenForAPlaceholder()
    {
        VERIFY_MENTIONS(run("lab show one-step --student a%1b").out, "Student: a%1b. Points:");
    }

    void aSheetInTheTerminalHasNoTex()
    {
        makeFile(folder(), "greek.toml",
                 "id = 'l'\nscenario = 'dog-rabbit'\n[[tasks]]\nid = 't'\nkind = 'text'\ntitle = 'On $\\alpha$'\n"
                 "text = 'Why is $\\beta$ *so* **small**?'\n");
        const QString sheet = run("lab show greek.toml --student ada").out;
        VERIFY_MENTIONS(sheet, "On α");
        VERIFY_MENTIONS(sheet, "Why is β so small?");
    }

    void theTableOfOrdersSaysWhereARunBlewUp()
    {
        // Euler multiplies by 1 - 50 h, which is -49 for the first run, and within 1 for the others.
        const Result study =
            run("study convergence equations --scheme euler --set equations=y'=-50*(y-cos(t)) --set t_end=200 "
                "--at 200 --steps 200,8000,16000,32000");
        QCOMPARE(study.out.count("Blown up"), 1);
    }

    void aRunKeepsItsLineStyleInAFile()
    {
        makeFile(folder(), "styled.toml", "scenario = \"bugs\"\n[[runs]]\nline_style = 3\n");
        VERIFY_RUNS("export styled.toml -o again.toml");
        VERIFY_RUNS("export again.toml -o styled.svg");
        QVERIFY(bytesOf("styled.svg").contains("#009e73") && !bytesOf("styled.svg").contains("#d55e00"));
        makeFile(folder(), "styled.toml", "scenario = \"bugs\"\n[[runs]]\nline_style = 0\n");
        VERIFY_MENTIONS(run("solve styled.toml").err, "line 3");
    }

    void theCommandLineOverridesAFile()
    {
        makeFile(folder(), "e.toml",
                 "scenario = \"equations\"\n[settings]\nt_end = 1\n[[runs]]\nscheme = \"euler\"\nstep = 0.1\n");
        QCOMPARE(run("solve e.toml --set steps=2 --json").firstRun().value("final")["y"].toDouble(), 0.25);
        QCOMPARE(run("export e.toml --set steps=4 -o saved.toml").status, 0);
        QCOMPARE(run("solve saved.toml --json").firstRun().value("final")["y"].toDouble(), std::pow(0.75, 4));
    }

    void explainsAndStudiesInJson()
    {
        const QJsonObject step = run("explain dog-rabbit --step 4 --scheme milne --set step=0.1 --json").firstRun();
        QCOMPARE(step["taken_by"], "milne");
        QCOMPARE(step["after"]["rabbit"][1].toDouble(), 0.4);
        QVERIFY(step["predicted"]["dog"].isArray() && step["stages"][0]["slope"]["dog"].isArray());
        QCOMPARE(
            run("study convergence dog-rabbit --scheme ab4 --set starter=euler --json").firstRun().value("diagnoses"),
            QJsonArray{"starter"});
        QVERIFY(
            run("study stability equations --scheme bdf2 --json").firstRun().value("real_intervals")[0][0].isNull());
        const QString sweep = "study sweep raptors --vary heading=0:pi:9 --json --threads ";
        QCOMPARE(run(sweep + '1').out, run(sweep + '4').out);
    }

    void faults_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("mention");
        QTest::newRow("sovle bugs") << 2 << "\"solve\"";
        QTest::newRow("solve") << 2 << "TARGET";
        QTest::newRow("solve bugs --jsno") << 2 << "--json";
        QTest::newRow("solve bugs --steps 5") << 2 << "--set steps=";
        QTest::newRow("solve gone.toml") << 2 << "gone.toml";
        QTest::newRow("describe milen") << 2 << "\"milne\"";
        QTest::newRow("study convergense bugs") << 2 << "\"convergence\"";
        QTest::newRow("explain dog-rabbit --step 99999") << 2 << "1 to";
        QTest::newRow("export bugs -o x.doc") << 2 << ".pdf";
        QTest::newRow("export bugs -o x.pdf --width 5mm") << 2 << "too small";
        QTest::newRow("export bugs -o x.pdf --x-range 2:1") << 2 << "x_range";
        QTest::newRow("export bugs -o x.pdf --legend top-lft") << 2 << "\"top-left\"";
        QTest::newRow("export bugs -o x.gif --view convergence") << 2 << "does not move";
        QTest::newRow("report bugs -o x.pdf --paper a5") << 2 << "\"a4\"";
        QTest::newRow("export bugs -o nowhere/x.pdf") << 1 << "nowhere/x.pdf";
        QTest::newRow("raptors") << 1 << "no display";
    }

    void faults()
    {
        QFETCH(const QString, mention);
        const Result result = run(QTest::currentDataTag());
        QTEST(result.status, "status");
        VERIFY_MENTIONS(result.err, mention);
        QVERIFY(result.out.isEmpty() && !QFile::exists(folder().filePath("x.pdf")));
    }

    void exportsFiguresAtTheSizeAsked()
    {
        QCOMPARE(run("export dog-rabbit --view error --width 3in --height 144pt -o f.pdf").status, 0);
        VERIFY_MENTIONS(execute("pdfinfo", "f.pdf").out, "216 x 144 pts");
        QCOMPARE(run("export dog-rabbit --step 2 --stage 3 --width 3in --height 2in --dpi 100 -o f.png").status, 0);
        QCOMPARE(QImage(folder().filePath("f.png")).size(), QSize(300, 200));
    }

    void exportsEveryStepToCsv()
    {
        QCOMPARE(run("export equations --scheme euler --set steps=2 --set t_end=1 -o d.csv").status, 0);
        const QStringList lines = readTextFile(folder().filePath("d.csv"), 1000000).split('\n');
        QCOMPARE(lines[0], "run,scheme,kind,step,t,error,y");
        QVERIFY(lines[3].startsWith("Forward Euler,euler,own,2,1,") && lines[3].endsWith(",0.25"));
        VERIFY_NEAR(lines[3].section(',', 5, 5).toDouble(), std::exp(-1) - 0.25, 1e-16);
    }

    void theLabInTheReferenceIsSound()
    {
        const QString page = readTextFile(SOURCE_DIR "/docs/lab-reference.md", 1000000);
        writeFile(folder().filePath("lab.toml"), page.section("```toml", 1).section("```", 0, 0).toUtf8());
        const Result checked = run("lab check lab.toml -o copy.toml");
        QVERIFY2(checked.status == 0 && !checked.err.contains("Warning"), qPrintable(checked.err));
        const int steps = run("lab show copy.toml --student ada --json").json()["parameters"].toObject()["n"].toInt();
        VERIFY_MENTIONS(run("lab show lab.toml --student ada --solutions").out, QString("Steps = %1").arg(2 * steps));
    }

    void everyExampleInTheHelpAndTheDocsRuns()
    {
        QString text;
        for (const char* command : {"", "list", "describe", "solve", "explain", "study", "identify", "export", "report",
                                    "lab show", "lab check", "lab mark"})
            text += run(QString(command) + " --help").out;
        for (const QFileInfo& page :
             QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"}) + QFileInfoList{QFileInfo(SOURCE_DIR "/README.md")})
            text += readTextFile(page.filePath(), 1000000);
        QStringList examples;
        for (const auto& match :
             QRegularExpression(R"(^(?:  pursuitlab|\./run) ([a-z][^#\n]*))", QRegularExpression::MultilineOption)
                 .globalMatch(text))
            examples << match.captured(1).trimmed();
        examples.removeDuplicates();
        examples.removeIf([](const QString& example) { return example.startsWith("site "); }); // web/tests runs these
        QVERIFY(examples.size() > 10);
        writeFile(folder().filePath("mine.csv"), "0 1 0\n0.1 0.8 0\n");
        for (const QString& example : std::as_const(examples)) {
            const Result result = run(example);
            QVERIFY2(result.status == 0 && !result.out.isEmpty(), qPrintable(example + ": " + result.err));
        }
    }

    void aKickIsWorkedForTheVelocity()
    {
        // From (1, 0) with the velocity (0, 1), the pull is (-1, 0).
        const QString worked = run("explain equations --set \"equations=x'' = -x; y'' = -y\" --set initial=[1,0,0,1] "
                                   "--set \"agents=ball = [x, y]\" --set step=0.5 --scheme verlet --step 1")
                                   .out.simplified();
        VERIFY_MENTIONS(worked, "v = (0, 1) + 1/2·0.5·(−1, 0) = (−0.25, 1)");
        VERIFY_MENTIONS(worked, "= (1, 0) + 0.5·(−0.25, 1) = (0.875, 0.5)");
    }
};

PURSUIT_TEST(CommandsTest);

} // namespace
} // namespace pursuit::test

#include "commands_test.moc"
