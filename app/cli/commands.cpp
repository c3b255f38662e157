#include "app/cli/commands.h"

#include "app/cli/catalogue.h"
#include "app/cli/check_plugin.h"
#include "app/cli/json.h"
#include "app/cli/lab_commands.h"
#include "app/cli/target.h"
#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "core/base/names.h"
#include "core/base/numbers.h"
#include "core/base/tr.h"
#include "core/plots/search_figure.h"
#include "core/solve/clock.h"
#include "core/study/summary.h"

#include <QScopeGuard>

namespace pursuit {
namespace {

constexpr std::size_t mostListedValues = 400;

Comparison solved(const Registry& registry, const Target& target, Detail detail)
{
    Comparison comparison;
    withProgress([&](const Progress& progress) {
        comparison = compare(registry, target.workbook.experiment, detail, progress);
    });
    return comparison;
}

void solveCommand(const Registry& registry, const Target& target, bool json)
{
    const Comparison comparison = solved(registry, target, Detail::Numbers);
    if (json)
        print(solveJson(comparison));
    else
        print(resultsTable(comparison));
    for (const QString& line : warningLines(comparison))
        printWarning(line);
}

void printWorkedExample(const Inspection& inspection)
{
    const StepTrace& trace = inspection.trace;
    print(Tr::tr("%1, step %2, following: %3")
              .arg(inspection.run->spec.label, QString::number(trace.number), inspection.subject.title));
    const QStringList formula = formulaText(*trace.takenBy);
    int number = 0;
    for (const Frame& frame : inspection.frames) {
        print('\n' + QString::number(++number).rightJustified(2) + ". " + frame.caption);
        if (frame.line >= 0)
            print("      " + formula[frame.line]);
        for (const FormulaLine& line : workedLines(trace, frame, inspection.subject.body))
            print("        " + lineText(line));
    }
}

void explainSearch(const Comparison& comparison, std::int64_t step, bool json)
{
    if (json) {
        print(explainSearchJson(comparison, step));
        return;
    }
    for (const RunResult& run : comparison.runs) {
        const Exhibit shown = searchStepExhibit(comparison, run.index, step);
        print((run.index > 0 ? "\n" : "") + shown.figures.front().title + "\n\n" +
              shown.findings.front().finding.sentence);
        print("      " + shown.formula.join("\n      ") + '\n');
        if (!shown.table.rows.empty())
            print(shown.table);
    }
}

void explainCommand(const Registry& registry, const Target& target, bool json)
{
    const Comparison comparison = solved(registry, target, Detail::Picture);
    if (comparison.isSearch()) {
        explainSearch(comparison, target.view.step, json);
        return;
    }
    std::vector<Inspection> inspections;
    inspections.reserve(comparison.runs.size());
    for (const RunResult& run : comparison.runs)
        inspections.push_back(inspect(comparison, run.index, target.view.step, target.view.follow));
    if (json) {
        print(explainJson(inspections));
        return;
    }
    for (const Inspection& inspection : inspections) {
        if (&inspection != &inspections.front())
            print();
        printWorkedExample(inspection);
    }
}

Table valuesTable(const Sweep& sweep)
{
    Table table;
    for (const Variation& variation : sweep.variations)
        table.header << variation.variable.key;
    for (const SweepRun& run : sweep.runs)
        table.header << run.run.spec.shortLabel;
    for (std::size_t i = 0; i < sweep.runs.front().values.size(); ++i) {
        QStringList& cells = table.rows.emplace_back().cells;
        for (const double value : sweep.pointAt(i))
            cells << readableNumber(value);
        for (const SweepRun& run : sweep.runs)
            cells << readableNumber(run.values[i]);
    }
    return table;
}

Table errorsTable(const Convergence& study)
{
    Table table{{Tr::tr("Steps"), "h"}};
    for (const ConvergenceRun& run : study.runs)
        table.header << run.run.spec.shortLabel;
    for (const Measurement& rung : study.runs.front().points) {
        QStringList cells{exactNumber(rung.steps), readableNumber(rung.step, 4)};
        for (const ConvergenceRun& run : study.runs)
            cells << scientificNumber(run.points[table.rows.size()].error, 3);
        table.rows.push_back({cells});
    }
    return table;
}

/// The numbers that the window shows as a chart.
void printChartData(const Study& study)
{
    if (const auto* convergence = std::get_if<Convergence>(&study)) {
        print(Tr::tr("Error at %1:").arg(timeText(convergence->at, convergence->layout)));
        print(errorsTable(*convergence));
        print();
    } else if (const auto* work = std::get_if<WorkStudy>(&study)) {
        print(Tr::tr("Error at %1:").arg(timeText(work->at, work->comparison.runs.front().layout())));
    } else if (const auto* sweep = std::get_if<Sweep>(&study); sweep != nullptr && !sweep->runs.front().best) {
        if (sweep->runs.front().values.size() > mostListedValues) {
            printRemark(Tr::tr("For every value, add --json, or export the sweep view to a CSV file."));
            return;
        }
        print(valuesTable(*sweep));
        print();
    }
}

void studyCommand(const Registry& registry, const QString& kind, const Target& target, bool json)
{
    Study study;
    RegionCache regions;
    withProgress([&](const Progress& progress) {
        study = runStudy(kind, registry, target.workbook.experiment, regions, progress);
    });
    if (json) {
        print(studyJson(kind, study));
        return;
    }
    printChartData(study);
    const Exhibit shown = exhibit(study);
    print(shown.table);
    for (const RunFinding& finding : shown.findings) {
        print('\n' + finding.line());
        if (finding.finding.repair)
            print("  " + finding.finding.repair->label + ": " + finding.finding.repair->options);
    }
}

void writeCommand(const Registry& registry, const Target& target, const Arguments& arguments)
{
    const QString path = arguments.value("output");
    QStringList remarks;
    withProgress([&](const Progress& progress) {
        if (arguments.command == "report")
            exportReport(registry, target.workbook, path, progress);
        else
            remarks = exportView(registry, target.workbook, path, progress);
    });
    for (const QString& remark : std::as_const(remarks))
        printRemark(remark);
    if (arguments.has("json"))
        print(versioned({{"file", path}}));
    else
        print(Tr::tr("Wrote %1").arg(path));
}

void runOnTarget(const Registry& registry, const Arguments& arguments, const QString& kind, const Target& target)
{
    const bool json = arguments.has("json");
    if (arguments.command == "solve")
        solveCommand(registry, target, json);
    else if (arguments.command == "explain")
        explainCommand(registry, target, json);
    else if (arguments.command == "study")
        studyCommand(registry, kind, target, json);
    else
        writeCommand(registry, target, arguments);
}

} // namespace

void runCommand(const Registry& registry, const Arguments& arguments)
{
    const auto tellFaults = qScopeGuard([&] { std::ranges::for_each(registry.faults(), printWarning); });
    if (arguments.command == "check-plugin") {
        checkPlugin(arguments.operands.first(), arguments.has("json"));
    } else if (arguments.command == "list") {
        listPlugins(registry, arguments.has("json"));
    } else if (arguments.command.startsWith("lab ")) {
        runLabCommand(registry, arguments);
    } else if (arguments.command == "describe") {
        describe(registry, arguments.operands.first(), arguments.has("json"));
    } else {
        const QString kind = arguments.command == "study" ? requireStudy(arguments.operands.first()) : QString();
        const Target target = loadTarget(registry, arguments.operands.last(), arguments);
        try {
            runOnTarget(registry, arguments, kind, target);
        } catch (const InputError& error) {
            // Settings that are each sound may still not fit together, which shows only now.
            if (target.path.isEmpty() || error.key().isEmpty())
                throw;
            throw InputError(target.placeOf(error.key()) + ": " + error.message());
        }
    }
}

} // namespace pursuit
