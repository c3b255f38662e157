#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>

namespace pursuit {

class Cancelled : public std::exception {};
/// The deadline of a Progress has passed.
class OutOfTime : public Cancelled {};

/// Shared by long work and whoever waits for it. Thread-safe.
struct WorkState {
    std::atomic<bool> stop = false;
    std::atomic<double> done = 0; ///< From 0 to 1.
};

/// One piece of work's share of a WorkState, and its deadline. Each object belongs to one thread.
///
/// Long work must call check() or reach() every few milliseconds. These are the only points at which it can be stopped,
/// or paused where there is no second thread, so it must hold no lock when it calls them.
class Progress {
public:
    Progress() = default;
    explicit Progress(WorkState& state) : mState(&state) {}

    /// A handle for a piece that makes up `share` of this one.
    Progress part(double share) const;
    /// A handle for this same piece, which with all its parts must end within `limit` from now.
    Progress within(std::chrono::seconds limit) const;
    /// Throws Cancelled if the work was asked to stop, and OutOfTime if its deadline has passed.
    void check() const;
    /// Records that `fraction` of this piece is done, then checks.
    void reach(double fraction);

private:
    using Clock = std::chrono::steady_clock;
    static constexpr Clock::time_point noDeadline = Clock::time_point::max();

    WorkState* mState = nullptr;
    Clock::time_point mDeadline = noDeadline;
    double mWeight = 1;
    double mReached = 0;
};

/// Where there is no second thread, this pauses long work whose turn is over, and lets the window have its own. It is
/// for a long stretch that cannot be cancelled, such as a library's call. Progress::check calls it too.
void giveWay();
/// What giveWay does. At first, nothing.
void setGiveWay(void (*action)());

/// The most threads that parallelFor uses.
std::size_t threadCount();

/// Calls `body` for 0..count-1 on Qt's pool and this thread. Rethrows the exception of the lowest index that threw.
void parallelFor(std::size_t count, const std::function<void(std::size_t)>& body);

} // namespace pursuit
