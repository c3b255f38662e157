#pragma once

#include <QTimer>
#include <QWidget>

class QProgressBar;

namespace pursuit {

class JobGroup;

/// A progress bar with a Cancel button. It appears only for work that lasts long enough to be noticed.
class Activity : public QWidget {
    Q_OBJECT

public:
    explicit Activity(JobGroup& jobs);

private:
    QProgressBar* mBar;
    QTimer mPolling;
    int mPolls = 0; ///< Since the work began.
};

} // namespace pursuit
