#pragma once

// The program's own copies of files that came with no place of their own: inside a figure, in a link, or to a browser.

#include <QByteArray>
#include <QString>

#include <vector>

namespace pursuit {

struct NamedFile {
    QString name; ///< A plain path.
    QByteArray bytes;

    bool operator==(const NamedFile&) const = default;
};

/// A document, and then the files that it expects beside it.
using Parcel = std::vector<NamedFile>;

/// It cannot lead out of a folder on any system.
QString bareName(const QString& name);
/// Whether it is one bare name, or several with slashes between them.
bool isPlainPath(const QString& path);

/// For files that were chosen together, in any order and with no folders. A lab comes before an experiment, and that
/// before any other file. Each of the rest goes into the folder in which that first one names it.
Parcel arranged(Parcel files);

/// Makes the folders that they need. Throws Failure.
void writeFiles(const QString& folder, const Parcel& files);
/// Writes them to a folder of the store that is named after their content, and returns the first one's path. Throws
/// Failure.
QString storeFiles(const Parcel& files);
/// Where a file that was stored alone would be.
QString storedPath(const QString& name, const QString& sha256);
bool isStored(const QString& path);

} // namespace pursuit
