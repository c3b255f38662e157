#pragma once

#include "tests/benchmarks/harness.h"

#include <array>

namespace pursuit::bench {

/// A copy of this process that does a piece of work whenever this one does. They share nothing, so together they show
/// what the machine's second core is worth at that moment. The work must use only one thread.
class SecondProcess {
public:
    explicit SecondProcess(Work work);
    Q_DISABLE_COPY_MOVE(SecondProcess)
    ~SecondProcess();

    void workInBoth() const;

private:
    Work mWork;
    std::array<int, 2> mEnds{}; ///< Of a pair of sockets: ours, and the copy's.
    int mCopy = 0;
};

} // namespace pursuit::bench
