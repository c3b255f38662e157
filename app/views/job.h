#pragma once

#include "app/platform/worker.h"

#include <QObject>
#include <QTimer>

namespace pursuit {

/// Work off the GUI thread, of which only the newest matters. All of its methods and signals are on the GUI thread.
class Job : public QObject {
    Q_OBJECT

public:
    Job();

    /// `work` must own all that it uses. Earlier work that is nearly done still delivers, so that a drag keeps
    /// redrawing; any other is stopped.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        enqueue([work = std::move(work), deliver = std::move(deliver)](const Progress& progress) -> Delivery {
            return [result = work(progress), deliver] { deliver(result); };
        });
    }

    /// Nothing more is delivered.
    void cancel();
    bool isBusy() const { return mIsRunning && (!mWorker.state().stop || mWaiting); }
    double progress() const { return mWorker.state().done; }

signals:
    void failed(const QString& message, const QString& key);
    void busyChanged();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void enqueue(Task task);
    void launch();
    void finish(const Delivery& delivery);

    bool mIsRunning = false; ///< From launch until finish.
    Task mWaiting;
    QTimer mPatience; ///< While it runs, the work is too young to be stopped for newer work.
    platform::Worker mWorker;
};

} // namespace pursuit
