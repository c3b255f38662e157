#include "app/export/grades.h"

#include "app/export/lab_documents.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/plots/csv.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace pursuit::lab {

namespace {

QByteArray gradesCsv(const ClassMarks& marks)
{
    QVariantList header{"student", "name", "status", "total", "out_of"};
    for (const Task& task : marks.sample.tasks) {
        if (task.points > 0)
            header << "task_" + task.id;
    }
    // Without a byte order mark, Excel takes names in Cyrillic for another code page.
    QByteArray text = "\xef\xbb\xbf" + csvRow(header << "file" << "note" << "handed_in");
    for (const MarkedFile& file : marks.files) {
        const bool counts = file.status == MarkedFile::Status::Marked;
        const auto mark = [&](double points) { return counts ? QVariant(std::round(points * 1e6) / 1e6) : QVariant(); };
        QVariantList row{file.submission.student, file.submission.name, statusId(file.status), mark(file.points()),
                         marks.sample.points()};
        for (std::size_t i = 0; i < marks.sample.tasks.size(); ++i) {
            if (marks.sample.tasks[i].points > 0)
                row << mark(counts ? file.assessments[i].points : 0);
        }
        text += csvRow(row << file.file << file.note << handInTime(file.submission));
    }
    return text;
}

constexpr QStringView summaryEnding = u"-summary.html";
constexpr QStringView feedbackEnding = u"-feedback";

/// What this marking will write, and what earlier ones have left among the submissions.
QStringList ownFiles(const QString& folder, const QString& stem)
{
    QStringList stems{stem};
    for (const QFileInfo& summary : QDir(folder).entryInfoList({'*' + summaryEnding.toString()}, QDir::Files))
        stems << summary.filePath().chopped(summaryEnding.size());
    QStringList files;
    for (const QString& one : std::as_const(stems))
        files << one + ".csv" << one + summaryEnding.toString() << one + feedbackEnding.toString();
    return files;
}

} // namespace

QString fileNameFor(const QString& student)
{
    static const QRegularExpression unfit(R"([^\p{L}\p{N}_-]+)");
    static const QRegularExpression reservedByWindows(R"(^(con|prn|aux|nul|com\d|lpt\d)$)");
    const QString id = normalisedStudent(student);
    const QString name = QString(id).replace(unfit, "-").left(50);
    return name == id && !name.contains(reservedByWindows)
               ? name
               : name + '.' + QCryptographicHash::hash(id.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
}

Grades writeGrades(const Registry& registry, const QString& folder, const std::optional<Lab>& lab, const QString& path,
                   const Progress& progress)
{
    const Output output(path, {"csv"}, {});
    const QString stem = path.chopped(4);
    Grades grades{{}, stem + summaryEnding.toString(), stem + feedbackEnding.toString()};
    grades.marks = markFolder(registry, folder, lab, ownFiles(folder, stem) << path, progress);
    if (!QDir().mkpath(grades.feedbackFolder))
        throw Failure(Tr::tr("The folder %1 cannot be made.").arg(grades.feedbackFolder));
    for (const MarkedFile& file : grades.marks.files) {
        progress.check();
        if (file.status == MarkedFile::Status::Marked)
            writeFile(grades.feedbackFolder + '/' + fileNameFor(file.submission.student) + ".html",
                      documentHtml(feedbackPage(registry, file)));
    }
    writeFile(grades.summaryPath, documentHtml(classSummary(registry, grades.marks)));
    output.write(gradesCsv(grades.marks), progress);
    return grades;
}

void writeStudentCopy(const Registry& registry, const Lab& lab, const QString& path)
{
    Output(path, {"toml"}, sourcesOf(registry, sheetFor(registry, lab, "sample"))).write(studentCopy(lab).toUtf8(), {});
}

} // namespace pursuit::lab
