#pragma once

#include "app/views/audience.h"
#include "app/views/guidance.h"
#include "core/experiment/workbook.h"
#include "core/plots/growth.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;

namespace pursuit {

class ChartCard;
class CurrentView;
class Editor;
class Results;
class ResultsPanel;
class Timeline;

/// Paths beside errors, with the timeline and the results under them.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience);

    Timeline& timeline() { return *mTimeline; }
    void setGuidance(const Guidance& guidance);

signals:
    /// These come only while the guidance takes a point.
    void pointChosen(const pursuit::figure::Point& place);
    void pointWithdrawn();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void refreshChoices();
    void refreshFieldRuns();
    void refreshTools();
    /// The current view, bent to fit the results on show.
    ViewState chosenView() const;
    bool showsTrajectories() const;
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
    QComboBox* mBeside;
    QComboBox* mFieldRuns;
    QComboBox* mTools;
    Timeline* mTimeline;
    ResultsPanel* mResultsPanel;
    QBoxLayout* mColumn;
    Guidance mGuidance;
    ViewState mShown;
    std::vector<Growth> mGrowth; ///< For each chart, while the time cursor is short of the end.
};

} // namespace pursuit
