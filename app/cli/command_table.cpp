#include "app/cli/command_table.h"

#include "core/base/names.h"
#include "core/base/tr.h"
#include "core/experiment/figure_file.h"
#include "core/experiment/output_style.h"
#include "core/experiment/table_settings.h"
#include "core/experiment/workbook.h"

namespace pursuit {
namespace {

template <typename Owner>
std::vector<CommandOption> optionsOf(const SettingTable<Owner>& settings)
{
    std::vector<CommandOption> options;
    for (const Setting<Owner>& setting : settings) {
        const Parameter& parameter = setting.parameter;
        if (!parameter.help.isEmpty())
            options.push_back({optionOf(parameter), parameter.argument, parameter.help});
        if (!parameter.helpWhenOff.isEmpty())
            options.push_back({"no-" + optionOf(parameter), {}, parameter.helpWhenOff});
    }
    return options;
}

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

QString optionOf(const Parameter& parameter)
{
    return QString(parameter.key).replace('_', '-');
}

std::vector<CommandOption> allOptions()
{
    std::vector<CommandOption> options{
        {"preset", "NAME", Tr::tr("Start from one of the scenario's presets.")},
        {"set", "KEY=VALUE", Tr::tr("Change a setting; repeat it for more. `describe` lists the keys.")},
        {"scheme", "A,B,C", Tr::tr("One run for each scheme, by id or scheme file.")},
        {"add-scheme", "A,B,C", Tr::tr("The same, but after the runs that the experiment has.")},
        {"scene", "N", Tr::tr("Use a lecture's scene in place of the file's own experiment.")},
        {"output", "FILE", Tr::tr("The file to write; -o for short.")},
        {"panels", "A,B,C", Tr::tr("Put these views in a grid. VIEW:2 is a view's second chart.")},
        {"figure", "NAME", Tr::tr("One of the experiment's named figures. With all, -o names a folder for them.")},
        {"style", "NAME", Tr::tr("Start from a style: %1.").arg(idsOf(stylePresets()).join(", "))},
        {"title", "TEXT", Tr::tr("The title of the report or the site.")},
        {"notes", "TEXT", Tr::tr("Your own notes; repeat it for more paragraphs.")},
        {"maximize", "NAME", Tr::tr("Optimize: the metric to make greatest.")},
        {"minimize", "NAME", Tr::tr("Optimize: the metric to make least.")},
        {"data", "FILE", Tr::tr("Identify: what a program printed, with the time and the variables.")},
        {"student", "ID", Tr::tr("Whose sheet to show.")},
        {"solutions", {}, Tr::tr("Add the instructor's notes and the worked solutions.")},
        {"students", "N", Tr::tr("How many student ids to try; 50 by default.")},
        {"lab", "LAB", Tr::tr("The instructor's copy of the lab, unless it is a bundled one.")},
        {"gradebook", "FILE", Tr::tr("Your gradebook, as it was exported. The output is then that, filled in.")},
        {"column", "NAME", Tr::tr("The gradebook's column for the marks, if several could be meant.")},
        {"feedback", "FILE.zip", Tr::tr("Also pack the feedback as the course system takes it back.")},
        {"gradescope", {}, Tr::tr("Mark one student's folder, and write Gradescope's results.json.")},
        {"autograder", "FOLDER", Tr::tr("Write Gradescope's autograder for the lab.")},
        {"speaker-notes", {}, Tr::tr("Publish the speaker's notes too, for anyone to read.")},
        {"json", {}, Tr::tr("Print JSON in place of text.")},
        {"lang", "CODE", Tr::tr("The language of messages.")},
        {"threads", "N", Tr::tr("Use at most this many threads.")},
        {"help", {}, Tr::tr("Show this help; -h for short.")},
        {"version", {}, Tr::tr("Show the version.")},
    };
    // In the manual page, the options that settings declare stand before --maximize.
    for (const std::vector<CommandOption>& declared :
         {optionsOf(viewSettings({})), optionsOf(compositionSettings()), optionsOf(figureSettings()),
          optionsOf(reportSettings()), optionsOf(studySettings({}))})
        options.insert(std::ranges::find(options, "maximize", &CommandOption::id), declared.begin(), declared.end());
    return options;
}

std::vector<Command> allCommands()
{
    const QStringList common{"json", "lang", "threads", "help"};
    const QStringList target{"preset", "set", "scheme", "add-scheme", "scene"};
    const QStringList study = idsOf(optionsOf(studySettings({}))) + QStringList{"maximize", "minimize", "data"};
    const QStringList page = QStringList{"output"} + idsOf(optionsOf(viewSettings({}))) +
                             QStringList{"panels", "figure"} + idsOf(optionsOf(compositionSettings())) +
                             QStringList{"style"} + idsOf(optionsOf(figureSettings()));
    const QStringList report =
        QStringList{"output", "title", "notes"} + idsOf(optionsOf(reportSettings())) + QStringList{"no-embed", "embed"};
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
         Tr::tr("Run a study: %1.").arg(studyKinds().join(", ")),
         study + target + common,
         {"study convergence dog-rabbit --scheme ab4 --set starter=euler",
          "study optimize raptors --scheme dopri5 --vary heading=0:pi --maximize t"}},
        {"identify",
         {"TARGET"},
         {},
         Tr::tr("Name the scheme and the mistake of a program, from the table that it printed."),
         QStringList{"data"} + target + common,
         {"identify dog-rabbit --data mine.csv"}},
        {"export",
         {"TARGET"},
         "-o FILE",
         Tr::tr("Write a figure (.pdf .svg .png .tex), an animation (.gif .mp4), data (.csv .geojson) or the "
                "experiment (.toml)."),
         page + study + target + common,
         {"export bugs --preset tetrahedron --view trajectory --width 85mm -o bugs.pdf",
          "export dog-rabbit --scheme euler,ab2,rk4 --view convergence --style single-column --grey -o orders.svg",
          "export dog-rabbit --scheme euler,rk4 --panels trajectory,convergence -o both.pdf",
          "export raptors --view trajectory --size 640x480 --seconds 2 -o raptors.gif",
          "export dog-rabbit --scheme euler,rk4 -o chase.csv"}},
        {"report",
         {"TARGET"},
         "-o FILE",
         Tr::tr("Write a report, or a lecture's handout (.pdf .html .md .tex)."),
         report + study + target + common,
         {"report raptors --scheme euler,rk4 -o raptors.pdf",
          "report dog-rabbit --scheme milne --studies convergence,stability -o milne.html"}},
        {"convert",
         {"TARGET"},
         "-o FILE",
         Tr::tr("Write a map as a plain map in metres (.plmap), which opens without GDAL."),
         QStringList{"output", "preset", "set", "scene"} + common,
         {"convert route -o island.plmap"}},
        {"lab list", {}, {}, Tr::tr("List the bundled labs, which are for practice."), common, {"lab list"}},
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
         QStringList{"students", "output", "autograder"} + common,
         {"lab check one-step -o for-students.toml"}},
        {"lab variant",
         {"LAB"},
         "-o FILE",
         Tr::tr("Write your own copy of a lab, for marks: with new numbers, and answers that stay with you."),
         QStringList{"output"} + common,
         {}},
        {"lab mark",
         {"DOWNLOAD"},
         "-o FILE",
         Tr::tr("Mark a folder or a course system's zip, and write a table of marks or fill in a gradebook."),
         QStringList{"output", "lab", "gradebook", "column", "feedback", "gradescope"} + common,
         {}},
        {"site",
         {"FILES..."},
         "-o FOLDER",
         Tr::tr(
             "Make a course's folder for any web host: the program, an index, the lectures, and the students' copies "
             "of the labs."),
         QStringList{"output", "title", "speaker-notes"} + common,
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

QStringList commandNames()
{
    QStringList names;
    for (const QString& id : idsOf(allCommands()).mid(1))
        names << id.section(' ', 0, 0);
    names.removeDuplicates();
    return names;
}

Command findCommand(const QString& id)
{
    const std::vector<Command> commands = allCommands();
    return *std::ranges::find(commands, id, &Command::id);
}

QString optionName(const QString& id)
{
    return "--" + id;
}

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
