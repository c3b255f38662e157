#pragma once

#include "plugins/common/terrain/map.h"

#include <pursuitlab/text.h>

#include <QFile>

#include <functional>
#include <optional>

// Each reader throws an InputError that gives the cause, and leaves it to the caller to name the file.

namespace pursuit::terrain {

struct MapSource {
    QFile& file;
    /// The paths of the files beside it that give its place, its units or its mask. No other file may be read.
    QStringList sideFiles;
    const sdk::TextReader& text;
    /// The start of the file as text, in small letters.
    QString head;
    /// What the user has given in place of the file's own scales, all in metres.
    std::optional<double> cellSize;
    std::optional<double> whiteHeight;
    std::optional<double> heightUnit;
    std::function<void()> poll;

    /// Call it before any of the file is read.
    QStringDecoder decoder() const { return text.decoderFor(file.peek(4)); }
};

Map readMovingAi(const MapSource& source);

/// The program's own format, which docs/terrain.md describes.
inline constexpr QByteArrayView plainMapMark = "PLMAP";
Map readPlainMap(QFile& file);
QByteArray plainMapBytes(const Map& map);

/// `name` is that of a file in resources/maps, without its ending.
Map bundledMap(const QString& name);

/// Every other format. This is the one function of the module plugins/common/gdal, so it is not linked but looked up.
extern "C" Q_DECL_EXPORT void pursuitlabReadRaster(const MapSource& source, Map& map);

} // namespace pursuit::terrain
