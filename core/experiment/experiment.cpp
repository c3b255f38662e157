#include "core/experiment/experiment.h"

#include "core/base/names.h"
#include "core/base/tr.h"

#include <algorithm>
#include <set>

namespace pursuit {
namespace {

using Type = Parameter::Type;

/// Takes away every value that a new one for `key` supersedes.
void displace(QVariantMap& layer, const QString& key)
{
    layer.remove(key);
    if (key == "step" || key == "steps")
        layer.remove(key == "step" ? "steps" : "step");
    layer.removeIf([&](QVariantMap::iterator entry) { return entry.key().startsWith(key + '.'); });
}

} // namespace

std::vector<Parameter> solverParameters(const ScenarioInfo& scenario)
{
    return {
        {.key = "scheme",
         .type = Type::Scheme,
         .title = Tr::tr("Scheme"),
         .help = Tr::tr("The integration scheme: an id or a scheme file."),
         .defaultValue = "rk4"},
        {.key = "t_end",
         .title = Tr::tr("End time"),
         .help = Tr::tr("When a run stops if nothing has ended it."),
         .unit = scenario.timeUnit,
         .defaultValue = scenario.endTime,
         .min = 1e-12,
         .max = 1e12},
        {.key = "steps",
         .type = Type::Integer,
         .title = Tr::tr("Steps"),
         .help = Tr::tr("The number of equal steps up to the end time, for fixed-step schemes."),
         .defaultValue = 1000.0,
         .min = 1,
         .slider = SliderRange{4, 1e4, true}},
        {.key = "step",
         .title = Tr::tr("Step h"),
         .help = Tr::tr("The length of a step, in place of their number."),
         .unit = scenario.timeUnit,
         .min = 0,
         .max = 1e12,
         .aboveMin = true,
         .slider = SliderRange{1e-4, 1, true}},
        {.key = "tolerance",
         .title = Tr::tr("Tolerance"),
         .help = Tr::tr("The relative and absolute error allowed in a step, for adaptive schemes."),
         .defaultValue = 1e-9,
         .min = 1e-15,
         .max = 1,
         .slider = SliderRange{1e-13, 1e-2, true}},
        {.key = "starter",
         .type = Type::Scheme,
         .title = Tr::tr("Starter"),
         .help = Tr::tr("The one-step scheme that takes a multistep scheme's first steps."),
         .defaultValue = "rk4"},
        {.key = "capture",
         .type = Type::Choice,
         .title = Tr::tr("Capture"),
         .help =
             Tr::tr("Whether capture is located accurately, tested only at the ends of steps, or not sought at all."),
         .defaultValue = "located",
         .choices = {{"located", Tr::tr("Located")}, {"step-end", Tr::tr("At step ends")}, {"off", Tr::tr("Off")}}},
    };
}

std::vector<Parameter> allParameters(const ScenarioInfo& scenario)
{
    std::vector<Parameter> parameters = scenario.parameters;
    std::ranges::move(solverParameters(scenario), std::back_inserter(parameters));
    return parameters;
}

std::vector<Parameter> usedParameters(const ScenarioInfo& scenario)
{
    return scenario.searches() ? scenario.parameters : allParameters(scenario);
}

Parameter findParameter(const ScenarioInfo& scenario, const QString& key)
{
    const std::vector<Parameter> parameters = allParameters(scenario);
    QStringList keys;
    for (const Parameter& parameter : parameters)
        keys << parameter.key;
    if (const qsizetype table = keys.indexOf(matchName(key.section('.', 0, 0), keys));
        key.contains('.') && table >= 0 && parameters[table].type == Type::Table) {
        const Parameter& whole = parameters[table];
        Choice entry{key.section('.', 1).trimmed(), key.section('.', 1).trimmed()};
        if (const QStringList ids = idsOf(whole.choices); !ids.isEmpty()) {
            entry = whole.choices[ids.indexOf(
                requireName(entry.id, ids, whole.key + ": " + Tr::tr("\"%1\" is not one of the choices.")))];
            entry.title = whole.title + ": " + entry.title;
        }
        return {.key = whole.key + '.' + entry.id,
                .title = entry.title,
                .help = whole.help,
                .unit = whole.unit,
                .min = whole.min,
                .max = whole.max,
                .aboveMin = whole.aboveMin,
                .slider = whole.slider};
    }
    return parameters[keys.indexOf(requireName(key, keys, Tr::tr("There is no setting \"%1\" in this scenario.")))];
}

const Preset& findPreset(const ScenarioInfo& scenario, const QString& id)
{
    const QStringList ids = idsOf(scenario.presets);
    return scenario.presets[id.isEmpty() ? 0
                                         : ids.indexOf(requireName(
                                               id, ids, Tr::tr("There is no preset \"%1\" in this scenario.")))];
}

bool isActive(const Parameter& parameter, const QVariantMap& settings)
{
    for (const auto& [key, choices] : parameter.when.asKeyValueRange()) {
        const QString value = settings[key].toString();
        const auto matches = [&](const QString& choice) {
            return choice.startsWith('*') && value.endsWith(choice.mid(1), Qt::CaseInsensitive);
        };
        if (matchName(value, choices).isEmpty() && std::ranges::none_of(choices, matches))
            return false;
    }
    const QVariant blocker = settings[parameter.unless];
    return blocker.toList().isEmpty() && blocker.toString().isEmpty();
}

void overlay(QVariantMap& settings, const QVariantMap& layer)
{
    for (const auto& [key, value] : layer.asKeyValueRange()) {
        if (key.contains('.')) {
            QVariantMap table = settings.value(key.section('.', 0, 0)).toMap();
            table[key.section('.', 1)] = value;
            settings[key.section('.', 0, 0)] = table;
        } else {
            assign(settings, key, value);
        }
    }
}

QVariantMap layeredSettings(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run)
{
    QVariantMap settings;
    for (const Parameter& parameter : allParameters(scenario)) {
        if (parameter.defaultValue.isValid())
            settings[parameter.key] = parameter.defaultValue;
    }
    QVariantMap preset = findPreset(scenario, experiment.preset).settings;
    for (const Parameter& parameter : scenario.parameters) {
        if (experiment.settings.contains(parameter.key) || run.settings.contains(parameter.key))
            preset.removeIf([&](QVariantMap::iterator entry) { return parameter.resets.contains(entry.key()); });
    }
    overlay(settings, preset);
    overlay(settings, experiment.settings);
    overlay(settings, run.settings);
    return settings;
}

QVariant settingValue(const QVariantMap& settings, const QString& key)
{
    return key.contains('.') ? settings[key.section('.', 0, 0)].toMap().value(key.section('.', 1)) : settings[key];
}

void assign(QVariantMap& layer, const QString& key, const QVariant& value)
{
    displace(layer, key);
    layer[key] = value;
}

void assignToAll(Experiment& experiment, const QString& key, const QVariant& value)
{
    assign(experiment.settings, key, value);
    for (Run& run : experiment.runs)
        displace(run.settings, key);
}

std::vector<int> lineStylesOf(const std::vector<Run>& runs)
{
    std::set<int> taken;
    for (const Run& run : runs) {
        if (run.lineStyle)
            taken.insert(*run.lineStyle);
    }
    std::vector<int> styles(runs.size());
    int free = -1;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        while (!runs[i].lineStyle && taken.contains(++free))
            continue;
        styles[i] = runs[i].lineStyle.value_or(free);
    }
    return styles;
}

void setLineStyle(Experiment& experiment, std::size_t index, int style)
{
    const std::vector<int> styles = lineStylesOf(experiment.runs);
    for (std::size_t i = 0; i < styles.size(); ++i)
        experiment.runs[i].lineStyle = styles[i] == style ? styles[index] : styles[i];
    experiment.runs[index].lineStyle = style;
}

void removeRun(Experiment& experiment, std::size_t index)
{
    std::vector<Run>& runs = experiment.runs;
    std::vector<int> styles = lineStylesOf(runs);
    runs.erase(runs.begin() + static_cast<std::ptrdiff_t>(index));
    styles.erase(styles.begin() + static_cast<std::ptrdiff_t>(index));
    for (std::size_t i = index; i < runs.size(); ++i)
        runs[i].lineStyle = styles[i];
}

bool overrides(const Run& run, const QString& key)
{
    const bool isStep = key == "step" || key == "steps";
    return isStep ? run.settings.contains("step") || run.settings.contains("steps") : run.settings.contains(key);
}

bool reachesSomeRun(const Experiment& experiment, const QString& key)
{
    return !std::ranges::all_of(experiment.runs, [&](const Run& run) { return overrides(run, key); });
}

} // namespace pursuit
