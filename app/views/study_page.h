#pragma once

#include "app/views/audience.h"
#include "core/experiment/view_state.h"
#include "core/figure/figure.h"

#include <QWidget>

namespace pursuit {

class ChartCard;
class CurrentView;
class Editor;
class Results;
class ResultsPanel;
class Timeline;
struct ChartAction;
struct StudyResult;

/// Whichever study the current view names.
class StudyPage : public QWidget {
    Q_OBJECT

public:
    StudyPage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience);

    /// Null unless the study on show follows the time cursor.
    Timeline* timeline();

private:
    void refresh();
    void moveCursor();
    void showHandles(const StudyResult& result);
    void perform(const ChartAction& action, const figure::Point& place);
    std::optional<ChartAction> clickOn(std::size_t chart) const;
    void openPoint(std::size_t chart, const figure::Point& place);

    Editor& mEditor;
    CurrentView& mView;
    const Results& mResults;
    Audience mAudience;
    std::array<ChartCard*, 3> mCards;
    Timeline* mTimeline;
    ResultsPanel* mResultsPanel;
    ViewState mShown; ///< Of the view that was last drawn.
};

} // namespace pursuit
