#include "app/export/export.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "plugins/common/terrain/map_formats.h"
#include "tests/support/suite.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

#include <numbers>

namespace pursuit::test {
namespace {

constexpr double surveyFoot = 1200.0 / 3937;

/// Maps as a GIS writes them, made here with GDAL's own tools. Each has 8 × 8 cells, from 100 in the west to 170.
class MapUnitsTest : public QObject {
    Q_OBJECT

    QString slope(const QByteArray& header = "xllcorner 500000\nyllcorner 5000000\ncellsize 30\n")
    {
        return makeFile(mFolder, QString("slope%1.asc").arg(++mCount),
                        "ncols 8\nnrows 8\n" + header + QByteArray("100 110 120 130 140 150 160 170\n").repeated(8));
    }

    QString translated(const QString& source, const QString& options, const QString& ending = "tif")
    {
        QString path = mFolder.filePath(QString("made%1.%2").arg(++mCount).arg(ending));
        if (QProcess::execute("gdal_translate", QProcess::splitCommand("-q " + options) << source << path) != 0)
            throw Failure("gdal_translate failed, or is not installed");
        return path;
    }

    static RunResult routeOn(const QString& path, const QString& words = {})
    {
        return runOf("route start=[1,0] goal=[2,0] max_gradient=100 map=" + path + ' ' + words);
    }

    static double factOf(const QString& path, const char* id, const QString& words = {})
    {
        return ownMetric(routeOn(path, words).solution, id);
    }

    static QString prjOf(const QString& path) { return path.section('.', 0, -2) + ".prj"; }

    QTemporaryDir mFolder;
    int mCount = 0;

private slots:
    /// GDAL reads the height under each point of the exported route, and it must be that of the route's own cell.
    void anExportedRouteLiesOverItsMap()
    {
        for (const QString& options : QStringList{"-a_srs EPSG:32633", "-a_srs EPSG:4326 -a_ullr 10 50.008 10.008 50",
                                                  "-a_srs EPSG:2227 -a_ullr 6000800 2000000 6000000 2000800"}) {
            const QString map = translated(slope(), options);
            const Workbook workbook{experimentOf(
                "route start=[1,0] goal=[5,3] max_gradient=100 criterion=shortest height_unit=m map=" + map)};
            QVERIFY(exportView(registry(), workbook, mFolder.filePath("route.geojson")).isEmpty());
            QVERIFY(writtenEndings().contains("geojson")); // or the window would add that ending twice
            const QJsonObject file =
                QJsonDocument::fromJson(readTextFile(mFolder.filePath("route.geojson"), 100000).toUtf8()).object();
            const QJsonArray points = file["features"][0]["geometry"]["coordinates"].toArray();
            const Path path = compare(registry(), workbook.experiment).runs.front().solution.path;
            QCOMPARE(points.size(), 5);
            for (const int i : {0, 4}) {
                QProcess gdal;
                gdal.start("gdallocationinfo",
                           {"-valonly", "-l_srs", file["crs"]["properties"]["name"].toString(), map,
                            exactNumber(points[i][0].toDouble()), exactNumber(points[i][1].toDouble())});
                QVERIFY(gdal.waitForFinished());
                QCOMPARE(gdal.readAll().trimmed().toDouble(), path.values(i)[2]);
            }
        }
    }

    void unitsBecomeMetres_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("ending");
        QTest::addColumn<double>("cell");
        QTest::addColumn<double>("highest");
        const QString california = "-a_ullr 6000000 2000000 6000240 1999760 -a_srs EPSG:2227";
        const auto add = [](const char* name, const QString& options, double cell, double highest,
                            const char* ending = "tif") {
            QTest::newRow(name) << options << ending << cell << highest;
        };
        add("state plane", california + "+6360", 30 * surveyFoot, 170 * surveyFoot);
        add("state plane, as text", california + "+6360", 30 * surveyFoot, 170 * surveyFoot, "asc");
        add("old GeoTIFF", california + "+6360 -co GEOTIFF_VERSION=1.0", 30 * surveyFoot, 170 * surveyFoot);
        add("feet across, metres up", california + "+5703", 30 * surveyFoot, 170);
        add("metres across, feet up", "-a_srs EPSG:26910+8228", 30, 170 * 0.3048);
        add("depths", "-a_srs EPSG:32633+5715", 30, -100);
        add("scale and offset", "-a_srs EPSG:32633+3855 -a_scale 0.5 -a_offset 7", 30, 92);
        add("scale beside a grid", "-a_scale 0.01", 30, 1.7, "asc");
        add("scale beside a PNG", "-ot UInt16 -a_scale 2", 30, 340, "png");
        add("binary grid", california + "+6360 -of EHdr -ot Float32", 30 * surveyFoot, 170 * surveyFoot, "flt");
        add("world file", "-co PROFILE=BASELINE -co TFW=YES --config GDAL_PAM_ENABLED NO", 30, 170);
        add("Surfer", "-of GS7BG", 30, 170, "grd");
        add("grads", "-a_srs EPSG:4807 -a_ullr 0 0.004 0.008 -0.004", 6'371'008.8 * std::numbers::pi / 200'000, 170);
        add("Mars", "-a_srs \"+proj=longlat +R=3396190\" -a_ullr 0 0.004 0.008 -0.004",
            3'396'190 * std::numbers::pi / 180'000, 170);
        // At latitude 60, both of these stretch a parallel to twice its length.
        const auto around = [](double north) {
            return QString(" -a_ullr 0 %1 240 %2").arg(north + 120, 0, 'f').arg(north - 120, 0, 'f');
        };
        const double sixtyNorth = 6'378'137 * std::numbers::pi / 3;
        add("Mercator as ArcGIS writes it",
            "-a_srs EPSG:3857 -co GEOTIFF_KEYS_FLAVOR=ESRI_PE" + around(6'378'137 * std::asinh(std::numbers::sqrt3)),
            15, 170);
        add("plate carrée", "-a_srs EPSG:4087" + around(sixtyNorth), 15, 170);
    }

    void unitsBecomeMetres()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, ending);
        QFETCH(const double, cell);
        QFETCH(const double, highest);
        const RunResult run = routeOn(translated(slope(), options, ending));
        VERIFY_NEAR(ownMetric(run.solution, "cell_x_m"), cell, 1e-6 * cell);
        VERIFY_NEAR(ownMetric(run.solution, "height_max"), highest, 1e-6 * std::abs(highest));
        QVERIFY(!warningCodes(run).join(' ').contains("-in-"));
    }

    void slantedCellsAreRefused()
    {
        const QString modis = "-a_srs \"+proj=sinu +R=6371007.181\" -a_ullr 7000000 5000240 7000240 5000000";
        VERIFY_MENTIONS(complaintOf([&] { routeOn(translated(slope(), modis)); }), "not rectangles");
    }

    void aBandNamesItsUnit()
    {
        const auto withUnit = [&](const QByteArray& unit) {
            const QString path = slope();
            writeFile(path + ".aux.xml", "<PAMDataset><PAMRasterBand band=\"1\"><UnitType>" + unit +
                                             "</UnitType></PAMRasterBand></PAMDataset>");
            return path;
        };
        for (const auto& [unit, metres] :
             {std::pair("ft", 0.3048), {"Foot_US", surveyFoot}, {"Meters", 1}, {"cm", 0.01}, {"m a.s.l.", 1}})
            VERIFY_NEAR(factOf(withUnit(unit), "height_max"), 170 * metres, 1e-5);
        VERIFY_MENTIONS(complaintOf([&] { routeOn(withUnit("kelvin")); }), "Give height_unit");
        QCOMPARE(factOf(withUnit("kelvin"), "height_max", "height_unit=m"), 170.0);
    }

    void heightsWithNoUnitOverFeetAreQueried()
    {
        const QString path = translated(slope(), "-a_ullr 6000000 2000000 6000240 1999760 -a_srs EPSG:2227");
        QVERIFY(warningCodes(routeOn(path)).contains("heights-in-metres"));
        QVERIFY(!warningCodes(routeOn(path, "height_unit=ft")).contains("heights-in-metres"));
        VERIFY_NEAR(factOf(path, "height_max", "height_unit=ft"), 170 * 0.3048, 1e-5);
    }

    void anArcInfoProjectionIsReadHoweverItWasSaved()
    {
        const QByteArray text =
            "Projection STATEPLANE\nFipszone 403\nDatum NAD83\nZunits FEET\nUnits FEET\nParameters\n";
        for (const QByteArray& saved : {text, "\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")}) {
            const QString path = slope("xllcorner 6000000\nyllcorner 2000000\ncellsize 30\n");
            writeFile(prjOf(path), saved);
            VERIFY_NEAR(factOf(path, "cell_x_m"), 30 * surveyFoot, 1e-9);
            VERIFY_NEAR(factOf(path, "height_max"), 170 * surveyFoot, 1e-5);
        }
    }

    void aMaskHidesCellsAndIsWatched()
    {
        const QString holed =
            makeFile(mFolder, "holed.asc", "ncols 4\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 30\n0 5 6 0\n");
        const QString path = translated(holed, "-ot Byte -mask 1 --config GDAL_TIFF_INTERNAL_MASK NO");
        QCOMPARE(factOf(path, "nodata_cells"), 2.0);
        QVERIFY(QFile::remove(path + ".msk"));
        QCOMPARE(factOf(path, "nodata_cells"), 0.0);
        QCOMPARE(factOf(translated(holed, "-ot Float32 -b 1 -b 1 -co ALPHA=YES"), "nodata_cells"), 2.0);
    }

    void aMirroredFileIsTurnedRound()
    {
        const QString corner =
            makeFile(mFolder, "corner.asc", "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 30\n1 2 3\n4 5 6\n");
        for (const auto& [corners, northEast] :
             {std::pair("0 60 90 0", 3.0), {"0 0 90 60", 6}, {"90 60 0 0", 1}, {"90 0 0 60", 4}})
            QCOMPARE(routeOn(translated(corner, QString("-a_ullr ") + corners)).solution.final[2], northEast);
    }

    void aDamagedSideFileIsNamed()
    {
        for (const QString& ending : QStringList{".prj", ".asc.aux.xml", ".asc.msk"}) {
            const QString path = slope();
            writeFile(path.chopped(4) + ending, "<PAMDataset><Sca");
            VERIFY_MENTIONS(complaintOf([&] { routeOn(path); }), ending + ", beside it");
        }
    }

    void aMapCannotNameAnotherFile()
    {
        const QString other = translated(slope(), {});
        const QString description = translated(other, "-of VRT", "vrt");
        VERIFY_MENTIONS(complaintOf([&] { routeOn(description); }), "not a map in a known format");

        const QString masked = translated(slope(), {});
        QVERIFY(QFile::copy(description, masked + ".msk"));
        VERIFY_MENTIONS(complaintOf([&] { routeOn(masked); }), ".msk, beside it");

        const QString pointing = translated(slope(), {});
        writeFile(pointing + ".aux.xml", "<PAMDataset><Metadata domain='OVERVIEWS'><MDI key='OVERVIEW_FILE'>" +
                                             other.toUtf8() + "</MDI></Metadata></PAMDataset>");
        VERIFY_MENTIONS(complaintOf([&] { routeOn(pointing); }), "names another file");
    }

    void aPngsShadesAreItsHeights()
    {
        for (const QImage::Format format : {QImage::Format_Grayscale8, QImage::Format_RGB32, QImage::Format_ARGB32,
                                            QImage::Format_Indexed8, QImage::Format_RGBA64}) {
            QImage image(3, 1, QImage::Format_ARGB32);
            image.fill(QColor(51, 51, 51));
            image.setPixelColor(2, 0, QColor(204, 204, 204));
            const bool isHoled = format != QImage::Format_Grayscale8 && format != QImage::Format_RGB32;
            if (isHoled)
                image.setPixelColor(0, 0, QColor(255, 0, 0, 0));
            const QString path = mFolder.filePath(QString("shades%1.png").arg(format));
            QVERIFY(image.convertToFormat(format).save(path));
            const Solution solution = routeOn(path, "cell_m=100 white_m=50").solution;
            QCOMPARE(ownMetric(solution, "height_min"), 10.0);
            QCOMPARE(ownMetric(solution, "height_max"), 40.0);
            QCOMPARE(ownMetric(solution, "nodata_cells"), isHoled ? 1.0 : 0.0);
        }
    }

    /// Qt's own reader stops at 128 MB, which is 5792 × 5792 pixels of four bytes.
    void aLargePngOpens()
    {
        QImage image(5793, 5793, QImage::Format_Mono);
        image.setColorTable({qRgb(0, 0, 0), qRgb(255, 255, 255)});
        image.fill(0);
        image.setPixel(5792, 5792, 1);
        QVERIFY(image.save(mFolder.filePath("large.png")));
        QCOMPARE(factOf(mFolder.filePath("large.png"), "height_max", "cell_m=1 white_m=9"), 9.0);
    }

    void aPlainMapIsReadAsTheManualDescribesIt()
    {
        const QByteArray bytes = "PLMAP 1 3 1 2.5 4\n" + QByteArray::fromHex("0000c07f 0000c03f 00002040 09 00 05");
        const QString path = makeFile(mFolder, "typed.plmap", bytes);
        const Solution solution = routeOn(path).solution;
        QCOMPARE(ownMetric(solution, "nodata_cells"), 1.0);
        QCOMPARE(ownMetric(solution, "cell_y_m"), 4.0);
        QCOMPARE(ownMetric(solution, "steepest"), (2.5 - 1.5) / 2.5);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(terrain::plainMapBytes(terrain::readPlainMap(file)), bytes);

        for (const auto& [broken, cause] : {std::pair(bytes.chopped(1), "cut short"),
                                            {bytes.chopped(1) + '\x0a', "damaged"},
                                            {QByteArray(bytes).replace("P 1", "P 2"), "newer version"},
                                            {QByteArray(bytes).replace(" 3 ", " 9000 "), "the limit is 8192"}})
            VERIFY_MENTIONS(complaintOf([&] { routeOn(makeFile(mFolder, QString::number(++mCount), broken)); }), cause);
    }
};

PURSUIT_TEST(MapUnitsTest);

} // namespace
} // namespace pursuit::test

#include "map_units_test.moc"
