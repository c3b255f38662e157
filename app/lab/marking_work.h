#pragma once

#include "app/marking/grades.h"
#include "app/marking/review.h"

#include <QObject>

namespace pursuit::lab {

/// A marked class, while its instructor goes through it.
class MarkingWork : public QObject {
    Q_OBJECT

public:
    /// Throws an InputError if the review cannot be read.
    MarkingWork(const Registry& registry, MarkedClass marked, ClassMarks written);

    const Registry& registry() const { return mRegistry; }
    const MarkedClass& automatic() const { return mAutomatic; }
    /// With every judgement so far.
    const ClassMarks& marks() const { return mMarks; }
    const Review& review() const { return mReview; }

    /// Saves it at once. Throws InputError or Failure.
    void judge(std::size_t file, std::size_t task, const Judgement& judgement);

    /// Whether some judgement is not yet in the table of marks and the feedback.
    bool hasUnwritten() const { return !mUnwritten.isEmpty(); }
    /// For `takeWritten`, once the writing that begins now is over.
    qsizetype judgementCount() const { return mUnwritten.size(); }
    void takeWritten(ClassMarks written, qsizetype judgements);

signals:
    void fileChanged(std::size_t file);
    void classChanged();

private:
    void refresh(std::size_t file, std::size_t judged);

    const Registry& mRegistry;
    MarkedClass mAutomatic;
    ClassMarks mMarks;
    Review mReview;
    QList<std::pair<std::size_t, std::size_t>> mUnwritten; ///< The file and the task of each judgement.
};

} // namespace pursuit::lab
