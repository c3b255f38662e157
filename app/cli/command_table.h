#pragma once

// The commands and their options. The parser, the help, the manual page and the shell's completion all come from these.

#include "core/settings/setting.h"

#include <QStringList>

#include <vector>

namespace pursuit {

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

/// As it is typed, with its dashes.
QString optionName(const QString& id);

std::vector<CommandOption> allOptions();
/// The first opens the window.
std::vector<Command> allCommands();
/// There must be one with that id.
Command findCommand(const QString& id);
QStringList commandNames();

QString usageOf(const Command& command);
/// For one command, or for the program if it is empty.
QString helpText(const QString& command);

} // namespace pursuit
