#include "app/export/page.h"
#include "core/figure/layout.h"
#include "core/figure/polyline.h"
#include "core/plots/views.h"
#include "core/study/summary.h"
#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

using namespace figure;

class ContoursTest : public QObject {
    Q_OBJECT

    Figure mapOf(double cell, const std::function<double(int, int)>& height) const
    {
        const QString words = "route start=[0,0] goal=[5,0] map=" + makeGrid(mFolder, 101, 101, cell, height);
        return viewContent(registry(), experimentOf(words), {.view = "trajectory"}).figures.front();
    }

    static Drawing drawingOf(const Figure& figure) { return layOutPage({figure}, {.width = 120}).drawings.front(); }

    QTemporaryDir mFolder;

private slots:
    void aConeHasCircles()
    {
        // It is 100 m high in the middle and falls by 1 in 5, so the height h is at a radius of 5 (100 - h).
        const Figure figure =
            mapOf(10, [](int column, int row) { return 100 - 2 * std::hypot(column - 50, row - 50); });
        QCOMPARE(std::ranges::count(figure.legend, "Contours every 20 m", &LegendEntry::text), 1);
        const Drawing drawing = drawingOf(figure);
        QMap<double, int> pieces;
        for (const Contour& contour : drawing.contours) {
            ++pieces[contour.level];
            for (const QPointF& at : contour.points) {
                const Point place = drawing.mapping.toData(at);
                VERIFY_NEAR(std::hypot(place[0] - 505, place[1] - 505), 5 * (100 - contour.level), 1);
            }
        }
        for (const double level : {20, 40, 60, 80})
            QCOMPARE(pieces[level], 1);
        QCOMPARE(pieces[-20], 4); // it crosses only the corners, and is not drawn along the edges

        int labels = 0;
        for (const Label& label : drawing.front.labels) {
            const Point place = drawing.mapping.toData(label.box.center());
            if (label.ink == Ink::Muted && label.halo) {
                ++labels;
                VERIFY_NEAR(flattened(label.text).replace(u'−', '-').toDouble(),
                            100 - std::hypot(place[0] - 505, place[1] - 505) / 5, 0.2);
            }
        }
        QVERIFY(labels >= 3);
    }

    void levelGroundHasNone()
    {
        const Figure figure = mapOf(10, [](int, int) { return 7; });
        QVERIFY(drawingOf(figure).contours.empty());
        QVERIFY(std::ranges::none_of(figure.legend,
                                     [](const LegendEntry& entry) { return entry.text.contains("Contours"); }));
    }

    void aLongRouteIsToldInKilometresAndHours()
    {
        const auto rowFor = [&](double cell) {
            const QString map = makeGrid(mFolder, 101, 3, cell, [](int, int) { return 0; });
            return routesTable(compare(registry(), experimentOf("route start=[0,1] goal=[100,1] map=" + map)))
                .rows.front()
                .cells;
        };
        QCOMPARE(rowFor(10)[2], "1000 m");
        QVERIFY(rowFor(10)[3].endsWith(" s"));
        QCOMPARE(rowFor(1000)[2], "100 km");
        // The same walk, a hundred times as long.
        VERIFY_NEAR(rowFor(1000)[3].remove(" h").toDouble() * 3600 / rowFor(10)[3].remove(" s").toDouble(), 100, 0.1);
    }
};

PURSUIT_TEST(ContoursTest);

} // namespace
} // namespace pursuit::test

#include "contours_test.moc"
