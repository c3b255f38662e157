#pragma once

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "app/views/results.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace pursuit {

class NotesWindow;
class Workspace;

/// Where a talk was left.
struct Pause {
    int scene = 0;
    Scene shown; ///< With all that was improvised.
    QElapsedTimer clock;
    bool isOver = false;
};

/// A lecture on the full screen. It works on a copy of each scene, so improvising changes nothing that is saved.
/// It deletes itself when it closes.
class Presenter : public QWidget {
    Q_OBJECT

public:
    /// If the workbook has no scenes, the view on screen is the only one.
    Presenter(const Editor& desk, const ViewState& deskView, std::size_t firstScene, QWidget* parent);
    ~Presenter() override;

    /// Keeps the clock running, and in the same scene goes on from the same stage.
    void resume(const Pause& pause);
    /// With a second screen, the hall gets that one, and the notes stay where the workbench is.
    void begin();

    const Editor& editor() const { return mEditor; }
    const Results& results() const { return mResults; }
    std::size_t sceneIndex() const { return mIndex; }

signals:
    /// Not for a presentation of the view on screen.
    void paused(const pursuit::Pause& pause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addKeys();
    void showScene(std::size_t index);
    void advance(int direction);
    void leaveScene(int direction);
    void toggleSettings();

    CurrentView mView;
    Editor mEditor;
    Results mResults;
    std::vector<Scene> mScenes;
    bool mImpromptu;
    std::size_t mIndex = 0;
    bool mIsOver = false;
    QLabel* mTitle;
    QLabel* mPosition;
    QLabel* mCaption;
    Workspace* mWorkspace;
    QWidget* mContent;
    QWidget* mSettings;
    QWidget* mBlank;
    NotesWindow* mNotes;
};

} // namespace pursuit
