#include "app/shell/file_actions.h"

#include "app/export/export.h"
#include "app/export/open.h"
#include "app/lecture/scenes.h"
#include "app/shell/export_dialog.h"
#include "app/shell/file_dialogs.h"
#include "app/shell/lab_actions.h"
#include "app/shell/report_dialog.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "core/base/files.h"
#include "core/experiment/moving.h"
#include "core/experiment/workbook_file.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace pursuit {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;
constexpr int draftingDelayMs = 1000;

/// Text that is typed but not yet entered counts as a change.
void finishTyping()
{
    if (QWidget* focus = QApplication::focusWidget()) {
        focus->clearFocus();
        focus->setFocus();
    }
}

} // namespace

FileActions::FileActions(Editor& editor, Scenes& scenes, const CurrentView& currentView, const Results& results,
                         QWidget& window)
    : mEditor(editor), mScenes(scenes), mView(currentView), mResults(results), mWindow(window)
{
    connect(
        &mExporting, &Job::failed, this, [this](const QString& message) { showFault(&mWindow, message); },
        Qt::QueuedConnection);
    mDrafting.setSingleShot(true);
    connect(&mDrafting, &QTimer::timeout, this, &FileActions::keepDraft);
    const auto schedule = [this] {
        if (!mDrafting.isActive())
            mDrafting.start(draftingDelayMs);
    };
    connect(&editor, &Editor::workbookChanged, this, schedule);
    connect(&editor.undoStack(), &QUndoStack::cleanChanged, this, [this, schedule](bool clean) {
        if (clean)
            mDraft.remove();
        else
            schedule();
    });
}

FileActions::~FileActions()
{
    // A window closes only once the user has saved or discarded, unless a fault is taking the program down.
    if (std::uncaught_exceptions() == 0)
        mDraft.remove();
}

void FileActions::keepDraft()
{
    if (mEditor.undoStack().isClean())
        return;
    Workbook workbook = mScenes.workbookToSave();
    if (mScenes.hasLooseChanges())
        workbook.scenes.push_back(asScene(mEditor.experiment(), mView.state(), tr("Unsaved changes to a scene")));
    try {
        mDraft.write(mEditor.registry(), workbook, mOrigin);
    } catch (const sdk::Error& error) {
        emit announced(tr("Your changes are not being kept for recovery, so save them.") + ' ' + error.message());
    }
}

void FileActions::takeOver(const FileActions& other)
{
    mEditor.takeOver(other.mEditor);
    mOrigin = other.mOrigin;
    mSources = other.mSources;
    keepDraft();
    emit pathChanged();
}

bool FileActions::offerRecovery()
{
    const std::vector<std::unique_ptr<Draft>> drafts = Draft::abandoned();
    for (const std::unique_ptr<Draft>& draft : drafts) {
        const QString path = QDir::toNativeSeparators(draft->origin().path);
        const QString time = modifiedAt(draft->path());
        const QString question =
            path.isEmpty()
                ? tr("Pursuit Lab ended before an experiment was saved. Recover it as it was on %1?").arg(time)
                : tr("Pursuit Lab ended before the changes to %1 were saved. Recover them as they were on %2?")
                      .arg(path, time);
        const qsizetype answer =
            ask(&mWindow, tr("Unsaved work"), question, {tr("&Recover"), tr("&Discard")}, tr("&Later"));
        if (answer == 1)
            draft->remove();
        else if (answer == 0 && recover(*draft))
            break;
    }
    return !drafts.empty();
}

bool FileActions::recover(Draft& draft)
{
    Workbook workbook;
    if (!reportingFaults(&mWindow, [&] { workbook = readWorkbook(mEditor.registry(), draft.path()); }) || !mayDiscard())
        return false;
    mEditor.load(workbook, workbook.view);
    mEditor.undoStack().resetClean();
    mOrigin = draft.origin();
    mSources = {mOrigin.path, {"toml"}};
    emit pathChanged();
    // The old draft goes only once the work is in a new one.
    if (reportingFaults(&mWindow, [&] { mDraft.write(mEditor.registry(), workbook, mOrigin); }))
        draft.remove();
    return true;
}

void FileActions::setSources(const Sources& sources, bool isChanged)
{
    mSources = sources;
    mOrigin = {};
    if (const QString& path = sources.document; sources.form.format == "toml" && !isChanged && !path.startsWith(':')) {
        mOrigin = {path, fileChecksum(path)};
        QStringList recent = QStringList{path} + QSettings().value(recentKey).toStringList();
        recent.removeDuplicates();
        QSettings().setValue(recentKey, recent.mid(0, mostRecent));
    }
    emit pathChanged();
}

Sources FileActions::sources() const
{
    Sources all = mSources;
    all.add(mEditor.registry(), mEditor.experiment());
    all.add(mEditor.registry(), mScenes.workbookToSave());
    return all;
}

void FileActions::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        menu.addAction(QDir::toNativeSeparators(path).replace('&', "&&"), this, [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

bool FileActions::mayDiscard()
{
    finishTyping();
    if (mEditor.undoStack().isClean())
        return true;
    const auto answer =
        QMessageBox::question(&mWindow, tr("Unsaved changes"), tr("Save the changes to this experiment?"),
                              QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileActions::adoptDataFile(Workbook used, const QString& path)
{
    if (used.experiment.scenario == mEditor.experiment().scenario || !used.scenes.empty() || mEditor.lock()) {
        mEditor.editWorkbook(tr("Use %1").arg(QFileInfo(path).fileName()),
                             [&](Workbook& workbook) { workbook = used; });
    } else if (mayDiscard()) {
        // Another problem is another experiment, and Save must not put it in the place of the last.
        used.experiment.title = used.notes = QString();
        mEditor.load(used, {});
        setSources({});
    }
}

void FileActions::open(const QString& path)
{
    if (isLabFile(path)) {
        emit wantsLab(path);
        return;
    }
    if (Workbook used = mEditor.workbook(); mayBeDataFile(path) && useDataFile(mEditor.registry(), used, path)) {
        adoptDataFile(used, path);
        return;
    }
    OpenedFile file;
    const auto read = [&] { file = openFile(mEditor.registry(), path); };
    // It is read again after the question, which may have saved to this very file.
    if (!reportingFaults(&mWindow, read) || !mayDiscard() || !reportingFaults(&mWindow, read) ||
        !askForFiles(&mWindow, mEditor.registry(), path, file.missing, file.workbook))
        return;
    mEditor.load(file.workbook, file.workbook.view);
    if (path.startsWith(':') && !file.workbook.scenes.empty())
        mScenes.visit(0); // a bundled lecture has no work of the user's to go back to
    setSources(file.sources);
    if (file.sources.form.isExport())
        emit announced(tr("Opened the experiment inside %1").arg(QFileInfo(path).fileName()));
}

void FileActions::askAndOpen()
{
    QStringList endings{"*.toml", "*.pdf", "*.svg", "*.png", "*.html"};
    for (const ScenarioInfo& scenario : mEditor.registry().scenarios()) {
        for (const Parameter& parameter : scenario.parameters)
            endings += parameter.filter.split(' ', Qt::SkipEmptyParts);
    }
    endings.removeDuplicates();
    const QString path = QFileDialog::getOpenFileName(
        &mWindow, tr("Open an experiment, a lecture, a figure, a track or a map"), QFileInfo(mOrigin.path).path(),
        tr("All that can be opened (%1);;All files (*)").arg(endings.join(' ')));
    if (!path.isEmpty())
        open(path);
}

bool FileActions::save()
{
    const QString own = path();
    if (own.isEmpty())
        return saveAs();
    if (const QByteArray checksum = fileChecksum(own); checksum.isEmpty() || checksum == mOrigin.checksum)
        return saveTo(own);
    const qsizetype answer = ask(
        &mWindow, tr("The file has changed"),
        tr("Another window or program has changed %1 since it was opened here. Replacing it would lose those changes.")
            .arg(QDir::toNativeSeparators(own)),
        {tr("Save &as…"), tr("&Replace")}, tr("Cancel"));
    return answer == 0 ? saveAs() : answer == 1 && saveTo(own);
}

bool FileActions::saveAs()
{
    const QString path = askSavePath(&mWindow, tr("Save the experiment"), suggestedName(), tr("Experiment (*.toml)"));
    return !path.isEmpty() && saveTo(path);
}

bool FileActions::settleLooseChanges()
{
    if (!mScenes.hasLooseChanges())
        return true;
    QStringList answers{tr("Add as a &scene"), tr("&Replace the file's own experiment"), tr("&Leave them out")};
    QList<std::function<void()>> actions{[this] { mScenes.add(static_cast<int>(mEditor.workbook().scenes.size())); },
                                         [this] { mScenes.adoptVisit(); }, [] {}};
    if (mScenes.chosen() >= 0) {
        answers.prepend(tr("&Update scene %1").arg(mScenes.chosen() + 1));
        actions.prepend([this] { mScenes.updateChosen(); });
    }
    const qsizetype answer =
        ask(&mWindow, tr("A changed scene"),
            tr("The workbench shows a scene with changes that are in no scene yet. What should become of them?"),
            answers, tr("Cancel"));
    if (answer >= 0)
        actions[answer]();
    return answer >= 0;
}

bool FileActions::saveTo(const QString& path)
{
    finishTyping();
    QStringList remarks;
    if (!reportingFaults(&mWindow, [&] { sources().protect(path, {"toml"}); }) || !settleLooseChanges() ||
        !reportingFaults(&mWindow, [&] { remarks = saveWorkbook(mEditor.registry(), mScenes.workbookToSave(), path); }))
        return false;
    mEditor.undoStack().setClean();
    setSources({QFileInfo(path).absoluteFilePath(), {"toml"}, mSources.files});
    emit announced(tr("Saved %1").arg(path));
    if (!remarks.isEmpty())
        showFault(&mWindow, remarks.join('\n'));
    return true;
}

QString FileActions::suggestedName() const
{
    if (const QFileInfo file(mSources.form.isExport() ? mSources.document : mOrigin.path); file.isAbsolute())
        return file.dir().filePath(file.completeBaseName());
    return fileStem(mEditor.experiment().title.isEmpty() ? mEditor.scenario().id : mEditor.experiment().title);
}

void FileActions::exportFigure()
{
    finishTyping();
    const QString& view = mView.state().view;
    // The figure that was opened is offered its own name again, and any other view a name of its own.
    const QString plainView = mSources.form.isExport() ? mSources.form.view : ViewState().view;
    ExportDialog dialog(mEditor, mView, mResults, suggestedName() + (view == plainView ? QString() : '-' + view),
                        &mWindow);
    dialog.exec();
    if (dialog.isWorthKeeping())
        mEditor.editWorkbook(tr("Change the figure's style"),
                             [&](Workbook& workbook) { workbook = dialog.workbook(); });
    write(dialog.path(), std::bind_front(exportView, std::cref(mEditor.registry()), mEditor.workbook()));
}

void FileActions::exportReport()
{
    finishTyping();
    ReportDialog dialog(mEditor, suggestedName(), &mWindow);
    dialog.exec();
    mEditor.editWorkbook(tr("Change the report"), [&](Workbook& workbook) { workbook = dialog.workbook(); });
    Workbook shown = mEditor.workbook();
    ViewState view = shown.view;
    view.camera = mView.state().camera;
    view.beside = mView.state().beside;
    setFigureView(shown, view);
    write(dialog.path(), std::bind_front(pursuit::exportReport, std::cref(mEditor.registry()), shown));
}

void FileActions::write(const QString& path, const Writer& writer)
{
    if (path.isEmpty())
        return;
    // Newer work would stop the older, and its file would never appear.
    if (mExporting.isBusy()) {
        showFault(&mWindow, tr("Another export is still under way. Wait for it, or cancel it with Esc."));
        return;
    }
    mExporting.start(
        [path, writer, read = sources()](const Progress& progress) {
            writer(path, progress, read);
            return true;
        },
        [this, path](bool) { emit announced(tr("Wrote %1").arg(path)); });
}

} // namespace pursuit
