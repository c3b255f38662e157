#include "core/settings/parameter.h"

#include "core/base/names.h"

#include <algorithm>

namespace pursuit {

bool isActive(const Parameter& parameter, const QVariantMap& settings)
{
    for (const auto& [key, choices] : parameter.when.asKeyValueRange()) {
        const QString value = settings[key].toString();
        const auto matches = [&](const QString& choice) {
            return choice.startsWith('*') && value.endsWith(choice.mid(1), Qt::CaseInsensitive);
        };
        if (matchName(value, choices).isEmpty() && std::ranges::none_of(choices, matches))
            return false;
    }
    const QVariant blocker = settings[parameter.unless];
    return blocker.toList().isEmpty() && blocker.toString().isEmpty();
}

} // namespace pursuit
