#include "app/views/compare_page.h"
#include "app/views/timeline.h"
#include "core/experiment/table_settings.h"
#include "core/experiment/workbook_file.h"
#include "core/plots/views.h"
#include "tests/gui/bench.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSlider>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QScopeGuard>

#include <random>

namespace pursuit::test {
namespace {

/// QT_LOGGING_RULES=actions.debug=true lists them as they are done.
Q_LOGGING_CATEGORY(actionLog, "actions", QtInfoMsg)

std::vector<figure::Point> endsOfRuns(const figure::Figure& figure)
{
    std::vector<figure::Point> ends;
    for (const figure::Curve& curve : figure.content.curves) {
        if (curve.style.ink >= figure::Ink::Series && !curve.points.empty() && !std::isnan(curve.points.back()[1]))
            ends.push_back(curve.points.back());
    }
    return ends;
}

/// Empty if the picture is that of the present settings, or if the window says that it is not: by being busy, or with a
/// fault.
QString staleness(MainWindow& window)
{
    const Results& results = window.results();
    if (results.jobs().isBusy() || !results.fault().message.isEmpty())
        return {};
    const Comparison& comparison = *results.comparison();
    const std::vector<RunSpec> specs = resolveRuns(registry(), window.editor().experiment());
    if (!std::ranges::equal(specs, comparison.runs, {}, &RunSpec::settings,
                            [](const RunResult& run) { return run.spec.settings; }))
        return "the runs are of other settings";
    auto* page = window.findChild<ComparePage*>();
    const ViewState& view = window.currentView().state();
    if (page == nullptr || page->window() != &window || !page->timeline().isVisible() || view.time ||
        !view.isSideBySide() || !view.first.isEmpty())
        return {};
    const figure::Figure wanted = comparisonContent(comparison, {}).figures.front();
    return endsOfRuns(page->firstChart().figure()) == endsOfRuns(wanted) ? QString() : "the chart is of other runs";
}

/// A user who presses anything, and waits for nothing. The seed fixes the choices, but not how far the solver has got.
class Monkey {
public:
    Monkey(unsigned seed, QString file) : mRandom(seed), mFile(std::move(file)) {}

    int done() const { return mDone; }
    /// The first action after which the picture was out of date, and how.
    const QString& complaint() const { return mComplaint; }

    /// Until the window is closed or `last` actions are done in all. Each comes from the event loop, so that the next
    /// can work a dialog that this one opened.
    void play(MainWindow& window, int last)
    {
        QEventLoop loop;
        int depth = 0;
        std::function<void()> step = [&] {
            const bool over = mDone >= last || !window.isVisible();
            if (over && depth == 0 && &front(window) == &window) {
                loop.quit();
                return;
            }
            QTimer::singleShot(pick(8) == 0 ? 25 : 1, &loop, step);
            // Only here, between events, have the last action's signals all been delivered.
            if (const QString stale = staleness(window); mComplaint.isEmpty() && !stale.isEmpty())
                mComplaint = QString("after action %1, %2").arg(mDone).arg(stale);
            ++depth;
            if (!over)
                act(window);
            else if (QWidget& open = front(window); qobject_cast<QMessageBox*>(&open) != nullptr)
                clickButton(open); // closing a question would only keep the dialog that asked it
            else if (&open != &window)
                open.close();
            --depth;
        };
        QTimer::singleShot(0, &loop, step);
        loop.exec();
    }

private:
    int pick(qsizetype count) { return static_cast<int>(mRandom() % static_cast<unsigned>(count)); }

    template <typename Item>
    Item oneOf(const QList<Item>& items)
    {
        return items.isEmpty() ? Item() : items[pick(items.size())];
    }

    static QWidget& front(MainWindow& window)
    {
        for (QWidget* top : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
            if (top != nullptr)
                return *top;
        }
        for (QWidget* child : window.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (child->isVisible() && child->windowType() == Qt::Window)
                return *child;
        }
        return window;
    }

    template <typename Widget>
    QPointer<Widget> any(QWidget& top)
    {
        QList<Widget*> widgets = top.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty();
        });
        Widget* chosen = oneOf(widgets);
        if (chosen != nullptr)
            qCDebug(actionLog) << mDone << chosen << chosen->accessibleName();
        return chosen;
    }

    QPoint placeIn(const QWidget& widget) { return {pick(widget.width()), pick(widget.height())}; }

    /// A press may open a menu or a dialog, and the widget may be gone by the time that is over.
    static void click(const QPointer<QWidget>& widget, const QPoint& place)
    {
        QTest::mousePress(widget, Qt::LeftButton, {}, place);
        if (!widget.isNull())
            QTest::mouseRelease(widget, Qt::LeftButton, {}, place);
    }

    static void press(QWidget& widget, const QString& keys)
    {
        qCDebug(actionLog) << keys;
        const QKeyCombination key = QKeySequence(keys)[0];
        QTest::keyClick(&widget, key.key(), key.keyboardModifiers());
    }

    void act(MainWindow& window)
    {
        ++mDone;
        QWidget& top = front(window);
        if (auto* menu = qobject_cast<QMenu*>(&top); menu != nullptr && !menu->isEmpty()) {
            menu->setActiveAction(oneOf(menu->actions()));
            qCDebug(actionLog) << menu->activeAction();
            QTest::keyPress(menu, Qt::Key_Return); // by the release it has closed, and may be disabled with its button
        } else if (auto* files = qobject_cast<QFileDialog*>(&top)) {
            // Nothing is pressed at random among the user's files.
            if (files->nameFilters().join(' ').contains("toml") && pick(2) == 0)
                enterPath(mFile)(*files);
            else
                files->reject();
        } else if (qobject_cast<QMessageBox*>(&top) != nullptr) {
            clickButton(top);
        } else if (&top == QApplication::activePopupWidget() || (&top != &window && pick(8) == 0)) {
            top.close();
        } else if (&top == &window && window.results().jobs().isBusy() && pick(60) == 0) {
            window.close();
        } else {
            work(top);
        }
    }

    void work(QWidget& top)
    {
        if (!top.isActiveWindow())
            top.activateWindow();
        const int kind = pick(20);
        if (kind < 5)
            clickButton(top);
        else if (kind < 8)
            chooseItem(top);
        else if (kind < 11)
            type(top);
        else if (kind < 13)
            drag(any<ChartView>(top).data());
        else if (kind < 14)
            drag(any<QAbstractSlider>(top).data());
        else if (kind < 15)
            clickRowOrMenu(top);
        else
            press(top.focusWidget() != nullptr ? *top.focusWidget() : top,
                  oneOf<QString>({"Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Esc",    "Esc",    "Space",
                                  "Left",   "Right",  "Right",  "Up",     "Down",   "PgDown", "Ctrl+1",
                                  "Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+5", "Ctrl+6", "Ctrl+7", "Ctrl+R",
                                  "Ctrl+L", "Ctrl+S", "Ctrl+M", "Ctrl+8", "Ctrl+9", "Tab",    "Alt+Right"}));
    }

    void clickButton(QWidget& top)
    {
        if (const auto button = any<QAbstractButton>(top))
            click(button.data(), {std::min(8, button->width() / 2), button->height() / 2});
    }

    void chooseItem(QWidget& top)
    {
        if (const auto box = any<QComboBox>(top)) {
            const auto direction = oneOf<QString>({"Up", "Down"});
            for (int left = 1 + pick(3); left > 0 && !box.isNull() && box->isVisible(); --left)
                press(*box, direction);
        }
    }

    void type(QWidget& top)
    {
        const QPointer<QWidget> field =
            pick(6) == 0 ? static_cast<QWidget*>(any<QPlainTextEdit>(top)) : any<QLineEdit>(top).data();
        const auto text =
            oneOf<QString>({"0",     "1",   "2", "3",    "0,5", "0.01",   "-1",      "40", "1e-12",   "3e7",
                            "1e300", "nan", "",  "pi/7", "2t",  "(1, 2)", "0, 0, 1", "[",  "x' = -x", "<b>\"#"});
        qCDebug(actionLog) << text;
        if (!field.isNull())
            field->setFocus();
        if (!field.isNull())
            press(*field, "Ctrl+A");
        for (const QChar c : text) {
            if (!field.isNull())
                QTest::keyClicks(field, c);
        }
        if (!field.isNull() && pick(4) > 0)
            press(*field, "Return");
    }

    void drag(const QPointer<QWidget>& widget)
    {
        if (widget.isNull())
            return;
        QPoint place = placeIn(*widget);
        // An agent's starting point is likely to be a handle.
        if (auto* chart = qobject_cast<ChartView*>(widget.data()); chart != nullptr && pick(2) == 0) {
            const QPointF start = chart->drawing().mapping.toDevice({static_cast<double>(pick(2)), 0, 0});
            // A logarithmic axis has no zero.
            place = start.manhattanLength() < QWIDGETSIZE_MAX ? start.toPoint() : widget->rect().center();
        }
        if (!widget->rect().contains(place))
            place = widget->rect().center();
        if (pick(4) == 0) {
            QWheelEvent wheel(place, widget->mapToGlobal(place), {}, {0, 240 * (pick(9) - 4)}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(widget, &wheel);
            return;
        }
        QTest::mousePress(widget, Qt::LeftButton, {}, place);
        for (int left = pick(3); left > 0 && !widget.isNull(); --left)
            QTest::mouseMove(widget, place = placeIn(*widget));
        if (!widget.isNull())
            QTest::mouseRelease(widget, Qt::LeftButton, {}, place);
    }

    void clickRowOrMenu(QWidget& top)
    {
        if (const auto bar = pick(2) == 0 ? any<QMenuBar>(top) : nullptr)
            click(bar.data(), bar->actionGeometry(oneOf(bar->actions())).center());
        else if (const auto list = any<QAbstractItemView>(top); !list.isNull() && !list->viewport()->size().isEmpty())
            click(list->viewport(), placeIn(*list->viewport()));
    }

    std::mt19937 mRandom;
    QString mFile;
    QString mComplaint;
    int mDone = 0;
};

int numberIn(const char* variable, int fallback)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : fallback;
}

Workbook readBack(const QString& text, const QString& path)
{
    try {
        return workbookFromToml(registry(), parseToml(text, path));
    } catch (const InputError& error) {
        throw Failure(error.message() + '\n' + text); // since a seed does not replay exactly
    }
}

/// Qt Test shows only the start of two long texts.
QString firstDifference(const QString& before, const QString& after)
{
    const qsizetype same = std::ranges::mismatch(before, after).in1 - before.begin();
    const auto around = [&](const QString& text) { return text.mid(std::max<qsizetype>(same - 40, 0), 100); };
    return before == after ? QString() : around(before) + " became " + around(after);
}

/// The values of all runs of all its experiments, however they were spelt.
QString meaningOf(const Workbook& workbook)
{
    std::vector<Experiment> experiments{workbook.experiment};
    for (const Scene& scene : workbook.scenes)
        experiments.push_back(scene.experiment);
    for (const ComposedFigure& figure : workbook.figures)
        experiments.push_back(figure.experiment.value_or(workbook.experiment));
    QString text;
    for (const Experiment& experiment : experiments) {
        try {
            for (const RunSpec& run : resolveRuns(registry(), experiment)) {
                text += run.label + '\n';
                for (const Parameter& parameter : usedParameters(*run.scenario))
                    text += tomlEntries({{parameter.key, run.settings[parameter.key]}});
            }
        } catch (const InputError& error) {
            text += error.message();
        }
    }
    return text;
}

/// The keys of the settings of scenes and panels that a save would leave out.
QStringList unsavable(const Workbook& workbook)
{
    QStringList keys;
    const auto check = [&](const Experiment& experiment, const ViewState& view) {
        const ScenarioInfo& scenario = registry().scenario(experiment.scenario);
        const ViewState fitted = fittedView(scenario, view);
        for (const Setting<ViewState>& setting : viewSettings(scenario)) {
            if (setting.saved(view) != setting.saved(fitted))
                keys << setting.parameter.key;
        }
    };
    for (const Scene& scene : workbook.scenes)
        check(scene.experiment, scene.view);
    for (const ComposedFigure& figure : workbook.figures) {
        for (const Panel& panel : figure.panels) {
            if (!panel.magnifies())
                check(figure.experiment.value_or(workbook.experiment), panel.view);
        }
    }
    return keys;
}

class RandomActionsTest : public QObject {
    Q_OBJECT

private slots:
    void theWindowSurvivesAndItsWorkCanBeSavedAndUndone()
    {
        constexpr int actionsBetweenChecks = 50;
        const int actions = numberIn("PURSUITLAB_ACTIONS", 200);
        const QTemporaryDir folder;
        const auto back = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
        QDir::setCurrent(folder.path());
        QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
        Monkey monkey(numberIn("PURSUITLAB_SEED", 1), folder.filePath("work.toml"));
        const auto textOf = [&](const Workbook& workbook) { return workbookToml(registry(), workbook, folder.path()); };
        while (monkey.done() < actions) {
            Bench bench;
            Editor& editor = bench.editor();
            Workbook loaded = editor.workbook();
            const QObject listener;
            connect(&editor, &Editor::loaded, &listener, [&] { loaded = editor.workbook(); });
            while (monkey.done() < actions && bench.window().isVisible()) {
                monkey.play(bench.window(), std::min(monkey.done() + actionsBetweenChecks, actions));
                QCOMPARE(monkey.complaint(), QString());
                const QString text = textOf(editor.ownWorkbook());
                const Workbook reread = readBack(text, folder.filePath("check.toml"));
                QCOMPARE(unsavable(editor.ownWorkbook()).join(' '), QString());
                QCOMPARE(firstDifference(meaningOf(editor.ownWorkbook()), meaningOf(reread)), QString());
                const Workbook reached = editor.workbook();
                const int index = editor.undoStack().index();
                editor.undoStack().setIndex(0);
                QCOMPARE(firstDifference(textOf(loaded), textOf(editor.workbook())), QString());
                QVERIFY(editor.workbook() == loaded);
                editor.undoStack().setIndex(index);
                QVERIFY(editor.workbook() == reached);
            }
        }
    }
};

PURSUIT_TEST(RandomActionsTest);

} // namespace
} // namespace pursuit::test

#include "random_actions_test.moc"
