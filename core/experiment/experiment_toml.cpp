#include "core/experiment/experiment_toml.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/table_settings.h"

namespace pursuit {
namespace {

/// TOML reads `agents.fox.speed = 3` as a table in a table.
QVariantMap withDottedKeys(const Parameter& parameter, const QString& key, const QVariant& value)
{
    const QVariantMap records = value.toMap();
    if (parameter.type != Parameter::Type::Records || records.isEmpty() || !std::ranges::all_of(records, isTable))
        return {{key, value}};
    QVariantMap entries;
    for (const auto& [name, record] : records.asKeyValueRange()) {
        const QVariantMap fields = record.toMap();
        for (const auto& [field, entry] : fields.asKeyValueRange())
            entries[QStringList{key, name, field}.join('.')] = entry;
    }
    return entries;
}

/// A run's table holds its settings, and three entries that say how it is shown.
Run readRun(const Registry& registry, TomlTable table, Experiment& experiment)
{
    const auto take = [&](Parameter parameter) {
        parameter.key = matchName(parameter.key, table.values.keys());
        const auto check = [&] { return checkedValue(parameter, table.values.take(parameter.key)); };
        return parameter.key.isEmpty() ? QVariant() : withContext(table.place(parameter.key), check);
    };
    Run run;
    if (const QString key = matchName("label", table.values.keys()); !key.isEmpty()) {
        run.label = table.text(key);
        table.values.remove(key);
    }
    run.hidden = take({.key = "hidden", .type = Parameter::Type::Flag}).toBool();
    const QVariant style = take({.key = "line_style", .type = Parameter::Type::Integer, .min = 1, .max = mostRuns});
    if (style.isValid())
        run.lineStyle = style.toInt() - 1;
    run.settings = readSettingLayer(registry, table, experiment);
    return run;
}

QString layerToml(const ScenarioInfo& scenario, const SettingValues& layer, const QDir& folder)
{
    QVariantMap settings = givenValues(layer);
    QStringList order{"label", "scheme"};
    for (const Parameter& parameter : allParameters(scenario)) {
        order << parameter.key;
        if (const QString path = settings.value(parameter.key).toString();
            parameter.type == Parameter::Type::File && QDir::isAbsolutePath(path)) {
            // A file must not be taken for what the scenario has built in under the same name.
            const QString relative = folder.relativeFilePath(path);
            settings[parameter.key] =
                matchName(relative, idsOf(parameter.choices)).isEmpty() ? relative : "./" + relative;
        }
    }
    for (const QString& key : scenario.searches() ? keysOf(scenario.solver) : QStringList()) {
        if (!scenario.declares(key))
            settings.remove(key);
    }
    return tomlEntries(settings, order);
}

/// A run's own settings, with those that they drop from the preset, which the saved file no longer layers.
SettingValues savedRunSettings(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run)
{
    const SettingValues common = layeredValues(scenario, experiment);
    const SettingValues own = layeredValues(scenario, experiment, run);
    SettingValues saved = run.settings;
    for (const Parameter& parameter : scenario.parameters) {
        for (const QString& key : run.settings.contains(parameter.key) ? parameter.resets : QStringList()) {
            if (own[key] != common[key])
                assign(saved, key, own[key]);
        }
    }
    if (!run.label.isEmpty())
        saved["label"] = run.label;
    if (run.hidden)
        saved["hidden"] = true;
    if (run.lineStyle)
        saved["line_style"] = *run.lineStyle + 1;
    return saved;
}

} // namespace

SettingValues readSettingLayer(const Registry& registry, const TomlTable& table, Experiment& experiment)
{
    SettingValues settings;
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    for (const QString& written : table.keys()) {
        withContext(table.place(written), [&] {
            const QVariantMap entries = withDottedKeys(findParameter(scenario, written), written, table[written]);
            for (const auto& [key, value] : entries.asKeyValueRange()) {
                const Parameter parameter = findParameter(scenario, key);
                if (settings.contains(parameter.key))
                    throw InputError(Tr::tr("%1 is given twice.").arg(parameter.key));
                assign(settings, parameter.key,
                       parseSetting(registry, experiment, parameter, value, QFileInfo(table.document.path).dir()));
            }
        });
    }
    return settings;
}

QStringList experimentKeys()
{
    return {"scenario", "preset", "settings", "runs", "study", "schemes"};
}

Experiment readExperimentTables(const Registry& registry, const TomlTable& table, const Experiment& base)
{
    Experiment experiment = base;
    if (table.contains("scenario")) {
        const QString name = table.text("scenario");
        experiment = {.scenario = withContext(table.place("scenario"), [&] { return registry.scenario(name).id; }),
                      .schemes = base.schemes};
    }
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    const QString preset = table.text("preset");
    if (table.contains("scenario") || table.contains("preset"))
        experiment.preset = withContext(table.place("preset"), [&] { return findPreset(scenario, preset).id; });

    const TomlTable schemes = table.table("schemes");
    for (const auto& [id, data] : schemes.values.asKeyValueRange())
        experiment.schemes[id] = checkedSchemeData(table.document, data, schemes.path + '.' + id);
    const SettingValues settings = readSettingLayer(registry, table.table("settings"), experiment);
    for (const auto& [key, value] : settings.asKeyValueRange())
        assignToAll(experiment, key, value);

    std::vector<Run> runs;
    for (const TomlTable& entry : table.tables("runs")) {
        if (runs.size() == mostRuns)
            throw entry.fault({}, Tr::tr("an experiment may have at most %1 runs.").arg(mostRuns));
        runs.push_back(readRun(registry, entry, experiment));
    }
    if (!runs.empty())
        experiment.runs = std::move(runs);

    const SettingTable<QVariantMap> study = studySettings(scenario);
    readSettings(study, table.table("study", keysOf(study)), experiment.study);
    return experiment;
}

QString experimentToml(const Registry& registry, const Experiment& experiment, const QDir& folder,
                       const QString& prefix)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    QString text = tomlEntries({{"scenario", scenario.id}, {"preset", findPreset(scenario, experiment.preset).id}},
                               experimentKeys());
    text += "\n[" + prefix + "settings]\n" + layerToml(scenario, layeredValues(scenario, experiment), folder);
    for (const Run& run : experiment.runs)
        text += "\n[[" + prefix + "runs]]\n" + layerToml(scenario, savedRunSettings(scenario, experiment, run), folder);
    if (!experiment.study.isEmpty())
        text += "\n[" + prefix + "study]\n" + settingsToml(studySettings(scenario), experiment.study);
    for (const auto& [id, data] : experiment.schemes.asKeyValueRange()) {
        // A scene needs no copy of a scheme that it does not run.
        if (prefix != "scenes." || text.contains("= " + tomlValue(id) + '\n'))
            text += schemeToml(data, prefix + "schemes." + tomlKey(id));
    }
    return text;
}

} // namespace pursuit
