#include "app/views/activity.h"

#include "app/views/job_group.h"
#include "app/views/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace pursuit {

Activity::Activity(JobGroup& jobs) : mBar(withName(new QProgressBar, tr("Progress")))
{
    constexpr int pollingMs = 100;
    constexpr int unnoticedPolls = 2;
    mBar->setFixedWidth(180);
    QToolButton* cancel = makeButton(tr("Cancel"), tr("Cancel the work (Esc)"), [&jobs] { jobs.cancel(); }, "link");
    setLayout(makeRow({mBar, cancel}));
    QSizePolicy steady = sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    setSizePolicy(steady);
    hide();

    connect(&mPolling, &QTimer::timeout, this, [this, &jobs] {
        mBar->setValue(static_cast<int>(100 * jobs.progress()));
        setVisible(++mPolls > unnoticedPolls);
    });
    connect(&jobs, &JobGroup::busyChanged, this, [this, &jobs] {
        if (!jobs.isBusy()) {
            mPolling.stop();
            mPolls = 0;
            hide();
        } else if (!mPolling.isActive()) {
            mPolling.start(pollingMs);
        }
    });
}

} // namespace pursuit
