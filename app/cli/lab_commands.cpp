#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/export/lab_documents.h"
#include "app/marking/class_tables.h"
#include "app/marking/grades.h"
#include "app/marking/gradescope.h"
#include "app/marking/handing_out.h"
#include "core/base/tr.h"
#include "core/lab/proof.h"
#include "core/plots/json.h"
#include "core/tex/passages.h"

#include <QJsonArray>

#include <functional>

namespace pursuit {
namespace {

using namespace lab;

void listLabs(bool json)
{
    QJsonArray labs;
    for (const Lab& lab : bundledLabs())
        labs << QJsonObject{{"id", lab.id},
                            {"title", lab.title},
                            {"minutes", lab.minutes},
                            {"tasks", lab.document.root["tasks"].toList().size()}};
    if (json)
        print(versioned({{"labs", labs}}));
    else
        print(labsTable());
}

QJsonObject sheetJson(const Sheet& sheet)
{
    QJsonArray tasks;
    for (const Task& task : sheet.tasks) {
        tasks << QJsonObject{{"id", task.id},
                             {"kind", kindName(task.kind)},
                             {"title", task.title},
                             {"text", task.text},
                             {"points", task.points},
                             {"choices", jsonArray(task.options, std::mem_fn(&Option::text))},
                             {"unlock", QJsonArray::fromStringList(task.lock.unlocked)}};
    }
    return versioned({{"lab", sheet.labId},
                      {"student", sheet.student},
                      {"title", sheet.title},
                      {"aims", sheet.aims},
                      {"for_marks", sheet.isForMarks},
                      {"parameters", QJsonObject::fromVariantMap(sheet.values)},
                      {"tasks", tasks}});
}

void showLab(const Registry& registry, const Arguments& arguments)
{
    if (normalisedStudent(arguments.value("student")).isEmpty())
        throw InputError(Tr::tr("--student: the id is empty."));
    const Sheet sheet = sheetFor(registry, findLab(arguments.operands.first()), arguments.value("student"));
    const Document document = sheetDocument(registry, sheet, arguments.has("solutions"));
    if (arguments.has("output"))
        writeDocument(document, {arguments.value("output"), documentKinds(), sourcesOf(registry, sheet)});
    if (arguments.has("json")) {
        print(sheetJson(sheet));
    } else if (arguments.has("output")) {
        print(Tr::tr("Wrote %1").arg(arguments.value("output")));
    } else {
        for (const Document::Block& block : document.blocks) {
            if (const auto* heading = std::get_if<Document::Heading>(&block)) {
                const QString title = tex::readable(heading->text);
                print(title + '\n' + QString(title.size(), heading->level == 0 ? '=' : '-') + '\n');
            } else if (const auto* paragraph = std::get_if<Document::Paragraph>(&block)) {
                print(tex::readable(paragraph->plainText()) + '\n');
            }
        }
    }
}

void printProof(const Proof& proof, bool json)
{
    QJsonArray tasks;
    for (const TaskProof& task : proof.tasks) {
        tasks << QJsonObject{{"id", task.id},       {"points", task.points},   {"worked", task.worked},
                             {"blank", task.blank}, {"guesser", task.guesser}, {"copier", task.copier}};
    }
    if (json) {
        print(versioned(
            {{"students", proof.students}, {"tasks", tasks}, {"warnings", QJsonArray::fromStringList(proof.doubts)}}));
        return;
    }
    print(proofTable(proof));
    print('\n' + proofSentence(proof));
}

void checkLab(const Registry& registry, const Arguments& arguments)
{
    const Lab lab = findLab(arguments.operands.first());
    const QString copy = arguments.value("output");
    const int students = std::max(static_cast<int>(arguments.count("students", usualStudents, 1e5)), 2);
    Proof proof;
    withProgress([&](const Progress& progress) { proof = prove(registry, lab, students, progress); });
    if (!proof.faults.isEmpty())
        throw InputError(proof.faults.join('\n'));
    printProof(proof, arguments.has("json"));
    std::ranges::for_each(proof.doubts, printWarning);
    if (arguments.has("output")) {
        writeStudentCopy(registry, lab, copy);
        printRemark(Tr::tr("Wrote %1").arg(copy));
    }
    if (arguments.has("autograder")) {
        writeAutograder(registry, lab, arguments.value("autograder"));
        printRemark(Tr::tr("Wrote %1").arg(arguments.value("autograder")));
    }
}

void printWritten(const Arguments& arguments)
{
    if (arguments.has("json"))
        print(versioned({{"file", arguments.value("output")}}));
    else
        print(Tr::tr("Wrote %1").arg(arguments.value("output")));
}

QJsonObject marksJson(const ClassMarks& marks, const MarkingRequest& request)
{
    QJsonArray files;
    for (const MarkedFile& file : marks.files) {
        files << QJsonObject{{"file", file.file},
                             {"student", file.submission.student},
                             {"sender", file.sender.name},
                             {"sender_id", file.sender.id},
                             {"status", statusId(file.status)},
                             {"total", file.mark() ? QJsonValue(file.points()) : QJsonValue()},
                             {"note", noteOn(file)}};
    }
    const GradePaths paths(request);
    return versioned({{"lab", marks.sample.labId},
                      {"out_of", marks.sample.points()},
                      {"submissions", files},
                      {"file", request.output},
                      {"summary", paths.feedback.summary},
                      {"feedback", paths.feedback.folder}});
}

void markForGradescope(const Registry& registry, const MarkingRequest& request)
{
    if (!(request.gradebook + request.column + request.feedbackZip).isEmpty())
        throw InputError(Tr::tr("--gradescope marks one student, so it takes no gradebook, column or feedback zip."));
    withProgress([&](const Progress& progress) {
        writeGradescopeResults(registry, request.download, request.lab, request.output, progress);
    });
}

void markLab(const Registry& registry, const Arguments& arguments)
{
    const MarkingRequest request{arguments.operands.first(),
                                 arguments.has("lab") ? std::optional(findLab(arguments.value("lab"))) : std::nullopt,
                                 arguments.value("output"),
                                 arguments.value("gradebook"),
                                 arguments.value("column"),
                                 arguments.value("feedback")};
    if (arguments.has("gradescope")) {
        markForGradescope(registry, request);
        printWritten(arguments);
        return;
    }
    ClassMarks marks;
    withProgress([&](const Progress& progress) {
        marks = writeGrades(registry, markClass(registry, request, progress.part(shareOfMarking)),
                            progress.part(1 - shareOfMarking));
    });
    std::ranges::for_each(markingRemarks(marks), printWarning);
    if (arguments.has("json")) {
        print(marksJson(marks, request));
    } else {
        print(studentsTable(marks));
        print();
        print(classTable(marks, 1));
        print('\n' + tallySentence(marks) + '\n' + wroteSentence(request));
    }
    if (const QString unmarked = unmarkedSentence(marks); !unmarked.isEmpty())
        throw Failure(unmarked);
}

void makeVariant(const Registry& registry, const Arguments& arguments)
{
    writeVariant(registry, findLab(arguments.operands.first()), arguments.value("output"));
    printWritten(arguments);
}

} // namespace

Table labsTable()
{
    Table table{{Tr::tr("Practice lab"), Tr::tr("Title"), Tr::tr("Minutes")}};
    for (const Lab& lab : bundledLabs())
        table.rows.push_back({{lab.id, lab.title, QString::number(lab.minutes)}});
    return table;
}

void runLabCommand(const Registry& registry, const Arguments& arguments)
{
    if (arguments.command == "lab list")
        listLabs(arguments.has("json"));
    else if (arguments.command == "lab show")
        showLab(registry, arguments);
    else if (arguments.command == "lab check")
        checkLab(registry, arguments);
    else if (arguments.command == "lab variant")
        makeVariant(registry, arguments);
    else
        markLab(registry, arguments);
}

} // namespace pursuit
