#include "app/cli/arguments.h"

#include "core/base/errors.h"
#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/output_style.h"
#include "core/experiment/study_settings.h"
#include "core/experiment/values.h"
#include "core/experiment/workbook.h"

#include <QCommandLineParser>

namespace pursuit {

std::vector<CommandOption> allOptions()
{
    return {
        {"preset", "NAME", Tr::tr("Start from one of the scenario's presets.")},
        {"set", "KEY=VALUE", Tr::tr("Change a setting; repeat it for more. `describe` lists the keys.")},
        {"scheme", "A,B,C", Tr::tr("One run for each scheme, by id or scheme file.")},
        {"scene", "N", Tr::tr("Use a lecture's scene in place of the file's own experiment.")},
        {"output", "FILE", Tr::tr("The file to write; -o for short.")},
        {"view", "NAME", Tr::tr("What to draw: %1, or a scenario's own plot.").arg(viewNames().join(", "))},
        {"beside", "NAME", Tr::tr("One of the scenario's own plots, as the second chart of side-by-side.")},
        {"time", "T", Tr::tr("Show the time cursor there.")},
        {"camera", "YAW,PITCH", Tr::tr("Where a 3D view is seen from, such as 30deg,25deg.")},
        {"style", "NAME", Tr::tr("Start from a style: %1.").arg(idsOf(stylePresets()).join(", "))},
        {"width", "LENGTH", Tr::tr("The figure's width, such as 85mm.")},
        {"height", "LENGTH", Tr::tr("The figure's height.")},
        {"font-size", "LENGTH", Tr::tr("The size of its type; 8pt by default.")},
        {"dpi", "N", Tr::tr("The resolution of a PNG; 300 by default.")},
        {"grey", {}, Tr::tr("Draw in shades of grey.")},
        {"no-grey", {}, Tr::tr("Draw in colour, though the file says grey.")},
        {"no-embed", {}, Tr::tr("Leave the experiment out of the file.")},
        {"embed", {}, Tr::tr("Carry the experiment inside, though the file says not to.")},
        {"svg-text", "KIND", Tr::tr("An SVG's text: outlines (the default) or editable.")},
        {"legend", "PLACE", Tr::tr("Where the legend goes: %1.").arg(legendPlaces().join(", "))},
        {"x-label", "TEXT", Tr::tr("The x axis's label, such as 'Step $h_0$ (s)'; repeat it for the next panel.")},
        {"y-label", "TEXT", Tr::tr("The y axis's label.")},
        {"z-label", "TEXT", Tr::tr("The z axis's label.")},
        {"x-range", "FROM:TO", Tr::tr("The x axis's range; an end may be left out. Repeat it for the next panel.")},
        {"y-range", "FROM:TO", Tr::tr("The y axis's range.")},
        {"z-range", "FROM:TO", Tr::tr("The z axis's range.")},
        {"size", "WxH", Tr::tr("An animation's size in pixels, or just its width.")},
        {"seconds", "N", Tr::tr("Its length; 4 by default.")},
        {"fps", "N", Tr::tr("Its frames a second; 25 by default.")},
        {"title", "TEXT", Tr::tr("The report's title.")},
        {"notes", "TEXT", Tr::tr("Your own notes; repeat it for more paragraphs.")},
        {"paper", "NAME", Tr::tr("a4 (the default) or letter.")},
        {"studies", "A,B", Tr::tr("The studies to report, or none.")},
        {"no-scene-notes", {}, Tr::tr("Leave the speaker's notes out of a handout.")},
        {"step", "N", Tr::tr("Which step; the first is 1.")},
        {"stage", "N", Tr::tr("Which stage of the step, as `explain` numbers them.")},
        {"run", "N", Tr::tr("Whose step to draw; the first run is 1.")},
        {"follow", "NAME", Tr::tr("The agent or variable whose step is shown.")},
        {"steps", "N,N,...", Tr::tr("Convergence and work: the numbers of equal steps to try.")},
        {"at", "T", Tr::tr("Convergence and work: when to measure; by default before the first event.")},
        {"fit", "N,N", Tr::tr("Convergence: the least and the most steps to fit the order to.")},
        {"vary", "KEY=FROM:TO:COUNT",
         Tr::tr("Sweep and optimize: what to vary. Twice for a map; add :log for even ratios.")},
        {"metric", "NAME",
         Tr::tr("Sweep: what to record: %1, or a scenario's own metric.").arg(idsOf(metricsOf({})).join(", "))},
        {"maximize", "NAME", Tr::tr("Optimize: the metric to make greatest.")},
        {"minimize", "NAME", Tr::tr("Optimize: the metric to make least.")},
        {"student", "ID", Tr::tr("Whose sheet to show.")},
        {"solutions", {}, Tr::tr("Add the instructor's notes and the worked solutions.")},
        {"students", "N", Tr::tr("How many student ids to try; 50 by default.")},
        {"lab", "LAB", Tr::tr("The instructor's copy of the lab, unless it is a bundled one.")},
        {"json", {}, Tr::tr("Print JSON in place of text.")},
        {"lang", "CODE", Tr::tr("The language of messages.")},
        {"threads", "N", Tr::tr("Use at most this many threads.")},
        {"help", {}, Tr::tr("Show this help; -h for short.")},
        {"version", {}, Tr::tr("Show the version.")},
    };
}

std::vector<Command> allCommands()
{
    const QStringList common{"json", "lang", "threads", "help"};
    const QStringList target{"preset", "set", "scheme", "scene"};
    const QStringList study{"steps", "at", "fit", "vary", "metric", "maximize", "minimize"};
    QStringList page{"output", "view", "beside", "step", "stage", "run", "follow", "time", "camera", "style"};
    for (QString key : figureKeys()) {
        page << key.replace('_', '-');
        if (key == "grey" || key == "embed")
            page << "no-" + key;
    }
    const QStringList report{"output", "title", "notes", "paper", "studies", "no-scene-notes", "no-embed", "embed"};
    return {
        {{},
         {"[FILE]"},
         {},
         Tr::tr("Open the workbench, with a file or a scenario if one is named."),
         target + QStringList{"lang", "threads", "help", "version"},
         {}},
        {"list",
         {},
         {},
         Tr::tr("List scenarios, schemes and labs, and refused plugins with the reason."),
         common,
         {"list"}},
        {"describe",
         {"ID"},
         {},
         Tr::tr("Show a scenario's parameters and presets, or a scheme's formula and order."),
         common,
         {"describe raptors", "describe milne"}},
        {"solve",
         {"TARGET"},
         {},
         Tr::tr("Run an experiment, and print a table of results."),
         target + common,
         {"solve dog-rabbit --scheme euler,ab2,milne --set step=0.04",
          "solve raptors --preset comic --set heading=57deg --json"}},
        {"explain",
         {"TARGET"},
         "--step N",
         Tr::tr("Work through one step, stage by stage."),
         QStringList{"step", "follow"} + target + common,
         {"explain dog-rabbit --step 5 --scheme milne --set step=0.1"}},
        {"study",
         {"KIND", "TARGET"},
         {},
         Tr::tr("Run a study: convergence, work, stability, sweep or optimize."),
         study + target + common,
         {"study convergence dog-rabbit --scheme ab4 --set starter=euler",
          "study optimize raptors --scheme dopri5 --vary heading=0:pi --maximize t"}},
        {"export",
         {"TARGET"},
         "-o FILE",
         Tr::tr(
             "Write a figure (.pdf .svg .png .tex), an animation (.gif .mp4), data (.csv) or the experiment (.toml)."),
         page + study + target + common,
         {"export bugs --preset tetrahedron --view trajectory --width 85mm -o bugs.pdf",
          "export dog-rabbit --scheme euler,ab2,rk4 --view convergence --style single-column --grey -o orders.svg",
          "export raptors --view trajectory --size 640x480 --seconds 2 -o raptors.gif",
          "export dog-rabbit --scheme euler,rk4 -o chase.csv"}},
        {"report",
         {"TARGET"},
         "-o FILE",
         Tr::tr("Write a report, or a lecture's handout (.pdf .html .md .tex)."),
         report + study + target + common,
         {"report raptors --scheme euler,rk4 -o raptors.pdf",
          "report dog-rabbit --scheme milne --studies convergence,stability -o milne.html"}},
        {"lab list", {}, {}, Tr::tr("List the bundled labs."), common, {"lab list"}},
        {"lab show",
         {"LAB"},
         "--student ID",
         Tr::tr("Print a student's sheet, or with -o write it as a report is written."),
         QStringList{"student", "solutions", "output"} + common,
         {"lab show find-the-order --student ada"}},
        {"lab check",
         {"LAB"},
         {},
         Tr::tr("Find a lab's mistakes, and prove its marking. With -o, write the students' copy."),
         QStringList{"students", "output"} + common,
         {"lab check one-step -o for-students.toml"}},
        {"lab mark",
         {"FOLDER"},
         "-o FILE",
         Tr::tr("Mark the submissions in a folder, and write a CSV table of marks."),
         QStringList{"output", "lab"} + common,
         {}},
        {"check-plugin", {"FILE"}, {}, Tr::tr("Run the conformance checks on one plugin's library."), common, {}},
    };
}

QString usageOf(const Command& command)
{
    return (QStringList{"pursuitlab", command.id} + command.operands + QStringList{command.required})
        .join(' ')
        .simplified();
}

namespace {

Command findCommand(const QString& id)
{
    const std::vector<Command> commands = allCommands();
    return *std::ranges::find(commands, id, &Command::id);
}

QString optionName(const QString& id)
{
    return "--" + id;
}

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
    if (arguments.command == "lab" && words.isEmpty()) {
        arguments.options["help"] = QStringList{QString()};
    } else if (arguments.command == "lab") {
        arguments.command = requireName("lab " + words.takeFirst(), idsOf(allCommands()).filter("lab "),
                                        Tr::tr("There is no command \"%1\"."));
    }
}

} // namespace

QStringList commandNames()
{
    QStringList names;
    for (const QString& id : idsOf(allCommands()).mid(1))
        names << id.section(' ', 0, 0);
    names.removeDuplicates();
    return names;
}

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
    const QHash<QString, QString> shortNames{{"output", "o"}, {"help", "h"}};
    for (const CommandOption& option : options)
        parser.addOption(
            {shortNames.contains(option.id) ? QStringList{option.id, shortNames[option.id]} : QStringList{option.id},
             {},
             option.value});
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
    const bool complete = (arguments.command.isEmpty() || arguments.operands.size() == command.operands.size()) &&
                          (command.required.isEmpty() || arguments.has(command.options.first()));
    if (!complete && !arguments.has("help") && !arguments.has("version"))
        throw InputError(Tr::tr("Usage: %1. Add --help for the options and examples.").arg(usageOf(command)));
    return arguments;
}

namespace {

/// Those whose ids start with `prefix`. An example of each is added to `examples`.
QString commandList(const QString& prefix, QStringList& examples)
{
    QString text = Tr::tr("Commands, each with its own --help:") + '\n';
    for (const Command& command : allCommands()) {
        if (command.id.isEmpty() || !command.id.startsWith(prefix))
            continue;
        text += "  " + usageOf(command).section(' ', 1).leftJustified(27) + command.help + '\n';
        examples << command.examples.mid(0, 1);
    }
    return text;
}

QString exampleList(const QStringList& examples)
{
    return examples.isEmpty()
               ? QString()
               : '\n' + Tr::tr("Examples:") + "\n  pursuitlab " + examples.join("\n  pursuitlab ") + '\n';
}

} // namespace

QString helpText(const QString& command)
{
    const QString whatLabIs = '\n' + Tr::tr("LAB is a lab file, or a bundled lab's id.") + '\n';
    QStringList examples;
    if (command == "lab") {
        const QString commands = commandList(command, examples);
        return commands + whatLabIs + exampleList(examples);
    }
    const Command chosen = findCommand(command);
    QString text = Tr::tr("Usage: %1 [OPTIONS]").arg(usageOf(chosen)) + "\n\n" + chosen.help + '\n';
    examples = chosen.examples;
    if (command.isEmpty())
        text += '\n' + commandList({}, examples);
    if (command.isEmpty() || chosen.operands.contains("TARGET"))
        text += '\n' +
                Tr::tr("TARGET is a scenario's id, an experiment file, a figure or report that carries one, a track or "
                       "a map.") +
                '\n';
    if (command.startsWith("lab") && command != "lab list")
        text += whatLabIs;
    text += '\n' + Tr::tr("Options:") + '\n';
    const std::vector<CommandOption> options = allOptions();
    for (const QString& id : chosen.options) {
        const CommandOption& option = *std::ranges::find(options, id, &CommandOption::id);
        text += "  " + (optionName(id) + ' ' + option.value).leftJustified(26) + option.help + '\n';
    }
    return text + exampleList(examples) + '\n' +
           Tr::tr("Exit status: 0 done, whatever the outcome of the chase; 2 bad input; 1 any other failure.") + '\n';
}

} // namespace pursuit
