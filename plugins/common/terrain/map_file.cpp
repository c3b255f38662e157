#include "plugins/common/terrain/map_file.h"

#include "plugins/common/terrain/map_formats.h"
#include "plugins/common/terrain/tr.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QLibrary>

namespace pursuit::terrain {

namespace {

constexpr auto islandName = "island";
constexpr qsizetype mapsKept = 2;
constexpr qint64 headBytes = 8192; ///< Enough to tell a map's format by.

/// Overviews are left out on purpose. They are of no use here, and they can name other files.
QStringList sideFilesOf(const QFileInfo& map)
{
    QStringList paths;
    const auto add = [&](const QString& stem, const QStringList& endings) {
        for (const QString& ending : endings) {
            for (const QString& spelling : {ending, ending.toUpper()}) {
                if (const QFileInfo side(map.dir(), stem + '.' + spelling); side.isFile()) {
                    paths << side.absoluteFilePath();
                    break; // on Windows and macOS the other spelling names the same file
                }
            }
        }
    };
    add(map.completeBaseName(), {"prj", "hdr", "wld", "tfw", "tifw", "tiffw", "pgw", "pngw", "blw"});
    add(map.fileName(), {"aux.xml", "msk"});
    return paths;
}

Map readRaster(const MapSource& source)
{
#ifndef Q_OS_WASM
    QLibrary module(QCoreApplication::applicationDirPath() + "/../lib/pursuitlab/gdal-maps");
    const auto read = reinterpret_cast<decltype(&pursuitlabReadRaster)>(module.resolve("pursuitlabReadRaster"));
    if (read == nullptr)
        throw sdk::Failure(Tr::tr("%1 needs the library GDAL, which cannot be loaded: %2")
                               .arg(QDir::toNativeSeparators(source.file.fileName()), module.errorString()));
    Map map;
    read(source, map);
    return map;
#else
    throw sdk::InputError(Tr::tr("a browser reads only plain maps (.plmap) and Moving AI maps. Make a plain map of it "
                                 "on a desktop, with: pursuitlab convert %1 -o map.plmap")
                              .arg(QFileInfo(source.file).fileName()));
#endif
}

std::optional<double> chosenHeightUnit(const sdk::Settings& settings)
{
    const QString unit = settings.text("height_unit");
    return unit == "file" ? std::nullopt : std::optional(unit == "ft" ? metresInFoot : 1);
}

Map readByContent(QFile& file, const sdk::Settings& settings)
{
    const QFileInfo info(file);
    if (!info.exists())
        throw sdk::InputError(Tr::tr("there is no such file. The bundled map is \"%1\".").arg(islandName));
    if (!info.isFile())
        throw sdk::InputError(Tr::tr("it is not a file."));
    if (!file.open(QIODevice::ReadOnly))
        throw sdk::InputError(Tr::tr("it cannot be read: %1.").arg(file.errorString()));
    const QByteArray start = file.peek(headBytes);
    if (start.isEmpty())
        throw sdk::InputError(Tr::tr("it is empty."));
    if (start.startsWith("PK\x03\x04") || start.startsWith("\x1f\x8b\x08"))
        throw sdk::InputError(Tr::tr("it is an archive. Unpack it, and choose the map inside."));
    if (start.startsWith(plainMapMark))
        return readPlainMap(file);
    const sdk::TextReader& text = *settings.service<sdk::TextReader>();
    const QString head = QString(text.decoderFor(start)(start)).toLower();
    // In a binary file, the words that would make it a grid of text mean nothing.
    const bool isBinary = start.startsWith("\x89PNG") || head.left(4).contains(QChar::Null);
    const MapSource source{.file = file,
                           .sideFiles = sideFilesOf(info),
                           .text = text,
                           .head = isBinary ? QString() : head,
                           .cellSize = optionalNumber(settings, "cell_m"),
                           .whiteHeight = optionalNumber(settings, "white_m"),
                           .heightUnit = chosenHeightUnit(settings),
                           .poll = [&] { settings.poll(); }};
    return source.head.contains("octile") ? readMovingAi(source) : readRaster(source);
}

Map readMap(const QString& path, const sdk::Settings& settings)
{
    if (path == islandName)
        return bundledMap(path);
    if (path.isEmpty())
        throw sdk::InputError(Tr::tr("map: no file is chosen."), "map");
    try {
        QFile file(path);
        return finished(readByContent(file, settings));
    } catch (const sdk::InputError& error) {
        throw sdk::InputError("map: " + QDir::toNativeSeparators(path) + ": " + error.message(),
                              error.key().isEmpty() ? "map" : error.key());
    }
}

/// All that the map's numbers depend on.
QVariantList identityOf(const QString& path, const sdk::Settings& settings)
{
    if (path == islandName)
        return {};
    QVariantList identity{settings.value("cell_m"), settings.value("white_m"), settings.value("height_unit")};
    for (const QString& each : sideFilesOf(QFileInfo(path)) + QStringList{path}) {
        const QFileInfo file(each);
        identity << each << file.size() << file.lastModified();
    }
    return identity;
}

} // namespace

bool opensWithoutGdal(const QString& path)
{
    QFile file(path);
    QByteArray start = file.open(QIODevice::ReadOnly) ? file.read(headBytes) : QByteArray();
    // Without its zero bytes, a word in UTF-16 is found too.
    return start.startsWith(plainMapMark) || start.replace('\0', "").toLower().contains("octile");
}

std::optional<double> optionalNumber(const sdk::Settings& settings, const QString& key)
{
    return settings.text(key).isEmpty() ? std::nullopt : std::optional(settings.number(key));
}

std::shared_ptr<const Map> MapCache::read(const sdk::Settings& settings)
{
    const QString path = settings.text("map");
    const QVariantList identity = identityOf(path, settings);
    // The lock is held while reading, so that runs which start together read a map once.
    const std::scoped_lock lock(mMutex);
    for (const auto& [known, map] : std::as_const(mMaps)) {
        if (known == identity)
            return map;
    }
    auto map = std::make_shared<const Map>(readMap(path, settings));
    mMaps.prepend({identity, map});
    mMaps.resize(std::min(mMaps.size(), mapsKept));
    return map;
}

sdk::PlainFile MapCache::plainFile(const sdk::Settings& settings)
{
    const std::shared_ptr<const Map> map = read(settings);
    return {"plmap", plainMapBytes(*map), map->warnings};
}

} // namespace pursuit::terrain
