#include "app/compose/figure_canvas.h"
#include "core/base/files.h"
#include "tests/gui/bench.h"

#include <QApplication>
#include <QDialog>
#include <QMenu>

namespace pursuit::test {
namespace {

/// The composing dialog of a bench, worked by mouse.
class Composer {
public:
    explicit Composer(Bench& bench) : mBench(bench) { wait(); }

    FigureCanvas& canvas() const { return named<FigureCanvas>(mBench.window(), "The figure"); }
    const ComposedFigure& figure() const { return canvas().figure().figure(); }
    const Page& page() const { return *canvas().figure().page(); }

    void wait() const
    {
        if (!QTest::qWaitFor([&] { return canvas().figure().page() != nullptr && !canvas().figure().isBusy(); }, 60000))
            throw Failure("no picture came: " + visibleText(*canvas().window()));
    }

    QPointF pixelOf(std::size_t panel, double x, double y) const
    {
        return canvas().pageToWidget().map(page().drawings[panel].mapping.toDevice({x, y, 0}));
    }

    void click(const QString& name) const
    {
        QWidget& widget = named(*canvas().window(), name);
        QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
        wait();
    }

    void drag(const QPointF& from, const QPointF& to) const
    {
        mBench.drag(canvas(), from, to);
        wait();
    }

    void pick(const QString& button, const QString& item) const
    {
        QTest::mouseClick(&named(*canvas().window(), button), Qt::LeftButton);
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        const QList<QAction*> actions = menu.actions();
        if (const auto found = std::ranges::find(actions, item, &QAction::text); found != actions.end())
            QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*found).center());
        menu.close();
        wait();
    }

    void type(const QString& name, const QString& text) const
    {
        QWidget& field = named(*canvas().window(), name);
        field.setFocus();
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
        wait();
    }

    void close() const
    {
        pushButton("Close")(*canvas().window());
        settle(mBench.results());
    }

private:
    Bench& mBench;
};

class ComposingTest : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", mFolder.filePath("data").toLocal8Bit()); }

    void anArrowPlacedOnACurveFollowsARevision()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.click("Arrow");
        composer.drag(composer.pixelOf(0, 1.5, 0.7), composer.pixelOf(0, 1, 0.25));
        composer.type("Text", "$y_2$");
        QCOMPARE(composer.figure().panels[0].annotations.at(0).run, 1);
        QCOMPARE(composer.figure().panels[0].annotations.at(0).text, "$y_2$");
        composer.close();

        bench.type("Initial values", "4");
        bench.press(QKeySequence("Ctrl+M"));
        composer.wait();
        VERIFY_NEAR(composer.page().figures[0].annotations.at(0).at[1], 1, 0.03);

        for (const QString end : {"1", "0.5"}) {
            composer.close();
            bench.type("End time", end);
            bench.press(QKeySequence("Ctrl+M"));
            composer.wait();
            QCOMPARE(placingFaults(composer.page()).join(' ').contains("has moved to the end"), end == "0.5");
        }
    }

    void aFigureThatWasOnlyLookedAtIsNotKept()
    {
        Bench bench("equations");
        bench.press(QKeySequence("Ctrl+M"));
        Composer(bench).close();
        QTRY_VERIFY(bench.editor().workbook().figures.empty());
        QVERIFY(bench.editor().undoStack().isClean());
    }

    void aPanelIsOfferedOnlyTheChartsOfItsOwnFigure()
    {
        Bench bench;
        bench.dropFile(
            makeFile(mFolder, "two.toml",
                     "scenario = 'dog-rabbit'\n[[figures]]\nscenario = 'route'\npanels = [{view = 'profile'}]\n"
                     "[[figures]]\npanels = [{view = 'error'}]\n"));
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.click("Selection");
        // With no event loop between these, the picture is still that of the dog's figure.
        QTest::keyClick(&named(*composer.canvas().window(), "Figure"), Qt::Key_Up);
        QTest::keyClicks(&named(*composer.canvas().window(), "Chart"), "Stability");
        QCOMPARE(composer.figure().panels.at(0).view.view, "profile");
        composer.wait();
        composer.close();
    }

    void aReferenceLineIsRoundAndCanBeDraggedAndUndone()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        const auto height = [&] { return composer.figure().panels[0].annotations.at(0).at[1]; };
        composer.click("Horizontal");
        composer.drag(composer.pixelOf(0, 1, 0.502), composer.pixelOf(0, 1, 0.502));
        QCOMPARE(height(), 0.5);
        composer.drag(composer.pixelOf(0, 1.6, 0.5), composer.pixelOf(0, 1.6, 0.8));
        QCOMPARE(height(), 0.8);
        composer.click("Undo");
        QCOMPARE(height(), 0.5);
        for (int i = 0; i < 3; ++i)
            composer.click("Undo");
        QVERIFY(composer.figure().panels[0].annotations.empty());
        composer.close();
    }

    void aPanelGetsItsOwnStepAndAnInset()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.pick("Add a panel", "A copy of the selected one");
        composer.pick("Give the panel a setting of its own", "Step h");
        composer.type("Step h", "0.25");
        VERIFY_NEAR(composer.page().figures[2].content.curves.back().points.back()[1], std::pow(0.75, 8), 1e-15);
        VERIFY_NEAR(composer.page().figures[0].content.curves.back().points.back()[1], std::pow(0.5, 4), 1e-15);

        composer.click("Magnify");
        composer.drag(composer.pixelOf(2, 0.4, 0.7), composer.pixelOf(2, 0.8, 0.4));
        const figure::Box part = composer.page().drawings.at(3).mapping.box();
        VERIFY_NEAR(part[0].low, 0.4, 0.02);
        VERIFY_NEAR(part[1].high, 0.7, 0.02);
        const QRectF was = composer.figure().panels[3].place;
        const QPointF inside = composer.pixelOf(3, 0.6, 0.55);
        composer.drag(inside, inside + QPointF(-20, 0));
        QVERIFY(composer.figure().panels[3].place.left() < was.left());
        QCOMPARE(composer.figure().panels[3].place.size(), was.size());
        composer.close();
    }

    void theRangeThatWasTypedLastDecidesASharedAxis()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.canvas().figure().edit({}, [](ComposedFigure& figure) {
            figure.panels = {figure.panels[0], figure.panels[0]};
            figure.panels[0].ranges[1] = "0:1.6";
            figure.sharesY = true;
        });
        composer.wait();
        QTest::mouseClick(&composer.canvas(), Qt::LeftButton, {}, composer.pixelOf(1, 1.5, 1).toPoint());
        composer.type("y range", "-1:3");
        for (const figure::Drawing& drawing : composer.page().drawings)
            QVERIFY(drawing.mapping.box()[1] == figure::Range(-1, 3));
    }

    void aPanelAtFaultCanBeChosenInThePalePicture()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        FigureCanvas& canvas = composer.canvas();
        const QPointF errors = composer.page().drawings.at(1).mapping.plot().center();
        canvas.figure().edit({}, [](ComposedFigure& figure) { figure.panels[1].ranges[1] = "-1:1"; });
        QTRY_VERIFY(visibleText(*canvas.window()).contains("y range: the axis is logarithmic"));
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.pageToWidget().map(errors).toPoint());
        composer.type("y range", "0.001:1");
        QCOMPARE(composer.figure().panels[0].ranges[1], "");
        QCOMPARE(composer.figure().panels[1].ranges[1], "0.001:1");
    }

    void thePalePictureIsOfNoHalfTypedRange()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        FigureCanvas& canvas = composer.canvas();
        const auto pictureAfter = [&](const QStringList& keystrokes) {
            for (const QString& range : keystrokes) {
                canvas.figure().edit({}, [&](ComposedFigure& figure) { figure.panels[1].ranges[1] = range; }, "typing");
                if (!QTest::qWaitFor([&] { return !canvas.figure().isBusy(); }))
                    throw Failure("no picture came");
            }
            return canvas.grab().toImage();
        };
        const QImage atOnce = pictureAfter({"-1:1"});
        QCOMPARE(pictureAfter({"0.01:", "-1:1"}), atOnce);
    }

    void aRefusedRangeLeavesTheEarlierOne()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.click("Selection");
        composer.type("x range", "0:1");
        composer.type("x range", "1.5:0.5");
        VERIFY_MENTIONS(visibleText(*composer.canvas().window()), "x range: in 1.5:0.5");
        QCOMPARE(composer.figure().panels[0].ranges[0], "0:1");
        QTest::mouseClick(&composer.canvas(), Qt::LeftButton, {}, composer.pixelOf(1, 1, 0.1).toPoint());
        QVERIFY(!visibleText(*composer.canvas().window()).contains("1.5:0.5"));
    }

    void insetsKeepApartAndMarkNoStrays()
    {
        Bench bench("equations preset=pendulum scheme=euler,verlet");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        QVERIFY(std::ranges::any_of(composer.page().figures[0].content.curves, &figure::Curve::strays));
        for (const double q : {-2.0, -1.0}) {
            composer.click("Magnify");
            composer.drag(composer.pixelOf(0, q, -0.5), composer.pixelOf(0, q + 0.5, 0.5));
        }
        const std::vector<Panel>& panels = composer.figure().panels;
        QCOMPARE(panels.size(), 4);
        QVERIFY(!panels[2].place.intersects(panels[3].place));
        QVERIFY(std::ranges::none_of(composer.page().figures[2].content.curves, &figure::Curve::strays));
        composer.canvas().figure().edit(
            {}, [](ComposedFigure& figure) { figure.panels[3].place = figure.panels[2].place; });
        composer.wait();
        QVERIFY(placingFaults(composer.page()).join(' ').contains("overlaps another inset"));
    }

    void oneDoubtDoesNotHideAnother()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.canvas().figure().editPanel(
            {}, [](Panel& panel) { panel.annotations.push_back({.text = "Here", .at = {1, 0.5, 0}}); });
        composer.wait();
        composer.click("Selection");
        composer.type("y range", "5:6");
        for (const char* doubt : {"leave out all of Euler", "annotation 1 is left out"})
            VERIFY_MENTIONS(visibleText(*composer.canvas().window()), doubt);
    }

    void anExportedFigureOpensInTheComposer()
    {
        const QString path = mFolder.filePath("fig.pdf");
        ComposedFigure made;
        {
            Bench bench("dog-rabbit scheme=euler,rk4");
            bench.press(QKeySequence("Ctrl+M"));
            const Composer composer(bench);
            composer.pick("Add a panel", "Convergence");
            made = composer.figure();
            composer.click("Export");
            QVERIFY(QTest::qWaitFor(
                [&] {
                    if (QWidget* top = QApplication::activeModalWidget(); top->inherits("QFileDialog"))
                        enterPath(path)(*top);
                    return QFileInfo::exists(path);
                },
                60000));
            composer.close();
        }
        Bench bench("bugs");
        bench.dropFile(path);
        const Composer composer(bench);
        QCOMPARE(composer.figure().panels.size(), 3U);
        QVERIFY(composer.figure() == made);
        composer.close();
    }

    void theSaveKeyWorksInTheComposer()
    {
        const QString path = mFolder.filePath("paper.toml");
        writeFile(path, "scenario = 'dog-rabbit'\n");
        Bench bench;
        bench.dropFile(path);
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.canvas().window()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(composer.canvas().window()));
        QTest::keySequence(&composer.canvas(), QKeySequence::Save);
        QTRY_VERIFY(readTextFile(path, 100000).contains("[[figures]]"));
        composer.close();
    }

    void aFigureSurvivesAnotherScenario()
    {
        Bench bench("dog-rabbit scheme=euler");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.pick("Add a panel", "A copy of the selected one");
        composer.close();
        bench.choose("Scenario", "Your own equations");
        bench.press(QKeySequence("Ctrl+M"));
        composer.wait();
        QCOMPARE(composer.canvas().figure().experiment().scenario, "dog-rabbit");
        QTest::mouseClick(&named(bench.window(), "Open its experiment"), Qt::LeftButton);
        settle(bench.results());
        QCOMPARE(bench.editor().experiment().scenario, "dog-rabbit");
        QVERIFY(!bench.editor().workbook().figures.front().experiment);
    }

    void theExportDialogHandsItsFigureOn()
    {
        Bench bench("equations scheme=dopri5");
        bench.click("Work");
        bench.click("Export figure");
        bench.type("Width", "100mm");
        pushButton("Compose panels…")(*named(bench.window(), "Preview").window());
        const Composer composer(bench);
        QCOMPARE(composer.figure().style.width, 100);
        QCOMPARE(composer.page().figures.at(1).title, "Step size");
        composer.close();
    }

    void undoEndsADragOfWhatItTakesAway()
    {
        Bench bench("equations scheme=euler step=0.5 t_end=2");
        bench.press(QKeySequence("Ctrl+M"));
        const Composer composer(bench);
        composer.click("Horizontal");
        composer.drag(composer.pixelOf(0, 1, 0.5), composer.pixelOf(0, 1, 0.5));
        const QPoint grip = composer.pixelOf(0, 1.6, 0.5).toPoint();
        QTest::mousePress(&composer.canvas(), Qt::LeftButton, {}, grip);
        QTest::keySequence(&composer.canvas(), QKeySequence::Undo);
        QTest::mouseMove(&composer.canvas(), grip + QPoint(0, 40));
        QTest::mouseRelease(&composer.canvas(), Qt::LeftButton, {}, grip + QPoint(0, 40));
        composer.wait();
        QVERIFY(composer.figure().panels[0].annotations.empty());
        composer.close();
    }
};

PURSUIT_TEST(ComposingTest);

} // namespace
} // namespace pursuit::test

#include "composing_test.moc"
