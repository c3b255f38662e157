#include "core/experiment/plugins.h"
#include "core/experiment/workbook_file.h"
#include "tests/gui/bench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QWindow>

#include <numbers>

namespace pursuit::test {
namespace {

QPointF placeOf(ChartView& chart, const figure::Point& point)
{
    return chart.drawing().mapping.toDevice(point);
}

/// Whether a pixel near `position` has much the same colour.
bool isPainted(ChartView& chart, const QPointF& position, const QColor& colour)
{
    const QImage image = chart.grab().toImage();
    for (int cell = 0; cell < 9; ++cell) {
        const QColor seen = image.pixelColor(position.toPoint() + QPoint(cell % 3 - 1, cell / 3 - 1));
        if (std::abs(seen.red() - colour.red()) + std::abs(seen.green() - colour.green()) +
                std::abs(seen.blue() - colour.blue()) <
            60)
            return true;
    }
    return false;
}

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnAFinishedPicture()
    {
        Bench bench;
        QCOMPARE(bench.window().windowHandle()->title(), "Pursuit Lab");
        QCOMPARE(bench.window().size(), QSize(1280, 720));
        VERIFY_MENTIONS(bench.text(), "Caught by the dog at 0.666667 s");
        QCOMPARE(bench.chart(1).figure().content.curves.size(), 3U);
        // Between two markers only Qt Charts has painted, and it must agree with the mapping.
        const std::vector<figure::Point>& euler = bench.chart(1).figure().content.curves[0].points;
        QVERIFY(isPainted(bench.chart(1), (placeOf(bench.chart(1), euler[1]) + placeOf(bench.chart(1), euler[2])) / 2,
                          QColor(0xd55e00)));
    }

    void draggingTheDogRedrawsAndUndoesAsOne()
    {
        Bench bench;
        int pictures = 0;
        connect(&bench.results(), &Results::solved, this, [&] { ++pictures; });
        bench.drag(bench.chart(), placeOf(bench.chart(), {1, 0, 0}), placeOf(bench.chart(), {0.6, 0.3, 0}));
        QCOMPARE(pictures, 4);
        VERIFY_NEAR(bench.run().reference().end, (2 * std::hypot(0.6, 0.3) - 0.3) / 3, 0.01);
        bench.press(QKeySequence::Undo);
        VERIFY_NEAR(bench.run().reference().end, 2.0 / 3, 1e-14);
        QVERIFY(!bench.window().isWindowModified());
        bench.press(QKeySequence("Ctrl+Y"));
        VERIFY_MENTIONS(named<QLineEdit>(bench.window(), "Dog starts at").text(), "(0.");
    }

    void aSliderDragUndoesAsOne()
    {
        Bench bench;
        QWidget& slider = named(bench.window(), "Dog speed slider");
        bench.drag(slider, QPointF(0.4 * slider.width(), 8), QPointF(slider.width(), 8));
        VERIFY_NEAR(bench.run().reference().end, 5.0 / 24, 1e-14);
        bench.press(QKeySequence::Undo);
        QCOMPARE(named<QLineEdit>(bench.window(), "Dog speed").text(), "2");
    }

    void chartsLookTheSameWhileASliderIsHeld()
    {
        Bench bench("dog-rabbit scheme=euler,rk4");
        QWidget& slider = named(bench.window(), "Dog speed slider");
        const QPoint place(3 * slider.width() / 4, slider.height() / 2);
        QTest::mousePress(&slider, Qt::LeftButton, {}, place - QPoint(20, 0));
        QTest::mouseMove(&slider, place);
        settle(bench.results());
        for (ChartView* chart : {&bench.chart(0), &bench.chart(1)}) {
            const QImage held = chart->grab().toImage();
            chart->setFigure(chart->figure()); // which draws it again, by itself
            QCOMPARE(chart->grab().toImage(), held);
        }
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, place);
    }

    void switchesScenarioAndDragsTheHeading()
    {
        Bench bench;
        bench.choose("Scenario", "Raptors");
        VERIFY_MENTIONS(bench.text(), "Caught by the wounded raptor");
        const double arrow = 0.28 * 20;
        const double heading = std::numbers::pi / 7;
        bench.drag(bench.chart(), placeOf(bench.chart(), {arrow * std::cos(heading), arrow * std::sin(heading), 0}),
                   placeOf(bench.chart(), {0, 15, 0}));
        VERIFY_NEAR(bench.run().spec.settings["heading"].toDouble(), std::numbers::pi / 2, 0.02);
        VERIFY_MENTIONS(bench.text(), "Caught by raptor 1");
    }

    void turnsZoomsAndResetsASolidScene()
    {
        Bench bench;
        bench.choose("Scenario", "Bugs");
        bench.choose("Preset", "Tetrahedron");
        const QPointF before = placeOf(bench.chart(), {0.5, 0, 0});
        bench.drag(bench.chart(), {20, 200}, {120, 230});
        QVERIFY((placeOf(bench.chart(), {0.5, 0, 0}) - before).manhattanLength() > 20);
        const double scale = bench.chart().drawing().mapping.magnification();
        QWheelEvent wheel({200, 200}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&bench.chart(), &wheel);
        QVERIFY(bench.chart().drawing().mapping.magnification() > 1.2 * scale);
        QTest::mouseDClick(&bench.chart(), Qt::LeftButton, {}, {20, 200});
        QCOMPARE(placeOf(bench.chart(), {0.5, 0, 0}), before);
    }

    void aBadValueMarksItsFieldAndKeepsThePicture()
    {
        Bench bench;
        const auto picture = bench.results().comparison();
        bench.type("Capture radius", "-1");
        VERIFY_MENTIONS(bench.text(), "-1 is out of range");
        QCOMPARE(named(bench.window(), "Capture radius").property("role"), "invalid");
        bench.choose("Rabbit's path", "Track from a file");
        QCOMPARE(named(bench.window(), "Track").property("role"), "invalid");
        QVERIFY(bench.results().comparison() == picture);
        bench.choose("Rabbit's path", "Line");
        bench.type("Capture radius", "0,1");
        QVERIFY(!bench.text().contains("out of range") && !bench.text().contains("no file"));
        bench.press(QKeySequence::Undo);
        QCOMPARE(bench.run().spec.settings["capture_radius"], 0.0);
    }

    void runsHaveTheirOwnSchemesAndSettings()
    {
        Bench bench;
        bench.click("Add a run");
        bench.choose("Scheme of run 4", "Heun");
        bench.click("Settings of run 4");
        QTest::mouseClick(&named(bench.window(), "Give run 4 a setting of its own"), Qt::LeftButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        menu->setActiveAction(menu->actions().at(1));
        QTest::keyClick(menu, Qt::Key_Return);
        bench.type("Name of run 4", "<b>mine</b>");
        bench.type("Step h", "0.01");
        QVERIFY(bench.run(0).spec.method.step != bench.run(3).spec.method.step);
        VERIFY_MENTIONS(bench.text(), "<b>mine</b>");
        bench.click("Show run 1");
        QCOMPARE(bench.chart(1).figure().content.curves.size(), 3U);
        bench.click("Remove run 4");
        QCOMPARE(bench.results().comparison()->runs.size(), 3U);
    }

    void aRunKeepsItsLineWhenAnotherGoes()
    {
        Bench bench;
        const auto inks = [&] {
            QList<int> all;
            for (const figure::Curve& curve : bench.chart(1).figure().content.curves)
                all << static_cast<int>(curve.style.ink);
            return all;
        };
        bench.click("Settings of run 1");
        bench.click("Remove run 1");
        QCOMPARE(inks(), (QList{1, 2}));
        bench.click("Add a run");
        QCOMPARE(inks(), (QList{1, 2, 0}));
        bench.click("Settings of run 3");
        bench.choose("Line style of run 3", "Style 2");
        QCOMPARE(inks(), (QList{0, 2, 1}));
    }

    void theComparePageComesBackAsItWasLeft()
    {
        Bench bench;
        bench.chart().setFocus();
        QTest::keyClick(&bench.chart(), Qt::Key_Plus);
        const auto zoom = bench.view().zoom;
        QVERIFY(zoom);
        bench.click("Convergence");
        QVERIFY(!bench.view().zoom);
        bench.click("Compare");
        QVERIFY(bench.view().zoom == zoom);
    }

    void pathsGrowWithTheCursor()
    {
        // The rabbit runs up the y axis at 1 m/s, and is caught at 2/3.
        Bench bench;
        const auto isRabbitDrawnAt = [&](double y) {
            const QImage image = bench.chart().grab().toImage();
            const QPoint at = placeOf(bench.chart(), {0, y, 0}).toPoint();
            return std::min(image.pixelColor(at).red(), image.pixelColor(at - QPoint(1, 0)).red()) < 120;
        };
        QVERIFY(isRabbitDrawnAt(0.1) && isRabbitDrawnAt(0.33));
        for (int i = 0; i < 5; ++i)
            bench.press(Qt::Key_Left);
        VERIFY_NEAR(bench.results().time(), 0.2, 1e-14);
        QVERIFY(isRabbitDrawnAt(0.1) && !isRabbitDrawnAt(0.33));
        QWidget& slider = named(bench.window(), "Time");
        bench.drag(slider, QPointF(100, 8), QPointF(slider.width() + 10, 8));
        QVERIFY(isRabbitDrawnAt(0.33));
    }

    void theCursorStepsScrubsAndPlays()
    {
        Bench bench;
        bench.press(Qt::Key_Right);
        VERIFY_MENTIONS(bench.text(), "t = 0.44 s   step 11");
        QVERIFY(isPainted(bench.chart(), placeOf(bench.chart(), {0, 0.44, 0}) + QPointF(2, 0), QColor(0x1d2230)));

        const QImage errors = bench.chart(1).grab().toImage();
        const QPointF rule = placeOf(bench.chart(1), {0.44, 3e-5, 0});
        QVERIFY(errors.pixelColor(qFloor(rule.x()), qFloor(rule.y())).red() < 180);
        bench.click("One step back");
        VERIFY_NEAR(bench.results().time(), 0.4, 1e-14);
        QWidget& slider = named(bench.window(), "Time");
        bench.drag(slider, QPointF(100, 8), QPointF(-10, 8));
        QCOMPARE(bench.results().time(), 0.0);
        bench.press(Qt::Key_Space);
        QTRY_VERIFY(bench.results().time() > 0);
        bench.press(Qt::Key_Space);
        const double paused = bench.results().time();
        QTest::qWait(60);
        QCOMPARE(bench.results().time(), paused);
    }

    void longWorkShowsProgressAndCanBeCancelled()
    {
        Bench bench("equations");
        const auto picture = bench.results().comparison();
        QWidget& steps = named(bench.window(), "Steps");
        QTest::keySequence(&steps, QKeySequence::SelectAll);
        QTest::keyClicks(&steps, "1e9\r");
        QTRY_VERIFY(std::ranges::any_of(bench.window().findChildren<QWidget*>(), [](const QWidget* widget) {
            return widget->isVisible() && widget->accessibleName() == "Progress";
        }));
        bench.click("Cancel the work (Esc)");
        VERIFY_MENTIONS(bench.text(), "Cancelled");
        QVERIFY(bench.results().comparison() == picture);
        bench.type("Steps", "10");
        QCOMPARE(bench.run().solution.counts.steps, 10);
    }

    void savesAsksAndReopens()
    {
        const QTemporaryDir folder;
        Bench bench;
        bench.type("Dog speed", "3");
        bench.withDialogs([&] { bench.window().close(); }, {pushButton("Cancel")});
        QVERIFY(bench.window().isVisible());
        bench.withDialogs([&] { bench.press(QKeySequence::New); },
                          {pushButton("Save"), enterPath(folder.filePath("mine"))});
        QCOMPARE(readWorkbook(registry(), folder.filePath("mine.toml")).experiment.settings["dog_speed"], 3.0);
        VERIFY_NEAR(bench.run().reference().end, 2.0 / 3, 1e-14);
        bench.openMenu("File", "Open recent>mine.toml");
        VERIFY_NEAR(bench.run().reference().end, 3.0 / 8, 1e-14);

        QString complaint;
        const auto read = [&](QWidget& box) {
            complaint = visibleText(box);
            box.close();
        };
        bench.withDialogs([&] { bench.press(QKeySequence::Open); },
                          {enterPath(makeFile(folder, "bad.toml", "\nscenario = bugs")), read});
        VERIFY_MENTIONS(complaint, "bad.toml, line 2");
        VERIFY_MENTIONS(bench.window().windowTitle(), "mine.toml");
    }

    void showsWhyAPluginWasRefused()
    {
        const Registry mixed = loadPlugins(Registry::standardFolders() + QStringList{BROKEN_PLUGIN_DIR});
        Bench bench({}, mixed);
        QString shown;
        const auto read = [&](QWidget& dialog) {
            QTest::keyClick(&named(dialog, "Plugins"), Qt::Key_Down);
            shown = visibleText(dialog);
            dialog.close();
        };
        bench.withDialogs([&] { bench.click("A plugin was refused"); }, {read});
        VERIFY_MENTIONS(shown, "99, and this program reads version 1");
    }

    void hasADarkTheme()
    {
        Bench bench;
        bench.openMenu("View", "Dark theme");
        const int dark = bench.chart().grab().toImage().pixelColor(5, 5).lightness();
        bench.openMenu("View", "Dark theme");
        QVERIFY(dark < 60 && bench.chart().grab().toImage().pixelColor(5, 5).lightness() > 240);
    }

    void everyControlHasANameAndTakesTheKeyboard()
    {
        Bench bench("raptors scheme=milne,dopri5");
        for (int page = 1; page <= 7; ++page) {
            bench.press(QKeySequence("Ctrl+" + QString::number(page)));
            for (QWidget* widget : bench.window().centralWidget()->findChildren<QWidget*>()) {
                const bool isControl = widget->inherits("QAbstractButton") || widget->inherits("QComboBox") ||
                                       widget->inherits("QSlider") || widget->inherits("QSpinBox") ||
                                       widget->inherits("pursuit::ChartView") ||
                                       (widget->inherits("QLineEdit") && !widget->parent()->inherits("QSpinBox"));
                if (!isControl || !widget->isVisible())
                    continue;
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                QVERIFY2(!widget->accessibleName().isEmpty() || (button != nullptr && !button->text().isEmpty()),
                         widget->metaObject()->className());
                QVERIFY2((widget->focusPolicy() & Qt::TabFocus) != 0 || (button != nullptr && button->autoExclusive()),
                         qPrintable(widget->accessibleName()));
            }
        }
    }

    void tabReachesEveryControl_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("page");
        for (const char* page : {"Compare", "Step", "Convergence", "Sweep"})
            QTest::newRow(page) << "dog-rabbit" << page;
        QTest::newRow("a map") << "route" << "Compare";
        QTest::newRow("a search") << "route" << "Step";
    }

    void tabReachesEveryControl()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, page);
        Bench bench(words);
        bench.click(page);
        QSet<const QWidget*> visited;
        for (int presses = 0; presses < 150; ++presses) {
            QTest::keyClick(bench.window().focusWidget(), Qt::Key_Tab);
            visited << bench.window().focusWidget();
        }
        for (const QWidget* widget : bench.window().findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                widget->focusProxy() == nullptr && !widget->property("autoExclusive").toBool())
                QVERIFY2(visited.contains(widget),
                         qPrintable(widget->metaObject()->className() + (": " + widget->accessibleName())));
        }
    }

    void theKeyboardReadsOnePointAfterAnother()
    {
        Bench bench("dog-rabbit scheme=euler study.steps=10,20,40");
        bench.click("Convergence");
        QSignalSpy clicks(&bench.chart(), &ChartView::clicked);
        const double at = bench.results().study()->result.json().value("at").toDouble();
        for (const double steps : {10, 20, 40, 10}) {
            bench.press(Qt::Key_PageDown);
            bench.press(Qt::Key_Return);
            VERIFY_NEAR(clicks.last().first().value<figure::Point>()[0], at / steps, 1e-9);
        }
    }

    void aMapIsOpenedLikeAnyFileAndGoesOnToTheHunt()
    {
        const QTemporaryDir folder;
        const QString map = makeGrid(folder, 30, 20, 10, [](int column, int) { return column; });
        Bench bench;
        bench.editor().editWorkbook({}, [](Workbook& workbook) { workbook.figure.labels[1] = QStringList{"Error"}; });
        bench.withDialogs([&] { bench.press(QKeySequence::Open); }, {enterPath(map), pushButton("Discard")});
        QCOMPARE(ownMetric(bench.run().solution, "columns"), 30.0);
        QVERIFY(bench.editor().workbook().figure.labels[1].isEmpty());
        QCOMPARE(named<QComboBox>(bench.window(), "Preset").currentText(), "Your own");
        VERIFY_MENTIONS(bench.text(), "Runs that have their own: 2, 3");
        bench.choose("Scenario", "T. rex hunt");
        QCOMPARE(bench.editor().experiment().scenario, "hunt");
        QCOMPARE(ownMetric(bench.run().solution, "columns"), 30.0);
    }
};

PURSUIT_TEST(WindowTest);

} // namespace
} // namespace pursuit::test

#include "window_test.moc"
