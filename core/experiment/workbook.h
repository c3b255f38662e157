#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/output_style.h"
#include "core/figure/mapping.h"

namespace pursuit {

/// What is on screen, apart from the experiment itself.
struct ViewState {
    QString view = "side-by-side";   ///< The id of a view, or of one of the scenario's own plots.
    QString beside;                  ///< The second chart of side-by-side, if it is not the usual one.
    std::optional<double> time;      ///< Of the cursor.
    std::optional<figure::Box> zoom; ///< Of the first chart.
    figure::Camera camera;

    int run = 1; ///< The inspector's run, step and stage, each counted from 1.
    std::int64_t step = 1;
    int stage = 1;
    QString follow;
    bool guess = false;
    bool stretch = true;

    bool operator==(const ViewState&) const = default;
};

/// A slide of a lecture. It holds a whole experiment, so nothing done elsewhere changes it.
struct Scene {
    QString title;
    QString caption;
    QString notes;
    QStringList pins; ///< The keys of the settings that have controls while presenting.
    ViewState view;
    Experiment experiment;

    bool operator==(const Scene&) const = default;
};

/// What the user gave the axes of one view.
struct AxisTexts {
    decltype(FigureStyle::labels) labels;
    decltype(FigureStyle::ranges) ranges;

    bool operator==(const AxisTexts&) const = default;
};

/// All that an experiment file holds. With scenes, it is a lecture.
struct Workbook {
    Experiment experiment;
    std::vector<Scene> scenes;
    QString notes;  ///< The user's own, for the report.
    ViewState view; ///< Of the figure.
    FigureStyle figure;
    ReportStyle report;
    QMap<std::pair<QString, QString>, AxisTexts> otherViews; ///< By ViewState::view and ViewState::beside.

    bool operator==(const Workbook&) const = default;
};

/// Labels and ranges belong to the view that they were made for, so the figure takes those of `view`, and its own are
/// put by.
void setFigureView(Workbook& workbook, const ViewState& view);

} // namespace pursuit
