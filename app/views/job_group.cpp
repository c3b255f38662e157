#include "app/views/job_group.h"

#include <algorithm>

namespace pursuit {

void JobGroup::add(Job& job, Position position)
{
    mJobs.insert(position == Position::First ? mJobs.begin() : mJobs.end(), &job);
    connect(&job, &Job::busyChanged, this, &JobGroup::busyChanged);
    connect(&job, &QObject::destroyed, this, [this, gone = &job] { std::erase(mJobs, gone); });
}

bool JobGroup::isBusy() const
{
    return std::ranges::any_of(mJobs, &Job::isBusy);
}

double JobGroup::progress() const
{
    const auto busy = std::ranges::find_if(mJobs, &Job::isBusy);
    return busy == mJobs.end() ? 1 : (*busy)->progress();
}

void JobGroup::cancel()
{
    emit aboutToCancel();
    std::ranges::for_each(mJobs, &Job::cancel);
}

} // namespace pursuit
