#pragma once

#include "app/lecture/scene_show.h"
#include "core/figure/figure.h"

#include <QElapsedTimer>

namespace pursuit {

class NotesWindow;

/// Where a talk was left.
struct Pause {
    int scene = 0;
    Scene shown; ///< With all that was improvised.
    QElapsedTimer clock;
    bool isOver = false;
    std::optional<figure::Point> guess;
};

/// A lecture on the full screen. It deletes itself when it closes.
class Presenter : public SceneShow {
    Q_OBJECT

public:
    /// If the workbook has no scenes, the view on screen is the only one.
    Presenter(const Editor& desk, const ViewState& deskView, std::size_t firstScene, QWidget* parent);

    /// Keeps the clock running, and in the same scene goes on from the same stage.
    void resume(const Pause& pause);
    /// With a second screen, the hall gets that one, and the notes stay where the workbench is.
    void begin();

signals:
    /// Not for a presentation of the view on screen.
    void paused(const pursuit::Pause& pause);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addKeys();
    /// For a tablet, which has no keys.
    QWidget* makeButtons();
    void turn(int direction);
    void toggleSettings();
    void fitType();

    bool mIsOver = false;
    QWidget* mSettings;
    QWidget* mBlank;
    NotesWindow* mNotes;
};

} // namespace pursuit
