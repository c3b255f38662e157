#include "app/export/export.h"
#include "app/export/open.h"
#include "tests/gui/bench.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>

namespace pursuit::test {
namespace {

using Answer = std::function<void(QWidget&)>;

/// Works a dialog once, then pushes a button of it. That waits its turn, since it may open another dialog.
Answer workAndPush(const Answer& work, const QString& button)
{
    return [work, button, done = false](QWidget& dialog) mutable {
        if (std::exchange(done, true))
            return;
        work(dialog);
        QTimer::singleShot(0, &dialog, [&dialog, button] { pushButton(button)(dialog); });
    };
}

void retype(QWidget& dialog, const QString& name, const QString& text)
{
    QWidget& field = named(dialog, name);
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
}

void click(QWidget& dialog, const QString& name)
{
    QTest::mouseClick(&named(dialog, name), Qt::LeftButton);
}

QImage previewOf(const QWidget& dialog)
{
    return named<QLabel>(dialog, "Preview").pixmap().toImage();
}

bool comesToShow(const QWidget& dialog, const QString& text)
{
    return QTest::qWaitFor([&] { return visibleText(dialog).contains(text); }, 60000);
}

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir mFolder;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", mFolder.filePath("data").toLocal8Bit()); }

    void thePreviewIsTheFile()
    {
        Bench bench;
        bench.click("Convergence");
        QImage preview;
        const auto restyle = [&](QWidget& dialog) {
            QVERIFY(comesToShow(dialog, "85 × "));
            QVERIFY(!previewOf(dialog).allGray());
            click(dialog, "Greyscale");
            QTest::keyClicks(&named(dialog, "Format"), "PN");
            retype(dialog, "x label", "Stride $h$");
            retype(dialog, "y range", "0:1");
            QVERIFY(comesToShow(dialog, "above 0"));
            QVERIFY(!named(dialog, "Export").isEnabled());
            retype(dialog, "y range", "1e-12:1");
            retype(dialog, "Width", "wide");
            QVERIFY(comesToShow(dialog, "\"wide\" is not a length"));
            retype(dialog, "Width", "4in");
            retype(dialog, "Height", "3in");
            QVERIFY(comesToShow(dialog, "1200 × 900 pixels"));
            preview = previewOf(dialog);
        };
        bench.withDialogs([&] { bench.click("Export figure"); },
                          {workAndPush(restyle, "Export…"), enterPath(mFolder.filePath("figure"))});
        QVERIFY(preview.allGray());
        QCOMPARE(QImage(mFolder.filePath("figure.png")).size(), QSize(1200, 900));

        const Workbook carried = openFile(registry(), mFolder.filePath("figure.png")).workbook;
        QVERIFY(carried.figure == bench.editor().workbook().figure);
        QCOMPARE(carried.figure.labels[0], QStringList{"Stride $h$"});
        const Page page = layOutPage(
            solveView(registry(), carried.experiment, carried.view, Detail::EveryStep).content.figures, carried.figure);
        QCOMPARE(pageImage(page, preview.size()), preview);
        bench.press(QKeySequence::Undo);
        QVERIFY(bench.editor().workbook().figure == FigureStyle());
    }

    void eachViewKeepsItsLabels()
    {
        Bench bench;
        const auto relabel = [&](const QString& tab, const QString& expected, const QString& label) {
            bench.click(tab);
            const auto work = [&](QWidget& dialog) {
                QVERIFY(comesToShow(dialog, " mm"));
                QCOMPARE(named(dialog, "x label").property("text").toString(), expected);
                retype(dialog, "x label", label);
            };
            bench.withDialogs([&] { bench.click("Export figure"); }, {workAndPush(work, "Close")});
        };
        relabel("Compare", "", "East");
        relabel("Convergence", "", "Stride");
        relabel("Compare", "East", "West");
        relabel("Convergence", "Stride", "Stride");
        relabel("Compare", "West", "West");
    }

    void copiesToTheClipboard()
    {
        Bench bench;
        const auto copy = [](QWidget& dialog) {
            click(dialog, "Single column");
            QVERIFY(comesToShow(dialog, "85 × "));
            click(dialog, "Copy");
            QVERIFY(comesToShow(dialog, "Copied"));
        };
        bench.withDialogs([&] { bench.click("Export figure"); }, {workAndPush(copy, "Close")});
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 1004); // 241 pt at 300 dpi
        QVERIFY(QGuiApplication::clipboard()->mimeData()->data("application/pdf").startsWith("%PDF"));
    }

    void aCancelledAnimationLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = makeFile(folder, "film.gif", "precious");
        Bench bench;
        const auto lengthen = [](QWidget& dialog) {
            QTest::keyClicks(&named(dialog, "Format"), "G");
            retype(dialog, "Seconds", "120");
            QVERIFY(comesToShow(dialog, "3000 frames"));
        };
        QTimer impatience;
        connect(&impatience, &QTimer::timeout, this, [&] {
            if (bench.window().exports().job().progress() > 0.101)
                QTest::keyClick(&bench.window(), Qt::Key_Escape);
        });
        impatience.start(5);
        const auto overwrite = [path](QWidget& dialog) {
            QTimer::singleShot(0, &dialog, [&dialog, path] { enterPath(path)(dialog); });
        };
        bench.withDialogs([&] { bench.click("Export figure"); },
                          {workAndPush(lengthen, "Export…"), overwrite, pushButton("Yes")});
        QTRY_VERIFY(bench.window().exports().job().progress() == 0);
        QCOMPARE(QFileInfo(path).size(), 8);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
    }

    void aReportKeepsItsNotes()
    {
        Bench bench;
        const auto fill = [](QWidget& dialog) {
            retype(dialog, "Notes", "Mind the step.");
            QTest::keyClick(&named(dialog, "Stability"), Qt::Key_Space);
            QTest::keyClicks(&named(dialog, "Format"), "H");
        };
        bench.withDialogs([&] { bench.click("Report"); },
                          {workAndPush(fill, "Export…"), enterPath(mFolder.filePath("report"))});
        const Workbook carried = openFile(registry(), mFolder.filePath("report.html")).workbook;
        QCOMPARE(carried.notes, "Mind the step.");
        QCOMPARE(bench.editor().workbook().notes, carried.notes);
        QCOMPARE(carried.report.studies.value_or(QStringList()), (QStringList{"convergence", "stability"}));
    }

    void aDroppedFigureRestoresItsExperiment()
    {
        const QString figure = mFolder.filePath("dropped.pdf");
        exportView(registry(), {.experiment = experimentOf("bugs count=7"), .view = {.view = "stability"}}, figure);
        Bench bench;
        bench.dropFile(figure);
        QCOMPARE(bench.run().layout().agents.size(), 7);
        QCOMPARE(bench.view().view, "stability");
        // Saving asks for a name, and so cannot replace the figure.
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {pushButton("Cancel")});
    }

    void asksForALargeFile()
    {
        QByteArray rows;
        for (int i = 0; rows.size() < 1'100'000; ++i)
            rows += QByteArray::number(i) + ",0," + QByteArray::number(i) + '\n';
        const QString track = makeFile(mFolder, "long.csv", rows);
        const QString figure = mFolder.filePath("long.svg");
        exportView(registry(), {experimentOf("dog-rabbit t_end=1e6 step=0.1 path=track track=" + track)}, figure);
        QFile::rename(track, mFolder.filePath("moved.csv"));
        Bench bench;
        bench.withDialogs([&] { bench.dropFile(figure); },
                          {pushButton("Open"), enterPath(mFolder.filePath("moved.csv"))});
        QCOMPARE(bench.run().spec.settings["track"], mFolder.filePath("moved.csv"));
    }
};

PURSUIT_TEST(ExportTest);

} // namespace
} // namespace pursuit::test

#include "export_test.moc"
