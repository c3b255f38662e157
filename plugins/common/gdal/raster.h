#pragma once

#include "plugins/common/terrain/map_formats.h"

#include <QTemporaryDir>

#include <gdal.h>
#include <memory>
#include <ogr_srs_api.h>

namespace pursuit::terrain {

template <auto Destroy>
struct Destroyer {
    void operator()(void* handle) const { Destroy(handle); }
};

template <auto Destroy>
using GdalHandle = std::unique_ptr<void, Destroyer<Destroy>>;

/// A map's file, open in GDAL. It belongs to the thread that made it, whose messages from GDAL it keeps.
class Raster {
public:
    /// Throws an InputError that gives the cause. So do the functions below.
    explicit Raster(const MapSource& source);
    ~Raster() = default;
    Q_DISABLE_COPY_MOVE(Raster)

    const MapSource& source() const { return mSource; }
    GDALDatasetH dataset() const { return mDataset.get(); }
    GDALRasterBandH band(int number = 1) const { return GDALGetRasterBand(dataset(), number); }
    /// By GDAL's short name for the format.
    bool isFormat(QByteArrayView name) const;
    /// Null unless cells are hidden by something more than a mark for no data.
    GDALRasterBandH mask() const;
    /// Null if the map names no coordinate system.
    OGRSpatialReferenceH system() const { return mSystem.get(); }
    /// The text of its .prj file, if it has one.
    const QString& projectionText() const { return mProjectionText; }
    const std::vector<sdk::Warning>& warnings() const { return mWarnings; }

    std::vector<double> readRows(GDALRasterBandH from, int first, int count) const;

private:
    /// While it lives, GDAL's complaints in this thread go to `latest` and not to the terminal.
    struct Complaints {
        Complaints();
        ~Complaints();
        Q_DISABLE_COPY_MOVE(Complaints)

        QString latest;
    };

    QString sideFile(const QString& ending) const;
    /// `names` are all that GDAL is to see of the folder.
    void open(const QString& path, const QStringList& names);
    void checkSideFiles() const;
    void readSystem();
    sdk::InputError damaged() const;

    const MapSource& mSource;
    Complaints mComplaints;
    std::optional<QTemporaryDir> mCopyFolder;
    std::vector<sdk::Warning> mWarnings;
    QString mProjectionText;
    GdalHandle<GDALClose> mDataset;
    GdalHandle<OSRRelease> mSystem;
};

} // namespace pursuit::terrain
