#include "plugins/common/gdal/ground.h"
#include "plugins/common/terrain/tr.h"

#include <limits>
#include <span>

namespace pursuit::terrain {

namespace {

constexpr int rowsAtOnce = 64;

/// A mark for no data matches to the digits of a float, since it is often written with no more.
float narrowed(double value)
{
    constexpr double largest = std::numeric_limits<float>::max();
    return static_cast<float>(std::clamp(value, -largest, largest));
}

/// Turns the samples of a raster's first band into heights.
class HeightReader {
public:
    HeightReader(const Raster& raster, Map& map)
        : mRaster(raster), mMask(raster.mask()), mPalette(GDALGetRasterColorTable(raster.band()))
    {
        mIsRgb =
            GDALGetRasterCount(raster.dataset()) >= 3 && GDALGetRasterColorInterpretation(raster.band()) == GCI_RedBand;
        int hasMark = 0;
        if (const float mark = narrowed(GDALGetRasterNoDataValue(raster.band(), &hasMark)); hasMark != 0)
            mNoData = {mark};

        if (raster.isFormat("PNG") && (raster.source().whiteHeight || !declaresScale())) {
            mScale = whiteHeight() / whiteSample();
            mUsesPalette = mPalette != nullptr;
            return;
        }
        const double unit = metresInHeightUnit(raster, map);
        mScale = unit * GDALGetRasterScale(raster.band(), nullptr);
        mOffset = unit * GDALGetRasterOffset(raster.band(), nullptr);
    }

    void append(int firstRow, int rows, std::vector<float>& heights) const
    {
        const auto read = [&](GDALRasterBandH band) { return mRaster.readRows(band, firstRow, rows); };
        const std::vector<double> samples = read(mRaster.band());
        const std::vector<double> mask = mMask != nullptr ? read(mMask) : std::vector<double>();
        const std::vector<double> green = mIsRgb ? read(mRaster.band(2)) : std::vector<double>();
        const std::vector<double> blue = mIsRgb ? read(mRaster.band(3)) : std::vector<double>();
        for (std::size_t i = 0; i < samples.size(); ++i) {
            const float sample = narrowed(samples[i]);
            if (std::ranges::count(mNoData, sample) > 0 || !(std::abs(sample) < beyondAnyHeight) ||
                (mMask != nullptr && mask[i] == 0)) {
                heights.push_back(std::numeric_limits<float>::quiet_NaN());
                continue;
            }
            if (mIsRgb && (samples[i] != green[i] || samples[i] != blue[i]))
                throw inColour();
            heights.push_back(
                narrowed(mOffset + mScale * (mPalette != nullptr ? throughPalette(samples[i]) : samples[i])));
        }
    }

private:
    static sdk::InputError inColour()
    {
        return sdk::InputError(Tr::tr("the picture has colours. Heights must be shades of grey."));
    }

    bool declaresScale() const
    {
        return GDALGetRasterScale(mRaster.band(), nullptr) != 1 || *GDALGetRasterUnitType(mRaster.band()) != '\0';
    }

    double whiteHeight() const
    {
        if (const std::optional<double> given = mRaster.source().whiteHeight)
            return *given;
        throw sdk::InputError(Tr::tr("a PNG has no scale. Give white_m, the height of white above black, in metres."),
                              "white_m");
    }

    double whiteSample() const
    {
        const int packed = QByteArray(GDALGetMetadataItem(mRaster.band(), "NBITS", "IMAGE_STRUCTURE")).toInt();
        const int whole = GDALGetDataTypeSizeBits(GDALGetRasterDataType(mRaster.band()));
        return std::exp2(packed > 0 && mPalette == nullptr ? packed : whole) - 1;
    }

    /// In a picture the shade is the height. Elsewhere the sample is, and its shade must only be grey.
    double throughPalette(double sample) const
    {
        const GDALColorEntry* entry = GDALGetColorEntry(mPalette, static_cast<int>(std::clamp(sample, -1.0, 1e6)));
        if (entry != nullptr && entry->c4 == 0)
            return std::numeric_limits<double>::quiet_NaN();
        if (entry == nullptr || entry->c1 != entry->c2 || entry->c1 != entry->c3)
            throw inColour();
        return mUsesPalette ? entry->c1 : sample;
    }

    const Raster& mRaster;
    GDALRasterBandH mMask;
    GDALColorTableH mPalette;
    bool mUsesPalette = false;
    bool mIsRgb = false;
    /// Programs that know nothing of maps drop the file's own mark, and leave the customary ones in its cells.
    std::vector<float> mNoData{-9999, -32767, -32768, -99999};
    double mScale = 1;
    double mOffset = 0;
};

void turnNorthWestFirst(Mirroring mirroring, Map& map)
{
    // Reversing the whole map mirrors it both ways.
    if (mirroring.southFirst)
        std::ranges::reverse(map.heights);
    for (int row = 0; mirroring.southFirst != mirroring.eastFirst && row < map.grid.rows; ++row)
        std::ranges::reverse(std::span(map.heights).subspan(map.indexOf({0, row}), map.grid.columns));
}

} // namespace

void pursuitlabReadRaster(const MapSource& source, Map& map)
{
    const Raster raster(source);
    map.grid = checkedGrid(GDALGetRasterXSize(raster.dataset()), GDALGetRasterYSize(raster.dataset()));
    map.warnings = raster.warnings();
    const Mirroring mirroring = measureCells(raster, map);
    const HeightReader reader(raster, map);
    map.heights.reserve(map.size());
    for (int row = 0; row < map.grid.rows; row += rowsAtOnce) {
        source.poll();
        reader.append(row, std::min(rowsAtOnce, map.grid.rows - row), map.heights);
    }
    turnNorthWestFirst(mirroring, map);
}

} // namespace pursuit::terrain
