#include "app/lecture/presenter.h"
#include "app/views/compare_page.h"
#include "core/experiment/workbook_file.h"
#include "core/inspect/inspection.h"
#include "core/plots/views.h"
#include "tests/gui/bench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QPointer>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace pursuit::test {
namespace {

Presenter& present(Bench& bench)
{
    bench.press(Qt::Key_F5);
    Presenter& presenter = *bench.window().findChild<Presenter*>();
    if (!QTest::qWaitForWindowActive(&presenter))
        throw Failure("the presentation never became active");
    settle(presenter.results());
    return presenter;
}

Presenter& presentAt720(Bench& bench)
{
    Presenter& presenter = present(bench);
    presenter.showNormal();
    presenter.resize(1280, 720);
    if (!QTest::qWaitFor([&] { return presenter.height() == 720; }))
        throw Failure("the presentation never took its size");
    return presenter;
}

void pressIn(Presenter& presenter, Qt::Key key)
{
    QTest::keyClick(QApplication::focusWidget(), key);
    settle(presenter.results());
}

/// How many times PageDown is pressed in a scene.
qsizetype stagesOf(const Scene& scene)
{
    if (scene.view.view != "step")
        return scene.view.time == 0 && findView(scene.view.view).compares() ? 2 : 1;
    return std::ssize(inspect(compare(registry(), scene.experiment), scene.view.run - 1, scene.view.step).frames);
}

class LectureTest : public QObject {
    Q_OBJECT

private slots:
    void theInspectorWalksThroughStagesAndSteps()
    {
        Bench bench("dog-rabbit scheme=heun step=0.1");
        bench.click("Step");
        VERIFY_MENTIONS(bench.text(), "Heun, step 5: stage 1 of 5");
        bench.press(Qt::Key_Right);
        bench.click("Next stage");
        VERIFY_MENTIONS(bench.text(), "where the rabbit is at 0.5 s");
        VERIFY_MENTIONS(bench.text(), "k2 = f(0.5, (");
        // Keys that come faster than steps are traced all count.
        for (int i = 0; i < 9; ++i)
            QTest::keyClick(&bench.chart(), Qt::Key_Left);
        settle(bench.results());
        VERIFY_MENTIONS(bench.text(), "Heun, step 3: stage 4 of 5");
        bench.type("Step number", "1");
        VERIFY_MENTIONS(bench.text(), "Step 1 starts at 0 s");
    }

    void theHallGuessesFirst()
    {
        Bench bench("dog-rabbit scheme=euler step=0.1");
        bench.click("Step");
        bench.type("Step number", "1");
        bench.chart().setFocus();
        for (QWidget* widget : bench.window().findChildren<QWidget*>()) {
            if (widget->property("text") == "Guess first")
                QTest::mouseClick(widget, Qt::LeftButton, {}, {8, 8});
        }
        VERIFY_MENTIONS(bench.text(), "Where will the next point land?");
        QTest::mouseClick(&bench.chart(), Qt::LeftButton, {},
                          bench.chart().drawing().mapping.toDevice({0.8, 0.1, 0}).toPoint());
        settle(bench.results());
        VERIFY_MENTIONS(bench.text(), "off by 50%");
    }

    void theHallsGuessOutlastsAPause()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.dropFile(makeFile(folder, "talk.toml",
                                "scenario = 'dog-rabbit'\n[[scenes]]\nview = 'step'\nguess = true\n"
                                "settings = {step = 0.1}\nruns = [{scheme = 'euler'}]\n"));
        Presenter& presenter = present(bench);
        auto& chart = named<ChartView>(presenter, "Euler, step 1: stage 1 of 4");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.drawing().mapping.toDevice({0.8, 0.1, 0}).toPoint());
        QTest::keyClick(&presenter, Qt::Key_Escape);
        QTRY_VERIFY(bench.window().findChild<Presenter*>() == nullptr);
        VERIFY_MENTIONS(visibleText(present(bench)), "The guess was off by");
    }

    void aPresentedOrbitKeepsAThirdOfTheScreenUnderItsEquations()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.dropFile(
            makeFile(folder, "talk.toml",
                     "scenario = 'equations'\npreset = 'kepler'\n[[scenes]]\ntitle = 'Orbit'\ncaption = 'See.'\n"
                     "runs = [{scheme = 'rk4'}, {scheme = 'verlet'}, {scheme = 'euler'}]\n"));
        const Presenter& presenter = presentAt720(bench);
        QTRY_VERIFY(named<ChartView>(presenter, "Trajectories").drawing().mapping.plot().height() > 240);
    }

    void fourRunsOfBugsKeepTheirHeightAndTheirPinnedStep()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.dropFile(makeFile(
            folder, "bugs.toml",
            "scenario = 'bugs'\n[[scenes]]\ncaption = 'They meet.'\npins = ['step']\nruns = [{scheme = 'euler'}, "
            "{scheme = 'ab2'}, {scheme = 'milne'}, {scheme = 'rk4'}]\n"));
        const Presenter& presenter = presentAt720(bench);
        QTRY_VERIFY(named<ChartView>(presenter, "Trajectories").drawing().mapping.plot().height() > 260);
        QVERIFY(named(presenter, "Steps").isVisible());
    }

    void homeInAPinnedListStaysInTheScene()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.dropFile(makeFile(
            folder, "talk.toml",
            "scenario = 'dog-rabbit'\n[[scenes]]\n[[scenes]]\npins = ['starter']\nruns = [{scheme = 'ab2'}]\n"));
        Presenter& presenter = present(bench);
        pressIn(presenter, Qt::Key_End);
        QTest::mouseClick(&named(presenter, "Starter"), Qt::LeftButton);
        QTRY_VERIFY(QApplication::activePopupWidget() != nullptr);
        QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), Qt::Key_Home);
        QCOMPARE(presenter.sceneIndex(), 1);
        QTest::keyClick(QApplication::activePopupWidget()->windowHandle(), Qt::Key_Return);
        QCOMPARE(presenter.editor().experiment().settings["starter"], "euler");
    }

    void theHallSeesHowManyCellsEachPlannerExpands()
    {
        Bench bench("route preset=planners");
        VERIFY_MENTIONS(visibleText(present(bench)), QString::number(bench.run().solution.counts.steps));
    }

    void aSceneThatIsLeftWhilePlayingLeavesItsTimeBehind()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.dropFile(makeFile(folder, "two.toml", "scenario = 'route'\n[[scenes]]\ntime = 0\n[[scenes]]\n"));
        Presenter& presenter = present(bench);
        const double start = presenter.results().time();
        pressIn(presenter, Qt::Key_PageDown);
        QTRY_VERIFY(presenter.results().time() > start);
        pressIn(presenter, Qt::Key_PageDown);
        QTest::qWait(50);
        QCOMPARE(presenter.sceneIndex(), 1U);
        QCOMPARE(presenter.results().time(), presenter.results().endTime());
    }

    void theKeysStepAfterAClickOnTheTimeline()
    {
        Bench bench("dog-rabbit scheme=euler step=0.05");
        named(bench.window(), "Dog speed").setFocus();
        const QWidget& forward = named(bench.window(), "One step forward");
        QTest::mouseClick(bench.window().windowHandle(), Qt::LeftButton, {},
                          forward.mapTo(&bench.window(), forward.rect().center()));
        const double before = bench.results().time();
        QTest::keyClick(bench.window().windowHandle(), Qt::Key_Right);
        VERIFY_NEAR(bench.results().time(), before + 0.05, 1e-12);
    }

    void eachLecturePlaysByKeyboard_data()
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(":/lectures").entryInfoList(QDir::Files))
            QTest::newRow(qPrintable(file.fileName())) << file.filePath();
    }

    void eachLecturePlaysByKeyboard()
    {
        QFETCH(const QString, path);
        const Workbook lecture = readWorkbook(registry(), path);
        Bench bench;
        bench.press(QKeySequence("Alt+L"));
        for (int i = 0; i < 2 + QFileInfo(path).fileName().left(1).toInt(); ++i)
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        Presenter& presenter = present(bench);
        QVERIFY(presenter.isFullScreen());
        for (const Scene& scene : lecture.scenes) {
            for (qsizetype stage = stagesOf(scene); stage > 0; --stage) {
                VERIFY_MENTIONS(visibleText(presenter), scene.title + '\n');
                QCOMPARE(presenter.results().fault().message + presenter.results().studyFault().message, QString());
                const QList<ChartView*> charts = presenter.findChildren<ChartView*>();
                const auto chart = std::ranges::find_if(charts, &QWidget::isVisible);
                QCOMPARE(chart != charts.end(), scene.kind == Scene::Kind::Chart);
                QVERIFY2(chart == charts.end() || (!(*chart)->drawing().curves.empty() && (*chart)->height() > 300 &&
                                                   (*chart)->fontInfo().pixelSize() >= 20),
                         qPrintable(scene.title));
                pressIn(presenter, Qt::Key_PageDown);
            }
        }
        QCOMPARE(presenter.sceneIndex(), lecture.scenes.size() - 1);
        pressIn(presenter, Qt::Key_B);
        QCOMPARE(presenter.grab().toImage().pixelColor(600, 300), QColor(Qt::black));
        pressIn(presenter, Qt::Key_B);
        // The way back goes through the same stages.
        for (std::size_t index = lecture.scenes.size() - 1; index > 0; --index) {
            const Scene& scene = lecture.scenes[index];
            for (qsizetype stage = scene.view.view == "step" ? stagesOf(scene) : 1; stage > 0; --stage) {
                QCOMPARE(presenter.sceneIndex(), index);
                pressIn(presenter, Qt::Key_PageUp);
            }
        }
        QCOMPARE(presenter.sceneIndex(), 0U);
        const QPointer<Presenter> watched(&presenter);
        QTest::keyClick(&presenter, Qt::Key_Escape);
        QTRY_VERIFY(watched.isNull());
        QVERIFY(!bench.window().isWindowModified());
    }

    void improvisingLeavesTheSceneAlone()
    {
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        QCOMPARE(bench.window().scenes().chosen(), 0);
        const Workbook saved = bench.editor().workbook();
        Presenter& presenter = present(bench);
        QVERIFY(!visibleText(presenter).contains("Capture radius"));
        QWidget& speed = named(presenter, "Dog speed");
        speed.setFocus();
        pressIn(presenter, Qt::Key_B);
        QVERIFY(named(presenter, "Blank screen").isVisible());
        pressIn(presenter, Qt::Key_B);
        QTest::keySequence(&speed, QKeySequence::SelectAll);
        QTest::keyClicks(&speed, "3\r");
        settle(presenter.results());
        VERIFY_MENTIONS(visibleText(presenter), "0.375 s");
        pressIn(presenter, Qt::Key_PageDown);
        pressIn(presenter, Qt::Key_PageUp);
        VERIFY_MENTIONS(visibleText(presenter), "0.666667 s");
        QVERIFY(bench.editor().workbook() == saved);
    }

    void aQuestionIsTakenWithoutLosingThePlace()
    {
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        Presenter* presenter = &present(bench);
        pressIn(*presenter, Qt::Key_End);
        pressIn(*presenter, Qt::Key_PageUp);
        const std::size_t scene = presenter->sceneIndex();
        const std::size_t runs = presenter->editor().experiment().runs.size();
        pressIn(*presenter, Qt::Key_E);
        QTest::mouseClick(&named(*presenter, "Add a run"), Qt::LeftButton);
        settle(presenter->results());
        QCOMPARE(presenter->results().comparison()->runs.size(), runs + 1);
        pressIn(*presenter, Qt::Key_R);
        QCOMPARE(presenter->results().comparison()->runs.size(), runs);

        QTest::keyClick(presenter, Qt::Key_Escape);
        QTRY_VERIFY(bench.window().findChild<Presenter*>() == nullptr);
        const Scene left = bench.editor().workbook().scenes[scene];
        QVERIFY(bench.editor().experiment().runs == left.experiment.runs && bench.view() == left.view);
        QVERIFY(!bench.window().isWindowModified() && !bench.text().contains("NOTES"));
        QCOMPARE(present(bench).sceneIndex(), scene);
    }

    void openingTheSettingsTakesNoHeightFromTheCharts()
    {
        Bench bench;
        Presenter& presenter = present(bench);
        presenter.showNormal();
        presenter.resize(1280, 720);
        settle(presenter.results());
        const QWidget& chart = named(presenter, "Trajectories");
        const QSize before = chart.size();
        pressIn(presenter, Qt::Key_E);
        QTRY_VERIFY(chart.width() < before.width() && chart.height() >= before.height());
        pressIn(presenter, Qt::Key_E);
        QTRY_COMPARE(chart.size(), before);
    }

    void everyPauseTakesItsChangesToTheWorkbench()
    {
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        const auto pause = [&](Presenter& presenter) {
            QTest::keyClick(&presenter, Qt::Key_Escape);
            QTRY_VERIFY(bench.window().findChild<Presenter*>() == nullptr);
            settle(bench.results());
        };
        Presenter& first = present(bench);
        const std::size_t runs = first.editor().experiment().runs.size();
        pressIn(first, Qt::Key_E);
        QTest::mouseClick(&named(first, "Add a run"), Qt::LeftButton);
        pause(first);
        QCOMPARE(bench.editor().experiment().runs.size(), runs + 1);

        Presenter& second = present(bench);
        QCOMPARE(second.editor().experiment().runs.size(), runs);
        pressIn(second, Qt::Key_End);
        pause(second);
        QCOMPARE(present(bench).sceneIndex(), bench.editor().workbook().scenes.size() - 1);
    }

    void aClickerPlaysASceneThatStartsAtZero()
    {
        Bench bench;
        bench.window().currentView().setTime(0);
        bench.press(QKeySequence("Ctrl+L"));
        bench.press(QKeySequence("Ctrl+L"));
        Presenter& presenter = present(bench);
        pressIn(presenter, Qt::Key_PageDown);
        QTRY_VERIFY(presenter.results().time() > 0);
        QCOMPARE(presenter.sceneIndex(), 0U);
        pressIn(presenter, Qt::Key_PageDown);
        QCOMPARE(presenter.sceneIndex(), 1U);
    }

    void aChartsButtonsCanBePressedBeforeItsFirstResult()
    {
        Bench bench;
        bench.window().present(true);
        const Presenter& presenter = *bench.window().findChild<Presenter*>();
        for (QAbstractButton* button : presenter.findChild<ComparePage*>()->findChildren<QAbstractButton*>()) {
            QVERIFY(!presenter.results().comparison());
            if (button->isVisible())
                button->click(); // a mouse event could let the result arrive first
        }
        settle(presenter.results());
        QVERIFY(presenter.results().comparison());
    }

    void aSlideShowsWhileItIsWritten()
    {
        Bench bench;
        bench.click("Scenes");
        bench.click("Add this view as a scene");
        bench.choose("Kind of scene", "Slide of text");
        bench.type("Scene caption", "Halve the **step**");
        QVERIFY(visibleText(named(bench.window(), "Preview of the slide"))
                    .contains(QRegularExpression("font-weight[^>]*>step")));
        QVERIFY(!bench.text().contains("Caught by"));
        QTest::keyClick(&present(bench), Qt::Key_Escape);
        QTRY_VERIFY(bench.window().findChild<Presenter*>() == nullptr);
        QVERIFY(named(bench.window(), "Preview of the slide").isVisible() && !bench.text().contains("not updated"));
        bench.click("Experiment");
        QTRY_VERIFY(bench.text().contains("Caught by"));
    }

    void aStageReachedBackwardsIsOneThatTheStepHas()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.click("Step");
        bench.chart().setFocus();
        bench.press(Qt::Key_Down);
        const std::int64_t step = bench.view().step;
        bench.press(Qt::Key_Left);
        QTRY_COMPARE(bench.view().step, step - 1);
        QTRY_COMPARE(bench.view().stage, 4); // the start, the slope, the new point and its error
    }
};

PURSUIT_TEST(LectureTest);

} // namespace
} // namespace pursuit::test

#include "lecture_test.moc"
