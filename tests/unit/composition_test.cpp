#include "app/export/page.h"
#include "core/experiment/workbook_file.h"
#include "core/figure/polyline.h"
#include "core/plots/composition.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

namespace pursuit::test {
namespace {

using namespace figure;

constexpr auto twoSteps = "format = 1\nscenario = 'equations'\n[settings]\nt_end = 1\n"
                          "[[runs]]\nscheme = 'euler'\n[[runs]]\nscheme = 'rk4'\n"
                          "[[figures]]\nname = 'steps'\nshare_y = true\n"
                          "[[figures.panels]]\nview = 'trajectory'\nsettings = { step = 0.5 }\n"
                          "[[figures.panels.annotations]]\nkind = 'arrow'\ntext = '$y_1$'\nrun = 1\nalong = 0.5\n"
                          "[[figures.panels]]\nview = 'trajectory'\nsettings = { step = 0.25 }\nruns = [1]\n"
                          "[[figures.panels]]\ninset_of = 1\nx_range = '0.4:0.6'\n";

Workbook figuresIn(const QString& text)
{
    return workbookFromToml(registry(), parseToml(text, "paper.toml"));
}

Composition compositionOf(const Workbook& workbook)
{
    return compose(registry(), workbook.experiment, workbook.figures.front(), Detail::Picture);
}

std::vector<Point> eulerOf(const Figure& figure)
{
    return std::ranges::find(figure.content.curves, seriesInk(0), [](const Curve& curve) { return curve.style.ink; })
        ->points;
}

class CompositionTest : public QObject {
    Q_OBJECT

private slots:
    void eachPanelHasItsOwnSettings()
    {
        const Composition composition = compositionOf(figuresIn(twoSteps));
        const std::vector<Figure> panels = panelFigures(composition);
        VERIFY_NEAR(eulerOf(panels[0]).back()[1], 0.25, 1e-15);
        VERIFY_NEAR(eulerOf(panels[1]).back()[1], std::pow(0.75, 4), 1e-15);
        VERIFY_NEAR(eulerOf(panels[2]).back()[1], 0.25, 1e-15);
        // From t = 0.4 to 0.6, the curves lie between Euler's 0.45 and about exp(-0.4).
        const Range magnified = panels[2].zoom.value_or(Box())[1];
        QVERIFY(magnified.low > 0.4 && magnified.low < 0.45 && magnified.high > 0.67 && magnified.high < 0.75);
        QCOMPARE(panels[1].content.curves.size() + 1, panels[0].content.curves.size());
        QCOMPARE(composition.usualTitles.first(2), QStringList({"$h = 0.5$", "Euler, $h = 0.25$"}));
    }

    void insetsWithNoPlaceKeepApartAndFitAPlanesCurves()
    {
        Workbook workbook =
            figuresIn("scenario = 'dog-rabbit'\n[[figures]]\n[[figures.panels]]\nview = 'trajectory'\n" +
                      QString("[[figures.panels]]\ninset_of = 1\nx_range = '0.25:0.36'\n").repeated(2));
        const std::vector<Slot> places = layOutPage(compositionOf(workbook)).arrangement.places;
        QVERIFY(!places[1].place.intersects(places[2].place));
        // The dog's path is y = x√x/3 − √x + 2/3.
        const Range height = panelFigures(compositionOf(workbook))[1].zoom.value_or(Box())[1];
        VERIFY_NEAR(height.middle(), (0.125 / 3 - 0.5 + 0.216 / 3 - 0.6) / 2 + 2.0 / 3, 1e-3);

        workbook.figures.front().panels[2].place = {0.5, 0.5, 0.25, 0.25}; // and the other stays free
        QVERIFY(figuresIn(portableToml(registry(), workbook)).figures == workbook.figures);
    }

    void anInsetWithNoPlaceHidesNoCurveIfItNeedNot()
    {
        // One falls from the top left, and one rises to the top right and stays there.
        for (const QString slope : {"-y", "5 - y"}) {
            const Page page = layOutPage(compositionOf(
                figuresIn("scenario = 'equations'\nsettings = {equations = \"y' = " + slope +
                          "\", initial = [1], t_end = 10}\n"
                          "[[figures]]\npanels = [{view = 'time'}, {inset_of = 1, x_range = '0:0.5'}]\n")));
            const QRectF covered = partOf(page.drawings[0].mapping.plot(), page.arrangement.places[1].place);
            QVERIFY(!covered.isEmpty() && !page.drawings[0].curves.empty());
            for (const Line& curve : page.drawings[0].curves)
                QVERIFY(clipped(curve.points, covered).empty());
        }
    }

    void aSharedLegendSaysWhichPanelADoubtfulEntryIsOf()
    {
        const Page page = layOutPage(
            compositionOf(figuresIn("scenario = 'dog-rabbit'\nsettings = {scheme = 'euler', steps = 20}\n[[figures]]\n"
                                    "panels = [{view = 'trajectory'}, {view = 'step', step = 2, stage = 4}]\n")));
        QStringList words;
        for (const Drawing& drawing : page.drawings) {
            for (const Layer& layer : drawing.panels)
                std::ranges::transform(layer.labels, std::back_inserter(words),
                                       [](const Label& label) { return flattened(label.text); });
        }
        for (const char* entry : {"|Rabbit (a)|", "|True solution from yn (b)|", "|Exact|"})
            VERIFY_MENTIONS('|' + words.join('|') + '|', entry);
    }

    void aPanelIsTitledByWhatItsTwinChanges()
    {
        const QString text =
            QString(twoSteps).replace("settings = { step = 0.5 }\n", "").replace("t_end = 1", "t_end = 1\nsteps = 8");
        QCOMPARE(compositionOf(figuresIn(text)).usualTitles.first(), "$h = 0.125$");
    }

    void anAnnotationFollowsItsCurve()
    {
        Workbook workbook = figuresIn(twoSteps);
        VERIFY_NEAR(panelFigures(compositionOf(workbook))[0].annotations[0].at[1], 0.5, 1e-15);
        workbook.experiment = experimentOf("equations t_end=1 initial=[3] scheme=euler,rk4");
        VERIFY_NEAR(panelFigures(compositionOf(workbook))[0].annotations[0].at[1], 1.5, 1e-15);
    }

    void framesAreAlignedAndThereIsOneLegend()
    {
        const Composition composition = compositionOf(figuresIn(twoSteps));
        std::vector<Figure> panels = panelFigures(composition);
        const Arrangement arrangement = arrangementOf(composition, 2);
        shareAxes(panels, arrangement);
        const Metrics metrics{
            .widthOf = [](const Text& text) { return 6.0 * static_cast<double>(flattened(text).size()); }};
        const std::vector<Drawing> drawings = layOutPanels(panels, {0, 0, 900, 400}, arrangement, metrics);
        const QRectF& left = drawings[0].mapping.plot();
        const QRectF& right = drawings[1].mapping.plot();
        QCOMPARE(left.size(), right.size());
        QCOMPARE(left.top(), right.top());
        QCOMPARE(drawings[0].mapping.box()[1], drawings[1].mapping.box()[1]);
        QVERIFY(left.contains(drawings[2].mapping.plot()));
        QStringList texts;
        for (const Drawing& drawing : drawings) {
            for (const Layer& layer : drawing.panels)
                std::ranges::transform(layer.labels, std::back_inserter(texts),
                                       [](const Label& label) { return flattened(label.text); });
        }
        QCOMPARE(texts.count("Euler"), 1);
        QCOMPARE(texts.filter("(b)"), QStringList{"(b) Euler, h = 0.25"});
    }

    void aMagnifiedPartIsMarkedEvenUnderItsInset()
    {
        const Composition composition = compositionOf(figuresIn(twoSteps + QString("place = [0.45, 0.1, 0.5, 0.8]\n")));
        const Metrics metrics{
            .widthOf = [](const Text& text) { return 6.0 * static_cast<double>(flattened(text).size()); }};
        const Drawing outer =
            layOutPanels(panelFigures(composition), {0, 0, 900, 400}, arrangementOf(composition, 2), metrics).front();
        const Polyline& box = outer.panels.at(0).lines.at(0).points;
        VERIFY_NEAR(outer.mapping.toData(box.at(0))[0], 0.4, 1e-9);
        VERIFY_NEAR(outer.mapping.toData(box.at(2))[0], 0.6, 1e-9);
    }

    void cellsNeverOverlap()
    {
        QRandomGenerator random(7);
        for (int trial = 0; trial < 300; ++trial) {
            const int columns = 1 + random.bounded(4);
            std::vector<QSize> spans(1 + random.bounded(9));
            std::ranges::generate(spans, [&] { return QSize(1 + random.bounded(5), 1 + random.bounded(3)); });
            const std::vector<QRect> cells = placeInGrid(spans, columns);
            for (const QRect& one : cells) {
                QVERIFY(one.right() < columns);
                QCOMPARE(std::ranges::count_if(cells, [&](const QRect& other) { return other.intersects(one); }), 1);
            }
        }
    }

    void aFigureIsSavedWhole()
    {
        Workbook workbook = figuresIn(twoSteps);
        workbook.figures.push_back(workbook.figures.front());
        workbook.figures.back().name = "другой";
        workbook.figures.back().experiment = experimentOf("dog-rabbit scheme=heun");
        const Workbook read = figuresIn(portableToml(registry(), workbook));
        QVERIFY(read.figures.front() == workbook.figures.front());
        QCOMPARE(read.figures.back().name, "другой");
        QCOMPARE(read.figures.back().experiment.value_or(Experiment()).scenario, "dog-rabbit");
        QCOMPARE(portableToml(registry(), read), portableToml(registry(), workbook));
    }

    void aFigureKeepsAnExperimentThatItCannotFollow()
    {
        const Workbook was = figuresIn(twoSteps);
        const auto followed = [&](const Experiment& after) {
            std::vector<ComposedFigure> figures = was.figures;
            followExperiment(figures, was.experiment, after);
            return figures.front();
        };
        QVERIFY(followed(experimentOf("bugs")).experiment == was.experiment);
        Experiment fewer = was.experiment;
        removeRun(fewer, 1);
        QVERIFY(!followed(fewer).experiment);
        fewer = was.experiment;
        removeRun(fewer, 0); // the second panel shows only that run
        QVERIFY(followed(fewer).experiment == was.experiment);
    }

    void annotationsKeepToTheirRuns()
    {
        ComposedFigure figure = figuresIn(twoSteps).figures.front();
        followSchemes(figure, {"euler", "rk4"}, {"heun", "rk4", "euler"});
        QCOMPARE(figure.panels[0].annotations[0].run, 3);
        QCOMPARE(figure.panels[1].runs, QList{3});
        figure.panels[1].runs.clear();
        QVERIFY(forgetRun(figure, 2));
        QVERIFY(figure.panels[0].annotations.empty());

        Workbook workbook = figuresIn(twoSteps);
        workbook.experiment.runs[0].hidden = true;
        QVERIFY(std::isnan(panelFigures(compositionOf(workbook))[0].annotations[0].at[0]));
    }

    void mistakesNameTheirLine()
    {
        const auto complaint = [](const QString& from, const QString& to) {
            return complaintOf([&] { figuresIn(QString(twoSteps).replace(from, to)); });
        };
        VERIFY_MENTIONS(complaint("'steps'", "'../steps'"), "paper.toml, line 10");
        VERIFY_MENTIONS(complaint("inset_of = 1", "inset_of = 3"), "paper.toml, line 25");
        VERIFY_MENTIONS(complaint("'arrow'", "'arow'"), "arrow");
        VERIFY_MENTIONS(complaint("step = 0.25", "step = -1"), "paper.toml, line 22");
    }

    void aTypedLabelDoesNotEndTheSharingOfItsAxis()
    {
        Workbook workbook = figuresIn(twoSteps);
        std::vector<Panel>& panels = workbook.figures.front().panels;
        panels[0].view.view = panels[1].view.view = "error";
        const auto shared = [&] {
            const Composition composition = compositionOf(workbook);
            std::vector<Figure> figures = panelFigures(composition);
            shareAxes(figures, arrangementOf(composition, 2));
            return figures;
        };
        const Range range = shared()[0].zoom.value_or(Box())[1];
        for (const auto& [left, right, leftShown, rightShown] :
             {std::array{"a", "", "a", ""}, std::array{"", "b", "b", ""}, std::array{"a", "b", "a", "b"}}) {
            panels[0].labels[1] = left;
            panels[1].labels[1] = right;
            const std::vector<Figure> figures = shared();
            QVERIFY(!range.isEmpty() && figures[1].zoom.value_or(Box())[1] == range);
            QCOMPARE(flattened(figures[0].axes[1].title), leftShown);
            QCOMPARE(flattened(figures[1].axes[1].title), rightShown);
        }
    }
};

PURSUIT_TEST(CompositionTest);

} // namespace
} // namespace pursuit::test

#include "composition_test.moc"
