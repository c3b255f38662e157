#pragma once

#include "app/views/audience.h"
#include "app/views/session.h"

class QLabel;
class QStackedWidget;

namespace pursuit {

class ComparePage;
class SearchPage;
class StepPage;
class StudyPage;

/// The page for the session's view, under a banner that says when it is out of date.
class Workspace : public QWidget {
public:
    Workspace(Session& session, Audience audience);

    StepPage& stepPage() { return *mStep; }

    /// Space and the arrows, wherever the focus is. False for a key that means nothing here.
    bool handleKey(int key);
    void focusChart();
    /// Folds the tables under the charts away, or brings them back.
    void toggleResults();

private:
    void refresh();

    Session& mSession;
    QLabel* mBanner;
    QStackedWidget* mPages;
    ComparePage* mCompare;
    StepPage* mStep;
    SearchPage* mSearch;
    StudyPage* mStudy;
    QLabel* mVeil;
};

} // namespace pursuit
