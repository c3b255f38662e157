#include "core/base/files.h"
#include "tests/cli/program.h"

#include <QDirIterator>

namespace pursuit::test {
namespace {

/// The pages' templates are the real ones. The WebAssembly is only copied, so a few bytes stand for it.
class SiteTest : public ProgramTest {
    Q_OBJECT

    Result site(const QString& arguments) const
    {
        return run("site " + arguments, {"PURSUITLAB_WEB_PROGRAM=" + folder().filePath("program")});
    }

    QStringList filesOf(const QString& name) const
    {
        QStringList names;
        const QDir top(folder().filePath(name));
        for (QDirIterator files(top.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            names << top.relativeFilePath(files.next());
        return names;
    }

    QByteArray allOf(const QString& name) const
    {
        QByteArray bytes;
        for (const QString& file : filesOf(name))
            bytes += bytesOf(name + '/' + file);
        return bytes;
    }

private slots:
    void initTestCase()
    {
        QDir(folder().path()).mkpath("program");
        for (const QFileInfo& file : QDir(SOURCE_DIR "/web/page").entryInfoList(QDir::Files))
            QFile::copy(file.filePath(), folder().filePath("program/" + file.fileName()));
        makeFile(folder(), "program/pursuitlab.bin", "one");
        makeFile(folder(), "talk #1.toml",
                 "format = 1\ntitle = \"<script>@FACTS@\"\nscenario = \"raptors\"\n"
                 "[[scenes]]\ntitle = \"First\"\nnotes = \"SPEAKER\"\n");
        makeFile(
            folder(), "lab.toml",
            "format = 1\nid = \"tracked\"\nnotes = \"SECRET\"\nscenario = \"dog-rabbit\"\n"
            "[parameters]\nn = {from = 1, to = 2, step = 1}\n[settings]\npath = \"track\"\ntrack = \"run-{n}.csv\"\n"
            "[[tasks]]\nid = \"a\"\nkind = \"text\"\ntitle = \"A\"\ntext = \"Look.\"\nsolution.text = \"SECRET\"\n");
        for (const char* name : {"run-1.csv", "run-2.csv"})
            makeFile(folder(), name, "t,x,y\n0,0,0\n1,0,1\n2,0,2\n");
        makeFile(folder(), "run-answers.csv", "SECRET");
    }

    void aSiteHasWhatStudentsNeedAndNoMore()
    {
        const Result made = site("\"talk #1.toml\" lab.toml milne -o course --json");
        QVERIFY2(made.status == 0, qPrintable(made.err));
        QCOMPARE(
            made.json()["files"].toVariant().toStringList(),
            QStringList({"talk #1.toml", "tracked.toml", "run-1.csv", "run-2.csv", "workbench.html", "index.html"}));
        QVERIFY(!allOf("course").contains("SECRET") && !allOf("course").contains("SPEAKER"));
        const QString index = bytesOf("course/index.html");
        VERIFY_MENTIONS(index, R"(<a href="workbench.html?open=talk%20%231.toml">&lt;script&gt;@FACTS@</a>)");
        VERIFY_MENTIONS(index, "workbench.html#lab=milne");
        VERIFY_RUNS("lab show course/tracked.toml --student ada");
        VERIFY_RUNS("solve \"course/talk #1.toml\" --scene 1");

        QCOMPARE(site("\"talk #1.toml\" --speaker-notes -o spoken").status, 0);
        QVERIFY(allOf("spoken").contains("SPEAKER"));
    }

    void aCourseInAnotherLanguageOpensInIt()
    {
        QCOMPARE(site("1-euler-to-runge-kutta milne --lang es -o spanish").status, 0);
        const QString index = bytesOf("spanish/index.html");
        VERIFY_MENTIONS(index, "runge-kutta.toml&amp;lang=es");
        VERIFY_MENTIONS(index, ">De Euler a");
        VERIFY_MENTIONS(index, "workbench.html?lang=es#lab=milne");
    }

    void makingItAgainRemovesOnlyItsOwnOldFiles()
    {
        QCOMPARE(site("lab.toml -o again").status, 0);
        const QStringList old = filesOf("again").filter("pursuitlab.bin");
        makeFile(folder(), "again/syllabus.pdf", "mine");
        makeFile(folder(), "again/run-2.csv", "changed by hand");
        makeFile(folder(), "program/pursuitlab.bin", "two");
        QCOMPARE(site("milne -o again").status, 0);
        const QStringList now = filesOf("again");
        QVERIFY(now.contains("syllabus.pdf") && now.contains("run-2.csv"));
        QVERIFY(!now.contains("tracked.toml") && !now.contains("run-1.csv") && !now.contains(old.first()));
        QCOMPARE(now.filter("pursuitlab.bin").size(), 1);
    }

    void itRefusesToOverwriteOrToPublishTheOriginals()
    {
        QDir(folder().path()).mkpath("home");
        makeFile(folder(), "home/index.html", "my page");
        const Result taken = site("lab.toml -o home");
        QCOMPARE(taken.status, 2);
        VERIFY_MENTIONS(taken.err, "home/index.html");
        QCOMPARE(allOf("home"), "my page");

        const Result here = site("lab.toml -o .");
        QCOMPARE(here.status, 2);
        VERIFY_MENTIONS(here.err, "would be published");
    }

    void aMapGoesOnlyIfABrowserCanReadIt()
    {
        const QString grid = makeGrid(folder(), 4, 4, 10, [](int, int) { return 5; });
        VERIFY_RUNS("export " + grid + " -o raw.toml");
        const Result raw = site("raw.toml -o maps");
        QCOMPARE(raw.status, 2);
        VERIFY_MENTIONS(raw.err, "pursuitlab convert");
        QVERIFY(!QFile::exists(folder().filePath("maps")));

        VERIFY_RUNS("convert " + grid + " -o flat.plmap");
        VERIFY_RUNS("export flat.plmap -o plain.toml");
        QCOMPARE(site("plain.toml -o maps").status, 0);
        QCOMPARE(bytesOf("maps/flat.plmap"), bytesOf("flat.plmap"));
    }

    void aMissingProgramSaysHowToBuildIt()
    {
        const Result result = run("site milne -o none", {"PURSUITLAB_WEB_PROGRAM=absent"});
        QCOMPARE(result.status, 1);
        VERIFY_MENTIONS(result.err, "./run --web");
    }
};

PURSUIT_TEST(SiteTest);

} // namespace
} // namespace pursuit::test

#include "site_test.moc"
