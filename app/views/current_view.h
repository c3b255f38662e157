#pragma once

#include "core/experiment/workbook.h"

#include <QObject>

namespace pursuit {

/// What is being looked at: the page, the time cursor, the zoom and the inspected step. Changes are not undone.
class CurrentView : public QObject {
    Q_OBJECT

public:
    const ViewState& state() const { return mState; }

    /// A chart that the scenario lacks gives way to the usual one. A list may offer one until new results come.
    void change(const std::function<void(ViewState&)>& edit);
    /// Emits only timeChanged, so that playing stays cheap. Results::nearestTime keeps `t` within the runs.
    void setTime(double t);
    /// For an experiment that is not solved yet. Emits only `changed`.
    void reset(const ScenarioInfo& scenario, const ViewState& state);

signals:
    void changed();
    void timeChanged();

private:
    const ScenarioInfo* mScenario = nullptr;
    ViewState mState;
};

} // namespace pursuit
