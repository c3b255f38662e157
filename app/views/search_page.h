#pragma once

#include "app/views/audience.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSlider;
class QSpinBox;

namespace pursuit {

class ChartCard;
class CurrentView;
class Editor;
class Results;
class TableView;

/// The step inspector for a search: the cell in hand and its neighbours, beside the whole search so far.
class SearchPage : public QWidget {
    Q_OBJECT

public:
    SearchPage(Editor& editor, CurrentView& currentView, const Results& results, Audience audience);

    void moveStep(std::int64_t steps);

private:
    std::int64_t lastStep() const;
    void goTo(std::int64_t step);
    void refresh();

    CurrentView& mView;
    const Results& mResults;

    ChartCard* mNear;
    ChartCard* mWhole;
    TableView* mTable;
    QLabel* mFormula;
    QLabel* mCaption;
    QComboBox* mRuns;
    QSpinBox* mStep;
    QSlider* mSlider;
};

} // namespace pursuit
