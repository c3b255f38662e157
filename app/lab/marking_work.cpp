#include "app/lab/marking_work.h"

namespace pursuit::lab {

MarkingWork::MarkingWork(const Registry& registry, MarkedClass marked, ClassMarks written)
    : mRegistry(registry),
      mAutomatic(std::move(marked)),
      mMarks(std::move(written)),
      mReview(GradePaths(mAutomatic.request).reviewFolder, mMarks.sample)
{
}

void MarkingWork::refresh(std::size_t file, std::size_t judged)
{
    MarkedFile& now = mMarks.files[file];
    const MarkedFile before = std::exchange(now, mAutomatic.marks.files[file]);
    // Some may have been set in the table of marks, of which the review knows nothing.
    for (std::size_t task = 0; task < now.assessments.size(); ++task) {
        if (task != judged && before.assessments[task].verdict == Assessment::Verdict::ByHand)
            now.assessments[task] = before.assessments[task];
    }
    if (judged != Review::wholeLab)
        now.totalByHand = before.totalByHand;
    mReview.applyTo(now);
}

void MarkingWork::judge(std::size_t file, std::size_t task, const Judgement& judgement)
{
    mReview.judge(mAutomatic.marks.files[file], task, judgement);
    mUnwritten.append({file, task});
    refresh(file, task);
    emit fileChanged(file);
}

void MarkingWork::takeWritten(ClassMarks written, qsizetype judgements)
{
    mMarks = std::move(written);
    mUnwritten = mUnwritten.mid(judgements);
    for (const auto& [file, task] : std::as_const(mUnwritten))
        refresh(file, task);
    emit classChanged();
}

} // namespace pursuit::lab
