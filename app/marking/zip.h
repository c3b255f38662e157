#pragma once

// The folders beside this file have one implementation each, since a browser's build has no libzip.

#include <QMap>
#include <QString>

#include <memory>

namespace pursuit {

/// Reads into memory only, so no name in a zip can lead to a place on the disk. Its methods throw InputError.
class ZipReader {
public:
    struct Entry {
        QString name;
        qint64 size = 0; ///< Unpacked, as the zip states it.
    };

    explicit ZipReader(const QString& path);
    /// `name` is for messages.
    ZipReader(const QString& name, const QByteArray& bytes);
    ~ZipReader();

    qint64 count() const;
    Entry entry(qint64 index) const;
    QByteArray read(qint64 index) const;

private:
    struct Private;
    std::unique_ptr<Private> mPrivate;
};

/// `files` has the path of each file, by its name in the zip, and is not empty. Throws Failure.
void writeZip(const QString& path, const QMap<QString, QString>& files);

} // namespace pursuit
