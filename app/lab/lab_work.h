#pragma once

#include "app/lab/saved_progress.h"
#include "app/views/guidance.h"
#include "app/views/job.h"
#include "core/lab/assessment.h"

#include <QTimer>

namespace pursuit {
class Editor;
}

namespace pursuit::lab {

/// A student's way through a lab. It drives an editor, and saves itself after every change. Several windows may be on
/// one lab: each takes in what the others have saved.
class LabWork : public QObject {
    Q_OBJECT

public:
    explicit LabWork(Editor& editor);
    ~LabWork() override;

    /// Checks answers in the background.
    Job& checkingJob() { return mChecking; }
    const Guidance& guidance() const { return mGuidance; }
    bool isOpen() const { return !mSheet.tasks.empty(); }
    const Sheet& sheet() const { return mSheet; }
    const Submission& submission() const { return mSubmission; }

    /// Goes on from `earlier` if it is given, or else from this student's saved progress. Throws InputError.
    void open(const Lab& lab, const QString& student, const QString& name,
              const std::optional<TomlDocument>& earlier = {});
    void close();
    /// Takes in what another window has saved, and shows what came of it.
    void catchUp();
    /// Saves any change without the usual delay. With none it writes nothing, since another tab may be closing too.
    void flush();

    /// Page 0 has the aims, then each task has one, and the last is for handing in.
    int page() const { return mPage; }
    int lastPage() const { return static_cast<int>(mSheet.tasks.size()) + 1; }
    void goTo(int page);
    /// Calls `then` as soon as the open task's answer is beyond doubt, which may take a question.
    void settleAnswer(const std::function<void()>& then);

    /// Null on the first and last pages. The functions below it need a task.
    const Task* task() const;
    Answer answer() const;
    bool awaitsPrediction() const;
    /// Whether the answer was given with other settings than those on screen.
    bool isAnswerStale() const;
    const Experiment& shownExperiment() const;
    void change(const std::function<void(Answer&)>& edit);
    /// Fixes the prediction, and shows the experiment.
    void begin();
    /// Stores the value with the experiment on screen. In a lab for marks, only `check` replaces an answer's settings.
    void give(const QString& value);
    void check();
    /// The same for Enter after a typed answer, which says nothing of the settings. It may take a question.
    void enter();
    void restoreSetup();
    /// Marks the student's point on the chart, if the task takes one.
    void showPoint(const std::optional<figure::Point>& point);

    /// Of the answer as it stands; nothing if it has changed since it was checked.
    std::optional<Assessment> assessment(const Task& task) const;

    /// Writes the submission. Throws InputError or Failure.
    void handIn(const QString& path);
    /// What the student should know of the file to hand in.
    QString handInState() const;
    /// Of the file that was last saved to hand in, or empty.
    QString handInPath() const;

signals:
    /// The last moment at which a change still belongs to the open task.
    void leavingPage();
    /// The settings on screen are not those stored with an answer for marks. Only the student knows which are meant.
    void answerInDoubt(const std::function<void()>& then);
    void pageChanged();
    void assessed();
    void guidanceChanged();
    /// The window passes on the chart's clicks. A task that takes a point listens to them.
    void pointChosen(const pursuit::figure::Point& place);
    void pointWithdrawn();
    /// Saving or checking went wrong.
    void failed(const QString& message);

private:
    void turnTo(int page);
    void recallHandIn();
    void showExperiment();
    void setGuidance(Guidance guidance);
    void followEdits();
    void assessTasks(const std::vector<Task>& tasks);
    /// Takes in what another window has saved since this one last looked. True if the task on show is among it.
    bool merge();
    void save();

    Editor& mEditor;
    Sheet mSheet;
    Submission mSubmission;
    SavedProgress mSaved;
    QMap<QString, Answer> mUnrecorded; ///< Kept only until the first page is shown.
    QHash<QString, Assessment> mAssessments;
    int mPage = 0;
    std::optional<Experiment> mAskedAbout; ///< Settings on this page that the student said are not the answer.
    bool mLoading = false;
    Guidance mGuidance;
    QTimer mSaving;
    Job mChecking;

    struct HandedIn {
        QString path;
        QMap<QString, Answer> answers;
    };
    std::optional<HandedIn> mHandedIn;
};

} // namespace pursuit::lab
