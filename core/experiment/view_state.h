#pragma once

#include "core/figure/mapping.h"

namespace pursuit {

/// What is on screen, apart from the experiment itself.
struct ViewState {
    QString view = "side-by-side"; ///< The id of a view, or of one of the scenario's own plots.
    QString first;                 ///< The two charts of side-by-side, if they are not the usual ones. See ChartName.
    QString beside;
    std::optional<double> time;            ///< Of the cursor.
    std::optional<figure::Box> zoom;       ///< Of the first chart.
    bool unequalScales = false;            ///< One of its axes was zoomed alone.
    std::optional<figure::Box> secondZoom; ///< The same two for the second chart.
    bool secondUnequalScales = false;
    bool fitsRuns = false; ///< The charts take in even the runs that blow up.
    figure::Camera camera;

    QString plot; ///< The formulas of the formula view, and the one that they are drawn against.
    QString against;

    int run = 1; ///< The inspector's run, step and stage, each counted from 1.
    std::int64_t step = 1;
    int stage = 1;
    QString follow;
    bool guess = false;
    bool stretch = true;

    void resetZoom() { zoom = secondZoom = std::nullopt; }
    bool isSideBySide() const { return view == ViewState().view; }
    bool operator==(const ViewState&) const = default;
};

/// Whether they differ only in how the same charts are looked at, or in the step.
inline bool showSameCharts(const ViewState& a, const ViewState& b)
{
    const auto charts = [](const ViewState& view) {
        return std::tie(view.view, view.first, view.beside, view.fitsRuns, view.plot, view.against);
    };
    return charts(a) == charts(b);
}

/// One chart of a view: "stability" is its first, and "stability:2" its second.
struct ChartName {
    explicit ChartName(const QString& name)
        : view(name.section(':', 0, 0)), number(std::max(name.section(':', 1).toInt(), 1))
    {
    }

    QString view;
    int number;
};

} // namespace pursuit
