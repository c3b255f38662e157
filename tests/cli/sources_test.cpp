#include "tests/cli/program.h"

#include <QDirIterator>
#include <QImage>

#include <filesystem>

namespace pursuit::test {
namespace {

/// No command writes over a file that it read.
class SourcesTest : public ProgramTest {
    Q_OBJECT

    QMap<QString, QByteArray> allFiles() const
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator walk(folder().path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            const QString name = QDir(folder().path()).relativeFilePath(walk.next());
            if (!name.startsWith("data/")) // where a figure's track is unpacked
                files[name] = bytesOf(name);
        }
        return files;
    }

    std::filesystem::path pathOf(const QString& name) const { return folder().filePath(name).toStdU16String(); }

private slots:
    void initTestCase()
    {
        makeFile(folder(), "u.csv", "t,x,y\n0,0,0\n1,0,1\n");
        makeFile(folder(), "other.csv", "t,x,y\n0,0,0\n1,1,1\n");
        const QByteArray tracked = "scenario = 'dog-rabbit'\n[settings]\npath = 'track'\ntrack = 'u.csv'\nsteps = 10\n";
        makeFile(folder(), "u.toml", tracked);
        makeFile(folder(), "hidden.toml", tracked + "[[runs]]\n[[runs]]\nhidden = true\ntrack = 'other.csv'\n");
        makeFile(folder(), "lec.toml",
                 tracked + "[[scenes]]\nnotes = 'Mine'\n[[scenes]]\nsettings.track = 'other.csv'\n");
        makeFile(folder(), "own.toml", "[runge_kutta]\na = [[]]\nb = [1]\n");
        makeFile(folder(), "lab.toml",
                 "id = 'l'\n" + tracked +
                     "[[tasks]]\nkind = 'number'\ntitle = 'A'\ntext = 'B'\nanswer = 'steps'\ntolerance = 0.1\n"
                     "unlock = ['schemes']\nsolution.runs = [{scheme = 'own.toml'}]\n");
        QVERIFY(QDir(folder().path()).mkdir("class"));
        makeFile(folder(), "class/ada.toml", "lab = 'l'\nstudent = 'ada'\n");
        makeFile(folder(), "hill.asc", "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 10\n1 2 3\n1 2 3\n");
        makeFile(folder(), "hill.asc.aux.xml", "<PAMDataset></PAMDataset>\n");
        QImage map(8, 8, QImage::Format_Grayscale8);
        map.fill(3);
        QVERIFY(map.save(folder().filePath("m.png")));
        VERIFY_RUNS("export u.toml -o figure.pdf");
        VERIFY_RUNS("export u.toml -o figure.svg");
        VERIFY_RUNS("report u.toml --studies none -o report.pdf");
        VERIFY_RUNS("report u.toml --studies none --paper letter -o letter.pdf");
        VERIFY_RUNS("report lec.toml -o handout.html");
        std::filesystem::create_directory_symlink(pathOf("."), pathOf("class/.up"));
    }

    void aSourceIsRefusedUnderAnyName_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("ending"); // of what the command is to write
        const auto row = [](const char* name, const char* command, const char* source, const char* ending) {
            QTest::newRow(name) << command << source << ending;
        };
        row("track", "export u.toml", "u.csv", "csv");
        row("track as the target", "export u.csv", "u.csv", "csv");
        row("track that --set replaces", "export u.toml --set track=other.csv", "u.csv", "csv");
        row("hidden run's track", "export hidden.toml", "other.csv", "csv");
        row("another scene's track", "export lec.toml --scene 1", "other.csv", "csv");
        row("track that a figure was made from", "export figure.svg", "u.csv", "csv");
        row("map", "export route --set map=m.png", "m.png", "png");
        row("side file", "export hill.asc", "hill.asc.aux.xml", "svg");
        row("experiment", "report u.toml", "u.toml", "md");
        row("lecture", "export lec.toml --scene 2", "lec.toml", "toml");
        row("scheme file", "export u.toml --scheme own.toml", "own.toml", "toml");
        row("figure, by another view", "export figure.svg --view error", "figure.svg", "svg");
        row("figure, by a bare one", "export figure.svg --no-embed", "figure.svg", "svg");
        row("figure, by its numbers", "export figure.svg", "figure.svg", "csv");
        row("figure, by a report", "report figure.pdf", "figure.pdf", "pdf");
        row("report, by a figure", "export report.pdf", "report.pdf", "pdf");
        row("letter, by a figure", "export letter.pdf", "letter.pdf", "pdf");
        row("handout, by a scene", "report handout.html --scene 1", "handout.html", "html");
        row("handout, without its notes", "report handout.html --no-scene-notes", "handout.html", "html");
        row("lab, by a sheet", "lab show lab.toml --student ada", "lab.toml", "md");
        row("lab, by its copy", "lab check lab.toml --students 2", "lab.toml", "toml");
        row("lab's scheme", "lab check lab.toml --students 2", "own.toml", "toml");
        row("lab's track", "lab mark class --lab lab.toml", "u.csv", "csv");
        row("submission", "lab mark class --lab lab.toml", "class/ada.toml", "csv");
    }

    void aSourceIsRefusedUnderAnyName()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, source);
        QFETCH(const QString, ending);
        QStringList names{"soft." + ending, "hard." + ending};
        for (const QString& link : std::as_const(names))
            std::filesystem::remove(pathOf(link));
        std::filesystem::create_symlink(pathOf(source), pathOf(names[0]));
        std::filesystem::create_hard_link(pathOf(source), pathOf(names[1]));
        if (source.endsWith(ending))
            names << source << "class/../" + source << "class/.up/" + source;
        const QMap<QString, QByteArray> before = allFiles();
        for (const QString& name : std::as_const(names)) {
            const Result result = run(command + " -o " + name);
            QCOMPARE(result.status, 2);
            VERIFY_MENTIONS(result.err, name + " is a file that this work was read from");
            QVERIFY(allFiles() == before);
        }
    }

    void aDocumentMayBeSavedAgainAsItself()
    {
        VERIFY_RUNS("export lec.toml -o again.toml");
        VERIFY_RUNS("export again.toml --set steps=7 -o again.toml");
        QCOMPARE(bytesOf("again.toml").count("[[scenes]]"), 2);
        VERIFY_MENTIONS(bytesOf("again.toml"), "steps = 7");
        for (const QString name : {"again.pdf", "again.svg", "again.png"}) {
            VERIFY_RUNS("export u.toml --view error -o " + name);
            VERIFY_RUNS(QString("export %1 --set steps=7 -o %1").arg(name));
            QCOMPARE(run("solve --json " + name).firstRun()["settings"].toObject()["steps"].toInt(), 7);
        }
    }

    void aFigureMayShareItsMapsName()
    {
        VERIFY_RUNS("export hill.asc -o hill.svg");
        VERIFY_RUNS("export hill.asc -o hill.svg");
    }

    void filesBesideTheTargetPassOverASource()
    {
        const QByteArray experiment = "# By hand\nscenario = 'dog-rabbit'\n";
        makeFile(folder(), "r-experiment-1.toml", experiment);
        VERIFY_RUNS("report r-experiment-1.toml --studies none -o r.md");
        QCOMPARE(bytesOf("r-experiment-1.toml"), experiment);
        VERIFY_MENTIONS(bytesOf("r.md"), "pursuitlab report r-experiment-2.toml");
        VERIFY_RUNS("solve r-experiment-2.toml");

        makeFile(folder(), "s-figure-1.svg", bytesOf("figure.svg"));
        VERIFY_RUNS("report s-figure-1.svg --studies none -o s.md");
        QCOMPARE(bytesOf("s-figure-1.svg"), bytesOf("figure.svg"));
        VERIFY_MENTIONS(bytesOf("s.md"), "(s-figure-2.svg)");

        makeFile(folder(), "t-image-1.png", bytesOf("m.png"));
        VERIFY_RUNS("export route --set map=t-image-1.png --set cell_m=10 --set white_m=10 --view trajectory -o t.tex");
        QCOMPARE(bytesOf("t-image-1.png"), bytesOf("m.png"));
        VERIFY_MENTIONS(bytesOf("t.tex"), "t-image-2.png");
    }
};

PURSUIT_TEST(SourcesTest);

} // namespace
} // namespace pursuit::test

#include "sources_test.moc"
