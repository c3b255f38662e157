#include "core/base/toml.h"
#include "tests/cli/program.h"

#include <QCryptographicHash>

namespace pursuit::test {
namespace {

/// What becomes of a user's tracks and maps.
class DataFilesTest : public ProgramTest {
    Q_OBJECT

    /// The experiment inside an export, with the content of its files spelt out after it.
    QString carriedBy(const QString& name) const
    {
        if (run("export " + name + " -o carried.toml").status != 0)
            return "it does not open";
        QString text = bytesOf("carried.toml");
        for (const QVariant& file : parseToml(text, name).root["files"].toMap())
            text += QByteArray::fromBase64(file.toMap()["base64"].toByteArray());
        return text;
    }

    QJsonValue finalOf(const QString& arguments) const
    {
        return run("solve --json " + arguments).firstRun().value("final");
    }

private slots:
    void anExportCarriesOnlyTheNumbersThatItNeeds()
    {
        makeFile(folder(), "walk.csv",
                 "# Subject: Ada Lovelace\nwhen,lat,lon,home\n2024-03-19T10:00:00Z,47.1234,8.2,Elm Street\n"
                 "2024-03-19T10:00:02Z,47.1235,8.2001,Elm Street\n2024-03-19T10:12:57Z,47.2,8.3,Elm Street\n");
        const QString chase = "dog-rabbit --set path=track --set track=walk.csv --set track_columns=when,lon,lat "
                              "--set dog=[9,0] --set steps=20";
        const QJsonValue original = finalOf(chase);
        QVERIFY(original.isObject());
        for (const QString& output :
             QStringList{"export -o w.svg", "export -o w.png", "report -o w.pdf", "report -o w.html"}) {
            VERIFY_RUNS(output + ' ' + chase);
            const QString name = output.section(' ', -1);
            const QString carried = carriedBy(name);
            VERIFY_MENTIONS(carried, "t (s),x (m),y (m)\n0,0,0\n2,");
            for (const char* secret : {"Lovelace", "Elm Street", "47.12", "2024-", "\n777,", "when"})
                QVERIFY2(!carried.contains(secret), secret);
            QCOMPARE(finalOf(name), original);
        }
        VERIFY_MENTIONS(run("solve w.svg --set t_end=3").err, "choose the original file");
        VERIFY_RUNS("export --view sweep --vary t_end=1:3:3 -o swept.svg " + chase);
        VERIFY_MENTIONS(carriedBy("swept.svg"), "\n777,");
    }

    void aHiddenRunsFileStaysBehind()
    {
        makeFile(folder(), "patient.csv", "t,x,y\n0,4242,0\n1,0,1\n");
        makeFile(folder(), "pair.csv", "t,x,y,x,y,x,y\n0,0,0,0,1,3131,0\n1,0,1,0,2,0,0\n");
        makeFile(folder(), "runs.toml",
                 "scenario = 'dog-rabbit'\n[settings]\npath = 'track'\ntrack = 'patient.csv'\nsteps = 20\n"
                 "[[runs]]\nhidden = true\n[[runs]]\ntrack = 'pair.csv'\n"
                 "[[runs]]\ntrack = 'pair.csv'\ntrack_columns = [1, 4, 5]\n"
                 "[[runs]]\ntrack = 'pair.csv'\ntrack_columns = [1, 6, 7]\nhidden = true\n"
                 "[[runs]]\ntrack = 'pair.csv'\nscheme = 'euler'\nhidden = true\n");
        VERIFY_RUNS("export runs.toml --view trajectory --no-embed -o bare.png");
        VERIFY_RUNS("export runs.toml --view trajectory -o runs.svg");
        const QString carried = carriedBy("runs.svg");
        for (const char* secret : {"patient", ",4242,", ",3131,"})
            QVERIFY2(!carried.contains(secret), secret);
        QCOMPARE(carried.count("[[runs]]"), 3);
        VERIFY_RUNS("export runs.svg --no-embed -o again.png");
        QVERIFY(bytesOf("again.png") == bytesOf("bare.png"));
    }

    void aHandoutCarriesOnlyItsScenesFiles()
    {
        makeFile(folder(), "draft.csv", "t,x,y\n0,4242,0\n1,0,1\n");
        makeFile(folder(), "shown.csv", "t,x,y\n0,0,0\n1,0,1.25\n");
        makeFile(
            folder(), "talk.toml",
            "title = 'Talk'\nscenario = 'dog-rabbit'\n[settings]\npath = 'track'\ntrack = 'draft.csv'\nsteps = 20\n"
            "[[scenes]]\ntitle = 'One'\n[scenes.settings]\ntrack = 'shown.csv'\n");
        VERIFY_RUNS("report talk.toml -o talk.html");
        const QString carried = carriedBy("talk.html");
        VERIFY_MENTIONS(carried, "1,0,1.25");
        VERIFY_MENTIONS(carried, "Talk");
        QVERIFY(!carried.contains("draft") && !carried.contains(",4242,"));
    }

    /// Version 1.0 carried the whole file, and kept its clock. Both rabbits go north at 2 m/s.
    void anOlderFigureKeepsItsPicture()
    {
        for (const auto& [track, north] : {std::pair<QByteArray, double>("# mine\nt,x,y\n0.5,0,0\n2.5,0,4\n", 1),
                                           {"t,x,y\n-2,0,-2\n-1,0,0\n3,0,8\n", 4}}) {
            makeFile(folder(), "old.toml",
                     "scenario = 'dog-rabbit'\n[settings]\npath = 'track'\ntrack = 'old.csv'\ndog = [90, 0]\n"
                     "[files.'old.csv']\nsha256 = '" +
                         QCryptographicHash::hash(track, QCryptographicHash::Sha256).toHex() + "'\nbase64 = '" +
                         track.toBase64() + "'\n");
            QCOMPARE(finalOf("old.toml")["rabbit"][1].toDouble(), north);
            VERIFY_RUNS("export old.toml -o new.svg");
            QCOMPARE(finalOf("new.svg"), finalOf("old.toml"));
        }
    }

    void aConvertedMapGivesTheSameRoutesWithoutGdal()
    {
        const QString grid = makeGrid(folder(), 9, 7, 12.5, [](int column, int row) { return column * row / 7.0; });
        makeFile(folder(), "maze.map", "type octile\nheight 3\nwidth 4\nmap\n.@..\n.SW.\n....\n");
        const auto loadsGdal = [&](const QString& arguments) {
            return run(arguments, {"LD_DEBUG=files"}).err.contains("libgdal");
        };
        for (const QString& map : {grid, QString("maze.map"), QString("island")}) {
            VERIFY_RUNS("convert route -o plain.plmap --set map=" + map);
            const auto metricsOn = [&](const QString& name) {
                return run("solve route --json --set criterion=fastest --set map=" + name).firstRun().value("metrics");
            };
            QVERIFY(metricsOn(map)["cost"].toDouble() > 0);
            QCOMPARE(metricsOn("plain.plmap"), metricsOn(map));
        }
#ifdef __GLIBC__
        QVERIFY(loadsGdal("solve " + grid));
#endif
        QVERIFY(!loadsGdal("solve plain.plmap") && !loadsGdal("solve hunt") && !loadsGdal("list"));
    }

    void convertingLosesNothing()
    {
        VERIFY_RUNS("convert route -o own.plmap");
        const QByteArray before = bytesOf("own.plmap");
        for (const auto& [arguments, cause] : {std::pair("own.plmap -o ./own.plmap", "not replaced"),
                                               {"own.plmap -o own.tif", "must end in .plmap"},
                                               {"bugs -o own.plmap", "no map"}}) {
            const Result result = run(QString("convert ") + arguments);
            QCOMPARE(result.status, 2);
            VERIFY_MENTIONS(result.err, cause);
        }
        QCOMPARE(bytesOf("own.plmap"), before);
    }
};

PURSUIT_TEST(DataFilesTest);

} // namespace
} // namespace pursuit::test

#include "data_files_test.moc"
