#include "core/lab/lab_file.h"
#include "core/lab/submission.h"
#include "tests/cli/program.h"

#include <QDir>

namespace pursuit::test {
namespace {

/// The rabbit's track is y = t, so at t = 0.5 it is at y = 0.5. The second task asks for the number of steps.
constexpr auto trackedLab = R"(id = "tracked"
scenario = "dog-rabbit"
settings = {path = "track", track = "private/rabbit.csv", steps = 10, t_end = 0.5}
[[tasks]]
id = "y"
kind = "number"
title = "Where"
text = "Where does the rabbit end?"
points = 4
answer = "final.rabbit.y"
tolerance = 0.01
solution.answer = "0.5"
[[tasks]]
id = "n"
kind = "number"
title = "Steps"
text = "How many?"
answer = "steps"
tolerance = 0.1
)";

class MarkingTest : public ProgramTest {
    Q_OBJECT

    void handIn(const QByteArray& student, const QByteArray& y, const QByteArray& steps = "10")
    {
        makeFile(folder(), "class/" + student + ".toml",
                 "lab = 'tracked'\nstudent = '" + student + "'\n[[answers]]\ntask = 'y'\nvalue = '" + y +
                     "'\n[[answers]]\ntask = 'n'\nvalue = '" + steps + "'\n");
    }

    Result mark() const { return run("lab mark class --lab lab.toml -o class/grades.csv"); }
    QByteArray sheet() const { return bytesOf("class/grades.csv"); }
    void saveSheet(const QByteArray& bytes) { makeFile(folder(), "class/grades.csv", bytes); }
    QStringList copies() const { return QDir(folder().filePath("class")).entryList({"grades-2*.csv"}); }

private slots:
    void init()
    {
        QDir(folder().filePath("class")).removeRecursively();
        for (const char* name : {"class", "private"})
            QVERIFY(QDir(folder().path()).mkpath(name));
        makeFile(folder(), "lab.toml", trackedLab);
        makeFile(folder(), "private/rabbit.csv", "t,x,y\n0,0,0\n1,0,1\n");
        handIn("ada", "0.5");
        handIn("bob", "7");
        QCOMPARE(mark().status, 0);
        VERIFY_MENTIONS(sheet(), "ada,,marked,5,5,4,1,ada.toml,,\nbob,,marked,1,5,0,1,bob.toml,,\n");
    }

    void aSheetThatWasLeftAloneFollowsTheFiles()
    {
        handIn("bob", "0.5");
        const Result result = mark();
        QCOMPARE(result.err, "");
        VERIFY_MENTIONS(sheet(), "bob,,marked,5,5,4,1,");
        QCOMPARE(copies(), QStringList());
    }

    void changesByHandOutliveEveryMarking()
    {
        const QByteArray edited = sheet()
                                      .replace("bob,,marked,1,5,0,1,bob.toml,", "bob,,marked,1,5,2.5,1,bob.toml,Ill")
                                      .replace("ada,,marked,5,", "ada,,marked,4,") +
                                  "dee,Dee,marked,3,5,,,,On paper,\n";
        saveSheet(edited);
        handIn("cy", "0.5");
        for (int again = 0; again < 3; ++again) {
            const Result result = mark();
            QCOMPARE(result.status, 0);
            VERIFY_MENTIONS(result.err, "bob.toml: task_y stays at 2.5, as it was set by hand. Marking gives 0.");
            QCOMPARE(sheet().mid(sheet().indexOf('\n') + 1), "ada,,marked,4,5,4,1,ada.toml,,\n"
                                                             "bob,,marked,3.5,5,2.5,1,bob.toml,Ill,\n"
                                                             "cy,,marked,5,5,4,1,cy.toml,,\n"
                                                             "dee,Dee,marked,3,5,,,,On paper,\n");
        }
        QCOMPARE(copies().size(), 1);
        QCOMPARE(bytesOf("class/" + copies()[0]), edited);
        VERIFY_MENTIONS(bytesOf("class/grades-feedback/bob.html"), "Marks: 3.5 of 5");
        VERIFY_MENTIONS(bytesOf("class/grades-feedback/ada.html"), "Marks: 4 of 5");

        // The other task still follows the file, the total follows both, and the file may change its name.
        handIn("bob", "7", "11");
        QVERIFY(QFile::rename(folder().filePath("class/bob.toml"), folder().filePath("class/bob (1).toml")));
        QCOMPARE(mark().status, 0);
        VERIFY_MENTIONS(sheet(), "bob,,marked,2.5,5,2.5,0,bob (1).toml,Ill,\n");
    }

    void aSheetAsASpreadsheetSavesIt()
    {
        // Sorted, with semicolons, decimal commas, Windows-1252 and a column of the teacher's own.
        saveSheet("Week 3;;\r\nstudent;name;status;total;out_of;task_y;task_n;file;note;handed_in;Remark\r\n"
                  "bob;;marked;3,50;5;2,50;1,00;bob.toml;;;\"Tr\xe8s \"\"bien\"\";\r\nmerci\"\r\n"
                  "ada;;marked;5,00;5;4,00;1,00;ada.toml;;;\r\n;;;;;;;;;;\r\n");
        handIn("ada", "7");
        const Result result = mark();
        QCOMPARE(result.status, 0);
        VERIFY_MENTIONS(result.err, "Windows-1252");
        VERIFY_MENTIONS(sheet(), QString("handed_in,Remark\nada,,marked,1,5,0,1,ada.toml,,,\n"
                                         "bob,,marked,3.5,5,2.5,1,bob.toml,,,\"Très \"\"bien\"\";\nmerci\"\n"));
    }

    void aSheetWhoseChangesCannotBeToldIsCopied_data()
    {
        QTest::addColumn<QByteArray>("automatic");
        QTest::newRow("from the release") << QByteArray();
        QTest::newRow("another lab's") << QByteArray("student,file,lab\nbob,bob.toml,other\n");
    }

    void aSheetWhoseChangesCannotBeToldIsCopied()
    {
        QFETCH(const QByteArray, automatic);
        const QByteArray first = sheet();
        const QByteArray edited = sheet().replace("bob,,marked,1,", "bob,,marked,2,");
        saveSheet(edited);
        makeFile(folder(), "class/grades-automatic.csv", automatic);
        const Result result = mark();
        QCOMPARE(sheet(), first);
        QCOMPARE(copies().size(), 1);
        VERIFY_MENTIONS(result.err, copies()[0]);
        QCOMPARE(bytesOf("class/" + copies()[0]), edited);
    }

    void aMissingOrDamagedTrackMarksNobody()
    {
        const QByteArray before = sheet();
        makeFile(folder(), "private/rabbit.csv", "not a track");
        for (int round = 0; round < 2; ++round) {
            const Result result = mark();
            QCOMPARE(result.status, 2);
            VERIFY_MENTIONS(result.err, "lab.toml, line 4");
            QCOMPARE(sheet(), before);
            QFile::remove(folder().filePath("private/rabbit.csv"));
        }
    }

    void aFaultOfTheLabIsNobodysZero_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("another track") << "private/rabbit.csv" << QByteArray("t,x,y\n0,0,0\n1,0,2\n");
        QTest::newRow("a slip in a formula") << "lab.toml" << QByteArray(trackedLab).replace("rabbit.y", "rabit.y");
    }

    void aFaultOfTheLabIsNobodysZero()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, content);
        makeFile(folder(), path, content);
        const Result result = mark();
        QCOMPARE(result.status, 1);
        VERIFY_MENTIONS(result.err, "through a fault of the lab or of this computer: 2");
        VERIFY_MENTIONS(sheet(), "ada,,unmarked,,5,,1,ada.toml,\"Marking could not judge task y. lab.toml, line");

        saveSheet(
            sheet().replace("ada,,unmarked,,5,,", "ada,,unmarked,,5,4,").replace("unmarked,,5,,", "unmarked,,5,0,"));
        QCOMPARE(mark().status, 0);
        VERIFY_MENTIONS(sheet(), "ada,,marked,5,5,4,1,");
        VERIFY_MENTIONS(sheet(), "bob,,marked,1,5,0,1,");
    }

    void aLabOrATrackThatChangedAfterwardsIsNobodysZero()
    {
        const lab::Sheet bobs = lab::sheetFor(registry(), lab::findLab(folder().filePath("lab.toml")), "bob");
        const auto handInFromWindow = [&](const QString& student) {
            const lab::Answer answer{.given = true, .value = "0.5", .experiment = bobs.tasks[0].lock.setup};
            const lab::Submission submission{.labId = "tracked", .student = student, .answers = {{"y", answer}}};
            makeFile(folder(), "class/" + student + ".toml",
                     lab::submissionToml(registry(), lab::dated(submission), bobs).toUtf8());
        };
        handInFromWindow("ada");
        handInFromWindow("bob");
        makeFile(folder(), "lab.toml", QByteArray(trackedLab).replace("steps = 10", "steps = 20"));
        QCOMPARE(mark().status, 1);
        QCOMPARE(sheet().count(",unmarked,"), 2);

        // With no answer of its own, the worked solution follows any track.
        makeFile(folder(), "lab.toml", QByteArray(trackedLab).replace("solution.answer = \"0.5\"", "solution = {}"));
        QCOMPARE(mark().status, 0);
        makeFile(folder(), "private/rabbit.csv", "t,x,y\n0,0,0\n0.2,0,0.2\n");
        QCOMPARE(mark().status, 1);
        VERIFY_MENTIONS(sheet(), "track or map differs");
    }

    void aTrackThatOnlySomeStudentsHaveLeavesTheOthersMarked()
    {
        const QByteArray text =
            QByteArray(trackedLab).replace("rabbit.csv", "{file}.csv") + "[parameters]\nfile = ['a', 'b']\n";
        const lab::Lab drawn = lab::findLab(makeFile(folder(), "lab.toml", text));
        const auto fileOf = [&](const QString& student) {
            return lab::studentValues(drawn, student)["file"].toString();
        };
        makeFile(folder(), "private/" + fileOf("sample") + ".csv", bytesOf("private/rabbit.csv"));
        const QByteArrayList students = QByteArray("c d e f g h i j").split(' ');
        for (const QByteArray& student : students)
            handIn(student, "0.5");
        QCOMPARE(mark().status, 1);
        for (const QByteArray& student : students)
            VERIFY_MENTIONS(sheet(), '\n' + student +
                                         (fileOf(student) == fileOf("sample") ? ",,marked,5," : ",,unmarked,,5,,,"));
    }

    void feedbackNamesNoFolder()
    {
        // The task does not use the track, so it is the student who runs into its fault.
        makeFile(folder(), "lab.toml",
                 QByteArray(trackedLab).replace("path = \"track\", ", "").replace("points = 4", "unlock = ['path']"));
        QFile::remove(folder().filePath("private/rabbit.csv"));
        makeFile(folder(), "class/bob.toml",
                 "lab = 'tracked'\nstudent = 'bob'\n[[answers]]\ntask = 'y'\nvalue = '1'\nsettings.path = 'track'\n");
        QCOMPARE(mark().status, 0);
        const QString page = bytesOf("class/grades-feedback/bob.html");
        VERIFY_MENTIONS(page, "rabbit.csv");
        QVERIFY(!page.contains("private") && !page.contains(QDir(folder().path()).dirName()));
    }
};

PURSUIT_TEST(MarkingTest);

} // namespace
} // namespace pursuit::test

#include "marking_test.moc"
