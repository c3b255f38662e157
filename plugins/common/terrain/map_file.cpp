#include "plugins/common/terrain/map_file.h"

#include "plugins/common/terrain/map_formats.h"
#include "plugins/common/terrain/tr.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include <cmath>
#include <numbers>

namespace pursuit::terrain {

namespace {

constexpr auto islandName = "island";
constexpr auto auxiliaryEnding = ".aux.xml";

Map readByContent(QFile& file, const sdk::Settings& settings)
{
    const QFileInfo info(file);
    if (!info.exists())
        throw sdk::InputError(Tr::tr("there is no such file. The bundled map is \"%1\".").arg(islandName));
    if (!info.isFile())
        throw sdk::InputError(Tr::tr("it is not a file."));
    if (!file.open(QIODevice::ReadOnly))
        throw sdk::InputError(Tr::tr("it cannot be read: %1.").arg(file.errorString()));
    const QByteArray start = file.peek(8192);
    const sdk::TextReader& text = *settings.service<sdk::TextReader>();
    const MapSource source{.file = file,
                           .text = text,
                           .head = QString(text.decoderFor(start)(start)).toLower(),
                           .cellSize = optionalNumber(settings, "cell_m"),
                           .whiteHeight = optionalNumber(settings, "white_m"),
                           .poll = [&] { settings.poll(); }};
    for (const QByteArrayView magic : {QByteArrayView("II*\0", 4), {"MM\0*", 4}, {"II+\0", 4}, {"MM\0+", 4}}) {
        if (start.startsWith(magic))
            return readGeoTiff(source);
    }
    if (start.startsWith("\x89PNG"))
        return readPng(source);
    if (start.startsWith("PK\x03\x04") || start.startsWith("\x1f\x8b"))
        throw sdk::InputError(Tr::tr("it is an archive. Unpack it, and choose the map inside."));
    if (source.head.contains("ncols") || source.head.contains("nrows"))
        return readAsciiGrid(source);
    if (source.head.contains("octile"))
        return readMovingAi(source);
    throw sdk::InputError(start.isEmpty()
                              ? Tr::tr("it is empty.")
                              : Tr::tr("it is not an ESRI ASCII grid, a GeoTIFF, a Moving AI map or a PNG."));
}

Map readMap(const QString& path, const sdk::Settings& settings)
{
    if (path == islandName)
        return makeIsland();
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

} // namespace

void place(Map& map, const Georeference& placing)
{
    using System = Georeference::System;
    constexpr double earthRadius = 6'371'008.8;
    constexpr double mercatorRadius = 6'378'137;
    const bool guessed = placing.system == System::Unknown && std::max(placing.width, placing.height) < 0.02 &&
                         std::abs(placing.y) < 90 && std::abs(placing.x) <= 360;
    if (guessed)
        map.warnings.push_back({"map-in-degrees", Tr::tr("The map does not name its units, and its cells are so small "
                                                         "that they are taken as degrees.")});
    if (guessed || placing.system == System::Degrees) {
        if (!(std::abs(placing.y) < 90))
            throw sdk::InputError(
                Tr::tr("it says that it is in degrees, but its centre is at latitude %1.").arg(placing.y));
        constexpr double degree = std::numbers::pi / 180;
        constexpr double metres = earthRadius * degree;
        setCellSize(map.grid, metres * placing.width * std::cos(placing.y * degree), metres * placing.height);
        return;
    }
    // Mercator stretches the ground by the secant of the latitude.
    const double stretch = placing.system == System::WebMercator ? std::cosh(placing.y / mercatorRadius) : 1;
    setCellSize(map.grid, placing.width * placing.metresInUnit / stretch,
                placing.height * placing.metresInUnit / stretch);
}

QString textBeside(const MapSource& map, const QStringList& endings)
{
    const QFileInfo info(map.file);
    for (const QString& ending : endings + endings.join(' ').toUpper().split(' ')) {
        if (QFile file(info.dir().filePath(info.completeBaseName() + ending));
            QFileInfo(file).isFile() && file.open(QIODevice::ReadOnly)) {
            const QByteArray start = file.read(1 << 16);
            return QString(map.text.decoderFor(start)(start)).simplified();
        }
    }
    return {};
}

QString noDataBeside(const MapSource& map)
{
    static const QRegularExpression value("<NoDataValue[^>]*> ?([^< ]+)");
    return value.match(textBeside(map, {'.' + QFileInfo(map.file).suffix() + auxiliaryEnding, auxiliaryEnding}))
        .captured(1);
}

std::optional<double> optionalNumber(const sdk::Settings& settings, const QString& key)
{
    return settings.text(key).isEmpty() ? std::nullopt : std::optional(settings.number(key));
}

std::shared_ptr<const Map> MapCache::read(const sdk::Settings& settings)
{
    const QString path = settings.text("map");
    const QFileInfo file(path);
    const QFileInfo projection(file.dir(), file.completeBaseName() + ".prj");
    const QVariantList identity = path == islandName ? QVariantList()
                                                     : QVariantList{path,
                                                                    file.size(),
                                                                    file.lastModified(),
                                                                    projection.lastModified(),
                                                                    QFileInfo(path + auxiliaryEnding).lastModified(),
                                                                    settings.value("cell_m"),
                                                                    settings.value("white_m")};
    // The lock is held while reading, so that runs which start together read a map once.
    const std::scoped_lock lock(mMutex);
    for (const auto& [known, map] : std::as_const(mMaps)) {
        if (known == identity)
            return map;
    }
    auto map = std::make_shared<const Map>(readMap(path, settings));
    mMaps.prepend({identity, map});
    mMaps.resize(std::min<qsizetype>(mMaps.size(), 2));
    return map;
}

} // namespace pursuit::terrain
