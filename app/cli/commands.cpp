#include "app/cli/commands.h"

#include "app/cli/figure_options.h"
#include "app/cli/target.h"
#include "app/cli/terminal.h"
#include "app/export/export.h"
#include "app/export/output.h"
#include "app/export/site.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/experiment/resolve.h"
#include "core/plots/json.h"
#include "core/study/summary.h"

#include <pursuitlab/plain_form.h>

#include <QJsonArray>
#include <QScopeGuard>

namespace pursuit {
namespace {

Comparison solved(const Registry& registry, const Target& target, Detail detail)
{
    Comparison comparison;
    withProgress([&](const Progress& progress) {
        comparison = compare(registry, target.workbook.experiment, detail, progress);
    });
    return comparison;
}

void printListing(const Listing& listing)
{
    for (const auto& part : listing.parts)
        std::visit([](const auto& text) { print(text); }, part);
    if (!listing.remark.isEmpty())
        printRemark(listing.remark);
}

void printView(const ViewRequest& request, bool json)
{
    const View& view = findView(request.comparison, request.id);
    if (json)
        print(view.json(request));
    else
        printListing(view.listing(request));
}

void solveCommand(const Registry& registry, const Target& target, bool json)
{
    const Comparison comparison = solved(registry, target, Detail::Numbers);
    printView({comparison, {}}, json);
    std::ranges::for_each(warningLines(comparison), printWarning);
}

void studyCommand(const Registry& registry, const Study& study, const Target& target, bool json)
{
    StudyResult result;
    withProgress(
        [&](const Progress& progress) { result = runStudy(study, {registry, target.workbook.experiment, progress}); });
    if (json) {
        QJsonObject fields = result.json();
        fields["study"] = study.id;
        print(fields);
        return;
    }
    if (result.listing)
        printListing(result.listing());
    const ViewContent shown = result.content();
    print(shown.table);
    for (const RunFinding& finding : shown.findings) {
        print('\n' + finding.line());
        if (finding.finding.repair)
            print("  " + finding.finding.repair->label + ": " + finding.finding.repair->options);
    }
}

/// Writes the data file of the target's first run in the scenario's plain form, and returns the warnings.
std::vector<Warning> convertMap(const Registry& registry, const Target& target, const QString& path,
                                const Progress& progress)
{
    const RunSpec spec = resolveRuns(registry, target.workbook.experiment).front();
    const auto* form = dynamic_cast<const sdk::PlainForm*>(spec.scenario->plugin);
    if (form == nullptr)
        throw InputError(Tr::tr("The scenario %1 has no map to convert.").arg(spec.scenario->id));
    Sources sources = target.sources;
    sources.add(registry, target.workbook);
    const sdk::PlainFile plain = form->plainFile(*pluginSettings(spec, progress));
    Output(path, {plain.ending}, sources).write(plain.bytes, progress);
    return plain.warnings;
}

/// `export`, `report` and `convert`.
void writeCommand(const Registry& registry, const Target& target, const Arguments& arguments)
{
    const QString path = arguments.value("output");
    QStringList remarks;
    std::vector<Warning> warnings;
    withProgress([&](const Progress& progress) {
        if (arguments.command == "report")
            remarks = exportReport(registry, target.workbook, path, progress, target.sources);
        else if (arguments.command == "convert")
            warnings = convertMap(registry, target, path, progress);
        else if (asksForAllFigures(arguments))
            remarks = exportFigures(registry, target.workbook, path, progress, target.sources);
        else
            remarks = exportView(registry, target.workbook, path, progress, target.sources);
    });
    std::ranges::for_each(remarks, printRemark);
    std::ranges::for_each(warnings, printWarning, &Warning::message);
    QStringList files;
    for (const ComposedFigure& figure : target.workbook.figures)
        files << figurePath(path, figure);
    if (!arguments.has("json"))
        print(Tr::tr("Wrote %1").arg(asksForAllFigures(arguments) ? files.join(", ") : path));
    else if (asksForAllFigures(arguments))
        print(versioned({{"folder", path}, {"files", QJsonArray::fromStringList(files)}}));
    else
        print(versioned({{"file", path}}));
}

void siteCommand(const Registry& registry, const Arguments& arguments)
{
    const QString folder = arguments.value("output");
    const SiteRequest request{arguments.operands, arguments.value("title").simplified(), arguments.has("speaker-notes"),
                              qEnvironmentVariable("PURSUITLAB_WEB_PROGRAM", installedPath("web")), printWarning};
    QStringList files;
    withProgress([&](const Progress& progress) { files = writeSite(registry, request, folder, progress); });
    if (arguments.has("json"))
        print(versioned({{"folder", folder}, {"files", QJsonArray::fromStringList(files)}}));
    else
        print(Tr::tr("Wrote the program to %1, with %2").arg(folder, files.join(", ")));
}

void runOnTarget(const Registry& registry, const Arguments& arguments)
{
    const bool json = arguments.has("json");
    const QString study = arguments.command == "study" ? requireStudy(arguments.operands.first()) : QString();
    const Target target = loadTarget(registry, arguments.operands.last(), arguments);
    try {
        if (arguments.command == "solve")
            solveCommand(registry, target, json);
        else if (arguments.command == "explain")
            printView({solved(registry, target, Detail::Picture), target.view}, json);
        else if (arguments.command == "identify")
            studyCommand(registry, identifyStudy(), target, json);
        else if (arguments.command == "study")
            studyCommand(registry, findStudy(study), target, json);
        else
            writeCommand(registry, target, arguments);
    } catch (const InputError& error) {
        // Settings that are each sound may still not fit together, which shows only now.
        if (target.path.isEmpty() || error.key().isEmpty())
            throw;
        throw InputError(target.places.value(error.key(), target.path) + ": " + error.message());
    }
}

} // namespace

void runCommand(const Registry& registry, const Arguments& arguments)
{
    const auto tellFaults = qScopeGuard([&] { std::ranges::for_each(registry.faults(), printWarning); });
    if (arguments.command == "check-plugin")
        checkPlugin(arguments.operands.first(), arguments.has("json"));
    else if (arguments.command == "list")
        listPlugins(registry, arguments.has("json"));
    else if (arguments.command.startsWith("lab "))
        runLabCommand(registry, arguments);
    else if (arguments.command == "site")
        siteCommand(registry, arguments);
    else if (arguments.command == "describe")
        describe(registry, arguments.operands.first(), arguments.has("json"));
    else
        runOnTarget(registry, arguments);
}

} // namespace pursuit
