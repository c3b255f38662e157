#include "app/lecture/notes_window.h"
#include "app/lecture/presenter.h"
#include "tests/gui/bench.h"

#include <QScreen>

namespace pursuit::test {
namespace {

class TwoScreensTest : public QObject {
    Q_OBJECT

private slots:
    void theHallGetsTheSceneAndTheDeskGetsTheNotes()
    {
        Bench bench;
        bench.openMenu("Lecture", "Why the raptor missed");
        bench.press(Qt::Key_F5);
        auto* presenter = bench.window().findChild<Presenter*>();
        auto* notes = bench.window().findChild<NotesWindow*>();
        QCOMPARE(presenter->screen()->name(), "hall");
        QCOMPARE(notes->screen()->name(), "desk");
        const std::vector<Scene>& scenes = bench.editor().workbook().scenes;
        VERIFY_MENTIONS(visibleText(*notes), scenes[0].notes);
        VERIFY_MENTIONS(visibleText(*notes), "Next: " + scenes[1].title);
        QTRY_VERIFY(!notes->findChild<ChartView*>()->figure().content.curves.empty());

        notes->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(notes));
        QTest::keyClick(notes, Qt::Key_PageDown);
        QCOMPARE(presenter->sceneIndex(), 1U);
    }
};

PURSUIT_TEST(TwoScreensTest);

} // namespace
} // namespace pursuit::test

#include "two_screens_test.moc"
