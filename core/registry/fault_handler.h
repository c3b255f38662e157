#pragma once

#include "core/base/errors.h"
#include "core/base/work.h"

#include <QMap>
#include <QStringList>

#include <mutex>

namespace pursuit {

/// Stands between the program and one plugin's code, and puts the plugin's name to its faults. Thread-safe.
/// `function` is always the name that the plugin's author knows: "Phase::rates".
class FaultHandler {
public:
    explicit FaultHandler(QString pluginId) : mPluginId(std::move(pluginId)) {}

    /// The SDK's errors and Cancelled pass. Anything else that `work` throws becomes a Failure.
    template <typename Work>
    auto call(const char* function, const Work& work) const
    {
        try {
            return work();
        } catch (const sdk::Error&) {
            throw;
        } catch (const Cancelled&) {
            throw;
        } catch (...) {
            fail(function, caughtText());
        }
    }

    /// For a call that may come while the window paints, where nothing may throw. A fault is noted, and `fallback`
    /// stands in.
    template <typename Result, typename Work>
    Result tolerate(const char* function, Result fallback, const Work& work) const
    {
        try {
            return work();
        } catch (...) {
            note(function, caughtText());
            return fallback;
        }
    }

    /// Throws a Failure.
    [[noreturn]] void fail(const char* function, const QString& reason) const;
    void note(const char* function, const QString& reason) const;
    /// The first that was noted of each function.
    QStringList notes() const;

    /// Of the exception that is being handled.
    static QString caughtText();

private:
    QString sentence(const char* function, const QString& reason) const;

    QString mPluginId;
    mutable std::mutex mMutex;
    mutable QMap<QByteArray, QString> mNotes;
};

} // namespace pursuit
