#include "tests/gui/bench.h"

#include "core/experiment/workbook_file.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPointer>
#include <QPushButton>
#include <QTableWidget>
#include <QTextBrowser>

namespace pursuit::test {
namespace {

void require(bool condition, const QString& message)
{
    if (!condition) {
        qWarning("%s", qPrintable(message));
        throw Failure(message);
    }
}

QAction* actionOf(const QWidget& menu, const QString& text)
{
    const QList<QAction*> actions = menu.actions();
    const auto found =
        std::ranges::find_if(actions, [&](const QAction* action) { return action->text().remove('&').contains(text); });
    require(found != actions.end(), "no menu entry " + text);
    return *found;
}

} // namespace

QWidget& named(const QWidget& parent, const QString& name)
{
    const QList<QWidget*> widgets = parent.findChildren<QWidget*>();
    const auto found = std::ranges::find_if(
        widgets, [&](const QWidget* widget) { return widget->isVisible() && widget->accessibleName() == name; });
    require(found != widgets.end(), "nothing visible is named " + name);
    return **found;
}

QString visibleText(const QWidget& parent)
{
    QStringList parts;
    for (const QWidget* widget : parent.findChildren<QWidget*>()) {
        if (!widget->isVisible())
            continue;
        if (const auto* label = qobject_cast<const QLabel*>(widget))
            parts << label->text();
        if (const auto* browser = qobject_cast<const QTextBrowser*>(widget))
            parts << browser->toPlainText();
        const auto* table = qobject_cast<const QTableWidget*>(widget);
        for (int cell = 0; table != nullptr && cell < table->rowCount() * table->columnCount(); ++cell)
            parts << table->item(cell / table->columnCount(), cell % table->columnCount())->text();
    }
    return parts.join('\n');
}

void settle(const Results& results)
{
    QApplication::processEvents();
    require(QTest::qWaitFor([&] { return !results.jobs().isBusy(); }, 120000), "the work never ended");
    // A table's new height reaches the charts one layout at a time, and on a busy machine a wait is only one pass.
    for (int pass = 0; pass < 10; ++pass)
        QApplication::processEvents();
    QTest::qWait(1);
}

Bench::Bench(const QString& words, const Registry& plugins) : mWindow(plugins)
{
    mWindow.start(words.isEmpty() ? readWorkbook(plugins, openingExperiment) : Workbook{experimentOf(words)}, {}, {});
    mWindow.showNormal();
    mWindow.resize(1280, 720);
    reactivate();
    settle(results());
}

ChartView& Bench::chart(qsizetype index)
{
    QList<ChartView*> charts = mWindow.findChildren<ChartView*>();
    charts.removeIf([](const ChartView* chart) { return !chart->isVisible(); });
    std::ranges::sort(charts, {}, [](const ChartView* chart) { return chart->mapToGlobal(QPoint()).x(); });
    require(index < charts.size(), "there is no such chart");
    return *charts[index];
}

void Bench::reactivate()
{
    // The offscreen platform has no window manager to hand the focus back when a menu or a dialog closes.
    QApplication::processEvents();
    mWindow.activateWindow();
    require(QTest::qWaitFor(
                [&] { return QGuiApplication::focusWindow() == mWindow.windowHandle() && mWindow.isActiveWindow(); }),
            "the window never became active");
}

void Bench::press(const QKeySequence& keys)
{
    reactivate();
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &mWindow, keys);
    settle(results());
}

void Bench::click(const QString& name)
{
    QWidget& widget = named(mWindow, name);
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    settle(results());
}

void Bench::type(const QString& name, const QString& text)
{
    reactivate();
    QWidget& field = named(mWindow, name);
    field.setFocus();
    QTest::keySequence(&field, QKeySequence::SelectAll);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, qobject_cast<QLineEdit*>(&field) != nullptr ? Qt::Key_Return : Qt::Key_Tab);
    settle(results());
}

void Bench::choose(const QString& name, const QString& item)
{
    auto& box = named<QComboBox>(mWindow, name);
    const int row = box.findText(item);
    require(row >= 0, "no choice " + item);
    QTest::mouseClick(&box, Qt::LeftButton);
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int i = 0; i < row; ++i)
        QTest::keyClick(box.view(), Qt::Key_Down);
    QTest::keyClick(box.view(), Qt::Key_Return);
    settle(results());
}

void Bench::drag(QWidget& widget, const QPointF& from, const QPointF& to)
{
    constexpr int moves = 4;
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    for (int i = 1; i <= moves; ++i) {
        QTest::mouseMove(&widget, (from + (to - from) * i / moves).toPoint());
        settle(results());
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    settle(results());
}

void Bench::dropFile(const QString& path)
{
    QMimeData content;
    content.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QDropEvent release({5, 5}, Qt::CopyAction, &content, Qt::LeftButton, {});
    QApplication::sendEvent(&mWindow, &enter);
    QApplication::sendEvent(&mWindow, &release);
    settle(results());
}

void Bench::paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    press(QKeySequence::Paste);
}

void Bench::openMenu(const QString& menu, const QString& item)
{
    QMenuBar& bar = *mWindow.menuBar();
    QAction* title = actionOf(bar, menu);
    QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(title).center());
    QMenu* open = title->menu();
    for (const QString& part : item.split('>')) {
        QAction* action = actionOf(*open, part);
        open->setActiveAction(action);
        QTest::keyClick(open, Qt::Key_Return);
        open = action->menu();
    }
    settle(results());
}

void Bench::withDialogs(const std::function<void()>& action, const std::vector<std::function<void(QWidget&)>>& answers)
{
    std::size_t answered = 0;
    QString unexpected;
    QPointer<QWidget> last;
    QElapsedTimer sinceOpened;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, &watch, [&] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr)
            return;
        // A file dialog ignores its answer while it is still reading the folder, so one that stays open is asked again.
        if (std::exchange(last, dialog) != dialog) {
            ++answered;
            sinceOpened.start();
        }
        if (answered <= answers.size())
            answers[answered - 1](*dialog);
        else
            unexpected = visibleText(*dialog);
        if (answered > answers.size() || QTest::currentTestFailed() || sinceOpened.hasExpired(30000))
            dialog->close();
    });
    watch.start(20);
    action();
    // An answer, or the work that it starts, may open the next dialog.
    const auto isClear = [] { return QApplication::activeModalWidget() == nullptr; };
    do {
        require(QTest::qWaitFor(isClear, 120000), "a dialog never closed");
        settle(results());
    } while (!isClear());
    require(answered == answers.size(),
            QString("%1 dialogs opened, not %2. %3").arg(answered).arg(answers.size()).arg(unexpected));
}

std::function<void(QWidget&)> enterPath(const QString& path)
{
    return [path](QWidget& dialog) {
        dynamic_cast<QFileDialog&>(dialog).setDirectory(QFileInfo(path).path());
        auto* entry = dialog.findChild<QLineEdit*>("fileNameEdit");
        // Typing takes the place of a file that is highlighted in the list only while the entry has the focus.
        dialog.activateWindow();
        entry->setFocus();
        if (!entry->hasFocus())
            return;
        entry->selectAll();
        QTest::keyClicks(entry, QFileInfo(path).fileName());
        if (QWidget* completions = QApplication::activePopupWidget())
            completions->hide();
        const auto* buttons = dialog.findChild<QDialogButtonBox*>();
        QPushButton* save = buttons->button(QDialogButtonBox::Save);
        QTest::mouseClick(save != nullptr ? save : buttons->button(QDialogButtonBox::Open), Qt::LeftButton);
    };
}

std::function<void(QWidget&)> pushButton(const QString& text)
{
    return [text](QWidget& dialog) {
        for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
            if (button->text().remove('&') == text)
                QTest::mouseClick(button, Qt::LeftButton);
        }
    };
}

} // namespace pursuit::test
