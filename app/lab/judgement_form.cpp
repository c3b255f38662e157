#include "app/lab/judgement_form.h"

#include "app/export/lab_documents.h"
#include "app/lab/marking_work.h"
#include "app/views/widgets.h"
#include "core/base/numbers.h"
#include "core/lab/typed_answer.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace pursuit::lab {

JudgementForm::JudgementForm(MarkingWork& work)
    : mWork(work),
      mPoints(withName(new QLineEdit, tr("Your points"))),
      mOutOf(makeLabel()),
      mReason(withName(new QLineEdit, tr("Reason"))),
      mComment(withName(new QLineEdit, tr("Comment"))),
      mEarlier(withName(new QListWidget, tr("Earlier comments"))),
      mState(withName(makeLabel({}, "muted", true), tr("State of saving")))
{
    constexpr int pauseMs = 400;
    mPoints->setFixedWidth(4 * fontMetrics().height());
    mReason->setPlaceholderText(tr("The reason for your points"));
    mEarlier->setWordWrap(true);
    mEarlier->setFixedHeight(4 * fontMetrics().height());
    setLayout(makeColumn({makeRow({makeLabel(tr("Your points")), mPoints, mOutOf, {mReason, 100}, spacer}), mComment,
                          mEarlier, mState}));
    setFocusProxy(mPoints);
    mPause.setSingleShot(true);
    mPause.setInterval(pauseMs);
    connect(&mPause, &QTimer::timeout, this, &JudgementForm::save);
    for (const QLineEdit* entry : {mPoints, mReason, mComment}) {
        connect(entry, &QLineEdit::textEdited, this, [this] {
            mIsEdited = true;
            mPause.start();
        });
        connect(entry, &QLineEdit::returnPressed, this, &JudgementForm::finished);
    }
    for (const auto signal : {&QListWidget::itemClicked, &QListWidget::itemActivated})
        connect(mEarlier, signal, this, [this](QListWidgetItem* item) { reuse(mEarlier->row(item)); });
}

bool JudgementForm::isFreeText() const
{
    return mTask != Review::wholeLab && mWork.marks().sample.tasks[mTask].kind == Task::Kind::Text;
}

double JudgementForm::mostPoints() const
{
    const Sheet& sample = mWork.marks().sample;
    return mTask == Review::wholeLab ? sample.points() : sample.tasks[mTask].points;
}

void JudgementForm::say(const QString& text, const char* role)
{
    mState->setText(text);
    setRole(*mState, role);
}

void JudgementForm::showFor(std::size_t file, std::size_t task)
{
    mIsEdited = false;
    mFile = file;
    mTask = task;
    const Judgement judgement = mWork.review().judgement(mWork.marks().files[file], task);
    mPoints->setText(judgement.points ? readableNumber(*judgement.points) : QString());
    mPoints->setEnabled(mostPoints() > 0);
    setFocusProxy(mostPoints() > 0 ? mPoints : mComment);
    mOutOf->setText(tr("of %1").arg(pointsText(mostPoints())));
    mReason->setText(judgement.reason);
    mReason->setVisible(!isFreeText());
    mComment->setText(judgement.comment);
    mComment->setPlaceholderText(isFreeText() ? tr("A comment, which the student reads")
                                              : tr("A comment. The student reads both."));
    mReusable = mWork.review().commented(task);
    mEarlier->clear();
    for (const Judgement& earlier : std::as_const(mReusable)) {
        mEarlier->addItem(earlier.points && isFreeText() ? '(' + pointsText(*earlier.points) + ") " + earlier.comment
                                                         : earlier.comment);
    }
    mPoints->selectAll();
    say(tr("Click a comment to use it again. Enter goes to the next student."), "muted");
}

void JudgementForm::reuse(int row)
{
    const Judgement earlier = mReusable.value(row);
    mComment->setText(earlier.comment);
    if (earlier.points && isFreeText() && !mPoints->isModified()) // points that were just typed stay
        mPoints->setText(readableNumber(*earlier.points));
    mIsEdited = true;
    save();
    mComment->setFocus();
}

bool JudgementForm::save()
{
    mPause.stop();
    if (!mIsEdited)
        return true;
    try {
        Judgement judgement{{}, mReason->text().trimmed(), mComment->text().trimmed()};
        if (!mPoints->text().trimmed().isEmpty())
            judgement.points = typedNumber(mPoints->text());
        if (const double points = judgement.points.value_or(0);
            std::isnan(points) || points < 0 || points > mostPoints())
            throw InputError(tr("The points must be from 0 to %1.").arg(pointsText(mostPoints())));
        mWork.judge(mFile, mTask, judgement);
        mIsEdited = false;
        const bool lacksReason = judgement.points && judgement.reason.isEmpty() && !isFreeText();
        say(lacksReason ? tr("Saved. Please give the reason for your points.") : tr("Saved."),
            lacksReason ? "warning" : "muted");
    } catch (const sdk::Error& error) {
        say(tr("Not saved. %1").arg(error.message()), "fault");
    }
    return !mIsEdited;
}

} // namespace pursuit::lab
