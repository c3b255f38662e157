#include "core/experiment/file_store.h"

#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/base/toml.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <span>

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

// NOLINTNEXTLINE(misc-no-recursion): values come from TOML, whose depth is limited
QStringList textsIn(const QVariant& value)
{
    if (value.typeId() == QMetaType::QString)
        return {value.toString()};
    QStringList texts;
    for (const QVariant& item : value.toMap().values() + value.toList())
        texts += textsIn(item);
    return texts;
}

QStringList textsIn(const NamedFile& document)
{
    try {
        return textsIn(parseToml(decodeText(document.bytes), document.name).root);
    } catch (const InputError&) {
        return {}; // opening it will tell
    }
}

/// "data/run-2.csv" for "run-2.csv", if one of the texts is that or a lab's "data/run-{n}.csv".
QString placeOf(const QString& name, const QStringList& texts)
{
    static const QRegularExpression blank(R"(\{\w+\})");
    for (const QString& text : texts.contains(name) ? QStringList() : texts) {
        QStringList parts = text.section('/', -1).split(blank);
        std::ranges::transform(parts, parts.begin(), qOverload<const QString&>(&QRegularExpression::escape));
        if (QString place = text.left(text.lastIndexOf('/') + 1) + name;
            isPlainPath(place) && parts.join("").contains('.') &&
            name.contains(QRegularExpression('^' + parts.join(".+") + '$')))
            return place;
    }
    return name;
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

Parcel arranged(Parcel files)
{
    std::ranges::stable_sort(files, std::greater(), [](const NamedFile& file) {
        const bool isToml = file.name.endsWith(".toml", Qt::CaseInsensitive);
        return std::tuple(isToml, isToml && file.bytes.contains("[[tasks]]"),
                          isToml && file.bytes.contains("scenario"));
    });
    const QStringList texts = files.size() > 1 ? textsIn(files.front()) : QStringList();
    for (NamedFile& file : std::span(files).subspan(files.empty() ? 0 : 1))
        file.name = placeOf(file.name, texts);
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
