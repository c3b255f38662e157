#include "app/platform/worker.h"
#include "core/base/vector_registers.h"

#include <QThreadPool>

namespace pursuit::platform {

struct Worker::Private {
    WorkState state;
    QThreadPool thread;
};

Worker::Worker() : mPrivate(std::make_shared<Private>())
{
    mPrivate->thread.setMaxThreadCount(1);
}

Worker::~Worker()
{
    mPrivate->state.stop = true;
    mPrivate->thread.waitForDone();
}

WorkState& Worker::state() const
{
    return mPrivate->state;
}

void Worker::start(Task task)
{
    mPrivate->thread.start([own = mPrivate.get(), task = std::move(task)] {
        clearVectorRegisters();
        QMetaObject::invokeMethod(&own->thread, task(Progress(own->state)), Qt::QueuedConnection);
    });
}

} // namespace pursuit::platform
