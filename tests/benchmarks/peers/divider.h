#pragma once

#include <cstddef>

namespace pursuit::bench {

/// So many square roots and as many divisions, four at a time, and nothing else. No sweep that needs them is faster.
void takeRootsAndQuotients(std::size_t count);

} // namespace pursuit::bench
