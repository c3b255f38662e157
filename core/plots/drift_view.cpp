// How far each run has moved the quantities that should stay constant.

#include "core/base/tr.h"
#include "core/figure/strays.h"
#include "core/plots/error_figure.h"
#include "core/plots/views.h"

namespace pursuit {
namespace {

using namespace figure;

constexpr auto driftViewId = "drift";

Curve driftCurve(const RunResult& run, const QString& name)
{
    const Solution& solution = run.solution;
    Curve curve{.style = runStyle(run.spec.lineStyle), .name = run.spec.shortLabel};
    const qsizetype index = invariantNames(*solution.problem).indexOf(name);
    const auto valueAt = [&](std::size_t i) {
        return sdk::extensionOf<sdk::Invariants>(*solution.problem->start)
            ->invariant(index, solution.path.samples()[i].t,
                        solution.path.values(i).first(solution.problem->initial.size()));
    };
    const double first = index < 0 ? 0 : valueAt(0);
    for (std::size_t i = 1; i < solution.path.size() && index >= 0; ++i) {
        const double change = std::abs(valueAt(i) - first);
        curve.points.push_back(change > 0 && std::isfinite(change)
                                   ? Point{run.layout().clock.timeAt(solution.path.samples()[i].t), change, 0}
                                   : gap);
    }
    return curve;
}

Figure driftFigure(const Comparison& comparison, const QString& name)
{
    Figure figure{Tr::tr("Drift of %1").arg(name)};
    figure.axes[0] = timeAxis(comparison.runs.front().layout(), 1.02 * comparison.endTime());
    figure.axes[1] = {plain(Tr::tr("Change in %1").arg(name)), true};
    for (const RunResult* run : comparison.shown())
        figure.legend.push_back(
            {run->spec.shortLabel, figure.content.curves.emplace_back(driftCurve(*run, name)).style});
    const Range changes = boxOf(figure.content.curves)[1];
    limitDecades(figure.axes[1], changes, 1);
    findStrays(figure);
    if (changes.isEmpty())
        figure.note = Tr::tr("No run changes it at all.");
    return figure;
}

ViewContent driftContent(const ViewRequest& request)
{
    const QStringList names = invariantsOf(request.comparison);
    if (names.isEmpty())
        throw InputError(Tr::tr("This problem has no %1 view.").arg(request.id));
    ViewContent content;
    for (const QString& name : names)
        content.figures.push_back(driftFigure(request.comparison, name));
    return content;
}

} // namespace

QStringList invariantsOf(const Comparison& comparison)
{
    QStringList names;
    for (const RunResult* run : comparison.shown())
        names += invariantNames(*run->solution.problem);
    names.removeDuplicates();
    return names;
}

View driftView()
{
    const auto offers = [](const Comparison& comparison) {
        return invariantsOf(comparison).isEmpty() ? std::vector<Choice>()
                                                  : std::vector<Choice>{{driftViewId, Tr::tr("Drift")}};
    };
    const auto cursors = [](const ViewRequest& request, double t) {
        return std::vector(std::max<std::size_t>(invariantsOf(request.comparison).size(), 1),
                           timeRule(request.comparison, t));
    };
    return comparing({.id = driftViewId,
                      .problems = Problems::Equations,
                      .offers = offers,
                      .content = driftContent,
                      .cursors = cursors,
                      .csv = drawnPointsCsv});
}

} // namespace pursuit
