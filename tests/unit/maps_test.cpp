#include "tests/support/suite.h"

#include <QBuffer>

#include <QDataStream>
#include <QImage>
#include <QStringEncoder>

#include <numbers>

namespace pursuit::test {
namespace {

constexpr double metresInADegree = 6'371'008.8 * std::numbers::pi / 180;

/// These two make .prj files as ArcGIS writes them.
QByteArray wgs84()
{
    return QByteArray("GEOGCS['GCS_WGS_1984',DATUM['D_WGS_1984',SPHEROID['WGS_1984',6378137,298.257223563]],"
                      "PRIMEM['Greenwich',0],UNIT['Degree',0.0174532925199433]]")
        .replace('\'', '"');
}

QByteArray projected(const QByteArray& projection, const QByteArray& unit)
{
    return QByteArray("PROJCS['Own'," + wgs84() + ",PROJECTION[" + projection +
                      ",PARAMETER['Central_Meridian',0],UNIT[" + unit + "]]")
        .replace('\'', '"');
}

struct TiffShape {
    QDataStream::ByteOrder order = QDataStream::LittleEndian;
    bool tiled = false;
    bool floats = false;
    bool degrees = false;
    int claimedSide = 0;
    std::array<int, 2> key{}; ///< A GeoKey and its value, in place of the model type.
    quint16 noDataTag = 42113;

    std::array<int, 2> geoKey() const { return key[0] != 0 ? key : std::array{1024, degrees ? 2 : 1}; }
};

/// 20 x 3 heights of column + 100 row, with no data in the last cell, laid out by the TIFF 6.0 specification.
QByteArray tiffBytes(const TiffShape& shape)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out.setByteOrder(shape.order);
    const quint32 size = shape.floats ? 4 : 2;
    const quint32 blockColumns = shape.tiled ? 16 : 20;
    const quint32 blockRows = shape.tiled ? 16 : 2;
    const quint32 block = blockColumns * blockRows * size;
    const quint32 second = shape.tiled ? block : block / 2;
    constexpr quint32 extras = 400;
    constexpr quint32 pixels = extras + 112;
    struct Entry {
        quint16 tag, type;
        quint32 count, value;
    };
    const auto side = [&](int real) { return static_cast<quint32>(shape.claimedSide > 0 ? shape.claimedSide : real); };
    std::vector<Entry> entries{{256, 4, 1, side(20)},
                               {257, 4, 1, side(3)},
                               {258, 3, 1, 8 * size},
                               {259, 3, 1, 1},
                               {262, 3, 1, 1},
                               {339, 3, 1, shape.floats ? 3U : 2U},
                               {33550, 12, 3, extras + 16},
                               {33922, 12, 6, extras + 40},
                               {34735, 3, 8, extras + 88},
                               {shape.noDataTag, 2, 6, extras + 104}};

    if (shape.tiled)
        entries.insert(entries.end(), {{322, 4, 1, 16}, {323, 4, 1, 16}, {324, 4, 2, extras}, {325, 4, 2, extras + 8}});
    else
        entries.insert(entries.end(), {{278, 4, 1, 2}, {273, 4, 2, extras}, {279, 4, 2, extras + 8}});
    std::ranges::sort(entries, {}, &Entry::tag);
    out.writeRawData(shape.order == QDataStream::LittleEndian ? "II" : "MM", 2);
    out << quint16{42} << quint32{8} << static_cast<quint16>(entries.size());
    for (const auto& [tag, type, count, value] : entries) {
        out << tag << type << count;
        if (type == 3 && count == 1)
            out << static_cast<quint16>(value) << quint16{0};
        else
            out << value;
    }
    while (bytes.size() < extras)
        out << quint8{0};
    const double unit = shape.degrees ? 0.001 : 1;
    out << pixels << pixels + block << block << second << 2 * unit << 4 * unit << 0.0;
    out << 0.0 << 0.0 << 0.0 << 10.0 << 60 + 6 * unit << 0.0;
    const auto [name, setting] = shape.geoKey();
    for (const int key : {1, 1, 0, 1, name, 0, 1, setting})
        out << static_cast<quint16>(key);
    out.writeRawData("-9999\0\0", 8);
    out.setFloatingPointPrecision(QDataStream::SinglePrecision);
    for (quint32 i = 0; i < (block + second) / size; ++i) {
        const quint32 column = i % blockColumns + (shape.tiled && i >= 256 ? 16 : 0);
        const quint32 row = i / blockColumns % (shape.tiled ? 16 : 3);
        const int height = column == 19 && row == 2 ? -9999 : static_cast<int>(column + 100 * row);
        if (shape.floats)
            out << static_cast<float>(height);
        else
            out << static_cast<qint16>(height);
    }
    return bytes;
}

/// 2 x 1 cells in one strip, with no geographic tags. With two samples a cell, the second is its opacity.
QByteArray plainTiffBytes(int bits, int format, int samples, const QByteArray& strip)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    QMap<int, int> entries{{256, 2},
                           {257, 1},
                           {258, bits},
                           {262, 1},
                           {273, 200},
                           {277, samples},
                           {279, static_cast<int>(strip.size())},
                           {339, format}};
    if (samples == 2)
        entries[338] = 2;
    out.writeRawData("MM", 2);
    out << quint16{42} << quint32{8} << static_cast<quint16>(entries.size());
    for (const auto& [tag, value] : entries.asKeyValueRange())
        out << static_cast<quint16>(tag) << quint16{3} << quint32{1} << static_cast<quint16>(value) << quint16{0};
    return bytes.leftJustified(200, '\0') + strip;
}

QByteArray pngBytes(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray cleanGrid()
{
    return "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 2.5\nNODATA_value -1\n1.5 2 3\n4 -1 6\n";
}

class MapsTest : public QObject {
    Q_OBJECT

    /// Always under the wrong ending, since maps are known by their content.
    Solution read(const QByteArray& bytes, const QString& words = {})
    {
        const QString name = QString("map%1.dat").arg(++mCount);
        return runOf("route start=[0,0] goal=[1,0] max_gradient=100 map=" + makeFile(mFolder, name, bytes) + ' ' +
                     words)
            .solution;
    }

    static std::vector<double> factsOf(const Solution& solution)
    {
        std::vector<double> facts;
        for (const char* id : {"columns", "rows", "cell_x_m", "cell_y_m", "height_min", "height_max", "nodata_cells"})
            facts.push_back(ownMetric(solution, id));
        return facts;
    }

    QTemporaryDir mFolder;
    int mCount = 0;

private slots:
    void gridsAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << cleanGrid();
        QTest::newRow("capitals, CRLF") << cleanGrid().toUpper().replace("\n", "\r\n");
        QTest::newRow("decimal commas") << cleanGrid().replace('.', ',');
        QTest::newRow("CSV") << cleanGrid().replace(' ', ',').replace("\n", ",,\n");
        QTest::newRow("semicolons") << cleanGrid().replace('.', ',').replace(' ', ';');
        QTest::newRow("title, comment") << "Height of 3 hills\n\n" + cleanGrid().replace("\n4", " # north\n4");
        QTest::newRow("nan, wrapped") << cleanGrid().replace("-1", "NaN").replace("2 3", "2\n3");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(QString(cleanGrid())));
        QTest::newRow("UTF-16 with no mark")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(QString(cleanGrid())));
        QTest::newRow("Windows-1252 title") << "H\xf6he \x96 S\xfc"
                                               "d\n" +
                                                   cleanGrid() + '\x1a';
        QTest::newRow("pasted from a page") << cleanGrid().replace("-", "−").replace(" ", "\u00a0");
        QTest::newRow("C's nan") << cleanGrid().replace("-1", "-nan");
        QTest::newRow("byte order mark") << "\xef\xbb\xbf" + cleanGrid();
    }

    void gridsAreReadAsPeopleSaveThem()
    {
        QFETCH(const QByteArray, bytes);
        const Solution solution = read(bytes);
        QCOMPARE(factsOf(solution), (std::vector<double>{3, 2, 2.5, 2.5, 1.5, 6, 1}));
        QCOMPARE(ownMetric(solution, "steepest"), 0.2);
    }

    /// A grid is read in pieces, and here some of those end inside a minus sign, which has three bytes.
    void aLargeGridLosesNoCharacter()
    {
        const QByteArray header = "ncols 500\nnrows 500\ncellsize 1\n";
        QCOMPARE(factsOf(read(header + QByteArray("−7 ").repeated(250000))),
                 (std::vector<double>{500, 500, 1, 1, -7, -7, 0}));
    }

    void aProjectionGivesTheUnit()
    {
        const QByteArray grid = cleanGrid().replace("yllcorner 0", "yllcorner 59.999").replace("2.5", "0.001");
        makeFile(mFolder, QString("map%1.prj").arg(mCount + 1), wgs84());
        const Solution declared = read(grid);
        VERIFY_NEAR(factsOf(declared)[2], metresInADegree / 2000, 1e-9);
        VERIFY_NEAR(factsOf(declared)[3], metresInADegree / 1000, 1e-9);
        QVERIFY(std::ranges::count(declared.warnings, "map-in-degrees", &Warning::code) == 0);
        QVERIFY(std::ranges::count(read(grid).warnings, "map-in-degrees", &Warning::code) == 1);
        makeFile(mFolder, QString("map%1.prj").arg(mCount + 1),
                 projected("'Transverse_Mercator'],PARAMETER['Scale_Factor',1]", "'Foot',0.3048"));
        VERIFY_NEAR(factsOf(read(cleanGrid()))[2], 0.762, 1e-15);
    }

    void tiffsAreReadInEveryShape()
    {
        for (unsigned bits = 0; bits < 16; ++bits) {
            const TiffShape shape{(bits & 1U) != 0 ? QDataStream::BigEndian : QDataStream::LittleEndian,
                                  (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0};
            const Solution solution = read(tiffBytes(shape), "goal=[17,2]");
            const double unit = shape.degrees ? metresInADegree / 1000 : 1;
            VERIFY_NEAR(
                distance(factsOf(solution), std::array{20.0, 3.0, shape.degrees ? unit : 2, 4 * unit, 0.0, 218.0, 1.0}),
                0, 1e-9);
            QCOMPARE(solution.final[2], 217.0);
        }
    }

    void aTiffsUnitsAreFoundOrQueried()
    {
        const auto warns = [](const Solution& solution, const char* code) {
            return std::ranges::count(solution.warnings, code, &Warning::code) == 1;
        };
        QCOMPARE(factsOf(read(tiffBytes({.key = {3076, 9036}})))[2], 2000.0);
        const Solution unnamed = read(tiffBytes({.degrees = true, .key = {1025, 1}}));
        QVERIFY(warns(unnamed, "map-in-degrees"));
        VERIFY_NEAR(factsOf(unnamed)[2], metresInADegree / 1000, 1e-9);
        QCOMPARE(factsOf(read(tiffBytes({.key = {3072, 32611}})))[2], 2.0);
        QCOMPARE(factsOf(read(tiffBytes({.key = {3072, 2229}}), "cell_m=0.6"))[2], 0.6);
        makeFile(mFolder, QString("map%1.wld").arg(mCount + 1), "5\n0\n0\n-7\n500000\n4100000\n");
        QCOMPARE(factsOf(read(plainTiffBytes(8, 1, 1, "\x01\x02"))), (std::vector<double>{2, 1, 5, 7, 1, 2, 0}));
    }

    void aTiffsSamplesMayBePackedOrHidden()
    {
        const auto range = [&](const QByteArray& bytes) {
            const std::vector<double> facts = factsOf(read(bytes, "cell_m=30"));
            return std::vector(facts.begin() + 4, facts.end());
        };
        QCOMPARE(range(plainTiffBytes(12, 1, 1, "\x12\x34\x56")), (std::vector<double>{0x123, 0x456, 0}));
        QCOMPARE(range(plainTiffBytes(16, 3, 1, QByteArray::fromHex("3e004500"))), (std::vector<double>{1.5, 5, 0}));
        QCOMPARE(range(plainTiffBytes(8, 1, 2, QByteArray::fromHex("09ff0300"))), (std::vector<double>{9, 9, 1}));
        QCOMPARE(range(tiffBytes({.noDataTag = 65000})), (std::vector<double>{0, 218, 1}));
        makeFile(mFolder, QString("map%1.dat.aux.xml").arg(mCount + 1),
                 "<PAMDataset>\n <PAMRasterBand band='1'>\n  <NoDataValue>2.55000E+02</NoDataValue>"
                 "</PAMRasterBand></PAMDataset>");
        QCOMPARE(range(plainTiffBytes(8, 1, 1, QByteArray::fromHex("09ff"))), (std::vector<double>{9, 9, 1}));
    }

    void webMercatorIsTwiceTooLargeAtSixtyDegrees()
    {
        const double north = 6'378'137 * std::log(std::tan(75 * std::numbers::pi / 180));
        makeFile(
            mFolder, QString("map%1.prj").arg(mCount + 1),
            projected(
                "'Mercator_Auxiliary_Sphere'],PARAMETER['Standard_Parallel_1',0],PARAMETER['Auxiliary_Sphere_Type',0]",
                "'Meter',1"));
        VERIFY_NEAR(
            factsOf(read(cleanGrid().replace("yllcorner 0", "yllcorner " + QByteArray::number(north - 2.5, 'f'))))[2],
            1.25, 1e-9);
        makeFile(mFolder, QString("map%1.prj").arg(mCount + 1), projected("'Unheard_Of']", "'Meter',1"));
        QVERIFY(std::ranges::count(read(cleanGrid()).warnings, "map-projection", &Warning::code) == 1);
    }

    void sizesTheWrongWayRoundAreQueried()
    {
        const auto warnings = [&](const QByteArray& grid) {
            return std::ranges::count(read(grid).warnings, "map-sizes-swapped", &Warning::code);
        };
        QCOMPARE(warnings(cleanGrid()), 0);
        QCOMPARE(warnings(cleanGrid().replace("ncols 3\nnrows 2", "nrows 3\nncols 2")), 1);
    }

    void aPngNeedsItsScale()
    {
        QImage image(4, 2, QImage::Format_Grayscale16);
        image.fill(Qt::black);
        reinterpret_cast<quint16*>(image.bits())[1] = 1000;
        VERIFY_MENTIONS(complaintOf([&] { read(pngBytes(image)); }), "cell_m");
        QCOMPARE(factsOf(read(pngBytes(image), "cell_m=30 white_m=65535")),
                 (std::vector<double>{4, 2, 30, 30, 0, 1000, 0}));
        QImage coloured(4, 2, QImage::Format_RGB32);
        coloured.fill(Qt::red);
        VERIFY_MENTIONS(complaintOf([&] { read(pngBytes(coloured), "cell_m=1 white_m=1"); }), "colours");
    }

    void aMovingAiMapIsFlatWithWalls()
    {
        const Solution solution =
            read("type octile\r\nheight 3\r\nwidth 4\r\nmap\r\n.@..\r\n.T.G\r\n....\r\n", "goal=[2,0]");
        QCOMPARE(factsOf(solution), (std::vector<double>{4, 3, 1, 1, 0, 0, 0}));
        QCOMPARE(ownMetric(solution, "cost"), 6.0);
    }

    void brokenMapsAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << bytes << cause;
        };
        add("empty", "", "it is empty");
        add("prose", "Dear colleague", "not a map in a known format");
        add("huge grid", cleanGrid().replace("ncols 3", "ncols 100000"), "the limit is 8192");
        add("grid that only claims", cleanGrid().replace("ncols 3\nnrows 2", "ncols 8000\nnrows 8000"),
            "cut short: it ends at line 8");
        add("short grid", cleanGrid().chopped(3), "line 8, after 5 heights");
        add("long grid", cleanGrid() + "7", "line 9: there are too many");
        add("word in a grid", cleanGrid().replace(" 6", " six"), "line 8: \"six\" is not a number");
        add("misspelt key", cleanGrid().replace("cellsize", "celsize"), "line 5: \"celsize\"");
        add("no size", cleanGrid().replace("2.5", "0"), "its cells would be 0 m");
        add("short TIFF", tiffBytes({}).chopped(9), "cut short");
        add("TIFF header", tiffBytes({}).left(30), "cut short");
        add("huge TIFF", tiffBytes({.claimedSide = 9000}), "the limit is 8192");
        QImage image(64, 64, QImage::Format_Grayscale8);
        image.fill(9);
        add("short PNG", pngBytes(image).chopped(20), "cut short");
        add("huge PNG", pngBytes(image.scaled(8193, 1)), "the limit is 8192");
        add("short map", "type octile\nheight 3\nwidth 2\nmap\n..\n..\n", "only 2 rows");
        add("odd map", "type octile\nheight 1\nwidth 2\nmap\n.x\n", "line 5");
    }

    void brokenMapsAreRefusedWithTheCause()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const QString complaint = complaintOf([&] { read(bytes, "cell_m=1 white_m=1"); });
        VERIFY_MENTIONS(complaint, cause);
        VERIFY_MENTIONS(complaint, QString("map%1.dat").arg(mCount));
    }

    void aChangedFileIsReadAgain()
    {
        const QString words = "route start=[0,0] goal=[1,0] map=" + makeFile(mFolder, "changing.asc", cleanGrid());
        QCOMPARE(ownMetric(runOf(words).solution, "height_max"), 6.0);
        makeFile(mFolder, "changing.asc", cleanGrid().replace(" 6", " 66"));
        QCOMPARE(ownMetric(runOf(words).solution, "height_max"), 66.0);
    }
};

PURSUIT_TEST(MapsTest);

} // namespace
} // namespace pursuit::test

#include "maps_test.moc"
