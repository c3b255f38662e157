#pragma once

#include <pursuitlab/equations.h>
#include <pursuitlab/scenario.h>

#include <QCoreApplication>

namespace pursuit::equations {

struct Tr {
    Q_DECLARE_TR_FUNCTIONS(pursuit::equations::Tr)
};

/// Runs `work`, and has any InputError name the setting `key`, and `part` of it if that is given.
template <typename Work>
auto inSetting(const QString& key, const QString& part, Work work)
{
    try {
        return work();
    } catch (const sdk::InputError& error) {
        throw sdk::InputError(key + ": " + (part.isEmpty() ? QString() : part + ": ") + error.message(), key);
    }
}

/// The equations' own phase, with the settings `stop` and `events` if there are any. Throws InputError.
std::shared_ptr<const sdk::Phase> phaseWithEvents(const sdk::Settings& settings, sdk::TypedEquations& equations,
                                                  sdk::Values initial);

} // namespace pursuit::equations
