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
    const sdk::TextReader& text;
    /// The start of the file as text, in small letters.
    QString head;
    /// The scale of a picture that has none of its own.
    std::optional<double> cellSize;
    std::optional<double> whiteHeight;
    std::function<void()> poll;

    /// Call it before any of the file is read.
    QStringDecoder decoder() const { return text.decoderFor(file.peek(4)); }
};

Map readAsciiGrid(const MapSource& source);
Map readGeoTiff(const MapSource& source);
Map readMovingAi(const MapSource& source);
Map readPng(const MapSource& source);

/// The size of a map's cells and the place of its middle, in its own coordinates.
struct Georeference {
    enum class System { Unknown, Degrees, Projected, WebMercator };

    System system = System::Unknown;
    double width = 0;
    double height = 0;
    double x = 0;
    double y = 0;
    double metresInUnit = 1;
};

/// Sets the size of the cells on the ground. Throws InputError.
void place(Map& map, const Georeference& placing);

/// The start of the first file beside `map` that has one of these endings, in either case. Empty if there is none.
QString textBeside(const MapSource& map, const QStringList& endings);

/// The value for no data that GDAL or ArcGIS has put in an .aux.xml file. Empty if there is none.
QString noDataBeside(const MapSource& map);

/// The bundled map. The same on every platform.
Map makeIsland();

} // namespace pursuit::terrain
