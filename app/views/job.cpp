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
        if (mWaiting && mState)
            mState->stop = true;
    });
}

Job::~Job()
{
    if (mState)
        mState->stop = true;
    mThread.waitForDone();
}

void Job::cancel()
{
    mWaiting = nullptr;
    if (mState)
        mState->stop = true;
    emit busyChanged();
}

void Job::enqueue(Task task)
{
    mWaiting = std::move(task);
    if (!mState)
        launch();
    else if (!mPatience.isActive())
        mState->stop = true;
    emit busyChanged();
}

void Job::launch()
{
    mState = std::make_shared<WorkState>();
    mPatience.start();
    mThread.start([this, task = std::exchange(mWaiting, nullptr), state = mState] {
        Delivery delivery;
        const auto fail = [&](const QString& message, const QString& key) {
            delivery = [this, message, key] {
                if (!mWaiting) // or newer work has made the fault stale
                    emit failed(message, key);
            };
        };
        try {
            delivery = task(Progress(*state));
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
    const bool wanted = !std::exchange(mState, nullptr)->stop;
    if (delivery && wanted)
        delivery();
    if (mWaiting && !mState)
        launch();
    emit busyChanged();
}

} // namespace pursuit
