#pragma once

#include <pursuitlab/wide.h>

namespace pursuit {

#ifdef PURSUITLAB_HAS_AVX_PATHS
[[gnu::target("avx")]] inline void zeroUpperHalves()
{
    _mm256_zeroupper();
}
#endif

/// Qt's painting leaves the upper halves of the vector registers in use, and a new thread inherits them. Until they are
/// cleared, ordinary arithmetic on Intel's processors waits for them, and takes up to four times as long.
inline void clearVectorRegisters()
{
#ifdef PURSUITLAB_HAS_AVX_PATHS
    if (__builtin_cpu_supports("avx"))
        zeroUpperHalves();
#endif
}

} // namespace pursuit
