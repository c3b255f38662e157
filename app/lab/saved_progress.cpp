#include "app/lab/saved_progress.h"

#include "app/lab/remembered.h"
#include "app/platform/platform.h"
#include "core/base/files.h"
#include "core/base/tr.h"

#include <QDir>

namespace pursuit::lab {
namespace {

/// Keeps work that is about to be replaced where the student can get at it, and returns a sentence that says where.
QString setAside(const QString& path)
{
    const QString copy = keepCopy(path);
    platform::deliver(copy);
    return (platform::isBrowser ? Tr::tr("It is in your downloads as %1.") : Tr::tr("It is kept as %1.")).arg(copy);
}

} // namespace

QString SavedProgress::path() const
{
    return progressPath(mSheet.labId, mSheet.student);
}

SavedProgress::Resumed SavedProgress::resume(const std::optional<Submission>& earlier)
{
    Resumed resumed{earlier.value_or(Submission{mSheet.labId, mSheet.student})};
    mOnDisk = {};
    mChecksum = fileChecksum(path());
    try {
        const auto [saved, misfit] =
            QFile::exists(path()) ? readFittingWork(mRegistry, readToml(path()), mSheet) : FittingWork{resumed.work};
        mOnDisk = saved;
        if (!misfit.isEmpty())
            resumed.complaint = Tr::tr("The lab has changed, and some of your earlier work no longer fits it.") + ' ' +
                                setAside(path()) + ' ' + misfit;
        else if (earlier && !saved.answers.isEmpty() && saved.answers != earlier->answers)
            resumed.complaint = Tr::tr("Other work was saved on this computer.") + ' ' + setAside(path());
        if (!earlier)
            resumed.work = saved;
    } catch (const InputError& error) {
        resumed.complaint =
            Tr::tr("Your saved progress cannot be read.") + ' ' + setAside(path()) + ' ' + error.message();
    }
    resumed.work.handedIn = {};
    mAgreed = resumed.work;
    return resumed;
}

std::optional<SavedProgress::Merged> SavedProgress::merge(Submission& work)
{
    const QByteArray checksum = fileChecksum(path());
    if (checksum.isEmpty() || checksum == mChecksum)
        return std::nullopt;
    Submission theirs;
    bool clash = false;
    try {
        theirs = readSubmission(mRegistry, readToml(path()), mSheet);
    } catch (const InputError&) {
        clash = true; // it may be from another copy of the lab
    }
    const auto differ = [](const Submission& a, const Submission& b, const QString& id) {
        return a.answers.contains(id) != b.answers.contains(id) || a.answers.value(id) != b.answers.value(id);
    };
    Merged merged;
    for (const QString& id : theirs.answers.keys()) {
        if (differ(theirs, mOnDisk, id) && differ(work, mAgreed, id))
            clash = true;
        else if (differ(theirs, mOnDisk, id))
            merged.taken << id;
    }
    if (clash)
        merged.complaint = Tr::tr("Another window saved different work on this lab.") + ' ' + setAside(path());
    for (const QString& id : std::as_const(merged.taken))
        work.answers[id] = mAgreed.answers[id] = theirs.answers[id];
    mOnDisk = theirs;
    mChecksum = checksum;
    return merged;
}

void SavedProgress::save(const Submission& work)
{
    const QString text = submissionToml(mRegistry, work, mSheet);
    QDir().mkpath(QFileInfo(path()).path());
    writeFile(path(), text.toUtf8());
    mAgreed = work;
    mOnDisk = readSubmission(mRegistry, parseToml(text, path()), mSheet);
    mChecksum = sha256Of(text.toUtf8());
}

QMap<QString, Answer> SavedProgress::unrecorded() const
{
    try {
        return readSubmission(mRegistry, readToml(unrecordedPath()), mSheet).answers;
    } catch (const InputError&) {
        return {}; // mostly there is none
    }
}

void SavedProgress::saveUnrecorded(const QString& taskId, const Experiment& shown) const
{
    const Submission one{
        .labId = mSheet.labId, .student = mSheet.student, .answers = {{taskId, {.experiment = shown}}}};
    writeFile(unrecordedPath(), submissionToml(mRegistry, one, mSheet).toUtf8());
}

void SavedProgress::dropUnrecorded() const
{
    QFile::remove(unrecordedPath());
}

} // namespace pursuit::lab
