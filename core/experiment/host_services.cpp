#include "core/experiment/host_services.h"

namespace pursuit {

const void* hostService(std::string_view /*id*/)
{
    return nullptr;
}

} // namespace pursuit
