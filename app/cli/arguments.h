#pragma once

#include "core/settings/setting.h"

#include <QHash>
#include <QStringList>

#include <vector>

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

struct CommandOption {
    QString id;
    QString value; ///< Its placeholder in the help; empty for a flag.
    QString help;
};

struct Command {
    QString id;
    QStringList operands;
    QString required; ///< How the usage shows the first of `options`, if that one must be given.
    QString help;
    QStringList options;
    QStringList examples;
};

/// The long name of a setting's option.
QString optionOf(const Parameter& parameter);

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

/// The help, the manual page and the shell's completion all come from these. The first command opens the window.
std::vector<CommandOption> allOptions();
std::vector<Command> allCommands();
QString usageOf(const Command& command);

QStringList commandNames();

/// `words` starts with the program's name. Throws InputError.
Arguments parseArguments(const QStringList& words);

/// For one command, or for the program if it is empty.
QString helpText(const QString& command);

} // namespace pursuit
