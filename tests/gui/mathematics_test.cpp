#include "app/lecture/presenter.h"
#include "app/views/math_label.h"
#include "tests/gui/bench.h"

#include <QApplication>
#include <QListWidget>
#include <QSlider>

namespace pursuit::test {
namespace {

class MathematicsTest : public QObject {
    Q_OBJECT

private slots:
    void stiffOpensOnItsLessonAndOneClickFitsAllRuns()
    {
        Bench bench("equations");
        bench.choose("Preset", "Stiff");
        VERIFY_MENTIONS(bench.text(), "Blown up");
        QVERIFY(!bench.chart(1).figure().content.curves.empty());
        QCOMPARE(bench.view().beside, "stability");
        // Euler's gap to the slow curve is multiplied by -1.5 in each of 30 steps.
        const auto showsEnd = [&] {
            const figure::Mapping& mapping = bench.chart().drawing().mapping;
            return mapping.plot().contains(mapping.toDevice({1.4, -std::pow(1.5, 30), 0}));
        };
        QVERIFY(!showsEnd());
        bench.click("Fit all runs, or only those that stay near the solution");
        QVERIFY(showsEnd());
    }

    void aWrappedRemarkAsksForAllOfItsHeight()
    {
        const Bench forItsTheme;
        const QString text =
            R"(There are 48 steps, that is $N = T/h$, and each adds $O(h^2)$. So the sum is $\frac{T}{h} O(h^2)$.)";
        const MathLabel framed(text, "remark");
        const MathLabel bare(text);
        framed.ensurePolished();
        bare.ensurePolished();
        const QMargins frame = framed.contentsMargins();
        for (int width = 150; width < 600; ++width) // it is drawn with an indent of 3
            QCOMPARE(framed.heightForWidth(width + frame.left() + 3 + frame.right()),
                     bare.heightForWidth(width) + frame.top() + frame.bottom());
    }

    void aListsMarksStandInItsLines()
    {
        const MathLabel label("- a $\\dfrac{1}{2}$\n\n3. b\n4. c", nullptr, MathLabel::Markup::Markdown);
        QVERIFY(!label.text().contains("<li"));
        QVERIFY(label.text().contains(
            QRegularExpression("•.a.*\\d\\..b.*\\d\\..c", QRegularExpression::DotMatchesEverythingOption)));
    }

    void theWheelOverAnAxisZoomsItAlone()
    {
        Bench bench("dog-rabbit");
        ChartView& chart = bench.chart();
        const figure::Mapping before = chart.drawing().mapping;
        const QPointF numbers(before.plot().left() - 8, before.plot().center().y());
        QWheelEvent turn(numbers, chart.mapToGlobal(numbers), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&chart, &turn);
        QCOMPARE(chart.drawing().mapping.box()[0], before.box()[0]);
        QVERIFY(chart.drawing().mapping.box()[1].length() < 0.7 * before.box()[1].length());
    }

    void aStudyAndAFormulaStandBesideThePaths()
    {
        Bench bench("equations preset=oscillator scheme=euler step=0.1");
        bench.choose("Second chart", "Convergence");
        QVERIFY(bench.chart(1).figure().axes[0].logarithmic);
        bench.choose("Second chart", "Any formula");
        bench.type("Formula to plot", "x^2 + v^2");
        VERIFY_NEAR(bench.chart(1).figure().content.curves.back().points.back()[1], std::pow(1.01, 200), 1e-9);
        bench.type("Formula to plot", "w");
        VERIFY_MENTIONS(bench.text(), "\"w\" has no meaning here");
    }

    void anUnknownNameIsOfferedAsAConstant()
    {
        Bench bench("equations scheme=rk4 t_end=1");
        bench.type("Equations", "y' = -a y + b");
        QCOMPARE(named(bench.window(), "Make the unknown names constants").property("text"), "Make a, b constants");
        bench.click("Make the unknown names constants");
        bench.type("b", "3");
        VERIFY_NEAR(bench.run().solution.path.valuesAt(1)[0], 3 - 2 * std::exp(-1), 1e-9);
    }

    void theHallSeesTheProblemAsItChanges()
    {
        Bench bench;
        bench.openMenu("Lecture", "Stiffness");
        bench.press(Qt::Key_F5);
        Presenter& presenter = *bench.window().findChild<Presenter*>();
        QVERIFY(QTest::qWaitForWindowActive(&presenter));
        VERIFY_MENTIONS(visibleText(named(presenter, "Slide")), "Stiff equations");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_PageDown);
        settle(presenter.results());
        QVERIFY(!visibleText(presenter).contains('$'));
        const QWidget& problem = named(presenter, "The problem");
        for (const char* part : {"cos", "k = 50", "h = 0.02", "Euler"})
            VERIFY_MENTIONS(problem.accessibleDescription(), part);
        auto& slider = named<QSlider>(presenter, "k slider");
        QTest::mousePress(&slider, Qt::LeftButton, {}, {slider.width() / 5, slider.height() / 2});
        const QVariant k = settingValue(layeredSettings(presenter.editor().scenario(), presenter.editor().experiment()),
                                        "constants.k");
        QVERIFY(k.toDouble() < 40);
        VERIFY_MENTIONS(problem.accessibleDescription(), "k = " + k.toString() + ',');
        QTest::mouseRelease(&slider, Qt::LeftButton);
        presenter.close();
    }

    void aSceneKeepsTheZoomOfBothChartsAndShowsThatItChanged()
    {
        Bench bench("equations scheme=euler");
        const auto zoomSecond = [&] {
            bench.chart(1).setFocus();
            QTest::keyClick(&bench.chart(1), Qt::Key_X);
            return bench.chart(1).viewport().box;
        };
        const std::optional<figure::Box> kept = zoomSecond();
        QVERIFY(kept);
        bench.press(QKeySequence("Ctrl+L"));
        auto& list = named<QListWidget>(bench.window(), "List of scenes");
        QVERIFY(!list.item(0)->text().contains("changed"));
        QVERIFY(zoomSecond() != kept);
        VERIFY_MENTIONS(list.item(0)->text(), "changed");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        QVERIFY(bench.chart(1).viewport().box == kept);
    }

    void theAuthorIsToldWhatCannotBeSet()
    {
        Bench bench;
        bench.press(QKeySequence("Ctrl+L"));
        bench.type("Scene caption", "Stable if $h \\lamda > -2$");
        VERIFY_MENTIONS(bench.text(), "Caption: ");
        VERIFY_MENTIONS(bench.text(), "\\lambda");
    }
};

PURSUIT_TEST(MathematicsTest);

} // namespace
} // namespace pursuit::test

#include "mathematics_test.moc"
