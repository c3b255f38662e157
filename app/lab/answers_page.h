#pragma once

#include "app/views/job.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QLabel;

namespace pursuit {

class ChartView;
class MathLabel;
class TableView;

namespace lab {

class JudgementForm;
class MarkingWork;

/// One student's answer to one task, beside the experiment that it rests on.
class AnswersPage : public QWidget {
    Q_OBJECT

public:
    explicit AnswersPage(MarkingWork& work);

    /// `task` may be Review::wholeLab. It stays where it is if what was typed cannot be saved.
    void goTo(std::size_t file, std::size_t task);
    /// False if something that was typed could not be saved.
    bool save();

private:
    void goBy(int students);
    void fillChoosers();
    void showWords();
    void replay();

    MarkingWork& mWork;
    std::size_t mFile = 0;
    std::size_t mTask = 0;
    QComboBox* mTasks;
    QComboBox* mStudents;
    QLabel* mCount;
    QBoxLayout* mWords;
    MathLabel* mWorked;
    JudgementForm* mForm;
    QLabel* mChartTitle;
    ChartView* mChart;
    TableView* mTable;
    Job mReplay;
    Job mSolving; ///< Apart from the replay, which a student's experiment can make fail.
};

} // namespace lab
} // namespace pursuit
