#pragma once

#include "app/views/job.h"

#include <vector>

namespace pursuit {

/// The jobs that share one progress bar and one Cancel. A job leaves the group when it is destroyed.
class JobGroup : public QObject {
    Q_OBJECT

public:
    enum class Position { First, Last };

    void add(Job& job, Position position = Position::Last);

    bool isBusy() const;
    /// That of the first job that is busy.
    double progress() const;
    void cancel();

signals:
    void busyChanged();
    void aboutToCancel();

private:
    std::vector<Job*> mJobs;
};

} // namespace pursuit
