#include "core/registry/fault_handler.h"

#include "core/base/tr.h"

namespace pursuit {

QString FaultHandler::sentence(const char* function, const QString& reason) const
{
    return Tr::tr("The plugin %1 failed in %2: %3").arg(mPluginId, function, reason);
}

void FaultHandler::fail(const char* function, const QString& reason) const
{
    throw Failure(sentence(function, reason));
}

void FaultHandler::note(const char* function, const QString& reason) const
{
    const std::scoped_lock lock(mMutex);
    if (!mNotes.contains(function))
        mNotes[function] = sentence(function, reason);
}

QStringList FaultHandler::notes() const
{
    const std::scoped_lock lock(mMutex);
    return mNotes.values();
}

QString FaultHandler::caughtText()
{
    try {
        throw;
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    } catch (...) {
        return Tr::tr("It threw something that is not a standard exception.");
    }
}

} // namespace pursuit
