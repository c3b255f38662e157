#include "core/experiment/resolve.h"
#include "core/figure/frame.h"
#include "core/figure/layout.h"
#include "core/figure/navigation.h"
#include "core/figure/polyline.h"
#include "core/figure/strays.h"
#include "core/figure/symbols.h"
#include "core/inspect/stage_figure.h"
#include "core/plots/views.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

using namespace figure;

/// Euler multiplies y by 1 - 3 = -2 in each of 20 steps, so it ends at 2^20.
constexpr auto doubling = "equations scheme=euler,backward-euler step=3 t_end=60";

Metrics plainMetrics()
{
    return {.widthOf = [](const Text& text) { return 6.0 * static_cast<double>(flattened(text).size()); }};
}

Figure firstChart(const QString& words, const ViewState& view)
{
    return viewContent(registry(), experimentOf(words), view).figures.front();
}

Drawing drawn(const Figure& figure, const Viewport& viewport = {})
{
    return layOut(figure, {0, 0, 600, 400}, plainMetrics(), viewport);
}

QString labelsOf(const Drawing& drawing)
{
    QStringList texts;
    std::vector<Layer> layers = drawing.panels;
    layers.push_back(drawing.front);
    for (const Layer& layer : layers) {
        for (const Label& label : layer.labels)
            texts << flattened(label.text);
    }
    return texts.join('\n');
}

class FailureChartsTest : public QObject {
    Q_OBJECT

private slots:
    void aMagnifierMagnifiesOrGivesWay()
    {
        int magnifiers = 0;
        int plainCharts = 0;
        for (const QString step : {"0.1", "0.05", "0.02"}) {
            const Comparison comparison = compare(registry(), experimentOf("dog-rabbit scheme=euler step=" + step));
            const Inspection inspection = inspect(comparison, 0, 3);
            const Figure figure = stageFigure(inspection, inspection.frames.size() - 1);
            QVERIFY(figure.inset);
            for (const double height : {180.0, 300.0, 500.0}) {
                const QString labels = labelsOf(layOut(figure, {0, 0, 500, height}, plainMetrics()));
                const QString factor = labels.section("Magnified × ", 1).section('\n', 0, 0);
                QVERIFY2(factor.isEmpty() ? labels.contains("local") : factor.toDouble() >= 1.5, qPrintable(labels));
                ++(factor.isEmpty() ? plainCharts : magnifiers);
            }
        }
        QVERIFY(magnifiers > 0 && plainCharts > 0);
    }

    void aRunThatLeavesSaysHowFarItGoes()
    {
        const Figure figure = firstChart(doubling, {.view = "trajectory"});
        QVERIFY(hasStrays(figure));
        QVERIFY(naturalBox(figure)[1].high < 100);
        VERIFY_MENTIONS(labelsOf(drawn(figure)), "1.0×10");
        QVERIFY(!hasStrays(firstChart("equations scheme=euler step=0.1", {.view = "trajectory"})));
    }

    void aCrampedChartStillSaysHowFar()
    {
        const Figure figure = firstChart(doubling, {.view = "trajectory"});
        VERIFY_MENTIONS(labelsOf(layOut(figure, {0, 0, 190, 300}, plainMetrics())), ": ±1.0×10");
    }

    void laterLapsDoNotBuryARunUnderMarkers()
    {
        const auto markersAfter = [](const QString& laps) {
            const QString words = "equations equations=x''=-x initial=[1,0] exact=[] scheme=rk4 step=0.2 t_end=" + laps;
            return drawn(firstChart(words, {.view = "trajectory"})).front.symbols.size();
        };
        QVERIFY(markersAfter("6") >= 30);
        QVERIFY(markersAfter("60") < 5);
    }

    void aMagnifiersLabelsStandNearestToTheirOwnPoints()
    {
        const Figure figure =
            firstChart("equations equations=y'=2*y*(1-y/10) initial=0.5 exact=[] steps=20 t_end=5 scheme=milne",
                       {.view = "step", .step = 6, .stage = 6});
        for (int height = 180; height < 500; height += 20) {
            const Drawing drawing = layOut(figure, {0, 0, 420, 1.0 * height}, plainMetrics());
            const Layer& inner = drawing.panels.at(3);
            QCOMPARE(inner.symbols.size(), 3);
            for (const Label& label : inner.labels) {
                const auto nearest = std::ranges::min(inner.symbols, {}, [&](const Symbol& point) {
                    const QRectF middle(label.box.left(), label.box.center().y(), label.box.width(), 0);
                    return length(nearestIn(middle, point.at) - point.at) - (point.ink == label.ink ? 1 : 0);
                });
                QVERIFY2(nearest.ink == label.ink, qPrintable(flattened(label.text)));
            }
            for (const char* name : {"true", "local", "global"})
                VERIFY_MENTIONS(labelsOf(drawing), name);
        }
    }

    void aMagnifierHidesNoPartOfTheStep()
    {
        for (const QString words :
             {"dog-rabbit scheme=heun step=0.05", "bugs scheme=heun step=0.1", "equations scheme=heun"}) {
            const Figure figure = firstChart(words, {.view = "step", .step = 2, .stage = 5});
            for (int height = 220; height < 400; height += 20) {
                const Drawing drawing = layOut(figure, {0, 0, 380, 1.0 * height}, plainMetrics());
                const Polyline& frame = drawing.panels.at(1).fills.at(0).outlines.at(0);
                const auto step =
                    std::ranges::find(drawing.curves, Ink::Series, [](const Line& line) { return line.style.ink; });
                QVERIFY2(clipped(step->points, {frame[0], frame[2]}).empty(),
                         qPrintable(words + ' ' + QString::number(height)));
            }
        }
    }

    void theDirectionFieldFillsTheRoomMadeForAMagnifier()
    {
        const Figure figure = firstChart("equations scheme=heun", {.view = "step", .step = 2, .stage = 5});
        for (int height = 220; height < 400; height += 20) {
            const Drawing drawing = layOut(figure, {0, 0, 380, 1.0 * height}, plainMetrics());
            Range covered;
            for (const Line& line : drawing.curves) {
                if (line.style.ink == Ink::Muted && line.style.width < 0.5)
                    covered.include(line.points.first().y());
            }
            QVERIFY2(covered.length() > 0.8 * drawing.mapping.plot().height(), qPrintable(QString::number(height)));
        }
    }

    void slopesAndRunsOnOnePageDifferInColour()
    {
        const ViewContent page = viewContent(registry(), experimentOf("dog-rabbit scheme=heun,euler step=0.1"),
                                             {.view = "step", .stage = wholeStep});
        QVERIFY(!page.figures.front().content.arrows.empty());
        for (const Arrow& arrow : page.figures.front().content.arrows)
            QVERIFY(arrow.style.ink != seriesInk(0) && arrow.style.ink != seriesInk(1));
    }

    void aPendulumThatGoesOverTheTopIsToldOfItsEnergy()
    {
        const auto advice = [](const QString& preset) {
            const Comparison lesson =
                compare(registry(), withLesson(registry(), experimentOf("equations preset=" + preset)));
            return std::ranges::find(lesson.runs[0].solution.warnings, "blown-up", &Warning::code)->message;
        };
        VERIFY_MENTIONS(advice("pendulum"), "has escaped");
        VERIFY_MENTIONS(advice("pendulum"), "adds no energy");
        VERIFY_MENTIONS(advice("stiff"), "has blown up");
        VERIFY_MENTIONS(advice("stiff"), "an implicit scheme");
    }

    void aGreekVariablesAxisIsLikeItsEquation()
    {
        const Figure figure = firstChart("equations equations=theta''=-theta initial=[1,0]", {.view = "phase"});
        QCOMPARE(flattened(figure.axes[0].title), "θ");
        QVERIFY(flattened(figure.axes[1].title).startsWith("θ"));
    }

    void theStepsLegendLeavesOutARunThatIsFarAway()
    {
        const auto runsNamed = [](const QString& words, int step) {
            const Experiment experiment = experimentOf("equations scheme=backward-euler,euler " + words);
            const Figure figure =
                viewContent(registry(), experiment, {.view = "step", .step = step, .stage = wholeStep}).figures.back();
            return std::ranges::count_if(figure.legend,
                                         [](const LegendEntry& entry) { return entry.style.ink >= Ink::Series; });
        };
        QCOMPARE(runsNamed("step=0.1", 1), 2);
        QCOMPARE(runsNamed("step=3 t_end=60", 12), 1);
    }

    void inGreyEveryRunKeepsSomeMarkersThatNoOtherHides()
    {
        Metrics grey = plainMetrics();
        grey.print = grey.grey = true;
        for (const QString step : {"0.025", "0.01", "0.0005"}) {
            const Figure figure = firstChart("dog-rabbit scheme=euler,heun,rk4 step=" + step, {.view = "trajectory"});
            const std::vector<Symbol> symbols = layOut(figure, {0, 0, 360, 300}, grey).front.symbols;
            for (int run = 0; run < 3; ++run) {
                QVERIFY2(std::ranges::count_if(symbols,
                                               [&](const Symbol& own) {
                                                   const auto touches = [&](const Symbol& other) {
                                                       return length(other.at - own.at) < grey.symbolSize();
                                                   };
                                                   return own.ink == seriesInk(run) &&
                                                          own.shape == runStyle(run).shape &&
                                                          std::ranges::count_if(symbols, touches) == 1;
                                               }) >= 3,
                         qPrintable(step));
            }
        }
    }

    void theNamesOfCurvesThatEndTogetherKeepTheirOrder()
    {
        const Figure figure =
            firstChart("equations equations=y'=2*y*(1-y) initial=0.1 exact=[] t_end=12 step=0.5 scheme=euler,rk4",
                       {.view = "error"});
        for (int width = 140; width < 600; width += 20) {
            const Drawing drawing = layOut(figure, {0, 0, 1.0 * width, 200}, plainMetrics());
            VERIFY_MENTIONS(labelsOf(drawing), "RK4");
            // Euler's error is the larger all along. Names in a legend are not among these labels.
            QMap<QString, double> heights;
            for (const Label& label : drawing.front.labels)
                heights[flattened(label.text)] = label.box.top();
            QVERIFY2(!heights.contains("RK4") || heights["Euler"] < heights["RK4"], qPrintable(QString::number(width)));
        }
    }

    void aVariablesNameKeepsToItsOwnCurve()
    {
        // In this epidemic I dies out, along the foot of the chart, and S stays above it.
        Figure figure = firstChart(
            R"(equations equations=["S'=-S*I/2","I'=S*I/2-I/5"] initial=[1,4e-6] exact=[] t_end=100 steps=25 scheme=euler,heun,rk4)",
            {.view = "time"});
        figure.zoom = naturalBox(figure);
        (*figure.zoom)[1] = {0, 1.2};
        Metrics print = plainMetrics();
        print.print = true;
        for (int height = 200; height < 400; height += 20) {
            const Drawing drawing = layOut(figure, {0, 0, 380, 1.0 * height}, print);
            const auto name =
                std::ranges::find(drawing.front.labels, "I", [](const Label& label) { return flattened(label.text); });
            QVERIFY(name != drawing.front.labels.end());
            const auto gapTo = [&](const Curve& curve) {
                double least = HUGE_VAL;
                for (const Point& point : curve.points) // fmin passes over the gaps in a curve
                    least = std::fmin(least, length(drawing.mapping.toDevice(point) - name->box.center()));
                return least;
            };
            QVERIFY2(gapTo(figure.content.curves[1]) < gapTo(figure.content.curves[0]),
                     qPrintable(QString::number(height)));
        }
    }

    void theBoldPointsOfAConvergenceChartGiveItsOrder()
    {
        const Experiment experiment =
            experimentOf("equations equations=c'=1-5*c^2 initial=0.9 exact=[] t_end=3 scheme=dopri5");
        const ViewContent content = viewContent(registry(), experiment, {.view = "convergence"});
        std::vector<Point> bold = content.figures.front().content.curves.back().points;
        std::erase_if(bold, [](const Point& point) { return std::isnan(point[0]); });
        // Through three evenly spaced points, the line of least squares has the slope of the outer two.
        QCOMPARE(bold.size(), 3);
        const double slope = std::log(bold[0][1] / bold[2][1]) / std::log(bold[0][0] / bold[2][0]);
        VERIFY_NEAR(content.table.rows.front().cells[2].toDouble(), slope, 0.005);
    }

    void bothPicturesOfAStepDrawTheTrueSolutionAlike()
    {
        QList<Ink> inks;
        for (const Figure& figure :
             viewContent(registry(), experimentOf("dog-rabbit"), {.view = "step", .step = 2, .stage = wholeStep})
                 .figures) {
            for (const LegendEntry& entry : figure.legend) {
                if (entry.text.startsWith("True solution"))
                    inks << entry.style.ink;
            }
        }
        QCOMPARE(inks, QList<Ink>(2, Ink::Strong));
    }

    void aStretchIsStatedInItsOwnPicture()
    {
        const Figure step =
            firstChart("dog-rabbit scheme=rk4 step=0.1", {.view = "step", .step = 3, .stage = wholeStep});
        VERIFY_MENTIONS(step.note, "Sideways distances × ");
        QVERIFY(std::ranges::none_of(step.legend, [](const LegendEntry& entry) { return entry.text.contains(u'×'); }));
    }

    void anAnnotationNeverCoversTheLabelsOfAnAxis()
    {
        Figure figure = firstChart("equations t_end=1", {.view = "trajectory"});
        for (int below = 0; below < 40; ++below) {
            figure.annotations = {{.kind = Annotation::Kind::Arrow}};
            figure.annotations[0].at = {0.5, std::exp(-0.5), 0};
            figure.annotations[0].text = plain("second order");
            figure.annotations[0].offset = {0, -1.0 * below};
            const Drawing drawing = drawn(figure);
            QVERIFY(drawing.annotations.at(0).isShown);
            for (const Label& label : drawing.front.labels)
                QVERIFY2(drawing.mapping.plot().contains(label.box) ||
                             !label.box.intersects(drawing.annotations[0].text),
                         qPrintable(flattened(label.text)));
        }
    }

    void fittingTakesInEveryPoint()
    {
        const Figure figure = firstChart(doubling, {.view = "trajectory", .fitsRuns = true});
        const Mapping mapping = drawn(figure).mapping;
        QVERIFY(figure.axes[1].linearWithin > 0);
        for (int n = 0; n <= 20; ++n)
            QVERIFY(mapping.plot().adjusted(-1, -1, 1, 1).contains(mapping.toDevice({3.0 * n, std::pow(-2, n), 0})));
        // The true solution, between 0 and 1, must still be seen.
        QVERIFY(mapping.toDevice({0, 0, 0}).y() - mapping.toDevice({0, 1, 0}).y() > mapping.plot().height() / 12);
    }

    void aSymmetricAxisIsOddAndRisingAndCanBeUndone()
    {
        QRandomGenerator random(5);
        for (int trial = 0; trial < 1000; ++trial) {
            const Scaling scaling{false, std::pow(10, random.bounded(20.0) - 10), 1 + random.bounded(30.0)};
            const double value = std::pow(10, random.bounded(100.0) - 50);
            QCOMPARE(scaling.scaled(-value), -scaling.scaled(value));
            QVERIFY(scaling.scaled(1.01 * value) > scaling.scaled(value));
            VERIFY_NEAR(scaling.unscaled(scaling.scaled(value)) / value, 1, 1e-11);
        }
    }

    void oneAxisZoomsAlone()
    {
        const Figure figure = firstChart("dog-rabbit", {.view = "trajectory"});
        const Mapping before = drawn(figure).mapping;
        const QPointF onNumbers = before.plot().bottomLeft() + QPointF(100, 5);
        const Viewport viewport = zoomed({}, before, onNumbers, 2, axesToZoom(figure, before, onNumbers, {}));
        const Box after = drawn(figure, viewport).mapping.box();
        VERIFY_NEAR(after[0].length(), before.box()[0].length() / 2, 1e-12);
        VERIFY_NEAR(after[1].length(), before.box()[1].length(), 1e-12);
    }

    void theTableSaysThatARunBlewUp()
    {
        const Table table = viewContent(registry(), experimentOf(doubling), {}).table;
        VERIFY_MENTIONS(table.rows[0].cells[1], "Blown up");
        VERIFY_MENTIONS(table.rows[1].cells[1], "Finished");
        // True growth is no blowing up, though Euler falls far behind it.
        QVERIFY(!warningCodes(runOf("equations equations=y'=y exact=[] scheme=euler step=0.5 t_end=30"))
                     .contains("blown-up"));
    }

    void marksThatCoincideAllShow()
    {
        const std::vector<Symbol> marks{{{9, 9}, Shape::Circle, seriesInk(0)},
                                        {{9, 9}, Shape::Square, seriesInk(1)},
                                        {{90, 9}, Shape::Circle, seriesInk(2)}};
        const std::vector<Line> outlines = outlinesOfHidden(marks, plainMetrics());
        QCOMPARE(outlines.size(), 1U);
        QCOMPARE(outlines.front().style.ink, seriesInk(0));
    }

    void runsWithTheSameEigenvaluesShareTheirDots()
    {
        // The eigenvalues of x″ = −4x are ±2i, whatever the scheme.
        const Figure figure =
            firstChart("equations equations=x''=-4*x initial=[1,0] exact=[] step=0.2 t_end=2 scheme=euler,ab2,rk4",
                       {.view = "stability"});
        const Drawing drawing = drawn(figure);
        QCOMPARE(drawing.front.symbols.size(), 2);
        for (const Symbol& dot : drawing.front.symbols)
            QVERIFY(std::abs(std::abs(drawing.mapping.toData(dot.at)[1]) - 0.4) < 1e-6);
    }

    void everyMarkIsNamed()
    {
        for (const ScenarioInfo& scenario : registry().scenarios()) {
            const Experiment experiment = withLesson(registry(), {.scenario = scenario.id});
            for (const Choice& chart : offeredCharts(compare(registry(), experiment))) {
                if (const View& view = findView(scenario, chart.id); !view.compares() && chart.id != "stability")
                    continue;
                const Figure figure =
                    viewContent(registry(), experiment, {.view = ChartName(chart.id).view}).figures.front();
                for (const Mark& mark : figure.content.marks) {
                    const auto explains = [&](const LegendEntry& entry) { return entry.style.shape == mark.shape; };
                    QVERIFY2(!mark.label.empty() || std::ranges::any_of(figure.legend, explains),
                             qPrintable(scenario.id + ' ' + chart.id));
                }
            }
        }
    }

    void anyFormulaCanBePlotted()
    {
        // Euler multiplies the oscillator's x² + v² by 1 + h² in each step.
        const Figure figure = firstChart("equations preset=oscillator scheme=euler step=0.1",
                                         {.view = "formula", .plot = "x^2 + v^2/k", .against = "2t"});
        const Point last = figure.content.curves.back().points.back();
        VERIFY_NEAR(last[0], 40, 1e-9);
        VERIFY_NEAR(last[1], std::pow(1.01, 200), 1e-9);
        VERIFY_MENTIONS(complaintOf([] { firstChart("equations", {.view = "formula", .plot = "y + z"}); }), "plot: ");
    }

    void stiffOpensWhereEulerFails()
    {
        const Comparison lesson = compare(registry(), withLesson(registry(), experimentOf("equations preset=stiff")));
        QVERIFY(warningCodes(lesson.runs[0]).contains("blown-up"));
        QVERIFY(lesson.runs[1].solution.finalError < 0.01);
    }

    void everyLessonCanBeDrawn()
    {
        for (const ScenarioInfo& scenario : registry().scenarios()) {
            for (const Preset& preset : scenario.presets) {
                if (preset.lessonView.isEmpty())
                    continue;
                const Experiment lesson = withLesson(registry(), {.scenario = scenario.id, .preset = preset.id});
                const ViewState view = lessonView(scenario, preset.id);
                const SolvedView solved = solveView(registry(), lesson, view, Detail::Picture);
                for (const QString& chart : {view.first, view.beside})
                    QVERIFY2(chart.isEmpty() || sideBySideCharts(*solved.comparison, view).contains(chart),
                             qPrintable(preset.id));
                for (const Figure& figure : solved.content.figures)
                    QVERIFY2(!figure.content.curves.empty(), qPrintable(preset.id));
            }
        }
    }
};

PURSUIT_TEST(FailureChartsTest);

} // namespace
} // namespace pursuit::test

#include "failure_charts_test.moc"
