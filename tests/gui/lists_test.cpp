#include "tests/gui/bench.h"

#include <QListWidget>

namespace pursuit::test {
namespace {

QList<int> highlightedRows(const QListWidget& list)
{
    QList<int> rows;
    for (const QListWidgetItem* item : list.selectedItems())
        rows << list.row(item);
    return rows;
}

/// Near the row's foot, and with the tremor of a real hand.
void clickRow(QListWidget& list, int row, Qt::KeyboardModifiers keys = {})
{
    const QPoint place = list.visualItemRect(list.item(row)).bottomLeft() + QPoint(20, -2);
    QTest::mousePress(list.viewport(), Qt::LeftButton, keys, place);
    QTest::qWait(1);
    QTest::mouseMove(list.viewport(), place + QPoint(1, 0));
    QTest::mouseRelease(list.viewport(), Qt::LeftButton, keys, place + QPoint(1, 0));
}

class ListsTest : public QObject {
    Q_OBJECT

private slots:
    void theSceneThatIsClickedIsHighlightedAndDeleted()
    {
        Bench bench;
        Workbook lecture = bench.editor().workbook();
        for (const QChar letter : QString("ABCDEF"))
            lecture.scenes.push_back(
                {.title = QString("A scene that is called ") + letter, .experiment = lecture.experiment});
        bench.window().start(lecture, {}, {});
        settle(bench.results());
        auto& list = named<QListWidget>(bench.window(), "List of scenes");
        clickRow(list, 1);
        bench.click("Convergence");
        QTRY_VERIFY(list.visualItemRect(list.item(1)).height() > list.visualItemRect(list.item(0)).height());

        clickRow(list, 3);
        settle(bench.results());
        QCOMPARE(highlightedRows(list), QList{3});
        QCOMPARE(bench.window().scenes().chosen(), 3);
        bench.click("Delete the scene");
        QString letters;
        for (const Scene& scene : bench.editor().workbook().scenes)
            letters += scene.title.back();
        QCOMPARE(letters, "ABCEF");
        QCOMPARE(highlightedRows(list), QList<int>());
        QVERIFY(!named(bench.window(), "Replace the scene with the view on screen").isEnabled());
    }

    void theHighlightCannotLeaveTheRowThatTheButtonsActOn_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<QString>("name");
        QTest::newRow("scenes") << "Scenes" << "List of scenes";
        QTest::newRow("labs") << "Lab" << "List of labs";
    }

    void theHighlightCannotLeaveTheRowThatTheButtonsActOn()
    {
        QFETCH(const QString, tab);
        QFETCH(const QString, name);
        Bench bench;
        for (int scene = 0; scene < 3; ++scene)
            bench.press(QKeySequence("Ctrl+L"));
        bench.click(tab);
        auto& list = named<QListWidget>(bench.window(), name);
        clickRow(list, 1);
        clickRow(list, 1, Qt::ControlModifier);
        QTest::keyClick(&list, Qt::Key_Space, Qt::ControlModifier);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, {20, list.viewport()->height() + 500});
        settle(bench.results());
        QCOMPARE(list.currentRow(), 1);
        QCOMPARE(highlightedRows(list), QList{1});
    }

    void aDoubleClickStartsTheLabThatWasPressed()
    {
        Bench bench;
        bench.click("Lab");
        auto& list = named<QListWidget>(bench.window(), "List of labs");
        QString title;
        const auto open = [&] {
            clickRow(list, 2);
            QTest::mouseDClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(2)).center());
        };
        bench.withDialogs(open, {[&](QWidget& dialog) {
                              title = dialog.windowTitle();
                              dialog.close();
                          }});
        QCOMPARE(title, lab::bundledLabs().at(2).title);
    }
};

PURSUIT_TEST(ListsTest);

} // namespace
} // namespace pursuit::test

#include "lists_test.moc"
