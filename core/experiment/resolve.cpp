#include "core/experiment/resolve.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/experiment/host_services.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/values.h"
#include "core/formula/formula.h"

namespace pursuit {
namespace {

constexpr qint64 largestDataFile = 250'000'000;
constexpr auto defaultAccurateScheme = "dopri5";

class PluginSettings final : public sdk::Settings {
public:
    PluginSettings(const RunSpec& spec, const Progress& progress, Names names)
        : mSpec(spec), mProgress(progress), mNames(names)
    {
    }

    const void* findService(std::string_view id) const override { return hostService(id); }
    void poll() const override { mProgress.check(); }
    bool wantsNames() const override { return mNames == Names::Wanted; }

    /// Only those of problemSettings.
    QVariant value(const QString& key) const override
    {
        const std::vector<Parameter>& own = mSpec.scenario->parameters;
        if (std::ranges::find(own, key, &Parameter::key) != own.end())
            return mSpec.settings[key];
        return key == u"t_end" ? mSpec.method.endTime : QVariant();
    }

    std::shared_ptr<const sdk::Formula> compile(const QString& key, const QString& formula,
                                                const QStringList& variables) const override
    {
        const std::optional<double> number = plainNumber(formula);
        return blaming(key, [&] { return compileFormula(number ? exactNumber(*number) : formula, variables); }, key);
    }

    QString fileText(const QString& key) const override
    {
        if (text(key).isEmpty())
            throw InputError(Tr::tr("%1: no file is chosen.").arg(key), key);
        return blaming(key, [&] { return readTextFile(text(key), largestDataFile); }, key);
    }

private:
    const RunSpec& mSpec;
    Progress mProgress;
    Names mNames;
};

std::shared_ptr<const Scheme> schemeFor(const Registry& registry, const Experiment& experiment, const QString& key,
                                        const QString& id)
{
    auto scheme = blaming(key, [&] { return findScheme(registry, experiment, id); }, key);
    if (key == "starter" && needsStarter(*scheme))
        throw InputError(
            Tr::tr("starter: %1 is a multistep scheme itself. Choose a one-step scheme, such as rk4.").arg(id), key);
    return scheme;
}

void readStepping(const QVariantMap& settings, Method& method)
{
    method.endTime = settings["t_end"].toDouble();
    method.tolerance = settings["tolerance"].toDouble();
    method.step =
        settings.contains("step") ? settings["step"].toDouble() : method.endTime / settings["steps"].toDouble();
    if (!method.adaptive && method.endTime / method.step > mostSteps * (1 + 1e-12)) {
        throw InputError(Tr::tr("step: %1 needs more than 1e9 steps to reach the end time. It must be at least %2.")
                             .arg(exactNumber(method.step), exactNumber(method.endTime / mostSteps)),
                         "step");
    }
    const QString capture = settings["capture"].toString();
    if (capture != "located")
        method.capture = capture == "off" ? CaptureMode::Off : CaptureMode::StepEnd;
}

Method readMethod(const Registry& registry, const Experiment& experiment, const QVariantMap& settings)
{
    if (!registry.schemeIds().contains(defaultAccurateScheme))
        throw Failure(
            Tr::tr("The plugin %1 is missing. Capture and reference solutions need it.").arg(defaultAccurateScheme));
    Method method{.scheme = schemeFor(registry, experiment, "scheme", settings["scheme"].toString()),
                  .starter = schemeFor(registry, experiment, "starter", settings["starter"].toString()),
                  .accurate = registry.scheme(defaultAccurateScheme)};
    method.adaptive = method.scheme->adaptive;
    readStepping(settings, method);
    return method;
}

/// ", starter Euler" for each thing that the run does its own way.
QString ownSettingsText(const RunSpec& spec, const Experiment& experiment, const Run& run)
{
    // The title of one of the scenario's choices speaks for itself, and every run has it if any makes its own.
    QVariantMap named = run.settings;
    QStringList choices;
    for (const Parameter& parameter : spec.scenario->parameters) {
        const auto hasItsOwn = [&](const Run& other) { return overrides(other, parameter.key); };
        if (parameter.type == Parameter::Type::Choice && std::ranges::any_of(experiment.runs, hasItsOwn)) {
            choices << parameter.key;
            named[parameter.key] = true;
        }
    }
    QString text;
    for (auto it = named.keyBegin(); it != named.keyEnd(); ++it) {
        if (*it == "scheme" || *it == spec.scenario->planner)
            continue;
        const Parameter parameter = findParameter(*spec.scenario, *it);
        const QString value = *it == "starter" ? spec.method.starter->shortTitle
                                               : readableValue(parameter, settingValue(spec.settings, *it));
        const QString title =
            it->contains('.') ? parameter.title : parameter.title.toLower(); // a constant keeps its case
        const QString name = *it == "step" ? "h" : title;
        text += choices.contains(*it) ? ", " : ", " + name + " = ";
        text += (value.size() > 24 ? value.left(22) + "…" : value);
    }
    return text;
}

RunSpec resolveRun(const Registry& registry, const Experiment& experiment, const Run& run)
{
    RunSpec spec{&registry.scenario(experiment.scenario)};
    const QVariantMap given = layeredSettings(*spec.scenario, experiment, run);
    for (const Parameter& parameter : allParameters(*spec.scenario)) {
        if (!given.contains(parameter.key))
            continue;
        spec.settings[parameter.key] = checkedValue(parameter, given[parameter.key]);
        if (const auto doubt = doubtAbout(parameter, given[parameter.key]))
            spec.warnings.push_back(*doubt);
    }
    spec.method = readMethod(registry, experiment, spec.settings);
    const QString own = ownSettingsText(spec, experiment, run);
    const QString& planner = spec.scenario->planner;
    const QString plan =
        planner.isEmpty() ? QString() : readableValue(findParameter(*spec.scenario, planner), spec.settings[planner]);
    const auto label = [&](const QString& scheme) { return (plan.isEmpty() ? scheme : plan) + own; };
    spec.label = run.label.isEmpty() ? label(spec.method.scheme->title) : run.label;
    spec.shortLabel = run.label.isEmpty() ? label(spec.method.scheme->shortTitle) : run.label;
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

QVariant admit(const Registry& registry, Experiment& experiment, const Parameter& parameter, const QVariant& given,
               const QDir& base)
{
    QVariant checked = checkedValue(parameter, given);
    const QString text = checked.toString();
    const auto located = [&] {
        return QDir::cleanPath(base.absoluteFilePath(base.exists(text) ? text : QString(text).replace('\\', '/')));
    };
    switch (parameter.type) {
    case Parameter::Type::File:
        if (const QString name = matchName(text, idsOf(parameter.choices)); !name.isEmpty() || text.isEmpty())
            return name;
        return located();
    case Parameter::Type::Scheme: {
        const QString id = namesSchemeFile(text) ? addScheme(registry, experiment, QFileInfo(text).completeBaseName(),
                                                             readSchemeFile(located()))
                                                 : text;
        return schemeFor(registry, experiment, parameter.key, id)->id;
    }
    case Parameter::Type::Choice:
    case Parameter::Type::Choices:
    case Parameter::Type::Records:
    case Parameter::Type::Lines:
    case Parameter::Type::Table:
        return checked;
    default:
        return checked.toList().isEmpty() && checked.typeId() == QMetaType::QVariantList ? checked : given;
    }
}

std::vector<RunSpec> resolveRuns(const Registry& registry, const Experiment& experiment)
{
    std::vector<RunSpec> specs;
    QHash<QString, int> uses;
    const std::vector<int> styles = lineStylesOf(experiment.runs);
    for (const Run& run : experiment.runs) {
        RunSpec spec = resolveRun(registry, experiment, run);
        spec.lineStyle = styles[specs.size()];
        if (const int count = ++uses[spec.label]; count > 1) {
            spec.label += QString(" (%1)").arg(count);
            spec.shortLabel += QString(" (%1)").arg(count);
        }
        specs.push_back(std::move(spec));
    }
    return specs;
}

void changeSetting(RunSpec& spec, const Parameter& parameter, const QVariant& given)
{
    const QVariant value = checkedValue(parameter, given);
    // A sweep comes here for every point, and mostly to replace one of the scenario's own values.
    const std::vector<Parameter>& own = spec.scenario->parameters;
    if (std::ranges::find(own, parameter.key, &Parameter::key) != own.end()) {
        spec.settings[parameter.key] = value;
        return;
    }
    overlay(spec.settings, {{parameter.key, value}});
    readStepping(spec.settings, spec.method);
}

Experiment withPresetRuns(const Registry& registry, Experiment experiment)
{
    const QVariantList runs = findPreset(registry.scenario(experiment.scenario), experiment.preset).runs;
    if (!runs.isEmpty())
        experiment.runs.clear();
    for (const QVariant& run : runs)
        experiment.runs.push_back({run.toMap()});
    return experiment;
}

bool affects(const QString& key, const Method& method)
{
    if (key == "tolerance")
        return method.adaptive;
    if (key == "step" || key == "steps")
        return !method.adaptive;
    return key != "starter" || needsStarter(*method.scheme);
}

QString methodId(const RunSpec& spec)
{
    return spec.scenario->searches() ? spec.settings[spec.scenario->planner].toString() : spec.method.scheme->id;
}

QVariantMap problemSettings(const RunSpec& spec)
{
    QVariantMap settings{{"t_end", spec.method.endTime}};
    for (const Parameter& parameter : spec.scenario->parameters)
        settings[parameter.key] = spec.settings[parameter.key];
    return settings;
}

std::shared_ptr<const sdk::Problem> buildProblem(const RunSpec& spec, const Progress& progress, Names names)
{
    auto problem = std::make_shared<sdk::Problem>(spec.scenario->plugin->build(PluginSettings(spec, progress, names)));
    checkProblem(*problem, *spec.scenario);
    problem->layout.timeUnit = spec.scenario->timeUnit;
    return problem;
}

} // namespace pursuit
