#include "app/marking/class_marks.h"

#include "app/export/lab_documents.h"
#include "app/marking/download.h"
#include "core/base/tr.h"

#include <QSet>

#include <mutex>

namespace pursuit::lab {
namespace {

using Status = MarkedFile::Status;
using Verdict = Assessment::Verdict;

Lab commonestLab(const std::vector<MarkedFile>& files)
{
    QMap<QString, int> counts;
    for (const MarkedFile& file : files)
        counts[file.submission.labId] += file.submission.labId.isEmpty() ? 0 : 1;
    const auto most = std::ranges::max_element(std::as_const(counts));
    // Never findLab: a submission must not be able to name a file.
    for (const Lab& lab : bundledLabs()) {
        if (lab.id == most.key())
            return lab;
    }
    throw InputError(Tr::tr("The submissions are for the lab \"%1\", which is not a bundled one. Name your copy of it "
                            "(on the command line, with --lab).")
                         .arg(most.key().left(60)));
}

AnswerDigest digestOf(const Task& task, const Task& sample, const Answer& answer, const Assessment& assessment)
{
    const bool isRead = task.kind == Task::Kind::Number || task.kind == Task::Kind::Choice;
    // Where the experiment is the answer, another experiment is another answer.
    const QString words = answer.value + '\n' + answer.explanation + '\n' +
                          (task.isAnsweredByExperiment() ? assessment.reason : QString());
    return {task.predict == sample.predict ? sample.predict : task.predict, // equal strings then share their memory
            answer.prediction.simplified(),
            isRead ? plainParagraphs(assessment.reading).join(' ') : QString(),
            {},
            qChecksum(words.toUtf8())};
}

/// Returns the files that the student's tasks read.
QStringList mark(const Registry& registry, const ClassMarks& marks, MarkedFile& file, const Progress& progress)
{
    file.request = usualRequest();
    if (file.submission.labId != marks.lab.id) {
        file.status = Status::OtherLab;
        file.note = Tr::tr("It is for another lab, \"%1\".").arg(file.submission.labId.left(60));
        file.request = Tr::tr("Ask for their file for \"%1\".").arg(marks.lab.id);
        return {};
    }
    const TomlDocument document = documentOf(file);
    OpenedWork work;
    try {
        work.sheet = sheetFor(registry, marks.lab, file.submission.student);
        work.submission = readSubmission(registry, document, work.sheet);
    } catch (const sdk::Error& error) {
        file.addNote(error.message());
        if (work.sheet.tasks.empty()) { // with no sheet, the lab is at fault
            file.status = Status::Unmarked;
            file.request.clear();
        }
        return {};
    }
    file.assessments = assessAll(registry, work.sheet, work.submission, Purpose::Marking, progress);
    file.status = Status::Marked;
    const QString data = document.root["data"].toString();
    const bool hasOtherData = !data.isEmpty() && data != dataChecksum(registry, work.sheet);
    file.digests.reserve(file.assessments.size());
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        Assessment& result = file.assessments[i];
        const Task& task = work.sheet.tasks[i];
        file.digests.push_back(digestOf(task, marks.sample.tasks[i], work.submission.answers.value(task.id), result));
        if (hasOtherData && (result.verdict == Verdict::Wrong || result.verdict == Verdict::Partly))
            result = {
                Verdict::Unjudged, 0, {Tr::tr("The student's copy of the lab's track or map differs from yours.")}};
    }
    if (std::ranges::count(file.assessments, Verdict::Unanswered, &Assessment::verdict) ==
        std::ssize(file.assessments)) {
        file.addNote(Tr::tr("It has no answers, so it gets 0."));
        file.request = Tr::tr("Ask whether they have a later file.");
    } else {
        file.request.clear();
    }
    return sourcesOf(registry, work.sheet).files;
}

/// One student may have copied an experiment. If nobody in a class has the one that a task sets, the lab was changed.
void excuseChangedTasks(std::vector<MarkedFile>& files, std::size_t tasks)
{
    for (std::size_t task = 0; task < tasks; ++task) {
        std::vector<Assessment*> answered;
        QSet<QString> students;
        for (MarkedFile& file : files) {
            if (task < file.assessments.size() && file.assessments[task].verdict != Verdict::Unanswered) {
                answered.push_back(&file.assessments[task]);
                students << normalisedStudent(file.submission.student);
            }
        }
        if (students.size() < 2 || !std::ranges::all_of(answered, &Assessment::isForeign))
            continue;
        for (Assessment* result : answered)
            *result = {Verdict::Unjudged, 0, result->feedback, {}, {}, true};
    }
}

void noteDoubts(const Sheet& sample, MarkedFile& file)
{
    file.updateStatus(sample);
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        if (file.assessments[i].verdict == Verdict::Unjudged)
            file.addNote(Tr::tr("Marking could not judge task %1. %2")
                             .arg(sample.tasks[i].id, file.assessments[i].feedback.join(' ')));
        else if (file.assessments[i].isUnreadable)
            file.addNote(Tr::tr("The answer to task %1 cannot be read.").arg(i + 1));
    }
    if (std::ranges::any_of(file.assessments, &Assessment::isForeign))
        file.addNote(Tr::tr("Some of its experiments are not those that this lab sets for this id. Were they "
                            "copied, or was the lab changed after it was handed out?"));
}

} // namespace

void assessClass(const Registry& registry, const std::optional<Lab>& lab, ClassMarks& marks, const Progress& progress)
{
    std::vector<MarkedFile>& files = marks.files;
    if (std::ranges::all_of(files, [](const MarkedFile& file) { return file.packedText.isEmpty(); }))
        throw InputError(Tr::tr("None of the files is a submission. The first: %1").arg(files.front().note));
    marks.lab = lab ? *lab : commonestLab(files);
    marks.sample = sampleSheet(registry, marks.lab);
    checkIsInstructors(marks.sample);
    parallelFor(marks.sample.tasks.size(),
                [&](std::size_t i) { checkSetup(registry, marks.sample.tasks[i], progress); });
    marks.sources = sourcesOf(registry, marks.sample);
    std::mutex adding;
    parallelFor(files.size(), [&](std::size_t i) {
        const QStringList read =
            files[i].packedText.isEmpty() ? QStringList() : mark(registry, marks, files[i], progress);
        progress.part(1 / static_cast<double>(files.size())).reach(1);
        const std::scoped_lock lock(adding);
        (marks.sources.files << read).removeDuplicates();
    });
    excuseChangedTasks(files, marks.sample.tasks.size());
    for (MarkedFile& file : files)
        noteDoubts(marks.sample, file);
}

} // namespace pursuit::lab
