#pragma once

#include "app/views/audience.h"
#include "app/views/guidance.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace pursuit {

class ComparePage;
class CurrentView;
class Editor;
class Results;
class SearchPage;
class StepPage;
class StudyPage;

/// The page for the current view, under a banner that says when it is out of date.
class Workspace : public QWidget {
    Q_OBJECT

public:
    Workspace(Editor& editor, CurrentView& currentView, Results& results, Audience audience);

    ComparePage& comparePage() { return *mCompare; }
    StepPage& stepPage() { return *mStep; }
    void setGuidance(const Guidance& guidance);

    /// Space and the arrows, wherever the focus is. False for a key that means nothing here.
    bool handleKey(int key);
    void focusChart();
    /// Folds the tables under the charts away, or brings them back.
    void toggleResults();

private:
    void refresh();

    const Editor& mEditor;
    const CurrentView& mView;
    const Results& mResults;
    QLabel* mBanner;
    QStackedWidget* mPages;
    ComparePage* mCompare;
    StepPage* mStep;
    SearchPage* mSearch;
    StudyPage* mStudy;
    QLabel* mVeil;
};

} // namespace pursuit
