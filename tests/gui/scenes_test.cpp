#include "core/experiment/workbook_file.h"
#include "tests/gui/bench.h"

#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QSlider>
#include <QTemporaryDir>

namespace pursuit::test {
namespace {

class ScenesTest : public QObject {
    Q_OBJECT

private slots:
    void aSceneIsMarkedUntilItIsUpdated()
    {
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        const auto& list = named<QListWidget>(bench.window(), "List of scenes");
        QVERIFY(!list.item(0)->text().contains("changed"));
        bench.click("Stability");
        VERIFY_MENTIONS(list.item(0)->text(), "changed, not updated");
        bench.click("Replace the scene with the view on screen");
        QVERIFY(!list.item(0)->text().contains("changed"));
    }

    void scenesAreAddedRenamedMovedAndDeleted()
    {
        Bench bench;
        const std::vector<Scene>& scenes = bench.editor().workbook().scenes;
        bench.press(QKeySequence("Ctrl+L"));
        bench.type("Scene title", "Paths");
        bench.type("Scene notes", "Say this");
        bench.click("Experiment");
        bench.type("Dog speed", "3");
        bench.click("Stability");
        bench.press(QKeySequence("Ctrl+L"));
        QCOMPARE(scenes.size(), 2U);
        bench.click("Move the scene up");
        QCOMPARE(scenes.at(0).view.view, "stability");
        QCOMPARE(scenes.at(1).title + scenes[1].notes, "PathsSay this");

        QTest::keyClick(&named(bench.window(), "List of scenes"), Qt::Key_Down);
        settle(bench.results());
        QCOMPARE(bench.chart().figure().title, "Trajectories");
        VERIFY_NEAR(bench.run().reference().end, 2.0 / 3, 1e-14);
        bench.click("Delete the scene");
        QCOMPARE(scenes.size(), 1U);
        bench.press(QKeySequence::Undo);
        QCOMPARE(scenes.at(1).title, "Paths");
    }

    void undoBringsBackTheSceneThatWasBeingChanged()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        const std::vector<Scene> before = bench.editor().workbook().scenes;
        auto& list = named<QListWidget>(bench.window(), "List of scenes");
        const auto choose = [&](int row) {
            QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
            settle(bench.results());
        };
        choose(1);
        bench.click("Experiment");
        bench.type("Dog speed", "3.5");
        bench.click("Scenes");
        VERIFY_MENTIONS(list.item(1)->text(), "not updated");
        choose(0);
        QVERIFY(!bench.window().isWindowModified()); // saving now would write nothing new
        bench.press(QKeySequence::Undo);
        QCOMPARE(list.currentRow(), 1);
        QVERIFY(before[0].view.view != before[1].view.view);
        QCOMPARE(bench.view().view, before[1].view.view);

        const QString path = folder.filePath("talk.toml");
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {enterPath(path), pushButton("Update scene 2")});
        const std::vector<Scene> saved = readWorkbook(registry(), path).scenes;
        QCOMPARE(saved.size(), before.size());
        QCOMPARE(saved[1].experiment.settings["dog_speed"], 3.5);
        QCOMPARE(saved[0].experiment.settings["dog_speed"], 2.0);
    }

    void savingAsksAboutAScenesChangedView()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        auto& list = named<QListWidget>(bench.window(), "List of scenes");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(1)).center());
        bench.click("Work");
        const QString path = folder.filePath("talk.toml");
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {enterPath(path), pushButton("Update scene 2")});
        QCOMPARE(readWorkbook(registry(), path).scenes[1].view.view, "work");
        bench.click("Stability");
        bench.withDialogs([&] { bench.window().close(); }, {pushButton("Cancel")});
        QVERIFY(bench.window().isVisible());
    }

    void aShortcutAndAMenuTakeWhatWasTypedWithNoEnter()
    {
        Bench bench;
        const auto typeSpeed = [&](const QString& text) {
            auto& speed = named<QLineEdit>(bench.window(), "Dog speed");
            speed.setFocus();
            speed.selectAll();
            QTest::keyClicks(&speed, text);
        };
        const auto speedOfLastScene = [&] {
            return bench.editor().workbook().scenes.back().experiment.settings["dog_speed"];
        };
        typeSpeed("3");
        bench.press(QKeySequence("Ctrl+L"));
        QCOMPARE(speedOfLastScene(), 3.0);
        bench.click("Experiment");
        typeSpeed("4");
        bench.openMenu("Lecture", "Add this view as a scene");
        QCOMPARE(speedOfLastScene(), 4.0);
    }

    void onlySettingsThatARunUsesAreOfferedForPinning()
    {
        const auto offered = [](const QString& scheme, const QString& scenario = "dog-rabbit") {
            Bench bench(scenario + " scheme=" + scheme);
            bench.click("Scenes");
            bench.click("Add this view as a scene");
            bench.click("Controls to pin");
            const QMenu& menu = *named(bench.window(), "Controls to pin").findChild<QMenu*>();
            QStringList titles;
            std::ranges::transform(menu.actions(), std::back_inserter(titles), &QAction::text);
            return titles;
        };
        QVERIFY(!offered("euler").contains("Starter") && !offered("euler").contains("Tolerance"));
        QVERIFY(offered("ab2").contains("Starter") && offered("dopri5").contains("Tolerance"));
        QVERIFY(offered("euler").contains("Capture") && !offered("euler", "equations").contains("Capture"));
        QVERIFY(offered("euler", "equations").contains("Initial values"));
        QVERIFY(!offered("euler", "equations equations=y'=-y,y(0)=2").contains("Initial values"));
    }

    void severalControlsArePinnedInOneVisitToTheMenu()
    {
        Bench bench("dog-rabbit scheme=euler");
        bench.click("Scenes");
        bench.click("Add this view as a scene");
        bench.click("Controls to pin");
        QMenu& menu = *named(bench.window(), "Controls to pin").findChild<QMenu*>();
        for (QAction* item : menu.actions().first(2)) {
            QVERIFY(menu.isVisible());
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(item).center());
        }
        QCOMPARE(bench.editor().workbook().scenes.front().pins, (QStringList{"dog_speed", "dog"}));
    }

    void aNewSceneSaysWhenTheScreenHasMovedOn()
    {
        Bench bench("dog-rabbit scheme=euler");
        bench.click("Scenes");
        bench.click("Add this view as a scene");
        const auto& list = named<QListWidget>(bench.window(), "List of scenes");
        QCOMPARE(list.item(0)->text(), "1. Scene 1");
        bench.click("Experiment");
        bench.type("Dog speed", "3");
        QCOMPARE(list.item(0)->text(), "1. Scene 1 (not what is on screen)");
    }

    void aConstantsSliderFollowsItsSizeAndATouchChangesNothing()
    {
        Bench bench("equations preset=stiff");
        bench.type("k", "560");
        bench.type("k", "5");
        auto& slider = named<QSlider>(bench.window(), "k slider");
        QCOMPARE(2 * slider.value(), slider.maximum());
        const int edits = bench.editor().undoStack().count();
        slider.setValue(slider.value() - 1); // less than it takes to reach the next round number
        QCOMPARE(bench.editor().undoStack().count(), edits);
    }
};

PURSUIT_TEST(ScenesTest);

} // namespace
} // namespace pursuit::test

#include "scenes_test.moc"
