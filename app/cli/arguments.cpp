#include "app/cli/arguments.h"

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/tr.h"

#include <QCommandLineParser>

namespace pursuit {

namespace {

void takeCommand(Arguments& arguments)
{
    QStringList& words = arguments.operands;
    if (words.value(0) == "help") {
        words.removeFirst();
        arguments.options["help"] = QStringList{QString()};
    } else if (matchName(words.value(0), commandNames()).isEmpty() && words.size() < 2) {
        return;
    }
    if (!words.isEmpty())
        arguments.command = requireName(words.takeFirst(), commandNames(), Tr::tr("There is no command \"%1\"."));
    if (arguments.command == "lab" && words.isEmpty())
        arguments.options["help"] = QStringList{QString()};
    else if (arguments.command == "lab")
        arguments.command = requireName("lab " + words.takeFirst(), idsOf(allCommands()).filter("lab "),
                                        Tr::tr("There is no command \"%1\"."));
}

} // namespace

double Arguments::count(const QString& option, double fallback, double most) const
{
    return has(option)
               ? checkedValue({.key = optionName(option), .type = Parameter::Type::Integer, .min = 1, .max = most},
                              value(option))
                     .toDouble()
               : fallback;
}

Arguments parseArguments(const QStringList& words)
{
    QCommandLineParser parser;
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const std::vector<CommandOption> options = allOptions();
    for (const CommandOption& option : options) {
        QStringList names{option.id};
        if (option.id == "output" || option.id == "help")
            names << option.id.left(1);
        parser.addOption({names, {}, option.value});
    }
    if (!parser.parse(words)) {
        if (parser.unknownOptionNames().isEmpty())
            throw InputError(parser.errorText());
        QStringList names;
        std::ranges::transform(idsOf(options), std::back_inserter(names), optionName);
        const QString unknown = optionName(parser.unknownOptionNames().first());
        const QString nearest = nearestName(unknown, names);
        const QString asSetting = Tr::tr("Settings are given as --set KEY=VALUE.");
        throw InputError(Tr::tr("There is no option %1.").arg(unknown) + ' ' +
                         (nearest.isEmpty() ? asSetting : suggestion(unknown, {nearest}) + ' ' + asSetting));
    }

    Arguments arguments{{}, parser.positionalArguments()};
    takeCommand(arguments);
    if (arguments.command == "lab") {
        if (parser.isSet("lang"))
            arguments.options["lang"] = parser.values("lang");
        return arguments;
    }
    const Command command = findCommand(arguments.command);
    for (const CommandOption& option : options) {
        if (!parser.isSet(option.id))
            continue;
        arguments.options[option.id] = option.value.isEmpty() ? QStringList{QString()} : parser.values(option.id);
        if (!command.options.contains(option.id) && option.id != "version") {
            const bool isSetting = option.id == "step" || option.id == "steps";
            throw InputError(
                Tr::tr("%1 does not go with \"%2\".").arg(optionName(option.id), usageOf(command)) +
                (isSetting ? ' ' + Tr::tr("For the setting, write --set %1=VALUE.").arg(option.id) : QString()));
        }
    }
    const bool complete = (arguments.command.isEmpty() || command.operands.value(0).endsWith("...") ||
                           arguments.operands.size() == command.operands.size()) &&
                          (command.required.isEmpty() || arguments.has(command.options.first()));
    if (!complete && !arguments.has("help") && !arguments.has("version"))
        throw InputError(Tr::tr("Usage: %1. Add --help for the options and examples.").arg(usageOf(command)));
    return arguments;
}

} // namespace pursuit
