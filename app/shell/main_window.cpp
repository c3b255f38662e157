#include "app/shell/main_window.h"

#include "app/forms/experiment_panel.h"
#include "app/lab/lab_panel.h"
#include "app/lecture/lecture_panel.h"
#include "app/lecture/slide_preview.h"
#include "app/shell/plugins_dialog.h"
#include "app/shell/program_table.h"
#include "app/shell/theme.h"
#include "app/shell/view_tabs.h"
#include "app/views/activity.h"
#include "app/views/chart_view.h"
#include "app/views/compare_page.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"
#include "core/plots/views.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QToolButton>

namespace pursuit {

MainWindow::MainWindow(const Registry& registry)
    : mEditor(registry, mView),
      mResults(mEditor, mView),
      mScenes(mEditor, mView),
      mFiles(mEditor, mScenes, mView, *this),
      mExports(mEditor, mView, mResults, mFiles, *this),
      mLabWork(mEditor),
      mLabs(registry, mLabWork, mFiles, mExports, *this),
      mLinks(mEditor, mScenes, mView, mLabWork, mFiles, *this),
      mWorkspace(new Workspace(mEditor, mView, mResults, Audience::Desk)),
      mLecture(new LecturePanel(mEditor, mScenes, mView)),
      mLabPanel(new lab::LabPanel(mLabWork, mEditor, mResults)),
      mPanels(new QStackedWidget),
      mHint(makeLabel({}, "muted")),
      mWarning(makeLabel({}, "banner", true))
{
    applyTheme(prefersDarkTheme());
    addFileMenu();
    addEditMenu();
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    QBoxLayout* row = makeRow({makeSidebar(), {makeMainArea(view), 1}});
    row->setContentsMargins(8, 4, 8, 0);
    setCentralWidget(widgetOf(row));
    addLectureMenu();
    addLabMenu();
    addToolMenus(view);
    addLanguageMenu(view);

    mHint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mHint->setIndent(8);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(mHint, 1);
    statusBar()->addPermanentWidget(PluginsDialog::makeNotice(registry, this));
    statusBar()->addPermanentWidget(new Activity(mResults.jobs()));
    mResults.jobs().add(mExports.job(), JobGroup::Position::First);
    mResults.jobs().add(mLabWork.checkingJob());

    connect(&mEditor.undoStack(), &QUndoStack::cleanChanged, this, &MainWindow::showTitle);
    connect(&mFiles, &FileActions::pathChanged, this, &MainWindow::showTitle);
    connect(&mFiles, &FileActions::announced, this, &MainWindow::announce);
    connect(&mExports, &ExportActions::announced, this, &MainWindow::announce);
    connect(&mLabs, &LabActions::announced, this, &MainWindow::announce);
    connect(&mLinks, &LinkActions::announced, this, &MainWindow::announce);
    connect(&mEditor, &Editor::remarked, this, &MainWindow::announce);
    connect(&mLabWork, &lab::LabWork::guidanceChanged, this, [this] {
        mWorkspace->setGuidance(mLabWork.guidance());
        showHint();
    });
    const ChartView* chart = &mWorkspace->comparePage().firstChart();
    connect(chart, &ChartView::clicked, &mLabWork, &lab::LabWork::pointChosen);
    connect(chart, &ChartView::clickWithdrawn, &mLabWork, &lab::LabWork::pointWithdrawn);
    connect(&mEditor, &Editor::loaded, this, [this] { mPause.reset(); });
    connect(&mView, &CurrentView::changed, this, &MainWindow::showHint);
    for (const QMenu* menu : menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly))
        connect(menu, &QMenu::aboutToShow, finishTyping);
    qApp->installEventFilter(this);
    setAcceptDrops(true);
    if (platform::isBrowser) { // the page gives the size
        setWindowState(Qt::WindowFullScreen);
        return;
    }
    setMinimumSize(1000, 600);
    const QSize roomy(1440, 900);
    resize(roomy.boundedTo(screen()->availableSize()));
    if (size() != roomy)
        setWindowState(Qt::WindowMaximized);
}

MainWindow::~MainWindow()
{
    // The widgets refer to these members, so they must go first, and hear nothing while they do.
    mEditor.undoStack().disconnect(this);
    mEditor.undoStack().disconnect(&mLabWork);
    for (QObject* part : std::initializer_list<QObject*>{&mView, &mEditor, &mResults, &mResults.jobs()})
        part->blockSignals(true);
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    qDeleteAll(findChildren<Presenter*>());
    delete takeCentralWidget();
    delete statusBar();
}

void MainWindow::start(const Workbook& workbook, const ViewState& view, const Sources& sources, bool isChanged)
{
    mEditor.load(workbook, view);
    mFiles.setSources(sources, isChanged);
    mWorkspace->focusChart();
}

QWidget* MainWindow::makeSidebar()
{
    QBoxLayout* tabs = makeRow();
    const auto addPanel = [this, tabs](const QString& title, QWidget* panel) {
        const int index = mPanels->addWidget(panel);
        QToolButton* tab = makeButton(title, [this, index] { mPanels->setCurrentIndex(index); }, "tab");
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        tab->setChecked(index == 0);
        connect(mPanels, &QStackedWidget::currentChanged, tab,
                [tab, index](int current) { tab->setChecked(current == index); });
        tabs->addWidget(tab);
    };
    addPanel(tr("Experiment"), new ExperimentPanel(mEditor, mResults));
    addPanel(tr("Scenes"), mLecture);
    addPanel(tr("Lab"), mLabPanel);
    connect(mLecture, &LecturePanel::wantsAttention, mPanels, [this] { mPanels->setCurrentWidget(mLecture); });
    QWidget* sidebar = widgetOf(makeColumn({addParts(tabs, {spacer}), {makeCard(makeColumn({mPanels})), 1}}));
    const auto fit = [this, sidebar] {
        const int ems = mLabWork.isOpen() ? 31 : 24;
        sidebar->setFixedWidth(ems * std::max(fontInfo().pixelSize(), 12) + 4);
    };
    fit();
    connect(&mLabWork, &lab::LabWork::pageChanged, sidebar, [this, fit] {
        fit();
        if (mLabWork.isOpen())
            showLabPanel();
    });
    return sidebar;
}

QWidget* MainWindow::makeSlidePreview()
{
    auto* preview = new SlidePreview;
    preview->hide();
    const auto refresh = [this, preview] {
        const Scene* scene = mScenes.chosen() < 0 ? nullptr : &mEditor.workbook().scenes.at(mScenes.chosen());
        const bool isShown = scene != nullptr && scene->kind != Scene::Kind::Chart &&
                             mPanels->currentWidget() == mLecture && !mScenes.isViewChanged();
        if (isShown)
            preview->showScene(*scene);
        mWorkspace->setHidden(isShown);
        preview->setVisible(isShown);
    };
    connect(&mEditor, &Editor::workbookChanged, preview, refresh);
    connect(&mView, &CurrentView::changed, preview, refresh);
    connect(mPanels, &QStackedWidget::currentChanged, preview, refresh);
    return preview;
}

QWidget* MainWindow::makeMainArea(QMenu& view)
{
    constexpr int narrowestMainArea = 500;
    auto* tabs = new ViewTabs(mEditor, mView, mResults, view);
    connect(tabs, &ViewTabs::chosen, mWorkspace, &Workspace::focusChart);
    const QList<QWidget*> buttons{
        makeButton(tr("Present"), tr("Present (F5)"), [this] { present(true); }),
        makeButton(tr("Export figure"), [this] { mExports.exportFigure(); }),
        makeButton(tr("Report"), [this] { mExports.exportReport(); }),
        makeButton(tr("Compose"), tr("Compose a figure of several panels"), [this] { mExports.composeFigure(); })};
    QBoxLayout* top = makeRow({tabs, spacer, buttons[0], buttons[1], buttons[2], buttons[3]});
    mWarning->hide();
    QWidget* area = widgetOf(makeColumn({top, mWarning, {mWorkspace, 1}, {makeSlidePreview(), 1}}));
    area->setMinimumWidth(narrowestMainArea); // or what is on show now would keep the window from shrinking
    // The menus have these commands too, so in a narrow window they give way to the tabs.
    onEvent(*area, {QEvent::Resize}, [area, top, tabs, buttons] {
        int room = tabs->fitInto(area->width());
        for (QWidget* button : buttons) {
            room -= button->sizeHint().width() + top->spacing();
            button->setVisible(room >= 0);
        }
    });
    return area;
}

void MainWindow::showLabPanel()
{
    mPanels->setCurrentWidget(mLabPanel);
    mLabPanel->focusPage();
}

void MainWindow::takeOver(MainWindow& other)
{
    if (!platform::isBrowser)
        restoreGeometry(other.saveGeometry());
    mFiles.takeOver(other.mFiles);
    mWorkspace->focusChart();
    show();
    if (!other.mLabWork.isOpen())
        return;
    const QString source = other.mLabWork.sheet().path;
    const QString student = other.mLabWork.sheet().student;
    other.mLabWork.close();
    mLabs.openAs(source, student);
}

void MainWindow::present(bool fromStart)
{
    if (findChild<Presenter*>() != nullptr)
        return;
    auto* presenter =
        new Presenter(mEditor, mView.state(), fromStart && !mPause ? 0 : std::max(mScenes.chosen(), 0), this);
    if (mPause)
        presenter->resume(*mPause);
    connect(presenter, &Presenter::paused, this, &MainWindow::pauseTalk);
    presenter->begin();
}

void MainWindow::pauseTalk(const Pause& pause)
{
    mPause = pause.isOver ? std::nullopt : std::optional(pause);
    if (pause.scene >= std::ssize(mEditor.workbook().scenes))
        return;
    if (mPause)
        announce(tr("Paused at scene %1. F5 goes on from here.").arg(pause.scene + 1));
    mScenes.visit(pause.scene);
    const Scene scene = mEditor.workbook().scenes[pause.scene];
    if (scene.kind == Scene::Kind::Chart) {
        mEditor.replaceExperiment(tr("Take over the presented changes"), pause.shown.experiment);
        mView.change([&](ViewState& view) { view = pause.shown.view; });
    }
    // A slide shows only beside the scenes' panel. But that has the notes, and the hall may be looking.
    const bool showsSlide = scene.kind != Scene::Kind::Chart && scene.notes.isEmpty();
    mPanels->setCurrentIndex(showsSlide ? mPanels->indexOf(mLecture) : 0);
    mWorkspace->focusChart();
}

void MainWindow::announce(const QString& message)
{
    constexpr int readingMs = 8000;
    statusBar()->showMessage(platform::withShownPaths(message), readingMs);
}

void MainWindow::warn(const QString& message)
{
    showOrHide(*mWarning, message);
}

void MainWindow::showTitle()
{
    const QString name = QFileInfo(mFiles.path()).fileName();
    setWindowTitle(name.isEmpty() ? tr("Pursuit Lab[*]") : tr("%1[*] – Pursuit Lab").arg(name));
    setWindowModified(!mEditor.undoStack().isClean());
}

void MainWindow::showHint()
{
    const View& tab = tabOf(mEditor.scenario(), mView.state().view);
    if (platform::isTouched() && tab.compares())
        mHint->setText(tr("Press and hold a point of a chart to read it. Two fingers zoom, and a double tap resets."));
    else if (mLabWork.isOpen() && tab.compares())
        mHint->setText(tr("Hover over a chart to read it; the wheel zooms. F6 goes "
                          "between the lab and the charts, and F1 lists the keys."));
    else
        mHint->setText(tab.hint());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Shortcut)
        finishTyping();
    // A text field claims the keys for undo even when nothing is typed in it. Then they belong to the experiment.
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || !(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
                            key->keyCombination() == (Qt::CTRL | Qt::Key_Y)))
        return false;
    const auto* line = qobject_cast<QLineEdit*>(watched);
    const auto* lines = qobject_cast<QPlainTextEdit*>(watched);
    return (line != nullptr && !line->isModified()) || (lines != nullptr && !lines->document()->isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    mFiles.keepWork();
    event->setAccepted(std::exchange(mMayClose, false) || !mFiles.hasUnsavedChanges());
    if (event->isAccepted())
        return;
    mFiles.offerToSave([this] {
        mMayClose = true;
        close();
    });
}

void MainWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && mResults.jobs().isBusy())
        mResults.jobs().cancel();
    else if (event->matches(QKeySequence::Paste))
        useProgramText(mEditor, mView, this, QApplication::clipboard()->text());
    else if (!mWorkspace->handleKey(event->key()))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->text().contains('\n'));
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Not at once: a question asked inside the drop would hold up the program that the file came from.
    QTimer::singleShot(
        0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile(), text = event->mimeData()->text()] {
            if (path.isEmpty())
                useProgramText(mEditor, mView, this, text);
            else
                mFiles.open(path);
        });
}

} // namespace pursuit
