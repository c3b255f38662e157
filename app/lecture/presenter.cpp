#include "app/lecture/presenter.h"

#include "app/forms/experiment_panel.h"
#include "app/lecture/notes_window.h"
#include "app/lecture/scenes.h"
#include "app/lecture/slide.h"
#include "app/platform/platform.h"
#include "app/views/activity.h"
#include "app/views/math_label.h"
#include "app/views/step_page.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QToolButton>

namespace pursuit {

Presenter::Presenter(const Editor& desk, const ViewState& deskView, std::size_t firstScene, QWidget* parent)
    : SceneShow(desk.registry(), desk.workbook(), deskView, Audience::Hall, parent),
      mSettings(makeCard(makeColumn({new ExperimentPanel(mEditor, mResults)}))),
      mBlank(withName(new QWidget(this), tr("Blank screen"))),
      mNotes(new NotesWindow(desk.registry(), this))
{
    setWindowTitle(tr("Presentation"));
    setAttribute(Qt::WA_DeleteOnClose);

    QToolButton* change = makeButton(
        tr("Change…"), tr("Change anything in this scene, until you move on (E)"), [this] { toggleSettings(); },
        "link");
    QBoxLayout* header = makeRow({{mTitle, 1}, new Activity(mResults.jobs()), change, mPosition, makeButtons()});
    QBoxLayout* column =
        makeColumn({header, mCaption, mStatement, {makeRow({mSettings, {mWorkspace, 1}, {mSlide, 1}}), 1}, mPins});
    column->setContentsMargins(14, 8, 14, 10);
    mSettings->hide();
    setContent(widgetOf(column));
    mBlank->setStyleSheet("background: black");
    mBlank->hide();

    addKeys();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (qobject_cast<QLineEdit*>(now) != nullptr && isAncestorOf(now) && !mSettings->isAncestorOf(now))
            now->installEventFilter(this);
    });
    connect(this, &SceneShow::sceneShown, this, [this, change] {
        change->setVisible(mSlide->isHidden());
        mIsOver = false;
        if (mSettings->isVisible())
            toggleSettings();
        if (mIsImpromptu)
            mPosition->setText(tr("Esc ends"));
        mNotes->showScene(mScenes, sceneIndex());
    });
    connect(this, &SceneShow::ended, this, [this] {
        mIsOver = true;
        mPosition->setText(tr("The end. Esc leaves."));
    });
    showScene(firstScene);
}

QWidget* Presenter::makeButtons()
{
    QWidget* buttons = widgetOf(
        makeRow({makeButton("‹", tr("Back"), [this] { turn(-1); }), makeButton("›", tr("Next"), [this] { turn(1); }),
                 makeButton("×", tr("Stop presenting"), [this] { close(); })}));
    if (!platform::isBrowser)
        buttons->hide();
    return buttons;
}

void Presenter::addKeys()
{
    const auto bind = [this](const QList<QKeySequence>& keys, const std::function<void()>& action) {
        for (QWidget* window : std::initializer_list<QWidget*>{this, mNotes}) {
            auto* shortcut = new QShortcut(window);
            shortcut->setKeys(keys);
            shortcut->setContext(Qt::WidgetWithChildrenShortcut);
            connect(shortcut, &QShortcut::activated, this, action);
        }
    };
    bind({Qt::Key_PageDown}, [this] { turn(1); });
    bind({Qt::Key_PageUp}, [this] { turn(-1); });
    bind({Qt::Key_Home}, [this] { showScene(0); });
    bind({Qt::Key_End}, [this] { showScene(mScenes.size() - 1); });
    bind({Qt::Key_R}, [this] { showScene(sceneIndex()); });
    bind({Qt::Key_E}, [this] { toggleSettings(); });
    bind({Qt::Key_T}, [this] { mWorkspace->toggleResults(); });
    bind({Qt::Key_M}, [this] { mStatement->setVisible(mStatement->isHidden() && mSlide->isHidden()); });
    bind({Qt::Key_N}, [this] {
        if (!mNotes->isVisible()) {
            platform::showApart(*mNotes);
            return;
        }
        mNotes->close();
        raise();
        activateWindow();
    });
    // A remote control sends F5, which a browser would take for a reload.
    bind({Qt::Key_F, Qt::Key_F5, Qt::SHIFT | Qt::Key_F5}, [] { platform::setFullScreen(true); });
    bind({Qt::Key_Escape}, [this] { close(); });
    bind({Qt::Key_B, Qt::Key_Period}, [this] {
        mBlank->setVisible(!mBlank->isVisible());
        mBlank->raise();
    });
    bind({QKeySequence::Undo}, [this] { mEditor.undoStack().undo(); });
    mNotes->setFocusPolicy(Qt::StrongFocus);
    mNotes->setFocus();
}

void Presenter::resume(const Pause& pause)
{
    mNotes->setClock(pause.clock);
    const Scene& scene = mScenes[sceneIndex()];
    if (std::cmp_equal(pause.scene, sceneIndex()) && pause.shown.experiment == scene.experiment &&
        pause.shown.view.view == scene.view.view) {
        mView.change([&](ViewState& view) { view = pause.shown.view; });
        mWorkspace->stepPage().expectGuess(pause.guess);
    }
}

void Presenter::begin()
{
    QScreen* desk = parentWidget()->screen();
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(desk);
    QScreen* hall = others.value(0, desk);
    if (hall != desk) {
        mNotes->setScreen(desk);
        mNotes->move(desk->availableGeometry().topLeft());
        mNotes->showMaximized();
    }
    setScreen(hall);
    setGeometry(hall->geometry());
    showFullScreen();
    platform::setFullScreen(true);
    activateWindow();
    focusScene();
}

void Presenter::toggleSettings()
{
    mSettings->setVisible(!mSettings->isVisible());
    fitType();
    focusScene();
}

void Presenter::turn(int direction)
{
    if (mBlank->isVisible())
        mBlank->hide();
    else
        advance(direction);
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    // A remote control's B blanks the screen even from a pinned field, until something is typed there.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const auto* field = qobject_cast<QLineEdit*>(watched);
    return key != nullptr && key->key() == Qt::Key_B && field != nullptr && !field->isModified();
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    fitType();
    mBlank->setGeometry(rect());
}

void Presenter::fitType()
{
    // Type a thirty-sixth of the screen's height can be read from the back of a hall.
    const int em = std::max(std::min(height() / 36, width() / 60), 12);
    const int leastSlider = platform::isTouched() ? 28 : 16;
    mContent->setStyleSheet(QString("* { font-size: %1px; } QLabel[role=title] { font-size: %2px; font-weight: bold; } "
                                    "QSlider { min-height: %3px; }")
                                .arg(em)
                                .arg(14 * em / 10)
                                .arg(std::max(em, leastSlider)));
    const int formEm = std::max(7 * em / 10, 12);
    mSettings->setStyleSheet(
        QString("* { font-size: %1px; } QSlider { min-height: %2px; }").arg(formEm).arg(leastSlider));
    mSettings->setFixedWidth(24 * formEm);
    // The settings take a quarter of the width. At full size, the table and the legends would wrap over the charts'
    // room.
    mWorkspace->setStyleSheet(mSettings->isVisible() ? QString("* { font-size: %1px; }").arg(std::max(3 * em / 4, 12))
                                                     : QString());
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    mNotes->close();
    platform::setFullScreen(false);
    parentWidget()->activateWindow();
    if (!mIsImpromptu)
        emit paused({static_cast<int>(sceneIndex()), asScene(mEditor.experiment(), mView.state()), mNotes->clock(),
                     mIsOver, mWorkspace->stepPage().guess()});
}

} // namespace pursuit
