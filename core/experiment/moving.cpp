#include "core/experiment/moving.h"

#include "core/experiment/resolve.h"

#include <QFileInfo>

namespace pursuit {
namespace {

/// The files that are chosen in `experiment` and that `to` takes too, with the settings that depend on them.
QStringList sharedFileKeys(const ScenarioInfo& from, const ScenarioInfo& to, const Experiment& experiment)
{
    QStringList keys;
    for (const Parameter& file : to.parameters) {
        if (file.type != Parameter::Type::File || !experiment.settings.contains(file.key))
            continue;
        // Another preset has its own places on a bundled map, and its own choice of whether to use a track.
        if (&from == &to && (experiment.settings[file.key].given == file.defaultValue || !file.when.isEmpty()))
            continue;
        for (const Parameter& other : to.parameters) {
            const auto twin = std::ranges::find(from.parameters, other.key, &Parameter::key);
            const bool belongs =
                other.key == file.key || file.resets.contains(other.key) || other.when.contains(file.key);
            if (belongs && twin != from.parameters.end() && twin->type == other.type)
                keys << other.key;
        }
    }
    return keys;
}

double stepCount(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run)
{
    const QVariantMap settings = layeredSettings(scenario, experiment, run);
    return settings.contains("step") ? durationOf(scenario, settings) / settings["step"].toDouble()
                                     : settings["steps"].toDouble();
}

const Parameter* parameterTaking(const ScenarioInfo& scenario, const QString& path)
{
    const auto found = std::ranges::find_if(scenario.parameters, [&](const Parameter& parameter) {
        return parameter.type == Parameter::Type::File &&
               parameter.filter.split(' ').contains("*." + QFileInfo(path).suffix(), Qt::CaseInsensitive);
    });
    return found == scenario.parameters.end() ? nullptr : &*found;
}

std::vector<const Parameter*> changedParameters(const ScenarioInfo& scenario, const Experiment& experiment)
{
    const QVariantMap own = layeredSettings(scenario, experiment);
    const QVariantMap preset =
        layeredSettings(scenario, {.scenario = experiment.scenario, .preset = experiment.preset});
    std::vector<const Parameter*> changed;
    for (const Parameter& parameter : scenario.parameters) {
        if (own[parameter.key] != preset[parameter.key])
            changed.push_back(&parameter);
    }
    return changed;
}

} // namespace

Experiment movedTo(const Registry& registry, const Experiment& experiment, const QString& scenario,
                   const QString& preset)
{
    const ScenarioInfo& from = registry.scenario(experiment.scenario);
    const ScenarioInfo& to = registry.scenario(scenario);
    const auto keep = [](SettingValues settings, const QStringList& keys) {
        settings.removeIf([&](SettingValues::iterator entry) { return !keys.contains(entry.key()); });
        return settings;
    };
    QStringList keptByRuns{"scheme", "starter", "tolerance", "absolute_tolerance", "capture"};
    // Either scenario may have a parameter of its own under one of the solver's keys.
    keptByRuns.removeIf([&](const QString& key) { return from.declares(key) || to.declares(key); });
    QStringList kept = keptByRuns;
    kept.removeOne("capture");
    if (scenario != from.id || findPreset(from, preset).id != findPreset(from, experiment.preset).id)
        kept += sharedFileKeys(from, to, experiment);
    Experiment moved{experiment.title, scenario,          preset, keep(experiment.settings, kept),
                     experiment.runs,  experiment.schemes};
    for (Run& run : moved.runs) {
        const bool ownStep = overrides(run, "step");
        const double ratio = stepCount(from, experiment, run) / stepCount(from, experiment, {});
        run.settings = keep(run.settings, keptByRuns);
        if (ownStep)
            run.settings["steps"] = std::clamp(std::round(ratio * stepCount(to, moved, {})), 1.0, mostSteps);
    }
    // Runs that differed only in what was dropped are now one.
    std::vector<Run> distinct;
    for (const Run& run : moved.runs) {
        if (std::ranges::count(distinct, run.settings, &Run::settings) == 0)
            distinct.push_back(run);
    }
    moved.runs = to.searches() ? std::vector{Run()} : distinct;
    return withLesson(registry, moved);
}

void moveTo(const Registry& registry, Workbook& workbook, const QString& scenario, const QString& preset)
{
    workbook.experiment = movedTo(registry, workbook.experiment, scenario, preset);
    workbook.figure.labels = workbook.figure.ranges = {};
    workbook.otherViews.clear();
}

bool departsFromPreset(const ScenarioInfo& scenario, const Experiment& experiment)
{
    return !changedParameters(scenario, experiment).empty();
}

bool replacesPreset(const ScenarioInfo& scenario, const Experiment& experiment)
{
    return std::ranges::any_of(changedParameters(scenario, experiment),
                               [](const Parameter* changed) { return !changed->resets.isEmpty(); });
}

bool useDataFile(const Registry& registry, Workbook& workbook, const QString& path)
{
    const ScenarioInfo* scenario = &registry.scenario(workbook.experiment.scenario);
    if (parameterTaking(*scenario, path) == nullptr) {
        const auto found = std::ranges::find_if(
            registry.scenarios(), [&](const ScenarioInfo& other) { return parameterTaking(other, path) != nullptr; });
        if (found == registry.scenarios().end())
            return false;
        scenario = &*found;
        moveTo(registry, workbook, scenario->id, {});
    }
    const Parameter& file = *parameterTaking(*scenario, path);
    Experiment& experiment = workbook.experiment;
    for (const auto& [key, choices] : file.when.asKeyValueRange())
        assignToAll(experiment, key, choices.first());
    for (const QString& key : file.resets)
        experiment.settings.remove(key);
    assignToAll(experiment, file.key, QFileInfo(path).absoluteFilePath());
    return true;
}

} // namespace pursuit
