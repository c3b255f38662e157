#include "core/experiment/workbook.h"

#include "core/base/tr.h"

namespace pursuit {

std::array<QString, 3> chartsOf(const ViewState& view)
{
    return view.isSideBySide() ? std::array{view.view, view.first, view.beside} : std::array<QString, 3>{view.view};
}

ComposedFigure& addFigure(Workbook& workbook, const QString& name)
{
    std::vector<ComposedFigure>& figures = workbook.figures;
    if (figures.size() == mostFigures)
        throw InputError(Tr::tr("An experiment may have at most %1 figures.").arg(mostFigures));
    const FigureStyle& own = workbook.figure;
    return figures.emplace_back(ComposedFigure{
        .name = name.isEmpty() ? freeFigureName(figures) : checkedFigureName(name, figures),
        .style = {
            .fontSize = own.fontSize, .dpi = own.dpi, .grey = own.grey, .embed = own.embed, .svgText = own.svgText}});
}

SettingTable<Scene> sceneSettings()
{
    return {keptIn(&Scene::kind, {.key = "kind",
                                  .type = Parameter::Type::Choice,
                                  .title = Tr::tr("Kind of scene"),
                                  .choices = {{"chart", Tr::tr("Charts")},
                                              {"title", Tr::tr("Title slide")},
                                              {"text", Tr::tr("Slide of text")}}}),
            keptIn(&Scene::showsEquations,
                   {.key = "show_equations", .type = Parameter::Type::Flag, .title = Tr::tr("Show the equations")})};
}

void setFigureView(Workbook& workbook, const ViewState& view)
{
    FigureStyle& style = workbook.figure;
    if (const AxisTexts own{style.labels, style.ranges}; own != AxisTexts())
        workbook.otherViews[chartsOf(workbook.view)] = own;
    const AxisTexts texts = workbook.otherViews.take(chartsOf(view));
    style.labels = texts.labels;
    style.ranges = texts.ranges;
    workbook.view = view;
}

} // namespace pursuit
