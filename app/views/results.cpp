#include "app/views/results.h"

#include "app/views/current_view.h"
#include "app/views/editor.h"
#include "core/base/tr.h"
#include "core/plots/views.h"
#include "core/study/problem_kind.h"

namespace pursuit {
namespace {

Fault cancelled()
{
    return {Tr::tr("Cancelled, so the picture is not up to date. Change a setting, or press Ctrl+R to try again.")};
}

} // namespace

Results::Results(const Editor& editor, const CurrentView& currentView) : mEditor(editor), mView(currentView)
{
    for (const auto& [job, fault] : {std::pair(&mStudying, &mStudyFault), std::pair(&mSolving, &mFault)}) {
        mJobs.add(*job);
        connect(job, &Job::failed, this, [this, own = fault](const QString& message, const QString& key) {
            *own = {message, key};
            emit faultChanged();
        });
    }
    connect(&mJobs, &JobGroup::aboutToCancel, this, &Results::noteCancelling);
    connect(&editor, &Editor::loaded, this, [this] {
        // Work that is nearly done would otherwise still deliver, and show the last file's results.
        mSolving.cancel();
        mStudying.cancel();
        refresh();
    });
    connect(&editor, &Editor::experimentChanged, this, &Results::refresh);
    connect(&currentView, &CurrentView::changed, this, [this] {
        if (studiesInView() != mStarted)
            startStudy();
    });
}

std::shared_ptr<const ShownStudy> Results::study() const
{
    return study(mView.state().view);
}

std::shared_ptr<const ShownStudy> Results::study(const QString& id) const
{
    const auto found = std::ranges::find(mStudies, id, [](const auto& shown) { return shown->study->id; });
    return found == mStudies.end() ? nullptr : *found;
}

std::vector<const Study*> Results::studiesInView() const
{
    const ViewState& view = mView.state();
    std::vector<const Study*> shown;
    for (const QString& chart : view.isSideBySide() ? QStringList{view.first, view.beside} : QStringList{view.view}) {
        const Study* study = findView(ChartName(chart).view).study;
        if (study != nullptr && std::ranges::count(shown, study) == 0)
            shown.push_back(study);
    }
    return shown;
}

const RunResult& Results::focusRun() const
{
    const std::vector<RunResult>& runs = mComparison->runs;
    const RunResult& chosen = runs[std::min<std::size_t>(mView.state().run, runs.size()) - 1];
    return chosen.hidden ? *mComparison->baselineOwners().front() : chosen;
}

double Results::time() const
{
    if (!mComparison)
        return 0;
    if (const std::optional<double>& chosen = mView.state().time)
        return std::clamp(mComparison->clock().elapsedAt(*chosen), 0.0, endTime());
    return mComparison->kind().restingCursor(focusRun(), endTime());
}

double Results::nearestTime(double elapsed) const
{
    return mComparison ? mComparison->clock().timeAt(std::clamp(elapsed, 0.0, endTime())) : 0;
}

void Results::refresh()
{
    if (mFault.message == cancelled().message) {
        mFault = {};
        emit faultChanged();
    }
    mSolving.start(
        [&registry = mEditor.registry(), copy = mEditor.experiment()](const Progress& progress) {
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

void Results::startStudy()
{
    if (!std::exchange(mStudyFault, {}).message.isEmpty())
        emit faultChanged();
    mStarted = studiesInView();
    if (mStarted.empty()) {
        mStudying.cancel();
        return;
    }
    mStudying.start(
        [&registry = mEditor.registry(), copy = mEditor.experiment(), wanted = mStarted,
         regions = mRegions](const Progress& progress) {
            decltype(mStudies) all;
            for (const Study* study : wanted) {
                const Progress share = progress.part(1 / static_cast<double>(wanted.size()));
                auto shown = std::make_shared<ShownStudy>(
                    ShownStudy{study, copy.scenario, runStudy(*study, {registry, copy, share, regions})});
                shown->content = shown->result.content();
                all.push_back(shown);
            }
            return all;
        },
        [this](const decltype(mStudies)& result) {
            mStudies = result;
            emit studied();
        });
}

void Results::noteCancelling()
{
    if (mSolving.isBusy())
        mFault = cancelled();
    if (mStudying.isBusy())
        mStudyFault = cancelled();
    emit faultChanged();
}

} // namespace pursuit
