#include "app/marking/review.h"

#include "core/base/files.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"

#include <QDir>

namespace pursuit::lab {
namespace {

quint32 checksumOf(const MarkedFile& file, std::size_t task)
{
    if (task < file.digests.size())
        return file.digests[task].checksum;
    quint32 all = 0;
    for (const AnswerDigest& outcome : file.digests)
        all = 31 * all + outcome.checksum;
    return all;
}

/// A file that names nobody is known by its own name.
QString reviewedId(const MarkedFile& file)
{
    return file.submission.student.isEmpty() ? file.who() : normalisedStudent(file.submission.student);
}

} // namespace

bool isReview(const TomlDocument& document)
{
    return document.root.contains("review_of");
}

bool Review::Entry::isFor(const MarkedFile& file, const QString& id, const QString& taskId) const
{
    // A file may have been judged before the gradebook told who sent it.
    if (!sender.isEmpty() && !file.sender.id.isEmpty())
        return sender == file.sender.id && task == taskId;
    return student == id && task == taskId;
}

Review::Review(const QString& folder, const Sheet& sample)
    : mSample(sample), mPath(QDir(folder).filePath(sample.labId + "-review.toml"))
{
    read();
}

void Review::read()
{
    if (QFileInfo(mPath).size() == 0)
        return;
    const TomlDocument document = readToml(mPath);
    if (!isReview(document))
        throw InputError(Tr::tr("%1 is not a review, and marking keeps yours under that name. Move it.").arg(mPath));
    document.checkFormat();
    const TomlTable top(document, document.root);
    top.allowOnly({"format", "review_of", "judgements"});
    std::vector<Entry> entries;
    for (const TomlTable& table :
         top.tables("judgements", QStringList{"sender", "student", "task", "points", "reason", "comment", "answer"})) {
        if (table.contains("points") && !(isNumber(table["points"]) && std::isfinite(table["points"].toDouble())))
            throw table.fault("points", Tr::tr("the points must be a number."));
        entries.push_back({table["sender"].toString(),
                           table["student"].toString(),
                           table["task"].toString(),
                           {table.contains("points") ? std::optional(table["points"].toDouble()) : std::nullopt,
                            table["reason"].toString(), table["comment"].toString()},
                           table["answer"].toUInt()});
    }
    mEntries = std::move(entries);
}

QString Review::taskId(std::size_t task) const
{
    return task == wholeLab ? QString() : mSample.tasks[task].id;
}

const Review::Entry* Review::find(const MarkedFile& file, std::size_t task) const
{
    const auto found = std::ranges::find_if(mEntries, [&, id = reviewedId(file), name = taskId(task)](
                                                          const Entry& entry) { return entry.isFor(file, id, name); });
    return found == mEntries.end() ? nullptr : &*found;
}

Judgement Review::judgement(const MarkedFile& file, std::size_t task) const
{
    const Entry* entry = find(file, task);
    return entry == nullptr ? Judgement() : entry->judgement;
}

QList<Judgement> Review::commented(std::size_t task) const
{
    QMap<QString, Judgement> latest;
    QHash<QString, int> counts;
    for (const Entry& entry : mEntries) {
        if (entry.task == taskId(task) && !entry.judgement.comment.isEmpty()) {
            latest[entry.judgement.comment] = entry.judgement;
            ++counts[entry.judgement.comment];
        }
    }
    QList<Judgement> all = latest.values();
    std::ranges::stable_sort(all, std::greater(), [&](const Judgement& one) { return counts[one.comment]; });
    return all;
}

void Review::judge(const MarkedFile& file, std::size_t task, const Judgement& judgement)
{
    read(); // another window may have added to it
    const Entry judged{file.sender.id, reviewedId(file), taskId(task), judgement, checksumOf(file, task)};
    std::erase_if(mEntries, [&](const Entry& entry) { return entry.isFor(file, judged.student, judged.task); });
    if (judgement != Judgement())
        mEntries.push_back(judged);

    QString text = tomlEntries({{"format", fileFormat}, {"review_of", mSample.labId}});
    for (const Entry& entry : mEntries) {
        QVariantMap table{{"sender", entry.sender},
                          {"student", entry.student},
                          {"task", entry.task},
                          {"reason", entry.judgement.reason},
                          {"comment", entry.judgement.comment},
                          {"answer", static_cast<double>(entry.checksum)}};
        table.removeIf([](QVariantMap::iterator one) { return one->toString().isEmpty(); });
        if (entry.judgement.points)
            table["points"] = *entry.judgement.points;
        text += "\n[[judgements]]\n" + tomlEntries(table, {"sender", "student", "task", "points"});
    }
    QFileInfo(mPath).dir().mkpath(".");
    writeFile(mPath, text.toUtf8());
}

void Review::applyTo(MarkedFile& file) const
{
    if (file.isSetAside() || mEntries.empty())
        return;
    for (std::size_t task = 0; task < file.assessments.size(); ++task) {
        const Entry* entry = find(file, task);
        if (entry == nullptr)
            continue;
        const Judgement& given = entry->judgement;
        file.digests[task].comment = given.comment;
        if (entry->checksum != checksumOf(file, task))
            file.addNote(
                Tr::tr("The answer to task %1 has changed since you judged it. Your judgement stands.").arg(task + 1));
        if (!given.points)
            continue;
        Assessment& assessment = file.assessments[task];
        const double most = mSample.tasks[task].points; // which may have been lowered since
        assessment.overrule(std::min(*given.points, most), most);
        file.digests[task].comment = (given.reason + '\n' + given.comment).trimmed();
    }
    file.updateStatus(mSample);
    const Entry* whole = find(file, wholeLab);
    if (whole == nullptr)
        return;
    file.totalByHand = whole->judgement.points;
    file.comment = (whole->judgement.reason + '\n' + whole->judgement.comment).trimmed();
    if (file.totalByHand && whole->checksum != checksumOf(file, wholeLab))
        file.addNote(Tr::tr("Their work has changed since you set the total by hand. Your total stands."));
}

} // namespace pursuit::lab
