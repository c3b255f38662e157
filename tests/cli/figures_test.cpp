#include "tests/cli/program.h"

#include <QImage>
#include <QRegularExpression>
#include <QStandardPaths>

namespace pursuit::test {
namespace {

constexpr auto heatMap = "dog-rabbit --view sweep --vary dog.x=1:2:4 --vary dog_speed=2:3:3";

/// How many times more ink there is in one picture alone than in the two together, after a slight blur.
double difference(const QImage& first, const QImage& second)
{
    const auto blurred = [&](const QImage& image) {
        return image.scaled(first.size() / 4, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage a = blurred(first);
    const QImage b = blurred(second);
    double apart = 0;
    double ink = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x) {
            apart += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y)));
            ink += 510 - qGray(a.pixel(x, y)) - qGray(b.pixel(x, y));
        }
    }
    return apart / ink;
}

/// Figures, as outside tools read them.
class FiguresTest : public ProgramTest {
    Q_OBJECT

    QImage image(const QString& name) const { return QImage::fromData(bytesOf(name)); }

    /// At 300 dpi.
    QImage rendered(const QString& name) const
    {
        QFile::remove(folder().filePath("rendered.png"));
        if (name.endsWith("pdf"))
            execute("pdftoppm", "-r 300 -png -singlefile " + name + " rendered");
        else
            execute("rsvg-convert", "-d 300 -p 300 -b white -o rendered.png " + name);
        return image("rendered.png");
    }

    /// The rows of a table of poppler's.
    QStringList rowsOf(const QString& tool, const QString& arguments) const
    {
        return execute(tool, arguments).out.split('\n', Qt::SkipEmptyParts).mid(2);
    }

    static void addViews()
    {
        QTest::addColumn<bool>("hasImages");
        for (const char* view :
             {"dog-rabbit --scheme euler,ab2 --set step=0.05", "bugs --preset tetrahedron --view trajectory",
              "dog-rabbit --scheme euler,rk4 --view convergence", "equations --scheme heun,bdf2 --view stability",
              "dog-rabbit --set step=0.1 --step 3 --stage 4", "raptors --view sweep --vary heading=0:pi:9"})
            QTest::newRow(view) << false;
        QTest::newRow(heatMap) << true;
        QTest::newRow("route --time 900") << true;
    }

private slots:
    void everyFormatShowsTheSame_data() { addViews(); }

    void everyFormatShowsTheSame()
    {
        QFETCH(const bool, hasImages);
        for (const char* name : {"f.pdf", "f.svg", "f.png"})
            VERIFY_RUNS(QString("export %1 --width 4in --height 5in -o %2").arg(QTest::currentDataTag(), name));
        const Result info = execute("pdfinfo", "f.pdf");
        VERIFY_MENTIONS(info.out, "288 x 360 pts");
        QCOMPARE(info.err, QString());
        const QStringList fonts = rowsOf("pdffonts", "f.pdf");
        QVERIFY(!fonts.isEmpty());
        QCOMPARE(fonts.filter(QRegularExpression(R"(TrueType +Identity-H +yes)")), fonts);
        QCOMPARE(!rowsOf("pdfimages", "-list f.pdf").isEmpty(), hasImages);
        QCOMPARE(bytesOf("f.svg").contains("<image"), hasImages);

        const QImage png = image("f.png");
        QCOMPARE(png.size(), QSize(1200, 1500));
        QCOMPARE(png.dotsPerMeterX(), 11811);
        for (const char* name : {"f.pdf", "f.svg"}) {
            const QImage drawn = rendered(name);
            QCOMPARE(drawn.size(), png.size());
            VERIFY_NEAR(difference(png, drawn), 0, 0.1);
        }
    }

    void pgfplotsCompilesToTheSamePicture_data()
    {
        addViews();
        QTest::newRow("bugs --set count=200") << false;
    }

    void pgfplotsCompilesToTheSamePicture()
    {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty() || execute("kpsewhich", "pgfplots.sty").status != 0)
            QSKIP("pdflatex with pgfplots is not installed");
        for (const char* name : {"t.tex", "t.png"})
            VERIFY_RUNS(QString("export %1 --width 4in --height 5in -o %2").arg(QTest::currentDataTag(), name));
        const Result tex = execute("pdflatex", "-interaction=nonstopmode -halt-on-error t.tex");
        QVERIFY2(tex.status == 0, qPrintable(tex.out.right(600)));
        VERIFY_MENTIONS(execute("pdfinfo", "t.pdf").out.simplified(),
                        "Pages: 1 Encrypted: no Page size: 288 x 360 pts");
        VERIFY_NEAR(difference(image("t.png"), rendered("t.pdf")), 0, 0.3);
    }

    void pgfplotsHoldsTheData()
    {
        VERIFY_RUNS("export equations --scheme euler --set steps=2 --set t_end=1 --view time -o d.tex");
        VERIFY_MENTIONS(bytesOf("d.tex"), "(0,1) (0.5,0.5) (1,0.25)}");
    }

    void theBytesNeverChange()
    {
        const QStringList elsewhere{"TZ=Asia/Kolkata", "LC_ALL=de_DE.UTF-8", "QT_SCALE_FACTOR=2", "QT_FONT_DPI=144"};
        for (const QString kind : {"pdf", "svg", "png", "tex"}) {
            const QString command = "export dog-rabbit --scheme euler,rk4 --y-label Кролик -o same." + kind;
            VERIFY_RUNS(command);
            const QByteArray first = bytesOf("same." + kind);
            QCOMPARE(run(command + " --threads 1", elsewhere).status, 0);
            QVERIFY2(bytesOf("same." + kind) == first, qPrintable(kind));
        }
        QVERIFY(!execute("pdfinfo", "same.pdf").out.contains("Date"));
    }

    void aMillionStepsMakeASmallFile()
    {
        for (const char* problem : {"dog-rabbit --scheme euler,rk4", "equations --preset lorenz --set t_end=100"}) {
            for (const char* name : {"m.pdf", "m.svg", "m.png"})
                VERIFY_RUNS(QString("export %1 --set steps=1e6 -o %2").arg(problem, name));
            for (const char* name : {"m.pdf", "m.svg"}) {
                QVERIFY(bytesOf(name).size() < 300'000);
                VERIFY_NEAR(difference(image("m.png"), rendered(name)), 0, 0.1);
            }
        }
    }

    void labelsRangesAndGrey()
    {
        const QString command = "export dog-rabbit --scheme euler,rk4 --x-label Across --x-label \"Time $t_0$\" "
                                "--y-range : --y-range 1e-30:1e-10 --grey --svg-text editable -o ";
        for (const char* name : {"l.pdf", "l.png", "l.svg"})
            VERIFY_RUNS(command + name);
        const QString text = execute("pdftotext", "l.pdf -").out;
        for (const char* part : {"(a)", "(b)", "Across", "Time t", "−30"})
            VERIFY_MENTIONS(text, part);
        VERIFY_MENTIONS(execute("pdffonts", "l.pdf").out, "Italic");
        VERIFY_MENTIONS(bytesOf("l.svg"), ">Across</text>");
        QVERIFY(image("l.png").allGray());
        VERIFY_RUNS(QString("export %1 --style greyscale -o g.png").arg(heatMap));
        QVERIFY(image("g.png").allGray());
    }

    void aFigureRemakesItself()
    {
        makeFile(folder(), "mine.toml", "[runge_kutta]\na = [[], [\"2/3\"]]\nb = [\"1/4\", \"3/4\"]\n");
        for (const QString kind : {"pdf", "svg", "png"}) {
            makeFile(folder(), "след.csv", "t,x,y\n0,0,0\n1,0,1\n");
            VERIFY_RUNS("export dog-rabbit --set path=track --set track=след.csv --scheme mine.toml --view error "
                        "--width 3.3in --legend above --y-label Miss -o first." +
                        kind);
            QFile::remove(folder().filePath("след.csv"));
            VERIFY_RUNS(QString("export first.%1 -o again.%1").arg(kind));
            QVERIFY2(bytesOf("again." + kind) == bytesOf("first." + kind), qPrintable(kind));
        }
        // From (1, 0) at twice the speed of a rabbit that runs straight up, the dog takes 2/3 s.
        VERIFY_NEAR(run("solve first.png --json").firstRun().value("t").toDouble(), 2.0 / 3, 1e-5);
        QCOMPARE(execute("pdfdetach", "-save 1 -o inside.toml first.pdf").status, 0);
        VERIFY_MENTIONS(bytesOf("inside.toml"), "track = \"след.csv\"");
        QVERIFY(!bytesOf("inside.toml").contains(QDir(folder().path()).dirName().toUtf8()));
        VERIFY_RUNS("export first.svg -o saved.toml");
        QCOMPARE(bytesOf("saved.toml"), bytesOf("inside.toml"));

        VERIFY_RUNS("export first.pdf --no-embed -o bare.pdf");
        VERIFY_MENTIONS(execute("pdfdetach", "-list bare.pdf").out, "0 embedded files");
        VERIFY_MENTIONS(run("solve bare.pdf").err, "bare.pdf has no experiment inside");
    }

    void aLargeFileIsKnownByItsChecksum()
    {
        QByteArray track;
        for (int i = 0; track.size() < 1'100'000; ++i)
            track += QByteArray::number(i) + ",0," + QByteArray::number(i) + '\n';
        makeFile(folder(), "long.csv", track);
        VERIFY_RUNS(
            "export dog-rabbit --set path=track --set track=long.csv --set t_end=1e6 --set step=0.1 -o long.svg");
        VERIFY_MENTIONS(bytesOf("long.svg"), execute("sha256sum", "long.csv").out.left(64));
        QVERIFY(bytesOf("long.svg").size() < 300'000);
        VERIFY_RUNS("solve long.svg");
        QFile::rename(folder().filePath("long.csv"), folder().filePath("moved.csv"));
        VERIFY_MENTIONS(run("solve long.svg").err, "needs the file long.csv");
        makeFile(folder(), "long.csv", "0,0,0\n1,1,1\n");
        VERIFY_MENTIONS(run("solve long.svg").err, "another long.csv");
        VERIFY_RUNS("solve long.svg --set track=moved.csv");
    }

    void aMapNeverTravels()
    {
        makeFile(folder(), "small.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
        VERIFY_RUNS("export route --set map=small.map --set start=[0,0] --set goal=[2,0] -o map.svg");
        QCOMPARE(run("solve map.svg --json").firstRun().value("metrics")["length_m"].toDouble(), 2.0);
        QFile::remove(folder().filePath("small.map"));
        VERIFY_MENTIONS(run("solve map.svg").err, "--set map=FILE");
    }

    void aCarriedFileStaysInItsFolder()
    {
        makeFile(folder(), "stray.toml",
                 "scenario = 'dog-rabbit'\n[settings]\ntrack = '../x.csv'\n[files.'../x.csv']\nbase64 = ''\n");
        const Result result = run("solve stray.toml");
        QCOMPARE(result.status, 2);
        VERIFY_MENTIONS(result.err, "line 4: \"../x.csv\" is not a plain name");
    }

    void aDamagedFigureIsRefused()
    {
        for (const QString kind : {"pdf", "svg", "png"}) {
            VERIFY_RUNS("export bugs -o whole." + kind);
            makeFile(folder(), "cut." + kind, bytesOf("whole." + kind).left(kind == "svg" ? 400 : 150));
            QCOMPARE(run("solve cut." + kind).status, 2);
        }
    }

    void aStepsDataIsItsStages()
    {
        // Heun's first slope for y' = -y from y = 1 carries it to 1 - h.
        VERIFY_RUNS("export equations --scheme heun --set step=0.25 --step 1 --stage 3 -o s.csv");
        QVERIFY(bytesOf("s.csv").startsWith("panel,kind,item,name,x,y,z,value\n"));
        VERIFY_MENTIONS(bytesOf("s.csv"), ",0.25,0.75,,");
    }

    void aFailureLeavesTheOldFile()
    {
        makeFile(folder(), "old.tex", "precious");
        QVERIFY(QDir(folder().path()).mkdir("old-image-2.png"));
        QCOMPARE(run(QString("export %1 -o old.tex").arg(heatMap)).status, 1);
        QCOMPARE(run("export bugs --view error --y-range 0:1 -o old.tex").status, 2);
        QCOMPARE(bytesOf("old.tex"), "precious");
        QCOMPARE(QDir(folder().path()).entryList({"old*"}, QDir::Files), QStringList{"old.tex"});
    }

    void animations_data()
    {
        QTest::addColumn<QString>("stream");
        QTest::newRow("dog-rabbit --view trajectory --size 320x240 -o a.gif") << "gif,320,240,4.000000,100";
        QTest::newRow("bugs --preset tetrahedron --size 601x301 --seconds 1 --fps 30 -o a.gif")
            << "gif,601,301,1.000000,30";
        QTest::newRow("dog-rabbit --step 2 --size 400x400 --seconds 2 --fps 5 -o a.gif") << "gif,400,400,2.000000,10";
        QTest::newRow("route --view trajectory --size 400x400 --seconds 1 --fps 10 -o a.gif")
            << "gif,400,400,1.000000,10";
        QTest::newRow("raptors --size 601x300 --seconds 1 -o a.mp4") << "h264,602,300,1.000000,25";
    }

    void animations()
    {
        const QString command = QTest::currentDataTag();
        const QString name = command.section(' ', -1);
        VERIFY_RUNS("export " + command);
        const QString entries = "-show_entries stream=codec_name,width,height,duration,nb_read_frames";
        QTEST(execute("ffprobe", "-v error -count_frames -of csv=p=0 " + entries + ' ' + name).out.trimmed(), "stream");
        QCOMPARE(bytesOf(name).contains(QByteArray("NETSCAPE2.0\3\1\0\0", 15)), name.endsWith("gif"));
        QCOMPARE(execute("ffmpeg", "-v error -y -i " + name + " -frames:v 10 frame%d.png").status, 0);
        QVERIFY(qGray(image("frame1.png").pixel(0, 0)) > 250);
        QVERIFY(difference(image("frame1.png"), image("frame10.png")) > 0.01);
    }

    void withoutFfmpegItSaysSo()
    {
        const Result result = run("export bugs -o none.mp4", {"PATH=" + folder().path()});
        QCOMPARE(result.status, 1);
        VERIFY_MENTIONS(result.err, "ffmpeg, which is not installed");
        QVERIFY(!QFile::exists(folder().filePath("none.mp4")));
    }
};

PURSUIT_TEST(FiguresTest);

} // namespace
} // namespace pursuit::test

#include "figures_test.moc"
