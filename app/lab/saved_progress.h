#pragma once

#include "core/lab/submission.h"

namespace pursuit::lab {

/// The file in which this computer keeps one student's work on one lab. Other windows may write to it too.
class SavedProgress {
public:
    struct Resumed {
        Submission work;
        QString complaint; ///< Says what was set aside, if anything was.
    };

    struct Merged {
        QStringList taken; ///< The tasks whose answers came from the file.
        QString complaint; ///< Likewise.
    };

    /// Both must outlive it.
    SavedProgress(const Registry& registry, const Sheet& sheet) : mRegistry(registry), mSheet(sheet) {}

    /// The work to go on from: `earlier` if it is given, or else the file's. Call it whenever the sheet is a new one.
    Resumed resume(const std::optional<Submission>& earlier);
    /// Takes into `work` what another window has saved since this one last looked. Nothing if there is no news.
    std::optional<Merged> merge(Submission& work);
    /// Merge first. This and the functions below throw sdk::Error.
    void save(const Submission& work);

    /// The settings that were on screen for a task, while they differed from those recorded with its answer.
    QMap<QString, Answer> unrecorded() const;
    void saveUnrecorded(const QString& taskId, const Experiment& shown) const;
    void dropUnrecorded() const;

private:
    QString path() const;
    QString unrecordedPath() const { return path() + ".unrecorded"; }

    const Registry& mRegistry;
    const Sheet& mSheet;
    /// Our work and the file, as they were when the two last agreed. They tell each side's changes.
    Submission mAgreed;
    Submission mOnDisk;
    QByteArray mChecksum;
};

} // namespace pursuit::lab
