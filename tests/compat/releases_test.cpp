// What each release promised, held against today's program. docs/CONTRIBUTING.md says how a release is added.

#include "app/export/link.h"
#include "core/base/files.h"
#include "tests/cli/program.h"
#include "tests/compat/commands.h"
#include "tests/compat/differences.h"

#include <QRegularExpression>

namespace pursuit::test {
namespace {

class ReleasesTest : public ProgramTest {
    Q_OBJECT

    static void addFilesIn(const QString& part)
    {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& release : releases()) {
            for (const QFileInfo& file : QDir(release.filePath() + '/' + part).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(release.fileName() + ": " + file.completeBaseName())) << file.filePath();
        }
    }

    void compareWithRecord(const QString& release, const QString& output, const Result& result) const
    {
        const QRegularExpression folders("[^\"]*" + QFileInfo(folder().path()).fileName() + "[^\"]*/");
        const QByteArray today =
            output.endsWith(".json") ? QString(result.out).remove(folders).toUtf8() : bytesOf(output);
        QFile recorded(SOURCE_DIR "/tests/compat/" + release + "/outputs/" + output);
        if (!recorded.exists() && !today.isEmpty() && qEnvironmentVariableIsSet("PURSUITLAB_RECORD"))
            writeFile(recorded.fileName(), today);
        QVERIFY2(recorded.open(QIODevice::ReadOnly), qPrintable(result.err));
        const QStringList lost = differences(parsedOutput(output, recorded.readAll()), parsedOutput(output, today),
                                             !output.endsWith(".toml"));
        QVERIFY2(lost.isEmpty(), qPrintable(result.err + lost.mid(0, 10).join('\n')));
    }

private slots:
    void commandsGiveWhatTheyGave_data() { addReleasedCommands(); }

    void commandsGiveWhatTheyGave()
    {
        QFETCH(const ReleasedCommand, command);
        const auto& [release, status, output, arguments] = command;
        QVERIFY(copyReleasedFiles(release, folder().path()));
        const Result result = run(arguments, {"PURSUITLAB_PLUGIN_PATH=" COMPAT_PLUGIN_DIR "/" + release});
        QVERIFY2(result.status == status, qPrintable(QString("status %1: %2").arg(result.status).arg(result.err)));
        if (output == "-")
            return;

        compareWithRecord(release, output, result);
    }

    void linksOpenWhatTheyOpened_data() { addFilesIn("links"); }

    void linksOpenWhatTheyOpened()
    {
        QFETCH(const QString, path);
        const PageLink link = readFragment(readTextFile(path, 1000000).trimmed().section('#', 1));
        for (const auto& [name, bytes] : link.files)
            makeFile(folder(), name, bytes);
        const QString release = path.section('/', -3, -3);
        const QString output = "link-" + QFileInfo(path).baseName();
        const QString opened = link.files.front().name;
        compareWithRecord(release, output + ".json", run("solve " + opened + " --json"));
        compareWithRecord(release, output + ".toml", run("export " + opened + " -o " + output + ".toml"));
    }

    /// Each file in a release's folder `presets` is SCENARIO.PRESET.json, with a run for each of its schemes.
    void everyPresetUnderEverySchemeGivesWhatItGave_data() { addFilesIn("presets"); }

    void everyPresetUnderEverySchemeGivesWhatItGave()
    {
        QFETCH(const QString, path);
        const QStringList names = QFileInfo(path).fileName().split('.');
        const QVariant released = parsedOutput(path, readTextFile(path, 1000000).toUtf8());
        QStringList schemes;
        for (const QVariant& run : released.toMap()["runs"].toList())
            schemes << run.toMap()["settings"].toMap()["scheme"].toString();
        const Result result = run(QString("solve %1 --preset %2 --json").arg(names[0], names[1]) +
                                  (schemes.size() > 1 ? " --scheme " + schemes.join(',') : QString()));
        const QStringList lost = differences(released, parsedOutput(path, result.out.toUtf8()), true);
        QVERIFY2(lost.isEmpty(), qPrintable(result.err + lost.mid(0, 10).join('\n')));
    }

    void aBreakIsNoticedAndAnAdditionIsNot_data()
    {
        QTest::addColumn<QByteArray>("today");
        QTest::addColumn<bool>("breaks");
        QTest::newRow("additions") << QByteArray(R"({"t": 1, "ids": ["c", "a"], "message": "New", "x": [1], "y": 0})")
                                   << false;
        QTest::newRow("renamed") << QByteArray(R"({"time": 1, "ids": ["a"], "message": "Old", "x": [1]})") << true;
        QTest::newRow("another type") << QByteArray(R"({"t": "1", "ids": ["a"], "message": "Old", "x": [1]})") << true;
        QTest::newRow("another value") << QByteArray(R"({"t": 1.001, "ids": ["a"], "message": "Old", "x": [1]})")
                                       << true;
        QTest::newRow("an id gone") << QByteArray(R"({"t": 1, "ids": ["c"], "message": "Old", "x": [1]})") << true;
        QTest::newRow("prose gone") << QByteArray(R"({"t": 1, "ids": ["a"], "x": [1]})") << true;
        QTest::newRow("longer") << QByteArray(R"({"t": 1, "ids": ["a"], "message": "Old", "x": [1, 0]})") << true;
    }

    void aBreakIsNoticedAndAnAdditionIsNot()
    {
        QFETCH(const QByteArray, today);
        QFETCH(const bool, breaks);
        const QVariant released = parsedOutput("a.json", R"({"t": 1, "ids": ["a"], "message": "Old", "x": [1]})");
        QCOMPARE(!differences(released, parsedOutput("a.json", today), true).isEmpty(), breaks);
    }
};

PURSUIT_TEST(ReleasesTest);

} // namespace
} // namespace pursuit::test

#include "releases_test.moc"
