#include "core/experiment/line_values.h"

#include "core/base/numbers.h"
#include "core/base/tr.h"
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
QVariant withEulersNumber(const QVariant& value, const QStringList& names)
{
    if (!isText(value) || names.contains("e"))
        return value;
    try {
        return evaluateConstant(value.toString());
    } catch (const InputError&) {
        return value;
    }
}

class LineValues {
public:
    LineValues(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run, SettingValues& values,
               equations::Statements read)
        : mScenario(scenario), mExperiment(experiment), mRun(run), mValues(values), mRead(std::move(read))
    {
    }

    void take()
    {
        for (const auto& [key, time] : {std::pair("t_start", mRead.start), {"t_end", mRead.end}}) {
            if (time && isChosen(key) && mValues[key].parsed != *time)
                noteConflict(key, key, exactNumber(*time));
            else if (time)
                mValues[key] = *time;
        }
        takeInitial();

        QVariantMap constants = mValues["constants"].parsed.toMap();
        for (QVariant& value : constants)
            value = withEulersNumber(value, mRead.vocabulary.names);
        mValues["constants"].parsed = constants;
        QVariantList initial = mValues["initial"].parsed.toList();
        for (QVariant& value : initial)
            value = withEulersNumber(value, mRead.vocabulary.names);
        if (isList(mValues["initial"].parsed))
            mValues["initial"].parsed = initial;
    }

private:
    /// Whether the user gave it for these very equations.
    bool isChosen(const QString& key) const
    {
        return mRun.settings.contains(key) ||
               (mExperiment.settings.contains(key) && !mRun.settings.contains("equations"));
    }

    void noteConflict(const QString& key, const QString& name, const QString& inLine)
    {
        mValues[key].conflict =
            Tr::tr("the equations give %1 as %2, and this is different. Give it in one place only.").arg(name, inLine);
    }

    QMap<QString, SettingValue> initialByName()
    {
        QMap<QString, SettingValue> named;
        const SettingValue& whole = mValues["initial"];
        const QVariantMap table = whole.parsed.toMap();
        for (const auto& [name, value] : table.asKeyValueRange())
            named[equations::plainName(name)] = value;
        if (const QVariantList list = whole.parsed.toList(); list.size() == mRead.variables.size()) {
            for (qsizetype i = 0; i < list.size(); ++i)
                named[mRead.variables[i]] = list[i];
        }
        for (const QString& key : mValues.keys()) {
            if (key.startsWith(entryPrefix))
                named[equations::plainName(key.mid(entryPrefix.size()))] = mValues.take(key);
        }
        return named;
    }

    void takeInitial()
    {
        const qsizetype keys = mValues.size();
        QMap<QString, SettingValue> named = initialByName();
        SettingValue& whole = mValues["initial"];
        if (mRead.initial.isEmpty() && mValues.size() == keys && isList(whole.parsed))
            return;
        // The equations are then at fault, and reading them in earnest will say how.
        const auto isVariable = [&](const QString& name) { return mRead.variables.contains(name); };
        if (mRead.variables.isEmpty() || !std::ranges::all_of(mRead.initial.keys(), isVariable))
            return;
        const Parameter entry = findParameter(mScenario, entryPrefix + "value");
        for (const auto& [name, text] : mRead.initial.asKeyValueRange()) {
            try {
                const SettingValue value = parseValue(entry, typedValue(entry, text));
                if ((isChosen("initial") || isChosen(entryPrefix + name)) &&
                    named.value(name, value).parsed != value.parsed)
                    noteConflict("initial", name, text);
                else
                    named[name] = value;
            } catch (const InputError& error) {
                mValues["equations"].conflict = name + ':' + error.message().section(':', 1);
            }
        }
        QVariantList given;
        QVariantList parsed;
        for (const QString& name : std::as_const(mRead.variables)) {
            if (!named.contains(name))
                whole.conflict =
                    Tr::tr("there is no value for %1. The variables are %2.").arg(name, mRead.variables.join(", "));
            const SettingValue value = named.take(name);
            given << value.given;
            parsed << value.parsed;
        }
        if (!named.isEmpty())
            whole.conflict =
                Tr::tr("%1 is not one of the variables (%2).").arg(named.firstKey(), mRead.variables.join(", "));
        if (whole.conflict.isEmpty() && mValues["equations"].conflict.isEmpty()) {
            whole.given = given;
            whole.parsed = parsed;
        }
    }

    const ScenarioInfo& mScenario;
    const Experiment& mExperiment;
    const Run& mRun;
    SettingValues& mValues;
    equations::Statements mRead;
};

} // namespace

void takeLineValues(const ScenarioInfo& scenario, const Experiment& experiment, const Run& run, SettingValues& values)
{
    if (std::ranges::none_of(scenario.parameters, &Parameter::holdsEquations))
        return;
    if (auto read = statementsOf(values["equations"].parsed, values["constants"].parsed))
        LineValues(scenario, experiment, run, values, std::move(*read)).take();
}

qsizetype placeOfVariable(const QVariantMap& settings, const QString& name)
{
    const auto read = statementsOf(settings["equations"], settings["constants"]);
    return read ? read->variables.indexOf(equations::plainName(name)) : -1;
}

} // namespace pursuit
