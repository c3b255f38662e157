#include "plugins/common/terrain/map_formats.h"
#include "plugins/common/terrain/tr.h"

#include <QFloat16>
#include <QRegularExpression>

#include <bit>
#include <cstring>
#include <limits>
#include <memory>
#include <span>
#include <tiffio.h>
#include <utility>

namespace pursuit::terrain {

namespace {

// From the GeoTIFF standard (OGC 19-008), and GDAL's two private tags.
enum Tag {
    PixelScale = 33550,
    TiePoints = 33922,
    Transformation = 34264,
    GeoKeys = 34735,
    Metadata = 42112,
    NoData = 42113
};
enum Key {
    ModelType = 1024,
    RasterType = 1025,
    ProjectedSystem = 3072,
    LinearUnits = 3076,
    VerticalSystem = 4096,
    VerticalUnits = 4099
};
constexpr int geographicModel = 2;
constexpr int pixelIsPoint = 2;
constexpr float noHeight = std::numeric_limits<float>::quiet_NaN();

// Codes from the EPSG registry.
enum Unit { Metre = 9001, Foot = 9002, SurveyFoot = 9003, Kilometre = 9036 };
enum System { WebMercator = 3857, Navd88SurveyFeet = 6360, Navd88Feet = 8228 };

std::optional<double> metresIn(int unit)
{
    const QMap<int, double> lengths{{Metre, 1}, {Foot, 0.3048}, {SurveyFoot, 1200.0 / 3937}, {Kilometre, 1000}};
    return lengths.contains(unit) ? std::optional(lengths[unit]) : std::nullopt;
}

/// Web Mercator, or a UTM zone on WGS 84, NAD83 or ETRS89.
bool isInMetres(int system)
{
    const auto isZone = [&](int base, int first, int last) { return system >= base + first && system <= base + last; };
    return system == WebMercator || isZone(32600, 1, 60) || isZone(32700, 1, 60) || isZone(26900, 1, 23) ||
           isZone(25800, 28, 38);
}

/// An open TIFF that keeps libtiff's complaints to itself.
class Tiff {
public:
    explicit Tiff(QFile& file)
    {
        const auto keep = [](TIFF*, void* complaint, const char*, const char* format, va_list arguments) {
            *static_cast<QString*>(complaint) = QString::vasprintf(format, arguments);
            return 1;
        };
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), keep, &mComplaint);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        const auto read = [](thandle_t handle, void* bytes, tmsize_t count) {
            return static_cast<tmsize_t>(static_cast<QFile*>(handle)->read(static_cast<char*>(bytes), count));
        };
        const auto seek = [](thandle_t handle, toff_t offset, int whence) {
            QFile& device = *static_cast<QFile*>(handle);
            const std::array origins{qint64{0}, device.pos(), device.size()};
            const auto position = static_cast<qint64>(origins.at(whence) + offset);
            return static_cast<toff_t>(position >= 0 && device.seek(position) ? position : -1);
        };
        mTiff.reset(TIFFClientOpenExt(
            "map", "rm", &file, read, [](thandle_t, void*, tmsize_t) { return tmsize_t{-1}; }, seek,
            [](thandle_t) { return 0; },
            [](thandle_t handle) { return static_cast<toff_t>(static_cast<QFile*>(handle)->size()); }, nullptr, nullptr,
            options.get()));
        if (!mTiff)
            throw damaged();
    }

    TIFF* get() const { return mTiff.get(); }
    sdk::InputError damaged() const
    {
        return sdk::InputError(Tr::tr("it is cut short or damaged: %1.").arg(mComplaint));
    }

    template <typename Number>
    Number field(ttag_t tag) const
    {
        Number value = 0;
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }

    /// A tag that libtiff does not know, and so keeps as a counted array. Empty if it is absent or of another type.
    template <typename Item>
    std::span<const Item> items(Tag tag, TIFFDataType type) const
    {
        const TIFFField* known = TIFFFindField(get(), tag, type);
        const Item* first = nullptr;
        if (known == nullptr)
            return {};
        if (TIFFFieldPassCount(known) == 0) {
            const bool found = type == TIFF_ASCII && TIFFGetField(get(), tag, &first) == 1;
            return {first, found ? std::strlen(reinterpret_cast<const char*>(first)) : 0};
        }
        const auto counted = [&](auto count) {
            return TIFFGetField(get(), tag, &count, &first) == 1 ? std::span(first, count) : std::span<const Item>();
        };
        return TIFFFieldReadCount(known) == TIFF_VARIABLE2 ? counted(std::uint32_t{}) : counted(std::uint16_t{});
    }

    QString text(Tag tag) const
    {
        const std::span<const char> bytes = items<char>(tag, TIFF_ASCII);
        return QString::fromLatin1(bytes.data(), std::ssize(bytes)).remove(QChar::Null).trimmed();
    }

    int geoKey(Key key) const
    {
        const std::span<const std::uint16_t> keys = items<std::uint16_t>(GeoKeys, TIFF_SHORT);
        for (std::size_t i = 4; i + 3 < keys.size(); i += 4) {
            if (keys[i] == key && keys[i + 1] == 0)
                return keys[i + 3];
        }
        return 0;
    }

private:
    QString mComplaint;
    std::unique_ptr<TIFF, decltype(&TIFFClose)> mTiff{nullptr, TIFFClose};
};

/// The six numbers of a world file, which some programs write in place of tags; or none.
std::vector<double> worldFileOf(const MapSource& source)
{
    std::vector<double> numbers;
    for (const QString& word : textBeside(source, {".tfw", ".tifw", ".wld"}).split(' '))
        numbers.push_back(source.text.readNumber(word).value_or(sdk::WrittenNumber()).value);
    return numbers.size() == 6 ? numbers : std::vector<double>();
}

/// The height is negative if the first row is the southernmost. Nothing if the file has no scale.
std::optional<Georeference> geoPlacingOf(const Tiff& tiff, const MapSource& source, const sdk::Grid& grid)
{
    const auto scale = tiff.items<double>(PixelScale, TIFF_DOUBLE);
    const auto tie = tiff.items<double>(TiePoints, TIFF_DOUBLE);
    const auto matrix = tiff.items<double>(Transformation, TIFF_DOUBLE);
    Georeference placing;
    const auto transform = [&](double xByColumn, double yByColumn, double xByRow, double yByRow, double x, double y) {
        placing = {.width = std::hypot(xByColumn, yByColumn),
                   .height = std::copysign(std::hypot(xByRow, yByRow), -yByRow),
                   .x = x,
                   .y = y};
    };
    if (scale.size() >= 2)
        transform(scale[0], 0, 0, -scale[1], tie.size() >= 6 ? tie[3] : 0,
                  tie.size() >= 6 ? tie[4] + tie[1] * scale[1] : 0);
    else if (matrix.size() == 16)
        transform(matrix[0], matrix[4], matrix[1], matrix[5], matrix[3], matrix[7]);
    else if (const std::vector<double> world = worldFileOf(source); !world.empty())
        transform(world[0], world[1], world[2], world[3], world[4], world[5] - world[3] / 2);
    else
        return std::nullopt;
    placing.y -= (grid.rows - (tiff.geoKey(RasterType) == pixelIsPoint ? 1 : 0)) * placing.height / 2;
    if (tiff.geoKey(ModelType) == geographicModel)
        placing.system = Georeference::System::Degrees;
    else if (tiff.geoKey(ProjectedSystem) == WebMercator)
        placing.system = Georeference::System::WebMercator;
    else if (tiff.geoKey(ModelType) != 0 || tiff.geoKey(LinearUnits) != 0)
        placing.system = Georeference::System::Projected;
    return placing;
}

/// Returns whether the first row is the southernmost.
bool setScale(const Tiff& tiff, const MapSource& source, Map& map)
{
    std::optional<Georeference> placing = geoPlacingOf(tiff, source, map.grid);
    const bool southFirst = placing && placing->height < 0;
    const std::optional<double> unit = metresIn(tiff.geoKey(LinearUnits));
    const int system = tiff.geoKey(ProjectedSystem);
    // GeoTIFF 1.1 may give only a code, and leave its unit to a database that we do not have.
    const bool unitIsUnknown = system != 0 && !unit && !isInMetres(system);
    if (source.cellSize) {
        setCellSize(map.grid, *source.cellSize, *source.cellSize);
        return southFirst;
    }
    if (!placing)
        throw sdk::InputError(Tr::tr("it does not say how large its cells are. Give cell_m, in metres."), "cell_m");
    placing->height = std::abs(placing->height);
    placing->metresInUnit = unit.value_or(1);
    place(map, *placing);
    if (unitIsUnknown)
        map.warnings.push_back(
            {"map-in-metres", Tr::tr("The map does not name its units, so its cells are taken as %1 m "
                                     "wide. If they are in feet, give cell_m.")
                                  .arg(map.grid.cellWidth)});
    return southFirst;
}

double metresInHeightUnit(const Tiff& tiff)
{
    const int system = tiff.geoKey(VerticalSystem);
    const int implied = QMap<int, int>{{Navd88Feet, Foot}, {Navd88SurveyFeet, SurveyFoot}}.value(system, Metre);
    return metresIn(tiff.geoKey(VerticalUnits)).value_or(metresIn(implied).value_or(1));
}

/// Gets the start of a row, and the number of a sample in it.
using SampleReader = std::function<double(const unsigned char*, std::size_t)>;

template <typename Number>
double sampleAt(const unsigned char* row, std::size_t index)
{
    std::array<unsigned char, sizeof(Number)> bytes{};
    std::memcpy(bytes.data(), row + index * sizeof(Number), sizeof(Number));
    return static_cast<double>(std::bit_cast<Number>(bytes));
}

SampleReader sampleReader(const Tiff& tiff)
{
    const int format = tiff.field<std::uint16_t>(TIFFTAG_SAMPLEFORMAT);
    const int bits = tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const QMap<std::pair<int, int>, SampleReader> readers{
        {{SAMPLEFORMAT_UINT, 8}, sampleAt<std::uint8_t>},   {{SAMPLEFORMAT_INT, 8}, sampleAt<std::int8_t>},
        {{SAMPLEFORMAT_UINT, 16}, sampleAt<std::uint16_t>}, {{SAMPLEFORMAT_INT, 16}, sampleAt<std::int16_t>},
        {{SAMPLEFORMAT_UINT, 32}, sampleAt<std::uint32_t>}, {{SAMPLEFORMAT_INT, 32}, sampleAt<std::int32_t>},
        {{SAMPLEFORMAT_UINT, 64}, sampleAt<std::uint64_t>}, {{SAMPLEFORMAT_INT, 64}, sampleAt<std::int64_t>},
        {{SAMPLEFORMAT_IEEEFP, 16}, sampleAt<qfloat16>},    {{SAMPLEFORMAT_IEEEFP, 32}, sampleAt<float>},
        {{SAMPLEFORMAT_IEEEFP, 64}, sampleAt<double>}};
    if (readers.contains({format, bits}))
        return readers[{format, bits}];
    if (format != SAMPLEFORMAT_UINT || bits < 1 || bits > 15)
        throw sdk::InputError(
            Tr::tr("its samples, of %1 bits, are not of a kind that can be read as heights.").arg(bits));
    return [bits](const unsigned char* row, std::size_t index) {
        unsigned value = 0;
        for (std::size_t bit = index * bits; bit < (index + 1) * bits; ++bit)
            value = 2 * value + (row[bit / 8] >> (7 - bit % 8)) % 2;
        return static_cast<double>(value);
    };
}

/// The strips or tiles of one band.
struct Blocks {
    bool tiled = false;
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::size_t across = 0;
    std::size_t count = 0;
    std::size_t samples = 1; ///< Of each cell, where the bands are interleaved.
    std::size_t rowBytes = 0;
};

Blocks checkedBlocks(const Tiff& tiff, const sdk::Grid& grid, qint64 fileSize)
{
    constexpr double largestBlock = 8.0 * longestMapSide * longestMapSide;
    const bool interleaved = tiff.field<std::uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_CONTIG;
    Blocks blocks{.tiled = TIFFIsTiled(tiff.get()) != 0};
    blocks.columns = blocks.tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILEWIDTH) : grid.columns;
    blocks.rows = blocks.tiled ? tiff.field<std::uint32_t>(TIFFTAG_TILELENGTH)
                               : std::min<std::size_t>(tiff.field<std::uint32_t>(TIFFTAG_ROWSPERSTRIP), grid.rows);
    blocks.samples = interleaved ? tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) : 1;
    blocks.rowBytes = (blocks.columns * blocks.samples * tiff.field<std::uint16_t>(TIFFTAG_BITSPERSAMPLE) + 7) / 8;
    const double blockBytes = static_cast<double>(blocks.rowBytes) * static_cast<double>(blocks.rows);
    if (blockBytes < 1 || blockBytes > largestBlock)
        throw sdk::InputError(
            Tr::tr("its tiles or strips, of %1 × %2 cells, cannot be read.").arg(blocks.columns).arg(blocks.rows));
    blocks.across = (grid.columns + blocks.columns - 1) / blocks.columns;
    blocks.count = blocks.across * ((grid.rows + blocks.rows - 1) / blocks.rows);

    const bool packed = tiff.field<std::uint16_t>(TIFFTAG_COMPRESSION) != COMPRESSION_NONE;
    for (std::uint32_t i = 0; i < blocks.count; ++i) {
        const auto start = static_cast<double>(TIFFGetStrileOffset(tiff.get(), i));
        const auto stored = static_cast<double>(TIFFGetStrileByteCount(tiff.get(), i));
        const double end =
            start + (packed || stored == 0 || (!blocks.tiled && i + 1 == blocks.count && i > 0) ? stored : blockBytes);
        if (end > static_cast<double>(fileSize))
            throw sdk::InputError(Tr::tr("it is cut short: it has only %1 bytes.").arg(fileSize) + ' ' +
                                  Tr::tr("Its header promises %1 × %2 heights.").arg(grid.columns).arg(grid.rows));
    }
    return blocks;
}

/// GDAL keeps a band's scale and offset in a scrap of XML.
double bandItem(const Tiff& tiff, const QString& role, double fallback)
{
    const auto match = QRegularExpression(R"(sample="0" role=")" + role + R"(">([^<]+)<)").match(tiff.text(Metadata));
    return match.hasMatch() ? match.captured(1).toDouble() : fallback;
}

/// Gives `take` each height of the map, with the sample of `band` in its cell.
template <typename Take>
void readBand(const Tiff& tiff, const MapSource& source, std::size_t band, bool southFirst, Map& map, Take take)
{
    const SampleReader sample = sampleReader(tiff);
    const Blocks blocks = checkedBlocks(tiff, map.grid, source.file.size());
    std::vector<unsigned char> bytes(blocks.rows * blocks.rowBytes);
    map.heights.resize(map.size(), noHeight);
    const auto columns = static_cast<std::size_t>(map.grid.columns);
    const auto rows = static_cast<std::size_t>(map.grid.rows);
    for (std::size_t i = 0; i < blocks.count; ++i) {
        source.poll();
        const auto block = static_cast<std::uint32_t>(i + band / blocks.samples * blocks.count);
        if (TIFFGetStrileByteCount(tiff.get(), block) == 0)
            continue; // a sparse file leaves out blocks with no data
        if ((blocks.tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(tiff.get(), block, bytes.data(),
                                                                        std::ssize(bytes)) < 0)
            throw tiff.damaged();
        const std::size_t left = i % blocks.across * blocks.columns;
        const std::size_t top = i / blocks.across * blocks.rows;
        for (std::size_t row = top; row < std::min(top + blocks.rows, rows); ++row) {
            const std::size_t start = (southFirst ? rows - 1 - row : row) * columns;
            for (std::size_t column = left; column < std::min(left + blocks.columns, columns); ++column)
                take(map.heights[start + column], sample(&bytes[(row - top) * blocks.rowBytes],
                                                         (column - left) * blocks.samples + band % blocks.samples));
        }
    }
}

/// Cells with no data may also be marked in an alpha band, or in a mask that follows the picture.
void clearHiddenCells(const Tiff& tiff, const MapSource& source, bool southFirst, Map& map)
{
    const auto hide = [](float& height, double opacity) { height = opacity == 0 ? noHeight : height; };
    std::uint16_t extras = 0;
    const std::uint16_t* kinds = nullptr;
    if (TIFFGetField(tiff.get(), TIFFTAG_EXTRASAMPLES, &extras, &kinds) == 1 && extras == 1 &&
        tiff.field<std::uint16_t>(TIFFTAG_SAMPLESPERPIXEL) == 2 && *kinds != EXTRASAMPLE_UNSPECIFIED)
        readBand(tiff, source, 1, southFirst, map, hide);
    if (TIFFReadDirectory(tiff.get()) == 1 && tiff.field<std::uint32_t>(TIFFTAG_SUBFILETYPE) == FILETYPE_MASK &&
        std::cmp_equal(tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), map.grid.columns) &&
        std::cmp_equal(tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH), map.grid.rows))
        readBand(tiff, source, 0, southFirst, map, hide);
}

} // namespace

Map readGeoTiff(const MapSource& source)
{
    const Tiff tiff(source.file);
    Map map{checkedGrid(tiff.field<std::uint32_t>(TIFFTAG_IMAGEWIDTH), tiff.field<std::uint32_t>(TIFFTAG_IMAGELENGTH))};
    if (tiff.field<std::uint16_t>(TIFFTAG_PHOTOMETRIC) > PHOTOMETRIC_MINISBLACK)
        throw sdk::InputError(Tr::tr("it is a picture in colour, not a grid of heights."));
    checkedBlocks(tiff, map.grid, source.file.size()); // a file that is cut short may have lost its scale too
    const bool southFirst = setScale(tiff, source, map);
    const double unit = metresInHeightUnit(tiff);
    const double scale = unit * bandItem(tiff, "scale", 1);
    const double offset = unit * bandItem(tiff, "offset", 0);
    const auto narrowed = [](double value) { return static_cast<float>(std::clamp(value, -3e38, 3e38)); };
    // Programs that know nothing of maps drop the tag, and leave the customary marks.
    const QString mark = tiff.text(NoData).isEmpty() ? noDataBeside(source) : QString(tiff.text(NoData));
    const bool tagged = !mark.isEmpty();
    const float noData = tagged ? narrowed(mark.toDouble()) : -9999;
    const float otherNoData = tagged ? noData : -32768;
    readBand(tiff, source, 0, southFirst, map, [&](float& height, double value) {
        height =
            narrowed(value) == noData || narrowed(value) == otherNoData ? noHeight : narrowed(offset + scale * value);
    });
    clearHiddenCells(tiff, source, southFirst, map);
    return map;
}

} // namespace pursuit::terrain
