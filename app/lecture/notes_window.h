#pragma once

#include "app/views/job.h"
#include "core/experiment/workbook.h"

#include <QElapsedTimer>
#include <QWidget>

class QLabel;

namespace pursuit {

class ChartView;

/// What the speaker sees: this scene's notes, the next scene, and the time spent.
class NotesWindow : public QWidget {
    Q_OBJECT

public:
    NotesWindow(const Registry& registry, QWidget* parent);

    void showScene(const std::vector<Scene>& scenes, std::size_t index);
    QElapsedTimer clock() const { return mClock; }
    void setClock(const QElapsedTimer& clock) { mClock = clock; }

private:
    const Registry& mRegistry;
    QLabel* mTitle;
    QLabel* mNotes;
    QLabel* mNextTitle;
    QLabel* mNextCaption;
    ChartView* mPreview;
    QElapsedTimer mClock;
    Job mPreviewing;
};

} // namespace pursuit
