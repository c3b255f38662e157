// From a course system's download to its gradebook. The layouts are those of each system's own source or manual.

#include "app/export/lab_documents.h"
#include "app/marking/zip.h"
#include "core/base/files.h"
#include "tests/cli/program.h"

#include <QDir>
#include <QJsonArray>
#include <QUuid>

namespace pursuit::test {
namespace {

/// Each student has an n of their own, from 10 to 99.
constexpr auto courseLab = R"(id = "count"
scenario = "dog-rabbit"
parameters = {n = {from = 10, to = 99, step = 1}}
settings = {steps = 10, t_end = 0.5, capture = "off"}
[[tasks]]
id = "steps"
kind = "number"
title = "Steps"
text = "How many steps? Your number is {n}."
predict = "More than {n}?"
points = 4
answer = "steps"
tolerance = 0.1
mistakes = [{answer = "steps + 1", feedback = "That counts the start."}]
solution = {}
[[tasks]]
id = "end"
kind = "number"
title = "End"
text = "When?"
answer = "t"
tolerance = 0.01
solution = {}
)";

QByteArray work(const QByteArray& student, const QByteArray& steps = "10", const QByteArray& header = {})
{
    return "lab = 'count'\nstudent = '" + student + "'\n" + header + "\n[[answers]]\ntask = 'steps'\nvalue = '" +
           steps + "'\nprediction = 'No'\n[[answers]]\ntask = 'end'\nvalue = '0.5'\n";
}

using Files = QMap<QString, QByteArray>;

class CourseTest : public ProgramTest {
    Q_OBJECT

    QByteArray zipOf(const Files& files)
    {
        const QTemporaryDir parts;
        QMap<QString, QString> paths;
        for (const auto& [name, bytes] : files.asKeyValueRange())
            paths[name] = makeFile(parts, QUuid::createUuid().toString(QUuid::Id128), bytes);
        writeZip(parts.filePath("all.zip"), paths);
        return readBytes(parts.filePath("all.zip"));
    }

    Result mark(const Files& download, const QByteArray& gradebook, const QString& more = {})
    {
        makeFile(folder(), "in.zip", zipOf(download));
        makeFile(folder(), "book.csv", gradebook);
        return run("lab mark in.zip --lab lab.toml -o out/marked.csv --json " + more +
                   (gradebook.isEmpty() ? "" : " --gradebook book.csv"));
    }

    QByteArray filled() const { return bytesOf("out/marked.csv"); }

    QStringList namesIn(const QString& zip) const
    {
        return execute("python3", "-m zipfile -l " + zip)
            .out.remove(QRegularExpression(R"( +\d{4}-\d\d-\d\d .*|File Name.*)"))
            .split('\n', Qt::SkipEmptyParts);
    }

    /// The statuses and notes of one sender's files.
    static QString rowsOf(const Result& result, const QString& sender)
    {
        QStringList rows;
        for (const auto& row : result.json()["submissions"].toArray()) {
            if (const QJsonObject file = row.toObject(); file["sender_id"] == sender)
                rows << (file["status"].toString() + ' ' + file["note"].toString()).trimmed();
        }
        return rows.join('\n');
    }

    static QString moodle(int number, const QString& file)
    {
        return QString("Pupil %1_%1_assignsubmission_file/").arg(number) + file;
    }

    /// A line for each of the marks, which are those of the numbers from 1.
    static QByteArray moodleSheet(const QByteArrayList& marks, const QByteArray& most = "5.00")
    {
        QByteArray sheet = "\xef\xbb\xbfIdentifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum grade\"\n";
        for (qsizetype i = 0; i < marks.size(); ++i)
            sheet += QString(R"("Participant %1","Pupil %1",s%1@example.org,Submitted,%2,%3)")
                         .arg(QString::number(i + 1), marks[i], most)
                         .toUtf8() +
                     '\n';
        return sheet;
    }

private slots:
    void init()
    {
        QDir(folder().filePath("out")).removeRecursively();
        QVERIFY(QDir(folder().path()).mkpath("out"));
        makeFile(folder(), "lab.toml", courseLab);
    }

    void whateverIsHandedInIsMarkedOrAskedFor()
    {
        const lab::Sheet sheet = lab::sheetFor(registry(), lab::findLab(folder().filePath("lab.toml")), "s7");
        const QByteArray report = documentPdf(
            lab::labReport(registry(), sheet, lab::readSubmission(registry(), parseToml(work("s7"), "s7"), sheet)));
        const Result result = mark(
            {{moodle(1, "my lab FINAL (2).toml"), work("s1")},
             {moodle(1, "notes.docx"), QByteArray("\0\1", 2)},
             {moodle(2, "lab.toml.txt"),
              QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(work("s2", "11")))},
             {moodle(3, "lab"), work("S3")},
             {moodle(4, "week 3/lab.toml"), work("s4")},
             {moodle(5, "a.zip"), zipOf({{"../../b.zip", zipOf({{"lab.toml", work("s5")}, {"._lab.toml", "x"}})}})},
             {moodle(6, "a.toml"), work("s6", "3", "handed_in = '2026-03-01T10:00:00Z'")},
             {moodle(6, "b.toml"), work("s6", "10", "handed_in = '2026-03-02T10:00:00Z'")},
             {moodle(7, "report.pdf"), report},
             {moodle(8, "scan.pdf"), "%PDF-1.4"},
             {moodle(9, "count.toml"), courseLab},
             {moodle(10, "lab.toml"), work("s10").replace("count", "milne")},
             {moodle(11, ".DS_Store"), "x"},
             {"__MACOSX/" + moodle(1, "._lab.toml"), "x"}},
            moodleSheet(QByteArrayList(12)), "--feedback out/back.zip");
        QCOMPARE(result.status, 0);
        QCOMPARE(filled(), moodleSheet({"5", "1", "5", "5", "5", "5", "5", "", "", "", "", ""}));
        VERIFY_MENTIONS(rowsOf(result, "1"), "marked\nextra ");
        VERIFY_MENTIONS(rowsOf(result, "6"), "This one would get 1.\nmarked");
        for (const char* sender : {"8", "9", "11", "12"})
            VERIFY_MENTIONS(rowsOf(result, sender), "Ask for the .toml file");
        VERIFY_MENTIONS(rowsOf(result, "10"), R"(Ask for their file for "count")");
        QCOMPARE(namesIn("out/back.zip").size(), 11);
        QVERIFY(namesIn("out/back.zip").contains(moodle(8, "feedback.html")));
        QVERIFY(!QFileInfo::exists(folder().filePath("../b.zip")));
    }

    void noZipIsPromisedWhileAllFeedbackWaits()
    {
        makeFile(folder(), "lab.toml",
                 courseLab +
                     QByteArray("[[tasks]]\nid = 'why'\nkind = 'text'\ntitle = 'Why'\ntext = 'Why?'\npoints = 1\n"));
        makeFile(folder(), "in.zip",
                 zipOf({{moodle(1, "a.toml"), work("s1") + "[[answers]]\ntask = 'why'\nvalue = 'So.'\n"}}));
        const Result result = run("lab mark in.zip --lab lab.toml -o out/marked.csv --feedback out/back.zip");
        VERIFY_MENTIONS(result.out + result.err, "There is no back.zip yet");
        QVERIFY(!(result.out + result.err).contains("out/back.zip"));
    }

    void onlyTheMarksChange_data()
    {
        QTest::addColumn<QString>("ada");
        QTest::addColumn<QString>("bob");
        QTest::addColumn<QString>("sheet"); // with %1 and %2 for their cells
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QString>("feedback");
        QTest::newRow("Moodle, flat")
            << "Ada Lovelace_71_assignsubmission_file_a_b.toml" << "Bob O'Neil_9_assignsubmission_file_a.toml"
            << "Identifier,Full name,Grade,Maximum Grade,Feedback comments\r\nParticipant 9,Bob O'Neil,%2,5.00,\"a,\r\n"
               "b\"\r\nParticipant 71,Ada Lovelace,%1,5.00,=1+1"
            << "UTF-8" << "Ada Lovelace_71_assignsubmission_file_feedback.html";
        QTest::newRow("Moodle in Ukrainian")
            << "Ада_71_assignsubmission_file_/a.toml" << "Боб_9_assignsubmission_file_/a.toml"
            << "Ідентифікатор;Ім'я;Стан;Оцінка;Найвища;Змінено\nУчасник71;Ада;Так;%1;5;-\nУчасник9;Боб;Так;%2;5;-"
               "\n"
            << "UTF-8" << "Ада_71_assignsubmission_file_/feedback.html";
        QTest::newRow("Canvas") << "lovelaceada_LATE_71_900_a_1_2-1.toml" << "o_neil_9_901_a.toml"
                                << "Student,ID,SIS User ID,Section,Lab (31),Current Score\n,,,,Manual Posting,\n    "
                                   "Points Possible,,,,5.00,"
                                   "(read only)\n,,,,,\n\"Lovelace, Ada\",71,ada,Sección 1,%1,007\n\"O'Neil, "
                                   "Bob\",9,bob,A,%2,\n\"Student, Test\",3,,A,,\n"
                                << "ISO-8859-1" << "lovelaceada_LATE_71_900_feedback.html";
        QTest::newRow("Blackboard")
            << "Lab_2_a_l_attempt_2026-03-01-10-00-00_a.toml" << "Lab_2_a_b_attempt_2026-03-01-10-00-00_a.toml"
            << "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Lab_1 [Total Pts: 5 Score] |4\"\t\"Lab_2 [Total Pts: 5 "
               "Score] "
               "|5\"\r\n\"Лавлейс\"\t\"Ада\"\t\"a_l\"\t\"3\"\t\"%1\"\r\n\"O'Neil\"\t\"Bob\"\t\"a_b\"\t\"\"\t\"%2\"\r\n"
            << "UTF-16LE" << "Lab_2_a_l_attempt_2026-03-01-10-00-00_feedback.html";
    }

    void onlyTheMarksChange()
    {
        QFETCH(const QString, ada);
        QFETCH(const QString, bob);
        QFETCH(const QString, sheet);
        QFETCH(const QString, encoding);
        QFETCH(const QString, feedback);
        const auto encoded = [&](const QString& first, const QString& second) -> QByteArray {
            return QStringEncoder(encoding.toLatin1(), QStringEncoder::Flag::WriteBom)(sheet.arg(first, second));
        };
        for (int again = 0; again < 2; ++again) {
            const Result result =
                mark({{ada, work("ada")}, {bob, work("bob", "3")}}, encoded("", ""), "--feedback out/back.zip");
            QVERIFY2(result.status == 0, qPrintable(result.err));
            QCOMPARE(filled(), encoded("5", "1"));
            QVERIFY2(namesIn("out/back.zip").contains(feedback), qPrintable(namesIn("out/back.zip").join('\n')));
            QVERIFY(!result.err.contains("old file"));
        }
    }

    void aUsernameThatEndsLikeAnothersIsNotTakenForIt()
    {
        const QString sheet =
            "Last Name,First Name,Username,Quiz [Total Pts: 5] |1\nS,B,smith,\nT,Y,ty,%1\nN,O,123,%1\n";
        const Result result = mark({{"Quiz_a_smith_attempt_2026-05-01-10-00-00_a", work("a_smith")},
                                    {"Quiz_00123_attempt_2026-05-01-10-00-00_a", work("00123")},
                                    {"Quiz_ty_attempt_2026-05-01-10-00-00_a", work("ty", "3")},
                                    {"Quiz_ty_attempt_2026-05-01-11-00-00_a", work("tyy")}},
                                   sheet.arg("").toUtf8());
        QCOMPARE(filled(), sheet.arg("5").toUtf8());
        VERIFY_MENTIONS(rowsOf(result, "a_smith"), "no row");
        QCOMPARE(rowsOf(result, "123"), "marked");
    }

    void theColumnIsNeverGuessed()
    {
        const Files download{{"ada_1_5_a.toml", work("ada", "3")}, {"bob_2_6_a.toml", work("bob")}};
        const QString sheet =
            "Student;ID;Section;One (8);Two (9)\nPoints Possible;;;5,00;7,50\nAda;1;A;%1\nBob;2;A;;EX\n";
        const Result result = mark(download, sheet.arg("").toUtf8());
        QCOMPARE(result.status, 2);
        VERIFY_MENTIONS(result.err, "One (8); Two (9)");
        VERIFY_MENTIONS(mark(download, sheet.arg("").toUtf8(), "--column two").err, "scaled");
        QCOMPARE(filled(), sheet.arg(";1,5").toUtf8());
    }

    void aSheetOfOnesOwnIsFilledByTheStudentsIds()
    {
        const Files download{{"lab_1_2026_ada.toml", work("Ada")}, {"lab_1_2026_bob.toml", work("bob", "3")}};
        QCOMPARE(mark(download, "Name,Login,Lab 1\nB,bob,\nA,ada,\nC,cy,\n", "--column \"Lab 1\"").status, 0);
        QCOMPARE(filled(), "Name,Login,Lab 1\nB,bob,1\nA,ada,5\nC,cy,\n");
    }

    void anIdThatIsNotTheSendersIsFlaggedAndMarked()
    {
        const Result result = mark({{moodle(1, "a"), work("s1")},
                                    {moodle(2, "a"), work("s1")},
                                    {moodle(3, "a"), work("s33")},
                                    {moodle(4, "a"), work("s4")}},
                                   moodleSheet(QByteArrayList(4)));
        QCOMPARE(filled(), moodleSheet({"5", "5", "5", "5"}));
        VERIFY_MENTIONS(rowsOf(result, "1"), "also came from Pupil 2");
        VERIFY_MENTIONS(rowsOf(result, "2"), R"("s1" goes with Pupil 1)");
        VERIFY_MENTIONS(rowsOf(result, "3"), R"("s33" is not one that is known)");
        QCOMPARE(rowsOf(result, "4"), "marked");
        QVERIFY(!bytesOf("out/marked-feedback/pupil-2-2.html").contains("Pupil 1"));
        VERIFY_MENTIONS(bytesOf("out/marked-feedback/pupil-2-2.html"), "Marks: 5 of 5");
    }

    void noOtherSheetIsReplaced()
    {
        const Files download{{moodle(1, "a"), work("s1")}};
        const QByteArray term = "Name,Lab 1\nAda,3\n";
        makeFile(folder(), "out/marked.csv", term);
        for (const QByteArray& gradebook : {QByteArray(), moodleSheet({""})}) {
            const Result result = mark(download, gradebook);
            QCOMPARE(result.status, 2);
            VERIFY_MENTIONS(result.err, "is not replaced");
            QCOMPARE(filled(), term);
        }
        QFile::remove(folder().filePath("out/marked.csv"));
        VERIFY_MENTIONS(mark({{moodle(7, "a"), work("s7")}}, moodleSheet({""})).err, "another class");
        VERIFY_MENTIONS(mark(download, {}, "--feedback in.zip").err, "in.zip");
        QCOMPARE(namesIn("in.zip"), download.keys());
    }

    void anEarlierClassLeavesTheFeedback()
    {
        QCOMPARE(mark({{"a.toml", work("ada")}}, {}).status, 0);
        QCOMPARE(mark({{"b.toml", work("bob")}}, {}).status, 0);
        QCOMPARE(QDir(folder().filePath("out/marked-feedback")).entryList(QDir::Files), QStringList{"bob.html"});
        VERIFY_MENTIONS(bytesOf("out/marked-earlier/ada.html"), "Marks: 5");
        QCOMPARE(QDir(folder().filePath("out")).entryList({"marked-2*.csv"}).size(), 1);
    }

    void aZipPastALimitIsRefused()
    {
        QByteArray nested = work("s2");
        for (int depth = 0; depth < 5; ++depth)
            nested = zipOf({{"a.zip", nested}});
        QByteArray huge = zipOf({{"a.toml", work("s3")}});
        const auto stating = [&](const QByteArray& size) {
            return QByteArray(huge).replace(huge.indexOf("PK\x01\x02") + 24, 4, size); // in its directory
        };
        const Result result = mark({{moodle(1, "a"), work("s1")},
                                    {moodle(2, "a.zip"), nested},
                                    {moodle(3, "a.zip"), stating("\x01\x01\x01\x7f")},
                                    {moodle(4, "a.zip"), stating(QByteArray("\x05\0\0\0", 4))}},
                                   {});
        QCOMPARE(rowsOf(result, "1"), "marked");
        VERIFY_MENTIONS(rowsOf(result, "2"), "limit of 3 zips");
        VERIFY_MENTIONS(rowsOf(result, "3"), "limit of 200 MB");
        VERIFY_MENTIONS(rowsOf(result, "4"), "broken");
        makeFile(folder(), "in.zip", stating("\x01\x01\x01\x7f"));
        VERIFY_MENTIONS(run("lab mark in.zip -o out/x.csv").err, "limit of 2000 MB");
        makeFile(folder(), "many.py",
                 "import zipfile\nwith zipfile.ZipFile('in.zip', 'w') as z:\n"
                 "    for i in range(50001): z.writestr(str(i), '')\n");
        QCOMPARE(execute("python3", "many.py").status, 0);
        VERIFY_MENTIONS(run("lab mark in.zip -o out/x.csv").err, "limit of 50000 files");
    }

    void theSummaryQuotesEachStudentsOwnQuestion()
    {
        QCOMPARE(mark({{"a", work("ada", "11")}, {"b", work("bob", "11")}, {"<c>", "x"}}, {}).status, 0);
        const QString summary = bytesOf("out/marked-summary.html");
        for (const QString& student : QStringList{"ada", "bob"}) {
            const QString n = lab::studentValues(lab::findLab(folder().filePath("lab.toml")), student)["n"].toString();
            VERIFY_MENTIONS(summary.section("<h3>" + student, 1, 1).section("<h", 0, 0), "More than " + n + '?');
        }
        VERIFY_MENTIONS(summary, "That counts the start. (2)");
        VERIFY_MENTIONS(summary, "<td>No (1)</td><td>10 (1)</td><td>0 of 1</td>");
        QVERIFY(!summary.contains("<c>"));
    }

    void aVariantsAnswersStayWithTheInstructor()
    {
        VERIFY_RUNS("lab variant one-step -o out/mine.toml");
        QCOMPARE(run("lab variant one-step -o out/mine.toml").status, 2);
        VERIFY_RUNS("lab check out/mine.toml --students 2 -o out/theirs.toml");
        for (const char* secret : {"answer =", "require", "tolerance", "mistakes", "solution", "error.max"})
            QVERIFY2(!bytesOf("out/theirs.toml").contains(secret), secret);
        QVERIFY(!run("lab show out/theirs.toml --student ada --solutions").out.contains("Answer:"));

        const auto sheetOf = [&](const QString& name) {
            return lab::sheetFor(registry(), lab::findLab(folder().filePath(name)), "ada");
        };
        const lab::Sheet mine = sheetOf("out/mine.toml");
        const lab::Sheet theirs = sheetOf("out/theirs.toml");
        QVERIFY(mine.values != lab::studentValues(lab::findLab("one-step"), "ada"));
        lab::Submission submission{theirs.labId, "ada"};
        for (const lab::Task& task : mine.tasks)
            submission.answers[task.id] = lab::workedAnswer(registry(), mine, task);
        for (const lab::Assessment& one : lab::assessAll(registry(), theirs, submission, lab::Purpose::SelfCheck))
            QCOMPARE(one.verdict, lab::Assessment::Verdict::Recorded);
        makeFile(folder(), "out/ada.toml", lab::submissionToml(registry(), submission, theirs).toUtf8());
        VERIFY_MENTIONS(run("lab mark out/ada.toml --lab out/theirs.toml -o out/g.csv").err, "students' copy");
        VERIFY_RUNS("lab mark out/ada.toml --lab out/mine.toml -o out/g.csv");
        VERIFY_MENTIONS(bytesOf("out/g.csv"), "ada,,marked,5,5,");
    }

    void gradescopesScriptWritesItsResults()
    {
        VERIFY_RUNS("lab check lab.toml --students 2 --autograder out/source");
        const QDir top(folder().filePath("out"));
        QVERIFY(top.mkpath("submission") && top.mkpath("results"));
        QVERIFY(QFile::copy(top.filePath("source/run_autograder"), top.filePath("run_autograder")));
        const auto results = [&] {
            execute(top.filePath("run_autograder"), {}, {"PATH=" + QFileInfo(PROGRAM).path() + ":/usr/bin:/bin"});
            return QJsonDocument::fromJson(bytesOf("out/results/results.json")).object();
        };
        makeFile(folder(), "out/submission/scan.pdf", "%PDF");
        QCOMPARE(results()["score"], 0);
        VERIFY_MENTIONS(results()["output"].toString(), "Save the file to hand in");
        makeFile(folder(), "out/submission/lab.txt", work("ada", "11"));
        makeFile(folder(), "out/submission_metadata.json", R"({"users": [{"email": "bob@example.org"}]})");
        const QJsonObject marked = results();
        QCOMPARE(marked["score"], 1);
        VERIFY_MENTIONS(marked["output"].toString(), "not an id that Gradescope has");
        const QJsonObject first = marked["tests"][0].toObject();
        QVERIFY(first["name"] == "Steps" && first["score"] == 0 && first["max_score"] == 4);
        VERIFY_MENTIONS(first["output"].toString(), "That counts the start.");
    }
};

PURSUIT_TEST(CourseTest);

} // namespace
} // namespace pursuit::test

#include "course_test.moc"
