#include "core/experiment/file_store.h"

#include "core/base/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace pursuit {
namespace {

QString storeFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/files/";
}

QString storeFolder(const QString& sha256)
{
    constexpr int digits = 16; // web/page/storage.js knows such folders by this length
    return storeFolder() + sha256.left(digits) + '/';
}

QString plainPath(const QString& path)
{
    QStringList names = path.split('/');
    std::ranges::transform(names, names.begin(), bareName);
    return names.join('/');
}

} // namespace

QString bareName(const QString& name)
{
    static const QRegularExpression unfit(R"([/\\:*?"<>|\x00-\x1f]|^[.\s]|[.\s]$)");
    return name.right(100).replace(unfit, "_");
}

bool isPlainPath(const QString& path)
{
    return plainPath(path) == path && !path.split('/').contains(QString());
}

Parcel withDocumentFirst(Parcel files)
{
    std::ranges::stable_sort(files, std::greater(), [](const NamedFile& file) {
        const bool isToml = file.name.endsWith(".toml", Qt::CaseInsensitive);
        return std::tuple(isToml, isToml && file.bytes.contains("[[tasks]]"),
                          isToml && file.bytes.contains("scenario"));
    });
    return files;
}

void writeFiles(const QString& folder, const Parcel& files)
{
    for (const NamedFile& file : files) {
        const QFileInfo place(folder + '/' + plainPath(file.name));
        QDir().mkpath(place.path());
        writeFile(QDir::cleanPath(place.filePath()), file.bytes);
    }
}

QString storeFiles(const Parcel& files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const NamedFile& file : files)
        hash.addData(file.bytes);
    const QString folder = storeFolder(hash.result().toHex());
    writeFiles(folder, files);
    return folder + plainPath(files.front().name);
}

QString storedPath(const QString& name, const QString& sha256)
{
    return storeFolder(bareName(sha256)) + name;
}

bool isStored(const QString& path)
{
    return path.startsWith(storeFolder());
}

} // namespace pursuit
