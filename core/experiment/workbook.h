#pragma once

#include "core/experiment/composed_figure.h"

namespace pursuit {

/// A slide of a lecture. It holds a whole experiment, so nothing done elsewhere changes it.
struct Scene {
    /// The last two show only the title and the caption, which is then Markdown.
    enum class Kind { Chart, Title, Text };

    QString title;
    QString caption;
    QString notes;
    QStringList pins; ///< The keys of the settings that have controls while presenting.
    ViewState view;
    Experiment experiment;
    Kind kind = Kind::Chart;
    std::optional<bool> showsEquations; ///< By default, if they were typed.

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
    QMap<std::array<QString, 3>, AxisTexts> otherViews; ///< By ViewState's `view`, `first` and `beside`.
    std::vector<ComposedFigure> figures;
    QString
        exportedFigure; ///< The name of the one of those that stands in for `view` as the file's figure, if any does.

    bool operator==(const Workbook&) const = default;
};

/// Labels and ranges belong to the view that they were made for, so the figure takes those of `view`, and its own are
/// put by.
void setFigureView(Workbook& workbook, const ViewState& view);

/// With no panels yet, and the type and the colours of the workbook's own figure. Without a name it gets the next free
/// one. Throws InputError.
ComposedFigure& addFigure(Workbook& workbook, const QString& name = {});

/// A view's key in Workbook::otherViews.
std::array<QString, 3> chartsOf(const ViewState& view);

/// The name of the exported figure, or else the id of the view.
inline QString figureIdOf(const Workbook& workbook)
{
    return workbook.exportedFigure.isEmpty() ? workbook.view.view : workbook.exportedFigure;
}

/// The settings of a scene that are neither its view's nor its experiment's, nor its texts.
SettingTable<Scene> sceneSettings();

} // namespace pursuit
