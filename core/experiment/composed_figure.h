#pragma once

#include "core/experiment/experiment.h"
#include "core/experiment/output_style.h"
#include "core/experiment/view_state.h"

namespace pursuit {

/// Text, an arrow or a reference line, tied to the data. With a `run`, it stays on that run's curve as that changes.
struct PanelAnnotation {
    figure::Annotation::Kind kind = figure::Annotation::Kind::Words;
    QString text;
    figure::Point at{}; ///< As in figure::Annotation.
    figure::Point to{};
    QPointF offset;
    int run = 0;      ///< Counted from 1; 0 for none.
    int curve = 1;    ///< Which of that run's, if it has several.
    double along = 0; ///< The time on that curve, or else its x.

    bool operator==(const PanelAnnotation&) const = default;
};

enum class AxisScale { Automatic, Linear, Logarithmic, Symmetric };

/// One chart of a composed figure.
struct Panel {
    ViewState view;         ///< An inset with no view's id magnifies its panel.
    int chart = 1;          ///< Which of the view's.
    SettingValues settings; ///< For all its runs, over the experiment's. An inset has its panel's too.
    QList<int> runs;        ///< Counted from 1. If empty, those that the experiment or an inset's panel shows.
    QString title;          ///< If empty, its own settings and its one run.
    std::array<QString, 3> labels;
    std::array<QString, 3> ranges; ///< See parseAxisRange.
    std::array<AxisScale, 2> scales{};
    int columnSpan = 1;
    int rowSpan = 1;
    int insetOf = 0; ///< An earlier panel, counted from 1; 0 for none.
    QRectF place;    ///< See figure::Slot. If null, wherever it hides least.
    std::vector<PanelAnnotation> annotations;

    bool magnifies() const { return view.view.isEmpty(); }
    bool operator==(const Panel&) const = default;
};

/// As a panel's title, it asks for none.
inline constexpr QStringView noTitle = u"-";

/// A named figure of several panels.
struct ComposedFigure {
    QString name; ///< Also that of its file.
    QString format = "pdf";
    int columns = 0; ///< 0 for as many as suit the width.
    bool hasLetters = true;
    bool sharesX = false;
    bool sharesY = false;
    int legendPanel = 0; ///< Counted from 1; 0 for whichever has room.
    FigureStyle style;   ///< Without labels or ranges.
    std::vector<Panel> panels;
    std::optional<Experiment> experiment; ///< If it is not of the workbook's own.

    bool operator==(const ComposedFigure&) const = default;
};

inline constexpr std::size_t mostFigures = 100;
inline constexpr std::size_t mostPanels = 26;
inline constexpr std::size_t mostAnnotations = 100;

/// Throws an InputError unless it can name a file on any system, and is none of `others`' names.
QString checkedFigureName(const QString& name, const std::vector<ComposedFigure>& others);
/// "figure-2", or a later number if that is taken.
QString freeFigureName(const std::vector<ComposedFigure>& others);
/// Throws an InputError that suggests the nearest name.
std::size_t figureIndex(const std::vector<ComposedFigure>& figures, const QString& name);

/// Those that are not insets. They come first.
std::size_t panelsInGrid(const ComposedFigure& figure);

/// See figure::panelName.
QString panelName(const ComposedFigure& figure, std::size_t panel);

/// Moves the labels and ranges of its style, of which there is one for each panel, into the panels.
void giveLabelsToPanels(ComposedFigure& figure);

/// A panel's settings are any but files, which belong to the whole experiment.
bool mayBePanels(const ScenarioInfo& scenario, const Parameter& parameter);

/// What a panel solves: `whole` with its settings, and with the runs that it leaves out hidden. Throws InputError.
Experiment panelExperiment(const Experiment& whole, const ComposedFigure& figure, std::size_t panel);

/// Keeps the panels with these indices, in this order, and mends the numbers by which they are known. The insets of a
/// panel that goes go too.
void keepPanels(ComposedFigure& figure, const std::vector<std::size_t>& order);

/// Mends the numbers of runs, after the one with that index was removed with its annotations. False, with nothing
/// changed, if some panel would be left with no run.
bool forgetRun(ComposedFigure& figure, std::size_t index);

/// The same, after all runs were replaced. The lists have each run's scheme. An annotation whose scheme has gone is
/// tied to no run that exists.
void followSchemes(ComposedFigure& figure, const QStringList& before, const QStringList& after);

/// Figures follow their experiment as it is revised. If it becomes another problem, or loses a run that one of them
/// cannot do without, that keeps the experiment as it was.
void followExperiment(std::vector<ComposedFigure>& figures, const Experiment& before, const Experiment& after);

} // namespace pursuit
