#include "core/registry/metadata.h"

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/texts.h"
#include "core/base/tr.h"
#include "core/settings/records.h"

#include <algorithm>

namespace pursuit {
namespace {

/// In the order of Parameter::Type, as far as a scenario can have them.
QStringList typeNames()
{
    return {"number", "angle", "integer", "choice",  "point", "points",    "list",    "formula", "lines",
            "table",  "file",  "scheme",  "choices", "cell",  "rectangle", "records", "flag",    "name"};
}

template <typename Enum>
Enum readEnum(const QVariant& value, const QStringList& names)
{
    return static_cast<Enum>(names.indexOf(requireName(value.toString(), names, Tr::tr("\"%1\" is not known."))));
}

QVariantMap tableOf(const QVariant& value, const QStringList& keys)
{
    QVariantMap table = value.toMap();
    requireKnownEntries(table, keys);
    return table;
}

void readRange(const QVariantMap& data, Parameter& parameter)
{
    parameter.aboveMin = data.contains("above");
    parameter.min = data.value(parameter.aboveMin ? "above" : "min", parameter.min).toDouble();
    parameter.max = data.value("max", parameter.max).toDouble();
    const bool logarithmic = data.contains("log_slider");
    if (const QVariantList ends = data.value(logarithmic ? "log_slider" : "slider").toList(); ends.size() == 2)
        parameter.slider = SliderRange{ends[0].toDouble(), ends[1].toDouble(), logarithmic};
}

QMap<QString, QStringList> readConditions(const QVariant& value)
{
    QMap<QString, QStringList> conditions;
    const QVariantMap table = value.toMap();
    for (const auto& [key, choices] : table.asKeyValueRange())
        conditions[key] = choices.toStringList();
    return conditions;
}

/// `key` is LIST.RECORD.FIELD.
Parameter fieldOfRecord(const Parameter& records, const QString& key)
{
    if (key.count('.') > 2)
        throw InputError(
            Tr::tr("%1: only a sweep can vary one coordinate. Set the whole of %2.").arg(key, key.section('.', 0, 2)));
    if (key.count('.') != 2)
        throw InputError(Tr::tr("%1: name an entry and one of its fields, as in %2.NAME.%3.")
                             .arg(key, records.key, records.fields.back().key));
    QStringList keys;
    std::ranges::transform(records.fields, std::back_inserter(keys), &Parameter::key);
    Parameter field = records.fields[keys.indexOf(
        requireName(key.section('.', 2), keys, records.key + ": " + Tr::tr("\"%1\" has no meaning here.")))];
    const QString name = key.section('.', 1, 1).trimmed();
    field.key = QStringList{records.key, name, field.key}.join('.');
    field.title = (nameField(records) == nullptr ? records.title + ' ' + name : name) + ": " + field.title;
    field.when.clear();
    field.handle = {};
    return field;
}

Parameter readField(const QString& pluginId, const QVariantMap& data)
{
    requireKnownEntries(data, {"key",       "type",   "title",  "help",     "unit",        "default",
                               "min",       "above",  "max",    "slider",   "log_slider",  "choices",
                               "variables", "fields", "filter", "optional", "placeholder", "shared",
                               "when",      "unless", "resets", "handle",   "formulas",    "differential"});
    Parameter parameter{.key = data["key"].toString(),
                        .type = readEnum<Parameter::Type>(data["type"], typeNames()),
                        .title = translatedText(pluginId, data.value("title", data["key"])),
                        .help = translatedText(pluginId, data["help"]),
                        .unit = translatedText(pluginId, data["unit"]),
                        .defaultValue = data["default"],
                        .filter = data["filter"].toString(),
                        .optional = data["optional"].toBool(),
                        .placeholder = translatedText(pluginId, data["placeholder"]),
                        .shared = data["shared"].toBool(),
                        .holdsFormulas = data["formulas"].toBool(),
                        .holdsEquations = data["differential"].toBool(),
                        .unless = data["unless"].toString(),
                        .resets = data["resets"].toStringList()};
    if (parameter.key.isEmpty() || !parameter.defaultValue.isValid())
        throw InputError(Tr::tr("it needs a key and a default."));
    if (parameter.type == Parameter::Type::Scheme) // only the solver's own settings are
        throw InputError(Tr::tr("\"%1\" is not known.").arg(typeName(parameter.type)));
    readRange(data, parameter);
    for (const QVariant& entry : data["choices"].toList()) {
        const QVariantMap choice = tableOf(entry, {"id", "title"});
        parameter.choices.push_back({choice["id"].toString(), translatedText(pluginId, choice["title"])});
    }
    if (data.contains("variables"))
        parameter.variables = data["variables"].toStringList();
    parameter.when = readConditions(data["when"]);
    if (const QVariantMap handle = tableOf(data["handle"], {"kind", "agent", "title", "needs"}); !handle.isEmpty()) {
        const QStringList kinds{"none", "point",  "points", "vector",  "angle", "distance",
                                "cell", "radius", "paint",  "outline", "link",  "steering"};
        parameter.handle = {readEnum<Handle::Kind>(handle["kind"], kinds), handle["agent"].toString(),
                            translatedText(pluginId, handle["title"]), readConditions(handle["needs"])};
    }
    return parameter;
}

Parameter readParameter(const QString& pluginId, const QVariantMap& data)
{
    Parameter parameter = readField(pluginId, data);
    for (const QVariant& field : data["fields"].toList())
        parameter.fields.push_back(readField(pluginId, field.toMap()));
    if (parameter.type == Parameter::Type::Records && parameter.fields.empty())
        throw InputError(Tr::tr("records need fields."));
    if (parameter.type == Parameter::Type::Flag) // a plugin asks with a choice, whose two sides have names
        throw InputError(Tr::tr("\"%1\" is not known.").arg(typeName(parameter.type)));
    return parameter;
}

void readOutputs(const QVariantMap& metadata, ScenarioInfo& info)
{
    for (const QVariant& entry : metadata["metrics"].toList()) {
        const QVariantMap data = tableOf(entry, {"id", "title", "unit", "in_table", "shown_unit", "shown_per"});
        info.metrics.push_back({data["id"].toString(), translatedText(info.id, data.value("title", data["id"])),
                                translatedText(info.id, data["unit"]),
                                translatedText(info.id, data.value("shown_unit", data["unit"])),
                                data.value("shown_per", 1).toDouble(), data["in_table"].toBool()});
    }
    for (const QVariant& entry : metadata["plots"].toList()) {
        const QVariantMap data = tableOf(entry, {"id", "title", "metrics"});
        PlotInfo plot{data["id"].toString(), translatedText(info.id, data.value("title", data["id"]))};
        for (const QString& metric : data["metrics"].toStringList())
            plot.metrics << requireName(metric, idsOf(info.metrics), Tr::tr("There is no metric \"%1\"."));
        info.plots.push_back(plot);
    }
    info.planner = metadata["planner"].toString();
    const auto planner = std::ranges::find(info.parameters, info.planner, &Parameter::key);
    if (info.searches() && (planner == info.parameters.end() || planner->type != Parameter::Type::Choice))
        throw InputError(Tr::tr("Its planner must be the key of a choice."));
}

void readParameters(const QVariantMap& metadata, ScenarioInfo& info)
{
    for (const QVariant& entry : metadata["parameters"].toList()) {
        const QVariantMap data = entry.toMap();
        const QString key = data["key"].toString();
        if (info.declares(key) || reservedKeys().contains(key))
            throw InputError(Tr::tr("There is already a setting %1.").arg(key));
        info.parameters.push_back(
            withContext(Tr::tr("parameter %1").arg(key), [&] { return readParameter(info.id, data); }));
    }
    if (std::ranges::any_of(info.parameters, &Parameter::holdsEquations) &&
        !(info.declares("equations") && info.declares("initial") && info.declares("constants") &&
          metadata.contains("t_start")))
        throw InputError(
            Tr::tr("Differential equations need the parameters equations, initial and constants, and t_start."));
    info.solver =
        solverSettings(info.timeUnit, metadata.value("t_end", 1).toDouble(),
                       metadata.contains("t_start") ? std::optional(metadata["t_start"].toDouble()) : std::nullopt);
    for (const Parameter& parameter : allParameters(info)) {
        if (parameter.defaultValue.isValid())
            info.defaults[parameter.key] = parseValue(parameter, parameter.defaultValue);
    }
}

Preset readPreset(const ScenarioInfo& info, const QVariantMap& data)
{
    const auto parsed = [&](const QVariantMap& layer) {
        SettingValues values;
        for (const auto& [key, given] : layer.asKeyValueRange()) {
            const Parameter parameter = findParameter(info, key);
            values[parameter.key] = parseValue(parameter, given);
        }
        return values;
    };
    Preset preset{data["id"].toString(), translatedText(info.id, data.value("title", data["id"])),
                  translatedText(info.id, data["help"]), parsed(data["settings"].toMap())};
    for (const QVariant& run : data["runs"].toList())
        preset.runs.push_back(parsed(run.toMap()));
    const QVariantMap lesson = data.contains("lesson") ? tableOf(data["lesson"], {"settings", "view"}) : QVariantMap();
    preset.lessonSettings = parsed(lesson["settings"].toMap());
    preset.lessonView = lesson["view"].toMap();
    return preset;
}

} // namespace

bool ScenarioInfo::declares(const QString& key) const
{
    return std::ranges::find(parameters, key, &Parameter::key) != parameters.end();
}

std::vector<Parameter> allParameters(const ScenarioInfo& scenario)
{
    std::vector<Parameter> parameters = scenario.parameters;
    for (const Setting<Method>& setting : scenario.solver) {
        if (!scenario.declares(setting.parameter.key))
            parameters.push_back(setting.parameter);
    }
    return parameters;
}

std::vector<Parameter> usedParameters(const ScenarioInfo& scenario)
{
    return scenario.searches() ? scenario.parameters : allParameters(scenario);
}

std::vector<Parameter> solverParameters(const ScenarioInfo& scenario)
{
    const std::vector<Parameter> used = usedParameters(scenario);
    return {used.begin() + std::ssize(scenario.parameters), used.end()};
}

Parameter findParameter(const ScenarioInfo& scenario, const QString& key)
{
    const std::vector<Parameter> parameters = allParameters(scenario);
    QStringList keys;
    for (const Parameter& parameter : parameters)
        keys << parameter.key;
    const qsizetype table = key.contains('.') ? keys.indexOf(matchName(key.section('.', 0, 0), keys)) : -1;
    if (table >= 0 && parameters[table].type == Parameter::Type::Records)
        return fieldOfRecord(parameters[table], key);
    if (table >= 0 && (parameters[table].type == Parameter::Type::Table || parameters[table].holdsFormulas)) {
        const Parameter& whole = parameters[table];
        Choice entry{key.section('.', 1).trimmed(), key.section('.', 1).trimmed()};
        if (!whole.choices.empty()) {
            entry =
                requireItem(whole.choices, entry.id, whole.key + ": " + Tr::tr("\"%1\" is not one of the choices."));
            entry.title = whole.title + ": " + entry.title;
        }
        return {.key = whole.key + '.' + entry.id,
                .title = entry.title,
                .help = whole.help,
                .unit = whole.unit,
                .min = whole.min,
                .max = whole.max,
                .aboveMin = whole.aboveMin,
                .slider = whole.slider,
                .holdsFormulas = whole.holdsFormulas};
    }
    return parameters[keys.indexOf(requireName(key, keys, Tr::tr("There is no setting \"%1\" in this scenario.")))];
}

void requireKnownEntries(const QVariantMap& table, const QStringList& keys)
{
    for (auto key = table.keyBegin(); key != table.keyEnd(); ++key) {
        if (!keys.contains(*key))
            throw InputError(*key + ": " + Tr::tr("there is no such entry.") + ' ' + suggestion(*key, keys));
    }
}

QString typeName(Parameter::Type type)
{
    return typeNames().at(static_cast<qsizetype>(type));
}

ScenarioInfo readScenarioInfo(const QVariantMap& metadata)
{
    requireKnownEntries(metadata, {"sdk", "id", "title", "citation", "rank", "help", "equations", "time_unit",
                                   "t_start", "t_end", "parameters", "presets", "metrics", "plots", "planner"});
    const QString id = metadata["id"].toString();
    ScenarioInfo info{.id = id,
                      .title = translatedText(id, metadata.value("title", id)),
                      .help = translatedText(id, metadata["help"]),
                      .citation = metadata["citation"].toString(),
                      .timeUnit = translatedText(id, metadata["time_unit"]),
                      .rank = metadata.value("rank", defaultRank).toInt()};
    readParameters(metadata, info);
    for (const QVariant& entry : metadata["presets"].toList()) {
        const QVariantMap data = tableOf(entry, {"id", "title", "help", "settings", "runs", "lesson"});
        info.presets.push_back(
            withContext(Tr::tr("preset %1").arg(data["id"].toString()), [&] { return readPreset(info, data); }));
    }
    for (const QVariant& line : metadata["equations"].toList())
        info.equations << translatedText(id, line);
    readOutputs(metadata, info);
    if (info.presets.empty())
        info.presets.push_back({"default", Tr::tr("Default")});
    return info;
}

} // namespace pursuit
