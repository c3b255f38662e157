#include "app/views/current_view.h"

namespace pursuit {

void CurrentView::change(const std::function<void(ViewState&)>& edit)
{
    const ViewState before = mState;
    edit(mState);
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

void CurrentView::reset(const ViewState& state)
{
    mState = state;
    emit changed();
}

} // namespace pursuit
