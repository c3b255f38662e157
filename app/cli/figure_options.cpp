#include "app/cli/figure_options.h"

#include "core/base/tr.h"
#include "core/experiment/figure_file.h"
#include "core/experiment/table_settings.h"
#include "core/plots/views.h"

namespace pursuit {
namespace {

std::vector<Panel> askedPanels(const ScenarioInfo& scenario, const Arguments& arguments, ViewState view)
{
    view.resetZoom();
    std::vector<Panel> panels;
    for (const QString& given : arguments.options["panels"].join(',').split(',', Qt::SkipEmptyParts)) {
        const ChartName name(checkedChartName(given.trimmed(), viewNames() + idsOf(scenario.plots)));
        view.view = name.view;
        panels.push_back({view, name.number});
        if (view.isSideBySide() && !given.contains(':'))
            panels.push_back({view, 2});
    }
    if (panels.empty() || panels.size() > mostPanels)
        throw InputError(Tr::tr("--panels needs from 1 to %1 views.").arg(mostPanels));
    return panels;
}

void refuseIdleOptions(const Arguments& arguments, bool isComposed)
{
    for (const Setting<ComposedFigure>& setting : compositionSettings()) {
        for (const QString& option : {optionOf(setting.parameter), "no-" + optionOf(setting.parameter)}) {
            if (arguments.has(option) && !isComposed)
                throw InputError(Tr::tr("--%1 goes with --panels or --figure.").arg(option));
        }
    }
    if (arguments.has("format") && !asksForAllFigures(arguments))
        throw InputError(Tr::tr("--format goes with --figure all. The kind of one file is given by its ending."));
}

} // namespace

bool asksForAllFigures(const Arguments& arguments)
{
    return arguments.value("figure").compare("all", Qt::CaseInsensitive) == 0;
}

std::vector<ComposedFigure*> chooseFigures(const Arguments& arguments, Workbook& workbook)
{
    std::vector<ComposedFigure>& figures = workbook.figures;
    QString& name = workbook.exportedFigure;
    const bool choosesView = std::ranges::any_of(QStringList{"view", "first", "beside", "plot", "step", "stage"},
                                                 [&](const QString& option) { return arguments.has(option); });
    if (arguments.has("view") && (arguments.has("panels") || arguments.has("figure")))
        throw InputError(Tr::tr("--view does not go with --panels or --figure."));
    if (arguments.has("panels")) {
        name = addFigure(workbook, arguments.value("figure")).name;
    } else if (arguments.has("figure") && (!asksForAllFigures(arguments) || figures.empty())) {
        name = figures[figureIndex(figures, arguments.value("figure"))].name;
    } else if (choosesView || asksForAllFigures(arguments)) {
        name.clear();
    }
    std::vector<ComposedFigure*> chosen;
    for (ComposedFigure& figure : figures) {
        if (asksForAllFigures(arguments) || (figure.name == name && arguments.command == "export"))
            chosen.push_back(&figure);
    }
    refuseIdleOptions(arguments, !chosen.empty());
    return chosen;
}

void applyStyleOptions(const Arguments& arguments, FigureStyle& style)
{
    for (const QString& preset : arguments.options["style"].join(',').split(',', Qt::SkipEmptyParts))
        applyStylePreset(style, preset);
    applyOptions(arguments, figureSettings(), style);
}

void applyFigureOptions(const ScenarioInfo& scenario, const Arguments& arguments, const ViewState& view,
                        ComposedFigure& figure)
{
    if (arguments.has("panels"))
        figure.panels = askedPanels(scenario, arguments, view);
    applyOptions(arguments, compositionSettings(), figure);
    applyStyleOptions(arguments, figure.style);
    giveLabelsToPanels(figure);
    for (Panel& panel : figure.panels) {
        if (!arguments.has("panels"))
            applyOptions(arguments, viewSettings(scenario), panel.view);
    }
}

} // namespace pursuit
