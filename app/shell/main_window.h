#pragma once

#include "app/lecture/presenter.h"
#include "app/lecture/scenes.h"
#include "app/shell/export_actions.h"
#include "app/shell/file_actions.h"
#include "app/shell/lab_actions.h"
#include "app/shell/link_actions.h"

#include <QMainWindow>

class QLabel;
class QStackedWidget;

namespace pursuit {

class LecturePanel;
class Workspace;

namespace lab {
class LabPanel;
}

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Registry& registry);
    ~MainWindow() override;

    /// The last two are as for FileActions::setSources.
    void start(const Workbook& workbook, const ViewState& view, const Sources& sources, bool isChanged = false);

    CurrentView& currentView() { return mView; }
    Editor& editor() { return mEditor; }
    Results& results() { return mResults; }
    Scenes& scenes() { return mScenes; }
    FileActions& files() { return mFiles; }
    ExportActions& exports() { return mExports; }
    LabActions& labs() { return mLabs; }
    lab::LabWork& labWork() { return mLabWork; }

    void present(bool fromStart);
    /// In the status bar, for a while.
    void announce(const QString& message);
    /// Above the charts, for good.
    void warn(const QString& message);
    /// Appears in its place, with its work, but not its history.
    void takeOver(MainWindow& other);

signals:
    void languageChosen(const QString& code);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addLectureMenu();
    void addLabMenu();
    void addLanguageMenu(QMenu& view);
    void addToolMenus(QMenu& view);
    QWidget* makeSidebar();
    QWidget* makeSlidePreview();
    QWidget* makeMainArea(QMenu& view);
    void pauseTalk(const Pause& pause);
    void showTitle();
    void showLabPanel();
    void showHint();

    CurrentView mView;
    Editor mEditor;
    Results mResults;
    Scenes mScenes;
    FileActions mFiles;
    ExportActions mExports;
    lab::LabWork mLabWork;
    LabActions mLabs;
    LinkActions mLinks;
    Workspace* mWorkspace;
    LecturePanel* mLecture;
    lab::LabPanel* mLabPanel;
    QStackedWidget* mPanels;
    QLabel* mHint;
    QLabel* mWarning;
    bool mMayClose = false;      ///< The user has answered for any unsaved changes.
    std::optional<Pause> mPause; ///< While there is one F5 resumes, since a remote control cannot send Shift+F5.
};

} // namespace pursuit
