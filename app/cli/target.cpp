#include "app/cli/target.h"

#include "app/cli/terminal.h"
#include "app/export/open.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/moving.h"
#include "core/experiment/resolve.h"
#include "core/experiment/study_settings.h"
#include "core/experiment/values.h"
#include "core/experiment/workbook_file.h"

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
        Target target{file.workbook, file.workbook.view, name, {}, file.missing, file.isExport};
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

void applySettings(const Registry& registry, const Arguments& arguments, bool fromFile, Experiment& experiment)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    if (arguments.has("preset"))
        experiment.preset = findPreset(scenario, arguments.value("preset")).id;
    // Results on the command line are for the runs that were asked for, but the window shows a preset at its best.
    if (arguments.command.isEmpty() && !fromFile)
        experiment = withPresetRuns(registry, experiment);
    std::vector<Parameter> given;
    for (const QString& assignment : arguments.options["set"]) {
        if (!assignment.contains('='))
            throw InputError(Tr::tr("--set %1 has no value. Write it as KEY=VALUE.").arg(assignment));
        const Parameter& parameter = given.emplace_back(findParameter(scenario, assignment.section('=', 0, 0)));
        assignToAll(experiment, parameter.key,
                    admit(registry, experiment, parameter, typedValue(parameter, assignment.section('=', 1))));
    }
    if (arguments.has("scheme")) {
        experiment.runs.clear();
        for (const QString& name : arguments.options["scheme"].join(',').split(',', Qt::SkipEmptyParts))
            experiment.runs.push_back(
                {{{"scheme", admit(registry, experiment, findParameter(scenario, "scheme"), name)}}});
        if (experiment.runs.empty() || experiment.runs.size() > mostRuns)
            throw InputError(Tr::tr("--scheme needs from 1 to %1 schemes.").arg(mostRuns));
    }
    const auto isSolvers = [&](const Parameter& parameter) {
        return std::ranges::count(scenario.parameters, parameter.key, &Parameter::key) == 0;
    };
    if (scenario.searches() && (arguments.has("scheme") || std::ranges::any_of(given, isSolvers)))
        printWarning(
            Tr::tr("This scenario is a search, so schemes and their settings have no effect. See the setting %1.")
                .arg(scenario.planner));
    for (const Parameter& parameter : given) {
        if (std::ranges::any_of(experiment.runs, [&](const Run& run) {
                return isActive(parameter, layeredSettings(scenario, experiment, run));
            }))
            continue;
        printWarning(parameter.when.isEmpty()
                         ? Tr::tr("%1 has no effect while %2 is given.").arg(parameter.key, parameter.unless)
                         : Tr::tr("%1 has effect only with %2=%3.")
                               .arg(parameter.key, parameter.when.firstKey(), parameter.when.first().first()));
    }
}

void applyStudyOptions(const ScenarioInfo& scenario, const Arguments& arguments, StudySettings& study)
{
    if (arguments.has("maximize") && arguments.has("minimize"))
        throw InputError(Tr::tr("Give --maximize or --minimize, not both."));
    for (const QString& key : studyKeys()) {
        if (arguments.has(key))
            setStudySetting(scenario, study, key,
                            key == "vary" ? QVariant(arguments.options[key]) : QVariant(arguments.value(key)));
    }
    for (const QString& goal : QStringList{"maximize", "minimize"}) {
        if (arguments.has(goal)) {
            setStudySetting(scenario, study, "metric", arguments.value(goal));
            setStudySetting(scenario, study, "goal", goal);
        }
    }
}

void applyViewOptions(const ScenarioInfo& scenario, const Arguments& arguments, ViewState& view)
{
    if (arguments.has("view")) {
        view.view = requireView(scenario, arguments.value("view"));
        view.zoom.reset();
    } else if (arguments.has("step") || arguments.has("stage")) {
        view.view = "step";
    }
    view.run = static_cast<int>(arguments.count("run", view.run));
    view.step = static_cast<std::int64_t>(arguments.count("step", static_cast<double>(view.step), 2e9));
    view.stage = static_cast<int>(arguments.count("stage", view.stage));
    if (arguments.has("beside"))
        view.beside = requirePlot(scenario, arguments.value("beside"));
    if (arguments.has("follow"))
        view.follow = arguments.value("follow");
    for (const QString& key : QStringList{"time", "camera"}) {
        if (arguments.has(key))
            setViewSetting(scenario, key, arguments.value(key), view);
    }
}

void applyStyleOptions(const Arguments& arguments, Workbook& workbook)
{
    for (const QString& preset : arguments.options["style"].join(',').split(',', Qt::SkipEmptyParts))
        applyStylePreset(workbook.figure, preset);
    for (const QString& key : figureKeys()) {
        const QString option = QString(key).replace('_', '-');
        const bool isSwitch = key == "grey" || key == "embed";
        if (isSwitch && (arguments.has(option) || arguments.has("no-" + option)))
            setFigureSetting(workbook.figure, key, !arguments.has("no-" + option));
        else if (arguments.has(option)) // a label or a range is given once for each panel
            setFigureSetting(workbook.figure, key,
                             key[1] == '_' ? QVariant(arguments.options[option]) : QVariant(arguments.value(option)));
    }
    for (const QString& key : reportKeys()) {
        if (arguments.has(key))
            setReportSetting(workbook.report, key, arguments.value(key));
    }
    if (arguments.has("no-scene-notes"))
        workbook.report.sceneNotes = false;
    if (arguments.has("title"))
        workbook.experiment.title = arguments.value("title").simplified();
    if (arguments.has("notes"))
        workbook.notes = arguments.options["notes"].join("\n\n").trimmed();
}

/// A file that the command line names itself is not missed.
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

} // namespace

Target loadTarget(const Registry& registry, const QString& name, const Arguments& arguments)
{
    Target target = openTarget(registry, name, arguments.command.isEmpty());
    if (arguments.has("scene")) {
        if (target.workbook.scenes.empty())
            throw InputError(Tr::tr("--scene: %1 has no scenes.").arg(name));
        const Scene scene =
            target.workbook.scenes[static_cast<std::size_t>(arguments.count(
                                       "scene", 1, static_cast<double>(target.workbook.scenes.size()))) -
                                   1];
        target.workbook = {.experiment = scene.experiment,
                           .view = target.workbook.view,
                           .figure = target.workbook.figure,
                           .report = target.workbook.report};
        target.workbook.experiment.title = scene.title;
        target.view = scene.view;
    }
    Experiment& experiment = target.workbook.experiment;
    const QVariantMap fromFile = experiment.settings;
    applySettings(registry, arguments, !target.path.isEmpty(), experiment);
    target.places.removeIf([&](QHash<QString, QString>::iterator place) {
        const auto hasItsOwn = [&](const Run& run) { return overrides(run, place.key()); };
        return arguments.has("scene") || experiment.settings.value(place.key()) != fromFile[place.key()] ||
               std::ranges::any_of(experiment.runs, hasItsOwn);
    });
    applyStudyOptions(registry.scenario(experiment.scenario), arguments, experiment.study);
    applyViewOptions(registry.scenario(experiment.scenario), arguments, target.view);
    requireFiles(registry.scenario(experiment.scenario), arguments, target);
    if (!arguments.command.isEmpty())
        setFigureView(target.workbook, target.view);
    applyStyleOptions(arguments, target.workbook);
    return target;
}

} // namespace pursuit
