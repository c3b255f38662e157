#pragma once

#include <string_view>

namespace pursuit {

/// The service with this id among those that scenarios are offered, or null. See sdk::Host.
const void* hostService(std::string_view id);

} // namespace pursuit
