#include "app/export/export.h"
#include "core/base/files.h"
#include "tests/gui/bench.h"

namespace pursuit::test {
namespace {

/// No dialog writes over a file that the work was read from, even when the user agrees to replace it.
class WindowSourcesTest : public QObject {
    Q_OBJECT

    using Reply = std::function<void(QWidget&)>;

    QTemporaryDir mFolder;

    /// For a reply that opens another dialog, which the bench could not answer from inside it.
    static Reply later(const Reply& reply)
    {
        return [reply](QWidget& dialog) { QTimer::singleShot(0, &dialog, [&dialog, reply] { reply(dialog); }); };
    }

    /// Chooses the format whose name starts with `keys`, and exports once the preview allows it.
    static Reply exportAs(const QString& keys)
    {
        return later([keys](QWidget& dialog) {
            if (!named(dialog, "Format").property("currentText").toString().startsWith(keys))
                QTest::keyClicks(&named(dialog, "Format"), keys);
            pushButton("Export…")(dialog);
        });
    }

    static void open(Bench& bench, const QString& path)
    {
        bench.withDialogs([&] { bench.press(QKeySequence::Open); }, {enterPath(path)});
    }

    /// `action` and the replies `before` lead to a file dialog, in which `path` is chosen. `after` closes what is left.
    static void verifyRefused(Bench& bench, const std::function<void()>& action, std::vector<Reply> before,
                              const QString& path, const std::vector<Reply>& after = {})
    {
        const QByteArray checksum = fileChecksum(path);
        QString message;
        const auto read = [&](QWidget& box) {
            message = visibleText(box);
            box.close();
        };
        before.insert(before.end(), {later(enterPath(path)), pushButton("Yes"), read});
        before.insert(before.end(), after.begin(), after.end());
        bench.withDialogs(action, before);
        VERIFY_MENTIONS(message, "is a file that this work was read from");
        QCOMPARE(fileChecksum(path), checksum);
    }

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", mFolder.filePath("data").toLocal8Bit()); }

    void anExportSparesTheTrack()
    {
        const QString track = makeFile(mFolder, "u.csv", "t,x,y\n0,0,0\n1,0,1\n");
        Bench bench("dog-rabbit path=track track=" + track);
        verifyRefused(bench, [&] { bench.click("Export figure"); }, {exportAs("Data")}, track);
    }

    void anOpenedFigureIsReplacedOnlyByItself()
    {
        const QString figure = mFolder.filePath("figure.pdf");
        exportView(registry(), {experimentOf("dog-rabbit steps=10")}, figure);
        const QByteArray first = fileChecksum(figure);
        Bench bench;
        open(bench, figure);
        verifyRefused(bench, [&] { bench.click("Report"); }, {exportAs("PDF")}, figure);
        bench.click("Stability");
        verifyRefused(bench, [&] { bench.click("Export figure"); }, {exportAs("PDF")}, figure);

        bench.click("Compare");
        bench.type("Dog speed", "3");
        bench.withDialogs([&] { bench.click("Export figure"); },
                          {exportAs("PDF"), later(enterPath(figure)), pushButton("Yes")});
        QVERIFY(fileChecksum(figure) != first);
    }

    void aSchemeAndItsExperimentSpareEachOther()
    {
        const QString scheme = makeFile(mFolder, "own.toml", "[runge_kutta]\na = [[]]\nb = [1]\n");
        const QString experiment = makeFile(mFolder, "e.toml", "scenario = 'bugs'\nsettings.scheme = 'own.toml'\n");
        Bench bench;
        open(bench, experiment);
        verifyRefused(bench, [&] { bench.press(QKeySequence("Ctrl+Shift+S")); }, {}, scheme);
        verifyRefused(bench, [&] { bench.press(QKeySequence("Ctrl+Shift+K")); }, {later(pushButton("Save as a file…"))},
                      experiment, {pushButton("Close")});
    }

    void anExperimentSparesTheLabAndTheSubmission()
    {
        const QString lab = makeFile(
            mFolder, "lab.toml", "id = 'l'\nscenario = 'bugs'\n[[tasks]]\nkind = 'text'\ntitle = 'A'\ntext = 'B'\n");
        const QString submission = mFolder.filePath("ada.toml");
        Bench bench;
        const auto signIn = [](QWidget& dialog) { QTest::keyClicks(&named(dialog, "Student id"), "ada\r"); };
        bench.withDialogs([&] { bench.press(QKeySequence::Open); }, {enterPath(lab), signIn});
        bench.withDialogs([&] { bench.press(QKeySequence::Save); }, {enterPath(submission)});
        for (const QString& path : {lab, submission})
            verifyRefused(bench, [&] { bench.press(QKeySequence("Ctrl+Shift+S")); }, {}, path);
    }
};

PURSUIT_TEST(WindowSourcesTest);

} // namespace
} // namespace pursuit::test

#include "window_sources_test.moc"
