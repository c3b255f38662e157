#include "core/experiment/workbook_file.h"
#include "tests/gui/bench.h"

namespace pursuit::test {
namespace {

/// Where a cell of the island is on the first chart.
QPointF placeOfCell(Bench& bench, int column, int row)
{
    return bench.chart().drawing().mapping.toDevice({5 * (column + 0.5), 5 * (159.5 - row), 0});
}

QVariantList listOf(Bench& bench, const QString& key)
{
    return bench.run().spec.settings[key].toList();
}

class TerrainTest : public QObject {
    Q_OBJECT

private slots:
    void theGoalIsDraggedAndUndone()
    {
        Bench bench("route start=[130,70] goal=[150,70]");
        bench.drag(bench.chart(), placeOfCell(bench, 150, 70), placeOfCell(bench, 140, 90));
        VERIFY_NEAR(listOf(bench, "goal")[0].toDouble(), 140, 1);
        VERIFY_NEAR(listOf(bench, "goal")[1].toDouble(), 90, 1);
        bench.press(QKeySequence::Undo);
        QCOMPARE(listOf(bench, "goal"), (QVariantList{150.0, 70.0}));
    }

    void eachRunsCostFieldCanBeSeen()
    {
        Bench bench;
        bench.choose("Scenario", "Route over terrain");
        bench.choose("Second chart", "Cost to reach");
        for (const int run : {3, 2, 1}) {
            bench.choose("Run to show", QString("Run %1").arg(run));
            VERIFY_MENTIONS(bench.chart(1).figure().title, bench.run(run - 1).spec.shortLabel);
            QVERIFY(bench.chart(1).figure().legend.front().style.ink == figure::seriesInk(run - 1));
        }
    }

    void aPaintedLakeIsWalkedRoundSavedAndUndone()
    {
        Bench bench("route start=[125,70] goal=[165,70]");
        const auto length = [&] { return ownMetric(bench.run().solution, "length_m"); };
        const double straight = length();
        bench.choose("Tool", "Paint: Water");
        bench.drag(bench.chart(), placeOfCell(bench, 145, 50), placeOfCell(bench, 145, 90));
        QVERIFY(length() > 1.3 * straight);
        const Experiment reread =
            workbookFromToml(registry(), parseToml(workbookToml(registry(), bench.editor().workbook(), {}), "saved"))
                .experiment;
        QCOMPARE(ownMetric(compare(registry(), reread).runs.front().solution, "length_m"), length());
        bench.press(QKeySequence::Undo);
        QCOMPARE(length(), straight);
    }

    void aThreatIsAddedMovedAndRemoved()
    {
        Bench bench("route start=[115,70] goal=[175,70]");
        const double straight = ownMetric(bench.run().solution, "cost");
        bench.choose("Tool", "Add: Threat");
        bench.drag(bench.chart(), placeOfCell(bench, 60, 120), placeOfCell(bench, 60, 120));
        QCOMPARE(ownMetric(bench.run().solution, "cost"), straight);
        bench.choose("Tool", "Drag and pan");
        bench.drag(bench.chart(), placeOfCell(bench, 60, 120), placeOfCell(bench, 145, 70));
        QVERIFY(ownMetric(bench.run().solution, "cost") > 1.2 * straight);
        bench.choose("Tool", "Remove: Threat");
        bench.drag(bench.chart(), placeOfCell(bench, 140, 75), placeOfCell(bench, 140, 75));
        QVERIFY(listOf(bench, "threats").isEmpty());
    }

    void theSearchIsSteppedThrough()
    {
        Bench bench("route");
        bench.press(QKeySequence("Ctrl+2"));
        VERIFY_MENTIONS(bench.text(), "is all of the frontier");
        bench.press(Qt::Key_Right);
        bench.press(Qt::Key_Down);
        VERIFY_MENTIONS(bench.text(), "step 102 of");
        VERIFY_MENTIONS(bench.text(), "f = g + h = ");
        bench.press(QKeySequence("Ctrl+1"));
        bench.press(Qt::Key_Right);
        VERIFY_MENTIONS(bench.text(), "step 103 of");
        bench.choose("Second chart", "Cost to reach");
        QVERIFY(bench.chart(1).figure().raster.has_value());
    }

    void scenariosOfBothKindsFollowEachOther()
    {
        Bench bench;
        bench.press(QKeySequence("Ctrl+3"));
        bench.choose("Scenario", "Route over terrain");
        VERIFY_MENTIONS(bench.text(), "A*, Least energy");
        bench.choose("Scheme of run 2", "Dijkstra");
        VERIFY_MENTIONS(bench.text(), "Dijkstra, Fastest");
        bench.choose("Scenario", "T. rex hunt");
        VERIFY_MENTIONS(bench.text(), "Stopped by a steep slope");
        bench.choose("Second chart", "Reserve");
        QCOMPARE(bench.chart(1).figure().content.curves.front().points.front()[1], 200.0);
        bench.choose("Scenario", "Raptors");
        QCOMPARE(bench.editor().experiment().runs.size(), 1U);
        VERIFY_MENTIONS(bench.text(), "Caught by");
    }

    void aNewMapDropsWhatWasPlacedOnTheOld()
    {
        const QTemporaryDir folder;
        Bench bench("route preset=tank goal=[170,70]");
        bench.type("Map", makeGrid(folder, 10, 10, 1, [](int, int) { return 0; }));
        QCOMPARE(bench.results().fault().message, QString());
        QCOMPARE(ownMetric(bench.run().solution, "columns"), 10.0);
        QCOMPARE(bench.run().solution.outcome, Outcome::Arrived);
    }
};

PURSUIT_TEST(TerrainTest);

} // namespace
} // namespace pursuit::test

#include "terrain_test.moc"
