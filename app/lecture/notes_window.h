#pragma once

#include "app/views/job.h"
#include "core/experiment/workbook.h"

#include <QElapsedTimer>
#include <QWidget>

namespace pursuit {

class ChartView;
class MathLabel;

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
    MathLabel* mTitle;
    MathLabel* mNotes;
    MathLabel* mNextTitle;
    MathLabel* mNextCaption;
    ChartView* mPreview;
    QElapsedTimer mClock;
    Job mPreviewing;
};

} // namespace pursuit
