// As a thread ends, MinGW frees its thread_local objects and runs their destructors, in the order in which the process
// first asked for each of those two services. Storage is always asked for first, so destructors would run on freed
// memory.

#include <cxxabi.h>

namespace {

[[gnu::constructor(101)]] void askForDestructorsFirst()
{
    abi::__cxa_thread_atexit([](void* /*object*/) {}, nullptr, nullptr);
}

} // namespace
