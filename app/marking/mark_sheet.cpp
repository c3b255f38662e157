#include "app/marking/mark_sheet.h"

#include "app/marking/class_tables.h"
#include "app/marking/sheet_cells.h"
#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/plots/csv.h"

#include <QRegularExpression>
#include <QSet>

namespace pursuit::lab {
namespace {

constexpr qint64 largestSheet = 50'000'000;
constexpr double partsOfAPoint = 1e6; ///< To which a mark is rounded.

QString columnOf(const Task& task)
{
    return "task_" + task.id;
}

bool isMarkColumn(const QString& column)
{
    return column == "total" || column == "out_of" || column.startsWith("task_");
}

bool isMark(const QVariant& cell)
{
    return cell.typeId() == QMetaType::Double;
}

QList<QStringList> textsOf(const QList<QList<SheetCell>>& lines)
{
    QList<QStringList> texts;
    for (const QList<SheetCell>& line : lines) {
        texts.emplace_back();
        for (const SheetCell& cell : line)
            texts.last() << cell.text.trimmed();
    }
    return texts;
}

QVariant cellOf(QString text, const QString& column)
{
    static const QRegularExpression formulaGuard("^'(?=[-=+@])");
    text.remove(formulaGuard);
    // An id such as 007 must stay text, and a negative number that stayed text would be guarded as a formula.
    if (const auto number = readNumber(text); number && (isMarkColumn(column) || number->value < 0))
        return number->value;
    return text;
}

/// The cells that were typed in. Those that tell whose row it is are left out, since spreadsheets rewrite ids and
/// dates.
QVariantMap changedCells(const QVariantMap& row, const QVariantMap& original, const QStringList& columns)
{
    QVariantMap changes;
    for (const QString& column : columns) {
        if (row[column] != original[column] &&
            !QStringList{"student", "status", "file", "handed_in", "sender_id"}.contains(column))
            changes[column] = row[column];
    }
    return changes;
}

bool isRowSetAside(const QVariantMap& row)
{
    return row["status"] == "duplicate" || row["status"] == "extra";
}

/// The file that counts for the same sender; or with no sender, the same student's file of the same name or time.
/// Negative if there is none.
qsizetype counterpartOf(const QVariantMap& row, const MarkSheet& sheet)
{
    if (const QString sender = row["sender_id"].toString(); !sender.isEmpty() && !isRowSetAside(row)) {
        const auto found = std::ranges::find_if(sheet.rows, [&](const QVariantMap& other) {
            return other["sender_id"] == sender && !isRowSetAside(other);
        });
        return found == sheet.rows.end() ? -1 : found - sheet.rows.begin();
    }
    for (const QString& column : QStringList{"file", "handed_in"}) {
        const auto found = std::ranges::find_if(sheet.rows, [&](const QVariantMap& other) {
            const auto agree = [&](const QString& name) { return other[name].toString() == row[name].toString(); };
            return agree("student") && agree(column) && !(row["student"].toString() + row[column].toString()).isEmpty();
        });
        if (found != sheet.rows.end())
            return found - sheet.rows.begin();
    }
    return -1;
}

/// A total that is the sum of the tasks' marks in `row` follows them, and so is taken out of `changes`.
void applyMarks(const Sheet& sample, const QVariantMap& row, QVariantMap& changes, MarkedFile& file)
{
    if (file.isSetAside())
        return;
    double sum = 0;
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        const QString column = columnOf(sample.tasks[i]);
        sum += row[column].toDouble();
        if (const QVariant mark = changes.value(column); isMark(mark))
            file.assessments[i].overrule(mark.toDouble(), sample.tasks[i].points);
    }
    file.updateStatus(sample);
    if (!isMark(changes.value("total")))
        return;
    if (file.status == MarkedFile::Status::Marked && std::abs(changes["total"].toDouble() - sum) < 10 / partsOfAPoint)
        changes.remove("total");
    else
        file.totalByHand = changes["total"].toDouble();
}

/// Takes out of `changes` the marks that the instructor has since set anew in the review.
void dropOvertaken(const Sheet& sample, const MarkedFile& file, const QVariantMap& then, const QVariantMap& now,
                   QVariantMap& changes)
{
    for (std::size_t i = 0; i < file.assessments.size(); ++i) {
        const QString column = columnOf(sample.tasks[i]);
        if (file.assessments[i].verdict == Assessment::Verdict::ByHand && then[column] != now[column])
            changes.remove(column);
    }
    if (file.totalByHand && then["total"] != now["total"])
        changes.remove("total");
}

QStringList remarksOnChanges(const MarkedFile& file, const QVariantMap& changes, const QVariantMap& computed)
{
    const auto shown = [](const QVariant& cell) { return cell.isValid() ? cell.toString() : "–"; };
    QStringList remarks;
    for (const auto& [column, cell] : changes.asKeyValueRange()) {
        if (isMarkColumn(column))
            remarks << Tr::tr("%1: %2 stays at %3, as it was set by hand. Marking gives %4.")
                           .arg(file.file.isEmpty() ? file.who() : file.file, column, shown(cell),
                                shown(computed[column]));
    }
    return remarks;
}

} // namespace

QByteArray MarkSheet::csv() const
{
    // Without a byte order mark, Excel takes names in Cyrillic for another code page.
    QByteArray text = "\xef\xbb\xbf" + csvRow(QVariant(columns).toList());
    for (const QVariantMap& row : rows) {
        QVariantList cells;
        for (const QString& column : columns)
            cells << row[column];
        text += csvRow(cells);
    }
    return text;
}

MarkSheet markSheet(const ClassMarks& marks)
{
    const auto rounded = [](double points) { return std::round(points * partsOfAPoint) / partsOfAPoint; };
    MarkSheet sheet{{"student", "name", "status", "total", "out_of"}};
    for (const Task& task : marks.sample.tasks) {
        if (task.points > 0)
            sheet.columns << columnOf(task);
    }
    sheet.columns << "file" << "note" << "handed_in";
    if (std::ranges::any_of(marks.files, [](const MarkedFile& file) { return !file.sender.id.isEmpty(); }))
        sheet.columns << "sender" << "sender_id";
    QStringList taskColumns; // made once, so that thousands of rows share them
    for (const Task& task : marks.sample.tasks)
        taskColumns << columnOf(task);
    for (const MarkedFile& file : marks.files) {
        QVariantMap row{{QStringLiteral("student"), file.submission.student},
                        {QStringLiteral("name"), file.sender.name.isEmpty() ? file.submission.name : file.sender.name},
                        {QStringLiteral("status"), statusId(file.status)},
                        {QStringLiteral("out_of"), marks.sample.points()},
                        {QStringLiteral("file"), file.file},
                        {QStringLiteral("note"), noteOn(file)},
                        {QStringLiteral("sender"), file.sender.name},
                        {QStringLiteral("sender_id"), file.sender.id},
                        {QStringLiteral("handed_in"), handInTime(file.submission)}};
        row.removeIf([](QVariantMap::iterator cell) { return cell->toString().isEmpty(); });
        if (file.mark())
            row["total"] = rounded(file.points());
        for (std::size_t i = 0; i < file.assessments.size() && !file.isSetAside(); ++i) {
            if (hasPoints(file.assessments[i]))
                row[taskColumns[static_cast<qsizetype>(i)]] = rounded(file.assessments[i].points);
        }
        sheet.rows << row;
    }
    return sheet;
}

std::optional<MarkSheet> readMarkSheet(const QString& path, bool* isUnicode)
{
    QString text;
    try {
        text = readTextFile(path, largestSheet, isUnicode) + '\n';
    } catch (const InputError&) {
        return std::nullopt;
    }
    for (const QChar separator : QString(",;\t")) {
        QList<QStringList> lines = textsOf(splitSheet(text, separator));
        // A title may have been typed above the header.
        lines.erase(lines.begin(), std::ranges::find_if(lines, [](const QStringList& cells) {
                        return cells.contains("file") && (cells.contains("student") || cells.contains("total"));
                    }));
        if (lines.isEmpty())
            continue;
        MarkSheet sheet{lines.takeFirst()};
        for (const QStringList& cells : std::as_const(lines)) {
            sheet.columns.resize(std::max(sheet.columns.size(), cells.size()));
            QVariantMap row;
            for (qsizetype i = 0; i < cells.size(); ++i) {
                QString& column = sheet.columns[i];
                if (column.isEmpty() || sheet.columns.indexOf(column) < i)
                    column = "column_" + QString::number(i + 1);
                if (!cells[i].isEmpty())
                    row[column] = cellOf(cells[i], column);
            }
            if (!row.isEmpty())
                sheet.rows << row;
        }
        return sheet;
    }
    return std::nullopt;
}

bool sharesStudents(const MarkSheet& sheet, const ClassMarks& marks)
{
    QSet<QString> students;
    for (const MarkedFile& file : marks.files)
        students << normalisedStudent(file.submission.student);
    return 2 * std::ranges::count_if(sheet.rows,
                                     [&](const QVariantMap& row) {
                                         return students.contains(normalisedStudent(row["student"].toString()));
                                     }) >=
           sheet.rows.size();
}

MarkSheet withChangesByHand(ClassMarks& marks, const MarkSheet& edited, const MarkSheet& automatic)
{
    const MarkSheet fresh = markSheet(marks);
    QMap<qsizetype, QVariantMap> changes; // by the number of the file
    QList<QVariantMap> otherRows;
    for (const QVariantMap& row : edited.rows) {
        const auto found = std::ranges::find_if(automatic.rows, [&](const QVariantMap& one) {
            return one["file"] == row["file"] && (row["file"].isValid() || one["sender_id"] == row["sender_id"]);
        });
        const bool isNew = found == automatic.rows.end();
        QVariantMap cells = changedCells(row, isNew ? QVariantMap() : *found, edited.columns);
        if (cells.isEmpty() && !isNew)
            continue;
        const qsizetype index = counterpartOf(isNew ? row : *found, fresh);
        if (index < 0) {
            otherRows << row;
            marks.remarks << Tr::tr("The row for %1 was written by hand and is kept, though no file goes with it.")
                                 .arg(row["student"].toString());
            continue;
        }
        if (!isNew)
            dropOvertaken(marks.sample, marks.files[index], *found, fresh.rows[index], cells);
        applyMarks(marks.sample, row, cells, marks.files[index]);
        changes[index].insert(cells);
        marks.remarks << remarksOnChanges(marks.files[index], cells, fresh.rows[index]);
    }

    MarkSheet sheet = markSheet(marks);
    for (const auto& [index, cells] : changes.asKeyValueRange())
        sheet.rows[index].insert(cells);
    sheet.rows << otherRows;
    for (const QString& column : edited.columns) {
        const auto hasIt = [&](const QVariantMap& row) { return row[column].isValid(); };
        if (!sheet.columns.contains(column) && std::ranges::any_of(sheet.rows, hasIt))
            sheet.columns << column;
    }
    return sheet;
}

} // namespace pursuit::lab
