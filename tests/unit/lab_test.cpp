#include "app/marking/grades.h"
#include "core/base/files.h"
#include "core/lab/evidence.h"
#include "core/lab/expression.h"
#include "core/lab/proof.h"
#include "core/lab/typed_answer.h"
#include "tests/support/suite.h"

#include <numbers>

namespace pursuit::test {
namespace {

using namespace lab;
using Verdict = Assessment::Verdict;

/// Euler's result for y' = -y at t = 1 in n steps is (1 - 1/n)^n times the start.
QByteArray decayLab()
{
    return R"(id = "decay"
title = "Decay"
notes = "Keep this from them."
scenario = "equations"
[parameters]
y0 = {from = 2, to = 900, step = 0.5}
n = [8, 16, 32]
twice = "2*n"
[settings]
initial = ["{y0}"]
t_end = 1
steps = 4
[[runs]]
scheme = "euler"
[[tasks]]
id = "end"
kind = "number"
title = "The end"
text = "Take {n} steps from {y0}."
unlock = ["steps"]
points = 4
answer = "final.y"
tolerance = "0.01%"
require = [{that = "steps == n", otherwise = "You took {=steps} steps.", costs = 0.25}]
mistakes = [{answer = "y0/e", feedback = "That is the exact value."}]
solution = {settings = {steps = "{n}"}, answer = "y0*(1 - 1/n)^n"}
[[tasks]]
id = "side"
kind = "choice"
title = "Which side?"
text = "Euler ends"
choices = [{text = "above", when = "final.y > y0/e"}, {text = "below", when = "final.y < y0/e"}]
solution = {}
[[tasks]]
id = "why"
kind = "text"
title = "Why?"
text = "Say why."
)";
}

class LabTest : public QObject {
    Q_OBJECT

    Lab labOf(const QByteArray& text = decayLab()) { return findLab(makeFile(mFolder, "lab.toml", text)); }

    /// Without the code that marks it.
    static Submission careful(const Sheet& sheet, double steps = 0)
    {
        const double n = steps > 0 ? steps : sheet.values["n"].toDouble();
        Answer end{.given = true,
                   .value = QString::number(sheet.values["y0"].toDouble() * std::pow(1 - 1 / n, n), 'g', 6),
                   .experiment = sheet.tasks[0].lock.setup};
        assignToAll(end.experiment, "steps", n);
        const Experiment& setup = sheet.tasks[1].lock.setup;
        return {sheet.labId,
                sheet.student,
                {},
                {},
                {{"end", end},
                 {"side", {.given = true, .value = "2", .experiment = setup}},
                 {"why", {.given = true, .value = "<script>convex</script>", .experiment = setup}}}};
    }

    QTemporaryDir mFolder;

private slots:
    void numbersAreTakenAsTyped()
    {
        for (const char* text : {"0.0012", "0,0012", "1.2e-3", "1,2E-3", "1.2×10⁻³", "1,2·10^-3", "1.2 x 10^-3",
                                 "1.2*10**(-3)", "≈ 0.0012 m", "e = 12/10000.", ".0012m", "1.2e−3"})
            VERIFY_NEAR(typedNumber(text, "m"), 0.0012, 1e-18);
        QCOMPARE(typedNumber("12 500"), 12500.0);
        QCOMPARE(typedNumber("−57,5°", "°"), -57.5);
        QCOMPARE(typedNumber("4 %", "%"), 4.0);
        QCOMPARE(typedNumber("1,5 МДж", "MJ"), 1.5);
        VERIFY_NEAR(typedNumber("1.2 mm", "m"), 0.0012, 1e-18);
        VERIFY_NEAR(typedNumber("0,5 мин", "s"), 30, 1e-14);
        VERIFY_NEAR(typedNumber("36 km/h", "м/с"), 10, 1e-14);
        VERIFY_NEAR(typedNumber("pi/2 rad", "°"), 90, 1e-13);
        VERIFY_MENTIONS(complaintOf([] { typedNumber("1,250"); }), "Write 1.250 or 1250");
        VERIFY_MENTIONS(complaintOf([] { typedNumber("1.2 s", "m"); }), "in m, without \"s\"");
        VERIFY_MENTIONS(complaintOf([] { typedNumber("about 1.2 i think", "m"); }), "without \"i think\"");
        VERIFY_MENTIONS(complaintOf([] { typedNumber("small"); }), "cannot be read");
        for (const char* text : {"(0.5, -1.5)", "0,5; -1,5", "0.5,-1.5", "[0.5 -1.5]", "0,5, -1,5", "x = 0.5; y = -1.5",
                                 "0.5, -sqrt(2.25)", "(1+1)/4; -1.5", "(1/2); (-3/2)", "((1+1)/4, -sqrt(2.25))"})
            QCOMPARE(typedPoint(text), (std::vector{0.5, -1.5}));
        VERIFY_MENTIONS(complaintOf([] { typedPoint("0,5,1,5"); }), "two numbers");
    }

    void conditionsCompare()
    {
        const Lookup names = [](const QString& name) { return name == "a.b" ? 2 : notANumber; };
        QCOMPARE(evaluate("1e-1*max(a.b, 1)^2 + 0*pi", names), 0.4);
        for (const char* text : {"a.b", "a.b == 0.2*10", "a.b >= 2 and a.b <= 2", "a.b > 3 or a.b != 1", "not a.b < 2",
                                 "gone > 1 or a.b > 1"})
            QVERIFY2(holds(text, names), text);
        for (const char* text : {"a.b - 2", "a.b < 2", "a.b > 1 and a.b > 3", "gone < 1", "not gone < 1", "not a.b"})
            QVERIFY2(!holds(text, names), text);
    }

    void valuesComeFromTheIdAlone()
    {
        // From sha256sum: the first 8 bytes of the hash of "decay\nada lovelace\ny0" are c624855bfae06def, which is 896
        // modulo 1797.
        const QVariantMap values = studentValues(labOf(), "  Ada   LOVELACE ");
        QCOMPARE(values["y0"].toDouble(), 2 + 0.5 * 896);
        QCOMPARE(values["twice"].toDouble(), 2 * values["n"].toDouble());
    }

    void anErrorCopiedFromTheTableIsRight()
    {
        // Four steps of Euler from 9 end 9 (1/e − 0.75⁴) = 0.4633 from the truth, which the table prints as 0.46.
        const Sheet sheet = sheetFor(
            registry(),
            labOf(decayLab().replace("[\"{y0}\"]", "[9]").replace("answer = \"final.y\"", "answer = \"error.final\"")),
            "ada");
        const auto pointsFor = [&](const QString& value) {
            const Answer answer{.given = true, .value = value, .experiment = sheet.tasks[0].lock.setup};
            return assess(registry(), sheet, sheet.tasks[0], answer, Purpose::Marking).points;
        };
        QCOMPARE(pointsFor("0.46326"), 3);
        QCOMPARE(pointsFor("4.6e-1"), 3);
        QCOMPARE(pointsFor("0.47"), 0);
        QCOMPARE(pointsFor("0.5"), 0);
    }

    void aTrueReadingOfTheWrongRunKeepsMostMarks()
    {
        const Sheet sheet = sheetFor(registry(), labOf(), "ada");
        const auto marked = [&](const Answer& answer) {
            return assess(registry(), sheet, sheet.tasks[0], answer, Purpose::Marking);
        };
        QCOMPARE(marked(careful(sheet).answers["end"]).points, 4.0);
        const Assessment partly = marked(careful(sheet, 5).answers["end"]);
        QCOMPARE(partly.points, 3.0);
        VERIFY_MENTIONS(partly.feedback.join(' '), "You took 5 steps");

        Answer textbook = careful(sheet).answers["end"];
        const QString right =
            std::exchange(textbook.value, QString::number(sheet.values["y0"].toDouble() / std::numbers::e));
        QCOMPARE(marked(textbook).points, 0.0);
        QCOMPARE(marked(textbook).feedback, QStringList{"That is the exact value."});
        textbook.value = QString::number(right.toDouble(), 'g', 1);
        VERIFY_MENTIONS(marked(textbook).feedback.join(' '), "rounded too far");
        // The right number, with no run behind it.
        const Assessment unfounded = marked({.given = true, .value = right, .experiment = sheet.tasks[0].lock.setup});
        QCOMPARE(unfounded.points, 0.0);
        QCOMPARE(unfounded.feedback.filter(right.left(3)).size(), unfounded.feedback.filter("is read as").size());
        textbook.value = "123456";
        QCOMPARE(marked(textbook).reason, "That is not the value for your run.");
    }

    void measuringAtTheCaptureIsDiagnosed()
    {
        const Sheet sheet = sheetFor(registry(), findLab("find-the-order"), "ada");
        const Task& task = sheet.tasks[1];
        const Assessment guess = assess(
            registry(), sheet, task, {.given = true, .value = "4", .experiment = task.lock.setup}, Purpose::SelfCheck);
        QCOMPARE(guess.verdict, Verdict::Wrong);
        VERIFY_MENTIONS(guess.feedback.join(' '), "You measured at the moment of capture");
    }

    void aSelfCheckDoesNotTellChoicesApart()
    {
        const Sheet sheet = sheetFor(registry(), labOf(), "ada");
        const auto checked = [&](const char* value, Purpose purpose) {
            return assess(registry(), sheet, sheet.tasks[1],
                          {.given = true, .value = value, .experiment = sheet.tasks[1].lock.setup}, purpose);
        };
        QCOMPARE(checked("1", Purpose::SelfCheck).feedback, checked("2", Purpose::SelfCheck).feedback);
        QCOMPARE(checked("1", Purpose::SelfCheck).verdict, checked("2", Purpose::SelfCheck).verdict);
        QCOMPARE(checked("1", Purpose::Marking).points, 0.0);
        QCOMPARE(checked("2", Purpose::Marking).points, 1.0);
    }

    void theLatestOfAStudentsFilesCounts()
    {
        const Lab lab = labOf();
        const Sheet sheet = sheetFor(registry(), lab, "ada");
        const QTemporaryDir inbox;
        // The second is the latest, though the third's clock shows a later hour.
        for (const auto& [name, time] : {std::pair("a.toml", ""),
                                         {"b.toml", "2026-03-09T14:05:00-05:00"},
                                         {"c.toml", "2026-03-09T18:00:00+01:00"}}) {
            Submission submission = careful(sheet);
            submission.handedIn = QDateTime::fromString(time, Qt::ISODate);
            makeFile(inbox, name, submissionToml(registry(), submission, sheet).toUtf8());
        }
        const ClassMarks marks =
            writeGrades(registry(), markClass(registry(), {inbox.path(), lab, mFolder.filePath("latest.csv")}));
        QStringList statuses;
        for (const MarkedFile& file : marks.files)
            statuses << statusId(file.status);
        QCOMPARE(statuses, (QStringList{"duplicate", "marked", "duplicate"}));
        VERIFY_MENTIONS(marks.files[2].note, "b.toml has the same student id and is later");
        VERIFY_MENTIONS(readTextFile(mFolder.filePath("latest.csv"), 1e6), "b.toml,,2026-03-09 14:05:00-05:00\n");
    }

    void anAnswerThatCannotBeReadIsWrongOnlyInMarking()
    {
        const Sheet sheet = sheetFor(registry(), labOf(), "ada");
        Answer answer = careful(sheet).answers["end"];
        answer.value = "quite small";
        QCOMPARE(assess(registry(), sheet, sheet.tasks[0], answer, Purpose::SelfCheck).verdict, Verdict::Unjudged);
        QCOMPARE(assess(registry(), sheet, sheet.tasks[0], answer, Purpose::Marking).verdict, Verdict::Wrong);
    }

    void aParameterOutsideQuotesGetsAHint()
    {
        VERIFY_MENTIONS(complaintOf([&] { labOf(decayLab().replace("steps = 4", "steps = {n}")); }),
                        "go in quotes: steps = \"{n}\"");
    }

    void aClassIsMarkedOnEvidenceAlone()
    {
        const Lab lab = labOf();
        const QTemporaryDir inbox;
        const auto handIn = [&](const QString& student, const std::function<void(Submission&)>& edit = {}) {
            const Sheet sheet = sheetFor(registry(), lab, student);
            Submission submission = careful(sheet);
            if (edit)
                edit(submission);
            return submissionToml(registry(), submission, sheet).toUtf8();
        };
        const QString scheme = makeFile(mFolder, "scheme.toml", "[runge_kutta]\na = [[]]\nb = [1]\n");
        makeFile(inbox, "a.toml", handIn("ada", [](Submission& work) { work.name = "=HYPERLINK(1)"; }));
        makeFile(inbox, "b.toml", handIn("ada").replace("\"ada\"", "\"bob\""));
        makeFile(inbox, "c.toml", handIn("cy", [](Submission& work) {
                                      work.answers["end"].value = "1";
                                  }).replace("hints =", "points = 4\nhints ="));
        makeFile(inbox, "d.toml", handIn("ADA"));
        makeFile(inbox, "e.toml", handIn("eve").left(333) + '"');
        makeFile(inbox, "f.toml", handIn("fay").replace("scheme = \"euler\"", "scheme = \"" + scheme.toUtf8() + '"'));
        makeFile(inbox, "g.toml",
                 handIn("../gus", [](Submission& work) { assignToAll(work.answers["end"].experiment, "steps", 1e9); }));
        makeFile(inbox, "h.toml", handIn("hal").replace("\"decay\"", "\"milne\""));
        makeFile(inbox, "i.toml",
                 handIn("ivy", [](Submission& work) { assignToAll(work.answers["end"].experiment, "t_end", 1.001); }));

        for (const char* name :
             {"first.csv", "grades.csv", "grades.csv"}) { // none takes another's files for submissions
            const ClassMarks marks =
                writeGrades(registry(), markClass(registry(), {inbox.path(), lab, inbox.filePath(name)}));
            VERIFY_MENTIONS(marks.files[8].note, "was the lab changed");
            QStringList rows;
            for (const MarkedFile& file : marks.files)
                rows << statusId(file.status) + ' ' + QString::number(file.points());
            QCOMPARE(rows, (QStringList{"marked 5", "marked 0", "broken 0", "duplicate 5", "broken 0", "broken 0",
                                        "marked 1", "other-lab 0", "marked 1"}));
            VERIFY_MENTIONS(marks.files[5].note, "may not name a scheme file");
            VERIFY_MENTIONS(marks.files[6].assessments[0].reason, "more work than marking allows");
        }
        VERIFY_MENTIONS(readTextFile(inbox.filePath("grades.csv"), 1e6),
                        "ada,'=HYPERLINK(1),marked,5,5,4,1,a.toml,,\n");
        QCOMPARE(QDir(inbox.filePath("grades-feedback")).entryList(QDir::Files).size(), 4);
        VERIFY_MENTIONS(readTextFile(inbox.filePath("grades-feedback/bob.html"), 1e6),
                        "not the one set for this student");
        const QString summary = readTextFile(inbox.filePath("grades-summary.html"), 1e6);
        VERIFY_MENTIONS(summary, "&lt;script&gt;convex");
        VERIFY_MENTIONS(summary, "3 of 4");
    }

    void workSurvivesSaving()
    {
        for (const Lab& lab : bundledLabs()) {
            const Sheet sheet = sheetFor(registry(), lab, "ada");
            Submission work{lab.id, "ada"};
            for (const Task& task : sheet.tasks)
                work.answers[task.id] = workedAnswer(registry(), sheet, task);
            const Submission reread =
                readSubmission(registry(), parseToml(submissionToml(registry(), work, sheet), "saved"), sheet);
            const std::vector<Assessment> marks = assessAll(registry(), sheet, reread, Purpose::Marking);
            for (std::size_t i = 0; i < marks.size(); ++i)
                QVERIFY2(marks[i].points == sheet.tasks[i].points,
                         qPrintable(lab.id + ": " + marks[i].feedback.join(' ')));
        }
    }

    void theStudentsCopyHasNoSecretsAndTheSameTasks()
    {
        const QString copy = studentCopy(labOf());
        for (const char* secret : {"Keep this", "solution", "when", "(1 - 1/n)", "twice"})
            QVERIFY2(!copy.contains(secret), secret);
        std::vector<Lab> labs = bundledLabs();
        labs.push_back(labOf());
        for (const Lab& lab : labs) {
            const Sheet whole = sheetFor(registry(), lab, "ada");
            const Sheet theirs = sheetFor(registry(), labFrom(parseToml(studentCopy(lab), "copy")), "ada");
            for (std::size_t i = 0; i < whole.tasks.size(); ++i) {
                QVERIFY(theirs.tasks.at(i).text == whole.tasks[i].text &&
                        theirs.tasks[i].lock.setup == whole.tasks[i].lock.setup);
                // Right or wrong, a check needs no parameter that the copy has dropped.
                const Answer worked = workedAnswer(registry(), whole, whole.tasks[i]);
                for (const Answer& answer : {worked,
                                             {.given = true, .value = "1e9", .experiment = worked.experiment},
                                             {.given = true, .value = "1", .experiment = whole.tasks[i].lock.setup}})
                    QCOMPARE(assess(registry(), theirs, theirs.tasks[i], answer, Purpose::SelfCheck).feedback,
                             assess(registry(), whole, whole.tasks[i], answer, Purpose::SelfCheck).feedback);
            }
        }
    }

    void mistakesAreFoundByLine_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("complaint");
        const auto add = [](const char* from, const char* to, const char* complaint) {
            QTest::newRow(to) << decayLab().replace(from, to) << complaint;
        };
        add("points", "pionts", R"(line 21: "pionts" has no meaning here. Did you mean "points"?)");
        add("from {y0}", "from {y1}", "line 19: {y1} names no parameter");
        add("{=steps} steps", "{error.max} steps", "line 24: {error.max} names no parameter. Write {=formula}");
        add("[\"{y0}\"]", "[\"{y1}\"]", "line 10: There is no parameter \"y1\"");
        add(", step = 0.5}", "}", "line 6: a range has exactly from, to and step");
        add("\"y0/e\", f", "\"final.y\", f", "line 25: this mistake is the task's own answer");
        add("\"y0*(1 - 1/n)^n\"", "\"1\"", "It answers 1, the task's formula gives");
        add("[\"steps\"]", "[\"stepz\"]", "line 20: There is no setting");
        add("\"final.y\"", "\"final.z\"", "line 22: \"final.z\" has no meaning");
        add("{=steps}", "{=stpes}", "line 24: \"stpes\"");
        add("^n\"", "^twice\"", "line 26: the worked solution does not get full marks");
        add("final.y > ", "final.y <= ", "line 27: 2 of the choices hold");
        add("solution = {}", "# none", "line 27: this task has no [tasks.solution]");
        add("step = 0.5", "step = -1", "line 6: the step must lead");
        add("kind = \"text\"", "kind = \"goal\"\nsolution = {}\nrequire = [{that = \"steps > 1\", otherwise = \"x\"}]",
            "line 34: a student who changes nothing");
    }

    void mistakesAreFoundByLine()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, complaint);
        VERIFY_MENTIONS(prove(registry(), labOf(text), 3).faults.join('\n'), complaint);
    }

    void sentencesTakeFormulasAndBraces()
    {
        const Sheet sheet = sheetFor(registry(), labOf(decayLab().replace("Say why.", "{{{=3*n}}}")), "ada");
        QCOMPARE(sheet.tasks[2].text, '{' + QString::number(3 * sheet.values["n"].toInt()) + '}');
    }

    void aimsMayBeAListOfParagraphs()
    {
        const Sheet sheet =
            sheetFor(registry(), labOf("aims = [\"First.\", \"Then {=1 + 1}.\"]\n" + decayLab()), "ada");
        QCOMPARE(sheet.aims, QString("First.\n\nThen 2."));
    }

    void anInitialValueIsFoundByItsVariable()
    {
        const Experiment spring{
            .scenario = "equations",
            .settings = {{"equations", QVariantList{"y' = v", "v' = -y"}}, {"initial", QVariantList{3.0, 5.0}}}};
        Evidence evidence(registry(), spring, {}, {});
        QCOMPARE(evidence("set.initial.y"), 3.0);
        QCOMPARE(evidence("set.initial.v"), 5.0);
        QCOMPARE(evidence("set.initial.1"), 5.0);
        QVERIFY(std::isnan(evidence("set.initial.w")));
    }

    void theUsualSlipsAreNamed()
    {
        const Sheet sheet = sheetFor(registry(), labOf(), "ada");
        const Answer right = careful(sheet).answers["end"];
        const auto checked = [&](const QString& value, Purpose purpose = Purpose::SelfCheck) {
            return assess(registry(), sheet, sheet.tasks[0],
                          {.given = true, .value = value, .experiment = right.experiment}, purpose);
        };
        VERIFY_MENTIONS(checked('-' + right.value).feedback.first(), "the sign");
        VERIFY_MENTIONS(checked(right.value + "*1.0003").feedback.first(), "close");
        VERIFY_MENTIONS(checked("1.4*10-6").feedback.first(), "read as 8.");
        VERIFY_MENTIONS(checked("no idea").feedback.first(), "cannot be read as a number");
        QCOMPARE(checked("8").reason, checked("-1e-9").reason);
        QCOMPARE(checked("8").reading, QString());
        QCOMPARE(checked("8", Purpose::Marking).reading, right.value);
    }

    void aTaskAboutAStudyLocksAllOfIt()
    {
        const QByteArray text = decayLab().replace("kind = \"choice\"", "kind = \"choice\"\nview = \"convergence\"");
        const Sheet sheet = sheetFor(registry(), labOf(text), "ada");
        const auto differenceIn = [&](const Task& task) {
            Experiment changed = task.lock.setup;
            changed.study["at"] = 0.5;
            return lockedDifference(registry(), task.lock, changed);
        };
        QCOMPARE(differenceIn(sheet.tasks[0]), QString());
        QCOMPARE(differenceIn(sheet.tasks[1]), "Study: at");
    }

    void costsThatAddUpToOneLeaveNothing()
    {
        const Sheet sheet = sheetFor(
            registry(),
            labOf("id = 'a'\nscenario = 'equations'\n[[tasks]]\nid = 'g'\nkind = 'goal'\ntitle = 'G'\ntext = 'G'\n"
                  "require = [{that = 't < 0', otherwise = 'No', costs = 0.7}, {that = 't < 0', otherwise = 'No', "
                  "costs = 0.3}]\n"),
            "ada");
        const Submission submission{.answers = {{"g", {.given = true, .experiment = sheet.tasks[0].lock.setup}}}};
        QCOMPARE(assessAll(registry(), sheet, submission, Purpose::Marking)[0].verdict, Verdict::Wrong);
    }

    void aLabForMarksDoesNotRecordATableThatCannotBeRead()
    {
        const Sheet sheet =
            sheetFor(registry(),
                     labOf("id = 'a'\nfor_marks = true\nwithheld = true\nscenario = 'equations'\n[[tasks]]\nid = 't'\n"
                           "kind = 'table'\ntitle = 'T'\ntext = 'T'\n"),
                     "ada");
        const auto verdictOn = [&](const QString& table) {
            Answer answer{.given = true, .experiment = sheet.tasks[0].lock.setup};
            answer.experiment.study["program"] = table;
            return assessAll(registry(), sheet, {.answers = {{"t", answer}}}, Purpose::SelfCheck)[0].verdict;
        };
        QCOMPARE(verdictOn("0 1\n0.1 0.9\n0.2 0.81\n0.3 0.729\n"), Verdict::Recorded);
        QCOMPARE(verdictOn("5 1\n3 7\n9 4\n1 1\n6 8\n2 3\n"), Verdict::Unjudged);
    }
};

PURSUIT_TEST(LabTest);

} // namespace
} // namespace pursuit::test

#include "lab_test.moc"
