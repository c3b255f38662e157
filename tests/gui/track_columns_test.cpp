#include "tests/gui/bench.h"

#include <QComboBox>

namespace pursuit::test {
namespace {

class TrackColumnsTest : public QObject {
    Q_OBJECT

    QString chaseOf(const QByteArray& track)
    {
        return "dog-rabbit dog=[600,0] path=track track=" + makeFile(mFolder, "r.csv", track);
    }

    static QString columnOf(Bench& bench, const QString& what)
    {
        return named<QComboBox>(bench.window(), "Column of " + what).currentText();
    }

    QTemporaryDir mFolder;

private slots:
    void aSecondBodyIsChosenAndGivenUp()
    {
        Bench bench(chaseOf("t,x,y,x,y\nms,cm,cm,m,m\n0,0,0,0,0\n1000,100,200,7,9\n"));
        QCOMPARE(columnOf(bench, "x"), "2: x");
        VERIFY_MENTIONS(bench.text(), "x (cm)");
        VERIFY_MENTIONS(bench.text(), "leaves a doubt");
        bench.choose("Column of x", "4: x");
        bench.choose("Column of y", "5: y");
        QCOMPARE(finalOf(bench.run(), "rabbit"), (std::vector{7.0, 9.0}));
        QVERIFY(!bench.text().contains("leaves a doubt") && !bench.text().contains("x (cm)"));

        bench.choose("Column of x", "5: y");
        QCOMPARE(finalOf(bench.run(), "rabbit"), (std::vector{9.0, 7.0}));
        bench.press(QKeySequence::Undo);
        QCOMPARE(columnOf(bench, "x"), "4: x");
        bench.click("Take the columns from the header");
        QCOMPARE(finalOf(bench.run(), "rabbit"), (std::vector{1.0, 2.0}));
    }

    void aHeaderThatIsNotUnderstoodIsSettledByMenus()
    {
        Bench bench(chaseOf("t,x,y\n0,0,0\n1,1,1\n"));
        bench.type("Track", makeFile(mFolder, "odd.csv", "frame,secs,ax,ay,bx,by\n1,0,0,0,5,5\n2,1,1,2,7,9\n"));
        QCOMPARE(columnOf(bench, "t"), "none");
        bench.choose("Column of t", "2: secs");
        VERIFY_MENTIONS(bench.text(), "Choose a column for x too");
        bench.choose("Column of x", "5: bx");
        bench.choose("Column of y", "6: by");
        QCOMPARE(finalOf(bench.run(), "rabbit"), (std::vector{7.0, 9.0}));
        QCOMPARE(bench.run().spec.settings["track_columns"].toStringList(), (QStringList{"secs", "bx", "by"}));

        bench.type("Track", mFolder.filePath("r.csv"));
        QCOMPARE(finalOf(bench.run(), "rabbit"), (std::vector{1.0, 1.0}));
    }
};

PURSUIT_TEST(TrackColumnsTest);

} // namespace
} // namespace pursuit::test

#include "track_columns_test.moc"
