#include "core/lab/lock.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/study_settings.h"
#include "core/experiment/values.h"

namespace pursuit::lab {

namespace {

const Run& counterpart(const Lock& lock, std::size_t run)
{
    return lock.setup.runs[std::min(run, lock.setup.runs.size() - 1)];
}

/// Checked, and without the entries of a table that are unlocked one by one.
QVariant lockedPart(const Lock& lock, const Parameter& parameter, const QVariantMap& settings)
{
    if (!settings.contains(parameter.key))
        return {};
    QVariant value = checkedValue(parameter, settings[parameter.key]);
    if (parameter.type != Parameter::Type::Table)
        return value;
    QVariantMap table = value.toMap();
    table.removeIf([&](QVariantMap::iterator entry) { return lock.allows(parameter.key + '.' + entry.key()); });
    return table;
}

} // namespace

bool Lock::allows(const QString& key) const
{
    if (key.startsWith("study."))
        return unlocked.contains(key) || studyIsFree;
    if (key == "step" || key == "steps")
        return unlocked.contains("step") || unlocked.contains("steps");
    return unlocked.contains(key) || unlocked.contains(key.section('.', 0, 0)) ||
           (key == "scheme" && unlocked.contains("schemes"));
}

QString requireUnlockable(const ScenarioInfo& scenario, const QString& key)
{
    if (key == "runs" || key == "schemes")
        return key;
    if (key.startsWith("study."))
        return "study." + requireName(key.mid(6), studyKeys(), Tr::tr("\"%1\" has no meaning here."));
    const Parameter parameter = findParameter(scenario, key);
    if (parameter.type == Parameter::Type::File)
        throw InputError(
            Tr::tr("%1 cannot be unlocked, since marking reads no file that a student names.").arg(parameter.key));
    return parameter.key;
}

QString lockedDifference(const Registry& registry, const Lock& lock, const Experiment& experiment)
{
    if (experiment.scenario != lock.setup.scenario)
        return Tr::tr("Scenario");
    if (!lock.allows("runs") && experiment.runs.size() != lock.setup.runs.size())
        return Tr::tr("Number of runs");
    if (!lock.allows("schemes") && experiment.schemes != lock.setup.schemes)
        return Tr::tr("Your own schemes");
    const QVariantMap study = studyTable(experiment.study);
    const QVariantMap setStudy = studyTable(lock.setup.study);
    for (const QString& key : studyKeys()) {
        if (!lock.allows("study." + key) && study[key] != setStudy[key])
            return Tr::tr("Study: %1").arg(key);
    }
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    const std::vector<Parameter> parameters = usedParameters(scenario);
    for (std::size_t i = 0; i < experiment.runs.size(); ++i) {
        const QVariantMap theirs = layeredSettings(scenario, experiment, experiment.runs[i]);
        const QVariantMap ours = layeredSettings(scenario, lock.setup, counterpart(lock, i));
        for (const Parameter& parameter : parameters) {
            if (!lock.allows(parameter.key) && parameter.type != Parameter::Type::File &&
                lockedPart(lock, parameter, theirs) != lockedPart(lock, parameter, ours))
                return parameter.title;
        }
    }
    return {};
}

Experiment withFilesOfSetup(const Registry& registry, const Lock& lock, Experiment experiment)
{
    if (experiment.scenario != lock.setup.scenario)
        return experiment;
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    // Naming a file drops what the preset placed on it, so the rest is spelt out first.
    experiment.settings = layeredSettings(scenario, experiment);
    for (const Parameter& parameter : scenario.parameters) {
        if (parameter.type != Parameter::Type::File)
            continue;
        assignToAll(experiment, parameter.key, layeredSettings(scenario, lock.setup)[parameter.key]);
        for (std::size_t i = 0; i < experiment.runs.size(); ++i) {
            if (const QVariantMap& own = counterpart(lock, i).settings; own.contains(parameter.key))
                experiment.runs[i].settings[parameter.key] = own[parameter.key];
        }
    }
    return experiment;
}

} // namespace pursuit::lab
