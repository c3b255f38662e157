#include "core/plots/views.h"
#include "tests/gui/bench.h"

#include <QJsonArray>
#include <QLineEdit>

#include <numbers>

namespace pursuit::test {
namespace {

QJsonValue convergenceOf(Bench& bench)
{
    return bench.results().study()->result.json().value("runs").toArray().first();
}

class StudiesTest : public QObject {
    Q_OBJECT

private slots:
    void everyViewIsReachedAndDrawn()
    {
        QSet<const View*> reached;
        for (const char* words : {"dog-rabbit steps=50", "equations preset=pendulum steps=400",
                                  "route study.vary=heuristic_weight=1:2:2"}) {
            Bench bench(words);
            const ScenarioInfo& scenario = bench.editor().scenario();
            const auto isOnShow = [&](const QString& id) {
                reached << &findView(scenario, id);
                const figure::Figure drawn =
                    viewContent(registry(), bench.editor().experiment(), bench.view()).figures.front();
                const figure::Figure& shown = bench.chart().figure();
                return bench.view().view == id && (findView(id).isStep() || shown.title == drawn.title) &&
                       figure::flattened(shown.axes[0].title) == figure::flattened(drawn.axes[0].title) &&
                       shown.content.curves.size() == drawn.content.curves.size();
            };
            for (const Choice& offer : offeredViews(*bench.results().comparison())) {
                bench.choose("Charts to show", offer.title);
                QVERIFY2(isOnShow(offer.id), qPrintable(offer.id));
            }
            for (const QString& id : viewNames()) {
                const View& view = findView(scenario, id);
                if (view.compares())
                    continue;
                QCOMPARE(named(bench.window(), view.tab()).isEnabled(), appliesTo(view.problems, scenario));
                if (!appliesTo(view.problems, scenario))
                    continue;
                bench.click(view.tab());
                QVERIFY2(isOnShow(id), qPrintable(id));
                VERIFY_MENTIONS(bench.text(), view.hint());
            }
        }
        QCOMPARE(reached.size(), std::ssize(views()));
    }

    void halfTypedTextStaysOutOfTheScenarioThatHidesIt()
    {
        Bench bench("dog-rabbit steps=20");
        const Workbook opened = bench.editor().workbook();
        bench.click("Work");
        auto& steps = named<QLineEdit>(bench.window(), "Numbers of steps");
        steps.setFocus();
        QTest::keyClicks(&steps, "8, 4");
        for (int i = 0; i < 9 && steps.isVisible(); ++i)
            QTest::keyClick(&named(bench.window(), "Scenario"), Qt::Key_Down);
        QVERIFY(!steps.isVisible());
        QCOMPARE(bench.editor().experiment().study, QVariantMap());
        bench.editor().undoStack().setIndex(0);
        QVERIFY(bench.editor().workbook() == opened);
    }

    void aStudysControlsChangeItsSettings()
    {
        Bench bench("dog-rabbit scheme=euler steps=20 study.fit=10,20");
        const QVariantMap& asked = bench.editor().experiment().study;
        bench.click("Work");
        bench.type("Numbers of steps", "8, 4");
        QCOMPARE(asked, (QVariantMap{{"steps", QVariantList{4.0, 8.0}}}));
        bench.type("Numbers of steps", " ");
        bench.click("Optimise");
        bench.choose("Goal", "Least");
        bench.choose("Metric", "Largest error");
        QCOMPARE(asked, (QVariantMap{{"goal", "minimize"}, {"metric", "error.max"}}));
    }

    void aHitIsOpenedFromTheChartOfMisses()
    {
        Bench bench("dog-rabbit scheme=dopri5 study.vary=dog_speed=1.5:5");
        bench.click("Shoot");
        bench.type("Target", "t 0.375");
        VERIFY_MENTIONS(bench.text(), "METRIC=VALUE");
        bench.type("Target", "t = 0.375");
        QTest::mouseClick(&bench.chart(1), Qt::LeftButton);
        settle(bench.results());
        VERIFY_NEAR(bench.run().spec.settings["dog_speed"].toDouble(), 3, 1e-6); // 3 / (3² − 1) = 0.375
    }

    void aClickInTheFieldStartsAnotherSolution()
    {
        Bench bench("equations preset=pendulum");
        bench.click("Field");
        VERIFY_MENTIONS(bench.text(), "Saddle");
        QTest::mouseClick(&bench.chart(), Qt::LeftButton, {},
                          bench.chart().drawing().mapping.toDevice({1, -0.5, 0}).toPoint());
        settle(bench.results());
        QCOMPARE(bench.view().view, "field");
        QVERIFY(distance(bench.run(1).solution.problem->initial, State{1, -0.5}) < 0.02);
    }

    void anAdaptiveSchemeCanBeGivenEqualSteps()
    {
        Bench bench("equations scheme=rkf45");
        bench.choose("Adaptive", "No");
        bench.type("Steps", "10");
        QCOMPARE(bench.run().solution.counts.evaluations, 60);
    }

    void aDiagnosisIsRepairedInOneClick()
    {
        Bench bench("dog-rabbit scheme=ab4 starter=euler");
        bench.click("Convergence");
        VERIFY_MENTIONS(bench.text(), "taken by Euler");
        bench.click("Start with RK4");
        QVERIFY(!bench.text().contains("taken by Euler"));
        VERIFY_NEAR(convergenceOf(bench)["order"].toDouble(), 4, 0.35);
        bench.type("Time of measuring", "2/3");
        VERIFY_MENTIONS(bench.text(), "at or after the capture");
        bench.type("Numbers of steps", "10");
        VERIFY_MENTIONS(bench.text(), "from 2 to");
    }

    void aRepairIsOfferedOnlyForTheRunsThatAreThere()
    {
        Bench bench("dog-rabbit scheme=rk4,euler,ab4 starter=euler");
        const std::vector<Run>& runs = bench.editor().experiment().runs;
        const auto removeFirstRun = [&] {
            bench.editor().edit({}, [](Experiment& experiment) { experiment.runs.erase(experiment.runs.begin()); });
            settle(bench.results());
        };
        bench.click("Convergence");
        removeFirstRun();
        bench.click("Start with RK4");
        QCOMPARE(runs.at(1).settings["starter"].parsed.toString(), "rk4");

        bench.press(QKeySequence::Undo);
        // The study now fails, so its last results stay.
        bench.editor().edit({}, [](Experiment& experiment) { experiment.study["at"] = -1.0; });
        removeFirstRun();
        QVERIFY(!bench.results().studyFault().message.isEmpty());
        QVERIFY(!named(bench.window(), "Start with RK4").isEnabled());
    }

    void aHandleOfTheScenarioBeforeMovesNothing()
    {
        for (const bool isHeld : {false, true}) {
            Bench bench("dog-rabbit");
            ChartView& chart = bench.chart();
            const QPoint dog = chart.drawing().mapping.toDevice({1, 0, 0}).toPoint();
            if (isHeld)
                QTest::mousePress(&chart, Qt::LeftButton, {}, dog);
            // With no event loop from here on, the picture is still the dog's.
            QTest::keyClicks(&named(bench.window(), "Scenario"), "Bugs");
            if (!isHeld)
                QTest::mousePress(&chart, Qt::LeftButton, {}, dog);
            QTest::mouseMove(&chart, dog - QPoint(40, 40));
            QTest::mouseRelease(&chart, Qt::LeftButton, {}, dog - QPoint(40, 40));
            QCOMPARE(bench.editor().experiment().scenario, "bugs");
            QVERIFY(!bench.editor().experiment().settings.contains("dog"));
        }
    }

    void theFitsWindowIsDragged()
    {
        Bench bench("dog-rabbit scheme=euler study.steps=10,20,40,80 study.at=0.5");
        bench.click("Convergence");
        const figure::Mapping mapping = bench.chart().drawing().mapping;
        bench.drag(bench.chart(), mapping.toDevice({0.054, 0.005, 0}), mapping.toDevice({0.5 / 40, 0.005, 0}));
        QCOMPARE(convergenceOf(bench)["fitted_steps"][0].toDouble(), 40.0);
        bench.click("Reset the fit");
        QCOMPARE(convergenceOf(bench)["fitted_steps"].toArray().size(), 4);
    }

    void eigenvaluesFollowTheCursor()
    {
        Bench bench("dog-rabbit scheme=euler step=0.04");
        bench.click("Stability");
        const QImage before = bench.chart().grab().toImage();
        bench.press(Qt::Key_Right);
        QVERIFY(bench.chart().grab().toImage() != before);
        bench.click("Test capture at step ends");
        VERIFY_MENTIONS(bench.text(), "leaves the region at");
    }

    void aClickOnAPolarSweepOpensThatRun()
    {
        Bench bench("raptors scheme=dopri5");
        bench.click("Sweep");
        QTest::mouseClick(&bench.chart(), Qt::LeftButton, {},
                          bench.chart().drawing().mapping.toDevice({0, 1, 0}).toPoint());
        settle(bench.results());
        VERIFY_NEAR(bench.run().spec.settings["heading"].toDouble(), std::numbers::pi / 2, 1e-12);
        VERIFY_MENTIONS(bench.text(), "Caught by raptor 1");
        bench.click("Optimise");
        VERIFY_MENTIONS(bench.text(), "33.99°");
    }

    void aDoubleClickOnAZoomedSweepOnlyResetsIt()
    {
        Bench bench("dog-rabbit scheme=dopri5");
        bench.click("Sweep");
        QTest::keyClick(&bench.chart(), Qt::Key_Plus);
        const QPoint middle = bench.chart().mapTo(&bench.window(), bench.chart().rect().center());
        QTest::mouseDClick(bench.window().windowHandle(), Qt::LeftButton, {}, middle);
        QVERIFY(bench.view().view == "sweep" && !bench.view().zoom);
        QTest::keyClick(&bench.chart(), Qt::Key_Plus);
        QTest::mouseClick(&bench.chart(), Qt::LeftButton);
        QTRY_COMPARE(bench.view().view, "side-by-side");
    }

    void aSecondSettingMakesAMap()
    {
        Bench bench("dog-rabbit steps=20");
        bench.click("Sweep");
        bench.type("Points", "5");
        bench.choose("Second setting to vary", "Dog starts at, y");
        bench.type("Second points", "3");
        QCOMPARE(bench.chart().figure().raster.value_or(figure::Raster()).values.size(), 15U);
        QTest::mouseClick(&bench.chart(), Qt::LeftButton, {},
                          bench.chart().drawing().mapping.toDevice({4.9, -0.9, 0}).toPoint());
        settle(bench.results());
        VERIFY_NEAR(bench.run().reference().end, (5 * std::numbers::sqrt2 + 1) / 24, 1e-14);
    }

    void typedEquationsGetSlidersAndPlots()
    {
        Bench bench("equations preset=oscillator");
        QCOMPARE(bench.chart().figure().title, "Phase plot");
        bench.type("Equations", "x' = v; v' = -k");
        bench.type("Constants", "k = 2; g = 1");
        QWidget& slider = named(bench.window(), "k slider");
        bench.drag(slider, QPointF(slider.width() / 2.0, 8), QPointF(-5, 8));
        QCOMPARE(bench.run().solution.final, (State{1, 0}));
        bench.choose("Charts to show", "Solution over time");
        QCOMPARE(bench.chart().figure().title, "Solution over time");
    }

    void aTypedSchemeIsJudgedAndRun()
    {
        Bench bench("equations scheme=euler steps=2 t_end=1");
        const auto edit = [](QWidget& dialog) {
            const auto type = [&](const QString& name, const QString& text) {
                QTest::keySequence(&named(dialog, name), QKeySequence::SelectAll);
                QTest::keyClicks(&named(dialog, name), text);
            };
            QTest::mouseClick(&named(dialog, "Coefficients"), Qt::LeftButton);
            QTest::keyClick(&named(dialog, "Stages or past points"), Qt::Key_Up); // it starts from the run's scheme
            QTest::qWait(1);
            type("Name", "Ralston");
            type("a, row 2, column 1", "1/2");
            type("b, column 1", "1/4");
            type("b, column 2", "3/4");
            QTRY_VERIFY(visibleText(dialog).contains("gives 0.375, where order 2 needs 1/2"));
            type("a, row 2, column 1", "2/");
            VERIFY_MENTIONS(visibleText(dialog), "a value is missing");
            type("a, row 2, column 1", "2/3");
            QTRY_VERIFY(visibleText(dialog).contains("where order 3 needs 1/6") &&
                        visibleText(dialog).contains("−2 < hλ < 0"));
            QTest::keyClick(&named(dialog, "b, column 1"), Qt::Key_Return);
            QVERIFY(dialog.isVisible());
            pushButton("Add as a run")(dialog);
        };
        bench.withDialogs([&] { bench.press(QKeySequence("Ctrl+Shift+K")); }, {edit});
        QCOMPARE(bench.run(1).spec.label, "Ralston");
        QCOMPARE(bench.run(1).solution.final[0], 0.390625);
    }

    void theEditorStartsFromAllOfASchemesWeights()
    {
        Bench bench("equations scheme=hamming-modified steps=20");
        bench.withDialogs([&] { bench.press(QKeySequence("Ctrl+Shift+K")); }, {pushButton("Add as a run")});
        QCOMPARE(bench.run(1).solution.final, bench.run(0).solution.final);
    }

    void theCursorReadsTheUsersTimeOnARunBackwards()
    {
        Bench bench("equations scheme=euler steps=4 t_end=1");
        bench.type("Start time", "3");
        bench.drag(named(bench.window(), "Time"), {5, 8}, {-50, 8});
        bench.click("One step forward");
        VERIFY_MENTIONS(bench.text(), "t = 2.5   step 1");
    }
};

PURSUIT_TEST(StudiesTest);

} // namespace
} // namespace pursuit::test

#include "studies_test.moc"
