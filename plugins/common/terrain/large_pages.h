#pragma once

#include <memory_resource>

namespace pursuit::terrain {

/// The heap, but its large blocks ask the system for large pages. Work that roams over many megabytes then has fewer
/// page faults, and fewer addresses to translate.
std::pmr::memory_resource* largePages();

} // namespace pursuit::terrain
