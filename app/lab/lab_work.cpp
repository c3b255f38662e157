#include "app/lab/lab_work.h"

#include "app/views/editor.h"
#include "core/base/files.h"
#include "core/lab/assessment.h"
#include "core/lab/program_tasks.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QScopedValueRollback>
#include <QSettings>
#include <QWindow>

namespace pursuit::lab {

namespace {

constexpr int savingDelayMs = 300;

QString handInKey(const Sheet& sheet)
{
    return "lab/handedIn/" + sheet.labId + '/' + fileNameFor(sheet.student);
}

} // namespace

LabWork::LabWork(Editor& editor) : mEditor(editor), mSaved(editor.registry(), mSheet)
{
    mSaving.setSingleShot(true);
    mSaving.setInterval(savingDelayMs);
    connect(&mSaving, &QTimer::timeout, this, [this] {
        catchUp();
        save();
    });
    connect(qGuiApp, &QGuiApplication::focusWindowChanged, this, &LabWork::catchUp);
    connect(&editor.undoStack(), &QUndoStack::indexChanged, this, &LabWork::followEdits);
    connect(&mChecking, &Job::failed, this, &LabWork::failed);
    connect(&editor, &Editor::loaded, this, [this] {
        if (!mLoading)
            close();
    });
}

LabWork::~LabWork()
{
    blockSignals(true);
    if (isOpen())
        save();
}

void LabWork::open(const Lab& lab, const QString& student, const QString& name,
                   const std::optional<TomlDocument>& earlier)
{
    const Sheet sheet = sheetFor(mEditor.registry(), lab, student);
    const std::optional<Submission> given =
        earlier ? std::optional(readSubmission(mEditor.registry(), *earlier, sheet)) : std::nullopt;
    close();
    mSheet = sheet;
    SavedProgress::Resumed resumed;
    try {
        resumed = mSaved.resume(given);
    } catch (const sdk::Error&) { // work that cannot be set aside must not be saved over
        mSheet = {};
        throw;
    }
    mSubmission = resumed.work;
    if (!name.isEmpty())
        mSubmission.name = name;
    recallHandIn();
    mPage = -1;
    mUnrecorded = earlier ? QMap<QString, Answer>() : mSaved.unrecorded();
    goTo(static_cast<int>(idsOf(sheet.tasks).indexOf(mSubmission.task)) + 1);
    if (!resumed.complaint.isEmpty())
        emit failed(resumed.complaint);
}

void LabWork::close()
{
    if (!isOpen())
        return;
    save();
    mChecking.cancel();
    mSheet = {};
    mSubmission = {};
    mAssessments.clear();
    mHandedIn.reset();
    mPage = 0;
    mEditor.setLock({});
    setGuidance({});
    emit pageChanged();
}

const Task* LabWork::task() const
{
    return mPage > 0 && mPage < lastPage() ? &mSheet.tasks[mPage - 1] : nullptr;
}

Answer LabWork::answer() const
{
    return mSubmission.answers.value(task()->id, {.experiment = task()->lock.setup});
}

bool LabWork::awaitsPrediction() const
{
    return !task()->predict.isEmpty() && !answer().begun;
}

bool LabWork::isAnswerStale() const
{
    return task()->kind != Task::Kind::Text && answer().given && answer().experiment != mEditor.experiment();
}

const Experiment& LabWork::shownExperiment() const
{
    return mEditor.experiment();
}

void LabWork::goTo(int page)
{
    if (page != mPage && page >= 0 && page <= lastPage())
        settleAnswer([this, page] { turnTo(page); });
}

void LabWork::settleAnswer(const std::function<void()>& then)
{
    emit leavingPage();
    if (!mSheet.isForMarks || task() == nullptr || !isAnswerStale() || mAskedAbout == mEditor.experiment()) {
        then();
        return;
    }
    emit answerInDoubt([this, then] {
        mAskedAbout = isAnswerStale() ? std::optional(mEditor.experiment()) : std::nullopt;
        then();
    });
}

void LabWork::turnTo(int page)
{
    mPage = page;
    mAskedAbout.reset();
    mAssessments.removeIf(
        [](QHash<QString, Assessment>::iterator one) { return one->verdict == Assessment::Verdict::Unanswered; });
    if (task() != nullptr)
        mSubmission.task = task()->id;
    showExperiment();
    mSaving.start();
    emit pageChanged();
    if (mPage == lastPage())
        assessTasks(mSheet.tasks);
    else if (task() != nullptr && answer().given && !assessment(*task()))
        assessTasks({*task()});
}

void LabWork::showExperiment()
{
    const QScopedValueRollback loading(mLoading, true);
    if (task() == nullptr && mPage > 0) {
        setGuidance({tr("This is the last page. Save the file to hand in, or go back to any task.")});
        return;
    }
    const Task& shown = task() != nullptr ? *task() : mSheet.tasks.front();
    Answer work = mSubmission.answers.value(shown.id, {.experiment = shown.lock.setup});
    work.experiment = std::exchange(mUnrecorded, {}).value(shown.id, work).experiment;
    // The lab may have been changed since the work was saved.
    const bool fits = lockedDifference(mEditor.registry(), shown.lock, work.experiment).isEmpty();
    const Experiment& experiment = fits ? work.experiment : shown.lock.setup;
    mEditor.load({experiment}, shown.view);
    mEditor.setLock(task() != nullptr ? shown.lock : Lock{experiment});
    Guidance guidance;
    if (task() == nullptr ? !work.begun : awaitsPrediction())
        guidance.veil = task() != nullptr
                            ? tr("Make your prediction first. The experiment appears here when you press “Run it”.")
                            : tr("Each task goes: predict, run, explain. Its experiment appears here.");
    guidance.takesPoint = task() != nullptr && shown.kind == Task::Kind::Point;
    setGuidance(guidance);
}

void LabWork::setGuidance(Guidance guidance)
{
    mGuidance = std::move(guidance);
    emit guidanceChanged();
}

void LabWork::showPoint(const std::optional<figure::Point>& point)
{
    if (mGuidance.takesPoint)
        setGuidance({mGuidance.veil, true, point});
}

void LabWork::followEdits()
{
    if (!isOpen() || mLoading)
        return;
    mEditor.undoStack().setClean(); // the lab saves for itself, so closing has nothing to ask
    if (task() == nullptr)
        return;
    // A goal follows the student until a check accepts it, so that reaching it counts even if it is never checked. In a
    // lab for marks a check cannot tell, so it keeps whatever it records.
    const Assessment::Verdict verdict = assessment(*task()).value_or(Assessment()).verdict;
    const bool isKept = verdict == Assessment::Verdict::Right ||
                        (task()->kind == Task::Kind::Goal && verdict == Assessment::Verdict::Recorded);
    if (task()->isAnsweredByExperiment() && !isKept)
        give({});
    else if (!answer().given)
        change([&](Answer& work) { work.experiment = mEditor.experiment(); });
    else if (!mSaving.isActive())
        mSaving.start();
}

void LabWork::change(const std::function<void(Answer&)>& edit)
{
    const Answer before = answer();
    Answer after = before;
    edit(after);
    mSubmission.answers[task()->id] = after;
    if (!mSaving.isActive())
        mSaving.start();
    if (before.value != after.value || before.experiment != after.experiment) {
        mAssessments.remove(task()->id);
        emit assessed();
    }
}

void LabWork::begin()
{
    change([](Answer& work) { work.begun = true; });
    showExperiment();
    emit pageChanged();
}

void LabWork::give(const QString& value)
{
    // With marks at stake, mending a typed or chosen answer must not tie it to settings that were only being explored.
    const QList<Task::Kind> stated{Task::Kind::Number, Task::Kind::Point, Task::Kind::Choice};
    const bool keepsSettings = mSheet.isForMarks && stated.contains(task()->kind);
    change([&](Answer& work) {
        work.given = task()->kind == Task::Kind::Table ? mEditor.experiment().study.contains(identify::tableKey)
                                                       : task()->kind == Task::Kind::Goal || !value.trimmed().isEmpty();
        work.value = value;
        if (!keepsSettings)
            work.experiment = mEditor.experiment();
    });
}

void LabWork::check()
{
    const bool isUntouched = task()->kind == Task::Kind::Scheme && !answer().given;
    give(isUntouched ? writtenStepOf(mEditor.experiment()) : answer().value);
    change([&](Answer& work) { work.experiment = mEditor.experiment(); });
    assessTasks({*task()});
}

void LabWork::enter()
{
    if (mSheet.isForMarks && isAnswerStale())
        settleAnswer([this] { assessTasks({*task()}); });
    else
        check();
}

void LabWork::handIn(const QString& path)
{
    sourcesOf(mEditor.registry(), mSheet).protect(path);
    writeFile(path, submissionToml(mEditor.registry(), dated(mSubmission), mSheet).toUtf8());
    mHandedIn = {QFileInfo(path).absoluteFilePath(), mSubmission.answers};
    QSettings().setValue(handInKey(mSheet), mHandedIn->path);
    emit assessed();
}

void LabWork::recallHandIn()
{
    const QString path = QSettings().value(handInKey(mSheet)).toString();
    try {
        mHandedIn = {path, readSubmission(mEditor.registry(), readToml(path), mSheet).answers};
    } catch (const InputError&) {
        mHandedIn.reset(); // there was none, or it has been moved
    }
}

QString LabWork::handInPath() const
{
    return mHandedIn ? mHandedIn->path : QString();
}

QString LabWork::handInState() const
{
    if (!mHandedIn)
        return tr(
            "Save your answers as one file, and send it to your instructor. You can change them and save it again.");
    if (mHandedIn->answers != mSubmission.answers)
        return tr("You have changed your work since you saved %1. Save it again.")
            .arg(QFileInfo(mHandedIn->path).fileName());
    return tr("Saved as %1, with %2 of %3 tasks answered. Send that file to your instructor.")
        .arg(QFileInfo(mHandedIn->path).fileName(),
             QString::number(std::ranges::count(mSubmission.answers, true, &Answer::given)),
             QString::number(mSheet.tasks.size()));
}

void LabWork::restoreSetup()
{
    mEditor.edit(tr("Restore the task's settings"), [&](Experiment& experiment) { experiment = task()->lock.setup; });
}

void LabWork::assessTasks(const std::vector<Task>& tasks)
{
    Sheet part = mSheet;
    part.tasks = tasks;
    mChecking.start(
        [&registry = mEditor.registry(), part, checked = mSubmission](const Progress& progress) {
            return assessAll(registry, part, checked, Purpose::SelfCheck, progress);
        },
        [this, ids = idsOf(tasks), checked = mSubmission](const std::vector<Assessment>& results) {
            for (qsizetype i = 0; i < ids.size(); ++i) {
                const Answer then = checked.answers[ids[i]];
                const Answer now = mSubmission.answers.value(ids[i]);
                if (then.value == now.value && then.experiment == now.experiment)
                    mAssessments[ids[i]] = results[i];
            }
            emit assessed();
        });
}

std::optional<Assessment> LabWork::assessment(const Task& task) const
{
    return mAssessments.contains(task.id) ? std::optional(mAssessments[task.id]) : std::nullopt;
}

bool LabWork::merge()
{
    const std::optional<SavedProgress::Merged> merged = mSaved.merge(mSubmission);
    if (!merged)
        return false;
    for (const QString& id : merged->taken)
        mAssessments.remove(id);
    if (!merged->complaint.isEmpty()) // later, since a new page would clear the message
        QTimer::singleShot(0, this, [this, complaint = merged->complaint] { emit failed(complaint); });
    emit assessed();
    return task() != nullptr ? merged->taken.contains(task()->id) : !merged->taken.isEmpty();
}

void LabWork::catchUp()
{
    try {
        if (isOpen() && merge())
            goTo(std::exchange(mPage, -1));
    } catch (const sdk::Error& error) {
        emit failed(error.message());
    }
}

void LabWork::flush()
{
    if (mSaving.isActive())
        save();
}

void LabWork::save()
{
    mSaving.stop();
    try {
        merge();
        mSaved.save(mSubmission);
        if (!mEditor.lock()) // the lab is being closed by opening something else, which is already on screen
            return;
        if (task() != nullptr && isAnswerStale())
            mSaved.saveUnrecorded(task()->id, mEditor.experiment());
        else
            mSaved.dropUnrecorded();
    } catch (const sdk::Error& error) {
        emit failed(tr("Your progress is not being saved. Hand in before you close the window.") + ' ' +
                    error.message());
    }
}

} // namespace pursuit::lab
