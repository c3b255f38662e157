#include "app/marking/gradescope.h"

#include "app/export/lab_documents.h"
#include "app/export/sharing.h"
#include "app/marking/class_marks.h"
#include "app/marking/class_tables.h"
#include "app/marking/download.h"
#include "app/marking/feedback.h"
#include "app/marking/identities.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace pursuit::lab {
namespace {

constexpr auto setUpScript = R"sh(#!/usr/bin/env bash
# Gradescope runs this once, to make the machine that marks.
set -euo pipefail
cd "$(dirname "$0")"
if ! compgen -G 'pursuitlab*.deb' >/dev/null; then
    echo "Put Pursuit Lab's .deb, built for this base image, beside setup.sh." >&2
    exit 1
fi
apt-get update
apt-get install -y --no-install-recommends ./pursuitlab*.deb
)sh";

constexpr auto runScript = R"sh(#!/usr/bin/env bash
# Gradescope copies this to /autograder, and runs it for each submission.
set -euo pipefail
cd "$(dirname "$0")"
pursuitlab lab mark submission --lab source/lab.toml --gradescope -o results/results.json
)sh";

/// Whoever Gradescope says handed the folder in, with the ids that it has for them.
QStringList senderIds(const QString& folder)
{
    const QString path = QDir(folder).filePath("../submission_metadata.json");
    const QJsonArray users =
        QFileInfo(path).isFile() ? QJsonDocument::fromJson(readBytes(path)).object()["users"].toArray() : QJsonArray();
    QStringList ids;
    for (const auto& user : users) {
        const QString email = user.toObject()["email"].toString();
        for (const QString& id : {user.toObject()["sid"].toString(), email, email.section('@', 0, 0)})
            ids << normalisedStudent(id);
    }
    ids.removeAll({});
    return ids;
}

QJsonArray testsOf(const Registry& registry, const ClassMarks& marks, const MarkedFile& file)
{
    const OpenedWork work = reopen(registry, marks.lab, file);
    QJsonArray tests;
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        const Task& task = work.sheet.tasks[i];
        QStringList lines{verdictLine(task, file.assessments[i])};
        for (const Document::Block& block : markedTask(registry, file, work, i).blocks)
            lines << std::get<Document::Paragraph>(block).plainText();
        // Gradescope lets a student hand in again and again, so its verdicts would give the answers away.
        tests << QJsonObject{{"name", task.title},
                             {"number", QString::number(i + 1)},
                             {"score", file.assessments[i].points},
                             {"max_score", task.kind == Task::Kind::Text ? 0 : task.points},
                             {"output", lines.join('\n')},
                             {"visibility", marks.lab.isForMarks ? "after_published" : "visible"}};
    }
    return tests;
}

} // namespace

void writeGradescopeResults(const Registry& registry, const QString& folder, const std::optional<Lab>& lab,
                            const QString& path, const Progress& progress)
{
    ClassMarks marks{.files = readDownload(folder, {path}, progress).files};
    for (MarkedFile& file : marks.files)
        file.sender.id = folder;
    if (std::ranges::any_of(marks.files, [](const MarkedFile& file) { return !file.packedText.isEmpty(); })) {
        assessClass(registry, lab, marks, progress);
        weighFiles(marks, nullptr);
    }
    const Output output(path, {"json"}, marks.sources);
    if (const QString unmarked = unmarkedSentence(marks); !unmarked.isEmpty()) // a score of 0 would blame the student
        throw Failure(markingRemarks(marks).join('\n') + '\n' + unmarked);

    QJsonObject results{
        {"score", 0}, {"tests", QJsonArray()}, {"output_format", "text"}, {"test_output_format", "text"}};
    QStringList lines;
    if (const auto file = std::ranges::find_if(marks.files, &MarkedFile::counts); file != marks.files.end()) {
        results["score"] = file->points();
        results["tests"] = testsOf(registry, marks, *file);
        lines << Tr::tr("%1 was read, with the student id \"%2\".").arg(file->file, file->submission.student);
        for (const MarkedFile& other : marks.files) {
            if (other.status == MarkedFile::Status::Duplicate)
                lines << Tr::tr("%1 is not marked, since only one file counts.").arg(other.file);
        }
        if (const QStringList ids = senderIds(folder);
            !ids.isEmpty() && !ids.contains(normalisedStudent(file->submission.student)))
            lines << Tr::tr("That is not an id that Gradescope has for you. It is marked by the numbers of that id.");
    } else {
        for (const MarkedFile& other : marks.files)
            lines << other.note;
        lines << resendingAdvice();
    }
    results["output"] = lines.join('\n');
    output.write(QJsonDocument(results).toJson(), progress);
}

void writeAutograder(const Registry& registry, const Lab& lab, const QString& folder)
{
    const QDir target(folder);
    if (target.exists() && !target.isEmpty() && !target.exists("run_autograder"))
        throw InputError(Tr::tr("%1 has other files in it. Name a new folder.").arg(folder));
    Parcel files{
        {"lab.toml", labToml(lab.document).toUtf8()}, {"setup.sh", setUpScript}, {"run_autograder", runScript}};
    for (const QString& name : filesNamedIn(registry, lab.document)) {
        if (!isPlainPath(name))
            throw InputError(
                Tr::tr("%1 names the file %2. To share the lab, put that beside it or in a folder below it.")
                    .arg(lab.document.path, name));
        files.push_back({name, readBytes(QFileInfo(lab.document.path).dir().filePath(name))});
    }
    const Sources sources = sourcesOf(registry, sampleSheet(registry, lab));
    for (const NamedFile& file : files)
        sources.protect(target.filePath(file.name));
    writeFiles(folder + '/', files);
    for (const char* script : {"setup.sh", "run_autograder"}) {
        QFile file(target.filePath(script));
        file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    }
}

} // namespace pursuit::lab
