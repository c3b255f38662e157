#include "core/experiment/composed_figure.h"

#include "core/base/tr.h"
#include "core/figure/panels.h"
#include "core/table/track.h"

#include <QRegularExpression>

namespace pursuit {
namespace {

QStringList figureNames(const std::vector<ComposedFigure>& figures)
{
    QStringList names;
    std::ranges::transform(figures, std::back_inserter(names), &ComposedFigure::name);
    return names;
}

void applyPanel(const Panel& panel, Experiment& experiment)
{
    std::vector<Run>& runs = experiment.runs;
    for (const int number : panel.runs) {
        if (std::cmp_greater(number, runs.size()))
            throw InputError(Tr::tr("There is no run %1: the runs are 1 to %2.").arg(number).arg(runs.size()));
    }
    for (std::size_t i = 0; i < runs.size() && !panel.runs.isEmpty(); ++i)
        runs[i].hidden = !panel.runs.contains(i + 1);
    for (const auto& [key, value] : panel.settings.asKeyValueRange()) {
        // A name that the author gave may speak of the very setting that is replaced.
        for (Run& run : runs)
            run.label = overrides(run, key) ? QString() : run.label;
        assignToAll(experiment, key, value);
    }
    // Runs that differed only in those settings are now one.
    for (auto run = runs.begin(); run != runs.end() && !panel.settings.isEmpty(); ++run) {
        const auto isTwin = [&](const Run& other) { return !other.hidden && other.settings == run->settings; };
        run->hidden = run->hidden || std::any_of(runs.begin(), run, isTwin);
    }
}

} // namespace

QString checkedFigureName(const QString& name, const std::vector<ComposedFigure>& others)
{
    static const QRegularExpression plain(R"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,79}(?<![ .])\z)");
    static const QRegularExpression reserved(R"(\A(all\z|(con|prn|aux|nul|com\d|lpt\d)(\.|\z)))",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString trimmed = name.simplified();
    if (!trimmed.contains(plain) || trimmed.contains(reserved))
        throw InputError(Tr::tr("\"%1\" cannot name a figure, since it will name a file too. Use letters, digits and "
                                "hyphens, as in fig-2.")
                             .arg(trimmed.left(80)));
    if (!matchName(trimmed, figureNames(others)).isEmpty())
        throw InputError(Tr::tr("There is a figure named \"%1\" already.").arg(trimmed));
    return trimmed;
}

QString freeFigureName(const std::vector<ComposedFigure>& others)
{
    for (std::size_t number = others.size() + 1;; ++number) {
        if (QString name = "figure-" + QString::number(number); matchName(name, figureNames(others)).isEmpty())
            return name;
    }
}

std::size_t figureIndex(const std::vector<ComposedFigure>& figures, const QString& name)
{
    if (figures.empty())
        throw InputError(Tr::tr("There is no figure \"%1\".").arg(name) + ' ' +
                         Tr::tr("This experiment has no named figures."));
    const QStringList names = figureNames(figures);
    return names.indexOf(requireName(name, names, Tr::tr("There is no figure \"%1\".")));
}

QString panelName(const ComposedFigure& figure, std::size_t panel)
{
    std::vector<figure::Slot> places(figure.panels.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (figure.panels[i].insetOf > 0)
            places[i].insetOf = figure.panels[i].insetOf - 1;
    }
    return figure::panelName(places, panel);
}

void giveLabelsToPanels(ComposedFigure& figure)
{
    const auto labels = std::exchange(figure.style.labels, {});
    const auto ranges = std::exchange(figure.style.ranges, {});
    for (qsizetype i = 0; i < std::ssize(figure.panels); ++i) {
        Panel& panel = figure.panels[i];
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (!labels.at(axis).value(i).isEmpty())
                panel.labels.at(axis) = labels.at(axis)[i];
            if (!ranges.at(axis).value(i).isEmpty())
                panel.ranges.at(axis) = ranges.at(axis)[i];
        }
    }
}

bool mayBePanels(const ScenarioInfo& scenario, const Parameter& parameter)
{
    return std::ranges::none_of(scenario.parameters, [&](const Parameter& file) {
        return file.type == Parameter::Type::File &&
               (parameter.key == file.key || parameter.key == table::columnsKey(file.key));
    });
}

Experiment panelExperiment(const Experiment& whole, const ComposedFigure& figure, std::size_t panel)
{
    Experiment experiment = figure.experiment.value_or(whole);
    experiment.title.clear();
    if (const int outer = figure.panels[panel].insetOf; outer > 0)
        applyPanel(figure.panels[outer - 1], experiment);
    applyPanel(figure.panels[panel], experiment);
    return experiment;
}

void keepPanels(ComposedFigure& figure, const std::vector<std::size_t>& order)
{
    const std::vector<Panel> old = std::exchange(figure.panels, {});
    QMap<int, int> numbers{{0, 0}};
    for (const bool insets : {false, true}) {
        for (const std::size_t index : order) {
            if (const Panel& panel = old[index]; (panel.insetOf > 0) == insets && numbers.contains(panel.insetOf)) {
                figure.panels.emplace_back(panel).insetOf = numbers[panel.insetOf];
                numbers[static_cast<int>(index) + 1] = static_cast<int>(figure.panels.size());
            }
        }
    }
    figure.legendPanel = numbers.value(figure.legendPanel);
}

bool forgetRun(ComposedFigure& figure, std::size_t index)
{
    const int gone = static_cast<int>(index) + 1;
    if (std::ranges::count(figure.panels, QList{gone}, &Panel::runs) > 0)
        return false;
    const auto renumber = [&](int& number) { number -= number > gone ? 1 : 0; };
    for (Panel& panel : figure.panels) {
        panel.runs.removeAll(gone);
        std::ranges::for_each(panel.runs, renumber);
        panel.view.run = panel.view.run == gone ? 1 : panel.view.run;
        renumber(panel.view.run);
        std::erase_if(panel.annotations, [&](const PanelAnnotation& annotation) { return annotation.run == gone; });
        for (PanelAnnotation& annotation : panel.annotations)
            renumber(annotation.run);
    }
    return true;
}

std::size_t panelsInGrid(const ComposedFigure& figure)
{
    return std::ranges::count(figure.panels, 0, &Panel::insetOf);
}

void followSchemes(ComposedFigure& figure, const QStringList& before, const QStringList& after)
{
    const auto numberNow = [&](int number) { return static_cast<int>(after.indexOf(before.value(number - 1))) + 1; };
    for (Panel& panel : figure.panels) {
        QList<int> runs;
        std::ranges::transform(std::as_const(panel.runs), std::back_inserter(runs), numberNow);
        runs.removeAll(0);
        panel.runs = runs.isEmpty() ? panel.runs : runs;
        panel.view.run = std::max(numberNow(panel.view.run), 1);
        for (PanelAnnotation& annotation : panel.annotations) {
            if (annotation.run > 0)
                annotation.run = numberNow(annotation.run) > 0 ? numberNow(annotation.run) : static_cast<int>(mostRuns);
        }
    }
}

void followExperiment(std::vector<ComposedFigure>& figures, const Experiment& before, const Experiment& after)
{
    const auto alike = [](const Run& a, const Run& b) { return a.settings == b.settings && a.label == b.label; };
    const auto gone =
        static_cast<std::size_t>(std::ranges::mismatch(before.runs, after.runs, alike).in1 - before.runs.begin());
    const bool isSameProblem = before.scenario == after.scenario && before.preset == after.preset;
    for (ComposedFigure& figure : figures) {
        if (figure.experiment || (isSameProblem && after.runs.size() >= before.runs.size()))
            continue;
        if (!isSameProblem || after.runs.size() + 1 < before.runs.size() || !forgetRun(figure, gone)) {
            figure.experiment = before;
            figure.experiment->title.clear();
        }
    }
}

} // namespace pursuit
