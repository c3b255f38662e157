#pragma once

#include "app/export/grades.h"
#include "app/platform/platform.h"
#include "app/views/job.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace pursuit {

class TableView;

/// Marks a folder of submissions, as `lab mark` does, and shows how the class did.
class MarkingDialog : public QDialog {
    Q_OBJECT

public:
    MarkingDialog(const Registry& registry, QWidget* parent);

private:
    using PathQuestion = std::function<void(const platform::PathHandler&)>;

    static QLineEdit* addPath(QFormLayout& form, const QString& title, const QString& placeholder,
                              const PathQuestion& ask);
    void mark();
    void markInto(const QString& path);
    void showGrades(const lab::Grades& grades, const QString& path);
    void showBusy();

    const Registry& mRegistry;
    QLineEdit* mFolder;
    QLineEdit* mLab;
    QLineEdit* mOutput;
    QPushButton* mMark;
    QPushButton* mOpen;
    QProgressBar* mBar;
    QLabel* mStatus;
    TableView* mTable;
    TableView* mStudents;
    QString mSummary;
    Job mMarking;
};

} // namespace pursuit
