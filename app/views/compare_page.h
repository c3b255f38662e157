#pragma once

#include "app/views/audience.h"
#include "app/views/session.h"
#include "core/plots/growth.h"

class QBoxLayout;
class QComboBox;

namespace pursuit {

class ChartCard;
class ResultsPanel;
class Timeline;

/// Paths beside errors, with the timeline and the results under them.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Session& session, Audience audience);

    Timeline& timeline() { return *mTimeline; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void refreshChoices();
    void refreshFieldRuns();
    void refreshTools();
    /// The session's view, bent to fit the results on show.
    ViewState chosenView() const;
    bool showsTrajectories() const;
    bool isMidway() const;
    void showFigures(std::vector<figure::Figure> figures);
    void moveCursor();

    Session& mSession;
    Audience mAudience;
    ChartCard* mFirst;
    ChartCard* mSecond;
    QComboBox* mViews;
    QComboBox* mBeside;
    QComboBox* mFieldRuns;
    QComboBox* mTools;
    Timeline* mTimeline;
    ResultsPanel* mResults;
    QBoxLayout* mColumn;
    ViewState mShown;
    std::vector<Growth> mGrowth; ///< For each chart, while the time cursor is short of the end.
};

} // namespace pursuit
