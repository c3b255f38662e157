#include "core/study/statement.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/equations/names.h"
#include "core/equations/splitting.h"
#include "core/equations/typeset.h"
#include "core/experiment/scheme_file.h"
#include "core/experiment/values.h"
#include "core/study/study_run.h"

namespace pursuit {
namespace {

constexpr qsizetype mostStated = 12;
constexpr qsizetype longestStated = 1000; // characters

QString displayed(const QString& tex)
{
    return '$' + figure::formulaSpan(tex, true).text + '$';
}

QString valueTex(const QVariant& value)
{
    return isText(value) ? formulaTex(value.toString()) : readableNumber(value.toDouble(), 5);
}

void addTyped(const equations::Statements& read, const QVariantMap& settings, ProblemStatement& statement)
{
    using Kind = equations::Statement::Kind;
    for (const equations::Statement& line : read.all) {
        if (line.kind == Kind::Differential || line.kind == Kind::Helper)
            statement.equations << (line.source.text().size() > longestStated ? "…" : displayed(texOf(line)));
    }
    const QVariantList initial = settings["initial"].toList();
    for (qsizetype i = 0; i < std::min({read.variables.size(), initial.size(), mostStated}); ++i)
        statement.values << QString("$%1(%2) = %3$")
                                .arg(equations::texOfName(read.variables[i]), valueTex(settings["t_start"]),
                                     valueTex(initial[i]));
}

/// The keys of the numbers that define the problem.
QStringList statedKeys(const ScenarioInfo& scenario, const QVariantMap& settings)
{
    QStringList keys;
    for (const Parameter& parameter : scenario.parameters) {
        const QList<Parameter::Type> numeric{Parameter::Type::Number, Parameter::Type::Angle, Parameter::Type::Integer};
        const QVariant value = settings[parameter.key];
        const bool isLoneNumber =
            parameter.slider && (value.toList().size() == 1 || parameter.type == Parameter::Type::Formula);
        if (!isActive(parameter, settings) || !value.isValid() || isBlankText(value))
            continue;
        const bool isMovedPoint = parameter.type == Parameter::Type::Point && value != parameter.defaultValue;
        if (numeric.contains(parameter.type) || isLoneNumber || isMovedPoint)
            keys << parameter.key;
        for (const QString& name : parameter.key == "constants" ? value.toMap().keys() : QStringList())
            keys << parameter.key + '.' + name;
    }
    return keys.mid(0, mostStated);
}

} // namespace

QString formulaTex(const QString& typed)
{
    try {
        return typed.size() > longestStated
                   ? QString()
                   : equations::texOf(equations::parseSide(typed, {.takesAnyName = true, .time = "t"}));
    } catch (const InputError&) {
        return {};
    }
}

QStringList typesetLines(const QStringList& lines, const Parameter& parameter, const QVariantMap& settings)
{
    QStringList set;
    try {
        if (parameter.holdsEquations) {
            for (const equations::Statement& line :
                 equations::readStatements(lines, settings["constants"].toMap().keys()).all)
                set << (line.source.text().size() > longestStated ? line.source.text() : displayed(texOf(line)));
            return set;
        }
    } catch (const InputError&) {
        return lines;
    }
    for (const QString& line : lines) {
        QStringList sides;
        for (const formula::Source& side : equations::sidesOf(line))
            sides << formulaTex(side.text());
        set << (sides.contains(QString()) ? line : displayed(sides.join('=')));
    }
    return set;
}

QString settingText(const Registry& registry, const Experiment& experiment, const QString& key)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    const QVariantMap settings = layeredSettings(scenario, experiment);
    const Parameter parameter = findParameter(scenario, key);
    const QVariant value = settingValue(settings, key);
    if (key == "step" || key == "steps") {
        const double step = settings.contains("step") ? settings["step"].toDouble()
                                                      : durationOf(scenario, settings) / settings["steps"].toDouble();
        return withUnit("$h = " + readableNumber(step, 5) + '$', scenario.timeUnit);
    }
    if (!value.isValid())
        return {};
    if (key.startsWith("constants."))
        return '$' + equations::texOfName(equations::plainName(key.section('.', 1))) + " = " + valueTex(value) + '$';
    if (key == "scheme")
        return findScheme(registry, experiment, value.toString())->title;
    if (parameter.type == Parameter::Type::Lines)
        return typesetLines(value.toStringList(), parameter, settings).join(", ");
    return parameter.title + ": " + readableValue(parameter, value);
}

ProblemStatement statementOf(const Registry& registry, const Experiment& experiment, const QString& view)
{
    const ScenarioInfo& scenario = registry.scenario(experiment.scenario);
    ProblemStatement statement{scenario.equations};
    try {
        const QVariantMap settings = layeredSettings(scenario, experiment);
        for (const Parameter& parameter : scenario.parameters) {
            if (parameter.holdsEquations)
                addTyped(equations::readStatements(settings[parameter.key].toStringList(),
                                                   settings["constants"].toMap().keys()),
                         settings, statement);
        }
        if (statement.equations.size() > mostStated)
            statement.equations = statement.equations.first(mostStated) << "…";
        QStringList keys = statedKeys(scenario, settings);
        const bool statesStep = !scenario.searches() && view != "convergence" && view != "work";
        QStringList labels;
        for (const StudyRun& run : shownRuns(registry, experiment)) {
            labels << run.spec.shortLabel;
            const QString stepKey = settings.contains("step") ? "step" : "steps";
            const QString key = run.spec.method.adaptive ? "tolerance" : stepKey;
            if (statesStep && !overrides(experiment.runs[run.index], key) && !keys.contains(key))
                keys << key;
        }
        for (const QString& key : std::as_const(keys)) {
            if (reachesSomeRun(experiment, key))
                statement.values << settingText(registry, experiment, key);
        }
        if (!labels.isEmpty())
            statement.values << labels.mid(0, mostStated).join("; ");
    } catch (const InputError&) { // NOLINT(bugprone-empty-catch): solving reports it
    }
    return statement;
}

bool showsEquations(const Registry& registry, const Scene& scene)
{
    return scene.kind == Scene::Kind::Chart &&
           scene.showsEquations.value_or(std::ranges::any_of(registry.scenario(scene.experiment.scenario).parameters,
                                                             &Parameter::holdsEquations));
}

} // namespace pursuit
