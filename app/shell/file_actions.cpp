#include "app/shell/file_actions.h"

#include "app/export/open.h"
#include "app/lecture/scenes.h"
#include "app/shell/dialogs.h"
#include "app/shell/missing_files.h"
#include "app/shell/program_table.h"
#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/widgets.h"
#include "core/base/files.h"
#include "core/experiment/moving.h"
#include "core/experiment/workbook_file.h"
#include "core/lab/lab_file.h"

#include <QMenu>
#include <QSettings>

namespace pursuit {
namespace {

constexpr auto recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;
constexpr int draftingDelayMs = 1000;

} // namespace

FileActions::FileActions(Editor& editor, Scenes& scenes, CurrentView& currentView, QWidget& window)
    : mEditor(editor), mScenes(scenes), mView(currentView), mWindow(window)
{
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

Workbook FileActions::wholeWorkbook() const
{
    Workbook workbook = mEditor.ownWorkbook();
    if (mScenes.hasLooseChanges())
        workbook.scenes.push_back(asScene(mEditor.experiment(), mView.state(), tr("Unsaved changes to a scene")));
    return workbook;
}

void FileActions::keepWork()
{
    finishTyping();
    keepDraft();
}

void FileActions::keepDraft()
{
    if (mEditor.undoStack().isClean())
        return;
    try {
        mDraft.write(mEditor.registry(), wholeWorkbook(), mOrigin);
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
    const std::vector<std::shared_ptr<Draft>> drafts = Draft::abandoned();
    offerDrafts(drafts);
    return !drafts.empty();
}

// NOLINTNEXTLINE(misc-no-recursion): each time only after the user has answered
void FileActions::offerDrafts(std::vector<std::shared_ptr<Draft>> drafts)
{
    if (drafts.empty())
        return;
    const std::shared_ptr<Draft> draft = drafts.front();
    drafts.erase(drafts.begin());
    const QString path = QDir::toNativeSeparators(draft->origin().path);
    const QString time = modifiedAt(draft->path());
    const QString question =
        path.isEmpty() ? tr("Pursuit Lab ended before an experiment was saved. Recover it as it was on %1?").arg(time)
                       : tr("Pursuit Lab ended before the changes to %1 were saved. Recover them as they were on %2?")
                             .arg(path, time);
    const auto discard = [this, draft, drafts] {
        draft->remove();
        offerDrafts(drafts);
    };
    ask(&mWindow, tr("Unsaved work"), question,
        {{tr("&Recover"), [this, draft] { recover(draft); }}, {tr("&Discard"), discard}, {tr("&Later"), [this, drafts] {
                                                                                              offerDrafts(drafts);
                                                                                          }}});
}

void FileActions::recover(const std::shared_ptr<Draft>& draft)
{
    Workbook workbook;
    if (!reportingFaults(&mWindow, [&] { workbook = readWorkbook(mEditor.registry(), draft->path()); }))
        return;
    offerToSave([this, workbook, draft] {
        mEditor.load(workbook, workbook.view);
        mEditor.undoStack().resetClean();
        mOrigin = draft->origin();
        mSources = {mOrigin.path, {"toml"}};
        emit pathChanged();
        // The old draft goes only once the work is in a new one.
        if (reportingFaults(&mWindow, [&] { mDraft.write(mEditor.registry(), workbook, mOrigin); }))
            draft->remove();
    });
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
    if (sources.form.isExport() && !mEditor.workbook().exportedFigure.isEmpty())
        emit openedComposedFigure();
}

Sources FileActions::sources() const
{
    Sources all = mSources;
    all.add(mEditor.registry(), mEditor.experiment());
    all.add(mEditor.registry(), mEditor.ownWorkbook());
    return all;
}

void FileActions::fillRecent(QMenu& menu)
{
    menu.clear();
    for (const QString& path : QSettings().value(recentKey).toStringList())
        menu.addAction(platform::withShownPaths(QDir::toNativeSeparators(path)).replace('&', "&&"), this,
                       [this, path] { open(path); });
    if (menu.isEmpty())
        menu.addAction(tr("None yet"))->setEnabled(false);
}

bool FileActions::hasUnsavedChanges() const
{
    // Looking around in a lecture that is not one's own file is no work to lose.
    return !mEditor.undoStack().isClean() || (!path().isEmpty() && mScenes.isVisiting() && mScenes.isViewChanged());
}

void FileActions::offerToSave(const std::function<void()>& then)
{
    finishTyping();
    if (!hasUnsavedChanges()) {
        then();
        return;
    }
    ask(&mWindow, tr("Unsaved changes"), tr("Save the changes to this experiment?"),
        {{tr("&Save"), [this, then] { save(then); }}, {tr("&Discard"), then}, cancelling()});
}

void FileActions::adoptDataFile(Workbook used, const QString& path)
{
    if (used.experiment.scenario == mEditor.experiment().scenario || !used.scenes.empty() || mEditor.lock()) {
        mEditor.editWorkbook(tr("Use %1").arg(QFileInfo(path).fileName()),
                             [&](Workbook& workbook) { workbook = used; });
        return;
    }
    // Another problem is another experiment, and Save must not put it in the place of the last.
    used.experiment.title = used.notes = QString();
    offerToSave([this, used] {
        mEditor.load(used, {});
        setSources({});
    });
}

void FileActions::open(const QString& path, int scene)
{
    if (lab::isLabFile(path)) {
        emit wantsLab(path);
        return;
    }
    const bool isData = mayBeDataFile(path);
    if (isData && useProgramFile(mEditor, mView, &mWindow, path))
        return;
    if (Workbook used = mEditor.workbook(); isData && useDataFile(mEditor.registry(), used, path)) {
        adoptDataFile(used, path);
        return;
    }
    // It is read again after the question, which may have saved to this very file.
    if (reportingFaults(&mWindow, [&] { openFile(mEditor.registry(), path); }))
        offerToSave([this, path, scene] { load(path, scene); });
}

void FileActions::load(const QString& path, int scene)
{
    OpenedFile file;
    if (!reportingFaults(&mWindow, [&] { file = openFile(mEditor.registry(), path); }))
        return;
    const auto show = [this, path, scene, sources = file.sources](const Workbook& workbook) {
        mEditor.load(workbook, workbook.view);
        // A bundled lecture has no work of the user's to go back to.
        if ((scene > 0 || path.startsWith(':')) && !workbook.scenes.empty())
            mScenes.visit(std::clamp(scene, 1, static_cast<int>(workbook.scenes.size())) - 1);
        setSources(sources);
        if (sources.form.isExport())
            emit announced(tr("Opened the experiment inside %1").arg(QFileInfo(path).fileName()));
    };
    askForFiles(&mWindow, mEditor.registry(), path, file.missing, file.workbook, show);
}

void FileActions::askAndOpen()
{
    QStringList endings{"*.toml", "*.pdf", "*.svg", "*.png", "*.html", "*.tex"};
    for (const ScenarioInfo& scenario : mEditor.registry().scenarios()) {
        for (const Parameter& parameter : scenario.parameters)
            endings += parameter.filter.split(' ', Qt::SkipEmptyParts);
    }
    endings.removeDuplicates();
    platform::askToOpen(&mWindow,
                        {tr("Open an experiment, a lecture, a figure, a track or a map"),
                         tr("All that can be opened (%1);;All files (*)").arg(endings.join(' ')),
                         QFileInfo(mOrigin.path).path()},
                        [this](const QString& path) { open(path); });
}

void FileActions::save(const std::function<void()>& then)
{
    const QString own = path();
    // A browser cannot write to the file that it was given, so each saving is a new download.
    if (own.isEmpty() || platform::isBrowser) {
        saveAs(then);
    } else if (const QByteArray checksum = fileChecksum(own); checksum.isEmpty() || checksum == mOrigin.checksum) {
        saveTo(own, then);
    } else {
        ask(&mWindow, tr("The file has changed"),
            tr("Another window or program has changed %1 since it was opened here. Replacing it would lose those "
               "changes.")
                .arg(QDir::toNativeSeparators(own)),
            {{tr("Save &as…"), [this, then] { saveAs(then); }},
             {tr("&Replace"), [this, own, then] { saveTo(own, then); }},
             cancelling()});
    }
}

void FileActions::saveAs(const std::function<void()>& then)
{
    platform::askToSave(&mWindow, {tr("Save the experiment"), tr("Experiment (*.toml)"), suggestedName()},
                        [this, then](const QString& path) { saveTo(path, then); });
}

void FileActions::settleLooseChanges(const std::function<void()>& then)
{
    if (!mScenes.hasLooseChanges() && !(mScenes.isVisiting() && mScenes.isViewChanged())) {
        then();
        return;
    }
    const auto reply = [then](const QString& text, const std::function<void()>& action) {
        return Reply{text, [action, then] {
                         action();
                         then();
                     }};
    };
    std::vector<Reply> replies{
        reply(tr("Add as a &scene"), [this] { mScenes.add(static_cast<int>(mEditor.workbook().scenes.size())); }),
        {tr("&Leave them out"), then},
        cancelling()};
    if (mScenes.hasLooseChanges())
        replies.insert(replies.begin() + 1,
                       reply(tr("&Replace the file's own experiment"), [this] { mScenes.adoptVisit(); }));
    if (mScenes.chosen() >= 0) {
        replies.insert(replies.begin(),
                       reply(tr("&Update scene %1").arg(mScenes.chosen() + 1), [this] { mScenes.updateChosen(); }));
    }
    ask(&mWindow, tr("A changed scene"),
        tr("The workbench shows a scene with changes that are in no scene yet. What should become of them?"), replies);
}

void FileActions::saveTo(const QString& path, const std::function<void()>& then)
{
    finishTyping();
    if (!reportingFaults(&mWindow, [&] { sources().protect(path, {"toml"}); }))
        return;
    settleLooseChanges([this, path, then] {
        QStringList remarks;
        const auto store = [&] { remarks = saveWorkbook(mEditor.registry(), mEditor.ownWorkbook(), path); };
        if (!reportingFaults(&mWindow, store))
            return;
        platform::deliver(path);
        mEditor.undoStack().setClean();
        setSources({QFileInfo(path).absoluteFilePath(), {"toml"}, mSources.files});
        emit announced(tr("Saved %1").arg(path));
        if (!remarks.isEmpty())
            showFault(&mWindow, remarks.join('\n'), then);
        else if (then)
            then();
    });
}

QString FileActions::suggestedName() const
{
    if (const QFileInfo file(mSources.form.isExport() ? mSources.document : mOrigin.path); file.isAbsolute())
        return file.dir().filePath(file.completeBaseName());
    return fileStem(mEditor.experiment().title.isEmpty() ? mEditor.scenario().id : mEditor.experiment().title);
}

} // namespace pursuit
