#include "core/experiment/workbook_file.h"
#include "core/lab/submission.h"
#include "tests/support/suite.h"

namespace pursuit::test {
namespace {

/// QVariant::toList makes letters of a text. Where a file has a text in place of a list, it is one item or a fault.
class LoneTextTest : public QObject {
    Q_OBJECT

    static Workbook workbookOf(const QString& text)
    {
        return workbookFromToml(registry(), parseToml("scenario = 'bugs'\n" + text, "e.toml"));
    }

    static lab::Sheet sheetOf(const QString& entries)
    {
        const QString text = "id = 'l'\nscenario = 'bugs'\n[[tasks]]\ntitle = 'A'\ntext = 'B'\n" + entries;
        return lab::sheetFor(registry(), lab::labFrom(parseToml(text, "lab.toml")), "ada");
    }

private slots:
    void itIsOneItem()
    {
        const Workbook workbook =
            workbookOf("notes = 'ab'\nfigure = {x_label = 'ab', y_range = '1:'}\n[[scenes]]\npins = 'speed'");
        QCOMPARE(workbook.notes, "ab");
        QCOMPARE(workbook.figure.labels[0], QStringList{"ab"});
        QCOMPARE(workbook.figure.ranges[1], QStringList{"1:"});
        QCOMPARE(workbook.scenes[0].pins, QStringList{"speed"});
        const lab::Task task = sheetOf("kind = 'text'\nhints = 'ab'\nunlock = 'speed'").tasks[0];
        QCOMPARE(task.hints, QStringList{"ab"});
        QCOMPARE(task.lock.unlocked, QStringList{"speed"});
    }

    void orAFault()
    {
        VERIFY_MENTIONS(complaintOf([] { workbookOf("runs = 'ab'"); }), "[[runs]]");
        VERIFY_MENTIONS(complaintOf([] { sheetOf("kind = 'choice'\nchoices = 'ab'"); }), "[[tasks.choices]]");
        VERIFY_MENTIONS(complaintOf([] { sheetOf("kind = 'point'\nanswer = 'xy'"); }), "two formulas");
        const TomlDocument submission =
            parseToml("lab = 'l'\nstudent = 'a'\n[[answers]]\ntask = '1'\nruns = 'ab'", "s");
        VERIFY_MENTIONS(complaintOf([&] { lab::readSubmission(registry(), submission, sheetOf("kind = 'text'")); }),
                        "[[answers.runs]]");
    }
};

PURSUIT_TEST(LoneTextTest);

} // namespace
} // namespace pursuit::test

#include "lone_text_test.moc"
