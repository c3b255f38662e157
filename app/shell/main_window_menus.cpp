#include "app/lab/lab_panel.h"
#include "app/lecture/lecture_panel.h"
#include "app/shell/dialogs.h"
#include "app/shell/help.h"
#include "app/shell/language.h"
#include "app/shell/main_window.h"
#include "app/shell/plugins_dialog.h"
#include "app/shell/scheme_dialog.h"
#include "app/shell/theme.h"
#include "app/views/widgets.h"
#include "app/views/workspace.h"
#include "core/base/toml.h"

#include <QDir>
#include <QMenuBar>
#include <QSettings>

namespace pursuit {

void MainWindow::addFileMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&File"));
    // A browser keeps Ctrl+N for itself.
    menu.addAction(tr("&New"), platform::isBrowser ? QKeySequence() : QKeySequence::New, this,
                   [this] { mFiles.open(openingExperiment); });
    menu.addAction(tr("&Open…"), QKeySequence::Open, &mFiles, &FileActions::askAndOpen);
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { mFiles.fillRecent(*recent); });
    menu.addAction(tr("Re&cover unsaved work…"), this, [this] {
        if (!mFiles.offerRecovery())
            announce(tr("There is no unsaved work to recover."));
    });
    menu.addSeparator();
    menu.addAction(tr("&Save"), QKeySequence::Save, this, [this] {
        if (mLabWork.isOpen()) // or a student would send the experiment in place of the answers
            mLabs.handIn();
        else
            mFiles.save();
    });
    menu.addAction(tr("Save &as…"), QKeySequence("Ctrl+Shift+S"), this, [this] { mFiles.saveAs(); })
        ->setVisible(!platform::isBrowser);
    menu.addSeparator();
    mLinks.fillMenu(menu);
    menu.addSeparator();
    menu.addAction(tr("&Export figure…"), QKeySequence("Ctrl+Shift+E"), &mExports, &ExportActions::exportFigure);
    menu.addAction(tr("Co&mpose a figure…"), QKeySequence("Ctrl+M"), &mExports, &ExportActions::composeFigure);
    menu.addAction(tr("Re&port…"), QKeySequence("Ctrl+P"), &mExports, &ExportActions::exportReport);
    menu.addSeparator();
    menu.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), this, &QWidget::close)->setVisible(!platform::isBrowser);
}

void MainWindow::addEditMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Edit"));
    QAction* undo = mEditor.undoStack().createUndoAction(this, tr("&Undo"));
    undo->setShortcut(QKeySequence::Undo);
    QAction* redo = mEditor.undoStack().createRedoAction(this, tr("&Redo"));
    redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
    menu.addActions({undo, redo});
    menu.addSeparator();
    menu.addAction(tr("&Title…"), this, [this] {
        askForText(this, tr("Title"), tr("The title of reports and handouts:"), mEditor.experiment().title,
                   [this](const QString& title) {
                       mEditor.edit(tr("Change the title"),
                                    [&](Experiment& experiment) { experiment.title = title.simplified(); });
                   });
    });
    menu.addAction(tr("&Solve again"), QKeySequence("Ctrl+R"), &mResults, &Results::refresh);
}

void MainWindow::addLectureMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("&Lecture"));
    menu.addAction(tr("&Present"), QKeySequence("F5"), this, [this] { present(true); });
    menu.addAction(tr("Present from this &scene"), QKeySequence("Shift+F5"), this, [this] { present(false); });
    menu.addAction(tr("&Add this view as a scene"), QKeySequence("Ctrl+L"), mLecture, &LecturePanel::addScene);
    menu.addSeparator();
    for (const QFileInfo& file : QDir(":/lectures").entryInfoList(QDir::Files, QDir::Name))
        menu.addAction(readToml(file.filePath()).root["title"].toString(), this,
                       [this, path = file.filePath()] { mFiles.open(path); });
}

void MainWindow::addLabMenu()
{
    QMenu& menu = *menuBar()->addMenu(tr("L&abs"));
    menu.addAction(tr("&Go to the lab panel, or back to the charts"), QKeySequence("F6"), this, [this] {
        if (mLabWork.isOpen() && mLabPanel->isAncestorOf(focusWidget()))
            mWorkspace->focusChart();
        else
            showLabPanel();
    });
    mLabs.fillMenu(menu);
    connect(&mFiles, &FileActions::wantsLab, &mLabs, &LabActions::open);
    connect(mLabPanel, &lab::LabPanel::wantsLab, &mLabs, &LabActions::open);
    connect(mLabPanel, &lab::LabPanel::wantsHandIn, &mLabs, &LabActions::handIn);
    connect(mLabPanel, &lab::LabPanel::wantsReport, &mLabs, &LabActions::exportReport);
    connect(mLabPanel, &lab::LabPanel::wantsSchemeEditor, this, [this] {
        auto* dialog = new SchemeDialog(mEditor, mFiles.sources(), this);
        dialog->setGeometry({mWorkspace->mapToGlobal(QPoint()), mWorkspace->size()}); // the task stays in sight
        showDialog(dialog);
    });
}

void MainWindow::addLanguageMenu(QMenu& view)
{
    // Whoever cannot read the present language must still be able to find this.
    const QString title = tr("&Language");
    QMenu* menu = view.addMenu(title == "&Language" ? title : title + " (Language)");
    std::vector<Language> choices = languages();
    choices.insert(choices.begin(), {{}, tr("As the system")});
    for (const Language& language : choices) {
        QAction* action =
            menu->addAction(language.name, this, [this, code = language.code] { emit languageChosen(code); });
        action->setCheckable(true);
        action->setChecked(language.code == savedLanguage());
    }
}

void MainWindow::addToolMenus(QMenu& view)
{
    view.addSeparator();
    QAction* dark = view.addAction(tr("&Dark theme"), this, [this](bool on) {
        QSettings().setValue("darkTheme", on);
        applyTheme(on);
        mResults.refresh();
    });
    dark->setCheckable(true);
    dark->setChecked(prefersDarkTheme());

    QMenu& tools = *menuBar()->addMenu(tr("&Tools"));
    tools.addAction(tr("&Scheme editor…"), QKeySequence("Ctrl+Shift+K"), this,
                    [this] { showDialog(new SchemeDialog(mEditor, mFiles.sources(), this)); });
    tools.addAction(tr("&Plugins and scheme cards…"), QKeySequence("Ctrl+I"), this,
                    [this] { showDialog(new PluginsDialog(mEditor.registry(), this)); });

    fillHelpMenu(*menuBar()->addMenu(tr("&Help")), this);
}

} // namespace pursuit
