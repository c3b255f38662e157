#include "app/views/job.h"

#include "core/base/errors.h"

namespace pursuit {

Job::Job()
{
    constexpr int patienceMs = 80;
    mPatience.setSingleShot(true);
    mPatience.setInterval(patienceMs);
    connect(&mPatience, &QTimer::timeout, this, [this] {
        if (mWaiting)
            mWorker.state().stop = true;
    });
}

void Job::cancel()
{
    mWaiting = nullptr;
    mWorker.state().stop = true;
    emit busyChanged();
}

void Job::enqueue(Task task)
{
    mWaiting = std::move(task);
    if (!mIsRunning)
        launch();
    else if (!mPatience.isActive())
        mWorker.state().stop = true;
    emit busyChanged();
}

void Job::launch()
{
    mIsRunning = true;
    mWorker.state().stop = false;
    mPatience.start();
    mWorker.start([this, task = std::exchange(mWaiting, nullptr)](const Progress& progress) -> Delivery {
        Delivery delivery;
        const auto fail = [&](const QString& message, const QString& key) {
            delivery = [this, message, key] {
                if (!mWaiting) // or newer work has made the fault stale
                    emit failed(message, key);
            };
        };
        try {
            delivery = task(progress);
        } catch (const Cancelled&) {
            delivery = nullptr;
        } catch (const InputError& error) {
            fail(error.message(), error.key());
        } catch (const std::exception& error) {
            fail(QString::fromUtf8(error.what()), {});
        }
        return [this, delivery = std::move(delivery)] { finish(delivery); };
    });
}

void Job::finish(const Delivery& delivery)
{
    mIsRunning = false;
    mWorker.state().done = 0;
    if (delivery && !mWorker.state().stop)
        delivery();
    if (mWaiting && !mIsRunning)
        launch();
    emit busyChanged();
}

} // namespace pursuit
