#include "core/experiment/plugins.h"
#include "tests/gui/bench.h"
#include "tests/plugins/faults.h"

#include <QAbstractButton>
#include <QTreeWidget>

namespace pursuit::test {
namespace {

constexpr auto faultNotice = "A plugin has a fault";

/// What the plugins dialog shows for a refused file, reached with the keyboard.
QString refusalShown(Bench& bench, const QString& baseName)
{
    QString shown;
    const auto read = [&](QWidget& dialog) {
        auto& tree = named<QTreeWidget>(dialog, "Plugins");
        for (int i = 0; i < 20 && tree.currentItem()->text(0).section('.', 0, 0) != baseName; ++i)
            QTest::keyClick(&tree, Qt::Key_Down);
        shown = visibleText(dialog);
        dialog.close();
    };
    bench.withDialogs([&] { bench.click("A plugin was refused"); }, {read});
    return shown;
}

/// All that the window says on each of its pages, and then behind its notice of a fault.
QString tour(Bench& bench, const Registry& plugins)
{
    QString shown = bench.text();
    // Twice, since the pointer may have been left at one of the places.
    for (int i = 0; i < 2 && bench.results().comparison(); ++i) {
        bench.chart().repaint();
        QTest::mouseMove(&bench.chart(), bench.chart().rect().center() + QPoint(5 * i, 0));
    }
    for (const char* page : {"Step", "Convergence", "Work", "Stability", "Sweep", "Compare"}) {
        const bool needsScheme = QStringList{"Convergence", "Work", "Stability"}.contains(page);
        if (needsScheme && bench.editor().scenario().searches())
            continue;
        bench.click(page);
        bench.press(Qt::Key_Right);
        bench.window().repaint();
        shown += bench.text();
    }
    const auto hasNotice = [&] {
        return std::ranges::any_of(bench.window().findChildren<QAbstractButton*>(), [](const QAbstractButton* button) {
            return button->isVisible() && button->text() == faultNotice;
        });
    };
    if (!plugins.faults().isEmpty() && QTest::qWaitFor(hasNotice)) {
        bench.withDialogs([&] { bench.click(faultNotice); }, {[&](QWidget& dialog) {
                              shown += visibleText(dialog);
                              dialog.close();
                          }});
    }
    return shown;
}

/// Other people's plugins, sound and broken, in the window.
class OutsidePluginsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("PURSUITLAB_SABOTAGE"); }

    void aRefusalIsExplained_data()
    {
        addRefusalRows();
        QTest::newRow("cut-short") << "damaged";
    }

    void aRefusalIsExplained()
    {
        QFETCH(const QString, reason);
        const QTemporaryDir folder;
        QFile whole(std::ranges::find(registry().files(), "bugs", &PluginFile::id)->path);
        QVERIFY(whole.open(QIODevice::ReadOnly));
        makeFile(folder, "cut-short." + QFileInfo(whole).suffix(),
                 whole.read(8192)); // half might lose only debugging data
        const Registry plugins =
            loadPlugins(Registry::standardFolders() + QStringList{BROKEN_PLUGIN_DIR, folder.path()});
        Bench bench({}, plugins);
        const QString shown = refusalShown(bench, QTest::currentDataTag());
        VERIFY_MENTIONS(shown, reason);
    }

    void aFaultIsExplained_data() { addFaultRows(); }

    void aFaultIsExplained()
    {
        QFETCH(const QString, plugin);
        QFETCH(const QString, reason);
        qputenv("PURSUITLAB_SABOTAGE", QTest::currentDataTag());
        const Registry plugins = loadPlugins(Registry::standardFolders() + QStringList{faultyPlugins});
        Bench bench("dog-rabbit steps=40", plugins);
        const bool isScheme = plugin == "faulty-scheme";
        Experiment experiment = experimentOf("dog-rabbit steps=40 scheme=euler,dopri5");
        if (isScheme)
            experiment.runs.front().settings["scheme"] = plugin;
        else
            experiment.scenario = plugin;
        bench.editor().load({experiment}, {});
        settle(bench.results());
        const QString shown = tour(bench, plugins);
        VERIFY_MENTIONS(shown, reason);

        bench.choose("Scenario", "Raptors");
        QCOMPARE(bench.run().spec.scenario->id, "raptors");
    }

    void theTutorialsScenarioGetsAFormAndEveryPage()
    {
        const Registry plugins = loadPlugins(Registry::standardFolders() + QStringList{BROKEN_PLUGIN_DIR "/tutorial"});
        Bench bench({}, plugins);
        bench.choose("Scenario", "Hawk and pigeon");
        bench.type("Lead", "2/sqrt(3)");
        VERIFY_NEAR(bench.run().solution.t, 1 / std::numbers::sqrt3, 1e-7);
        bench.type("Lead", "0.5");
        const QString shown = tour(bench, plugins);
        VERIFY_MENTIONS(shown, "Caught by the hawk");
        QVERIFY(!shown.contains("The plugin"));
    }
};

PURSUIT_TEST(OutsidePluginsTest);

} // namespace
} // namespace pursuit::test

#include "outside_plugins_test.moc"
