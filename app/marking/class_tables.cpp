#include "app/marking/class_tables.h"

#include "app/export/lab_documents.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/lab/typed_answer.h"

#include <QRegularExpression>
#include <QSet>

namespace pursuit::lab {
namespace {

using Counts = QMap<QString, int>;

/// Each on a line of its own, with its count.
QString commonest(const Counts& counts, qsizetype most)
{
    QStringList texts = counts.keys();
    std::ranges::stable_sort(texts, std::greater(), [&](const QString& text) { return counts[text]; });
    texts = texts.mid(0, most);
    for (QString& text : texts)
        text = QString("%1 (%2)").arg(text, QString::number(counts[text]));
    return texts.join('\n');
}

QString shareText(qsizetype part, qsizetype whole)
{
    return Tr::tr("%1 of %2").arg(part).arg(whole);
}

bool isAssessed(const MarkedFile& file, const Task& task, std::size_t index)
{
    if (!file.counts() || file.assessments.empty())
        return false;
    const Assessment::Verdict verdict = file.assessments[index].verdict;
    return verdict != Assessment::Verdict::Unjudged && (verdict != Assessment::Verdict::Recorded || task.points == 0);
}

/// Why points were lost. Where the program found no fault, the instructor's words may be praise, so they are quoted.
QString reasonFor(const Assessment& assessment, const AnswerDigest& digest)
{
    if (!assessment.reason.isEmpty() || assessment.verdict != Assessment::Verdict::ByHand)
        return assessment.reason;
    const QString words = digest.comment.section('\n', 0, 0);
    const QString points = pointsText(assessment.points);
    return words.isEmpty() ? Tr::tr("You gave %1").arg(points)
                           : Tr::tr("You gave %1, and wrote “%2”").arg(points, words);
}

/// Those who were asked the same, and predicted the same.
struct Predictors {
    QString question;
    QString prediction;
    int count = 0;
    int right = 0;
    Counts shown;
};

/// Each student has numbers of their own, so those are given as a range.
QString outcomesText(const Task& task, const Counts& shown)
{
    if (task.kind != Task::Kind::Number || shown.size() <= 2)
        return commonest(shown, 2);
    try {
        std::vector<double> values;
        std::ranges::transform(shown.keys(), std::back_inserter(values),
                               [&](const QString& text) { return typedNumber(text, task.unit); });
        const auto [least, most] = std::ranges::minmax(values);
        return Tr::tr("from %1 to %2").arg(readableNumber(least, 3), withUnit(readableNumber(most, 3), task.unit));
    } catch (const InputError&) {
        return commonest(shown, 2);
    }
}

QList<Predictors> predictorsOf(const ClassMarks& marks, std::size_t index)
{
    static const QRegularExpression ending(R"([.!\s]+$)");
    const Task& task = marks.sample.tasks[index];
    QMap<std::pair<QString, QString>, Predictors> groups;
    for (const MarkedFile& file : marks.files) {
        if (!isAssessed(file, task, index) || file.digests[index].prediction.isEmpty())
            continue;
        const AnswerDigest& outcome = file.digests[index];
        Predictors& group = groups[{outcome.question, normalisedStudent(outcome.prediction).remove(ending)}];
        if (group.count++ == 0) {
            group.question = outcome.question;
            group.prediction = outcome.prediction;
        }
        group.right += file.assessments[index].points >= task.points ? 1 : 0;
        if (!outcome.shown.isEmpty())
            ++group.shown[outcome.shown];
    }
    QList<Predictors> all = groups.values();
    std::ranges::stable_sort(all, std::greater(), &Predictors::count);
    return all;
}

QString numberedTitle(const Sheet& sheet, std::size_t index)
{
    return QString::number(index + 1) + ". " + sheet.tasks[index].title;
}

} // namespace

Table classTable(const ClassMarks& marks, qsizetype mostMistakes)
{
    Table table{{Tr::tr("Task"), Tr::tr("Mean mark"), Tr::tr("Not fully right"), Tr::tr("Most often")}};
    for (std::size_t i = 0; i < marks.sample.tasks.size(); ++i) {
        const Task& task = marks.sample.tasks[i];
        double sum = 0;
        int students = 0;
        Counts reasons;
        for (const MarkedFile& file : marks.files) {
            if (!isAssessed(file, task, i))
                continue;
            ++students;
            sum += file.assessments[i].points;
            if (file.assessments[i].points < task.points)
                ++reasons[reasonFor(file.assessments[i], file.digests[i])];
        }
        if (task.points > 0 && students > 0)
            table.rows.push_back({{numberedTitle(marks.sample, i),
                                   Tr::tr("%1 of %2").arg(pointsText(sum / students), pointsText(task.points)),
                                   shareText(std::accumulate(reasons.cbegin(), reasons.cend(), 0), students),
                                   commonest(reasons, mostMistakes)}});
    }
    return table;
}

Table predictionsTable(const ClassMarks& marks)
{
    constexpr qsizetype mostGroups = 4;
    Table table{
        {Tr::tr("Question"), Tr::tr("Prediction"), Tr::tr("The task's answer, in their runs"), Tr::tr("Then right")}};
    for (std::size_t i = 0; i < marks.sample.tasks.size(); ++i) {
        const Task& task = marks.sample.tasks[i];
        QString above;
        for (const Predictors& group : predictorsOf(marks, i).mid(0, mostGroups)) {
            const QString question = numberedTitle(marks.sample, i) + '\n' + plainParagraphs(group.question).join(' ');
            table.rows.push_back({{std::exchange(above, question) == question ? QString() : question,
                                   commonest({{group.prediction, group.count}}, 1), outcomesText(task, group.shown),
                                   task.points > 0 ? shareText(group.right, group.count) : QString()}});
        }
    }
    return table;
}

Table studentsTable(const ClassMarks& marks)
{
    Table table{{Tr::tr("Student"), Tr::tr("Total, of %1").arg(pointsText(marks.sample.points()))}};
    std::vector<std::size_t> marked;
    for (std::size_t i = 0; i < marks.sample.tasks.size(); ++i) {
        if (marks.sample.tasks[i].points > 0) {
            marked.push_back(i);
            table.header << Tr::tr("Task %1").arg(i + 1);
        }
    }
    for (const MarkedFile& file : marks.files) {
        if (!file.mark())
            continue;
        QStringList cells{file.who(), pointsText(file.points())};
        for (const std::size_t i : marked)
            cells << (file.assessments.empty() ? QString() : pointsText(file.assessments[i].points));
        table.rows.push_back({cells});
    }
    return table;
}

QString tallySentence(const ClassMarks& marks)
{
    QSet<QString> all;
    QSet<QString> marked;
    int waiting = 0;
    for (const MarkedFile& file : marks.files) {
        const QString owner = file.owner().isEmpty() ? '\r' + file.file : file.owner();
        all << owner;
        if (file.mark())
            marked << owner;
        else if (file.status == MarkedFile::Status::Waiting)
            ++waiting;
    }
    const QString tally = Tr::tr("Students with a mark: %1 of %2.").arg(marked.size()).arg(all.size());
    return waiting == 0 ? tally : tally + ' ' + Tr::tr("Waiting for you to mark their free text: %1.").arg(waiting);
}

QString noteOn(const MarkedFile& file)
{
    if (file.status == MarkedFile::Status::Missing && file.totalByHand)
        return {};
    const bool isSentence = file.request.isEmpty() || file.note.endsWith('.') || file.note.endsWith('?');
    return (file.note + (isSentence ? " " : ". ") + file.request).trimmed();
}

QStringList markingRemarks(const ClassMarks& marks)
{
    QStringList remarks;
    for (const MarkedFile& file : marks.files) {
        if (noteOn(file).isEmpty())
            continue;
        const QString name = file.sender.name.isEmpty() ? QString() : file.sender.name + ": ";
        remarks << name + (file.note.contains(file.file) ? QString() : file.file + ": ") + noteOn(file);
    }
    return remarks + marks.remarks;
}

QString unmarkedSentence(const ClassMarks& marks)
{
    const auto count = std::ranges::count_if(marks.files, [](const MarkedFile& file) {
        return file.status == MarkedFile::Status::Unmarked && !file.totalByHand;
    });
    return count == 0 ? QString()
                      : Tr::tr("Files left unmarked, through a fault of the lab or of this computer: %1. Put it right "
                               "and mark again, or fill in their marks by hand.")
                            .arg(count);
}

} // namespace pursuit::lab
