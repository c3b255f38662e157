#include "core/table/track.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <QStringEncoder>

namespace pursuit::test {
namespace {

QByteArray gpxOf(const QByteArray& body)
{
    return "<?xml version=\"1.0\"?>\n<gpx version=\"1.1\" xmlns=\"http://www.topografix.com/GPX/1/1\">\n"
           "<metadata><time>2020-01-01T00:00:00Z</time></metadata>\n" +
           body + "</gpx>\n";
}

/// Tracks as programs write them. input_test.cpp has those that people type.
class TracksTest : public QObject {
    Q_OBJECT

    sdk::Track trackOf(const QByteArray& bytes, const QStringList& columns = {})
    {
        return table::readTrack(makeFile(mFolder, "r.csv", bytes), columns, 0, [] {});
    }

    static QString codesOf(const sdk::Track& track)
    {
        QStringList codes;
        for (const Warning& warning : track.warnings)
            codes << warning.code;
        return codes.join(' ');
    }

    QTemporaryDir mFolder;

private slots:
    void programsAreUnderstood_data()
    {
        // Each goes from (1, 2) to (3, 5) in 2 s.
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("warnings");
        const auto add = [](const char* name, const QByteArray& bytes, const char* warnings = "") {
            QTest::newRow(name) << bytes << warnings;
        };
        add("Tracker",
            "mass A\nt\tx\ty\tv_{x}\tp_{x}\tp_{y}\n0,0E0\t1,0E0\t2,0E0\t\t\t\n2,0E0\t3,0E0\t5,0E0\t1\t1\t1\n");
        add("Tracker, unmarked", ",ball,,\nt,x,y,\n0,1,2,\n1,,,\n2,3,5,\n3,,,\n", "track-gaps");
        add("Tracker, two masses", "#multi:\n\ta\t\tb\t\t\nt\tx\ty\tx\ty\tz\n0\t1\t2\t8\t8\t8\n2\t3\t5\t\t\t\n",
            "track-columns");
        add("Tracker, a late clip", "t,x,y\n1.5,1,2\n3.5,3,5\n", "track-starts-late");
        add("Logger Pro", "\"VideoAnalysis: Time (s)\",\"VideoAnalysis: X Velocity (m/s)\",\"VideoAnalysis: X (cm)\","
                          "\"VideoAnalysis: Y (cm)\"\n0,9,100,200\n2,9,300,500\n");
        add("Logger Pro, a sensor and a video",
            "Run 1:Time(s),Run 1:Force(N),Video:Time(ms),Video:X(m),Video:Y(m)\n0,9,0,1,2\n0.1,9,2000,3,5\n0.2,9,,,\n",
            "track-columns");
        add("Logger Pro, as text",
            "Vernier Format 2\nBall.cmbl 3/4/2020 10:00:00 .\nVideoAnalysis\nTime\tX\tY\tX Velocity\n"
            "t\tx\ty\tvx\ns\tcm\tcm\tcm/s\n\n0\t100\t200\t9\n2\t300\t500\t9\n");
        add("Logger Pro, two points", "Time (s),X (m),Y (m),X 2 (m),Y 2 (m)\n0,1,2,8,8\n2,3,5,8,8\n", "track-columns");
        add("TrackMate",
            "LABEL,ID,TRACK_ID,QUALITY,POSITION_X,POSITION_Y,POSITION_T,FRAME,ELLIPSE_X0,ELLIPSE_Y0\n"
            "Label,Spot ID,Track ID,Quality,X,Y,T,Frame,Ellipse center x0,Ellipse center y0\n"
            "Label,Spot ID,Track ID,Quality,X,Y,T,Frame,El. x0,El. y0\n"
            ",,,(quality),(micron),(micron),(sec),,(micron),(micron)\n"
            "ID4,4,,1,7,7,0,0,0,0\nID7,7,0,1,3e6,5e6,2,1,0,0\nID8,8,1,1,9,9,0,0,0,0\nID2,2,0,1,1e6,2e6,0,0,0,0\n",
            "track-bodies");
        add("bodies in turn", "id,t,x,y\nfox,0,1,2\nhen,0,8,8\nfox,2,3,5\nhen,2,8,8\n", "track-bodies");
        add("named bodies", "t,vel_x,vel_y,ballX,ballY,dogX,dogY\n0,9,9,1,2,8,8\n2,9,9,3,5,8,8\n", "track-columns");
        add("pixels and metres", "t,x (px),y (px),x (m),y (m)\n0,9,9,1,2\n2,9,9,3,5\n", "track-columns");
        add("TUM", "# ground truth\n# timestamp tx ty tz qx qy qz qw\n1305031098.6659 1 2 0 0 0 0 1\n"
                   "1305031100.6659 3 5 0 0 0 0 1\n");
        add("EuRoC", "#timestamp [ns], p_RS_R_x [m], p_RS_R_y [m], q_RS_x [], q_RS_y [], v_RS_R_x [m s^-1], "
                     "v_RS_R_y [m s^-1]\n1403636580838555648,1,2,0,0,9,9\n1403636582838555648,3,5,0,0,9,9\n");
        add("ROS", "%time,field.header.frame_id,field.pose.position.x,field.pose.position.y,field.pose.orientation.x,"
                   "field.pose.orientation.y\n1650000000000000000,map,1,2,0,0\n1650000002000000000,map,3,5,0,0\n");
        add("ROS, in a simulation", "%time,field.x,field.y\n5000000,1,2\n2005000000,3,5\n",
            "track-starts-late track-columns");
        add("Logger Pro, two runs",
            "Vernier Format 2\nRun 1\nTime\tX\tY\n0\t1\t2\n2\t3\t5\n\nVernier Format 2\nRun 2\nTime\tX\tY\n0\t8\t8\n",
            "track-bodies");
        add("one body after another", "t,animal,x,y\n0,a,1,2\n2,a,3,5\n3,b,8,8\n", "track-bodies");
        add("units in a comment", "# units: ms, cm, cm\nt,x,y\n0,1,2\n2,3,5\n", "track-units");
        add("rows with numbers", "id,t,x,y\n1,0,1,2\n2,2,3,5\n");
        add("one unit for both", "t,x (cm),y\n0,100,200\n1,#N/A,#N/A\n2,300,500\n", "track-gaps");
        add("the day first", "Zeit;x;y\n31.03.2025 23:59:59;1;2\n01.04.2025 00:00:01;3;5\n");
        add("packed times", "DATE,TIME,X,Y\n250301,100259,1,2\n250301,100301,3,5\n");
        add("milliseconds since 1970", "timestamp,x,y\n1650000000123,1,2\n1650000002123,3,5\n", "track-time-unit");
        add("midnight", "Time (hh:mm:ss),x,y\n23:59:59,1,2\n00:00:01,3,5\n");
        add("another language", "Dauer (ms);Ost (cm);Nord_mm\n0;100;2000\n2000;300;5000\n", "track-columns");
        add("units under unknown names", "a,b,c\nms,cm,cm\n0,100,200\n2000,300,500\n", "track-columns");
        add("Russian", "Время, мс;Х, см;У, см\n0;100;200\n2000;300;500\n");
        add("Windows-1252", "Tiempo (s);Posici\xf3n x (m);Posici\xf3n y (\xb5m)\n0;1;2e6\n2;3;5e6\n");
    }

    void programsAreUnderstood()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, warnings);
        const sdk::Track track = trackOf(bytes);
        QCOMPARE(track.rows.size(), 2U);
        for (const auto& [row, expected] :
             {std::pair(track.rows[0], std::array{0.0, 1.0, 2.0, 0.0}), {track.rows[1], {2, 3, 5, 0}}})
            VERIFY_NEAR(distance(std::array{row.t, row.point[0], row.point[1], row.point[2]}, expected), 0, 1e-12);
        QCOMPARE(codesOf(track), warnings);
        for (const Warning& warning : track.warnings)
            QVERIFY(!warning.message.contains(mFolder.path()));
    }

    void degreesBecomeMetres_data()
    {
        // Each goes 0.001 degrees north and as far west in 2 s, at 60 degrees south.
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("GPSLogger") << QByteArray(
            "time,lat,lon,elevation,accuracy,provider,geoidheight\n2024-03-19T23:59:59.600Z,-60.0005,-8,7,,gps,40\n"
            "2024-03-20T00:00:01.600Z,-59.9995,-8.001,9,4,gps,40\n");
        QTest::newRow("phyphox") << QByteArray("\"Time (s)\",\"Latitude (°)\",\"Longitude (°)\",\"Altitude (m)\"\n"
                                               "0,-60.0005,20,7\n2,-59.9995,19.999,9\n");
        QTest::newRow("no fix yet") << QByteArray(
            "time,lat,lon,alt_msl\n-1,0,0,0\n0,-60.0005,20,7\n2,-59.9995,19.999,9\n");
        QTest::newRow("from a GIS") << QByteArray(
            "X,Y,ele,time\n20,-60.0005,7,2025/03/01 10:00:00+00\n19.999,-59.9995,9,2025/03/01 10:00:02+00\n");
        QTest::newRow("Columbus") << QByteArray(
            "TAG,DATE,TIME,LATITUDE N/S,LONGITUDE "
            "E/W,HEIGHT\nT,250301,100259,60.000500S,008.000000W,7\nT,250301,100301,59.999500S,008.001000W,9\n");
        QTest::newRow("hemispheres apart")
            << QByteArray("DATE,TIME,LATITUDE,N/S,LONGITUDE,E/W,HEIGHT\n2024/03/19,10:00:00,60.0005,S,8,W,7 M\n"
                          "2024/03/19,10:00:02,59.9995,S,8.001,W,9 M\n");
        QTest::newRow("across the date line")
            << QByteArray("date time,latitude,longitude,altitude(m)\n2024/03/19 10:00:00,60.0005S,179.9995W,7\n"
                          "2024/03/19 10:00:02,59.9995°S,179.9995E,9\n");
        QTest::newRow("GPX") << gpxOf(
            "<wpt lat=\"1\" lon=\"1\"/><trk><name>Run</name><trkseg><trkpt lat=\"-60.0005\" lon=\"-8\"><ele>7</ele>"
            "<time>2024-03-19T12:00:00+02:00</time><extensions><time>x</time></extensions></trkpt></trkseg><trkseg>"
            "<trkpt lon=\"-8.001\" "
            "lat=\"-59.9995\"><time>2024-03-19T10:00:02Z</time><ele>9</ele></trkpt></trkseg></trk>");
    }

    void degreesBecomeMetres()
    {
        // The lengths of a degree at latitude 60 on WGS 84, as tabulated: 111,412 m north and 55,800 m east.
        QFETCH(const QByteArray, bytes);
        const sdk::Track track = trackOf(bytes);
        QCOMPARE(track.rows.front(), (sdk::TrackRow{0, {0, 0, 7}}));
        QCOMPARE(track.rows.back().t, 2.0);
        VERIFY_NEAR(distance(track.rows.back().point, std::array{-55.800, 111.412, 9.0}), 0, 2e-3);
        QCOMPARE(codesOf(track),
                 (QMap<QString, QString>{{"no fix yet", "track-gaps"}, {"from a GIS", "track-columns"}}.value(
                     QTest::currentDataTag())));
    }

    void aLongWayKeepsItsLength()
    {
        // A quarter of the equator.
        VERIFY_NEAR(trackOf("t,lat,lon\n0,0,0\n1,0,90\n").rows.back().point[0], 40'075'016.686 / 4, 1e-3);
    }

    void aBlankHeightIsFilledIn()
    {
        const sdk::Track track = trackOf("t,x,y,ele\n0,0,0,\n1,1,0,2\n2,2,0,NaN\n5,3,0,10\n6,4,0,\n");
        std::vector<double> heights;
        heights.reserve(track.rows.size());
        for (const sdk::TrackRow& row : track.rows)
            heights.push_back(row.point[2]);
        QCOMPARE(heights, (std::vector<double>{2, 2, 4, 10, 10}));
        QCOMPARE(codesOf(track), "track-gaps");
        QVERIFY(!trackOf("t,x,y,ele\n0,0,0,\n1,1,0,\n").hasHeight);
    }

    void theUserChoosesColumns()
    {
        const QByteArray bytes = "frame,secs,ax,ay,bx (cm),by (cm)\n1,0,0,0,5,5\n2,1,1,2,700,900\n";
        VERIFY_MENTIONS(complaintOf([&] { trackOf(bytes); }), "track_columns");
        for (const QStringList& columns : {QStringList{"secs", "BX", "by (cm)"}, {"2", "5", "6"}}) {
            QCOMPARE(trackOf(bytes, columns).rows.back(), (sdk::TrackRow{1, {7, 9, 0}}));
            QCOMPARE(codesOf(trackOf(bytes, columns)), "");
        }
        QCOMPARE(trackOf("0 9 1 2 3\n1 9 4 5 6\n", {"1", "3", "4", "5"}).rows.back(), (sdk::TrackRow{1, {4, 5, 6}}));
        const QByteArray gps = "t,x,y,lat,lon\n0,0,0,0,0\n1,1,1,0,0.001\n";
        QCOMPARE(trackOf(gps).rows.back().point[0], 1.0);
        VERIFY_NEAR(trackOf(gps, {"t", "lat", "lon"}).rows.back().point[0], 111.319, 1e-3);
        for (const auto& [columns, cause] : {std::pair(QStringList{"t", "x"}, "3 or 4"),
                                             {{"t", "x", "lonn"}, "Did you mean \"lon\""},
                                             {{"t", "x", "9"}, "1 to 5"},
                                             {{"t", "x", "2"}, "twice"},
                                             {{"t", "x", "lat"}, "both be lengths"}})
            VERIFY_MENTIONS(complaintOf([&] { trackOf(gps, columns); }), cause);
    }

    void anotherEncodingIsNamed()
    {
        for (const QString& header :
             QStringList{"Время, мс;Х, см;У, см", "Время;У;Х", "t_мс;x_см;y_см", "t;x;y\nмс;см;см",
                         "# Время (мс);Х (см);У (см)", "Время;Х;У\nмс;см;см", "t;x (см);y"}) {
            const QByteArray bytes = QStringEncoder("windows-1251")(header + "\n0;0;0\n1000;0;100\n");
            VERIFY_MENTIONS(complaintOf([&] { trackOf(bytes); }), "Windows-1251");
        }
        QCOMPARE(codesOf(trackOf(QStringEncoder("windows-1251")(u"t;x;y;Высота\n0;0;0;0\n"))), "track-encoding");
    }

    void longTimesAreNotMisread()
    {
        QCOMPARE(trackOf("Date,Time,x,y\n2025/03/01,08:00:00,0,0\n2025/03/02,09:00:00,1,1\n").rows.back().t,
                 25 * 3600.0);
        QCOMPARE(trackOf("hours,x,y\n0,0,0\n2,1,1\n", {"1", "2", "3"}).rows.back().t, 7200.0);
        QCOMPARE(codesOf(trackOf("timestamp,x,y\n112000000,0,0\n113000000,1,1\n")), "track-time-unit");
    }

    void whatCannotBeKnownIsRefused_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const QByteArray& bytes, const char* cause) {
            QTest::newRow(name) << bytes << cause;
        };
        add("pixels", "POSITION_T,POSITION_X,POSITION_Y\nT,X,Y\n(sec),(pixel),(pixel)\n0,0,0\n", "line 3: \"pixel\"");
        add("megametres", "t,x (Mm),y (Mm)\n0,0,0\n", "not a known unit");
        add("frames", "frame,x,y\n0,0,0\n", "no column is named t");
        add("time last", "a,b,time\n0,0,0\n", "track_columns");
        add("velocities", "n,t,vel_x,vel_y,w\n0,0,0,0,0\n", "track_columns");
        add("degrees and minutes", "time,lat,lon\n0,4706.0,812.0\n", "line 2: latitude 4706");
        add("numbered rows", "id,t,x,y\n1,0,0,0\n2,2,0,0\n3,1,0,0\n", "line 4: the time 1");
        add("month or day first", "Date,Time,x,y\n3/1/2025,10:00:00,0,0\n3/2/2025,11:00:00,1,1\n",
            "line 3: the date changes");
        add("hours or minutes", "time,x,y\n10:00,0,0\n", "Write it as 10:02:03");
        add("planned", gpxOf("<trk><trkseg>\n<trkpt lat=\"1\" lon=\"1\"/></trkseg></trk>"),
            "line 5: this point has no");
        add("waypoints", gpxOf("<wpt lat='1' lon='1'/>"), "no recorded track");
        add("cut GPX", gpxOf("<trk><trkseg><trkpt lat='1' lon='1'>").chopped(7), "cut short");
    }

    void whatCannotBeKnownIsRefused()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        VERIFY_MENTIONS(complaintOf([&] { trackOf(bytes); }), cause);
    }

    /// Columns in any order and units, among others, give the track back. So does its plain form, to the last bit.
    void anyLayoutGivesTheSameTrack()
    {
        QRandomGenerator random(17);
        const QList<std::pair<QString, double>> times{{"s", 1}, {"ms", 1e-3}, {"min", 60}};
        const QList<std::pair<QString, double>> lengths{{"m", 1}, {"cm", 0.01}, {"ft", 0.3048}, {"km", 1000}};
        for (int trial = 0; trial < 50; ++trial) {
            const QString form = QStringList{"%1 (%2)", "%1_%2", "Run 1:%1[%2]", "%1 / %2"}.at(random.bounded(4));
            const QChar separator = QString(",;\t").at(random.bounded(3));
            std::vector<sdk::TrackRow> rows(5);
            QList<QStringList> columns{{"x speed", "1", "2", "3", "4", "5"}, {"who", "a", "b", "c", "d", "e"}};
            for (std::size_t axis = 0; axis < 4; ++axis) {
                const auto [unit, size] = axis == 0 ? times[random.bounded(3)] : lengths[random.bounded(4)];
                columns << QStringList{form.arg(QString("txyz").at(static_cast<qsizetype>(axis)), unit)};
                for (std::size_t i = 0; i < rows.size(); ++i) {
                    double& value = axis == 0 ? rows[i].t : rows[i].point[axis - 1];
                    value = axis == 0 ? 0.7 * static_cast<double>(i) : random.bounded(20.0) - 10;
                    columns.last() << QString::number(value / size, 'e', 16);
                }
            }
            std::shuffle(columns.begin(), columns.end(), random);
            QString text;
            for (qsizetype line = 0; line <= std::ssize(rows); ++line) {
                for (const QStringList& column : columns)
                    text += column[line] + separator;
                text += '\n';
            }
            const sdk::Track track = trackOf(text.toUtf8());
            QCOMPARE(track.rows.size(), rows.size());
            for (std::size_t i = 0; i < rows.size(); ++i)
                VERIFY_NEAR(std::abs(track.rows[i].t - rows[i].t) + distance(track.rows[i].point, rows[i].point), 0,
                            1e-13);
            const QByteArray plain = table::plainTrack(mFolder.filePath("r.csv"), {}, 9, 9999).value_or("");
            QVERIFY(trackOf(plain).rows == track.rows);
        }
    }
};

PURSUIT_TEST(TracksTest);

} // namespace
} // namespace pursuit::test

#include "tracks_test.moc"
