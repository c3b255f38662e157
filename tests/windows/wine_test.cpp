// The packages for Windows, under Wine, beside the desktop's program. It needs a display.

#include "core/base/files.h"
#include "tests/cli/program.h"
#include "tests/compat/commands.h"
#include "tests/compat/differences.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>

namespace pursuit::test {
namespace {

QString quoted(const QString& path)
{
    return '"' + path + '"';
}

class WineTest : public ProgramTest {
    Q_OBJECT

    QString unpacked() const { return mPlace.filePath("Мои программы/" + QFileInfo(PACKAGE).fileName()); }
    QString userFolder() const { return QDir(mPlace.filePath("wine/drive_c/users")).filePath(mUser); }

    QStringList variables(const QString& plugins = {}) const
    {
        return {"WINEPREFIX=" + mPlace.filePath("wine"),
                "WINEDEBUG=-all",
                "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
                "LC_ALL=C.UTF-8",
                "PROJ_DATA=Z:" + mPlace.filePath("proj"), // as other mapping programs leave it
                "DISPLAY=" + qEnvironmentVariable("DISPLAY"),
                "PURSUITLAB_PLUGIN_PATH=" + plugins};
    }

    Result runInWine(const QString& arguments, const QString& plugins = {}) const
    {
        return execute("wine", quoted(unpacked() + "/bin/pursuitlab.exe") + ' ' + arguments, variables(plugins));
    }

    /// `output` is the file that the command writes, or a name in .json for what it prints, or - for neither.
    void compareWithDesktop(const QString& arguments, const QString& output, int status = 0,
                            const QString& release = {})
    {
        // Each system unpacks the files that a figure carries in a place of its own.
        const QRegularExpression folders("[^\"]*(AppData|" + QFileInfo(folder().path()).fileName() + ")[^\"]*/");
        std::vector<QVariant> outputs;
        for (const bool isWine : {false, true}) {
            QVERIFY(release.isEmpty() || copyReleasedFiles(release, folder().path()));
            const QString plugins = release.isEmpty() ? QString() : "/" + release;
            const Result result =
                isWine
                    ? runInWine(arguments, release.isEmpty() ? QString() : "Z:" + mPlace.filePath("plugins") + plugins)
                    : run(arguments, {"PURSUITLAB_PLUGIN_PATH=" COMPAT_PLUGIN_DIR + plugins});
            QVERIFY2(result.status == status, qPrintable(QString("status %1: %2").arg(result.status).arg(result.err)));
            if (output != "-")
                outputs.push_back(parsedOutput(
                    output, output.endsWith(".json") ? QString(result.out).remove(folders).toUtf8() : bytesOf(output)));
            QFile::remove(folder().filePath(arguments.section(" -o ", 1).section(' ', 0, 0)));
        }
        if (outputs.empty())
            return;
        QVERIFY(!outputs[0].toMap().isEmpty());
        const QStringList found = differences(outputs[0], outputs[1], true) + differences(outputs[1], outputs[0], true);
        QVERIFY2(found.isEmpty(), qPrintable(found.mid(0, 10).join('\n')));
    }

    /// As its author would, against the SDK in the zip.
    void buildPlugin(const QString& source, const QString& into)
    {
        const QString build = quoted(mPlace.filePath("build/" + QFileInfo(source).fileName()));
        const QString toolchain = execute(SOURCE_DIR "/windows/toolchain/set-up", {}).out.trimmed();
        Result result = execute(toolchain + "/libraries/bin/qt-cmake",
                                QString("-G Ninja -S %1 -B %2 %3 %4")
                                    .arg(quoted(source), build, quoted("-DPURSUITLAB_PLUGIN_DIR=" + into),
                                         quoted("-DPursuitLab_DIR=" + unpacked() + "/lib/cmake/PursuitLab")));
        if (result.status == 0)
            result = execute("cmake", "--build " + build);
        QVERIFY2(result.status == 0, qPrintable(result.out + result.err));
    }

    QTemporaryDir mPlace;
    QString mUser;

private slots:
    void initTestCase()
    {
        QCOMPARE(
            execute("unzip", "-q " + quoted(PACKAGE ".zip") + " -d " + quoted(mPlace.filePath("Мои программы"))).status,
            0);
        QVERIFY(QDir(mPlace.path()).mkdir("wine") && QDir(mPlace.path()).mkdir("proj"));
        writeFile(mPlace.filePath("proj/proj.db"), "of another version");
        QCOMPARE(execute("wineserver", "--persistent", variables()).status, 0);
        QCOMPARE(execute("wineboot", "--init", variables()).status, 0);
        mUser = execute("id", "--user --name").out.trimmed();

        // The releases' plugins have no project of their own.
        for (const QFileInfo& release : releases()) {
            QString project =
                "cmake_minimum_required(VERSION 3.22)\nproject(released CXX)\nfind_package(PursuitLab REQUIRED)\n";
            for (const QFileInfo& plugin :
                 QDir(release.filePath() + "/plugins").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
                project += QString("add_subdirectory(%1 %2)\n").arg(quoted(plugin.filePath()), plugin.fileName());
            QVERIFY(QDir(mPlace.path()).mkdir(release.fileName()));
            writeFile(mPlace.filePath(release.fileName() + "/CMakeLists.txt"), project.toUtf8());
            buildPlugin(mPlace.filePath(release.fileName()), mPlace.filePath("plugins/" + release.fileName()));
        }
    }

    void cleanupTestCase() { execute("wineserver", "--kill", variables()); }

    void releasedCommandsGiveTheDesktopsAnswers_data() { addReleasedCommands(); }

    void releasedCommandsGiveTheDesktopsAnswers()
    {
        QFETCH(const ReleasedCommand, command);
        compareWithDesktop(command.arguments, command.output, command.status, command.release);
    }

    void namesMayHaveSpacesAndCyrillic()
    {
        QVERIFY(QDir(folder().path()).mkdir("Опыты 2"));
        writeFile(folder().filePath("Опыты 2/след зайца.csv"),
                  "t (s),x (\xb5m),y (\xb5m)\n0,0,0\n1,1,3\n2,4,4\n"); // Windows-1252
        const QString chase = R"("Опыты 2/след зайца.csv" --set dog_speed=π --set t_end=1)";
        compareWithDesktop("solve --json " + chase, "a.json");
        for (const QString ending : {"toml", "pdf", "svg", "png"}) {
            const QString name = "Опыты 2/рисунок №1." + ending;
            const Result wrote = runInWine("export " + chase + " -o " + quoted(name));
            QVERIFY2(wrote.status == 0 && wrote.out.contains(name), qPrintable(wrote.out + wrote.err));
            compareWithDesktop("solve --json " + quoted(name), "a.json");
        }
        QVERIFY(execute("pdffonts", quoted("Опыты 2/рисунок №1.pdf")).out.contains("STIXGeneral"));
        const Result refused = runInWine("export " + chase + R"( -o "ОПЫТЫ 2\След Зайца.csv")");
        QCOMPARE(refused.status, 2);
        QVERIFY(bytesOf("Опыты 2/след зайца.csv").startsWith("t (s)"));
    }

    void aGeoTiffOpens_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("UTM") << "-a_srs EPSG:32633 -co COMPRESS=DEFLATE -co PREDICTOR=2";
        QTest::newRow("feet") << "-a_srs EPSG:2227 -co COMPRESS=LZW -co TILED=YES";
        QTest::newRow("Mercator") << "-a_srs EPSG:3857 -co COMPRESS=ZSTD";
        QTest::newRow("degrees") << "-a_srs EPSG:4326 -a_ullr 10 50.004 10.004 50 -co COMPRESS=LERC";
    }

    void aGeoTiffOpens()
    {
        QFETCH(const QString, options);
        writeFile(folder().filePath("hill.asc"), "ncols 4\nnrows 4\nxllcorner 500000\nyllcorner 6000000\ncellsize 30\n"
                                                 "1 2 3 4\n2 5 6 4\n1 4 7 3\n0 1 2 3\n");
        QCOMPARE(execute("gdal_translate", options + R"( hill.asc "мой холм.tif")").status, 0);
        compareWithDesktop(R"(solve route --set "map=мой холм.tif" --set start=[0,0] --set goal=[3,3] --json)",
                           "a.json");
    }

    void aSideFileIsFoundOnceWhateverItsCase()
    {
        writeFile(folder().filePath("flat.asc"), "ncols 2\nnrows 1\nxllcorner 10\nyllcorner 50\ncellsize 0.001\n1 2\n");
        QCOMPARE(execute("gdal_translate", "-a_srs EPSG:4326 -of AAIGrid flat.asc placed.asc").status, 0);
        compareWithDesktop("solve route --set map=placed.asc --set start=[0,0] --set goal=[1,0] --json", "a.json");
    }

    void aClassIsMarkedFromAZip()
    {
        QVERIFY(copyReleasedFiles("1.0", folder().path()));
        QCOMPARE(execute("zip", R"(-qr "весь класс.zip" class)").status, 0);
        compareWithDesktop(
            R"(lab mark "весь класс.zip" --lab typed/lab.toml -o marks.csv --feedback "мои отзывы.zip" --json)",
            "a.json");
        QCOMPARE(execute("unzip", R"(-t "мои отзывы.zip")").status, 0);
    }

    void theTutorialsPluginPassesItsChecks()
    {
        buildPlugin(unpacked() + "/share/doc/pursuitlab/tutorial/hawk", folder().path());
        const Result checked = runInWine("check-plugin hawk.dll");
        QVERIFY2(checked.status == 0, qPrintable(checked.out + checked.err));
    }

    void theInstallerPutsInAndTakesOutOnlyItsOwn()
    {
        const QDir installed(userFolder() + "/AppData/Local/Programs/Pursuit Lab");
        const QString shortcut =
            userFolder() + "/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Pursuit Lab.lnk";
        QVERIFY(readBytes(PACKAGE "-setup.exe").contains(R"(level="asInvoker")"));
        for (int twice = 0; twice < 2; ++twice)
            QCOMPARE(execute("wine", quoted(PACKAGE "-setup.exe") + " /S", variables()).status, 0);
        QVERIFY(QFile::exists(shortcut));
        const Result solved = execute(
            "wine", quoted(installed.filePath("bin/pursuitlab.exe")) + " solve dog-rabbit --scheme dopri5 --json",
            variables());
        QVERIFY(std::abs(solved.firstRun()["t"].toDouble() - 2.0 / 3) < 1e-7);

        QProcess window;
        window.setEnvironment(QProcess::systemEnvironment() + variables());
        window.start("wine", {installed.filePath("bin/Pursuit Lab.exe")});
        QTRY_COMPARE_WITH_TIMEOUT(
            execute("xdotool", R"(search --onlyvisible --name "Pursuit Lab")", variables()).status, 0, 60000);
        execute("wine", R"(taskkill /im "Pursuit Lab.exe")", variables()); // which asks the window to close
        QVERIFY(window.waitForFinished(60000));
        QCOMPARE(window.exitCode(), 0);

        writeFile(installed.filePath("lib/pursuitlab/plugins/mine.txt"), "kept");
        QCOMPARE(execute("wine", quoted(installed.filePath("uninstall-pursuitlab.exe")) + " /S", variables()).status,
                 0);
        QTRY_VERIFY_WITH_TIMEOUT(!QFile::exists(shortcut), 60000);
        QStringList left;
        for (QDirIterator files(installed.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            left << installed.relativeFilePath(files.next());
        QCOMPARE(left, QStringList{"lib/pursuitlab/plugins/mine.txt"});
    }
};

PURSUIT_TEST(WineTest);

} // namespace
} // namespace pursuit::test

#include "wine_test.moc"
