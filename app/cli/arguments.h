#pragma once

#include "app/cli/command_table.h"

#include <QHash>
#include <QStringList>

namespace pursuit {

/// A command line, checked against what its command takes.
struct Arguments {
    QString command; ///< Empty to open the window, and "lab" for the help on the lab commands.
    QStringList operands;
    QHash<QString, QStringList> options; ///< By long name, with every value that was given.

    bool has(const QString& option) const { return options.contains(option); }
    /// The last one given.
    QString value(const QString& option) const { return options.value(option, {QString()}).last(); }
    /// Throws an InputError that names the option unless it is a whole number from 1 to `most`.
    double count(const QString& option, double fallback, double most = 1e9) const;
};

/// Sets those of `settings` whose options were given.
template <typename Owner>
void applyOptions(const Arguments& arguments, const SettingTable<Owner>& settings, Owner& owner)
{
    for (const Setting<Owner>& setting : settings) {
        const Parameter& parameter = setting.parameter;
        const QString option = optionOf(parameter);
        if (arguments.has("no-" + option))
            setting.set(owner, false);
        else if (!arguments.has(option))
            continue;
        else if (parameter.type == Parameter::Type::Flag)
            setting.set(owner, true);
        else if (parameter.type == Parameter::Type::Integer) // an error says "--step", as "step" is the solver's
            setting.set(owner, arguments.count(option, 0, parameter.max));
        else
            setting.set(owner,
                        parameter.repeats ? QVariant(arguments.options[option]) : QVariant(arguments.value(option)));
    }
}

/// `words` starts with the program's name. Throws InputError.
Arguments parseArguments(const QStringList& words);

} // namespace pursuit
