#include "app/shell/marking_dialog.h"
#include "app/views/chart_view.h"
#include "core/base/files.h"
#include "tests/gui/bench.h"

#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabBar>
#include <QTableWidget>

namespace pursuit::test {
namespace {

constexpr auto essayLab = R"(id = "essay"
scenario = "dog-rabbit"
settings = {steps = 10, t_end = 0.5, capture = "off"}
[[tasks]]
id = "n"
kind = "number"
title = "Steps"
text = "How many?"
points = 3
answer = "steps"
tolerance = 0.1
solution = {text = "Count them."}
[[tasks]]
id = "why"
kind = "text"
title = "Why"
text = "Why *is* it **so**?"
points = 2
solution = {text = "It keeps its aim."}
)";

class MarkingPageTest : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;
    std::unique_ptr<MarkingDialog> mDialog;

    void handIn(const QString& file, const QByteArray& student, const QByteArray& steps, const QByteArray& words)
    {
        makeFile(mFolder, "class/" + file,
                 "lab = 'essay'\nstudent = '" + student + "'\n[[answers]]\ntask = 'n'\nvalue = '" + steps +
                     "'\n[[answers]]\ntask = 'why'\nvalue = '" + words + "'\n");
    }

    void type(const QString& name, const QString& text) { QTest::keyClicks(&named<QLineEdit>(*mDialog, name), text); }

    void push(const QString& text)
    {
        for (QPushButton* button : mDialog->findChildren<QPushButton*>()) {
            if (button->text().remove('&') == text) {
                QTest::mouseClick(button, Qt::LeftButton);
                return;
            }
        }
        QFAIL(qPrintable(text));
    }

    void turnTo(int tab)
    {
        auto* bar = mDialog->findChild<QTabBar*>();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
    }

    QString status() { return named<QLabel>(*mDialog, "Status").text(); }
    QByteArray marks() const { return readBytes(mFolder.filePath("book-marked.csv")).mid(header.size()); }

    void open()
    {
        mDialog = std::make_unique<MarkingDialog>(registry(), nullptr);
        mDialog->show();
        QVERIFY(QTest::qWaitForWindowActive(mDialog.get()));
        type("Submissions", mFolder.filePath("class"));
        type("Gradebook", mFolder.filePath("book.csv"));
        type("Your copy of the lab", mFolder.filePath("lab.toml"));
        QTest::keyClick(&named(*mDialog, "Column for the marks"), Qt::Key_End);
        push("Mark");
    }

    static inline const QByteArray header = "Student,ID,Section,Quiz (7),Lab (8)\nPoints Possible,,,9,5\n";

private slots:
    void init()
    {
        mFolder = QTemporaryDir();
        QVERIFY(QDir(mFolder.path()).mkpath("class"));
        makeFile(mFolder, "lab.toml", essayLab);
        makeFile(mFolder, "book.csv", header + "Ada,1,A,,\nBob,2,A,,\nCy,3,A,,\n");
        handIn("ada_1_11_a.toml", "ada", "10", "<b>It aims early</b>");
        handIn("bob_2_12_a.toml", "bob", "11", "It aims early too");
    }

    void cleanup() { mDialog.reset(); }

    void judgementsOutliveLateFilesAndAChangedTolerance()
    {
        open();
        QTRY_VERIFY(status().contains("free text: 2"));
        QCOMPARE(marks(), "Ada,1,A,,\nBob,2,A,,\nCy,3,A,,\n"); // half a mark is not passed off as a whole one

        turnTo(2);
        VERIFY_MENTIONS(visibleText(*mDialog), "Answer: <b>It aims early</b>");
        VERIFY_MENTIONS(visibleText(*mDialog), "Why is it so?");
        VERIFY_MENTIONS(visibleText(*mDialog), "It keeps its aim.");
        QTRY_VERIFY(!mDialog->findChild<ChartView*>()->figure().content.curves.empty());
        type("Your points", "7\r");
        VERIFY_MENTIONS(visibleText(*mDialog), "from 0 to 2");
        type("Your points", "\b1,5");
        type("Comment", "Say why it is early.\r");
        QTRY_VERIFY(visibleText(*mDialog).contains("It aims early too"));
        auto& earlier = named<QListWidget>(*mDialog, "Earlier comments");
        QTest::mouseClick(earlier.viewport(), Qt::LeftButton, {}, earlier.visualItemRect(earlier.item(0)).center());

        turnTo(3);
        VERIFY_MENTIONS(visibleText(*mDialog), "You gave 1.5, and wrote “Say why it is early.” (2)");

        turnTo(1);
        auto& list = named<QTableWidget>(*mDialog, "The class");
        QCOMPARE(list.item(1, 2)->text(), "1.5");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1, 3)).center());
        QTest::keyClick(&list, Qt::Key_Return);
        QTRY_VERIFY(visibleText(*mDialog).contains("Your worked solution answers: 10"));
        type("Your points", "2");
        type("Reason", "You counted the start.");
        turnTo(3);
        QTRY_VERIFY(visibleText(*mDialog).contains("2.5 of 3"));
        push("Close");
        QTRY_VERIFY(!mDialog->isVisible());
        QCOMPARE(marks(), "Ada,1,A,,4.5\nBob,2,A,,3.5\nCy,3,A,,\n");
        for (const char* words :
             {"not the value for your run", "Your instructor writes: You counted the start.", "Say why it is early."})
            VERIFY_MENTIONS(readBytes(mFolder.filePath("book-marked-feedback/bob-2.html")), words);

        handIn("ada_LATE_1_14_b.toml", "ada", "12", "Now with a reason");
        handIn("cy_LATE_3_13_a.toml", "cy", "11", "");
        makeFile(mFolder, "lab.toml", QByteArray(essayLab).replace("0.1\n", "1.5\n"));
        open();
        QTRY_VERIFY(status().contains("3 of 3"));
        QCOMPARE(marks(), "Ada,1,A,,1.5\nBob,2,A,,3.5\nCy,3,A,,3\n");
        VERIFY_MENTIONS(readBytes(mFolder.filePath("book-marked-marks.csv")), "task 2 has changed since you judged it");
    }

    void theNotesNameAnUnreadableAnswerAndFollowTheWriting()
    {
        handIn("bob_2_12_a.toml", "bob", "ten or so", "It aims early too");
        open();
        QTRY_VERIFY(status().contains("free text: 2"));
        turnTo(2);
        type("Your points", "1\r");
        turnTo(4);
        const auto& notes = named<QPlainTextEdit>(*mDialog, "Notes");
        VERIFY_MENTIONS(notes.toPlainText(), "The answer to task 1 cannot be read.");
        VERIFY_MENTIONS(notes.toPlainText(), "There is no book-marked-feedback.zip yet");
        push("Write the marks");
        QTRY_VERIFY(!notes.toPlainText().contains("feedback.zip yet"));
    }

    void cancellingWritesNothing()
    {
        for (int i = 0; i < 300; ++i)
            handIn(QString("ada_1_%1_a.toml").arg(100 + i), "ada", "10", "");
        open();
        push("Cancel");
        VERIFY_MENTIONS(status(), "Cancelled");
        mDialog.reset();
        QCOMPARE(QDir(mFolder.path()).entryList({"*marked*"}), QStringList());
    }

    void theLastFilesComeBackWithOneClick()
    {
        open();
        QTRY_VERIFY(status().contains("free text: 2"));
        MarkingDialog later(registry(), nullptr);
        later.show();
        QTest::mouseClick(&named(later, "Use the same files as last time"), Qt::LeftButton);
        QCOMPARE(named<QLineEdit>(later, "Gradebook").text(), mFolder.filePath("book.csv"));
        QCOMPARE(named<QLineEdit>(later, "Your copy of the lab").text(), mFolder.filePath("lab.toml"));
    }

    void aMarkChangedInTheTableStaysOnScreen()
    {
        open();
        QTRY_VERIFY(status().contains("free text: 2"));
        const QString table = "book-marked-marks.csv";
        makeFile(mFolder, table, readBytes(mFolder.filePath(table)).replace(",5,3,", ",5,2.5,"));
        push("Mark again");
        QTRY_VERIFY(status().contains("free text: 2"));
        turnTo(2);
        type("Your points", "1\r");
        turnTo(1);
        QCOMPARE(named<QTableWidget>(*mDialog, "The class").item(0, 2)->text(), "3.5");
    }
};

PURSUIT_TEST(MarkingPageTest);

} // namespace
} // namespace pursuit::test

#include "marking_page_test.moc"
