#include "app/export/link.h"
#include "app/lecture/reader.h"
#include "app/views/touch_input.h"
#include "core/experiment/workbook_file.h"
#include "tests/gui/bench.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace pursuit::test {
namespace {

QString copiedLink(Bench& bench, const QString& item, const QString& site)
{
    bench.withDialogs([&] { bench.openMenu("File", item); }, {[&](QWidget& dialog) {
                          auto* field = dialog.findChild<QLineEdit*>();
                          field->selectAll();
                          QTest::keyClicks(field, site);
                          QTest::keyClick(field, Qt::Key_Return);
                      }});
    return QApplication::clipboard()->text();
}

Workbook workbookIn(const QString& address)
{
    const PageLink link = readFragment(address.section('#', 1).section('"', 0, 0));
    return workbookFromToml(registry(), parseToml(link.files.front().bytes, "link"));
}

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void aLinkLeadsToTheSitesWorkbenchWithWhatIsOnScreen()
    {
        Bench bench;
        bench.type("Dog speed", "3");
        bench.click("Convergence");
        for (const char* site : {"example.org/~ada/course", "https://example.org/~ada/course/",
                                 " https://ada:secret@example.org/~ada/course/index.html?open=a.toml#b "}) {
            const QString link = copiedLink(bench, "Copy link", site);
            QCOMPARE(link.section('#', 0, 0), "https://example.org/~ada/course/workbench.html");
            QCOMPARE(workbookIn(link).experiment.settings["dog_speed"].parsed.toDouble(), 3);
            QCOMPARE(workbookIn(link).view.view, "convergence");
        }
    }

    void aLecturesLinkHasNoNotesAndAFrameHasOneScene()
    {
        Bench bench;
        bench.openMenu("Lecture", "From Euler");
        const std::vector<Scene> scenes = bench.editor().workbook().scenes;
        QVERIFY(!scenes.front().notes.isEmpty());
        const Workbook linked = workbookIn(copiedLink(bench, "Copy link", "example.org"));
        QCOMPARE(linked.scenes.size(), scenes.size());
        QVERIFY(std::ranges::all_of(linked.scenes, &QString::isEmpty, &Scene::notes));

        const QString frame = copiedLink(bench, "embed", "example.org");
        QVERIFY(frame.startsWith("<iframe src=\"https://example.org/workbench.html?embed#"));
        QCOMPARE(workbookIn(frame).scenes.size(), 1);
        QCOMPARE(workbookIn(frame).scenes.front().pins, scenes.front().pins);
    }

    void aLinkNamesTheSceneThatWasJustAdded()
    {
        Bench bench;
        bench.press(QKeySequence("Ctrl+L"));
        bench.click("Convergence");
        bench.press(QKeySequence("Ctrl+L"));
        VERIFY_MENTIONS(copiedLink(bench, "Copy link", "example.org"), "scene=2");
    }

    void everyBundledSceneFitsAPhone()
    {
        for (const QFileInfo& file : QDir(":/lectures").entryInfoList(QDir::Files)) {
            const Workbook lecture = readWorkbook(registry(), file.filePath());
            for (std::size_t scene = 0; scene < lecture.scenes.size(); ++scene) {
                Reader reader(registry(), lecture, scene);
                reader.resize(360, 640);
                reader.show();
                settle(reader.results());
                for (const ChartView* chart : reader.findChildren<ChartView*>()) {
                    QVERIFY2(!chart->isVisible() || (chart->width() > 300 && chart->height() >= 170 &&
                                                     chart->mapTo(&reader, chart->rect().topRight()).x() < 360),
                             qPrintable(lecture.scenes[scene].title));
                }
            }
        }
    }

    void aPhoneShowsAMapLargeAndItsTableWhole()
    {
        Reader reader(registry(), {experimentOf("hunt")}, 0);
        reader.resize(390, 844);
        reader.show();
        settle(reader.results());
        QTRY_VERIFY(named<ChartView>(reader, "Trajectories").drawing().mapping.plot().height() > 200);
        const QWidget& table = named(reader, "Results");
        QTRY_VERIFY(table.geometry().bottom() < table.parentWidget()->parentWidget()->height());
    }

    void aTurnedPhoneForgetsTheHeightOfEarlierScenes()
    {
        const Experiment chase = experimentOf("dog-rabbit scheme=euler,ab2,milne step=0.1");
        Reader reader(registry(),
                      {.experiment = chase,
                       .scenes = {{.experiment = chase}, {.view = {.view = "convergence"}, .experiment = chase}}},
                      0);
        reader.resize(390, 844);
        reader.show();
        settle(reader.results());
        QTest::mouseClick(&named(reader, "Next ›"), Qt::LeftButton);
        settle(reader.results());
        QVERIFY(!named(reader, "Next ›").isEnabled());
        reader.resize(844, 390);
        const auto isTallerThanTheScreen = [](const ChartView* chart) {
            return chart->isVisible() && chart->height() > 330;
        };
        QTRY_VERIFY(std::ranges::none_of(reader.findChildren<ChartView*>(), isTallerThanTheScreen));
    }

    void twoFingersZoomAChart()
    {
        const TouchInput input;
        Bench bench;
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(this);
        QWindow* window = bench.window().windowHandle();
        const double before = bench.chart().drawing().mapping.magnification();
        const QPoint middle = bench.chart().mapTo(&bench.window(), bench.chart().rect().center());
        const QPoint apart(30, 0);
        QTest::touchEvent(window, screen).press(0, middle - apart);
        QTest::touchEvent(window, screen).move(0, middle - apart).press(1, middle + apart);
        QTest::touchEvent(window, screen).move(0, middle - 2 * apart).move(1, middle + 2 * apart);
        QTest::touchEvent(window, screen).release(0, middle - 2 * apart).release(1, middle + 2 * apart);
        VERIFY_NEAR(bench.chart().drawing().mapping.magnification() / before, 2, 0.1);
    }
};

PURSUIT_TEST(LinksTest);

} // namespace
} // namespace pursuit::test

#include "links_test.moc"
