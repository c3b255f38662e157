#include "app/marking/grades.h"

#include "app/marking/class_marks.h"
#include "app/marking/course_layout.h"
#include "app/marking/identities.h"
#include "app/marking/mark_sheet.h"
#include "app/marking/review.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/plots/csv.h"

#include <QDir>
#include <QRegularExpression>

namespace pursuit::lab {
namespace {

constexpr QStringView summaryEnding = u"-summary.html";

QString stemOf(const QString& path)
{
    const qsizetype ending = QFileInfo(path).suffix().size();
    return ending == 0 ? path : path.chopped(ending + 1);
}

/// What this marking reads and writes, and what earlier ones have left among the submissions.
QStringList ownFiles(const MarkingRequest& request)
{
    static const QRegularExpression ending(
        R"(^(-marks)?(-\d{8}-\d{6}(-\d+)?)?\.(csv|tsv|xls)$|^-(automatic\.csv|summary\.html|feedback(\.zip)?|earlier)$)");
    QStringList stems{stemOf(request.output)};
    for (const QFileInfo& summary : QDir(request.download).entryInfoList({'*' + summaryEnding.toString()}, QDir::Files))
        stems << summary.filePath().chopped(summaryEnding.size());
    QStringList files{request.output, request.gradebook, request.feedbackZip,
                      request.lab ? request.lab->document.path : QString()};
    files.removeAll({});
    for (const QString& stem : std::as_const(stems)) {
        const QFileInfo start(stem + '-');
        const QString name = start.fileName().chopped(1);
        for (const QFileInfo& other : start.dir().entryInfoList()) {
            if (other.fileName().startsWith(name) && other.fileName().mid(name.size()).contains(ending))
                files << other.filePath();
        }
    }
    return files;
}

QStringList studentsIn(const Download& download)
{
    QStringList students;
    for (const MarkedFile& file : download.files)
        students << normalisedStudent(file.submission.student).section('@', 0, 0);
    return students;
}

/// A name that is one letter off may be a term's marks.
void refuseOtherSheets(const MarkedClass& marked)
{
    const MarkingRequest& request = marked.request;
    if (const QString table = GradePaths(request).table; QFileInfo(table).size() > 0 && !readMarkSheet(table))
        throw InputError(Tr::tr("%1 is not a table of marks that this program wrote, so it is not replaced. Choose "
                                "another name. If it is your gradebook, name it as that (on the command line, with "
                                "--gradebook).")
                             .arg(table));
    if (!marked.gradebook || QFileInfo(request.output).size() == 0)
        return;
    const QString refusal =
        Tr::tr("%1 is another sheet than the gradebook %2, so it is not replaced. Choose another name.")
            .arg(request.output, request.gradebook);
    QStringList ids;
    for (const Gradebook::Person& person : marked.gradebook->people())
        ids << person.id.section('@', 0, 0);
    bool isSame = false;
    try {
        isSame = Gradebook(request.output, ids).isVersionOf(*marked.gradebook);
    } catch (const InputError&) {
        throw InputError(refusal);
    }
    if (!isSame)
        throw InputError(refusal);
}

void checkOutputs(const MarkedClass& marked)
{
    const MarkingRequest& request = marked.request;
    const GradePaths paths(request);
    Sources sources = marked.marks.sources;
    sources.files << request.download;
    for (const MarkedFile& file : marked.marks.files)
        sources.files << QDir(request.download).filePath(file.file);
    const QStringList kinds = marked.gradebook ? QStringList{"csv", "tsv", "txt", "xls"} : QStringList{"csv"};
    const Output checked(request.output, kinds, sources);
    if (marked.gradebook)
        sources.files << request.gradebook;
    for (const QString& path : {paths.table, paths.automatic})
        sources.protect(path);
    checkFeedbackPaths(paths.feedback, sources);
    refuseOtherSheets(marked);
}

/// Copies the file if it may hold work of the instructor's that `bytes` lack.
void keepIfChanged(const QString& path, const QByteArray& bytes, bool isUntouched, QStringList& remarks)
{
    if (QFileInfo(path).size() > 0 && !isUntouched && fileChecksum(path) != sha256Of(bytes))
        remarks << Tr::tr("%1 may hold changes by hand, so the old file is kept as %2.").arg(path, keepCopy(path));
}

/// Its first column is empty, but for a last line with the checksum of the filled gradebook.
QByteArray automaticTable(const ClassMarks& marks)
{
    MarkSheet sheet = markSheet(marks);
    sheet.columns = QStringList{"gradebook"} + sheet.columns + QStringList{"lab"};
    for (QVariantMap& row : sheet.rows)
        row["lab"] = marks.sample.labId;
    return sheet.csv();
}

/// What the program last worked out, and the facts that it keeps in columns beside that.
struct LastMarking {
    explicit LastMarking(const QString& path) : sheet(readMarkSheet(path).value_or(MarkSheet()))
    {
        for (QVariantMap& row : sheet.rows) {
            labId = row.value("lab", labId).toString();
            row.remove("lab");
            gradebookChecksum += row.take("gradebook").toByteArray();
        }
        sheet.rows.removeAll(QVariantMap());
    }

    MarkSheet sheet;
    QString labId; ///< So that no change passes to the marks of another lab.
    QByteArray gradebookChecksum;
};

/// The table to write to `path`, with whatever was changed by hand in the one that is there.
QByteArray replacementFor(const QString& path, const LastMarking& last, ClassMarks& marks)
{
    bool isUnicode = true;
    const std::optional<MarkSheet> edited = readMarkSheet(path, &isUnicode);
    if (!isUnicode)
        marks.remarks << encodingAdvice(path);
    const bool isUntouched = edited && edited->rows == last.sheet.rows;
    const bool isSameLab = last.labId == marks.sample.labId;
    const QByteArray table =
        (edited && isSameLab && !isUntouched ? withChangesByHand(marks, *edited, last.sheet) : markSheet(marks)).csv();
    keepIfChanged(path, table, isUntouched && isSameLab && sharesStudents(last.sheet, marks), marks.remarks);
    return table;
}

} // namespace

GradePaths::GradePaths(const MarkingRequest& request)
    : table(request.gradebook.isEmpty() ? request.output : stemOf(request.output) + "-marks.csv"),
      automatic(stemOf(request.output) + "-automatic.csv"),
      feedback{stemOf(request.output) + summaryEnding.toString(), stemOf(request.output) + "-feedback",
               stemOf(request.output) + "-earlier", request.feedbackZip},
      reviewFolder(request.reviewFolder.isEmpty() ? QFileInfo(request.output).path() : request.reviewFolder)
{
}

MarkedClass markClass(const Registry& registry, const MarkingRequest& request, const Progress& progress)
{
    if (request.gradebook.isEmpty() && !request.column.isEmpty())
        throw InputError(Tr::tr("A column needs a gradebook."));
    MarkedClass marked{request};
    Download download = readDownload(request.download, ownFiles(request), progress);
    if (download.files.empty())
        throw InputError(Tr::tr("%1 has no files.").arg(request.download));
    Gradebook* gradebook =
        request.gradebook.isEmpty() ? nullptr : &marked.gradebook.emplace(request.gradebook, studentsIn(download));
    const CourseLayout layout =
        findSenders(download, gradebook == nullptr ? QStringList() : idsOf(gradebook->people()));
    ClassMarks& marks = marked.marks;
    marks.system = layout.system;
    marks.files = std::move(download.files);
    matchPeople(marks, gradebook);
    if (gradebook != nullptr)
        gradebook->chooseColumn(request.column, layout.assignment);
    if (request.lab)
        marks.sources = sourcesOf(registry, sampleSheet(registry, *request.lab));
    checkOutputs(marked); // before the long part
    assessClass(registry, request.lab, marks, progress);
    weighFiles(marks, gradebook);
    return marked;
}

ClassMarks writeGrades(const Registry& registry, MarkedClass marked, const Progress& progress)
{
    checkOutputs(marked);
    const MarkingRequest& request = marked.request;
    const GradePaths paths(request);
    ClassMarks& marks = marked.marks;
    const Review review(paths.reviewFolder, marks.sample);
    for (MarkedFile& file : marks.files)
        review.applyTo(file);

    QByteArray automatic = automaticTable(marks);
    const LastMarking last(paths.automatic);
    const QByteArray table = replacementFor(paths.table, last, marks);
    const QByteArray filled = marked.gradebook ? marked.gradebook->filled(marks) : QByteArray();
    if (marked.gradebook) {
        const QByteArray present = fileChecksum(request.output);
        keepIfChanged(request.output, filled, present == last.gradebookChecksum && last.labId == marks.sample.labId,
                      marks.remarks);
        automatic += csvRow({QString(sha256Of(filled))});
    }

    writeFeedback(registry, marks, paths.feedback, progress);
    progress.check();
    if (marked.gradebook)
        writeFile(request.output, filled);
    writeFile(paths.table, table);
    writeFile(paths.automatic,
              automatic); // last, since a spreadsheet may hold the table and refuse its replacing
    return std::move(marks);
}

QString wroteSentence(const MarkingRequest& request)
{
    const GradePaths paths(request);
    QStringList all{request.output, paths.feedback.zip, paths.table, paths.feedback.summary,
                    paths.feedback.folder + '/'};
    all.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    all.removeDuplicates();
    return Tr::tr("Wrote %1").arg(all.join(", "));
}

} // namespace pursuit::lab
