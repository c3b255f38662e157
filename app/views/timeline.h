#pragma once

#include <QElapsedTimer>
#include <QFrame>
#include <QTimer>

class QComboBox;
class QLabel;
class QSlider;
class QToolButton;

namespace pursuit {

class CurrentView;
class Editor;
class Results;

/// Moves the time cursor: play, pause, scrub, and one step at a time.
class Timeline : public QFrame {
    Q_OBJECT

public:
    Timeline(const Editor& editor, CurrentView& currentView, const Results& results);

    void togglePlaying();
    void pause();
    /// To the next step's end, or with a negative `direction` the one before.
    void step(int direction);

private:
    void seek(double t);
    void tick();
    void refresh();

    CurrentView& mView;
    const Results& mResults;
    QToolButton* mPlay;
    QSlider* mSlider;
    QLabel* mReading;
    QComboBox* mSpeed;
    QTimer mFrames;
    QElapsedTimer mClock;
};

} // namespace pursuit
