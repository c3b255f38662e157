#include "core/experiment/resolve.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/experiment/host_services.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/values.h"
#include "core/formula/formula.h"
#include "core/settings/records.h"

namespace pursuit {
namespace {

constexpr qint64 largestDataFile = 250'000'000;
constexpr qsizetype longestValueInLabel = 24;

class PluginSettings final : public sdk::Settings {
public:
    PluginSettings(const RunSpec& spec, const Progress& progress, Names names)
        : mSpec(spec), mProgress(progress), mNames(names)
    {
    }

    const void* findService(std::string_view id) const override { return hostService(id); }
    void poll() const override { mProgress.check(); }
    sdk::Clock clock() const override { return mSpec.method.clock; }
    bool wantsNames() const override { return mNames == Names::Wanted; }

    /// Only those of problemSettings.
    QVariant value(const QString& key) const override
    {
        const ScenarioInfo& scenario = *mSpec.scenario;
        if (scenario.declares(key))
            return mSpec.settings[key];
        if (key == u"t_end")
            return mSpec.method.endTime;
        throw Failure(
            Tr::tr("The scenario %1 asks for the setting \"%2\", which it does not declare.").arg(scenario.id, key) +
            ' ' + suggestion(key, problemSettings(mSpec).keys()));
    }

    std::shared_ptr<const sdk::Formula> compile(const QString& key, const QString& formula,
                                                const QStringList& variables) const override
    {
        const std::optional<double> number = plainNumber(formula);
        return withContext(
            key, [&] { return compileFormula(number ? exactNumber(*number) : formula, variables); }, key);
    }

    QString fileText(const QString& key) const override
    {
        if (text(key).isEmpty())
            throw InputError(Tr::tr("%1: no file is chosen.").arg(key), key);
        return withContext(key, [&] { return readTextFile(text(key), largestDataFile); }, key);
    }

private:
    const RunSpec& mSpec;
    Progress mProgress;
    Names mNames;
};

std::shared_ptr<const Scheme> schemeFor(const Registry& registry, const Experiment& experiment,
                                        const Parameter& parameter, const QString& id)
{
    const QString& key = parameter.key;
    auto scheme = withContext(key, [&] { return findScheme(registry, experiment, id); }, key);
    if (parameter.schemes == Parameter::Schemes::Multistep && needsStarter(*scheme))
        throw InputError(
            Tr::tr("starter: %1 is a multistep scheme itself. Choose a one-step scheme, such as rk4.").arg(id), key);
    return scheme;
}

/// Invalid for `step` while `steps` is given, and the other way round.
QVariant solverValue(const RunSpec& spec, const Parameter& parameter)
{
    return spec.scenario->declares(parameter.key) ? parameter.defaultValue : spec.settings.value(parameter.key);
}

void chooseSchemes(const Registry& registry, const Experiment& experiment, RunSpec& spec)
{
    chooseReferenceSchemes(registry, spec.method);
    for (const Setting<Method>& setting : spec.scenario->solver) {
        const Parameter& parameter = setting.parameter;
        if (parameter.type == Parameter::Type::Scheme)
            setting.store(spec.method, QVariant::fromValue(schemeFor(registry, experiment, parameter,
                                                                     solverValue(spec, parameter).toString())));
    }
}

/// Fills in all of the method but its schemes.
void readStepping(RunSpec& spec)
{
    Method& method = spec.method;
    for (const Setting<Method>& setting : spec.scenario->solver) {
        if (setting.parameter.type == Parameter::Type::Scheme)
            continue;
        if (const QVariant value = solverValue(spec, setting.parameter); value.isValid())
            setting.store(method, value);
    }
    if (!method.adaptive && method.endTime / method.step > mostSteps * (1 + 1e-12)) {
        throw InputError(Tr::tr("step: %1 needs more than 1e9 steps to reach the end time. It must be at least %2.")
                             .arg(exactNumber(method.step), exactNumber(method.endTime / mostSteps)),
                         "step");
    }
}

/// ", starter Euler" for each thing that the run does its own way.
QString ownSettingsText(const RunSpec& spec, const Experiment& experiment, const Run& run)
{
    // The title of one of the scenario's choices speaks for itself, and every run has it if any makes its own.
    SettingValues named = run.settings;
    QStringList choices;
    for (const Parameter& parameter : spec.scenario->parameters) {
        const auto hasItsOwn = [&](const Run& other) { return overrides(other, parameter.key); };
        if (parameter.type == Parameter::Type::Choice && isActive(parameter, spec.settings) &&
            std::ranges::any_of(experiment.runs, hasItsOwn)) {
            choices << parameter.key;
            named[parameter.key] = true;
        }
    }
    QString text;
    for (auto it = named.keyBegin(); it != named.keyEnd(); ++it) {
        if (*it == "scheme" || *it == spec.scenario->planner)
            continue;
        const Parameter parameter = findParameter(*spec.scenario, *it);
        const QString value = parameter.type == Parameter::Type::Scheme && spec.method.starter
                                  ? spec.method.starter->shortTitle
                                  : readableValue(parameter, settingValue(spec.settings, *it));
        const QString title =
            it->contains('.') ? parameter.title : parameter.title.toLower(); // a constant keeps its case
        const QString name = *it == "step" ? "h" : title;
        text += choices.contains(*it) || (parameter.type == Parameter::Type::Choice && it->contains('.'))
                    ? ", "
                    : ", " + name + " = ";
        text += value.size() > longestValueInLabel ? value.left(longestValueInLabel - 2) + "…" : value;
    }
    return text;
}

RunSpec resolveRun(const Registry& registry, const Experiment& experiment, const Run& run)
{
    RunSpec spec{&registry.scenario(experiment.scenario)};
    const ScenarioInfo& scenario = *spec.scenario;
    const SettingValues values = layeredValues(scenario, experiment, run);
    for (const Parameter& parameter : allParameters(scenario)) {
        const auto found = values.find(parameter.key);
        if (found == values.end())
            continue;
        if (!found->conflict.isEmpty())
            throw InputError(parameter.key + ": " + found->conflict, parameter.key);
        const SettingValue value = found->isChecked ? *found : parseValue(parameter, found->given);
        spec.settings[parameter.key] = value.parsed;
        if (value.doubt)
            spec.warnings.push_back(*value.doubt);
    }
    if (scenario.searches()) {
        spec.label = spec.shortLabel =
            readableValue(findParameter(scenario, scenario.planner), spec.settings[scenario.planner]);
    } else {
        chooseSchemes(registry, experiment, spec);
        spec.label = spec.method.scheme->title;
        spec.shortLabel = spec.method.scheme->shortTitle;
    }
    readStepping(spec);
    if (const Method& method = spec.method; method.adaptive && method.usedTolerance() > method.tolerance)
        spec.warnings.push_back(
            {"tolerance-below-precision",
             Tr::tr("With %1 bits no step can meet that tolerance, so it is raised to %2.")
                 .arg(QString::number(method.precision), scientificNumber(method.usedTolerance()))});
    const QString own = ownSettingsText(spec, experiment, run);
    for (QString* label : {&spec.label, &spec.shortLabel})
        *label = run.label.isEmpty() ? *label + own : run.label;
    return spec;
}

void checkProblem(const sdk::Problem& problem, const ScenarioInfo& scenario)
{
    const auto variables = static_cast<int>(problem.layout.variables.size());
    bool sound = scenario.searches() ? problem.search && problem.scenery.backdrop && !problem.layout.agents.empty()
                                     : problem.start && !problem.search && !problem.initial.empty() &&
                                           problem.initial.size() <= problem.layout.variables.size();
    for (const sdk::Agent& agent : problem.layout.agents)
        sound = sound && std::ranges::all_of(agent.variables, [&](int index) { return index < variables; });
    if (!sound)
        throw Failure(Tr::tr("The scenario %1 made a problem that does not fit its own layout.").arg(scenario.id));
}

} // namespace

SettingValue parseSetting(const Registry& registry, Experiment& experiment, const Parameter& parameter,
                          const QVariant& given, const QDir& base)
{
    SettingValue value = parseValue(parameter, given);
    const QString text = value.parsed.toString();
    const auto located = [&] {
        return QDir::cleanPath(base.absoluteFilePath(base.exists(text) ? text : QString(text).replace('\\', '/')));
    };
    switch (parameter.type) {
    case Parameter::Type::File: {
        const QString name = matchName(text, idsOf(parameter.choices));
        value.parsed = !name.isEmpty() || text.isEmpty() ? name : located();
        break;
    }
    case Parameter::Type::Scheme: {
        const QString id = namesSchemeFile(text) ? addScheme(registry, experiment, QFileInfo(text).completeBaseName(),
                                                             readSchemeFile(located()))
                                                 : text;
        value.parsed = schemeFor(registry, experiment, parameter, id)->id;
        break;
    }
    case Parameter::Type::Records:
        value.given = plainRecords(parameter, value.parsed.toList());
        return value;
    case Parameter::Type::Choice:
    case Parameter::Type::Choices:
    case Parameter::Type::Lines:
    case Parameter::Type::Table:
        break;
    default:
        if (value.parsed != QVariant(QVariantList()))
            return value;
    }
    // Names and empty lists are kept in their proper spelling.
    value.given = value.parsed;
    value.doubt.reset();
    return value;
}

std::vector<RunSpec> resolveRuns(const Registry& registry, const Experiment& experiment)
{
    std::vector<RunSpec> specs;
    QHash<QString, int> uses;
    const std::vector<int> styles = lineStylesOf(experiment.runs);
    for (const Run& run : experiment.runs) {
        RunSpec spec = resolveRun(registry, experiment, run);
        spec.lineStyle = styles[specs.size()];
        if (!specs.empty() && spec.method.clock != specs.front().method.clock)
            throw InputError(Tr::tr("t_start: all runs must start at the same time, and go the same way from it."),
                             "t_start");
        if (const int count = ++uses[spec.label]; count > 1) {
            spec.label += QString(" (%1)").arg(count);
            spec.shortLabel += QString(" (%1)").arg(count);
        }
        specs.push_back(std::move(spec));
    }
    return specs;
}

void chooseReferenceSchemes(const Registry& registry, Method& method)
{
    const QStringList ids = registry.schemeIds();
    const auto needed = [&](const QString& id) {
        if (!ids.contains(id))
            throw Failure(Tr::tr("The plugin %1 is missing. Capture and reference solutions need it.").arg(id));
        return registry.scheme(id);
    };
    method.accurate = needed("dopri5");
    method.checker = needed("dop853");
    method.stiff = needed("radau5");
}

void changeSetting(RunSpec& spec, const Parameter& parameter, const QVariant& given)
{
    const QVariant value = checkedValue(parameter, given);
    // A sweep comes here for every point, and mostly to replace one of the scenario's own values.
    if (spec.scenario->declares(parameter.key)) {
        spec.settings[parameter.key] = value;
        return;
    }
    replaceValue(spec.settings, parameter.key, value);
    if (!parameter.key.contains('.'))
        readStepping(spec);
}

Experiment withLesson(const Registry& registry, Experiment experiment)
{
    const Preset& preset = findPreset(registry.scenario(experiment.scenario), experiment.preset);
    for (const auto& [key, value] : preset.lessonSettings.asKeyValueRange())
        assign(experiment.settings, key, value);
    if (!preset.runs.empty())
        experiment.runs.clear();
    for (const SettingValues& run : preset.runs)
        experiment.runs.push_back({run});
    return experiment;
}

QString methodId(const RunSpec& spec)
{
    return spec.method.scheme ? spec.method.scheme->id : spec.settings[spec.scenario->planner].toString();
}

QVariantMap problemSettings(const RunSpec& spec)
{
    QVariantMap settings{{"t_end", spec.method.endTime}};
    for (const Parameter& parameter : spec.scenario->parameters)
        settings[parameter.key] = spec.settings[parameter.key];
    return settings;
}

std::unique_ptr<const sdk::Settings> pluginSettings(const RunSpec& spec, const Progress& progress)
{
    return std::make_unique<PluginSettings>(spec, progress, Names::Wanted);
}

std::shared_ptr<const sdk::Problem> buildProblem(const RunSpec& spec, const Progress& progress, Names names)
{
    auto problem = std::make_shared<sdk::Problem>(spec.scenario->plugin->build(PluginSettings(spec, progress, names)));
    checkProblem(*problem, *spec.scenario);
    problem->layout.timeUnit = spec.scenario->timeUnit;
    problem->layout.clock = spec.method.clock;
    return problem;
}

} // namespace pursuit
