#include "tests/benchmarks/second_process.h"

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pursuit::bench {

SecondProcess::SecondProcess(Work work) : mWork(std::move(work))
{
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, mEnds.data()) == 0, "no pair of sockets could be made");
    mCopy = fork(); // NOLINT(*-prefer-member-initializer): the sockets come first
    require(mCopy >= 0, "no second process could be made");
    close(mEnds[mCopy == 0 ? 0 : 1]);
    if (mCopy > 0)
        return;
    for (char token = 0; read(mEnds[1], &token, 1) == 1;) {
        mWork();
        if (write(mEnds[1], &token, 1) != 1)
            break;
    }
    _exit(0);
}

SecondProcess::~SecondProcess()
{
    close(mEnds[0]);
    waitpid(mCopy, nullptr, 0);
}

void SecondProcess::workInBoth() const
{
    char token = 0;
    require(write(mEnds[0], &token, 1) == 1, "the second process has gone");
    mWork();
    require(read(mEnds[0], &token, 1) == 1, "the second process has gone");
}

} // namespace pursuit::bench
