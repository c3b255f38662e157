#include "core/experiment/reference_schemes.h"

#include "core/base/tr.h"

namespace pursuit {

void chooseReferenceSchemes(const Registry& registry, Method& method)
{
    const QStringList ids = registry.schemeIds();
    const auto needed = [&](const QString& id) {
        if (!ids.contains(id))
            throw Failure(Tr::tr("The plugin %1 is missing. Capture and reference solutions need it.").arg(id));
        return registry.scheme(id);
    };
    method.accurate = needed("dopri5");
    method.checker = needed("dop853");
    method.stiff = needed("radau5");
}

} // namespace pursuit
