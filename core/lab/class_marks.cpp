#include "core/lab/class_marks.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <QDirIterator>
#include <QSet>

#include <numeric>

namespace pursuit::lab {

namespace {

using Status = MarkedFile::Status;
using Verdict = Assessment::Verdict;

QStringList filesBelow(const QString& folder, QStringList ignored)
{
    if (!QFileInfo(folder).isDir())
        throw InputError(Tr::tr("%1: there is no such folder.").arg(folder));
    // The folder may be spelt in one way, and what is ignored in another.
    for (QString& path : ignored)
        path = QDir(QFileInfo(path).dir().canonicalPath()).filePath(QFileInfo(path).fileName()) + '/';
    const QDir top(QDir(folder).canonicalPath());
    QStringList files;
    for (QDirIterator walk(top.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
        const QString path = walk.next();
        if (std::ranges::none_of(ignored, [&](const QString& other) { return (path + '/').startsWith(other); }))
            files << top.relativeFilePath(path);
    }
    files.sort();
    if (files.isEmpty())
        throw InputError(Tr::tr("%1: the folder has no files.").arg(folder));
    return files;
}

Lab commonestLab(const std::vector<MarkedFile>& files)
{
    QMap<QString, int> counts;
    for (const MarkedFile& file : files)
        counts[file.submission.labId] += file.submission.labId.isEmpty() ? 0 : 1;
    const auto most = std::ranges::max_element(std::as_const(counts));
    if (most.value() == 0)
        throw InputError(Tr::tr("None of the files is a submission. The first: %1").arg(files.front().note));
    // Never findLab: a submission must not be able to name a file.
    for (const Lab& lab : bundledLabs()) {
        if (lab.id == most.key())
            return lab;
    }
    throw InputError(Tr::tr("The submissions are for the lab \"%1\", which is not a bundled one. Name your copy of it "
                            "(on the command line, with --lab).")
                         .arg(most.key().left(60)));
}

void checkIsInstructors(const Sheet& sheet)
{
    for (const Task& task : sheet.tasks) {
        if (task.kind == Task::Kind::Choice &&
            std::ranges::all_of(task.options, [](const Option& option) { return option.when.text.isEmpty(); }))
            throw InputError(
                task.place + ": " +
                Tr::tr("no choice here says when it is right. Mark with the instructor's copy of the lab."));
    }
}

/// As assess, but it throws where points are lost that nobody could have won, with this lab on this machine.
Assessment assessFairly(const Registry& registry, const Sheet& sheet, const Task& task, const Answer& answer,
                        Purpose purpose, const Progress& progress, std::chrono::seconds limit)
{
    Assessment result = assess(registry, sheet, task, answer, purpose, progress.within(limit));
    if (result.verdict != Verdict::Wrong && result.verdict != Verdict::Partly)
        return result;
    checkSetup(registry, task, progress.within(limit));
    if (purpose == Purpose::Marking && task.solution) {
        const Answer worked = workedAnswer(registry, sheet, task, progress.within(limit));
        if (assess(registry, sheet, task, worked, purpose, progress.within(limit)).verdict != Verdict::Right)
            throw InputError(task.solution->place + ": " + Tr::tr("the worked solution does not get full marks."));
    }
    return result;
}

void mark(const Registry& registry, const Lab& lab, const TomlDocument& document, MarkedFile& file,
          const Progress& progress)
{
    if (file.submission.labId != lab.id) {
        file.status = Status::OtherLab;
        file.note = Tr::tr("It is for another lab, \"%1\".").arg(file.submission.labId.left(60));
        return;
    }
    try {
        file.sheet = sheetFor(registry, lab, file.submission.student);
        file.submission = readSubmission(registry, document, file.sheet);
    } catch (const sdk::Error& error) {
        file.status =
            file.sheet.tasks.empty() ? Status::Unmarked : Status::Broken; // with no sheet, the lab is at fault
        file.note = error.message();
        return;
    }
    file.assessments = assessAll(registry, file.sheet, file.submission, Purpose::Marking, progress);
    file.status = Status::Marked;
    if (const QString data = document.root["data"].toString();
        data.isEmpty() || data == dataChecksum(registry, file.sheet))
        return;
    for (Assessment& result : file.assessments) {
        if (result.verdict == Verdict::Wrong || result.verdict == Verdict::Partly)
            result = {
                Verdict::Unjudged, 0, {Tr::tr("The student's copy of the lab's track or map differs from yours.")}};
    }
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

void noteDoubts(MarkedFile& file)
{
    if (file.status != Status::Marked)
        return;
    file.status = file.isJudgedInFull() ? Status::Marked : Status::Unmarked;
    QStringList notes;
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        if (file.assessments[i].verdict == Verdict::Unjudged)
            notes << Tr::tr("Marking could not judge task %1. %2")
                         .arg(file.sheet.tasks[i].id, file.assessments[i].feedback.join(' '));
    }
    if (std::ranges::any_of(file.assessments, &Assessment::isForeign))
        notes << Tr::tr("Some of its experiments are not those that this lab sets for this id. Were they "
                        "copied, or was the lab changed after it was handed out?");
    file.note = notes.join(' ');
}

/// Of one student's files the latest counts, and among those of one time the first by name.
void setDuplicatesAside(std::vector<MarkedFile>& files)
{
    const auto timeOf = [](const MarkedFile& file) {
        return file.submission.handedIn.isValid() ? file.submission.handedIn.toSecsSinceEpoch() : 0;
    };
    const auto competes = [](const MarkedFile& file) {
        return file.status == Status::Marked || file.status == Status::Unmarked;
    };
    QHash<QString, const MarkedFile*> counting;
    for (const MarkedFile& file : files) {
        const MarkedFile*& best = counting[normalisedStudent(file.submission.student)];
        if (competes(file) && (best == nullptr || timeOf(file) > timeOf(*best)))
            best = &file;
    }
    for (MarkedFile& file : files) {
        const MarkedFile* best = counting[normalisedStudent(file.submission.student)];
        if (!competes(file) || best == &file)
            continue;
        const bool isMarked = std::exchange(file.status, Status::Duplicate) == Status::Marked;
        file.note = (timeOf(*best) > timeOf(file)
                         ? Tr::tr("%1 has the same student id and is later, so it counts. This one would get %2.")
                         : Tr::tr("%1 has the same student id, and is the one that counts. This one would get %2."))
                        .arg(best->file, readableNumber(isMarked ? file.points() : std::nan(""), 4));
    }
}

} // namespace

double MarkedFile::points() const
{
    return totalByHand.value_or(std::accumulate(assessments.begin(), assessments.end(), 0.0,
                                                [](double sum, const Assessment& one) { return sum + one.points; }));
}

bool MarkedFile::isJudgedInFull() const
{
    return std::ranges::count(assessments, Verdict::Unjudged, &Assessment::verdict) == 0;
}

QString statusId(MarkedFile::Status status)
{
    return QStringList{"marked", "broken", "duplicate", "other-lab", "unmarked"}.at(static_cast<qsizetype>(status));
}

std::vector<Assessment> assessAll(const Registry& registry, const Sheet& sheet, const Submission& submission,
                                  Purpose purpose, const Progress& progress, const Tries& tries)
{
    std::vector<Assessment> all(sheet.tasks.size());
    std::ranges::transform(sheet.tasks, all.begin(), [&](const Task& task) -> Assessment {
        for (const std::chrono::seconds limit : tries) {
            try {
                // Its share is 0, since the callers count progress in whole submissions.
                return assessFairly(registry, sheet, task, submission.answers[task.id], purpose, progress.part(0),
                                    limit);
            } catch (const OutOfTime&) {
                progress.check(); // the deadline may have been the caller's
            } catch (const sdk::Error& fault) {
                return {Verdict::Unjudged, 0, {fault.message()}};
            }
        }
        return {Verdict::Unjudged, 0, {Tr::tr("The experiment takes too long on this computer.")}};
    });
    return all;
}

ClassMarks markFolder(const Registry& registry, const QString& folder, const std::optional<Lab>& lab,
                      const QStringList& ignored, const Progress& progress)
{
    const QStringList names = filesBelow(folder, lab ? ignored + QStringList{lab->document.path} : ignored);
    std::vector<MarkedFile> files(names.size());
    std::vector<TomlDocument> documents(names.size());
    parallelFor(files.size(), [&](std::size_t i) {
        progress.check();
        files[i].file = names[static_cast<qsizetype>(i)];
        const QString path = QDir(folder).filePath(files[i].file);
        try {
            if (QFileInfo(path).isSymLink())
                throw InputError(Tr::tr("%1 is a link to another file.").arg(path));
            if (path.endsWith(".pdf", Qt::CaseInsensitive))
                throw InputError(
                    Tr::tr("%1 may be the student's report. Ask for the .toml file to hand in.").arg(path));
            documents[i] = readToml(path);
            files[i].submission = submissionHeader(documents[i]);
        } catch (const InputError& error) {
            files[i].note = error.message();
            if (const QFileInfo file(path); !file.isSymLink() && !file.isReadable())
                files[i].status = Status::Unmarked;
        }
    });

    const Lab used = lab ? *lab : commonestLab(files);
    ClassMarks marks{sheetFor(registry, used, "sample")};
    checkIsInstructors(marks.sample);
    parallelFor(marks.sample.tasks.size(),
                [&](std::size_t i) { checkSetup(registry, marks.sample.tasks[i], progress); });
    parallelFor(files.size(), [&](std::size_t i) {
        if (files[i].note.isEmpty())
            mark(registry, used, documents[i], files[i], progress);
        progress.part(1 / static_cast<double>(files.size())).reach(1);
    });

    excuseChangedTasks(files, marks.sample.tasks.size());
    std::ranges::for_each(files, noteDoubts);
    setDuplicatesAside(files);
    marks.files = std::move(files);
    return marks;
}

} // namespace pursuit::lab
