#include "core/base/files.h"
#include "core/experiment/plugins.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/workbook_file.h"
#include "core/plots/csv.h"
#include "core/study/scheme_card.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace pursuit::test {
namespace {

constexpr auto ralston = "format = 1\nname = \"Ralston\"\n[runge_kutta]\na = [[], [\"2/3\"]]\nb = [\"1/4\", \"3/4\"]\n";

SchemeCard cardOf(const QString& tables)
{
    const TomlDocument document = parseToml(tables, "s.toml");
    return schemeCard(schemeFromData("own", checkedSchemeData(document, document.root, {})));
}

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void everyEncodingReadsAlike()
    {
        const QString text = "title = \"Café – 30°\"\r\nscenario = \"bugs\"\r\n";
        const auto encoded = [&](QStringEncoder::Encoding encoding, QStringEncoder::Flag flag) {
            return QByteArray(QStringEncoder(encoding, flag)(text));
        };
        const QTemporaryDir folder;
        for (const QByteArray& bytes : {text.toUtf8(), encoded(QStringEncoder::Utf8, QStringEncoder::Flag::WriteBom),
                                        encoded(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom),
                                        encoded(QStringEncoder::Utf16BE, QStringEncoder::Flag::Default),
                                        QByteArray("title = \"Caf\xe9 \x96 30\xb0\"\nscenario = \"bugs\"")})
            QCOMPARE(readWorkbook(registry(), makeFile(folder, "e.toml", bytes)).experiment.title, "Café – 30°");
    }

    void spacesPastedFromAPageAreSpaces()
    {
        const QTemporaryDir folder;
        QCOMPARE(
            readWorkbook(registry(), makeFile(folder, "e.toml", "scenario\u00a0=\u00a0\"bugs\"")).experiment.scenario,
            "bugs");
    }

    void brokenFiles_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("mention");
        const QString start = "scenario = \"raptors\"\n";
        QTest::newRow("newer") << "format = 99\n" + start << "line 1" << "newer";
        QTest::newRow("no scenario") << "format = 1\n" << "" << "names no scenario";
        QTest::newRow("bare word") << start + "[[runs]]\nscheme = euler\n" << "line 3" << "scheme = \"euler\"";
        QTest::newRow("decimal comma") << start + "[settings]\nstep = 0,02\n" << "line 3" << "0.02";
        QTest::newRow("misspelt table") << start + "[setings]\n" << "line 2" << "\"settings\"";
        QTest::newRow("misspelt key") << start + "[[runs]]\n[[runs]]\nshceme = \"rk4\"\n" << "line 4" << "\"scheme\"";
        QTest::newRow("misplaced key") << start + "heading = 1\n" << "line 2" << "[settings]";
        QTest::newRow("one bracket") << start + "[runs]\n" << "line 2" << "[[runs]]";
        QTest::newRow("out of range") << start + "[settings]\n\ndistance = -1\n" << "line 4" << "from 0";
        QTest::newRow("scene") << start + "[[scenes]]\n[[scenes]]\nview = \"stepp\"\n" << "line 4" << "\"step\"";
        QTest::newRow("scene's run") << start + "[[scenes]]\n[[scenes.runs]]\nsteps = 0\n" << "line 4" << "steps";
        QTest::newRow("own scheme") << start + "[schemes.x.runge_kutta]\na = [[]]\nb = [\"1/\"]\n"
                                    << "line 4" << "runge_kutta.b";
        QTest::newRow("endless key") << QStringList(50000, "a").join('.') + " = 1\n" << "line 1" << "64";
    }

    void brokenFiles()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, place);
        QFETCH(const QString, mention);
        const QString complaint = complaintOf([&] { workbookFromToml(registry(), parseToml(text, "e.toml")); });
        VERIFY_MENTIONS(complaint, place.isEmpty() ? "e.toml" : "e.toml, " + place + ':');
        VERIFY_MENTIONS(complaint, mention);
    }

    void theLaterOfStepAndStepsWins()
    {
        const auto step = [](const QString& lines) {
            return resolveRuns(
                       registry(),
                       workbookFromToml(registry(), parseToml("scenario = \"dog-rabbit\"\n[settings]\n" + lines, "e"))
                           .experiment)
                .front()
                .method.step;
        };
        QCOMPARE(step("steps = 4\nstep = 0.5"), 0.5);
        QCOMPARE(step("step = 0.5\nsteps = 4"), 0.25);
    }

    void aSavedFileCarriesItsSchemeAndMovesWithItsTrack()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("old"));
        const QString scheme = makeFile(folder, "r.toml", ralston);
        Workbook workbook{experimentOf("dog-rabbit dog_speed=pi step=0.1 path=track study.steps=4,8 scheme=ab2," +
                                       scheme + " track=" + makeFile(folder, "old/t.csv", "0,0,0\n1,0,1\n"))};
        workbook.experiment.title = "A \"quoted\" \\ title\n[runs]";
        workbook.experiment.runs[0].settings["steps"] = 7.0;
        workbook.experiment.runs[0].label = "Кролик";
        workbook.experiment.runs[0].hidden = true;
        workbook.scenes.push_back({"One",
                                   "Caption",
                                   "Line\n\nmore",
                                   {"heading"},
                                   {.view = "step", .time = 0.5, .camera = {1, 1, 2}, .step = 9, .guess = true},
                                   experimentOf("raptors")});
        const Comparison before = compare(registry(), workbook.experiment);
        saveWorkbook(registry(), workbook, folder.filePath("old/e.toml"));
        QVERIFY(QFile::remove(scheme) && QDir(folder.path()).rename("old", "new"));

        const QString text = readTextFile(folder.filePath("new/e.toml"), 100000);
        VERIFY_MENTIONS(text, "dog_speed = \"pi\"\n");
        VERIFY_MENTIONS(text, "step = 0.1\n");
        VERIFY_MENTIONS(text, "capture_radius = 0\n");
        const Workbook reread = readWorkbook(registry(), folder.filePath("new/e.toml"));
        QCOMPARE(reread.experiment.title, workbook.experiment.title);
        QVERIFY(reread.experiment.runs == workbook.experiment.runs &&
                reread.experiment.study == workbook.experiment.study);
        QVERIFY(reread.scenes.at(0).view == workbook.scenes[0].view && reread.scenes[0].notes == "Line\n\nmore");
        QCOMPARE(workbookToml(registry(), reread, folder.filePath("new")), text);
        for (const RunResult& run : compare(registry(), reread.experiment).runs)
            QVERIFY(run.solution.final == before.runs[run.index].solution.final);
    }

    void aViewThatDoesNotFitItsScenarioNeverStopsASave()
    {
        const QTemporaryDir folder;
        const figure::Box flat{figure::Range{1, 1}, figure::Range{0, 1}, figure::Range{0, 0}};
        const ViewState odd{.first = "profile", .beside = "convergence", .time = 3, .zoom = flat};
        Workbook workbook{.experiment = experimentOf("route"), .view = odd};
        workbook.scenes.push_back({.view = odd, .experiment = workbook.experiment});
        addFigure(workbook).panels.push_back({odd});
        saveWorkbook(registry(), workbook, folder.filePath("odd.toml"));
        const Workbook reread = readWorkbook(registry(), folder.filePath("odd.toml"));
        for (const ViewState& view : {reread.view, reread.scenes.at(0).view, reread.figures.at(0).panels.at(0).view})
            QVERIFY((view == ViewState{.first = "profile", .time = 3}));
    }

    void aFailedSaveLeavesNothing()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("taken"));
        QVERIFY_THROWS_EXCEPTION(Failure, writeFile(folder.filePath("taken"), "x"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList());
    }

    void aSchemeFileRuns()
    {
        const QTemporaryDir folder;
        QCOMPARE(runOf("equations steps=2 t_end=1 scheme=" + makeFile(folder, "r.toml", ralston)).solution.final[0],
                 std::pow(1 - 0.5 + 0.125, 2));
    }

    void coefficientsHaveTheirRealOrder()
    {
        QCOMPARE(cardOf(ralston).order, 2);
        const SchemeCard slip = cardOf(QString(ralston).replace("2/3", "1/2"));
        QCOMPARE(slip.order, 1);
        QCOMPARE(slip.limit, "Σ bᵢ cᵢ gives 0.375, where order 2 needs 1/2");
        // Simpson's weights meet the quadrature conditions of order 3, but not the one that couples stages.
        VERIFY_MENTIONS(cardOf("[runge_kutta]\na = [[], [0.5], [1]]\nb = [\"1/6\", \"2/3\", \"1/6\"]").limit,
                        "Σ bᵢ aᵢⱼ cⱼ gives 0, where order 3 needs 1/6");
        QCOMPARE(cardOf("[runge_kutta]\na = [[]]\nb = [0.9]").order, 0);

        const QString simpson = "[multistep]\ny = [0, 1]\nf = [\"4/3\", \"1/3\"]\nf_next = \"1/3\"\n";
        QCOMPARE(cardOf(simpson).order, 4);
        QCOMPARE(cardOf(simpson + "[predictor]\ny = [1]\nf = [1]").order, 2);
        const SchemeCard dahlquist = cardOf("[multistep]\ny = [-4, 5]\nf = [4, 2]");
        QVERIFY(dahlquist.order == 3 && !dahlquist.zeroStable);
        QVERIFY(!cardOf("[multistep]\ny = [2, -1]\nf = [1, -1]").zeroStable);
    }

    void formulasComeFromTheCoefficients()
    {
        QCOMPARE(cardOf(ralston).formula, (QStringList{"k₁ = f(tₙ, yₙ)", "k₂ = f(tₙ + 2h/3, yₙ + h (2/3·k₁))",
                                                       "yₙ₊₁ = yₙ + h (1/4·k₁ + 3/4·k₂)"}));
        QCOMPARE(schemeCard(*registry().scheme("ab2")).formula, QStringList{"yₙ₊₁ = yₙ + h (3/2·fₙ − 1/2·fₙ₋₁)"});
        QCOMPARE(schemeCard(*registry().scheme("dopri5")).cost, "6 evaluations a step");
    }

    void textStaysTextInCsv()
    {
        QCOMPARE(csvRow({QString("=1+1"), QString("a,\"b\""), -0.1, notANumber, 1e300}),
                 "'=1+1,\"a,\"\"b\"\"\",-0.1,,1e+300\n");
    }

    void faultyPluginsAreRefusedWithTheReason()
    {
        const QTemporaryDir folder;
        makeFile(folder, "text.so", "not a library");
        const Registry mixed = loadPlugins(Registry::standardFolders() + QStringList{BROKEN_PLUGIN_DIR, folder.path()});
        QCOMPARE(mixed.schemeIds(), registry().schemeIds());
        QHash<QString, QString> reasons;
        for (const PluginFile& file : mixed.files())
            reasons[QFileInfo(file.path).baseName()] = file.refusal;
        VERIFY_MENTIONS(reasons["from-the-future"], "SDK version 99");
        VERIFY_MENTIONS(reasons["taken-id"], "already taken");
        VERIFY_MENTIONS(reasons["bad-tableau"], "runge_kutta.a");
        VERIFY_MENTIONS(reasons["text"], "not a Qt plugin");
        VERIFY_MENTIONS(reasons["misspelt"], "Did you mean \"advice\"?");
    }
};

PURSUIT_TEST(FilesTest);

} // namespace
} // namespace pursuit::test

#include "files_test.moc"
