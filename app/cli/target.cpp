#include "app/cli/target.h"

#include "app/cli/figure_options.h"
#include "app/cli/terminal.h"
#include "app/export/open.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/idle_setting.h"
#include "core/experiment/moving.h"
#include "core/experiment/resolve.h"
#include "core/identify/identification.h"
#include "core/plots/views.h"

namespace pursuit {
namespace {

Target openTarget(const Registry& registry, const QString& name, bool mayBeCommand)
{
    const bool isScenario = !matchName(name, idsOf(registry.scenarios())).isEmpty();
    if (Workbook workbook{{.scenario = registry.scenarios().empty() ? QString() : registry.scenarios().front().id}};
        !isScenario && mayBeDataFile(name) && useDataFile(registry, workbook, name))
        return {workbook};
    if (!isScenario && (name.contains('.') || name.contains('/') || QFileInfo(name).isFile())) {
        const OpenedFile file = openFile(registry, name);
        Target target{file.workbook, file.workbook.view, name, {}, file.missing, file.sources};
        for (const QString& key : target.workbook.experiment.settings.keys())
            target.places[key] = file.document.place("settings." + key);
        return target;
    }
    registry.explainRefusal(name);
    if (mayBeCommand)
        requireName(name, commandNames() + idsOf(registry.scenarios()),
                    Tr::tr("There is no command, scenario or file \"%1\"."));
    return {{{.scenario = registry.scenario(name).id}}};
}

QStringList schemesOf(const Registry& registry, const Experiment& experiment)
{
    QStringList schemes;
    for (const Run& run : experiment.runs)
        schemes << layeredSettings(registry.scenario(experiment.scenario), experiment, run).value("scheme").toString();
    return schemes;
}

void addRuns(const Registry& registry, const Arguments& arguments, const QString& option, Experiment& experiment)
{
    if (!arguments.has(option))
        return;
    const Parameter scheme = findParameter(registry.scenario(experiment.scenario), "scheme");
    const QStringList names = arguments.options[option].join(',').split(',', Qt::SkipEmptyParts);
    if (names.isEmpty() || experiment.runs.size() + names.size() > mostRuns)
        throw InputError(Tr::tr("--%1 needs from 1 to %2 schemes.").arg(option).arg(mostRuns - experiment.runs.size()));
    for (const QString& name : names)
        experiment.runs.push_back({{{"scheme", parseSetting(registry, experiment, scheme, name)}}});
}

void applySettings(const Registry& registry, const Arguments& arguments, bool fromFile, Experiment& experiment)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    if (arguments.has("preset"))
        experiment.preset = findPreset(scenario, arguments.value("preset")).id;
    // A command solves only the runs that were asked for, but the window opens with those that the preset suggests.
    if (arguments.command.isEmpty() && !fromFile)
        experiment = withLesson(registry, experiment);
    std::vector<Parameter> given;
    for (const QString& assignment : arguments.options["set"]) {
        if (!assignment.contains('='))
            throw InputError(Tr::tr("--set %1 has no value. Write it as KEY=VALUE.").arg(assignment));
        const Parameter& parameter = given.emplace_back(findParameter(scenario, assignment.section('=', 0, 0)));
        assignToAll(experiment, parameter.key,
                    parseSetting(registry, experiment, parameter, typedValue(parameter, assignment.section('=', 1))));
    }
    const auto hasMoreThanScheme = [](const Run& run) { return !run.label.isEmpty() || run.settings.size() > 1; };
    if (arguments.has("scheme") && fromFile && std::ranges::any_of(experiment.runs, hasMoreThanScheme))
        printWarning(
            Tr::tr("--scheme replaces the file's runs, with their names and settings. --add-scheme keeps them."));
    if (arguments.has("scheme"))
        experiment.runs.clear();
    addRuns(registry, arguments, "scheme", experiment);
    addRuns(registry, arguments, "add-scheme", experiment);
    const auto isSolverSetting = [&](const Parameter& parameter) {
        return !scenario.declares(parameter.key.section('.', 0, 0));
    };
    if (scenario.searches() &&
        (arguments.has("scheme") || arguments.has("add-scheme") || std::ranges::any_of(given, isSolverSetting)))
        printWarning(
            Tr::tr("This scenario is a search, so schemes and their settings have no effect. See the setting %1.")
                .arg(scenario.planner));
    for (const Parameter& parameter : given) {
        QList<QVariantMap> runs;
        for (const Run& run : experiment.runs)
            runs << layeredSettings(scenario, experiment, run);
        if (const QString idle = whyIdle(scenario, parameter, runs); !idle.isEmpty())
            printWarning(idle);
    }
}

/// applySettings, for an experiment that these figures show.
void revise(const Registry& registry, const Arguments& arguments, bool fromFile, Experiment& experiment,
            const std::vector<ComposedFigure*>& figures)
{
    const QStringList before = schemesOf(registry, experiment);
    applySettings(registry, arguments, fromFile, experiment);
    if (!arguments.has("scheme"))
        return;
    for (ComposedFigure* figure : figures)
        followSchemes(*figure, before, schemesOf(registry, experiment));
}

void applyStudyOptions(const ScenarioInfo& scenario, const Arguments& arguments, QVariantMap& study)
{
    if (arguments.has("maximize") && arguments.has("minimize"))
        throw InputError(Tr::tr("Give --maximize or --minimize, not both."));
    const SettingTable<QVariantMap> settings = studySettings(scenario);
    applyOptions(arguments, settings, study);
    if (arguments.has("data"))
        study[identify::tableKey] = table::readPrintoutFile(arguments.value("data")).text();
    for (const QString& goal : QStringList{"maximize", "minimize"}) {
        if (arguments.has(goal)) {
            findSetting(settings, "metric").set(study, arguments.value(goal));
            findSetting(settings, "goal").set(study, goal);
        }
    }
}

void applyViewOptions(const ScenarioInfo& scenario, const Arguments& arguments, ViewState& view)
{
    if (arguments.has("view"))
        view.resetZoom();
    else if (arguments.has("step") || arguments.has("stage"))
        view.view = stepView().id;
    else if (arguments.has("plot") && !arguments.has("first") && !arguments.has("beside"))
        view.view = formulaView().id;
    applyOptions(arguments, viewSettings(scenario), view);
}

void applyReportOptions(const Arguments& arguments, Workbook& workbook)
{
    applyOptions(arguments, reportSettings(), workbook.report);
    if (arguments.has("title"))
        workbook.experiment.title = arguments.value("title").simplified();
    if (arguments.has("notes"))
        workbook.notes = arguments.options["notes"].join("\n\n").trimmed();
}

/// Throws unless the data files are all found, or given with --set, or the window can ask for them.
void requireFiles(const ScenarioInfo& scenario, const Arguments& arguments, Target& target)
{
    for (const QString& assignment : arguments.options["set"])
        std::erase_if(target.missing, [&](const WantedFile& file) {
            return file.key == findParameter(scenario, assignment.section('=', 0, 0)).key;
        });
    if (!target.missing.empty() && !arguments.command.isEmpty()) {
        const WantedFile& file = target.missing.front();
        throw InputError(file.request(target.path) + ' ' +
                         Tr::tr("Put that file beside it, or name one with --set %1=FILE.").arg(file.key));
    }
}

void takeScene(const QString& name, const Arguments& arguments, Target& target)
{
    if (target.workbook.scenes.empty())
        throw InputError(Tr::tr("--scene: %1 has no scenes.").arg(name));
    const double number = arguments.count("scene", 1, static_cast<double>(target.workbook.scenes.size()));
    const Scene scene = target.workbook.scenes[static_cast<std::size_t>(number) - 1];
    target.workbook = {.experiment = scene.experiment,
                       .view = target.workbook.view,
                       .figure = target.workbook.figure,
                       .report = target.workbook.report,
                       .otherViews = target.workbook.otherViews};
    target.workbook.experiment.title = scene.title;
    target.view = scene.view;
    target.sources.form = {}; // one scene must not be saved over the lecture
}

} // namespace

Target loadTarget(const Registry& registry, const QString& name, const Arguments& arguments)
{
    Target target = openTarget(registry, name, arguments.command.isEmpty());
    if (arguments.has("scene"))
        takeScene(name, arguments, target);
    Experiment& experiment = target.workbook.experiment;
    const SettingValues fromFile = experiment.settings;
    const std::vector<ComposedFigure*> figures = chooseFigures(arguments, target.workbook);
    const auto keepsItsOwn = [](const ComposedFigure* figure) { return figure->experiment.has_value(); };
    const bool isAboutExperiment = figures.empty() || !std::ranges::all_of(figures, keepsItsOwn);
    std::vector<ComposedFigure*> followers;
    for (ComposedFigure& figure : target.workbook.figures) {
        if (!figure.experiment)
            followers.push_back(&figure);
    }
    if (isAboutExperiment)
        revise(registry, arguments, !target.path.isEmpty(), experiment, followers);
    target.places.removeIf([&](QHash<QString, QString>::iterator place) {
        const auto hasItsOwn = [&](const Run& run) { return overrides(run, place.key()); };
        return arguments.has("scene") || experiment.settings.value(place.key()) != fromFile[place.key()] ||
               std::ranges::any_of(experiment.runs, hasItsOwn);
    });
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    if (arguments.command.isEmpty() && target.path.isEmpty())
        target.view = lessonView(scenario, experiment.preset);
    if (isAboutExperiment) {
        applyStudyOptions(scenario, arguments, experiment.study);
        applyViewOptions(scenario, arguments, target.view);
    }
    requireFiles(scenario, arguments, target);
    for (ComposedFigure* figure : figures) {
        const ScenarioInfo& own = figure->experiment ? registry.scenario(figure->experiment->scenario) : scenario;
        if (figure->experiment) {
            withContext(figure->name, [&] { revise(registry, arguments, true, *figure->experiment, {figure}); });
            applyStudyOptions(own, arguments, figure->experiment->study);
        }
        applyFigureOptions(own, arguments, target.view, *figure);
    }
    if (figures.empty()) {
        if (!arguments.command.isEmpty())
            setFigureView(target.workbook, target.view);
        applyStyleOptions(arguments, target.workbook.figure);
    }
    applyReportOptions(arguments, target.workbook);
    return target;
}

} // namespace pursuit
