#pragma once

#include <QWidget>

class QLabel;
class QLineEdit;

namespace pursuit {

class CurrentView;
class Results;

/// Where the formulas of the formula view are typed. The chart follows each text that can be drawn.
class FormulaRow : public QWidget {
    Q_OBJECT

public:
    FormulaRow(CurrentView& currentView, const Results& results);

private:
    void takeTyping();
    void refresh();

    CurrentView& mView;
    const Results& mResults;
    QLineEdit* mPlot;
    QLineEdit* mAgainst;
    QLabel* mFault;
};

} // namespace pursuit
