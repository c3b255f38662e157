#include "core/study/summary.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/base/units.h"
#include "core/experiment/values.h"
#include "core/solve/time_text.h"
#include "core/study/study_run.h"

#include <QSet>

namespace pursuit {
namespace {

QString captureSentence(const std::vector<sdk::Event>& events, const sdk::Problem& problem)
{
    const std::vector<sdk::Agent>& agents = problem.layout.agents;
    const QString time = timeText(events.back().t, problem.layout);
    QSet<int> targets;
    for (const sdk::Guard& guard : problem.start->guards()) {
        if (isGap(guard))
            targets << guard.target;
    }
    QStringList pursuers;
    for (const sdk::Event& event : events) {
        if (event.t == events.back().t)
            pursuers << agents.at(event.guard.by).mention;
    }
    if (targets.size() == 1) {
        if (pursuers.size() > 2)
            return Tr::tr("Caught by %1 pursuers at once at %2").arg(pursuers.size()).arg(time);
        return pursuers.size() == 1 ? Tr::tr("Caught by %1 at %2").arg(pursuers[0], time)
                                    : Tr::tr("Caught by %1 and %2 at %3").arg(pursuers[0], pursuers[1], time);
    }
    if (std::ssize(events) > pursuers.size())
        return Tr::tr("The last ones merge at %1").arg(time);
    if (pursuers.size() == 1)
        return Tr::tr("%1 catches %2 at %3")
            .arg(agents.at(events.back().guard.by).title, agents.at(events.back().guard.target).mention, time);
    return (pursuers.size() == targets.size() ? Tr::tr("All %1 meet at %2") : Tr::tr("%1 pairs meet at %2"))
        .arg(pursuers.size())
        .arg(time);
}

QString stepsText(const Solution& solution)
{
    const Counts& counts = solution.counts;
    QString steps = QString::number(counts.steps);
    if (counts.starterSteps > 0)
        return Tr::tr("%1 (%2 by %3)")
            .arg(steps, QString::number(counts.starterSteps), solution.method.starter->shortTitle);
    if (counts.rejectedSteps > 0)
        return Tr::tr("%1 (+%2 rejected)").arg(steps, QString::number(counts.rejectedSteps));
    return steps;
}

bool bothEndByEvent(const RunResult& run)
{
    const Solution& solution = run.solution;
    return run.reference().endedByEvent && !solution.events.empty() && solution.events.back().t == solution.t;
}

QString endingSentence(const sdk::Ending& ending, const QString& time)
{
    return QString(ending.sentence).replace("%1", time);
}

/// What a steered run is scored against.
QString straightRunText(const RunResult& run)
{
    if (!run.bestStraight)
        return {};
    const auto& [degrees, t, isCaught] = *run.bestStraight;
    const QString heading = readableNumber(degrees, 4) + "°";
    return "; " + (isCaught ? Tr::tr("the best straight heading, %1, lasts %2")
                                  .arg(heading, timeText(roundedTo(t, 3), run.layout()))
                            : Tr::tr("a straight run at %1 escapes").arg(heading));
}

/// " (−14%)", or nothing if the two are much the same.
QString differenceText(double value, double first)
{
    const double percent = std::round(100 * (value / first - 1));
    return std::isfinite(percent) && percent != 0
               ? QString(" (%1%2%)").arg(percent > 0 ? "+" : "", readableNumber(percent))
               : QString();
}

QString metricText(double value, const QString& unit)
{
    return withUnit(std::abs(value) < 1e3 ? readableNumber(value, 4) : readableNumber(std::round(value), 8), unit);
}

/// Adds the scenario's own columns to the rows of the runs, which come first.
Table withMetrics(Table table, const Comparison& comparison, bool againstFirstRun)
{
    for (const MetricInfo& metric : comparison.runs.front().spec.scenario->metrics) {
        if (!metric.inTable)
            continue;
        table.header << metric.title;
        std::vector<double> values;
        double largest = 0;
        for (const RunResult* run : comparison.shown())
            largest = std::fmax(largest, values.emplace_back(ownMetric(run->solution, metric.id) / metric.shownPer));
        const QString unit = handierUnit(metric.shownUnit, largest);
        for (std::size_t i = 0; i < table.rows.size(); ++i) {
            QString& cell = table.rows[i].cells.emplace_back(i < values.size() ? "–" : "");
            if (i >= values.size() || std::isnan(values[i]))
                continue;
            cell = metricText(values[i] * unitRatio(metric.shownUnit, unit).value_or(1), unit);
            if (againstFirstRun && !metric.unit.isEmpty())
                cell += differenceText(values[i], values.front());
        }
    }
    return table;
}

} // namespace

Table routesTable(const Comparison& comparison)
{
    Table table{{Tr::tr("Run"), Tr::tr("Outcome")}};
    for (const RunResult* run : comparison.shown())
        table.rows.push_back({{run->spec.label, outcomeSentence(run->solution)}, run->spec.lineStyle});
    return withMetrics(table, comparison, true);
}

QString outcomeSentence(const Solution& solution)
{
    const QString time = timeText(solution.t, solution.problem->layout);
    if (solution.hasBlownUp)
        return Tr::tr("Blown up by %1").arg(time);
    if (solution.ending)
        return endingSentence(*solution.ending, time);
    switch (solution.outcome) {
    case Outcome::Caught:
        return captureSentence(solution.events, *solution.problem);
    case Outcome::Escaped:
        return solution.events.empty() ? Tr::tr("Not caught by %1").arg(time)
                                       : Tr::tr("Only some have merged by %1").arg(time);
    case Outcome::Unresolved: {
        const bool missed = std::ranges::count(solution.warnings, "missed-capture", &Warning::code) > 0;
        return (missed ? Tr::tr("Unresolved: missed the capture, ran to %1") : Tr::tr("Unresolved at %1")).arg(time);
    }
    case Outcome::Finished:
        return (solution.events.empty() ? Tr::tr("Finished at %1") : Tr::tr("Stopped at %1")).arg(time);
    case Outcome::Diverged:
        return Tr::tr("Diverged after %1").arg(time);
    default:
        return Tr::tr("Failed at %1").arg(time);
    }
}

QString outcomeSentence(const Reference& reference)
{
    const QString time = timeText(reference.end, reference.problem->layout);
    if (reference.ending)
        return endingSentence(*reference.ending, time);
    if (reference.shortfall)
        return (reference.solutionEnds() ? Tr::tr("Ends just after %1") : Tr::tr("Known only up to %1")).arg(time);
    if (reference.endedByEvent && !reference.events.empty())
        return isGap(reference.events.back().guard) ? captureSentence(reference.events, *reference.problem)
                                                    : Tr::tr("Stopped at %1").arg(time);
    if (reference.laterCapture)
        return Tr::tr("Caught later, at %1").arg(timeText(*reference.laterCapture, reference.problem->layout));
    return Tr::tr("Runs to %1").arg(time);
}

QString errorText(double error, double below, const QString& unit, int digits)
{
    if (std::isnan(error))
        return "–";
    if (std::isnan(below))
        return withUnit(scientificNumber(error, digits), unit);
    const double place = std::pow(10.0, std::floor(std::log10(below)));
    return Tr::tr("below %1").arg(withUnit(scientificNumber(std::ceil(below / place) * place, 1), unit));
}

QString referenceName(const Reference& reference)
{
    return reference.exact ? Tr::tr("Exact") : Tr::tr("Numerical reference");
}

QString referenceLabel(const Comparison& comparison, const RunResult& owner)
{
    const QString kind = referenceName(owner.reference());
    return comparison.baselineOwners().size() > 1 ? Tr::tr("%1, for %2").arg(kind, owner.spec.shortLabel) : kind;
}

QString commonUnit(const sdk::Layout& layout)
{
    const QString& unit = layout.variables.front().unit;
    return std::ranges::all_of(std::span(layout.variables).first(std::min(layout.measured, layout.variables.size())),
                               [&](const sdk::Variable& variable) { return variable.unit == unit; })
               ? unit
               : QString();
}

Table errorsAndCostsTable(const Comparison& comparison)
{
    const bool chase = !std::isnan(comparison.runs.front().solution.closestGap);
    Table table{{Tr::tr("Run"), Tr::tr("Outcome"), chase ? Tr::tr("Capture time off by") : Tr::tr("Final error"),
                 Tr::tr("Largest error"), Tr::tr("Steps"), Tr::tr("Evaluations")}};
    for (const RunResult* run : comparison.shown()) {
        const Solution& solution = run->solution;
        QString atEnd = "–";
        if (!chase)
            atEnd = errorText(solution.finalError, solution.finalBelow);
        else if (bothEndByEvent(*run))
            atEnd = withUnit(scientificNumber(std::abs(solution.t - run->reference().end)), run->layout().timeUnit);
        table.rows.push_back({{run->spec.label, outcomeSentence(solution) + straightRunText(*run), atEnd,
                               errorText(solution.maxError, solution.maxBelow, commonUnit(run->layout())),
                               stepsText(solution), QString::number(solution.counts.evaluations)},
                              run->spec.lineStyle});
    }
    for (const RunResult* owner : comparison.baselineOwners()) {
        const Reference& reference = owner->reference();
        const QString own =
            reference.exact
                ? QString()
                : Tr::tr("about %1")
                      .arg(withUnit(scientificNumber(reference.largestUncertainty(), 1), commonUnit(owner->layout())));
        table.rows.push_back(
            {{referenceLabel(comparison, *owner), outcomeSentence(reference), {}, own, {}, {}}, Table::referenceRow});
    }
    return withMetrics(table, comparison, false);
}

Table settingsTable(const Registry& registry, const Experiment& experiment)
{
    const std::vector<StudyRun> shown = shownRuns(registry, experiment);
    Table table{{Tr::tr("Setting"), Tr::tr("Key"), Tr::tr("Value")}};
    for (const Parameter& parameter : usedParameters(registry.scenario(experiment.scenario))) {
        if (parameter.key == "capture" && !mayCapture(registry, experiment))
            continue;
        QStringList values;
        QStringList byRun;
        bool areInLabels = true;
        for (const auto& [spec, index] : shown) {
            if (parameter.key == "scheme" || !spec.settings.contains(parameter.key) ||
                !isActive(parameter, spec.settings) || !affects(parameter, spec.method))
                continue;
            QString value = parameter.type == Parameter::Type::Scheme
                                ? spec.method.starter->title
                                : readableValue(parameter, spec.settings[parameter.key]);
            value = value.isEmpty() ? parameter.placeholder : value;
            if (value.isEmpty())
                continue;
            values << value;
            byRun << Tr::tr("%1 for %2").arg(value, spec.shortLabel);
            areInLabels = areInLabels && spec.shortLabel.contains(value);
        }
        values.removeDuplicates();
        if (!values.isEmpty())
            table.rows.push_back(
                {{parameter.title, parameter.key, (values.size() == 1 || areInLabels ? values : byRun).join("; ")}});
    }
    return table;
}

QString settingsLine(const Registry& registry, const Experiment& experiment)
{
    QStringList labels;
    for (const StudyRun& run : shownRuns(registry, experiment))
        labels << run.spec.label;
    QStringList parts{Tr::tr("Runs: %1").arg(labels.join("; "))};
    for (const Table::Row& row : settingsTable(registry, experiment).rows)
        parts << row.cells.first() + ": " + row.cells.last();
    return registry.scenario(experiment.scenario).title + ". " + parts.join(". ") + '.';
}

QStringList warningLines(const Comparison& comparison)
{
    QStringList messages;
    QHash<QString, QStringList> runsOf;
    const std::vector<const RunResult*> shown = comparison.shown();
    for (const RunResult* run : shown) {
        for (const Warning& warning : run->solution.warnings) {
            messages << warning.message;
            runsOf[warning.message] << run->spec.shortLabel;
        }
    }
    messages.removeDuplicates();
    for (QString& message : messages) {
        if (runsOf[message].size() < std::ssize(shown))
            message = runsOf[message].join(", ") + ": " + message;
    }
    return messages;
}

QString displayTitle(const Comparison& comparison)
{
    return comparison.experiment.title.isEmpty() ? comparison.runs.front().spec.scenario->title
                                                 : comparison.experiment.title;
}

} // namespace pursuit
