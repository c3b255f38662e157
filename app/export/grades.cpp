#include "app/export/grades.h"

#include "app/export/lab_documents.h"
#include "app/export/mark_sheet.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace pursuit::lab {

namespace {

constexpr QStringView summaryEnding = u"-summary.html";
constexpr QStringView feedbackEnding = u"-feedback";
constexpr QStringView automaticEnding = u"-automatic.csv";

/// What this marking will write, and what earlier ones have left among the submissions.
QStringList ownFiles(const QString& folder, const QString& stem)
{
    static const QRegularExpression dated(R"(-\d{8}-\d{6}(-\d+)?\.csv$)"); // as keepCopy names them
    QStringList stems{stem};
    for (const QFileInfo& summary : QDir(folder).entryInfoList({'*' + summaryEnding.toString()}, QDir::Files))
        stems << summary.filePath().chopped(summaryEnding.size());
    QStringList files;
    for (const QString& one : std::as_const(stems)) {
        for (const QStringView ending : {QStringView(u".csv"), summaryEnding, feedbackEnding, automaticEnding})
            files << one + ending.toString();
        const QFileInfo start(one + '-');
        for (const QFileInfo& copy : start.dir().entryInfoList({"*.csv"}, QDir::Files)) {
            if (copy.fileName().startsWith(start.fileName()) && copy.fileName().contains(dated))
                files << copy.filePath();
        }
    }
    return files;
}

/// The sheet to write to `path`, with whatever was changed by hand in the one that is there. Since such changes may be
/// of any kind, that sheet is also copied, unless it is as the program wrote it to `automaticPath`.
MarkSheet replacementFor(const QString& path, const QString& automaticPath, ClassMarks& marks)
{
    if (!QFileInfo(path).isFile())
        return markSheet(marks);
    bool isUnicode = true;
    const std::optional<MarkSheet> edited = readMarkSheet(path, &isUnicode);
    if (!isUnicode)
        marks.remarks << encodingAdvice(path);
    MarkSheet automatic = readMarkSheet(automaticPath).value_or(MarkSheet());
    QVariant labId;
    for (QVariantMap& row : automatic.rows)
        labId = row.take("lab");
    MarkSheet sheet =
        edited && labId == marks.sample.labId ? withChangesByHand(marks, *edited, automatic) : markSheet(marks);
    const bool isUntouched = edited && edited->rows == automatic.rows;
    if (!isUntouched && fileChecksum(path) != QCryptographicHash::hash(sheet.csv(), QCryptographicHash::Sha256).toHex())
        marks.remarks
            << Tr::tr("%1 may hold changes by hand, so the old file is kept as %2.").arg(path, keepCopy(path));
    return sheet;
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
    const Output output(path, {"csv"}, {}); // what marking reads is known only afterwards
    const QString stem = path.chopped(4);
    const QString automaticPath = stem + automaticEnding.toString();
    Grades grades{markFolder(registry, folder, lab, ownFiles(folder, stem) << path, progress),
                  stem + summaryEnding.toString(), stem + feedbackEnding.toString()};
    ClassMarks& marks = grades.marks;
    const auto pageOf = [&](const MarkedFile& file) {
        return grades.feedbackFolder + '/' + fileNameFor(file.submission.student) + ".html";
    };

    Sources sources = sourcesOf(registry, marks.sample);
    for (const MarkedFile& file : marks.files) {
        sources = sourcesOf(registry, file.sheet, sources);
        sources.protect(pageOf(file));
    }
    for (const MarkedFile& file : marks.files)
        sources.files << QDir(folder).filePath(file.file);
    for (const QString& written : {path, automaticPath, grades.summaryPath})
        sources.protect(written);

    MarkSheet automatic = markSheet(marks);
    automatic.columns << "lab"; // so that no change passes to the marks of another lab
    for (QVariantMap& row : automatic.rows)
        row["lab"] = marks.sample.labId;
    const MarkSheet sheet = replacementFor(path, automaticPath, marks);

    if (!QDir().mkpath(grades.feedbackFolder))
        throw Failure(Tr::tr("The folder %1 cannot be made.").arg(grades.feedbackFolder));
    for (const MarkedFile& file : marks.files) {
        progress.check();
        if (file.status == MarkedFile::Status::Marked)
            writeFile(pageOf(file), documentHtml(feedbackPage(registry, file)));
    }
    writeFile(grades.summaryPath, documentHtml(classSummary(registry, marks)));
    output.write(sheet.csv(), progress);
    writeFile(automaticPath, automatic.csv()); // last, since a spreadsheet may hold the sheet and refuse its replacing
    return grades;
}

void writeStudentCopy(const Registry& registry, const Lab& lab, const QString& path)
{
    Output(path, {"toml"}, sourcesOf(registry, sheetFor(registry, lab, "sample"))).write(studentCopy(lab).toUtf8(), {});
}

} // namespace pursuit::lab
