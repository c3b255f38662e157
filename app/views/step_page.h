#pragma once

#include "app/views/audience.h"
#include "app/views/job.h"
#include "core/inspect/inspection.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace pursuit {

class ChartCard;
class CurrentView;
class Editor;
class FormulaPanel;
class Results;
class TableView;

/// The step inspector: one step of one run, stage by stage.
class StepPage : public QWidget {
    Q_OBJECT

public:
    StepPage(Editor& editor, CurrentView& currentView, Results& results, Audience audience);

    /// To the next stage, or the one before. Past a step's end it goes on to the neighbouring step if `acrossSteps`,
    /// and otherwise emits ranOut. Moves made while a step is being traced are kept until it is.
    void moveStage(int direction, bool acrossSteps = true);
    void moveStep(int direction);

    const std::optional<figure::Point>& guess() const { return mGuess; }
    /// For the step that is about to be traced.
    void expectGuess(const std::optional<figure::Point>& guess) { mExpectedGuess = guess; }

signals:
    void ranOut(int direction);

private:
    struct Traced {
        std::shared_ptr<const Comparison> comparison; ///< Keeps the inspection's pointers good.
        Inspection inspection;
        std::int64_t wantedStep = 0;
        QString wantedSubject;
    };

    QWidget* makeControls();
    bool isCurrent() const;
    void trace();
    void arrive(const std::shared_ptr<const Traced>& traced);
    void refresh();
    void refreshControls();
    std::size_t shownFrame() const;
    void goTo(std::int64_t step, int stage);
    void takeGuess(const figure::Point& place);
    bool isGuessing() const;

    const Editor& mEditor;
    CurrentView& mView;
    const Results& mResults;
    Audience mAudience;
    ChartCard* mCard;
    FormulaPanel* mFormula;
    TableView* mTable;
    QLabel* mCaption;
    QComboBox* mRuns;
    QComboBox* mSubjects;
    QSpinBox* mStep;
    QCheckBox* mGuessFirst;
    QCheckBox* mStretch;
    std::shared_ptr<const Traced> mTraced;
    std::optional<figure::Point> mGuess;
    std::optional<figure::Point> mExpectedGuess;
    std::vector<std::pair<int, bool>> mWaitingMoves; ///< The arguments of moveStage.
    Job mTracing;
};

} // namespace pursuit
