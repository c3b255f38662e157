#include "core/base/files.h"
#include "core/experiment/workbook_file.h"
#include "tests/cli/program.h"

#include <QRegularExpression>
#include <QStandardPaths>
#include <QTextDocument>

namespace pursuit::test {
namespace {

constexpr auto title = R"(<script>alert(1)</script> 100%1 a_b_c Кролик)";
constexpr auto notes = R"(1. \input{x} & $5 #2 *not* [a](b) -- `c` ^^5c ~ |)";

class ReportsTest : public ProgramTest {
    Q_OBJECT

    static void verifyComplete(const QString& text)
    {
        for (const char* part :
             {title, notes, "heads straight for it", "(dog speed)", "Caught by the dog at 0.666667 s", "dog_speed",
              "Figure 2. Convergence", "Start with RK4", "Milne: order 4", "pursuitlab report r"})
            VERIFY_MENTIONS(text.simplified(), part);
    }

    /// As Qt's own readers of HTML and Markdown see it.
    QString readBack(const QString& name, void (*set)(QTextDocument&, const QString&)) const
    {
        QTextDocument document;
        set(document, bytesOf(name));
        return document.toPlainText();
    }

private slots:
    void aReportDrawsNoOrderThroughRounding()
    {
        // A planned hunt runs along straight lines, which every scheme follows exactly.
        VERIFY_RUNS("report hunt -o hunt.md");
        VERIFY_MENTIONS(bytesOf("hunt.md"), "There is no order to measure");
        VERIFY_RUNS("report hunt --studies convergence -o asked.md");
        VERIFY_MENTIONS(bytesOf("asked.md"), "Textbook order");
    }

    void aReportNamesTheFilesThatItCannotCarry()
    {
        const QString map =
            makeGrid(folder(), 900, 900, 10, [](int column, int row) { return std::sin(column * row); });
        VERIFY_RUNS("report " + map + " --set start=[0,0] --set goal=[3,0] -o big.md");
        VERIFY_MENTIONS(bytesOf("big.md"), "These must be in the same folder");
    }

    void initTestCase()
    {
        makeFile(folder(), "e.toml",
                 QString("title = '%1'\nnotes = '%2'\nscenario = 'dog-rabbit'\n[[runs]]\nscheme = 'milne'\n[[runs]]\n"
                         "scheme = 'ab4'\nstarter = 'euler'\nlabel = '%1'\n")
                     .arg(title, notes)
                     .toUtf8());
    }

    void pdfIsVectorsAndText()
    {
        VERIFY_RUNS("report e.toml -o r.pdf");
        verifyComplete(execute("pdftotext", "-layout r.pdf -").out);
        VERIFY_MENTIONS(execute("pdfinfo", "r.pdf").out, "(A4)");
        QVERIFY(execute("pdftotext", "-layout -f 2 -l 2 r.pdf -").out.trimmed().endsWith(" 2"));
        QCOMPARE(execute("pdfimages", "-list r.pdf").out.count('\n'), 2); // only its heading
        VERIFY_RUNS("report e.toml --paper Letter --studies stability -o r.pdf");
        VERIFY_MENTIONS(execute("pdfinfo", "r.pdf").out, "(letter)");
        VERIFY_MENTIONS(execute("pdftotext", "r.pdf -").out, "Stability regions");
    }

    void htmlStandsAlone()
    {
        VERIFY_RUNS("report e.toml -o r.html");
        verifyComplete(
            readBack("r.html", [](QTextDocument& document, const QString& text) { document.setHtml(text); }));
        const QString html = bytesOf("r.html");
        QVERIFY(!html.contains("<script") && !html.contains(QRegularExpression("(src|href)=.(?!data:)")));
    }

    void markdownHasItsFiguresBeside()
    {
        VERIFY_RUNS("report e.toml -o r.md");
        verifyComplete(
            readBack("r.md", [](QTextDocument& document, const QString& text) { document.setMarkdown(text); }));
        VERIFY_MENTIONS(bytesOf("r.md"), "](r-figure-2.svg)");
        QCOMPARE(execute("rsvg-convert", "-o figure.png r-figure-2.svg").status, 0);
    }

    void latexCompiles()
    {
        VERIFY_RUNS("report e.toml -o r.tex");
        VERIFY_MENTIONS(bytesOf("r.tex"), R"(\textbackslash{}input\{x\} \& \$5 \#2)");
        if (QStandardPaths::findExecutable("lualatex").isEmpty() || execute("kpsewhich", "fontspec.sty").status != 0)
            QSKIP("lualatex with fontspec is not installed");
        const Result tex = execute("lualatex", "-interaction=nonstopmode -halt-on-error -jobname=set r.tex");
        QVERIFY2(tex.status == 0, qPrintable(tex.out.right(600)));
        verifyComplete(execute("pdftotext", "-layout set.pdf -").out);
    }

    void itsCommandMakesItAgain()
    {
        for (const QString name : {"again.pdf", "again.html", "again.md", "again.tex"}) {
            VERIFY_RUNS("report e.toml --set dog_speed=3 --studies none --notes Mine -o " + name);
            const QByteArray first = bytesOf(name);
            const QString text = name.endsWith("pdf") ? execute("pdftotext", name + " -").out : QString(first);
            VERIFY_RUNS(QRegularExpression(R"(pursuitlab (report \S+ -o [a-z.]+))").match(text).captured(1));
            QVERIFY2(bytesOf(name) == first, qPrintable(name));
        }
    }

    void typedEquationsAreShown()
    {
        VERIFY_RUNS("report equations --preset oscillator --studies none -o o.md");
        VERIFY_MENTIONS(bytesOf("o.md"), "> $\\displaystyle x'=v$");
    }

    void aHandoutFillsItsPages()
    {
        const QDir lectures(SOURCE_DIR "/resources/lectures");
        QVERIFY(lectures.entryList(QDir::Files).size() >= 3);
        for (const QFileInfo& file : lectures.entryInfoList(QDir::Files)) {
            VERIFY_RUNS("report resources/lectures/" + file.fileName() + " -o h.pdf");
            const QString text = execute("pdftotext", "h.pdf -").out;
            const std::vector<Scene> scenes = readWorkbook(registry(), file.filePath()).scenes;
            QVERIFY2(std::cmp_less(text.count('\f'), scenes.size()), qPrintable(file.fileName()));
            for (const Scene& scene : scenes)
                VERIFY_MENTIONS(text.simplified().normalized(QString::NormalizationForm_KC), scene.title);
        }
    }

    void aScenesHeadingFigureAndTableShareAPage()
    {
        QByteArray lecture = "scenario = 'dog-rabbit'\n";
        for (int i = 1; i <= 9; ++i) { // notes of every length, so that the scenes start all over their pages
            lecture += "[[scenes]]\ntitle = 'Topic" + QByteArray::number(i) + "'\nnotes = '" +
                       QByteArray("Some words. ").repeated(23LL * i) + "'\nruns = [{label = 'Row" +
                       QByteArray::number(i) + "'}]\n" + (i % 2 == 0 ? "view = 'step'\n" : "");
        }
        makeFile(folder(), "long.toml", lecture);
        VERIFY_RUNS("report long.toml -o long.pdf");
        const QStringList pages = execute("pdftotext", "-layout long.pdf -").out.split('\f');
        for (int i = 1; i <= 9; ++i) {
            const QString page = pages.filter(QString("Topic%1").arg(i)).value(0);
            QVERIFY2(page.contains(QRegularExpression(QString(R"((?s)Topic%1.*Figure %1\..*\n *Row%1  )").arg(i))),
                     qPrintable(page));
        }
    }

    void aHandoutsLastPageHasAFigureAndNoAdviceForItsAuthor()
    {
        for (int lines = 17; lines <= 27; ++lines) { // so that the last scene starts ever lower on the first page
            makeFile(folder(), "end.toml",
                     "scenario = 'dog-rabbit'\n[settings]\nt_end = 0.3\n[[scenes]]\nkind = 'text'\ncaption = \"" +
                         QByteArray(R"(Words.\n\n)").repeated(lines) + "\"\n[[scenes]]\ntitle = 'Last'\n");
            VERIFY_RUNS("report end.toml -o end.pdf");
            const QString text = execute("pdftotext", "end.pdf -").out;
            VERIFY_MENTIONS(text.split('\f', Qt::SkipEmptyParts).last(), "Figure 1.");
            QVERIFY(!text.contains("later end time"));
        }
    }

    void aHandoutStatesOnlySettingsThatMatter()
    {
        for (const QByteArray scenario : {"equations", "dog-rabbit"}) {
            makeFile(folder(), "one.toml", "scenario = '" + scenario + "'\n[[scenes]]\ntitle = 'One'\n");
            VERIFY_RUNS("report one.toml -o one.pdf");
            const QString text =
                execute("pdftotext", "one.pdf -").out.simplified().normalized(QString::NormalizationForm_KC);
            VERIFY_MENTIONS(text, "Settings of figure 1:");
            QCOMPARE(text.contains("Capture: Located"), scenario == "dog-rabbit");
        }
    }

    void notesThatTheFileLeavesOutCanBeAskedFor()
    {
        makeFile(folder(), "shy.toml",
                 "scenario = 'equations'\n[report]\nscene_notes = false\n[[scenes]]\nnotes = 'Aside'\n");
        for (const QString option : {"", " --scene-notes"}) {
            VERIFY_RUNS("report shy.toml -o shy.pdf" + option);
            QCOMPARE(execute("pdftotext", "shy.pdf -").out.contains("Aside"), !option.isEmpty());
        }
    }

    void aHandoutKeepsBoldAndItalicType()
    {
        makeFile(folder(), "bold.toml",
                 "scenario = 'dog-rabbit'\n[[scenes]]\ncaption = 'It is **never** x**2 or y**2'\n"
                 "[[scenes]]\nkind = 'text'\ncaption = '- **Halve $h$ now** and *look*'\n");
        for (const QString ending : {"html", "md", "tex", "pdf"})
            VERIFY_RUNS("report bold.toml -o bold." + ending);
        for (const char* part : {"It is <b>never</b> x**2 or y**2", "<b>Halve </b><img", "<b> now</b> and <i>look</i>"})
            VERIFY_MENTIONS(bytesOf("bold.html"), part);
        for (const char* part : {R"(It is **never** x\*\*2)", "**Halve $h$ now** and *look*"})
            VERIFY_MENTIONS(bytesOf("bold.md"), part);
        VERIFY_MENTIONS(bytesOf("bold.tex"), R"(\textbf{ now} and \textit{look})");
        const QString pdf = execute("pdftohtml", "-stdout -xml -i bold.pdf").out;
        VERIFY_MENTIONS(pdf, "<b>never</b>");
    }

    void aSceneThatStatesItsEquationsStillGivesEverySetting()
    {
        makeFile(
            folder(), "river.toml",
            "scenario = 'dog-rabbit'\n[[scenes]]\nshow_equations = true\nsettings = {current = [0.5, 0], t_end = 3}\n");
        VERIFY_RUNS("report river.toml -o river.md");
        const QByteArray handout = bytesOf("river.md").replace('\\', "");
        VERIFY_MENTIONS(handout, "End time: 3 s");
        // The statement above the charts has the current that was set, but not the points that were left alone.
        QCOMPARE(handout.count("Current: (0.5, 0) m/s"), 2);
        QCOMPARE(handout.count("Rabbit starts at"), 1);
    }

    void aHandoutGivesItsSettingsAndMayKeepItsNotes()
    {
        makeFile(folder(), "talk.toml",
                 "scenario = 'dog-rabbit'\n[[scenes]]\nnotes = 'Ask the hall'\nsettings.dog_speed = 3.25\n");
        VERIFY_RUNS("report talk.toml -o open.html");
        VERIFY_MENTIONS(bytesOf("open.html"), "Ask the hall");
        VERIFY_RUNS("report talk.toml --no-scene-notes -o closed.html");
        VERIFY_RUNS("export closed.html -o carried.toml");
        VERIFY_MENTIONS(bytesOf("closed.html"), "Dog speed: 3.25 m/s");
        QVERIFY(!(bytesOf("closed.html") + bytesOf("carried.toml")).contains("Ask the hall"));
    }
};

PURSUIT_TEST(ReportsTest);

} // namespace
} // namespace pursuit::test

#include "reports_test.moc"
