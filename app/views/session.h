#pragma once

#include "app/views/guidance.h"
#include "app/views/job.h"
#include "core/experiment/workbook.h"
#include "core/plots/studies.h"

#include <QUndoStack>

namespace pursuit {

struct StudyResult {
    QString kind;
    Study study;
    Exhibit exhibit;
};

/// Why the picture on screen is not that of the present settings.
struct Fault {
    QString message;
    QString key; ///< The setting to blame, if there is one.
};

/// A workbook being worked on, the view of it, and its newest results. Widgets change it and listen to it, and know
/// nothing of each other.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(const Registry& registry);

    const Registry& registry() const { return mRegistry; }
    const Workbook& workbook() const { return mWorkbook; }
    const Experiment& experiment() const { return mWorkbook.experiment; }
    const ScenarioInfo& scenario() const { return mRegistry.scenario(experiment().scenario); }
    const ViewState& view() const { return mView; }
    QUndoStack& undoStack() { return mUndoStack; }

    /// Starts afresh, with nothing to undo.
    void load(const Workbook& workbook, const ViewState& view);
    /// Starts with another session's work, but not its history.
    void takeOver(const Session& other);

    /// Puts a copy of a scene on the workbench, and the file's own experiment aside. It can be undone, but is no change
    /// worth saving.
    void visit(int scene);
    bool isVisiting() const { return mVisit.has_value(); }
    /// The one that was last visited or added; -1 for none. Undo brings it back too.
    int chosenScene() const { return mChosenScene; }
    /// Brings the file's own experiment back.
    void endVisit();
    /// Makes what is on the workbench the file's own experiment.
    void adoptVisit();
    /// Whether the copy of a scene has been changed into something that no part of the file holds.
    bool hasLooseChanges() const;
    /// With the file's own experiment, whatever is on the workbench.
    Workbook workbookToSave() const;
    Scene asScene(const QString& title) const;
    /// `change` gets the scenes and the chosen one's index. It can be undone.
    void editScenes(const QString& description, const std::function<void(std::vector<Scene>&, int&)>& change);
    /// Replaces the chosen scene's experiment and view with those on screen.
    void updateScene();

    /// These can be undone. If `change` throws, nothing changes.
    void edit(const QString& description, const std::function<void(Experiment&)>& change);
    void editWorkbook(const QString& description, const std::function<void(Workbook&)>& change);
    /// Checks and sets one setting, for all runs or for one. Throws InputError.
    void set(const Parameter& parameter, const QVariant& value, std::optional<std::size_t> run = {});

    /// Until the next load. With a lock, an edit that it forbids is refused.
    void setGuidance(Guidance guidance);
    const Guidance& guidance() const { return mGuidance; }
    /// Takes the keys of lab::Lock.
    bool mayChange(const QString& key) const { return !mGuidance.lock || mGuidance.lock->allows(key); }

    /// All edits between these two are undone together.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return mGesture > 0; }

    void changeView(const std::function<void(ViewState&)>& change);
    void setTime(double t);
    /// Of the cursor. Until it is moved, it stands part of the way through the chase.
    double time() const;
    double endTime() const { return mComparison ? mComparison->endTime() : 0; }

    /// The last good results; null before the first.
    const std::shared_ptr<const Comparison>& comparison() const { return mComparison; }
    const std::shared_ptr<const StudyResult>& study() const { return mStudy; }
    /// The run whose steps the timeline and the inspector follow. There must be a comparison.
    const RunResult& focusRun() const;
    const Fault& fault() const { return mFault; }
    const Fault& studyFault() const { return mStudyFault; }

    Job& inspectionJob() { return mInspecting; }
    Job& exportJob() { return mExporting; }
    Job& checkingJob() { return mChecking; }
    bool isBusy() const;
    double progress() const;
    void cancel();
    /// Solves again, as after a cancel or a change to a track's file.
    void refresh();

signals:
    void loaded();
    void workbookChanged();
    void viewChanged();
    void timeChanged();
    void solved();
    void studied();
    void faultChanged();
    void busyChanged();
    void gestureEnded();
    void guidanceChanged();
    void pointChosen(const pursuit::figure::Point& place);
    void pointWithdrawn();
    /// Something that the user did was refused, or cost them something.
    void remarked(const QString& message);
    /// What was on screen says nothing about what comes next, so zooms should be dropped.
    void subjectChanged();

private:
    class Change;
    struct Visit {
        Experiment own;
        Experiment scene; ///< As it was put on the workbench.
    };
    struct State {
        Workbook workbook;
        std::optional<Visit> visit;
        int chosenScene = -1;
    };

    void apply(const State& state);
    /// False, with a word to the user, if a lab's lock forbids it.
    bool allows(const Experiment& changed);
    /// A change of what is looked at, and not of what would be saved.
    void show(const QString& description, Experiment shown, std::optional<Visit> visit, int chosenScene);
    void startStudy();
    std::array<const Job*, 5> jobs() const { return {&mExporting, &mStudying, &mSolving, &mInspecting, &mChecking}; }

    const Registry& mRegistry;
    Workbook mWorkbook;
    Workbook mAsSaved; ///< When the undo stack was last clean.
    std::optional<Visit> mVisit;
    int mChosenScene = -1;
    ViewState mView;
    Guidance mGuidance;
    QUndoStack mUndoStack;
    int mGesture = 0;
    int mGestures = 0;
    std::shared_ptr<const Comparison> mComparison;
    std::shared_ptr<const StudyResult> mStudy;
    std::shared_ptr<RegionCache> mRegions = std::make_shared<RegionCache>();
    Fault mFault;
    Fault mStudyFault;
    Job mSolving;
    Job mStudying;
    Job mInspecting;
    Job mExporting;
    Job mChecking;
};

} // namespace pursuit
