#pragma once

#include "app/views/audience.h"
#include "app/views/session.h"

namespace pursuit {

class ChartCard;
class ResultsPanel;
class Timeline;

/// Whichever study the session's view names.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    StudyPage(Session& session, Audience audience);

    /// Null unless the study on show follows the time cursor.
    Timeline* timeline();

private:
    const StudyResult* current() const;
    void refresh();
    void moveCursor();
    void showFitWindow(const Convergence& study);
    void openPoint(const figure::Point& place);

    Session& mSession;
    Audience mAudience;
    std::array<ChartCard*, 3> mCards;
    Timeline* mTimeline;
    ResultsPanel* mResults;
    QString mKind;
};

} // namespace pursuit
