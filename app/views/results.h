#pragma once

#include "app/views/job_group.h"
#include "core/plots/studies.h"

namespace pursuit {

class CurrentView;
class Editor;

struct ShownStudy {
    const Study* study = nullptr;
    QString scenario;
    StudyResult result;
    ViewContent content;
};

/// Why the picture on screen is not that of the present settings.
struct Fault {
    QString message;
    QString key; ///< The setting that caused it, if there is one.
};

/// The solved runs of an editor's experiment, and the study that is in view. Both follow each change in the background.
class Results : public QObject {
    Q_OBJECT

public:
    Results(const Editor& editor, const CurrentView& currentView);

    /// The last good results; null before the first.
    const std::shared_ptr<const Comparison>& comparison() const { return mComparison; }
    /// Null unless it is of the study that is in view.
    std::shared_ptr<const ShownStudy> study() const;
    /// The same for one of the charts that stand side by side.
    std::shared_ptr<const ShownStudy> study(const QString& id) const;
    /// The run whose steps the timeline and the inspector follow. There must be a comparison.
    const RunResult& focusRun() const;
    const Fault& fault() const { return mFault; }
    const Fault& studyFault() const { return mStudyFault; }

    /// The elapsed time at the cursor. Until it is moved, it stands part of the way through the chase.
    double time() const;
    double endTime() const { return mComparison ? mComparison->endTime() : 0; }
    /// For ViewState::time: the user's t at the nearest elapsed time that the runs cover.
    double nearestTime(double elapsed) const;

    /// Solving and studying, and any other work that should share their progress bar.
    JobGroup& jobs() { return mJobs; }
    const JobGroup& jobs() const { return mJobs; }
    /// Solves again, as after a cancel or a change to a track's file.
    void refresh();

signals:
    void solved();
    void studied();
    void faultChanged();

private:
    std::vector<const Study*> studiesInView() const;
    void startStudy();
    void noteCancelling();

    const Editor& mEditor;
    const CurrentView& mView;
    std::shared_ptr<const Comparison> mComparison;
    std::vector<const Study*> mStarted;
    std::vector<std::shared_ptr<const ShownStudy>> mStudies;
    std::shared_ptr<RegionCache> mRegions = std::make_shared<RegionCache>();
    Fault mFault;
    Fault mStudyFault;
    JobGroup mJobs;
    Job mSolving;
    Job mStudying;
};

} // namespace pursuit
