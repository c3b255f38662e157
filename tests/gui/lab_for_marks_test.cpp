#include "core/base/files.h"
#include "tests/gui/bench.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

namespace pursuit::test {
namespace {

/// A lab for marks with one task, in which the student may change the dog's speed.
void openQuiz(Bench& bench, const QTemporaryDir& folder, const QByteArray& kind, const QString& student)
{
    const QString lab =
        makeFile(folder, "quiz.toml",
                 "id = 'quiz'\nfor_marks = true\nwithheld = true\nscenario = 'dog-rabbit'\n[[tasks]]\nid = 'meet'\n"
                 "title = 'Meet'\ntext = 'Meet.'\nunlock = ['dog_speed']\nkind = '" +
                     kind + "'\n");
    bench.withDialogs([&] { bench.dropFile(lab); }, {[&](QWidget& dialog) {
                          named<QLineEdit>(dialog, "Student id").selectAll();
                          QTest::keyClicks(&named(dialog, "Student id"), student + '\r');
                      }});
}

void beginQuiz(Bench& bench)
{
    bench.click("Next page of the lab");
    bench.type("Prediction", "No idea");
    bench.click("Run it");
}

/// Leaves a dog's speed of 1.625 recorded with the answer, and 3.375 on screen.
void answerThenExplore(Bench& bench, const QTemporaryDir& folder, const QString& student)
{
    openQuiz(bench, folder, "number", student);
    beginQuiz(bench);
    bench.type("Dog speed", "1.625");
    bench.type("Answer", "7");
    bench.type("Dog speed", "3.375");
}

class LabForMarksTest : public QObject {
    Q_OBJECT

private slots:
    void aCheckedGoalIsKeptInALabForMarks()
    {
        const QTemporaryDir folder;
        Bench bench;
        openQuiz(bench, folder, "goal", "kept");
        QVERIFY(bench.text().contains("for marks") && !bench.text().contains("minutes")); // the lab gives none
        beginQuiz(bench);
        auto& speed = named<QLineEdit>(bench.window(), "Dog speed");
        speed.setFocus();
        speed.selectAll();
        QTest::keyClicks(&speed, "1.5"); // with no Enter
        bench.click("Check");
        QTRY_VERIFY(bench.text().contains("Recorded"));
        bench.type("Dog speed", "3");
        QTRY_VERIFY(bench.text().contains("If these are your answer"));
        VERIFY_MENTIONS(bench.text(), "Recorded: Dog speed = 1.5");
        const auto turn = [&] { bench.click("Next page of the lab"); };
        bench.withDialogs(turn, {[](QWidget& dialog) {
                              const QString question = dynamic_cast<QMessageBox&>(dialog).text();
                              VERIFY_MENTIONS(question, "On screen: Dog speed = 3");
                              VERIFY_MENTIONS(question, "Recorded: Dog speed = 1.5");
                              pushButton("Those recorded")(dialog);
                          }});
        bench.click("Previous page of the lab");
        QCOMPARE(bench.editor().experiment().settings["dog_speed"], 1.5);

        QTRY_VERIFY(bench.text().contains("Recorded"));
        bench.type("Dog speed", "2.5");
        bench.withDialogs(turn, {pushButton("Cancel")});
        QCOMPARE(named<QComboBox>(bench.window(), "Page of the lab").currentIndex(), 1);
        bench.withDialogs(turn, {pushButton("Those on screen")});
        bench.click("Previous page of the lab");
        QCOMPARE(bench.editor().experiment().settings["dog_speed"], 2.5);
    }

    void settingsThatAreNotYetRecordedOutlastTheWindow()
    {
        const QTemporaryDir folder;
        {
            Bench bench;
            answerThenExplore(bench, folder, "back");
        }
        Bench bench;
        openQuiz(bench, folder, "number", "back");
        QCOMPARE(bench.editor().experiment().settings["dog_speed"], 3.375);
        QTRY_VERIFY(bench.text().contains("Recorded: Dog speed = 1.625"));
    }

    void theLastPageNamesAnAnswerThatCannotBeRead()
    {
        const QTemporaryDir folder;
        Bench bench;
        openQuiz(bench, folder, "number", "slip");
        beginQuiz(bench);
        bench.type("Answer", "7 or so");
        bench.click("Next page of the lab");
        QTRY_VERIFY(bench.text().contains("Cannot be read: mend it"));
        const auto& pages = named<QComboBox>(bench.window(), "Page of the lab");
        QCOMPARE(pages.itemText(1), "Task 1 of 1");
        bench.click("Previous page of the lab");
        bench.type("Answer", "7");
        QCOMPARE(pages.itemText(1), "Task 1 of 1, answered");
    }

    void handingInAsksWhichSettingsANumberBelongsTo()
    {
        const QTemporaryDir folder;
        Bench bench;
        answerThenExplore(bench, folder, "early");
        QTest::keyClick(&named(bench.window(), "Answer"), Qt::Key_End);
        QTest::keyClick(&named(bench.window(), "Answer"), Qt::Key_Backspace);
        QTest::keyClicks(&named(bench.window(), "Answer"), "7.1");
        bench.withDialogs([&] { bench.type("Answer", "7.2"); }, {pushButton("Cancel")});
        const auto handIn = [&](const QString& choice, const QString& name) {
            bench.withDialogs([&] { bench.press(QKeySequence::Save); },
                              {pushButton(choice), enterPath(folder.filePath(name))});
            return readTextFile(folder.filePath(name), 1e6);
        };
        const QString first = handIn("Those recorded", "first.toml");
        VERIFY_MENTIONS(first, "dog_speed = 1.625");
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {enterPath(folder.filePath("unasked.toml"))});
        bench.type("Dog speed", "3.875");
        bench.withDialogs([&] { bench.openMenu("Labs", "Leave the lab"); }, {pushButton("Cancel")});
        const QString second = handIn("Those on screen", "second.toml");
        VERIFY_MENTIONS(second, "dog_speed = 3.875");
    }
};

PURSUIT_TEST(LabForMarksTest);

} // namespace
} // namespace pursuit::test

#include "lab_for_marks_test.moc"
