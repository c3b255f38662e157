#pragma once

#include "app/platform/platform.h"
#include "core/experiment/workbook.h"

#include <memory>

namespace pursuit {

/// The file that a workbook came from, as it was then.
struct Origin {
    QString path; ///< Empty until the workbook has a file of its own.
    QByteArray checksum;
};

/// A copy of unsaved work in the program's data folder. It is locked for as long as this object lives, which is how
/// other windows tell it from one that a killed program left behind.
class Draft {
public:
    /// A new one, with no file until it is written.
    Draft();
    explicit Draft(QString path);

    /// Those that no running program holds, newest first.
    static std::vector<std::shared_ptr<Draft>> abandoned();

    /// Throws InputError or Failure.
    void write(const Registry& registry, const Workbook& workbook, const Origin& origin);
    /// Unless another window holds it.
    void remove();

    Origin origin() const;
    const QString& path() const { return mPath; }

private:
    QString mPath;
    platform::FileLock mLock;
};

} // namespace pursuit
