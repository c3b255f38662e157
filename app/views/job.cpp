#include "app/views/job.h"

#include "core/base/errors.h"

namespace pursuit {

Job::Job()
{
    constexpr int patienceMs = 80;
    mThread.setMaxThreadCount(1);
    mPatience.setSingleShot(true);
    mPatience.setInterval(patienceMs);
    connect(&mPatience, &QTimer::timeout, this, [this] {
        if (mWaiting)
            mState.stop = true;
    });
}

Job::~Job()
{
    mState.stop = true;
    mThread.waitForDone();
}

void Job::cancel()
{
    mWaiting = nullptr;
    mState.stop = true;
    emit busyChanged();
}

void Job::enqueue(Task task)
{
    mWaiting = std::move(task);
    if (!mIsRunning)
        launch();
    else if (!mPatience.isActive())
        mState.stop = true;
    emit busyChanged();
}

void Job::launch()
{
    mIsRunning = true;
    mState.stop = false;
    mPatience.start();
    mThread.start([this, task = std::exchange(mWaiting, nullptr)] {
        Delivery delivery;
        const auto fail = [&](const QString& message, const QString& key) {
            delivery = [this, message, key] {
                if (!mWaiting) // or newer work has made the fault stale
                    emit failed(message, key);
            };
        };
        try {
            delivery = task(Progress(mState));
        } catch (const Cancelled&) {
            delivery = nullptr;
        } catch (const InputError& error) {
            fail(error.message(), error.key());
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()), {});
        }
        QMetaObject::invokeMethod(
            this, [this, delivery = std::move(delivery)] { finish(delivery); }, Qt::QueuedConnection);
    });
}

void Job::finish(const Delivery& delivery)
{
    mIsRunning = false;
    mState.done = 0;
    if (delivery && !mState.stop)
        delivery();
    if (mWaiting && !mIsRunning)
        launch();
    emit busyChanged();
}

} // namespace pursuit
