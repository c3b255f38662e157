#pragma once

#include "app/views/audience.h"
#include "app/views/guidance.h"
#include "core/experiment/workbook.h"
#include "core/plots/growth.h"
#include "core/plots/view_content.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QMenu;
class QToolButton;

namespace pursuit {

class ChartCard;
class ChartView;
class CurrentView;
class Editor;
class Results;
class ResultsPanel;
class SteeringGame;
class Timeline;

/// Paths beside errors, with the timeline and the results under them.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience);

    Timeline& timeline() { return *mTimeline; }
    /// The one in which a lab's point is placed.
    ChartView& firstChart();
    void setGuidance(const Guidance& guidance);

private:
    void refresh();
    void refreshChoices();
    void fillFirstCharts(QMenu& menu);
    void refreshFieldRuns();
    void refreshTools();
    /// The first that is shown, if its prey can be steered.
    const RunResult* steerableRun() const;
    void startSteering();
    void endSteering(const QVariantList& turns);
    /// The current view, with whatever these results do not offer replaced by the first that they do.
    ViewState chosenView() const;
    /// Whether the first chart has the agents in space.
    bool leadsWithTrajectories() const;
    /// With the studies' charts that are ready, and a note in place of formulas that cannot be drawn.
    ViewContent shownContent();
    std::vector<figure::Marks> cursorsAt(double t) const;
    bool hasResultsOnShow() const;
    /// Whether the time cursor is short of the end, so that curves are drawn only up to it.
    bool isMidway() const;
    void showFigures(std::vector<figure::Figure> figures);
    void moveCursor();

    Editor& mEditor;
    CurrentView& mView;
    const Results& mResults;
    Audience mAudience;
    ChartCard* mFirst;
    ChartCard* mSecond;
    QComboBox* mViews;
    QToolButton* mFirstCharts;
    QComboBox* mBeside;
    QComboBox* mFieldRuns;
    QComboBox* mTools;
    QToolButton* mSteer;
    SteeringGame* mGame = nullptr;
    QWidget* mFormulas;
    bool mFormulasFail = false;
    Timeline* mTimeline;
    ResultsPanel* mResultsPanel;
    QBoxLayout* mColumn;
    Guidance mGuidance;
    ViewState mShown;
    std::vector<Growth> mGrowth; ///< For each chart, while the time cursor is short of the end.
};

} // namespace pursuit
