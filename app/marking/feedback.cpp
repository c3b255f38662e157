#include "app/marking/feedback.h"

#include "app/export/lab_documents.h"
#include "app/marking/class_tables.h"
#include "app/marking/course_layout.h"
#include "app/marking/zip.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QSet>
#include <QTemporaryFile>

namespace pursuit::lab {
namespace {

using Heading = Document::Heading;
using Paragraph = Document::Paragraph;

void append(const Document& part, Document& whole)
{
    whole.blocks.insert(whole.blocks.end(), part.blocks.begin(), part.blocks.end());
}

QString pageName(const MarkedFile& file)
{
    const Sender& sender = file.sender;
    const QString name = normalisedStudent(sender.name).remove(',').replace(' ', '-');
    const QString listed = name.isEmpty() || name == sender.id ? sender.id : name + '-' + sender.id;
    return fileNameFor(sender.stem.isEmpty() && file.counts() ? file.submission.student : listed) + ".html";
}

/// One for each student who has a mark, or who is to be asked for another file.
std::vector<const MarkedFile*> filesWithPages(const ClassMarks& marks)
{
    std::vector<const MarkedFile*> files;
    QSet<QString> owners{QString()};
    for (const MarkedFile& file : marks.files) {
        const bool isAsked = !file.sender.stem.isEmpty() && !file.request.isEmpty();
        if ((file.counts() || isAsked) && !owners.contains(file.owner())) {
            owners << file.owner();
            files.push_back(&file);
        }
    }
    return files;
}

/// The instructor's note is left out, since it may name other students.
Document pageHead(const ClassMarks& marks, const MarkedFile& file)
{
    Document page = titled(marks.sample.title, file.sender.name.isEmpty() ? file.who() : file.sender.name);
    if (file.mark())
        page.blocks.emplace_back(
            Paragraph{Tr::tr("Marks: %1 of %2").arg(pointsText(file.points()), pointsText(marks.sample.points()))});
    else
        page.blocks.emplace_back(Paragraph{resendingAdvice()});
    addLabelled(Tr::tr("Your instructor writes: %1"), file.comment, page);
    return page;
}

/// The answers of a large class are gathered task by task on the disk, since they would fill the memory.
class Summary {
public:
    explicit Summary(const ClassMarks& marks) : mMarks(marks), mTasks(marks.sample.tasks.size())
    {
        for (QTemporaryFile& task : mTasks)
            mIsSound = task.open() && mIsSound;
    }

    void add(const QByteArrayList& answers)
    {
        for (qsizetype i = 0; i < answers.size(); ++i)
            mIsSound = mTasks[i].write(answers[i]) == answers[i].size() && mIsSound;
    }

    void write(const QString& path)
    {
        constexpr qint64 piece = 1 << 20;
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly))
            throw Failure(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
        const Document top = overview();
        file.write(htmlOpening(top) + htmlBlocks(top));
        for (std::size_t i = 0; i < mTasks.size(); ++i) {
            Document heading;
            addTaskHeading(mMarks.sample, mMarks.sample.tasks[i], heading);
            file.write(htmlBlocks(heading));
            for (mIsSound = mTasks[i].seek(0) && mIsSound; !mTasks[i].atEnd() && mIsSound;)
                mIsSound = file.write(mTasks[i].read(piece)) > 0;
        }
        if (file.write(htmlClosing) <= 0 || !mIsSound || !file.flush() || !file.commit())
            throw Failure(Tr::tr("%1 cannot be written: the disk is full or has failed.").arg(path));
    }

private:
    Document overview() const
    {
        Document page = titled(mMarks.sample.title, tallySentence(mMarks));
        page.blocks.emplace_back(Heading{Tr::tr("What to teach again")});
        for (const Table& table : {classTable(mMarks), predictionsTable(mMarks)}) {
            if (!table.rows.empty())
                page.blocks.emplace_back(table);
        }
        page.blocks.emplace_back(Heading{Tr::tr("The class")});
        for (const QString& remark : markingRemarks(mMarks))
            page.blocks.emplace_back(Paragraph{remark});
        page.blocks.emplace_back(studentsTable(mMarks));
        return page;
    }

    const ClassMarks& mMarks;
    std::vector<QTemporaryFile> mTasks;
    bool mIsSound = true;
};

bool hasPage(const MarkedFile& file)
{
    return file.mark() || !file.counts();
}

/// Returns the student's part of each task in the summary.
QByteArrayList writePage(const Registry& registry, const ClassMarks& marks, const MarkedFile& file, const QString& path)
{
    Document page = pageHead(marks, file);
    QByteArrayList answers;
    const OpenedWork work = file.assessments.empty() ? OpenedWork() : reopen(registry, marks.lab, file);
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        const Task& task = work.sheet.tasks[i];
        const Document part = markedTask(registry, file, work, i);
        const QString verdict = verdictLine(task, file.assessments[i]);
        addTaskHeading(work.sheet, task, page);
        page.blocks.emplace_back(Paragraph{verdict});
        append(part, page);
        const Answer answer = work.submission.answers[task.id];
        const bool isBlank = !answer.given && (answer.prediction + answer.explanation).trimmed().isEmpty();
        answers << (isBlank ? QByteArray()
                            : htmlBlocks({{}, {Heading{file.who() + " · " + verdict, 2}}}) + htmlBlocks(part));
    }
    if (hasPage(file))
        writeFile(path, documentHtml(page));
    return answers;
}

void moveOtherPages(const FeedbackPaths& paths, const QSet<QString>& current, QStringList& remarks)
{
    const QDir folder(paths.folder);
    const QDir earlier(paths.earlier);
    QStringList names = folder.entryList({"*.html"}, QDir::Files);
    names.removeIf([&](const QString& name) { return current.contains(name); });
    for (const QString& name : std::as_const(names)) {
        QFile::remove(earlier.filePath(name));
        if (!earlier.mkpath(".") || !QFile::rename(folder.filePath(name), earlier.filePath(name)))
            throw Failure(Tr::tr("%1 cannot be moved to %2.").arg(folder.filePath(name), paths.earlier));
    }
    if (!names.isEmpty())
        remarks << Tr::tr("Pages of an earlier marking were moved to %1: %2.").arg(paths.earlier).arg(names.size());
}

} // namespace

QString resendingAdvice()
{
    return Tr::tr(
        "What you handed in could not be marked as this lab. Open the lab, press \"Save the file to hand in\" "
        "on its last page, and hand in that .toml file.");
}

QString verdictLine(const Task& task, const Assessment& assessment)
{
    const QString verdict = verdictText(assessment.verdict);
    return task.points == 0 || !hasPoints(assessment)
               ? verdict
               : Tr::tr("%1: %2 of %3").arg(verdict, pointsText(assessment.points), pointsText(task.points));
}

Document markedTask(const Registry& registry, const MarkedFile& file, const OpenedWork& work, std::size_t index)
{
    const Task& task = work.sheet.tasks[index];
    const Answer answer = work.submission.answers[task.id];
    const Assessment& assessment = file.assessments[index];
    Document part;
    addMarkdown(task.text, part, true);
    addReply(task.predict, Tr::tr("Prediction: %1"), answer.prediction, part);
    if (task.kind == Task::Kind::Goal && answer.given && !assessment.isForeign) { // it has no answer but its settings
        try {
            addLabelled(Tr::tr("Changed: %1"), changesText(registry, task.lock.setup, answer.experiment), part);
        } catch (const InputError& error) {
            part.blocks.emplace_back(Paragraph{error.message()});
        }
    }
    addAnswer(task, answer, assessment, part);
    addReply(task.explain, Tr::tr("Explanation: %1"), answer.explanation, part);
    addLabelled(Tr::tr("Your instructor writes: %1"), file.digests[index].comment, part);
    if (answer.hints > 0)
        part.blocks.emplace_back(Paragraph{Tr::tr("Hints used: %1").arg(answer.hints), true});
    // A fault's message may name one of the lab's files, and where the instructor keeps those is private.
    const QStringList paths = assessment.feedback.isEmpty() ? QStringList() : sourcesOf(registry, work.sheet).files;
    for (Document::Block& block : part.blocks) {
        for (const QString& path : paths)
            std::get<Paragraph>(block).text.replace(path, QFileInfo(path).fileName());
    }
    return part;
}

void checkFeedbackPaths(const FeedbackPaths& paths, const Sources& sources)
{
    sources.protect(paths.summary);
    if (paths.zip.isEmpty())
        return;
    const Output checked(paths.zip, {"zip"}, sources);
    if (QFileInfo(paths.zip).size() == 0)
        return;
    const ZipReader old(paths.zip);
    for (qint64 i = 0; i < old.count(); ++i) {
        if (!old.entry(i).name.endsWith(".html"))
            throw InputError(Tr::tr("%1 holds other files than feedback, so it is not replaced. Choose another name.")
                                 .arg(paths.zip));
    }
}

void writeFeedback(const Registry& registry, ClassMarks& marks, const FeedbackPaths& paths, Progress progress)
{
    constexpr std::size_t batch = 64;
    const QDir folder(paths.folder);
    const std::vector<const MarkedFile*> files = filesWithPages(marks);
    QMap<QString, QString> packed;
    QSet<QString> names;
    for (const MarkedFile* file : files) {
        const QString name = pageName(*file);
        marks.sources.protect(folder.filePath(name));
        if (!hasPage(*file))
            continue;
        names << name;
        if (const QString taken = marks.system == CourseSystem::None ? name : feedbackName(file->sender);
            !taken.isEmpty())
            packed[taken] = folder.filePath(name);
        else if (!paths.zip.isEmpty())
            marks.remarks << Tr::tr("%1 has no file in %2, so send them %3 yourself.")
                                 .arg(file->who(), systemName(marks.system), folder.filePath(name));
    }
    if (!folder.mkpath("."))
        throw Failure(Tr::tr("The folder %1 cannot be made.").arg(paths.folder));
    moveOtherPages(paths, names, marks.remarks);

    Summary summary(marks);
    for (std::size_t first = 0; first < files.size(); first += batch) {
        progress.reach(static_cast<double>(first) / static_cast<double>(files.size()));
        std::vector<QByteArrayList> answers(std::min(batch, files.size() - first));
        parallelFor(answers.size(), [&](std::size_t i) {
            progress.check();
            const MarkedFile& file = *files[first + i];
            answers[i] = writePage(registry, marks, file, folder.filePath(pageName(file)));
        });
        for (const QByteArrayList& one : answers)
            summary.add(one);
    }
    summary.write(paths.summary);
    if (paths.zip.isEmpty())
        return;
    if (packed.isEmpty()) {
        QFile::remove(paths.zip); // its pages are of an earlier marking
        marks.remarks << Tr::tr("There is no %1 yet. It is written with the marks, once some student has a total.")
                             .arg(QFileInfo(paths.zip).fileName());
    } else {
        writeZip(paths.zip, packed);
    }
}

} // namespace pursuit::lab
