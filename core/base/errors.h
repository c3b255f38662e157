#pragma once

#include <pursuitlab/errors.h>

namespace pursuit {

using sdk::Failure;
using sdk::InputError;
using sdk::Warning;

/// Runs `work`, and puts `place` (a file, a line, a setting) before the message of any InputError that it throws.
template <typename Work>
auto withContext(const QString& place, Work work, const QString& key = {})
{
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(place + ": " + error.message(), key.isEmpty() ? error.key() : key);
    }
}

/// The message as a form shows it, where the setting `key` goes by `title`.
inline QString titledMessage(const InputError& error, const QString& key, const QString& title)
{
    return QString(error.message()).replace(key + ':', title + ':');
}

} // namespace pursuit
