#include "core/plots/search_figure.h"

#include "core/base/errors.h"
#include "core/base/tr.h"
#include "core/inspect/projection.h"
#include "core/plots/scenery_figure.h"

#include <algorithm>
#include <numeric>

namespace pursuit {

namespace {

using namespace figure;

constexpr double cellsAround = 2.5;

const sdk::Grid& gridOf(const RunResult& run)
{
    const std::optional<sdk::Backdrop>& backdrop = run.solution.problem->scenery.backdrop;
    if (!backdrop)
        throw Failure(Tr::tr("The scenario %1 made a search with no backdrop.").arg(run.spec.scenario->id));
    return backdrop->grid;
}

/// How opaque each sdk::Search::Mark is, out of 255.
using Opacities = std::array<std::uint32_t, 3>;
constexpr Opacities overviewOpacities{0, 235, 60};
constexpr Opacities closeUpOpacities{0, 150, 60};

void addProgress(const RunResult& run, std::int64_t steps, const Opacities& opacities, Marks& marks)
{
    const std::shared_ptr<const sdk::Search>& search = run.solution.problem->search;
    Image image = imageOver(gridOf(run));
    image.ink = seriesInk(run.spec.lineStyle);
    image.colourAt = [search, steps, opacities](int column, int row) {
        return opacities[static_cast<std::size_t>(search->markOf({column, row}, steps))] << 24U;
    };
    marks.images.push_back(std::move(image));
    if (steps < 1)
        return;
    const sdk::SearchStep step = search->step(steps);
    marks.curves.push_back({toPoints(step.trail), {.width = 0.8}});
    marks.marks.push_back({toPoint(gridOf(run).centre(step.cell)), Shape::Circle, seriesInk(run.spec.lineStyle), 1.7});
}

Figure closeUp(Figure figure, const RunResult& run, const sdk::SearchStep& step, std::int64_t number)
{
    const sdk::Grid& grid = gridOf(run);
    const sdk::Place centre = grid.centre(step.cell);
    figure.space = Space::Bare;
    figure.legend.clear();
    figure.content.curves.clear(); // the straight line would pass for the way here
    figure.content.images.front().heightAt = nullptr;
    figure.axes[0].range = Range{centre[0], centre[0]}.grown(cellsAround * grid.cellWidth);
    figure.axes[1].range = Range{centre[1], centre[1]}.grown(cellsAround * grid.cellHeight);
    addProgress(run, number, closeUpOpacities, figure.content);
    figure.content.marks.clear();
    if (step.trail.size() > 1) { // it stops at the cell's edge, clear of the numbers inside
        const sdk::Place from = step.trail[step.trail.size() - 2];
        figure.content.curves.back().points.back() = {std::midpoint(from[0], centre[0]),
                                                      std::midpoint(from[1], centre[1]), 0};
    }

    constexpr int ruled = 12;
    const Style rule{.ink = Ink::Paper, .width = 0.45};
    for (int i = -ruled; i < ruled; ++i) {
        const double x = centre[0] + (i + 0.5) * grid.cellWidth;
        const double y = centre[1] + (i + 0.5) * grid.cellHeight;
        figure.content.curves.push_back({{{x, 0, 0}, {x, grid.height(), 0}}, rule});
        figure.content.curves.push_back({{{0, y, 0}, {grid.width(), y, 0}}, rule});
    }
    Curve outline{.style = {.width = 1.6}};
    for (const auto& [right, up] : {std::pair(-1, -1), {1, -1}, {1, 1}, {-1, 1}, {-1, -1}})
        outline.points.push_back({centre[0] + right * grid.cellWidth / 2, centre[1] + up * grid.cellHeight / 2, 0});
    figure.content.curves.push_back(std::move(outline));
    for (const sdk::SearchStep::Label& label : step.labels)
        figure.content.captions.push_back({toPoint(grid.centre(label.cell)), scripted(label.text)});
    figure.legend = {{Tr::tr("Frontier"), {.ink = seriesInk(run.spec.lineStyle), .width = 5, .opacity = 0.6}},
                     {Tr::tr("Closed"), {.ink = seriesInk(run.spec.lineStyle), .width = 5, .opacity = 0.25}},
                     {Tr::tr("Way here"), {.width = 0.8}}};
    return figure;
}

} // namespace

Figure journeyFigure(const Comparison& comparison)
{
    Figure figure = emptyFigure(comparison.baselineOwners().front()->layout(), PathView::Trajectory);
    figure.title = Tr::tr("Routes");
    for (const RunResult* run : comparison.shown()) {
        const Path& path = run->solution.path;
        const Style style{seriesInk(run->spec.lineStyle), runStyle(run->spec.lineStyle).dash, Shape::None, 1.3};
        for (const Body& body : bodiesOf(*run->solution.problem, PathView::Trajectory)) {
            Curve curve{.style = style, .name = run->spec.shortLabel};
            for (std::size_t i = 0; i < path.size(); ++i) {
                curve.points.push_back(body.at(path.samples()[i].t, path.values(i)));
                curve.times.push_back(path.samples()[i].t);
            }
            figure.content.curves.push_back(std::move(curve));
        }
        figure.legend.push_back({run->spec.shortLabel, style});
    }
    addScenery(comparison, figure);
    return figure;
}

Marks searchCursor(const Comparison& comparison, double steps)
{
    Marks marks;
    for (const RunResult* run : comparison.shown())
        addProgress(*run, std::min(static_cast<std::int64_t>(steps), run->solution.counts.steps), overviewOpacities,
                    marks);
    return marks;
}

sdk::SearchStep searchStep(const RunResult& run, std::int64_t number)
{
    const std::int64_t last = run.solution.counts.steps;
    if (last == 0)
        throw InputError(Tr::tr("%1 takes no step in this run.").arg(run.spec.label));
    if (number < 1 || number > last)
        throw InputError(Tr::tr("There is no step %1: the steps of %2 are 1 to %3.")
                             .arg(QString::number(number), run.spec.label, QString::number(last)));
    return run.solution.problem->search->step(number);
}

ViewContent searchStepContent(const Comparison& comparison, std::size_t run, std::int64_t number)
{
    const RunResult& result = comparison.run(run);
    const sdk::SearchStep step = searchStep(result, number);
    Figure whole = emptyFigure(comparison.baselineOwners().front()->layout(), PathView::Trajectory);
    addScenery(comparison, whole);
    Figure near = closeUp(whole, result, step, number);
    near.title =
        Tr::tr("%1, step %2 of %3")
            .arg(result.spec.shortLabel, QString::number(number), QString::number(result.solution.counts.steps));
    whole.title = Tr::tr("The search so far");
    whole.space = Space::Bare;
    whole.legend.clear();
    whole.axes = journeyFigure(comparison).axes;
    addProgress(result, number, overviewOpacities, whole.content);

    Table table{step.table.empty() ? QStringList() : step.table.front()};
    for (std::size_t i = 1; i < step.table.size(); ++i)
        table.rows.push_back({step.table[i]});
    return {{near, whole}, table, {{result.spec.shortLabel, {{}, step.caption}}}, step.formula};
}

} // namespace pursuit
