#include "app/lab/lab_work.h"
#include "app/lab/remembered.h"
#include "core/base/files.h"
#include "core/experiment/workbook_file.h"
#include "tests/gui/bench.h"

#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace pursuit::test {
namespace {

constexpr auto lecture = R"(# For Tuesday
scenario = "dog-rabbit"
[settings]
dog_speed = 3 # a greyhound
[[scenes]]
title = "Slow"
settings = {dog_speed = 1.5}
)";

QString draftsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/drafts";
}

QFileInfoList drafts()
{
    return QDir(draftsFolder()).entryInfoList({"*.toml"});
}

double speedOf(const Experiment& experiment)
{
    return experiment.settings["dog_speed"].parsed.toDouble();
}

void open(Bench& bench, const QString& path)
{
    bench.withDialogs([&] { bench.press(QKeySequence::Open); }, {enterPath(path)});
}

void setSpeed(Bench& bench, const QString& speed)
{
    bench.click("Experiment");
    bench.type("Dog speed", speed);
}

void showFirstScene(Bench& bench)
{
    auto& list = named<QListWidget>(bench.window(), "List of scenes");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
    settle(bench.results());
}

void save(Bench& bench, const QString& answer)
{
    bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {pushButton(answer)});
}

/// Adds the view on screen as a scene, saves, and reads that scene from the file.
Scene savedScene(Bench& bench, const QString& path)
{
    bench.press(QKeySequence("Ctrl+L"));
    bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {enterPath(path)});
    return readWorkbook(registry(), path).scenes.at(0);
}

void startLab(Bench& bench, const QString& student)
{
    bench.click("Lab");
    QTest::keyClick(&named(bench.window(), "List of labs"), Qt::Key_Home);
    bench.withDialogs([&] { bench.click("Start or resume"); }, {[&](QWidget& dialog) {
                          auto& id = named<QLineEdit>(dialog, "Student id");
                          id.selectAll();
                          QTest::keyClicks(&id, student + '\r');
                      }});
}

bool holds(const QString& path, const QString& words)
{
    return QFile::exists(path) && readTextFile(path, largestTomlFile).contains(words);
}

class SavingTest : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;

private slots:
    void lookingAtASceneLeavesTheFilesOwnExperiment()
    {
        const QString path = makeFile(mFolder, "look.toml", lecture);
        Bench bench;
        open(bench, path);
        showFirstScene(bench);
        QCOMPARE(speedOf(bench.editor().experiment()), 1.5);
        bench.type("Scene title", "Slower");
        bench.press(QKeySequence::Save);
        const Workbook saved = readWorkbook(registry(), path);
        QCOMPARE(speedOf(saved.experiment), 3.0);
        QCOMPARE(saved.scenes.at(0).title, "Slower");
        QVERIFY(holds(path, "# For Tuesday") && holds(path, "dog_speed = 3  # a greyhound"));
        bench.click("Back to the file's own experiment");
        QCOMPARE(speedOf(bench.editor().experiment()), 3.0);
        QVERIFY(!bench.window().isWindowModified());
    }

    void aChartChosenBeforeTheNewScenarioIsSolvedCanBeSaved()
    {
        Bench bench("dog-rabbit");
        auto& charts = named<QComboBox>(bench.window(), "Second chart");
        // With no event loop between these keys, the list still has the dog's charts.
        QTest::keyClicks(&named(bench.window(), "Scenario"), "Route");
        QCOMPARE(bench.editor().experiment().scenario, "route");
        QTest::keyClicks(&charts, "Stability");
        settle(bench.results());
        QCOMPARE(bench.view().beside, QString());
        QCOMPARE(savedScene(bench, mFolder.filePath("early.toml")).experiment.scenario, "route");
    }

    void theCursorIsSavedHoweverLateItIs()
    {
        Bench bench("equations");
        bench.type("Equations", "y' = -y / 1e20");
        bench.type("End time", "1e20");
        QTest::keyClick(&named(bench.window(), "Time"), Qt::Key_End);
        QCOMPARE(savedScene(bench, mFolder.filePath("late.toml")).view.time.value_or(0), 1e20);
    }

    void aMapDoesNotTakeThePlaceOfTheOpenFile()
    {
        const QString path = makeFile(mFolder, "rabbit.toml", "scenario = 'dog-rabbit'\n");
        Bench bench;
        open(bench, path);
        open(bench, makeFile(mFolder, "flat.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n"));
        QCOMPARE(bench.editor().experiment().scenario, "route");
        save(bench, "Cancel");
        QCOMPARE(readWorkbook(registry(), path).experiment.scenario, "dog-rabbit");
    }

    void changesToASceneGoWhereTheUserSays()
    {
        const QString path = makeFile(mFolder, "change.toml", lecture);
        Bench bench;
        open(bench, path);
        showFirstScene(bench);
        setSpeed(bench, "7");
        save(bench, "Cancel");
        QCOMPARE(readTextFile(path, largestTomlFile), lecture);
        save(bench, "Add as a scene");
        QCOMPARE(speedOf(readWorkbook(registry(), path).scenes.at(1).experiment), 7.0);
        QCOMPARE(speedOf(readWorkbook(registry(), path).experiment), 3.0);
        setSpeed(bench, "8");
        save(bench, "Replace the file's own experiment");
        QCOMPARE(speedOf(readWorkbook(registry(), path).experiment), 8.0);
    }

    void aSecondWindowAsksBeforeReplacingTheFirstOnesWork()
    {
        const QString path = makeFile(mFolder, "shared.toml", lecture);
        Bench first;
        open(first, path);
        Bench second;
        open(second, path);
        setSpeed(first, "4");
        first.press(QKeySequence::Save);
        setSpeed(second, "5");
        save(second, "Cancel");
        QCOMPARE(speedOf(readWorkbook(registry(), path).experiment), 4.0);
        save(second, "Replace");
        QCOMPARE(speedOf(readWorkbook(registry(), path).experiment), 5.0);
    }

    void aFailedSaveSaysSoAndTheWorkStaysUnsaved()
    {
        QVERIFY(QDir(mFolder.path()).mkdir("stick"));
        Bench bench;
        open(bench, makeFile(mFolder, "stick/e.toml", lecture));
        setSpeed(bench, "4");
        QVERIFY(QDir(mFolder.filePath("stick")).removeRecursively());
        QString complaint;
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {[&](QWidget& box) {
                              complaint = visibleText(box);
                              box.close();
                          }});
        VERIFY_MENTIONS(complaint, "e.toml cannot be written");
        QVERIFY(bench.window().isWindowModified());
    }

    void workThatWasLeftBehindIsRecoveredButALiveWindowsIsNot()
    {
        const QString path = makeFile(mFolder, "lost.toml", lecture);
        const auto recover = [](Bench& bench) { return [&] { bench.openMenu("File", "Recover"); }; };
        Bench next;
        QByteArray left;
        {
            Bench killed;
            open(killed, path);
            setSpeed(killed, "6");
            QTRY_COMPARE(drafts().size(), 1);
            next.withDialogs(recover(next), {});
            left = readTextFile(drafts().first().filePath(), largestTomlFile).toUtf8();
        }
        QCOMPARE(drafts().size(), 0);
        writeFile(draftsFolder() + "/left.toml", left);
        next.withDialogs(recover(next), {pushButton("Later")});
        next.withDialogs(recover(next), {pushButton("Recover")});
        QCOMPARE(speedOf(next.editor().experiment()), 6.0);
        QVERIFY(next.window().isWindowModified() && drafts().size() == 1);
        next.press(QKeySequence::Save);
        QVERIFY(holds(path, "dog_speed = 6  # a greyhound"));
        QCOMPARE(drafts().size(), 0);
    }

    void workInProgressFromAnEarlierReleaseIsTakenUp()
    {
        const QDir kept(SOURCE_DIR "/tests/compat/1.1/kept");
        const QDir data(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
        for (QDirIterator files(kept.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString copy = data.filePath(kept.relativeFilePath(files.next()));
            QVERIFY(data.mkpath(QFileInfo(copy).path()) && QFile::copy(files.filePath(), copy));
        }
        Bench bench;
        bench.withDialogs([&] { bench.openMenu("File", "Recover"); }, {pushButton("Recover")});
        QCOMPARE(speedOf(bench.editor().experiment()), 3.25);

        Bench student;
        student.withDialogs([&] { student.dropFile(kept.filePath("../files/saved/for-students.toml")); },
                            {[](QWidget& dialog) {
                                auto& id = named<QLineEdit>(dialog, "Student id");
                                id.selectAll();
                                QTest::keyClicks(&id, "ada\r");
                            }});
        QCOMPARE(named<QPlainTextEdit>(student.window(), "Answer").toPlainText(), "It keeps the first slope.");

        Bench exploring; // who had moved the step since answering
        startLab(exploring, "s17");
        QCOMPARE(exploring.editor().experiment().settings["step"], 0.0625);
        QCOMPARE(named<QLineEdit>(exploring.window(), "Answer").text(), "0.013");
    }

    void twoWindowsOnOneLabPoolTheirAnswers()
    {
        const QString path = lab::progressPath("one-step", "dee");
        {
            Bench first;
            startLab(first, "dee");
            Bench second;
            startLab(second, "dee");
            first.click("Begin");
            first.type("Prediction", "From the first");
            QTRY_VERIFY(holds(path, "From the first"));
            second.click("Begin");
            second.click("Next page of the lab");
            second.type("Prediction", "From the second");
        }
        QVERIFY(holds(path, "From the first") && holds(path, "From the second"));
    }

    void aTaskThatIsGoneCostsOnlyItsOwnAnswer()
    {
        const QString path = lab::progressPath("one-step", "fay");
        QDir().mkpath(QFileInfo(path).path());
        {
            Bench bench;
            startLab(bench, "fay");
            bench.click("Begin");
            bench.type("Prediction", "Still fits");
        }
        writeFile(path, readTextFile(path, largestTomlFile).toUtf8() + "[[answers]]\ntask = 'gone'\nvalue = 'Old'\n");
        {
            Bench bench;
            startLab(bench, "fay");
            VERIFY_MENTIONS(bench.text(), "no task \"gone\"");
        }
        QVERIFY(holds(path, "Still fits") && !holds(path, "Old"));
        const QFileInfoList copies = QFileInfo(path).dir().entryInfoList({"fay-*"});
        QVERIFY(copies.size() == 1 && holds(copies[0].filePath(), "Old"));
    }

    void rivalAnswersToOneTaskAreBothKept()
    {
        const QString path = lab::progressPath("one-step", "eve");
        Bench bench;
        startLab(bench, "eve");
        bench.click("Begin");
        bench.type("Prediction", "Early");
        QTRY_VERIFY(holds(path, "Early"));
        writeFile(path, readTextFile(path, largestTomlFile).replace("Early", "Theirs").toUtf8());
        QTest::keyClicks(&named(bench.window(), "Prediction"), " and ours");
        QTRY_VERIFY(holds(path, "and ours") && bench.text().contains("Another window"));
        const QFileInfoList copies = QFileInfo(path).dir().entryInfoList({"eve-*"});
        QVERIFY(copies.size() == 1 && holds(copies[0].filePath(), "Theirs"));
    }
};

PURSUIT_TEST(SavingTest);

} // namespace
} // namespace pursuit::test

#include "saving_test.moc"
