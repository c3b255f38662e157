#include "core/experiment/line_values.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/equations/names.h"
#include "core/equations/statements.h"
#include "core/formula/formula.h"

namespace pursuit {
namespace {

const QString entryPrefix = "initial.";

std::optional<equations::Statements> statementsOf(const QVariant& lines, const QVariant& constants)
{
    try {
        return equations::readStatements(lines.toStringList(), constants.toMap().keys(), true);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// A formula with `e` in it is kept as text until it is known that no constant or helper has that name.
template <typename Values>
Values withEulersNumber(Values values)
{
    for (QVariant& value : values) {
        try {
            if (isText(value))
                value = evaluateConstant(value.toString());
        } catch (const InputError&) {
            continue; // it has other names too, which the scenario knows
        }
    }
    return values;
}

QString conflictText(const QString& name, const QString& inLine)
{
    return Tr::tr("the equations give %1 as %2, and this is different. Give it in one place only.").arg(name, inLine);
}

/// Whether the user gave the setting for the very equations that this run has.
bool isChosen(const Experiment& experiment, const Run& run, const QString& key)
{
    return run.settings.contains(key) || (experiment.settings.contains(key) && !run.settings.contains("equations"));
}

/// The initial values that the settings give, by variable. Those under keys of their own are taken out of `values`.
SettingValues takeInitialByName(const QStringList& variables, SettingValues& values)
{
    SettingValues named;
    const QVariantMap table = values["initial"].parsed.toMap();
    for (const auto& [name, value] : table.asKeyValueRange())
        named[equations::plainName(name)] = value;
    if (const QVariantList list = values["initial"].parsed.toList(); list.size() == variables.size()) {
        for (qsizetype i = 0; i < list.size(); ++i)
            named[variables[i]] = list[i];
    }
    for (const QString& key : values.keys()) {
        if (key.startsWith(entryPrefix))
            named[equations::plainName(key.mid(entryPrefix.size()))] = values.take(key);
    }
    return named;
}

/// Makes `initial` the list of `named` in the order of the variables, unless there is a conflict.
void listInitial(const QStringList& variables, SettingValues named, SettingValues& values)
{
    SettingValue& whole = values["initial"];
    QVariantList given;
    QVariantList parsed;
    for (const QString& name : variables) {
        if (!named.contains(name))
            whole.conflict = Tr::tr("there is no value for %1. The variables are %2.").arg(name, variables.join(", "));
        const SettingValue value = named.take(name);
        given << value.given;
        parsed << value.parsed;
    }
    if (!named.isEmpty())
        whole.conflict = Tr::tr("%1 is not one of the variables (%2).").arg(named.firstKey(), variables.join(", "));
    if (whole.conflict.isEmpty() && values["equations"].conflict.isEmpty()) {
        whole.given = given;
        whole.parsed = parsed;
    }
}

void takeInitial(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run,
                 const equations::Statements& read, SettingValues& values)
{
    const auto namesOneValue = [](const QString& key) { return key.startsWith(entryPrefix); };
    if (read.initial.isEmpty() && isList(values["initial"].parsed) &&
        std::ranges::none_of(values.keys(), namesOneValue))
        return;
    SettingValues named = takeInitialByName(read.variables, values);
    // The equations are then at fault, and reading them in earnest will say how.
    const auto isVariable = [&](const QString& name) { return read.variables.contains(name); };
    if (read.variables.isEmpty() || !std::ranges::all_of(read.initial.keys(), isVariable))
        return;
    const Parameter entry = findParameter(scenario, entryPrefix + "value");
    for (const auto& [name, text] : read.initial.asKeyValueRange()) {
        try {
            const SettingValue value = parseValue(entry, typedValue(entry, text));
            if ((isChosen(experiment, run, "initial") || isChosen(experiment, run, entryPrefix + name)) &&
                named.value(name, value).parsed != value.parsed)
                values["initial"].conflict = conflictText(name, text);
            else
                named[name] = value;
        } catch (const InputError& error) {
            values["equations"].conflict = name + ':' + error.message().section(':', 1);
        }
    }
    listInitial(read.variables, named, values);
}

} // namespace

void takeLineValues(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run, SettingValues& values)
{
    if (std::ranges::none_of(scenario.parameters, &Parameter::holdsEquations))
        return;
    const auto read = statementsOf(values["equations"].parsed, values["constants"].parsed);
    if (!read)
        return;
    for (const auto& [key, time] : {std::pair("t_start", read->start), {"t_end", read->end}}) {
        if (time && isChosen(experiment, run, key) && values[key].parsed != *time)
            values[key].conflict = conflictText(key, exactNumber(*time));
        else if (time)
            values[key] = *time;
    }
    takeInitial(scenario, experiment, run, *read, values);
    if (read->vocabulary.names.contains("e"))
        return;
    values["constants"].parsed = withEulersNumber(values["constants"].parsed.toMap());
    if (QVariant& initial = values["initial"].parsed; isList(initial))
        initial = withEulersNumber(initial.toList());
}

QStringList keysInLines(const QVariantMap& settings)
{
    QStringList keys;
    if (const auto read = statementsOf(settings["equations"], settings["constants"])) {
        if (read->initial.size() == read->variables.size())
            keys << "initial";
        if (read->start)
            keys << "t_start";
        if (read->end)
            keys << "t_end";
    }
    return keys;
}

qsizetype placeOfVariable(const QVariantMap& settings, const QString& name)
{
    const auto read = statementsOf(settings["equations"], settings["constants"]);
    return read ? read->variables.indexOf(equations::plainName(name)) : -1;
}

} // namespace pursuit
