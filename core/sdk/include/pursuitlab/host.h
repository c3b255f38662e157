#pragma once

#include <string_view>

namespace pursuit::sdk {

/// What the program offers to a plugin. Each service is an interface with a static `id` that ends in its version,
/// such as "org.pursuitlab.Jacobian/1", so a later release can offer more without changing this class.
class Host {
public:
    virtual ~Host() = default;

    /// Null if the program has no such service, or not that version of it. It lives at least as long as this host.
    template <typename Service>
    const Service* service() const
    {
        return static_cast<const Service*>(findService(Service::id));
    }

    virtual const void* findService(std::string_view id) const = 0;
};

} // namespace pursuit::sdk
