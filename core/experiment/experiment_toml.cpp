#include "core/experiment/experiment_toml.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/table_settings.h"

namespace pursuit {
namespace {

class Reader {
public:
    Reader(const Registry& registry, const TomlDocument& document, const QString& path, Experiment base)
        : mRegistry(registry),
          mDocument(document),
          mPrefix(path.isEmpty() ? path : path + '.'),
          mExperiment(std::move(base))
    {
    }

    Experiment read(const QVariantMap& table)
    {
        if (table.contains("scenario")) {
            const QString name = mDocument.text(table["scenario"], mPrefix + "scenario");
            mExperiment = {.schemes = mExperiment.schemes};
            mExperiment.scenario = withContext(place("scenario"), [&] { return mRegistry.scenario(name).id; });
        }
        const ScenarioInfo& scenario = mRegistry.scenario(mExperiment.scenario);
        const QString preset = mDocument.text(table["preset"], mPrefix + "preset");
        if (table.contains("scenario") || table.contains("preset"))
            mExperiment.preset = withContext(place("preset"), [&] { return findPreset(scenario, preset).id; });

        const QVariantMap schemes = mDocument.table(table["schemes"], mPrefix + "schemes");
        for (const auto& [id, data] : schemes.asKeyValueRange())
            mExperiment.schemes[id] = checkedSchemeData(mDocument, data, mPrefix + "schemes." + id);
        const SettingValues settings = readLayer(mDocument.table(table["settings"], mPrefix + "settings"), "settings");
        for (const auto& [key, value] : settings.asKeyValueRange())
            assignToAll(mExperiment, key, value);
        if (std::vector<Run> runs = readRuns(table["runs"]); !runs.empty())
            mExperiment.runs = std::move(runs);

        const SettingTable<QVariantMap> study = studySettings(scenario);
        readSettings(study, mDocument, mDocument.table(table["study"], mPrefix + "study", keysOf(study)),
                     mPrefix + "study", mExperiment.study);
        return mExperiment;
    }

private:
    QString place(const QString& key) const { return mDocument.place(mPrefix + key); }

    SettingValues readLayer(const QVariantMap& table, const QString& path)
    {
        SettingValues settings;
        for (const QString& key : mDocument.keysInOrder(table, mPrefix + path + '.')) {
            withContext(place(path + '.' + key), [&] {
                const Parameter parameter = findParameter(mRegistry.scenario(mExperiment.scenario), key);
                if (settings.contains(parameter.key))
                    throw InputError(Tr::tr("%1 is given twice.").arg(parameter.key));
                assign(settings, parameter.key,
                       parseSetting(mRegistry, mExperiment, parameter, table[key], QFileInfo(mDocument.path).dir()));
            });
        }
        return settings;
    }

    std::vector<Run> readRuns(const QVariant& value)
    {
        std::vector<Run> runs;
        for (const QVariant& entry : mDocument.tables(value, mPrefix + "runs")) {
            const QString path = "runs." + QString::number(runs.size());
            if (runs.size() == mostRuns)
                throw InputError(place(path) + ": " + Tr::tr("an experiment may have at most %1 runs.").arg(mostRuns));
            QVariantMap table = entry.toMap();
            Run run;
            if (const QString key = matchName("label", table.keys()); !key.isEmpty())
                run.label = mDocument.text(table.take(key), mPrefix + path + '.' + key);
            const auto take = [&](Parameter parameter) {
                parameter.key = matchName(parameter.key, table.keys());
                const auto check = [&] { return checkedValue(parameter, table.take(parameter.key)); };
                return parameter.key.isEmpty() ? QVariant() : withContext(place(path + '.' + parameter.key), check);
            };
            run.hidden = take({.key = "hidden", .type = Parameter::Type::Flag}).toBool();
            if (const QVariant style =
                    take({.key = "line_style", .type = Parameter::Type::Integer, .min = 1, .max = mostRuns});
                style.isValid())
                run.lineStyle = style.toInt() - 1;
            run.settings = readLayer(table, path);
            runs.push_back(run);
        }
        return runs;
    }

    const Registry& mRegistry;
    const TomlDocument& mDocument;
    QString mPrefix;
    Experiment mExperiment;
};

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

QStringList experimentKeys()
{
    return {"scenario", "preset", "settings", "runs", "study", "schemes"};
}

Experiment readExperimentTables(const Registry& registry, const TomlDocument& document, const QVariantMap& table,
                                const QString& path, const Experiment& base)
{
    return Reader(registry, document, path, base).read(table);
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
        if (prefix.isEmpty() || text.contains("= " + tomlValue(id) + '\n'))
            text += schemeToml(data, prefix + "schemes." + tomlKey(id));
    }
    return text;
}

} // namespace pursuit
