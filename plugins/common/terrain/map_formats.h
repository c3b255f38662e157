#pragma once

#include "plugins/common/terrain/map.h"

#include <QFile>

#include <functional>
#include <optional>

// Each reader throws an InputError that gives the cause, and leaves it to the caller to name the file.

namespace pursuit::terrain {

struct MapSource {
    QFile& file;
    /// The start of the file in small letters, as if it were plain ASCII.
    QByteArray head;
    /// The scale of a picture that has none of its own.
    std::optional<double> cellSize;
    std::optional<double> whiteHeight;
    std::function<void()> poll;
};

Map readAsciiGrid(const MapSource& source);
Map readGeoTiff(const MapSource& source);
Map readMovingAi(const MapSource& source);
Map readPng(const MapSource& source);

/// The size of a map's cells and the place of its middle, in its own coordinates.
struct Placing {
    enum class System { Unknown, Degrees, Projected, WebMercator };

    System system = System::Unknown;
    double width = 0;
    double height = 0;
    double x = 0;
    double y = 0;
    double metresInUnit = 1;
};

/// Sets the size of the cells on the ground. Throws InputError.
void place(Map& map, const Placing& placing);

/// The start of the first file beside `map` that has one of these endings, in either case. Empty if there is none.
QString textBeside(const QFile& map, const QStringList& endings);

/// The value for no data that GDAL or ArcGIS has put in an .aux.xml file. Empty if there is none.
QString noDataBeside(const QFile& map);

/// The bundled map. The same on every platform.
Map makeIsland();

/// Text formats hold only ASCII, so this undoes UTF-16 and any byte order mark.
inline QByteArray asAscii(QByteArray bytes)
{
    bytes.removeIf([](char c) { return c == '\0' || c == '\xff' || c == '\xfe' || c == '\x1a'; });
    return bytes.startsWith("\xef\xbb\xbf") ? bytes.mid(3) : bytes;
}

} // namespace pursuit::terrain
