#include "app/lab/lab_work.h"
#include "app/lab/remembered.h"
#include "core/base/files.h"
#include "core/lab/typed_answer.h"
#include "tests/gui/bench.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>
#include <QTableWidget>
#include <QThread>
#include <QTimer>

namespace pursuit::test {
namespace {

void start(Bench& bench, int lab, const QString& student, const QString& name = {})
{
    bench.click("Lab");
    QTest::keyClick(&named(bench.window(), "List of labs"), Qt::Key_Home);
    for (int i = 1; i < lab; ++i)
        QTest::keyClick(&named(bench.window(), "List of labs"), Qt::Key_Down);
    bench.withDialogs([&] { bench.click("Start or resume"); }, {[&](QWidget& dialog) {
                          auto& id = named<QLineEdit>(dialog, "Student id");
                          id.selectAll();
                          QTest::keyClicks(&id, student);
                          QTest::keyClicks(&named(dialog, "Name"), name);
                          QTest::keyClick(&id, Qt::Key_Return);
                      }});
}

void predict(Bench& bench)
{
    bench.type("Prediction", "No idea");
    bench.click("Run it");
}

/// Types a number that is on the screen, as a student copies it.
void answer(Bench& bench, const QString& shown)
{
    auto& field = named<QLineEdit>(bench.window(), "Answer");
    field.selectAll();
    QTest::sendKeyEvent(QTest::Click, &field, Qt::Key_unknown, shown, {});
    bench.click("Check");
}

QString cell(Bench& bench, const QString& table, int row, int column)
{
    return named<QTableWidget>(bench.window(), table).item(row, column)->text();
}

double numberAfter(Bench& bench, const QString& words)
{
    return QRegularExpression(words + R"( ([\d.e-]+))")
        .match(bench.text().remove(QRegularExpression("<[^>]*>")))
        .captured(1)
        .toDouble();
}

class LabTest : public QObject {
    Q_OBJECT

private slots:
    void aLabReportDoesNotStopAnotherExport()
    {
        const QTemporaryDir out;
        std::atomic<bool> released = false;
        Bench bench;
        start(bench, 1, "Grace 3");
        const auto slowWriter = [&](const QString& path, const Progress& progress, const Sources& /*sources*/) {
            for (; !released; QThread::msleep(1))
                progress.check();
            writeFile(path, "done");
            return QStringList();
        };
        bench.window().exports().write(out.filePath("slow.txt"), slowWriter);
        QString message;
        const auto read = [&](QWidget& box) {
            message = visibleText(box);
            released = true;
            box.close();
        };
        bench.withDialogs([&] { bench.openMenu("Labs", "Lab report as PDF"); },
                          {enterPath(out.filePath("report.pdf")), read});
        VERIFY_MENTIONS(message, "Another export is still under way");
        QVERIFY(QFile::exists(out.filePath("slow.txt")));
    }

    void aWrittenSchemeIsMendedAndMarked()
    {
        Bench bench;
        start(bench, 11, "Ada 17");
        bench.click("Begin");
        predict(bench);
        bench.click("Check");
        QTRY_VERIFY(bench.text().contains("It must have two stages and order 2."));
        auto& lines = named<QPlainTextEdit>(bench.window(), "Lines of the step");
        lines.setFocus();
        QVERIFY(lines.find(QRegularExpression(R"(k2 = f\(t)")));
        QTest::keyClick(&lines, Qt::Key_Right);
        QTest::keyClicks(&lines, QString(" + %1h").arg(numberAfter(bench, "takes its second slope")));
        bench.click("Check");
        QTRY_VERIFY(bench.text().contains("Right"));
    }

    void aProgramsTableIsMarked()
    {
        Bench bench;
        start(bench, 12, "Ada 17");
        bench.click("Begin");
        predict(bench);
        const double force = numberAfter(bench, "′ =");
        const auto paste = [&](double lateness) {
            QString output;
            double y = numberAfter(bench, R"(\(0\) =)");
            for (int i = 0; i <= 20; ++i) {
                output += QString("%1 %2\n").arg(0.1 * i).arg(y, 0, 'g', 12);
                y += 0.1 * (force * std::sin(3 * (0.1 * i + lateness)) - y * y);
            }
            bench.paste(output);
            bench.click("Check");
        };
        paste(0.1);
        QTRY_VERIFY(named<QLabel>(bench.window(), "Feedback").text().contains("time is advanced before the step"));
        paste(0);
        QTRY_VERIFY(named<QLabel>(bench.window(), "Feedback").text().contains("Right"));
    }

    void aRunsCopyButtonFollowsTheLock()
    {
        Bench bench;
        bench.click("Settings of run 1");
        bench.editor().setLock(lab::Lock{bench.editor().experiment()});
        QVERIFY(!named(bench.window(), "Copy run 1").isEnabled());
        bench.editor().setLock({});
        QVERIFY(named(bench.window(), "Copy run 1").isEnabled());
    }

    void aStudentCompletesALabAndTheCommandLineMarksIt()
    {
        const QTemporaryDir inbox;
        Bench bench;
        start(bench, 1, "Ada 17");
        bench.click("Begin");
        VERIFY_MENTIONS(bench.text(), "Make your prediction first");
        predict(bench);

        const std::vector<double> dog = finalOf(bench.run(), "dog");
        const std::vector<double> rabbit = finalOf(bench.run(), "rabbit");
        const double share = numberAfter(bench, "dog runs at") * numberAfter(bench, "h =") / distance(dog, rabbit);
        const QPointF landing = bench.chart().drawing().mapping.toDevice(
            {std::lerp(dog[0], rabbit[0], share), std::lerp(dog[1], rabbit[1], share), 0});
        QTest::mouseClick(&bench.chart(), Qt::LeftButton, {}, (landing + QPointF(25, 0)).toPoint());
        bench.click("Check");
        VERIFY_MENTIONS(bench.text(), "That is not the place");
        QVERIFY(!bench.text().contains("Find the vector"));
        bench.click("Show a hint");
        QVERIFY(bench.text().contains("Find the vector") && !bench.text().contains("Divide the vector"));
        QTest::mouseClick(&bench.chart(), Qt::LeftButton, {}, landing.toPoint());
        bench.click("Check");
        VERIFY_MENTIONS(bench.text(), "Right.");
        const QString given = named<QLineEdit>(bench.window(), "Answer").text();
        QTest::mouseDClick(bench.window().windowHandle(), Qt::LeftButton, {},
                           bench.chart().mapTo(&bench.window(), bench.chart().rect().center()));
        QCOMPARE(named<QLineEdit>(bench.window(), "Answer").text(), given);
        bench.click("Check");
        VERIFY_MENTIONS(bench.text(), "Right.");
        QVERIFY(named(bench.window(), "Feedback").contentsRect().left() > 3); // clear of its coloured bar
        named(bench.window(), "Answer").setFocus();
        QTest::keyClick(bench.window().focusWidget(), Qt::Key_Return);
        QTRY_COMPARE(bench.window().focusWidget()->accessibleName(), "Explanation");
        bench.type("Explanation", "It aims too early.");

        bench.click("Go on");
        predict(bench);
        int presses = 0;
        while (!bench.chart().figure().title.endsWith("step 3: stage 4 of 4") && ++presses < 20)
            bench.click("Next stage");
        answer(bench, cell(bench, "Errors of this step", 0, 3));
        VERIFY_MENTIONS(bench.text(), "That is the global error");
        answer(bench, cell(bench, "Errors of this step", 0, 2));

        bench.click("Go on");
        predict(bench);
        bench.type("Step h", QString::number(bench.run().spec.method.step / 2));
        answer(bench, cell(bench, "Results", 0, 3));

        bench.click("Go on");
        predict(bench);
        bench.choose("Scheme of run 1", "Heun");
        const double bound =
            lab::typedNumber(QRegularExpression(R"(error under (\S+))").match(bench.text()).captured(1));
        for (int tries = 0; tries < 2; ++tries)
            bench.type("Steps", QString::number(std::ceil(static_cast<double>(bench.run().solution.counts.steps) *
                                                          std::sqrt(bench.run().solution.maxError / (0.9 * bound)))));
        bench.click("Go on");
        bench.type("Answer", "It is slow.");
        bench.click("Go on");
        QVERIFY(!bench.text().contains("not "));
        bench.withDialogs([&] { bench.click("Save the file to hand in…"); }, {enterPath(inbox.filePath("ada.toml"))});

        const QTemporaryDir out;
        QCOMPARE(QProcess::execute(PROGRAM, {"lab", "mark", inbox.path(), "-o", out.filePath("grades.csv")}), 0);
        VERIFY_MENTIONS(readTextFile(out.filePath("grades.csv"), 1e6), "Ada 17,,marked,5,5,1,1,1,2,ada.toml");
        for (const char* words : {"It aims too early.", "Scheme = "})
            VERIFY_MENTIONS(readTextFile(out.filePath("grades-summary.html"), 1e6), words);

        bench.withDialogs([&] { bench.click("Lab report as PDF…"); }, {enterPath(out.filePath("report.pdf"))});
        QCOMPARE(QProcess::execute("pdftotext", {"-layout", out.filePath("report.pdf")}), 0);
        VERIFY_MENTIONS(readTextFile(out.filePath("report.txt"), 1e6), "It is slow.");
        const QRegularExpression stepAskedFor("Euler +3 ");
        QVERIFY(readTextFile(out.filePath("report.txt"), 1e6).contains(stepAskedFor));

        bool isAsked = false;
        bench.withDialogs([&] { bench.openMenu("Labs", "Mark a class"); }, {[&](QWidget& dialog) {
                              if (!std::exchange(isAsked, true)) {
                                  auto& folder = named<QLineEdit>(dialog, "Submissions");
                                  QTest::keyClicks(&folder, inbox.path());
                                  QTest::keyClick(&folder, Qt::Key_Return);
                              } else if (visibleText(dialog).contains("Ada 17\nMarked\n5\n")) {
                                  dialog.close();
                              }
                          }});
        QCOMPARE(readTextFile(inbox.filePath("grades.csv"), 1e6), readTextFile(out.filePath("grades.csv"), 1e6));
    }

    void halfTypedTextStaysWithItsTaskWhenThePageTurnsToAnotherScenario()
    {
        Bench bench;
        start(bench, 10, "cy");
        const auto turn = [&](Qt::Key key) { bench.press(QKeySequence(Qt::ALT | key)); };
        for (int page = 0; page < 4; ++page)
            turn(Qt::Key_Right);
        predict(bench);
        auto& budget = named<QLineEdit>(bench.window(), "Energy budget");
        budget.setFocus();
        QTest::keyClicks(&budget, "12e6");
        turn(Qt::Key_Left);
        QCOMPARE(bench.editor().experiment().scenario, "route");
        QVERIFY(!bench.editor().experiment().settings.contains("energy_budget_j"));
        turn(Qt::Key_Right);
        QCOMPARE(bench.run().spec.settings["energy_budget_j"].toDouble(), 12e6);
        bench.openMenu("File", "New");
        QCOMPARE(bench.editor().experiment().scenario, "dog-rabbit");
    }

    void tabLeavesThePanelAndTheExplanationWaitsForAnAnswer()
    {
        Bench bench;
        start(bench, 2, "di");
        bench.click("Begin");
        predict(bench);
        QVERIFY(!bench.text().contains("not exactly 4"));
        answer(bench, "1");
        VERIFY_MENTIONS(bench.text(), "not exactly 4");
        QStringList visited;
        for (int presses = 0; presses < 40; ++presses) {
            QTest::keyClick(bench.window().focusWidget(), Qt::Key_Tab);
            visited << bench.window().focusWidget()->accessibleName();
        }
        for (const char* name : {"Page of the lab", "Export figure", "Explanation", "Answer"})
            QVERIFY2(visited.contains(name), name);
    }

    void nothingRunsWithoutAPrediction()
    {
        Bench bench;
        start(bench, 2, "eli");
        bench.click("Begin");
        bench.click("Run it");
        VERIFY_MENTIONS(bench.text(), "A rough guess is enough");
        QVERIFY(!bench.window().labWork().guidance().veil.isEmpty());
        predict(bench);
        QVERIFY(bench.window().labWork().guidance().veil.isEmpty());
    }

    void whatIsNotTheStudentsIsLocked()
    {
        Bench bench;
        start(bench, 4, "bob");
        bench.click("Begin");
        predict(bench);
        const Experiment before = bench.editor().experiment();
        bench.click("Experiment");
        QVERIFY(named(bench.window(), "Capture radius").isEnabled());
        for (const char* name : {"Human speed", "Scenario", "Scheme of run 1"})
            QVERIFY2(!named(bench.window(), name).isEnabled(), name);
        const QPointF raptor =
            bench.chart().drawing().mapping.toDevice({bench.run().solution.problem->initial[0], 0, 0});
        bench.drag(bench.chart(), raptor, raptor - QPointF(30, 0));
        bench.click("Settings of run 1");
        bench.click("Copy run 1");
        QVERIFY(bench.editor().experiment() == before);
        bench.openMenu("Labs", "Leave");
        bench.click("Experiment");
        QVERIFY(named(bench.window(), "Human speed").isEnabled());
    }

    void progressIsOnDiskWhileTheWindowIsStillOpen()
    {
        Bench first;
        start(first, 4, "cy");
        first.click("Begin");
        predict(first);
        first.type("Capture radius", "1e-7");
        answer(first, "1");
        first.type("Explanation", "Half a thought");
        const QString path = lab::progressPath("missed-raptor", "cy");
        QTRY_VERIFY(QFile::exists(path) && readTextFile(path, 1e6).contains("Half a thought"));

        Bench second;
        start(second, 4, "CY");
        VERIFY_MENTIONS(second.text(), "You predicted: No idea");
        QCOMPARE(second.run().spec.settings["capture_radius"].toDouble(), 1e-7);
    }

    void aNameStaysWithItsId()
    {
        Bench bench;
        const auto visit = [&](const QString& student, const QString& name) {
            start(bench, 3, student, name);
            const QString text = bench.text();
            bench.openMenu("Labs", "Leave");
            return text;
        };
        VERIFY_MENTIONS(visit("first", "One"), "One (first)");
        QVERIFY(!visit("second", {}).contains("One"));
        VERIFY_MENTIONS(visit("third", "Three"), "Three (third)");
        VERIFY_MENTIONS(visit("first", {}), "One (first)");
        VERIFY_MENTIONS(bench.text(), "multistep scheme reuses");
    }

    void anOlderFileDoesNotReplaceNewerWorkUnasked()
    {
        const QTemporaryDir folder;
        Bench bench;
        start(bench, 3, "b.ortiz");
        bench.click("Begin");
        predict(bench);
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {enterPath(folder.filePath("b.ortiz"))});
        answer(bench, "7");
        bench.choose("Page of the lab", "Hand in");
        VERIFY_MENTIONS(bench.text(), "changed your work since you saved b.ortiz.toml");
        bench.openMenu("Labs", "Leave");

        for (const auto& [choice, kept] : {std::pair("The work on this computer", "7"), {"The file", ""}}) {
            bench.withDialogs([&] { bench.openMenu("Labs", "Open a lab"); },
                              {enterPath(folder.filePath("b.ortiz.toml")), pushButton(choice)});
            QCOMPARE(named<QLineEdit>(bench.window(), "Answer").text(), kept);
            bench.choose("Page of the lab", "Hand in");
            VERIFY_MENTIONS(bench.text(), *kept == '7' ? "since you saved b.ortiz.toml" : "Saved as b.ortiz.toml");
        }
    }

    void aLabIsCheckedAndCopiedFromTheWindow()
    {
        const QTemporaryDir folder;
        const QByteArray text = R"(id = "own"
scenario = "equations"
settings = {steps = 4}
[[tasks]]
kind = "goal"
title = "More"
text = "Take more steps."
unlock = ["steps"]
require = [{that = "steps > 4", otherwise = "More."}]
solution.settings = {steps = 5})";
        Bench bench;
        const auto whenProven = [](QWidget& dialog) {
            if (visibleText(dialog).contains("100%"))
                QTimer::singleShot(0, &dialog, [&dialog] { pushButton("Save the students' copy…")(dialog); });
        };
        bench.withDialogs([&] { bench.openMenu("Labs", "Check a lab"); },
                          {enterPath(makeFile(folder, "own.toml", text)), whenProven,
                           enterPath(folder.filePath("copy.toml")), pushButton("Close")});
        const QString copy = readTextFile(folder.filePath("copy.toml"), 1e6);
        QVERIFY(copy.contains("Take more steps.") && !copy.contains("solution"));
    }

    void aTablePastedJustBeforeThePageTurnsIsKept()
    {
        Bench bench;
        start(bench, 12, "hasty");
        bench.click("Begin");
        predict(bench);
        named(bench.window(), "The table").setFocus();
        bench.paste("0 1\n0.25 0.681250000000\n0.5 0.464101562500\n0.75 0.316169189453\n1 0.215390260315\n");
        bench.click("Next page of the lab");
        QTest::qWait(600);
        bench.click("Previous page of the lab");
        VERIFY_MENTIONS(bench.editor().experiment().study["program"].toString(), "0.68125");
    }
};

PURSUIT_TEST(LabTest);

} // namespace
} // namespace pursuit::test

#include "lab_test.moc"
