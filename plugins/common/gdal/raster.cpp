#include "plugins/common/gdal/raster.h"

#include "plugins/common/gdal/grid_text.h"
#include "plugins/common/terrain/tr.h"

#include <QDir>

#include <cpl_conv.h>
#include <cpl_minixml.h>
#include <cpl_vsi.h>
#include <gdal_frmts.h>

namespace pursuit::terrain {

namespace {

constexpr qint64 longestProjection = 1 << 16;
constexpr GIntBig blockCacheBytes = 64 << 20;

/// Only formats that hold their own heights are registered. One that describes other files or a server, as VRT and WMS
/// do, is then unknown to GDAL, whether it comes as the map or as its mask.
void setUpGdal()
{
    for (const auto add : {GDALRegister_GTiff, GDALRegister_PNG, GDALRegister_SRTMHGT, GDALRegister_DTED,
                           GDALRegister_USGSDEM, GDALRegister_GSBG, GDALRegister_GS7BG, GDALRegister_EHdr})
        add();
    OSRSetPROJEnableNetwork(0);
#ifdef Q_OS_WIN
    // PROJ then uses the database that is built into it. Other programs leave PROJ_LIB set to one of another version.
    const std::array<const char*, 2> nowhere{"NUL", nullptr};
    OSRSetPROJSearchPaths(nowhere.data());
#endif
    CPLSetConfigOption("GTIFF_REPORT_COMPD_CS", "YES"); // or the older GeoTIFFs lose the unit of their heights
    GDALSetCacheMax64(blockCacheBytes);
}

/// A list of texts as GDAL takes one, with a null at its end.
class TextList {
public:
    explicit TextList(const QStringList& texts)
    {
        for (const QString& text : texts)
            mPointers.push_back(mBytes.emplace_back(text.toUtf8()).data());
        mPointers.push_back(nullptr);
    }

    char** get() { return mPointers.data(); }

private:
    QByteArrayList mBytes;
    std::vector<char*> mPointers;
};

/// What GDAL makes of a GeoTIFF whose keys name no system.
bool isPlaceholder(OGRSpatialReferenceH system)
{
    char* unit = nullptr;
    OSRGetLinearUnits(system, &unit);
    return OSRIsLocal(system) != 0 && OSRIsVertical(system) == 0 && QByteArrayView(unit) == "unknown";
}

sdk::InputError unreadableSideFile(const QString& path)
{
    return sdk::InputError(Tr::tr("%1, beside it, cannot be understood. Mend that file, or take it away.")
                               .arg(QFileInfo(path).fileName()));
}

} // namespace

Raster::Complaints::Complaints()
{
    const auto keep = [](CPLErr kind, CPLErrorNum /*number*/, const char* message) {
        // libtiff only warns of a tag that is cut off, and the tag may have held the map's units.
        if (kind >= CE_Failure || QByteArray(message).contains("IO error"))
            static_cast<Complaints*>(CPLGetErrorHandlerUserData())->latest = message;
    };
    CPLPushErrorHandlerEx(keep, this);
}

Raster::Complaints::~Complaints()
{
    CPLPopErrorHandler();
}

Raster::Raster(const MapSource& source) : mSource(source)
{
    [[maybe_unused]] static const bool isSetUp = (setUpGdal(), true);
    const QFileInfo file(source.file);
    if (isGridText(source)) {
        const QTemporaryDir& folder = mCopyFolder.emplace();
        if (!folder.isValid())
            throw sdk::Failure(Tr::tr("A map cannot be copied to the temporary folder: %1.").arg(folder.errorString()));
        for (const QString& side : source.sideFiles) {
            if (side != sideFile(".hdr") && !QFile::copy(side, folder.filePath(QFileInfo(side).fileName())))
                throw unreadableSideFile(side);
        }
        mWarnings = writeBinaryGrid(source, folder.filePath(file.fileName()));
        open(folder.filePath(file.fileName()), QDir(folder.path()).entryList(QDir::Files | QDir::Hidden));
    } else {
        QStringList names{file.fileName()};
        for (const QString& side : source.sideFiles)
            names << QFileInfo(side).fileName();
        open(file.absoluteFilePath(), names);
    }
    checkSideFiles();
    readSystem();
}

bool Raster::isFormat(QByteArrayView name) const
{
    return name == GDALGetDriverShortName(GDALGetDatasetDriver(dataset()));
}

GDALRasterBandH Raster::mask() const
{
    // The other drivers would search the map's whole folder, and follow what they found there.
    if (!isFormat("GTiff") && !isFormat("PNG") && !mCopyFolder)
        return nullptr;
    const int flags = GDALGetMaskFlags(band());
    if (flags != GMF_ALL_VALID && flags != GMF_NODATA)
        return GDALGetMaskBand(band());
    // GDAL counts an alpha band only if it is of 8 or 16 bits with no sign, though its own tools write others.
    GDALRasterBandH last = band(GDALGetRasterCount(dataset()));
    return last != band() && GDALGetRasterColorInterpretation(last) == GCI_AlphaBand ? last : nullptr;
}

std::vector<double> Raster::readRows(GDALRasterBandH from, int first, int count) const
{
    const int columns = GDALGetRasterXSize(dataset());
    std::vector<double> samples(static_cast<std::size_t>(columns) * count);
    if (GDALRasterIO(from, GF_Read, 0, first, columns, count, samples.data(), columns, count, GDT_Float64, 0, 0) !=
        CE_None)
        throw damaged();
    return samples;
}

QString Raster::sideFile(const QString& ending) const
{
    for (const QString& path : mSource.sideFiles) {
        if (path.endsWith(ending, Qt::CaseInsensitive))
            return path;
    }
    return {};
}

void Raster::open(const QString& path, const QStringList& names)
{
    mDataset.reset(GDALOpenEx(path.toUtf8(), GDAL_OF_RASTER, nullptr, nullptr, TextList(names).get()));
    if (!mDataset && mComplaints.latest.isEmpty())
        throw sdk::InputError(Tr::tr("it is not a map in a known format, such as GeoTIFF, ESRI grid or PNG.") + ' ' +
                              Tr::tr("A GIS, or the command gdal_translate, can save any other as a GeoTIFF."));
    if (!mDataset || GDALGetRasterCount(dataset()) == 0 || mComplaints.latest.contains("IO error"))
        throw damaged();
    // GDAL would open that file, or that address, when it looks for a mask.
    if (GDALGetMetadataItem(dataset(), "OVERVIEW_FILE", "OVERVIEWS") != nullptr)
        throw sdk::InputError(Tr::tr("its metadata names another file to open (OVERVIEW_FILE), which is not allowed."));
}

/// GDAL passes over a side file that is damaged, which would change the map without a word.
void Raster::checkSideFiles() const
{
    if (const QString path = sideFile(".aux.xml"); !path.isEmpty()) {
        if (const CPLXMLTreeCloser tree(CPLParseXMLFile(path.toUtf8())); !tree)
            throw unreadableSideFile(path);
    }
    if (const QString path = sideFile(".msk"); !path.isEmpty() && mask() == nullptr)
        throw unreadableSideFile(path);
}

void Raster::readSystem()
{
    QFile file(sideFile(".prj"));
    if (file.exists()) {
        if (!file.open(QIODevice::ReadOnly))
            throw unreadableSideFile(file.fileName());
        const QByteArray bytes = file.read(longestProjection);
        mProjectionText = QString(mSource.text.decoderFor(bytes)(bytes)).remove('\r').trimmed();
    }
    if (OGRSpatialReferenceH own = GDALGetSpatialRef(dataset()); own != nullptr && !isPlaceholder(own)) {
        mSystem.reset(OSRClone(own));
    } else if (!mProjectionText.isEmpty()) { // GDAL looks for one only beside some formats
        mSystem.reset(OSRNewSpatialReference(mProjectionText.toUtf8()));
        if (!mSystem) {
            mSystem.reset(OSRNewSpatialReference(nullptr));
            if (OSRImportFromESRI(system(), TextList(mProjectionText.split('\n')).get()) != OGRERR_NONE)
                throw unreadableSideFile(file.fileName());
        }
    }
}

sdk::InputError Raster::damaged() const
{
    return sdk::InputError(Tr::tr("it is cut short or damaged.") + ' ' +
                           Tr::tr("GDAL says: %1").arg(mComplaints.latest));
}

} // namespace pursuit::terrain
