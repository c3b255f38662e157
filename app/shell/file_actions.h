#pragma once

#include "app/shell/drafts.h"
#include "core/experiment/sources.h"

#include <QTimer>

class QMenu;
class QWidget;

namespace pursuit {

class CurrentView;
class Editor;
class Scenes;

inline constexpr auto openingExperiment = ":/examples/three-schemes.toml";

/// Opening and saving an editor's workbook, with the questions that go with them. Unsaved changes are kept
/// in a draft.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(Editor& editor, Scenes& scenes, CurrentView& currentView, QWidget& window);
    ~FileActions() override;

    /// Empty until the workbook has a file of its own.
    const QString& path() const { return mOrigin.path; }
    /// Says where a workbook that has just been loaded came from. Save asks for a name unless that is an experiment
    /// file, from which it is not changed.
    void setSources(const Sources& sources, bool isChanged = false);
    /// Those, and whatever the workbook has come to read since.
    Sources sources() const;
    /// Goes on with another window's work and file.
    void takeOver(const FileActions& other);
    /// Offers the unsaved work that a killed program or a closed tab left. False if there is none.
    bool offerRecovery();
    void offerDrafts(std::vector<std::shared_ptr<Draft>> drafts);
    /// Goes on with the work in a draft, and takes that away.
    void recover(const std::shared_ptr<Draft>& draft);
    /// Writes the draft now, with whatever is half typed.
    void keepWork();
    /// There is no such file while all is saved.
    const QString& draftPath() const { return mDraft.path(); }

    bool hasUnsavedChanges() const;
    /// Offers to save any changes, and goes on unless the user would rather stay.
    void offerToSave(const std::function<void()>& then);
    /// With a `scene`, counted from 1, a lecture opens at that one.
    void open(const QString& path, int scene = 0);
    void askAndOpen();
    /// `then` follows only if the file was written.
    void save(const std::function<void()>& then = {});
    void saveAs(const std::function<void()>& then = {});
    /// With any changes that are in no scene yet as a scene of their own, which is then the last.
    Workbook wholeWorkbook() const;
    /// With no ending, and with the folder if the workbook came from one.
    QString suggestedName() const;
    void fillRecent(QMenu& menu);

signals:
    void pathChanged();
    void openedComposedFigure();
    void announced(const QString& message);
    /// The file to open is a lab or a submission.
    void wantsLab(const QString& path);

private:
    void adoptDataFile(Workbook used, const QString& path);
    void load(const QString& path, int scene);
    void saveTo(const QString& path, const std::function<void()>& then);
    /// Asks what should become of changes that are in no scene yet, and goes on unless the user gives up.
    void settleLooseChanges(const std::function<void()>& then);
    void keepDraft();

    Editor& mEditor;
    Scenes& mScenes;
    CurrentView& mView;
    QWidget& mWindow;
    Origin mOrigin;
    Sources mSources;
    Draft mDraft;
    QTimer mDrafting;
};

} // namespace pursuit
