#include "app/views/session.h"

#include "core/base/tr.h"

namespace pursuit {

class Session::Change final : public QUndoCommand {
public:
    Change(Session& session, const QString& description, State after)
        : QUndoCommand(description),
          mSession(session),
          mGesture(session.mGesture),
          mBefore{session.mWorkbook, session.mVisit, session.mChosenScene},
          mAfter(std::move(after)),
          mOtherView(session.mView)
    {
    }

    void undo() override { goTo(mBefore); }
    void redo() override { std::exchange(mIsNew, false) ? mSession.apply(mAfter) : goTo(mAfter); }
    int id() const override { return mGesture > 0 ? mGesture : -1; }

    bool mergeWith(const QUndoCommand* other) override
    {
        mAfter = dynamic_cast<const Change&>(*other).mAfter;
        setObsolete(mAfter.workbook == mBefore.workbook && mAfter.visit.has_value() == mBefore.visit.has_value());
        return true;
    }

private:
    /// Another scene comes back on its own page, or Update would give it that of the scene that was left.
    void goTo(const State& state)
    {
        const bool changesScene = state.chosenScene != mSession.mChosenScene;
        const ViewState view = std::exchange(mOtherView, mSession.mView);
        mSession.apply(state);
        if (changesScene)
            mSession.changeView([&](ViewState& shown) { shown = view; });
    }

    Session& mSession;
    int mGesture;
    State mBefore;
    State mAfter;
    ViewState mOtherView;
    bool mIsNew = true;
};

Session::Session(const Registry& registry) : mRegistry(registry)
{
    connect(&mUndoStack, &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            mAsSaved = workbookToSave();
    });
    for (const Job* job : jobs())
        connect(job, &Job::busyChanged, this, &Session::busyChanged);
    for (const auto& [job, fault] : {std::pair(&mSolving, &mFault), std::pair(&mStudying, &mStudyFault)}) {
        connect(job, &Job::failed, this, [this, blamed = fault](const QString& message, const QString& key) {
            *blamed = {message, key};
            emit faultChanged();
        });
    }
}

void Session::load(const Workbook& workbook, const ViewState& view)
{
    mUndoStack.clear();
    mSolving.cancel();
    mStudying.cancel();
    mWorkbook = mAsSaved = workbook;
    mVisit.reset();
    mChosenScene = -1;
    mView = view;
    mGuidance = {};
    emit subjectChanged();
    emit guidanceChanged();
    emit workbookChanged();
    emit viewChanged();
    emit loaded();
    refresh();
}

void Session::takeOver(const Session& other)
{
    load(other.mWorkbook, other.mView);
    apply({other.mWorkbook, other.mVisit, other.mChosenScene});
    if (!other.mUndoStack.isClean())
        mUndoStack.resetClean();
}

void Session::show(const QString& description, Experiment shown, std::optional<Visit> visit, int chosenScene)
{
    const bool wasClean = mUndoStack.isClean();
    if (hasLooseChanges())
        emit remarked(Tr::tr("The changes to scene %1 were not kept. Undo brings them back, and Update keeps them.")
                          .arg(mChosenScene + 1));
    State state{mWorkbook, std::move(visit), chosenScene};
    shown.title = experiment().title;
    state.workbook.experiment = std::move(shown);
    if (state.workbook.experiment == experiment())
        apply(state);
    else if (allows(state.workbook.experiment))
        mUndoStack.push(new Change(*this, description, std::move(state)));
    if (wasClean || (mUndoStack.cleanIndex() >= 0 && workbookToSave() == mAsSaved))
        mUndoStack.setClean();
    emit subjectChanged();
}

void Session::visit(int scene)
{
    const Scene shown = mWorkbook.scenes.at(scene);
    show(Tr::tr("Show a scene"), shown.experiment, Visit{mVisit ? mVisit->own : experiment(), shown.experiment}, scene);
    changeView([&](ViewState& view) { view = shown.view; });
}

void Session::endVisit()
{
    if (!mVisit)
        return;
    show(Tr::tr("Show the file's own experiment"), mVisit->own, {}, -1);
    changeView([](ViewState& view) { view = {}; });
}

void Session::adoptVisit()
{
    mUndoStack.push(new Change(*this, Tr::tr("Replace the file's own experiment"), {mWorkbook, {}}));
}

bool Session::hasLooseChanges() const
{
    const auto isOnShow = [&](Experiment other) {
        other.title = experiment().title;
        return other == experiment();
    };
    return mVisit && !isOnShow(mVisit->scene) && !isOnShow(mVisit->own) &&
           std::ranges::none_of(mWorkbook.scenes, isOnShow, &Scene::experiment);
}

Workbook Session::workbookToSave() const
{
    Workbook saved = mWorkbook;
    if (mVisit)
        saved.experiment = mVisit->own;
    saved.experiment.title = experiment().title;
    return saved;
}

Scene Session::asScene(const QString& title) const
{
    Scene scene{.title = title, .view = mView, .experiment = experiment()};
    scene.experiment.title.clear();
    scene.view.run = std::min(scene.view.run, static_cast<int>(scene.experiment.runs.size()));
    return scene;
}

void Session::editScenes(const QString& description, const std::function<void(std::vector<Scene>&, int&)>& change)
{
    State state{mWorkbook, mVisit, mChosenScene};
    change(state.workbook.scenes, state.chosenScene);
    state.chosenScene = std::min(state.chosenScene, static_cast<int>(state.workbook.scenes.size()) - 1);
    if (state.workbook != mWorkbook)
        mUndoStack.push(new Change(*this, description, std::move(state)));
}

void Session::updateScene()
{
    editScenes(Tr::tr("Update a scene"), [&](std::vector<Scene>& scenes, int chosen) {
        Scene& scene = scenes.at(chosen);
        if (scene.experiment.scenario != experiment().scenario)
            scene.pins.clear();
        const Scene shown = asScene({});
        scene.experiment = shown.experiment;
        scene.view = shown.view;
    });
}

void Session::apply(const State& state)
{
    mChosenScene = state.chosenScene;
    mVisit = state.visit;
    const Experiment before = std::exchange(mWorkbook, state.workbook).experiment;
    if (before.scenario != experiment().scenario || before.preset != experiment().preset) {
        const bool stays = studyKinds().contains(mView.view) ? hasStudy(scenario(), mView.view)
                                                             : before.scenario == experiment().scenario ||
                                                                   mView.view == "step" || mView.view == "trajectory";
        mView = {.view = stays ? mView.view : ViewState().view, .guess = mView.guess, .stretch = mView.stretch};
        emit subjectChanged();
        emit viewChanged();
    }
    if (before != experiment())
        refresh(); // first, so that solving goes on while the forms catch up
    emit workbookChanged();
}

bool Session::allows(const Experiment& changed)
{
    const QString locked = mGuidance.lock ? lab::lockedDifference(mRegistry, *mGuidance.lock, changed) : QString();
    if (!locked.isEmpty()) {
        emit remarked(Tr::tr("This task does not let you change: %1.").arg(locked));
        emit workbookChanged(); // so that the control that asked goes back
    }
    return locked.isEmpty();
}

void Session::editWorkbook(const QString& description, const std::function<void(Workbook&)>& change)
{
    Workbook changed = mWorkbook;
    change(changed);
    if (allows(changed.experiment) && changed != mWorkbook)
        mUndoStack.push(new Change(*this, description, {std::move(changed), mVisit, mChosenScene}));
}

void Session::edit(const QString& description, const std::function<void(Experiment&)>& change)
{
    editWorkbook(description, [&](Workbook& changed) { change(changed.experiment); });
}

void Session::set(const Parameter& parameter, const QVariant& value, std::optional<std::size_t> run)
{
    edit(Tr::tr("Change %1").arg(parameter.title), [&](Experiment& changed) {
        // Tables that are on show in the form must not vanish as an equation is edited.
        const QVariantMap before = layeredSettings(scenario(), changed);
        for (const QString& key : parameter.resets) {
            if (const QVariantMap table = before[key].toMap(); !table.isEmpty() && table.first().toList().isEmpty())
                assign(changed.settings, key, table);
        }
        // What was placed on one map has no place on another.
        for (const QString& key : parameter.type == Parameter::Type::File && !run ? parameter.resets : QStringList())
            changed.settings.remove(key);
        const QVariant admitted = admit(mRegistry, changed, parameter, value);
        assign(run ? changed.runs.at(*run).settings : changed.settings, parameter.key, admitted);
    });
}

void Session::setGuidance(Guidance guidance)
{
    mGuidance = std::move(guidance);
    emit guidanceChanged();
}

void Session::beginGesture()
{
    mGesture = ++mGestures;
}

void Session::endGesture()
{
    mGesture = 0;
    emit gestureEnded();
}

void Session::changeView(const std::function<void(ViewState&)>& change)
{
    const ViewState before = mView;
    change(mView);
    if (mView == before)
        return;
    if (mView.view != before.view)
        startStudy();
    emit viewChanged();
    if (mView.time != before.time)
        emit timeChanged();
}

void Session::setTime(double t)
{
    mView.time = std::clamp(t, 0.0, endTime());
    emit timeChanged();
}

double Session::time() const
{
    if (mView.time || !mComparison)
        return std::min(mView.time.value_or(0), endTime());
    if (mComparison->isSearch())
        return endTime();
    const Path& path = focusRun().solution.path;
    return path.samples()[path.indexAt(0.61 * focusRun().reference().end)].t;
}

const RunResult& Session::focusRun() const
{
    const std::vector<RunResult>& runs = mComparison->runs;
    const RunResult& chosen = runs[std::min<std::size_t>(mView.run, runs.size()) - 1];
    return chosen.hidden ? *mComparison->baselineOwners().front() : chosen;
}

void Session::refresh()
{
    mSolving.start(
        [&registry = mRegistry, copy = experiment()](const Progress& progress) {
            return std::make_shared<const Comparison>(compare(registry, copy, Detail::Picture, progress));
        },
        [this](const std::shared_ptr<const Comparison>& result) {
            mComparison = result;
            if (!std::exchange(mFault, {}).message.isEmpty())
                emit faultChanged();
            emit solved();
        });
    startStudy();
}

void Session::startStudy()
{
    if (!std::exchange(mStudyFault, {}).message.isEmpty())
        emit faultChanged();
    if (!studyKinds().contains(mView.view)) {
        mStudying.cancel();
        return;
    }
    mStudying.start(
        [&registry = mRegistry, copy = experiment(), kind = mView.view, regions = mRegions](const Progress& progress) {
            auto result =
                std::make_shared<StudyResult>(StudyResult{kind, runStudy(kind, registry, copy, *regions, progress)});
            result->exhibit = exhibit(result->study);
            return result;
        },
        [this](const std::shared_ptr<const StudyResult>& result) {
            mStudy = result;
            emit studied();
        });
}

bool Session::isBusy() const
{
    return std::ranges::any_of(jobs(), &Job::isBusy);
}

double Session::progress() const
{
    for (const Job* job : jobs()) {
        if (job->isBusy())
            return job->progress();
    }
    return 1;
}

void Session::cancel()
{
    const Fault cancelled{
        Tr::tr("Cancelled, so the picture is not up to date. Change a setting, or press Ctrl+R to try again.")};
    if (mSolving.isBusy())
        mFault = cancelled;
    if (mStudying.isBusy())
        mStudyFault = cancelled;
    for (Job* job : {&mSolving, &mStudying, &mInspecting, &mExporting, &mChecking})
        job->cancel();
    emit faultChanged();
}

} // namespace pursuit
