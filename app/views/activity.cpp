#include "app/views/activity.h"

#include "app/views/job_group.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace pursuit {

Activity::Activity(JobGroup& jobs) : mJobs(jobs), mBar(new QProgressBar)
{
    mBar->setAccessibleName(tr("Progress"));
    mBar->setFixedWidth(180);
    QToolButton* cancel = makeButton(tr("Cancel"), tr("Cancel the work (Esc)"), [this] { mJobs.cancel(); }, "link");
    setLayout(makeRow({mBar, cancel}));
    QSizePolicy steady = sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    setSizePolicy(steady);
    hide();

    mPolling.setInterval(100);
    connect(&mPolling, &QTimer::timeout, this, &Activity::poll);
    connect(&jobs, &JobGroup::busyChanged, this, [this] {
        if (!mJobs.isBusy()) {
            mPolling.stop();
            mPolls = 0;
            hide();
        } else if (!mPolling.isActive()) {
            mPolling.start();
        }
    });
}

void Activity::poll()
{
    mBar->setValue(static_cast<int>(100 * mJobs.progress()));
    setVisible(++mPolls > 2);
}

} // namespace pursuit
