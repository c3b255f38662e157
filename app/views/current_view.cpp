#include "app/views/current_view.h"

#include "core/experiment/table_settings.h"

namespace pursuit {

void CurrentView::change(const std::function<void(ViewState&)>& edit)
{
    const ViewState before = mState;
    edit(mState);
    if (mScenario != nullptr && !showSameCharts(mState, before))
        mState = fittedView(*mScenario, mState);
    if (mState == before)
        return;
    emit changed();
    if (mState.time != before.time)
        emit timeChanged();
}

void CurrentView::setTime(double t)
{
    mState.time = t;
    emit timeChanged();
}

void CurrentView::reset(const ScenarioInfo& scenario, const ViewState& state)
{
    mScenario = &scenario;
    mState = state;
    emit changed();
}

} // namespace pursuit
