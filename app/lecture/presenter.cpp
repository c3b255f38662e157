#include "app/lecture/presenter.h"

#include "app/forms/experiment_panel.h"
#include "app/forms/settings_form.h"
#include "app/lecture/notes_window.h"
#include "app/lecture/scenes.h"
#include "app/views/activity.h"
#include "app/views/step_page.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"
#include "core/plots/views.h"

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
    : QWidget(parent, Qt::Window),
      mEditor(desk.registry(), mView),
      mResults(mEditor, mView),
      mScenes(desk.workbook().scenes),
      mImpromptu(mScenes.empty()),
      mTitle(makeLabel({}, "title", true)),
      mPosition(makeLabel({}, "muted")),
      mCaption(makeLabel({}, nullptr, true)),
      mWorkspace(new Workspace(mEditor, mView, mResults, Audience::Hall)),
      mSettings(makeCard(makeColumn({new ExperimentPanel(mEditor, mResults)}))),
      mBlank(withName(new QWidget(this), tr("Blank screen"))),
      mNotes(new NotesWindow(desk.registry(), this))
{
    if (mImpromptu)
        mScenes.push_back({.title = desk.experiment().title.isEmpty() ? desk.scenario().title : desk.experiment().title,
                           .view = deskView,
                           .experiment = desk.experiment()});
    setWindowTitle(tr("Presentation"));
    setAttribute(Qt::WA_DeleteOnClose);

    QToolButton* change = makeButton(
        tr("Change…"), tr("Change anything in this scene, until you move on (E)"), [this] { toggleSettings(); },
        "link");
    QBoxLayout* header = makeRow({{mTitle, 1}, new Activity(mResults.jobs()), change, mPosition});
    QBoxLayout* column = makeColumn({header, mCaption, {makeRow({mSettings, {mWorkspace, 1}}), 1}});
    column->setContentsMargins(14, 8, 14, 10);
    mSettings->hide();
    column->addWidget(new SettingsForm(
        mEditor, mResults,
        [this](const QVariantMap& settings) {
            QStringList pins = mScenes[mIndex].pins;
            pins.removeIf([&](const QString& key) {
                return !settingValue(settings, key).isValid() || !reachesSomeRun(mEditor.experiment(), key);
            });
            return pins;
        },
        {}, Qt::Horizontal));
    mContent = widgetOf(column);
    setLayout(makeColumn({mContent}));
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    mBlank->setStyleSheet("background: black");
    mBlank->hide();

    addKeys();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (qobject_cast<QLineEdit*>(now) != nullptr && isAncestorOf(now) && !mSettings->isAncestorOf(now))
            now->installEventFilter(this);
    });
    connect(&mWorkspace->stepPage(), &StepPage::ranOut, this, &Presenter::leaveScene);
    // After a value is typed, the keys go back to the talk.
    connect(&mEditor, &Editor::workbookChanged, mWorkspace, &Workspace::focusChart, Qt::QueuedConnection);
    showScene(std::min(firstScene, mScenes.size() - 1));
}

Presenter::~Presenter()
{
    // The widgets refer to these members, so they must go first, and hear nothing while they do.
    for (QObject* part : std::initializer_list<QObject*>{&mView, &mEditor, &mResults, &mResults.jobs()})
        part->blockSignals(true);
    delete mContent;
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
    bind({Qt::Key_PageDown}, [this] { advance(1); });
    bind({Qt::Key_PageUp}, [this] { advance(-1); });
    bind({Qt::Key_Home}, [this] { showScene(0); });
    bind({Qt::Key_End}, [this] { showScene(mScenes.size() - 1); });
    bind({Qt::Key_R}, [this] { showScene(mIndex); });
    bind({Qt::Key_E}, [this] { toggleSettings(); });
    bind({Qt::Key_T}, [this] { mWorkspace->toggleResults(); });
    bind({Qt::Key_N}, [this] {
        mNotes->setVisible(!mNotes->isVisible());
        // A full-screen window covers all others for as long as it is the active one.
        QWidget* front = mNotes->isVisible() ? static_cast<QWidget*>(mNotes) : this;
        front->raise();
        front->activateWindow();
    });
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
    const Scene& scene = mScenes[mIndex];
    if (std::cmp_equal(pause.scene, mIndex) && pause.shown.experiment == scene.experiment &&
        pause.shown.view.view == scene.view.view)
        mView.change([&](ViewState& view) { view = pause.shown.view; });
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
    activateWindow();
    mWorkspace->focusChart();
}

void Presenter::toggleSettings()
{
    mSettings->setVisible(!mSettings->isVisible());
    mWorkspace->focusChart();
}

void Presenter::showScene(std::size_t index)
{
    mIndex = index;
    mIsOver = false;
    mSettings->hide();
    mWorkspace->focusChart();
    const Scene& scene = mScenes[index];
    mTitle->setText(scene.title);
    showOrHide(*mCaption, scene.caption);
    mPosition->setText(mImpromptu ? tr("Esc ends") : QString("%1 / %2").arg(index + 1).arg(mScenes.size()));
    mEditor.load({scene.experiment}, scene.view);
    mNotes->showScene(mScenes, index);
}

void Presenter::advance(int direction)
{
    const ViewState& view = mView.state();
    const ViewState& start = mScenes[mIndex].view;
    if (mBlank->isVisible())
        mBlank->hide();
    else if (mImpromptu)
        mWorkspace->handleKey(direction > 0 ? Qt::Key_Right : Qt::Key_Left);
    else if (findView(view.view).isStep() && (direction > 0 || view.stage > start.stage || view.step != start.step))
        mWorkspace->stepPage().moveStage(direction, false);
    else if (direction > 0 && view.time && mResults.time() == 0 && mResults.endTime() > 0 &&
             findView(view.view).compares())
        mWorkspace->handleKey(Qt::Key_Space);
    else
        leaveScene(direction);
}

void Presenter::leaveScene(int direction)
{
    if (direction > 0 ? mIndex + 1 < mScenes.size() : mIndex > 0) {
        showScene(direction > 0 ? mIndex + 1 : mIndex - 1);
        if (direction < 0 && findView(mView.state().view).isStep()) // one click too many is undone by one click
            mView.change([](ViewState& view) { view.stage = StepPage::lastStage; });
    } else if (direction > 0) {
        mIsOver = true;
        mPosition->setText(tr("The end. Esc leaves."));
    }
}

bool Presenter::eventFilter(QObject* watched, QEvent* event)
{
    // A remote control's B blanks the screen even from a pinned field, until something is typed there.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    const auto* field = qobject_cast<QLineEdit*>(watched);
    return key != nullptr && key->key() == Qt::Key_B && field != nullptr && !field->isModified();
}

void Presenter::keyPressEvent(QKeyEvent* event)
{
    event->setAccepted(mWorkspace->handleKey(event->key()));
}

void Presenter::resizeEvent(QResizeEvent* /*event*/)
{
    // Type a thirty-sixth of the screen's height can be read from the back of a hall.
    const int em = std::max(std::min(height() / 36, width() / 60), 12);
    mContent->setStyleSheet(QString("* { font-size: %1px; } QLabel[role=title] { font-size: %2px; font-weight: bold; } "
                                    "QSlider { min-height: %1px; }")
                                .arg(em)
                                .arg(14 * em / 10));
    const int formEm = std::max(7 * em / 10, 12);
    mSettings->setStyleSheet(QString("* { font-size: %1px; } QSlider { min-height: 16px; }").arg(formEm));
    mSettings->setFixedWidth(24 * formEm);
    mBlank->setGeometry(rect());
}

void Presenter::closeEvent(QCloseEvent* /*event*/)
{
    mNotes->close();
    parentWidget()->activateWindow();
    if (!mImpromptu)
        emit paused({static_cast<int>(mIndex), asScene(mEditor.experiment(), mView.state()), mNotes->clock(), mIsOver});
}

} // namespace pursuit
