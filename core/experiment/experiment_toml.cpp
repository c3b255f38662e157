#include "core/experiment/experiment_toml.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/study_settings.h"
#include "core/experiment/values.h"

#include <algorithm>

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
            mExperiment.scenario = blaming(place("scenario"), [&] { return mRegistry.scenario(name).id; });
        }
        const ScenarioInfo& scenario = mRegistry.scenario(mExperiment.scenario);
        const QString preset = mDocument.text(table["preset"], mPrefix + "preset");
        if (table.contains("scenario") || table.contains("preset"))
            mExperiment.preset = blaming(place("preset"), [&] { return findPreset(scenario, preset).id; });

        const QVariantMap schemes = mDocument.table(table["schemes"], mPrefix + "schemes");
        for (const auto& [id, data] : schemes.asKeyValueRange())
            mExperiment.schemes[id] = checkedSchemeData(mDocument, data, mPrefix + "schemes." + id);
        const QVariantMap settings = readSettings(mDocument.table(table["settings"], mPrefix + "settings"), "settings");
        for (const auto& [key, value] : settings.asKeyValueRange())
            assignToAll(mExperiment, key, value);
        if (std::vector<Run> runs = readRuns(table["runs"]); !runs.empty())
            mExperiment.runs = std::move(runs);

        const QVariantMap study = mDocument.table(table["study"], mPrefix + "study", studyKeys());
        for (auto it = study.cbegin(); it != study.cend(); ++it)
            blaming(place("study." + it.key()),
                    [&] { setStudySetting(scenario, mExperiment.study, it.key(), it.value()); });
        return mExperiment;
    }

private:
    QString place(const QString& key) const { return mDocument.place(mPrefix + key); }

    QVariantMap readSettings(const QVariantMap& table, const QString& path)
    {
        QStringList keys = table.keys();
        std::ranges::stable_sort(keys, {},
                                 [&](const QString& key) { return mDocument.lines.value(mPrefix + path + '.' + key); });
        QVariantMap settings;
        for (const QString& key : std::as_const(keys)) {
            blaming(place(path + '.' + key), [&] {
                const Parameter parameter = findParameter(mRegistry.scenario(mExperiment.scenario), key);
                if (settings.contains(parameter.key))
                    throw InputError(Tr::tr("%1 is given twice.").arg(parameter.key));
                assign(settings, parameter.key,
                       admit(mRegistry, mExperiment, parameter, table[key], QFileInfo(mDocument.path).dir()));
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
            const QString label = matchName("label", table.keys());
            const QString hidden = matchName("hidden", table.keys());
            Run run;
            if (!label.isEmpty())
                run.label = mDocument.text(table.take(label), mPrefix + path + '.' + label);
            if (!hidden.isEmpty())
                run.hidden =
                    blaming(place(path + '.' + hidden), [&] { return checkedFlag(hidden, table.take(hidden)); });
            if (const QString key = matchName("line_style", table.keys()); !key.isEmpty()) {
                const Parameter style{.key = key, .type = Parameter::Type::Integer, .min = 1, .max = mostRuns};
                run.lineStyle =
                    blaming(place(path + '.' + key), [&] { return checkedValue(style, table.take(key)).toInt(); }) - 1;
            }
            run.settings = readSettings(table, path);
            runs.push_back(run);
        }
        return runs;
    }

    const Registry& mRegistry;
    const TomlDocument& mDocument;
    QString mPrefix;
    Experiment mExperiment;
};

QString settingsToml(const ScenarioInfo& scenario, QVariantMap settings, const QDir& folder)
{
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
    for (const Parameter& parameter : scenario.searches() ? solverParameters(scenario) : std::vector<Parameter>())
        settings.remove(parameter.key);
    return tomlEntries(settings, order);
}

/// A run's own settings, with those that they drop from the preset, which the saved file no longer layers.
QVariantMap savedRunSettings(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run)
{
    const QVariantMap common = layeredSettings(scenario, experiment);
    const QVariantMap own = layeredSettings(scenario, experiment, run);
    QVariantMap saved = run.settings;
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
    text += "\n[" + prefix + "settings]\n" + settingsToml(scenario, layeredSettings(scenario, experiment), folder);
    for (const Run& run : experiment.runs)
        text +=
            "\n[[" + prefix + "runs]]\n" + settingsToml(scenario, savedRunSettings(scenario, experiment, run), folder);
    if (experiment.study != StudySettings())
        text += "\n[" + prefix + "study]\n" + tomlEntries(studyTable(experiment.study), studyKeys());
    for (const auto& [id, data] : experiment.schemes.asKeyValueRange()) {
        // A scene needs no copy of a scheme that it does not run.
        if (prefix.isEmpty() || text.contains("= " + tomlValue(id) + '\n'))
            text += schemeToml(data, prefix + "schemes." + tomlKey(id));
    }
    return text;
}

} // namespace pursuit
