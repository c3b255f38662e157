#include "app/export/page.h"
#include "app/render/look.h"
#include "core/base/numbers.h"
#include "core/figure/layout.h"
#include "core/figure/navigation.h"
#include "core/figure/polyline.h"
#include "core/figure/ticks.h"
#include "core/figure/wrap.h"
#include "core/plots/views.h"
#include "tests/support/suite.h"

#include <QPolygonF>

#include <random>

namespace pursuit::test {
namespace {

using namespace figure;

QStringList labelsOf(const std::vector<Tick>& ticks)
{
    QStringList labels;
    for (const Tick& tick : ticks) {
        if (!tick.label.empty())
            labels << flattened(tick.label);
    }
    return labels;
}

/// What is clipped, overprinted or not finite; empty if nothing is.
QString flawOf(const std::vector<Drawing>& drawings, const QRectF& area, double em)
{
    std::vector<Label> labels;
    for (const Drawing& drawing : drawings) {
        std::ranges::copy(drawing.front.labels, std::back_inserter(labels));
        for (const Layer& panel : drawing.panels)
            std::ranges::copy(panel.labels, std::back_inserter(labels));
        const QRectF plot = drawing.mapping.plot().adjusted(-1e-6, -1e-6, 1e-6, 1e-6);
        for (const Line& line : drawing.curves) {
            if (!std::ranges::all_of(line.points, [&](const QPointF& point) { return plot.contains(point); }))
                return "a curve leaves the plot";
        }
        if (drawing.mapping.isSolid() && drawing.scales[0].title.empty() != drawing.scales[1].title.empty())
            return "an axis has lost its title";
    }
    for (const Label& label : labels) {
        const QRectF ink = label.upright ? label.box.adjusted(0.15 * em, 0, -0.15 * em, 0)
                                         : label.box.adjusted(0, 0.15 * em, 0, -0.15 * em);
        if (!label.text.empty() && !area.adjusted(-1, -1, 1, 1).contains(ink))
            return "clipped: " + flattened(label.text);
        if (std::ranges::count_if(labels, [&](const Label& other) { return other.box.intersects(ink); }) > 1)
            return "overprinted: " + flattened(label.text);
    }
    return {};
}

bool crosses(const Polyline& line, const QPolygonF& shape)
{
    constexpr int parts = 200;
    for (qsizetype i = parts; i < line.size() * parts; ++i) {
        const QPointF from = line[i / parts - 1];
        if (shape.containsPoint(from + (line[i / parts] - from) * static_cast<double>(i % parts) / parts,
                                Qt::OddEvenFill))
            return true;
    }
    return false;
}

class FigureTest : public QObject {
    Q_OBJECT

private slots:
    void ticksAreRoundAndDistinct()
    {
        QCOMPARE(labelsOf(makeTicks({-0.25, 0.45}, false, 4)), (QStringList{"−0.2", "0.0", "0.2", "0.4"}));
        QCOMPARE(labelsOf(makeTicks({0.68, 0.95}, false, 2)), (QStringList{"0.7", "0.8", "0.9"}));
        QCOMPARE(labelsOf(makeTicks({-8.2, -5.5}, true, 5)), (QStringList{"10−8", "10−7", "10−6"}));
        std::mt19937 random(3);
        std::uniform_real_distribution<double> exponent(-15, 15);
        for (int trial = 0; trial < 500; ++trial) {
            const double low = std::pow(10, exponent(random));
            const Range range{low, low * (1 + std::pow(10, exponent(random) / 2))};
            for (const bool logarithmic : {false, true}) {
                QStringList labels = labelsOf(makeTicks(
                    logarithmic ? Range{std::log10(range.low), std::log10(range.high)} : range, logarithmic, 8));
                QVERIFY2(labels.size() >= 2 && labels.removeDuplicates() == 0,
                         qPrintable(QString("%1 to %2: ").arg(range.low).arg(range.high) + labels.join(' ')));
            }
        }
    }

    void labelsAreSetAsMathematics()
    {
        QCOMPARE(markupOf(markedUp(R"(Rate $\lambda_0$ (s$^{-1}$), 5$)")), R"(Rate $\lambda_0$ (s$^{-1}$), 5$)");
        QCOMPARE(flattened(markedUp(R"(Rate $\lambda_0$ (s$^{-1}$), 5$)")), "Rate λ₀ (s⁻¹), 5$");
        QCOMPARE(markupOf(scripted("A*, h = 0.1 s, k₂")), "A*, $h$ = 0.1 s, $k_{2}$");
        QCOMPARE(markupOf(mathematical("a step of h sin(t)")), "a step of $h$ sin($t$)");
    }

    void textWrapsAtSpaces()
    {
        const Metrics letters{.widthOf = [](const Text& text) { return static_cast<double>(flattened(text).size()); }};
        QStringList lines;
        for (const Text& line : wrapped(scripted("to k₁ = abcdefg h"), 5, letters))
            lines << markupOf(line);
        QCOMPARE(lines, (QStringList{"to $k_{1}$", "=", "abcde", "fg h"}));
        QCOMPARE(flattened(wrapped(plain("Error at the end (m)"), 17, letters).back()), "end (m)");
    }

    void panelsAreAligned()
    {
        const std::vector<Figure> figures = viewContent(registry(), experimentOf("dog-rabbit"), {}).figures;
        const Page wide = layOutPage(figures, {.labels = {QStringList{QString("a long label ").repeated(8)}}});
        QCOMPARE(wide.drawings[0].mapping.plot().size(), wide.drawings[1].mapping.plot().size());
        QCOMPARE(wide.drawings[0].mapping.plot().top(), wide.drawings[1].mapping.plot().top());
        const Page narrow = layOutPage(figures, {.width = 85});
        QCOMPARE(narrow.drawings[0].mapping.plot().left(), narrow.drawings[1].mapping.plot().left());
        QVERIFY(narrow.drawings[0].mapping.plot().bottom() < narrow.drawings[1].mapping.plot().top());
    }

    void rangesHoldWithEqualAspect()
    {
        const std::vector<Figure> figures =
            viewContent(registry(), experimentOf("bugs"), {.view = "trajectory"}).figures;
        const Mapping mapping =
            layOutPage(figures, {.ranges = {QStringList{"0:2"}, QStringList{"0:1"}}}).drawings[0].mapping;
        VERIFY_NEAR(mapping.box()[0].length(), 2, 1e-12);
        VERIFY_NEAR(mapping.box()[1].length(), 1, 1e-12);
        VERIFY_NEAR(mapping.plot().width() / mapping.plot().height(), 2, 1e-12);
    }

    void slopeGuidesAndTheLegendAvoidTheCurves()
    {
        const ViewContent shown =
            viewContent(registry(), experimentOf("dog-rabbit scheme=euler,ab2,milne,rk4"), {.view = "convergence"});
        for (const double width : {45, 50, 60, 85, 170}) {
            const Drawing drawing = layOutPage(shown.figures, {.width = width}).drawings.front();
            QCOMPARE(drawing.panels.size(), 4); // the legend, and orders 1, 2 and 4
            for (const Layer& panel : drawing.panels) {
                const QPolygonF shape =
                    panel.fills.empty() ? panel.lines.front().points : panel.fills.front().outlines.front();
                for (const Line& curve : drawing.curves)
                    QVERIFY(!crosses(curve.points, shape));
            }
            const auto first = std::ranges::find(
                drawing.panels, "1", [](const Layer& panel) { return flattened(panel.labels.front().text); });
            const QPointF tip = first->lines.front().points.front();
            const Polyline& ab2 = drawing.curves[1].points;
            QVERIFY(!crosses(ab2, QRectF(tip.x(), 0, 1, tip.y()))); // or Euler's guide would pass for AB2's
        }
    }

    void aHuntsPreyHasALineOfItsOwn()
    {
        const Figure figure = viewContent(registry(), experimentOf("hunt"), {}).figures.front();
        const auto inkOf = [&](const QString& name) {
            return std::ranges::find(figure.content.curves, name, &Curve::name)->style.ink;
        };
        QVERIFY(inkOf("RK4 · Prey") != inkOf("RK4 · Hunter"));
        QCOMPARE(std::ranges::find(figure.legend, "Prey", &LegendEntry::text)->style.ink, inkOf("RK4 · Prey"));
    }

    void linesAreClippedAndBroken()
    {
        const std::vector<Polyline> parts =
            clipped({{5, 5}, {5, 1e150}, {notANumber, 0}, {-5, 2}, {15, 2}}, {0, 0, 10, 10});
        QCOMPARE(parts, (std::vector<Polyline>{{{5, 5}, {5, 10}}, {{0, 2}, {10, 2}}}));
    }

    void aWideLinesRoundEndsStayInTheFrame()
    {
        Figure figure;
        figure.content.curves.push_back({.points = {{-1, 0.5, 0}, {2, 0.5, 0}}, .style = referenceStyle});
        const Look look = Look::forPrint(10);
        const Drawing drawing =
            layOut(figure, {0, 0, 400, 300}, look.metrics(), {.box = Box{{{0, 1}, {0, 1}, {0, 1}}}});
        const double cap = look.pen(referenceStyle).widthF() / 2;
        VERIFY_NEAR(drawing.curves.at(0).points.first().x() - cap, drawing.mapping.plot().left(), 1e-9);
        VERIFY_NEAR(drawing.curves.at(0).points.last().x() + cap, drawing.mapping.plot().right(), 1e-9);
    }

    void anErrorKeepsItsLastZero()
    {
        QCOMPARE(
            (QStringList{scientificNumber(3), scientificNumber(9.97), scientificNumber(47, 1), scientificNumber(0.3)}),
            (QStringList{"3.0", "10", "50", "3.0×10⁻¹"}));
    }

    void decimationKeepsTheShape()
    {
        Polyline line;
        for (int i = 0; i <= 100000; ++i)
            line << QPointF(i * 0.005, i == 31337 ? -500 : 100 * std::sin(i * 1e-4));
        const Polyline thin = decimated(line, 0.1);
        QVERIFY(thin.size() < 400 && thin.contains(line[31337]) && thin.last() == line.last());
        for (qsizetype i = 1; i < thin.size(); ++i) {
            const QPointF middle = (thin[i - 1] + thin[i]) / 2;
            QVERIFY(std::abs(middle.x() - 156.7) < 1 || std::abs(middle.y() - 100 * std::sin(middle.x() / 50)) < 0.5);
        }
    }

    void aStableRunStaysOnTheChartOfGrowth()
    {
        const Experiment decay = experimentOf("equations preset=decay step=0.1 scheme=milne,hamming");
        const Figure figure = viewContent(registry(), decay, {.view = "stability"}).figures.back();
        QVERIFY(figure.axes[1].range.low < std::exp(-0.1) && figure.axes[1].range.high > 1);
    }

    void aScribbleIsDrawnInHairlines()
    {
        const Figure figure =
            viewContent(registry(), experimentOf("bugs count=100 scheme=euler,milne"), {}).figures.front();
        double wide = 0;
        for (const Line& line : layOut(figure, {0, 0, 1000, 600}, Look({}, 20, Look::Medium::Light).metrics()).curves)
            wide += line.style.width > 0 ? length(line.points) : 0;
        QVERIFY(wide > 1000 && wide < 40000);
    }

    void mappingsInvertAndKeepTheirAspect()
    {
        const Look look = Look::forPrint(12);
        for (const char* words : {"dog-rabbit preset=river", "bugs preset=tetrahedron"}) {
            const Figure figure = viewContent(registry(), experimentOf(words), {}).figures.front();
            const Mapping mapping = layOut(figure, {0, 0, 613, 377}, look.metrics()).mapping;
            const Point point{0.3, -0.2, mapping.isSolid() ? 0.1 : 0};
            VERIFY_NEAR(distance(mapping.toData(mapping.toDevice(point), point[2]), point), 0, 1e-12);
            // Under an orthographic view with one scale, the three unit vectors' squared lengths add up to twice its
            // square.
            double sum = 0;
            for (const Point& unit : {Point{1, 0, 0}, Point{0, 1, 0}, Point{0, 0, 1}})
                sum += std::pow(length(mapping.toDevice(unit) - mapping.toDevice({})), 2);
            VERIFY_NEAR(sum / std::pow(mapping.magnification(), 2), 2, 1e-12);
        }
    }

    void nothingIsClippedOrOverprinted_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("view");
        const auto add = [](const QString& words, const QString& view) {
            QTest::newRow(qPrintable(words + ' ' + view)) << words << view;
        };
        for (const ScenarioInfo& scenario : registry().scenarios()) {
            for (const Preset& preset : scenario.presets)
                add(scenario.id + " scheme=euler,ab2,milne preset=" + preset.id, "side-by-side");
            for (const QString& view :
                 QStringList{"step", "convergence", "work", "stability", "optimize", "shoot", "field"} +
                     idsOf(scenario.plots)) {
                if (appliesTo(findView(scenario, view).problems, scenario))
                    add(scenario.id + " scheme=euler,milne steps=100", view);
            }
        }
        for (const char* view : {"field", "drift", "stability", "step"})
            add("equations preset=pendulum scheme=taylor4,symplectic-euler,verlet", view);
        add("dog-rabbit dog=[0,0]", "side-by-side");
        add("dog-rabbit dog=[1e-13,0] t_end=1e-12", "side-by-side");
        add("equations scheme=euler,leapfrog equations=y'=y^2", "side-by-side");
        add("dog-rabbit scheme=" + schemesUpTo(StepRule::Needs::Rates), "side-by-side");
        add("dog-rabbit study.vary=dog.x=1:2:4;steps=10:100:3:log study.metric=error.max", "sweep");
    }

    void nothingIsClippedOrOverprinted()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, view);
        const Look screen({}, 12, Look::Medium::Light);
        const QRectF area(0, 0, 420, 380);
        const std::vector<Figure> figures =
            viewContent(registry(), experimentOf(words), {.view = view, .stage = 3}).figures;
        for (const Figure& figure : figures) {
            const Drawing drawing = layOut(figure, area, screen.metrics());
            QCOMPARE(flawOf({drawing}, area, screen.metrics().em), QString());
            QVERIFY(!drawing.curves.empty() || !drawing.front.symbols.empty() || figure.raster ||
                    !figure.note.isEmpty());
        }
        for (const FigureStyle& style :
             {FigureStyle{.width = 60}, {.width = 85}, {.width = 170}, {.width = 254, .height = 143, .fontSize = 16}}) {
            const Page page = layOutPage(figures, style);
            QCOMPARE(flawOf(page.drawings, QRectF({}, page.size), page.look.metrics().em), QString());
        }
    }

    void aLabelLaidOverAvoidsThoseBeneath()
    {
        const Look look({}, 16, Look::Medium::Light);
        const Figure figure = viewContent(registry(), experimentOf("dog-rabbit"), {}).figures.front();
        const Drawing under = layOut(figure, {0, 0, 800, 600}, look.metrics());
        const Drawing over = layOver({.marks = {{{0.98, 0}, Shape::Diamond, Ink::Accent, 2, false, plain("Mine")}}},
                                     under, look.metrics());
        QCOMPARE(over.front.labels.size(), 1U);
        QVERIFY(under.front.labels.size() > 1);
        for (const Label& label : under.front.labels)
            QVERIFY(!label.box.intersects(over.front.labels.front().box));
    }

    void stackedPanelsKeepTheirWidthAndLoseTheirSpareHeight()
    {
        const std::vector<Figure> figures =
            viewContent(registry(), experimentOf("dog-rabbit dog=[4,0] t_end=3 dog_speed=4"), {}).figures;
        for (const double height : {0.0, 90.0}) {
            const Page page = layOutPage(
                figures, {.width = 85, .height = height, .ranges = {QStringList(), QStringList{"-0.5:1.5"}}});
            const QRectF upper = page.drawings[0].mapping.plot();
            const QRectF lower = page.drawings[1].mapping.plot();
            QCOMPARE(upper.left(), lower.left());
            QCOMPARE(upper.right(), lower.right());
            VERIFY_NEAR(page.drawings[0].mapping.box()[1].length(), 2, 1e-9);
            QVERIFY(lower.top() - upper.bottom() < 6 * page.look.metrics().em);
        }
    }

    void hoveringTellsTheTimeOnce()
    {
        const Mapping mapping = Mapping::flat({0, 0, 100, 100}, {Range{0, 4}, Range{0, 4}});
        Figure figure{.timeUnit = "s"};
        figure.content.curves = {{.points = {{2, 3, 0}}, .name = "Euler", .times = {2}}};
        figure.axes[1].title = plain("omega");
        const auto readingWith = [&](const Text& across) {
            figure.axes[0].title = across;
            return readAt(figure, mapping, {50, 25}, 5).value_or(Reading()).text;
        };
        QCOMPARE(readingWith(quantity({}, "t", "s")), "Euler\nt (s): 2\nomega: 3");
        QCOMPARE(readingWith(plain("theta")), "Euler\nt (s): 2\ntheta: 2\nomega: 3");
    }

    void aZigzagHasNoMoreSymbolsThanASmoothLine()
    {
        Figure figure{"", Space::Plain};
        for (const double swing : {0.0, 1.0}) {
            Curve& curve = figure.content.curves.emplace_back(Curve{.style = runStyle(0)});
            for (int i = 0; i < 100; ++i)
                curve.points.push_back({1.0 * i, swing * (i % 2), 0});
        }
        QVERIFY(layOutPage({figure}, {}).drawings[0].front.symbols.empty());
    }
};

PURSUIT_TEST(FigureTest);

} // namespace
} // namespace pursuit::test

#include "figure_test.moc"
