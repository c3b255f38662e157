#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/export/grades.h"
#include "app/export/lab_documents.h"
#include "core/base/tr.h"
#include "core/lab/proof.h"
#include "core/plots/json.h"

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
            if (const auto* heading = std::get_if<Document::Heading>(&block))
                print(heading->text + '\n' + QString(heading->text.size(), heading->level == 0 ? '=' : '-') + '\n');
            else if (const auto* paragraph = std::get_if<Document::Paragraph>(&block))
                print(paragraph->text + '\n');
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
}

void markLab(const Registry& registry, const Arguments& arguments)
{
    const std::optional<Lab> lab = arguments.has("lab") ? std::optional(findLab(arguments.value("lab"))) : std::nullopt;
    const QString path = arguments.value("output");
    Grades grades;
    withProgress([&](const Progress& progress) {
        grades = writeGrades(registry, arguments.operands.first(), lab, path, progress);
    });
    QJsonArray files;
    for (const MarkedFile& file : grades.marks.files) {
        const bool counts = file.status == MarkedFile::Status::Marked;
        files << QJsonObject{{"file", file.file},
                             {"student", file.submission.student},
                             {"status", statusId(file.status)},
                             {"total", counts ? QJsonValue(file.points()) : QJsonValue()},
                             {"note", file.note}};
    }
    std::ranges::for_each(markingRemarks(grades.marks), printWarning);
    if (arguments.has("json")) {
        print(versioned({{"lab", grades.marks.sample.labId},
                         {"out_of", grades.marks.sample.points()},
                         {"submissions", files},
                         {"file", path},
                         {"summary", grades.summaryPath},
                         {"feedback", grades.feedbackFolder}}));
    } else {
        print(studentsTable(grades.marks));
        print();
        print(classTable(grades.marks));
        print('\n' +
              Tr::tr("Wrote %1").arg(QStringList{path, grades.summaryPath, grades.feedbackFolder + '/'}.join(", ")));
    }
    if (const QString unmarked = unmarkedSentence(grades.marks); !unmarked.isEmpty())
        throw Failure(unmarked);
}

} // namespace

Table labsTable()
{
    Table table{{Tr::tr("Lab"), Tr::tr("Title"), Tr::tr("Minutes")}};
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
    else
        markLab(registry, arguments);
}

} // namespace pursuit
