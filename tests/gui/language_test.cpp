#include "app/shell/workbench.h"
#include "tests/gui/bench.h"

#include <QMenu>
#include <QMenuBar>

namespace pursuit::test {
namespace {

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void theMenuChangesTheLanguageAndKeepsTheWork()
    {
        Workbench workbench("en");
        workbench.window().start({experimentOf("raptors")}, {}, {});
        workbench.window().show();
        workbench.window().editor().edit("",
                                         [](Experiment& experiment) { assignToAll(experiment, "human_speed", 5.5); });
        for (const auto& [language, caught] : {std::pair("Русский", "Пойман"), {"English", "Caught by"}}) {
            const QPointer old(&workbench.window());
            const QList<QAction*> actions = old->findChildren<QAction*>();
            QAction* choice = *std::ranges::find(actions, QString(language), &QAction::text);
            auto* menu = qobject_cast<QMenu*>(choice->parent());
            menu->popup({});
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(choice).center());
            QTRY_VERIFY(old.isNull());
            settle(workbench.window().results());
            VERIFY_MENTIONS(visibleText(workbench.window()), caught);
            QCOMPARE(workbench.window().editor().experiment().settings["human_speed"].parsed.toDouble(), 5.5);
            QVERIFY(workbench.window().isWindowModified());
        }
        QCOMPARE(savedLanguage(), "en");
    }
};

PURSUIT_TEST(LanguageTest);

} // namespace
} // namespace pursuit::test

#include "language_test.moc"
