// write_manuals TEMPLATE OUTPUT VERSION fills in the manual page or the shell's completion from the tables that the
// command line itself is read with.

#include "app/cli/command_table.h"
#include "core/base/errors.h"
#include "core/base/files.h"
#include "core/plots/views.h"

#include <QCoreApplication>

namespace {

using namespace pursuit;

QString roff(QString text)
{
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-").replace('\'', "\\(aq").replace('`', "\\(ga");
}

QString roffEntry(const QString& term, const QString& text)
{
    return ".TP\n\\fB" + roff(term) + "\\fR\n" + roff(text);
}

QString optionList(const Command& command)
{
    return "--" + command.options.join(" --");
}

QMap<QString, QString> manualParts()
{
    QStringList commands;
    QStringList examples;
    for (const Command& command : allCommands()) {
        commands << roffEntry(usageOf(command), command.help) << ".br" << roff("Options: " + optionList(command));
        for (const QString& example : command.examples)
            examples << ".PP" << roff("pursuitlab " + example);
    }
    QStringList options;
    for (const CommandOption& option : allOptions())
        options << roffEntry(("--" + option.id + ' ' + option.value).trimmed(), option.help);
    return {{"COMMANDS", commands.join('\n')}, {"OPTIONS", options.join('\n')}, {"EXAMPLES", examples.join('\n')}};
}

QMap<QString, QString> completionParts()
{
    QStringList cases;
    QStringList labNames;
    for (const Command& command : allCommands()) {
        const bool opensWindow = command.id.isEmpty();
        // In reverse, so that the window's, which matches anything, comes last.
        cases.prepend(QString("    %1) options='%2' operands=(%3) ;;")
                          .arg(opensWindow ? QString("*") : '\'' + command.id + '\'', optionList(command),
                               opensWindow ? QString() : command.operands.join(' ')));
        if (command.id.startsWith("lab "))
            labNames << command.id.section(' ', 1);
    }
    return {{"CASES", cases.join('\n')},
            {"NAMES", commandNames().join(' ')},
            {"LAB_NAMES", labNames.join(' ')},
            {"STUDIES", studyKinds().join(' ')},
            {"VIEWS", viewNames().join(' ')}};
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    QMap<QString, QString> parts = manualParts();
    parts.insert(completionParts());
    parts["VERSION"] = words.value(3);
    try {
        QString text = readTextFile(words.value(1), 1'000'000);
        for (const auto& [name, part] : parts.asKeyValueRange())
            text.replace('@' + name + '@', part);
        writeFile(words.value(2), text.toUtf8());
    } catch (const sdk::Error& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
