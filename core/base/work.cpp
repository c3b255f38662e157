#include "core/base/work.h"

#include "core/base/vector_registers.h"

#include <QtGlobal>
#if QT_CONFIG(thread)
#include <QThreadPool>
#endif

#include <algorithm>
#include <condition_variable>
#include <mutex>

namespace pursuit {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): set only where there is one thread
void (*wayGiver)() = nullptr;

} // namespace

void giveWay()
{
    if (wayGiver != nullptr)
        wayGiver();
}

void setGiveWay(void (*action)())
{
    wayGiver = action;
}

Progress Progress::part(double share) const
{
    Progress piece = *this;
    piece.mWeight *= share;
    piece.mReached = 0;
    return piece;
}

Progress Progress::within(std::chrono::seconds limit) const
{
    Progress limited = *this;
    limited.mDeadline = std::min(mDeadline, Clock::now() + limit);
    return limited;
}

void Progress::check() const
{
    giveWay();
    if (mState != nullptr && mState->stop.load(std::memory_order_relaxed))
        throw Cancelled();
    if (mDeadline != noDeadline && Clock::now() >= mDeadline) // work with no deadline never reads the clock
        throw OutOfTime();
}

void Progress::reach(double fraction)
{
    if (mState != nullptr && mWeight > 0 && fraction > mReached) {
        mState->done += mWeight * (fraction - mReached);
        mReached = fraction;
    }
    check();
}

#if QT_CONFIG(thread)
std::size_t threadCount()
{
    return static_cast<std::size_t>(std::max(QThreadPool::globalInstance()->maxThreadCount(), 1));
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr fault;
    std::size_t faultIndex = count;
    const auto drain = [&] {
        clearVectorRegisters();
        for (std::size_t i = next++; i < count; i = next++) {
            try {
                body(i);
            } catch (...) {
                next = count;
                const std::scoped_lock lock(mutex);
                if (i < faultIndex) {
                    faultIndex = i;
                    fault = std::current_exception();
                }
            }
        }
    };

    // Only idle threads are asked, so nested calls cannot wait on each other.
    const auto threads = std::min(count, threadCount());
    std::condition_variable helperIsDone; // unlike Qt's, ThreadSanitizer can see it
    int helpers = 0;
    int helpersDone = 0;
    // Qt paints on its global pool and waits for it, so long work there would freeze the window. It only sets the size.
    // This one is never destroyed: threads that are ending just as the process does can crash it under Wine.
    static QThreadPool& workers = *new QThreadPool; // NOLINT(cppcoreguidelines-avoid-non-const-global-variables)
    workers.setMaxThreadCount(static_cast<int>(threadCount()));
    for (std::size_t i = 1; i < threads; ++i) {
        const bool started = workers.tryStart([&] {
            drain();
            const std::scoped_lock lock(mutex);
            ++helpersDone;
            helperIsDone.notify_one();
        });
        helpers += started ? 1 : 0;
    }
    drain();
    std::unique_lock lock(mutex);
    helperIsDone.wait(lock, [&] { return helpersDone == helpers; });
    if (fault)
        std::rethrow_exception(fault);
}
#else
std::size_t threadCount()
{
    return 1;
}

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body)
{
    for (std::size_t i = 0; i < count; ++i)
        body(i);
}
#endif

} // namespace pursuit
